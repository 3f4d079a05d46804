// Says in words what is going on, and what the player is asked to do.

import { capital } from "./dom.js";

/** @import { Table } from "./table.js" */
/** @import { Question } from "./wire.js" */

/**
 * @param {Table} table
 * @returns {[string, string]} a headline and a detail
 */
export function situation(table) {
  const { result, waiting, question, phase, viewer, automatic, alerts } = table.now;
  if (result || waiting === "nobody") return outcome(table);
  const { bot } = table.side(waiting);
  if (!table.deciding) {
    if (bot && alerts?.some((a) => a.kind === "fault")) return ["The bot waits", "Fix the script, skip it or undo."];
    const headline = bot ? `${waiting} is thinking…` : automatic ? "Passing…" : `Waiting for ${waiting}…`;
    return [headline, attackWords(table) || (question ? `${waiting} is choosing.` : "")];
  }
  const yours = viewer === "judge" ? `${waiting}'s` : "Your";
  if (question) return asking(table, question);
  if (table.aiming) return ["Pick a target", `${name(table, table.selected)} is ready to attack.`];
  if (table.now.window) return [`${yours} response`, attackWords(table) || "Answer it, or pass."];
  if (phase === "setup") return [`${yours} opening hand`, "Keep it, or shuffle it back and draw again."];
  if (phase === "battle") return [`${yours} Battle phase`, "Click an attacker, then its target."];
  return [`${yours} Main phase`, "Click a glowing card for its moves."];
}

/**
 * @param {Table} table
 * @param {Question} question
 * @returns {[string, string]}
 */
export function asking(table, { kind, id, prompt, min, max, picked = [] }) {
  const fallback = {
    target: "Choose a target",
    cost: "Pay the cost",
    order: "Order the cards",
    triggers: "Order the triggers",
    mode: "Choose one",
  };
  const headline = capital(prompt || new Map(Object.entries(fallback)).get(kind) || "Choose");
  const asker = table.printed({ id })?.name ?? "The rules";
  if (kind === "order") return [headline, `${asker}: pick them one by one.`];
  if (kind === "triggers") return [headline, "Pick them one by one, in order."];
  if (!["target", "cost", "cards"].includes(kind)) return [headline, asker];
  if (max === 0) return [headline, `${asker}: there is nothing to pick.`];
  const amount = min === max ? max : min === 0 ? `up to ${max}` : `${min} to ${max}`;
  return [headline, `${asker}: pick ${amount}${picked.length ? `, ${picked.length} so far` : ""}.`];
}

/**
 * @param {Table} table
 * @returns {[string, string]}
 */
export function outcome(table) {
  const { winner = "nobody", ending = "" } = table.now.result ?? {};
  const loser = winner === "A" ? "B" : winner === "B" ? "A" : "Each player";
  const reasons = new Map([
    ["life", `${loser} is out of Life.`],
    ["deck_out", `${loser} is out of cards.`],
    ["concession", `${loser} conceded.`],
    ["turn_limit", "The game reached its turn limit."],
    ["move_limit", "The turn reached its move limit."],
  ]);
  const headline = winner === "nobody" ? "A draw" : winner === table.now.seat ? "You win" : `${winner} wins`;
  return [headline, reasons.get(ending) ?? ""];
}

/** @param {Table} table */
function attackWords(table) {
  const { combat } = table.now;
  if (!combat) return "";
  const target = table.find(combat.target);
  if (combat.interrupted) return "The attack is interrupted.";
  if (!combat.attacker || !target) return "The attack has lost its attacker or its target.";
  const numbers = table.find(combat.attacker)?.card.numbers;
  const onLeader = target.zone.name === "leader";
  const victim = onLeader ? `${target.player}'s Leader` : name(table, combat.target);
  return `${name(table, combat.attacker)} attacks ${victim} for ${(onLeader ? numbers?.dmg : numbers?.pow) ?? 0}.`;
}

/**
 * @param {Table} table
 * @param {string | undefined} ref
 */
function name(table, ref) {
  return table.printed(table.find(ref)?.card)?.name ?? "A card";
}
