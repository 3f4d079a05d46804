// Tells a press that is meant from the second half of a double click, a double tap or a repeated key.

/** In milliseconds: longer than a system's double click, and than a finger's double tap. */
const [doubleClick, doubleTap] = [600, 300];
/** How far apart, in pixels, two presses are still on one spot. */
const sameSpot = 32;

/** The latest press: a key, or with "" a click. */
let last = { key: "none", x: 0, y: 0, at: 0 };
/** Whether the table has changed hands, or the game has ended, since the last press that counted. */
let wary = false;
/** @type {WeakSet<Event>} */
const secondTaps = new WeakSet();

/** Watches every press before anything else sees it. */
export function startPresses() {
  addEventListener("keydown", (event) => judge(event, event.key, 0, 0), true);
  // A click that a key made has no count, and was judged as that key.
  addEventListener("click", (event) => event.detail > 0 && judge(event, "", event.clientX, event.clientY), true);
}

/**
 * Notes that what lies under the finger has been replaced: by a hand-over, by another's hand or by the
 * result. Until the player pauses or presses something else, the press that led here does nothing more.
 */
export function sceneChanged() {
  wary = true;
  last.at = performance.now();
}

/**
 * @param {UIEvent} event
 * @param {string} key
 * @param {number} x
 * @param {number} y
 */
function judge(event, key, x, y) {
  const same = key === last.key && Math.hypot(x - last.x, y - last.y) < sameSpot;
  const since = event.timeStamp - last.at;
  const held = event instanceof KeyboardEvent && event.repeat;
  const again = event.detail > 1 || held || (same && since < doubleClick);
  if (same && since < doubleTap && event instanceof PointerEvent && event.pointerType === "touch") secondTaps.add(event);
  last = { key, x, y, at: Math.max(event.timeStamp, wary ? last.at : 0) };
  wary &&= again && ["", " ", "Enter"].includes(key) && !(event.target instanceof HTMLInputElement);
  if (wary) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/**
 * The second half of a double click can land on whatever the first half brought up, so it makes no move.
 * @param {MouseEvent} event
 * @returns {boolean}
 */
export function isDouble(event) {
  return event.detail === 2 || secondTaps.has(event);
}
