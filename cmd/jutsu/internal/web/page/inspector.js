// The enlarged card, with what `explain` says of it.

import { chips, inked, keywordsOf, portrait, stats, support } from "./card.js";
import { byId, capital, el, fill, spaced } from "./dom.js";

/** @import { Table } from "./table.js" */
/** @import { Card, Printed, Snapshot } from "./wire.js" */

/** @type {{id?: string, instance?: number}} */
let shown = {};

/**
 * @param {Table} table
 * @param {typeof shown} card
 */
export function inspect(table, card) {
  if (!card.id || (card.id === shown.id && card.instance === shown.instance)) return;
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
  const [asker, earlier] = [now.question, before.question];
  if (asker?.id && (asker.id !== earlier?.id || asker.instance !== earlier.instance)) shown = asker;
  else if (link?.id && now.chain?.length !== before.chain?.length) shown = link;
}

/**
 * Draws the card last pointed at while it is in sight, and otherwise the near Leader.
 * @param {Table} table
 */
export function drawInspector(table) {
  let card = table.findInstance(shown.instance)?.card;
  if (!card && !table.printed({ id: shown.id })) card = table.zone(table.near, "leader").cards[0];
  shown = card ?? { id: shown.id };
  const printed = table.printed(shown);
  fill(byId("inspector"), printed && large(printed, card, table.now));
}

/**
 * A card in full.
 * @param {Printed} printed
 * @param {Card | undefined} card as it is now, if it is on the table
 * @param {Pick<Snapshot, "keywords" | "defaults"> & Partial<Pick<Snapshot, "printed">>} pack
 * @returns {HTMLElement}
 */
export function large(printed, card, { keywords, defaults, printed: known = {} }) {
  const kind = [...(printed.colors ?? []).map(capital), printed.type === "ex" ? "EX Character" : capital(spaced(printed.type))];
  const reminders = keywordsOf(printed, card).map((keyword) => {
    const [, name = keyword, n = ""] = keyword.match(/^(.*) (\d+)$/) ?? [];
    const text = [keywords[keyword], keywords[name]].find((found) => typeof found === "string");
    return el("p", "reminder", el("b", "", keyword), text && `: ${text.replaceAll("{n}", n)}`);
  });
  const life = printed.numbers?.life ? [`Life ${printed.numbers.life}`] : [];
  const names = (printed.alsoNamed ?? []).map((name) => `also named ${name}`);
  const traits = [...life, ...names, ...(printed.traits ?? []), ...(printed.invented ? ["invented"] : [])];
  const changes = card?.changes ?? [];
  const labels = chips(printed, card, defaults);
  for (const label of labels.querySelectorAll(".keyword, .gained")) label.remove(); // the reminders name them
  const givers = new Set(card?.gained?.map(({ id }) => id));
  for (const id of givers) {
    const text = id !== printed.id && known[id ?? ""]?.text;
    const gained = card?.gained?.filter((gain) => gain.id === id).map((gain) => gain.name);
    reminders.push(el("p", "reminder", el("b", "", `Has ${gained?.join(", ")}`), text && `: ${text}`));
  }
  const other = printed.back ?? printed.front;
  if (other) {
    const title = `${printed.back ? "Its back is" : "The back of"} ${other.name}`;
    reminders.push(el("p", "reminder other-face", el("b", "", title), printed.back?.text && `: ${printed.back.text}`));
  }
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
