/** One Pokémon's sheet, its party, and what has happened to it in the battle. */

import { merged, own } from "../../runtime/data.js";
import { Refusal } from "../../runtime/refusal.js";
import { asPlayed } from "./combat.js";
import { commonMoves, fromCard } from "./moves.js";
import { Held, byId, indexOf, isNamed, partsOf } from "./statuses.js";

/** @import { With } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { Memo } from "./memo.js" */
/** @import { GuardMove, Move } from "./moves.js" */
/** @import { State } from "./state.js" */
/** @import { Status } from "./statuses.js" */
/** @import { RaidPlaySheet } from "./schema.js" */
/** @typedef {With<RaidPlaySheet, "id">} Member A Pokémon of the set-up, with the fields of a boss and of the others. */

export const STATS = [
  "strength",
  "dexterity",
  "vitality",
  "special",
  "insight",
  "defence",
  "special-defence",
  "accuracy",
  "evasion",
];
export const SCREENED = /** @type {const} */ (["physical", "special"]);
/** @type {Record<string, string>} */
export const FOLLOWS = { defence: "vitality", "special-defence": "insight" };
/** @type {Status[]} */
export const NONE = [];
/** Most lists end with one item, and a spread makes room for seventeen. @type {<T>(list: T[], item: T) => T[]} */
export const plus = (list, item) => (list.length ? [...list, item] : [item]);

/** What a Pokémon has done, and what protects it, until the round ends. */
class RoundSoFar {
  /** @param {RoundSoFar} [last] */
  constructor(last) {
    /** The rounds in a row, up to the last, in which it used a Shield. @type {number} */
    this.roundsShielded = last?.shielded ? last.roundsShielded + 1 : 0;
    this.shielded = false;
    this.passed = false;
    this.turnSpent = false;
    /** It came in during this round. */
    this.waiting = false;
    /** Its trainer has acted through it. */
    this.served = false;
    this.actions = 0;
    /** Turns of later rotations that Low Priority moves have taken. */
    this.turnsOwed = 0;
    /** @type {string[]} */
    this.used = [];
    /** @type {string[]} */
    this.usedLastRound = last ? last.used.concat(last.clashedWith) : [];
    /** Those of `used` that are played out. */
    this.played = /** @type {string[]} */ ([]);
    /** @type {{by: string, category: string, pool: number, hurt: boolean}[]} The damaging moves that reached it. */
    this.hits = [];
    this.healed = 0;
    /** What Will has bought: `reroll`, `success`, or `spent` once that success has counted. */
    this.bought = "";
    /** @type {string[]} */
    this.clashedWith = [];
    this.manoeuvres = /** @type {string[]} */ ([]);
    this.hurtBy = /** @type {string[]} */ ([]);
    this.guards = /** @type {GuardMove[]} */ ([]);
    this.lure = /** @type {Move | null} */ (null);
  }
}

export class Participant {
  /** @param {State} state @param {Member} member @param {string} side */
  constructor(state, member, side) {
    const { data, combat } = state;
    this.state = state;
    this.combat = combat;
    this.data = data;
    this.conditionRules = indexOf(combat.conditions);
    this.fieldRules = indexOf(combat.fields);
    this.battlefield = state.fields;
    this.id = member.id;
    this.member = member;
    this.side = side;
    this.maxHp = member.hp ?? data.rules.default_hp;
    this.hp = Math.max(this.maxHp - (member.wounds ?? 0), 0);
    this.sentAway = false;
    this.benched = Boolean(member.bench);
    /** How it is about to be switched out: see an effect's `switches`. */
    this.leaving = "";
    this.initiative = /** @type {number | undefined} */ (undefined);
    /** The end of the initiative order that a move has sent it to: `first` or `last`. */
    this.placed = "";
    this.bagUsed = /** @type {string[]} */ ([]);
    /** The HP that each rationed item's open bottle has given. */
    this.poured = /** @type {Record<string, number>} */ ({});
    this.hasEaten = false;
    /** @type {string[]} */
    this.types = [...(member.types ?? [])];
    /** The matchups found so far. Its sheet and its types are only ever replaced whole. */
    this.charted = { member, types: this.types, numbers: /** @type {Map<unknown, (number | null)[]>} */ (new Map()) };
    /** The GM's number, in place of the one that its HP gives. */
    this.painGiven = member.pain;
    this.painIgnored = 0;
    /** Pain that another has passed to it, which Will cannot ease. */
    this.painBorne = 0;
    /** Damage that nothing heals in this battle. */
    this.scars = 0;
    this.lethal = 0;
    this.faintedIn = 0;
    /** @type {Record<string, number>} */
    this.base = merged(member.attributes, member.skills);
    /** @type {Map<string, Record<string, number>>} */
    this.forms = new Map();
    this.raised = /** @type {Record<string, number>} */ ({});
    this.lowered = /** @type {Record<string, number>} */ ({});
    /** What a switch does not undo: points by `raised:STAT`, `lowered:STAT` or `boosts:STAT`, and `types`. */
    this.stays = /** @type {Record<string, number>} */ ({});
    /** The type of the last move that damaged it. */
    this.hurtByType = "";
    /** @type {Map<string, Held>} */
    this.conditions = new Map();
    /** @type {Map<string, {amount: number, rounds: number, field?: string, ownRounds?: number}>} */
    this.screens = new Map();
    /** @type {{moves: string[], rounds: number, waiting: boolean} | null} What an Encore demands. */
    this.script = null;
    this.helpAccuracy = 0;
    this.helpSkill = 0;
    this.helpDamage = 0;
    this.missed = false;
    /** @type {{move: Move, count: number} | null} With the actions that it has yet to charge for. */
    this.charge = null;
    /** @type {{move: Move, count: number} | null} With its uses so far. */
    this.rampage = null;
    /** Every move that it has played out in this battle. */
    this.history = /** @type {string[]} */ ([]);
    /** The last of them and the last damaging one as they are printed, or as that which they borrowed. */
    this.made = /** @type {Move[]} */ ([]);
    /** How much of its history came before its last evasion or clash. */
    this.runBegins = 0;
    /** @type {Move | undefined} The move that it borrowed last. */
    this.loan = undefined;
    /** @type {Map<string, Move> | undefined} In place of those on its sheet. */
    this.takenMoves = undefined;
    /** @type {{base: Record<string, number>, takenMoves?: Map<string, Move>} | undefined} Before it transformed. */
    this.trueForm = undefined;
    /** @type {Map<string, number | undefined>} What `base` had before a move swapped or averaged it. */
    this.ownNumbers = new Map();
    /** It came into a running battle, and has yet to finish a round in which it could act. */
    this.isNew = false;
    this.avenged = /** @type {string[]} */ ([]);
    this.rank = member.rank ? own(combat.ranks, member.rank) : undefined;
    if (member.rank && !this.rank && Object.keys(combat.ranks).length)
      throw new Refusal("unknown-rank", { id: member.rank });
    this.rankBonus = this.rank?.bonus ?? 0;
    if (combat.derives_will)
      this.base.will = this.base.will ?? (this.base.insight ?? 0) + combat.will.base + this.rankBonus;
    this.will = this.maxWill;
    /** @type {Map<string, Move>} */
    this.ownMoves = new Map();
    for (const id of member.moves ?? []) {
      const move = own(data.moves, id);
      if (!move) throw new Refusal("unknown-move", { id });
      this.moves.set(id, this.asPlayed(move));
    }
    for (const [id, card] of Object.entries(member.cards ?? {}))
      this.moves.set(id, this.asPlayed(fromCard(data.rules, id, card)));
    this.commonMoves = new Map(commonMoves(data.rules).map((move) => [move.id, this.asPlayed(move)]));
    this.now = new RoundSoFar();
    /** @type {Status[]} Its ability and its item, whether they work or not. */
    this.traits = [];
    /** @type {Map<string, {trait: Status, part: Status}[]>} The parts of their `always`, by each key that they have. */
    this.grants = new Map();
    this.ability = this.onSheet("ability");
    this.item = this.onSheet("item");
    this.spentItem = "";
    /** @type {Record<string, number>} What abilities have added, beside `raised` and `lowered`. */
    this.boosts = {};
    /** @type {Record<string, number>} How often each trigger with a limit has worked. */
    this.fired = {};
    this.entered = false;
    /** @type {number | null} The Will that `halves_will` keeps from it, while it does. */
    this.withheld = null;
    /** Whether a test is asking what bears on it. It is not between steps. */
    this.isAsked = false;
    /** @type {Memo | null} */
    this.memo = null;
    for (const id of member.conditions ?? []) this.conditions.set(id, this.fresh(id));
  }

  /** @param {"ability" | "item"} kind */
  table(kind) {
    return kind === "item" ? this.combat.items : this.combat.abilities;
  }

  /** @param {"ability" | "item"} kind */
  onSheet(kind) {
    const id = this.member[kind];
    if (!id || own(this.table(kind), id)) return id ?? "";
    if (Object.keys(this.table(kind)).length) throw new Refusal(`unknown-${kind}`, { id });
    return "";
  }

  /** @param {"ability" | "item"} kind */
  traitId(kind) {
    for (const trait of this.traits) if (trait.kind === kind) return trait.rules.id;
    return "";
  }

  get ability() {
    return this.traitId("ability");
  }

  set ability(id) {
    this.take("ability", id);
  }

  get item() {
    return this.traitId("item");
  }

  set item(id) {
    this.take("item", id);
  }

  /** @param {"ability" | "item"} kind @param {string} id */
  take(kind, id) {
    const rules = own(this.table(kind), id);
    const rest = this.traits.filter((trait) => trait.kind !== kind);
    const taken = rules ? [{ kind, rules, held: new Held(0, this.id) }] : [];
    this.traits = kind === "item" ? [...rest, ...taken] : [...taken, ...rest];
    this.grants = new Map();
    for (const trait of this.traits) {
      for (const part of partsOf(trait.rules)) {
        for (const key in merged(part, part.stats)) this.state.granted.add(key);
        if (part.who && part.who !== "user") for (const key in part) this.state.shared.add(key);
        for (const key in part)
          this.grants.set(key, [
            ...(this.grants.get(key) ?? []),
            { trait, part: { kind: trait.kind, rules: part, held: trait.held } },
          ]);
      }
    }
  }

  beginRound() {
    this.now = new RoundSoFar(this.now);
  }

  get moves() {
    return this.takenMoves ?? this.ownMoves;
  }

  set moves(moves) {
    [this.ownMoves, this.takenMoves] = [moves, undefined];
  }

  get standing() {
    return this.hp > 0 && !this.sentAway && !this.benched;
  }

  /** Its trainer's Pokémon. Those of a side that name no trainer count as one party. @returns {Fighter[]} */
  get party() {
    return this.state.roster.filter(({ side, member }) => side === this.side && member.trainer === this.member.trainer);
  }

  /** @returns {Fighter[]} */
  get fallenAllies() {
    return this.state.roster.filter(
      (it) => it.side === this.side && it.id !== this.id && !it.hp && Math.max(it.lethal, it.scars) < it.maxHp,
    );
  }

  /** Those who could take its place. */
  get reserves() {
    if (this.benched || this.sentAway) return [];
    return this.leaving === "revives" ? this.fallenAllies : this.party.filter(({ benched, hp }) => benched && hp);
  }

  /** Whether the battle waits for its replacement. */
  get isVacant() {
    if (this.leaving) return this.reserves.length > 0;
    return !this.hp && this.state.hasBench && this.reserves.length > 0;
  }

  /**
   * Those whose bags its trainer may open. Without a name, each Pokémon that is in has a trainer to itself.
   * @returns {Fighter[]}
   */
  get carriers() {
    return this.party.filter((each) => each.member.bag && (this.member.trainer || each.id === this.id || each.benched));
  }

  get trainerHasActed() {
    return (this.member.trainer ? this.party : [this]).some(({ now }) => now.served);
  }

  get trainerMayAct() {
    const hasTrainer = this.member.trainer || this.reserves.length || this.carriers.length;
    return Boolean(hasTrainer) && !(this.benched || this.sentAway || this.trainerHasActed);
  }

  /** A condition that is simply put on it. @param {string} id */
  fresh(id) {
    return new Held(this.known(id)?.rounds, undefined, this.history[this.history.length - 1]);
  }

  /** @param {Move} move */
  asPlayed(move) {
    return asPlayed(this.combat, move);
  }

  get weight() {
    return (this.member.weight ?? 0) / (this.active.some(({ rules }) => rules.halves_weight) ? 2 : 1);
  }

  get maxWill() {
    return this.base.will ?? 0;
  }

  get painOfWounds() {
    if (!this.hp || this.hp > Math.floor(this.maxHp / 2)) return 0;
    return this.combat.pain[this.hp === 1 ? "last" : "half"];
  }

  get pain() {
    return Math.max((this.painGiven ?? this.painOfWounds) - this.painIgnored, 0) + this.painBorne;
  }

  get rerolls() {
    return this.now.bought === "reroll" || this.active.some(({ rules }) => rules.rerolls);
  }

  get reach() {
    return this.member.reach ?? this.rank?.reach;
  }

  /** @param {string[]} [types] */
  hasType(types = []) {
    return this.types.some((type) => types.includes(type));
  }

  /** The rules of a condition, where they are played. @param {string} [id] */
  known(id = "") {
    return this.conditionRules.byId.get(id);
  }

  /** Those of its conditions that `names` cover, resisted or not. @param {string[]} [names] */
  named(names) {
    if (!names || !this.conditions.size) return [];
    return byId(this.conditions)
      .flatMap(([id]) => this.known(id) ?? [])
      .filter((condition) => isNamed(condition, names));
  }

  /** The conditions that work on it in this round. @returns {Status[]} */
  get active() {
    if (!this.conditions.size) return NONE;
    if (this.memo?.active) return this.memo.active;
    let found = NONE;
    for (const [id, held] of this.conditions.size > 1 ? byId(this.conditions) : this.conditions) {
      const rules = this.known(id);
      if (rules && !held.resisted) found = plus(found, { kind: "condition", rules, held });
    }
    if (this.memo) this.memo.active = found;
    return found;
  }

  /** @returns {Status[]} */
  get fields() {
    if (!this.battlefield.size) return NONE;
    return byId(this.battlefield).map(([id, held]) => ({ kind: "field", rules: this.state.field(id), held }));
  }

  /** As its sheet has it. @param {string} code @returns {number} */
  unchanged(code) {
    return this.base[code] ?? (FOLLOWS[code] ? this.unchanged(FOLLOWS[code]) + this.rankBonus : 0);
  }

  /**
   * Changes do not stack: only the largest rise and the largest fall count. Says whether this one did.
   * @param {string} stat @param {number} points
   */
  shift(stat, points) {
    const changes = points > 0 ? this.raised : this.lowered;
    if (Math.abs(points) <= (changes[stat] ?? 0)) return false;
    changes[stat] = Math.abs(points);
    return true;
  }
}
