/** Pokerole 2.0's rule sets for the runner. They play as the Python engine does. */

import { actionsOf } from "./actions.js";
import { Battle } from "./battle.js";
import { boardOf } from "./board.js";
import { battleForecasts, raidForecasts } from "./forecasts.js";
import { battleLayout, raidLayout } from "./layout.js";
import { stepOdds } from "./odds.js";
import { Raid } from "./raid.js";
import { battleSetup, quickBattle, quickRaid, raidSetup } from "./setup.js";
import { suggestStep } from "./suggest.js";

/** @import { RuleSet } from "../../runtime/types.js" */
/** @import { Data, RaidGiven, ReactionsGiven } from "./schema.js" */
/** @import { Step } from "./state.js" */

const results = [
  "judged",
  "hp-changed",
  "noted.fainted",
  "condition-changed.gained",
  "gm",
  "reminded",
  "breakpoint-reached",
  "stance-taken",
  "battle-ended",
];
const shared = {
  results,
  explained: ["reminded", "spread"],
  correctsSheets: true,
  board: boardOf,
  actions: actionsOf,
  odds: stepOdds,
  suggest: suggestStep,
};

/** @type {RuleSet<Raid, Data, RaidGiven, Step>} */
export const raid = {
  ...shared,
  start: (data, given) => new Raid(data, given),
  layout: raidLayout,
  quickStart: quickRaid,
  setup: raidSetup,
  forecasts: raidForecasts,
};

/** @type {RuleSet<Battle, Data, ReactionsGiven, Step>} */
export const reactions = {
  ...shared,
  start: (data, given) => new Battle(data, given),
  layout: battleLayout,
  quickStart: quickBattle,
  setup: battleSetup,
  forecasts: battleForecasts,
};
