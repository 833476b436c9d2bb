// How well and how fast self-play plays. It reads {games, data: {<game>: …}} and prints figures by name.
import { readFileSync } from "node:fs";

import * as poke5e from "../site/games/poke5e/index.js";
import * as pokerole from "../site/games/pokerole/index.js";
import * as ptr from "../site/games/ptr/index.js";
import { FEWEST_GAMES, Forecast } from "../site/runtime/forecast.js";
import { draftStep } from "../site/runtime/forms.js";
import { Refusal } from "../site/runtime/refusal.js";
import { MOST_STEPS, allAutomatic, diceOf, winShare } from "../site/runtime/self-play.js";
import { Tally } from "../site/runtime/tally.js";

const { games, data, only } = JSON.parse(readFileSync(0, "utf8"));
const contestDecider = (ruleSet) => (match) => ruleSet.board(match).turn;
const battleDecider = ({ attack, turn, boss, stancesDue, roster }) =>
  (stancesDue ? boss : attack ? roster.find(({ side }) => side !== attack.user.side) : turn)?.id;
const RULE_SETS = {
  poke5e: { ruleSet: poke5e.poke5e, data: data.poke5e, decider: contestDecider(poke5e.poke5e) },
  ptr: { ruleSet: ptr.ptr, data: data.ptr, decider: contestDecider(ptr.ptr) },
  reactions: { ruleSet: pokerole.reactions, data: data.pokerole, decider: battleDecider },
  raid: { ruleSet: pokerole.raid, data: data.pokerole, decider: battleDecider },
};

/** Any legal move, where the policy would have chosen one. */
function random(ruleSet, match, dice) {
  const usual = ruleSet.suggest(match);
  const action =
    usual?.step.move &&
    !usual.step.stance &&
    ruleSet.actions(match).find((each) => each.step.who === usual.step.who && draftStep(each).move);
  const options = action
    ? action
        .fields(draftStep(action))
        .find(({ key }) => key === "move")
        .options.filter(({ disabled }) => !disabled)
    : [];
  return options.length
    ? { step: draftStep(action, { move: options[dice.roll(1, options.length)[0] - 1].value }) }
    : usual;
}

/** Everyone has the same ready-made sheet, and ours take each seat by turns. In a raid, ours are the raiders. */
function table(name, { ruleSet, data }, number) {
  const usual = ruleSet.quickStart(data);
  if (name === "raid") return { given: usual, ours: usual.raiders.map(({ id }) => id) };
  const { casts } = ruleSet.setup(data, usual);
  const presets = casts[0].presets.slice(1);
  const copy = (id) => ({ ...presets[Math.floor(number / 4) % presets.length].member, id });
  if (name === "reactions")
    return { given: { ...usual, allies: [copy("a")], foes: [copy("b")] }, ours: ["ab"[number % 2]] };
  const ring = { [name === "ptr" ? "type" : "category"]: data.rules.ring[Math.floor(number / 4 / presets.length) % 5] };
  return { given: { ...usual, ...ring, [casts[0].key]: [..."abcd"].map(copy) }, ours: ["abcd"[number % 4]] };
}

function winRate(name, game, ourPolicy, theirPolicy) {
  const { ruleSet, data, decider } = game;
  const tally = new Tally(true);
  for (let number = 0; number < games; number++) {
    const { given, ours } = table(name, game, number);
    const [match, dice] = [ruleSet.start(data, allAutomatic(ruleSet, data, given)), diceOf(1, number)];
    for (
      let count = 0, next;
      count < MOST_STEPS && (next = (ours.includes(decider(match)) ? ourPolicy : theirPolicy)(match, dice));
      count++
    ) {
      try {
        match.play(next.step, dice);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        break;
      }
    }
    const board = ruleSet.board(match);
    tally.add(
      Math.min(
        1,
        ours.reduce((sum, id) => sum + winShare(board, id), 0),
      ),
    );
  }
  return tally;
}

/** Of all threads, the compiler's and the collector's among them. */
function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const figures = {};
for (const [name, game] of Object.entries(RULE_SETS).filter(([each]) => !only || only.includes(each))) {
  const { ruleSet } = game;
  // Before any other game, so that its code is as cold as on a page.
  const forecast = new Forecast(ruleSet, game.data, ruleSet.quickStart(game.data), 1);
  const [work, started, clock] = [forecast.play(), cpuSeconds(), performance.now()];
  while (forecast.trial.games < FEWEST_GAMES) work.next();
  figures[`${name}: seconds to ${FEWEST_GAMES} games`] = cpuSeconds() - started;
  while (!forecast.trial.isSettled) work.next();
  const seconds = cpuSeconds() - started;
  figures[`${name}: games a second`] = forecast.levels.reduce((sum, { trial }) => sum + trial.games, 0) / seconds;
  figures[`${name}: seconds to a margin of 3 points`] = seconds;
  figures[`${name}: seconds to a margin of 3 points, by the clock`] = (performance.now() - clock) / 1000;
  const policies = { ours: ruleSet.suggest, random: (match, dice) => random(ruleSet, match, dice) };
  const pairs = name === "raid" ? ["ours", "random"].map((each) => [each, "ours"]) : [["ours", "random"]];
  for (const [one, other] of pairs) {
    const { mean, margin } = winRate(name, game, policies[one], policies[other]);
    Object.assign(figures, {
      [`${name}: ${one} against ${other}, % won`]: 100 * mean,
      [`${name}: ${one} against ${other}, margin`]: 100 * margin,
    });
  }
}
console.log(JSON.stringify(figures));
