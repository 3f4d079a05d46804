// The enlarged card, with what `explain` says of it.

import { chips, inked, keywordsOf, portrait, stats, support } from "./card.js";
import { byId, capital, el, fill } from "./dom.js";

/** @import { Table } from "./table.js" */
/** @import { Card, Printed, Snapshot } from "./wire.js" */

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
  fill(byId("inspector"), large(printed, there?.id === shown.id ? there : undefined, table.now));
}

/**
 * A card in full.
 * @param {Printed} printed
 * @param {Card | undefined} card as it is now, if it is on the table
 * @param {Pick<Snapshot, "keywords" | "defaults">} pack
 * @returns {HTMLElement}
 */
export function large(printed, card, { keywords, defaults }) {
  const kind = [...(printed.colors ?? []).map(capital), printed.type === "ex" ? "EX Character" : capital(printed.type)];
  const reminders = keywordsOf(printed, card).map((keyword) => {
    const [, name = keyword, n = ""] = keyword.match(/^(.*) (\d+)$/) ?? [];
    const text = [keywords[keyword], keywords[name]].find((found) => typeof found === "string");
    return el("p", "reminder", el("b", "", keyword), text && `: ${text.replaceAll("{n}", n)}`);
  });
  const life = printed.numbers?.life ? [`Life ${printed.numbers.life}`] : [];
  const traits = [...life, ...(printed.traits ?? []), ...(printed.invented ? ["invented"] : [])];
  const changes = card?.changes ?? [];
  const labels = chips(printed, card, defaults);
  for (const label of labels.querySelectorAll(".keyword")) label.remove(); // the reminders name them
  const node = el(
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
        traits.map((t) => ` · ${t}`),
      ),
      support(printed, card, printed.text),
      printed.text && el("p", "text", printed.text),
      reminders,
      changes.length > 0 &&
        el(
          "ul",
          "explain",
          changes.map((line) => el("li", "", line)),
        ),
    ),
    el("footer", "", labels, stats(printed, card)),
  );
  return inked(node, printed);
}
