/** A sheet's values in words: for paper, beside its name, and where two versions differ. */

import { alike, fieldValue, movesOnSheet } from "../runtime/sheets.js";
import { html } from "./html.js";

/** @import { Cast, Field, Sheet } from "../runtime/types.js" */
/** @import { View } from "./view.js" */

/** Empty where there is nothing to say. @param {View} view @param {Field} field @param {any} value */
export function valueInWords(view, field, value) {
  const named = (/** @type {any} */ each) =>
    view.plain(field.options?.find((option) => alike(option.value, each))?.label ?? { text: String(each) });
  if (value === undefined || value === false) return "";
  if (field.kind === "toggle") return "✓";
  if (field.kind === "number") return view.number(value);
  return [value].flat().map(named).join(", ");
}

/**
 * What tells it from another of its name, such as its level.
 * @param {View} view @param {Cast} cast @param {Sheet} sheet
 */
export function standing(view, cast, sheet) {
  const said = cast.fields(sheet).flatMap((field) => {
    const value = field.brief ? valueInWords(view, field, fieldValue(sheet, field)) : "";
    if (!value || value === sheet.name) return [];
    return field.kind === "number" ? view.text("labelled", { label: view.plain(field.label), value }) : value;
  });
  return said.join(" · ");
}

/** @param {View} view @param {Cast} cast @param {Sheet} sheet */
export function inBrief(view, cast, sheet) {
  const moves = movesOnSheet(sheet).map(({ label }) => view.plain(label));
  const words = [standing(view, cast, sheet), moves.join(", ")].filter(Boolean).join(" · ");
  const more = cast.fields(sheet).flatMap((field) => {
    const value = field.telling && valueInWords(view, field, fieldValue(sheet, field));
    if (!value) return [];
    const label = view.plain(field.label);
    return field.kind === "toggle" ? label : field.options ? value : view.text("labelled", { label, value });
  });
  more.push(...(cast.remarks?.(sheet) ?? []).map((say) => view.plain(say)));
  return [
    words && html`<span class="rt-detail rt-known">${words}</span>`,
    more.length > 0 && html`<span class="rt-detail rt-telling">${more.join(" · ")}</span>`,
  ];
}

/**
 * A line for each value that differs, but for the field whose key is `known`.
 * @param {View} view @param {Cast} cast @param {Sheet} before @param {Sheet} after @param {string} [known]
 */
export function differences(view, cast, before, after, known) {
  /** @type {Field[]} */
  const fields = [{ key: "name", kind: "text", label: { key: "table.name" } }, ...cast.fields(after)];
  const lines = fields.flatMap((field) => {
    const [from, to] = [before, after].map((sheet) => valueInWords(view, field, fieldValue(sheet, field)) || "–");
    return from === to || field.key === known ? [] : view.text("changed", { label: view.plain(field.label), from, to });
  });
  const shown = fields.map(({ key }) => key.split(".")[0]);
  const isOther = (/** @type {string} */ key) => !shown.includes(key) && !alike(before[key], after[key]);
  const others = Object.keys({ ...before, ...after }).filter(isOther);
  return [...lines, ...new Set(others.map((key) => view.text(key === "cards" ? "own-moves" : "rest-of-sheet")))];
}
