// Nothing is lost over a reload, between two tabs, or when the database connection closes.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, test } from "node:test";

import { pageUrl, makeLinkFromText, rateKey, turnKey } from "./program.js";
import { closeBrowser, closeTabs, desktop, openTab, phone } from "./tab.js";

afterEach(closeTabs);
after(closeBrowser);

const hasWidget = (tab, name) => tab.page.evaluate((name) => window.flingwalk.widget(name) !== null, name);

async function record(tab) {
  for (const name of ["Tools", "Recordings", "Record", "Stop"]) await tab.click(name);
}

test("two tabs preserve each other's saved files", async () => {
  const first = await openTab(pageUrl, desktop);
  const second = await first.openSibling();
  await second.click(turnKey, 30);
  await record(second);
  await second.click("Saved presets");
  await second.type("Preset name", "mine");

  await first.page.bringToFront();
  await first.click(rateKey, 30);
  await record(first);
  await first.findWidget("Unsaved 2");
  await first.type("Recording name", "named");
  await first.click("Saved presets");
  await first.type("Preset name", "mine");
  await first.click("Cancel");

  const values = [await first.getValue(rateKey), await second.getValue(turnKey)];
  await first.reload();
  assert.deepEqual([await first.getValue(rateKey), await first.getValue(turnKey)], values);
  for (const name of ["Tools", "Recordings"]) await first.click(name);
  assert.deepEqual(await Promise.all(["Unsaved 1", "Unsaved 2", "named"].map((name) => hasWidget(first, name))), [true, false, true]);
});

test("a re-import and a reload preserve tuned values", async () => {
  const formatPrefab = (stopSpeed) => `%YAML 1.1\n--- !u!114 &1\nMonoBehaviour:\n  decelerationRate: 0.3\n  stopSpeed: ${stopSpeed}\n`;
  const tab = await openTab(pageUrl, desktop);
  await tab.drop({ "Map.prefab": formatPrefab(0.1) });
  await tab.type("decelerationRate", "0.4");
  await tab.click("Preview baseline");
  assert.equal(await tab.getValue(rateKey), 0.3);
  await tab.reopen(pageUrl);
  await tab.drop({ "Map.prefab": formatPrefab(0.2) });
  assert.deepEqual([await tab.getValue(rateKey), await tab.getValue("pan.stop_speed")], [0.4, 0.2]);
});

test("a map image survives a reload", async () => {
  const tab = await openTab(pageUrl, desktop);
  const buffer = await tab.page.screenshot({ clip: { x: 0, y: 0, width: 200, height: 80 } });
  await tab.page.setInputFiles("#picker", { name: "map.png", mimeType: "image/png", buffer });
  await tab.click("OK");
  const captureGround = async () => {
    await tab.waitUntilIdle();
    return tab.page.screenshot({ clip: { x: 600, y: 400, width: 200, height: 100 } });
  };
  const before = await captureGround();
  await tab.reopen(pageUrl);
  assert.ok(before.equals(await captureGround()));
  assert.equal(await hasWidget(tab, "OK"), false);
});

test("a saved value reaches the other tab", async () => {
  const first = await openTab(pageUrl, desktop);
  const second = await first.openSibling();
  await second.type("decelerationRate", "0.4");
  await first.page.bringToFront();
  await first.page.waitForFunction((rateKey) => window.flingwalk.values()[rateKey] === 0.4, rateKey);
});

test("a failed database write is retried", async () => {
  const failWrites = "const { put } = IDBObjectStore.prototype; IDBObjectStore.prototype.put = function (file) { if (window.isFull) throw new Error(); return put.call(this, file); }";
  const tab = await openTab(pageUrl, desktop, failWrites);
  await tab.page.evaluate(() => (window.isFull = true));
  await tab.type("decelerationRate", "0.4");
  await tab.findWidget("OK");
  await tab.page.evaluate(() => (window.isFull = false));
  await tab.reopen(pageUrl);
  assert.equal(await tab.getValue(rateKey), 0.4);
});

test("a search result round-trips through a phone", async () => {
  const sender = await openTab(pageUrl, desktop);
  await sender.type("RotationSmoothTime", "0.05");
  for (const name of ["Share", "What the link opens", "Find by feel: the glide", "Close"]) await sender.click(name);

  const colleague = await openTab(pageUrl, phone);
  await colleague.drop({ "mine.toml": "RotationSmoothTime = 0.25" });
  await colleague.reopen(await sender.getCopiedText());
  while (await hasWidget(colleague, "Pick")) {
    await colleague.swipe([200, 400], [290, 400], 0.1);
    await colleague.tap("2");
    await colleague.swipe([200, 400], [290, 400], 0.1);
    await colleague.tap("Pick");
  }
  const foundRate = await colleague.getValue(rateKey);
  await colleague.tap("Copy result");
  const result = await colleague.getCopiedText();
  await colleague.reload();
  await colleague.tap("Copy result");
  assert.equal(await colleague.getCopiedText(), result);
  await colleague.tap("Close");
  await colleague.tap("Keep values");
  assert.deepEqual([await colleague.getValue(rateKey), await colleague.getValue(turnKey)], [foundRate, 0.25]);

  await sender.type("RotationSmoothTime", "0.07");
  await sender.reopen(result.slice(result.indexOf("file:")));
  await sender.click("Keep values");
  assert.deepEqual([await sender.getValue(rateKey), await sender.getValue(turnKey)], [foundRate, 0.07]);
});

test("undoing a result restores the test's URL", async () => {
  const testLink = makeLinkFromText("a.decelerationRate = 0.5\nblind = true");
  const tab = await openTab(testLink, phone);
  while (await hasWidget(tab, "Pick")) {
    for (const side of ["1", "2"]) {
      await tab.tap(side);
      await tab.swipe([200, 400], [290, 400], 0.1);
    }
    await tab.tap("Pick");
  }
  assert.notEqual(tab.page.url(), testLink);
  await tab.tap("Undo pick");
  assert.equal(tab.page.url(), testLink);
});

test("closing a link clears the URL fragment", async () => {
  const tab = await openTab(makeLinkFromText("decelerationRate = 0.3"), desktop);
  await tab.click("Keep values");
  await tab.type("decelerationRate", "0.4");
  await tab.reload();
  assert.equal(tab.page.url(), pageUrl);
  assert.equal(await tab.getValue(rateKey), 0.4);
});

test("Back leaves a linked test", async () => {
  const tab = await openTab(pageUrl, desktop);
  await tab.page.goto(makeLinkFromText("decelerationRate = 0.3\na.decelerationRate = 0.5\nblind = true"));
  await tab.findWidget("Pick");
  await tab.page.goBack();
  await tab.findWidget("Undo");
  assert.equal(await tab.getValue(rateKey), 0.1);
});

test("a reload keeps a recording in progress", async () => {
  const tab = await openTab(pageUrl, desktop);
  for (const name of ["Tools", "Recordings", "Record"]) await tab.click(name);
  await tab.page.keyboard.down("d");
  await tab.page.waitForFunction(() => window.flingwalk.state().t > 2.5);
  await tab.reload();
  for (const name of ["Tools", "Recordings", "Menu of Unsaved 1"]) await tab.click(name);
  const download = tab.page.waitForEvent("download");
  await tab.click("Download");
  assert.match(readFileSync(await (await download).path(), "utf8"), /"press", "right"/);
});

test("a closed database connection is reopened", async () => {
  const keepConnection = "const { transaction } = IDBDatabase.prototype; IDBDatabase.prototype.transaction = function (...given) { return transaction.apply((window.connection = this), given); }";
  const tab = await openTab(pageUrl, desktop, keepConnection);
  await tab.page.evaluate(() => window.connection.close());
  await tab.type("decelerationRate", "0.4");
  await tab.reopen(pageUrl);
  assert.equal(await tab.getValue(rateKey), 0.4);
});

test("version 3 storage loads", async () => {
  const tab = await openTab(pageUrl, desktop);
  const files = { "settings.toml": "version = 3\npan.deceleration_rate = 0.25\n", "presets/old.toml": "version = 3\n" };
  await tab.page.evaluate(async (files) => {
    const database = await new Promise((done) => (indexedDB.open("flingwalk", 1).onsuccess = (event) => done(event.target.result)));
    const store = database.transaction("files", "readwrite").objectStore("files");
    for (const [name, text] of Object.entries(files)) store.put({ path: `/libsdl/flingwalk/${name}`, bytes: new TextEncoder().encode(text) });
  }, files);
  await tab.reopen(pageUrl);
  assert.equal(await tab.getValue(rateKey), 0.25);
  for (const name of ["Tools", "Saved presets"]) await tab.click(name);
  await tab.findWidget("old");
});

test("pasting other text keeps the link's URL", async () => {
  const tab = await openTab(makeLinkFromText("pan.deceleration_rate = 0.3"), desktop);
  const hash = await tab.page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "hello");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    return location.hash;
  });
  assert.notEqual(hash, "");
});

test("a number pad accepts a decimal comma", async () => {
  const tab = await openTab(pageUrl, phone);
  for (const name of ["More", "decelerationRate"]) await tab.tap(name);
  await tab.page.keyboard.insertText("0,25");
  await tab.page.keyboard.press("Enter");
  await tab.waitFrames();
  assert.equal(await tab.getValue(rateKey), 0.25);
});
