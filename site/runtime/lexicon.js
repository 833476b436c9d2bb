import { own } from "./data.js";
import { patternOf } from "./grammar.js";

/**
 * The reader's language as the build compiles it; the twin of Python's `Lexicon`.
 *
 * @typedef {object} Phrase
 * @property {string[]} forms One, or one for each plural form of `count`.
 * @property {Record<string, string>} [formats] How each value is written.
 * @property {string} [rule] The rule behind it, as `page:talent#jam`.
 * @property {boolean} [fallback] It is English for want of a translation.
 *
 * @typedef {object} LexiconData
 * @property {string} lang
 * @property {string} game
 * @property {Record<string, Phrase>} phrases
 * @property {Record<string, string>} names By `spell:light` or `label:cool`.
 * @property {Record<string, Record<string, string>>} [forms] Those that translators have supplied for the names.
 * @property {{id: string, plural: string}} [primary] The kind that sheets list, and that a name without a kind means.
 * @property {number[]} plurals The plural form of 0 to 199; larger numbers repeat the second hundred.
 * @property {Record<string, string>} lists
 * @property {string} decimalMark
 *
 * @typedef {{text: string, ref?: string, faces?: import("./types.js").Die[]}} Span `ref` is the entry that the text
 *   names, and `faces` the dice that it lists.
 * @typedef {{spans: Span[], text: string, rule?: string, fallback: boolean}} Line Plain text, never HTML.
 * @typedef {Record<string, string>} Names
 */

/** @param {string} id */
function titled(id) {
  return id.replace(/-/g, " ").replace(/(^| )[a-z]/g, (start) => start.toUpperCase());
}

/** @param {number} value */
function numeral(value, signed = false) {
  return (value < 0 ? "−" : signed ? "+" : "") + Math.abs(value);
}

/** @param {import("./types.js").Die} die */
export function dieText(die) {
  return typeof die === "string" ? die.replace("-", "–") : numeral(die);
}

/** @param {Span[]} spans @param {Phrase} [phrase] @returns {Line} */
function line(spans, phrase) {
  const text = spans.map((span) => span.text).join("");
  return { spans, text, rule: phrase?.rule, fallback: Boolean(phrase?.fallback) };
}

/**
 * The form that chooses among cases. The items of a list must agree in it.
 * @param {(Span[] | undefined)[]} forms @param {string} form
 */
function trait(forms, form) {
  if (form === "number" && forms.length > 1) return "many";
  const found = new Set(forms.map((spans) => spans?.[0].text ?? ""));
  return (found.size === 1 && [...found][0]) || (form === "number" ? "one" : "");
}

export class Lexicon {
  /** @param {LexiconData} data */
  constructor(data) {
    this.data = data;
  }

  /**
   * @param {string} key
   * @param {Record<string, any>} [values]
   * @param {Names} [names] What the people at the table are called.
   * @returns {Line}
   */
  line(key, values = {}, names = {}) {
    const phrase = own(this.data.phrases, key);
    if (!phrase) throw new Error(`unknown phrase ${key}`);
    /** @param {import("./grammar.js").Parts} parts @param {Record<string, any>} given @returns {Span[]} */
    const filled = (parts, given) =>
      parts.flatMap((part) => {
        if (typeof part === "string") return [{ text: part }];
        const [value, format] = [own(given, part.name), own(phrase.formats, part.name)];
        if (value === undefined) throw new Error(`phrase ${key} lacks ${part.name}`);
        if (!part.form) return this.spans(value, format, names);
        const items = [value].flat();
        const forms = items.map((item) => this.inflected(item, format, names, part.form));
        if (part.cases.size) return filled(part.cases.get(trait(forms, part.form)) ?? part.otherwise ?? [], given);
        const otherwise = part.otherwise ?? [{ ...part, form: "" }];
        return this.listed(items.map((item, at) => forms[at] ?? filled(otherwise, { ...given, [part.name]: item })));
      });
    return line(filled(patternOf(this.form(phrase, values.count)).parts, values), phrase);
  }

  /**
   * Numbers each namesake after the first, so that a log or a list of targets tells them apart.
   * @param {Names} names @param {Record<string, any>} given The set-up, whose members may go by their ids.
   * @returns {Names}
   */
  apart(names, given) {
    const seated = Object.values(given).flatMap((part) => [part].flat().flatMap((member) => member?.id ?? []));
    const ids = [...new Set([...seated, ...Object.keys(names)])].filter((id) => !id.includes(":"));
    const called = ids.map((id) => this.spans(id, "actor", names)[0].text);
    const numbered = { ...names };
    called.forEach((name, place) => {
      if (called.indexOf(name) === place) return;
      let count = 2;
      while (called.includes(`${name} ${count}`)) count += 1;
      numbered[ids[place]] = called[place] = `${name} ${count}`;
    });
    return numbered;
  }

  /**
   * A form of a name, if its translator has supplied it.
   * @param {any} value @param {string | undefined} format @param {Names} names @param {string} form
   * @returns {Span[] | undefined}
   */
  inflected(value, format, names, form) {
    if (!format || typeof value !== "string") return undefined;
    const [span] = this.spans(value, format, names);
    const isGiven = !span.ref && own(names, format === "actor" ? value : `${format}:${value}`) !== undefined;
    const text = isGiven ? undefined : own(own(this.data.forms, span.ref ?? `label:${value}`), form);
    return text === undefined ? undefined : [{ ...span, text }];
  }

  /** @param {Span[][]} items */
  listed(items) {
    return items.flatMap((item, index) => {
      const place = items.length === 2 ? "pair" : index === items.length - 1 ? "last" : "between";
      return [...(index ? [{ text: this.data.lists[place] }] : []), ...item];
    });
  }

  /**
   * Tells an event or a refusal.
   * @param {import("./types.js").GameEvent} event
   * @param {Names} [names]
   */
  narrate(event, names) {
    const tail = event.why ? `${event.type}.${event.why}` : event.type;
    const key = `${this.data.game}-log.${tail}`;
    return this.line(own(this.data.phrases, key) ? key : `log.${tail}`, event, names);
  }

  /**
   * Says why dice are asked for, and what they are against.
   * @param {import("./types.js").DiceRequest} request
   * @param {Names} [names]
   */
  ask(request, names) {
    const asked = this.narrate({ ...request, type: "roll", why: request.purpose }, names);
    if (!request.stakes) return asked;
    const { spans, text } = this.narrate(request.stakes, names);
    return { ...asked, spans: [...asked.spans, { text: " " }, ...spans], text: `${asked.text} ${text}` };
  }

  /**
   * @param {import("./types.js").Say} say
   * @param {Names} [names]
   * @returns {Line}
   */
  say(say, names = {}) {
    if ("key" in say) return this.line(say.key, say.values, names);
    if ("actor" in say) return line(this.spans(say.actor, "actor", names));
    if ("text" in say) return line([{ text: say.text }]);
    const [id, kind = this.data.primary?.id] = say.name.split(":").reverse();
    return line(this.spans(id, kind, names));
  }

  /** @param {Phrase} phrase @param {number} [count] */
  form(phrase, count = 0) {
    const size = Math.abs(Math.trunc(count));
    const index = phrase.fallback ? Number(size !== 1) : this.data.plurals[size < 200 ? size : 100 + (size % 100)];
    return phrase.forms[Math.min(index, phrase.forms.length - 1)];
  }

  /**
   * @param {any} value
   * @param {string | undefined} format
   * @param {Names} names
   * @returns {Span[]}
   */
  spans(value, format, names) {
    if (Array.isArray(value)) {
      if (format === "dice") return [{ text: value.map(dieText).join(", "), faces: value }];
      return this.listed(value.map((item) => this.spans(item, format, names)));
    }
    if (typeof value === "number") return [{ text: numeral(value, format === "signed") }];
    if (format === "dice") return [{ text: dieText(value) }];
    if (!format) return [{ text: String(value) }];
    if (format === "actor" || format === "label") {
      const given = format === "actor" ? own(names, value) : undefined;
      return [{ text: given ?? own(this.data.names, `label:${value}`) ?? titled(value) }];
    }
    const ref = `${format}:${value}`;
    const name = own(this.data.names, ref);
    if (name !== undefined) return [{ text: name, ref }];
    return [{ text: own(names, ref) ?? own(this.data.names, `label:${value}`) ?? titled(value) }];
  }
}
