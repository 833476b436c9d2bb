/** Pools that are read by counting the dice that show some face or more. */

import { throwPool } from "../../runtime/dice.js";

/** @import { About, Dice, Die } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */

/**
 * The dice as they were given, and how many show `least` or more.
 * @param {Dice} dice @param {number} size @param {number} sides @param {number} least @param {string} purpose
 * @param {Fighter} who @param {About} [about]
 */
export function countDice(dice, size, sides, least, purpose, who, about) {
  const { faces, given } = throwPool(dice, size, sides, purpose, who.id, { read: (face) => [face >= least], ...about });
  return { given, count: faces.filter((face) => face >= least).length };
}

/** The faces, or only the size of a pool that was counted. @param {Die[]} given @param {number} sides */
export function asTold(given, sides) {
  return given.some((die) => typeof die === "string") ? `${given.length}d${sides}` : given;
}
