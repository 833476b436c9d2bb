/** The six steps of a turn: declare, first window, accuracy, second window, reactions, damage. */

import { finish } from "./aftermath.js";
import { stoppedBy } from "./bars.js";
import { borrows } from "./borrowing.js";
import { dropCharge, inflict, lift, spendAction } from "./conditions.js";
import { clashDamage, obstacle } from "./damage.js";
import { backlash, land, playOwn } from "./effects.js";
import { aimOf, isAttack, isContact, shown } from "./moves.js";
import { isAllowed, pickMove, planManoeuvre, planMove, worksAgainst } from "./plans.js";
import { accuracyPool, assurances, isCritical, rollPool } from "./pools.js";
import { retyped, tellShaping, willCost } from "./shaping.js";
import { Use, idsOf } from "./state.js";
import { redirect } from "./targets.js";
import { react, setOff } from "./triggers.js";
import { payWill, takeAlong } from "./vitals.js";

/** @import { Dice, With } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { State, Step } from "./state.js" */
/** @import { Status } from "./statuses.js" */

/** @param {State} state @param {Step} step @param {Dice} dice */
export function useMove(state, step, dice) {
  const plan = planMove(state, step);
  const use = borrows(plan.move) ? pickMove(state, plan, dice) : plan;
  const { user, move } = use;
  if (move.borrowed) {
    user.loan = use.printed;
    state.note("borrows", user, use.printed);
  }
  const { attack } = state;
  state.streak = null;
  if (use.charges) return charge(state, use);
  if (aimOf(move) === "random-foe" && use.targets.length > 1 && !step.spread) {
    const [face] = dice.roll(1, use.targets.length, "random-foe", user.id);
    use.targets = [use.targets[face - 1]];
  }
  const waits = use.mode === "reaction" || use.mode === "low-priority";
  const mode = use.mode === "priority" && state.rules.actions.reactions_keep_turn ? "aside" : use.mode;
  const why = isAttack(move) || waits || mode === "again" ? mode : `${mode}-support`;
  state.tell("move-used", { why, who: user.id, move: shown(move), targets: idsOf(use.targets), action: use.needed });
  tellShaping(state, use);
  dropCharge(state, user, user.charge?.move.id === move.id);
  for (const who of step.joined_by ?? []) {
    spendAction(state, state.fighter(who));
    state.note("joins-in", state.fighter(who), move);
  }
  if (attack && use.mode === "change") {
    state.attacks.pop();
    Object.assign(use, { mode: attack.mode, calls: attack.calls, answered: attack.answered });
    user.now.used[use.slot] = move.id;
  } else {
    spend(state, use);
    if (attack && use.mode === "priority") {
      rollReactions(state, attack, dice);
      if (isWasted(state, use)) return;
    }
  }
  if (attack && waits) {
    attack.calls.push(use);
  } else if (!isAttack(move)) {
    perform(state, use, dice);
  } else {
    state.attacks.push(use);
    redirect(state, use);
    if (step.unanswered) {
      rollAccuracy(state, use, dice);
      rollOutcome(state, use, dice);
    }
  }
}

/** @param {State} state @param {Use} use */
function charge(state, use) {
  const { user, move } = use;
  state.tell("move-used", { why: "charge", who: user.id, move: shown(move), targets: [], action: use.needed });
  if (user.charge?.move.id !== move.id) {
    dropCharge(state, user);
    if (move.charging) inflict(state, user, move.charging);
  }
  user.charge = { move, count: use.charges - 1 };
  spend(state, use);
}

/** @param {State} state @param {Use} use */
function spend(state, { mode, user, move }) {
  const { attack, rules } = state;
  spendAction(state, user);
  user.now.used.push(move.id);
  const keepsTurn = mode === "reaction" || mode === "aside" || (attack && rules.actions.reactions_keep_turn);
  if (!keepsTurn) {
    if (mode === "low-priority" && user.now.turnSpent) user.now.turnsOwed += 1;
    user.now.turnSpent = true;
  }
  if (attack && (keepsTurn || mode !== "priority" || attack.targets.includes(user))) attack.answered.push(user);
}

/** @param {State} state @param {With<Step, "manoeuvre">} step */
export function callManoeuvre(state, step) {
  const { call, attack, family, clashing } = planManoeuvre(state, step);
  const { user } = call;
  spendAction(state, user);
  user.now.manoeuvres.push(family);
  user.runBegins = user.history.length;
  if (clashing) {
    user.now.clashedWith.push(clashing.id);
    state.cues.push({ when: "clashes", fighter: user, other: attack.user, move: clashing });
  }
  attack.answered.push(user);
  attack.calls.push(call);
  state.tell("manoeuvre-called", {
    why: clashing ? "with" : "plain",
    who: user.id,
    manoeuvre: call.move.id,
    action: user.now.actions,
    move: clashing && shown(clashing),
  });
}

/** @param {State} state @param {Use} use @param {Dice} dice */
export function rollAccuracy(state, use, dice) {
  use.move = retyped(use.user, use.move, use.targets);
  const { user, move, needed } = use;
  state.cues.push({ when: "uses", fighter: user, other: use.targets[0], move });
  playOwn(state, use, "uses", use.targets, dice);
  react(state, dice);
  if (move.accuracy.length) {
    use.successes = rollFor(state, use, dice);
    const [hit, miss] = isAttack(move) ? ["hit", "miss"] : ["works", "fails"];
    const why = isCritical(state, use) ? "critical" : use.hits ? hit : miss;
    state.tell("judged", { why, who: user.id, count: use.successes, needed });
  } else {
    use.successes = needed;
  }
  if (move.shield) user.now.shielded = true;
}

/** @param {State} state @param {Use} use @param {Dice} dice */
function rollFor(state, use, dice) {
  const purpose = use.move.family ?? "accuracy";
  const successes = rollPool(state, dice, accuracyPool(state, use), purpose, use.user, use.move.accuracy);
  const { user } = use;
  user[use.mode === "manoeuvre" ? "helpSkill" : "helpAccuracy"] = 0;
  if (user.now.bought === "success") user.now.bought = "spent";
  for (const { holder, rules, held } of assurances(use)) {
    if (!rules.once) continue;
    held.givers = held.givers.filter((each) => each !== user.id);
    if (!held.givers.length) lift(state, holder, rules.id);
  }
  return successes;
}

/**
 * Reactions in the order called, then damage, then Low Priority moves from the lowest number up.
 * @param {State} state @param {Use} attack The one on top. @param {Dice} dice
 */
export function rollOutcome(state, attack, dice) {
  state.attacks.pop();
  rollReactions(state, attack, dice);
  const exposed = attack.targets.filter((target) => !attack.avoidedBy.includes(target));
  const struck = attack.user.standing ? playOut(state, attack, exposed, dice) : [];
  const late = attack.calls.filter(({ mode }) => mode === "low-priority");
  for (const call of late.sort((a, b) => (a.move.low_priority ?? 0) - (b.move.low_priority ?? 0))) {
    const wasHit = struck.includes(call.user);
    if (wasHit) backlash(state, call.move, call.user, attack, dice);
    const untouched = call.move.needs === "contact" && !(wasHit && isContact(attack.move));
    if (untouched || !isAllowed(state, call.user, call.move, call.targets)) state.note("wasted", call.user, call.move);
    else answer(state, call, dice);
  }
}

/**
 * Returns those whom the move reached.
 * @param {State} state @param {Use} use @param {Fighter[]} targets @param {Dice} dice
 */
function playOut(state, use, targets, dice) {
  state.playing = use;
  const cost = willCost(state, use.move);
  const reached = use.hits ? land(state, use, targets, dice) : [];
  const works = reached.length > 0 || (use.hits && !use.targets.length);
  if (works) payWill(state, use.user, cost);
  finish(state, use, works, dice);
  for (const fighter of state.order)
    if (fighter !== use.user && fighter.standing && watches(fighter))
      state.cues.push({ when: "sees", fighter, other: use.user, move: use.move });
  react(state, dice);
  state.playing = null;
  return reached;
}

/**
 * Before the attack's accuracy, a manoeuvre has nothing to match: it is rolled, and its successes wait.
 * @param {State} state @param {Use} attack @param {Dice} dice
 */
function rollReactions(state, attack, dice) {
  const waiting = [];
  for (const call of attack.calls) {
    if (call.mode === "reaction") {
      answer(state, call, dice);
    } else if (call.mode === "low-priority") {
      waiting.push(call);
    } else if (attack.successes === null) {
      waiting.push(call);
      if (call.user.standing && call.successes === null) {
        state.note("rolled-early", call.user);
        call.successes = rollFor(state, call, dice);
      }
    } else if (call.user.standing && manoeuvre(state, call, attack, dice)) {
      attack.avoidedBy.push(call.user);
    }
  }
  attack.calls = waiting;
}

/**
 * Notes a move that has lost all its targets, or whose user can no longer act.
 * @param {State} state @param {Use} use
 */
export function isWasted(state, { user, targets, move }) {
  if (user.standing && (!targets.length || targets.some(({ standing }) => standing)) && !stoppedBy(user, move))
    return false;
  state.note("wasted", user, move);
  // The action that a flinch would take is this one.
  for (const { rules } of user.active) if (rules.skips_action) lift(state, user, rules.id);
  return true;
}

/** @param {State} state @param {Use} call @param {Dice} dice */
function answer(state, call, dice) {
  if (isWasted(state, call)) return;
  state.note(call.mode, call.user, call.move);
  perform(state, call, dice);
}

/**
 * Plays a move that nobody can answer.
 * @param {State} state @param {Use} use @param {Dice} dice
 */
function perform(state, use, dice) {
  rollAccuracy(state, use, dice);
  playOut(state, use, use.targets, dice);
}

/**
 * Says whether the attack now misses the caller.
 * @param {State} state @param {Use} call @param {Use} attack @param {Dice} dice
 */
function manoeuvre(state, call, attack, dice) {
  const { user, move } = call;
  const threatens = attack.hits && attack.user.standing && attack.targets.includes(user) && !obstacle(attack, user);
  if (!threatens || !worksAgainst(state, move, attack, user)) {
    state.note("needless", user);
    return false;
  }
  call.needed = attack.successes ?? 0;
  if (call.successes === null) call.successes = rollFor(state, call, dice);
  const why = `${move.family}-${call.hits ? "won" : "lost"}`;
  state.tell("judged", { why, who: user.id, count: call.successes, needed: call.needed });
  if (!call.hits) setOff(state, { when: "misses", fighter: user, subject: move.id }, dice);
  else if (move.each_takes !== undefined) graze(state, attack, user, move.each_takes);
  return call.hits;
}

/** @param {State} state @param {Use} attack @param {Fighter} defender @param {number} amount */
function graze(state, attack, defender, amount) {
  state.harm(defender, clashDamage(state, attack, defender, amount), "clash", { source: attack.user });
  // The step's own number for effectiveness is about the targets, so the attacker goes by its own types.
  const rebound = new Use(attack.mode, defender, { ...attack.move, effectiveness: undefined }, [attack.user], 0, {});
  state.harm(attack.user, clashDamage(state, rebound, attack.user, amount), "clash", { source: defender });
  takeAlong(state, defender, attack.user);
  takeAlong(state, attack.user, defender);
}

/** Few do, and a cue for everyone after every move would slow a forecast. @param {Fighter} fighter */
function watches(fighter) {
  const listens = (/** @type {Status} */ { rules }) => rules.effects?.some(({ when }) => when?.includes("sees"));
  return fighter.traits.some(listens) || fighter.active.some(listens) || fighter.fields.some(listens);
}
