/** What conditions and the like keep a Pokémon from doing. */

import { categoryOf, hasTag } from "./moves.js";
import { isNamed } from "./statuses.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { Move } from "./moves.js" */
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
      "last-move": move.id === held.lastMove,
      "last-round": user.now.usedLastRound.includes(move.id),
      "shared-moves": held.source && state.fighter(held.source).moves.has(move.id),
    };
    return rules.bars.some((bar) => barred[bar]);
  });
  const trap = move.gm?.includes("run-away") ? user.barred("leaving") : undefined;
  return barring ?? trap ?? stoppedBy(user, move);
}
