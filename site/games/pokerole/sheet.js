/** A Pokémon's sheet. */

import { own } from "../../runtime/data.js";
import { choicesField, foldedAway, labelOptions, numberField, phrasesOf, toggleField } from "../../runtime/fields.js";
import { withValue } from "../../runtime/forms.js";
import { alike, grouped, movesOnSheet } from "../../runtime/sheets.js";
import { moveOffers, speciesField, speciesOf, typicalOffer, withFirst } from "../pokemon/species.js";
import { isUsable } from "./bench.js";
import { evenly, following, learnable, pointsLeft, rankOf, ranksOf } from "./species.js";
import { typical, usualHp, withRank, withSpecies } from "./species.js";
import { fromCard } from "./moves.js";
import { BODY, FIGHTING_SKILLS, OTHER_SKILLS, SOCIAL, TYPES } from "./words.js";
import { effectivenessField, entryOptions, moveOption, say, statFields } from "./words.js";

/** @import { Field, Offer, Option, Sheet, Vocabulary } from "../../runtime/types.js" */
/** @import { Data } from "./schema.js" */

const SOCIAL_ATTRIBUTES = SOCIAL.filter((code) => code !== "will");
const CONDITION_KEYS = ["condition", "charging", "reaches", "one_of"];
const CONDITION_OR_FAMILY_KEYS = ["user", "target", "cures"];
/** What only a trigger can use, by the key that holds it. */
const FOR_TRIGGERS = [
  ...["when", "times", "mirrors", "takes_type", "while_out", "spends", "by_hand", "grows", "lethal", "drains"].map(
    (key) => `effects.${key}`,
  ),
  ...["if", "unless", "requires", "forbids"].flatMap((test) =>
    ["move", "gained", "species"].map((key) => `${test}.${key}`),
  ),
];
const FIELD_KEYS = ["field", "accuracy_in", "charge_in"];

export const PER_GAME = ["pain"];

/** @type {WeakMap<Data, Option[]>} */
const catalogues = new WeakMap();

const word = phrasesOf("pokerole-sheet");

/** @param {Data} data */
function bookMoves(data) {
  const options =
    catalogues.get(data) ?? Object.entries(data.moves ?? {}).map(([id, move]) => moveOption(data, { ...move, id }));
  catalogues.set(data, options);
  return options;
}

/** Every Pokémon has at least a point in each social attribute. @param {Data} data @param {string} id */
export function blank(data, id) {
  const attributes = { ...evenly(BODY), ...evenly(SOCIAL_ATTRIBUTES, 1) };
  return { id, hp: data.rules.default_hp, attributes, skills: evenly(FIGHTING_SKILLS) };
}

/** @param {Data} data @param {string} [held] It stays on offer, whatever it is. */
function holdable({ items = {} }, held) {
  return Object.keys(items).filter((id) => id === held || !["medicine", "gear"].includes(items[id].pocket ?? ""));
}

/** @param {"ability" | "item"} kind @param {string[]} ids @param {string[]} [first] @returns {Field[]} */
function traitField(kind, ids, first = []) {
  const options = [
    { value: undefined, label: word(`no-${kind}`) },
    ...withFirst(entryOptions(kind, [...ids].sort()), first).map((option) =>
      first.includes(option.value) ? { ...option, detail: word("of-its-species") } : option,
    ),
  ];
  return ids.length ? [{ key: kind, label: word(kind), kind: "choice", options, compact: true, telling: true }] : [];
}

/**
 * What the rules would give, beside something else that was typed.
 * @param {Sheet} sheet @param {string} key @param {unknown} usual @returns {Offer[]}
 */
function ruleOffer(sheet, key, usual) {
  if (usual === undefined || alike(sheet[key], usual)) return [];
  return [{ label: word(`usual-${key}`, { [key]: usual }), take: (latest) => ({ ...latest, [key]: usual }) }];
}

/** What its rank leaves it to spend. @param {Data} data @param {Sheet} sheet */
function rankNote(data, sheet) {
  const rank = rankOf(data, sheet);
  if (!rank) return undefined;
  const { attributes, skills = 0 } = pointsLeft(data, sheet);
  const values = { skills: Math.max(0, skills), limit: rank.skill_limit ?? 0 };
  if (attributes === undefined) return word("rank-gives", { ...values, attributes: rank.attribute_points ?? 0 });
  return attributes > 0 || skills > 0
    ? word("to-spend", { ...values, attributes: Math.max(0, attributes) })
    : undefined;
}

/** @param {Data} data @param {Sheet} sheet @returns {Field[]} */
export function fighterFields(data, sheet) {
  const { attributes = {} } = sheet;
  const { combat } = data.rules;
  const { insight = 0, vitality = 0 } = attributes;
  const species = speciesOf(data, sheet);
  const bonus = rankOf(data, sheet)?.bonus ?? 0;
  /** @type {(code: string, follows: number) => Field} */
  const derived = (code, follows) => ({ ...statFields("attributes", [code])[0], follows: follows + bonus });
  /** @type {(path: string, codes: string[]) => Field[]} */
  const points = (path, codes) => statFields(path, codes).map((field) => ({ ...field, follows: 0 }));
  /** @type {(field: Field) => Field} */
  const basis = (field) => ({
    ...field,
    fill: (before, value) => following(data, before, withValue(before, field.key.split("."), value)),
  });
  const ranks = [{ value: undefined, label: word("no-rank") }, ...labelOptions(ranksOf(data))];
  const conditions = entryOptions("condition", Object.keys(data.conditions ?? {}));
  const learnt = learnable(data, sheet);
  return [
    ...speciesField(data, (before, id) => withSpecies(data, before, id)),
    {
      key: "rank",
      label: word("rank"),
      kind: "choice",
      options: ranks,
      compact: true,
      brief: true,
      fill: (before, rank) => withRank(data, before, rank),
      note: rankNote(data, sheet),
      offers: typicalOffer(sheet, (each) => typical(data, each)),
    },
    {
      ...numberField("hp", say("column.hp"), 1, 100),
      follows: data.rules.default_hp,
      offers: ruleOffer(sheet, "hp", usualHp(data, sheet)),
    },
    derived("will", insight + (combat?.will.base ?? 0)),
    {
      ...choicesField("types", say("field.types"), labelOptions(TYPES)),
      offers: ruleOffer(sheet, "types", species?.types),
    },
    ...traitField("ability", Object.keys(data.abilities ?? {}), species?.abilities),
    ...traitField("item", holdable(data, sheet.item)),
    {
      ...choicesField("moves", say("field.moves"), withFirst(bookMoves(data), learnt)),
      offers: moveOffers(sheet, learnt),
    },
    ...grouped(word("attributes"), [
      ...points("attributes", BODY).map(basis),
      ...foldedAway([
        derived("defence", vitality),
        derived("special-defence", insight),
        ...statFields("attributes", ["happiness", "loyalty"]),
      ]),
    ]),
    ...grouped(word("social"), points("attributes", SOCIAL_ATTRIBUTES)),
    ...grouped(word("skills"), [
      ...points("skills", FIGHTING_SKILLS),
      ...foldedAway(points("skills", [...new Set([...OTHER_SKILLS, "charm", "empathy", "medicine"])])),
    ]),
    ...grouped(
      word("at-the-start"),
      foldedAway([
        { ...numberField("wounds", word("wounds"), 0, 2000), telling: true },
        { ...choicesField("conditions", say("field.conditions"), conditions), telling: true },
        { key: "note", label: word("note"), kind: "text" },
      ]),
    ),
    ...grouped(
      word("in-battle"),
      foldedAway([
        numberField("pain", say("column.pain"), 0, 10),
        numberField("reach", say("field.reach"), 1, 20),
        toggleField("final_stage", say("field.final-stage")),
        ...TYPES.map((type) => effectivenessField(`matchups.${type}`, say("field.matchup", { type }))),
      ]),
    ),
  ];
}

/** @param {Data} data */
export function trainerFields(data) {
  /** @type {Field} */
  const trainer = { key: "trainer", label: word("trainer"), kind: "text", note: word("trainer-note"), telling: true };
  const bag = Object.values(data.items ?? {})
    .filter(isUsable)
    .map(({ id }) => ({
      ...numberField(`bag.${id}`, { name: `item:${id}` }, 0, 99),
      offPaper: true,
      menu: id === "potion" ? undefined : word("add-item"),
    }));
  return [
    ...grouped(
      word("party"),
      foldedAway([trainer, { ...toggleField("bench", word("bench")), offPaper: true, telling: true }]),
    ),
    ...grouped(word("bag"), foldedAway(bag)),
  ];
}

/** @param {Data} data @param {string} key @param {Sheet} sheet @returns {Option[] | undefined} */
function idOptions(data, key, sheet) {
  const conditions = entryOptions("condition", Object.keys(data.conditions ?? {}));
  if (CONDITION_KEYS.includes(key)) return conditions;
  if (CONDITION_OR_FAMILY_KEYS.includes(key)) {
    const families = new Set(Object.values(data.conditions ?? {}).flatMap(({ family }) => family ?? []));
    return [
      ...labelOptions(["ailment", "hazard", ...families].filter((id) => !own(data.conditions, id))),
      ...conditions,
    ];
  }
  if (FIELD_KEYS.includes(key)) return entryOptions("field", Object.keys(data.fields ?? {}));
  if (key === "used" || key === "user_used") return bookMoves(data);
  if (["ability", "new_ability", "user_ability", "target_ability"].includes(key))
    return entryOptions("ability", Object.keys(data.abilities ?? {}).sort());
  if (key === "above_rank") return movesOnSheet(sheet).map(({ id, label }) => ({ value: id, label }));
  if (key !== "forms") return undefined;
  return labelOptions([...new Set(Object.values(data.stances ?? {}).flatMap(({ form }) => form ?? []))]);
}

/** @param {Data} data @returns {Vocabulary} */
export function vocabulary(data) {
  return {
    domain: "pokerole-sheet",
    blankMove: { type: "normal", category: "physical", power: 2 },
    toBook: (card) => fromCard(data.rules, "", card),
    describe: (card) => moveOption(data, fromCard(data.rules, "", card)).detail,
    options: (key, sheet) => idOptions(data, key, sheet),
    // It keeps the book's oldest moves as they were in games without full combat, which no new move needs.
    withheld: ["basic", "species", ...FOR_TRIGGERS],
    valuePhrases: {
      gm: "pokerole-log.gm.",
      is: "pokerole-sheet.test.",
      switches: "pokerole-sheet.switches.",
      ability: "pokerole-sheet.trait.",
      item: "pokerole-sheet.trait.",
    },
  };
}
