/** The game in progress. It is saved after every step, and opened from its save after a restart. */

import { explain } from "../runtime/input-error.js";
import { Lexicon } from "../runtime/lexicon.js";
import { Refusal } from "../runtime/refusal.js";
import { openSave, toSave } from "../runtime/saves.js";
import { Session } from "../runtime/session.js";
import { joinCharacter } from "../table/characters.js";
import { BoardView } from "./board.js";
import { dice } from "./dice.js";
import { escaped, lines, panel, token } from "./html.js";
import { Notice } from "./mod.js";
import { gameOf } from "./games.js";
import { newGameButtons } from "./setup.js";
import { Steps } from "./steps.js";
import { selectedCharacters } from "./tokens.js";

/** @import { Caller, Mod } from "./mod.js" */
/** @import { Command, Game } from "./types.js" */

// Enough for a round; rivals that play alone would otherwise flood the chat and hold up the sandbox.
const MOST_RIVAL_STEPS = 24;

export class CurrentGame {
  /** @param {Mod} mod */
  constructor(mod) {
    this.mod = mod;
    /** @type {BoardView | undefined} */
    this.opened = undefined;
    this.steps = new Steps(this);
  }

  /** @returns {Record<string, Command>} */
  commands() {
    const { mod } = this;
    /** @type {(command: Command) => Command} */
    const gmOnly = (command) => (caller, words) => {
      mod.requireGm(caller);
      command(caller, words);
    };
    return {
      ...this.steps.commands(),
      board: (caller) => mod.whisper(caller, this.board()),
      gm: gmOnly((caller) => this.showGmMenu(caller)),
      undo: gmOnly(() => this.travel("undo")),
      redo: gmOnly(() => this.travel("redo")),
      override: gmOnly((_caller, [place, ...words]) => this.override(place, words.join(" "))),
      suggested: gmOnly((_caller, [revision]) => {
        const next = this.view.session.suggest();
        if (!next || Number(revision) !== mod.store.revision) throw mod.notice("stale");
        this.play(next.step, next.auto);
      }),
      join: gmOnly((caller, [cast, how]) => this.joinTokens(caller, cast, how === "waiting")),
      resume: gmOnly(() => this.resume()),
    };
  }

  get view() {
    const { mod } = this;
    const { playing } = mod.store;
    if (!playing) throw new Notice(lines([mod.say("no-game-yet"), ...newGameButtons(mod)]));
    this.opened = this.opened ?? this.open(playing);
    return this.opened;
  }

  /** @param {import("../runtime/saves.js").Save} save */
  open(save) {
    const { mod } = this;
    const game = gameOf(mod, save.rules, save.game);
    if (!game) throw mod.notice("game-gone");
    const session = this.explained(game, () => openSave(game.runtime, save));
    if (session.drifted) mod.announce(panel(mod.say("board"), [mod.say("drifted")]));
    return new BoardView(mod, game, session);
  }

  /**
   * Turns what the rules refuse into a notice that says why.
   * @template T
   * @param {Game} game @param {() => T} work @returns {T}
   */
  explained(game, work) {
    try {
      return work();
    } catch (error) {
      const view = this.opened?.game === game ? this.opened : undefined;
      const line = explain(error, new Lexicon(game.runtime.lexicon), view?.session.names());
      throw new Notice(view ? view.line(line) : this.mod.html(line));
    }
  }

  /** @param {Game} game @param {string} rules @param {import("../runtime/types.js").Given} given */
  begin(game, rules, given) {
    const { mod } = this;
    const { playing, earlier } = mod.store;
    this.opened = undefined;
    const session = this.explained(game, () => new Session(game.runtime, rules, given));
    // A second click on the button must not push out the game that the first one put aside.
    const wasPlayed = playing && playing.steps.length > playing.auto.length;
    Object.assign(mod.store, { earlier: wasPlayed ? playing : earlier, playing: toSave(session), drafts: {} });
    this.opened = new BoardView(mod, game, session);
    this.carryOn(session.opening.events);
  }

  resume() {
    const { store } = this.mod;
    if (!store.earlier) throw this.mod.notice("no-earlier");
    this.opened = this.open(store.earlier);
    Object.assign(store, { earlier: store.playing, playing: store.earlier, drafts: {} });
    this.publish([]);
  }

  /** @param {import("../runtime/types.js").Step} step */
  play(step, auto = false) {
    const { game, session } = this.view;
    this.carryOn(this.explained(game, () => session.play(step, { dice, auto })));
  }

  /** The casts that someone can join now. */
  get openCasts() {
    const { session } = this.view;
    return session.board().over ? [] : session.casts().flatMap(({ cast }) => (cast.joinable ? [cast] : []));
  }

  /** @param {Caller} caller @param {string} key @param {boolean} waits */
  joinTokens(caller, key, waits) {
    const { mod } = this;
    const { game, session } = this.view;
    const cast = this.openCasts.find((each) => each.key === key);
    if (!cast) throw mod.notice("stale");
    const characters = selectedCharacters(game, caller);
    const notes = characters.length ? [] : [session.lexicon.line("characters.none-selected").text];
    const events = [];
    try {
      for (const character of characters) {
        const { step, links, unread } = joinCharacter(session, cast, character, waits, mod.store.characters ?? {});
        notes.push(...unread);
        if (!step) continue;
        events.push(...this.explained(game, () => session.play(step, { dice })));
        mod.store.characters = links;
      }
    } finally {
      if (notes.length) mod.tell(caller, [lines(notes.map((note) => escaped(note)))]);
      if (events.length) this.carryOn(events);
    }
  }

  /** @param {string} place @param {string} typed */
  override(place, typed) {
    const { game, session } = this.view;
    const { gauges, rows } = session.board();
    const numbers = [...gauges, ...rows.flatMap((row) => row.cells)];
    const path = numbers.find(({ override }) => override && token(override) === place)?.override;
    if (!path) throw this.mod.notice("stale");
    const value = this.steps.form("").number({}, typed);
    this.carryOn(this.explained(game, () => session.override(path, value)));
  }

  /** @param {"undo" | "redo"} way */
  travel(way) {
    const { session } = this.view;
    if (!(way === "undo" ? session.canUndo : session.canRedo)) throw this.mod.notice(`nothing-to-${way}`);
    const from = session.position;
    session[way]();
    const passed = session.timeline.slice(Math.min(from, session.position), Math.max(from, session.position));
    const told = passed.map(({ events }) => this.view.log(events.slice(0, 1)));
    this.publish([`<b>${this.mod.say(`${way}-done`)}</b>${told.join("")}`]);
  }

  /**
   * Tells what happened, and lets the rivals play until a person has a choice.
   * @param {import("../runtime/types.js").GameEvent[]} events
   */
  carryOn(events) {
    const { view } = this;
    const { session } = view;
    const told = [view.log(events)];
    try {
      for (let left = MOST_RIVAL_STEPS; left > 0 && session.rivalStep(); left -= 1) {
        told.push(view.log(session.playRivals(dice, 1)));
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      told.push(view.line(session.explain(error)));
    } finally {
      this.publish(told);
    }
  }

  /** @param {string[]} told */
  publish(told) {
    const { mod } = this;
    mod.store.playing = toSave(this.view.session);
    mod.store.revision += 1;
    if (told.some(Boolean)) mod.announce(panel(mod.say("log"), told));
    mod.announce(this.board());
  }

  board() {
    const { mod, view } = this;
    const { session } = view;
    const rivalsWait = session.suggest()?.auto ? this.suggestedButton("rivals-play") : "";
    const footer = [
      session.canUndo ? mod.button(mod.say("undo"), "undo", "link") : "",
      session.canRedo ? mod.button(mod.say("redo"), "redo", "link") : "",
      mod.button(mod.say("gm-menu"), "gm", "link"),
    ];
    const sections = [...view.sections(), rivalsWait + this.steps.offered(), footer.filter(Boolean).join(" · ")];
    return panel(view.say(session.board().headline), sections);
  }

  /** @param {string} label */
  suggestedButton(label) {
    return this.mod.button(this.mod.say(label), `suggested ${this.mod.store.revision}`);
  }

  /** @param {Caller} caller */
  showGmMenu(caller) {
    const { mod, view } = this;
    const others = [
      view.session.suggest() ? this.suggestedButton("play-suggested") : "",
      mod.button(mod.say("new"), "new"),
      mod.store.earlier ? mod.button(mod.say("resume"), "resume") : "",
    ];
    const joins = (view.game.layouts.length ? this.openCasts : []).map(({ key, title, waiting }) => {
      const later = waiting ? mod.button(mod.say("add-tokens-waiting"), `join ${key} waiting`) : "";
      return `<b>${view.say(title)}</b> ${mod.button(mod.say("add-tokens"), `join ${key}`)}${later}`;
    });
    const tools = [this.steps.offeredToGm(), lines(joins), others.join("")];
    const sections = [mod.say("click-a-number"), ...view.sections(true), ...tools];
    mod.whisper(caller, panel(mod.say("gm-menu"), sections));
  }
}
