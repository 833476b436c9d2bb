/** The chances of a step that is not yet rolled. Python's exact odds are the reference. */

import { has } from "../../runtime/data.js";
import { Refusal } from "../../runtime/refusal.js";
import { ceilings, effectiveness, halving, mostPast, obstacle, passesScreens, stoppedByGuard } from "./damage.js";
import { categoryOf, guardsAgainst, isAttack, isDamaging, isSet } from "./moves.js";
import { continuesStreak, planManoeuvre, planMove } from "./plans.js";
import { accuracyPool, additions, criticalFrom, damagePool, isCritical, total } from "./pools.js";
import { say } from "./words.js";

/** @import { Odds } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { GuardMove } from "./moves.js" */
/** @import { Pool } from "./pools.js" */
/** @import { State, Step, Use } from "./state.js" */
/** @typedef {(damage: number, target: Fighter) => number} Valuation */

/** @type {Valuation} */
const asDealt = (damage) => damage;

/**
 * The mean of `value` over the successes of a pool.
 * @param {State} state @param {Pool} pool @param {(successes: number) => number} value
 */
export function overPool({ rules: { dice } }, { size, penalty, added, rerolls }, value) {
  const good = (dice.sides - dice.success + 1) / dice.sides;
  let chance = 1;
  for (let die = 0; die < size; die++) chance *= 1 - good;
  let mean = 0;
  for (let count = 0; count <= size; count++) {
    const mended = rerolls && count < size ? good : 0;
    mean += chance * (1 - mended) * value(Math.max(count - penalty, 0) + added);
    if (mended) mean += chance * mended * value(Math.max(count + 1 - penalty, 0) + added);
    chance *= ((size - count) / (count + 1)) * (good / (1 - good));
  }
  return mean;
}

/** @param {State} state @param {Use} use @param {(successes: number) => number} value */
function overAccuracy(state, use, value) {
  if (use.successes !== null) return value(use.successes);
  return use.move.accuracy.length ? overPool(state, poolOf(state, use), value) : value(use.needed);
}

/** Its accuracy pool, which cannot change while a step is only being chosen. @param {State} state @param {Use} use */
function poolOf(state, use) {
  const { memo } = use.user;
  if (!memo) return accuracyPool(state, use);
  if (memo.aimed?.use !== use) memo.aimed = { use, pool: accuracyPool(state, use) };
  return memo.aimed.pool;
}

/** @param {State} state @param {Use} use */
export function chanceToHit(state, use) {
  return overAccuracy(state, use, (successes) => Number(successes >= use.needed));
}

/**
 * The mean value of a hit, by whether it is critical.
 * @param {State} state @param {Use} use @param {Fighter} target @param {Valuation} value @param {GuardMove[]} raised
 * @returns {(critical: boolean) => number}
 */
function hitValue(state, use, target, value, raised) {
  const { move } = use;
  const number = effectiveness(use, target);
  if (number === null || !isDamaging(move) || obstacle(use, target) || use.broke === target.id) return () => 0;
  const up = raised.length ? [...target.now.guards, ...raised] : target.now.guards;
  const guards = up.length ? up.filter((guard) => guardsAgainst(guard, move)) : up;
  const isHalved = halving(state, use.user, target);
  let stopped = 0;
  let most = Infinity;
  for (const guard of guards) stopped = Math.max(stopped, stoppedByGuard(guard, move));
  for (const guard of guards) most = Math.min(most, mostPast(guard, target));
  for (const limit of ceilings(use, target)) most = Math.min(most, limit.most);
  /** @param {number} damage */
  const guarded = (damage) => {
    const left = (isHalved ? Math.floor(damage / 2) : damage) - stopped;
    return value(Math.min(Math.max(left, 0), most), target);
  };
  if (isSet(move)) return () => guarded(move.set_damage ?? target.hp);
  const screen = passesScreens(move) ? 0 : (target.screens.get(categoryOf(move))?.amount ?? 0);
  const further = total(additions(state, use, target, "damage"));
  /** @param {number} successes */
  const dealt = (successes) => {
    const byType =
      Math.max(successes, state.rules.damage.least) +
      (successes || !state.combat.weakness_needs_success ? number : Math.min(number, 0));
    return guarded(Math.max(Math.max(byType, 0) + further - screen, 0));
  };
  const faces = move.damage_from === "die" ? Array.from({ length: state.rules.dice.sides }, (_, at) => at + 1) : [0];
  return (critical) => {
    let mean = 0;
    for (const face of faces)
      mean += overPool(state, damagePool(state, use, target, guards, critical, face).pool, dealt) / faces.length;
    return mean;
  };
}

/**
 * The mean damage to one target, misses included.
 * @param {State} state @param {Use} use @param {Fighter} target
 * @param {{value?: Valuation, raised?: GuardMove[], call?: Use}} [options] Guards still to be raised, or a manoeuvre.
 */
export function expectedDamage(state, use, target, { value = asDealt, raised = [], call } = {}) {
  /** @type {ReturnType<typeof hitValue> | undefined} */
  let ofHit;
  /** @type {number[]} A plain hit's and a critical one's, where they can come about. */
  const means = [NaN, NaN];
  const mean = (/** @type {boolean} */ critical) => {
    ofHit = ofHit ?? hitValue(state, use, target, value, raised);
    return Number.isNaN(means[+critical]) ? (means[+critical] = ofHit(critical)) : means[+critical];
  };
  const each = call?.move.each_takes;
  const number = each === undefined || obstacle(use, target) ? null : effectiveness(use, target);
  const graze = number === null ? 0 : value(Math.max(Number(each) + number, 0), target);
  const critical = criticalFrom(state, use, target);
  return overAccuracy(state, use, (successes) => {
    if (successes < use.needed) return 0;
    const stopped = call ? chanceToMatch(state, call, successes) : 0;
    return stopped * graze + (1 - stopped) * mean(successes >= critical);
  });
}

/** @param {State} state @param {Use} call @param {number} needed */
export function chanceToMatch(state, call, needed) {
  return overPool(state, poolOf(state, call), (successes) => Number(successes >= needed));
}

/**
 * The guards that have been called, and are rolled before a Priority move that is about to cut in.
 * @param {State} state @param {Use} use
 */
function guardsAhead({ attack }, use) {
  if (!attack || attack === use || use.mode !== "priority") return [];
  return attack.calls.filter(({ mode, move }) => mode === "reaction" && move.guard);
}

/**
 * @param {State} state @param {Use} use @param {Fighter} target
 * @param {Use[]} calls Guards that may go up first. @param {GuardMove[]} [raised] Those that did.
 * @returns {number}
 */
function damagePastGuards(state, use, target, calls, raised = []) {
  const [call, ...rest] = calls.filter(({ targets }) => targets.includes(target));
  if (!call || !has(call.move, "guard")) return expectedDamage(state, use, target, { raised });
  const works = chanceToHit(state, call);
  const [up, down] = [[...raised, call.move], raised].map((each) => damagePastGuards(state, use, target, rest, each));
  return works * up + (1 - works) * down;
}

/** @param {State} state @param {Use} use @returns {Odds} */
function moveOdds(state, use) {
  const hit = chanceToHit(state, use);
  const critical = overAccuracy(state, use, (successes) => Number(isCritical(state, use, undefined, successes)));
  const miss = Math.max(1 - hit, 0);
  if (!isDamaging(use.move)) {
    const [yes, no] = isAttack(use.move) ? ["hit", "miss"] : ["works", "fails"];
    return { chances: [chanceOf(yes, hit), chanceOf(no, miss)] };
  }
  const guards = guardsAhead(state, use);
  const damage = use.targets.reduce((sum, target) => sum + damagePastGuards(state, use, target, guards), 0);
  // Until its die is rolled, a random move lists everyone whom it might hit.
  const value = use.move.target === "random-foe" && !use.step.spread ? damage / use.targets.length : damage;
  return {
    chances: [chanceOf("critical", critical), chanceOf("hit", Math.max(hit - critical, 0)), chanceOf("miss", miss)],
    expected: { label: say("odds.damage"), value },
  };
}

/** @param {State} state @param {Use} call @param {Use} attack @returns {Odds} */
function manoeuvreOdds(state, call, attack) {
  const hit = chanceToHit(state, attack);
  const stopped = overAccuracy(state, attack, (count) =>
    count < attack.needed ? 0 : chanceToMatch(state, call, count),
  );
  const chances = [chanceOf("stopped", stopped), chanceOf("struck", Math.max(hit - stopped, 0))];
  return {
    chances: attack.successes === null ? [...chances, chanceOf("needless", Math.max(1 - hit, 0))] : chances,
    expected: { label: say("odds.taken"), value: expectedDamage(state, attack, call.user, { call }) },
  };
}

/** @param {string} outcome @param {number} chance */
function chanceOf(outcome, chance) {
  return { label: say(`odds.${outcome}`), chance };
}

/** @param {State} state @param {Step} step */
export function stepOdds(state, step) {
  const { attack } = state;
  try {
    if (has(step, "manoeuvre")) {
      const plan = planManoeuvre(state, step);
      return manoeuvreOdds(state, plan.call, plan.attack);
    }
    if ((step.move || step.card) && !step.stance) {
      // Any other move first ends the Successive Actions, which may end the round.
      const use = state.streak && !attack && !continuesStreak(state, step) ? null : planMove(state, step);
      return use && !use.charges ? moveOdds(state, use) : null;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return step.roll === "accuracy" && attack?.successes === null ? moveOdds(state, attack) : null;
}
