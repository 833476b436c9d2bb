/**
 * A game that people play: undo and redo, dice that are still to be rolled, and rivals that play themselves.
 *
 *     const session = new Session(runtime, rules);    // or `openSave(runtime, saved)` of saves.js
 *     session.play(draftStep(session.actions()[0]));
 *     while (session.needs) session.supply(await roll(session.needs));
 *     session.playRivals(dice);
 *     store(toSave(session));
 *
 * Whatever is not allowed throws a `Refusal` or an `InputError`, which `explain` words, and changes nothing.
 */

import { copy, own, sameJson } from "./data.js";
import { playWithDice } from "./dice.js";
import { withValue } from "./forms.js";
import { InputError, explain } from "./input-error.js";
import { Lexicon } from "./lexicon.js";
import { Refusal, tried, unlessRefused } from "./refusal.js";
import { ruleSetOf } from "./rulesets.js";
import { requireShape } from "./shapes.js";
import { memberShape } from "./sheets.js";
import { restore, snapshot } from "./state.js";

/**
 * @import { Line } from "./lexicon.js"
 * @import { Dice, DiceRequest, Die, GameEvent, Step, Throw } from "./types.js"
 *
 * @typedef {object} Runtime What `Edition.runtime_data` gives; its phrases must include the domain `table-session`.
 * @property {{id: string, version: string}} book
 * @property {string} game
 * @property {string[]} ruleSets
 * @property {import("./types.js").GameData} data
 * @property {import("./lexicon.js").LexiconData} lexicon
 * @property {Record<string, Record<"given" | "step", import("./shapes.js").Shape>>} [shapes] By rule set.
 * @property {Partial<Record<"newFile" | "upload" | "contact", string | null>>} [sending] Where the book takes a file.
 * @property {(save: any, data: any) => any} [migrate] Brings an old save to today's format. The host loads it.
 *
 * @typedef {object} Moment The set-up, or the end of a step.
 * @property {GameEvent[]} events
 * @property {string} [state] Its snapshot, once that has been needed.
 * @property {boolean} [checkpoint] Today's rules do not arrive at its state, so that must be saved.
 * @property {boolean} [lost] Nor was its state saved, so there is no going to it.
 *
 * @typedef {Moment & {step: Step, auto: boolean, throws?: Throw[]}} Entry `auto` says that no person chose the step.
 *   It lacks `throws` where today's rules do not arrive at it.
 * @typedef {{step: Step, auto: boolean, needs: DiceRequest, throws: Throw[]}} Pending
 * @typedef {Throw & {position: number, index: number}} PastThrow `position` steps were played before its own, among
 *   whose throws it stands at `index`.
 */

export const MAX_STEPS = 5000;

/** @param {Step} step */
function undiced(step) {
  return copy({ ...step, rolls: undefined, seed: undefined });
}

/** @param {DiceRequest} one @param {DiceRequest} other */
function isSameRoll(one, other) {
  const keys = /** @type {const} */ (["who", "purpose", "count", "sides", "kinds"]);
  return keys.every((key) => sameJson(one[key], other[key]));
}

/** Refuses dice that are not those asked for. @param {DiceRequest} needs @param {Die[]} dice */
export function requireThrow({ count, sides, kinds = [] }, dice) {
  const isFace = (/** @type {any} */ die) => Number.isInteger(die) && die >= 1 && die <= sides;
  const impossible = dice.find((die) => !isFace(die) && !kinds.includes(die));
  if (impossible !== undefined) throw new Refusal("impossible-face", { face: impossible, sides });
  if (dice.length !== count) throw new InputError("dice-count", { count, sides });
}

export class Session {
  /**
   * @param {Runtime} runtime
   * @param {string} rules The id of a rule set.
   * @param {import("./types.js").Given} [given] Without it, the rule set's quick start.
   */
  constructor(runtime, rules, given) {
    this.runtime = runtime;
    this.rules = rules;
    this.ruleSet = ruleSetOf(runtime, rules);
    this.lexicon = new Lexicon(runtime.lexicon);
    this.given = copy(given ?? this.ruleSet.quickStart(runtime.data));
    requireShape(this.given, runtime.shapes?.[rules].given);
    /** It is replaced and never changed, so forms may hold on to it. */
    this.match = this.ruleSet.start(runtime.data, this.given);
    /** @type {Moment} */
    this.opening = { events: this.match.opening(), state: snapshot(this.ruleSet, this.match) };
    /** It came from an old save, whose numbers could not be arrived at. */
    this.drifted = false;
    /**
     * The steps that were played, then those that were undone.
     * @type {Entry[]}
     */
    this.timeline = [];
    /** How many steps of the timeline are played. */
    this.position = 0;
    /**
     * The step that waits for dice, with the faces that it has so far.
     * @type {Pending | null}
     */
    this.pending = null;
    /**
     * By id, who has taken up or put down real dice since the set-up. It is no step, so an undo leaves it.
     * @type {Record<string, boolean>}
     */
    this.realDice = {};
  }

  /** The ids of the people who roll real dice. @returns {string[]} */
  realRollers() {
    const people = this.casts().flatMap(({ members }) => members.filter(({ auto }) => !auto));
    return people.filter(({ id, real_dice: does }) => own(this.realDice, id) ?? does).map(({ id }) => id);
  }

  /** @param {string} [who] */
  rollsRealDice(who) {
    return who !== undefined && this.realRollers().includes(who);
  }

  /** @param {string} who @param {boolean} does */
  setRealDice(who, does) {
    this.realDice = { ...this.realDice, [who]: does };
  }

  /** The dice to roll now, if a step waits for some. */
  get needs() {
    return this.pending?.needs ?? null;
  }

  get canUndo() {
    return this.isKnown(this.position - 1) || this.pending !== null;
  }

  get canRedo() {
    return this.timeline.some(({ lost }, index) => index >= this.position && !lost);
  }

  /** The moment after the timeline's first `count` steps. @param {number} count @returns {Moment} */
  at(count) {
    return count ? this.timeline[count - 1] : this.opening;
  }

  /** Whether there is such a moment, with a state. @param {number} count */
  isKnown(count) {
    return count >= 0 && count <= this.timeline.length && !this.at(count).lost;
  }

  /** The snapshot of a known moment. @param {number} count @returns {string} */
  stateAt(count) {
    const moment = this.at(count);
    if (moment.state) return moment.state;
    let from = count;
    while (!this.at(from).state) from -= 1;
    const match = this.matchAt(from);
    for (const { step } of this.timeline.slice(from, count)) if (!step.refused) playWithDice(match, step);
    return (moment.state = snapshot(this.ruleSet, match));
  }

  /** A new copy of the match at a known moment. @param {number} count */
  matchAt(count) {
    return restore(this.ruleSet, this.runtime.data, this.given, this.stateAt(count));
  }

  board() {
    return this.ruleSet.board(this.match);
  }

  actions() {
    return this.ruleSet.actions(this.match);
  }

  /** @param {Step} step */
  odds(step) {
    return this.ruleSet.odds(this.match, step);
  }

  suggest() {
    return this.ruleSet.suggest(this.match);
  }

  names() {
    return this.lexicon.apart(this.match.names(), this.given);
  }

  state() {
    return this.match.state();
  }

  /**
   * Plays a step and gives its events. Without `dice`, a step that lacks some gives none and waits: see `needs`.
   * @param {Step} step
   * @param {{dice?: Dice, auto?: boolean}} [options]
   * @returns {GameEvent[]}
   */
  play(step, { dice, auto = false } = {}) {
    if (this.position >= MAX_STEPS) throw new InputError("too-long", { limit: MAX_STEPS });
    const sound = copy(step);
    requireShape(sound, this.runtime.shapes?.[this.rules].step);
    /** @type {Throw[]} */
    const throws = [];
    let played;
    try {
      played = this.tried(sound, dice, throws);
    } catch (error) {
      if (!(error instanceof Refusal && error.needs)) throw error;
      this.pending = { step: sound, auto, needs: error.needs, throws };
      return [];
    }
    const { match, ...entry } = played;
    this.timeline.splice(this.position, Infinity, { ...entry, auto, throws, state: snapshot(this.ruleSet, match) });
    this.match = match;
    this.position += 1;
    this.pending = null;
    return entry.events;
  }

  /**
   * The first dice that a step would ask for, if any. Throws what `play` would, and plays nothing.
   * @param {Step} step
   */
  rehearse(step) {
    requireShape(copy(step), this.runtime.shapes?.[this.rules].step);
    try {
      this.tried(step);
    } catch (error) {
      if (error instanceof Refusal && error.needs) return error.needs;
      throw error;
    }
    return null;
  }

  /**
   * Gives the waiting step the dice that it asked for. It may then wait for more.
   * @param {Die[]} dice
   * @returns {GameEvent[]}
   */
  supply(dice) {
    if (!this.pending) throw new InputError("no-dice-wanted");
    const { step, auto, needs } = this.pending;
    requireThrow(needs, dice);
    return this.play({ ...step, rolls: [...(step.rolls ?? []), ...dice] }, { auto });
  }

  /**
   * Someone's last throw, if it can be corrected: it is in the waiting step, or in one that a replay arrives at.
   * @param {string | undefined} who @returns {PastThrow | null}
   */
  lastThrow(who) {
    for (let position = this.position; this.isKnown(position); position -= 1) {
      const throws = position === this.position ? (this.pending?.throws ?? []) : this.timeline[position].throws;
      if (!throws) break;
      const index = throws.map(({ needs }) => needs.who).lastIndexOf(who);
      if (index >= 0) return { ...throws[index], position, index };
    }
    return null;
  }

  /**
   * Changes one throw, and plays again what came after it with the dice that it had, so that nobody rolls twice. It
   * stops at dice that nobody has thrown yet, or at a step that no longer follows. Gives how many steps were lost so.
   * @param {PastThrow} past @param {Die[]} dice
   */
  correct({ position, index, needs }, dice) {
    requireThrow(needs, dice);
    const [first, ...later] = [
      ...this.timeline.slice(position, this.position),
      ...(this.pending ? [this.pending] : []),
    ];
    const { throws = [] } = first;
    const rolls = [...throws.slice(0, index).flatMap((each) => each.dice), ...dice];
    const before = { ...this, timeline: [...this.timeline] };
    try {
      this.goTo(position);
      this.timeline.length = position;
      this.replay({ ...first, throws: throws.slice(index + 1) }, rolls);
    } catch (error) {
      Object.assign(this, before);
      throw error;
    }
    /** @param {Entry | Pending} entry */
    const follows = (entry) => {
      if (this.pending || (entry.auto && !sameJson(this.rivalStep(), undiced(entry.step)))) return false;
      return unlessRefused(() => this.replay(entry)) !== null;
    };
    const stopped = later.findIndex((entry) => !follows(entry));
    return stopped < 0 ? 0 : later.slice(stopped).filter((entry) => entry !== before.pending).length;
  }

  /**
   * Plays a step again. Each of its throws serves where the same one is asked for.
   * @private
   * @param {{step: Step, auto: boolean, throws?: Throw[]}} entry @param {Die[]} [rolls] Its first dice.
   */
  replay({ step, auto, throws = [] }, rolls) {
    const left = [...throws];
    this.play({ ...undiced(step), rolls }, { auto });
    for (let needs; (needs = this.needs);) {
      const asked = needs;
      const at = left.findIndex((each) => isSameRoll(each.needs, asked));
      if (at < 0) return;
      this.supply(left.splice(at, 1)[0].dice);
    }
  }

  /**
   * Plays an override ahead of the step that waits for dice. That goes on waiting, with its dice, if they still fit.
   * @param {Step} step
   */
  interject(step) {
    const { pending } = this;
    const events = this.play(step);
    if (pending && !this.pending) {
      /** @type {Throw[]} */
      const throws = [];
      const outcome = tried(() => this.tried(pending.step, undefined, throws));
      /** @param {Throw[]} some @param {DiceRequest} next */
      const sizes = (some, next) => [...some.map(({ dice }) => dice.length), next.purpose].join();
      const next = outcome instanceof Refusal && outcome.needs;
      if (next && sizes(throws, next) === sizes(pending.throws, pending.needs))
        this.play(pending.step, { auto: pending.auto });
    }
    return events;
  }

  /** Drops the step that waits for dice. */
  cancel() {
    this.pending = null;
  }

  /**
   * The GM's new number for a cell or a gauge of the board.
   * @param {string[]} path Its `override`.
   * @param {any} value
   */
  override(path, value) {
    return this.interject(withValue({}, ["set", ...path], value));
  }

  /**
   * The next step, if no person has a choice in it. After an undo there is none, or it could never be taken back.
   * @returns {Step | null}
   */
  rivalStep() {
    const next = this.pending || this.canRedo ? null : this.suggest();
    return next?.auto ? next.step : null;
  }

  /**
   * Plays until a person has a choice, or for `limit` steps. Without `dice` it also stops where some are needed.
   * @param {Dice} [dice]
   * @param {number} [limit]
   * @returns {GameEvent[]}
   */
  playRivals(dice, limit = 200) {
    const events = [];
    for (let left = limit, step; left > 0 && (step = this.rivalStep()); left -= 1) {
      events.push(...this.play(step, { dice, auto: true }));
    }
    return events;
  }

  /** Takes back the step that waits for dice, or else a person's last step and what the rivals did after it. */
  undo() {
    let position = this.position;
    if (!this.pending || this.pending.auto) {
      while (this.isKnown(position - 1)) if (!this.timeline[--position].auto) break;
    }
    this.goTo(position);
  }

  /** Plays again what `undo` took back, with the same dice. */
  redo() {
    const ahead = this.timeline
      .map((_, index) => index + 1)
      .filter((count) => count > this.position && this.isKnown(count));
    this.goTo(ahead.find((count) => !this.timeline[count]?.auto) ?? ahead.pop() ?? this.position);
  }

  /**
   * Goes to the moment after the timeline's first `count` steps, if it is known.
   * @param {number} count
   */
  goTo(count) {
    const position = Math.max(0, Math.min(count, this.timeline.length));
    if (!this.isKnown(position)) return;
    this.match = this.matchAt(position);
    this.position = position;
    this.pending = null;
  }

  /**
   * The lines of the set-up, then those of each step that is played.
   * @returns {Line[][]}
   */
  log() {
    const names = this.names();
    return [this.opening, ...this.timeline.slice(0, this.position)].map(({ events }) => this.narrate(events, names));
  }

  /** The set-up's casts, each with its members as they have joined, been corrected and changed their dice since. */
  casts() {
    const steps = this.timeline.slice(0, this.position).flatMap(({ step }) => (step.refused ? [] : step));
    const corrected = steps.flatMap((step) => step.set?.corrected ?? []).reverse();
    const { casts } = this.ruleSet.setup(this.runtime.data, this.given);
    const usualSide = casts.find(({ joinable }) => joinable)?.key;
    return casts.map((cast) => {
      const joined = steps.flatMap(({ join, side = usualSide }) => (join && side === cast.key ? [join] : []));
      /** @type {import("./types.js").Sheet[]} */
      const members = [this.given[cast.key] ?? [], joined]
        .flat()
        .map((member) => (cast.single ? { id: cast.key, ...member } : member));
      const hasKey = memberShape(this.runtime, this.rules, cast).properties?.real_dice;
      const latest = members.map((member) => {
        const sheet = corrected.find(({ id }) => id === member.id) ?? member;
        const does = hasKey ? own(this.realDice, member.id) : undefined;
        return does === undefined ? sheet : withValue(sheet, ["real_dice"], does || undefined);
      });
      return { cast, members: latest };
    });
  }

  /** @param {GameEvent[]} events */
  narrate(events, names = this.names()) {
    return events.map((event) => this.lexicon.narrate(event, names));
  }

  /** @param {import("./types.js").Say} say */
  say(say) {
    return this.lexicon.say(say, this.names());
  }

  /** Says which dice are needed, and why. */
  ask() {
    return this.needs && this.lexicon.ask(this.needs, this.names());
  }

  /** @param {unknown} error */
  explain(error) {
    return explain(error, this.lexicon, this.names());
  }

  /**
   * Plays a step on a copy. An example's step may be one that must be refused; it stays in the timeline for what it
   * teaches.
   * @private
   * @param {Step} step
   * @param {Dice} [dice]
   * @param {Throw[]} [throws]
   */
  tried(step, dice, throws) {
    const { refused, ...plain } = step;
    try {
      const match = this.matchAt(this.position);
      return { match, ...playWithDice(match, plain, dice, throws) };
    } catch (error) {
      if (error instanceof Refusal && refused && error.event.why === refused)
        return { match: this.match, step, events: [error.event] };
      throw error;
    }
  }
}
