import { merged, own } from "../../runtime/data.js";
import { Refusal } from "../../runtime/refusal.js";
import { asPlayed } from "./combat.js";
import { commonMoves, fromCard, hasTag } from "./moves.js";
import { fits, isAmong, passes } from "./requirements.js";
import { Held, anyHas, byId, indexOf, isNamed, partsOf } from "./statuses.js";

/** @import { With } from "../../runtime/types.js" */
/** @import { Memo, Modifiers } from "./memo.js" */
/** @import { GuardMove, Move, Tag } from "./moves.js" */
/** @import { State } from "./state.js" */
/** @import { Rules, Status } from "./statuses.js" */
/** @import { Condition, PokemonType, RaidPlaySheet } from "./schema.js" */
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
const FOLLOWS = { defence: "vitality", "special-defence": "insight" };
/** @type {Record<string, string>} */
const MISSING = { "missing-beauty": "beauty", "missing-cool": "cool", "missing-happiness": "happiness" };
/**
 * `works` asks only about bars on traits, and another part's test might ask `works` again.
 * @param {Rules} part @param {number} depth
 */
const isAsked = ({ bars }, depth) => depth >= 2 || bars?.some((bar) => ["ability", "item", "berries"].includes(bar));
/** @type {Status[]} */
const NONE = [];
/** @type {Modifiers} */
const UNMODIFIED = [];
/** Most lists end with one item, and a spread makes room for seventeen. @type {<T>(list: T[], item: T) => T[]} */
const plus = (list, item) => (list.length ? [...list, item] : [item]);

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

/** One Pokémon in a battle. */
export class Fighter {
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
      (it) => it.side === this.side && it !== this && !it.hp && Math.max(it.lethal, it.scars) < it.maxHp,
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
    return this.party.filter((each) => each.member.bag && (this.member.trainer || each === this || each.benched));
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

  /** @param {string[]} names */
  suffers(names) {
    return (
      this.named(names).length > 0 ||
      this.traits.some((trait) => {
        const seeming = trait.rules.counts_as && this.known(trait.rules.counts_as);
        return seeming && isNamed(seeming, names) && this.isUnbarred(trait);
      })
    );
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

  /**
   * An ability may bar an item, and nothing bars what bars an ability: `depth` says how far to ask.
   * @param {Status} trait @returns {boolean}
   */
  works({ kind, rules }, depth = 2) {
    const level = Number(kind === "item");
    if (depth <= level || rules.unbarrable) return true;
    return !this.under("bars", level).some((status) =>
      status.rules.bars?.some((bar) => bar === kind || (bar === "berries" && rules.pocket === "berry")),
    );
  }

  /**
   * What a test may ask in place of `works`, which asks tests: a bar that has one does not count.
   * @param {Status} trait @returns {boolean}
   */
  isUnbarred({ kind, rules }) {
    const bars = (/** @type {Rules} */ each) => each.bars?.some((bar) => bar === kind);
    const isBarredBy = (/** @type {Fighter} */ holder) =>
      holder.grants
        .get("bars")
        ?.some(({ part: { rules: it } }) => bars(it) && !it.if && !it.unless && isAmong(it.who, holder, this));
    return (
      Boolean(rules.unbarrable) ||
      !(this.active.some((each) => bars(each.rules)) || this.state.standing.some(isBarredBy))
    );
  }

  /** @param {string} id A field's. @returns {boolean} */
  feels(id) {
    if (!this.battlefield.has(id)) return false;
    for (const holder of this.state.granted.has("mutes") ? this.state.roster : [])
      for (const { trait, part } of holder.grants.get("mutes") ?? [])
        if (
          holder.standing &&
          part.rules.mutes?.includes(id) &&
          isAmong(part.rules.who, holder, this) &&
          holder.isUnbarred(trait)
        )
          return false;
    return true;
  }

  get feltFields() {
    return this.battlefield.size ? this.fields.filter(({ rules }) => this.feels(rules.id)) : NONE;
  }

  /** @returns {boolean} */
  get offGround() {
    const floats =
      this.types.includes("flying") ||
      this.traits.some((trait) => trait.rules.floats && this.isUnbarred(trait)) ||
      this.active.some(({ rules }) => rules.floats);
    return floats && ![...this.active, ...this.fields].some(({ rules }) => rules.bars?.includes("floating"));
  }

  /** @param {Rules} field */
  isSparedBy({ spares = [] }) {
    return spares.some((type) => (type === "flying" ? this.offGround : this.types.includes(type)));
  }

  /** What a change comes to for it. @param {number} given */
  shifted(given) {
    return this.under("shifts").reduce(
      (points, { rules }) => (rules.shifts === "reversed" ? -points : points + Math.sign(points)),
      given,
    );
  }

  /** The fields and then the conditions that may have `key` for it. @param {keyof Rules} key @returns {Status[]} */
  surroundings(key) {
    let found = NONE;
    if (!this.battlefield.size && !this.conditions.size) return found;
    for (const [id, held] of this.battlefield) {
      const rules = this.state.field(id);
      if (!(rules[key] || rules.always) || !this.feels(id)) continue;
      const counts =
        key === "stats" || key === "against"
          ? !rules.favours || this.hasType(rules.favours)
          : key === "moves" || key === "eases" || !this.isSparedBy(rules);
      if (counts) found = plus(found, { kind: "field", rules, held });
    }
    for (const [id, held] of this.conditions) {
      const rules = this.known(id);
      if (rules && (rules[key] || rules.always) && !held.resisted)
        found = plus(found, { kind: "condition", rules, held });
    }
    if (found.length < 2) return found;
    return found.sort((a, b) => (a.kind === b.kind ? (a.rules.id < b.rules.id ? -1 : 1) : a.kind === "field" ? -1 : 1));
  }

  /**
   * All that has `key` and bears on it now: fields, conditions, and anyone's ability or item.
   * @param {keyof Rules} key @returns {Status[]}
   */
  under(key, depth = 2) {
    if (!(this.conditions.size || this.battlefield.size || this.grants.has(key) || this.state.shared.has(key)))
      return NONE;
    if (!this.memo || depth < 2) return this.search(key, depth);
    let found = this.memo.rest.get(key);
    if (!found) this.memo.rest.set(key, (found = this.search(key, depth)));
    return found;
  }

  /**
   * Self-play asks for this more than for anything else, so it makes no list until it finds something.
   * @param {keyof Rules} key @param {number} depth @returns {Status[]}
   */
  search(key, depth) {
    let found = NONE;
    if (anyHas(this.battlefield, this.fieldRules, key) || anyHas(this.conditions, this.conditionRules, key)) {
      for (const status of this.surroundings(key)) {
        if (status.rules[key]) found = plus(found, status);
        for (const rules of status.rules.always ? partsOf(status.rules) : [])
          if (key in rules && isAsked(rules, depth) && isAmong(rules.who, this, this) && passes(rules, this, [this]))
            found = plus(found, { kind: status.kind, rules, held: status.held });
      }
    }
    if (!this.state.shared.has(key)) return this.grants.has(key) ? this.withGrants(found, this, key, depth) : found;
    for (const holder of this.state.roster)
      if (holder.grants.has(key) && (holder === this || holder.standing))
        found = this.withGrants(found, holder, key, depth);
    return found;
  }

  /**
   * Adds what a holder's ability and item give it.
   * @param {Status[]} found @param {Fighter} holder @param {string} key @param {number} depth
   */
  withGrants(found, holder, key, depth) {
    for (const { trait, part } of holder.grants.get(key) ?? []) {
      if (!isAmong(part.rules.who, holder, this) || found.some(({ rules }) => rules === part.rules)) continue;
      if (isAsked(part.rules, depth) && passes(part.rules, holder, [this]) && holder.works(trait, depth))
        found = plus(found, part);
    }
    return found;
  }

  /** @param {string} what */
  barred(what) {
    const isFree = what === "leaving" && this.ignores("blocks");
    return this.under("bars").find(
      ({ rules, held }) =>
        rules.bars?.some((bar) => bar === what) && !(isFree && held.source && held.source !== this.id),
    );
  }

  /**
   * What keeps a condition from it. A ward against ailments lets through those of its own doing.
   * @param {Condition} condition @param {Fighter} [source]
   */
  preventer(condition, source) {
    const named = source === this ? { ...condition, ailment: undefined } : condition;
    const foe = source === this ? undefined : source;
    return this.under("prevents").find(({ kind, rules: { prevents } }) =>
      kind === "ability"
        ? isNamed(condition, prevents) && !foe?.ignores("abilities") && !foe?.overcomes(condition)
        : isNamed(named, prevents) &&
          !(kind === "condition" && condition.ailment && (source === this || foe?.ignores("wards"))),
    );
  }

  /** @param {Required<Rules>["ignores"][number]} what */
  ignores(what) {
    const statuses = this.memo?.ignores ?? this.under("ignores");
    if (this.memo) this.memo.ignores = statuses;
    for (const { rules } of statuses) if (rules.ignores?.includes(what)) return true;
    return false;
  }

  /** @param {Condition} condition */
  overcomes(condition) {
    return this.under("overcomes").some(({ rules }) => isNamed(condition, rules.overcomes));
  }

  /** Whether its move goes ahead in spite of another's ability. @param {Status} status @param {Move} move */
  overrules({ kind, held }, move) {
    const isAnothers = kind === "ability" && held.source !== this.id;
    return isAnothers && (this.ignores("abilities") || hasTag(move, "ignores-abilities"));
  }

  /** @param {string[]} ids */
  hasAbility(ids) {
    return ids.includes(this.ability) && this.traits.some((it) => it.kind === "ability" && this.isUnbarred(it));
  }

  /** @param {Status | "recoil" | "backlash"} cause */
  unharmedBy(cause) {
    const names =
      typeof cause === "string" ? [cause] : [cause.kind, cause.rules.id, cause.rules.family, cause.rules.group];
    return this.under("unharmed_by").some(({ rules }) => rules.unharmed_by?.some((name) => names.includes(name)));
  }

  /** What keeps this change from it. @param {string} stat @param {number} points @param {boolean} byOther */
  kept(stat, points, byOther) {
    const keeper = this.under("keeps").find(
      ({ rules: { keeps = {} } }) =>
        (keeps.stats ?? STATS).some((each) => each === stat) && (points < 0 || keeps.rises) && (byOther || keeps.own),
    );
    return keeper ?? this.barred(points < 0 ? "lowering" : "raising");
  }

  /**
   * The changes to its own move against `other`, or to `other`'s move against it.
   * @param {"moves" | "against"} key @param {Move} move @param {Fighter} [other]
   */
  modifiers(key, move, other) {
    if (key === "against" && other === this) return UNMODIFIED;
    const last = this.memo && (key === "moves" ? this.memo.moves : this.memo.against);
    if (last?.found && last.move === move && last.other === other) return last.found;
    const statuses = last?.statuses ?? this.under(key);
    const found = statuses.length ? this.modifiersOf(statuses, key, move, other) : UNMODIFIED;
    if (last) {
      last.statuses = statuses;
      last.move = move;
      last.other = other;
      last.found = found;
    }
    return found;
  }

  /** @param {Status[]} statuses @param {"moves" | "against"} key @param {Move} move @param {Fighter} [other] */
  modifiersOf(statuses, key, move, other) {
    let found = UNMODIFIED;
    for (const status of statuses) {
      if (!status.held.serves(other?.id)) continue;
      for (const modifier of status.rules[key] ?? []) {
        const applies = key === "moves" ? fits(modifier, move, this, other) : fits(modifier, move, other, this);
        if (applies && passes(modifier, this, other ? [other] : [])) found = plus(found, { status, modifier });
      }
    }
    return found;
  }

  /**
   * Whether the move has a tag, if only against this Pokémon.
   * @param {Move} move @param {Tag} tag @param {Fighter} [attacker]
   */
  meetsAs(move, tag, attacker) {
    return (
      hasTag(move, tag) ||
      this.modifiers("against", move, attacker).some(({ modifier }) => modifier.tags?.includes(tag))
    );
  }

  /**
   * For each of the move's types, the GM's number, or else the chart's for each of its own. Null is immune.
   * @param {Move} move @returns {(number | null)[]}
   */
  matchup(move) {
    if (move.effectiveness !== undefined) return [move.effectiveness === "immune" ? null : move.effectiveness];
    const { member, types } = this;
    if (this.charted.types !== types || this.charted.member !== member)
      this.charted = { member, types, numbers: new Map() };
    let numbers = this.charted.numbers.get(move.type);
    if (!numbers)
      this.charted.numbers.set(move.type, (numbers = this.numbersFor(/** @type {PokemonType} */ (move.type))));
    return move.also_type ? [...numbers, ...this.numbersFor(move.also_type)] : numbers;
  }

  /** @param {PokemonType} type @returns {(number | null)[]} */
  numbersFor(type) {
    const { member, combat, types } = this;
    const given = member.matchups?.[type];
    if (given !== undefined && (!Object.keys(combat.chart).length || types.join() === (member.types ?? []).join()))
      return [given === "immune" ? null : given];
    return types.map((each) => {
      const { weak = [], resists = [], immune = [] } = combat.chart[each] ?? {};
      return immune.includes(type) ? null : Number(weak.includes(type)) - Number(resists.includes(type));
    });
  }

  /**
   * What a status adds. It is a change like any other, unless it is a field, its own ability or a handicap.
   * @param {Status} status @param {string} code @returns {number}
   */
  pointsFrom({ kind, rules, held }, code) {
    const points = rules.stats?.[code] ?? 0;
    const isAnothers = Boolean(held.source) && held.source !== this.id;
    if (points && ((isAnothers && kind === "ability") || kind === "item" || rules.counts_as_rise))
      return this.kept(code, this.shifted(points), isAnothers) ? 0 : this.shifted(points);
    return points && rules.ailment && this.ignores("ailments") ? 0 : points;
  }

  /** As its sheet has it. @param {string} code @returns {number} */
  unchanged(code) {
    return this.base[code] ?? (FOLLOWS[code] ? this.unchanged(FOLLOWS[code]) + this.rankBonus : 0);
  }

  /** The largest rise of each attribute and trait, with those that last only as long as a condition. */
  get rises() {
    const rises = { ...this.raised };
    for (const status of this.active)
      for (const stat of Object.keys((status.rules.counts_as_rise && status.rules.stats) || {}))
        rises[stat] = Math.max(rises[stat] ?? 0, this.pointsFrom(status, stat));
    return rises;
  }

  /**
   * An attribute, skill or trait as it stands. Only accuracy can be negative.
   * @param {string} code @param {boolean} [raised] Whether rises count. @param {boolean} [lowered] @returns {number}
   */
  value(code, raised = true, lowered = true) {
    if (!this.memo || !raised || !lowered) return this.sum(code, raised, lowered);
    let value = this.memo.rest.get(code);
    if (value === undefined) this.memo.rest.set(code, (value = this.sum(code, raised, lowered)));
    return value;
  }

  /** @param {string} code @param {boolean} raised @param {boolean} lowered @returns {number} */
  sum(code, raised, lowered) {
    if (code in MISSING && !(code in this.base))
      return Math.max(this.combat.social_limit - this.value(MISSING[code]), 0);
    const byInsight =
      this.battlefield.size && code in FOLLOWS && this.fields.some(({ rules }) => rules.insight_defends);
    const follows = byInsight ? "insight" : FOLLOWS[code];
    let base =
      (byInsight ? undefined : this.base[code]) ??
      (follows ? this.value(follows, raised, lowered) + this.rankBonus : 0);
    if (this.forms.size) for (const changes of this.forms.values()) base += changes[code] ?? 0;
    const { rise, fall, beyond } = this.changesOf(code, raised);
    let value = base + (raised ? rise : 0) - (lowered ? fall : 0);
    if (code !== "accuracy" && code !== "evasion") {
      const { least, most } = this.combat.changes;
      value = Math.min(Math.max(value, Math.min(base, least)), Math.max(base, most));
    }
    return code === "accuracy" ? value + beyond : Math.max(value + beyond, 0);
  }

  /** Of all its attributes and traits, by whatever cause. */
  get pointsRaised() {
    return STATS.reduce((sum, stat) => {
      const { rise, beyond } = this.changesOf(stat, true);
      return sum + rise + beyond - this.changesOf(stat, false).beyond;
    }, 0);
  }

  /**
   * Its rise, its fall, and what conditions and fields add beyond the limits: a field's rise only if `raised`.
   * @param {string} code @param {boolean} raised
   */
  changesOf(code, raised) {
    let rise = this.raised[code] ?? 0;
    let fall = this.lowered[code] ?? 0;
    let added = this.boosts[code] ?? 0;
    let beyond = 0;
    const mayDiffer = this.conditions.size || this.battlefield.size || this.state.granted.has(code);
    for (const status of mayDiffer ? this.under("stats") : NONE) {
      const { kind, rules } = status;
      const points = this.pointsFrom(status, code);
      if (!points) continue;
      if (rules.counts_as_rise || kind === "item") [rise, fall] = [Math.max(rise, points), Math.max(fall, -points)];
      else if (kind === "condition" || kind === "field")
        beyond += raised || kind === "condition" ? points : Math.min(points, 0);
      else added += points;
    }
    return { rise: rise + Math.max(added, 0), fall: fall + Math.max(-added, 0), beyond };
  }

  /**
   * The dice that one part of a move's pool gives, taking the better where the move offers a choice.
   * @param {string | undefined} code @param {Move} move
   */
  dice(code, move, changed = true) {
    if (!code) return 0;
    const [value, other] = [this.value(code, changed, changed), move.alternatives?.[code]];
    return other ? Math.max(value, this.value(other, changed, changed)) : value;
  }

  /**
   * The damage dice that its attributes give a move.
   * @param {Move} move
   */
  attack(move, changed = true) {
    return this.dice(move.damage, move, changed) + this.dice(move.damage_extra, move, changed);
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
