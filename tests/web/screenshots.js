// Captures the manual's screenshots of the panel, into the directory that is its argument.
import { writeFileSync } from "node:fs";

import { pageUrl, makeLinkFromText } from "./program.js";
import { closeBrowser, desktop, openTab, phone } from "./tab.js";

const directory = process.argv[2];

const desktopTab = await openTab(pageUrl, desktop);
// The desktop program has the same layout, and its video starts with a click here.
writeFileSync(`${directory}/tour-button`, `${(await desktopTab.findWidget("Tour")).map(Math.round).join(" ")}\n`);
for (const [index, name] of ["Feel", "Camera", "Character"].entries()) {
  await desktopTab.click(name);
  await desktopTab.page.mouse.move(500, 20);
  await desktopTab.waitFrames();
  await desktopTab.page.screenshot({ path: `${directory}/panel-${index}.png`, clip: { x: 944, y: 0, width: 336, height: 720 } });
}

const phoneTab = await openTab(pageUrl, phone);
await phoneTab.page.screenshot({ path: `${directory}/phone-1.png` });
await phoneTab.tap("More");
await phoneTab.page.screenshot({ path: `${directory}/phone-2.png` });
await phoneTab.reopen(makeLinkFromText('find = "decelerationRate"'));
await phoneTab.page.screenshot({ path: `${directory}/phone-3.png` });
await closeBrowser();
