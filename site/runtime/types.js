/**
 * The shapes that the runtime shares with whatever shows it: the site's runners, Foundry's tracker and the
 * Roll20 script. Rule sets describe a game in these terms, so none of the three knows a rule.
 *
 * To the runtime, data, set-ups and steps are plain records. Each game has their real types in its `schema.d.ts`.
 *
 * @typedef {Record<string, any>} GameData `rules`, and each kind's entries by id under its plural.
 * @typedef {Record<string, any>} Given
 * @typedef {Record<string, any>} Step
 * @typedef {{type: string, why?: string} & Record<string, any>} GameEvent
 * @typedef {{roll(count: number, sides: number, purpose: string, who?: string, about?: About): number[]}} Dice
 */

/**
 * @typedef {number | string} Die A face, or the range that it lies in, as "4-6": a table that counts its successes
 *   never says more.
 *
 * @typedef {object} About What whoever throws real dice should know of a roll.
 * @property {(face: number) => (number | boolean)[]} [read] All that the rules take from a face. Faces that read alike
 *   need not be told apart, and those that read as all 0 or false need not be counted. It is for `throwPool` alone.
 * @property {string} [counted] What the faces that count are called: the phrase `roll.how-many.<it>` asks for them.
 * @property {GameEvent} [stakes] What the roll is against.
 *
 * @typedef {object} DiceRequest
 * @property {number} count
 * @property {number} sides
 * @property {string} purpose
 * @property {string} [who]
 * @property {Die[]} [kinds] The kinds of face to count, in the order in which to ask. The last is all that is left.
 * @property {string} [counted]
 * @property {GameEvent} [stakes]
 *
 * @typedef {{needs: DiceRequest, dice: Die[]}} Throw
 */

/**
 * One game in progress; the twin of the Python engine's `Match`.
 *
 * @typedef {object} Match
 * @property {() => GameEvent[]} opening
 * @property {(step: Step, dice: Dice) => GameEvent[]} play May leave it half changed by a `Refusal`, so try a copy.
 * @property {() => Record<string, any>} state
 * @property {() => Record<string, string>} names
 */

/**
 * Words for the reader: a phrase by its full key, an entry's name (`spell:light`), a label (`label:cool`), someone at
 * the table, or text as it stands.
 *
 * @typedef {{key: string, values?: Record<string, any>} | {name: string} | {actor: string} | {text: string}} Say
 */

/**
 * @typedef {object} Option
 * @property {any} value
 * @property {Say} label
 * @property {Say} [detail]
 * @property {string} [ref] The entry behind it, as `spell:light`.
 * @property {string} [about] The entry that says what it does, where that is not `ref`.
 * @property {string} [look] The code of its colour, such as a type.
 * @property {Say[]} [marks] What sets it apart, in a word or two each.
 * @property {Say} [disabled] Why it cannot be chosen now.
 * @property {Say} [rare] It is folded away, under this label.
 *
 * @typedef {{label: Say, take: (sheet: Sheet) => Sheet}} Offer A change that waits to be asked for.
 *
 * @typedef {object} Field
 * @property {string} key A dotted path into the step, the set-up or a cast member. An undefined value is left out.
 * @property {Say} label
 * @property {"choice" | "choices" | "number" | "toggle" | "text"} kind `choices` gives a list.
 * @property {any} [value] The default.
 * @property {Option[]} [options] May be the whole move catalogue.
 * @property {number} [min]
 * @property {number} [max]
 * @property {boolean} [advanced] Rarely needed, so it may be folded away.
 * @property {Say} [group] The heading that it stands under.
 * @property {number} [follows] What the rules make of a number that is left empty.
 * @property {Say} [note] Stands below it.
 * @property {Say} [warning] Why its value looks like a mistake.
 * @property {(sheet: Sheet, value: any) => Sheet} [fill] On a sheet: gives the whole sheet after a change, so that one
 *   choice can fill in other fields. It stores the value itself, if the sheet has a place for it.
 * @property {Offer[]} [offers] On a sheet: they stand below it.
 * @property {boolean} [brief] On a sheet: it is shown beside the name, as a level is.
 * @property {boolean} [telling] On a sheet: it is in a line below the name, while the sheet is folded.
 * @property {Say} [menu] While it is empty, it may wait in a menu of this name, which gives it the number 1.
 * @property {boolean} [names] On a sheet: it comes first, and its `fill` names a sheet that has no name.
 * @property {boolean} [compact] A choice is a menu, however few its options.
 * @property {boolean} [offPaper] A printed sheet leaves it out.
 */

/**
 * @template [S=Step]
 * @typedef {object} Action Something that may be done now. The first one is the likeliest.
 * @property {string} id Unique among the actions on offer.
 * @property {Say} label
 * @property {S} step The fixed part of the step.
 * @property {(draft: S) => Field[]} fields The open part, given what has been chosen so far.
 * @property {boolean} [gm] Only the GM may do it.
 * @property {string} [about] The entry that says what it does. Such actions are all shown, with that.
 * @property {Say} [detail] The same, where no entry says it.
 * @property {Say} [title] Heads its form, in place of the label.
 * @property {Say[]} [instructions] What to do at the table first.
 * @property {{who: string, label: Say}} [under] Whose row it is listed in, and its short label there.
 * @property {"answers" | "team"} [section] Answers are listed before the main button; the team has a panel.
 * @property {boolean} [suggested] It is the sensible one, though not the first.
 * @property {boolean} [instant] It has no fields and no odds to weigh, so choosing it plays it.
 * @property {boolean} [oneChoice] It has one field, a choice, and making that plays it.
 * @property {boolean} [joins] It adds a ready-made, which a host may offer in a way of its own.
 */

/**
 * @typedef {Record<string, any>} Sheet See sheets.js.
 *
 * @typedef {object} Vocabulary Words for the parts of a sheet that are drawn from its schema: moves of its own, and
 *   any key that no field covers.
 * @property {string} domain Its phrases: `<key>` or `<parent>.<key>` names a key, and `is.<value>` a value that has
 *   no label.
 * @property {Record<string, any>} blankMove
 * @property {(key: string, sheet: Sheet) => Option[] | undefined} options The ids that a key may hold.
 * @property {(card: any) => Record<string, any>} [fromBook] A move of the book as a start for one's own.
 * @property {(card: any) => Record<string, any>} [toBook] One's own as the book would have it.
 * @property {(card: any) => Say | undefined} [describe] A move of one's own in a few words.
 * @property {string[]} [withheld] Keys that are not offered; `parent.key` for one further in.
 * @property {Record<string, string>} [valuePhrases] By key, how the phrases of its values begin.
 *
 * @typedef {object} Cast A list of people in the set-up. Every member has `id` and may have `name`, `moves` (the ids
 *   of the book's moves that it knows), `cards` (moves of its own, by id) and `auto` (it plays itself).
 * @property {string} key Its key in `given`.
 * @property {Say} title
 * @property {number} min
 * @property {number} max
 * @property {boolean} [joinable] A step may `join` a new member to it, naming its key as the `side`.
 * @property {{key: string, label: Say}} [waiting] The key that is true of a member who joins without taking part yet.
 * @property {boolean} [single] `given[key]` is one member and not a list.
 * @property {{label: Say, detail?: Say, member: Record<string, any>}[]} presets A blank member comes first.
 * @property {(member: Sheet) => Field[]} fields
 * @property {(member: Sheet) => Say[]} [remarks] What a folded sheet tells beside its `telling` fields.
 * @property {string[]} [perGame] The keys of a member that do not go with its sheet into another game.
 * @property {Vocabulary} [vocabulary]
 *
 * @typedef {{fields: Field[], casts: Cast[]}} Setup
 */

/**
 * @typedef {object} Cell
 * @property {number | Say} value
 * @property {string[]} [override] Where a GM's new number goes under a step's `set`.
 * @property {number} [max] With it, the number is best shown as a gauge, and the GM can set none higher.
 * @property {number} [highest] The highest that the GM can set, where that is below `max`.
 * @property {(value: number) => Step} [overrideStep] Where a new number needs more than `override` to be set.
 * @property {"heart" | "bolt"} [sign] What it counts.
 *
 * @typedef {object} Chip The short form of a note.
 * @property {Say} [brief] Without it, the note is short already.
 * @property {string} [tally] Follows it: rounds left, progress or a number of things.
 * @property {"good" | "bad"} [tone]
 * @property {string} [about] The entry that says what it does.
 * @property {string} [action] The id of the GM's action that changes it.
 * @typedef {Say & Chip} Note
 *
 * @typedef {object} Board
 * @property {Say} headline Where the game stands.
 * @property {string | null} turn Who must act.
 * @property {boolean} over
 * @property {string[]} [winners]
 * @property {(Cell & {label: Say, value: number, max: number, marks?: number[]})[]} gauges
 * @property {Say[]} columns
 * @property {number} [mainColumn] The one to show where there is room for only one; the first, unless it is given.
 * @property {{id: string, cells: Cell[], notes: Note[], look?: string, out?: boolean}[]} rows Notes say what is in
 *   force on a row, and until when. A row that is `out` takes no part now.
 * @property {Note[]} inForce The same for the whole game. Those with no `brief` stand as sentences.
 * @property {{id: string, place: number, centre: boolean, done: boolean}[]} [stage] Who stands where, from left to
 *   right, with their place in the turn order.
 *
 * @typedef {{chances: {label: Say, chance: number}[], expected?: {label: Say, value: number}}} Odds
 */

/**
 * The one place where plain records become a game's own types. A session checks set-ups and steps against their
 * schema before it plays them, and the build has checked the data.
 *
 * @template {Match} [T=any]
 * @template [D=any] The game's data.
 * @template [G=any] A set-up.
 * @template [S=any] A step.
 * @typedef {object} RuleSet
 * @property {(data: D, given: G) => T} start
 * @property {import("./state.js").Part} layout All that a step can change in a match.
 * @property {(data: D) => G} quickStart A set-up that is ready to play.
 * @property {(data: D, given: Partial<G>) => Setup} setup
 * @property {(match: T) => Board} board
 * @property {string[]} [explained] The types of event whose line is followed by what the entry that it names does.
 * @property {string[]} [results] The events, as `type` or `type.why`, that a short account of a step must keep.
 * @property {import("./forecast.js").Forecasts} [forecasts]
 * @property {boolean} [correctsSheets] Whether a step may `set` a list of `corrected` members.
 * @property {(match: T) => Action<S>[]} actions
 * @property {(match: T, step: S) => Odds | null} odds Of a step that is not yet rolled.
 * @property {(match: T) => {step: S, auto: boolean} | null} suggest A sensible, legal next step, null only when
 *   the game is over. `auto` says that no person has a choice in it.
 */

/**
 * `T` where its optional keys `K` are given.
 * @template T
 * @template {keyof T} K
 * @typedef {T & Required<Pick<T, K>>} With
 */

export {};
