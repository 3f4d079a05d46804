// Spreads out what is not in plain sight: a pile, or the cards and options of a question.

import { button, byId, capital, el, fill } from "./dom.js";
import { actionButton } from "./menu.js";
import { piece } from "./piece.js";
import { isDouble } from "./press.js";
import { asking } from "./situation.js";

/** @import { Child } from "./dom.js" */
/** @import { Table } from "./table.js" */
/** @import { Action, Card, Player } from "./wire.js" */

/**
 * @param {Table} table
 * @returns {{card: Card, where: string, inSight: boolean}[]} the cards that are picked or can be
 */
function candidates(table) {
  const offered = table.actions.filter((a) => a.move.kind === "choose_card" && !a.why).map((a) => a.move.card);
  return [...(table.now.question?.picked ?? []), ...offered].flatMap((ref) => {
    const found = table.find(ref);
    if (!found) return [];
    const { card, zone, player } = found;
    const inSight =
      zone.row || ["leader", "field", "support"].includes(zone.name) || (zone.name === "hand" && player === table.near);
    return [{ card, where: `${player}'s ${zone.name}`, inSight }];
  });
}

/**
 * @param {Table} table
 * @returns {boolean} whether the open question needs more room than the table and its buttons give
 */
export function asksInTray(table) {
  const { question } = table.now;
  if (!question || !table.deciding) return false;
  return ["triggers", "mode", "option"].includes(question.kind) || candidates(table).some((c) => !c.inSight);
}

/** @param {Table} table */
export function drawTray(table) {
  const tray = byId("tray");
  if (table.browsing) fill(tray, pile(table, table.browsing.player, table.browsing.zone));
  else fill(tray, !table.peeking && asksInTray(table) && question(table));
}

/**
 * @param {Table} table
 * @returns {HTMLElement | false} the button that backs out of the move which is asking, if one can
 */
export function cancelButton(table) {
  const node = button("button", "Cancel", (event) => isDouble(event) || table.send("cancel", {}), "Esc");
  node.dataset.tool = "cancel";
  return table.now.can.cancel && node;
}

/**
 * @param {Table} table
 * @param {Player} player
 * @param {string} name
 */
function pile(table, player, name) {
  const { cards } = table.zone(player, name);
  const deck = name === "deck";
  const listed = (deck ? cards : cards.toReversed()).map((card, i) => ({
    card,
    where: deck ? (i ? `${i + 1} from the top` : "top") : "",
  }));
  const known = listed.filter(({ card }) => card.id || card.counters);
  const hidden = cards.length - known.length;
  const count = cards.length === 1 ? "1 card" : `${cards.length} cards`;
  const detail = hidden
    ? `${count}, ${known.length ? hidden : "all"} face down`
    : known.length > 1 && !deck
      ? `${count}, newest first`
      : count;
  return panel([`${player}'s ${name}`, detail], spread(table, known), [
    button("button", "Close", () => table.browse(null), "Esc"),
  ]);
}

/** @param {Table} table */
function question(table) {
  const { question } = table.now;
  if (!question) return undefined;
  const options = table.actions.filter((a) => a.move.kind === "choose_option");
  const done = table.actions.find((a) => a.move.kind === "done");
  const body = options.length
    ? el(
        "div",
        "options",
        options.map((a, i) => option(table, a, i < 9 ? String(i + 1) : undefined)),
      )
    : spread(table, candidates(table));
  const aside = button("button", "See the table", () => table.peek(true), table.now.can.cancel ? undefined : "Esc");
  const text = table.printed(question)?.text;
  const buttons = [cancelButton(table), aside, done && actionButton(table, done, "button primary", "Space")];
  return panel(asking(question), [text && el("blockquote", "", text), body], buttons);
}

/**
 * An option that is picked shows its place in the order, and a click drops it.
 * @param {Table} table
 * @param {Action} action
 * @param {string} [key]
 */
function option(table, action, key) {
  const index = action.move.option ?? 0;
  const order = (table.now.question?.chosen?.indexOf(index) ?? -1) + 1;
  if (!order) return actionButton(table, action, "item", key);
  return button(
    "item picked",
    `${order}. ${capital(action.label)}`,
    (event) => isDouble(event) || table.unpick({ option: index }),
    key,
  );
}

/**
 * @param {Table} table
 * @param {{card: Card, where: string}[]} cards
 */
function spread(table, cards) {
  const laid = cards.map(({ card, where }) =>
    el("div", "laid", piece(table, card, "read"), where && el("i", "", capital(where))),
  );
  const node = el("div", "spread", laid);
  node.dataset.scroll = "spread";
  return cards.length > 0 && node;
}

/**
 * @param {[string, string]} heading
 * @param {Child | Child[]} body
 * @param {Child[]} buttons
 */
function panel([title, detail], body, buttons) {
  const header = el("header", "situation", el("b", "", title), el("span", "", detail));
  const node = el("section", "panel", header, body, el("footer", "buttons", buttons));
  node.role = "dialog";
  node.ariaLabel = title;
  return node;
}
