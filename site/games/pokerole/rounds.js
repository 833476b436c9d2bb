/** Initiative, rotations and rounds. */

import { Refusal } from "../../runtime/refusal.js";
import { lift, tellCondition } from "./conditions.js";
import { beginRound, endRound } from "./round-end.js";
import { idsOf } from "./state.js";
import { redirect } from "./targets.js";
import { react } from "./triggers.js";
import { isWasted } from "./turns.js";

/** @import { Dice } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { State } from "./state.js" */

/** @param {Fighter} fighter */
export const endOf = ({ placed }) => Number(placed === "last") - Number(placed === "first");

/** @param {State} state @param {Dice} dice */
export function rollInitiative(state, dice) {
  if (state.begun) throw new Refusal("initiative-too-late");
  const present = state.roster.filter(({ benched }) => !benched);
  for (const fighter of present) rollPlace(state, fighter, dice);
  present.sort((a, b) => endOf(a) - endOf(b) || (b.initiative ?? 0) - (a.initiative ?? 0));
  state.order = [...present, ...state.roster.filter(({ benched }) => benched)];
  state.tell("order-set", { order: idsOf(present) });
}

/** @param {State} state @param {Fighter} fighter @param {Dice} dice */
export function rollPlace(state, fighter, dice) {
  /** @type {string[]} */
  const codes = state.rules.initiative;
  const [face] = dice.roll(1, state.rules.dice.sides, "initiative", fighter.id);
  const further = fighter
    .under("initiative")
    .reduce((sum, { rules }) => sum + (rules.initiative ?? 0), fighter.rankBonus);
  const bonus = codes.reduce((sum, code) => sum + fighter.value(code), further);
  state.tell("initiative-rolled", { who: fighter.id, face, bonus, total: face + bonus });
  return (fighter.initiative = face + bonus);
}

/**
 * After a step: drops attacks that have lost their user or targets, then moves on until somebody can act.
 * @param {State} state @param {Dice} dice
 */
export function settle(state, dice) {
  react(state, dice);
  while (!state.winner) {
    const { attack, streak } = state;
    if (attack) {
      if (!isWasted(state, attack)) return redirect(state, attack);
      state.attacks.pop();
      continue;
    }
    if (state.order.some((fighter) => fighter.isVacant)) {
      state.streak = null;
      return;
    }
    // Another may have taken the last of the bench.
    for (const fighter of state.roster) fighter.leaving = "";
    if (state.betweenRounds) {
      if (state.order.some((fighter) => fighter.trainerMayAct)) return;
      beginRound(state, dice);
      continue;
    }
    if (streak && state.takesTurns(streak.user) && !streak.user.barred("actions")) return;
    state.streak = null;
    if (state.nextUp?.now.turnSpent) state.nextUp = null;
    if (!state.order.some((fighter) => state.takesTurns(fighter))) endRound(state, dice);
    else if (!state.turn) beginRotation(state);
    else if (!skipTurn(state, state.turn)) return;
  }
  state.attacks = [];
  state.streak = null;
}

/** @param {State} state @param {Fighter} fighter */
function skipTurn(state, fighter) {
  const skip = state.begun && fighter.active.find(({ rules }) => rules.skips_action);
  if (!skip) return false;
  fighter.now.actions += 1;
  fighter.now.turnSpent = true;
  tellCondition(state, "skips", fighter, skip.rules.id);
  lift(state, fighter, skip.rules.id);
  return true;
}

/** @param {State} state */
function beginRotation(state) {
  state.rotation += 1;
  state.tell("began", { why: "rotation", number: state.rotation });
  for (const fighter of state.order) {
    const { now } = fighter;
    now.turnSpent = now.turnsOwed > 0 && state.takesTurns(fighter);
    if (now.turnSpent) {
      now.turnsOwed -= 1;
      state.note("turn-owed", fighter);
    }
  }
}
