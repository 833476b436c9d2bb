/** From a hit to its damage: the type chart, then conditions and fields, screens and guards. */

import { lift } from "./conditions.js";
import { aimOf, categoryOf, hasTag, isAttack, isDamaging, isSet } from "./moves.js";
import { additions, because, damagePool, isCritical, met, rollPool, tellReasons, total } from "./pools.js";

/** @import { Dice } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { GuardMove, Move } from "./moves.js" */
/** @import { ModifiersItem } from "./schema.js" */
/** @import { Status } from "./statuses.js" */
/** @import { State, Use } from "./state.js" */

/** The least bonus to damage that the schema allows, which no hit outdoes. */
export const NO_DAMAGE = -20;

/** What keeps the move from the target altogether. @param {Use} use @param {Fighter} target */
export function obstacle({ user, move }, target) {
  const hiding = target.active.find(
    ({ rules }) => rules.hidden && (isAttack(move) || aimOf(move) === "ally") && !move.reaches?.includes(rules.id),
  );
  // To be out of a type's reach is to be immune to it.
  /** @type {(met: {status: Status, modifier: ModifiersItem}) => unknown} */
  const stops = ({ status, modifier }) =>
    modifier.fails &&
    !user.overrules(status, move) &&
    !(modifier.types && target.meetsAs(move, "ignores-immunity", user));
  return (
    hiding ??
    met(user, move, target, false).find((it) => it.modifier.fails && !user.overrules(it.status, move))?.status ??
    target.modifiers("against", move, user).find(stops)?.status
  );
}

/**
 * The damage that the move's type adds against the target, or null if the target is immune.
 * @param {Use} use @param {Fighter} target @returns {number | null}
 */
export function effectiveness({ user, move, step }, target) {
  if (step.effectiveness !== undefined)
    return step.effectiveness === "immune" ? null : softened(user, move, target, step.effectiveness);
  if (
    hasTag(move, "powder") &&
    target.hasType(target.combat.powder_spares) &&
    !target.meetsAs(move, "ignores-immunity", user)
  )
    return null;
  if (move.chosen && hasTag(move, "one-type") && !target.hasType([move.chosen])) return null;
  if (!isDamaging(move)) return 0;
  const numbers = target.matchup(move);
  if (numbers.includes(null) && !target.meetsAs(move, "ignores-immunity", user)) return null;
  const all = numbers.reduce((/** @type {number} */ sum, number) => sum + (number ?? 0), 0);
  const isWeak = target.modifiers("against", move, user).some(({ modifier }) => modifier.weak);
  return softened(user, move, target, isWeak ? Math.max(all, 1) : all);
}

/** @param {Fighter} user @param {Move} move @param {Fighter} target @param {number} number */
function softened(user, move, target, number) {
  const less = number && met(user, move, target).reduce((sum, { modifier }) => sum + (modifier.matchup ?? 0), 0);
  return number > 0 ? Math.max(number - less, 0) : Math.min(number + less, 0);
}

/** @param {State} state @param {Use} use @param {Fighter} target @param {GuardMove[]} guards @param {Dice} dice */
export function damageTo(state, use, target, guards, dice) {
  const { move, user } = use;
  let amount = isSet(move) ? (move.set_damage ?? target.hp) : rolledDamage(state, use, target, guards, dice);
  if (isSet(move)) state.adjust("set-damage", target, amount, move);
  const love = halving(state, user, target);
  if (love) {
    amount = Math.floor(amount / 2);
    state.adjust("halved", user, amount, undefined, love.rules.id);
  }
  const stops = guards.map((guard) => Math.min(stoppedByGuard(guard, move), amount));
  const stopped = Math.max(0, ...stops);
  if (stopped) state.adjust("guard", target, stopped, guards[stops.indexOf(stopped)]);
  return amount - stopped;
}

/**
 * Within the limits that keep the Pokémon itself standing, which do nothing for its decoy.
 * @param {State} state @param {Use} use @param {Fighter} target @param {GuardMove[]} guards @param {number} amount
 */
export function capped(state, use, target, guards, amount) {
  for (const guard of guards) {
    if (amount > mostPast(guard, target)) state.note("endured", target, guard);
    amount = Math.min(amount, mostPast(guard, target));
  }
  return limited(state, target, amount, ceilings(use, target));
}

/**
 * No roll is changed, but the type chart counts, and so does what stops or limits the move.
 * @param {State} state @param {Use} use @param {Fighter} target @param {number} amount
 */
export function clashDamage(state, use, target, amount) {
  const status = obstacle(use, target);
  if (status?.kind === "ability") {
    state.thwart(status, target);
    return 0;
  }
  const limits = ceilings(use, target, target.modifiers("against", use.move, use.user));
  return limited(state, target, typed(state, use, target, amount), limits);
}

/** @param {State} state @param {Fighter} target @param {number} amount @param {ReturnType<typeof ceilings>} limits */
function limited(state, target, amount, limits) {
  for (const { status, key, most } of limits) {
    if (amount <= most) continue;
    target.fired[key] = 1;
    amount = most;
    tellReasons(state, [because(status, "limit", target, most)]);
  }
  return amount;
}

/** The limits on its damage that are not yet used up. @param {Use} use @param {Fighter} target */
export function ceilings({ user, move }, target, changes = met(user, move, target)) {
  const found = [];
  for (const { status, modifier } of changes) {
    if (status.kind === "ability" && hasTag(move, "ignores-abilities") && modifier.most_damage === 0) continue;
    const { leaves = -Infinity, most_damage: cap = Infinity } = modifier;
    const most = Math.max(Math.min(cap, target.hp - (leaves === "users-hp" ? user.hp : leaves)), 0);
    const key = `${status.kind}:${status.rules.id}`;
    if (!(modifier.once && target.fired[key])) found.push({ status, key, most });
  }
  return found;
}

/** @param {State} state @param {Fighter} user @param {Fighter} target */
export function halving(state, user, target) {
  return user.active.find(
    ({ rules, held }) => rules.halves_damage && (!held.source || state.fighter(held.source).side === target.side),
  );
}

/** @param {GuardMove} guard @param {Move} attack @returns {number} */
export function stoppedByGuard({ guard }, attack) {
  return isSet(attack) && guard.set_damage ? Infinity : (guard.damage ?? 0);
}

/** The most damage that a guard lets through. @param {GuardMove} move @param {Fighter} target */
export function mostPast({ guard }, { hp }) {
  return Math.max(hp - (guard.leaves ?? -Infinity), 0);
}

/** @param {Move} move */
export function passesScreens(move) {
  const breaksScreens = move.effects?.some(({ clears }) => clears?.includes("screens"));
  return breaksScreens || hasTag(move, "ignores-screens") || hasTag(move, "sound");
}

/** @param {State} state @param {Use} use @param {Fighter} target @param {GuardMove[]} guards @param {Dice} dice */
function rolledDamage(state, use, target, guards, dice) {
  const { summary, pool } = damagePool(state, use, target, guards, isCritical(state, use, target));
  state.tell("damage-pooled", summary);
  const stakes = { type: "roll.against", why: "target", target: target.id };
  const successes = rollPool(state, dice, pool, "damage", use.user, undefined, stakes);
  use.scored += successes;
  use.poolSize = pool.size;
  const { least } = state.rules.damage;
  if (successes < least) state.adjust("least", use.user, least);
  const byType = typed(
    state,
    use,
    target,
    Math.max(successes, least),
    successes > 0 || !state.combat.weakness_needs_success,
  );
  const further = additions(state, use, target, "damage");
  tellReasons(state, further);
  const amount = Math.max(byType + total(further), 0);
  return passesScreens(use.move) ? amount : screened(state, target, amount, categoryOf(use.move));
}

/** @param {State} state @param {Use} use @param {Fighter} target @param {number} amount */
export function typed(state, use, target, amount, weaknessCounts = true) {
  const found = effectiveness(use, target);
  if (found === null) {
    state.note("immune", target, use.move);
    return 0;
  }
  const number = weaknessCounts ? found : Math.min(found, 0);
  if (number) state.adjust(number > 0 ? "weak" : "resistant", target, Math.abs(number));
  return Math.max(amount + number, 0);
}

/** @param {State} state @param {Fighter} target @param {number} amount @param {string} [category] */
export function screened(state, target, amount, category = "") {
  const stopped = Math.min(target.screens.get(category)?.amount ?? 0, amount);
  if (stopped) state.adjust("screen", target, stopped);
  return amount - stopped;
}

/**
 * What damage dice that belong to no move's pool come to, by their type if they have one.
 * @param {State} state @param {Fighter} target @param {number} successes @param {Move["type"]} type
 */
export function looseDamage(state, target, successes, type) {
  if (!type || !successes) return successes;
  const numbers = target.matchup({ id: "", accuracy: [], type });
  if (numbers.includes(null)) return 0;
  const number = numbers.reduce((/** @type {number} */ sum, each) => sum + (each ?? 0), 0);
  if (number) state.adjust(number > 0 ? "weak" : "resistant", target, Math.abs(number));
  return Math.max(successes + number, 0);
}

/**
 * Whether the move's own bonus rules out any damage to the target, which it then reaches without striking.
 * @param {Use} use @param {Fighter} target
 */
export function isHarmless({ user, move }, target) {
  return met(user, move, target).some(
    ({ status, modifier }) => status.kind === "move" && modifier.damage === NO_DAMAGE,
  );
}

/**
 * Returns the HP that the decoy loses.
 * @param {State} state @param {Fighter} target @param {Status} decoy @param {number} damage
 */
export function absorb(state, target, { rules, held }, damage) {
  const amount = Math.min(damage, (rules.decoy ?? 0) - held.progress);
  held.progress += amount;
  state.adjust("decoy", target, amount);
  if (held.progress === rules.decoy) lift(state, target, rules.id);
  return amount;
}
