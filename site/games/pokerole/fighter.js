/** One Pokémon as conditions, fields, abilities and items make it: what bears on it, and its numbers. */

import { hasTag } from "./moves.js";
import { FOLLOWS, NONE, Participant, STATS, plus } from "./participant.js";
import { fits, isAmong, passes } from "./requirements.js";
import { anyHas, isNamed, partsOf } from "./statuses.js";

/** @import { Modifiers } from "./memo.js" */
/** @import { Move, Tag } from "./moves.js" */
/** @import { Rules, Status } from "./statuses.js" */
/** @import { Condition, PokemonType } from "./schema.js" */

/** @type {Record<string, string>} */
const MISSING = { "missing-beauty": "beauty", "missing-cool": "cool", "missing-happiness": "happiness" };
/**
 * `works` asks only about bars on traits, and another part's test might ask `works` again.
 * @param {Rules} part @param {number} depth
 */
const isAsked = ({ bars }, depth) => depth >= 2 || bars?.some((bar) => ["ability", "item", "berries"].includes(bar));
/** @type {Modifiers} */
const UNMODIFIED = [];

export class Fighter extends Participant {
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
    const foe = source?.side === this.side ? undefined : source;
    return this.under("prevents").find(({ kind, rules: { prevents } }) =>
      kind === "ability"
        ? isNamed(condition, prevents) && !foe?.ignores("abilities") && !foe?.overcomes(condition)
        : isNamed(named, prevents) &&
          !(kind === "condition" && condition.ailment && (source === this || source?.ignores("wards"))),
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
    const isFoes = isAnothers && this.state.fighter(held.source ?? this.id).side !== this.side;
    return (isFoes && this.ignores("abilities")) || (isAnothers && hasTag(move, "ignores-abilities"));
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
    const given = [...this.modifiers("against", move, attacker), ...(attacker?.modifiers("moves", move, this) ?? [])];
    return hasTag(move, tag) || given.some(({ modifier }) => modifier.tags?.includes(tag));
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
}
