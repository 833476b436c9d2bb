/** Healing within the round's limit, fainting, and Will. */

import { Refusal } from "../../runtime/refusal.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { State, Step } from "./state.js" */

/**
 * @param {State} state @param {Fighter} fighter @param {number} amount
 * @param {string} [kind] `basic`, `complete` or `full`.
 */
export function mend(state, fighter, amount, kind = "", lethalToo = false) {
  if (!fighter.hp) return;
  const status = fighter.barred("healing");
  if (status) return state.thwart(status, fighter);
  const { healing } = state.combat;
  const mendsLethal = lethalToo || kind === "full" || healing.mends_lethal.some((each) => each === kind);
  const lasting = Math.max(fighter.scars, mendsLethal ? 0 : fighter.lethal);
  let gained = Math.max(Math.min(amount, fighter.maxHp - fighter.hp - lasting), 0);
  const most = healing[kind === "complete" ? "complete" : "basic"];
  const left = Math.max(most - fighter.now.healed, 0);
  if (kind !== "full" && gained > left) {
    state.adjust("heal-limit", fighter, most);
    gained = left;
  }
  fighter.now.healed += gained;
  state.heal(fighter, gained);
}

/**
 * The HP that an item's healing comes to. A point of lethal damage takes two.
 * @param {Fighter} fighter @param {number} units
 */
export function worthOf({ maxHp, hp, scars, lethal }, units) {
  const plain = maxHp - hp - Math.max(scars, lethal);
  return Math.max(Math.min(units, Math.floor((units + plain) / 2), maxHp - hp - scars), 0);
}

/**
 * It is damage, so that a boss loses no more than its phase.
 * @param {State} state @param {Fighter} fighter @param {string} why
 */
export function faint(state, fighter, why) {
  if (!fighter.standing) return;
  state.note(why, fighter);
  state.harm(fighter, fighter.hp, "hit");
}

/** @param {Fighter} fighter @param {number} cost */
export function checkWill(fighter, cost) {
  if (fighter.will < cost) throw new Refusal("no-will", { who: fighter.id });
}

/** @param {State} state @param {Fighter} fighter @param {number} cost */
export function payWill(state, fighter, cost, why = "cost") {
  const count = Math.min(cost, fighter.will);
  if (!count) return;
  fighter.will -= count;
  state.tell("will-spent", { why, who: fighter.id, count, will: fighter.will });
}

/** What a point would buy it now. @param {State} state @param {Fighter} fighter */
export function usesOfWill(state, fighter) {
  return fighter.will
    ? state.combat.will.buys.filter((what) =>
        what === "pain" ? fighter.pain > fighter.painBorne : !fighter.now.bought && !state.betweenRounds,
      )
    : [];
}

/** @param {State} state @param {Step} step @param {NonNullable<Step["will"]>} what */
export function spendWill(state, step, what) {
  const fighter = state.actor(step);
  if (!state.combat.will.buys.includes(what)) throw new Refusal("not-for-will");
  checkWill(fighter, 1);
  if (!usesOfWill(state, fighter).includes(what)) throw new Refusal("will-wasted", { who: fighter.id });
  if (what === "pain") fighter.painIgnored += 1;
  else fighter.now.bought = what;
  payWill(state, fighter, 1, what);
}

/**
 * After damage from `attacker`, who faints too if that knocked out a Pokémon bound by destiny.
 * @param {State} state @param {Fighter} fallen @param {Fighter} attacker
 */
export function takeAlong(state, fallen, attacker) {
  if (!fallen.hp && fallen.active.some(({ rules }) => rules.avenges && !attacker.preventer(rules)))
    faint(state, attacker, "taken-along");
}
