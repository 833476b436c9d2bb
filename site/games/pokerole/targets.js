/** Whom a move reaches. */

import { Refusal } from "../../runtime/refusal.js";
import { aimOf, hasTag, isAttack, isDamaging, isSingle, shown } from "./moves.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Move } from "./moves.js" */
/** @import { State, Step, Use } from "./state.js" */

/**
 * Those among whom a move for one target chooses.
 * @param {State} state @param {Fighter} user @param {Move} move
 */
export function choicesFor(state, user, move) {
  const aim = aimOf(move);
  if (aim === "ally" && move.requires?.is === "target-fainted") return user.fallenAllies;
  if (aim === "ally") return state.team(user).filter((ally) => ally !== user);
  return aim === "any" ? othersThan(state, user) : state.foes(user);
}

/** @param {State} state @param {Fighter} user */
function othersThan(state, user) {
  return state.order.filter((fighter) => fighter.standing && fighter !== user);
}

/**
 * A random move gets all its candidates, for a die to choose.
 * @param {State} state @param {Fighter} user @param {Move} move @param {Step} step
 * @param {Fighter} [provoker] The attacker that the move answers.
 */
export function targetsOf(state, user, move, step, provoker) {
  /** @type {string[]} */
  const named = step.target === undefined ? [] : [step.target];
  if (step.targets) named.push(...step.targets);
  const reached = reachedBy(state, user, move, step, named, provoker);
  for (const who of named) among(state, who, reached, move);
  return reached;
}

/**
 * @param {State} state @param {Fighter} user @param {Move} move @param {Step} step
 * @param {string[]} named @param {Fighter} [provoker]
 */
function reachedBy(state, user, move, step, named, provoker) {
  const aim = aimOf(move);
  const foes = state.foes(user);
  if (isAttack(move) && !foes.length) throw new Refusal("no-target", { move: shown(move) });
  if (step.spread) {
    if (!(state.maySpread(user) && isDamaging(move))) throw new Refusal("cannot-spread", { who: user.id });
    return foes;
  }
  if (aim === "user") return [user];
  if (aim === "user-and-allies") return state.team(user);
  if (aim === "battlefield") return [];
  if (aim === "area" || aim === "battlefield-and-area") return othersThan(state, user);
  if (aim === "all-foes") return withinReach(state, user, move, named);
  if (aim === "random-foe" && !named.length && !provoker) return foes;
  const choices = choicesFor(state, user, move);
  if (named.length) return [among(state, named[0], aim === "foe" ? othersThan(state, user) : choices, move)];
  if (provoker && choices.includes(provoker) && aim !== "ally") return [provoker];
  if (choices.length !== 1) throw new Refusal(choices.length ? "target-needed" : "no-target", { move: shown(move) });
  return choices;
}

/** @param {State} state @param {string} who @param {Fighter[]} choices @param {Move} move */
function among(state, who, choices, move) {
  const target = state.fighter(who);
  if (!choices.includes(target)) throw new Refusal("wrong-target", { who, move: shown(move) });
  return target;
}

/** @param {State} state @param {Fighter} user @param {Move} move @param {string[]} named */
function withinReach(state, user, move, named) {
  const foes = state.foes(user);
  const reach = user.reach ?? foes.length;
  const chosen = [...new Set(named)].map((who) => among(state, who, foes, move));
  if (chosen.length > reach) throw new Refusal("out-of-reach", { who: user.id, count: reach });
  return chosen.length ? foes.filter((foe) => chosen.includes(foe)) : foes.slice(0, reach);
}

/**
 * The foe that draws this attack to itself, if any.
 * @param {State} state @param {Use} attack
 */
export function lureFor(state, { user, move, step }) {
  if (!isSingle(move) || step.spread || user.ignores("redirection") || hasTag(move, "ignores-redirection"))
    return undefined;
  const foes = state.foes(user);
  return (
    foes.find(({ now }) => now.lure && (now.lure.draws?.moves === "all" || isDamaging(move))) ??
    [...foes, ...state.team(user)].find((other) =>
      other.modifiers("against", move, user).some(({ modifier }) => modifier.draws),
    )
  );
}

/** @param {Use} use @param {Fighter | undefined} fighter */
export function aimsOnlyAt({ targets }, fighter) {
  return targets.length === 1 && targets[0] === fighter;
}

/** @param {State} state @param {Use} attack */
export function redirect(state, attack) {
  const foe = lureFor(state, attack);
  if (foe && attack.successes === null && !aimsOnlyAt(attack, foe)) {
    attack.targets = [foe];
    state.note("drawn", foe, attack.move);
  }
}

/** Those that last for a turn. @param {Fighter[]} fighters */
export function endLures(fighters) {
  for (const { now } of fighters) if (now.lure?.draws?.lasts === "turn") now.lure = null;
}
