/** The end of a round: delayed moves, what conditions and fields do, and what wears off. */

import { endScreen } from "./changes.js";
import { endField, lift } from "./conditions.js";
import { resist } from "./cures.js";
import { land } from "./effects.js";
import { SCREENED } from "./participant.js";
import { plainPool, rollPool } from "./pools.js";
import { byId } from "./statuses.js";
import { fire, react, setOff } from "./triggers.js";
import { faint } from "./vitals.js";

/** @import { Dice } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { State } from "./state.js" */
/** @import { Held } from "./statuses.js" */

/** @param {State} state @param {Dice} dice */
export function endRound(state, dice) {
  for (const fighter of state.order) fighter.isNew = fighter.isNew && fighter.now.waiting;
  landDelayed(state, dice);
  // Time stands still on the bench.
  const present = state.order.filter(({ benched }) => !benched);
  for (const fighter of present) {
    if (fighter.standing) setOff(state, { when: "round-ends", fighter }, dice);
    else if (!fighter.hp) fester(state, fighter);
    if (state.combat.will.faints && fighter.maxWill && !fighter.will) faint(state, fighter, "out-of-will");
  }
  react(state, dice);
  for (const fighter of present) wearOff(state, fighter, dice);
  for (const [id, held] of byId(state.fields)) if (runsOut(held)) endField(state, id);
  react(state, dice);
  state.betweenRounds = true;
  if (!state.winner && state.order.some((fighter) => fighter.trainerMayAct))
    state.tell("began", { why: "trainers", number: state.round });
}

/** @param {State} state @param {Dice} dice */
export function beginRound(state, dice) {
  state.betweenRounds = false;
  for (const fighter of state.order) fighter.beginRound();
  state.round += 1;
  state.rotation = 1;
  state.nextUp = null;
  state.tell("began", { why: "round", number: state.round });
  for (const fighter of state.standing) {
    endureWeather(state, fighter, dice);
    if (fighter.standing) resist(state, fighter, dice);
  }
  for (const fighter of state.standing) state.cues.push({ when: "round-begins", fighter });
  react(state, dice);
}

/** Ages it by a round. @param {Held} held */
function runsOut(held) {
  held.age += 1;
  return held.rounds > 0 && --held.rounds === 0;
}

/** @param {State} state @param {Fighter} fighter @param {Dice} dice */
function endureWeather(state, fighter, dice) {
  for (const status of fighter.under("strains")) {
    const { strains, id } = status.rules;
    if (!strains || !fighter.standing || fighter.unharmedBy(status) || fighter.value(strains.attribute) > strains.most)
      continue;
    const pool = [strains.attribute];
    const successes = rollPool(state, dice, plainPool(state, fighter, pool), "cure", fighter, pool);
    if (successes < strains.successes) state.harm(fighter, strains.damage, "field", { status: id });
  }
}

/** @param {State} state @param {Dice} dice */
function landDelayed(state, dice) {
  const due = state.delayed.filter(({ when }) => when <= state.round);
  state.delayed = state.delayed.filter(({ when }) => when > state.round);
  for (const { use } of due) {
    const targets = use.targets.filter(({ standing }) => standing);
    if (!targets.length) targets.push(...state.foes(use.user).slice(0, 1));
    if (!targets.length) continue;
    state.note("arrives", use.user, use.move);
    land(state, use, targets, dice);
  }
}

/** Lethal damage goes on after fainting. @param {State} state @param {Fighter} fighter */
function fester(state, fighter) {
  for (const { rules, held } of fighter.active)
    for (const { when, lethal, hurts = 0, grows = 0 } of rules.effects ?? [])
      if (lethal && when?.includes("round-ends") && typeof hurts === "number")
        state.wound(fighter, hurts + grows * held.age);
}

/** @param {State} state @param {Fighter} fighter @param {Dice} dice */
function wearOff(state, fighter, dice) {
  for (const category of SCREENED) {
    const screen = fighter.screens.get(category);
    if (screen) screen.rounds = Math.max(screen.rounds - 1, screen.field ? 1 : 0);
    if (screen?.ownRounds) screen.ownRounds -= 1;
    if (screen?.rounds === 0) endScreen(state, fighter, category);
  }
  for (const [id, held] of byId(fighter.conditions)) {
    if (!runsOut(held)) continue;
    lift(state, fighter, id);
    const rules = fighter.known(id);
    if (rules) fire(state, { kind: "condition", rules, held }, { when: "runs-out", fighter }, dice);
  }
  const { script } = fighter;
  if (script?.waiting) {
    script.waiting = false;
  } else if (script && --script.rounds === 0) {
    fighter.script = null;
    state.note("encore-over", fighter);
  }
}
