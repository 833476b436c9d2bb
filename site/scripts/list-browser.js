/**
 * The list of any kind that has columns, as a table or as cards. Its state is the address, and it draws only as many
 * entries as the reader has scrolled to.
 *
 * @typedef {import("./list.js").Column} Column
 * @typedef {import("./list.js").Row} Row
 */

import { draw, el } from "./dom.js";
import { List, meant } from "./list.js";
import { box, filter, menu, oneOf, radios } from "./list-controls.js";
import { ListQuery } from "./list-query.js";
import { pinButton, pinnableCard, pinOf, showPins } from "./pins.js";
import { previewOf } from "./previews.js";
import { kindOf, load, marked, plain, remember, say } from "./site.js";
import { toast } from "./toast.js";

const ROWS_AT_A_TIME = 50;

/** @param {Column} column */
const isSortable = ({ look }) => look !== "prose";

class ListBrowser {
  /**
   * @param {HTMLElement} element @param {string} name @param {List} list
   * @param {HTMLElement[]} cards Those in the page.
   */
  constructor(element, name, list, cards) {
    this.element = element;
    this.list = list;
    this.query = new ListQuery(
      name,
      list,
      cards.map((card) => card.innerText),
    );
    /** @type {Element[]} */
    this.cards = cards.map((card, place) => pinnableCard(card, this.pin(list.rows[place])));
    this.kind = kindOf(list.data.game, list.data.kind);
    this.hasCards = Boolean(this.kind);
    this.usualView = cards.length ? "cards" : "table";
    this.firstRows = cards.length || ROWS_AT_A_TIME;
    this.limit = history.state?.rows ?? this.firstRows;
    /** @type {Row[]} */
    this.found = [];
    this.updates = 0;
    this.startsOpen = matchMedia("(min-width: 78em)").matches;
    this.watcher = new IntersectionObserver((seen) => seen.some((entry) => entry.isIntersecting) && this.showMore(), {
      rootMargin: "600px",
    });
  }

  get showsCards() {
    return this.hasCards && (this.query.get("view") || this.usualView) === "cards";
  }

  get columns() {
    return this.list.activeColumns.filter((column) => column.shown);
  }

  /** @param {Row} row */
  pin(row) {
    return pinOf(this.list.data.game, this.list.data.kind, row.id);
  }

  /** @param {Record<string, string>} changes */
  change(changes, limit = this.firstRows) {
    this.query.set(changes);
    this.limit = limit;
    remember(changes, null);
    return this.update();
  }

  /** Numbers begin with the highest. @param {string} key */
  sortBy(key, falling = this.list.columns.get(key)?.type === "number") {
    this.change({ sort: falling ? `-${key}` : key === this.query.usualOrder ? "" : key });
  }

  /** @param {string} view @param {number} [limit] */
  show(view, limit) {
    return this.change({ view: view === this.usualView ? "" : view }, limit);
  }

  showMore() {
    this.limit += ROWS_AT_A_TIME;
    history.replaceState({ rows: this.limit }, "");
    this.update();
  }

  /** Loads what the address needs and draws it, unless the reader has changed it since. Says whether it drew. */
  async update() {
    const update = ++this.updates;
    try {
      const found = await this.query.rows();
      if (this.showsCards) await Promise.all(found.slice(0, this.limit).map((row) => this.loadCard(row)));
      if (update !== this.updates) return false;
      this.found = found;
    } catch {
      toast(say("not-loaded"));
      this.draw();
      return false;
    }
    this.draw();
    return true;
  }

  /** @param {Row} row */
  async loadCard(row) {
    this.cards[row.place] ??= pinnableCard((await previewOf(this.list.path(row))) ?? "", this.pin(row));
  }

  controls() {
    const { query, list } = this;
    const choose = (/** @type {string} */ key) => (/** @type {string} */ value) => this.change({ [key]: value });
    const related = (/** @type {import("./list.js").Relation} */ it) => {
      const steps = it.limit && (query.get(it.key) || query.get(it.limit.key)) && query.steps(it.limit);
      return [
        oneOf(it, meant(it, query.get(it.key)) || query.get(it.key), choose(it.key)),
        steps && oneOf(steps.options, steps.chosen, choose(steps.options.key)),
      ];
    };
    const active = query.activeFilters.length;
    const label = plain(
      this.usualView === "cards" || !this.columns.every(isSortable) ? "filter-by-words" : "filter-by-name",
    );
    return el(
      "form.filters",
      { onsubmit: () => false },
      box(query.get("q"), choose("q"), { name: "q", placeholder: label, "aria-label": label }),
      query.settings.map((it) =>
        radios(
          { ...it, choices: [["", plain("no-contest")], ...it.choices] },
          meant(it, query.get(it.key)),
          choose(it.key),
        ),
      ),
      list.data.relations.map(related),
      el(
        "details",
        { open: this.startsOpen },
        el("summary", active ? say("filters-on", { count: active }) : say("filters")),
        list.activeColumns.filter((it) => it.filters).map((it) => filter(it, query.get(it.key), choose(it.key))),
      ),
    );
  }

  summary() {
    const { order, listedOrder, filterKeys } = this.query;
    const [count, total] = [this.found.length, this.list.rows.length];
    const clear = async () => {
      await this.change(Object.fromEntries(["q", ...filterKeys].map((key) => [key, ""])));
      /** @type {HTMLElement} */ (this.element.querySelector("[role=status]")).focus();
    };
    const printCards = async () => (await this.show("cards", total)) && print();
    /** @type {[string, import("./dom.js").Child][]} */
    const orders = [
      ["book", say("book-order")],
      ["name", say("name")],
    ];
    if (listedOrder === "name") orders.shift();
    for (const column of this.columns.filter(isSortable)) orders.push([column.key, marked(column.heading)]);
    /** @param {string} icon @param {string} key @param {() => unknown} onclick @param {boolean} [pressed] */
    const tool = (icon, key, onclick, pressed) =>
      el("button", {
        class: `button ${icon}`,
        type: "button",
        key,
        title: plain(key),
        "aria-label": plain(key),
        "aria-pressed": pressed,
        onclick,
      });
    return el(
      "div.found",
      el("p", { role: "status", tabindex: -1 }, say(this.kind?.primary ? "shown" : "count", { count, total })),
      count < total && el("button.button.icon-close", { type: "button", key: "clear", onclick: clear }, say("clear")),
      menu(say("sort"), "sort", order.key, orders, (key) => this.sortBy(key)),
      tool("icon-sort", "reverse", () => this.sortBy(order.key, !order.falling), order.falling),
      this.hasCards &&
        tool("icon-cards", "as-cards", () => this.show(this.showsCards ? "table" : "cards"), this.showsCards),
      this.hasCards && count > 0 && tool("icon-print", "print", printCards),
    );
  }

  /** @param {Row[]} rows */
  table(rows) {
    const { list, columns } = this;
    const { order } = this.query;
    const heading = (/** @type {string} */ key, /** @type {import("./dom.js").Child} */ label) => {
      const sorted = key === order.key;
      const onclick = () => this.sortBy(key, sorted ? !order.falling : undefined);
      const way = order.falling ? "descending" : "ascending";
      return el(
        "th",
        { scope: "col", key, "aria-sort": sorted ? way : undefined },
        el("button", { type: "button", onclick }, label),
      );
    };
    const above = (/** @type {Column} */ it) =>
      isSortable(it) ? heading(it.key, marked(it.heading)) : el("th", { scope: "col" }, marked(it.heading));
    const line = (/** @type {Row} */ row) =>
      el(
        "tr",
        { key: row.id },
        list.nameCell(row),
        columns.map((column) => list.cell(row, column)),
        el("td.as-pin", this.hasCards && pinButton(this.pin(row), String(row.name))),
      );
    const headings = [heading("name", say("name")), columns.map(above), el("td")];
    return el("table.entries", el("thead", el("tr", headings)), el("tbody", rows.map(line)));
  }

  draw() {
    const rows = this.found.slice(0, this.limit);
    const more = el("button.button.more", { type: "button", onclick: () => this.showMore() }, say("more"));
    const entries = this.showsCards ? el("div.deck", { key: "deck" }) : this.table(rows);
    const list = rows.length ? entries : el("p.empty", say(this.kind?.primary ? "no-moves" : "nothing-passes"));
    const cut =
      this.found.length > this.limit &&
      el("p.note.print-only", say("not-all-printed", { count: rows.length, total: this.found.length }));
    const notes = el(
      "div.filter-notes",
      { "aria-live": "polite" },
      this.query.notes.map((note) => el("p.note", note)),
    );
    draw(this.element, [
      this.controls(),
      el("div", this.summary(), notes, cut, list, this.found.length > this.limit && more),
    ]);
    this.element.querySelector(".deck")?.replaceChildren(...rows.flatMap((row) => this.cards[row.place] ?? []));
    showPins();
    this.watcher.disconnect();
    for (const button of this.element.querySelectorAll(".more")) this.watcher.observe(button);
  }

  /** Paper has no scrolling, so a table is printed whole. */
  drawForPaper() {
    if (this.showsCards) return;
    this.limit = this.found.length;
    this.draw();
  }
}

/** @param {HTMLElement} element */
export async function startListBrowser(element) {
  const name = element.dataset.list ?? "";
  const list = new List(await load(name));
  const cards = [...document.querySelectorAll(/** @type {"div"} */ ("#list-cards > .card"))];
  const browser = new ListBrowser(element, name, list, cards);
  await browser.update();
  document.getElementById("list-cards")?.remove();
  addEventListener("beforeprint", () => browser.drawForPaper());
}
