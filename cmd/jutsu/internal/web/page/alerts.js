// Trouble that stays on the page until it is dealt with.

import { button, byId, capital, el, fill } from "./dom.js";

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

/** @param {Table} table */
export function drawAlerts(table) {
  const alerts = (table.now.alerts ?? []).map(({ kind, text, details = [], diagnostics = [] }) => {
    const [title, advice] = headings.get(kind) ?? [capital(kind), ""];
    const remedies = kind === "fault" && [
      button("button", "Skip the ability", () => table.send("line", { line: "skip" })),
      button("button", "Undo", () => table.send("undo", {})),
    ];
    const findings = el(
      "div",
      "findings",
      [...(details.length || diagnostics.length ? [] : [capital(text)]), ...details].map((line) => el("p", "", line)),
      diagnostics.map(finding),
    );
    return el(
      "section",
      `alert ${kind}`,
      el("h2", "", title),
      findings,
      advice && el("p", "advice", advice),
      remedies && el("div", "buttons", remedies),
    );
  });
  fill(byId("alerts"), alerts);
}

/** @param {boolean} expired whether the server answers, but no longer knows this link */
export function drawOffline(expired) {
  const [title, advice] = expired
    ? ["This link has expired", "The server was restarted. Open one of the links that it printed."]
    : ["The connection is lost", "Nothing else is: the table comes back as soon as the server answers."];
  fill(byId("alerts"), el("section", "alert offline", el("h2", "", title), el("p", "advice", advice)));
}
