// The bar that steps through a game. It is built once for each look back, so that its slider can be dragged.

import { button, byId, capital, el, fill, select } from "./dom.js";
import { isDouble } from "./press.js";

/** @import { Table } from "./table.js" */

/** @type {ReturnType<typeof controls> | undefined} */
let bar;

/** @param {Table} table */
export function drawReview(table) {
  const { review } = table;
  document.body.classList.toggle("reviewing", Boolean(review));
  if (!review) {
    bar = undefined;
    return fill(byId("review"));
  }
  if (bar?.game !== review.game) bar = controls(table, review.game, review.as);
  bar.slider.max = String(review.moments - 1);
  if (!bar.slider.matches(":active")) bar.slider.value = String(review.moment);
  bar.playOn.disabled = Boolean(review.table.result);
}

/**
 * @param {Table} table
 * @param {number} game
 * @param {string[]} as
 */
function controls(table, game, as) {
  const slider = Object.assign(el("input", ""), { type: "range", min: "0" });
  slider.ariaLabel = "Moment";
  const eyes = select(
    "as",
    as.map((who) => [who, who === "judge" ? "As the judge" : `As ${capital(who)}`]),
  );
  eyes.ariaLabel = "Whose view";
  eyes.hidden = as.length < 2;
  const go = () => table.lookBack(game, slider.valueAsNumber, eyes.value);
  for (const node of [slider, eyes]) node.addEventListener("input", go);
  const [back, forward] = [-1, 1].map((by) => {
    const node = button("button step", by > 0 ? "▶︎" : "◀︎", () => ((slider.valueAsNumber += by), go()));
    node.ariaLabel = by > 0 ? "Forward" : "Back";
    node.dataset.key = by > 0 ? "arrowright" : "arrowleft";
    return node;
  });
  const playOn = button(
    "button",
    "Play on from here",
    (event) => isDouble(event) || table.request("play-on", { game, moment: table.review?.moment }),
  );
  const leave = button("button primary", "Done", () => table.leaveReview(), "Esc");
  fill(byId("review"), el("div", "steps", back, slider, forward), el("div", "buttons", eyes, playOn, leave));
  return { game, slider, playOn };
}
