/** Plays a person's step, gets its dice, then plays the steps of automatic rivals. */

import { undraft } from "../runtime/forms.js";
import { InputError } from "../runtime/input-error.js";
import { Refusal } from "../runtime/refusal.js";

/** @import { Session } from "../runtime/session.js" */
/** @import { Die } from "../runtime/types.js" */
/** @import { Runner } from "./runner.js" */

// A battle with no person in it may never end, so the rivals pause for breath.
const MOST_RIVAL_STEPS = 300;

/** @type {import("../runtime/types.js").Dice} */
const BROWSER_DICE = {
  roll: (count, sides) => Array.from({ length: count }, () => 1 + Math.floor(Math.random() * sides)),
};

/** @param {Runner} runner @param {import("./setup-draft.js").SetupDraft} draft */
export async function startGame(runner, draft) {
  if (!runner.start(draft) || !runner.session) return;
  runner.options.onLog?.(runner.session.log()[0]);
  await advance(runner, () => {}, "none");
  runner.view.turnTo({ focus: "headline", reveal: "top", turnInReach: true });
}

/**
 * @param {Runner} runner
 * @param {import("../runtime/types.js").Step} step
 * @param {{typed?: boolean, dice?: Die[], auto?: boolean, field?: string}} [how] `typed` dice come from the real table,
 *   and `dice` are the first of them. `field` is what the reader calls the step's one value, should it not fit.
 */
export function playStep(runner, step, { typed = false, dice, auto = false, field } = {}) {
  const play = (/** @type {Session} */ session) => {
    try {
      if (step.set) interject(runner, session, step);
      else session.play(step, { auto });
      // Whoever enters dice once is asked for all their own from then on. Initiative may begin with anyone's.
      if (typed && session.needs?.who && !step.initiative) runner.setRealDice(session.needs.who, true);
      if (dice) session.supply(dice);
    } catch (error) {
      throw field && error instanceof InputError ? new InputError(error.why, { ...error.values, field }) : error;
    }
  };
  if (dice) return advance(runner, play, afterRealDice(runner));
  // Initiative is everyone's, so whoever comes first has not asked to have it rolled.
  return advance(runner, play, typed ? "none" : step.initiative ? "others" : "all");
}

/** @param {Runner} runner @param {Session} session @param {import("../runtime/types.js").Step} step */
function interject(runner, session, step) {
  const { pending } = session;
  const faces = pending && [...(pending.step.rolls ?? []), ...facesIn(runner.faces.value, pending.needs.sides)];
  session.interject(step);
  if (faces?.length && !session.pending) runner.notice.value = runner.view.phrase("dice-dropped", { faces });
}

/**
 * Faces below ten need nothing between them, so `356` is three dice. A sign is kept, so that the face is refused.
 * @param {string} text @param {number} sides
 */
export function facesIn(text, sides) {
  return (text.replaceAll("−", "-").match(sides < 10 ? /(?:(?<!\d)-)?\d/g : /(?:(?<!\d)-)?\d{1,4}/g) ?? []).map(Number);
}

/** @param {Runner} runner @param {import("../runtime/session.js").PastThrow} past @param {Die[]} dice */
export async function correctDice(runner, past, dice) {
  const { view, options } = runner;
  let count = 0;
  const correct = (/** @type {Session} */ session) => {
    count = session.correct(past, dice);
    options.onLog?.([view.phrase("dice-corrected")]);
    return past.position;
  };
  await advance(runner, correct, afterRealDice(runner));
  if (count) runner.warn(view.phrase("steps-dropped", { count }));
}

/** @param {Runner} runner @param {Die[]} dice */
export function giveDice(runner, dice) {
  const isTheirOwn = runner.session?.rollsRealDice(runner.session.needs?.who);
  return advance(runner, (session) => session.supply(dice), isTheirOwn ? afterRealDice(runner) : "none");
}

/**
 * Whoever rolls their own dice is not asked for everyone else's, unless the table rolls for the rivals too.
 * @param {Runner} runner
 */
function afterRealDice(runner) {
  return runner.savedGames.read().rivalsWait ? "none" : "others";
}

/** Rolls what the waiting step still lacks, up to the dice of another who rolls their own. @param {Runner} runner */
export function rollTheRest(runner) {
  return advance(runner, () => {}, "all");
}

/** Drops the step that waits for dice, and keeps what was chosen for it. @param {Runner} runner */
export function cancelDice(runner) {
  runner.view.turnTo({ focus: "turn" });
  current(runner)?.cancel();
  runner.store();
}

/**
 * Undoes or redoes; nothing follows by itself.
 * @param {Runner} runner @param {(session: Session) => void} move
 */
export function travel(runner, move) {
  const session = current(runner);
  if (!session) return;
  const { position, pending } = session;
  move(session);
  const wentBack = session.position < position;
  const lines = [
    ...session
      .log()
      .slice(position + 1)
      .flat(),
    session.say(session.board().headline),
  ];
  runner.news.value = [...(wentBack ? [runner.view.text("undone")] : []), ...lines.map(({ text }) => text)].join(" ");
  runner.forget();
  const undone = wentBack ? session.timeline[session.position].step : session.position === position && pending?.step;
  const found = undone && !runner.inExample && undraft(session.actions(), undone);
  if (found) runner.choice.value = { action: found.action.id, chosen: found.chosen };
  runner.store();
}

/**
 * The session, unless it is busy or another view has moved it on since it was drawn.
 * @param {Runner} runner
 */
function current(runner) {
  if (runner.busy) return null;
  runner.notice.value = null;
  if (!runner.refresh()) return runner.session;
  runner.warn(runner.view.phrase("changed-elsewhere"));
  return null;
}

/**
 * @param {Runner} runner
 * @param {(session: Session) => unknown} act If it goes back and plays steps again, it gives the position before them.
 * @param {"all" | "others" | "none"} rolled Whose dice the page then rolls: `all` includes those of whoever is asked
 *   first.
 */
async function advance(runner, act, rolled) {
  const { options } = runner;
  const session = current(runner);
  if (!session) return;
  let start = session.position;
  let reported = start;
  /** Half a throw, which an override must not lose. @type {string | undefined} */
  let typed;

  const report = () => {
    for (const { events } of session.timeline.slice(reported, session.position))
      options.onLog?.(session.narrate(events));
    reported = session.position;
  };
  /** Stops at the dice of someone who rolls their own. @param {string} [excused] Who has asked to have them rolled. */
  const roll = async (excused) => {
    for (let needs; (needs = session.needs);) {
      if (needs.who !== excused && session.rollsRealDice(needs.who)) return;
      if (!options.roll) session.supply(BROWSER_DICE.roll(needs.count, needs.sides, needs.purpose));
      else {
        runner.store();
        const faces = await options.roll(needs, session.lexicon.ask(needs, session.names())).catch(() => null);
        if (runner.session !== session) return;
        if (!faces) throw new InputError("not-rolled");
        session.supply(faces);
      }
    }
  };

  runner.busy = true;
  try {
    const waited = session.pending;
    const again = act(session);
    if (typeof again === "number") {
      start = reported = again;
      runner.forget();
    }
    const goesOnWaiting = typeof again !== "number" && waited && session.position > start && session.pending;
    if (goesOnWaiting) typed = runner.faces.value;
    else if (rolled !== "none") await roll(rolled === "others" ? undefined : session.needs?.who);
    const rivalsPlay = !runner.savedGames.read().rivalsWait;
    const isQuick = !options.roll && !session.realRollers().length;
    for (let left = rivalsPlay ? MOST_RIVAL_STEPS : 0, step; left > 0 && (step = session.rivalStep()); left -= 1) {
      report();
      session.play(step, { auto: true, dice: isQuick ? BROWSER_DICE : undefined });
      await roll();
    }
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof InputError)) throw error;
    runner.notice.value = session.explain(error);
  } finally {
    runner.busy = false;
    if (runner.session === session) {
      report();
      settle(runner, session, start);
      if (typed) runner.faces.value = typed;
    }
  }
}

/**
 * Stores the game, and turns the reader's eye and ear to what has happened.
 * @param {Runner} runner @param {Session} session @param {number} start
 */
function settle(runner, session, start) {
  const { view } = runner;
  runner.store();
  if (session.position > start) {
    const lines = session.timeline.slice(start).flatMap(({ events }) => session.narrate(events));
    runner.news.value = [...lines, session.say(session.board().headline)].map((line) => line.text).join(" ");
    runner.forget();
    view.toast.value = null;
    view.turnTo({ focus: "turn", reveal: session.board().over ? "top" : "latest" });
  }
  if (runner.notice.value) view.turnTo({ reveal: "notice" });
  else if (session.pending) {
    runner.faces.value = "";
    view.turnTo({ focus: "faces", reveal: "panel" });
  }
}
