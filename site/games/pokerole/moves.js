/** Properties of a move that follow from its data. */

import { merged, remembered } from "../../runtime/data.js";

/** @import { With } from "../../runtime/types.js" */
/** @import { Card, Effect, GmTask, Manoeuvre, ModifiersItem, Rules, Target } from "./schema.js" */

/**
 * @typedef {With<Card, "id" | "accuracy"> & Partial<Manoeuvre> & InPlay} Move
 *   A move, a card or a manoeuvre. `unplayed` has the tags left to the GM, if the battle's tables cut it down.
 * @typedef {{unplayed?: Tag[], max_dice?: number, critical_margin?: number, effectiveness?: number | "immune",
 *   borrowed?: string, chosen?: import("./schema.js").PokemonType}} InPlay
 * @typedef {With<Move, "guard">} GuardMove
 * @typedef {Required<Card>["tags"][number]} Tag
 */

export const CUSTOM_MOVE = "custom-move";
/** @type {Target[]} */
const SINGLE = ["foe", "random-foe", "any"];
/** @type {Target[]} */
const HOSTILE = [...SINGLE, "all-foes", "area", "battlefield-and-area"];
/** Self-play asks this of every move, and most have one foe. @param {Target} target */
const isHostile = (target) => target === "foe" || HOSTILE.includes(target);
/** These name a kind of effect without saying what it is. */
const VAGUE_TAGS = ["cures", "terrain", "share-of-hp"];
/** @type {(keyof Move)[]} */
const KEPT_BY_COPIER = ["id", "name", "accuracy", "accuracy_penalty", "priority", "low_priority", "reaction", "target"];

/** @type {ModifiersItem[]} */
const NONE = [];
/** @type {Effect} */
const ON_A_HIT = { when: ["hits"] };

const BLANK = {
  id: undefined,
  type: undefined,
  category: undefined,
  power: undefined,
  damage: undefined,
  accuracy: undefined,
  tags: undefined,
  effects: undefined,
  changes: undefined,
  target: undefined,
  accuracy_penalty: undefined,
  bonus: undefined,
  inflicts: undefined,
  revenge: undefined,
  needs: undefined,
  gm: undefined,
  gm_cost: undefined,
  set_damage: undefined,
  tags_if: undefined,
  damage_extra: undefined,
  accuracy_in: undefined,
  reaches: undefined,
  will: undefined,
  forbids: undefined,
  damage_from: undefined,
  requires: undefined,
  also_type: undefined,
  charging: undefined,
  crash: undefined,
  charge_in: undefined,
  screens: undefined,
  low_priority: undefined,
  backlash: undefined,
  alternatives: undefined,
  priority: undefined,
  repeats: undefined,
  draws: undefined,
  helps: undefined,
  guard: undefined,
  delay: undefined,
  shield: undefined,
  reaction: undefined,
  family: undefined,
  uses: undefined,
  each_takes: undefined,
  name: undefined,
  unplayed: undefined,
  max_dice: undefined,
  critical_margin: undefined,
  effectiveness: undefined,
  borrowed: undefined,
};

/**
 * With all the usual keys in one order. JavaScript reads and copies objects of one shape far faster than those of many.
 * @param {Move} move @returns {Move}
 */
export function uniform(move) {
  return { ...BLANK, ...move };
}

export const commonMoves = remembered((/** @type {Rules} */ rules) =>
  Object.entries(rules.common_moves).map(([id, card]) => fromCard(rules, id, card)),
);

/**
 * A move given outside the book, with what it leaves out filled in.
 * @param {Rules} rules @param {string} id @param {Card} card @returns {Move}
 */
export function fromCard(rules, id, card) {
  return { type: "typeless", category: "physical", ...rules.usual_pools[categoryOf(card)], ...card, id };
}

/**
 * What events call it: the name that a user gave it, or else its id.
 * @param {Move} move @returns {string}
 */
export function shown(move) {
  return move.name ?? move.id;
}

/** @param {Card} move */
export function categoryOf(move) {
  return !move.category || move.category === "varies" ? "physical" : move.category;
}

/** @param {Move} move @param {Tag} tag @returns {boolean} */
export function hasTag(move, tag) {
  return move.tags !== undefined && move.tags.includes(tag);
}

/**
 * Whom it reaches. A guard that is printed as aimed at a foe is raised over its user's side.
 * @param {Move} move @returns {Target}
 */
export function aimOf(move) {
  const target = move.target ?? "foe";
  return move.guard && isHostile(target) ? "user-and-allies" : target;
}

/** @param {Move} move */
export function isAttack(move) {
  return !move.guard && isHostile(move.target ?? "foe") && !hasTag(move, "only-watches");
}

/** @param {Move} move */
export function isSingle(move) {
  return SINGLE.includes(aimOf(move));
}

/** @param {Move} move */
export function isDamaging(move) {
  return categoryOf(move) !== "support" && isAttack(move);
}

/** @param {Move} move */
export function isContact(move) {
  return categoryOf(move) === "physical" && !hasTag(move, "ranged");
}

/** @param {Move} move */
export function isStatMove(move) {
  return categoryOf(move) === "support" && Boolean(move.changes?.length);
}

/** @param {Move} move */
export function lowers(move) {
  const changes = move.changes ?? [];
  return changes.some(({ stats }) => Object.values(stats).some((points) => points < 0));
}

/** @param {Move} move */
export function isSet(move) {
  return move.set_damage !== undefined || hasTag(move, "knock-out");
}

/** @param {Move} move */
export function passesShields(move) {
  return hasTag(move, "ignores-shields") || hasTag(move, "destroys-shields");
}

/** What it changes about itself, whichever of its keys says so. @param {Move} move @returns {ModifiersItem[]} */
export function modifiersOf(move) {
  const { bonus = NONE, revenge, tags_if: tagged, accuracy_in: byField } = move;
  const spares = hasTag(move, "leaves-one-hp");
  // Self-play asks this of every move, and few have more than a bonus.
  if (!(revenge || tagged || byField || spares)) return bonus;
  const found = [...bonus, ...(tagged ?? [])];
  if (revenge) found.push({ dice: revenge, if: { is: "hurt-by-target" } });
  for (const [field, penalty] of Object.entries(byField ?? {}))
    found.push({ accuracy_penalty: penalty - (move.accuracy_penalty ?? 0), if: { field: [field] } });
  return spares ? [...found, { leaves: 1 }] : found;
}

/** All that it does beside its damage, whichever of its keys says so. */
export const effectsOf = remembered((/** @type {Move} */ move) => {
  /** @type {Effect[]} */
  const marks = [...(move.changes ?? []), ...(move.inflicts ?? [])];
  for (const key of /** @type {const} */ (["screens", "helps", "repeats"]))
    if (move[key]) marks.push({ [key]: move[key] });
  const found = marks.map((each) => (each.who === "user" ? each : merged(each, ON_A_HIT)));
  if (move.crash) found.push({ when: ["misses"], who: "user", dice: move.crash });
  return [...found, ...(move.effects ?? []), ...effectsOfTags(move)];
});

/** @param {Effect[]} effects @param {string[]} moments An empty one is for the effects that name none. */
export function effectsAt(effects, ...moments) {
  return effects.length ? effects.filter(({ when = [""] }) => when.some((each) => moments.includes(each))) : effects;
}

/** What its tags stand for, where its own `effects` do not say how. @param {Move} move */
function effectsOfTags(move) {
  const says = (/** @type {keyof Effect} */ key) => move.effects?.some((effect) => key in effect);
  /** @type {Effect[]} */
  const effects = hasTag(move, "resets-terrain") ? [{ clears: ["terrain"] }] : [];
  if (hasTag(move, "switcher") && !(hasTag(move, "sends-away") || says("switches") || move.gm?.includes("switch-out")))
    effects.push({ who: "user", switches: "waits" });
  const complete = hasTag(move, "complete-heal");
  if ((complete || hasTag(move, "basic-heal")) && !says("heals"))
    effects.push({ heals: complete ? "complete" : "basic", who: isDamaging(move) ? "user" : undefined });
  return effects;
}

/** What full combat leaves to the GM. Empty for a move that plays in full. @param {Move} move @returns {GmTask[]} */
export function gmTasks(move) {
  const { tags = [] } = move;
  if (move.gm?.length) return move.gm;
  const unsaid = tags.some((tag) => VAGUE_TAGS.includes(tag)) && !move.effects && !move.damage_from;
  const guards = Object.keys(move.guard ?? {}).length;
  const acts = categoryOf(move) !== "support" || move.effects || effectsOf(move).length || guards || move.draws;
  return unsaid || !(acts || hasTag(move, "sends-away") || hasTag(move, "copies")) ? ["see-text"] : [];
}

/**
 * The original's effect, with the copier's name, timing, aim and accuracy. It is over within this turn.
 * @param {Move} copier @param {Move} original @returns {Move}
 */
export function copied(copier, original) {
  const kept = Object.fromEntries(KEPT_BY_COPIER.map((key) => [key, copier[key]]));
  const tags = original.tags?.filter((tag) => tag !== "charge" && tag !== "rampage");
  return { ...original, ...kept, tags, borrowed: shown(original) };
}

/**
 * Whether a hit from `attack` brings `move`'s backlash on the attacker.
 * @param {Move} move @param {Move} attack
 */
export function setsOff(move, attack) {
  if (!move.backlash) return false;
  return move.backlash.when === "contact" ? isContact(attack) : categoryOf(attack) === "physical";
}

/** @param {GuardMove} move @param {Move} attack */
export function guardsAgainst(move, attack) {
  const { guard } = move;
  if (move.shield && passesShields(attack)) return false;
  if (!isDamaging(attack)) return Boolean(guard.support);
  if (guard.only_priority && !attack.priority) return false;
  const softens = guard.damage || guard.dice || guard.leaves || (guard.set_damage && isSet(attack));
  return Boolean(softens) || setsOff(move, attack);
}
