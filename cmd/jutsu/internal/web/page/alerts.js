// Trouble that stays on the page until it is dealt with.

import { button, byId, capital, el, fill, onPhone } from "./dom.js";
import { takeback } from "./tools.js";

/** @import { Child } from "./dom.js" */
/** @import { Table } from "./table.js" */
/** @import { Diagnostic } from "./wire.js" */

const headings = new Map([
  ["fault", ["A script failed", "The move is taken back. Save a fix and make it again, or:"]],
  ["reload_refused", ["The edit is not loaded", "The game goes on with the last good pack."]],
  ["reload_waits", ["An edit is waiting", "It loads once the question is answered."]],
  ["save_failed", ["The game is not saved", ""]],
]);

/**
 * @param {Diagnostic} diagnostic
 * @returns {HTMLElement}
 */
export function finding({ file, line, message, source, hint }) {
  return el(
    "div",
    "finding",
    file && el("code", "where", line ? `${file}:${line}` : file),
    el("p", "", message),
    source && el("pre", "source", el("span", "", line), el("code", "", source.trim())),
    hint && el("p", "hint", hint),
  );
}

/**
 * An alert folds to its title, and stays as the player left it. On a phone, one that lets the game go on starts folded.
 * @param {string} kind
 * @param {string} title
 * @param {...Child} body
 */
function alert(kind, title, ...body) {
  const node = el("details", `alert ${kind}`, el("summary", "", title), body);
  const drawn = byId("alerts").querySelector(`.${kind}`);
  node.open = drawn ? drawn.hasAttribute("open") : !onPhone() || !kind.startsWith("reload");
  return node;
}

/** @param {Table} table */
export function drawAlerts(table) {
  const alerts = (table.live.alerts ?? []).map(({ kind, text, details = [], diagnostics = [] }) => {
    const [title, advice] = headings.get(kind) ?? [capital(kind), ""];
    const remedies = kind === "fault" && [
      button("button", "Skip the ability", () => table.send("line", { line: "skip" })),
      takeback(table, "Undo", "undo"),
    ];
    const findings = el(
      "div",
      "findings",
      [...(details.length || diagnostics.length ? [] : [capital(text)]), ...details].map((line) => el("p", "", line)),
      diagnostics.map(finding),
    );
    return alert(kind, title, findings, advice && el("p", "advice", advice), remedies && el("div", "buttons", remedies));
  });
  fill(byId("alerts"), alerts);
}

/** @param {boolean} expired whether the server answers, but no longer knows this link */
export function drawOffline(expired) {
  const [title, advice] = expired
    ? ["This link has expired", "The server was restarted. Open one of the links that it printed."]
    : ["The connection is lost", "Nothing else is: the table comes back as soon as the server answers."];
  fill(byId("alerts"), alert("offline", title, el("p", "advice", advice)));
}
