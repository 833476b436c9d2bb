/** How a Pokémon plays itself: each choice goes to the best expected value, counted in points of damage. */

import { has, merged, own } from "../../runtime/data.js";
import { Memo } from "./memo.js";
import { aimOf, isAttack } from "./moves.js";
import { chanceToHit, chanceToMatch, expectedDamage, overPool } from "./odds.js";
import { answersOnly, clashingMoves, curesOf, freeMoves, manoeuvresOf, nobodyAnswers, usesOf } from "./options.js";
import { planManoeuvre } from "./plans.js";
import { plainPool } from "./pools.js";
import { Raid } from "./raid.js";
import { formOfSpecies } from "./species.js";
import { rankedReserves, trainerStep } from "./trainers.js";
import { usesOfWill } from "./vitals.js";
import { changesWorth, damageWorth, effectsWorth, moveWorth, statusWorth, willWorth } from "./worth.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Stance } from "./schema.js" */
/** @import { State, Step, Use } from "./state.js" */
/** @typedef {{step: Step, value: number}} Choice */

// An answer makes every later action of the round harder; a turn costs little, as passing gains nothing.
const ANSWER_COST = 0.6;
const TURN_COST = 0.02;
/** It keeps this much Will for moves that cost some. */
const WILL_KEPT = 2;

/** @param {Choice[]} choices @param {number} cost */
function bestOf(choices, cost) {
  let best = /** @type {Choice | null} */ (null);
  for (const choice of choices) if (choice.value > (best?.value ?? cost)) best = choice;
  return best;
}

/**
 * @param {State} state @param {Use} attack @param {Use} use
 * @param {Map<Fighter, number>} unanswered What the attack is worth against each target, as far as that is known.
 */
function answerValue(state, attack, use, unanswered) {
  if (use.move.gm_cost) return 0;
  const value = (/** @type {number} */ damage, /** @type {Fighter} */ target) => damageWorth(state, damage, target);
  /** @param {Fighter} target @param {Parameters<typeof expectedDamage>[3]} help */
  const saved = (target, help) => {
    const before = unanswered.get(target) ?? expectedDamage(state, attack, target, { value });
    unanswered.set(target, before);
    return before - expectedDamage(state, attack, target, { value, ...help });
  };
  if (use.mode === "manoeuvre") {
    const dealt = (use.move.each_takes ?? 0) * chanceToMatch(state, use, attack.successes ?? attack.needed);
    return saved(use.user, { call: use }) + dealt;
  }
  const { move } = use;
  if (has(move, "guard")) {
    const covered = attack.targets.filter((target) => use.targets.includes(target));
    return chanceToHit(state, use) * covered.reduce((sum, target) => sum + saved(target, { raised: [move] }), 0);
  }
  const isFree = state.rules.actions.reactions_keep_turn && use.mode === "priority";
  if (!(isFree || answersOnly(use.move)) || (use.move.needs === "contact" && !attack.hits)) return 0;
  const faints = expectedDamage(state, attack, use.user, { value: (damage, { hp }) => Number(damage >= hp) });
  return moveWorth(state, use) * (use.move.low_priority ? 1 - faints : 1);
}

/**
 * The best of some uses, for a form's default.
 * @param {State} state @param {Use[]} uses @param {number} [cost]
 */
export function bestUse(state, uses, cost = -Infinity) {
  const { attack } = state;
  const unanswered = new Map();
  const choices = uses.map((use) => ({
    step: use.step,
    value: attack && use.user !== attack.user ? answerValue(state, attack, use, unanswered) : moveWorth(state, use),
  }));
  return bestOf(choices, cost)?.step;
}

/** @param {Raid} raid @param {Stance} stance @returns {Choice} */
function stanceChoice(raid, stance) {
  const { boss } = raid;
  const { id } = stance;
  const foes = raid.foes(boss);
  const ofSpecies = formOfSpecies(raid.data, boss.member, stance.form);
  let value = changesWorth(raid, boss, stance.boosts) + Math.min(stance.heals ?? 0, boss.maxHp - boss.hp);
  // Spreading is strongest early, but a fight reads better if it builds up to it.
  if (stance.spreads && !raid.spreads) value += (foes.length - 1) * (raid.phase >= raid.stars ? 2 : 0.5);
  if (stance.screens && !boss.screens.size) value += 1.5;
  for (const fighter of raid.resetBy(stance)) {
    const changes = stance.resets?.changes === "raised" ? fighter.raised : fighter.lowered;
    const undone = Object.values(changes).reduce((sum, points) => sum + points, 0);
    value += undone * ((stance.resets?.changes === "raised") === (fighter === boss) ? -1 : 1);
  }
  if (stance.form && raid.formCost(stance.form) > boss.will) return { step: { stance: id }, value: 0 };
  if (stance.form && !boss.forms.has(stance.form)) {
    const form = own(boss.member.forms, stance.form) ?? ofSpecies;
    const condition = boss.known(stance.form);
    value +=
      (form ? 1 + changesWorth(raid, boss, form.changes) : 0) + (condition ? statusWorth(raid, boss, condition) : 0);
    value -= willWorth(raid, boss, raid.formCost(stance.form));
  }
  if (!stance.free_move) return { step: { stance: id, ...ofSpecies }, value };
  const moves = freeMoves(raid)
    .filter((move) => !move.gm_cost)
    .map((move) => {
      const step = {
        stance: id,
        move: move.id,
        ...(aimOf(move) === "foe" && foes.length ? { target: foes[0].id } : {}),
      };
      return { step, value: value + effectsWorth(raid, raid.planFreeMove({ target: foes[0]?.id, ...step })) };
    });
  return bestOf(moves, 0) ?? { step: { stance: id }, value: 0 };
}

/** @param {Raid} raid @returns {Step} */
export function bestStance(raid) {
  const choices = Object.values(raid.data.stances ?? {}).map((stance) => stanceChoice(raid, stance));
  return bestOf(choices, 0)?.step ?? { decline: true };
}

/** @param {State} state @param {Step} step @returns {Step} */
function withClashingMove(state, step) {
  const [weakest] = has(step, "manoeuvre") ? clashingMoves(state, planManoeuvre(state, step).call) : [];
  return weakest ? merged(step, { with: weakest.id }) : step;
}

/** @param {State} state @param {Use} attack @returns {{step: Step, auto: boolean}} */
function duringAttack(state, attack) {
  const roll = attack.successes === null ? "accuracy" : "outcome";
  if (roll === "accuracy" && state.roster.every(({ member }) => member.auto)) return { step: { roll }, auto: true };
  const missed = attack.successes !== null && !attack.hits;
  // Whoever plays itself waits for the accuracy roll, as an early call can be wasted.
  const defenders = state.foes(attack.user).filter(({ member }) => roll === "outcome" || !member.auto);
  let [advice, somebodyChooses] = [/** @type {Step | undefined} */ (undefined), false];
  for (const fighter of defenders.filter((each) => !attack.answered.includes(each))) {
    const open = missed
      ? usesOf(state, fighter, answersOnly)
      : manoeuvresOf(state, fighter).concat(usesOf(state, fighter));
    const step = roll === "outcome" ? bestUse(state, open, ANSWER_COST) : undefined;
    if (fighter.member.auto && step) return { step: withClashingMove(state, step), auto: true };
    if (fighter.member.auto) continue;
    advice = advice ?? step;
    if (open.length || (!fighter.moves.size && attack.targets.includes(fighter) && !missed)) somebodyChooses = true;
  }
  if (advice) return { step: withClashingMove(state, advice), auto: false };
  const mayChange = roll === "accuracy" && attack.answered.length > 0 && !attack.user.member.auto;
  return { step: { roll }, auto: !mayChange && !somebodyChooses };
}

/**
 * A try is worth its share of being rid of the condition.
 * @param {State} state @param {Fighter} fighter @returns {Choice[]}
 */
function cureChoices(state, fighter) {
  return curesOf(state, fighter).map(({ condition, cure, needed, held }) => {
    const successes = cure.pool ? overPool(state, plainPool(state, fighter, cure.pool, 0, true), (count) => count) : 1;
    const share = Math.min(successes / Math.max(needed - held.progress, 1), 1);
    return { step: { who: fighter.id, cure: condition.id }, value: -statusWorth(state, fighter, condition) * share };
  });
}

/**
 * Will does most where it ends pain, and else at the start of a round.
 * @param {State} state @param {Fighter} fighter @returns {Step | undefined}
 */
function willStep(state, fighter) {
  const will = usesOfWill(state, fighter).find((what) =>
    what === "pain" ? fighter.will > 1 : fighter.will > WILL_KEPT && !fighter.now.actions,
  );
  return will && { who: fighter.id, will };
}

/** A foe may catch it first. @param {State} state @param {Fighter} leaver */
function replacing(state, leaver) {
  let auto = Boolean(leaver.member.auto);
  for (const foe of leaver.standing ? state.foes(leaver) : []) {
    const step = bestUse(state, usesOf(state, foe), 0);
    if (step && foe.member.auto) return { step, auto: true };
    if (step) auto = false;
  }
  return { step: { who: leaver.id, switch: rankedReserves(state, leaver)[0].id }, auto };
}

/** @param {State} state @returns {{step: Step, auto: boolean}} */
function betweenRounds(state) {
  const due = state.order.filter((fighter) => fighter.trainerMayAct);
  const people = due.filter(({ member }) => !member.auto);
  for (const fighter of [...due.filter(({ member }) => member.auto), ...people]) {
    const step = trainerStep(state, fighter);
    if (step) return { step, auto: Boolean(fighter.member.auto) };
  }
  return { step: { end_round: true }, auto: !people.length };
}

/** @param {State} state @returns {{step: Step, auto: boolean} | null} */
export function suggestStep(state) {
  for (const fighter of state.roster) fighter.memo = new Memo();
  try {
    return choose(state);
  } finally {
    for (const fighter of state.roster) fighter.memo = null;
  }
}

/** @param {State} state @returns {{step: Step, auto: boolean} | null} */
function choose(state) {
  const { attack, turn } = state;
  if (state.winner) return null;
  if (state.tasks.length) return { step: { done: true }, auto: false };
  if (state instanceof Raid && state.stancesDue) {
    return { step: bestStance(state), auto: Boolean(state.boss.member.auto) };
  }
  if (state instanceof Raid && state.roster.length === 1) {
    return { step: { hit: Math.ceil(state.baseHp / 2) }, auto: false };
  }
  if (attack) return duringAttack(state, attack);
  const [leaver] = state.vacancies;
  if (leaver) return replacing(state, leaver);
  if (state.betweenRounds) return betweenRounds(state);
  if (!state.begun) return { step: { initiative: true }, auto: state.roster.every(({ member }) => member.auto) };
  if (!turn) return { step: { end_round: true }, auto: true };
  return onTurn(state, turn);
}

/** @param {State} state @param {Fighter} turn @returns {{step: Step, auto: boolean}} */
function onTurn(state, turn) {
  const will = turn.member.auto && !turn.barred("actions") && willStep(state, turn);
  if (will) return { step: will, auto: true };
  const uses = usesOf(state, turn);
  /** @type {Choice[]} */
  const choices = [];
  for (const use of uses) choices.push({ step: use.step, value: moveWorth(state, use) });
  if (turn.conditions.size) choices.push(...cureChoices(state, turn));
  const step = bestOf(choices, TURN_COST)?.step ?? (state.streak ? { done: true } : { who: turn.id, pass: true });
  const quick = uses.some((use) => use.step === step && isAttack(use.move)) && nobodyAnswers(state, turn);
  return { step: quick ? merged(step, { unanswered: true }) : step, auto: Boolean(turn.member.auto) };
}
