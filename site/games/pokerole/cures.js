/** Getting over a condition: by spending actions on it, or by resisting it for a round. */

import { Refusal } from "../../runtime/refusal.js";
import { lift, spendAction, tellCondition } from "./conditions.js";
import { isDamaging } from "./moves.js";
import { outOfTurn } from "./plans.js";
import { Pool, plainPool, rollPool } from "./pools.js";
import { byId, refusalBy } from "./statuses.js";

/** @import { Dice } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { State, Step } from "./state.js" */

/** @param {State} state @param {Step} step */
export function planCure(state, step) {
  const fighter = state.actor(step);
  const [condition, held] = [fighter.known(step.cure), fighter.conditions.get(step.cure ?? "")];
  if (!condition?.cure || !held) throw new Refusal("no-cure", { who: fighter.id, condition: step.cure });
  if (fighter !== state.turn) throw outOfTurn(state, fighter);
  const status = !condition.bars?.includes("actions") && fighter.barred("actions");
  if (status) throw refusalBy(status, fighter.id);
  const eased = fighter
    .under("eases")
    .reduce((sum, { rules }) => sum + (rules.eases?.[condition.family ?? condition.id] ?? 0), 0);
  return { fighter, condition, held, cure: condition.cure, needed: Math.max(condition.cure.successes - eased, 1) };
}

/** @param {State} state @param {Step} step @param {Dice} dice */
export function tryCure(state, step, dice) {
  const { fighter, condition, held, cure, needed } = planCure(state, step);
  spendAction(state, fighter);
  if (cure.whole_round) fighter.now.actions = state.rules.actions.per_round;
  fighter.now.turnSpent = true;
  const attacks = [...fighter.moves.values()].filter(isDamaging);
  if (attacks.some((move) => condition.broken_by?.some((type) => type === move.type))) {
    tellCondition(state, "broken", fighter, condition.id);
    lift(state, fighter, condition.id);
    return;
  }
  if (cure.pool) {
    // A pool of two has a skill in it.
    const help = cure.pool.length > 1 ? fighter.helpSkill : 0;
    fighter.helpSkill -= help;
    held.progress += rollPool(
      state,
      dice,
      plainPool(state, fighter, cure.pool, help, true),
      "cure",
      fighter,
      cure.pool,
    );
  } else {
    // Anyone can Struggle.
    const strongest = Math.max(
      fighter.value("strength"),
      fighter.value("special"),
      ...attacks.map((move) => fighter.attack(move) + (move.power ?? 0)),
    );
    held.progress += Math.max(
      rollPool(state, dice, new Pool(strongest - (cure.defence ?? 0)), "damage", fighter),
      state.rules.damage.least,
    );
  }
  state.tell("cure-tried", { who: fighter.id, condition: condition.id, count: held.progress, needed });
  if (held.progress >= needed) lift(state, fighter, condition.id);
}

/** As a round begins. @param {State} state @param {Fighter} fighter @param {Dice} dice */
export function resist(state, fighter, dice) {
  for (const [id, held] of byId(fighter.conditions)) {
    const rules = fighter.known(id)?.resist;
    if (!rules) continue;
    held.resisted = false;
    const pool = plainPool(state, fighter, rules.pool, 0, fighter.known(id)?.every_roll === "to-resist");
    held.resisted = rollPool(state, dice, pool, "cure", fighter, rules.pool) >= rules.successes;
    tellCondition(state, held.resisted ? "resisted" : "grips", fighter, id);
  }
}
