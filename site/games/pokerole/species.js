/**
 * A sheet's species and rank, and what follows from them. Whatever a player has chosen comes along. A species that was
 * not imported gives its types and weight alone.
 */

import { copy, own } from "../../runtime/data.js";
import { alike } from "../../runtime/sheets.js";
import { speciesOf, withSpeciesName } from "../pokemon/species.js";
import { categoryOf } from "./moves.js";
import { BODY, FIGHTING_SKILLS } from "./words.js";

/** @import { Sheet } from "../../runtime/types.js" */
/** @import { Data } from "./schema.js" */

const BLANK_POINTS = 2;
const MOST_POINTS = 20;

/** @param {string[]} codes @param {number} points */
export function evenly(codes, points = BLANK_POINTS) {
  return Object.fromEntries(codes.map((code) => [code, points]));
}

/** @param {Data} data @param {Sheet} sheet */
export function rankOf({ rules }, sheet) {
  return own(rules.combat?.ranks, sheet.rank ?? "");
}

/** From the lowest. @param {Data} data */
export function ranksOf(data) {
  const ranks = Object.entries(data.rules.combat?.ranks ?? {});
  return ranks
    .sort(([, a], [, b]) => (a.skill_points ?? 0) - (b.skill_points ?? 0) || (a.bonus ?? 0) - (b.bonus ?? 0))
    .map(([id]) => id);
}

/**
 * The moves of its species up to its rank, the latest first.
 * @param {Data} data @param {Sheet} sheet @returns {string[]}
 */
export function learnable(data, sheet) {
  const ranks = ranksOf(data);
  const learns = speciesOf(data, sheet)?.learns;
  const reached = sheet.rank ? ranks.slice(0, ranks.indexOf(sheet.rank) + 1) : ranks;
  return [...new Set(reached.reverse().flatMap((rank) => own(learns, rank) ?? []))].filter((id) => own(data.moves, id));
}

/**
 * Spends points by turns, while there is room.
 * @param {Record<string, number>} start @param {string[]} codes @param {number} points
 * @param {(code: string) => number} limit
 */
function spread(start, codes, points, limit) {
  const spent = { ...start };
  for (let left = points; left > 0 && codes.some((code) => spent[code] < limit(code));) {
    for (const code of codes.filter((each) => spent[each] < limit(each)).slice(0, left)) {
      spent[code] += 1;
      left -= 1;
    }
  }
  return spent;
}

/** What the rules give, where the species' base HP is known. @param {Data} data @param {Sheet} sheet */
export function usualHp(data, sheet) {
  const base = speciesOf(data, sheet)?.base_hp;
  return base && Math.min(100, base + (sheet.attributes?.vitality ?? 0) + (rankOf(data, sheet)?.bonus ?? 0));
}

/**
 * HP follows, unless a player has typed a number of their own.
 * @param {Data} data @param {Sheet} before @param {Sheet} after
 */
export function following(data, before, after) {
  const follows = before.hp === undefined || before.hp === usualHp(data, before);
  return follows ? { ...after, hp: usualHp(data, after) ?? after.hp } : after;
}

/**
 * The points of its rank that it has yet to spend; too many spent give less than 0.
 * @param {Data} data @param {Sheet} sheet
 */
export function pointsLeft(data, sheet) {
  const [rank, base] = [rankOf(data, sheet), speciesOf(data, sheet)?.attributes];
  /** @type {(points: number[]) => number} */
  const sum = (points) => points.reduce((total, each) => total + each, 0);
  const raised = base && sum(BODY.map((code) => (sheet.attributes?.[code] ?? 0) - base[code]));
  return {
    attributes: rank && base && (rank.attribute_points ?? 0) - raised,
    skills: rank && (rank.skill_points ?? 0) - sum(Object.values(sheet.skills ?? {})),
  };
}

/** A typical build of its species at its rank. @param {Data} data @param {Sheet} sheet @returns {Sheet} */
export function typical(data, sheet) {
  const [species, { combat }] = [speciesOf(data, sheet), data.rules];
  if (!species?.attributes || !combat) return sheet;
  const ranked = { ...sheet, rank: sheet.rank ?? combat.usual_rank };
  const rank = rankOf(data, ranked);
  const limit = (/** @type {string} */ code) => species.limits?.[code] ?? species.attributes[code];
  const best = [...BODY].sort((a, b) => limit(b) - limit(a));
  const body = spread(species.attributes, best, rank?.attribute_points ?? 0, limit);
  const skills = spread(
    evenly(FIGHTING_SKILLS, 0),
    FIGHTING_SKILLS,
    rank?.skill_points ?? 0,
    () => rank?.skill_limit ?? 0,
  );
  const isSupport = (/** @type {string} */ id) => Number(categoryOf(data.moves?.[id] ?? {}) === "support");
  const known = learnable(data, ranked)
    .sort((a, b) => isSupport(a) - isSupport(b))
    .slice(0, body.insight + combat.will.base);
  const built = { ...ranked, attributes: { ...sheet.attributes, ...body }, skills: { ...sheet.skills, ...skills } };
  return copy({ ...built, hp: usualHp(data, built), moves: known.length ? known : undefined, above_rank: undefined });
}

/** A sheet's first numbers, for each part that is still blank. @param {Data} data @param {Sheet} sheet */
function filledIn(data, sheet) {
  const usual = typical(data, sheet);
  /** @type {(key: string, codes: string[]) => Record<string, number>} */
  const part = (key, codes) =>
    (codes.every((code) => (sheet[key]?.[code] ?? BLANK_POINTS) === BLANK_POINTS) ? usual : sheet)[key];
  const filled = {
    ...sheet,
    rank: usual.rank,
    attributes: part("attributes", BODY),
    skills: part("skills", FIGHTING_SKILLS),
    moves: sheet.moves ?? usual.moves,
  };
  return (sheet.hp ?? data.rules.default_hp) === data.rules.default_hp
    ? { ...filled, hp: usualHp(data, filled) }
    : filled;
}

/**
 * With the points that were spent on the last species.
 * @param {Data} data @param {Sheet} before @param {Sheet} sheet
 */
function evolved(data, before, sheet) {
  if (alike(before, typical(data, before))) {
    const [usual, knowable] = [typical(data, sheet), learnable(data, { ...sheet, rank: undefined })];
    const keeps = before.moves?.every((/** @type {string} */ move) => knowable.includes(move));
    // It was only chosen by mistake, unless its moves show that it has evolved.
    if (!keeps) return usual;
  }
  const [from, to] = [before, sheet].map((each) => speciesOf(data, each)?.attributes);
  const body = BODY.map((code) => {
    const points = (sheet.attributes?.[code] ?? from[code]) + to[code] - from[code];
    return [code, Math.max(0, Math.min(MOST_POINTS, points))];
  });
  return following(data, before, { ...sheet, attributes: { ...sheet.attributes, ...Object.fromEntries(body) } });
}

/** @param {Record<string, any>} [species] @returns {Sheet} */
function factsOf({ types, weight, final_stage, abilities } = {}) {
  return { types, weight, final_stage, ability: abilities?.[0] };
}

/** @param {Data} data @param {Sheet} before @param {string} [id] @returns {Sheet} */
export function withSpecies(data, before, id) {
  const [old, species] = [speciesOf(data, before), speciesOf(data, { species: id })];
  const sheet = withSpeciesName(data, before, id);
  if (!species || species === old) return sheet;
  for (const [key, value] of Object.entries(factsOf(species))) {
    const stays = key === "ability" && (species.abilities?.includes(before.ability) ?? true);
    if (!stays && (before[key] === undefined || alike(before[key], factsOf(old)[key]))) sheet[key] = value;
  }
  // The Mega form was the old species'.
  const forms = Object.entries(before.forms ?? {}).filter(([form]) => !old || form !== "mega");
  sheet.forms = forms.length ? Object.fromEntries(forms) : undefined;
  if (!species.attributes) return sheet;
  return old?.attributes ? evolved(data, before, sheet) : filledIn(data, sheet);
}

/** @param {Data} data @param {Sheet} before @param {string} [rank] @returns {Sheet} */
export function withRank(data, before, rank) {
  const sheet = { ...before, rank };
  const [had, has] = [before, sheet].map((each) => learnable(data, each));
  const isReached = (/** @type {string} */ id) => rank && has.includes(id) && !had.includes(id);
  const above = before.above_rank?.filter((/** @type {string} */ id) => !isReached(id));
  return following(data, before, { ...sheet, above_rank: above?.length ? above : undefined });
}

/**
 * A form as the list of species has it, for a sheet that does not give its own. Of two Mega forms it is the first.
 * @param {Data} data @param {Sheet} sheet @param {string} [form]
 * @returns {{types: import("./schema.js").PokemonType[], changes?: Record<string, number>, ability?: string}
 *   | undefined}
 */
export function formOfSpecies(data, sheet, form) {
  const plain = speciesOf(data, sheet);
  if (!form || !plain || own(sheet.forms, form)) return undefined;
  // An imported form has attributes, and its id ends in `form`.
  const [changed] = ["-form", "-x-form", "", "-x"].flatMap(
    (ending) => speciesOf(data, { species: `${sheet.species}-${form}${ending}` }) ?? [],
  );
  if (!changed) return undefined;
  const gains = BODY.map((code) => [code, (changed.attributes?.[code] ?? NaN) - (plain.attributes?.[code] ?? NaN)]);
  const changes = gains.filter(([, points]) => points);
  const ability = changed.abilities?.find((/** @type {string} */ id) => own(data.abilities, id));
  return copy({ types: changed.types, changes: changes.length ? Object.fromEntries(changes) : undefined, ability });
}
