/** Draws the game's log: the latest lines, and the full history. */

import { useSignal } from "../vendor/preact-signals/signals.min.js";
import { h } from "../vendor/preact/preact.umd.js";
import { retakeButtons } from "./dice-entry.js";
import { html } from "./html.js";
import { button, fold, list } from "./parts.js";
import { travel } from "./playing.js";
import { cellChange } from "./recent.js";

/** @import { Line } from "../runtime/lexicon.js" */
/** @import { Session } from "../runtime/session.js" */
/** @import { GameEvent } from "../runtime/types.js" */
/** @import { RecentStep } from "./recent.js" */
/** @import { Runner } from "./runner.js" */

const SHORT_LOG = 10;
const LINES_AT_A_GLANCE = 10;

/**
 * Lines that follow one rule link to it once.
 * @param {Runner} runner @param {Session} session @param {GameEvent[]} events
 */
function lines({ view }, session, events) {
  const told = session.narrate(events, view.names);
  return list(
    events.some(({ type }) => type === "refused") ? "rt-lines rt-refused" : "rt-lines",
    told.map((line, index) => [
      view.line(line.rule === told[index - 1]?.rule ? { ...line, rule: undefined } : line),
      session.ruleSet.explained?.includes(events[index].type) && explanation(view, line),
    ]),
  );
}

/** The first entry that it names. @param {Line} line */
const refOf = ({ spans }) => spans.find((span) => span.ref)?.ref;

/** What is to be done by hand, or else what the entry does. @param {Runner["view"]} view @param {Line} line */
function explanation(view, line) {
  const ref = refOf(line);
  const words = view.summary(`${ref}#task`) || view.summary(ref);
  return words && html`<div class="rt-detail">${words}</div>`;
}

/** Who gained and who lost by a step. @param {Runner} runner @param {RecentStep} step */
function gains({ view }, { before, after }) {
  const column = after.mainColumn ?? 0;
  return after.rows.map(({ id }) => {
    const change = cellChange(before, after, id, column);
    const name = change !== 0 && view.text("cell", { column: view.plain(after.columns[column]), who: id });
    return (
      name &&
      html`<span class="rt-gain">
      ${name} <span class="rt-number" data-loss=${change < 0}>${view.signed(change)}</span>
    </span>`
    );
  });
}

/**
 * A person's step is told in full. Where all would be too long, the others give their first line and their results.
 * @param {Runner} runner @param {Session} session @param {RecentStep[]} recent
 */
export function latestPanel(runner, session, recent) {
  const { view } = runner;
  const hasTask = (/** @type {GameEvent} */ event) =>
    session.ruleSet.explained?.includes(event.type) && view.summary(`${refOf(session.narrate([event])[0])}#task`);
  // Of the set-up, only what must be played by hand: the rest would push the first roll off a phone's screen.
  const toTell = (/** @type {number} */ number) =>
    session.at(number).events.filter((event) => session.position || runner.inExample || hasTask(event));
  const total = recent.reduce((sum, { number }) => sum + toTell(number).length, 0);
  if (!total) return null;
  const steps = recent.map((step) => {
    const { number } = step;
    const events = toTell(number);
    const minor = number
      ? session.timeline[number - 1].auto && total > LINES_AT_A_GLANCE
      : !runner.inExample && session.position > 0;
    if (minor && events.length >= 3) return h(InBrief, { runner, session, step });
    return events.length > 0 && html`<div class="rt-told">${lines(runner, session, events)}</div>`;
  });
  const retakes = !session.pending && retakeButtons(runner, session, Math.max(recent[0].number - 1, 0));
  return html`<section class="rt-card rt-latest" id=${view.id("latest")} key=${session.position}
    aria-label=${view.text("latest")}>
    ${steps}${retakes}
  </section>`;
}

/** @param {{runner: Runner, session: Session, step: RecentStep}} props */
function InBrief({ runner, session, step }) {
  const open = useSignal(false);
  const { events } = session.at(step.number);
  const isResult = (/** @type {GameEvent} */ { type, why }) =>
    [type, `${type}.${why}`].some((each) => session.ruleSet.results?.includes(each));
  const toggle = () => (open.value = !open.value);
  return html`<div class="rt-told">
    ${lines(
      runner,
      session,
      events.filter((each, index) => open.value || index === 0 || isResult(each)),
    )}
    <div class="rt-chips">
      ${button(runner.view.word("details"), toggle, { look: "unfold", "aria-expanded": open.value })}
      ${gains(runner, step)}
    </div>
  </div>`;
}

/** @param {Runner} runner @param {Session} session */
export function logPanel(runner, session) {
  const { view } = runner;
  return html`<section class="rt-card rt-log" aria-label=${view.text("log")}>
    ${fold(view, "history", view.word("log"), () => history(runner, session))}
  </section>`;
}

/** @param {Runner} runner @param {Session} session */
function history(runner, session) {
  const { view } = runner;
  const { position } = session;
  const all = view.isOpen("log") || position < SHORT_LOG;
  const steps = Array.from({ length: all ? position + 1 : SHORT_LOG }, (_, index) => {
    const number = position - index;
    const rewind = () => {
      view.turnTo({ focus: "headline", reveal: "top" });
      travel(runner, () => session.goTo(number));
    };
    const label = view.text("back-to", { number });
    const mark =
      number === position || !session.isKnown(number) || runner.options.readOnly
        ? html`<span class="rt-count">${number}</span>`
        : button(number, rewind, { look: "count", title: label, "aria-label": label });
    const told = lines(runner, session, session.at(number).events);
    return told && html`<div class="rt-step" key=${number}>${mark}${told}</div>`;
  });
  const toggle = () => view.toggle("log");
  return [
    steps,
    position >= SHORT_LOG && button(view.word("whole-log"), toggle, { look: "unfold", "aria-expanded": all }),
  ];
}
