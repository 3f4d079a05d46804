// Draws a card's face, from its printed text and its present numbers.

import { capital, el, spaced } from "./dom.js";

/** @import { Card, Printed } from "./wire.js" */

/** Cards of one colour differ in the pattern behind their initials, so they can be told apart at a glance. */
const weaves = ["rings", "rays", "waves", "lattice", "rain", "checks"];

const brief = new Intl.NumberFormat("en", { notation: "compact", roundingMode: "trunc" });

const inks = new Map([
  ["red", "#b8382a"],
  ["blue", "#27589b"],
  ["green", "#2c7549"],
  ["yellow", "#94700c"],
  ["orange", "#b35a17"],
  ["purple", "#6a3f96"],
  ["black", "#2d2d35"],
  ["white", "#77736a"],
]);

/**
 * A colour that we have never heard of still gets an ink of its own.
 * @param {string | undefined} color
 * @returns {string}
 */
function ink(color) {
  if (!color) return "#5b6068";
  return inks.get(color.toLowerCase()) ?? `hsl(${hash(color)} 45% 36%)`;
}

/**
 * @param {string} text
 * @returns {number} from 0 to 359
 */
function hash(text) {
  return [...text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
}

/**
 * @template {HTMLElement} T
 * @param {T} node
 * @param {Printed | undefined} printed
 * @returns {T} the node, in the card's colours
 */
export function inked(node, printed) {
  node.style.setProperty("--ink", ink(printed?.colors?.[0]));
  node.style.setProperty("--ink2", ink(printed?.colors?.at(-1)));
  return node;
}

/**
 * @param {Printed} printed
 * @param {Card | undefined} card
 * @param {string} field
 * @returns {{value: number, change: string}} the number now, and "up" or "down" if it is not as printed
 */
function number(printed, card, field) {
  const base = printed.numbers?.[field] ?? 0;
  const value = card?.numbers?.[field] ?? base;
  return { value, change: value > base ? "up" : value < base ? "down" : "" };
}

/**
 * DMG, POW and what is left of HP.
 * @param {Printed} printed
 * @param {Card} [card]
 * @param {number} [room] for so many digits, past which thousands are written as 12K
 * @returns {HTMLElement}
 */
export function stats(printed, card, room = Infinity) {
  const fields = ["dmg", "pow", "hp"].filter((f) => printed.numbers?.[f] !== undefined || card?.numbers?.[f]);
  const digits = fields.map((field) => number(printed, card, field).value).join("").length;
  /** @type {(n: number) => string} */
  const write = digits > room ? brief.format : String;
  return el(
    "span",
    `stats ${digits > room ? "long" : ""}`,
    fields.map((field) => {
      const { value, change } = number(printed, card, field);
      const damage = (field === "hp" && card?.damage) || 0;
      const figure = el("b", "", write(value - damage), damage > 0 && el("small", "", `/${write(value)}`));
      const node = el("span", `stat ${change} ${damage ? "hurt" : ""}`, figure, el("i", "", field));
      node.dataset.field = field;
      return node;
    }),
  );
}

/**
 * @param {Printed} printed
 * @param {Card} [card]
 * @returns {string[]} each keyword once
 */
export function keywordsOf(printed, card) {
  return [...new Set(card ? card.keywords : printed.keywords)];
}

/**
 * What a card has become, its counters and lasting effects, its keywords and gained abilities, and the pack's own
 * number fields. A small card has room for only the first.
 * @param {Printed | undefined} printed
 * @param {Card | undefined} card
 * @param {Record<string, number>} [defaults] of the pack's fields, which are no news on a card
 * @param {string} [beside] text that is shown too, whose printed keywords need no repeating
 * @returns {HTMLElement}
 */
export function chips(printed, card, defaults = {}, beside = "") {
  const list = Object.entries(card?.counters ?? {}).map(([name, n]) => el("span", "chip counter", `${name} ×${n}`));
  if (!printed) return el("span", "chips", list);
  const states = [card?.copyOf && "copy", card?.front && "transformed", card?.token && "token"];
  list.unshift(...states.filter(Boolean).map((state) => el("span", "chip state", state)));
  for (const mark of card?.marks ?? []) list.push(el("span", "chip mark", mark));
  for (const keyword of keywordsOf(printed, card)) {
    const gained = !printed.keywords?.includes(keyword);
    if (gained || !beside.includes(keyword)) list.push(el("span", `chip keyword ${gained ? "up" : ""}`, keyword));
  }
  for (const { name } of card?.gained ?? []) list.push(el("span", "chip gained up", name));
  for (const field of Object.keys({ ...printed.numbers, ...card?.numbers })) {
    const { value, change } = number(printed, card, field);
    if (["dmg", "pow", "hp", "life", "chakra"].includes(field) || (!change && value === (defaults[field] ?? 0))) continue;
    list.push(el("span", `chip field ${change}`, `${capital(spaced(field))} ${value}`));
  }
  return el("span", "chips", list);
}

/**
 * The support's cost, name and timing.
 * @param {Printed} printed
 * @param {Card} [card]
 * @param {string} [beside] text that is shown too, whose timings need no repeating
 * @returns {HTMLElement | undefined}
 */
export function support(printed, card, beside = "") {
  if (!printed.support) return undefined;
  const { value, change } = number(printed, card, "chakra");
  const timings = printed.timings?.filter((timing) => !beside.includes(timing));
  const words = el("span", "", el("b", "", printed.support), el("i", "", timings?.join(", ")));
  return el("span", "support", el("span", `cost ${change}`, value), words);
}

/**
 * The pack's picture, over the card's initials, which show if there is none.
 * @param {Printed} printed
 * @returns {HTMLElement}
 */
export function portrait(printed) {
  const words = printed.name.split(/\s+/).filter((word, i) => i === 0 || !/^\p{Ll}/u.test(word));
  const initials = words.slice(0, 2).map((word) => [...word][0] ?? "");
  const node = el("span", `portrait ${weaves[hash(printed.id) % weaves.length]}`, el("span", "seal", initials.join("")));
  if (printed.picture) {
    const picture = el("img", "");
    picture.alt = "";
    picture.draggable = false;
    picture.src = printed.picture;
    picture.addEventListener("error", () => picture.remove());
    node.append(picture);
  }
  return node;
}

/**
 * A card's face, or its back. "play" shows the portrait, "read" the text, and "tile" the support alone.
 * @param {Printed | undefined} printed
 * @param {Card | undefined} card
 * @param {"play" | "read" | "tile"} shape
 * @returns {HTMLElement}
 */
export function face(printed, card, shape) {
  if (!printed) return el("span", "face back");
  const name = el("span", "name", printed.type === "ex" && el("em", "", "EX"), el("span", "", printed.name));
  const wordy = shape === "read" && Boolean(printed.text || printed.support);
  const body =
    shape === "tile"
      ? [support(printed, card)]
      : [portrait(printed), wordy && el("span", "words", support(printed, card, printed.text), el("span", "text", printed.text))];
  const node = inked(el("span", `face ${wordy ? "wordy" : ""} ${card?.negated ? "negated" : ""}`, name, body), printed);
  node.dataset.type = printed.type;
  return node;
}

/**
 * The top of a pile, which is too small for words.
 * @param {Printed | undefined} printed
 * @returns {HTMLElement}
 */
export function cover(printed) {
  return printed ? inked(el("span", "face", portrait(printed)), printed) : el("span", "face back");
}
