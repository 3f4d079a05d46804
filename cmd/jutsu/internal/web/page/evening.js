// What goes beyond one game: the menu, the score, and a proposal for the next game.

import { button, byId, capital, dialog, el, fill, heading } from "./dom.js";
import { openGallery } from "./gallery.js";
import { openLobby } from "./lobby.js";
import { isDouble } from "./press.js";

/** @import { Table } from "./table.js" */
/** @import { GameSummary } from "./wire.js" */

/**
 * @param {Table} table
 * @returns {HTMLElement}
 */
export function score(table) {
  const { wins, draws } = table.live.evening;
  const drawn = draws > 0 && el("i", "", `${draws} drawn`);
  return el("p", "tally", el("span", "badge A", "A"), el("b", "", `${wins[0]} – ${wins[1]}`), el("span", "badge B", "B"), drawn);
}

/** @param {GameSummary} game */
function terms({ profile, players, decks }) {
  const seats = players.map((who, i) => `${"AB"[i]}${who === "human" ? "" : ` (${who} bot)`}: ${decks[i] || "the usual deck"}`);
  return `${seats.join(" · ")} · ${profile} rules`;
}

/** @param {Table} table */
export function drawEvening(table) {
  const { seat, viewer, result, autoPass, evening } = table.live;
  const menu = dialog("evening");
  /**
   * @param {string} name
   * @param {string} label
   * @param {() => void} then
   */
  const item = (name, label, then) => {
    const node = button("item", label, () => (menu.close(), then()));
    node.dataset.tool = name;
    return node;
  };
  const box = el("input", "");
  box.type = "checkbox";
  box.checked = autoPass;
  box.dataset.focus = "auto-pass";
  box.addEventListener("change", () => table.request("auto-pass", { on: box.checked }));
  const concede = () => confirm("Concede this game?") && table.send("line", { line: "concede" });

  const games = evening.games.map((game, i) => {
    const playing = i === evening.games.length - 1 ? "on the table" : "left unfinished";
    const outcome = !game.result ? playing : game.result.winner === "nobody" ? "a draw" : `${game.result.winner} won`;
    const replay = button("button", "Step through", () => (menu.close(), table.lookBack(i + 1, 0)));
    replay.dataset.focus = `game ${i + 1}`;
    return el("li", "", el("div", "", el("b", "", `Game ${i + 1}: ${outcome}`), el("small", "", terms(game))), replay);
  });
  const links = evening.links?.map(({ name, path }) =>
    Object.assign(el("a", "button", name === "shared" ? "One screen" : capital(name)), { href: path, target: "_blank" }),
  );
  const body = el(
    "div",
    "body",
    result && item("again", "Rematch", () => table.request("rematch", {})),
    item("new-game", "New game…", () => openLobby(table)),
    item("gallery", "Cards, and a deck of your own", () => openGallery(table)),
    item("help", "How to play", () => dialog("help").showModal()),
    seat !== "judge" &&
      el(
        "label",
        "item auto",
        "Auto-pass",
        box,
        el("small", "", "Passes when you have nothing to play. A person may notice the speed."),
      ),
    ["A", "B"].includes(viewer) && !result && item("concede", "Concede the game", concede),
    el("div", "subheading", el("h3", "", "This evening"), score(table)),
    el("ol", "games", games.toReversed()),
    links && [el("h3", "", "Links"), el("div", "buttons", links)],
  );
  body.dataset.scroll = "evening";
  fill(menu, heading(menu, "Menu"), body);
}

/** @param {Table} table */
export function drawProposal(table) {
  const { seat, evening } = table.live;
  const { proposal } = evening;
  if (!proposal) return fill(byId("proposal"));
  const { number, kind, by, first, game, moment } = proposal;
  const what = kind === "rematch" ? "a rematch" : game ? `to play on from moment ${moment + 1} of game ${game}` : "a new game";
  const order = game ? "" : first === "nobody" ? " · chance picks who goes first" : ` · ${first} goes first`;
  /**
   * @param {string} label
   * @param {boolean} on
   */
  const answer = (label, on) =>
    button(
      `button ${on ? "primary" : ""}`,
      label,
      (event) => isDouble(event) || table.request("agree", { proposal: number, on }),
    );
  fill(
    byId("proposal"),
    el(
      "div",
      "situation",
      el("b", "", seat === by ? `You propose ${what}` : `${by} proposes ${what}`),
      el("span", "", terms(proposal) + order),
    ),
    el(
      "div",
      "buttons",
      seat === by
        ? [el("i", "", "Waiting for the other player…"), answer("Withdraw", false)]
        : [answer("Decline", false), !game && button("button", "Change…", () => openLobby(table)), answer("Agree", true)],
    ),
  );
}
