// The pack's cards, searched as `jutsu cards` does. A player builds a deck from them, and the judge puts them on the table.

import { Builder } from "./builder.js";
import { latest, post } from "./connection.js";
import { button, capital, dialog, el, fill, heading, select, setOptions, spaced } from "./dom.js";
import { large } from "./inspector.js";
import { isDouble } from "./press.js";

/** @import { Table } from "./table.js" */
/** @import { Gallery as Page, Printed } from "./wire.js" */

/** @type {Gallery | undefined} */
let gallery;

/** @param {Table} table */
export function openGallery(table) {
  gallery ??= new Gallery(table);
  dialog("gallery").classList.remove("decking");
  dialog("gallery").showModal();
  gallery.refresh();
}

/** Follows a reload. */
export function refreshGallery() {
  if (dialog("gallery").open) gallery?.refresh();
}

class Gallery {
  #query = Object.assign(el("input", ""), {
    type: "search",
    placeholder: "Search: red pow>=7",
    autocapitalize: "off",
    spellcheck: false,
  });
  #zone = select("zone", []);
  #status = el("p", "status");
  #shelf = el("div", "shelf");
  #more = button("button", "Show more", () => this.#search(this.#shelf.children.length));
  #scroller = el("div", "body", this.#status, this.#shelf, this.#more);
  #ask = latest("cards");

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.builder = new Builder(table);
    this.#query.ariaLabel = "Search the cards";
    this.#zone.ariaLabel = "Where a card is put";
    this.#zone.hidden = table.live.seat !== "judge";
    this.#status.role = "status";
    this.#query.addEventListener("input", () => (this.#scroller.scrollTo(0, 0), this.#search(0)));
    this.builder.profile.addEventListener("change", () => this.refresh());
    const node = dialog("gallery");
    const finder = el("div", "finder", el("div", "search", this.#query, this.#zone), this.#scroller);
    fill(node, heading(node, "Cards and decks"), el("div", "halves", finder, this.builder.panel), this.builder.footer);
  }

  refresh() {
    const zones = new Map();
    for (const { player, zones: own } of this.table.live.sides) {
      for (const { name } of own.filter((z) => z.name !== "chain")) zones.set(`${player} ${name}`, `Put in ${player}'s ${spaced(name)}`);
    }
    setOptions(this.#zone, [...zones], this.#zone.value || `${this.table.live.turnPlayer} hand`);
    this.#search(0);
    this.builder.refresh();
  }

  /** @param {number} from how many cards stay */
  async #search(from) {
    const reply = await this.#ask({ query: this.#query.value, profile: this.builder.profile.value, from });
    if (!reply) return;
    const { gallery: page, error } = reply;
    const tiles = page?.cards.map((card) => this.#tile(card, page)) ?? [];
    if (from) this.#shelf.append(...tiles);
    else fill(this.#shelf, tiles);
    const total = page?.total ?? 0;
    this.#more.hidden = this.#shelf.children.length >= total;
    const refusal = this.table.live.alerts?.find((a) => a.kind === "reload_refused");
    const cause =
      refusal &&
      (refusal.diagnostics?.map((d) => `${d.file}:${d.line}: ${d.message}`)[0] ?? refusal.details?.[0] ?? refusal.text);
    this.#say(
      error ?? (cause && `The last edit is not loaded. ${cause}`),
      total === 1 ? "1 card" : total ? `${total} cards` : "No card matches.",
    );
  }

  /**
   * @param {string | undefined} error
   * @param {string} [otherwise]
   */
  #say(error, otherwise) {
    fill(this.#status, error ? capital(error) : otherwise);
    this.#status.classList.toggle("broken", Boolean(error));
  }

  /**
   * @param {Printed} card
   * @param {Page} page
   */
  #tile(card, page) {
    const put = !this.#zone.hidden && button("button put", "Put", (event) => isDouble(event) || this.#put(card.id));
    const edited = page.edited?.includes(card.id) && el("span", "fresh", "just edited");
    const node = el(
      "div",
      "exhibit",
      large(card, undefined, page),
      edited,
      el("div", "buttons", card.front ? el("p", "unlisted", "Comes with its front") : this.builder.stepper(card), put),
    );
    node.dataset.id = card.id;
    return node;
  }

  /** @param {string} card */
  async #put(card) {
    const [player, zone] = [this.#zone.value.slice(0, 1), this.#zone.value.slice(2)];
    const { error } = await post("place", { version: this.table.live.version, card, player, zone });
    if (error) this.#say(error);
    else dialog("gallery").close();
  }
}
