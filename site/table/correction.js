/** Corrects a sheet in mid-game, or adds one. It is a step like any other, so what has been played stands. */

import { memberShape, slug } from "../runtime/sheets.js";
import { joinStep } from "./characters.js";
import { html } from "./html.js";
import { button } from "./parts.js";
import { playStep } from "./playing.js";
import { sheetForm } from "./sheet-form.js";

/** @import { Session } from "../runtime/session.js" */
/** @import { Runner } from "./runner.js" */

/** @param {Runner} runner @param {Runner["correcting"]["value"]} wanted */
export function openSheet({ view, correcting }, wanted) {
  correcting.value = wanted;
  view.turnTo({ focus: "turn", reveal: "panel" });
}

/** @param {Runner} runner @param {Session} session */
export function correctionButtons(runner, session) {
  return (session.ruleSet.correctsSheets ? session.casts() : []).flatMap(({ cast, members }) =>
    members.map((sheet) =>
      button(runner.view.word("correct-sheet", { who: sheet.id }), () => openSheet(runner, { cast, sheet }), {
        key: sheet.id,
      }),
    ),
  );
}

/** @param {Runner["view"]} view @param {import("../runtime/types.js").Cast} cast */
function newTitle(view, cast) {
  return view.word("new-sheet", { side: view.plain(cast.title) });
}

/** @param {Runner} runner @param {Session} session */
export function correctionPanel(runner, session) {
  const { view, correcting } = runner;
  if (!correcting.value) return null;
  const { cast, sheet, isNew } = correcting.value;
  const whole = memberShape(runner.runtime, session.rules, cast);
  // Who rolls real dice is changed in the menu, where it is no step.
  const shape = isNew ? whole : { ...whole, properties: { ...whole.properties, real_dice: undefined } };
  const change = (/** @type {(sheet: any) => any} */ edit) =>
    (correcting.value = { cast, isNew, sheet: edit(correcting.value?.sheet ?? sheet) });
  // A blank sheet's id may be that of someone in the game, so a newcomer cannot go by it.
  const called = isNew ? view.bare(cast.presets[0].label) : view.plain({ actor: sheet.id });
  const step = () => {
    if (!isNew) return { set: { corrected: [sheet] } };
    const member = { ...sheet, name: sheet.name || called, id: slug(sheet.name ?? "", sheet.id) };
    return joinStep(session, cast, member, Boolean(cast.waiting && sheet[cast.waiting.key]));
  };
  return html`<section class="rt-card rt-turn" id=${view.id("panel")} key="correction">
    <h3 class="rt-title" id=${view.id("turn")} tabindex="-1">
      ${isNew ? newTitle(view, cast) : view.word("correct-sheet", { who: sheet.id })}
    </h3>
    ${sheetForm({ view, name: "correction", cast, shape, sheet, change }, called)}
    <div class="rt-row rt-go">
      ${button(view.word("set"), () => playStep(runner, step()), { look: "main" })}
      ${button(view.word("cancel"), () => (correcting.value = null))}
    </div>
  </section>`;
}
