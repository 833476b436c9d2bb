/** The `reactions` rule set: two sides, taking turns and answering each other's attacks. */

import { event, has, keysOf, own } from "../../runtime/data.js";
import { Refusal } from "../../runtime/refusal.js";
import { endRampage } from "./aftermath.js";
import { enter, giveItem, join, leave, switchOut } from "./bench.js";
import { tryCure } from "./cures.js";
import { screened } from "./damage.js";
import { override } from "./overrides.js";
import { SCREENED, STATS } from "./participant.js";
import { continuesStreak, outOfTurn } from "./plans.js";
import { beginRound, endRound } from "./round-end.js";
import { rollInitiative, settle } from "./rounds.js";
import { State, idsOf } from "./state.js";
import { endLures } from "./targets.js";
import { react } from "./triggers.js";
import { callManoeuvre, rollAccuracy, rollOutcome, useMove } from "./turns.js";
import { spendWill } from "./vitals.js";

/** @import { Dice } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { Member } from "./participant.js" */
/** @import { Data, ReactionsGiven } from "./schema.js" */
/** @import { Step } from "./state.js" */
/** @typedef {(keyof Step)[]} Keys */

/** @type {Keys} */
const AIMED = ["target", "targets", "effectiveness"];
/** @type {Keys} */
const USED = ["who", ...AIMED, "spread", "bonus_dice", "damage_dice", "unanswered", "type", "joined_by", "last"];
/**
 * Each kind of step, with the other keys that may go with it.
 * @type {Partial<Record<keyof Step, Keys>>}
 */
const KINDS = {
  move: USED,
  card: USED,
  manoeuvre: ["who", "with", "bonus_dice"],
  roll: [],
  pass: ["who"],
  initiative: [],
  end_round: [],
  hit: ["who", "target", "category"],
  heal: ["target"],
  set: [],
  cure: ["who"],
  will: ["who"],
  done: [],
  switch: ["who"],
  use: ["who", "target"],
  join: ["side"],
  enter: ["who"],
  leave: ["who"],
  decline: [],
  stance: ["move", "card", ...AIMED, "changes", "types", "ability"],
};
/** These neither end Successive Actions nor say that the GM has done a move's task. @type {Keys} */
const ASIDES = ["set", "hit", "heal", "will", "stance", "decline", "join", "enter", "leave"];
/** These may bring a battle that is over back to life. @type {Keys} */
const AFTERWARDS = ["set", "join", "enter"];
/** These belong in a round, and so begin the next if trainers are still free to act. @type {Keys} */
const IN_A_ROUND = ["move", "card", "pass", "cure"];
/** @type {Keys} */
const BEFORE_INITIATIVE = ["set", "will", "switch", "join", "enter", "leave"];
/** @type {Keys} */
const ANYWHERE = ["rolls", "seed", "expect", "refused"];

/**
 * The one thing that a step does. A stance may bring a move with it.
 * @param {Step} step
 */
function kindOf(step) {
  const keys = keysOf(step).filter((key) => step[key] !== undefined);
  const kinds = keys.filter((key) => own(KINDS, key));
  const fits = kinds.length === 1 || ["move,stance", "card,stance"].includes(kinds.sort().join());
  if (!fits) throw new Refusal("one-thing-a-step");
  const kind = kinds[kinds.length - 1];
  const stray = keys.filter((key) => key !== kind && !KINDS[kind]?.includes(key) && !ANYWHERE.includes(key));
  if (stray.length) throw new Refusal("stray-key", { key: stray.sort()[0], kind });
  return kind;
}

/** @param {Partial<ReactionsGiven>} given */
function twoSides({ allies = [], foes = [] }) {
  if (!allies.length || !foes.length) throw new Refusal("two-sides-needed");
  return { allies, foes };
}

export class Battle extends State {
  /**
   * @param {Data} data @param {Partial<ReactionsGiven>} given
   * @param {Record<string, Member[]>} [sides]
   */
  constructor(data, given, sides = twoSides(given)) {
    super(data, sides, given);
    this.wild = Boolean(given.wild);
    this.cardNames = /** @type {string[]} */ ([]);
    this.entrances = this.log;
    // A raid has more to set up before anyone enters.
    if (new.target === Battle) this.open();
  }

  open() {
    if (this.winner) throw new Refusal("nobody-in");
    for (const each of this.roster) {
      if (each.hp < each.maxHp) this.adjust("starts-hurt", each, each.hp);
      for (const condition of each.conditions.keys())
        this.tell("condition-changed", { why: "starts", who: each.id, condition });
    }
    react(this);
  }

  opening() {
    const [allies, foes] = this.sides.map((side) => idsOf(this.standing.filter((fighter) => fighter.side === side)));
    return [event("battle-opened", { allies, foes }), ...this.entrances];
  }

  /** @param {Step} step @param {Dice} dice */
  play(step, dice) {
    this.log = [];
    // A step that was refused half-way may have left some.
    this.cues = [];
    const kind = kindOf(step);
    const { winner } = this;
    if (winner && !AFTERWARDS.includes(kind)) throw new Refusal("battle-over");
    if (step.card?.name) this.cardNames.push(step.card.name);
    // Entrances that need dice, of which a set-up has none.
    if (!this.begun) react(this, dice);
    if (!ASIDES.includes(kind)) {
      this.tasks = [];
      if (this.streak && !continuesStreak(this, step)) {
        endLures(this.foes(this.streak.user));
        this.streak = null;
        settle(this, dice);
      }
    }
    if (this.betweenRounds && IN_A_ROUND.includes(kind) && !this.vacancies.length && !this.winner) {
      beginRound(this, dice);
      settle(this, dice);
    }
    if (AFTERWARDS.includes(kind) || !this.winner) this.playKind(kind, step, dice);
    if (!BEFORE_INITIATIVE.includes(kind)) this.begun = true;
    settle(this, dice);
    if (this.winner && this.winner !== winner) {
      for (const fighter of this.order) this.cues.push({ when: "battle-ends", fighter });
      react(this, dice);
    }
    if (this.winner && this.winner !== winner) {
      this.tell("battle-ended", { why: this.winner, standing: idsOf(this.standing) });
    }
    return this.log;
  }

  /** @param {keyof Step} kind @param {Step} step @param {Dice} dice */
  playKind(kind, step, dice) {
    if (kind === "move" || kind === "card") useMove(this, step, dice);
    else if (has(step, "manoeuvre")) callManoeuvre(this, step);
    else if (step.roll) this.roll(step.roll, dice);
    else if (kind === "pass") this.pass(step);
    else if (kind === "initiative") rollInitiative(this, dice);
    else if (step.heal !== undefined) this.heal(this.patient(step), step.heal);
    else if (step.set) override(this, step.set);
    else if (step.will) spendWill(this, step, step.will);
    else if (has(step, "join")) join(this, step, dice);
    else if (kind === "enter") enter(this, step, dice);
    else if (kind === "leave") leave(this, step, dice);
    else if (this.attack && (kind === "switch" || kind === "use")) this.checkBetweenAttacks();
    else if (has(step, "switch")) switchOut(this, step, dice);
    else if (has(step, "use")) giveItem(this, step, dice);
    else if (kind === "end_round" || kind === "cure") {
      this.checkBetweenAttacks();
      if (kind === "cure") tryCure(this, step, dice);
      else (this.betweenRounds ? beginRound : endRound)(this, dice);
    } else if (step.hit !== undefined) {
      const target = this.patient(step);
      const source = step.who ? this.fighter(step.who) : undefined;
      this.adjust("dealt", target, step.hit);
      this.harm(target, screened(this, target, step.hit, step.category), "hit", { source });
    } else if (kind !== "done") throw new Refusal("one-thing-a-step");
  }

  /** @param {string} what @param {Dice} dice */
  roll(what, dice) {
    const { attack } = this;
    if (!attack) throw new Refusal("no-attack");
    if ((what === "accuracy") !== (attack.successes === null)) {
      throw new Refusal(what === "accuracy" ? "accuracy-rolled" : "accuracy-first", { who: attack.user.id });
    }
    if (what === "accuracy") rollAccuracy(this, attack, dice);
    else rollOutcome(this, attack, dice);
  }

  /** @param {Step} step */
  pass(step) {
    const fighter = this.actor(step);
    this.checkBetweenAttacks();
    if (fighter !== this.turn) throw outOfTurn(this, fighter);
    fighter.now.passed = fighter.now.turnSpent = true;
    this.note("passed", fighter);
    endRampage(this, fighter);
  }

  checkBetweenAttacks() {
    if (this.attack) throw new Refusal("attack-in-progress", { who: this.attack.user.id });
    this.checkFilled();
  }

  /** @param {Step} step */
  patient(step) {
    if (!step.target) throw new Refusal("patient-needed");
    return this.actor({ who: step.target });
  }

  state() {
    const { attack, winner } = this;
    /** @param {(fighter: Fighter) => unknown} value */
    const byId = (value) => Object.fromEntries(this.roster.map((fighter) => [fighter.id, value(fighter)]));
    return {
      round: this.round,
      rotation: this.rotation,
      order: idsOf(this.order),
      turn: winner ? null : ((attack?.user ?? this.vacancies[0] ?? this.turn)?.id ?? null),
      window: attack ? (attack.successes === null ? 1 : 2) : 0,
      attack: attack && {
        move: attack.move.id,
        targets: idsOf(attack.targets),
        needed: attack.needed,
        successes: attack.successes,
      },
      health: byId(({ hp }) => hp),
      actions: byId(({ now }) => now.actions),
      pain: byId(({ pain }) => pain),
      stats: byId((fighter) => Object.fromEntries(STATS.map((stat) => [stat, fighter.value(stat)]))),
      conditions: byId(({ conditions }) => [...conditions.keys()].sort()),
      guards: byId(({ now }) => now.guards.map(({ id }) => id)),
      screens: byId(({ screens }) => Object.fromEntries(SCREENED.map((key) => [key, screens.get(key)?.rounds ?? 0]))),
      out: idsOf(this.roster.filter(({ hp, sentAway }) => !hp || sentAway)),
      bench: idsOf(this.roster.filter(({ benched }) => benched)),
      to_replace: idsOf(this.vacancies),
      between_rounds: this.betweenRounds && !winner,
      over: winner !== null,
      winner,
      will: byId(({ will }) => will),
      lethal: byId(({ lethal }) => lethal),
      typing: byId(({ types }) => [...types]),
      fields: [...this.fields.keys()].sort(),
      abilities: byId(({ ability }) => ability || null),
      items: byId(({ item }) => item || null),
      tasks: this.tasks.map(({ task }) => task),
    };
  }

  /** @returns {Record<string, string>} */
  names() {
    const carried = this.roster.flatMap(({ moves }) => [...moves.values()].flatMap(({ name }) => name ?? []));
    return Object.fromEntries([
      ...this.roster.flatMap(({ id, member }) => (member.name ? [[id, member.name]] : [])),
      ...[...carried, ...this.cardNames].map((name) => [`move:${name}`, name]),
    ]);
  }
}
