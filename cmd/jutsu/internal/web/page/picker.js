// The answers to a question for a number or a card's name, of which there may be thousands.

import { el, fill } from "./dom.js";
import { actionButton } from "./menu.js";

/** @import { Table } from "./table.js" */
/** @import { Action } from "./wire.js" */

/** Up to so many answers need no search, and no more than so many are shown. */
const [few, most] = [21, 60];

/**
 * @param {Table} table
 * @param {Action[]} options
 * @param {"number" | "name"} kind
 * @returns {HTMLElement[]}
 */
export function picker(table, options, kind) {
  const list = el("div", `options ${kind}s`);
  if (kind === "number" && options.length <= few) {
    // A digit is a key only while no answer has two.
    const digits = options.every((a) => a.label.length === 1);
    fill(
      list,
      options.map((a) => actionButton(table, a, "item", digits ? a.label : undefined)),
    );
    return [list];
  }
  const range = `from ${options[0].label} to ${options.at(-1)?.label}`;
  const query = Object.assign(el("input", ""), {
    type: "text",
    placeholder: kind === "number" ? `Type a number ${range}` : "Type a part of the name",
    inputMode: kind === "number" && !options[0].label.startsWith("-") ? "numeric" : "text",
    autocapitalize: "off",
    spellcheck: false,
  });
  query.ariaLabel = query.placeholder;
  const status = el("p", "status");
  status.role = "status";
  const folded = options.map((action) => ({ action, text: fold(action.label) }));
  let found = options;
  const search = () => {
    const typed = fold(query.value);
    const words = typed.split(" ");
    const matching = folded.filter(({ text }) => (kind === "number" ? text.startsWith(typed) : words.every((w) => text.includes(w))));
    found = matching.sort((a, b) => Number(b.text === typed) - Number(a.text === typed)).map(({ action }) => action);
    const sure = found.length === 1 || (typed !== "" && matching[0]?.text === typed);
    const items = found.slice(0, most).map((a, i) => actionButton(table, a, `item ${sure && !i ? "picked" : ""}`));
    fill(list, items);
    const none = kind === "number" ? `The number is ${range}.` : "No card has such a name.";
    fill(status, found.length > most ? `${most} of ${found.length} are shown. Type to find another.` : !found.length && none);
  };
  query.addEventListener("input", search);
  query.addEventListener("keydown", (event) => {
    const first = list.firstElementChild;
    if (!(first instanceof HTMLElement) || event.isComposing || !["Enter", "ArrowDown"].includes(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    // Enter answers only when what is typed leaves no doubt.
    if (event.key === "Enter" && first.matches(".picked")) table.act(found[0]);
    else first.focus();
  });
  search();
  list.classList.add("searched");
  return [el("div", "search", query, status), list];
}

/**
 * @param {string} text
 * @returns {string} without capitals, accents or spare spaces
 */
function fold(text) {
  return text.normalize("NFKD").replace(/\p{Mn}/gu, "").toLowerCase().trim().replace(/\s+/g, " ");
}
