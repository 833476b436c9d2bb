/** Draws the fields that rule sets describe. */

import { withRareApart } from "../runtime/forms.js";
import { fieldValue } from "../runtime/sheets.js";
import { useSignal } from "../vendor/preact-signals/signals.min.js";
import { h } from "../vendor/preact/preact.umd.js";
import { html, onValue, selectAll } from "./html.js";
import { adder, fold, signButton } from "./parts.js";
import { Picker, optionWords, sameValue } from "./picker.js";

/** @import { Field, Option } from "../runtime/types.js" */
/** @import { Child } from "./html.js" */
/** @import { View } from "./view.js" */
/**
 * @typedef {{view: View, field: Field, name: string, value: any, set: (value: any) => void,
 *   unfolded?: boolean}} Control An `unfolded` search begins with its options in sight.
 */

const MOST_IN_SIGHT = 12;
const MOST_IN_A_MENU = 30;
const MOST_CHIPS = 20;

/**
 * Whether a choice has so many options that one types to find it.
 * @param {Field} field
 */
export function isSearched({ options = [] }) {
  return options.length > MOST_IN_A_MENU;
}

/**
 * @param {View} view
 * @param {string} name Tells this form from the others on the page.
 * @param {Field[]} given
 * @param {Record<string, any>} record Holds their values.
 * @param {(field: Field, value: any) => void} set
 * @param {(field: Field) => Child} [below] What follows a field.
 * @returns {Child}
 */
export function form(view, name, given, record, set, below) {
  const fields = withRareApart(given);
  /** @param {Field} field */
  const drawn = (field) => {
    const value = fieldValue(record, field);
    const id = `${name}-${field.key}${field.options?.[0]?.rare ? "-rare" : ""}`;
    return [control({ view, field, name: id, value, set: (to) => put(field, to) }), below?.(field)];
  };
  /** One that has left its menu stays, though its box be emptied. @param {Field} field @param {any} value */
  const put = (field, value) => {
    if (field.menu) view.toggle(`${name}-${field.key}`, true);
    set(field, value);
  };
  const waiting = fields.filter(
    (field) => field.menu && fieldValue(record, field) === undefined && !view.isOpen(`${name}-${field.key}`),
  );
  const inSight = fields.filter((field) => (field.menu ? !waiting.includes(field) : !field.advanced));
  const controls = (/** @type {Field[]} */ some) =>
    some.length > 0 && html`<div class="rt-fields">${some.flatMap(drawn)}</div>`;
  const rare = fields.filter((field) => field.advanced && !field.menu);
  return [
    controls(inSight),
    menuOf(view, waiting, (field) => put(field, 1)),
    rare.length > 0 && fold(view, `${name}-more`, view.word("more"), () => controls(rare)),
  ];
}

/** @param {View} view @param {Field[]} waiting @param {(field: Field) => void} add */
function menuOf(view, waiting, add) {
  const options = waiting
    .map((field, index) => ({ index, words: view.plain(field.label) }))
    .sort((a, b) => a.words.localeCompare(b.words, view.lexicon.data.lang))
    .map(({ index, words }) => html`<option value=${index}>${words}</option>`);
  const title = waiting[0]?.menu;
  return title && adder(view.plain(title), options, (index) => add(waiting[Number(index)]), "rt-input");
}

/** @param {Control} given @param {string} look @param {Child} input */
function labelled({ view, field, name }, look, input) {
  const note = field.warning
    ? html`<div class="rt-detail rt-refusal" role="status">${view.say(field.warning)}</div>`
    : field.note && html`<div class="rt-detail rt-aside">${view.say(field.note)}</div>`;
  return html`<div class="rt-field rt-${look}">
    <label class="rt-label" for=${view.id(name)}>${view.say(field.label)}</label>${input}${note}
  </div>`;
}

/** @param {Control} given */
function TextControl(given) {
  const { view, name, value = "", set } = given;
  // The text is trimmed for the game but not in the box, where a space may be on its way to the next word.
  const typed = useSignal(/** @type {string | undefined} */ (undefined));
  const type = onValue((text) => set((typed.value = text).trim() || undefined));
  const shown = [value, ""].includes(typed.value?.trim()) ? typed.value : value;
  const input = html`<input class="rt-input" id=${view.id(name)} type="text" maxlength="80" autocomplete="off"
    value=${shown} onInput=${type} onFocus=${selectAll} />`;
  return labelled(given, "wide", input);
}

/** @param {Control} given */
function NumberControl(given) {
  const { view, field, name, value, set } = given;
  // What is being typed stays in the box, though it be out of range or only a sign.
  const typed = useSignal(/** @type {string | undefined} */ (undefined));
  const { min = -Infinity, max = Infinity } = field;
  const within = (/** @type {number} */ number) => Math.max(min, Math.min(max, Math.round(number)));
  const type = onValue((text) => set((typed.value = text) === "" ? field.value : within(Number(text))));
  const settle = () => (typed.value = undefined);
  /** @type {(sign: string, by: number) => Child} */
  const nudge = (sign, by) => {
    const act = () => {
      settle();
      set(within((value ?? field.follows ?? 0) + by));
    };
    return signButton(sign, view.text(sign, { name: view.plain(field.label) }), act, { tabindex: -1 });
  };
  const stepper = html`<div class="rt-stepper">
    ${nudge("lower", -1)}
    <input class="rt-input" id=${view.id(name)} type="number" inputmode=${min < 0 ? undefined : "numeric"}
      min=${field.min} max=${field.max} placeholder=${field.follows === undefined ? "–" : view.number(field.follows)}
      value=${typed.value ?? String(value ?? "")} onFocus=${selectAll} onInput=${type} onBlur=${settle} />
    ${nudge("raise", 1)}
  </div>`;
  return labelled(given, "narrow", stepper);
}

/** @param {string} key @param {Child} label @param {unknown} checked @param {(on?: true) => void} set */
export function checkbox(key, label, checked, set) {
  const change = (/** @type {{target: HTMLInputElement}} */ { target }) => set(target.checked || undefined);
  return html`<label class="rt-field rt-toggle" key=${key}>
    <input class="rt-box" type="checkbox" checked=${Boolean(checked)} onChange=${change} /><span>${label}</span>
  </label>`;
}

/** @param {Control} given */
function ToggleControl({ view, field, name, value, set }) {
  return checkbox(name, view.say(field.label), value, (checked) => set(checked ?? (field.value ? false : undefined)));
}

/** @param {View} view @param {Omit<Option, "value">} option @param {number} value */
export function menuOption(view, { label, detail, disabled }, value) {
  const words = [label, disabled ?? detail].flatMap((say) => (say ? [view.plain(say)] : []));
  return html`<option value=${value} disabled=${Boolean(disabled)}>${words.join(" · ")}</option>`;
}

/** @param {Control} given @returns {Child} */
function ChoiceControl(given) {
  const { view, field, name, value, set } = given;
  const options = field.options ?? [];
  if (isSearched(field)) return h(Picker, given);
  const brief = options.length <= 7 && options.map(({ label }) => view.plain(label)).join("").length <= 70;
  const fitsInSight = options.length <= MOST_IN_SIGHT && (brief || options.some((option) => option.detail));
  const isChosen = (/** @type {{value: any}} */ option) => sameValue(option.value, value);
  if (fitsInSight && !field.advanced && !field.compact) return buttons(given, "radio", isChosen, (it) => set(it.value));
  const chosen = options.findIndex(isChosen);
  const hasUsual = (chosen < 0 || field.value === undefined) && !options.some((option) => option.value === undefined);
  const choose = onValue((index) => set(options[Number(index)]?.value));
  const menu = html`<select class="rt-input" id=${view.id(name)} value=${chosen} onChange=${choose}>
    ${hasUsual && html`<option value="-1">${view.text("usual")}</option>`}
    ${options.map((option, index) => menuOption(view, option, index))}
  </select>`;
  return labelled(given, "wide", [menu, view.explained(options[chosen])]);
}

/** @param {Control} given @returns {Child} */
function ChoicesControl(given) {
  const { field, set } = given;
  const options = field.options ?? [];
  if (options.length > MOST_CHIPS || field.key === "moves") return h(Picker, given);
  /** @type {any[]} */
  const values = given.value ?? [];
  const has = (/** @type {{value: any}} */ option) => values.some((each) => sameValue(each, option.value));
  return buttons(given, "checkbox", has, (option) => {
    const now = has(option) ? values.filter((each) => !sameValue(each, option.value)) : [...values, option.value];
    set(now.length || field.value?.length ? now : undefined);
  });
}

/**
 * Every option in sight, as a chip or, where they have details, as a card.
 * @param {Control} given
 * @param {"radio" | "checkbox"} type
 * @param {(option: Option) => boolean} isOn
 * @param {(option: Option) => void} choose
 */
function buttons({ view, field, name }, type, isOn, choose) {
  const options = field.options ?? [];
  const items = options.map((option) => {
    const checked = isOn(option);
    const disabled = Boolean(option.disabled) && !checked;
    const gist = option.look && !option.disabled;
    return html`<label class="rt-option" key=${JSON.stringify(option.value)}>
      <input class="rt-hidden" type=${type} name=${view.id(name)} checked=${checked} disabled=${disabled}
        onChange=${() => choose(option)} />
      <span class="rt-face" look=${option.look}>
        ${optionWords(view, option)}
        ${gist && html`<span class="rt-detail rt-gist">${view.summary(option.about ?? option.ref)}</span>`}
      </span>
    </label>`;
  });
  const look = options.some((option) => option.detail) ? "cards" : "chips";
  const ref = type === "radio" && options.find(isOn)?.ref;
  const labelId = view.id(`${name}-label`);
  const role = type === "radio" ? "radiogroup" : "group";
  return html`<div class="rt-field rt-whole" role=${role} aria-labelledby=${labelId}>
    <div class="rt-label"><span id=${labelId}>${view.say(field.label)}</span>${ref && [" ", view.ruleLink(ref)]}</div>
    <div class="rt-${look}">${items}</div>
    ${options.filter((option) => isOn(option) && !option.look).map((option) => view.explained(option))}
  </div>`;
}

/** @type {Record<Field["kind"], (control: Control) => Child>} */
const CONTROLS = {
  text: TextControl,
  number: NumberControl,
  toggle: ToggleControl,
  choice: ChoiceControl,
  choices: ChoicesControl,
};

/** @param {Control} given */
export function control(given) {
  return h(CONTROLS[given.field.kind], { ...given, key: given.name });
}
