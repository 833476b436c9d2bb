/**
 * One kind's entries as the build lists them (targets/site/lists.py), and the table cells that show them.
 *
 * @typedef {import("./site.js").Worded} Worded
 * @typedef {{key: string, heading: Worded, choices: [code: string, label: Worded][]}} Options
 * @typedef {[label: Worded, codes: string[]]} Cell
 * @typedef {{place: number, id: string, name: Worded, english: string, badge: string, letters: string, known:
 *   string[]}} Row
 * @typedef {Options & {shards: number, limit: Options | null}} Relation
 * @typedef {Options & ColumnParts} Column
 *
 * @typedef {object} ColumnParts
 * @property {"choice" | "number" | "flag" | "text" | "prose"} type
 * @property {string} look Its type, or `emblem`, `score`, `link` or `lookup`.
 * @property {boolean} shown
 * @property {boolean} filters
 * @property {string} folder Where the entries that it links to are.
 * @property {Cell[]} cells
 * @property {string[]} [wildcard] A code, then those that it stands for.
 * @property {number[]} places Each row's place in `cells`.
 * @property {{setting: Options, of: string, table: Record<string, Record<string, string>>}} [lookup] In place of cells.
 *
 * @typedef {object} ListData
 * @property {string} game
 * @property {string} kind
 * @property {string} folder
 * @property {boolean} byName Whether the rows go by name, and not by the book's order.
 * @property {[id: string, name: Worded, english: string, badge: string, ...synonyms: string[]][]} rows
 * @property {Column[]} columns
 * @property {Relation[]} relations
 * @property {unknown} comparison For the game's own script.
 */

import { el } from "./dom.js";
import { fold, NO_MATCH, rankName, sought } from "../runtime/matching.js";
import { address, marked } from "./site.js";

/** @type {WeakMap<Options, {code: string, words: string, letters: string}[]>} */
const foldedChoices = new WeakMap();

/** @param {Options} options @param {string} code @returns {Worded} */
export function labelOf(options, code) {
  return options.choices.find((choice) => choice[0] === code)?.[1] ?? "";
}

/** The code if it is on offer, or nothing. @param {Options} options @param {string | null} code */
export function offered(options, code) {
  return options.choices.find((choice) => choice[0] === code)?.[0] ?? "";
}

/**
 * The code that a reader means by a code or a name, which may be begun or misspelt, or nothing.
 * @param {Options} options @param {string} typed
 */
export function meant(options, typed) {
  if (!fold(typed).letters || offered(options, typed)) return offered(options, typed);
  const [{ letters }, words] = [fold(typed), sought(typed)];
  const names =
    foldedChoices.get(options) ??
    options.choices.flatMap(([code, label]) =>
      code ? [String(label), code].map((it) => ({ code, ...fold(it) })) : [],
    );
  foldedChoices.set(options, names);
  // A slip is seldom at the start, so of two that fit equally, the one that begins the same for longer wins.
  const shared = (/** @type {string} */ name) => [...`${letters} `].findIndex((letter, at) => letter !== name[at]);
  const fits = names
    .map((name) => ({ name, rank: rankName(letters, words, name) }))
    .filter(({ rank }) => rank !== NO_MATCH);
  return fits.sort((a, b) => a.rank - b.rank || shared(b.name.letters) - shared(a.name.letters))[0]?.name.code ?? "";
}

export class List {
  /** @param {ListData} data */
  constructor(data) {
    this.data = data;
    this.columns = new Map(data.columns.map((column) => [column.key, column]));
    /** What the reader has chosen for each lookup, by the setting's key. @type {Map<string, string>} */
    this.settings = new Map();
    /** @type {Row[]} */
    this.rows = data.rows.map(([id, name, english, badge, ...synonyms], place) => ({
      ...{ place, id, name, english, badge, known: [String(name), english, ...synonyms].filter(Boolean) },
      letters: [String(name), english, ...synonyms].map((known) => fold(known).letters).join(" "),
    }));
  }

  /** A lookup waits for its setting. */
  get activeColumns() {
    return this.data.columns.filter(({ lookup }) => !lookup || this.settings.get(lookup.setting.key));
  }

  /** @param {Row} row @param {Column} column @returns {Cell} */
  value(row, column) {
    if (!column.lookup) return column.cells[column.places[row.place]];
    const { setting, of, table } = column.lookup;
    const source = this.columns.get(of);
    const code = source && table[this.settings.get(setting.key) ?? ""]?.[this.value(row, source)[1][0]];
    return code ? [labelOf(column, code), [code]] : ["", []];
  }

  /** @param {Row} row */
  path(row) {
    return `${this.data.folder}${row.id}/`;
  }

  /** @param {Row} row */
  nameCell(row) {
    return el(
      "th",
      { scope: "row" },
      el("a.ref", { href: address(this.path(row)) }, marked(row.name)),
      row.english && [" ", el("span.english", { lang: "en" }, row.english)],
      row.badge && [" ", el("span.badge", row.badge)],
    );
  }

  /** @param {Row} row @param {Column} column */
  cell(row, column) {
    const { key, look } = column;
    const [words, codes] = this.value(row, column);
    const label = marked(words);
    const link = (/** @type {string} */ code, /** @type {number} */ place) => [
      place > 0 && ", ",
      el(
        "a.ref",
        { href: address(`${column.folder}${code}/`) },
        marked(codes.length > 1 ? labelOf(column, code) : words),
      ),
    ];
    const drawn = () => {
      if (look === "link" && codes[0]) return codes.map(link);
      if (look === "score") return el("b", { class: `tally is-${key} of-${codes[0]}` }, label);
      if (look === "lookup") return el("span", { class: `fit is-${codes[0]}` }, label);
      return look === "emblem" ? el("span", { class: `chip is-${codes[0]}` }, label) : label;
    };
    // On a phone there are no headings, and a bare "None" would say nothing.
    const classes = `as-${look} fact-${key}${codes[0] === "none" ? " says-none" : ""}`;
    return el("td", { class: classes, key, "data-label": String(column.heading) }, words && drawn());
  }
}
