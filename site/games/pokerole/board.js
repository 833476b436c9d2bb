/** The scoreboard of a battle, with what is in force until when. */

import { shown } from "./moves.js";
import { STATS } from "./participant.js";
import { Raid } from "./raid.js";
import { idsOf } from "./state.js";
import { leftInBag } from "./trainers.js";
import { say } from "./words.js";

/** @import { Board, Chip, Note, Say } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { State } from "./state.js" */

/** @param {State} state @returns {Say} */
function headline(state) {
  const { attack, winner, round, turn } = state;
  if (winner) return say(`over.${winner}`);
  if (state.tasks.length) return say("now.task", { move: state.tasks[0].move });
  if (state instanceof Raid && state.stancesDue) return say("now.stance", { who: state.boss.id });
  if (attack) {
    const values = { who: attack.user.id, move: shown(attack.move) };
    if (attack.successes === null) return say("now.declared", values);
    return say(attack.hits ? "now.rolled" : "now.missed", { ...values, count: attack.successes });
  }
  if (state.vacancies.length) return say("now.replace", { who: state.vacancies[0].id });
  if (state.betweenRounds) return say("now.trainers", { round });
  if (!turn || state.roster.length === 1) return say("now.round", { round });
  return state.begun ? say("now.turn", { round, who: turn.id }) : say("now.initiative");
}

/** @param {State} state @returns {Say[]} What the headline has no room for. */
function moment(state) {
  const { attack, turn, rotation } = state;
  if (state.winner || state.tasks.length || (state instanceof Raid && state.stancesDue)) return [];
  if (attack) {
    const targets = idsOf(attack.targets);
    if (attack.successes === null) return [say("force.first-window", { targets })];
    return attack.hits ? [say("force.second-window", { targets })] : [];
  }
  const taken = turn && !state.vacancies.length && state.begun && state.roster.length > 1;
  return taken ? [say("force.turn", { rotation, count: turn.now.actions + 1 })] : [];
}

/** @param {string} kind @param {string} id @param {number} [rounds] @returns {Chip} */
function entryChip(kind, id, rounds) {
  return { brief: { name: `${kind}:${id}` }, about: `${kind}:${id}`, tally: rounds ? `${rounds}` : undefined };
}

/** @param {number} change @returns {Chip["tone"]} */
const toneOf = (change) => (change > 0 ? "good" : "bad");

/** @param {State} state @param {Fighter} fighter */
function notesOn({ rules, roster, winner }, fighter) {
  const { now, script } = fighter;
  const { note: text, trainer, bag = {} } = fighter.member;
  /** @type {Note[]} */
  const notes = [...(trainer ? [say("note.trainer", { name: trainer })] : []), ...(text ? [{ text }] : [])];
  /** @param {unknown} holds @param {string} key @param {Record<string, unknown>} [values] @param {Chip} [chip] */
  const note = (holds, key, values, chip) => holds && notes.push({ ...say(`note.${key}`, values), ...chip });
  /** With a short phrase of the same key. @type {typeof note} */
  const chip = (holds, key, values, more) => note(holds, key, values, { brief: say(`chip.${key}`, values), ...more });
  for (const item of Object.keys(bag)) {
    const count = leftInBag([fighter], item);
    chip(count, "in-bag", { item, count }, { about: `item:${item}`, action: `bag:${fighter.id}` });
  }
  if (fighter.sentAway && fighter.hp) return [say("note.left"), ...notes];
  if (!fighter.hp) return [{ ...say("note.fainted"), tone: toneOf(-1) }, ...notes];
  if (fighter.benched) notes.unshift(say("note.bench"));
  for (const trait of fighter.traits) {
    const { id, always, effects = [] } = trait.rules;
    const byHand =
      effects.some((effect) => effect.by_hand) || !(trait.rules.floats || always?.length || effects.length);
    const how = !fighter.works(trait) ? "-barred" : byHand ? "-by-hand" : "";
    const short = { ...entryChip(trait.kind, id), action: `${trait.kind}:${fighter.id}` };
    if (how) short.brief = say(`chip.${trait.kind}${how}`, { status: id });
    note(true, trait.kind + how, { status: id }, short);
  }
  for (const form of fighter.forms.keys())
    note(!fighter.conditions.has(form), "form", { form }, { brief: { name: `label:${form}` } });
  for (const stat of STATS) {
    /** @type {(key: string, change: number) => unknown} */
    const shift = (key, change) =>
      note(change, key, { stat, change }, { brief: say("chip.change", { stat, change }), tone: toneOf(change) });
    shift("change", fighter.raised[stat]);
    shift("change", -fighter.lowered[stat]);
    const lasting = fighter.benched ? [] : fighter.under("stats").filter(({ kind }) => kind === "ability");
    const change = lasting.reduce((sum, status) => sum + fighter.pointsFrom(status, stat), fighter.boosts[stat] ?? 0);
    shift("from-ability", change);
  }
  for (const [condition, { rounds, progress, resisted }] of fighter.conditions) {
    const known = fighter.known(condition);
    const key = resisted ? "resisted" : rounds ? "timed" : known?.cure ? "curable" : known ? "lasting" : "condition";
    const needed = known?.cure?.successes;
    const short = { ...entryChip("condition", condition, rounds), action: `adjust:${fighter.id}` };
    if (key === "curable") short.tally = `${progress}/${needed}`;
    if (known?.ailment && !resisted) short.tone = "bad";
    note(true, key, { condition, count: rounds, progress, needed }, short);
  }
  note(fighter.types.join() !== (fighter.member.types ?? []).join(), "types", {
    type: fighter.types.length ? fighter.types : "typeless",
  });
  note(fighter.lethal, "lethal", { count: fighter.lethal }, { tone: "bad" });
  if (winner) return notes;
  note(fighter.charge, "charging", { move: fighter.charge && shown(fighter.charge.move) });
  if (fighter.rampage) chip(true, "rampage", { move: shown(fighter.rampage.move) });
  chip(now.bought && now.bought !== "spent", `will-${now.bought}`, {}, { tone: "good" });
  for (const [category, { amount, rounds }] of fighter.screens)
    chip(true, "screen", { category, amount, count: rounds }, { tally: `${rounds}`, tone: "good" });
  for (const guard of now.guards) {
    const values = { move: shown(guard) };
    note(true, guard.guard.leaves ? "guard-round" : "guard", values, { brief: say("chip.move", values), tone: "good" });
  }
  if (now.lure?.draws)
    note(true, `lure-${now.lure.draws.lasts}`, { move: shown(now.lure) }, { brief: say("chip.lure") });
  const help = { accuracy: fighter.helpAccuracy, damage: fighter.helpDamage, skill: fighter.helpSkill };
  for (const [roll, change] of Object.entries(help)) chip(change, `help-${roll}`, { change }, { tone: toneOf(change) });
  if (script)
    chip(true, "encore", { moves: script.moves, count: script.rounds }, { tally: `${script.rounds}`, tone: "bad" });
  const shieldPenalty =
    rules.shield.repeat_penalty * (rules.shield.grows ? now.roundsShielded : Math.min(now.roundsShielded, 1));
  chip(shieldPenalty, "shield", { change: -shieldPenalty }, { tone: "bad" });
  for (const family of new Set(now.manoeuvres)) chip(true, `used-${family}`);
  if (fighter.benched) return notes;
  chip(now.waiting, "waiting");
  chip(now.passed, "passed");
  chip(now.turnsOwed && !now.passed, "turns-owed", { count: now.turnsOwed });
  chip(now.turnSpent && !now.passed && roster.length > 1, "turn-spent");
  return notes;
}

/** @param {State} state */
function inForce(state) {
  const waiting = state.attacks.slice(0, -1).map(({ user, move }) => {
    return say("force.waiting", { who: user.id, move: shown(move) });
  });
  const calls = (state.attack?.calls ?? []).map(({ mode, user, move }) => {
    const who = user.id;
    return mode === "manoeuvre"
      ? say("force.manoeuvre", { who, manoeuvre: move.id })
      : say("force.called", { who, move: shown(move) });
  });
  const spreads =
    state instanceof Raid && state.spreads
      ? [{ ...say("force.spreads", { who: state.boss.id }), brief: say("chip.spreads", { who: state.boss.id }) }]
      : [];
  const fields = [...state.fields].map(([field, { rounds }]) => ({
    ...say(rounds ? "force.field" : "force.lasting-field", { field, count: rounds }),
    ...entryChip("field", field, rounds),
  }));
  const delayed = state.delayed.map(({ when, use }) => say("force.delayed", { move: shown(use.move), round: when }));
  return [...moment(state), ...calls, ...waiting, ...spreads, ...fields, ...delayed];
}

/** @param {Raid} raid */
function bossHp(raid) {
  return { override: ["hp"], overrideStep: (/** @type {number} */ hp) => raid.hpStep(hp) };
}

/** @param {Raid} raid */
function raidGauges(raid) {
  const { boss, breakpoints, phase, stars } = raid;
  return [
    { label: say("gauge.hp", { who: boss.id }), value: boss.hp, max: boss.maxHp, marks: breakpoints, ...bossHp(raid) },
    { label: say("gauge.phase"), value: phase, max: stars },
  ];
}

/** @param {State} state @returns {Board} */
export function boardOf(state) {
  const over = state.winner !== null;
  const acting =
    state instanceof Raid && state.stancesDue ? state.boss : (state.attack?.user ?? state.vacancies[0] ?? state.turn);
  return {
    headline: headline(state),
    turn: over ? null : (acting?.id ?? null),
    over,
    winners: idsOf(state.roster.filter(({ side }) => side === state.winner)),
    gauges: state instanceof Raid ? raidGauges(state) : [],
    columns: [
      say("column.hp"),
      say("column.actions"),
      say("column.pain"),
      ...(state.combat.derives_will ? [{ name: "label:will" }] : []),
    ],
    rows: [false, true]
      .flatMap((out) => state.order.filter(({ benched, sentAway }) => (benched || sentAway) === out))
      .map((fighter) => ({
        id: fighter.id,
        look: fighter.types[0],
        out: !fighter.standing,
        cells: [
          {
            value: fighter.hp,
            max: fighter.maxHp,
            override: ["health", fighter.id],
            ...(state instanceof Raid && fighter === state.boss && bossHp(state)),
          },
          fighter.now.waiting
            ? { value: say("cell.waiting") }
            : { value: fighter.now.actions, max: state.rules.actions.per_round, override: ["actions", fighter.id] },
          { value: fighter.pain, override: ["pain", fighter.id] },
          ...(state.combat.derives_will
            ? [{ value: fighter.will, max: fighter.maxWill, override: ["will", fighter.id] }]
            : []),
        ],
        notes: notesOn(state, fighter),
      })),
    inForce: inForce(state),
  };
}
