// The page's URL, and the desktop program to compare it with.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const pageUrl = new URL("../../build-web/flingwalk.html", import.meta.url).href;
export const rateKey = "pan.deceleration_rate";
export const turnKey = "move.rotation_smooth_time";

const program = process.env.FLINGWALK ?? fileURLToPath(new URL("../../build/flingwalk", import.meta.url));
// The tester's own saved settings must not get into a link.
const env = { ...process.env, XDG_DATA_HOME: fileURLToPath(new URL("../../build-web", import.meta.url)) };
export const flingwalk = (...options) => execFileSync(program, options, { encoding: "utf8", env });

export const makeLink = (...options) => flingwalk("link", "--page", pageUrl, ...options).trim();

/** A link to a file with this text. */
export const makeLinkFromText = (text) => execFileSync("bash", ["-c", '"$0" link <(echo "$1") --page "$2"', program, text, pageUrl], { encoding: "utf8", env }).trim();

/** The deceleration rate that the desktop program reads from a link. */
export const readRateFromLink = (text) => Number(flingwalk("export", text).match(/decelerationRate = ([\d.e-]+)/)[1]);

/** Real input, through the X server. */
export const xdotool = (...args) => execFileSync("xdotool", args.map(String), { encoding: "utf8" });
export const readClipboard = () => execFileSync("xclip", ["-o", "-selection", "clipboard"], { encoding: "utf8", timeout: 10000 });
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
