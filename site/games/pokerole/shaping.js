/** Works out what a move is at the moment of its use: its type, keywords and effects under conditions and fields. */

import { remembered } from "../../runtime/data.js";
import { effectsOf, gmTasks, hasTag, isDamaging, modifiersOf, shown, uniform } from "./moves.js";
import { met } from "./pools.js";
import { lacksWeight, passes } from "./requirements.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Move, Tag } from "./moves.js" */
/** @import { ConditionMaxMoves, ModifiersItem, Type } from "./schema.js" */
/** @import { State, Use } from "./state.js" */
/** @import { Status } from "./statuses.js" */

const KEPT_BY_MAX_MOVE = [
  ...["id", "name", "type", "category", "target", "accuracy", "alternatives"],
  ...["damage", "damage_extra", "damage_from", "set_damage", "priority", "low_priority", "reaction", "needs"],
];

/** @param {Fighter} user @param {Move} printed @param {Fighter[]} targets */
export function shaped(user, printed, targets) {
  if (printed.unplayed) return printed;
  let move = asItStands(user, printed);
  for (const modifier of modifiersOf(printed))
    if (passes(modifier, user, targets))
      move = modified(modifier.becomes ? { ...move, type: modifier.becomes } : move, modifier);
  for (const { rules } of user.active) if (rules.max_moves && isDamaging(move)) move = maxMoves(rules.max_moves)(move);
  move = retyped(user, move, targets);
  for (const { modifier } of user.modifiers("moves", move, targets.length === 1 ? targets[0] : undefined))
    move = modified(move, modifier);
  if (move.bonus?.some(({ per }) => targets.some((target) => lacksWeight(per, user, target))))
    move = { ...move, gm: [...(move.gm ?? []), "add-weight"] };
  return move;
}

/**
 * It is asked again as accuracy is rolled, since something may have cut in.
 * @param {Fighter} user @param {Move} move @param {Fighter[]} targets
 */
export function retyped(user, move, targets) {
  for (const { modifier } of user.modifiers("moves", move, targets.length === 1 ? targets[0] : undefined))
    if (modifier.becomes) move = { ...move, type: modifier.becomes };
  return move;
}

/** @param {Move} move @param {ModifiersItem} modifier */
function modified(move, { tags, critical_margin: margin }) {
  if (tags) move = withTags(tags)(move);
  return margin ? { ...move, critical_margin: (move.critical_margin ?? 0) + margin } : move;
}

/** Tells what its user's ability and item make of a move, besides its numbers. @param {State} state @param {Use} use */
export function tellShaping(state, { user, move, printed, targets }) {
  const target = targets.length === 1 ? targets[0] : undefined;
  /** @type {(status: Status, what: string, values: object) => unknown} */
  const tell = ({ kind, rules }, what, values) =>
    (kind === "ability" || kind === "item") &&
    state.tell("reshaped", { why: `${kind}-${what}`, move: shown(move), status: rules.id, ...values });
  for (const { status, modifier } of user.modifiers("moves", printed, target)) {
    if (modifier.becomes === move.type && move.type !== printed.type) tell(status, "type", { types: [move.type] });
    if (modifier.priority && !move.low_priority) tell(status, "priority", { change: modifier.priority });
  }
  for (const { status, modifier } of user.modifiers("moves", move, target))
    if (modifier.tags) tell(status, "tags", { tags: modifier.tags });
}

/** Its Priority is needed before anything else about it is worked out. @param {Fighter} user @param {Move} move */
export function quickened(user, move) {
  const further = met(user, move).reduce((sum, { modifier }) => sum + (modifier.priority ?? 0), 0);
  return further && !move.low_priority ? { ...move, priority: (move.priority ?? 0) + further } : move;
}

// Self-play weighs each move thousands of times, so these are shared, and copied before any change.
const asUsual = remembered((/** @type {Move} */ printed) => uniform({ ...printed, gm: gmTasks(printed) }));
const withTags = remembered((/** @type {Tag[]} */ tags) =>
  remembered((/** @type {Move} */ move) => ({ ...move, tags: [...(move.tags ?? []), ...tags] })),
);
const maxMoves = remembered((/** @type {ConditionMaxMoves} */ rules) =>
  remembered((/** @type {Move} */ base) => maxMove(base, rules)),
);

/** @param {Fighter} user @param {Move} printed @returns {Move} */
function asItStands(user, printed) {
  let move = asUsual(printed);
  if (!move.gm?.length && move.inflicts?.some(({ condition }) => !user.known(condition)))
    move = { ...move, gm: ["see-text"] };
  if (hasTag(move, "own-type") && user.types.length) move = { ...move, type: /** @type {Type} */ (user.types[0]) };
  for (const { rules } of hasTag(move, "weather-type") ? user.feltFields : [])
    if (rules.type) move = { ...move, type: rules.type };
  const isEither = move.category === "varies" && move.alternatives?.strength === "special";
  if (!isEither && !hasTag(move, "best-category")) return move;
  const special = user.value("special") > user.value("strength");
  return { ...move, category: special ? "special" : "physical", damage: special ? "special" : "strength" };
}

/** @param {Move} base @param {ConditionMaxMoves} rules @returns {Move} */
function maxMove(base, rules) {
  const effects = rules.effects?.[base.type ?? ""] ?? [];
  /** @type {any} */
  const move = {
    power: (base.power ?? 0) + rules.power,
    max_dice: rules.accuracy,
    tags: hasTag(base, "ranged") ? ["ranged"] : [],
    effects,
  };
  for (const key of KEPT_BY_MAX_MOVE) move[key] = /** @type {any} */ (base)[key];
  return uniform(move);
}

/**
 * The actions that a move charges for. A Low Priority move does so while its user takes the hit.
 * @param {Fighter} user @param {Move} move
 */
export function chargesFor(user, move) {
  if (!hasTag(move, "charge") || move.low_priority) return 0;
  return user.feltFields.map(({ rules }) => move.charge_in?.[rules.id]).find((count) => count !== undefined) ?? 1;
}

/** @param {State} state @param {Move} move */
export function willCost(state, move) {
  const heals = effectsOf(move).some((effect) => effect.heals === "basic" || effect.heals === "complete");
  return Math.max(move.will ?? 0, heals ? state.combat.healing.will : 0);
}
