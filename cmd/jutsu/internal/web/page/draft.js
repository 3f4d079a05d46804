// The deck that is being built. The browser keeps it, so it outlasts a reload of the page.

/** @import { DeckEntry } from "./wire.js" */

const key = "jutsu deck";

/** @returns {DeckEntry[]} */
function stored() {
  try {
    return [...JSON.parse(localStorage.getItem(key) ?? "[]")];
  } catch {
    return []; // storage is turned off
  }
}

export const draft = {
  cards: stored(),

  /**
   * @param {string} id
   * @returns {number}
   */
  count(id) {
    return this.cards.find((entry) => entry.id === id)?.count ?? 0;
  },

  /**
   * @param {string} id
   * @param {number} count
   */
  set(id, count) {
    this.replace([...this.cards.filter((entry) => entry.id !== id), { id, count }]);
  },

  /** @param {DeckEntry[]} cards */
  replace(cards) {
    this.cards = cards.filter(({ count }) => count > 0).map(({ id, count }) => ({ id, count }));
    try {
      localStorage.setItem(key, JSON.stringify(this.cards));
    } catch {
      // With storage turned off, the deck lasts as long as the page.
    }
  },
};
