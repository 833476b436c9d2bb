/** The tests and the counts that data can ask of the battle. */

import { categoryOf, effectsOf, hasTag, isContact, isDamaging } from "./moves.js";
import { isNamed } from "./statuses.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Move } from "./moves.js" */
/** @import { ModifiersItem, MoveFilter, Test } from "./schema.js" */
/** @import { Cue, State } from "./state.js" */

/** A sheet's HP is its Vitality, its rank's bonus and a base, and the least base is this. */
const LEAST_BASE_HP = 3;

/**
 * Such a test asks what bears on the user, and a test in that may ask it again. There it does not hold.
 * @param {(user: Fighter) => boolean} test @returns {(user: Fighter) => boolean}
 */
function asksOnce(test) {
  return (user) => {
    if (user.isAsked) return false;
    user.isAsked = true;
    const answer = test(user);
    user.isAsked = false;
    return answer;
  };
}

/** @type {Record<NonNullable<Test["is"]>, (user: Fighter, target: Fighter, state: State) => boolean>} */
const IS = {
  "target-off-ground": (_, target) => target.offGround,
  "half-hp": (user) => user.hp <= Math.floor(user.maxHp / 2),
  "full-hp": (user) => user.hp === user.maxHp,
  "target-full-hp": (_, target) => target.hp === target.maxHp,
  "can-evolve": (user) => !user.member.final_stage,
  "holds-berry": asksOnce((user) => user.traits.some((it) => it.rules.pocket === "berry" && user.works(it))),
  "holds-item": (user) => Boolean(user.item),
  "target-has-items": (_, target, { roster }) =>
    Boolean(target.item) ||
    roster.some(
      (each) => each.side === target.side && (each.spentItem || each.bagUsed.length || Object.keys(each.poured).length),
    ),
  "target-holds-item": (_, target) => Boolean(target.item),
  "target-holds-berry": (_, target) => target.combat.items[target.item]?.pocket === "berry",
  "target-did-damage": (_, target, { roster }) => roster.some(({ now }) => now.hurtBy.includes(target.id)),
  "target-quicker": (user, target, { order }) =>
    (order.find((each) => each === user || each === target) ?? user) !== user,
  "same-gender": (user, target) => ["male,male", "female,female"].includes(genders(user, target)),
  "other-gender": (user, target) => ["male,female", "female,male"].includes(genders(user, target)),
  "healing-berry": (user) => Boolean(user.combat.items[user.spentItem]?.effects?.some(({ heals }) => heals)),
  "target-half-hp": (_, target) => target.hp <= Math.floor(target.maxHp / 2),
  "target-one-hp": (_, target) => target.hp === 1,
  "target-not-acted": (_, { now }, { rotation }) =>
    now.waiting || !(now.turnSpent || now.passed || (rotation > 1 && now.actions > now.manoeuvres.length)),
  hurt: (user) => user.now.hurtBy.length > 0,
  "hurt-by-target": (user, target) => user.now.hurtBy.includes(target.id),
  "hit-hurt": (user, target) =>
    hitsFrom(user, target, "hit-hurt")
      .slice(-1)
      .some(({ hurt }) => hurt),
  "hit-physically": (user, target) => hitsFrom(user, target, "hit-physically").length > 0,
  "hit-by-target": (user, target) => hitsFrom(user, target, "hit-by-target").length > 0,
  "hit-specially": (user, target) => hitsFrom(user, target, "hit-specially").length > 0,
  "last-missed": (user) => user.missed,
  "ally-fainted": (user) => unavenged(user).length > 0,
  "target-screened": (_, target) => target.screens.size > 0,
  "target-fainted": (_, target) => target.hp === 0,
  "ally-down": (user) => user.fallenAllies.length > 0,
  "target-leaving": (_, target) => target.isVacant,
  "off-ground": (user) => user.offGround,
  "cannot-sleep": asksOnce((user) => {
    const sleep = user.known("asleep");
    return Boolean(sleep && user.preventer(sleep, user));
  }),
  "has-eaten": (user) => user.hasEaten,
  "target-ally": (user, target) => target.side === user.side,
  "half-will": (user) => user.will <= Math.floor(user.maxWill / 2),
  "no-will": (user) => user.will === 0,
  // The move that asks is the one that may be missing.
  "all-moves-used": (user) =>
    [...user.moves].every(([id, move]) => user.history.includes(id) || move.requires?.is === "all-moves-used"),
  "opposite-gender": (user, target) =>
    !genders(user, target).includes("none") && !IS["same-gender"](user, target, user.state),
};

/** @type {(user: Fighter, target: Fighter) => string} */
const genders = (user, target) => [user.member.gender, target.member.gender].join();

/** @type {(move: Move, defender?: Fighter) => number} */
const numberFor = (move, defender) =>
  defender?.matchup(move).reduce((/** @type {number} */ sum, number) => sum + (number ?? 0), 0) ?? 0;

/** @typedef {Required<MoveFilter>["that"][number]} Mark */
/** @type {Record<Mark, (move: Move, attacker?: Fighter, defender?: Fighter) => unknown>} */
const MARKS = {
  contact: isContact,
  "no-contact": (move) => !isContact(move),
  "own-type": (move, attacker) => attacker?.types.includes(move.type ?? ""),
  "super-effective": (move, _, defender) => numberFor(move, defender) > 0,
  "not-super-effective": (move, _, defender) => numberFor(move, defender) <= 0,
  resisted: (move, _, defender) => numberFor(move, defender) < 0,
  inaccurate: (move) => move.accuracy_penalty,
  chancy: (move) => effectsOf(move).some(({ chance }) => chance),
  priority: (move) => move.priority,
  healing: (move) => effectsOf(move).some(({ heals, cures }) => heals || cures),
};

/** @param {MoveFilter} wanted @param {Move} move @param {Fighter} [attacker] @param {Fighter} [defender] */
export function fits(wanted, move, attacker, defender) {
  const { categories, types, tagged, ids, most_power: most, that } = wanted;
  // A second type counts only for damage.
  const second = move.also_type && ("dice" in wanted || "damage" in wanted) && move.also_type;
  return (
    (!types || types.some((type) => type === move.type || type === second)) &&
    (categories ? categories.includes(categoryOf(move)) : isDamaging(move)) &&
    (!tagged || tagged.some((tag) => hasTag(move, tag))) &&
    (!ids || ids.includes(move.borrowed ?? move.id)) &&
    (most === undefined || (move.power ?? 0) <= most) &&
    (!that || that.every((mark) => MARKS[mark](move, attacker, defender)))
  );
}

/** @param {string | undefined} who @param {Fighter} user @param {Fighter} fighter */
export function isAmong(who, user, fighter) {
  if (!who || who === "user" || who === "itself") return fighter === user;
  if (fighter === user) return who === "allies" || who === "everyone";
  return who === "others" || who === "everyone" || (who === "foes") === (fighter.side !== user.side);
}

/**
 * By its `if` and its `unless`.
 * @param {{if?: Test, unless?: Test}} rule @param {Fighter} user @param {Fighter[]} targets @param {Cue} [cue]
 */
export function passes(rule, user, targets, cue) {
  if (rule.if && !holds(user.state, rule.if, user, targets, cue)) return false;
  return !rule.unless || !holds(user.state, rule.unless, user, targets, cue);
}

/**
 * For any of the targets. Without one, the user stands in.
 * @param {State} state @param {Test} test @param {Fighter} user @param {Fighter[]} targets @param {Cue} [cue]
 * @returns {boolean}
 */
export function holds(state, test, user, targets, cue) {
  const group = test.any === "foe" ? "foes" : "other-allies";
  const among = test.any
    ? state.standing.filter((each) => isAmong(group, user, each))
    : targets.length
      ? targets
      : [user];
  const gained = test.gained && user.known(cue?.subject);
  return among.some(
    (target) =>
      (!test.is || IS[test.is](user, target, state)) &&
      (!test.field || test.field.some((id) => user.feels(id))) &&
      (!test.user || user.suffers(test.user)) &&
      (!test.target || target.suffers(test.target)) &&
      (!test.user_type || user.hasType(test.user_type)) &&
      (!test.target_type || target.hasType(test.target_type)) &&
      (!test.used || state.roster.some(({ now }) => now.played.includes(test.used ?? ""))) &&
      (!test.user_used || user.now.played.includes(test.user_used)) &&
      (!test.user_ability || user.hasAbility(test.user_ability)) &&
      (!test.target_ability || target.hasAbility(test.target_ability)) &&
      (!test.species || test.species.includes(user.member.species ?? "")) &&
      state.round >= (test.from_round ?? 0) &&
      (!test.gained || (gained && isNamed(gained, test.gained))) &&
      (!test.move || (cue && fitsCue(test.move, cue, user, target))),
  );
}

/** @param {MoveFilter} wanted @param {Cue} cue @param {Fighter} user @param {Fighter} target */
function fitsCue(wanted, { when, move }, user, target) {
  const suffered = ["hit", "critically-hit", "knocked-out", "blocks", "sees"].includes(when);
  return move && (suffered ? fits(wanted, move, target, user) : fits(wanted, move, user, target));
}

/**
 * @param {State} state @param {Exclude<ModifiersItem["per"], undefined | "joiner" | "series-end">} per
 * @param {Fighter} user @param {Fighter} target
 * @param {Move} move
 */
export function countOf(state, per, user, target, move) {
  if (per === "raised" || per === "target-raised") return (per === "raised" ? user : target).pointsRaised;
  const lead = user.value("dexterity") - target.value("dexterity");
  const [weight, step] = [target.weight, state.combat.weight_step];
  let run = 0;
  while (run < user.history.length - user.runBegins && user.history[user.history.length - 1 - run] === move.id)
    run += 1;
  const counts = {
    "missing-hp": user.maxHp - user.hp,
    "target-missing-hp": target.maxHp - target.hp,
    "dexterity-lead": lead,
    "dexterity-lag": -lead,
    "target-weight": Math.trunc(weight / step),
    "weight-lead": weight ? Math.trunc((user.weight - weight) / step) : 0,
    "target-base-hp":
      (target.member.hp ?? target.maxHp) - (target.member.attributes?.vitality ?? 0) - target.rankBonus - LEAST_BASE_HP,
    repeats: run,
  };
  return Math.max(counts[per], 0);
}

/** Its allies that fainted in this round or the last, and that it has yet to avenge. @param {Fighter} user */
export function unavenged({ state, side, avenged }) {
  const fallen = state.roster.filter((each) => each.side === side && !each.hp && each.faintedIn);
  return fallen.filter((each) => each.faintedIn >= state.round - 1 && !avenged.includes(each.id)).map(({ id }) => id);
}

/**
 * The target's hits on the user in this round, narrowed to those that the test `what` is about.
 * @param {Fighter} user @param {Fighter} target @param {Test["is"]} what
 */
export function hitsFrom(user, target, what) {
  const hits = user.now.hits.filter(({ by }) => by === target.id);
  if (what === "hit-physically") return hits.filter(({ category, hurt }) => category === "physical" && hurt);
  return what === "hit-specially" ? hits.filter(({ category }) => category === "special") : hits;
}

/**
 * Whether a count needs a weight that no sheet gives.
 * @param {string | undefined} per @param {Fighter} user @param {Fighter} target
 */
export function lacksWeight(per, user, target) {
  return per === "target-weight" ? !target.weight : per === "weight-lead" && !(user.weight && target.weight);
}
