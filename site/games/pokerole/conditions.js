/** Gives and ends conditions and fields. */

import { Held } from "./statuses.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Condition } from "./schema.js" */
/** @import { State } from "./state.js" */
/** @import { Status } from "./statuses.js" */

/** @param {State} state @param {string} why @param {Fighter} fighter @param {string} condition */
export function tellCondition(state, why, fighter, condition) {
  state.tell("condition-changed", { why, who: fighter.id, condition });
}

/**
 * A timed condition that is given again lasts the longer time, unless it is an ailment or leads to something.
 * @param {Fighter} fighter @param {Condition} condition @param {number} rounds
 */
function renews(fighter, { id, ailment, effects, rounds: usual = 0 }, rounds) {
  const left = fighter.conditions.get(id)?.rounds;
  const leadsOn = effects?.some(({ when }) => when?.includes("runs-out"));
  return left && !ailment && !leadsOn && (rounds || usual || Infinity) > left;
}

/**
 * What giving a condition would come to: the one that is `gained` in place of its `kin`, or else why none is.
 * @param {Fighter} fighter @param {Condition} given @param {Fighter} [source]
 * @returns {{gained?: Condition, kin?: Condition[], kept?: Condition, preventer?: Status}}
 */
export function takenAs(fighter, given, source) {
  const foe = source?.side === fighter.side ? undefined : source;
  if (fighter.hasType(given.spares) && !foe?.overcomes(given)) return {};
  let gained = given;
  const kin = fighter.named([given.family ?? given.id]);
  for (const held of kin) {
    if ((held.degree ?? 0) < (gained.degree ?? 0)) continue;
    const worse = fighter.known(held.worsens_to);
    if (!worse) return { kept: held };
    gained = worse;
  }
  const preventer = fighter.preventer(gained, source);
  return preventer ? { preventer } : { gained, kin };
}

/**
 * @param {State} state @param {Fighter} fighter @param {string} id @param {number} [rounds] @param {Fighter} [source]
 */
export function inflict(state, fighter, id, rounds = 0, source = undefined) {
  const known = fighter.known(id);
  const givers = known?.for_source && source ? [...(fighter.conditions.get(id)?.givers ?? []), source.id] : [];
  if (givers.length) fighter.conditions.delete(id);
  /** @type {ReturnType<typeof takenAs>} */
  const {
    gained,
    kin = [],
    kept,
    preventer,
  } = !known ? {} : renews(fighter, known, rounds) ? { gained: known } : takenAs(fighter, known, source);
  if (preventer) return state.thwart(preventer, fighter);
  if (known && !gained) return tellCondition(state, kept ? "kept" : "spared", fighter, kept?.id ?? id);
  for (const held of kin) fighter.conditions.delete(held.id);
  fighter.conditions.set(
    gained?.id ?? id,
    Object.assign(new Held(rounds || gained?.rounds, source?.id, fighter.history[fighter.history.length - 1]), {
      givers,
    }),
  );
  tellCondition(state, "gained", fighter, gained?.id ?? id);
  state.cues.push({ when: "gains-condition", fighter, other: source, subject: gained?.id ?? id });
  if (fighter.barred("actions")) {
    fighter.rampage = null;
    dropCharge(state, fighter);
  }
}

/** @param {State} state @param {Fighter} fighter @param {string} [id] */
export function lift(state, fighter, id = "") {
  if (!fighter.conditions.delete(id)) return;
  fighter.forms.delete(id);
  tellCondition(state, "ended", fighter, id);
}

/** @param {State} state @param {Fighter} fighter @param {string[]} [names] */
export function cure(state, fighter, names) {
  for (const { id } of fighter.named(names)) lift(state, fighter, id);
}

/** @param {State} state @param {Fighter} fighter */
export function dropCharge(state, fighter, released = false) {
  const { charge } = fighter;
  if (!charge) return;
  fighter.charge = null;
  if (!released) state.note("charge-lost", fighter);
  lift(state, fighter, charge.move.charging);
}

/** @param {State} state @param {string} id @param {number | undefined} rounds @param {Fighter} source */
export function setField(state, id, rounds, source, tied = false) {
  const field = state.field(id);
  const rivals = source.fields.map(({ rules }) => rules).filter(({ group }) => field.group && group === field.group);
  const bar = field.group === "weather" && !rivals.length && source.barred("weather");
  if (bar) return state.thwart(bar, source);
  const stronger = !field.extreme && rivals.find(({ extreme }) => extreme);
  if (stronger) return state.tell("field-changed", { why: "stays", field: stronger.id });
  const ousted = tied ? source.fields.find(({ rules }) => rules.id === id || rivals.includes(rules)) : undefined;
  const covers = ousted?.held.source ? ousted.held.covers : ousted?.rules.id;
  for (const rival of rivals) if (rival.id !== id) endField(state, rival.id);
  // To bring it again gives no end to one that has none.
  if (tied || !state.fields.has(id) || state.fields.get(id)?.rounds)
    state.fields.set(id, Object.assign(new Held(tied ? 0 : rounds || field.rounds, source.id), { tied, covers }));
  state.tell("field-changed", { why: "began", field: id });
  for (const fighter of state.standing) {
    state.cues.push({ when: "field-changes", fighter });
    if (!fighter.isSparedBy(field)) cure(state, fighter, field.cures);
  }
}

/** @param {State} state @param {string} id */
export function endField(state, id) {
  state.fields.delete(id);
  state.tell("field-changed", { why: "ended", field: id });
  for (const fighter of state.standing) state.cues.push({ when: "field-changes", fighter });
}

/** @param {State} state @param {Fighter} fighter */
export function spendAction(state, fighter) {
  fighter.now.actions += 1;
  for (const { rules } of fighter.active) if (rules.until_action) lift(state, fighter, rules.id);
}
