// A card on the table: its highlights, and what a click on it does.

import { chips, face, stats } from "./card.js";
import { el } from "./dom.js";
import { inspect } from "./inspector.js";
import { isDouble } from "./press.js";

/** @import { Table } from "./table.js" */
/** @import { Card } from "./wire.js" */

const mostDigits = 6;

/**
 * @param {Table} table
 * @param {Card} card
 * @param {"play" | "read" | "tile"} shape
 * @returns {HTMLElement}
 */
export function piece(table, card, shape) {
  const { ref } = card;
  const { combat, chain, question } = table.now;
  const printed = table.printed(card);
  const legal = table.deciding ? table.actionsOf(ref).filter((a) => !a.why) : [];
  const choice = legal.find((a) => a.move.kind === "choose_card");
  const attack = table.attackOn(ref);
  const order = (question?.picked?.indexOf(ref) ?? -1) + 1;
  const picking = table.deciding && table.actions.some((a) => a.move.kind === "choose_card");

  const front = face(printed, card, shape);
  const labels = chips(printed, card, table.now.defaults, shape === "read" ? printed?.text : "");
  if (shape === "read") front.append(labels);
  const node = el(
    "button",
    `card ${shape}`,
    front,
    shape !== "read" && labels,
    printed && shape !== "tile" && stats(printed, card, mostDigits),
    card.rested && el("span", "fresh", "rested"),
    !card.rested && card.new && shape === "play" && el("span", "fresh", "new"),
    tags(card),
    order > 0 && el("span", "order", order),
  );
  const states = {
    rested: card.rested,
    selected: table.selected === ref || order > 0,
    piled: card.under,
    open: card.faceUp,
    playable: (legal.length > 0 || (!picking && table.anyPlayable(card.under ?? []))) && !choice && !table.aiming,
    target: choice || (attack && !attack.why),
    dim: attack?.why || (picking && !choice && !order),
    attacker: combat?.attacker === ref,
    aimed: combat?.target === ref || chain?.some((link) => link.targets?.includes(ref)),
  };
  for (const [state, on] of Object.entries(states)) node.classList.toggle(state, Boolean(on));
  node.dataset.ref = node.dataset.focus = ref;
  if (card.id) node.dataset.id = card.id;
  if (card.instance) node.dataset.instance = String(card.instance);
  node.ariaLabel = card.explain?.join("; ") ?? "A hidden card";
  if (attack?.why) node.title = attack.why;

  let touched = false;
  node.addEventListener("pointerdown", (event) => (touched = event.pointerType === "touch"));
  node.addEventListener("pointermove", () => inspect(table, card));
  node.addEventListener("focus", () => inspect(table, card));
  node.addEventListener("click", (event) => {
    inspect(table, card);
    if ((!touched || order) && isDouble(event)) return;
    // A finger cannot hover, so its first tap on a candidate only shows the card.
    if (attack) table.act(attack);
    else if (order && table.deciding) table.unpick({ card: ref });
    else if (choice && (!touched || table.selected === ref)) table.act(choice);
    else table.select(table.selected === ref ? "" : ref);
  });
  return node;
}

/**
 * Whose card it is, if it is not its controller's, and how many lie under it.
 * @param {Card} card
 */
function tags({ owner, under }) {
  const shown = [owner && el("span", `owner ${owner}`, `${owner}'s`), under && el("span", "depth", `+${under.length}`)];
  return (owner || under) && el("span", "tags", shown);
}
