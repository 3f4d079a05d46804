// The enlarged card, with what `explain` says of it.

import { chips, inked, portrait, stats, support } from "./card.js";
import { byId, capital, el, fill } from "./dom.js";

/** @import { Table } from "./table.js" */
/** @import { Snapshot } from "./wire.js" */

/** @type {{ref?: string, id?: string}} */
let shown = {};

/**
 * @param {Table} table
 * @param {{ref?: string, id?: string}} card
 */
export function inspect(table, card) {
  if (!card.id || (card.id === shown.id && card.ref === shown.ref)) return;
  shown = card;
  drawInspector(table);
}

/**
 * Turns to a card as it asks a question or joins the chain. Another viewer never starts from the last one's card.
 * @param {Snapshot} before
 * @param {Snapshot} now
 */
export function follow(before, now) {
  if (before.viewer !== now.viewer) shown = {};
  const link = now.chain?.at(-1);
  if (now.question?.id && now.question.id !== before.question?.id) shown = { id: now.question.id };
  else if (link?.id && now.chain?.length !== before.chain?.length) shown = link;
}

/**
 * Draws the card last pointed at while it is in sight, and otherwise the near Leader.
 * @param {Table} table
 */
export function drawInspector(table) {
  if (!table.printed(shown)) shown = table.zone(table.near, "leader").cards[0] ?? {};
  const printed = table.printed(shown);
  if (!printed) return fill(byId("inspector"));
  const there = table.find(shown.ref)?.card;
  const card = there?.id === shown.id ? there : undefined;

  const kind = [...(printed.colors ?? []).map(capital), printed.type === "ex" ? "EX Character" : capital(printed.type)];
  const reminders = ((card ? card.keywords : printed.keywords) ?? []).map((keyword) => {
    const [, name = keyword, n = ""] = keyword.match(/^(.*) (\d+)$/) ?? [];
    const text = table.now.keywords[keyword] ?? table.now.keywords[name];
    return typeof text === "string" && text && el("p", "reminder", el("b", "", keyword), ": ", text.replaceAll("{n}", n));
  });
  const changes = card?.explain?.slice(1).filter((line) => !/, (as )?printed$/.test(line)) ?? [];
  const large = el(
    "article",
    "large",
    el("header", "", el("h2", "", printed.name), el("span", "", printed.id)),
    el(
      "div",
      "sheet",
      printed.picture && portrait(printed),
      el(
        "p",
        "traits",
        el("b", "", kind.join(" ")),
        [...(printed.traits ?? []), ...(printed.invented ? ["invented"] : [])].map((t) => ` · ${t}`),
      ),
      support(printed, card),
      printed.text && el("p", "text", printed.text),
      reminders,
      changes.length > 0 &&
        el(
          "ul",
          "explain",
          changes.map((line) => el("li", "", line)),
        ),
    ),
    el("footer", "", chips(printed, card), stats(printed, card)),
  );
  fill(byId("inspector"), inked(large, printed));
}
