/** Plays the `effects` of a move, a stance or a trigger. */

import { learn, transform } from "./borrowing.js";
import {
  endScreen,
  loosenRises,
  noteStaying,
  raiseScreens,
  resetStats,
  shiftStats,
  tellingChanges,
} from "./changes.js";
import { cure, endField, inflict, lift, setField } from "./conditions.js";
import { asTold, countDice } from "./counts.js";
import { absorb, capped, looseDamage } from "./damage.js";
import { SCREENED } from "./participant.js";
import { Pool, met, rollPool } from "./pools.js";
import { isAmong, passes } from "./requirements.js";
import { callBack, swapSides } from "./sides.js";
import { idsOf } from "./state.js";
import { isNamed } from "./statuses.js";
import { changeAbility, changeItem } from "./traits.js";
import { mend, payWill, takeAlong, worthOf } from "./vitals.js";

/** @import { Dice, GameEvent } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { Move } from "./moves.js" */
/** @import { Effect, PokemonType } from "./schema.js" */
/** @import { Cue, State } from "./state.js" */
/** @import { Status } from "./statuses.js" */

const ATTRIBUTES = ["strength", "dexterity", "vitality", "special", "insight"];
/** @type {Move} */
const NO_ATTACK = { id: "", type: "typeless", category: "support", accuracy: [] };

/** @param {Effect} effect @param {Fighter} user @param {Fighter} fighter @param {Move} [move] */
export function chanceDice({ chance = 0, condition }, user, fighter, move) {
  const known = fighter.known(condition);
  let count = chance;
  for (const { rules } of fighter.feltFields)
    if (!rules.chance_for || (known && isNamed(known, rules.chance_for))) count += rules.chance_dice ?? 0;
  // Those of a trigger meet what a Support move's would.
  for (const { modifier } of move ? met(user, move, fighter) : fighter.modifiers("against", NO_ATTACK, user))
    count += modifier.chance_dice ?? 0;
  return Math.max(count, 0);
}

/** What a roll is for. @param {Effect} effect @param {Fighter} target @param {Status} [cause] */
function stakesOf({ condition }, target, cause) {
  const why = cause?.kind ?? (condition ? "gives" : "target");
  return { type: "roll.against", why, target: target.id, status: cause?.rules.id ?? condition };
}

/** @param {State} state @param {number} size @param {Fighter} user @param {Dice} dice @param {GameEvent} stakes */
function isLucky(state, size, user, dice, stakes) {
  if (!size) return false;
  const { sides, chance } = state.rules.dice;
  let { given, count } = countDice(dice, size, sides, chance, "chance", user, { stakes });
  if (!count && user.active.some(({ rules }) => rules.rerolls)) {
    const again = countDice(dice, 1, sides, chance, "reroll", user);
    [given, count] = [[...given, ...again.given], again.count];
  }
  state.tell("rolled", { why: count ? "lucky" : "unlucky", who: user.id, faces: asTold(given, sides), count });
  return count > 0;
}

/** A trainer's item reaches the bench too. @param {Fighter} fighter @param {Effect} effect @param {Cue} [cue] */
function isReached(fighter, { who }, cue) {
  return fighter.standing || ((cue?.when === "used" || who === "bench") && fighter.hp > 0);
}

/**
 * The blow that knocks it out still takes its item or its ability.
 * @param {Fighter} fighter @param {Effect} effect @param {Fighter} user
 */
function isRobbed(fighter, { item, ability }, user) {
  return (
    !fighter.hp && fighter !== user && (item === "steal" || item === "lose" || item === "eat" || ability === "swap")
  );
}

/**
 * Those on whom an effect falls, each tested when its turn comes. Without `dice`, a random foe is the first.
 * @param {State} state @param {Effect} effect @param {Fighter} user @param {Fighter[]} targets
 * @param {Dice} [dice] @param {Cue} [cue] @param {Status} [cause]
 */
export function* subjects(state, effect, user, targets, dice, cue, cause) {
  const evenIfOut =
    effect.field || effect.clears?.some((each) => each !== "screens") || effect.revives || effect.by_hand;
  const who = effect.who ?? (cause || effect.field || !targets.length ? "user" : "target");
  const group = who === "random-foe" ? "foes" : who;
  let all =
    who === "user" ? [user] : who === "target" ? targets : state.standing.filter((each) => isAmong(group, user, each));
  if (who === "two-other-foes")
    all = state
      .foes(user)
      .filter((foe) => !targets.includes(foe) && !foe.active.some(({ rules }) => rules.hidden))
      .slice(0, 2);
  if (who === "bench") all = state.roster.filter((each) => each.side === user.side && each.benched && each.hp);
  if (who === "random-foe" && all.length > 1) all = [all[dice ? dice.roll(1, all.length, who, user.id)[0] - 1 : 0]];
  for (const fighter of all)
    if (
      (isReached(fighter, effect, cue) || isRobbed(fighter, effect, user) || evenIfOut) &&
      passes(effect, user, who === "user" ? targets : [fighter], cue)
    )
      yield fighter;
}

/**
 * Says whether any came about.
 * @param {State} state @param {Effect[] | undefined} effects @param {Fighter} user @param {Fighter[]} targets
 * @param {Dice} dice @param {Cue} [cue] @param {Status} [cause] What has the trigger, if they are no move's.
 */
export function playEffects(state, effects, user, targets, dice, cue, cause) {
  let happened = false;
  for (const effect of effects ?? []) {
    if (effect.times && cue?.move && !cause) {
      // Each item has a count of its own, and a try that restores nothing is not counted.
      const restores = effect.item === "restore";
      if (restores && (user.item || !user.spentItem)) continue;
      const key = `move:${cue.move.id}:${restores ? user.spentItem : ""}`;
      if ((user.fired[key] ?? 0) >= effect.times) continue;
      user.fired[key] = (user.fired[key] ?? 0) + 1;
    }
    for (const fighter of subjects(state, effect, user, targets, dice, cue, cause)) {
      // A move's targets have been asked already, screens and hazards are the side's, and a cure is no attack.
      const isExempt = effect.screens || effect.clears || effect.cures || user.known(effect.condition ?? "")?.hazard;
      const isFurther = effect.who && effect.who !== "target" && !cause && !isExempt;
      const stop =
        isFurther && cue?.move && fighter.modifiers("against", cue.move, user).find(({ modifier }) => modifier.fails);
      if (stop) {
        state.thwart(stop.status, fighter);
        continue;
      }
      const size = effect.chance
        ? chanceDice(effect, user, fighter, cause && cue?.when !== "hits" ? undefined : cue?.move)
        : 0;
      if (effect.chance && !isLucky(state, size, user, dice, stakesOf(effect, fighter, cause))) continue;
      happened = true;
      for (const { rules } of user.fields)
        if (rules.group && effect.clears?.includes(rules.group)) endField(state, rules.id);
      if (effect.field) setField(state, effect.field, effect.rounds, user, effect.while_out);
      if (effect.revives && !fighter.hp && Math.max(fighter.lethal, fighter.scars) < fighter.maxHp)
        state.heal(fighter, 1);
      if (isRobbed(fighter, effect, user))
        for (const change of [changeAbility, changeItem]) change(state, effect, user, fighter, fighter);
      if (!isReached(fighter, effect, cue)) continue;
      const other = fighter === user ? (targets[0] ?? user) : fighter;
      if (cue?.when === "misses" && effect.dice && fighter === user && !cause) state.note("crash", user);
      changeFighter(state, madeDefinite(effect, user, fighter, dice, cue), user, fighter, other, dice, cause);
    }
  }
  return happened;
}

/**
 * With plain keys for those that go by a die, by the battle or by what set the trigger off.
 * @param {Effect} given @param {Fighter} user @param {Fighter} fighter @param {Dice} dice @param {Cue} [cue]
 */
function madeDefinite(given, user, fighter, dice, cue) {
  const effect = { ...given };
  if (effect.one_of) effect.condition = effect.one_of[dice.roll(1, effect.one_of.length, "one-of", user.id)[0] - 1];
  if (effect.mirrors && cue?.when === "gains-condition" && !fighter.conditions.has(cue.subject ?? ""))
    effect.condition = cue.subject;
  if (effect.raises_best) {
    const best = ATTRIBUTES.reduce((one, other) => (fighter.unchanged(other) > fighter.unchanged(one) ? other : one));
    effect.stats = { [best]: effect.raises_best };
  }
  if (effect.takes_type === "random") {
    const types = /** @type {PokemonType[]} */ (Object.keys(fighter.combat.chart).sort());
    effect.becomes = [types[dice.roll(1, types.length, "type", user.id)[0] - 1]];
  } else if (effect.takes_type === "weather") {
    const type = fighter.fields.find(({ rules }) => rules.type && fighter.feels(rules.id))?.rules.type;
    effect.becomes = type ? [type] : (fighter.member.types ?? []);
  } else if (effect.takes_type && effect.takes_type !== "move") {
    if (cue?.move?.chosen) effect.becomes = [cue.move.chosen];
  } else if (effect.takes_type && cue?.move && cue.move.type !== "typeless" && cue.move.type !== "varies") {
    effect.becomes = [/** @type {PokemonType} */ (cue.move.type)];
  }
  if (effect.heals === "half-hit") effect.heals = Math.floor((cue?.amount ?? 0) / 2);
  if (cue?.when === "used" && cue.amount && effect.heals) effect.heals = cue.amount;
  if (effect.hurts === "as-much") effect.hurts = cue?.amount;
  return effect;
}

/**
 * @param {State} state @param {Effect} effect @param {Fighter} user @param {Fighter} fighter
 * @param {Fighter} other The party that is not the user, if any. @param {Dice} dice @param {Status} [cause]
 */
function changeFighter(state, effect, user, fighter, other, dice, cause) {
  // What a condition does is the doing of whoever gave it.
  const source = cause?.kind === "condition" && cause.held.source ? state.fighter(cause.held.source) : user;
  for (const which of /** @type {const} */ (["raised", "lowered"]))
    if (effect.resets === which || effect.resets === "all") resetStats(state, fighter, which);
  shiftStats(state, fighter, effect.stats, effect.up_to, source, cause?.kind === "ability");
  if (effect.trades) keepOwn(fighter, effect.trades.flat());
  for (const [one, two] of effect.trades ?? [])
    tellingChanges(state, [fighter], () => {
      [fighter.base[one], fighter.base[two]] = [fighter.unchanged(two), fighter.unchanged(one)];
    });
  if (other !== user) exchange(state, effect, user, other);
  if (effect.clears?.includes("screens")) for (const category of SCREENED) endScreen(state, fighter, category);
  if (effect.screens) raiseScreens(state, fighter, effect.screens);
  if (effect.helps) {
    fighter.helpAccuracy = fighter.helpSkill = fighter.helpDamage = effect.helps;
    state.adjust("help-promised", fighter, effect.helps);
  }
  if (effect.repeats && fighter.now.used.length) {
    fighter.script = { moves: [...fighter.now.used], rounds: effect.repeats, waiting: true };
    state.adjust("encore", fighter, effect.repeats);
  }
  cure(state, fighter, effect.cures);
  if (effect.condition) inflict(state, fighter, effect.condition, effect.rounds, source);
  const types = (effect.becomes ?? fighter.types).filter((type) => type !== effect.loses_type);
  setTypes(
    state,
    fighter,
    effect.adds_type && !types.includes(effect.adds_type) ? [...types.slice(0, 2), effect.adds_type] : types,
  );
  if (effect.stays) noteStaying(effect, user, fighter);
  if (effect.order) {
    fighter.placed = effect.order;
    const rest = state.order.filter((each) => each !== fighter);
    state.order = effect.order === "first" ? [fighter, ...rest] : [...rest, fighter];
    state.tell("order-set", { order: idsOf(state.order) });
  }
  if (effect.will_to !== undefined) {
    fighter.painIgnored = 0;
    fighter.now.bought = "";
    payWill(state, fighter, Math.max(fighter.will - effect.will_to, 0));
  }
  if (effect.halves_will) payWill(state, fighter, Math.ceil(fighter.will / 2));
  if (effect.restores_will && fighter.will < fighter.maxWill) {
    fighter.will = fighter.maxWill;
    state.adjust("will-restored", fighter, fighter.will);
  }
  const kind = typeof effect.heals === "string" ? effect.heals : "";
  if (effect.switches) callBack(state, fighter, effect.switches, cause?.kind !== "ability");
  if (effect.swaps_sides) swapSides(state, fighter);
  if (effect.ability || effect.new_ability) changeAbility(state, effect, user, fighter, other);
  if (effect.item) changeItem(state, effect, user, fighter, other);
  if (effect.item === "restore" && fighter.item === fighter.spentItem) fighter.spentItem = "";
  if (cause?.kind === "item" && typeof effect.heals === "number" && !effect.mends_lethal)
    effect = { ...effect, heals: worthOf(fighter, effect.heals), mends_lethal: true };
  if (effect.heals && !(cause && fighter.hp === fighter.maxHp))
    mend(state, fighter, healedBy(state, effect, fighter, other), kind, effect.mends_lethal);
  // To lose all its HP is to faint, which is no damage to be spared.
  const harm = cause ?? (effect.dice && !effect.dice_type ? "backlash" : undefined);
  const isSpared = harm && effect.hurts !== "all-hp" && fighter.unharmedBy(harm);
  if ((effect.hurts || effect.dice) && fighter.standing && !isSpared) hurt(state, effect, user, fighter, dice, cause);
}

/**
 * @param {State} state @param {Effect} effect @param {Fighter} user @param {Fighter} fighter @param {Dice} dice
 * @param {Status} [cause]
 */
function hurt(state, effect, user, fighter, dice, cause) {
  const lasting = cause?.kind === "condition" || cause?.kind === "field" ? cause : undefined;
  const before = fighter.hp;
  let amount = hurtBy(effect, fighter) + (effect.grows ?? 0) * (cause?.held.age ?? 0);
  if (effect.dice) {
    const pool = new Pool(diceAgainst(effect, fighter));
    const stakes = stakesOf({}, fighter, cause);
    const roller = lasting ? fighter : user;
    const successes = rollPool(state, dice, pool, lasting ? "ongoing" : "damage", roller, undefined, stakes);
    amount += looseDamage(state, fighter, successes, effect.dice_type);
  }
  const source = effect.dice && !lasting && fighter !== user ? user : undefined;
  const decoy = source && !cause && !user.ignores("wards") && fighter.active.find(({ rules }) => rules.decoy);
  if (decoy) {
    absorb(state, fighter, decoy, amount);
    return;
  }
  if (source && !cause && state.playing?.user === user)
    amount = capped(state, state.playing, fighter, fighter.now.guards, amount);
  state.harm(fighter, amount, lasting?.kind ?? "hit", { source, status: lasting?.rules.id, lethal: effect.lethal });
  if (!cause) takeAlong(state, fighter, user);
  const causer = effect.drains && (cause ? cause.held.source : user.id);
  if (causer && state.fighter(causer).standing && fighter.hp < before)
    mend(state, state.fighter(causer), before - fighter.hp);
}

/** @param {State} state @param {Effect} effect @param {Fighter} fighter @param {Fighter} other */
export function healedBy({ combat }, { heals = 0 }, fighter, other) {
  if (typeof heals === "number") return heals;
  // It is a number by the time that it is played.
  if (heals === "half-hit") return 0;
  return heals === "basic" || heals === "complete"
    ? combat.healing[heals]
    : heals === "full"
      ? fighter.maxHp
      : other.value("strength");
}

/** @param {Effect} effect @param {Fighter} fighter */
export function hurtBy({ hurts = 0 }, fighter) {
  return typeof hurts === "number" ? hurts : hurts === "all-hp" ? fighter.hp : Math.floor(fighter.maxHp / 2);
}

/** @param {State} state @param {Effect} effect @param {Fighter} user @param {Fighter} other */
function exchange(state, effect, user, other) {
  if (effect.learns) learn(state, user, other);
  const pain = effect.passes_pain && user.pain;
  if (pain) {
    user.painIgnored += pain - user.painBorne;
    user.painBorne = 0;
    other.painBorne += pain;
    state.adjust("pain-passed", other, pain);
  }
  if (effect.swaps || effect.averages || effect.moves_changes || effect.transforms) {
    tellingChanges(state, [user, other], () => {
      if (effect.transforms) transform(state, user, other);
      for (const each of [user, other]) keepOwn(each, [...(effect.swaps ?? []), ...(effect.averages ?? [])]);
      for (const stat of effect.swaps ?? [])
        [user.base[stat], other.base[stat]] = [other.unchanged(stat), user.unchanged(stat)];
      for (const stat of effect.averages ?? [])
        user.base[stat] = other.base[stat] = Math.floor((user.unchanged(stat) + other.unchanged(stat)) / 2);
      const how = effect.moves_changes;
      if (how === "swap") loosenRises(state, user);
      if (how && how !== "copy") loosenRises(state, other);
      if (how) moveChanges(how, user, other);
    });
  }
  if (effect.copies_types) setTypes(state, user, other.types);
  for (const { id } of effect.passes_ailments ? user.named(["ailment"]) : []) {
    lift(state, user, id);
    inflict(state, other, id, 0, user);
  }
}

/** Notes the numbers that come back when it leaves. @param {Fighter} fighter @param {string[]} stats */
function keepOwn({ trueForm, ownNumbers, base }, stats) {
  for (const stat of trueForm ? [] : stats) if (!ownNumbers.has(stat)) ownNumbers.set(stat, base[stat]);
}

/** @param {NonNullable<Effect["moves_changes"]>} how @param {Fighter} user @param {Fighter} other */
function moveChanges(how, user, other) {
  const [ours, theirs] = [user, other].map(({ raised, lowered }) => [raised, lowered]);
  const [raised, lowered] = ours.map((own, which) => ({
    ...own,
    ...Object.fromEntries(
      Object.entries(theirs[which]).map(([stat, points]) => [stat, Math.max(points, own[stat] ?? 0)]),
    ),
  }));
  const after = {
    swap: [...theirs, ...ours],
    copy: [other.rises, other.lowered, ...theirs],
    steal: [raised, lowered, {}, {}],
    "steal-raised": [raised, user.lowered, {}, other.lowered],
    invert: [...ours, other.lowered, other.raised],
  };
  [user.raised, user.lowered, other.raised, other.lowered] = after[how].map((changes) => ({ ...changes }));
  moveBoosts(how, user, other);
  const gone = how === "steal-raised" ? /^(raised|boosts):/ : /:/;
  for (const { stays } of how === "swap" ? [user, other] : [how === "copy" ? user : other])
    for (const key of Object.keys(stays)) if (gone.test(key)) delete stays[key];
}

/**
 * What abilities have added goes the way of the other changes.
 * @param {string} how @param {Fighter} user @param {Fighter} other
 */
function moveBoosts(how, user, other) {
  if (how === "swap") [user.boosts, other.boosts] = [other.boosts, user.boosts];
  if (how === "copy") user.boosts = { ...other.boosts };
  for (const [stat, points] of Object.entries(other.boosts)) {
    if (how === "invert") other.boosts[stat] = -points;
    if (how === "steal" || (how === "steal-raised" && points > 0)) {
      user.boosts[stat] = (user.boosts[stat] ?? 0) + points;
      delete other.boosts[stat];
    }
  }
}

/** @param {State} state @param {Fighter} fighter @param {string[]} types */
export function setTypes(state, fighter, types) {
  if (fighter.types.join() === types.join()) return;
  fighter.types = [...types];
  delete fighter.stays.types;
  state.tell("types-changed", { who: fighter.id, types: types.length ? types : ["typeless"] });
}

/** @param {Effect} effect @param {Fighter} fighter */
export function diceAgainst({ dice = 0 }, fighter) {
  return typeof dice === "number" ? dice : Math.floor(fighter.maxHp / 2);
}
