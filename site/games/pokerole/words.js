/** Phrases and form fields that the set-up, the actions and the board share. */

import { own } from "../../runtime/data.js";
import { entryOption, foldedAway, labelOf, labelOptions, numberField, phrasesOf } from "../../runtime/fields.js";
import { STATS } from "./participant.js";

/** @import { Field, Option, Say } from "../../runtime/types.js" */
/** @import { Move } from "./moves.js" */
/** @import { Data } from "./schema.js" */

export const TYPES = [
  ...["normal", "fire", "water", "electric", "grass", "ice", "fighting", "poison", "ground"],
  ...["flying", "psychic", "bug", "rock", "ghost", "dragon", "dark", "steel", "fairy"],
];
export const BODY = ["strength", "dexterity", "vitality", "special", "insight"];
export const SOCIAL = ["will", "tough", "cool", "beauty", "cute", "clever"];
export const TRAITS = ["defence", "special-defence"];
export const FIGHTING_SKILLS = ["brawl", "channel", "clash", "evasion", "alert"];
export const OTHER_SKILLS = ["athletic", "nature", "stealth", "allure", "etiquette", "intimidate", "perform"];
const TARGETS = ["foe", "all-foes", "random-foe", "area", "user", "ally", "user-and-allies", "battlefield"];
const TAGS = ["ranged", "never-fail", "high-critical", "always-critical", "ignores-defences", "ignores-shields"];

export const say = phrasesOf("pokerole-desk");

/**
 * @param {Data} data @param {Move} move
 * @returns {Option}
 */
export function moveOption(data, { id, name, type, category, power, priority, low_priority, reaction, shield }) {
  const marks = Object.entries({ priority, "low-priority": low_priority, reaction, shield })
    .filter(([, level]) => level)
    .map(([key, level]) => say(`mark.${key}`, { level }));
  return {
    value: id,
    label: name ? { text: name } : { name: `move:${id}` },
    detail: say(power ? "move.damaging" : "move.plain", { type, category, power }),
    look: type,
    marks,
    ref: own(data.moves, id) ? `move:${id}` : undefined,
  };
}

/** @param {string} kind @param {string[]} ids @returns {Option[]} */
export function entryOptions(kind, ids) {
  return ids.map((value) => entryOption(kind, value));
}

/** @param {string} key @param {Say} label @returns {Field} */
export function effectivenessField(key, label) {
  const numbers = [2, 1, 0, -1, -2].map((value) => ({ value, label: say("effect.damage", { change: value }) }));
  const options = [{ value: undefined, label: say("usual") }, ...numbers, ...labelOptions(["immune"])];
  return { key, label, kind: "choice", options, advanced: true };
}

/** @param {string} path */
export function changeFields(path) {
  return STATS.map((stat) => numberField(`${path}.${stat}`, say("field.change", { stat }), -10, 10));
}

/** @param {string} path @param {string[]} codes */
export function statFields(path, codes) {
  return codes.map((code) => numberField(`${path}.${code}`, labelOf(code), 0, 20));
}

function cardFields() {
  /** @param {string} key @param {Option[]} options @returns {Field} */
  const choice = (key, options) => ({
    key,
    label: say(`card.${key}`),
    kind: "choice",
    options: [{ value: undefined, label: say("usual") }, ...options],
  });
  /** @param {string} key @returns {Field} */
  const toggle = (key) => ({ key, label: say(`card.${key}`), kind: "toggle" });
  const pools = [...BODY, ...SOCIAL].flatMap((attribute) =>
    [...FIGHTING_SKILLS, ...OTHER_SKILLS].map((skill) => ({
      value: [attribute, skill],
      label: say("card.pool", { attribute, skill }),
    })),
  );
  const changes = STATS.flatMap((stat) =>
    [1, 2, -1, -2].map((change) => ({
      value: [{ who: change > 0 ? "user" : "target", stats: { [stat]: change } }],
      label: say(change > 0 ? "card.raises" : "card.lowers", { stat, change }),
    })),
  );
  const guards = [1, 2, 3].map((damage) => ({ value: { damage }, label: say("effect.damage", { change: -damage }) }));
  /** @type {Field[]} */
  const fields = [
    { key: "name", label: say("card.name"), kind: "text" },
    choice("type", labelOptions(TYPES)),
    choice("category", labelOptions(["physical", "special", "support"])),
    numberField("power", say("card.power"), 0, 20),
    ...foldedAway([
      choice("target", labelOptions(TARGETS)),
      choice("accuracy", pools),
      choice("damage", labelOptions(BODY)),
      numberField("accuracy_penalty", say("card.accuracy-penalty"), 0, 10),
      numberField("set_damage", say("card.set-damage"), 1, 100),
      choice("changes", changes),
      choice("guard", guards),
      numberField("priority", say("card.priority"), 1, 10),
      numberField("low_priority", say("card.low-priority"), 1, 10),
      toggle("reaction"),
      toggle("shield"),
      { key: "tags", label: say("card.tags"), kind: "choices", options: labelOptions(TAGS) },
    ]),
  ];
  return fields.map((each) => ({ ...each, key: `card.${each.key}` }));
}

/** The fields of a move from outside the book. None has a default, so an untouched one leaves no trace. */
export const CARD_FIELDS = cardFields();
