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
      // A ref names a place, so cards are matched by id, in order of arrival.
      let earlier = was.zones.find((z) => z.name === zone.name)?.cards ?? [];
      for (const card of zone.cards) {
        const at = earlier.findIndex((c) => c.id === card.id);
        const old = earlier[at];
        earlier = earlier.slice(at + 1);
        const node = nodes.get(card.ref);
        if (!node) continue;
        if (!old) node.classList.add("arriving");
        else if (old.rested !== card.rested) node.classList.add(card.rested ? "resting" : "standing");
        if (!old || was.zones.find((z) => z.name === zone.name)?.cards.length !== zone.cards.length) continue;
        if (old.damage !== card.damage) float(node, (old.damage ?? 0) - (card.damage ?? 0));
        if (JSON.stringify(old.numbers) !== JSON.stringify(card.numbers)) node.classList.add("changing");
      }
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
