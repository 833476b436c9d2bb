/** The forms for using a move: from a Pokémon's list, from outside the book, or with a stance. */

import {
  actorOptions,
  advanced,
  choiceField,
  choicesField,
  foldedAway,
  labelOptions,
  numberField,
} from "../../runtime/fields.js";
import { valueAt } from "../../runtime/forms.js";
import { bonusPer, canJoin, typesFor, usualType } from "./choices.js";
import { aimOf, isAttack, isDamaging, lowers } from "./moves.js";
import { choosesTarget, clashingMoves, freeMoves, nobodyAnswers, timelyMoves, waysToUse } from "./options.js";
import { findMove } from "./plans.js";
import { formOfSpecies } from "./species.js";
import { idsOf } from "./state.js";
import { bestUse } from "./suggest.js";
import { choicesFor } from "./targets.js";
import { CARD_FIELDS, TYPES, changeFields, effectivenessField, entryOptions, moveOption, say } from "./words.js";

/** @import { Field } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { Move } from "./moves.js" */
/** @import { Raid } from "./raid.js" */
/** @import { Stance } from "./schema.js" */
/** @import { State, Step, Use } from "./state.js" */

const TIMINGS = ["card.priority", "card.low_priority", "card.reaction"];

const bonusDice = () => advanced(numberField("bonus_dice", say("field.bonus-dice"), -20, 20));

/** @param {Fighter[]} choices @param {string} [value] @returns {Field[]} */
export function targetField(choices, value = choices[0]?.id) {
  if (!choices.length) return [];
  return [{ key: "target", label: say("field.target"), kind: "choice", options: actorOptions(choices), value }];
}

/**
 * @param {State} state @param {Fighter} user @param {Move} move @param {Step} draft
 * @param {Fighter[]} choices @param {Step} [best] The sensible way to aim it.
 */
function aimFields(state, user, move, draft, choices, best) {
  const foes = state.foes(user);
  /** @type {Field[]} */
  const fields = [];
  if (state.maySpread(user) && isDamaging(move)) {
    fields.push({ key: "spread", label: say("field.spread"), kind: "toggle", value: best?.spread });
  }
  if (!draft.spread && choosesTarget(move)) {
    const allies = aimOf(move) === "foe" ? state.team(user).filter((ally) => ally !== user) : [];
    const rare = isDamaging(move) ? say("field.at-ally") : undefined;
    const further = actorOptions(allies).map((option) => ({ ...option, rare }));
    for (const field of targetField(choices, best?.target))
      fields.push({ ...field, options: [...(field.options ?? []), ...further] });
  }
  const { reach = foes.length } = user;
  if (!draft.spread && aimOf(move) === "all-foes" && reach < foes.length) {
    const [label, options] = [say("field.targets", { count: reach }), actorOptions(foes)];
    fields.push({ key: "targets", label, kind: "choices", options, value: idsOf(foes.slice(0, reach)) });
  }
  const types = typesFor(user, move);
  if (types?.length) {
    const value = usualType(state, user, move, types);
    fields.push({ ...choiceField("type", say("field.chosen-type"), labelOptions(types)), value });
  }
  const allies = bonusPer(move, "joiner") ? state.order.filter((each) => canJoin(state, user, each)) : [];
  if (allies.length) fields.push(choicesField("joined_by", say("field.joined-by"), actorOptions(allies)));
  if (bonusPer(move, "series-end")) fields.push({ key: "last", label: say("field.last"), kind: "toggle" });
  fields.push(bonusDice());
  if (isDamaging(move)) {
    fields.push(advanced(numberField("damage_dice", say("field.damage-dice"), -20, 20)));
    fields.push(effectivenessField("effectiveness", say("field.effectiveness")));
  }
  if (isAttack(move) && !move.reaction && !move.low_priority) {
    const value = nobodyAnswers(state, user) || undefined;
    fields.push({ key: "unanswered", label: say("field.unanswered"), kind: "toggle", value, advanced: true });
  }
  return fields;
}

/**
 * The form for the moves that `user` knows, or null if it can use none of them now.
 * @param {State} state @param {Fighter} user
 */
export function moveForm(state, user) {
  const ways = timelyMoves(state, user, true).map((move) => ({ move, ...waysToUse(state, user, move) }));
  if (!ways.some(({ uses }) => uses.length)) return null;
  const options = ways.map(({ move, refusal }) => ({
    ...moveOption(state.data, move),
    disabled: refusal && { key: `pokerole-log.refused.${refusal.why}`, values: refusal },
  }));
  /** @type {string | undefined} */
  let value;
  /** @param {Step} draft @returns {Field[]} */
  return (draft) => {
    value =
      value ??
      bestUse(
        state,
        ways.flatMap(({ uses }) => uses),
      )?.move ??
      ways.find(({ uses }) => uses.length)?.move.id;
    /** @type {Field} */
    const choice = { key: "move", label: say("field.move"), kind: "choice", options, value };
    const chosen = ways.find(({ move }) => move.id === draft.move);
    if (!chosen) return [choice];
    const choices = chosen.uses.filter(({ step }) => step.target).map(({ targets }) => targets[0]);
    return [choice, ...aimFields(state, user, chosen.move, draft, choices, bestUse(state, chosen.uses))];
  };
}

/** @param {State} state @param {Fighter} likeliest @param {Step} draft @returns {Field[]} */
export function customMoveFields(state, likeliest, draft) {
  const standing = state.order.filter((fighter) => fighter.standing);
  const user = standing.find(({ id }) => id === draft.who) ?? likeliest;
  const move = findMove(state, user, { card: draft.card ?? {} });
  // A move that answers an attack needs one of the three timings, so it is a Reaction until it is given another.
  const answers = state.attack && state.attack.user !== user;
  const value = move.priority || move.low_priority ? undefined : true;
  const cardFields = CARD_FIELDS.map((each) => {
    if (!answers || !TIMINGS.includes(each.key)) return each;
    return { ...each, advanced: false, value: each.key === "card.reaction" ? value : undefined };
  });
  return [
    { key: "who", label: say("field.who"), kind: "choice", options: actorOptions(standing), value: likeliest.id },
    ...cardFields,
    ...aimFields(state, user, move, draft, choicesFor(state, user, move)),
  ];
}

/**
 * A clash uses a move up for the round, so the weakest is offered first.
 * @param {State} state @param {Use} call @returns {Field[]}
 */
export function manoeuvreFields(state, call) {
  const options = clashingMoves(state, call).map((move) => moveOption(state.data, move));
  return options.length ? [choiceField("with", say("field.with"), options), bonusDice()] : [bonusDice()];
}

/** @param {Raid} raid @returns {Field[]} */
function abilityField({ combat }) {
  const options = entryOptions("ability", Object.keys(combat.abilities).sort());
  return options.length ? [{ key: "ability", label: say("field.form-ability"), kind: "choice", options }] : [];
}

/**
 * @param {Raid} raid @param {Stance} stance @param {Step} draft
 * @param {string} [best] The sensible free move.
 */
export function stanceFields(raid, stance, draft, best) {
  /** @type {Field[]} */
  const fields = [];
  if (stance.form) {
    const usual = formOfSpecies(raid.data, raid.boss.member, stance.form) ?? {};
    const all = [
      choicesField("types", say("field.form-types"), labelOptions(TYPES)),
      ...foldedAway([...changeFields("changes"), ...abilityField(raid)]),
    ];
    fields.push(...all.map((field) => ({ ...field, value: valueAt(usual, field.key.split(".")) })));
  }
  if (stance.free_move) {
    const moves = freeMoves(raid, true);
    const options = moves.map((move) => moveOption(raid.data, move));
    fields.push({ key: "move", label: say("field.move"), kind: "choice", options, value: best ?? moves[0]?.id });
    const move = moves.find(({ id }) => id === draft.move);
    if (move && isAttack(move) && !lowers(move)) fields.push(...targetField(raid.foes(raid.boss)));
  }
  return fields;
}
