/** What forecasts need to know of a raid or a battle. */

import { own } from "../../runtime/data.js";
import { asPlayed, combatOf } from "./combat.js";
import { fromCard, gmTasks } from "./moves.js";
import { quickBattle, quickRaid } from "./setup.js";
import { say } from "./words.js";

/** @import { Chart, Experiment } from "../../runtime/balance.js" */
/** @import { Change, Forecasts } from "../../runtime/forecast.js" */
/** @import { Member } from "./participant.js" */
/** @import { Data, RaidGiven } from "./schema.js" */

/** No advice goes beyond these. */
const MOST_HP = 60;
const HIGHEST_ATTRIBUTE = 10;

/** @param {Data} data @param {{combat?: string}} given @param {Member} member */
function unplayed(data, given, { moves = [], cards = {} }) {
  /** @type {import("./moves.js").Move[]} */
  const known = [
    ...moves.flatMap((id) => own(data.moves, id) ?? []),
    ...Object.entries(cards).map(([id, card]) => fromCard(data.rules, id, card)),
  ];
  const combat = combatOf(data, given.combat);
  return known
    .filter((move) => {
      const left = asPlayed(combat, move).unplayed;
      return gmTasks(move).length || (left && (left.length || move.effects || move.inflicts));
    })
    .map(({ id, name }) => name ?? id);
}

/** @param {Data} data @returns {Chart[]} */
function stanceChart(data) {
  const given = quickRaid(data);
  /** @type {(stances: object) => Experiment} */
  const withStances = (stances) => {
    const game = {
      given,
      data: { ...data, stances },
      measure: (/** @type {any} */ { state }) => Number(state.winner === "boss"),
    };
    return () => game;
  };
  const subjects = Object.entries(data.stances ?? {}).map(([id, stance]) => ({
    id,
    label: { name: `stance:${id}` },
    ref: `stance:${id}`,
    experiment: withStances({ [id]: stance }),
    isUse: (/** @type {{stance?: string}} */ step) => step.stance === id,
  }));
  return [{ id: "stance", unit: "chance", baseline: withStances({}), subjects }];
}

/** Alert settles the initiative, and no ready-made move rolls it. @param {Data} data @returns {Chart[]} */
function placeChart(data) {
  const {
    allies: [ally],
    ...rest
  } = quickBattle(data);
  const twin = (/** @type {string} */ id, /** @type {number} */ alert) => [
    { ...ally, id, skills: { ...ally.skills, alert } },
  ];
  const game = {
    given: { ...rest, allies: twin("a", data.rules.dice.sides), foes: twin("b", 0) },
    measure: (/** @type {any} */ { state }) => (state.winner === "allies" ? 1 : state.winner === "foes" ? 0 : 0.5),
  };
  return [
    {
      id: "place",
      unit: "chance",
      baseline: 0.5,
      subjects: [{ id: "first", label: { key: "pokerole-balance.place.first" }, experiment: () => game }],
    },
  ];
}

/** @param {number} first @param {number} last */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The boss's HP, and how hard it hits. @param {Data} data @param {RaidGiven} given @returns {Change[][]} */
function levers({ rules }, { boss }) {
  const hp = boss.hp ?? rules.default_hp;
  const { strength = 0, special = 0 } = boss.attributes ?? {};
  const within = (/** @type {number} */ points) => Math.min(Math.max(points, 1), HIGHEST_ATTRIBUTE);
  const health = range(1, Math.min(3 * hp, MOST_HP)).map((count) => ({
    label: { key: "forecast.lever.hp", values: { count } },
    values: { "boss.hp": count },
  }));
  const might = range(1 - Math.max(strength, special), HIGHEST_ATTRIBUTE - Math.min(strength, special)).map((more) => {
    const values = { strength: within(strength + more), special: within(special + more) };
    return {
      label: { key: "forecast.lever.might", values },
      values: { "boss.attributes.strength": values.strength, "boss.attributes.special": values.special },
    };
  });
  return [health, might];
}

/** @type {Forecasts} */
export const raidForecasts = {
  party: "raiders",
  difficulty: {
    key: "boss.stars",
    label: say("field.stars"),
    value: (/** @type {Data} */ data, /** @type {RaidGiven} */ given) => given.boss.stars ?? data.rules.raid.stars,
    values: [1, 2, 3, 4, 5, 6, 7, 8],
  },
  levers,
  unplayed,
  balance: stanceChart,
};

/** @type {Forecasts} */
export const battleForecasts = { party: "allies", unplayed, balance: placeChart };
