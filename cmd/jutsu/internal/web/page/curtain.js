// What covers the whole table: the hand-over on a shared screen, and the result.

import { button, byId, el, fill } from "./dom.js";
import { outcome } from "./situation.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function drawCurtain(table) {
  const { handOver, result, window, question, turn } = table.now;
  const curtain = byId("curtain");
  if (handOver) {
    const task = question
      ? "has a choice to make"
      : window
        ? "may respond"
        : turn
          ? `plays turn ${turn}`
          : "looks at the opening hand";
    fill(
      curtain,
      el(
        "div",
        "scroll hand-over",
        el("span", `badge ${handOver}`, handOver),
        el("h2", "", `Pass the screen to ${handOver}`),
        el("p", "", `${handOver} ${task}. Both hands are hidden until then.`),
        button("button primary", `I am ${handOver}`, () => table.send("take", {}), "Space"),
      ),
    );
  } else if (result && !table.peeking) {
    const [headline, reason] = outcome(table);
    const badge = result.winner !== "nobody" && el("span", `badge ${result.winner}`, result.winner);
    const look = button("button primary", "See the table", () => table.peek(true), "Esc");
    fill(
      curtain,
      el(
        "div",
        "scroll result",
        badge,
        el("h2", "", headline),
        el("p", "", `${reason} The game lasted ${turn} ${turn === 1 ? "turn" : "turns"}.`),
        look,
      ),
    );
  } else {
    fill(curtain);
  }
}
