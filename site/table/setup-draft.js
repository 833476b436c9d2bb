/** A set-up that is being edited. It never changes: each edit gives another. Roll20 uses it too. */

import { migrateSetUp } from "../migrations/setups-1.js";
import { copy, own } from "../runtime/data.js";
import { valueAt, withValue } from "../runtime/forms.js";
import { Lexicon } from "../runtime/lexicon.js";
import { ruleSetOf } from "../runtime/rulesets.js";
import { requireShape } from "../runtime/shapes.js";
import { alike, cutTo, memberShape, primaryEntries, slug } from "../runtime/sheets.js";

/** @import { Cast, Given, Setup } from "../runtime/types.js" */
/** @typedef {Record<string, any>} Member */

const LONGEST_NAME = 70;
const FORMAT = 2;

export class SetupDraft {
  /** It is empty until it is opened. @param {import("../runtime/session.js").Runtime} runtime @param {string} rules */
  constructor(runtime, rules) {
    this.runtime = runtime;
    this.lexicon = new Lexicon(runtime.lexicon);
    this.rules = rules;
    /** @type {Given} */
    this.given = {};
    /** @type {Setup} */
    this.form = { fields: [], casts: [] };
    /**
     * The move set that came by link, who has it, and what they knew before.
     * @type {{moves: string[], unknown: string[], holder?: string, replaced?: string[]} | null}
     */
    this.shared = null;
    /** What was entered in fields that are no longer on offer. @type {ReadonlyMap<string, any>} */
    this.hidden = new Map();
    /** What could not be read from the host's characters. @type {string[]} */
    this.unread = [];
    /** Where there is a roster. @type {import("./roster-links.js").Links | undefined} */
    this.links = undefined;
  }

  /** @param {Partial<SetupDraft>} changes @returns {SetupDraft} */
  with(changes) {
    return Object.freeze(Object.assign(Object.create(SetupDraft.prototype), this, changes));
  }

  get stored() {
    return { ...this.given, setup_format: FORMAT, ...(this.links && { roster_links: this.links }) };
  }

  /** @param {Given} [stored] */
  open(stored) {
    return this.with({ links: stored ? stored.roster_links : {} }).reset(this.unpack(stored));
  }

  /** Takes up what another tab has changed. @param {Given} [stored] @returns {SetupDraft} */
  follow(stored) {
    const given = this.unpack(stored);
    return given && !alike(given, this.given) && this.fits(given)
      ? this.become(given).with({ links: stored?.roster_links })
      : this;
  }

  /**
   * Starts over from a set-up, or from the quick start where there is none that still suits the book.
   * @param {Given} [given] @returns {SetupDraft}
   */
  reset(given) {
    const empty = this.with({ form: { fields: [], casts: [] }, hidden: new Map() });
    const draft = given && empty.fits(given) ? empty.become(given) : empty.quickStart();
    return this.shared ? draft.share([...this.shared.moves, ...this.shared.unknown]) : draft;
  }

  /** @param {string} key A field's. @param {any} value */
  set(key, value) {
    return this.become(withValue(this.given, key.split("."), value));
  }

  /** @param {Cast} cast @returns {Member[]} */
  members(cast) {
    return [own(this.given, cast.key) ?? []].flat();
  }

  /** The id of whoever was added last. @param {Cast} cast @returns {string} */
  newest(cast) {
    return this.members(cast).slice(-1)[0].id;
  }

  everyone() {
    return this.form.casts.flatMap((cast) => this.members(cast).map((member) => ({ cast, member })));
  }

  /** @returns {import("../runtime/lexicon.js").Names} */
  names() {
    const named = this.everyone().flatMap(({ member }) => (member.name ? [[member.id, member.name]] : []));
    return this.lexicon.apart(Object.fromEntries(named), this.given);
  }

  /** @param {Cast} cast @param {Member} member @param {string} key @param {any} value */
  edit(cast, member, key, value) {
    return this.change(cast, member.id, (sheet) => withValue(sheet, key.split("."), value));
  }

  /** @param {Cast} cast @param {string} id @param {(member: Member) => Member} edit */
  change(cast, id, edit) {
    return this.reseat(cast, (member) => (member.id === id ? edit(member) : member));
  }

  /** @param {Cast} cast @param {import("../runtime/types.js").Sheet} sheet @returns {Cast["presets"][number]} */
  presetOf(cast, sheet) {
    const { id, ...blank } = cast.presets[0].member;
    const perGame = Object.fromEntries(Object.entries(blank).filter(([key]) => cast.perGame?.includes(key)));
    const member = {
      ...perGame,
      ...cutTo(sheet, memberShape(this.runtime, this.rules, cast)),
      id: slug(sheet.name ?? "", id),
    };
    return { label: sheet.name ? { text: sheet.name } : cast.presets[0].label, member };
  }

  /**
   * Adds a member, or replaces the only one.
   * @param {Cast} cast @param {Cast["presets"][number]} preset @param {(id: string) => unknown} [isReserved]
   */
  add(cast, preset, isReserved = () => false) {
    const kept = cast.single ? [] : this.members(cast);
    const others = this.everyone().filter((each) => !cast.single || each.cast.key !== cast.key);
    const taken = new Set(others.map(({ member }) => member.id));
    const member = copy(preset.member);
    const name = member.name ?? this.lexicon.say(preset.label).text;
    let count = 1;
    while (taken.has(member.id)) member.id = `${preset.member.id.slice(0, 58)}-${(count += 1)}`;
    member.name = [...name].slice(0, LONGEST_NAME).join("") + (count > 1 ? ` ${count}` : "");
    while (taken.has(member.id) || isReserved(member.id))
      member.id = `${preset.member.id.slice(0, 58)}-${(count += 1)}`;
    return this.seat(cast, [...kept, member]).with({
      links: this.links && withValue(this.links, [member.id], undefined),
    });
  }

  /** Seats others in place of those who play themselves. @param {Cast} cast @param {Cast["presets"]} presets */
  replaceRivals(cast, presets) {
    const queue = presets.map(({ label, member }) => ({
      ...copy(member),
      name: this.lexicon.say(label).text,
      auto: true,
    }));
    return this.reseat(cast, (member) => (member.auto ? (queue.shift() ?? member) : member));
  }

  /** @param {Cast} cast @param {Member} member */
  remove(cast, member) {
    return this.reseat(cast, (each) => (each.id === member.id ? [] : each));
  }

  /** @param {Cast} cast @param {number} index @param {number} by */
  shift(cast, index, by) {
    const members = this.members(cast);
    members.splice(index + by, 0, ...members.splice(index, 1));
    return this.seat(cast, members);
  }

  /**
   * Gives a move set to a member whom a person plays. Moves that someone chose are not replaced while there is room
   * for a newcomer, so that a GM can open one player's link after another.
   * @param {string[]} ids
   */
  share(ids) {
    const known = (/** @type {string} */ id) => own(primaryEntries(this.runtime), id) !== undefined;
    const distinct = [...new Set(ids)];
    const moves = distinct.filter(known);
    const draft = this.with({ shared: { moves, unknown: distinct.filter((id) => !known(id)) } });
    const seats = this.everyone().filter(({ cast }) => !cast.single);
    const cast = this.form.casts.find((each) => !each.single);
    if (!moves.length || !cast) return draft;
    const knows = (/** @type {Member} */ member, /** @type {string[]} */ set) => `${member.moves ?? ""}` === `${set}`;
    const unchosen = (/** @type {Member} */ member) =>
      !member.auto && cast.presets.some((preset) => knows(member, preset.member.moves ?? []));
    const seat = seats.find(({ member }) => knows(member, moves)) ?? seats.find(({ member }) => unchosen(member));
    const full = this.members(cast).length >= cast.max;
    return draft.handOver(cast, seat?.member.id ?? (full ? seats[0].member.id : ""));
  }

  /**
   * @param {Cast} cast @param {string} id Who gets the shared move set in place of its holder; if empty, a newcomer.
   * @returns {SetupDraft}
   */
  handOver(cast, id) {
    const draft = id ? this : this.add(cast, cast.presets[0]);
    const [{ shared }, holder] = [this, id || draft.newest(cast)];
    const seatOf = (/** @type {SetupDraft} */ each, /** @type {string | undefined} */ who) =>
      each.everyone().find(({ member }) => member.id === who);
    const from = seatOf(draft, shared?.holder);
    const freed = from ? draft.edit(from.cast, from.member, "moves", shared?.replaced) : draft;
    const to = seatOf(freed, holder);
    if (!shared || !to) return freed;
    const handed = freed.with({ shared: { ...shared, holder, replaced: to.member.moves } });
    return handed.edit(to.cast, to.member, "moves", shared.moves);
  }

  /** @private @param {Given} [stored] @returns {Given | undefined} */
  unpack(stored) {
    const { setup_format: format, ...given } = withValue(stored ?? {}, ["roster_links"], undefined);
    return stored && (format ? given : migrateSetUp(this.rules, given));
  }

  /** Whether a set-up still suits the book. @private @param {Given} given */
  fits(given) {
    try {
      requireShape(given, this.runtime.shapes?.[this.rules].given);
      return Boolean(this.become(given));
    } catch {
      return false;
    }
  }

  /** @private An unnamed member goes by its id, which is not what every book or language calls it. */
  quickStart() {
    let draft = this.become(ruleSetOf(this.runtime, this.rules).quickStart(this.runtime.data));
    for (const { cast, member } of draft.everyone()) {
      const preset = cast.presets.find((each) => "name" in each.label && each.member.id === member.id);
      const name = preset && [...this.lexicon.say(preset.label).text].slice(0, LONGEST_NAME).join("");
      if (name && name !== this.lexicon.say({ actor: member.id }).text) draft = draft.edit(cast, member, "name", name);
    }
    return draft;
  }

  /** @param {Cast} cast @param {(member: Member) => Member | []} successor Gives who takes a seat, or nobody. */
  reseat(cast, successor) {
    return this.seat(cast, this.members(cast).flatMap(successor));
  }

  /** @param {Cast} cast @param {Member[]} members */
  seat(cast, members) {
    return this.set(cast.key, cast.single ? members[0] : members);
  }

  /**
   * What was entered in a field that is no longer on offer would act unseen, so it waits until the field is back.
   * @private
   * @param {Given} given
   */
  become(given) {
    const { setup } = ruleSetOf(this.runtime, this.rules);
    const keys = (/** @type {Setup} */ form) => [...form.fields, ...form.casts].map(({ key }) => key);
    const offered = keys(setup(this.runtime.data, given));
    const hidden = new Map(this.hidden);
    for (const key of keys(this.form).filter((each) => !offered.includes(each))) {
      hidden.set(key, valueAt(given, key.split(".")));
      given = withValue(given, key.split("."), undefined);
    }
    for (const key of offered.filter((each) => hidden.has(each))) {
      given = withValue(given, key.split("."), hidden.get(key));
      hidden.delete(key);
    }
    return this.with({ given, hidden, form: setup(this.runtime.data, given) });
  }
}
