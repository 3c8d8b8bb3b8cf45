// Starts the program, and connects it to the browser. The build joins these modules into one script.
import { copy, download, addLinkAndFileListeners, pickFile } from "./exchange.js";
import { canvas, runFrame, showFatalError, runGuarded, loadProgram, message, program, allocateString, wake, warn } from "./loop.js";
import { addPointerListeners } from "./pointers.js";
import { loadFiles, storeChanges } from "./storage.js";
import { askForText, addTypingListeners } from "./typing.js";

/** A density of 3 more than doubles the work of 2, and is barely visible. */
const getDensity = () => Math.min(devicePixelRatio, 2);

/** iOS sends `resize` before the size has changed, so the canvas itself is observed. */
function fitCanvas() {
  runGuarded(() => program._resize_canvas(canvas.clientWidth, canvas.clientHeight, getDensity()));
}

function saveAll() {
  runGuarded(() => {
    program._save_all();
    storeChanges();
  });
}

function addPageListeners() {
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel", "wheel", "keydown", "keyup", "focus", "blur"]) {
    addEventListener(type, wake, { capture: true });
  }
  // A game controller raises no events, and changed settings are saved a little later.
  setInterval(() => {
    runGuarded(storeChanges);
    if (!document.hidden) wake();
  }, 250);
  new ResizeObserver(() => {
    fitCanvas();
    runFrame();
  }).observe(canvas);

  let isDragging = false;
  for (const type of /** @type {const} */ (["pointerdown", "pointerup"])) addEventListener(type, (event) => (isDragging = event.buttons !== 0));
  // The browser keeps its own shortcuts, such as reloading and pasting. In a drag, Ctrl means orbit.
  addEventListener("keydown", (event) => {
    const isShortcut = event.metaKey || (event.ctrlKey && !isDragging);
    // A non-Latin layout has its shortcuts at the US positions.
    const key = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
    const isAppKey = isShortcut ? /^(z|Control|Meta|Shift)$/i.test(key) : !/^F([2-9]|1\d)$/.test(key);
    if (!isAppKey) event.stopPropagation();
  }, { capture: true });
  addEventListener("contextmenu", (event) => event.preventDefault());

  addEventListener("pagehide", saveAll);
  document.addEventListener("visibilitychange", () => {
    saveAll();
    if (!document.hidden) loadFiles().catch(() => {}); // The next save reports the error.
  });
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    saveAll();
    showFatalError("The WebGL context was lost. Your values are saved: reload the page.");
  });
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

/** Without this, `flat` varyings are slow on Metal. Ours are equal at every vertex. */
function useFirstProvokingVertex() {
  const extension = canvas.getContext("webgl2")?.getExtension("WEBGL_provoking_vertex");
  extension?.provokingVertexWEBGL(extension.FIRST_VERTEX_CONVENTION_WEBGL);
}

function getState() {
  const [names, values] = program.UTF8ToString(program._get_trace()).split("\n").map((line) => line.split(","));
  return Object.fromEntries(names.map((name, i) => [name, isNaN(Number(values[i])) ? values[i] : Number(values[i])]));
}

async function start() {
  await loadProgram({ copy, pickFile, download, askForText });
  const canStore = await loadFiles().then(() => true, () => false);
  const error = program.UTF8ToString(program._start_application(matchMedia("(pointer: coarse)").matches, getDensity()));
  if (error) return showFatalError(`Flingwalk needs WebGL 2, which is not available in this browser. (${error})`);

  useFirstProvokingVertex();
  fitCanvas();
  if (location.hash) program._open_link(allocateString(location.hash));
  if (!canStore) warn("Storage is not available in this browser, so nothing is saved when you leave. Share or download what you need.");
  addPageListeners();
  addPointerListeners();
  addTypingListeners();
  addLinkAndFileListeners();
  runFrame();
  message.hidden = true;
  window.flingwalk = {
    state: getState,
    values: () => JSON.parse(program.UTF8ToString(program._get_values())),
    widget: (name) => JSON.parse(program.UTF8ToString(program._find_widget(allocateString(name)))),
  };
}

start().catch((error) => showFatalError(`Flingwalk cannot start in this browser: ${error}. It needs Safari 15.2, Chrome 95, Firefox 100 or later.`));
