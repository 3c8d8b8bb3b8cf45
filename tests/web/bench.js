// Times the page beside the desktop program. It needs a display. docs/performance.md has the method.
import { pageUrl, flingwalk } from "./program.js";
import { closeBrowser, closeTabs, desktop, openTab } from "./tab.js";

/** Runs in the page, to time each frame's script, WebAssembly and GL calls. */
function timeFrames() {
  const request = requestAnimationFrame;
  window.frameTimes = [];
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      window.frameTimes.push(performance.now() - start);
    });
  // The page sets this after its first frame.
  Object.defineProperty(window, "flingwalk", {
    get: () => window.startMs,
    set() {
      window.startMs = performance.now();
    },
  });
}

for (let round = 0; round < 4; ++round) {
  const begin = performance.now();
  flingwalk("--size", "1280x720", "--benchmark", "1");
  const desktopStartMs = performance.now() - begin;
  const desktopFrameMs = Number(flingwalk("--size", "1280x720", "--benchmark", "100").match(/median\D+([\d.]+)/)[1]);

  const { page } = await openTab(pageUrl, desktop, `(${timeFrames})()`);
  await page.keyboard.down("d");
  await page.waitForTimeout(4000);
  const { startMs, frameTimes } = await page.evaluate(() => ({ startMs: window.startMs, frameTimes: window.frameTimes }));
  await closeTabs();

  const formatRatio = (webMs, desktopMs) => `${webMs.toFixed(1)} / ${desktopMs.toFixed(1)} ms = ${(webMs / desktopMs).toFixed(2)}`;
  const frameMs = frameTimes.sort((a, b) => a - b)[frameTimes.length >> 1];
  console.log(`start ${formatRatio(startMs, desktopStartMs)}   frame ${formatRatio(frameMs, desktopFrameMs)}`);
}
await closeBrowser();
