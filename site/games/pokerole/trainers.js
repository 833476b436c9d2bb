/** How a trainer who plays itself chooses: whom to send in, and what to do as a round ends. */

import { own } from "../../runtime/data.js";
import { carrierOf, embargoOn, itemsFor } from "./bench.js";
import { isDamaging } from "./moves.js";
import { effectWorth } from "./worth.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { State, Step } from "./state.js" */
/** @typedef {{step: Step, value: number}} Choice */

/** An item is kept, and a Pokémon left in, unless this much is to be gained. */
const WORTH_IT = 1.5;
const IMMUNE = -3;
const REVIVAL = 3;

/** The best that its attacks do by type against the other. @param {Fighter} attacker @param {Fighter} defender */
function edge(attacker, defender) {
  const numbers = [...attacker.moves.values()].filter(isDamaging).map((move) => {
    const each = defender.matchup(move);
    return each.includes(null) ? IMMUNE : each.reduce((/** @type {number} */ sum, number) => sum + (number ?? 0), 0);
  });
  return numbers.length ? Math.max(...numbers) : 0;
}

/** How well it stands against the foes that are in. @param {State} state @param {Fighter} fighter */
function fitness(state, fighter) {
  const foes = state.foes(fighter);
  const lead = foes.reduce((sum, foe) => sum + edge(fighter, foe) - edge(foe, fighter), 0) / (foes.length || 1);
  return lead + fighter.hp / fighter.maxHp - fighter.pain / 2;
}

/** From the best. @param {State} state @param {Fighter} fighter */
export function rankedReserves(state, fighter) {
  return [...fighter.reserves].sort((a, b) => fitness(state, b) - fitness(state, a));
}

/** Those whom its trainer's items can reach. @param {State} state @param {Fighter} fighter */
export function patientsOf(state, fighter) {
  const others = state.roster.filter((each) => each.side === fighter.side && each !== fighter && !each.sentAway);
  return [fighter, ...others];
}

/** @param {Fighter[]} carriers @param {string} item */
export function leftInBag(carriers, item) {
  const left = (/** @type {Fighter} */ { member, bagUsed }) =>
    Math.max((own(member.bag, item) ?? 0) - bagUsed.filter((each) => each === item).length, 0);
  return carriers.reduce((sum, carrier) => sum + left(carrier), 0);
}

/** @param {State} state @param {string} item @param {Fighter} patient */
function itemWorth(state, item, patient) {
  const { effects = [] } = own(state.combat.items, item) ?? {};
  const used = effects.filter(({ when, by_hand: byHand }) => when?.includes("used") && !byHand);
  return patient.hp
    ? used.reduce((sum, effect) => sum + effectWorth(state, effect, patient, patient), 0)
    : REVIVAL * Number(used.some(({ revives }) => revives) && patient.lethal < patient.maxHp);
}

/**
 * The first whom an item would help, its trainer's own before others; else the Pokémon itself.
 * @param {State} state @param {Fighter} fighter @param {string} item
 */
export function likelyPatient(state, fighter, item) {
  const helped = patientsOf(state, fighter).filter((each) => !embargoOn(each) && itemWorth(state, item, each) > 0);
  return helped.find(({ member }) => member.trainer === fighter.member.trainer) ?? helped[0] ?? fighter;
}

/** @param {State} state @param {Fighter} fighter @returns {Choice[]} */
function itemChoices(state, fighter) {
  return itemsFor(fighter)
    .filter(({ id }) => carrierOf(fighter, id))
    .flatMap(({ id }) =>
      patientsOf(state, fighter)
        .filter((each) => !embargoOn(each))
        .map((patient) => ({
          step: { who: fighter.id, use: id, target: patient.id },
          value: itemWorth(state, id, patient),
        })),
    );
}

/** @param {State} state @param {Fighter} fighter @returns {Step | undefined} */
export function trainerStep(state, fighter) {
  const choices = itemChoices(state, fighter);
  const [best] = fighter.barred("leaving") ? [] : rankedReserves(state, fighter);
  if (best) {
    const lost = Object.values(fighter.raised).reduce((sum, points) => sum + points, 0) / 2;
    const value = fitness(state, best) - fitness(state, fighter) - lost;
    choices.push({ step: { who: fighter.id, switch: best.id }, value });
  }
  return choices.filter(({ value }) => value > WORTH_IT).sort((a, b) => b.value - a.value)[0]?.step;
}
