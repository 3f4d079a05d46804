// The form for a new game: the rules, who plays with which deck, and who goes first.

import { finding } from "./alerts.js";
import { latest, post } from "./connection.js";
import { capital, dialog, el, field, fill, heading, select, setOptions } from "./dom.js";
import { draft } from "./draft.js";

/** @import { Table } from "./table.js" */
/** @import { Choices, DeckOrder, Diagnostic, GameSummary } from "./wire.js" */

/** The decks that are not the pack's. No file's name holds a slash. */
const [kept, built, pasted] = ["/kept", "/built", "/pasted"];

/**
 * @param {Table} table
 * @param {string} [builtFor] the profile under which the built deck has just been chosen
 */
export async function openLobby(table, builtFor) {
  const { seat, viewer, evening } = table.live;
  const proposed = evening.proposal?.game ? undefined : evening.proposal;
  const was = proposed ?? evening.games[evening.games.length - 1];
  const lobby = dialog("lobby");
  const problem = el("pre", "problem");
  const profile = select("profile", [[builtFor ?? was.profile, builtFor ?? was.profile]]);
  const first = select(
    "first",
    [
      ["random", "Chance decides"],
      ["A", "A"],
      ["B", "B"],
    ],
    proposed?.first,
  );
  const seats = [0, 1].map((i) => seatFields(table, i, was, profile));
  const mine = seats[viewer === "B" || seat === "B" ? 1 : 0];

  const ask = latest("choices");
  /** @param {boolean} useBuilt */
  const offer = async (useBuilt) => {
    const reply = await ask({ profile: profile.value });
    if (reply) fill(problem, reply.error);
    if (!reply?.choices) return;
    const { choices } = reply;
    setOptions(
      profile,
      choices.profiles.map((name) => [name, name]),
      profile.value,
    );
    for (const one of seats) one.offer(choices, useBuilt && one === mine);
  };
  profile.addEventListener("change", () => offer(false));
  await offer(Boolean(builtFor));

  const other = seat === "A" ? 1 : seat === "B" ? 0 : -1;
  const asks = other >= 0 && !table.live.sides[other].bot;
  const start = el("button", "button primary", asks ? "Propose this game" : "Start the game");
  const note = !table.live.result && el("small", "", "The game on the table keeps its save.");
  const form = el(
    "form",
    "sheet",
    el(
      "div",
      "body",
      el("div", "pair", field("Rules", profile), field("Who goes first", first)),
      el(
        "div",
        "seats",
        seats.map((one) => one.node),
      ),
    ),
    el("footer", "", problem, note, start),
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    start.disabled = true;
    const [players, decks] = [seats.map((one) => one.who.value), seats.map((one) => one.order())];
    const { error } = await post("new-game", {
      version: table.live.version,
      profile: profile.value,
      first: first.value,
      players,
      decks,
    });
    start.disabled = false;
    if (error) fill(problem, capital(error));
    else lobby.close();
  });
  fill(lobby, heading(lobby, "New game"), form);
  if (!lobby.open) lobby.showModal();
}

/**
 * One seat's player and deck. A deck's faults are shown as it is chosen or typed.
 * @param {Table} table
 * @param {number} i
 * @param {GameSummary} was
 * @param {HTMLSelectElement} profile
 */
function seatFields(table, i, was, profile) {
  const letter = "AB"[i];
  const own = table.live.seat === letter;
  const who = select(`player-${letter}`, [[was.players[i], was.players[i]]]);
  const deck = select(`deck-${letter}`, []);
  const list = Object.assign(el("textarea", ""), {
    rows: 6,
    placeholder: "1x N-001\n3x N-002 Choji Akimichi\n…",
    spellcheck: false,
  });
  list.ariaLabel = `${letter}'s deck list`;
  const verdict = el("div", "verdict");
  const invitation = el("small", "", `${letter}'s link is printed where jutsu serve runs, and is in the judge's menu.`);

  /** @returns {DeckOrder | null} nothing for a deck that stays as it is */
  const order = () => {
    if (deck.value === built) return { cards: draft.cards };
    if (deck.value === pasted) return { list: list.value };
    return deck.value === kept ? null : { name: deck.value };
  };
  const ask = latest("deck");
  const check = async () => {
    list.hidden = deck.value !== pasted;
    invitation.hidden = own || who.value !== "human" || was.players[i] === "human";
    const reply = await ask({ profile: profile.value, deck: order() ?? {} });
    if (!reply) return;
    if (![built, pasted].includes(deck.value) || (deck.value === pasted && !list.value.trim())) return fill(verdict);
    const { faults = [], size = 0 } = reply.deck ?? {};
    const legal = !reply.error && !faults.length && el("p", "legal", `${size} cards and a Leader: legal`);
    fill(verdict, reply.error, legal, faults.map(listFinding));
  };
  for (const node of [who, deck, list]) node.addEventListener("input", check);

  /**
   * @param {Choices} choices
   * @param {boolean} useBuilt
   */
  const offer = (choices, useBuilt) => {
    setOptions(
      who,
      choices.players.map((name) => [name, name !== "human" ? `${capital(name)} bot` : own ? "You" : "A person"]),
      who.value,
    );
    const decks = new Map(choices.decks.map((name) => [name, name]));
    const brought = was.decks[i] === "own list";
    if (brought) decks.set(kept, "The same list of their own");
    if (draft.cards.length) decks.set(built, "The deck built here");
    decks.set(pasted, "Paste a list…");
    const wanted = [useBuilt ? built : deck.value, brought ? kept : was.decks[i], choices.defaults[i]];
    setOptions(
      deck,
      [...decks],
      wanted.find((name) => decks.has(name)),
    );
    check();
  };
  const node = el(
    "fieldset",
    "",
    el("legend", "", el("span", `badge ${letter}`, letter), own ? "Your seat" : `Seat ${letter}`),
    el("div", "pair", field("Player", who), field("Deck", deck)),
    invitation,
    list,
    verdict,
  );
  return { node, who, order, offer };
}

/**
 * A pasted list is no file, and a flag is no help in the page.
 * @param {Diagnostic} fault
 */
function listFinding({ line, message, source, hint }) {
  return finding({ line, source, message: capital(message), hint: hint?.includes("--rules") ? undefined : hint });
}
