// All typing is done in a real input, so that a phone shows its keyboard, and copy, paste and input methods work.
import { canvas, runGuarded, program, allocateString, wake } from "./loop.js";

const form = /** @type {HTMLFormElement} */ (document.getElementById("typing"));
const label = /** @type {HTMLLabelElement} */ (form.querySelector("label"));
const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));

/** @type {TextRequest | undefined} */
let request;

/** @param {string} text @param {boolean} isEntered */
function submitText(text, isEntered) {
  // A number pad has only one decimal sign, which follows the phone's region and not its language.
  const isFromPad = request?.isForTouch && input.inputMode === "decimal";
  const hasDecimalComma = request?.isNumber && (isFromPad || (1.5).toLocaleString().includes(","));
  runGuarded(() => program._submit_text(allocateString(hasDecimalComma ? text.replace(",", ".") : text), isEntered));
  wake();
}

/** @param {"entered" | "left" | "cancelled"} reason */
function endTyping(reason) {
  if (!request) return;
  const hasChanged = input.value !== request.text;
  if (!request.isNumber) submitText(reason === "cancelled" ? request.text : input.value, reason === "entered");
  else if (hasChanged && reason !== "cancelled") submitText(input.value, true);
  request = undefined;
  form.hidden = true;
  input.blur();
}

/** With a mouse, the input covers the panel's field. On a touch screen it is at the top, clear of the keyboard. @param {TextRequest} newRequest */
export function askForText(newRequest) {
  request = newRequest;
  const [left, top, width, height] = newRequest.box.map((points) => `${points}px`);
  form.className = newRequest.isForTouch ? "at-top" : "in-place";
  Object.assign(form.style, newRequest.isForTouch ? { left: "", top: "", width: "", height: "" } : { left, top, width, height });
  label.textContent = newRequest.range ? `${newRequest.name}, ${newRequest.range}` : newRequest.name;
  // A number pad has no minus sign.
  input.inputMode = newRequest.isNumber && !newRequest.range.startsWith("from -") ? "decimal" : "text";
  input.maxLength = newRequest.maxLength;
  input.value = newRequest.text;
  form.hidden = false;
  input.focus();
  input.select();
}

export function addTypingListeners() {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    endTyping("entered");
  });
  form.addEventListener("reset", (event) => {
    event.preventDefault();
    endTyping("cancelled");
  });
  input.addEventListener("input", () => request?.isNumber || submitText(input.value, false));
  form.addEventListener("keydown", (event) => {
    if (event.isComposing || (event.key !== "Escape" && event.key !== "Tab")) return;
    event.preventDefault();
    endTyping(event.key === "Tab" ? "left" : "cancelled");
  });
  for (const type of ["keydown", "keypress", "paste", "contextmenu"]) form.addEventListener(type, (event) => event.stopPropagation());
  canvas.addEventListener("pointerdown", () => endTyping("left"));
  // The input would stay where it is, over another row.
  addEventListener("wheel", () => endTyping("left"), { capture: true });
}
