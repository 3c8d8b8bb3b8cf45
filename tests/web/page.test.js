// Drives build-web/flingwalk.html in Chromium, from the disk.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, afterEach, test } from "node:test";
import { gzipSync } from "node:zlib";

import { pageUrl, flingwalk, makeLink, makeLinkFromText, rateKey, readRateFromLink } from "./program.js";
import { closeBrowser, closeTabs, desktop, openTab, phone, landscapePhone } from "./tab.js";

const directory = mkdtempSync(`${tmpdir()}/flingwalk-`);
afterEach(closeTabs);
after(async () => {
  await closeBrowser();
  rmSync(directory, { recursive: true });
});

test("the page is at most 1.3 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(new URL(pageUrl))).length <= 1.3e6);
});

test("an idle page neither fetches nor draws", async () => {
  const tab = await openTab(pageUrl, desktop);
  await tab.waitUntilIdle();
  const before = await tab.getClearCount();
  await tab.page.waitForTimeout(1000);
  assert.equal(await tab.getClearCount(), before);
  assert.deepEqual(tab.requests, [pageUrl]);
});

test("a frame queries no WebGL state", async () => {
  const tab = await openTab(pageUrl, desktop);
  await tab.page.evaluate(() => (window.queriedParameters.length = 0));
  await tab.click("Reset view");
  assert.deepEqual(await tab.page.evaluate(() => window.queriedParameters), []);
});

for (const [name, script] of Object.entries({
  with: "",
  without: "delete PointerEvent.prototype.getCoalescedEvents",
  "with empty lists of": "PointerEvent.prototype.getCoalescedEvents = () => []",
})) {
  test(`a touch fling matches the formula ${name} coalesced events`, async () => {
    const tab = await openTab(makeLinkFromText("start.pitch = 90"), phone, script);
    const start = (await tab.waitUntilIdle()).focus_x;
    const getFocusX = async () => (await tab.waitUntilIdle()).focus_x - start;
    await tab.swipe([60, 300], [260, 300], 0.2, 0.3);
    const dragged = await getFocusX();
    await tab.swipe([60, 300], [260, 300], 0.2);
    const glided = (await getFocusX()) - 2 * dragged;
    assert.ok(Math.abs(glided / (dragged / 0.2 / Math.log(10)) - 1) < 0.03, `${glided} m after ${dragged} m`);
  });
}

test("the QR code matches the copied link", async () => {
  const tab = await openTab(makeLink("--set", "decelerationRate=0.3"), phone);
  await tab.tap("Share");
  writeFileSync(`${directory}/code.png`, await tab.page.screenshot());
  const decoded = execFileSync("zbarimg", ["--raw", "-q", "--nodbus", `${directory}/code.png`], { encoding: "utf8" }).trim();
  assert.equal(decoded, await tab.getCopiedText());
  assert.equal(readRateFromLink(decoded), 0.3);
});

for (const screen of [phone, landscapePhone]) {
  test(`a touch blind test ends in a link at width ${screen.viewport.width}`, async () => {
    writeFileSync(`${directory}/blind.toml`, "version = 3\nblind = true\ndecelerationRate = 0.3\na.pan.deceleration_rate = 0.05\n");
    const tab = await openTab(makeLink(`${directory}/blind.toml`), screen);
    for (let round = 0; round < 6; ++round) {
      await tab.swipe([200, 220], [260, 220], 0.1);
      await tab.tap("2");
      await tab.swipe([200, 220], [260, 220], 0.1);
      await tab.tap("Pick");
    }
    await tab.tap("Copy result");
    const verdict = await tab.getCopiedText();
    const [, winner = 0.3] = verdict.match(/decelerationRate ([\d.]+) was picked \d of 6|ended in a tie/);
    assert.equal(readRateFromLink(verdict), Number(winner));
  });
}

test("a link preserves a dropped preset", async () => {
  const tab = await openTab(pageUrl, phone);
  await tab.drop({ "<b>mine.toml": "decelerationRate = 0.4" });
  await tab.reopen(makeLink("--set", "decelerationRate=0.2"));
  await tab.reopen(pageUrl);
  await tab.tap("Share");
  assert.equal(readRateFromLink(await tab.getCopiedText()), 0.4);
});

test("the downloaded package matches the desktop export", async () => {
  writeFileSync(`${directory}/tuned.toml`, "decelerationRate = 0.3\nstart = { yaw = 30, distance = 40 }\n");
  const tab = await openTab(makeLink(`${directory}/tuned.toml`), desktop);
  await tab.click("Project");
  const download = tab.page.waitForEvent("download");
  await tab.click("Download the Unity package");
  execFileSync("unzip", ["-q", await (await download).path(), "-d", `${directory}/page`]);
  flingwalk("export", `${directory}/tuned.toml`, "--unity", `${directory}/desktop/Flingwalk`);
  execFileSync("diff", ["-r", `${directory}/page`, `${directory}/desktop`]);
});

test("a truncated link and failing storage are survivable", async () => {
  const tab = await openTab(makeLink().slice(0, -3), desktop, "indexedDB.open = () => { throw new Error(); }");
  await tab.page.keyboard.down("d");
  await tab.page.waitForFunction(() => window.flingwalk.state().char_x > 0.5);
});

test("an error in another script is ignored", async () => {
  const tab = await openTab(pageUrl, desktop);
  await tab.page.evaluate(() => setTimeout(() => window.injected()));
  await tab.type("decelerationRate", "0.4");
  assert.equal(await tab.getValue(rateKey), 0.4);
});

test("tapping a number opens a labeled input", async () => {
  const tab = await openTab(pageUrl, phone);
  for (const name of ["More", "decelerationRate"]) await tab.tap(name);
  const input = tab.page.getByLabel("decelerationRate, from 0 to 1");
  assert.deepEqual([await input.inputValue(), await input.getAttribute("inputmode")], ["0.1", "decimal"]);
  await input.fill("0.3");
  await tab.page.getByText("OK").tap();
  await tab.waitFrames();
  assert.equal(await tab.getValue(rateKey), 0.3);
});

test("scrolling ends typing", async () => {
  const tab = await openTab(pageUrl, desktop);
  for (const name of ["Tools", "All parameters", "Tick rate"]) await tab.click(name);
  await tab.page.keyboard.insertText("50");
  await tab.page.mouse.wheel(0, 300);
  await tab.waitFrames();
  assert.equal(await tab.page.locator("#typing").isVisible(), false);
  assert.equal(await tab.getValue("loop.tick_rate"), 50);
});

test("a phone opens a JPEG map image", async () => {
  const tab = await openTab(pageUrl, phone);
  await tab.page.screenshot({ path: `${directory}/map.jpg`, clip: { x: 0, y: 0, width: 200, height: 80 } });
  for (const name of ["More", "Project"]) await tab.tap(name);
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.tap("Open a map image");
  await (await chooser).setFiles(`${directory}/map.jpg`);
  await tab.page.waitForFunction(() => window.flingwalk.values()["pan.bounds_z"] === 40);
  assert.equal((await tab.waitUntilIdle()).cam_pitch, 90);
});

test("a scene uses only its own drop's prefabs", async () => {
  const header = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
  const guid = "abcdef".padEnd(32, "0");
  const scene = `${header}--- !u!1001 &7\nPrefabInstance:\n  m_SourcePrefab: {fileID: 100100000, guid: ${guid}, type: 3}\n`;
  const prefab = `${header}--- !u!114 &1\nMonoBehaviour:\n  decelerationRate: 0.3\n`;
  const tab = await openTab(pageUrl, desktop);
  await tab.drop({ "Main.unity": scene, "Map.prefab": prefab, "Map.prefab.meta": `guid: ${guid}\n` });
  assert.equal(await tab.getValue(rateKey), 0.3);
  await tab.click("Undo");
  await tab.drop({ "Other.unity": scene });
  assert.equal(await tab.getValue(rateKey), 0.1);
});

test("Apply downloads each file of separate drops", async () => {
  const formatPan = (rate) => `%YAML 1.1\r\n--- !u!114 &1\r\nMonoBehaviour:\r\n  decelerationRate: ${rate}\r\n`;
  const formatCamera = (fov) =>
    `%YAML 1.1\n--- !u!1 &1\nGameObject:\n  m_Name: Camera\n--- !u!114 &2\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n  Lens: {FieldOfView: ${fov}}\n  ShoulderOffset: {x: 1}\n`;
  const tab = await openTab(pageUrl, desktop);
  const downloads = [];
  tab.page.on("download", (download) => downloads.push(download));
  await tab.drop({ "Map.prefab": formatPan(0.3) });
  await tab.drop({ "Camera.prefab": formatCamera(40) });
  await tab.drop({ "tuned.toml": "decelerationRate = 0.4\nfov = 55" });
  await tab.drop({ "Map.prefab": formatPan(0.35) });
  for (const name of ["Project", "Apply to Unity", "Download"]) await tab.click(name);
  while (downloads.length < 2) await tab.page.waitForEvent("download");
  const readDownload = async (download) => [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
  assert.deepEqual(Object.fromEntries(await Promise.all(downloads.map(readDownload))), { "Map.prefab": formatPan(0.4), "Camera.prefab": formatCamera(55) });
});

test("input method text names a preset", async () => {
  const tab = await openTab(pageUrl, desktop);
  for (const name of ["Tools", "Saved presets"]) await tab.click(name);
  await tab.type("Preset name", "我的");
  await tab.findWidget("我的");
});

test("a failed copy shows the link", async () => {
  const tab = await openTab(pageUrl, desktop, "navigator.clipboard.writeText = () => Promise.reject(); document.execCommand = () => false");
  for (const name of ["Share", "Show the link"]) await tab.click(name);
  assert.equal(readRateFromLink(await tab.page.locator("#typed").inputValue()), 0.1);
});

test("a trackpad pinch of 2 zooms by 2", async () => {
  const tab = await openTab(pageUrl, desktop);
  const before = (await tab.waitUntilIdle()).cam_y;
  await tab.page.evaluate(() => {
    for (let i = 0; i < 10; ++i)
      document.querySelector("canvas").dispatchEvent(new WheelEvent("wheel", { deltaY: -10 * Math.LN2, ctrlKey: true, clientX: 400, clientY: 300, bubbles: true }));
  });
  await tab.waitFrames();
  assert.ok(Math.abs(before / (await tab.waitUntilIdle()).cam_y - 2) < 1e-3);
});

test("the frame cap skips display frames", async () => {
  const fakeDisplay = "const request = requestAnimationFrame; window.ticks = 0; let last; requestAnimationFrame = (call) => request((now) => call(((now === last ? ticks : ++ticks), (last = now), ticks * 1000) / 60))";
  const tab = await openTab(pageUrl, desktop, fakeDisplay);
  for (const name of ["Tools", "Display", "Frame cap", "10 fps"]) await tab.click(name);
  await tab.page.keyboard.down("q");
  const getCounts = () => tab.page.evaluate(() => [window.ticks, window.clearCount]);
  const [ticks, clearCount] = await getCounts();
  await tab.waitFrames(60);
  const [laterTicks, laterClears] = await getCounts();
  assert.ok(laterClears > clearCount && laterClears - clearCount < (laterTicks - ticks) / 2, `${laterClears - clearCount} clears in ${laterTicks - ticks} ticks`);
});

test("density is capped at 2 after a silent resize", async () => {
  const tab = await openTab(pageUrl, { ...phone, deviceScaleFactor: 3 });
  await tab.page.evaluate(() => (document.querySelector("main").style.bottom = "244px"));
  await tab.waitFrames();
  assert.deepEqual(await tab.page.evaluate(() => [document.querySelector("canvas").width, document.querySelector("canvas").height, devicePixelRatio]), [780, 1200, 3]);
  assert.ok((await tab.findWidget("More"))[1] < 600);
});

test("missing or lost WebGL shows an error", async () => {
  const withoutWebGl = await openTab(pageUrl, desktop, "HTMLCanvasElement.prototype.getContext = () => null");
  assert.match(await withoutWebGl.page.innerText("#message"), /needs WebGL 2/);
  const tab = await openTab(pageUrl, desktop);
  await tab.page.evaluate(() => document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await tab.page.getByText("reload the page").waitFor();
});
