// Short-lived notices over the far edge of the table.

import { byId, capital, el } from "./dom.js";

const mostDetails = 6;

/**
 * Shows a notice in place of the last one of its kind.
 * @param {string} kind
 * @param {string} text
 * @param {string[]} [details]
 */
export function toast(kind, text, details = []) {
  const shown = details.slice(0, mostDetails);
  if (details.length > shown.length) shown.push(`and ${details.length - shown.length} more, in the log`);
  const node = el(
    "div",
    `toast ${kind}`,
    el("b", "", capital(text)),
    shown.map((line) => el("div", "", line)),
  );
  const list = byId("toasts");
  list.querySelector(`.${kind}`)?.remove();
  list.append(node);
  setTimeout(() => node.remove(), details.length ? 9000 : 4500);
}
