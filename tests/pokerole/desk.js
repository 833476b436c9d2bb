// Plays each case's steps, then reports what the desk makes of the battle.
import { readFileSync } from "node:fs";

import { draftStep } from "../../site/runtime/forms.js";
import { Replay } from "../support/replay.js";
import { Lexicon } from "../../site/runtime/lexicon.js";
import { raid, reactions } from "../../site/games/pokerole/index.js";
import { withSpecies } from "../../site/games/pokerole/species.js";

const { data, lexicon: words, cases } = JSON.parse(readFileSync(0, "utf8"));
const lexicon = new Lexicon(words);
const text = (say) => lexicon.say(say).text;

function report({ rules, given, steps = [], ask, seed, playOut, species, rebuild }) {
  if (rebuild) return withSpecies({ ...data, species }, given.boss, rebuild);
  const ruleSet = { raid, reactions }[rules];
  const game = new Replay(ruleSet, { ...data, species }, given ?? ruleSet.quickStart(data), seed);
  for (const step of steps) game.play(step);
  for (let next; playOut && (next = ruleSet.suggest(game.match));) game.play(next.step);
  const { match } = game;
  const board = ruleSet.board(match);
  return {
    given: game.given,
    state: match.state(),
    odds: ask && ruleSet.odds(match, ask),
    suggestion: ruleSet.suggest(match),
    headline: text(board.headline),
    gauges: board.gauges.map(({ value, max, marks }) => ({ value, max, marks })),
    inForce: board.inForce.map(text),
    notes: Object.fromEntries(board.rows.map((row) => [row.id, row.notes.map(text)])),
    actionsTaken: Object.fromEntries(
      board.rows.map(({ id, cells: [, { value }] }) => [id, value.key ? text(value) : value]),
    ),
    mainButton: ruleSet.actions(match).map(({ label }) => text(label))[0],
    drafts: ruleSet.actions(match).map((action) => draftStep(action)),
  };
}

process.stdout.write(JSON.stringify(cases.map(report)));
