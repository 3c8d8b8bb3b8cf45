// A Chromium with a window, and real input through the X server. It needs a display.
import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { pageUrl, readClipboard, makeLinkFromText, rateKey, readRateFromLink, sleep, xdotool } from "./program.js";
import { closeBrowser, closeTabs, openTab, windowed } from "./tab.js";

afterEach(closeTabs);
after(closeBrowser);

async function moveTo(tab, [x, y]) {
  const [left, top] = await tab.page.evaluate(() => [screenX, screenY + outerHeight - innerHeight]);
  xdotool("mousemove", Math.round(left + x), Math.round(top + y));
  await tab.waitFrames();
}

async function click(tab, position) {
  await moveTo(tab, position);
  xdotool("click", 1);
  await tab.waitFrames();
}

const waitForLock = (tab, isLocked) => tab.page.waitForFunction((isLocked) => (document.pointerLockElement !== null) === isLocked, isLocked);

test("Esc ends mouse look until the scene is clicked", async () => {
  const tab = await openTab(makeLinkFromText("camera.mode = 'follow'\nmouse_look = true"), windowed);
  await click(tab, [300, 300]);
  await waitForLock(tab, true);
  const before = (await tab.waitUntilIdle()).cam_yaw;
  xdotool("mousemove_relative", 20, 0, "sleep", 0.1, "mousemove_relative", 20, 0);
  assert.notEqual((await tab.waitUntilIdle()).cam_yaw, before);

  xdotool("key", "Escape");
  await waitForLock(tab, false);
  const releasedYaw = (await tab.waitUntilIdle()).cam_yaw;
  await sleep(1500); // Until then the browser would reject a new lock anyway.
  await click(tab, await tab.findWidget("Camera"));
  await tab.findWidget("Isometric");
  assert.equal((await tab.waitUntilIdle()).cam_yaw, releasedYaw);
  await waitForLock(tab, false);
});

test("Share and fields use the system clipboard", async () => {
  const tab = await openTab(pageUrl, windowed);
  await click(tab, await tab.findWidget("RotationSmoothTime"));
  xdotool("type", "0.25");
  xdotool("key", "ctrl+a", "ctrl+c", "Escape");
  await click(tab, await tab.findWidget("decelerationRate"));
  xdotool("key", "ctrl+v", "Tab");
  await tab.page.waitForFunction((key) => window.flingwalk.values()[key] === 0.25, rateKey);

  await click(tab, await tab.findWidget("Share"));
  await tab.findWidget("Close");
  assert.equal(readRateFromLink(readClipboard()), 0.25);
});

test("a mouse fling glides with slow frames", async () => {
  const slowFrames = "const request = requestAnimationFrame; requestAnimationFrame = (call) => request((now) => { while (performance.now() < now + 90); call(now); })";
  const tab = await openTab(makeLinkFromText("decelerationRate = 0.001\npan.bounds = 0\nstart = { pitch = 90, distance = 7.72 }"), windowed, slowFrames);
  const glides = [];
  for (let fling = 0; fling < 5; ++fling) {
    await moveTo(tab, [100, 300]);
    const before = (await tab.waitUntilIdle()).focus_x;
    xdotool("mousedown", 1, ...Array(40).fill(["sleep", 0.008, "mousemove_relative", 10, 0]).flat(), "mouseup", 1);
    const draggedMeters = (400 * 7.2) / (await tab.page.evaluate(() => innerHeight));
    glides.push(before - (await tab.waitUntilIdle()).focus_x > 1.1 * draggedMeters);
  }
  assert.ok(glides.filter(Boolean).length >= 4, `${glides}`);
});
