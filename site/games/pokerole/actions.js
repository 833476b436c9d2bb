/** Everything that may be done now, the likeliest first. */

import { own } from "../../runtime/data.js";
import {
  actorOptions,
  choiceField,
  choicesField,
  foldedAway,
  labelOptions,
  numberField,
} from "../../runtime/fields.js";
import { freeId } from "../../runtime/sheets.js";
import { LARGEST_SIDE, itemsFor } from "./bench.js";
import { customMoveFields, manoeuvreFields, moveForm, stanceFields, targetField } from "./move-forms.js";
import { CUSTOM_MOVE } from "./moves.js";
import { curesOf, freeMoves, manoeuvresOf } from "./options.js";
import { Raid } from "./raid.js";
import { rivalPresets } from "./setup.js";
import { fighterFields, trainerFields } from "./sheet.js";
import { bestStance, suggestStep } from "./suggest.js";
import { leftInBag, likelyPatient, patientsOf, rankedReserves } from "./trainers.js";
import { usesOfWill } from "./vitals.js";
import { BODY, CARD_FIELDS, FIGHTING_SKILLS, OTHER_SKILLS, SOCIAL } from "./words.js";
import { TRAITS, TYPES, changeFields, entryOptions, say, statFields } from "./words.js";

/** @import { Action, Field } from "../../runtime/types.js" */
/** @import { Fighter } from "./fighter.js" */
/** @import { Card } from "./schema.js" */
/** @import { State, Step, Use } from "./state.js" */

/** For a book that has no conditions of its own. */
const CONDITIONS = [
  ...["poisoned", "badly-poisoned", "burn-1", "burn-2", "burn-3", "paralysed"],
  ...["frozen", "asleep", "confused", "infatuated", "flinched"],
];
// A form drops a `set` whose fields are all blank; this empty map keeps it a step.
const NO_OVERRIDE = { set: { actions: {} } };

/**
 * @param {string} name @param {Record<string, unknown>} values They word the label and make the id unique.
 * @param {Step} step @param {Action<Step>["fields"]} [fields] @returns {Action<Step>}
 */
function action(name, values, step, fields = () => []) {
  return { id: [name, ...Object.values(values)].join(":"), label: say(`action.${name}`, values), step, fields };
}

/** One that is listed in the row of its `who`. @type {typeof action} */
function rowAction(name, values, step, fields) {
  const under = { who: String(values.who), label: say(`short.${name}`, values) };
  return { ...action(name, values, step, fields), under };
}

/** @param {Action<Step>[]} actions */
function forGm(actions) {
  return actions.map((each) => ({ ...each, gm: true }));
}

/** @param {State} state @param {Fighter} user @param {string} name @returns {Action<Step>[]} */
function moveAction(state, user, name) {
  const form = moveForm(state, user);
  return form ? [rowAction(name, { who: user.id }, { who: user.id }, form)] : [];
}

/** @param {State} state @param {Fighter} fighter */
function willActions(state, fighter) {
  const options = usesOfWill(state, fighter).map((value) => ({ value, label: say(`will.${value}`) }));
  const step = { who: fighter.id };
  return options.length ? [rowAction("will", step, step, () => [choiceField("will", say("field.will"), options)])] : [];
}

/** @param {State} state @param {Fighter} likeliest */
function customMove(state, likeliest) {
  return action("custom", {}, { card: { id: CUSTOM_MOVE } }, (draft) => customMoveFields(state, likeliest, draft));
}

/** @param {Raid} raid */
function stanceActions(raid) {
  const best = bestStance(raid);
  const actions = Object.entries(raid.data.stances ?? {}).flatMap(([id, stance]) => {
    const listed = action("stance", { stance: id }, { stance: id }, (draft) => {
      return stanceFields(raid, stance, draft, best.stance === id ? best.move : undefined);
    });
    listed.about = `stance:${id}`;
    if (!stance.free_move) return [listed];
    /** @type {Card} */
    const card = { id: CUSTOM_MOVE, category: "support" };
    const custom = action("stance-custom", { stance: id }, { stance: id, card }, () => [
      ...CARD_FIELDS.filter(({ key }) => key === "card.name" || key === "card.changes").map((each) => {
        const options = each.options?.slice(1);
        return { ...each, options, value: options?.[0].value, advanced: false };
      }),
      ...foldedAway(targetField(raid.foes(raid.boss))),
    ]);
    return freeMoves(raid, true).length ? [listed, custom] : [custom];
  });
  const all = [...actions, { ...action("decline", {}, { decline: true }), detail: say("declining") }];
  const title = say("title.stance", { who: raid.boss.id });
  return forGm(withFirst(all, ({ step }) => step.stance === best.stance)).map((each) => ({ ...each, title }));
}

/** @param {Action<Step>[]} actions @param {(action: Action<Step>) => boolean} isLikeliest */
function withFirst(actions, isLikeliest) {
  const first = actions.find(isLikeliest);
  return first ? [first, ...actions.filter((each) => each !== first)] : actions;
}

/**
 * Going on with the attack always comes first, so that the main button never spends another's action.
 * @param {State} state @param {Use} attack @returns {Action<Step>[]}
 */
function windowActions(state, attack) {
  const { user } = attack;
  const roll = attack.successes === null ? "accuracy" : "outcome";
  const others = [...state.foes(user), ...state.team(user).filter((ally) => ally !== user)];
  const answers = others.flatMap((fighter) => [
    ...manoeuvresOf(state, fighter).map((call) => {
      const step = { who: fighter.id, manoeuvre: call.move.id };
      return rowAction("manoeuvre", step, step, () => manoeuvreFields(state, call));
    }),
    ...moveAction(state, fighter, "answer"),
  ]);
  const onward = roll === "accuracy" ? roll : attack.calls.length ? "reactions" : attack.hits ? "damage" : "missed";
  const wills = [user, ...attack.targets].flatMap((fighter) => (fighter.standing ? willActions(state, fighter) : []));
  const people = state.foes(user).filter(({ member }) => roll === "outcome" && !member.auto);
  const isAsked = (/** @type {Action<Step>} */ { step }) =>
    people.some(({ id }) => id === step.who) && answers.some((each) => each.step.who === step.who);
  const best = suggestStep(state)?.step ?? {};
  const advised = answers.find(({ step }) => step.who === best.who && step.manoeuvre === best.manoeuvre);
  return [
    { ...action(onward, { who: user.id }, { roll }), title: answers.some(isAsked) ? say("title.answers") : undefined },
    ...[...answers, ...wills].map((each) => ({
      ...each,
      section: isAsked(each) ? /** @type {const} */ ("answers") : undefined,
      suggested: each === advised,
    })),
    ...(roll === "accuracy" ? moveAction(state, user, "change") : []),
    customMove(state, attack.targets.find(({ standing }) => standing) ?? user),
  ];
}

/** @param {State} state @param {Fighter} fighter */
function replacement(state, fighter) {
  const [who, reserves] = [fighter.id, rankedReserves(state, fighter)];
  if (reserves.length === 1)
    return rowAction("replace-with", { who, target: reserves[0].id }, { who, switch: reserves[0].id });
  const fields = () => [choiceField("switch", say("field.switch"), actorOptions(reserves))];
  return rowAction("replace", { who }, { who }, fields);
}

/** @param {State} state @param {Fighter} fighter @returns {Action<Step>[]} */
function freeSwitch(state, fighter) {
  const who = fighter.id;
  return (fighter.trainerHasActed || fighter.barred("leaving") ? [] : rankedReserves(state, fighter)).map(({ id }) => ({
    ...rowAction("switch-to", { who, target: id }, { who, switch: id }),
    instant: true,
  }));
}

/** @param {State} state */
function replaceActions(state) {
  return [
    ...state.vacancies.flatMap((fighter) => [
      replacement(state, fighter),
      rowAction("no-replacement", { who: fighter.id }, { who: fighter.id, leave: true }),
    ]),
    ...state.standing.flatMap((fighter) => moveAction(state, fighter, "cut-in")),
  ];
}

/** What a bag holds is offered item by item. @param {State} state @param {Fighter} fighter */
function itemActions(state, fighter) {
  const [who, items] = [fighter.id, itemsFor(fighter).map(({ id }) => id)];
  const target = (/** @type {string} */ item) =>
    targetField(patientsOf(state, fighter), likelyPatient(state, fighter, item).id);
  if (fighter.carriers.length)
    return items.map((item) =>
      rowAction("use-item", { who, item, count: leftInBag(fighter.carriers, item) }, { who, use: item }, () =>
        target(item),
      ),
    );
  const usual = items.find((id) => id === "potion");
  const fields = (/** @type {Step} */ draft) => [
    choiceField("use", say("field.item"), entryOptions("item", items), usual),
    ...target(draft.use ?? usual ?? items[0]),
  ];
  return items.length ? [rowAction("use", { who }, { who }, fields)] : [];
}

/** @param {State} state */
function trainerActions(state) {
  const actions = state.order
    .filter((fighter) => fighter.trainerMayAct)
    .flatMap((fighter) => [...freeSwitch(state, fighter), ...itemActions(state, fighter)]);
  return [...forGm([action("next-round", {}, { end_round: true })]), ...actions];
}

/** Another ability or held item, for this battle. @param {Fighter} fighter @param {"ability" | "item"} kind */
function traitAction(fighter, kind) {
  const { id: who, data, member } = fighter;
  const key = kind === "item" ? "items" : "abilities";
  const fields = () =>
    fighterFields(data, { ...member, [kind]: fighter[kind] })
      .filter((field) => field.key === kind)
      .map((field) => ({
        ...field,
        key: `set.${key}.${who}`,
        value: fighter[kind],
        options: field.options?.map((option) => ({ ...option, value: option.value ?? "" })),
      }));
  return { ...rowAction(kind, { who }, { set: { [key]: {} } }, fields), oneChoice: true };
}

/** What it has used up or lost is offered again. @param {Fighter} fighter @returns {Action<Step>[]} */
function heldItemActions(fighter) {
  const { id: who, member, combat } = fighter;
  const item = !fighter.item && (fighter.spentItem || member.item);
  if (!item || !own(combat.items, item)) return [traitAction(fighter, "item")];
  const again = rowAction("item-again", { who, item }, { set: { items: { [who]: item } } });
  return [traitAction(fighter, "item"), { ...again, instant: true }];
}

/** As a correction of the sheet. @param {Fighter} fighter */
function bagAction({ id: who, data, member, bagUsed }) {
  return rowAction("bag", { who }, { set: { corrected: [{ ...member, id: who }] } }, () =>
    trainerFields(data).flatMap((field) => {
      const [key, item] = field.key.split(".");
      if (key !== "bag") return [];
      const [value, count] = [own(member.bag, item), bagUsed.filter((each) => each === item).length];
      const label = count ? say("field.partly-used", { item, count }) : field.label;
      const advanced = item !== "potion" && value === undefined;
      return [{ ...field, key: `set.corrected.0.${field.key}`, value, label, advanced }];
    }),
  );
}

/** @param {State} state @param {Fighter} fighter */
function kitActions({ combat }, fighter) {
  const { side, member, party, carriers } = fighter;
  const carries = side !== "boss" && (member.bag || (!carriers.length && (!member.trainer || party[0] === fighter)));
  return [
    ...(Object.keys(combat.abilities).length ? [traitAction(fighter, "ability")] : []),
    ...(Object.keys(combat.items).length
      ? [...heldItemActions(fighter), ...(carries ? [bagAction(fighter)] : [])]
      : []),
  ];
}

/** Who is in the battle is the GM's to say. @param {State} state */
function castActions(state) {
  const sides = state.sides.filter(
    (key) => key !== "boss" && state.roster.filter(({ side }) => side === key).length < LARGEST_SIDE,
  );
  // A side's first Pokémon cannot wait on the bench.
  const peopled = sides.filter((key) => state.roster.some(({ side }) => side === key));
  /** @param {string} name @param {object} extra @param {string[]} open */
  const join = (name, extra, open) =>
    action(name, {}, {}, () => {
      const options = rivalPresets(state.data).map(({ member, ...option }) => {
        const id = freeId(member.id, (wanted) => state.roster.some((each) => each.id === wanted));
        return { ...option, value: { ...member, ...extra, id } };
      });
      const sideOptions = open.map((value) => ({ value, label: say(`cast.${value}`) }));
      const side =
        open.length > 1 || open[0] !== state.sides[0] ? [choiceField("side", say("field.side"), sideOptions)] : [];
      return [{ ...choiceField("join", say("field.join"), options), compact: true }, ...side];
    });
  const joins = [
    ...(sides.length ? [join("join", {}, sides)] : []),
    ...(peopled.length ? [join("join-bench", { bench: true }, peopled)] : []),
  ];
  const personal = state.order.flatMap((fighter) => {
    const { id: who, standing, hp } = fighter;
    const key = !standing ? hp && "enter" : state.mayLeave(fighter) && !fighter.barred("leaving") && "leave";
    const moves = key ? [{ ...rowAction(key, { who }, { who, [key]: true }), instant: true }] : [];
    return [...moves, ...kitActions(state, fighter)];
  });
  const all = [...joins.map((each) => ({ ...each, joins: true })), ...personal];
  return all.map((each) => ({ ...each, section: /** @type {const} */ ("team") }));
}

/** @param {State} state @param {Fighter} turn */
function turnActions(state, turn) {
  const who = turn.id;
  if (state.streak)
    return [...moveAction(state, turn, "again"), rowAction("stop", { who }, { done: true }), customMove(state, turn)];
  const cures = curesOf(state, turn).map(({ condition: { id } }) =>
    rowAction("get-over", { who, condition: id }, { who, cure: id }),
  );
  const mine = [
    ...moveAction(state, turn, "move"),
    ...cures,
    // With no move left the first of these is the main button, which must not spend the trainer's action.
    rowAction("pass", { who }, { who, pass: true }),
    ...freeSwitch(state, turn),
    ...willActions(state, turn),
  ];
  const others = state.order.filter((fighter) => fighter.standing && fighter !== turn);
  return [
    ...(state.begun ? [] : [action("initiative", {}, { initiative: true })]),
    ...mine,
    ...others.flatMap((fighter) => moveAction(state, fighter, "cut-in")),
    customMove(state, turn),
  ];
}

/** @param {State} state @param {boolean} isBreakpoint */
function hpActions(state, isBreakpoint) {
  const standing = state.order.filter((fighter) => fighter.standing);
  const target = standing.length > 1 ? targetField(standing, state instanceof Raid ? state.boss.id : undefined) : [];
  const [weakest] = standing.filter(({ side }) => side !== "boss").sort((a, b) => a.hp / a.maxHp - b.hp / b.maxHp);
  const patient = standing.length > 1 ? targetField(standing, weakest?.id) : [];
  const options = [{ value: undefined, label: say("field.no-category") }, ...labelOptions(["physical", "special"])];
  /** @type {Field} */
  const category = { key: "category", label: say("field.category"), kind: "choice", options };
  /** @param {string} key */
  const amount = (key) => numberField(key, say(`field.${key}`), 0, 2000, 1);
  return [
    action(isBreakpoint ? "hit-on" : "hit", {}, {}, () => [amount("hit"), ...target, category]),
    action("heal", {}, {}, () => [amount("heal"), ...patient]),
  ];
}

/** @param {Fighter} fighter @returns {Field[]} */
function fighterOverrides({ id, conditions, data, combat }) {
  const known = Object.keys(data.conditions ?? {});
  const options = entryOptions("condition", [
    ...new Set([...(known.length ? known : CONDITIONS), ...conditions.keys()]),
  ]);
  const value = conditions.size ? [...conditions.keys()] : undefined;
  return [
    { key: `set.conditions.${id}`, label: say("field.conditions"), kind: "choices", options, value },
    ...changeFields(`set.changes.${id}`),
    ...foldedAway([
      ...(Object.keys(combat.chart).length
        ? [choicesField(`set.types.${id}`, say("field.types"), labelOptions(TYPES))]
        : []),
      numberField(`set.screens.${id}`, say("field.screens"), 0, 20),
      ...statFields(`set.attributes.${id}`, [...BODY, ...TRAITS, ...SOCIAL]),
      ...statFields(`set.skills.${id}`, [...FIGHTING_SKILLS, ...OTHER_SKILLS]),
    ]),
  ];
}

/** @param {State} state @returns {Field[]} */
function battleOverrides(state) {
  const standing = actorOptions(state.order.filter((fighter) => fighter.standing));
  const options = [{ value: undefined, label: say("usual") }, ...standing];
  const fields = entryOptions("field", Object.keys(state.combat.fields));
  const inForce = state.fields.size ? [...state.fields.keys()] : undefined;
  return [
    { key: "set.turn", label: say("field.turn"), kind: "choice", options },
    numberField("set.round", say("field.round"), 1, 1000),
    ...(fields.length ? [choicesField("set.fields", say("field.fields"), fields, inForce)] : []),
    ...(state instanceof Raid ? raidOverrides(state) : []),
  ];
}

/** @param {Raid} raid */
function raidOverrides({ stars }) {
  return [
    numberField("set.phase", say("gauge.phase"), 1, stars),
    numberField("set.stances_due", say("field.stances-due"), 0, 20),
  ];
}

/** @param {State} state */
function overrideActions(state) {
  const cures = state.order.filter(({ conditions }) => conditions.size);
  return [
    ...cures.map(({ id }) => rowAction("cure", { who: id }, { set: { conditions: { [id]: [] } } })),
    ...state.order.map((each) => rowAction("adjust", { who: each.id }, NO_OVERRIDE, () => fighterOverrides(each))),
    ...(state.fields.size ? [action("clear-fields", {}, { set: { fields: [] } })] : []),
    action("adjust-table", {}, NO_OVERRIDE, () => battleOverrides(state)),
  ];
}

/** @param {State} state @returns {Action<Step>[]} */
export function actionsOf(state) {
  const { attack, turn } = state;
  if (state.winner) return [];
  const isVacant = state.vacancies.length > 0;
  const isBreakpoint = state instanceof Raid && state.stancesDue > 0;
  const waits = attack || isVacant || state.betweenRounds || isBreakpoint;
  const endRound = waits ? [] : [action("end-round", {}, { end_round: true })];
  const byHand = forGm([
    ...hpActions(state, isBreakpoint),
    ...endRound,
    ...overrideActions(state),
    ...castActions(state),
  ]);
  if (state.tasks.length) {
    const title = say("title.task", { move: state.tasks[0].move });
    const instructions = state.tasks.map(({ task }) => ({ key: `pokerole-log.gm.${task}` }));
    return [{ ...action("done", {}, { done: true }), gm: true, title, instructions }, ...byHand];
  }
  // While a stance is due, playing on would decline it, so that is left to the GM.
  if (isBreakpoint) return [...stanceActions(state), ...byHand];
  if (attack) return [...windowActions(state, attack), ...byHand];
  if (isVacant) return [...replaceActions(state), ...byHand];
  if (state.betweenRounds) return [...trainerActions(state), ...byHand];
  return turn && state.roster.length > 1 ? [...turnActions(state, turn), ...byHand] : byHand;
}
