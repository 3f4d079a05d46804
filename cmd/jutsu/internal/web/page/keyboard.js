// Keys. A button names its own key, so whatever a key does is also on the screen.

import { all, byId } from "./dom.js";

/** @import { Table } from "./table.js" */

const directions = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** @param {Table} table */
export function startKeyboard(table) {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target === byId("line") || all("dialog[open]").length) return;
    const direction = directions.get(event.key);
    if (direction && event.target !== byId("log")) walk(direction[0], direction[1]);
    else if (event.key === "/") byId("line").focus();
    else if (event.key === "Escape" && table.selected) table.select("");
    else if (!press(event)) return;
    event.preventDefault();
  });
}

/**
 * Presses the topmost button that has this key. A key that is held down presses once.
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key is taken
 */
function press({ key, repeat, target }) {
  const name = key === " " ? "space" : key === "Escape" ? "esc" : key.toLowerCase();
  const found = all("[data-key]").findLast((node) => node.dataset.key === name);
  if (!repeat) found?.click();
  // Space never falls through to a focused move, which a pass that comes too late would make.
  return Boolean(found) || (name === "space" && !(target instanceof HTMLInputElement));
}

/**
 * Moves the focus to the nearest card in a direction.
 * @param {number} dx
 * @param {number} dy
 */
function walk(dx, dy) {
  const spread = all("#tray .card, #tray .item");
  const stops = spread.length ? spread : all("#board :is(.card, .pile, .link)");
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

/** @param {HTMLElement} node */
function centre(node) {
  const { left, top, width, height } = node.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}
