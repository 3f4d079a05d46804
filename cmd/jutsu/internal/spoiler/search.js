// Hides the cards that the search does not match. A card must match every term.

export {};

/** @typedef {{node: HTMLElement, words: string, facts: Map<string, unknown>}} Card */

/**
 * @param {string} text
 * @returns {string} the text without its letter case and accents
 */
function fold(text) {
  return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
}

/** @type {Card[]} */
const cards = [...document.querySelectorAll("article")].map((node) => ({
  node,
  words: fold(node.textContent ?? ""),
  facts: new Map(Object.entries(JSON.parse(node.dataset.facts ?? "{}"))),
}));

/**
 * @param {number} value
 * @param {string} sign such as ">=" or ":"
 * @param {number} wanted
 * @returns {boolean}
 */
function compare(value, sign, wanted) {
  if (sign === "!=") return value !== wanted;
  if (value === wanted) return /[=:]/.test(sign);
  return sign.startsWith(value < wanted ? "<" : ">");
}

/**
 * @param {Card} card
 * @param {string} term a word, or a key with a sign and a value
 * @returns {boolean}
 */
function matches(card, term) {
  const [, key = "", sign = "", wanted = ""] = term.match(/^(\w+)(<=|>=|!=|[<>=:])(.*)$/) ?? [];
  const name = [key, key.replace(/s$/, "").replace("colour", "color")].find((name) => card.facts.has(name));
  if (!name) return card.words.includes(term);
  const value = card.facts.get(name);
  if (typeof value === "number") return wanted === "" || compare(value, sign, Number(wanted));
  const has = [value ?? []].flat().some((text) => fold(String(text)).includes(wanted));
  return sign === "!=" ? !has : has;
}

const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const count = /** @type {HTMLOutputElement} */ (document.getElementById("count"));

function filter() {
  const terms = (fold(search.value).match(/(?:"[^"]*"?|[^\s"])+/g) ?? []).map((term) => term.replaceAll('"', ""));
  for (const card of cards) card.node.hidden = !terms.every((term) => matches(card, term));
  const all = `${cards.length} ${cards.length === 1 ? "card" : "cards"}`;
  count.value = terms.length ? `${cards.filter((card) => !card.node.hidden).length} of ${all}` : all;
}

search.addEventListener("input", filter);
filter();
