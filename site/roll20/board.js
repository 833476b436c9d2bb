/** Draws the game in progress. The chat is narrow, so a board's row is a few lines and not a row of a table. */

import { own } from "../runtime/data.js";
import { cardKey } from "./cards.js";
import { aside, chip, escaped, figured, gauge, lines, query, token, unbroken } from "./html.js";

/** @import { Board, Cell, Note, Odds, Say } from "../runtime/types.js" */
/** @import { Line } from "../runtime/lexicon.js" */

export class BoardView {
  /**
   * @param {import("./mod.js").Mod} mod
   * @param {import("./types.js").Game} game
   * @param {import("../runtime/session.js").Session} session
   */
  constructor(mod, game, session) {
    this.mod = mod;
    this.game = game;
    this.session = session;
  }

  /** @param {Say} say */
  say(say) {
    return this.mod.html(this.session.say(say));
  }

  /**
   * A line of the log. What it names shows its card when clicked, and a mark leads to the rule behind it.
   * @param {Line} line
   */
  line(line) {
    const { mod, game } = this;
    const spans = line.spans.map(({ text, ref }) =>
      ref ? mod.button(escaped(text), `card ${cardKey(game.id, ref)}`, "link") : escaped(text),
    );
    const rule = mod.isInstalled(game.id) && line.rule && own(game.rules, line.rule);
    return mod.html(line, spans.join("")) + (rule ? mod.linked(`&nbsp;<a href="${rule}">§</a>`) : "");
  }

  /** A reminder is followed by what the GM must do. @param {import("../runtime/types.js").GameEvent[]} events */
  log(events) {
    const { session, game } = this;
    const told = session.narrate(events).flatMap((line, index) => {
      const ref = session.ruleSet.explained?.includes(events[index].type) && line.spans.find((it) => it.ref)?.ref;
      const task = ref && own(game.tasks, ref);
      return [this.line(line), ...(task ? [aside(escaped(task))] : [])];
    });
    return lines(told);
  }

  /**
   * @param {boolean} [editable] Each number that the GM may change is then a button.
   * @returns {string[]} The sections of a panel.
   */
  sections(editable = false) {
    const board = this.session.board();
    const gauges = board.gauges.map((each) => {
      const number = this.number(each, each.label, editable);
      return `${this.say(each.label)} ${number}${gauge(each.value, each.max, each.marks)}`;
    });
    const rows = board.rows.map(({ id, cells, notes }) => {
      const numbers = cells.map((cell, index) => {
        const label = board.columns[index];
        return unbroken(`${aside(this.say(label))} ${this.number(cell, label, editable)}`);
      });
      const name = `<b>${id === board.turn ? "▶ " : ""}${this.say({ actor: id })}</b>`;
      const noted = editable ? "" : notes.map((note) => this.chip(note)).join(" ");
      return [name, numbers.join(" · "), noted].filter(Boolean).join("<br>");
    });
    const stage = (board.stage ?? []).map(({ id, place, centre }) =>
      chip(`${centre ? "★ " : ""}${this.say({ actor: id })}&nbsp;(${place})`),
    );
    const inForce = board.inForce.map((note) => (note.brief ? this.chip(note) : aside(this.say(note))));
    const line = stage.length ? `${aside(this.mod.say("stage"))}<br>${stage.join(" ")}` : "";
    return [lines([...gauges, line, ...inForce]), lines(rows)];
  }

  /** Its sentence shows under the pointer. @param {Note} note */
  chip(note) {
    const { brief = note, tally, tone } = note;
    const words = this.say(brief) + (tally ? ` <b>(${tally})</b>` : "");
    return chip(note.brief ? `<span title="${escaped(this.session.say(note).text)}">${words}</span>` : words, tone);
  }

  /** @param {Cell} cell @param {Say} label @param {boolean} editable */
  number({ value, max, override }, label, editable) {
    if (typeof value !== "number") return this.say(value);
    const shown = `${String(value).replace("-", "−")}${max === undefined ? "" : `/${max}`}`;
    if (!editable || !override) return `<b>${shown}</b>`;
    return this.mod.button(shown, `override ${token(override)} ${query(this.session.say(label).text, value)}`);
  }

  /** @param {Odds | null} odds */
  odds(odds) {
    if (!odds) return "";
    const { mod } = this;
    const chances = odds.chances.map(({ label, chance }) => {
      // A possibility is never shown as 0%, nor a risk as 100%.
      const percent = chance > 0 && chance < 1 ? Math.min(Math.max(Math.round(chance * 100), 1), 99) : chance * 100;
      return figured(this.say(label), mod.say("percent", { percent: Math.round(percent) }));
    });
    if (!odds.expected) return lines(chances);
    const value = odds.expected.value.toFixed(1).replace(".", mod.lexicon.data.decimalMark).replace("-", "−");
    return lines([...chances, figured(this.say(odds.expected.label), value)]);
  }
}
