/** Reads and fills the fields that rule sets describe. */

import { copy, has, own } from "./data.js";

/** @typedef {import("./types.js").Step} Step */

/**
 * @param {Record<string, any>} record
 * @param {string[]} path
 * @returns {any}
 */
export function valueAt(record, path) {
  return path.reduce((inner, key) => own(inner, key), record);
}

/**
 * A copy of `record` with `value` at `path`, or without that key where `value` is undefined.
 * @param {Record<string, any>} record
 * @param {string[]} path
 * @param {any} value
 * @returns {Record<string, any>}
 */
export function withValue(record, [key, ...rest], value) {
  const inner = rest.length ? withValue(own(record, key) ?? {}, rest, value) : value;
  if (Array.isArray(record)) return record.map((each, index) => (index === Number(key) ? inner : each));
  const emptied = rest.length > 0 && Object.keys(inner).length === 0;
  return copy({ ...record, [key]: emptied ? undefined : inner });
}

/**
 * The action that makes a step, and the values that were chosen for it.
 * @param {import("./types.js").Action[]} actions @param {Step} step
 */
export function undraft(actions, step) {
  /** @type {(part: any, whole: any) => boolean} */
  const within = (part, whole) =>
    typeof part === "object"
      ? Object.keys(part).every((key) => within(part[key], own(whole, key) ?? {}))
      : part === whole;
  const plain = { ...step, rolls: undefined };
  for (const action of actions.filter((each) => within(each.step, step))) {
    const chosen = Object.fromEntries(action.fields(plain).map(({ key }) => [key, valueAt(step, key.split("."))]));
    if (within(copy(plain), draftStep(action, chosen))) return { action, chosen };
  }
  return null;
}

/**
 * The step that an action makes from the chosen values, with defaults for the rest. Fields may depend on earlier
 * ones, so a choice that is no longer on offer gives way to the default.
 * @param {import("./types.js").Action} action
 * @param {Record<string, any>} [chosen] By field key.
 * @returns {Step}
 */
export function draftStep(action, chosen = {}) {
  let step = copy(action.step);
  let fields = action.fields(step);
  const settled = new Set();
  for (;;) {
    const field = fields.find(({ key }) => !settled.has(key));
    if (!field) return step;
    settled.add(field.key);
    const value = own(chosen, field.key);
    const offered = () =>
      field.kind !== "choice" ||
      field.options?.some((option) => !option.disabled && JSON.stringify(option.value) === JSON.stringify(value));
    const [path, wanted] = [field.key.split("."), field.key in chosen && offered() ? value : field.value];
    // Fields are dear to work out, and most leave the step as it is.
    if (wanted === valueAt(step, path)) continue;
    step = withValue(step, path, wanted);
    fields = action.fields(step);
  }
}

/**
 * The fields to draw: a choice with rare options has those in a second, advanced field of the same key.
 * @param {import("./types.js").Field[]} fields
 */
export function withRareApart(fields) {
  return fields.flatMap((field) => {
    const rare = field.options?.filter((option) => option.rare) ?? [];
    const label = rare[0]?.rare;
    if (!label) return [field];
    return [
      { ...field, options: field.options?.filter((option) => !option.rare) },
      { ...field, label, options: rare, advanced: true },
    ];
  });
}

/**
 * The actions that are listed under someone, by whose they are.
 * @param {import("./types.js").Action[]} actions
 */
export function inRows(actions) {
  const listed = actions.filter((action) => has(action, "under"));
  const people = [...new Set(listed.map(({ under }) => under.who))];
  return people.map((who) => ({ who, theirs: listed.filter(({ under }) => under.who === who) }));
}
