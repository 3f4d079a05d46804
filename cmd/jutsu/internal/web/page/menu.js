// The selected card's moves, with the reason beside each that is greyed out.

import { all, button, byId, capital, el, fill, isDouble } from "./dom.js";

/** @import { Table } from "./table.js" */
/** @import { Action } from "./wire.js" */

/**
 * A refused move stays clickable, so that a tap can ask for its reason.
 * @param {Table} table
 * @param {Action} action
 * @param {string} classes
 * @param {string} [key]
 * @returns {HTMLElement}
 */
export function actionButton(table, action, classes, key) {
  const node = button(classes, capital(action.label), (event) => isDouble(event) || table.act(action), key);
  node.dataset.move = action.move.kind;
  if (action.why) {
    node.ariaDisabled = "true";
    node.title = capital(action.why);
  }
  return node;
}

/** @param {Table} table */
export function drawMenu(table) {
  const menu = byId("menu");
  const card = all(".card").findLast((node) => node.dataset.ref === table.selected);
  const own = table.actionsOf(table.selected);
  // Targets are picked on the table, so attacks take one line, and only if none is legal.
  const refused = table.aiming ? undefined : own.find((a) => a.move.kind === "attack");
  const actions = own.filter((a) => (a.move.kind === "attack" ? a === refused : !(table.aiming && a.why)));
  if (!card || !actions.length) return fill(menu);

  let numbered = 0;
  fill(
    menu,
    actions.map((action) => {
      const item = actionButton(table, action, "item", action.why ? undefined : String(++numbered));
      if (action.why) item.append(el("small", "", capital(action.why)));
      return item;
    }),
  );
  const [at, frame] = [card.getBoundingClientRect(), byId("table").getBoundingClientRect()];
  const gap = 10;
  const low = at.top - frame.top > frame.height / 2;
  // While aiming, the menu keeps clear of the targets across the table.
  const above = table.aiming ? !low && at.top - frame.top > menu.offsetHeight : low;
  const left = at.left - frame.left + (at.width - menu.offsetWidth) / 2;
  menu.style.left = `${Math.max(gap, Math.min(left, frame.width - menu.offsetWidth - gap))}px`;
  menu.style.top = `${above ? at.top - frame.top - menu.offsetHeight - gap : at.bottom - frame.top + gap}px`;
}
