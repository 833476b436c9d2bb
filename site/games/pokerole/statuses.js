/** Conditions, fields, abilities and items as they bear on one Pokémon. Nothing here changes the battle. */

import { remembered } from "../../runtime/data.js";
import { Refusal } from "../../runtime/refusal.js";

/** @import { Ability, Condition, Field, Item, Lasting } from "./schema.js" */
/**
 * @typedef {Condition & Field & Ability & Item & Lasting} Rules
 *   An entry, or one part of its `always` with its id. Of a move it has only what the log calls it.
 */
/** @typedef {{kind: "condition" | "field" | "ability" | "item" | "move", rules: Rules, held: Held}} Status */

/** A condition on a Pokémon, or a field on the battlefield. */
export class Held {
  /**
   * @param {number} [rounds] Those left, this one included; 0 lasts until something ends it.
   * @param {string} [source] @param {string} [lastMove] The move that its holder had used last when it came.
   */
  constructor(rounds = 0, source = undefined, lastMove = undefined) {
    this.rounds = rounds;
    this.source = source;
    this.lastMove = lastMove;
    /** Successes towards a cure. */
    this.progress = 0;
    this.age = 0;
    this.resisted = false;
    /** Whether it ends when its source leaves the battle. */
    this.tied = false;
    /** The set-up's field, which comes back when this one is no longer tied to anyone. */
    this.covers = /** @type {string | undefined} */ (undefined);
    /** Those who have given a condition that is only `for_source`. With none, it is for everyone. */
    this.givers = /** @type {string[]} */ ([]);
  }

  /** @param {string} [who] */
  serves(who = "") {
    return !this.givers.length || this.givers.includes(who);
  }
}

/** @template T @param {Map<string, T>} map */
export function byId(map) {
  /** @type {[string, T][]} */
  const entries = [];
  // Self-play asks for this all the time, and on two or three entries `sort` costs more to start than to run.
  for (const entry of map) {
    let at = entries.length;
    for (; at && entries[at - 1][0] > entry[0]; at--) entries[at] = entries[at - 1];
    entries[at] = entry;
  }
  return entries;
}

/** @param {Status} status @param {string} who */
export function refusalBy({ kind, rules }, who) {
  return new Refusal(`barred-by-${kind}`, { who, status: rules.id });
}

/** By its id, by its family, or as an ailment or a hazard. @param {Condition} condition @param {string[]} [names] */
export function isNamed({ id, family, ailment, hazard }, names = []) {
  return names.some(
    (name) => name === id || name === family || (name === "ailment" && ailment) || (name === "hazard" && hazard),
  );
}

/** The parts of an entry's `always`, which are the same objects for every holder. */
export const partsOf = remembered(
  (/** @type {Rules} */ rules) =>
    /** @type {Rules[]} */ ((rules.always ?? []).map((part) => ({ ...part, id: rules.id }))),
);

/** A book's conditions or fields, with the ids of those that have each key. */
export const indexOf = remembered((/** @type {Record<string, Rules>} */ table) => {
  /** @type {Map<string, Set<string>>} */
  const having = new Map();
  for (const [id, rules] of Object.entries(table))
    for (const key of [rules, ...partsOf(rules)].flatMap(Object.keys))
      having.set(key, (having.get(key) ?? new Set()).add(id));
  // With all keys in one order, for the reason that `uniform` gives.
  const blank = Object.fromEntries([...having.keys()].map((key) => [key, undefined]));
  const filled = (/** @type {Rules} */ rules) =>
    /** @type {Rules} */ (Object.fromEntries(Object.entries({ ...blank, ...rules })));
  return { byId: new Map(Object.entries(table).map(([id, rules]) => [id, filled(rules)])), having };
});

/**
 * Whether any of those in force has `key`.
 * @param {Map<string, Held>} held @param {ReturnType<typeof indexOf>} index @param {string} key
 */
export function anyHas(held, { having }, key) {
  const ids = held.size ? having.get(key) : undefined;
  if (ids) for (const id of held.keys()) if (ids.has(id)) return true;
  return false;
}
