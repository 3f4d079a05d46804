// Says in words what is going on, and what the player is asked to do.

import { capital, spaced } from "./dom.js";
import { lastMove } from "./log.js";

/** @import { Table } from "./table.js" */
/** @import { Question } from "./wire.js" */

/**
 * @param {Table} table
 * @returns {[string, string]} a headline and a detail
 */
export function situation(table) {
  const { result, waiting, question, phase, viewer, automatic, alerts } = table.now;
  if (table.review)
    return [`Game ${table.review.game}, moment ${table.review.moment + 1} of ${table.review.moments}`, lastMove(table.log)];
  if (result || waiting === "nobody") return outcome(table);
  const { bot } = table.side(waiting);
  if (!table.deciding) {
    if (bot && alerts?.some((a) => a.kind === "fault")) return ["The bot waits", "Fix the script, skip it or undo."];
    const headline = bot ? `${waiting} is thinking…` : automatic ? "Passing…" : `Waiting for ${waiting}…`;
    return [headline, question ? `${question.reason} ${waiting} is choosing.` : attackWords(table) || lastMove(table.log)];
  }
  const yours = viewer === "judge" ? `${waiting}'s` : "Your";
  if (question) return asking(question);
  if (table.aiming) return ["Pick a target", `${name(table, table.selected)} is ready to attack.`];
  const step = table.now.steps?.find((s) => s.current && s.name !== "respond");
  if (table.now.window && step && !table.now.chain) return [`${yours} move in the ${spaced(step.name)} step`, attackWords(table)];
  const attack = !table.now.chain && attackWords(table);
  if (table.now.window) return [`${yours} response`, attack || `${lastMove(table.log)} Respond, or pass.`];
  if (phase === "setup") return [`${yours} opening hand`, "Keep it, or shuffle it back and draw again."];
  if (phase === "battle") return [`${yours} Battle phase`, "Choose an attacker, then its target."];
  const onlyNext = table.actions.every((a) => a.why || a.move.kind === "next");
  const hint = onlyNext ? "You have nothing to play in it." : "A glowing card has moves.";
  return [`${yours} ${capital(spaced(phase))} phase`, hint];
}

/**
 * @param {Question} question
 * @returns {[string, string]}
 */
export function asking({ kind, task, reason, min, max, hidden, picked = [] }) {
  const headline = capital(task);
  if (kind === "order" || kind === "triggers") return [headline, `${reason} Pick them one by one.`];
  if (!["target", "cost", "cards"].includes(kind)) return [headline, reason];
  if (max === 0 && hidden) return ["You have no card to reveal", "You are asked all the same, so that your opponent cannot tell."];
  if (max === 0) return [headline, `${reason} There is nothing to pick.`];
  const amount = min === max ? max : min === 0 ? `up to ${max}` : `${min} to ${max}`;
  return [headline, `${reason} Pick ${amount}${picked.length ? `, ${picked.length} so far` : ""}.`];
}

/**
 * @param {Table} table
 * @returns {[string, string]}
 */
export function outcome(table) {
  const { winner = "nobody", ending = "" } = table.now.result ?? {};
  const loser = winner === "A" ? "B" : winner === "B" ? "A" : "Each player";
  const you = table.now.seat === table.now.viewer && table.now.seat !== "judge" && table.now.seat;
  const is = loser === you ? "You are" : `${loser} is`;
  const reasons = new Map([
    ["life", `${is} out of Life.`],
    ["deck_out", `${is} out of cards.`],
    ["concession", `${loser === you ? "You" : loser} conceded.`],
    ["effect", "An effect decided the game."],
    ["turn_limit", "The game reached its turn limit."],
    ["move_limit", "The turn reached its move limit."],
  ]);
  const headline = winner === "nobody" ? "A draw" : !you ? `${winner} wins` : winner === you ? "You win" : "You lose";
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
  if (table.now.ownDamage)
    return `${name(table, combat.attacker)} (POW ${numbers?.pow}) attacks ${victim} (POW ${target.card.numbers?.pow}).`;
  return `${name(table, combat.attacker)} attacks ${victim} for ${(onLeader ? numbers?.dmg : numbers?.pow) ?? 0}.`;
}

/**
 * @param {Table} table
 * @param {string | undefined} ref
 */
function name(table, ref) {
  return table.printed(table.find(ref)?.card)?.name ?? "A card";
}
