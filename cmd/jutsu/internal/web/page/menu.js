// The selected card's moves, with the reason beside each that is greyed out. On a phone, the card in full too.

import { all, button, byId, capital, el, fill, onPhone } from "./dom.js";
import { large } from "./inspector.js";
import { isDouble } from "./press.js";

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
  node.dataset.option = String(action.move.option ?? 0);
  if (action.note) node.firstElementChild?.append(el("small", "", action.note));
  if (action.why) {
    node.ariaDisabled = "true";
    node.title = capital(action.why);
  }
  return node;
}

/** @param {Table} table */
export function drawMenu(table) {
  const menu = byId("menu");
  const anchor = all("[data-ref]").findLast((node) => node.dataset.ref === table.selected && node.offsetWidth);
  const own = table.actionsOf(table.selected);
  // Targets are picked on the table, so attacks take one line, and only if none is legal.
  const refused = table.aiming ? undefined : own.find((a) => a.move.kind === "attack");
  const actions = own.filter((a) => (a.move.kind === "attack" ? a === refused : !(table.aiming && a.why)));
  const card = table.find(table.selected)?.card;
  // A link of the chain is read as its card is now.
  const read = card ?? table.findInstance(Number(anchor?.dataset.instance))?.card;
  const printed = onPhone() ? table.printed(read ?? anchor?.dataset) : undefined;
  menu.removeAttribute("style");
  if (!anchor || !(actions.length || printed || card?.under)) return fill(menu);

  let numbered = 0;
  const items = actions.map((action) => {
    const item = actionButton(table, action, "item", action.why ? undefined : String(++numbered));
    if (action.why) item.append(el("small", "", capital(action.why)));
    return item;
  });
  if (card?.under) {
    const look = button("item plain", `Look under it (${card.under.length})`, () => table.browse({ under: card.instance ?? 0 }));
    look.dataset.tool = "under";
    items.push(look);
  }
  const [at, frame] = [anchor.getBoundingClientRect(), byId("table").getBoundingClientRect()];
  const low = at.top + at.height / 2 - frame.top > frame.height / 2;
  if (onPhone()) {
    const close = button("item close", "Close", () => table.select(""));
    fill(menu, printed && large(printed, read, table.now), el("div", "moves", items, close));
    // The sheet keeps clear of its card, or of an attacker's targets across the table.
    const near = anchor.closest(".mat") ? Boolean(anchor.closest(".near")) : low;
    const clear = anchor.closest(".hand") ? "above-hand" : near !== table.aiming ? "top" : "bottom";
    menu.className = `${clear} ${at.left + at.width / 2 < frame.width * 0.37 ? "right" : "left"} ${table.aiming ? "aiming" : ""}`;
    return;
  }
  fill(menu, items);
  menu.className = "";
  const gap = 10;
  const above = table.aiming ? !low && at.top - frame.top > menu.offsetHeight : low;
  const left = at.left - frame.left + (at.width - menu.offsetWidth) / 2;
  menu.style.left = `${Math.max(gap, Math.min(left, frame.width - menu.offsetWidth - gap))}px`;
  menu.style.top = `${above ? at.top - frame.top - menu.offsetHeight - gap : at.bottom - frame.top + gap}px`;
}
