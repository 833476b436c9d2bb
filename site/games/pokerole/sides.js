/** Effects on who stands on a side, and on what lies there. */

import { Held } from "./statuses.js";

/** @import { Fighter } from "./fighter.js" */
/** @import { State } from "./state.js" */

/**
 * Its trainer names the replacement once the attack is over.
 * @param {State} state @param {Fighter} fighter @param {string} how
 */
export function callBack(state, fighter, how, blockable = true) {
  const status = blockable && how !== "revives" && fighter.barred("leaving");
  if (status) state.thwart(status, fighter);
  else if (how === "flees" && state.wild) {
    fighter.sentAway = true;
    state.note("leaves", fighter);
  } else if (how === "revives") fighter.leaving = how;
  else {
    fighter.leaving = fighter.reserves.length ? how : "";
    state.note(fighter.leaving ? "called-back" : "no-reserve", fighter);
  }
}

/** @param {State} state @param {Fighter} user */
export function swapSides(state, user) {
  const teams = [state.team(user), state.foes(user)];
  const isShared = (/** @type {string} */ id) => user.known(id)?.on_switch === "passes";
  const conditions = teams.map((team) => team.flatMap((each) => [...each.conditions].filter(([id]) => isShared(id))));
  const screens = teams.map((team) => team.flatMap((each) => [...each.screens]));
  teams.forEach((team, index) => {
    for (const fighter of team) {
      for (const id of [...fighter.conditions.keys()].filter(isShared)) fighter.conditions.delete(id);
      for (const [id, held] of conditions[1 - index]) fighter.conditions.set(id, Object.assign(new Held(), held));
      fighter.screens = new Map(screens[1 - index].map(([category, screen]) => [category, { ...screen }]));
    }
  });
  for (const [id, held] of state.fields)
    if (held.source && teams[1].length && state.field(id).own_side)
      held.source = teams[Number(state.fighter(held.source).side === user.side)][0].id;
  state.note("sides-swapped", user);
}
