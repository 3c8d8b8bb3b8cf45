// The page's input and output: links, files and the clipboard.
import { afterFrame, runGuarded, program, allocateString, wake, warn } from "./loop.js";

const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
const maxFileBytes = 256 << 20;

let dropCount = 0;

/** Each drop has its own directory, so a Unity scene finds only the prefabs that came with it. @param {File[]} files */
async function openFiles(files) {
  const contents = [];
  for (const file of files) {
    try {
      // One byte past the limit is enough for the program to reject it.
      contents.push(new Uint8Array(await file.slice(0, maxFileBytes + 1).arrayBuffer()));
    } catch {
      return warn(`Cannot read ${file.name}. Expected a file, not a directory.`);
    }
  }
  const dropDirectory = `/tmp/drop/${++dropCount}`;
  program.FS.mkdirTree(dropDirectory);
  for (const [index, bytes] of contents.entries()) program.FS.writeFile(`${dropDirectory}/${files[index].name}`, bytes);
  runGuarded(() => program._open_files(allocateString(dropDirectory)));
  wake();
}

/** The URL fragment that the program last saw. */
let currentFragment = location.hash;

/** The link that the user opened, which a result may have replaced in the URL. */
let openedLink = location.hash;

/** A reload opens the link in the URL. @param {string} link "", or a fragment that starts with #. */
function setUrlFragment(link) {
  if (location.hash !== link) history.replaceState(null, "", location.href.split("#")[0] + link);
  currentFragment = link;
}

/** The URL has the displayed test result, or else the open link. */
function updateUrl() {
  if (location.hash !== currentFragment) return; // A hashchange event is pending.
  const result = program.UTF8ToString(program._get_result_link());
  if (!program._is_showing_link()) openedLink = "";
  setUrlFragment(result || openedLink);
}

/** Returns whether `text` is a link. @param {string} text */
function openLink(text) {
  let isLink = false;
  runGuarded(() => (isLink = Boolean(program._open_link(allocateString(text)))));
  wake();
  return isLink;
}

/** Over plain HTTP, only execCommand can copy. @param {string} text */
function copyByCommand(text) {
  const write = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", write);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", write);
  return isCopied;
}

/** @param {string} text */
export async function copy(text) {
  const isCopied = await (navigator.clipboard?.writeText(text).then(() => true, () => copyByCommand(text)) ?? copyByCommand(text));
  runGuarded(() => program._on_copied(isCopied));
  wake();
}

export const pickFile = () => picker.click();

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  // With no type, a phone adds ".txt".
  const type = name.endsWith(".zip") ? "application/zip" : name.endsWith(".toml") ? "application/toml" : "application/octet-stream";
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function addLinkAndFileListeners() {
  currentFragment = openedLink = location.hash;
  addEventListener("hashchange", () => {
    currentFragment = openedLink = location.hash;
    if (currentFragment) openLink(currentFragment);
    else runGuarded(() => program._leave_link());
    wake();
  });
  afterFrame.push(updateUrl);
  addEventListener("beforeunload", (event) => runGuarded(() => program._has_picks_to_lose() && event.preventDefault()));
  const openText = (/** @type {DataTransfer | null} */ data) => {
    // A reload must not restore a link that another has replaced.
    if (openLink(data?.getData("text") ?? "")) openedLink = "";
  };

  picker.addEventListener("change", () => {
    openFiles([...(picker.files ?? [])]);
    picker.value = "";
  });
  addEventListener("paste", (event) => openText(event.clipboardData));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) openText(event.dataTransfer);
    else openFiles(files);
  });
}
