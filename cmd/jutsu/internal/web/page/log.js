// The log: events in words, notices, and the answers to typed lines. Each move is one paragraph.

import { finding } from "./alerts.js";
import { all, byId, capital, el, fill } from "./dom.js";
import { toast } from "./toasts.js";

/** @import { Entry } from "./wire.js" */

/** Both players are told of these, so they also show over the table. */
const announced = ["reloaded", "undone", "redone", "edit"];

/** The events that begin a paragraph. Any other runs on in the one before it. */
const headlines = [
  "kept",
  "mulliganed",
  "turn_started",
  "battle_entered",
  "phase_started",
  "summoned",
  "support_set",
  "activated",
  "attacked",
  "chakra_recovered",
  "game_ended",
];

/** How many notices the live log held when it was last looked at, or -1 before that. */
let told = -1;

/** The log that is on the page, and how much of it. */
let drawn = { log: /** @type {Entry[]} */ ([]), count: 0 };

/**
 * Shows the notices that are new in the live log.
 * @param {Entry[]} log
 */
export function announce(log) {
  const notices = log.filter((e) => announced.includes(e.kind));
  for (const e of told < 0 ? [] : notices.slice(told)) toast(e.kind, e.text, details(e));
  told = notices.length;
}

/**
 * @param {Entry[]} log
 * @returns {string} the latest move in words, for a screen that has no room for the log
 */
export function lastMove(log) {
  const move = log.findLast((e) => !e.struck && headlines.includes(e.event ?? ""));
  return move ? `${capital(move.text.replace(/\b[A-Z]+-\d+ /g, ""))}.` : "";
}

/**
 * Adds what a log has gained. Another log replaces it.
 * @param {Entry[]} log
 */
export function drawLog(log) {
  if (log !== drawn.log) {
    fill(byId("entries"));
    drawn = { log, count: 0 };
    byId("log").scrollTop = 0; // the log scrolls from its end
  }
  for (const entry of log.slice(drawn.count)) add(entry);
  drawn.count = log.length;
}

/**
 * Shows a typed line's answer, to this page alone.
 * @param {string} line
 * @param {string} answer
 * @param {boolean} refused
 */
export function logReply(line, answer, refused) {
  byId("entries").append(el("li", `reply ${refused ? "refused" : ""}`, el("b", "", line), el("pre", "", answer)));
  byId("log").scrollTop = 0;
}

/** @param {Entry} entry */
function details({ details = [], remark }) {
  return remark ? [...details, remark] : details;
}

/**
 * Sets card ids apart, so that the names beside them stand out.
 * @param {string} text
 */
function words(text) {
  return text.split(/\b([A-Z]+-\d+)\b/).map((part, i) => (i % 2 ? el("small", "", part) : part));
}

/** @param {Entry} entry */
function add(entry) {
  const { kind, text, event = "", player, struck = false, diagnostics = [] } = entry;
  const last = byId("entries").lastElementChild;
  const open = last?.matches(".event:not([data-event=turn_started])") && last.matches(".struck") === struck;
  if (event && !headlines.includes(event) && last && open) return runOn(last, entry);
  const earlier =
    open && text === `${player} sets a card face down` && last?.textContent?.match(`^${player} sets (a|\\d+) cards? face down$`);
  if (last && earlier) return fill(last, el("span", "", `${player} sets ${(Number(earlier[1]) || 1) + 1} cards face down`));
  const node = el("li", `${kind} ${struck ? "struck" : ""}`);
  if (event) node.dataset.event = event;
  if (player) node.dataset.player = player;
  if (event && !headlines.includes(event)) runOn(node, entry);
  else
    fill(
      node,
      pointing(el("span", "", words(capital(text))), entry),
      details(entry).map((line) => el("div", "detail", line)),
      diagnostics.map(finding),
    );
  byId("entries").append(node);
}

/**
 * Adds an event to a paragraph. Passes in a row, and unseen draws, are counted and not repeated.
 * @param {Element} paragraph
 * @param {Entry} entry
 */
function runOn(paragraph, entry) {
  const { text, event = "", player = "" } = entry;
  const before = paragraph.lastElementChild;
  const counted = event === "passed" ? event : text.endsWith(" draws a card") ? text : "";
  if (counted && before instanceof HTMLElement && before.dataset.counted === counted) {
    const n = Number(before.dataset.n) + 1;
    before.dataset.n = String(n);
    return fill(before, event !== "passed" ? ` ${player} draws ${n} cards.` : n === 2 ? " Both pass." : ` ${n} passes.`);
  }
  const node = el("span", "sequel", " ", words(capital(text)), text.endsWith(".") ? "" : ".");
  Object.assign(node.dataset, { event, counted, n: 1 });
  paragraph.append(pointing(node, entry));
}

/**
 * Rings the very cards that an event is about, while its words are under the pointer.
 * @param {HTMLElement} node
 * @param {Entry} entry
 */
function pointing(node, { instances = [], struck }) {
  if (struck || !instances.length) return node;
  for (const kind of ["pointerenter", "pointerleave"]) {
    node.addEventListener(kind, () => {
      for (const card of all("#board [data-instance]"))
        card.classList.toggle("meant", kind === "pointerenter" && instances.includes(Number(card.dataset.instance)));
    });
  }
  return node;
}
