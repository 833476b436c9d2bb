/** Pokémon joining, leaving and being switched, and what else a trainer does. */

import { own } from "../../runtime/data.js";
import { Refusal } from "../../runtime/refusal.js";
import { staying } from "./changes.js";
import { cure, inflict, lift } from "./conditions.js";
import { Fighter } from "./fighter.js";
import { hasTag } from "./moves.js";
import { endOf, rollPlace } from "./rounds.js";
import { idsOf } from "./state.js";
import { Held, byId, refusalBy } from "./statuses.js";
import { react, stir, useItem } from "./triggers.js";

/** @import { Dice, With } from "../../runtime/types.js" */
/** @import { State, Step } from "./state.js" */

export const LARGEST_SIDE = 12;

/** Whether a trainer can use it. @param {{pocket?: string}} [item] */
export function isUsable(item) {
  return item?.pocket === "medicine" || item?.pocket === "berry";
}

/** It need not be standing. @param {State} state @param {Step} step */
function named(state, { who }) {
  if (who === undefined) throw new Refusal("who-needed");
  return state.fighter(who);
}

/** @param {State} state @param {With<Step, "join">} step @param {Dice} dice */
export function join(state, step, dice) {
  const [member, side] = [step.join, step.side ?? state.sides[0]];
  if (state.roster.some(({ id }) => id === member.id)) throw new Refusal("same-id", { id: member.id });
  if (state.roster.filter((each) => each.side === side).length >= LARGEST_SIDE)
    throw new Refusal("side-full", { count: LARGEST_SIDE });
  const fighter = new Fighter(state, member, side);
  if (!fighter.standing && state.roster.every((each) => each.side !== side)) throw new Refusal("nobody-in");
  state.roster.push(fighter);
  state.order.push(fighter);
  if (!fighter.hp) fighter.benched = true;
  state.note(fighter.benched ? "joins-bench" : "joins", fighter);
  if (!fighter.benched) comeIn(state, fighter, dice);
}

/** @param {State} state @param {Step} step @param {Dice} dice */
export function enter(state, step, dice) {
  const fighter = named(state, step);
  if (fighter.standing || !fighter.hp) throw new Refusal("cannot-enter", { who: fighter.id });
  fighter.benched = fighter.sentAway = false;
  state.note("joins", fighter);
  comeIn(state, fighter, dice);
}

/**
 * Beside the others of its side, and so into the hazards that lie there.
 * @param {State} state @param {Fighter} fighter @param {Dice} dice
 */
function comeIn(state, fighter, dice) {
  for (const ally of state.team(fighter))
    for (const { id } of ally.named(["hazard"]))
      fighter.conditions.set(id, new Held(0, ally.conditions.get(id)?.source));
  takePlace(state, fighter, dice);
  wait(state, fighter);
}

/** @param {State} state @param {Fighter} fighter @param {Dice} dice */
function takePlace(state, fighter, dice) {
  if (state.roster.every(({ initiative }) => initiative === undefined)) {
    state.order.sort((one, two) => endOf(one) - endOf(two));
    return;
  }
  rollPlace(state, fighter, dice);
  seat(state, fighter);
  state.tell("order-set", { order: idsOf(state.standing) });
}

/**
 * Where a move has put it, or else by its initiative or as in the set-up.
 * @param {State} state @param {Fighter} fighter
 */
function seat(state, fighter) {
  const place = (/** @type {Fighter} */ each) =>
    fighter.initiative === undefined ? state.roster.indexOf(each) : -(each.initiative ?? 0);
  state.order = state.order.filter((each) => each !== fighter);
  const slower = state.order.findIndex(
    (each) => each.standing && (endOf(each) - endOf(fighter) || place(each) - place(fighter)) > 0,
  );
  state.order.splice(slower < 0 ? state.order.length : slower, 0, fighter);
}

/** @param {State} state @param {Fighter} fighter */
function wait(state, fighter) {
  if (!state.roundIsOn) return;
  Object.assign(fighter.now, { waiting: true, actions: state.rules.actions.per_round });
  state.note("must-wait", fighter);
}

/** @param {Fighter} fighter */
function checkFree(fighter) {
  const status = fighter.barred("leaving");
  if (status) throw refusalBy(status, fighter.id);
}

/** @param {State} state @param {Step} step @param {Dice} dice */
export function leave(state, step, dice) {
  const fighter = named(state, step);
  if (!fighter.isVacant) {
    state.actor(step);
    if (!state.mayLeave(fighter)) throw new Refusal("boss-stays");
    checkFree(fighter);
  }
  state.note(fighter.hp ? "leaves" : "not-replaced", fighter);
  withdraw(state, fighter, undefined, dice);
  [fighter.benched, fighter.sentAway] = [!fighter.hp, fighter.hp > 0];
}

/** @param {State} state @param {With<Step, "switch">} step @param {Dice} dice */
export function switchOut(state, step, dice) {
  const [fighter, newcomer] = [named(state, step), state.fighter(step.switch)];
  const both = { who: fighter.id, target: newcomer.id };
  if (!fighter.reserves.includes(newcomer)) throw new Refusal("not-in-reserve", both);
  if (!fighter.isVacant) {
    spendTrainer(state, fighter, state.betweenRounds || fighter === state.turn);
    checkFree(fighter);
    if (state.foes(fighter).some((foe) => couldCatch(state, foe))) {
      fighter.leaving = "waits";
      return state.note("called-back", fighter);
    }
  }
  const how = fighter.hp || fighter.leaving === "revives" ? fighter.leaving : "waits";
  state.tell("switched", { why: fighter.hp ? "switched" : "replaced", ...both });
  if (newcomer.benched) swap(state, fighter, newcomer, how, dice);
  fighter.leaving = "";
  if (how === "revives") {
    state.heal(newcomer, newcomer.maxHp - newcomer.scars);
    cure(state, newcomer, ["ailment"]);
  } else if (how === "ready") takePlace(state, newcomer, dice);
  else wait(state, newcomer);
  const after = fighter.known(state.combat.after.fainting);
  if (after && how === "waits" && newcomer.now.waiting && !fighter.hp) inflict(state, newcomer, after.id);
}

/** @param {State} state @param {Fighter} foe */
function couldCatch({ rules }, foe) {
  const knows = [...foe.moves].some(([id, move]) => hasTag(move, "catches-leaving") && !foe.now.used.includes(id));
  return knows && foe.now.actions < rules.actions.per_round && !foe.barred("actions");
}

/** @param {State} state @param {Fighter} fighter @param {Fighter} newcomer @param {string} how @param {Dice} dice */
function swap(state, fighter, newcomer, how, dice) {
  if (how === "passes-rises") {
    newcomer.raised = { ...newcomer.raised, ...fighter.raised };
    for (const [stat, points] of Object.entries(fighter.boosts)) if (points > 0) newcomer.boosts[stat] = points;
    // A rise that goes with the side passes as the condition that it is.
    for (const { rules } of fighter.active)
      if (rules.counts_as_rise && rules.on_switch !== "passes")
        for (const [stat, points] of Object.entries(rules.stats ?? {}))
          newcomer.raised[stat] = Math.max(newcomer.raised[stat] ?? 0, fighter.shifted(points));
  }
  [newcomer.screens, fighter.screens] = [fighter.screens, new Map()];
  withdraw(state, fighter, newcomer, dice);
  [fighter.benched, newcomer.benched] = [true, false];
  [newcomer.now.served, newcomer.initiative] = [fighter.now.served, fighter.initiative];
  state.order = state.order.map((each) => (each === fighter ? newcomer : each === newcomer ? fighter : each));
  if (fighter.placed || newcomer.placed) seat(state, newcomer);
  for (const { use } of state.delayed) use.targets = use.targets.map((each) => (each === fighter ? newcomer : each));
}

/**
 * It keeps its HP, its Will and the conditions that stay. The rest ends, or passes to `heir`.
 * @param {State} state @param {Fighter} fighter @param {Fighter | undefined} heir @param {Dice} dice
 */
function withdraw(state, fighter, heir, dice) {
  if (fighter.standing) {
    state.cues.push({ when: "leaves", fighter });
    react(state, dice);
    stir(state, fighter, true);
  }
  for (const [stat, number] of fighter.ownNumbers) {
    if (number === undefined) delete fighter.base[stat];
    else fighter.base[stat] = number;
  }
  fighter.ownNumbers.clear();
  for (const [id, held] of byId(fighter.conditions)) {
    const condition = fighter.known(id);
    const fate = condition ? (condition.on_switch ?? (condition.ailment ? "stays" : "ends")) : "stays";
    if (fate === "passes" && heir) {
      heir.conditions.set(id, held);
      fighter.conditions.delete(id);
    } else if (fate !== "stays") lift(state, fighter, id);
  }
  [fighter.raised, fighter.lowered] = [staying(fighter, "raised"), staying(fighter, "lowered")];
  [fighter.screens, fighter.now.guards] = [new Map(), []];
  if (!fighter.stays.types) fighter.types = [...(fighter.member.types ?? [])];
  fighter.script = fighter.now.lure = null;
  fighter.helpAccuracy = fighter.helpSkill = fighter.helpDamage = 0;
  [fighter.leaving, fighter.entered] = ["", false];
}

/** @param {State} state @param {Fighter} fighter @param {boolean} isTime */
function spendTrainer(state, fighter, isTime) {
  const who = fighter.id;
  if (fighter.benched || fighter.sentAway) throw new Refusal("out", { who });
  state.checkFilled();
  if (!isTime) throw new Refusal("not-trainers-time", { who });
  if (fighter.trainerHasActed) throw new Refusal("trainer-has-acted", { who });
  fighter.now.served = true;
}

/** Whoever has one of an item left in a bag for it. @param {Fighter} fighter @param {string} id */
export function carrierOf({ carriers }, id) {
  return carriers.find(({ member, bagUsed }) => (own(member.bag, id) ?? 0) > bagUsed.filter((it) => it === id).length);
}

/** What its trainer may use. One who lists no bag is trusted to have anything. @param {Fighter} fighter */
export function itemsFor(fighter) {
  const hasBag = fighter.carriers.length > 0;
  return Object.values(fighter.combat.items).filter(
    (item) => isUsable(item) && (!hasBag || carrierOf(fighter, item.id)),
  );
}

/** An ability that bars items is only about those that are held. @param {Fighter} fighter */
export function embargoOn(fighter) {
  const status = fighter.barred("item");
  return status?.kind === "ability" ? undefined : status;
}

/** @param {State} state @param {With<Step, "use">} step @param {Dice} dice */
export function giveItem(state, step, dice) {
  const fighter = named(state, step);
  const [who, item, target] = [fighter.id, step.use, state.fighter(step.target ?? fighter.id)];
  if (!isUsable(own(state.combat.items, item))) throw new Refusal("not-usable", { item });
  if (target.side !== fighter.side || target.sentAway) throw new Refusal("not-a-patient", { who, target: target.id });
  const status = embargoOn(target);
  if (status) throw refusalBy(status, target.id);
  spendTrainer(state, fighter, state.betweenRounds);
  if (!itemsFor(fighter).some(({ id }) => id === item)) throw new Refusal("not-in-bag", { who, item });
  state.tell("item-used", { who, target: target.id, item });
  const [carrier, { rationed, effects = [] }] = [carrierOf(fighter, item), state.combat.items[item]];
  const before = target.hp - target.lethal;
  const store = rationed ? effects.reduce((sum, { heals }) => sum + (typeof heals === "number" ? heals : 0), 0) : 0;
  let poured = own(carrier?.poured, item) ?? 0;
  useItem(state, item, target, dice, Math.max(store - poured, 0));
  if (state.log[state.log.length - 1].type === "item-used") state.note("item-idle", target);
  poured += Math.max(target.hp - target.lethal - before, 0);
  delete carrier?.poured[item];
  if (carrier && poured < store) carrier.poured[item] = poured;
  else (carrier ?? fighter).bagUsed.push(item);
}
