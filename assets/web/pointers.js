// Touches, coalesced mouse moves, trackpad pinches and the pointer lock. SDL handles the rest of the mouse.
import { beforeFrame, canvas, finishClick, runGuarded, program, wake } from "./loop.js";

/** @typedef {Pick<PointerEvent, "timeStamp" | "clientX" | "clientY">} PointerSample */

/** In the order of the program's TouchPhase. */
const pointerTypes = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);

/** @type {Map<number, PointerEvent>} Of each pointer that is down. */
const lastEvents = new Map();
/** @type {{ id: number, phase: number, sample: PointerSample }[]} */
const pendingTouches = [];

/**
 * Over plain HTTP, and in Firefox on Android, the browser gives only a frame's last move. A slow frame
 * would then look like a pause, so intermediate moves are interpolated.
 * @param {PointerEvent} event
 * @returns {PointerSample[]}
 */
function getMoveSamples(event) {
  const maxIntervalMs = 35;
  const maxFrameMs = 300;
  const coalesced = event.getCoalescedEvents?.() ?? [];
  if (coalesced.length > 0) return coalesced;

  const previous = lastEvents.get(event.pointerId) ?? event;
  const intervalMs = event.timeStamp - previous.timeStamp;
  const count = intervalMs > maxFrameMs ? 1 : Math.max(Math.ceil(intervalMs / maxIntervalMs), 1);
  return Array.from({ length: count }, (_, i) => {
    const interpolate = (/** @type {keyof PointerSample} */ key) => previous[key] + ((event[key] - previous[key]) * (i + 1)) / count;
    return { timeStamp: interpolate("timeStamp"), clientX: interpolate("clientX"), clientY: interpolate("clientY") };
  });
}

/** In points from the canvas's corner. @param {Omit<PointerSample, "timeStamp">} sample @returns {[number, number]} */
function getCanvasPosition(sample) {
  const rect = canvas.getBoundingClientRect();
  return [sample.clientX - rect.left, sample.clientY - rect.top];
}

/** The browser delivers moves finger by finger, but a pinch needs them in time order. */
function sendTouches() {
  for (const { id, phase, sample } of pendingTouches.splice(0).sort((a, b) => a.sample.timeStamp - b.sample.timeStamp)) {
    program._send_touch(id, phase, ...getCanvasPosition(sample), sample.timeStamp);
  }
}

/** @param {PointerEvent} event @param {number} phase */
function handlePointerEvent(event, phase) {
  const samples = event.type === "pointermove" ? getMoveSamples(event) : [event];
  if (event.buttons) lastEvents.set(event.pointerId, event);
  else lastEvents.delete(event.pointerId);

  if (event.pointerType !== "mouse") {
    pendingTouches.push(...samples.map((sample) => ({ id: event.pointerId, phase, sample })));
    if (event.type === "pointerup") finishClick();
  } else if (event.buttons && !document.pointerLockElement) {
    // SDL gets the last one itself.
    for (const sample of samples.slice(0, -1)) program._send_mouse_move(...getCanvasPosition(sample), sample.timeStamp);
  }
}

/** A trackpad's pinch arrives as a wheel event with a synthetic Ctrl, and in Safari as a gesture. */
function addPinchListeners() {
  let isCtrlDown = false;
  let lastScale = 1;
  for (const type of /** @type {const} */ (["keydown", "keyup"])) addEventListener(type, (event) => (isCtrlDown = event.ctrlKey), { capture: true });
  addEventListener("blur", () => (isCtrlDown = false));
  addEventListener("wheel", (event) => {
    if (!event.ctrlKey || isCtrlDown) return;
    event.preventDefault();
    event.stopPropagation();
    runGuarded(() => program._send_pinch(...getCanvasPosition(event), Math.exp(-event.deltaY / 100)));
  }, { capture: true, passive: false });

  addEventListener("gesturestart", () => (lastScale = 1), { capture: true });
  addEventListener("gesturechange", (event) => {
    if (lastEvents.size === 0) runGuarded(() => program._send_pinch(...getCanvasPosition(event), event.scale / lastScale));
    lastScale = event.scale;
    wake();
  });
}

export function addPointerListeners() {
  // SDL's touch events have no timestamps, so SDL must not receive these.
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel", "gesturestart"]) {
    addEventListener(type, (event) => {
      if (event.target !== canvas) return;
      event.stopPropagation();
      if (event.cancelable) event.preventDefault();
    }, { capture: true, passive: false });
  }
  pointerTypes.forEach((type, phase) => canvas.addEventListener(type, (event) => runGuarded(() => handlePointerEvent(event, phase))));
  beforeFrame.push(sendTouches);
  addEventListener("mouseup", finishClick);
  addPinchListeners();

  // The browser keeps Esc for itself.
  for (const type of ["pointerlockchange", "pointerlockerror"]) {
    document.addEventListener(type, () => {
      if (!document.pointerLockElement) runGuarded(() => program._release_mouse());
      wake();
    });
  }
}
