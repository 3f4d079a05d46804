// What covers the whole table: the hand-over on a shared screen, and the result.

import { button, byId, el, fill } from "./dom.js";
import { score } from "./evening.js";
import { openLobby } from "./lobby.js";
import { isDouble } from "./press.js";
import { outcome } from "./situation.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function drawCurtain(table) {
  const { handOver, result, window, question, turn, evening } = table.now;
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
  } else if (result && !table.peeking && !table.review) {
    const [headline, reason] = outcome(table);
    const ways = {
      rematch: button("button primary", "Rematch", (event) => isDouble(event) || table.request("rematch", {})),
      "new-game": button("button", "New game…", () => openLobby(table)),
      review: button("button", "Step through", () => table.lookBack(evening.games.length, 0)),
      look: button("button", "See the table", () => table.peek(true), "Esc"),
    };
    for (const [name, node] of Object.entries(ways)) node.dataset.tool = name;
    fill(
      curtain,
      el(
        "div",
        "scroll result",
        el("h2", "", headline),
        el("p", "", `${reason} The game lasted ${turn} ${turn === 1 ? "turn" : "turns"}.`),
        score(table),
        el("div", "ways", Object.values(ways)),
      ),
    );
  } else {
    fill(curtain);
  }
  byId("board").inert = Boolean(handOver);
}
