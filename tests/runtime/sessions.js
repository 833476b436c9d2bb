// Does with sessions what a table does: plays with typed dice, undoes, saves, opens and exports.
import { readFileSync } from "node:fs";

import { SeededDice, countedDice } from "../../site/runtime/dice.js";
import { exampleYaml, openExample } from "../../site/runtime/examples.js";
import { draftStep } from "../../site/runtime/forms.js";
import { Lexicon } from "../../site/runtime/lexicon.js";
import { explain } from "../../site/runtime/input-error.js";
import { registerGame, ruleSetOf } from "../../site/runtime/rulesets.js";
import { openSave, toSave } from "../../site/runtime/saves.js";
import { Session } from "../../site/runtime/session.js";
import { Chooser } from "../support/random-games.js";

const { job, rules, runtime, migration, inputs } = JSON.parse(readFileSync(0, "utf8"));
registerGame(runtime.game, await import(`../../site/games/${runtime.game}/index.js`));
runtime.migrate = eval(migration);
const lexicon = new Lexicon(runtime.lexicon);

function seen(session) {
  const log = session.log().map((lines) => lines.map((line) => line.text));
  return { state: session.state(), log, asks: session.ask()?.text ?? null };
}

function randomSession(chooser) {
  for (;;) {
    try {
      return new Session(runtime, rules, chooser.given(ruleSetOf(runtime, rules), runtime.data));
    } catch (error) {
      explain(error, lexicon);
    }
  }
}

/** What a table says of the faces that it threw: how many there are of each kind that it is asked for. */
function counted(needs, faces) {
  const among = (kind) => {
    const [low, high = low] = String(kind).split("-").map(Number);
    return faces.filter((face) => face >= low && face <= high).length;
  };
  return needs.kinds ? countedDice(needs, needs.kinds.slice(0, -1).map(among)) : faces;
}

const JOBS = {
  /** Does each of `calls`, as `["supply", [12]]`, and says how the session then stands. */
  script({ given, calls }) {
    let session = new Session(runtime, rules, given);
    const own = {
      count: (...counts) => session.supply(countedDice(session.needs, counts)),
      correct: (who, dice) => session.correct(session.lastThrow(who), dice),
      reopen: () => void (session = openSave(runtime, JSON.stringify(toSave(session)))),
    };
    return calls.map(([name, ...values]) => {
      let gave;
      try {
        gave = Object.hasOwn(own, name) ? own[name](...values) : session[name](...values);
      } catch (error) {
        gave = session.explain(error).text;
      }
      const asked = session.needs && session.ask().text;
      return { ...seen(session), gave, needs: session.needs, asked, steps: toSave(session).steps };
    });
  },

  /** A random game whose every die is asked for and supplied, as faces or as counts. */
  play({ seed, counts }) {
    const [chooser, dice] = [new Chooser(seed, lexicon), new SeededDice(seed)];
    const session = randomSession(chooser);
    const [opening, asked] = [seen(session), []];
    for (const { step } of chooser.steps(session)) {
      try {
        session.play(step, { auto: chooser.percent(30) });
        while (session.needs) {
          asked.push(session.ask().text);
          const faces = dice.roll(session.needs.count, session.needs.sides);
          session.supply(counts ? counted(session.needs, faces) : faces);
        }
      } catch (error) {
        session.explain(error);
        session.cancel();
      }
      if (session.position >= 40) break;
    }
    const [played, yaml] = [seen(session), exampleYaml(session)];
    while (session.canUndo) session.undo();
    const reopened = openSave(runtime, JSON.stringify(toSave(session)));
    const undone = seen(reopened);
    while (reopened.canRedo) reopened.redo();
    return { opening, asked, played, yaml, undone, redone: seen(reopened) };
  },

  example(example) {
    const session = openExample(runtime, example);
    while (session.canRedo) {
      session.board();
      session.redo();
    }
    return { ...seen(openSave(runtime, toSave(session))), yaml: exampleYaml(session) };
  },

  /** Opens a save, saves it and opens that. Then it goes as far as it can each way, and plays on to the end. */
  travel(text) {
    const first = openSave(runtime, text);
    const save = toSave(first);
    const reopened = () => openSave(runtime, JSON.stringify(save));
    const [back, ahead, onward] = [reopened(), reopened(), reopened()];
    while (back.canUndo) back.undo();
    while (ahead.canRedo) ahead.redo();
    const [opened, dice] = [seen(onward), new SeededDice(1)];
    for (let next, left = 3; left-- && (next = onward.suggest());) onward.play(next.step, { dice });
    const playedOn = onward.position;
    const again = openSave(runtime, toSave(onward));
    again.goTo(save.position);
    const result = {
      ...opened,
      save,
      drifted: first.drifted,
      earliest: back.position,
      redone: ahead.state(),
      playedOn,
    };
    try {
      return { ...result, undone: again.state(), yaml: exampleYaml(first) };
    } catch (error) {
      return { ...result, undone: again.state(), notExported: explain(error, lexicon).text };
    }
  },

  /** Whatever opens must be fit to show and to play on. */
  open(text) {
    let session;
    try {
      session = openSave(runtime, text);
    } catch (error) {
      return { problem: explain(error, lexicon).text };
    }
    try {
      session.say(session.board().headline);
      for (const action of session.actions().slice(0, 2)) session.odds(draftStep(action));
      session.suggest();
      return seen(session);
    } catch (error) {
      throw new Error(text, { cause: error });
    }
  },
};

process.stdout.write(JSON.stringify(inputs.map(JOBS[job])));
