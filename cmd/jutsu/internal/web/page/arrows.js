// Draws the attack, and a line from each link of the chain to its targets.

import { all, onPhone } from "./dom.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function drawArrows(table) {
  const canvas = document.querySelector("#arrows");
  if (!canvas) return;
  const { combat, chain = [] } = table.now;
  const frame = canvas.getBoundingClientRect();
  /** @param {string | undefined} ref */
  const card = (ref) => all("#board .card").find((node) => node.dataset.ref === ref);
  // A phone has no room for these lines, and its targets glow all the same.
  const edge = onPhone() ? Infinity : (all("#board .chain")[0]?.getBoundingClientRect().left ?? 0);
  const links = all("#board .link").map((node) => (node.getBoundingClientRect().left >= edge ? node : undefined));
  canvas.replaceChildren(
    ...chain.flatMap((link, i) => (link.targets ?? []).flatMap((ref) => arrow(frame, links[i], card(ref), "aim"))),
    ...arrow(frame, card(combat?.attacker), card(combat?.target), combat?.interrupted ? "attack stopped" : "attack"),
  );
}

/**
 * @param {DOMRect} frame
 * @param {HTMLElement | undefined} from
 * @param {HTMLElement | undefined} to
 * @param {string} classes
 * @returns {SVGElement[]}
 */
function arrow(frame, from, to, classes) {
  if (!from || !to) return [];
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const down = b.top > a.top ? 1 : -1;
  const aim = classes === "aim";
  const size = b.width / (aim ? 10 : 7);
  // An aim keeps to one side, so that it does not hide under an attack on or by the same card.
  const across = aim ? 0.82 : 0.5;
  const [x1, y1] = [a.left + a.width * across - frame.left, (down > 0 ? a.bottom : a.top) - frame.top];
  const [x2, tip] = [b.left + b.width * across - frame.left, (down > 0 ? b.top : b.bottom) - frame.top + (down * size) / 3];
  const y2 = tip - down * size;
  // The line runs along the edge of the strip, which keeps it off the words in the middle.
  const lane = y2 - (down * size) / 3;
  const bend = Math.sign(x2 - x1) * Math.min(size, Math.abs(x2 - x1) / 2);
  const turn = Math.abs(lane - y1) > size ? lane - down * size : y1;
  const line = `M${x1} ${y1}V${turn}Q${x1} ${lane} ${x1 + bend} ${lane}H${x2 - bend}Q${x2} ${lane} ${x2} ${y2 + down}`;
  const head = `M${x2 - size * 0.75} ${y2}H${x2 + size * 0.75}L${x2} ${tip}Z`;
  return [path(line, `${classes} line`), path(head, `${classes} head`)];
}

/**
 * @param {string} outline
 * @param {string} classes
 */
function path(outline, classes) {
  const node = document.createElementNS("http://www.w3.org/2000/svg", "path");
  node.setAttribute("d", outline);
  node.setAttribute("class", classes);
  return node;
}
