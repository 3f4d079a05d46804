// One paragraph of the log: a move and what came of it, with whatever repeats folded.

import { all, capital, el, fill } from "./dom.js";

/** @import { Entry } from "./wire.js" */

/**
 * Sets card ids apart, so that the names beside them stand out. While the words are under the
 * pointer, the very cards that they are about are ringed.
 * @param {Entry} entry
 * @param {string} text
 * @returns {HTMLElement}
 */
export function sentence({ instances = [], struck }, text) {
  const words = text.split(/\b([A-Z]+-\d+)\b/).map((part, i) => (i % 2 ? el("small", "", part) : part));
  const node = el("span", "", words);
  if (struck || !instances.length) return node;
  for (const kind of ["pointerenter", "pointerleave"]) {
    node.addEventListener(kind, () => {
      for (const card of all("#board [data-instance]"))
        card.classList.toggle("meant", kind === "pointerenter" && instances.includes(Number(card.dataset.instance)));
    });
  }
  return node;
}

/**
 * Adds an event to a paragraph.
 * @param {Element} paragraph
 * @param {Entry} entry
 */
export function runOn(paragraph, entry) {
  const { text, event = "", price } = entry;
  const before = paragraph.lastElementChild;
  const counted = event === "passed" ? event : text.endsWith(" draws a card") ? text : "";
  if (before instanceof HTMLElement && foldInto(before, entry, counted)) return;
  const node = sentence(entry, ` ${capital(text)}${text.endsWith(".") ? "" : "."}`);
  node.className = `sequel ${price ? "price" : ""}`;
  Object.assign(node.dataset, { event, counted, text, n: 1 });
  paragraph.append(node);
}

/**
 * @param {HTMLElement} before the paragraph's last sentence
 * @param {Entry} entry
 * @param {string} counted what it shares with the events that it is counted with, or ""
 * @returns {boolean} whether that sentence now tells of this event too
 */
function foldInto(before, { text, event, player }, counted) {
  const { dataset } = before;
  if (event === "resolved") return Boolean(dataset.text?.startsWith(text.replace(/ resolves$/, " triggers ")));
  if (event === "passed" && dataset.event === "step_started") {
    const step = ` in ${dataset.text?.replace(/ begins$/, "")}`;
    Object.assign(dataset, { event, counted, step });
    fill(before, ` ${text}${step}.`);
    return true;
  }
  if (!counted || dataset.counted !== counted) return false;
  const n = Number(dataset.n) + 1;
  dataset.n = String(n);
  const passes = n === 2 ? "Both pass" : `${n} passes`;
  fill(before, event === "passed" ? ` ${passes}${dataset.step ?? ""}.` : ` ${player} draws ${n} cards.`);
  return true;
}

/**
 * A summon, an attack or a Recovery is paid for before it is told, so its price has run on in the paragraph before.
 * @param {Element} paragraph
 * @returns {Element[]} the sentences that belong to the next move
 */
export function pricesAtEnd(paragraph) {
  const sentences = [...paragraph.children];
  const start = sentences.findLastIndex((node) => !node.matches(".price")) + 1;
  const itsOwn = start === 1 && paragraph.matches("[data-event=activated]");
  const prices = itsOwn ? [] : sentences.slice(start);
  for (const node of prices) node.classList.remove("price");
  return prices;
}
