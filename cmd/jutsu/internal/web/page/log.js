// The log: events in words, notices, and the answers to typed lines. Each move is one paragraph.

import { finding } from "./alerts.js";
import { all, byId, capital, el, fill } from "./dom.js";
import { pricesAtEnd, runOn, sentence } from "./paragraph.js";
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

/** The moves whose price comes before them. */
const paidFirst = ["summoned", "support_set", "attacked", "chakra_recovered"];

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
  // Once play goes on, what was taken back is no news, and would cover the next question.
  if (log.at(-1)?.event) all(".toast.undone")[0]?.remove();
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

/** @param {Entry} entry */
function add(entry) {
  const { kind, text, event = "", player, struck = false, diagnostics = [] } = entry;
  const last = byId("entries").lastElementChild;
  const open = last?.matches(".event:not([data-event=turn_started])") && last.matches(".struck") === struck;
  if (event && !headlines.includes(event) && last && open) return runOn(last, entry);
  const earlier =
    open && text === `${player} sets a card face down` && last?.textContent?.match(`^${player} sets (a|\\d+) cards? face down$`);
  if (last && earlier) return fill(last, el("span", "", `${player} sets ${(Number(earlier[1]) || 1) + 1} cards face down`));
  // The edits that lay out a position share one heading.
  const edit = kind === "edit" && last?.matches(".edit") && last.matches(".struck") === struck && text.match(/: (given .*)/);
  if (last && edit) return last.append(el("div", "", sentence(entry, edit[1])));
  const node = el("li", `${kind} ${struck ? "struck" : ""}`);
  if (event) node.dataset.event = event;
  if (player) node.dataset.player = player;
  if (event && !headlines.includes(event)) runOn(node, entry);
  else
    fill(
      node,
      sentence(entry, capital(text)),
      last && open && paidFirst.includes(event) && pricesAtEnd(last),
      details(entry).map((line) => el("div", "detail", line)),
      diagnostics.map(finding),
    );
  if (last && !last.childElementCount) last.remove();
  byId("entries").append(node);
}
