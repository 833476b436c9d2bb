/** What a move costs its user, or allows it, once it has hit or missed. */

import { inflict } from "./conditions.js";
import { playOwn, useUp } from "./effects.js";
import { hasTag, isDamaging, isSingle, shown } from "./moves.js";
import { Pool, rollPool } from "./pools.js";
import { unavenged } from "./requirements.js";
import { endLures } from "./targets.js";
import { setOff } from "./triggers.js";
import { faint, mend } from "./vitals.js";

/** @import { Dice } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { Move } from "./moves.js" */
/** @import { State, Use } from "./state.js" */

/** @param {State} state @param {Use} use @param {boolean} reached @param {Dice} dice */
export function finish(state, use, reached, dice) {
  const { user, move } = use;
  user.now.played.push(move.borrowed ?? move.id);
  user.history.push(move.id);
  const printed = use.printed ?? move;
  user.made = isDamaging(printed) ? [printed] : [...user.made.filter(isDamaging), printed];
  user.missed = !use.hits;
  if (reached && move.bonus?.some((bonus) => bonus.if?.is === "ally-fainted"))
    user.avenged = [...user.avenged, ...unavenged(user).slice(0, 1)];
  if (!reached) useUp(state, user, move, "moves");
  if (hasTag(move, "leech") && reached) mend(state, user, Math.floor(use.dealt / 2));
  if (hasTag(move, "recoil") && use.scored && user.standing && !user.unharmedBy("recoil")) {
    state.note("recoil", user);
    const stakes = { type: "roll.against", why: "recoil", target: user.id };
    state.harm(user, rollPool(state, dice, new Pool(use.scored), "damage", user, undefined, stakes), "hit");
  }
  if (!use.hits) {
    playOwn(state, use, "misses", use.targets, dice);
    setOff(state, { when: "misses", fighter: user, subject: move.id }, dice);
  }
  if (hasTag(move, "user-faints") && (use.hits || isDamaging(move))) faint(state, user, "gives-all");
  if (user.standing) carryOn(state, use, reached);
  if (isSingle(move) && !state.streak) endLures(use.targets.filter(({ side }) => side !== user.side));
  if (reached || move.gm_cost) askGm(state, use);
}

/** @param {State} state @param {Use} use */
export function askGm(state, { user, move }) {
  if (move.gm?.length) state.tell("gm-asked", { who: user.id, move: shown(move) });
  for (const task of move.gm ?? []) {
    state.tasks.push({ move: shown(move), task });
    state.tell("gm", { why: task });
  }
}

/** @param {State} state @param {Use} use @param {boolean} reached */
function carryOn(state, use, reached) {
  const { user, move } = use;
  if (hasTag(move, "recharge") && reached) inflict(state, user, state.combat.after.recharge);
  const rages = hasTag(move, "rampage") && !user.barred("actions");
  const count = (user.rampage?.count ?? 0) + 1;
  if (rages) user.rampage = { move, count };
  if (!rages || count >= state.combat.repeats.rampage) endRampage(state, user);
  const onItsTurn = ["turn", "priority", "again"].includes(use.mode) && state.takesTurns(user);
  if (!use.step.last && use.hits && onItsTurn && use.inARow < mostInARow(state, move))
    state.streak = { user, step: use.step, move: move.id, count: use.inARow, broke: use.broke };
}

/** @param {State} state @param {Move} move */
function mostInARow(state, move) {
  const tag = /** @type {const} */ (["successive", "triple", "double"]).find((each) => hasTag(move, each));
  return tag ? state.combat.repeats[tag] : 1;
}

/** @param {State} state @param {Fighter} fighter */
export function endRampage(state, fighter) {
  if (!fighter.rampage) return;
  fighter.rampage = null;
  state.note("rampage-over", fighter);
  inflict(state, fighter, state.combat.after.rampage);
}
