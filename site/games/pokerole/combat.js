/** The tables that a battle is played by. Basic combat is a smaller set, laid over the book's own. */

import { remembered } from "../../runtime/data.js";
import { Refusal } from "../../runtime/refusal.js";
import { uniform } from "./moves.js";

/** @import { Move, Tag } from "./moves.js" */
/** @import { Data, RulesCombat } from "./schema.js" */
/**
 * @typedef {RulesCombat & Required<Pick<Data, "conditions" | "fields" | "abilities" | "items">> & typeof FULL} Combat
 */

const FULL = {
  derives_will: true,
  weakness_needs_success: true,
  /** Whether set damage, and a move that ignores defences, can be clashed with. */
  clashes_set_damage: false,
  /** A move that is aimed with one of these can be neither evaded nor clashed with. */
  social: ["tough", "cool", "beauty", "cute", "clever", "missing-beauty", "missing-cool"],
  /** What Missing Beauty and Missing Happiness fall short of. */
  social_limit: 5,
  /** @type {string[]} The keys of a move or a stance that are not played. */
  without: [],
  /** If given, the only tags that are played, each as the tags listed. The log leaves every other to the GM. */
  tags: /** @type {Partial<Record<Tag, Tag[]>> | null} */ (null),
};
const PLAIN_TAGS = [
  ...["ranged", "fist", "never-fail", "high-critical", "always-critical", "ignores-defences", "against-defence"],
  ...["ignores-shields", "sends-away", "copies", "repeatable"],
];
const BASIC = {
  ...{ chart: {}, ranks: {}, conditions: {}, fields: {}, abilities: {}, items: {} },
  pain: { half: 0, last: 0 },
  will: { base: 0, buys: [], rerolls_damage: false, faints: false },
  changes: { least: 0, most: 1000 },
  derives_will: false,
  weakness_needs_success: false,
  clashes_set_damage: true,
  social: [],
  social_limit: 0,
  without: [
    ...["requires", "forbids", "will", "bonus", "damage_from", "also_type", "accuracy_in", "charge_in", "tags_if"],
    ...["charging", "reaches", "crash", "delay", "effects", "gm", "gm_cost", "same_as"],
  ],
  tags: { ...Object.fromEntries(PLAIN_TAGS.map((tag) => [tag, [tag]])), successive: ["repeatable"], sound: [] },
};

/** @param {Data} data @param {string} [name] */
export function combatOf({ rules, conditions = {}, fields = {}, abilities = {}, items = {} }, name = "full") {
  const tables = { conditions, fields, abilities, items, ...rules.combat, ...FULL, ...(name === "basic" && BASIC) };
  if (!tables.chart) throw new Refusal("no-combat-tables");
  return /** @type {Combat} */ (tables);
}

const inFull = remembered(uniform);

/** @param {Combat} combat @param {Move} printed @returns {Move} */
export function asPlayed({ without, tags: played }, printed) {
  if (!played) return inFull(printed);
  const move = /** @type {Move} */ (Object.fromEntries(Object.entries(printed).filter(([k]) => !without.includes(k))));
  // A Low Priority move charges while its user takes the hit.
  const tags = (move.tags ?? []).filter((tag) => tag !== "charge" || !move.low_priority);
  return { ...move, unplayed: tags.filter((tag) => !played[tag]), tags: tags.flatMap((tag) => played[tag] ?? []) };
}
