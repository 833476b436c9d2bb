/**
 * The book as the build writes it into the script.
 *
 * @typedef {object} Script
 * @property {string} id The book's.
 * @property {string} namespace
 * @property {string} build Scripts that share it can share their code.
 * @property {string} about The rest of the `Book` but its games, packed.
 * @property {{id: string, packed: string, register: (modules: object) => void, migrate?: Function}[]} games
 *
 * @typedef {string[]} Parts HTML, whose links read `handout:<key>`, or macro text.
 * @typedef {[ref: string, parts: Parts, englishName: string, ability: string, ...synonyms: string[]]} Card
 * Its first part is its title.
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {string} name
 * @property {{key: string, name: string, notes: Parts}[]} handouts The contents come first.
 * @property {{name: string, bio: string, abilities: [name: string, action: Parts][]} | null} library
 * @property {{name: string, items: [name: string, weight: number][]}[]} tables
 * @property {{name: string, action: string}[]} macros
 * @property {import("../runtime/rolls.js").GameDice} dice
 * @property {Card[]} cards
 * @property {Record<string, string>} kinds The title of each that has ready-made sheets.
 * @property {import("../runtime/layouts.js").Layout[]} layouts Of the character sheets that it knows.
 * @property {Record<string, [sheet: object, about?: Record<string, any>]>} readyMade By reference.
 * @property {Record<string, string>} rules Where the handouts have each rule that the log cites.
 * @property {Record<string, string>} tasks What the GM does by hand, by reference.
 * @property {import("../runtime/session.js").Runtime} runtime
 *
 * @typedef {object} Book
 * @property {string} id
 * @property {string} namespace Differs between books, and between a book's languages.
 * @property {string} name
 * @property {string} version
 * @property {import("../runtime/lexicon.js").LexiconData} lexicon
 * @property {string[]} gameIds All of the book's, whether or not their scripts are here.
 * @property {Game[]} games
 */

/**
 * What the script keeps in the sandbox's `state`.
 *
 * @typedef {object} Draft A step that someone is filling in.
 * @property {number} serial
 * @property {string} action
 * @property {([key: string] | [key: string, value: any])[]} chosen
 *
 * @typedef {object} Store
 * @property {Record<string, Record<string, string>>} made By game, the id of each object that the script made.
 * @property {number} serial Rises with each draft.
 * @property {number} revision Rises with each change to the game in progress.
 * @property {Record<string, Draft>} drafts By player.
 * @property {Record<string, import("../runtime/types.js").Given>} setups By rule set.
 * @property {Record<string, import("../runtime/characters.js").CharacterLink>} [characters] The token behind each id.
 * @property {import("../runtime/saves.js").Save} [playing]
 * @property {import("../runtime/saves.js").Save} [earlier] The game that the one in progress replaced.
 */

/** @typedef {(caller: import("./mod.js").Caller, words: string[]) => void} Command */

export {};
