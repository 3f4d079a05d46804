// Animates what differs between two snapshots, so that the eye can follow a move.

import { all, byId, el } from "./dom.js";

/** @import { Snapshot } from "./wire.js" */

/**
 * @param {Snapshot} before
 * @param {Snapshot} now already drawn
 */
export function animate(before, now) {
  if (
    before.viewer !== now.viewer ||
    before.evening.games.length !== now.evening.games.length ||
    matchMedia("(prefers-reduced-motion: reduce)").matches
  )
    return;
  const nodes = new Map(all("#board .card").map((node) => [node.dataset.ref, node]));
  now.sides.forEach((side, i) => {
    const was = before.sides[i];
    if (side.life !== was.life) float(all(`[data-life=${side.player}]`)[0], side.life - was.life);
    for (const zone of side.zones) {
      const earlier = was.zones.find((z) => z.name === zone.name)?.cards ?? [];
      zone.cards.forEach((card, place) => {
        // A hidden card has no instance, so it has arrived if its zone has grown.
        const old = card.instance ? earlier.find((c) => c.instance === card.instance) : earlier[place];
        const node = nodes.get(card.ref);
        if (!node || (old && !card.instance)) return;
        if (!old || old.id !== card.id) return node.classList.add("arriving");
        if (old.rested !== card.rested) node.classList.add(card.rested ? "resting" : "standing");
        if (old.damage !== card.damage) float(node, (old.damage ?? 0) - (card.damage ?? 0));
        if (JSON.stringify(old.numbers) !== JSON.stringify(card.numbers)) node.classList.add("changing");
      });
    }
  });
}

/**
 * @param {HTMLElement | undefined} over
 * @param {number} amount
 */
function float(over, amount) {
  if (!over) return;
  const [at, frame] = [over.getBoundingClientRect(), byId("table").getBoundingClientRect()];
  const node = el("span", `float ${amount > 0 ? "gain" : ""}`, amount > 0 ? `+${amount}` : `−${-amount}`);
  node.style.left = `${at.left + at.width / 2 - frame.left}px`;
  node.style.top = `${at.top + at.height / 4 - frame.top}px`;
  byId("table").append(node);
  setTimeout(() => node.remove(), 1200);
}
