/** How many dice a roll gets and what comes off it, each with its reason. */

import { asTold, countDice } from "./counts.js";
import { categoryOf, hasTag, isAttack, isDamaging, modifiersOf, shown } from "./moves.js";
import { countOf, hitsFrom, passes } from "./requirements.js";
import { Held } from "./statuses.js";

/** @import { Dice, GameEvent } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { GuardMove, Move } from "./moves.js" */
/** @import { ModifiersItem } from "./schema.js" */
/** @import { State, Use } from "./state.js" */
/** @import { Status } from "./statuses.js" */
/** @typedef {{why: string, who: Fighter, count: number, move?: Move, status?: string}} Reason */

const LARGEST_POOL = 200;

/** @param {Reason[]} reasons */
export function total(reasons) {
  let sum = 0;
  for (const { count } of reasons) sum += count;
  return sum;
}

export class Pool {
  /**
   * @param {number} base @param {Reason[]} [extraDice] @param {Reason[]} [penalties]
   * @param {boolean} [rerolls] Whether Will rerolls one failed die.
   * @param {Reason[]} [sure] Successes that are added after the penalties.
   */
  constructor(base, extraDice = [], penalties = [], rerolls = false, sure = []) {
    this.extraDice = extraDice;
    this.penalties = penalties;
    this.rerolls = rerolls;
    this.sure = sure;
    this.size = Math.min(Math.max(base + total(extraDice), 0), LARGEST_POOL);
    this.penalty = total(penalties);
    this.added = total(sure);
  }
}

/** Adds a reason, unless it counts for nothing. @param {Reason[]} found @param {Fighter} who @param {string} why */
function note(found, who, why, count = 0) {
  if (count) found.push({ why, who, count });
  return found;
}

/** @param {State} state @param {Fighter} fighter @param {string[]} codes */
function painOf({ rules }, fighter, codes) {
  const { pain } = fighter;
  return pain && rules.painless.some((code) => codes.includes(code)) ? 0 : pain;
}

/**
 * All the changes to a move: its own, those from its user's side, and those that its target has `against` it.
 * @param {Fighter} user @param {Move} move @param {Fighter} [target]
 */
export function met(user, move, target, against = true) {
  let found = user.modifiers("moves", move, target);
  const own = modifiersOf(move);
  const passed = own.length ? own.filter((modifier) => passes(modifier, user, target ? [target] : [])) : own;
  if (passed.length) {
    const status = /** @type {Status} */ ({ kind: "move", rules: { id: shown(move) }, held: new Held(0, user.id) });
    found = [...passed.map((modifier) => ({ status, modifier })), ...found];
  }
  const theirs = against ? target?.modifiers("against", move, user) : undefined;
  return theirs?.length ? [...found, ...theirs] : found;
}

/** @param {Status} status @param {string} what @param {Fighter} who @param {number} count @returns {Reason} */
export function because({ kind, rules: { id } }, what, who, count) {
  const why = `${kind}-${what}`;
  return kind === "move" ? { why, who, count, move: { id, accuracy: [] } } : { why, who, count, status: id };
}

/** For a roll that is no move. @param {State} state @param {Fighter} fighter @param {string[]} codes */
export function plainPool(state, fighter, codes, help = 0, isAction = false) {
  const dice = codes.reduce((sum, code) => sum + fighter.value(code), 0);
  return new Pool(
    dice,
    note([], fighter, "helped", help),
    hindrances(fighter, painOf(state, fighter, codes), isAction),
    fighter.rerolls,
  );
}

/**
 * The conditions that give a roll sure successes, with their holders: the user, or a target that it has marked.
 * @param {Use} use
 */
export function assurances({ mode, user, move, targets }) {
  const attacks = mode !== "manoeuvre" && isAttack(move);
  const found = [];
  const mayHold = user.active.length || targets.some(({ active }) => active.length);
  for (const holder of mayHold && (attacks || move.family === "evade") ? [user, ...targets] : [])
    for (const { rules, held } of holder.active)
      if (rules.sure && (rules.for_source ? holder !== user && held.serves(user.id) : holder === user && attacks))
        found.push({ holder, rules, held });
  return found;
}

/** @param {State} state @param {Use} use */
export function accuracyPool(state, use) {
  const { mode, user, move, step, targets } = use;
  const { shield } = state.rules;
  const trait = mode === "manoeuvre" ? 0 : user.value("accuracy");
  const repeats = move.shield ? Math.min(user.now.roundsShielded, shield.grows ? LARGEST_POOL : 1) : 0;
  const extraDice = note([], user, "helped", mode === "manoeuvre" ? user.helpSkill : user.helpAccuracy);
  note(extraDice, user, "keen", Math.max(trait, 0));
  note(extraDice, user, "rank", user.rank?.skill_dice);
  note(extraDice, user, "max-move", move.max_dice);
  note(extraDice, user, "gm-dice", step.bonus_dice);
  /** @type {Reason[]} */
  const penalties = [];
  const heeds = mode === "manoeuvre" || !user.ignores("penalties");
  let dulled = heeds ? Math.max(-trait, 0) : 0;
  for (const status of dulled ? user.under("stats") : []) {
    const count = status.kind === "field" ? Math.min(-user.pointsFrom(status, "accuracy"), dulled) : 0;
    if (count <= 0) continue;
    penalties.push(because(status, "penalty", user, count));
    dulled -= count;
  }
  note(penalties, user, "inaccurate", move.accuracy_penalty);
  note(penalties, user, "dulled", dulled);
  note(penalties, user, "shield-again", shield.repeat_penalty * repeats);
  note(penalties, user, "pain", painOf(state, user, move.accuracy));
  let printed = move.accuracy_penalty ?? 0;
  const found = mode === "manoeuvre" ? [] : [...met(user, move, targets.length === 1 ? targets[0] : undefined, false)];
  // One roll serves all the targets, and two of them with the same change count once.
  for (const target of mode === "manoeuvre" ? [] : targets)
    for (const each of target.modifiers("against", move, user))
      if (!found.some(({ modifier }) => modifier === each.modifier)) found.push(each);
  for (const { status, modifier } of found) {
    if (modifier.accuracy_dice) extraDice.push(because(status, "dice", user, modifier.accuracy_dice));
    const count = Math.max(modifier.accuracy_penalty ?? 0, -printed);
    if (count < 0 || (count && (heeds || status.held.source === user.id)))
      penalties.push(because(status, "penalty", user, count));
    printed += status.kind === "move" ? count : Math.min(count, 0);
  }
  let sure = Number(user.now.bought === "success");
  penalties.push(...hindrances(user, 0, true, heeds));
  for (const { rules } of assurances(use)) sure += rules.sure ?? 0;
  const unchanged = hasTag(move, "ignores-changes") && "evasion";
  const dice = move.accuracy.reduce((sum, code) => sum + user.dice(code, move, code !== unchanged), 0);
  return new Pool(dice, extraDice, penalties, user.rerolls, note([], user, "sure", sure));
}

/** @param {Fighter} fighter */
const wardsCriticals = (fighter) => fighter.active.some(({ rules }) => rules.no_criticals);

/**
 * Against `target`, or else against any of its targets.
 * @param {State} state @param {Use} use @param {Fighter} [target]
 * @param {number} [successes] In place of those that were rolled.
 */
export function isCritical(state, use, target, successes = use.successes ?? 0) {
  return successes >= criticalFrom(state, use, target);
}

/** The fewest successes that make a hit critical. @param {State} state @param {Use} use @param {Fighter} [target] */
export function criticalFrom({ rules }, { move, needed, targets }, target) {
  if (!isDamaging(move) || (target ? wardsCriticals(target) : targets.every(wardsCriticals))) return Infinity;
  if (hasTag(move, "always-critical")) return needed;
  const margin = hasTag(move, "high-critical") ? rules.critical.high_margin : rules.critical.margin;
  return needed + Math.max(margin + (move.critical_margin ?? 0), 0);
}

/**
 * @param {State} state @param {Use} use @param {Fighter} target @param {GuardMove[]} guards @param {boolean} critical
 * @param {number} [face] The die of a move whose power is rolled.
 */
export function damagePool(state, use, target, guards, critical, face = use.face) {
  const { rules } = state;
  const { user, move, step } = use;
  const why = categoryOf(move) === "physical" || hasTag(move, "against-defence") ? "defence" : "special-defence";
  const heeded = !user.ignores("changes") && !hasTag(move, "ignores-changes");
  const raised = heeded && !hasTag(move, "ignores-raised-defence");
  const defence = hasTag(move, "ignores-defences") ? 0 : target.value(why, raised, heeded);
  const isTurned = hasTag(move, "target-attack");
  const attack = (isTurned ? target : user).attack(move, !(isTurned ? user : target).ignores("changes"));
  let criticalDice = critical ? rules.critical.dice : 0;
  const found = met(user, move, target);
  const lost = move.damage_from === "die" ? -face : 0;
  const power =
    furtherPower(state, use, target, face) + (found.some((it) => it.modifier.no_power) ? lost : (move.power ?? 0));
  const extraDice = note(
    [],
    user,
    "own-type",
    user.types.some((type) => type === move.type || type === move.also_type) ? rules.damage.own_type : 0,
  );
  note(extraDice, user, "critical", criticalDice);
  note(extraDice, user, "helped", user.helpDamage);
  note(extraDice, user, "gm-dice", step.damage_dice);
  for (const reason of additions(state, use, target, "dice", face)) extraDice.push(reason);
  let pain = painOf(state, user, [move.damage ?? ""]);
  for (const { status, modifier } of found) {
    if (modifier.painless) pain = 0;
    const count = criticalDice && Math.max(modifier.critical_dice ?? 0, -criticalDice);
    if (count) extraDice.push(because(status, "dice", user, count));
    criticalDice += count;
  }
  const best = guards.length ? [...guards].sort((a, b) => (b.guard.dice ?? 0) - (a.guard.dice ?? 0))[0] : undefined;
  if (best?.guard.dice) extraDice.push({ why: "guard-dice", who: target, count: -best.guard.dice, move: best });
  const rerolls = user.rerolls && state.combat.will.rerolls_damage;
  return {
    summary: { why, target: target.id, attack, power, defence },
    pool: new Pool(attack + power - defence, extraDice, hindrances(user, pain), rerolls),
  };
}

/** @param {State} state @param {Use} use @param {Fighter} target @param {number} face */
function furtherPower({ combat }, { user, move: { damage_from: source, requires } }, target, face) {
  if (!source) return 0;
  if (source === "rank") return (user.rank ?? combat.ranks[combat.usual_rank]).dice;
  if (source === "last-hit") return hitsFrom(user, target, requires?.is).pop()?.pool ?? 0;
  if (source === "die") return face;
  if (source === "target-hp") return target.hp;
  const shares = { "half-target-hp": Math.floor(target.hp / 2), "missing-hp": user.maxHp - user.hp };
  return Math.min(shares[source], combat.most_dice);
}

/**
 * The dice, or the damage after the roll, that modifiers add.
 * @param {State} state @param {Use} use @param {Fighter} target @param {"dice" | "damage"} what @returns {Reason[]}
 */
export function additions(state, use, target, what, face = use.face) {
  const { user, move } = use;
  const found = [];
  for (const { status, modifier } of met(user, face ? { ...move, power: (move.power ?? 0) + face } : move, target)) {
    if (!modifier[what]) continue;
    const times = modifier.per ? timesOf(state, modifier.per, use, target) : 1;
    if (times) found.push(because(status, what, user, (modifier[what] ?? 0) * Math.min(times, modifier.most ?? times)));
  }
  return found;
}

/** @param {State} state @param {NonNullable<ModifiersItem["per"]>} per @param {Use} use @param {Fighter} target */
function timesOf(state, per, { user, move, step, inARow, needed }, target) {
  if (per === "joiner") return step.joined_by?.length ?? 0;
  if (per !== "series-end") return countOf(state, per, user, target, move);
  return Number(step.last || inARow >= state.combat.repeats.successive || needed >= state.rules.actions.per_round);
}

/** @param {State} state @param {Reason[]} told */
export function tellReasons(state, told) {
  for (const { why, who, count, move, status } of told) state.adjust(why, who, count, move, status);
}

/**
 * The successes that are left after penalties.
 * @param {State} state @param {Dice} dice @param {Pool} pool @param {string} purpose
 * @param {Fighter} roller @param {string[]} [codes] @param {GameEvent} [stakes] For whoever rolls real dice.
 */
export function rollPool(state, dice, pool, purpose, roller, codes, stakes) {
  const { sides, success } = state.rules.dice;
  const about = { counted: "successes", ...(stakes && { stakes }) };
  tellReasons(state, pool.extraDice);
  const { given, count: first } = countDice(dice, pool.size, sides, success, purpose, roller, about);
  let count = first;
  const faces = asTold(given, sides);
  state.tell("rolled", { why: given.length ? purpose : "nothing", who: roller.id, faces, count, pool: codes });
  if (pool.rerolls && count < pool.size) {
    const again = countDice(dice, 1, sides, success, "reroll", roller, about);
    count += again.count;
    state.tell("rolled", { why: "reroll", who: roller.id, faces: asTold(again.given, sides), count });
  }
  tellReasons(state, [...pool.penalties, ...pool.sure]);
  return Math.max(count - pool.penalty, 0) + pool.added;
}

/**
 * Its pain, and its conditions' penalties: all for the roll of an action, and else those for every roll.
 * @param {Fighter} who @param {number} pain
 */
function hindrances(who, pain, isAction = false, heeds = true) {
  const found = note([], who, "pain", pain);
  for (const { rules } of who.active) {
    const count = rules.penalty_by_rank?.[who.member.rank ?? ""] ?? rules.penalty;
    if (count && (isAction || rules.every_roll === true) && (heeds || rules.ailment))
      found.push({ why: "hindered", who, count, status: rules.id });
  }
  return found;
}
