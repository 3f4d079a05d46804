// The deck beside the gallery: its cards, its count and its broken rules, which the server works out.

import { latest, post } from "./connection.js";
import { all, button, capital, dialog, el, field, fill, keepingPlace, select, setOptions } from "./dom.js";
import { draft } from "./draft.js";
import { openLobby } from "./lobby.js";

/** @import { Table } from "./table.js" */
/** @import { CheckedDeck } from "./wire.js" */

export class Builder {
  /** @type {CheckedDeck | undefined} */
  #checked;
  /** The Leaders that have been added, so that the next takes their place. */
  #leaders = new Set();
  #ask = latest("deck");
  #list = el("div", "listing");
  #source = select("start-from", []);
  #summary = button("summary", "", () => dialog("gallery").classList.toggle("decking"));

  /** @param {Table} table */
  constructor(table) {
    this.profile = select("profile", [[table.live.profile, table.live.profile]]);
    this.play = button("button primary", "Play it", () => {
      dialog("gallery").close();
      openLobby(table, this.profile.value);
    });
    this.download = button("button", "Download", () => this.#download());
    this.panel = el(
      "aside",
      "deck",
      el("div", "pair", field("Rules", this.profile), field("Start from", this.#source)),
      this.#list,
    );
    this.footer = el("footer", "", this.#summary, this.download, this.play);
    this.#source.addEventListener("change", () => this.#startFrom(this.#source.value));
  }

  /** Follows the pack, and the choice of rules. */
  async refresh() {
    this.#check();
    const { choices } = await post("choices", { profile: this.profile.value });
    if (!choices) return;
    setOptions(
      this.profile,
      choices.profiles.map((name) => [name, name]),
      this.profile.value,
    );
    const decks = new Map([
      ["", "Choose…"],
      ["/empty", "An empty deck"],
    ]);
    for (const name of choices.decks) decks.set(name, name);
    setOptions(this.#source, [...decks]);
  }

  /**
   * The buttons that add a card and take it out, around its count.
   * @param {{id: string, name: string, type: string}} card
   * @returns {HTMLElement}
   */
  stepper({ id, name, type }) {
    if (type === "leader") this.#leaders.add(id);
    const [less, more] = [-1, 1].map((by) => {
      const node = button("button", by > 0 ? "+" : "−", () => {
        if (type === "leader" && by > 0) for (const leader of this.#leaders) draft.set(leader, 0);
        draft.set(id, draft.count(id) + by);
        this.#check();
      });
      node.ariaLabel = `${by > 0 ? "Add" : "Remove"} ${name}`;
      node.dataset.focus = `${id} ${by}`;
      node.dataset.step = by > 0 ? "add" : "remove";
      return node;
    });
    const count = el("output", "", draft.count(id) || "");
    count.dataset.copies = id;
    return el("div", "stepper", less, count, more);
  }

  /** @param {string} name */
  async #startFrom(name) {
    this.#source.value = "";
    if (draft.cards.length && !confirm("Replace the deck that you are building?")) return;
    const { deck } =
      name === "/empty" ? { deck: { cards: [] } } : await post("deck", { profile: this.profile.value, deck: { name } });
    if (deck) draft.replace(deck.cards);
    this.#check();
  }

  async #check() {
    for (const node of all("[data-copies]")) fill(node, draft.count(node.dataset.copies ?? "") || "");
    const reply = await this.#ask({ profile: this.profile.value, deck: { cards: draft.cards } });
    if (!reply) return;
    const { cards = [], size = 0, faults = [{ message: reply.error ?? "" }].filter((f) => f.message) } = reply.deck ?? {};
    this.#checked = reply.deck;
    this.play.disabled = faults.length > 0;
    this.download.disabled = cards.length === 0;
    const broken = faults.length === 1 ? capital(faults[0].message) : `${faults.length} rules are broken`;
    const state = cards.length
      ? el("span", faults.length ? "broken" : "legal", faults.length ? broken : "Legal")
      : el("span", "", "Add a Leader and cards");
    fill(this.#summary, el("b", "", `Deck: ${size} ${size === 1 ? "card" : "cards"}`), state);
    keepingPlace(() =>
      fill(
        this.#list,
        el(
          "ul",
          "faults",
          faults.map((f) => el("li", "", capital(f.message))),
        ),
        cards.map((card) =>
          el(
            "div",
            "line",
            el("span", "", card.name || "Not in the pack", el("small", "", card.id, card.type === "leader" && " · Leader")),
            this.stepper(card),
          ),
        ),
      ),
    );
  }

  #download() {
    const href = URL.createObjectURL(new Blob([this.#checked?.text ?? ""], { type: "application/octet-stream" }));
    Object.assign(el("a", ""), { href, download: "my-deck.deck" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
