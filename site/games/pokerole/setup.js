/** Setting a raid or a battle up: ready-made Pokémon, and the fields to make or change one. */

import { copy, own } from "../../runtime/data.js";
import { advanced, choicesField, numberField, toggleField } from "../../runtime/fields.js";
import { LARGEST_SIDE } from "./bench.js";
import { PER_GAME, blank, fighterFields, trainerFields, vocabulary } from "./sheet.js";
import { formOfSpecies } from "./species.js";
import { entryOptions, say } from "./words.js";

/** @import { Cast, Field, Setup } from "../../runtime/types.js" */
/** @import { Member } from "./participant.js" */
/** @import { Boss, Data, RaidGiven, ReactionsGiven, Rival } from "./schema.js" */

const PARTY = 3;

/** @param {Record<string, Boss | Rival> | undefined} entries @returns {{tier: string, member: Member}[]} */
function readyMade(entries) {
  return Object.entries(entries ?? {}).map(([id, { tier, ...numbers }]) => ({
    tier,
    member: copy({ ...numbers, id }),
  }));
}

/**
 * Those of standard strength come first; a book with too few is made up with blanks.
 * @param {Data} data @param {"bosses" | "rivals"} plural @param {string[]} blankIds
 */
function usualCast(data, plural, blankIds) {
  const all = readyMade(data[plural]);
  const ranked = [...all.filter(({ tier }) => tier === "standard"), ...all.filter(({ tier }) => tier !== "standard")];
  return blankIds.map((id, index) => ranked[index]?.member ?? blank(data, id));
}

/** @param {Data} data @returns {{combat: "full" | "basic"}} */
function usualCombat(data) {
  return { combat: data.rules.combat ? "full" : "basic" };
}

/** @param {Data} data @param {{combat?: string}} given @returns {Field[]} */
function combatFields(data, given) {
  if (!data.rules.combat) return [];
  const options = [
    { value: given.combat && "full", label: say("combat.full") },
    { value: "basic", label: say("combat.basic") },
  ];
  const further = [
    toggleField("lethal", say("field.lethal")),
    choicesField("fields", say("field.fields"), entryOptions("field", Object.keys(data.fields ?? {}))),
  ];
  return [
    { key: "combat", label: say("field.combat"), kind: "choice", options },
    ...(given.combat === "basic" ? [] : further.map(advanced)),
  ];
}

/** @param {Data} data @returns {RaidGiven} */
export function quickRaid(data) {
  const [boss] = usualCast(data, "bosses", ["boss"]);
  const blankIds = Array.from({ length: PARTY }, (_, index) => `pokemon-${index + 1}`);
  const raiders = usualCast(data, "rivals", blankIds);
  const renamed = raiders.map((raider) => (raider.id === boss.id ? { ...raider, id: `${raider.id}-2` } : raider));
  return { ...usualCombat(data), boss: { ...boss, auto: true }, raiders: renamed };
}

/** @param {Data} data @returns {ReactionsGiven} */
export function quickBattle(data) {
  const [ally, foe] = usualCast(data, "rivals", ["pokemon-1", "pokemon-2"]);
  return { ...usualCombat(data), allies: [ally], foes: [{ ...foe, auto: true }] };
}

/** @param {Data} data @param {"boss" | "rival"} kind @param {Member} empty */
function presets(data, kind, empty) {
  const entries = readyMade(kind === "boss" ? data.bosses : data.rivals).map(({ tier, member }) => ({
    label: { name: `${kind}:${member.id}` },
    detail: say(`preset.${kind}`, { tier, hp: member.hp, stars: member.stars ?? data.rules.raid.stars }),
    member: kind === "boss" ? { ...member, auto: true } : member,
  }));
  return [{ label: say("preset.blank"), member: empty }, ...entries];
}

/** @param {Data} data */
export function rivalPresets(data) {
  return presets(data, "rival", blank(data, "pokemon"));
}

/** @param {Data} data @param {string} key @param {number} min @returns {Cast} */
function sideCast(data, key, min) {
  return {
    key,
    title: say(`cast.${key}`),
    min,
    max: LARGEST_SIDE,
    joinable: true,
    waiting: { key: "bench", label: say("field.to-bench") },
    presets: rivalPresets(data),
    fields: (member) => [...fighterFields(data, member), ...trainerFields(data)],
    perGame: PER_GAME,
    vocabulary: vocabulary(data),
  };
}

/** @param {Data} data @param {Partial<RaidGiven>} given @returns {Setup} */
export function raidSetup(data, given) {
  const { stars } = data.rules.raid;
  /** @type {Cast} */
  const boss = {
    ...sideCast(data, "boss", 1),
    max: 1,
    single: true,
    joinable: false,
    presets: presets(data, "boss", { ...blank(data, "boss"), stars }),
    fields: (member) => [numberField("stars", say("field.stars"), 1, 20, stars), ...fighterFields(data, member)],
    remarks: (member) =>
      Object.values(data.stances ?? {}).flatMap(({ form }) =>
        form && (own(member.forms, form) ?? formOfSpecies(data, member, form)) ? [say("preset.forms", { form })] : [],
      ),
  };
  return { fields: combatFields(data, given), casts: [boss, sideCast(data, "raiders", 0)] };
}

/** @param {Data} data @param {Partial<ReactionsGiven>} given @returns {Setup} */
export function battleSetup(data, given) {
  return {
    fields: [...combatFields(data, given), toggleField("wild", say("field.wild"))],
    casts: [sideCast(data, "allies", 1), sideCast(data, "foes", 1)],
  };
}
