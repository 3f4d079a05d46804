// Spreads out what is not in plain sight: a pile, or the cards and options of a question.

import { button, byId, capital, el, fill } from "./dom.js";
import { actionButton } from "./menu.js";
import { piece } from "./piece.js";
import { asking } from "./situation.js";

/** @import { Child } from "./dom.js" */
/** @import { Table } from "./table.js" */
/** @import { Card, Player } from "./wire.js" */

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
    const inSight = ["leader", "field", "support"].includes(zone.name) || (zone.name === "hand" && player === table.near);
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
  const scrolled = tray.querySelector(".spread")?.scrollTop ?? 0;
  if (table.browsing) fill(tray, pile(table, table.browsing.player, table.browsing.zone));
  else fill(tray, !table.peeking && asksInTray(table) && question(table));
  tray.querySelector(".spread")?.scrollTo(0, scrolled);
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
        options.map((a, i) => actionButton(table, a, "item", i < 9 ? String(i + 1) : undefined)),
      )
    : spread(table, candidates(table));
  const aside = button("button", "See the table", () => table.peek(true), "Esc");
  return panel(asking(table, question), body, [aside, done && actionButton(table, done, "button primary", "Space")]);
}

/**
 * @param {Table} table
 * @param {{card: Card, where: string}[]} cards
 */
function spread(table, cards) {
  const laid = cards.map(({ card, where }) =>
    el("div", "laid", piece(table, card, "read"), where && el("i", "", capital(where))),
  );
  return cards.length > 0 && el("div", "spread", laid);
}

/**
 * @param {[string, string]} heading
 * @param {Child} body
 * @param {Child[]} buttons
 */
function panel([title, detail], body, buttons) {
  const header = el(
    "header",
    "",
    el("div", "situation", el("b", "", title), el("span", "", detail)),
    el("div", "buttons", buttons),
  );
  const node = el("section", "panel", header, body);
  node.role = "dialog";
  node.ariaLabel = title;
  return node;
}
