/**
 * Which rows of a list an address asks for, and in what order.
 *
 * @import { Child } from "./dom.js"
 * @import { Options, Row } from "./list.js"
 */

import { fold, nearlyNamed, sought } from "../runtime/matching.js";
import { labelOf, meant } from "./list.js";
import { passing, readings } from "./list-controls.js";
import { shardOf } from "./shards.js";
import { keep, load, say, settings } from "./site.js";

const HIGHEST_STEP = 100;
// What other sites add to a shared link.
const TRACKING = /^utm_|clid$/;

/** @param {string} code */
const isStep = (code) => /^\d+$/.test(code) && Number(code) <= HIGHEST_STEP;

export class ListQuery {
  /**
   * @param {string} name The list's data script.
   * @param {import("./list.js").List} list @param {string[]} cardTexts By row, for a short list.
   */
  constructor(name, list, cardTexts) {
    this.name = name;
    this.list = list;
    this.cardTexts = cardTexts;
    this.values = new URLSearchParams(location.search);
    /** @type {string[]} */
    this.words = [];
    const { columns, relations } = list.data;
    this.settings = columns.flatMap(({ lookup }) => (lookup ? [lookup.setting] : []));
    this.filterKeys = [...columns, ...relations, ...relations.flatMap(({ limit }) => limit ?? [])].map(
      ({ key }) => key,
    );
    this.set({});
  }

  /** @param {string} key */
  get(key) {
    return this.values.get(key) ?? "";
  }

  /** @param {Record<string, string>} changes */
  set(changes) {
    for (const [key, value] of Object.entries(changes)) this.values.set(key, value);
    for (const setting of this.settings) {
      const chosen = meant(setting, this.get(setting.key));
      this.list.settings.set(setting.key, chosen);
      // The pinned cards are then compared by it too.
      if (chosen) keep(`compare:${setting.key}`, chosen);
    }
  }

  /**
   * A limit as its menu offers it. Where its steps are numbers, any whole number will do, and counts as the step that
   * it has reached.
   * @param {Options} limit
   */
  steps(limit) {
    const typed = this.get(limit.key).trim();
    const numbers = limit.choices
      .map(([code]) => code)
      .filter(isStep)
      .map(Number);
    const isNumber = numbers.length > 0 && isStep(typed);
    const chosen = isNumber ? String(Number(typed)) : meant(limit, typed);
    const ends = isNumber ? [...numbers, Number(typed)] : numbers;
    const format = new Intl.NumberFormat(settings.lexicon.lang);
    /** @type {typeof limit.choices} */
    const choices = [];
    for (let number = Math.min(...ends); number <= Math.max(...ends); number++)
      choices.push([String(number), format.format(number)]);
    choices.push(...limit.choices.filter(([code]) => !isStep(code)));
    const named = limit.choices.findIndex(([code]) => code === chosen);
    const reached = isNumber ? numbers.filter((number) => number <= Number(typed)).length - 1 : named;
    return { options: { ...limit, choices }, chosen, reached: chosen ? reached : Infinity };
  }

  /** What the reader must be told of the values in the address that were not taken as they stand. */
  get notes() {
    /** @type {(options: Options, typed: string, code: string | undefined) => Child} */
    const note = (options, typed, code) => {
      const values = { filter: String(options.heading), typed };
      if (code === undefined) return typed.trim() && say("not-offered", values);
      const name = String(labelOf(options, code));
      const isPlain = !code || [code, name].some((it) => fold(it).letters === fold(typed).letters);
      return !isPlain && say("taken-as", { ...values, name });
    };
    const single = (/** @type {Options} */ it, code = meant(it, this.get(it.key))) =>
      note(it, this.get(it.key), code || undefined);
    const waiting = (/** @type {Options[]} */ ...[it, other]) =>
      this.get(it.key) && say("needs-choice", { filter: String(it.heading), other: String(other.heading) });
    const ofLimits = this.list.data.relations.map(({ limit, ...relation }) => {
      if (!limit) return null;
      const { options, chosen } = this.steps(limit);
      return this.get(relation.key) ? single(options, chosen) : waiting(limit, relation);
    });
    const ofColumns = this.list.data.columns.flatMap((it) =>
      it.lookup && !this.list.activeColumns.includes(it)
        ? [waiting(it, it.lookup.setting)]
        : readings(it, it.filters ? this.get(it.key) : "").map(({ typed, code }) => note(it, typed, code)),
    );
    const ofChoices = [...this.settings, ...this.list.data.relations].map((it) => single(it));
    const known = ["q", "sort", "view", ...this.settings.map(({ key }) => key), ...this.filterKeys];
    const ofOthers = [...this.values]
      .filter(([key, typed]) => typed && !known.includes(key) && !TRACKING.test(key))
      .map(([key]) => say("no-such-filter", { typed: key }));
    return [...ofChoices, ...ofLimits, ...ofColumns, ...ofOthers].filter(Boolean);
  }

  /** `book` is the book's own order. */
  get listedOrder() {
    return this.list.data.byName ? "name" : "book";
  }

  /** Once a contest or the like is chosen, what suits it comes first. */
  get usualOrder() {
    return this.list.activeColumns.find(({ lookup }) => lookup)?.key ?? this.listedOrder;
  }

  get order() {
    const key = this.get("sort").replace(/^-/, "");
    const known =
      ["name", this.listedOrder].includes(key) ||
      this.list.activeColumns.some((column) => column.shown && column.key === key);
    return { key: known ? key : this.usualOrder, falling: this.get("sort").startsWith("-") };
  }

  get activeFilters() {
    return this.list.activeColumns.flatMap((column) => {
      const codes = column.filters && passing(column, this.get(column.key));
      const [wildcard, ...covered] = column.wildcard ?? [];
      if (codes && covered.some((code) => codes.has(code))) codes.add(wildcard);
      return codes ? [{ column, codes }] : [];
    });
  }

  async rows() {
    let rows = this.named();
    for (const { column, codes } of this.activeFilters) {
      rows = rows.filter((row) => this.list.value(row, column)[1].some((code) => codes.has(code)));
    }
    for (const relation of this.list.data.relations) {
      if (!this.get(relation.key).trim()) continue;
      const chosen = meant(relation, this.get(relation.key));
      if (!chosen) return [];
      const shard = await load(`${this.name}-by-${relation.key}-${shardOf(chosen, relation.shards)}`);
      const members = new Map(Object.entries(shard[chosen]));
      const reached = relation.limit ? this.steps(relation.limit).reached : Infinity;
      rows = rows.filter(({ id }) => members.has(id) && members.get(id) <= reached);
    }
    return this.sorted(rows);
  }

  /** A long list without prose goes by names, and by its cells only if none matches. A short one reads its cards. */
  named() {
    const { data } = this.list;
    const { rows, rest } = this.numbered();
    const { letters } = fold(rest);
    const byName = rows.filter((row) => row.letters.includes(letters));
    const isRead = this.cardTexts.length > 0 || data.columns.some(({ type }) => type === "prose");
    if (!letters || (byName.length && !isRead)) return byName;
    const typed = sought(rest);
    const cells = (/** @type {Row} */ row) => [
      row.name,
      row.english,
      ...data.columns.map((it) => (it.lookup ? "" : this.list.value(row, it)[0])),
    ];
    const wordsOf = (/** @type {Row} */ row) =>
      (this.words[row.place] ??= fold(this.cardTexts[row.place] ?? cells(row).join(" ")).words);
    const found = rows.filter(
      (row) => row.letters.includes(letters) || typed.every((word) => wordsOf(row).includes(word)),
    );
    return found.length ? found : nearlyNamed(rest, rows, (row) => row.known);
  }

  /** A column's heading with a number after it, as in "jam 4", asks for that very number. */
  numbered() {
    let [{ rows }, rest] = [this.list, fold(this.get("q")).words];
    for (const column of this.list.data.columns.filter(({ type }) => type === "number")) {
      const [whole, number] = new RegExp(`${fold(String(column.heading)).words}(\\d+)(?= )`).exec(rest) ?? [];
      if (!whole) continue;
      rows = rows.filter((row) => this.list.value(row, column)[1][0] === number);
      rest = rest.replace(whole, "");
    }
    return { rows: [...rows], rest };
  }

  /** Rows without a value come last either way. @param {Row[]} rows */
  sorted(rows) {
    const { key, falling } = this.order;
    const column = this.list.columns.get(key);
    if (!column) {
      const { compare } = new Intl.Collator(settings.lexicon.lang);
      if (key !== this.listedOrder) rows.sort((a, b) => compare(String(a.name), String(b.name)));
      return falling ? rows.reverse() : rows;
    }
    const places = new Map(column.choices.map(([code], place) => [code, place]));
    const placed = rows.map((row) => ({ row, place: places.get(this.list.value(row, column)[1][0]) ?? -1 }));
    placed.sort((a, b) => Number(a.place < 0) - Number(b.place < 0) || (falling ? -1 : 1) * (a.place - b.place));
    return placed.map(({ row }) => row);
  }
}
