/** Plays the triggers of conditions, fields, abilities and items, once what set them off is over. */

import { event } from "../../runtime/data.js";
import { playEffects } from "./added-effects.js";
import { endOrphanedScreens, staying } from "./changes.js";
import { dropCharge, endField, lift, setField } from "./conditions.js";
import { STATS } from "./participant.js";
import { isAmong, passes } from "./requirements.js";
import { idsOf } from "./state.js";
import { Held, byId } from "./statuses.js";
import { hold, noteSpent } from "./traits.js";
import { worthOf } from "./vitals.js";

/** @import { Dice } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { Effect } from "./schema.js" */
/** @import { Cue, State } from "./state.js" */
/** @import { Status } from "./statuses.js" */

/** These work for a Pokémon that is out. */
const LAST_WORDS = ["hit", "critically-hit", "knocked-out", "leaves", "used", "battle-ends"];
/** Conditions and fields have answered these in `setOff`. */
const AT_ONCE = ["hit", "misses", "round-ends"];

/** @param {State} state @param {Dice} [dice] A set-up has none. */
export function react(state, dice) {
  playCues(state, dice);
  for (const fighter of state.order) if (fighter.item && fighter.standing) eatIfDue(state, fighter);
  if (state.cues.length) playCues(state, dice);
  endOrphanedScreens(state);
  for (const fighter of state.roster) press(state, fighter);
}

/**
 * Conditions and fields answer at once, and abilities and items in their turn.
 * @param {State} state @param {Cue} cue @param {Dice} dice
 */
export function setOff(state, cue, dice) {
  state.cues.push(cue);
  for (const status of cue.fighter.surroundings("effects")) fire(state, status, cue, dice);
}

/** @param {State} state @param {Cue} cue @param {Dice} dice */
export function answerNow(state, cue, dice) {
  for (const status of listeners(state, cue)) fire(state, status, cue, dice);
}

/**
 * Each cue counts once, so that two triggers cannot answer each other for ever.
 * @param {State} state @param {Dice} [dice]
 */
function playCues(state, dice) {
  /** @type {Cue[]} */
  const seen = [];
  for (let next; (next = state.cues.shift() ?? comesOrGoes(state, dice));) {
    const { when, fighter, other, subject } = next;
    const isOld = seen.some(
      (it) => it.when === when && it.fighter === fighter && it.other === other && it.subject === subject,
    );
    if (!isOld && (fighter.standing || LAST_WORDS.includes(when))) {
      seen.push(next);
      for (const status of listeners(state, next)) {
        // A condition may have replaced the ability before its turn came.
        const isLost = status.kind === "ability" && when === "enters" && status.rules.id !== fighter.ability;
        if (!isLost) fire(state, status, next, dice);
      }
      if (when === "enters" && subject) for (const each of state.standing) meet(state, fighter, each);
    }
    if (when === "leaves") withdraw(state, fighter);
  }
}

/**
 * A berry that it would eat on entering is eaten as soon as it can be: once it is held, or no longer barred.
 * @param {State} state @param {Fighter} fighter
 */
function eatIfDue(state, fighter) {
  const berry = fighter.traits.find(({ rules }) => rules.pocket === "berry");
  if (!berry || !fighter.entered || berry.rules.always?.length) return;
  const effects = berry.rules.effects?.filter(({ when }) => when?.includes("enters")) ?? [];
  if (effects.length && effects.every((effect) => effect.spends && !rolls(effect, fighter)) && fighter.works(berry))
    fire(state, berry, { when: "enters", fighter });
}

/** @param {State} state @param {Fighter} fighter */
function press(state, fighter) {
  const isPressed = fighter.standing && fighter.under("halves_will").length > 0;
  if (isPressed && fighter.withheld === null) {
    fighter.withheld = Math.max(fighter.will - Math.max(Math.floor(fighter.maxWill / 2), 1), 0);
    fighter.will -= fighter.withheld;
    state.adjust("will-withheld", fighter, fighter.will);
  } else if (!isPressed && fighter.withheld !== null) {
    fighter.will = Math.min(fighter.will + fighter.withheld, fighter.maxWill);
    fighter.withheld = null;
    state.adjust("will-returned", fighter, fighter.will);
  }
}

/** @param {State} state @param {string} id @param {Fighter} fighter @param {Dice} dice */
export function useItem(state, id, fighter, dice, left = 0) {
  state.cues.push({ when: "used", fighter, amount: left, subject: id });
  react(state, dice);
}

/** @param {Effect} effect @param {Fighter} user */
function rolls({ who, chance, dice, one_of: oneOf, takes_type: type }, user) {
  return Boolean(chance || dice || oneOf || type === "random" || (who === "random-foe" && user.state.foes(user)[1]));
}

/**
 * Those with the most Will come last, and so have their weather. One who must roll waits for the first step.
 * @param {State} state @param {Dice} [dice] @returns {Cue | undefined}
 */
function comesOrGoes(state, dice) {
  const moving = state.roster.filter(({ entered, standing }) => entered !== standing);
  if (!moving.length) return undefined;
  const fighter = moving
    .sort((a, b) => Number(a.standing) - Number(b.standing) || a.maxWill - b.maxWill)
    .find(
      (each) =>
        dice ||
        !each.traits.some(({ rules }) => rules.effects?.some((it) => it.when?.includes("enters") && rolls(it, each))),
    );
  if (!fighter) return undefined;
  fighter.entered = fighter.standing;
  fighter.isNew = state.begun;
  for (const other of fighter.entered ? state.standing : []) {
    meet(state, fighter, other);
    if (other !== fighter) meet(state, other, fighter);
    if (state.begun && other.side !== fighter.side)
      state.cues.push({ when: "foe-enters", fighter: other, other: fighter });
  }
  stir(state, fighter, !fighter.entered);
  return { when: fighter.entered ? "enters" : "leaves", fighter };
}

/**
 * The weather changes for those whom it shelters, and the abilities that it barred start again.
 * @param {State} state @param {Fighter} mover @param {boolean} leaves
 */
export function stir({ cues, standing }, mover, leaves) {
  for (const { who, mutes, bars } of mover.traits.flatMap(({ rules }) => rules.always ?? []))
    for (const fighter of standing.filter((it) => who && it.entered && isAmong(who, mover, it))) {
      if (mutes) cues.push({ when: "field-changes", fighter });
      if (leaves && fighter.ability && bars?.includes("ability"))
        cues.push({ when: "enters", fighter, subject: fighter.ability });
    }
}

/**
 * Tells what an ability that reaches others changes for one of them. A foe that loses by it is lowered.
 * @param {State} state @param {Fighter} holder @param {Fighter} other
 */
function meet(state, holder, other) {
  for (const status of holder.entered && other.entered ? other.under("stats") : []) {
    if (status.kind !== "ability" || status.held.source !== holder.id || !status.rules.who) continue;
    const changes = STATS.map((stat) => ({ stat, change: other.pointsFrom(status, stat) })).filter((it) => it.change);
    const [who, id] = [other.id, status.rules.id];
    for (const { stat, change } of changes)
      state.tell("stat-changed", { why: "ability", who, stat, change, value: other.value(stat), status: id });
    if (other.side !== holder.side && changes.some(({ change }) => change < 0))
      state.cues.push({ when: "lowered", fighter: other, other: holder });
  }
}

/** @param {State} state @param {Fighter} fighter */
function withdraw(state, fighter) {
  dropCharge(state, fighter);
  fighter.rampage = null;
  fighter.boosts = staying(fighter, "boosts");
  if (fighter.trueForm) fighter.forms.clear();
  if (fighter.trueForm) Object.assign(fighter, { takenMoves: undefined }, fighter.trueForm, { trueForm: undefined });
  if (!fighter.stays.ability) fighter.ability = fighter.onSheet("ability");
  for (const other of state.standing)
    for (const [id, held] of byId(other.conditions))
      if (held.source === fighter.id && other.known(id)?.tied) lift(state, other, id);
  for (const [id, held] of byId(state.fields)) {
    if (!held.tied || held.source !== fighter.id) continue;
    endField(state, id);
    takeOver(state, fighter, id, held.covers);
  }
}

/**
 * The weather of those who are still out comes back, or else the set-up's.
 * @param {State} state @param {Fighter} leaver @param {string} ended @param {string} [covered]
 */
function takeOver(state, leaver, ended, covered) {
  const groupOf = (/** @type {string} */ id) => state.combat.fields[id].group ?? id;
  const staying = state.roster.filter((each) => each !== leaver && each.standing && each.entered);
  for (const fighter of staying.sort((a, b) => a.maxWill - b.maxWill)) {
    for (const { kind, rules } of fighter.traits.filter((trait) => fighter.works(trait))) {
      for (const { when, field, while_out: whileOut, if: test, unless, chance, times } of rules.effects ?? []) {
        const isSure = when?.includes("enters") && !(test || unless || chance || times);
        if (!isSure || !whileOut || !field || groupOf(field) !== groupOf(ended)) continue;
        state.tell("triggered", { why: kind, who: fighter.id, status: rules.id });
        setField(state, field, 0, fighter, true);
      }
    }
  }
  const heir = [...state.fields].find(([id]) => groupOf(id) === groupOf(ended));
  if (heir) {
    heir[1].covers = covered;
  } else if (covered) {
    setField(state, covered, 0, leaver);
    state.fields.set(covered, new Held());
  }
}

/** @param {State} state @param {Cue} cue @returns {Status[]} */
function listeners(state, { when, fighter, subject = "" }) {
  if (when === "used") {
    // An ability that bars items is only about those that are held.
    const bar = fighter.barred("item");
    return bar && bar.kind !== "ability"
      ? []
      : [{ kind: "item", rules: state.combat.items[subject], held: new Held() }];
  }
  const traits = fighter.traits.filter((trait) => (trait.rules.effects || when === "enters") && fighter.works(trait));
  if (when === "enters" && subject)
    return traits.filter(({ kind, rules }) => kind === "ability" && rules.id === subject);
  if (when === "blocks") return traits.filter(({ kind }) => kind === subject);
  return AT_ONCE.includes(when) ? traits : [...fighter.surroundings("effects"), ...traits];
}

/** @param {State} state @param {Effect} effect @param {Fighter} holder */
function healsInVain({ combat }, { heals, cures, stats, condition }, holder) {
  if (typeof heals !== "number" || cures || stats || condition) return false;
  return holder.now.healed >= combat.healing.basic || !worthOf(holder, heals) || Boolean(holder.barred("healing"));
}

/** @param {State} state @param {Status} status @param {Cue} cue @param {Dice} [dice] */
export function fire(state, status, cue, dice) {
  const { kind, rules } = status;
  const { when, fighter: holder, other } = cue;
  if (rules.own_side && status.held.source && state.fighter(status.held.source).side !== holder.side) return;
  const isTrait = kind === "ability" || kind === "item";
  const told = state.log.length;
  let spent = when === "used";
  let reminds =
    isTrait && (spent || when === "enters") && !rules.floats && !rules.always?.length && !rules.effects?.length;
  rules.effects?.forEach((effect, index) => {
    if (!effect.when?.some((each) => each === when) || (!dice && rolls(effect, holder))) return;
    const key = `${kind}:${rules.id}:${index}`;
    const count = holder.fired[key] ?? 0;
    if (count >= (effect.times ?? 1) || (effect.spends && healsInVain(state, effect, holder))) return;
    if (!playEffects(state, [effect], holder, other ? [other] : [], /** @type {Dice} */ (dice), cue, status)) return;
    if (effect.times) holder.fired[key] = count + 1;
    if (effect.by_hand) reminds = true;
    if (effect.spends && kind === "item" && !spent) {
      spent = true;
      hold(state, holder, "", "spent");
    }
  });
  const fields = { why: kind, who: holder.id, status: rules.id };
  if (
    state.log.length > told &&
    state.log[told - 1]?.type !== "item-used" &&
    (isTrait || !state.log.slice(told).some((it) => (it.status ?? it.condition) === rules.id))
  )
    state.log.splice(told, 0, event("triggered", fields));
  if (when === "enters" && kind === "ability" && rules.always) {
    const parts = rules.always.filter(({ who = "user", stats }) => who !== "user" && !stats);
    const reached = state.standing.filter((each) =>
      parts.some((part) => isAmong(part.who, holder, each) && passes(part, holder, [each])),
    );
    if (reached.length) state.tell("spread", { who: holder.id, status: rules.id, targets: idsOf(reached) });
  }
  if (reminds) state.tell("reminded", fields);
  if (spent && (when !== "used" || rules.pocket === "berry")) noteSpent(state, holder, rules.id);
}
