// A browser tab with the page in it, and helpers that send it input.
import assert from "node:assert/strict";

import { chromium } from "playwright-core";

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const landscapePhone = { ...phone, viewport: { width: 844, height: 390 } };

/** A real window, whose clipboard is the system's. */
export const windowed = { viewport: null };

let browser;
const errors = [];

const launch = (headless) =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--window-size=1280,860", "--window-position=0,0"],
    headless,
  });

export const closeBrowser = () => browser?.close();

export async function closeTabs() {
  for (const context of browser?.contexts() ?? []) await context.close();
  assert.deepEqual(errors.splice(0), []);
}

/** Runs in the page, and records WebGL queries, clears and copies. */
function installSpies(shouldMockClipboard) {
  const { clear, getParameter } = WebGL2RenderingContext.prototype;
  window.queriedParameters = [];
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    window.queriedParameters.push(name);
    return getParameter.call(this, name);
  };
  window.clearCount = 0;
  WebGL2RenderingContext.prototype.clear = function (mask) {
    ++window.clearCount;
    clear.call(this, mask);
  };
  if (shouldMockClipboard && navigator.clipboard) navigator.clipboard.writeText = async (text) => (window.copiedText = text);
}

/** `script` runs before the page's own. */
export async function openTab(url, screen, script = "") {
  browser ??= await launch(screen !== windowed);
  const context = await browser.newContext(screen);
  await context.addInitScript(`(${installSpies})(${screen !== windowed}); ${script}`);
  return addTab(context, url);
}

async function addTab(context, url) {
  const page = await context.newPage();
  const devtools = await page.context().newCDPSession(page);
  const requests = [];
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()));
  page.on("pageerror", (error) => /injected/.test(error.message) || errors.push(error.message));

  const load = async (target) => {
    await (target ? page.goto(target) : page.reload());
    await page.waitForFunction(() => window.flingwalk ?? !document.getElementById("message").textContent.includes("starting"));
  };
  const waitFrames = async (count = 8) => {
    for (let i = 0; i < count; ++i) await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const touch = (type, point, timestamp) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints: point ? [{ x: point[0], y: point[1] }] : [], timestamp });
  const getClearCount = () => page.evaluate(() => window.clearCount);
  const findWidget = async (name) => (await page.waitForFunction((name) => window.flingwalk.widget(name), name, { timeout: 60000 })).jsonValue();
  await load(url);

  return {
    page,
    requests,
    getClearCount,
    waitFrames,
    openSibling: () => addTab(context, url),
    reload: () => load(),
    getCopiedText: () => page.evaluate(() => window.copiedText),
    async reopen(target) {
      await page.waitForTimeout(2000); // Settings are saved a little after a change.
      await page.goto("about:blank");
      await load(target);
    },
    /** Waits until nothing is drawn, and returns the last tick's state. */
    async waitUntilIdle() {
      for (let before = -1; before !== (before = await getClearCount()); ) await page.waitForTimeout(700);
      return page.evaluate(() => window.flingwalk.state());
    },
    findWidget,
    getValue: (key) => page.evaluate((key) => window.flingwalk.values()[key], key),
    async tap(name) {
      await touch("touchStart", await findWidget(name));
      await touch("touchEnd");
      await waitFrames();
    },
    async click(name, right = 0) {
      const [x, y] = await findWidget(name);
      await page.mouse.move(x + right, y);
      await waitFrames(3);
      await page.mouse.down();
      await waitFrames(3);
      await page.mouse.up();
      await waitFrames();
    },
    async type(field, text) {
      await this.click(field);
      await page.keyboard.insertText(text);
      await page.keyboard.press("Enter");
      await waitFrames();
    },
    /** At a constant speed by the events' timestamps, however slow the machine. */
    async swipe(from, to, seconds, pauseSeconds = 0) {
      const start = Date.now() / 1000;
      const steps = 20;
      const sent = [touch("touchStart", from, start)];
      for (let step = 1; step <= steps; ++step) {
        await new Promise((resolve) => setTimeout(resolve, (start + (seconds * step) / steps) * 1000 - Date.now()));
        sent.push(touch("touchMove", from.map((value, i) => value + ((to[i] - value) * step) / steps), start + (seconds * step) / steps));
      }
      await new Promise((resolve) => setTimeout(resolve, pauseSeconds * 1000));
      await Promise.all([...sent, touch("touchEnd", null, start + seconds + pauseSeconds)]);
      await waitFrames();
    },
    /** `files` maps each file name to its text. */
    async drop(files) {
      await page.evaluate((files) => {
        const dataTransfer = new DataTransfer();
        for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      }, files);
      await waitFrames();
    },
  };
}
