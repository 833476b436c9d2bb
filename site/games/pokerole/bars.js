/** What conditions and the like keep a Pokémon from doing. */

import { own, remembered } from "../../runtime/data.js";
import { categoryOf, hasTag } from "./moves.js";
import { isNamed } from "./statuses.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Move } from "./moves.js" */
/** @import { Data } from "./schema.js" */
/** @import { State } from "./state.js" */

/**
 * What keeps it from acting at all. A move that requires the condition, as Snore does sleep, is let through.
 * @param {Fighter} user @param {Move} move
 */
export function stoppedBy(user, move) {
  return user
    .under("bars")
    .find(
      ({ kind, rules }) =>
        rules.bars?.includes("actions") &&
        !(kind === "condition" && isNamed(user.known(rules.id) ?? rules, move.requires?.user)),
    );
}

/** For each move that has any, those that count as the same. */
const twinsOf = remembered((/** @type {Data} */ { moves = {} }) => {
  const originalId = (/** @type {string} */ id) => own(moves, id)?.same_as ?? id;
  const ids = Object.entries(moves).flatMap(([id, { same_as: original }]) => (original ? [id, original] : []));
  return new Map(ids.map((id) => [id, ids.filter((other) => originalId(other) === originalId(id))]));
});

/** In any of its forms. @param {State} state @param {Move} move @param {unknown[]} ids @returns {boolean} */
export function isOneOf(state, move, ids) {
  const twins = state.combat.without.includes("same_as") ? undefined : twinsOf(state.data).get(move.id);
  return twins ? twins.some((id) => ids.includes(id)) : ids.includes(move.id);
}

/** @param {State} state @param {Fighter} user @param {Move} move */
export function barredBy(state, user, move) {
  if (!user.under("bars").length) return undefined;
  const barring = user.under("bars").find(({ rules, held }) => {
    if (!rules.bars) return false;
    /** @type {Record<string, unknown>} */
    const barred = {
      support: categoryOf(move) === "support",
      sound: hasTag(move, "sound"),
      priority: move.priority || (state.rules.actions.reactions_keep_turn && move.low_priority),
      "last-move": isOneOf(state, move, [held.lastMove]),
      "last-round": isOneOf(state, move, user.now.usedLastRound),
      "shared-moves":
        rules.bars.includes("shared-moves") &&
        [...held.givers, held.source].some((id) => id && isOneOf(state, move, [...state.fighter(id).moves.keys()])),
    };
    return rules.bars.some((bar) => barred[bar]);
  });
  const trap = move.gm?.includes("run-away") ? user.barred("leaving") : undefined;
  return barring ?? trap ?? stoppedBy(user, move);
}
