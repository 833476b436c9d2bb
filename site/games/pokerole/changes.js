/** Raises and lowers attributes and traits, and puts screens up. */

import { lift } from "./conditions.js";
import { SCREENED, STATS } from "./participant.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Effect, Screens } from "./schema.js" */
/** @import { State } from "./state.js" */

/** @param {State} state @param {string} why @param {Fighter} fighter @param {string} stat @param {number} change */
export function tellStat(state, why, fighter, stat, change) {
  state.tell("stat-changed", { why, who: fighter.id, stat, change, value: fighter.value(stat) });
}

/**
 * @param {State} state @param {Fighter} fighter @param {Record<string, number>} [stats]
 * @param {number} [upTo] With it, each change adds to the one before it.
 * @param {Fighter} [source] @param {boolean} [adds] An ability's change adds to those of moves too.
 */
export function shiftStats(state, fighter, stats = {}, upTo = 0, source = undefined, adds = false) {
  for (const stat of STATS.filter((each) => stats[each])) {
    let points = fighter.shifted(stats[stat]);
    const keeper = fighter.kept(stat, points, Boolean(source && source !== fighter));
    if (keeper) {
      state.thwart(keeper, fighter);
      continue;
    }
    const sign = Math.sign(points);
    if (adds) {
      const before = fighter.boosts[stat] ?? 0;
      if (upTo) points = sign * Math.max(Math.min(Math.abs(points), upTo - sign * before), 0);
      if (!points) continue;
      fighter.boosts[stat] = before + points;
    } else if (upTo) {
      points = sign * Math.min(((sign > 0 ? fighter.raised : fighter.lowered)[stat] ?? 0) + Math.abs(points), upTo);
    }
    const counts = adds || fighter.shift(stat, points);
    tellStat(state, counts ? "shifted" : "no-stacking", fighter, stat, points);
    if (counts && points < 0) state.cues.push({ when: "lowered", fighter, other: source });
  }
}

/** @param {Effect} effect @param {Fighter} user @param {Fighter} fighter */
export function noteStaying(effect, user, fighter) {
  for (const [stat, given] of Object.entries(effect.stats ?? {})) {
    const points = fighter.shifted(given);
    fighter.stays[`${points > 0 ? "raised" : "lowered"}:${stat}`] = Math.abs(points);
  }
  for (const which of effect.moves_changes ? /** @type {const} */ (["raised", "lowered", "boosts"]) : [])
    for (const [stat, points] of Object.entries(user[which])) user.stays[`${which}:${stat}`] = Math.abs(points);
  if (effect.ability) user.stays.ability = 1;
  if (effect.copies_types || effect.takes_type) user.stays.types = 1;
  if (effect.adds_type) fighter.stays.types = 1;
}

/** What a switch leaves of its changes. @param {Fighter} fighter @param {"raised" | "lowered" | "boosts"} which */
export function staying(fighter, which) {
  /** @type {Record<string, number>} */
  const left = {};
  for (const [stat, points] of Object.entries(fighter[which])) {
    const most = fighter.stays[`${which}:${stat}`];
    if (most) left[stat] = Math.max(Math.min(points, most), -most);
  }
  return left;
}

/**
 * Ends the conditions that count as rises and leaves the rises, for something to take away.
 * @param {State} state @param {Fighter} fighter
 */
export function loosenRises(state, fighter) {
  fighter.raised = fighter.rises;
  for (const { rules } of fighter.active)
    if (rules.counts_as_rise && fighter.shifted(1) > 0) lift(state, fighter, rules.id);
}

/** @param {State} state @param {Fighter} fighter @param {"raised" | "lowered"} which */
export function resetStats(state, fighter, which) {
  if (which === "raised") loosenRises(state, fighter);
  const [changes, sign] = [fighter[which], which === "raised" ? -1 : 1];
  for (const stat of STATS) {
    const boost = Math.max(-sign * (fighter.boosts[stat] ?? 0), 0);
    const points = (changes[stat] ?? 0) + boost;
    delete changes[stat];
    delete fighter.stays[`${which}:${stat}`];
    if (boost) delete fighter.boosts[stat];
    if (points) tellStat(state, "reset", fighter, stat, sign * points);
  }
}

/**
 * Logs every number that is different afterwards.
 * @param {State} state @param {Fighter[]} fighters @param {() => void} change
 */
export function tellingChanges(state, fighters, change) {
  const before = fighters.flatMap((fighter) => STATS.map((stat) => ({ fighter, stat, old: fighter.value(stat) })));
  change();
  for (const { fighter, stat, old } of before) {
    if (fighter.value(stat) !== old) tellStat(state, "shifted", fighter, stat, fighter.value(stat) - old);
  }
}

/**
 * Two of a category do not add up, and the screen stands for as long as either would.
 * @param {State} state @param {Fighter} fighter @param {Screens} screens
 */
export function raiseScreens(state, fighter, screens) {
  for (const category of SCREENED) {
    const amount = screens[category];
    if (!amount) continue;
    const old = fighter.screens.get(category);
    const field = screens.field ?? old?.field;
    const ownRounds = Math.max((old?.field ? old.ownRounds : old?.rounds) ?? 0, screens.field ? 0 : screens.rounds);
    fighter.screens.set(category, {
      amount: Math.max(amount, old?.amount ?? 0),
      rounds: Math.max(ownRounds, screens.rounds),
      ...(field && { field, ownRounds }),
    });
    state.tell("screen-changed", { why: "raised", who: fighter.id, category, amount, count: screens.rounds });
  }
}

/** @param {State} state @param {Fighter} fighter @param {string} category */
export function endScreen(state, fighter, category) {
  const screen = fighter.screens.get(category);
  fighter.screens.delete(category);
  if (screen)
    state.tell("screen-changed", { why: "ended", who: fighter.id, category, amount: screen.amount, count: 0 });
}

/** Ends those whose field is gone. @param {State} state */
export function endOrphanedScreens(state) {
  for (const fighter of state.roster)
    for (const category of fighter.screens.size ? SCREENED : []) {
      const screen = fighter.screens.get(category);
      if (!screen?.field || state.fields.has(screen.field)) continue;
      if (screen.ownRounds) fighter.screens.set(category, { amount: screen.amount, rounds: screen.ownRounds });
      else endScreen(state, fighter, category);
    }
}
