/**
 * Draws a rule set's fields as buttons and queries, and reads the answers.
 *
 * A button sends the form's command, the field's key, then `pick <token>`, `drop <token>` or `type <words>`.
 */

import { withRareApart } from "../runtime/forms.js";
import { MOST_SUGGESTIONS } from "./cards.js";
import { aside, chip, dropdown, escaped, lines, query, token } from "./html.js";
import { Notice } from "./mod.js";
import { search } from "./search.js";

/** @import { Field, Option, Say } from "../runtime/types.js" */

const MOST_BUTTONS = 8;
const LONGEST_DROPDOWN = 60;
const MACRO_SYNTAX = /[[\]{}|&#]/;

/** @param {Field} field */
export function fitsButtons({ options = [] }) {
  return options.length <= MOST_BUTTONS;
}

/**
 * The rare fields stay in sight while someone is working on them.
 * @param {Field[]} fields @param {string} [key]
 */
export function unfolds(fields, key) {
  return key === "_more" || fields.some((field) => field.key === key && field.advanced);
}

export class Form {
  /**
   * @param {import("./mod.js").Mod} mod
   * @param {string} command
   * @param {(say: Say) => import("../runtime/lexicon.js").Line} word
   * @param {import("./types.js").Game} game
   */
  constructor(mod, command, word, game) {
    this.mod = mod;
    this.command = command;
    this.word = word;
    this.game = game;
  }

  /** @param {Say} say */
  html(say) {
    return this.mod.html(this.word(say));
  }

  /**
   * The usual fields, and the rare ones that are in use or asked for.
   * @param {Field[]} given
   * @param {(field: Field) => any} valueOf
   * @param {boolean} all
   */
  draw(given, valueOf, all) {
    const fields = withRareApart(given);
    const shown = fields.filter((field) => all || !field.advanced || token(valueOf(field)) !== token(field.value));
    const more =
      shown.length < fields.length ? this.mod.button(this.mod.say("more"), `${this.command} _more`, "link") : "";
    return lines([...shown.map((field) => `${this.html(field.label)} ${this.control(field, valueOf(field))}`), more]);
  }

  /** @param {Field} field @param {any} value */
  control(field, value) {
    const prompt = this.word(field.label).text;
    if (field.kind === "toggle")
      return this.button(field, this.mod.say(value ? "yes" : "no"), value ? "drop" : "pick", value);
    if (field.kind === "number" || field.kind === "text") {
      const usual = MACRO_SYNTAX.test(value) ? "" : value;
      return this.button(field, escaped(value ?? "…"), `type ${query(prompt, usual ?? "")}`);
    }
    const held = new Set((field.kind === "choices" ? (value ?? []) : [value]).map(token));
    const { options = [] } = field;
    if (fitsButtons(field)) return this.buttons(field, options, held);

    const chosen = options.filter((option) => held.has(token(option.value)));
    const open = options.filter((option) => !option.disabled && !(field.kind === "choices" && chosen.includes(option)));
    const asking =
      options.length > LONGEST_DROPDOWN
        ? `type ${query(this.mod.plain(`type-${field.kind}`, { field: prompt }))}`
        : `pick ${dropdown(
            prompt,
            open.map((option) => [this.described(option), token(option.value)]),
          )}`;
    if (field.kind === "choices") {
      const kept = chosen.map((each) => this.button(field, `${this.html(each.label)} ×`, `drop ${token(each.value)}`));
      return kept.join("") + (open.length ? this.button(field, this.mod.say("add"), asking) : "");
    }
    const [option] = chosen;
    return this.button(field, `${option ? this.html(option.label) : "…"} ▾`, asking) + this.detail(option);
  }

  /**
   * A command that asks for a choice in a drop-down, the present value first. Tokens would triple a long list's size.
   * @param {Field} field
   */
  asking({ key, label, options = [], value }) {
    const open = options.filter((option) => !option.disabled);
    const listed = [...open.filter((each) => each.value === value), ...open.filter((each) => each.value !== value)];
    const names = listed.map((option) => this.word(option.label).text);
    return `${this.command} ${key} type ${query(this.word(label).text, ...names)}`;
  }

  /**
   * A button for each option, on a line of its own where there is more to say of it.
   * @param {Field} field @param {Option[]} [options] @param {Set<string>} [held]
   */
  buttons(field, options = [], held = new Set()) {
    const drawn = options.map((option) => {
      const [label, id] = [this.html(option.label), token(option.value)];
      if (option.disabled) return aside(`<s>${label}</s>`) + this.detail(option);
      const verb = field.kind === "choices" && held.has(id) ? "drop" : "pick";
      return this.button(field, label, `${verb} ${id}`, held.has(id)) + this.detail(option);
    });
    return options.some((option) => option.detail ?? option.disabled) ? lines(drawn) : drawn.join("");
  }

  /** @param {Field} field @param {string} label @param {string} answer @param {boolean} [on] */
  button(field, label, answer, on = false) {
    return this.mod.button(label, `${this.command} ${field.key} ${answer}`, on ? "strong" : "plain");
  }

  /** @param {Option} [option] */
  detail(option) {
    const detail = option?.disabled ?? option?.detail;
    const marks = (option?.marks ?? []).map((mark) => ` ${chip(this.html(mark))}`);
    return marks.join("") + (detail ? ` ${aside(this.html(detail))}` : "");
  }

  /** @param {Pick<Option, "label" | "detail">} option */
  described({ label, detail }) {
    return [label, ...(detail ? [detail] : [])].map((say) => this.word(say).text).join(" · ");
  }

  /**
   * A field's new value, after the answer that one of its buttons sent.
   * @param {Field[]} fields @param {(field: Field) => any} valueOf @param {string} key @param {string[]} answer
   */
  answered(fields, valueOf, key, [verb, ...words]) {
    const field = fields.find((each) => each.key === key);
    if (!field) throw this.mod.notice("stale");
    const typed = words.join(" ");
    if (field.kind === "toggle") return verb === "pick";
    if (field.kind === "text") return typed || undefined;
    if (field.kind === "number") return typed ? this.number(field, typed) : undefined;
    const options = verb === "type" ? this.typed(field, typed) : field.options?.filter((o) => token(o.value) === typed);
    if (!options?.length) throw this.mod.notice("stale");
    const barred = options.find((option) => option.disabled)?.disabled;
    if (barred && verb !== "drop") throw new Notice(this.html(barred));
    if (field.kind === "choice") return options[0].value;

    const named = new Map(options.map((option) => [token(option.value), option.value]));
    const others = (valueOf(field) ?? []).filter((/** @type {any} */ each) => !named.has(token(each)));
    const list = verb === "drop" ? others : [...others, ...named.values()];
    return list.length || field.value?.length ? list : undefined;
  }

  /** @param {Pick<Field, "min" | "max">} range @param {string} typed */
  number({ min = -9999, max = 9999 }, typed) {
    const digits = typed.replace("−", "-").replace(/^([-+]) /, "$1");
    const number = /^[-+]?\d+$/.test(digits) ? Number(digits) : NaN;
    if (!(number >= min && number <= max)) throw this.mod.notice("not-a-number", { typed, min, max });
    return number;
  }

  /**
   * The options that someone named. Commas part a list, unless the whole is one name.
   * @param {Field} field @param {string} typed
   */
  typed(field, typed) {
    const english = new Map(this.game.cards.map(([ref, , name]) => [ref, name]));
    /** @param {Option} option */
    const namesOf = ({ label, value, ref }) => [this.word(label).text, String(value), english.get(ref ?? "") ?? ""];
    const find = (/** @type {string} */ name) => search(name, field.options ?? [], namesOf);
    const isList = field.kind === "choices" && !find(typed).sure;
    const names = (isList ? typed.split(",") : [typed]).map((name) => name.trim()).filter(Boolean);
    if (!names.length) throw this.mod.notice("no-name");
    return names.map((name) => {
      const { found, sure } = find(name);
      if (sure && found.length === 1) return found[0];
      if (!found.length) throw this.mod.notice("not-found", { name });
      const offered = this.buttons(field, found.slice(0, MOST_SUGGESTIONS));
      throw new Notice(lines([this.mod.say("which", { name, count: found.length }), offered]));
    });
  }
}
