// The bar of tools: whose link this is, the score, undo and redo, and the ways to the rest.

import { button, byId, dialog, el, fill } from "./dom.js";
import { openGallery } from "./gallery.js";
import { isDouble } from "./press.js";

/** @import { Table } from "./table.js" */

/**
 * @param {Table} table
 * @param {string} label
 * @param {"undo" | "redo"} route
 * @param {string} [key]
 * @returns {HTMLElement}
 */
export function takeback(table, label, route, key) {
  const node = button("button", label, (event) => event.detail > 1 || isDouble(event) || table.send(route, {}), key);
  node.disabled = !table.live.can[route] || Boolean(table.review);
  node.dataset.tool = route;
  return node;
}

/** @param {Table} table */
export function drawTools(table) {
  const { seat, profile, evening } = table.live;
  const link = seat === "judge" ? "Judge" : seat === "shared" ? "One screen" : `Seat ${seat}`;
  const scored = evening.games.length > 1 || table.live.result;
  const logOpen = document.body.classList.contains("journal");
  const tools = {
    cards: button("button", "Cards", () => openGallery(table), "C"),
    log: button(`button ${logOpen ? "primary" : ""}`, logOpen ? "Table" : "Log", () => showLog(table, !logOpen)),
    menu: button("button", "Menu", () => dialog("evening").showModal()),
  };
  for (const [name, node] of Object.entries(tools)) node.dataset.tool = name;
  fill(
    byId("tools"),
    el(
      "h1",
      "",
      scored ? el("span", "score", `A ${evening.wins[0]}–${evening.wins[1]} B`) : "jutsu",
      el("small", "", profile === "standard" ? link : `${link} · ${profile}`),
    ),
    takeback(table, "Undo", "undo", "U"),
    takeback(table, "Redo", "redo", "Y"),
    Object.values(tools),
  );
  document.title = `${table.deciding && seat !== "judge" ? "● Your move · " : ""}${link} · jutsu`;
}

/**
 * On a phone or an upright tablet, the log takes the table's place while it is read.
 * @param {Table} table
 * @param {boolean} open
 */
export function showLog(table, open) {
  document.body.classList.toggle("journal", open);
  table.redraw();
}
