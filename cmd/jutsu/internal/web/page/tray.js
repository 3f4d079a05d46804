// Spreads out what is not in plain sight: a pile, or the cards and options of a question.

import { button, byId, capital, el, fill, spaced } from "./dom.js";
import { actionButton } from "./menu.js";
import { picker } from "./picker.js";
import { piece } from "./piece.js";
import { isDouble } from "./press.js";
import { asking } from "./situation.js";

/** @import { Child } from "./dom.js" */
/** @import { Pile, Table } from "./table.js" */
/** @import { Action, Card, Snapshot, Zone } from "./wire.js" */

/**
 * @param {Table} table
 * @returns {{card: Card, where: string, inSight: boolean}[]} the cards that are picked or can be
 */
function candidates(table) {
  const offered = table.actions.filter((a) => a.move.kind === "choose_card" && !a.why).map((a) => a.move.card);
  return [...(table.now.question?.picked ?? []), ...offered].flatMap((ref) => {
    const found = table.find(ref);
    if (!found) return [];
    const { card, zone, player, host } = found;
    if (host) return [{ card, where: `under ${table.printed(host)?.name}`, inSight: false }];
    const inSight =
      zone.row || ["leader", "field", "support"].includes(zone.name) || (zone.name === "hand" && player === table.near);
    return [{ card, where: `${player}'s ${spaced(zone.name)}`, inSight }];
  });
}

/**
 * @param {Table} table
 * @returns {boolean} whether the open question needs more room than the table and its buttons give
 */
export function asksInTray(table) {
  const { question } = table.now;
  if (!question || !table.deciding) return false;
  return ["triggers", "mode", "option", "number", "name"].includes(question.kind) || candidates(table).some((c) => !c.inSight);
}

/**
 * The snapshot whose question is being typed into. It is not drawn again, which would close a phone's keyboard.
 * @type {Snapshot | undefined}
 */
let typedInto;

/** @param {Table} table */
export function drawTray(table) {
  const tray = byId("tray");
  const browsed = table.browsing && pile(table, table.browsing);
  const asking = !browsed && !table.peeking && asksInTray(table);
  if (asking && typedInto?.version === table.now.version && typedInto.viewer === table.now.viewer) return;
  if (!browsed) table.browsing = null;
  fill(tray, asking ? question(table) : browsed);
  const field = tray.querySelector("input");
  typedInto = field ? table.now : undefined;
  // A phone's keyboard would cover the question before it is read.
  if (!matchMedia("(pointer: coarse)").matches) field?.focus();
}

/**
 * @param {Zone} zone
 * @returns {boolean} whether its first card is its top, and not its oldest
 */
export function isTopFirst(zone) {
  return zone.name === "deck" || Boolean(zone.custom);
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
 * @param {Pile} which
 * @returns {HTMLElement | undefined} nothing, if it has gone
 */
function pile(table, which) {
  if ("rules" in which) return ruleAbilities(table);
  if ("zone" in which) {
    const zone = table.zone(which.player, which.zone);
    return listing(table, `${which.player}'s ${spaced(zone.name)}`, zone.cards, isTopFirst(zone));
  }
  const host = table.findInstance(which.under)?.card;
  return host?.under && listing(table, `Under ${table.printed(host)?.name}`, host.under, true);
}

/** @param {Table} table */
function ruleAbilities(table) {
  const actions = table.actions.filter((a) => a.general && a.move.kind === "activate");
  if (!actions.length) return undefined;
  return panel(["Abilities of the rules", "They belong to no card."], answers(table, actions), [closeButton(table)]);
}

/** @param {Table} table */
function closeButton(table) {
  return button("button", "Close", () => table.browse(null), "Esc");
}

/**
 * @param {Table} table
 * @param {string} title
 * @param {Card[]} cards
 * @param {boolean} topFirst
 */
function listing(table, title, cards, topFirst) {
  const listed = (topFirst ? cards : cards.toReversed()).map((card, i) => ({
    card,
    where: topFirst ? (i ? `${i + 1} from the top` : "top") : "",
  }));
  const known = listed.filter(({ card }) => card.id || card.counters);
  const hidden = cards.length - known.length;
  const count = cards.length === 1 ? "1 card" : `${cards.length} cards`;
  const detail = hidden
    ? `${count}, ${known.length ? hidden : "all"} face down`
    : known.length > 1 && !topFirst
      ? `${count}, newest first`
      : count;
  return panel([title, detail], spread(table, known), [closeButton(table)]);
}

/** @param {Table} table */
function question(table) {
  const { question } = table.now;
  if (!question) return undefined;
  const options = table.actions.filter((a) => a.move.kind === "choose_option");
  const done = table.actions.find((a) => a.move.kind === "done");
  const body = options.length ? answers(table, options) : spread(table, candidates(table));
  const aside = button("button", "See the table", () => table.peek(true), table.now.can.cancel ? undefined : "Esc");
  const text = table.printed(question)?.text;
  const buttons = [cancelButton(table), aside, done && actionButton(table, done, "button primary", "Space")];
  return panel(asking(question), [text && el("blockquote", "", text), body].flat(), buttons);
}

/**
 * @param {Table} table
 * @param {Action[]} options
 */
function answers(table, options) {
  const kind = table.now.question?.kind;
  if (kind === "number" || kind === "name") return picker(table, options, kind);
  return el(
    "div",
    "options",
    options.map((a, i) => option(table, a, i < 9 ? String(i + 1) : undefined)),
  );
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
