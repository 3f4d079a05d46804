// Keys. A button names its own key, so whatever a key does is also on the screen.

import { all, byId, dialog } from "./dom.js";
import { showLog } from "./tools.js";

/** @import { Table } from "./table.js" */

const directions = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** @param {Table} table */
export function startKeyboard(table) {
  /** @param {KeyboardEvent} event */
  const ours = ({ ctrlKey, metaKey, altKey, target, key }) =>
    !(ctrlKey || metaKey || altKey || target === byId("line") || all("dialog[open]").length) &&
    (key === "Escape" || !(target instanceof HTMLInputElement || target instanceof HTMLSelectElement));
  document.addEventListener("keydown", (event) => {
    const direction = directions.get(event.key);
    if (direction && dialog("evening").open) {
      event.preventDefault();
      return cycle(all("#evening .body :is(button, input, a)"), direction[0] + direction[1]);
    }
    if (!ours(event)) return;
    if (direction && event.target === byId("log")) return;
    if (direction && table.review && direction[0]) press(event, true);
    else if (direction) walk(table, direction[0], direction[1]);
    else if (event.key === "/") type(table);
    else if (event.key === "?") dialog("help").showModal();
    else if (event.key === "Escape" && table.selected) table.select("");
    else if (!press(event, !event.repeat)) return;
    event.preventDefault();
  });
  // Space has pressed its button on the way down, and the focus may be on another by now.
  document.addEventListener("keyup", (event) => event.key === " " && ours(event) && event.preventDefault());
}

/** @param {Table} table */
function type(table) {
  if (!byId("line").offsetWidth) showLog(table, true);
  byId("line").focus();
}

/**
 * Presses the topmost button that has this key. Space presses the focused button, if there is one.
 * @param {KeyboardEvent} event
 * @param {boolean} counts false for a key that is held down
 * @returns {boolean} whether the key is taken
 */
function press({ key, target }, counts) {
  const name = key === " " ? "space" : key === "Escape" ? "esc" : key.toLowerCase();
  const focused = name === "space" && target instanceof HTMLButtonElement ? target : undefined;
  const found = focused ?? all("[data-key]").findLast((node) => node.dataset.key === name);
  if (counts) found?.click();
  return Boolean(found) || name === "space";
}

/**
 * Moves the focus: through an open menu, or else to the nearest card in a direction. An attacker's
 * targets are walked with left and right, and its menu with up and down.
 * @param {Table} table
 * @param {number} dx
 * @param {number} dy
 */
function walk(table, dx, dy) {
  const items = all("#menu .item");
  if (table.aiming && (dx || !items.length)) return cycle(all("#board .target"), dx + dy);
  if (items.length) return cycle(items, dx + dy);
  const spread = all("#tray .card, #tray .item, #curtain button");
  const stops = (spread.length ? spread : all("#board :is(.card, .pile, .link)")).filter((node) => node.offsetWidth);
  const from = stops.find((node) => node === document.activeElement);
  if (!from)
    return (
      stops.find((node) => node.matches(".target")) ??
      stops.findLast((node) => node.matches(".playable")) ??
      stops[0]
    )?.focus();
  const [x, y] = centre(from);
  const ahead = stops.flatMap((node) => {
    const [nx, ny] = centre(node);
    const along = (nx - x) * dx + (ny - y) * dy;
    const across = Math.abs((nx - x) * dy + (ny - y) * dx);
    return along > (dx ? 4 : 30) ? [{ node, distance: along + across * (dx ? 4 : 0.5) }] : [];
  });
  ahead.sort((a, b) => a.distance - b.distance)[0]?.node.focus();
}

/**
 * @param {HTMLElement[]} stops
 * @param {number} by
 */
function cycle(stops, by) {
  const at = stops.findIndex((node) => node === document.activeElement);
  stops.at(at < 0 ? 0 : (at + by) % stops.length)?.focus();
}

/** @param {HTMLElement} node */
function centre(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}
