// The log: events in words, notices, and the answers to typed lines.

import { finding } from "./alerts.js";
import { byId, capital, el } from "./dom.js";
import { toast } from "./toasts.js";

/** @import { Entry, Snapshot } from "./wire.js" */

/** Both players are told of these, so they also show over the table. */
const announced = ["reloaded", "undone", "edit"];

/** How many of those the log holds, and how many it has ever held. Every viewer's log has the same ones. */
let [listed, told] = [0, -1];

/**
 * Adds a snapshot's new entries. The first of a connection, or of another viewer, brings them all.
 * @param {Snapshot} snapshot
 */
export function drawLog({ log = [], logFrom }) {
  if (logFrom === 0) {
    byId("entries").replaceChildren();
    listed = 0;
  }
  append(log.map(item), logFrom === 0);
  for (const { kind, text, details } of log) {
    if (announced.includes(kind) && ++listed > told && told >= 0) toast(kind, text, details);
  }
  told = listed;
}

/**
 * Shows a typed line's answer, to this page alone.
 * @param {string} line
 * @param {string} answer
 * @param {boolean} refused
 */
export function logReply(line, answer, refused) {
  append([el("li", `reply ${refused ? "refused" : ""}`, el("b", "", line), el("pre", "", answer))], true);
}

/**
 * Sets card ids apart, so that the names beside them stand out.
 * @param {string} text
 */
function words(text) {
  return text.split(/\b([A-Z]+-\d+)\b/).map((part, i) => (i % 2 ? el("small", "", part) : part));
}

/** @param {Entry} entry */
function item({ kind, text, event, player, details = [], diagnostics = [] }) {
  const node = el(
    "li",
    kind,
    el("span", "", words(capital(text))),
    details.map((line) => el("div", "detail", line)),
    diagnostics.map(finding),
  );
  if (event) node.dataset.event = event;
  if (player) node.dataset.player = player;
  return node;
}

/**
 * The log scrolls from its end, so the newest line stays in sight unless the player has gone back to read.
 * @param {HTMLElement[]} items
 * @param {boolean} jump to the end even then
 */
function append(items, jump) {
  for (const node of items) byId("entries").append(node);
  if (jump) byId("log").scrollTop = 0;
}
