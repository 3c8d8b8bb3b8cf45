// A short run in WebKitGTK, through WebDriver, with real input. It needs a display.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, before, test } from "node:test";

import { pageUrl, readClipboard, readRateFromLink, sleep, xdotool } from "./program.js";

const listen = (server) => new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(server.address().port)));
const site = createServer((request, response) => response.setHeader("content-type", "text/html").end(readFileSync(new URL(pageUrl))));
let driver;
let session;

async function command(path, body = {}, method = "POST") {
  const { value } = await (await fetch(session + path, { method, body: method === "POST" ? JSON.stringify(body) : undefined })).json();
  if (value?.error) throw new Error(`${path}: ${value.message}`);
  return value;
}

const run = (script) => command("/execute/sync", { script, args: [] });

async function waitUntil(predicate) {
  for (let attempt = 0; attempt < 200; ++attempt, await sleep(200)) {
    const result = await predicate().catch(() => undefined);
    if (result) return result;
  }
  throw new Error(`timed out waiting for: ${predicate}`);
}

/** The mouse moves first, so that a frame is already due when the click comes. */
async function click(name) {
  const [x, y] = await waitUntil(() => run(`return flingwalk.widget("${name}")`));
  const [left, top] = await run("return corner");
  const wiggle = Array(5).fill(["mousemove_relative", 1, 0, "sleep", 0.01]).flat();
  xdotool("mousemove", Math.round(left + x), Math.round(top + y), "sleep", 0.5, "mousedown", 1, ...wiggle, "mouseup", 1, "sleep", 0.5);
}

before(async () => {
  const portProbe = createServer();
  const port = await listen(portProbe);
  portProbe.close();
  driver = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  session = `http://127.0.0.1:${port}/session`;
  session += `/${(await waitUntil(() => command("", { capabilities: {} }))).sessionId}`;
  await command("/window/rect", { x: 0, y: 0, width: 1280, height: 800 });
  await command("/url", { url: `http://127.0.0.1:${await listen(site)}/` });
  await waitUntil(() => run("return window.flingwalk !== undefined"));
  await run("addEventListener('mousemove', (event) => (window.corner = [event.screenX - event.clientX, event.screenY - event.clientY]))");
  await waitUntil(() => (xdotool("mousemove", 300, 300, "mousemove_relative", 5, 5), run("return window.corner")));
});

after(async () => {
  await command("", {}, "DELETE").catch(() => {});
  driver.kill();
  site.close();
});

test("the character is drawn", async () => {
  const captureScreen = () => execFileSync("import", ["-window", "root", "-crop", "900x700+0+50", "-depth", "8", "rgb:-"], { maxBuffer: 1 << 24 });
  const isOrange = (red, i, channels) => i % 3 === 0 && red > 200 && channels[i + 1] < 140 && channels[i + 2] < 80;
  await waitUntil(async () => captureScreen().filter(isOrange).length > 200);
});

test("Share copies after a mouse move", async () => {
  await click("Share");
  assert.equal(await waitUntil(async () => readRateFromLink(readClipboard())), 0.1);
  await click("Close");
});

test("Open a file works after a mouse move", async () => {
  // Under WebDriver, a picker that is allowed to open is cancelled at once.
  await run("document.getElementById('picker').oncancel = () => (window.hasOpened = true)");
  for (const name of ["Tools", "Saved presets"]) await click(name);
  await click("Open a file");
  await waitUntil(() => run("return window.hasOpened"));
});
