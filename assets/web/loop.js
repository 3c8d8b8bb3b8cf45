// Runs the program: every call into it, and its frames.

export const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
export const message = /** @type {HTMLElement} */ (document.getElementById("message"));

/** @type {Program} */
export let program;

/** @type {(() => void)[]} */
export const beforeFrame = [];
/** @type {(() => void)[]} */
export const afterFrame = [];

let hasStopped = false;
let isFrameRequested = false;
let nextFrameMs = 0;

/** @param {HostCalls} host */
export async function loadProgram(host) {
  program = await createFlingwalk({ canvas, host });
}

/** The program frees the returned pointer. @param {string} text */
export const allocateString = (text) => program.stringToNewUTF8(text);

/** @param {string} text */
export function showFatalError(text) {
  hasStopped = true;
  message.textContent = text;
  message.hidden = false;
}

/** Only an exception in `callback` stops the page, since some browsers inject scripts that throw. @param {() => void} callback */
export function runGuarded(callback) {
  try {
    if (!hasStopped) callback();
  } catch (error) {
    showFatalError(`Flingwalk has stopped: ${error}. Reload the page.`);
  }
}

/** @param {string} text */
export function warn(text) {
  runGuarded(() => program._show_warning(allocateString(text)));
  wake();
}

export function wake() {
  if (isFrameRequested || hasStopped) return;
  isFrameRequested = true;
  requestAnimationFrame(runFrameIfDue);
}

/** @param {number} nowMs */
function runFrameIfDue(nowMs) {
  const toleranceMs = 2; // The jitter of requestAnimationFrame's timestamps.
  isFrameRequested = false;
  if (nowMs < nextFrameMs - toleranceMs) return wake();
  runGuarded(() => {
    const periodMs = program._get_frame_period_ms();
    nextFrameMs = (nowMs - nextFrameMs < periodMs ? nextFrameMs : nowMs) + periodMs;
  });
  runFrame();
}

export function runFrame() {
  runGuarded(() => {
    for (const callback of beforeFrame) callback();
    if (program._run_frame()) wake();
    for (const callback of afterFrame) callback();
  });
}

/**
 * A browser copies, picks a file or shows its keyboard only during the user's own event. So a click
 * on the panel runs its frames at once.
 */
export function finishClick() {
  const maxFrames = 6;
  runGuarded(() => {
    for (const callback of beforeFrame) callback();
    for (let count = 0; count < maxFrames && program._has_pending_click(); ++count) runFrame();
  });
}
