// The middle of the table: the phase, the chain, what is asked of the player, and their buttons.

import { inked } from "./card.js";
import { all, button, capital, el, spaced } from "./dom.js";
import { inspect } from "./inspector.js";
import { actionButton } from "./menu.js";
import { situation } from "./situation.js";
import { asksInTray, cancelButton } from "./tray.js";

/** @import { Table } from "./table.js" */
/** @import { Link } from "./wire.js" */

/** The rules' own abilities are listed apart if their names have more letters, which would push End turn out of sight. */
const mostLetters = 16;

const keys = new Map([
  ["keep", "Space"],
  ["pass", "Space"],
  ["done", "Space"],
  ["mulligan", "M"],
  ["recover", "R"],
  ["battle", "B"],
  ["end", "E"],
  ["next", "N"],
]);

/**
 * @param {Table} table
 * @returns {HTMLElement}
 */
export function strip(table) {
  const { chain = [], question } = table.now;
  const [headline, detail] = situation(table);
  const links = chain.map((l, i) => link(table, l, `${i + 1}`));
  // A card that asks from outside the chain, or from out of sight, can be read here.
  if (question?.id && !chain.length) links.push(link(table, { ...question, name: "read why" }, ""));
  return el(
    "section",
    `strip ${table.deciding ? "deciding" : ""} ${links.length ? "chained" : ""}`,
    el("div", "course", phases(table), links.length > 0 && el("div", "chain", el("div", "", links))),
    el("div", "situation", el("b", "", headline), el("span", "", detail)),
    el("div", "buttons", buttons(table)),
  );
}

/**
 * During an attack that has steps of the pack's, those take the place of the other phases.
 * @param {Table} table
 */
function phases(table) {
  const { turn, turnPlayer, phases, steps = [] } = table.now;
  const stepping = steps.some((step) => step.current);
  /** @type {(kind: string) => (stop: {name: string, current?: boolean}) => HTMLElement} */
  const stop = (kind) => (s) => el("i", `${kind} ${s.current ? "current" : ""}`, spaced(s.name));
  const stops = stepping ? [...phases.filter((p) => p.current).map(stop("phase")), ...steps.map(stop("stage"))] : phases.map(stop("phase"));
  return el(
    "div",
    `phases ${stepping ? "stepping" : ""}`,
    el("b", "", el("span", `badge ${turnPlayer}`, turnPlayer), turn ? `Turn ${turn}` : "Set-up"),
    el("div", "", stops),
  );
}

/** Scrolls a phase bar that is too long for its room. */
export function showCurrentPhase() {
  const current = all(".phases .current").at(-1);
  const bar = current?.parentElement;
  if (current && bar) bar.scrollLeft = current.offsetLeft - (bar.clientWidth - current.offsetWidth) / 2;
}

/**
 * @param {Table} table
 * @param {Link} link
 * @param {string} number its place in the chain, or ""
 */
function link(table, link, number) {
  const printed = table.printed(link);
  const node = el(
    "button",
    `link ${number ? "" : "asker"} ${link.negated ? "negated" : ""}`,
    el("span", "name", el("span", "", number && `${number} · `, printed?.name ?? "Rule")),
    el("span", "what", el("span", `badge ${link.player}`, link.player), el("b", "", capital(link.name))),
  );
  const ref = (node.dataset.ref = node.dataset.focus = `link ${number}`);
  if (link.id) node.dataset.id = link.id;
  if (link.instance) node.dataset.instance = String(link.instance);
  node.addEventListener("click", () => table.select(table.selected === ref ? "" : ref));
  for (const event of ["pointermove", "focus", "click"]) node.addEventListener(event, () => inspect(table, link));
  return inked(node, printed);
}

/**
 * The main button stands apart, so that it is whole and in one place however many others there are.
 * @param {Table} table
 * @returns {(HTMLElement | undefined)[]}
 */
function buttons(table) {
  if (table.review) return [];
  if (table.now.result) return table.peeking ? [button("button primary", "Show the result", () => table.peek(false))] : [];
  if (!table.deciding) return [];
  if (asksInTray(table))
    return table.peeking ? [button("button primary", "Back to the question", () => table.peek(false), "Space")] : [];
  const general = table.actions.filter((a) => a.general);
  const main = ["keep", "pass", "done", "next", "battle", "end"]
    .map((kind) => general.find((a) => a.move.kind === kind && !a.why))
    .find(Boolean);
  let numbered = 0;
  const hurried = table.now.chain || table.now.steps?.some((step) => step.current);
  const offered = general.filter((action) => action !== main && !(action.why && hurried));
  const rules = offered.filter((action) => action.move.kind === "activate");
  const listed = rules.map((action) => action.label).join("    ").length > mostLetters ? rules : [];
  const others = offered
    .filter((action) => !listed.includes(action))
    .map((action) => {
      const key = keys.get(action.move.kind) ?? (table.selected || table.browsing ? undefined : String(++numbered));
      return actionButton(table, action, "button", key);
    });
  const list = button("button", "Abilities…", () => table.browse({ rules: true }));
  list.dataset.tool = "rules";
  const rest = el("div", "others", cancelButton(table), listed.length > 0 && list, others);
  rest.dataset.scroll = "others";
  return [
    rest.childElementCount ? rest : undefined,
    main && actionButton(table, main, "button primary", keys.get(main.move.kind)),
  ];
}
