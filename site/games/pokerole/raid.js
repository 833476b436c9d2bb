/** The `raid` rule set: a battle in which one side is a boss with Breakpoints and stances. */

import { event, has, own } from "../../runtime/data.js";
import { Refusal } from "../../runtime/refusal.js";
import { playEffects } from "./added-effects.js";
import { askGm } from "./aftermath.js";
import { Battle } from "./battle.js";
import { raiseScreens, resetStats, shiftStats, tellStat } from "./changes.js";
import { inflict } from "./conditions.js";
import { land } from "./effects.js";
import { isAttack, isStatMove, lowers, shown } from "./moves.js";
import { override, setHealth } from "./overrides.js";
import { STATS } from "./participant.js";
import { findMove } from "./plans.js";
import { shaped } from "./shaping.js";
import { Use, idsOf } from "./state.js";
import { targetsOf } from "./targets.js";
import { setAbility } from "./traits.js";
import { checkWill, payWill } from "./vitals.js";

/** @import { Dice, With } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { Data, Manoeuvre, RaidGiven, RaidStepSet, Stance } from "./schema.js" */
/** @import { Cause, Step } from "./state.js" */

export class Raid extends Battle {
  /** @param {Data} data @param {RaidGiven} given */
  constructor(data, given) {
    super(data, given, { raiders: given.raiders ?? [], boss: [{ id: "boss", ...given.boss }] });
    this.boss = this.roster[this.roster.length - 1];
    this.baseHp = this.boss.maxHp;
    this.stars = this.boss.member.stars ?? this.rules.raid.stars;
    this.boss.maxHp = this.baseHp * this.stars;
    this.boss.hp = Math.max(this.boss.maxHp - (this.boss.member.wounds ?? 0), 1);
    this.phase = 1 + this.breakpoints.filter((mark) => mark >= this.boss.hp).length;
    this.stancesDue = 0;
    this.stances = /** @type {string[]} */ ([]);
    this.spreads = false;
    this.open();
  }

  /** 0 HP is defeat, so it is not among them. */
  get breakpoints() {
    return Array.from({ length: this.stars - 1 }, (_, index) => this.baseHp * (this.stars - 1 - index));
  }

  /** @param {Fighter} fighter @param {import("./participant.js").Member} member */
  read(fighter, member) {
    super.read(fighter, member);
    if (fighter !== this.boss) return;
    const stars = member.stars ?? this.rules.raid.stars;
    // The override then finds the phase from its HP.
    if (fighter.maxHp !== this.baseHp || stars !== this.stars) this.phase = 1;
    [this.baseHp, this.stars] = [fighter.maxHp, stars];
    fighter.maxHp *= stars;
  }

  /**
   * The step that sets the boss's HP, with the phase and the stances that go with it.
   * @param {number} hp @returns {Step}
   */
  hpStep(hp) {
    const phase = 1 + this.breakpoints.filter((mark) => mark >= hp).length;
    return {
      set:
        phase === this.phase ? { hp } : { hp, phase, stances_due: Math.max(this.stancesDue + phase - this.phase, 0) },
    };
  }

  opening() {
    const { boss, baseHp: base, stars, breakpoints } = this;
    const why = breakpoints.length ? "phases" : "one-phase";
    return [event("raid-opened", { why, who: boss.id, base, stars, hp: boss.maxHp, breakpoints }), ...this.entrances];
  }

  /** @param {Fighter} fighter @param {Manoeuvre["family"]} family */
  mayManoeuvre(fighter, family) {
    return fighter !== this.boss || Boolean(this.rules.raid.boss_may[family]);
  }

  /** @param {Fighter} fighter */
  maySpread(fighter) {
    return fighter === this.boss && this.spreads;
  }

  /** @param {Fighter} fighter */
  mayLeave(fighter) {
    return fighter !== this.boss;
  }

  /** The HP at which this phase ends. */
  get floor() {
    return this.baseHp * (this.stars - this.phase);
  }

  /** @param {Fighter} fighter @param {number} amount @param {string} why @param {Cause} [cause] */
  harm(fighter, amount, why, cause) {
    const { floor, playing } = this;
    if (playing?.broke === fighter.id) return this.adjust("past-breakpoint", fighter, amount);
    if (fighter !== this.boss || floor === 0 || fighter.hp - amount > floor) {
      super.harm(fighter, amount, why, cause);
      return;
    }
    const ignored = amount - (fighter.hp - floor);
    super.harm(fighter, amount - ignored, why, cause);
    if (playing) playing.broke = fighter.id;
    this.phase += 1;
    this.stancesDue += 1;
    this.tell("breakpoint-reached", { why: ignored ? "overflow" : "exact", who: fighter.id, hp: floor, ignored });
    this.tell("began", { why: "phase", number: this.phase });
  }

  /** @param {Step} step */
  patient(step) {
    return step.target ? super.patient(step) : this.boss;
  }

  /** @param {keyof Step} kind @param {Step} step @param {Dice} dice */
  playKind(kind, step, dice) {
    if (step.set) {
      this.override(step.set);
    } else if (has(step, "stance")) {
      this.takeStance(step, dice);
    } else if (["join", "enter", "leave", "heal", "switch", "use", "will", "done"].includes(kind)) {
      // Play has not moved on, so a stance that is due stays due.
      super.playKind(kind, step, dice);
    } else {
      if (kind === "decline") this.checkStanceDue();
      if (this.stancesDue) this.note("declined", this.boss);
      this.stancesDue = 0;
      if (kind !== "decline") super.playKind(kind, step, dice);
    }
  }

  checkStanceDue() {
    if (!this.stancesDue) throw new Refusal("no-breakpoint", { who: this.boss.id });
  }

  /** @param {RaidStepSet} values */
  override(values) {
    if (values.hp !== undefined) setHealth(this, this.boss, values.hp);
    override(this, values);
    const before = this.phase;
    const passed = this.breakpoints.filter((mark) => mark >= this.boss.hp).length;
    this.phase = Math.max(Math.min(values.phase ?? before, this.stars), passed + 1);
    if (values.phase || this.phase !== before) this.tell("overridden", { why: "phase", value: this.phase });
    if (values.stances_due !== undefined) {
      this.stancesDue = values.stances_due;
      this.tell("overridden", { why: "stances-due", value: this.stancesDue });
    }
  }

  /** @param {With<Step, "stance">} step @param {Dice} dice */
  takeStance(step, dice) {
    const { boss } = this;
    const stance = own(this.data.stances, step.stance);
    if (!stance) throw new Refusal("unknown-stance", { id: step.stance });
    this.checkStanceDue();
    if (Boolean(stance.free_move) !== Boolean(step.move ?? step.card)) {
      throw new Refusal(stance.free_move ? "stance-needs-move" : "stance-has-no-move", { stance: step.stance });
    }
    if (!stance.form && (step.changes || step.types || step.ability))
      throw new Refusal("stance-has-no-form", { stance: step.stance });
    this.stancesDue -= 1;
    this.stances.push(step.stance);
    this.tell("stance-taken", { who: boss.id, stance: step.stance });
    if (stance.spreads) {
      this.spreads = true;
      this.note("spreads", boss);
    }
    if (stance.resets) for (const fighter of this.resetBy(stance)) this.reset(fighter, stance.resets.changes);
    if (stance.screens) raiseScreens(this, boss, stance.screens);
    if (stance.form) this.takeForm(stance.form, step);
    shiftStats(this, boss, stance.boosts ?? {});
    if (stance.heals) this.heal(boss, stance.heals);
    if (!this.combat.without.includes("effects")) playEffects(this, stance.effects, boss, [], dice);
    if (stance.free_move) {
      const use = this.planFreeMove(step);
      const targets = idsOf(use.targets);
      this.tell("move-used", { why: "free", who: boss.id, move: shown(use.move), targets, action: 0 });
      land(this, use, use.targets, dice);
      askGm(this, use);
    }
  }

  /** @param {Stance} stance */
  resetBy({ resets }) {
    if (!resets) return [];
    return resets.who === "boss" ? [this.boss] : this.foes(this.boss);
  }

  /** @param {Fighter} fighter @param {"raised" | "lowered"} which */
  reset(fighter, which) {
    const boosted = Object.values(fighter.boosts).some((points) => (which === "raised" ? points > 0 : points < 0));
    if (!boosted && !Object.values(which === "raised" ? fighter.rises : fighter.lowered).some(Boolean))
      this.note("nothing-to-reset", fighter);
    resetStats(this, fighter, which);
  }

  /** The Will that a form costs. @param {string} form */
  formCost(form) {
    return own(this.combat.will.forms, form) ?? 0;
  }

  /** @param {string} form @param {Step} step */
  takeForm(form, step) {
    const { boss } = this;
    const usual = own(boss.member.forms, form);
    const given = step.types ?? usual?.types;
    const types = given?.length ? given : undefined;
    const changes = step.changes ?? usual?.changes ?? {};
    const ability = step.ability ?? usual?.ability;
    if (ability && !own(this.data.abilities, ability)) throw new Refusal("unknown-ability", { id: ability });
    checkWill(boss, this.formCost(form));
    payWill(this, boss, this.formCost(form));
    boss.types = [...(types ?? boss.types)];
    boss.forms.set(form, changes);
    this.tell("form-taken", { who: boss.id, form, types, why: types && "new-types" });
    if (!types && !Object.values(changes).some(Boolean) && !boss.known(form)) this.note("blank-form", boss);
    for (const stat of STATS.filter((each) => changes[each])) tellStat(this, "shifted", boss, stat, changes[stat]);
    if (boss.known(form)) {
      boss.conditions.delete(form);
      inflict(this, boss, form);
    }
    if (ability && own(this.combat.abilities, ability)) setAbility(this, boss, ability);
  }

  /** @param {Step} step */
  planFreeMove(step) {
    const { boss } = this;
    const move = findMove(this, boss, step);
    if (!isStatMove(move)) throw new Refusal("not-a-stat-move", { move: shown(move) });
    const foes = this.foes(boss);
    const targets = !isAttack(move) ? [boss] : lowers(move) || !foes.length ? foes : targetsOf(this, boss, move, step);
    return new Use("free", boss, shaped(boss, move, targets), targets, 0, step);
  }

  state() {
    return {
      ...super.state(),
      hp: this.boss.hp,
      max_hp: this.boss.maxHp,
      breakpoints: [...this.breakpoints],
      phase: this.phase,
      stances: [...this.stances],
      stances_due: this.stancesDue,
      spreads: this.spreads,
      forms: [...this.boss.forms.keys()].sort(),
      types: [...this.boss.types],
    };
  }
}
