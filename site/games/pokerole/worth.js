/** What moves, conditions and changes are worth to a Pokémon that plays itself, counted in points of damage. */

import { remembered } from "../../runtime/data.js";
import { chanceDice, diceAgainst, healedBy, hurtBy, subjects } from "./added-effects.js";
import { takenAs } from "./conditions.js";
import { effectiveness, obstacle } from "./damage.js";
import { aimOf, categoryOf, effectsAt, effectsOf, hasTag, isAttack, isDamaging } from "./moves.js";
import { chanceToHit, expectedDamage } from "./odds.js";
import { Raid } from "./raid.js";
import { willCost } from "./shaping.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Move } from "./moves.js" */
/** @import { Condition, Effect, Field, ModifiersItem } from "./schema.js" */
/** @import { State, Use } from "./state.js" */

const KNOCK_OUT = 3;
/** A die is half a success. */
const DIE = 0.5;
/** The most hits that it counts on dealing or taking, and the most rounds that it looks ahead. */
const MOST_HITS = 5;
const MOST_ROUNDS = 3;
const ACTION = 0.9;
const WILL_POINT = 0.3;
const SMALL = 0.2;

/** The HP that it can lose to one blow. @param {State} state @param {Fighter} fighter */
function room(state, fighter) {
  return fighter.hp - (state instanceof Raid && fighter === state.boss ? state.floor : 0);
}

/** @param {State} state @param {number} damage @param {Fighter} target */
export function damageWorth(state, damage, target) {
  const most = room(state, target);
  return Math.min(damage, most) + (damage >= most && most === target.hp ? KNOCK_OUT : 0);
}

/**
 * About how many more hits it will deal before it or its foes are down.
 * @param {State} state @param {Fighter} fighter
 */
function hitsAhead(state, fighter) {
  const foesHp = state.foes(fighter).reduce((sum, { hp }) => sum + hp, 0);
  return Math.min(MOST_HITS, fighter.hp / 2, foesHp / (2 * state.team(fighter).length || 1));
}

/**
 * The share of some Pokémon's attacks of which something holds.
 * @param {Fighter[]} fighters @param {(move: Move) => unknown} holds
 */
function shareOfAttacks(fighters, holds) {
  let [attacks, holding] = [0, 0];
  for (const { moves } of fighters) {
    for (const move of moves.values()) {
      if (!isDamaging(move)) continue;
      attacks += 1;
      if (holds(move)) holding += 1;
    }
  }
  return attacks ? holding / attacks : 0.5;
}

/**
 * What a point is worth to its holder, by how often it will be rolled.
 * @param {State} state @param {Fighter} fighter @param {string} stat
 */
function pointWorth(state, fighter, stat) {
  const guards = { defence: "physical", vitality: "physical", "special-defence": "special", insight: "special" }[stat];
  if (guards)
    return (
      DIE *
      Math.min(MOST_HITS, fighter.hp / 2) *
      shareOfAttacks(state.foes(fighter), (move) => categoryOf(move) === guards)
    );
  if (stat === "evasion") return state.mayManoeuvre(fighter, "evade") ? SMALL : 0;
  const share = shareOfAttacks(
    [fighter],
    (move) => stat === "accuracy" || move.damage === stat || move.accuracy.some((code) => code === stat),
  );
  return DIE * hitsAhead(state, fighter) * share;
}

/**
 * To their holder: the points that would really change.
 * @param {State} state @param {Fighter} fighter @param {Record<string, number>} [stats] @param {number} [upTo]
 */
export function changesWorth(state, fighter, stats = {}, upTo = 0) {
  return Object.entries(stats).reduce((sum, [stat, given]) => {
    const change = fighter.shifted(given);
    const already = (change > 0 ? fighter.raised : fighter.lowered)[stat] ?? 0;
    const points = Math.max((upTo ? Math.min(already + Math.abs(change), upTo) : Math.abs(change)) - already, 0);
    return points && !fighter.kept(stat, change, change < 0)
      ? sum + Math.sign(change) * points * pointWorth(state, fighter, stat)
      : sum;
  }, 0);
}

/** For each hit of some Pokémon. @param {Fighter[]} attackers @param {ModifiersItem[]} [modifiers] */
function modifiersWorth(attackers, modifiers = []) {
  return modifiers.reduce((sum, { types, dice = 0, damage = 0, fails, no_power: noPower, tags }) => {
    const each = DIE * dice + damage + (fails ? -2 : noPower ? -1 : tags ? SMALL : 0);
    return sum + each * shareOfAttacks(attackers, (move) => !types || types.some((type) => type === move.type));
  }, 0);
}

/**
 * To its holder, so that an ailment is worth less than nothing.
 * @param {State} state @param {Fighter} fighter @param {Condition & Field} rules @param {number} [given] Its rounds.
 * @returns {number}
 */
export function statusWorth(state, fighter, rules, given) {
  const ahead = hitsAhead(state, fighter);
  const rounds = Math.min(given || rules.rounds || MOST_ROUNDS, MOST_ROUNDS, 1 + ahead / 2);
  const hits = rules.once ? 1 : Math.min(ahead, 2 * rounds);
  const exposed = !(rules.group && fighter.isSparedBy(rules));
  const at = (/** @type {string[]} */ ...moments) =>
    (exposed && rules.effects?.filter(({ when }) => when?.some((each) => moments.includes(each)))) || [];
  const eachRound = (/** @type {Effect} */ effect) =>
    Math.min(healedBy(state, effect, fighter, fighter), fighter.maxHp - fighter.hp) -
    hurtBy(effect, fighter) -
    DIE * diceAgainst(effect, fighter);
  const lostActions = rules.skips_action ? 1 : rules.cure ? rules.cure.successes / 1.5 : 2 * rounds;
  const bars = (exposed && rules.bars) || [];
  const stats = !rules.favours || fighter.hasType(rules.favours) ? Object.entries(rules.stats ?? {}) : [];
  return (
    rounds * at("round-ends").reduce((sum, effect) => sum + eachRound(effect), 0) -
    (bars.includes("actions")
      ? ACTION * lostActions
      : SMALL * bars.filter((bar) => bar !== "leaving" && bar !== "lowering").length) +
    stats.reduce((sum, [stat, points]) => sum + points * pointWorth(state, fighter, stat), 0) +
    hits * (modifiersWorth([fighter], rules.moves) - modifiersWorth(state.foes(fighter), rules.against)) +
    hits *
      DIE *
      ((rules.sure ?? 0) / 2 + (rules.max_moves?.power ?? 0) - (rules.penalty ?? 0) - (rules.halves_damage ? 1 : 0)) +
    (rules.evasions && state.mayManoeuvre(fighter, "evade") ? ACTION : 0) +
    (rules.prevents ? SMALL : 0) -
    (rules.hazard ? fighter.reserves.length : 0) +
    // One that leads to itself would never end the sum.
    at("runs-out", "round-begins")
      .filter(({ condition }) => !fighter.known(condition)?.effects?.some((effect) => effect.condition))
      .reduce((sum, effect) => sum + DIE * effectWorth(state, { ...effect, cures: undefined }, fighter, fighter), 0)
  );
}

/**
 * To the one on whom it falls.
 * @param {State} state @param {Effect} effect @param {Fighter} fighter @param {Fighter} other
 */
export function effectWorth(state, effect, fighter, other) {
  const known = fighter.known(effect.condition);
  const gained = known && takenAs(fighter, known).gained;
  const healed =
    effect.heals && !fighter.barred("healing") ? healedBy(state, effect, fighter, other) - fighter.now.healed : 0;
  const undone = (/** @type {"raised" | "lowered"} */ which) =>
    effect.resets === which || effect.resets === "all"
      ? Object.entries(fighter[which]).reduce(
          (sum, [stat, points]) => sum + points * pointWorth(state, fighter, stat),
          0,
        )
      : 0;
  return (
    changesWorth(state, fighter, effect.stats, effect.up_to) +
    (gained ? statusWorth(state, fighter, gained, effect.rounds) : 0) -
    fighter.named(effect.cures).reduce((sum, cured) => sum + statusWorth(state, fighter, cured), 0) +
    Math.max(Math.min(healed, fighter.maxHp - fighter.hp), 0) -
    (effect.dice ? damageWorth(state, diceAgainst(effect, fighter) / 2, fighter) : 0) -
    (effect.hurts ? damageWorth(state, hurtBy(effect, fighter), fighter) : 0) +
    (effect.helps && !fighter.helpAccuracy ? effect.helps * DIE : 0) +
    (effect.screens && !fighter.screens.size ? 2 : 0) -
    (effect.switches && effect.switches !== "ready" && fighter.reserves.length ? ACTION : 0) +
    undone("lowered") -
    undone("raised")
  );
}

const byOutcome = remembered((/** @type {Move} */ move) => ({
  onAHit: effectsAt(effectsOf(move), "uses", "strikes", "hits", ""),
  onAMiss: effectsAt(effectsOf(move), "uses", "misses"),
}));

/** To the user's side: all that a move does beside its damage, if it hits. @param {State} state @param {Use} use */
export function effectsWorth(state, use, effects = byOutcome(use.move).onAHit) {
  const { user, move } = use;
  const side = (/** @type {Fighter} */ fighter) => (fighter.side === user.side ? 1 : -1);
  let worth = 0;
  if (!effects.length) return worth;
  const targets = use.targets.filter(
    (target) => !isAttack(move) || (effectiveness(use, target) !== null && !obstacle(use, target)),
  );
  if (use.targets.length && !targets.length) return 0;
  const { sides, chance: lowest } = state.rules.dice;
  for (const effect of effects) {
    for (const fighter of subjects(state, effect, user, targets)) {
      const chance = effect.chance ? 1 - ((lowest - 1) / sides) ** chanceDice(effect, user, fighter, move) : 1;
      worth += chance * side(fighter) * effectWorth(state, effect, fighter, targets[0] ?? user);
      if (!effect.field || state.fields.has(effect.field)) continue;
      for (const each of state.standing)
        worth += chance * side(each) * statusWorth(state, each, state.field(effect.field), effect.rounds);
    }
  }
  return worth;
}

/**
 * A Pokémon that spends its last point may faint for it.
 * @param {State} state @param {Fighter} fighter @param {number} points
 */
export function willWorth(state, fighter, points) {
  return points && points >= fighter.will && state.combat.will.faints
    ? damageWorth(state, fighter.hp, fighter)
    : points * WILL_POINT;
}

/**
 * What the user gains or pays, given the worth of the damage.
 * @param {State} state @param {Use} use @param {number} dealt @param {number} hit
 */
function aftermathWorth(state, { user, move }, dealt, hit) {
  const afterRampage = hasTag(move, "rampage") && !user.rampage && user.known(state.combat.after.rampage);
  return (
    (hasTag(move, "leech") ? Math.min(dealt / 2, user.maxHp - user.hp) : 0) -
    (hasTag(move, "recoil") ? damageWorth(state, DIE * dealt, user) : 0) -
    (hasTag(move, "user-faints") ? damageWorth(state, user.hp, user) + 2 * hitsAhead(state, user) : 0) -
    (hasTag(move, "recharge") ? hit * ACTION : 0) +
    (afterRampage ? DIE * statusWorth(state, user, afterRampage) : 0) +
    (hasTag(move, "double") || hasTag(move, "triple") || hasTag(move, "successive") ? hit * DIE * dealt : 0) -
    hit * willWorth(state, user, willCost(state, move))
  );
}

/** @param {State} state @param {Use} use */
export function moveWorth(state, use) {
  const { user, move, targets } = use;
  if (move.gm_cost) return -Infinity;
  const value = (/** @type {number} */ damage, /** @type {Fighter} */ target) => damageWorth(state, damage, target);
  const damage = isDamaging(move)
    ? targets.reduce(
        (sum, target) => sum + expectedDamage(state, use, target, { value }) * (target.side === user.side ? -1 : 1),
        0,
      )
    : 0;
  const share = aimOf(move) === "random-foe" && !use.step.spread ? 1 / targets.length : 1;
  const hit = chanceToHit(state, use);
  const { onAHit, onAMiss } = byOutcome(move);
  const worth =
    share * (damage + hit * effectsWorth(state, use, onAHit)) * (move.delay ? 0.7 : 1) +
    (1 - hit) * effectsWorth(state, use, onAMiss) +
    aftermathWorth(state, use, Math.max(share * damage, 0), hit);
  return worth / (1 + use.charges);
}
