// The middle of the table: the phase, the chain, what is asked of the player, and their buttons.

import { inked } from "./card.js";
import { button, capital, el } from "./dom.js";
import { inspect } from "./inspector.js";
import { actionButton } from "./menu.js";
import { situation } from "./situation.js";
import { asksInTray } from "./tray.js";

/** @import { Table } from "./table.js" */
/** @import { Link } from "./wire.js" */

const keys = new Map([
  ["keep", "Space"],
  ["pass", "Space"],
  ["done", "Space"],
  ["mulligan", "M"],
  ["recover", "R"],
  ["battle", "B"],
  ["end", "E"],
]);

/**
 * @param {Table} table
 * @returns {HTMLElement}
 */
export function strip(table) {
  const { chain } = table.now;
  const [headline, detail] = situation(table);
  return el(
    "section",
    `strip ${table.deciding ? "deciding" : ""}`,
    phases(table),
    chain &&
      el(
        "div",
        "chain",
        el("i", "", "Chain"),
        chain.map((l, i) => link(table, l, i)),
      ),
    el("div", "situation", el("b", "", headline), el("span", "", detail)),
    el("div", "buttons", buttons(table)),
  );
}

/** @param {Table} table */
function phases(table) {
  const { turn, turnPlayer, phase, battlePhase } = table.now;
  const names = ["draw", "main", "battle", "end"].filter((name) => battlePhase || name !== "battle");
  const current = phase === "refresh" ? "draw" : phase;
  return el(
    "div",
    "phases",
    el("b", "", el("span", `badge ${turnPlayer}`, turnPlayer), turn ? `Turn ${turn}` : "Set-up"),
    el(
      "div",
      "",
      names.map((name) => el("i", name === current ? "current" : "", name === current ? phase : name)),
    ),
  );
}

/**
 * @param {Table} table
 * @param {Link} link
 * @param {number} index
 */
function link(table, link, index) {
  const printed = table.printed(link);
  const node = el(
    "button",
    `link ${link.negated ? "negated" : ""}`,
    el("span", "name", el("span", "", `${index + 1} · ${printed?.name ?? "Rule"}`)),
    el("span", "what", el("span", `badge ${link.player}`, link.player), el("b", "", capital(link.name))),
  );
  node.dataset.link = String(index);
  node.dataset.focus = `link ${index}`;
  for (const event of ["pointermove", "focus", "click"]) node.addEventListener(event, () => inspect(table, link));
  return inked(node, printed);
}

/**
 * @param {Table} table
 * @returns {HTMLElement[]}
 */
function buttons(table) {
  if (table.now.result) return table.peeking ? [button("button primary", "Show the result", () => table.peek(false))] : [];
  if (!table.deciding) return [];
  if (asksInTray(table))
    return table.peeking ? [button("button primary", "Back to the question", () => table.peek(false), "Space")] : [];
  const general = table.actions.filter((a) => a.general);
  const main = ["keep", "pass", "done", "battle", "end"].find((kind) => general.some((a) => a.move.kind === kind && !a.why));
  let numbered = 0;
  return general.map((action) => {
    const key = keys.get(action.move.kind) ?? (table.selected ? undefined : String(++numbered));
    return actionButton(table, action, action.move.kind === main ? "button primary" : "button", key);
  });
}
