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
    byId("log").replaceChildren();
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

/** @param {Entry} entry */
function item({ kind, text, event, player, details = [], diagnostics = [] }) {
  const node = el("li", kind, el("span", "", capital(text)), details.map((line) => el("div", "detail", line)), diagnostics.map(finding));
  if (event) node.dataset.event = event;
  if (player) node.dataset.player = player;
  return node;
}

/**
 * Keeps the newest line in sight, unless the player has scrolled back to read.
 * @param {HTMLElement[]} items
 * @param {boolean} jump
 */
function append(items, jump) {
  const log = byId("log");
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 60;
  for (const node of items) log.append(node);
  if (following || jump) log.scrollTop = log.scrollHeight;
}

/** Keeps the end in sight when an alert or a longer card takes some of the log's room. */
export function anchorLog() {
  const log = byId("log");
  let height = log.clientHeight;
  new ResizeObserver(() => {
    if (log.clientHeight < height) log.scrollTop += height - log.clientHeight;
    height = log.clientHeight;
  }).observe(log);
}
