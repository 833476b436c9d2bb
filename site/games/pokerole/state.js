/** The state of a battle, and the few things that can be done to it directly. */

import { event, own } from "../../runtime/data.js";
import { Refusal } from "../../runtime/refusal.js";
import { combatOf } from "./combat.js";
import { Fighter } from "./fighter.js";
import { shown } from "./moves.js";
import { Held } from "./statuses.js";

/** @import { GameEvent } from "../../runtime/types.js" */
/** @import { Member } from "./participant.js" */
/** @import { Move } from "./moves.js" */
/** @import { Data, Manoeuvre, RaidStep, ReactionsGiven, ReactionsStep } from "./schema.js" */
/** @import { Status } from "./statuses.js" */
/**
 * @typedef {Omit<RaidStep, "side"> & Omit<ReactionsStep, "side"> & {side?: string}} Step
 *   One engine plays the steps of both rule sets.
 */
/** @typedef {{source?: Fighter, status?: string, lethal?: boolean}} Cause */
/**
 * @typedef {{when: string, fighter: Fighter, other?: Fighter, move?: Move, amount?: number, subject?: string}} Cue
 *   Something that has happened to `fighter`, and may set its triggers off. `amount` is the HP that the move took, and
 *   `subject` the condition that was gained or the item that is used.
 */

/** A move or a manoeuvre, from when it is declared until it is played out. */
export class Use {
  /**
   * @param {string} mode @param {Fighter} user @param {Move} move @param {Fighter[]} targets
   * @param {number} needed @param {Step} step
   * @param {number} [slot] Its place among the user's moves of the round, so that a change of mind can replace it.
   */
  constructor(mode, user, move, targets, needed, step, slot = 0) {
    this.mode = mode;
    this.user = user;
    this.move = move;
    this.printed = move;
    this.targets = targets;
    this.needed = needed;
    this.step = step;
    this.slot = slot;
    this.successes = /** @type {number | null} */ (null);
    this.calls = /** @type {Use[]} */ ([]);
    this.answered = /** @type {Fighter[]} */ ([]);
    /** @type {Fighter[]} The targets that it misses, as they evaded or clashed. */
    this.avoidedBy = [];
    /** Its place among Successive Actions. */
    this.inARow = 1;
    /** The actions that it has yet to charge for. */
    this.charges = 0;
    /** The die of a move whose power is rolled. */
    this.face = 0;
    /** Its last damage pool, its damage successes, and the HP that it took. */
    this.poolSize = 0;
    this.scored = 0;
    this.dealt = 0;
    /** The boss whose Breakpoint it, or an earlier strike of its series, has set off. */
    this.broke = "";
  }

  get hits() {
    return this.successes !== null && this.successes >= this.needed;
  }
}

/** @param {Fighter[]} fighters */
export function idsOf(fighters) {
  return fighters.map(({ id }) => id);
}

export class State {
  /**
   * @param {Data} data @param {Record<string, Member[]>} sides
   * @param {Partial<ReactionsGiven>} given
   */
  constructor(data, sides, given) {
    this.data = data;
    this.rules = data.rules;
    this.sides = Object.keys(sides);
    this.combat = combatOf(data, given.combat);
    this.countsLethal = Boolean(given.lethal);
    /** @type {Map<string, Held>} */
    this.fields = new Map();
    this.setFields((Object.keys(this.combat.fields).length && given.fields) || []);
    /** @type {Set<string>} Each key and stat that an ability or an item here has had; the rest need no search. */
    this.granted = new Set();
    /** @type {Set<string>} Those of the keys that have been for others than their holder. */
    this.shared = new Set();
    /** @type {Fighter[]} */
    this.roster = this.sides.flatMap((side) => sides[side].map((member) => new Fighter(this, member, side)));
    const twin = this.roster.find((fighter) => this.fighter(fighter.id) !== fighter);
    if (twin) throw new Refusal("same-id", { id: twin.id });
    this.order = [...this.roster];
    this.round = 1;
    this.rotation = 1;
    this.begun = false;
    this.wild = false;
    /** A round has ended, and the next has not begun. */
    this.betweenRounds = false;
    this.nextUp = /** @type {Fighter | null} */ (null);
    /** @type {Use[]} Attacks in progress. A Priority move that cuts in lies on top of the one that it interrupts. */
    this.attacks = [];
    /**
     * @type {{user: Fighter, step: Step, move: string, count: number, broke?: string} | null} A move that may be used
     *   again at once.
     */
    this.streak = null;
    /** @type {Use | null} The move that is being played out. There is none between steps. */
    this.playing = null;
    /** @type {{when: number, use: Use}[]} Moves that land at the end of a later round. */
    this.delayed = [];
    /** @type {{move: string, task: string}[]} What the GM has yet to do by hand. */
    this.tasks = [];
    /** @type {Cue[]} Empty between steps. */
    this.cues = [];
    /** @type {GameEvent[]} */
    this.log = [];
  }

  /** One that the build has found to exist. @param {string} id */
  field(id) {
    return /** @type {Status["rules"]} */ (this.data.fields?.[id]);
  }

  /** @param {string[]} ids */
  setFields(ids) {
    const unknown = ids.find((id) => !own(this.combat.fields, id));
    if (unknown) throw new Refusal("unknown-field", { id: unknown });
    for (const id of [...this.fields.keys()]) if (!ids.includes(id)) this.fields.delete(id);
    for (const id of ids) if (!this.fields.has(id)) this.fields.set(id, new Held());
  }

  get standing() {
    return this.order.filter((fighter) => fighter.standing);
  }

  /** It keeps what it has lost, and so stays out if it was. @param {Fighter} fighter @param {Member} member */
  correct(fighter, member) {
    const [lost, spent] = [fighter.maxHp - fighter.hp, fighter.maxWill - fighter.will];
    if (`${member.types ?? ""}` !== `${fighter.member.types ?? ""}`) fighter.types = [...(member.types ?? [])];
    this.read(fighter, member);
    fighter.hp = fighter.hp && Math.max(fighter.maxHp - lost, 1);
    fighter.will = Math.max(fighter.maxWill - spent, 0);
    fighter.lethal = Math.min(fighter.lethal, fighter.maxHp - fighter.hp);
  }

  /** @param {Fighter} fighter @param {Member} member */
  read(fighter, member) {
    const { maxHp, base, rank, rankBonus, moves, ability, item } = new Fighter(this, member, fighter.side);
    if (member.ability !== fighter.member.ability) fighter.ability = ability;
    if (member.item !== fighter.member.item) fighter.item = item;
    Object.assign(fighter, { member, maxHp, base, rank, rankBonus, moves, ownNumbers: new Map() });
  }

  /** @param {Status} status @param {Fighter} fighter */
  thwart({ kind, rules }, fighter) {
    this.tell("thwarted", { why: kind, who: fighter.id, status: rules.id });
  }

  /** @param {string} type @param {Record<string, unknown>} fields */
  tell(type, fields) {
    this.log.push(event(type, fields));
  }

  /** @param {string} why @param {Fighter} fighter @param {Move} [move] */
  note(why, fighter, move) {
    this.tell("noted", { why, who: fighter.id, move: move && shown(move) });
  }

  /**
   * @param {string} why @param {Fighter} fighter @param {number} count @param {Move} [move] @param {string} [status]
   */
  adjust(why, fighter, count, move, status) {
    this.tell("adjusted", { why, who: fighter.id, count, move: move && shown(move), status });
  }

  /** @param {string} id @returns {Fighter} */
  fighter(id) {
    for (const fighter of this.roster) if (fighter.id === id) return fighter;
    throw new Refusal("unknown-fighter", { id });
  }

  /** @param {Step} step */
  actor(step) {
    if (step.who === undefined) throw new Refusal("who-needed");
    const fighter = this.fighter(step.who);
    if (!fighter.standing) throw new Refusal("out", { who: fighter.id });
    return fighter;
  }

  /** @param {Fighter} fighter */
  team(fighter) {
    return this.order.filter((other) => other.standing && other.side === fighter.side);
  }

  /** @param {Fighter} fighter */
  foes(fighter) {
    const { memo } = fighter;
    const foes = memo?.foes ?? this.order.filter((other) => other.standing && other.side !== fighter.side);
    if (memo) memo.foes = foes;
    return foes;
  }

  /** @returns {Use | null} */
  get attack() {
    return this.attacks.length ? this.attacks[this.attacks.length - 1] : null;
  }

  /** The side that won, `nobody` if both fell, or null while the battle goes on. */
  get winner() {
    const one = this.fightsOn(this.sides[0]);
    const other = this.fightsOn(this.sides[1]);
    return one && other ? null : one || other ? this.sides[Number(other)] : "nobody";
  }

  /** A side that has nobody yet has not lost. @param {string} side */
  fightsOn(side) {
    let isEmpty = true;
    for (const fighter of this.roster) {
      if (fighter.side !== side) continue;
      if (fighter.standing || fighter.isVacant) return true;
      isEmpty = false;
    }
    return isEmpty;
  }

  get hasBench() {
    return this.roster.some(({ benched }) => benched);
  }

  get vacancies() {
    return this.order.filter((fighter) => fighter.isVacant);
  }

  checkFilled() {
    const vacant = this.order.find((fighter) => fighter.isVacant);
    if (vacant) throw new Refusal("replace-first", { who: vacant.id });
  }

  get roundIsOn() {
    return this.begun && !this.betweenRounds;
  }

  /** @param {Fighter} fighter */
  takesTurns(fighter) {
    return fighter.standing && !fighter.now.passed && fighter.now.actions < this.rules.actions.per_round;
  }

  /** Who has the next turn of this rotation. */
  get turn() {
    if (this.streak || this.betweenRounds) return this.streak?.user ?? null;
    const backwards = this.fields.size && [...this.fields.keys()].some((id) => this.field(id).reverses_order);
    const order = backwards ? [...this.order].reverse() : this.order;
    for (const fighter of this.nextUp ? [this.nextUp, ...order] : order)
      if (!fighter.now.turnSpent && this.takesTurns(fighter)) return fighter;
    return null;
  }

  /** @param {Fighter} fighter @param {number} amount @param {string} why @param {Cause} [cause] */
  harm(fighter, amount, why, { source, status, lethal } = {}) {
    const lost = Math.min(amount, fighter.hp);
    fighter.hp -= lost;
    // Recoil and the like are nobody's doing, but are damage all the same.
    if (amount) fighter.now.hurtBy.push(source?.id ?? "");
    this.tell("hp-changed", { why: amount ? why : "none", who: fighter.id, amount, hp: fighter.hp, status });
    if (lethal) this.wound(fighter, amount);
    if (lost) this.cues.push({ when: "damaged", fighter, other: source });
    if (fighter.hp * 2 <= fighter.maxHp && (fighter.hp + lost) * 2 > fighter.maxHp)
      this.cues.push({ when: "falls-to-half", fighter, other: source });
    if (fighter.hp > 0) return;
    for (const ally of this.team(fighter)) this.cues.push({ when: "ally-faints", fighter: ally, other: fighter });
    fighter.faintedIn = this.round;
    if (fighter.lethal < fighter.maxHp) this.note("fainted", fighter);
  }

  /** Counts HP that are already lost as lethal damage. @param {Fighter} fighter @param {number} amount */
  wound(fighter, amount) {
    const more = Math.min(amount, fighter.maxHp - fighter.hp - fighter.lethal);
    if (!this.countsLethal || !more) return;
    fighter.lethal += more;
    this.adjust("lethal", fighter, fighter.lethal);
    if (fighter.lethal === fighter.maxHp) this.note("died", fighter);
  }

  /** @param {Fighter} fighter @param {number} amount */
  heal(fighter, amount) {
    const gained = Math.min(amount, fighter.maxHp - fighter.hp);
    fighter.hp += gained;
    fighter.lethal = Math.min(fighter.lethal, fighter.maxHp - fighter.hp);
    this.tell("hp-changed", { why: "healed", who: fighter.id, amount: gained, hp: fighter.hp });
  }

  /** @type {(fighter: Fighter, family: Manoeuvre["family"]) => boolean} */
  mayManoeuvre() {
    return true;
  }

  /** @type {(fighter: Fighter) => boolean} */
  mayLeave() {
    return true;
  }

  /** @type {(fighter: Fighter) => boolean} */
  maySpread() {
    return false;
  }
}
