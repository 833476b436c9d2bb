/** Moves that stand for other moves, and Pokémon that take on another's. */

import { Refusal } from "../../runtime/refusal.js";
import { aimOf, hasTag, isDamaging, isSingle, shown } from "./moves.js";
import { STATS } from "./participant.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Move } from "./moves.js" */
/** @import { State } from "./state.js" */

/** @param {Move} move */
export function borrows(move) {
  return move.effects?.find((each) => each.borrows)?.borrows;
}

/** @param {Move} move */
export function canLend(move) {
  return !(borrows(move) || hasTag(move, "copies") || move.effects?.some(({ learns }) => learns));
}

/**
 * The move that this one stands for, unless a die has yet to pick it.
 * @param {Fighter} user @param {Move} move @param {Fighter[]} targets @param {string} mode
 */
export function originalOf(user, move, targets, mode) {
  const which = borrows(move);
  if (!which) return undefined;
  if (mode === "again" || user.charge?.move.id === move.id || user.rampage?.move.id === move.id) return user.loan;
  if (which === "own-random") return undefined;
  const last = targets.flatMap(({ made }) => made.filter((each) => which === "last" || isDamaging(each))).pop();
  if (!last || !canLend(last)) throw new Refusal("needs-unmet", { move: shown(move) });
  return last;
}

/**
 * The original, with the borrower's name and timing. Both must be allowed.
 * @param {Move} borrower @param {Move} original
 */
export function onLoan(borrower, original) {
  const { id, name, priority, low_priority, reaction, requires } = borrower;
  /** @type {Move} */
  const move = { ...original, id, name, priority, low_priority, reaction, borrowed: shown(original) };
  if (borrower.accuracy.length && !borrower.accuracy.includes("varies")) move.accuracy = borrower.accuracy;
  if (requires) move.requires = { ...original.requires, ...requires };
  if (isSingle(move) && aimOf(borrower) === "random-foe") move.target = "random-foe";
  return move;
}

/**
 * The other's last move takes the place of the one in play. Without a list of moves, it may use any already.
 * @param {State} state @param {Fighter} user @param {Fighter} other
 */
export function learn(state, user, other) {
  const learnt = other.made[other.made.length - 1];
  if (!state.playing || !learnt || !canLend(learnt)) return;
  const moves = new Map(user.moves);
  if (moves.delete(state.playing.move.id)) user.takenMoves = moves.set(learnt.id, learnt);
  state.note("learns", user, learnt);
}

/**
 * Its skills, its social attributes and its Will stay its own.
 * @param {State} state @param {Fighter} user @param {Fighter} other
 */
export function transform(state, user, other) {
  const isCopied = (/** @type {[string, number]} */ [code]) => STATS.includes(code) && code !== "evasion";
  user.trueForm = user.trueForm ?? { base: user.base, takenMoves: user.takenMoves };
  user.base = Object.fromEntries([
    ...Object.entries(user.base).filter((each) => !isCopied(each)),
    ...Object.entries(other.base).filter(isCopied),
  ]);
  user.takenMoves = new Map(other.moves);
  // A form that is a condition, as Dynamax is, cannot be copied.
  for (const [form, changes] of other.forms) if (!other.conditions.has(form)) user.forms.set(form, changes);
  state.note("transforms", user);
}
