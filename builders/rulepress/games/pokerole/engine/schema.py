"""The types of the game's data, set-ups and steps. Generated from schemas/ by `make types`: do not edit."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypeAlias, TypedDict

PokemonType: TypeAlias = Literal[
    "normal",
    "fire",
    "water",
    "electric",
    "grass",
    "ice",
    "fighting",
    "poison",
    "ground",
    "flying",
    "psychic",
    "bug",
    "rock",
    "ghost",
    "dragon",
    "dark",
    "steel",
    "fairy",
]


Type: TypeAlias = Literal[
    "normal",
    "fire",
    "water",
    "electric",
    "grass",
    "ice",
    "fighting",
    "poison",
    "ground",
    "flying",
    "psychic",
    "bug",
    "rock",
    "ghost",
    "dragon",
    "dark",
    "steel",
    "fairy",
    "typeless",
    "varies",
]


class Screens(TypedDict):
    physical: NotRequired[int]
    special: NotRequired[int]
    rounds: int
    field: NotRequired[str]


Tier: TypeAlias = Literal["easy", "standard", "hard"]


Effectiveness: TypeAlias = Literal[-3, -2, -1, 0, 1, 2, 3, "immune"]


Category: TypeAlias = Literal["physical", "special", "support", "varies"]


Target: TypeAlias = Literal[
    "foe",
    "random-foe",
    "all-foes",
    "area",
    "user",
    "ally",
    "user-and-allies",
    "battlefield",
    "battlefield-and-area",
    "any",
]


Code: TypeAlias = Literal[
    "strength",
    "dexterity",
    "vitality",
    "special",
    "insight",
    "tough",
    "cool",
    "beauty",
    "cute",
    "clever",
    "will",
    "happiness",
    "loyalty",
    "missing-happiness",
    "missing-beauty",
    "missing-cool",
    "defence",
    "special-defence",
    "brawl",
    "channel",
    "clash",
    "evasion",
    "alert",
    "athletic",
    "nature",
    "stealth",
    "allure",
    "charm",
    "etiquette",
    "intimidate",
    "perform",
    "empathy",
    "medicine",
    "varies",
]


Needs: TypeAlias = Literal[
    "first-round", "not-final-stage", "declared-attack", "rolled-attack", "contact", "target-that-moved"
]


class ChangesItem(TypedDict):
    who: NotRequired[Literal["target", "user"]]
    stats: Mapping[str, int]
    chance: NotRequired[int]
    stays: NotRequired[Literal[True]]


class InflictsItem(TypedDict):
    who: NotRequired[Literal["target", "user"]]
    condition: str
    chance: NotRequired[int]
    rounds: NotRequired[int]


class Guard(TypedDict):
    damage: NotRequired[int]
    dice: NotRequired[int]
    set_damage: NotRequired[bool]
    support: NotRequired[Literal["stops", "reflects"]]
    only_priority: NotRequired[bool]
    leaves: NotRequired[int]


class Backlash(TypedDict):
    when: Literal["physical", "contact"]
    stats: NotRequired[Mapping[str, int]]
    condition: NotRequired[str]
    dice: NotRequired[int]


class Draws(TypedDict):
    moves: Literal["all", "damaging"]
    lasts: Literal["turn", "round"]


DamageFrom: TypeAlias = Literal["rank", "target-hp", "half-target-hp", "missing-hp", "last-hit", "die"]


GmTask: TypeAlias = Literal[
    "see-text",
    "switch-out",
    "ability-copied",
    "ability-given",
    "ability-insomnia",
    "ability-lost",
    "ability-lost-if-hit",
    "ability-simple",
    "ability-swapped",
    "add-weight",
    "allies-join",
    "any-move",
    "bar-all-items",
    "bar-items",
    "bide",
    "burn-berries",
    "carry-target",
    "catch-leaving",
    "change-form",
    "choose-power-and-type",
    "choose-type",
    "clear-hazards",
    "clear-own-hazards",
    "copy-last-attack",
    "copy-last-move",
    "cover-ally",
    "curse-cost",
    "decoy",
    "drain-one",
    "drop-item",
    "eat-berry",
    "eat-own-berry",
    "effect-of-place",
    "give-item",
    "halve-weight",
    "hangry",
    "hazard-poison",
    "hazard-rocks",
    "hazard-spikes",
    "hazard-web",
    "help-another",
    "ignore-evasion-changes",
    "ignore-redirection",
    "insight-defends",
    "judgment",
    "keep-accuracy",
    "last-hit-harder",
    "lasting-wound",
    "learn-for-good",
    "learn-for-scene",
    "loyalty-rolls",
    "lucky-chant",
    "move-type-of-place",
    "must-have-eaten",
    "no-effect",
    "not-below-user",
    "once-an-hour",
    "one-type-only",
    "own-random-move",
    "party-move",
    "pass-pain",
    "pass-raises",
    "pay-trainer",
    "present",
    "raise-random",
    "repeat-last-move",
    "resist-grapple",
    "reuse-item",
    "revive-ally",
    "run-away",
    "sing-together",
    "splash-damage",
    "stabilise",
    "steal-first",
    "steal-item",
    "swap-items",
    "swap-own-numbers",
    "swap-sides",
    "target-has-item",
    "teleport",
    "throw-berry",
    "throw-item",
    "transform",
    "type-of-drive",
    "type-of-place",
    "type-random",
    "type-resisting",
    "waste-berries",
    "weaker-with-item",
]


class FormsItem(TypedDict):
    changes: NotRequired[Mapping[str, int]]
    types: NotRequired[Sequence[PokemonType]]
    ability: NotRequired[str]


Gender: TypeAlias = Literal["male", "female", "none"]


class EachRound(TypedDict):
    damage: NotRequired[int]
    grows: NotRequired[int]
    dice: NotRequired[int]
    dice_type: NotRequired[PokemonType]
    lethal: NotRequired[bool]
    drains: NotRequired[bool]
    heals: NotRequired[int]


class ConditionCure(TypedDict):
    pool: NotRequired[Sequence[Code]]
    whole_round: NotRequired[Literal[True]]
    defence: NotRequired[int]
    successes: int


class ConditionResist(TypedDict):
    pool: Sequence[Code]
    successes: int


class FieldStrains(TypedDict):
    attribute: Code
    most: int
    successes: int
    damage: int


class Keyword(TypedDict):
    id: str
    marks: NotRequired[Literal["reaction", "shield", "priority", "low_priority"]]


class Manoeuvre(TypedDict):
    id: str
    family: Literal["evade", "clash"]
    accuracy: Sequence[Code]
    uses: NotRequired[Literal["physical", "special"]]
    each_takes: NotRequired[int]


class RulesDice(TypedDict):
    sides: int
    success: int
    chance: int


class RulesActions(TypedDict):
    per_round: int
    evade: int
    clash: int
    repeat_moves: bool
    reactions_keep_turn: NotRequired[bool]


class RulesCritical(TypedDict):
    margin: int
    high_margin: int
    dice: int


class RulesDamage(TypedDict):
    own_type: int
    least: int


class RulesShield(TypedDict):
    repeat_penalty: int
    grows: NotRequired[bool]


class RulesUsualPoolsItem(TypedDict):
    accuracy: Sequence[Code]
    damage: NotRequired[Code]


RulesUsualPools: TypeAlias = Mapping[str, RulesUsualPoolsItem]


RulesRaidBossMay: TypeAlias = Mapping[str, bool]


class RulesRaid(TypedDict):
    stars: int
    boss_may: RulesRaidBossMay


class RulesCombatChartItem(TypedDict):
    weak: NotRequired[Sequence[PokemonType]]
    resists: NotRequired[Sequence[PokemonType]]
    immune: NotRequired[Sequence[PokemonType]]


class RulesCombatPain(TypedDict):
    half: int
    last: int


class RulesCombatWill(TypedDict):
    base: int
    buys: Sequence[Literal["pain", "reroll", "success"]]
    rerolls_damage: bool
    faints: bool
    forms: NotRequired[Mapping[str, int]]


class RulesCombatHealing(TypedDict):
    basic: int
    complete: int
    will: int
    mends_lethal: Sequence[Literal["basic", "complete"]]


class RulesCombatRepeats(TypedDict):
    double: int
    triple: int
    successive: int
    rampage: int


class RulesCombatAfter(TypedDict):
    recharge: str
    rampage: str
    fainting: NotRequired[str]


class RulesCombatRanksItem(TypedDict):
    reach: int
    dice: int
    bonus: NotRequired[int]
    skill_dice: NotRequired[int]
    attribute_points: NotRequired[int]
    skill_points: NotRequired[int]
    skill_limit: NotRequired[int]


class RulesCombatChanges(TypedDict):
    least: int
    most: int


class RulesCombat(TypedDict):
    chart: Mapping[str, RulesCombatChartItem]
    pain: RulesCombatPain
    will: RulesCombatWill
    healing: RulesCombatHealing
    repeats: RulesCombatRepeats
    after: RulesCombatAfter
    ranks: Mapping[str, RulesCombatRanksItem]
    usual_rank: str
    weight_step: int
    most_dice: int
    changes: RulesCombatChanges
    powder_spares: NotRequired[Sequence[PokemonType]]


class SpecyLearnsItem(TypedDict):
    rank: str
    moves: Sequence[str]


class Specy(TypedDict):
    id: str
    number: NotRequired[int]
    types: Sequence[PokemonType]
    base_hp: int
    attributes: Mapping[str, int]
    limits: NotRequired[Mapping[str, int]]
    weight: NotRequired[float]
    final_stage: NotRequired[bool]
    abilities: NotRequired[Sequence[str]]
    learns: NotRequired[Sequence[SpecyLearnsItem]]
    published: NotRequired[str]


class StanceResets(TypedDict):
    who: Literal["boss", "raiders"]
    changes: Literal["raised", "lowered"]


GivenCombat: TypeAlias = Literal["full", "basic"]


StepRoll: TypeAlias = Literal["accuracy", "outcome"]


StepCategory: TypeAlias = Literal["physical", "special"]


StepWill: TypeAlias = Literal["pain", "reroll", "success"]


MoveFilterTagged: TypeAlias = Literal[
    "ranged",
    "fist",
    "sound",
    "never-fail",
    "high-critical",
    "always-critical",
    "ignores-defences",
    "against-defence",
    "ignores-shields",
    "successive",
    "sends-away",
    "copies",
    "lethal",
    "recoil",
    "charge",
    "recharge",
    "double",
    "rampage",
    "switcher",
    "user-faints",
    "destroys-shields",
    "basic-heal",
    "complete-heal",
    "leech",
    "cures",
    "terrain",
    "resets-terrain",
    "share-of-hp",
    "knock-out",
    "triple",
    "repeatable",
    "powder",
    "unclashable",
    "ignores-immunity",
    "ignores-screens",
    "by-weight",
    "ignores-raised-defence",
    "leaves-one-hp",
    "own-type",
    "weather-type",
    "target-attack",
    "best-category",
    "as-in-edition-2",
    "catches-leaving",
    "ignores-changes",
    "ignores-abilities",
    "ignores-redirection",
    "ignores-evasion",
    "lasting-wound",
    "chosen-type",
    "one-type",
    "only-watches",
]


MoveFilterThat: TypeAlias = Literal[
    "contact",
    "no-contact",
    "own-type",
    "super-effective",
    "not-super-effective",
    "resisted",
    "inaccurate",
    "chancy",
    "priority",
    "healing",
]


LastingKeepsStats: TypeAlias = Literal[
    "strength", "dexterity", "vitality", "special", "insight", "defence", "special-defence", "accuracy", "evasion"
]


LastingBars: TypeAlias = Literal[
    "actions",
    "support",
    "sound",
    "priority",
    "last-move",
    "last-round",
    "shared-moves",
    "evade",
    "clash",
    "healing",
    "lowering",
    "leaving",
    "ability",
    "item",
    "berries",
    "theft",
    "raising",
    "sending-away",
    "weather",
    "floating",
]


class MoveFilter(TypedDict):
    types: NotRequired[Sequence[PokemonType]]
    tagged: NotRequired[Sequence[MoveFilterTagged]]
    categories: NotRequired[Sequence[Literal["physical", "special", "support"]]]
    ids: NotRequired[Sequence[str]]
    that: NotRequired[Sequence[MoveFilterThat]]
    most_power: NotRequired[int]


Test = TypedDict(
    "Test",
    {
        "field": NotRequired[Sequence[str]],
        "user": NotRequired[Sequence[str]],
        "target": NotRequired[Sequence[str]],
        "user_type": NotRequired[Sequence[PokemonType]],
        "target_type": NotRequired[Sequence[PokemonType]],
        "used": NotRequired[str],
        "user_used": NotRequired[str],
        "is": NotRequired[
            Literal[
                "target-half-hp",
                "target-one-hp",
                "target-not-acted",
                "hurt",
                "hurt-by-target",
                "hit-hurt",
                "hit-physically",
                "hit-specially",
                "hit-by-target",
                "last-missed",
                "ally-fainted",
                "target-screened",
                "target-fainted",
                "target-ally",
                "half-will",
                "no-will",
                "all-moves-used",
                "opposite-gender",
                "half-hp",
                "full-hp",
                "target-full-hp",
                "can-evolve",
                "holds-item",
                "target-holds-item",
                "target-quicker",
                "same-gender",
                "other-gender",
                "healing-berry",
                "ally-down",
                "target-leaving",
                "off-ground",
                "target-did-damage",
                "target-holds-berry",
                "holds-berry",
                "target-off-ground",
                "target-has-items",
                "has-eaten",
                "cannot-sleep",
            ]
        ],
        "any": NotRequired[Literal["foe", "ally"]],
        "user_ability": NotRequired[Sequence[str]],
        "target_ability": NotRequired[Sequence[str]],
        "species": NotRequired[Sequence[str]],
        "from_round": NotRequired[int],
        "move": NotRequired[MoveFilter],
        "gained": NotRequired[Sequence[str]],
    },
)


ModifiersItem = TypedDict(
    "ModifiersItem",
    {
        "types": NotRequired[Sequence[PokemonType]],
        "tagged": NotRequired[Sequence[MoveFilterTagged]],
        "categories": NotRequired[Sequence[Literal["physical", "special", "support"]]],
        "ids": NotRequired[Sequence[str]],
        "that": NotRequired[Sequence[MoveFilterThat]],
        "most_power": NotRequired[int],
        "if": NotRequired[Test],
        "unless": NotRequired[Test],
        "dice": NotRequired[int],
        "damage": NotRequired[int],
        "no_power": NotRequired[Literal[True]],
        "fails": NotRequired[Literal[True]],
        "becomes": NotRequired[Type],
        "tags": NotRequired[Sequence[MoveFilterTagged]],
        "accuracy_dice": NotRequired[int],
        "accuracy_penalty": NotRequired[int],
        "critical_dice": NotRequired[int],
        "critical_margin": NotRequired[int],
        "chance_dice": NotRequired[int],
        "priority": NotRequired[int],
        "painless": NotRequired[Literal[True]],
        "leaves": NotRequired[int | Literal["users-hp"]],
        "most_damage": NotRequired[int],
        "once": NotRequired[Literal[True]],
        "draws": NotRequired[Literal[True]],
        "reflects": NotRequired[Literal[True]],
        "weak": NotRequired[Literal[True]],
        "forbids": NotRequired[Literal[True]],
        "matchup": NotRequired[int],
        "per": NotRequired[
            Literal[
                "missing-hp",
                "target-missing-hp",
                "dexterity-lead",
                "dexterity-lag",
                "raised",
                "target-raised",
                "target-weight",
                "weight-lead",
                "target-base-hp",
                "repeats",
                "joiner",
                "series-end",
            ]
        ],
        "most": NotRequired[int],
    },
)


class LastingKeeps(TypedDict):
    stats: NotRequired[Sequence[LastingKeepsStats]]
    own: NotRequired[Literal[True]]
    rises: NotRequired[Literal[True]]


Lasting = TypedDict(
    "Lasting",
    {
        "who": NotRequired[Literal["user", "allies", "other-allies", "foes", "others", "everyone"]],
        "if": NotRequired[Test],
        "unless": NotRequired[Test],
        "stats": NotRequired[Mapping[str, int]],
        "bars": NotRequired[Sequence[LastingBars]],
        "prevents": NotRequired[Sequence[str]],
        "moves": NotRequired[Sequence[ModifiersItem]],
        "against": NotRequired[Sequence[ModifiersItem]],
        "keeps": NotRequired[LastingKeeps],
        "shifts": NotRequired[Literal["greater", "reversed"]],
        "unharmed_by": NotRequired[Sequence[str]],
        "ignores": NotRequired[
            Sequence[Literal["abilities", "redirection", "changes", "blocks", "penalties", "wards", "ailments"]]
        ],
        "mutes": NotRequired[Sequence[str]],
        "eases": NotRequired[Mapping[str, int]],
        "initiative": NotRequired[int],
        "overcomes": NotRequired[Sequence[str]],
        "halves_will": NotRequired[Literal[True]],
    },
)


Effect = TypedDict(
    "Effect",
    {
        "when": NotRequired[
            Sequence[
                Literal[
                    "enters",
                    "leaves",
                    "round-begins",
                    "round-ends",
                    "uses",
                    "clashes",
                    "hits",
                    "knocks-out",
                    "hit",
                    "critically-hit",
                    "knocked-out",
                    "blocks",
                    "damaged",
                    "falls-to-half",
                    "lowered",
                    "gains-condition",
                    "ally-faints",
                    "field-changes",
                    "loses-item",
                    "eats",
                    "used",
                    "foe-enters",
                    "sees",
                    "battle-ends",
                    "misses",
                    "runs-out",
                    "strikes",
                ]
            ]
        ],
        "times": NotRequired[int],
        "who": NotRequired[
            Literal[
                "target",
                "user",
                "allies",
                "everyone",
                "foes",
                "other-allies",
                "others",
                "random-foe",
                "two-other-foes",
                "bench",
            ]
        ],
        "chance": NotRequired[int],
        "if": NotRequired[Test],
        "unless": NotRequired[Test],
        "stats": NotRequired[Mapping[str, int]],
        "up_to": NotRequired[int],
        "condition": NotRequired[str],
        "field": NotRequired[str],
        "rounds": NotRequired[int],
        "cures": NotRequired[Sequence[str]],
        "heals": NotRequired[Literal["basic", "complete", "full", "target-strength", "half-hit"] | int],
        "hurts": NotRequired[Literal["half-hp", "all-hp", "as-much"] | int],
        "clears": NotRequired[Sequence[Literal["screens", "weather", "terrain"]]],
        "resets": NotRequired[Literal["raised", "lowered", "all"]],
        "moves_changes": NotRequired[Literal["swap", "copy", "steal", "steal-raised", "invert"]],
        "swaps": NotRequired[Sequence[LastingKeepsStats]],
        "averages": NotRequired[Sequence[LastingKeepsStats]],
        "becomes": NotRequired[Sequence[PokemonType]],
        "adds_type": NotRequired[PokemonType],
        "loses_type": NotRequired[PokemonType],
        "copies_types": NotRequired[Literal[True]],
        "order": NotRequired[Literal["first", "last"]],
        "will_to": NotRequired[int],
        "mends_lethal": NotRequired[Literal[True]],
        "passes_ailments": NotRequired[Literal[True]],
        "screens": NotRequired[Screens],
        "restores_will": NotRequired[bool],
        "dice": NotRequired[int | Literal["half-hp"]],
        "dice_type": NotRequired[PokemonType],
        "grows": NotRequired[int],
        "lethal": NotRequired[Literal[True]],
        "drains": NotRequired[Literal[True]],
        "one_of": NotRequired[Sequence[str]],
        "mirrors": NotRequired[Literal[True]],
        "raises_best": NotRequired[int],
        "takes_type": NotRequired[Literal["move", "weather", "random", "chosen", "resisting"]],
        "halves_will": NotRequired[Literal[True]],
        "revives": NotRequired[Literal[True]],
        "while_out": NotRequired[Literal[True]],
        "ability": NotRequired[Literal["copy", "give", "swap", "lose"]],
        "new_ability": NotRequired[str],
        "item": NotRequired[Literal["steal", "give", "swap", "lose", "spend", "eat", "restore"]],
        "spends": NotRequired[Literal[True]],
        "by_hand": NotRequired[Literal[True]],
        "switches": NotRequired[Literal["waits", "ready", "passes-rises", "flees", "revives"]],
        "swaps_sides": NotRequired[Literal[True]],
        "borrows": NotRequired[Literal["last", "last-damaging", "own-random"]],
        "learns": NotRequired[Literal[True]],
        "transforms": NotRequired[Literal[True]],
        "passes_pain": NotRequired[Literal[True]],
        "instead": NotRequired[Literal[True]],
        "trades": NotRequired[
            Sequence[
                Sequence[
                    Literal[
                        "strength",
                        "dexterity",
                        "vitality",
                        "special",
                        "insight",
                        "defence",
                        "special-defence",
                        "accuracy",
                        "evasion",
                    ]
                ]
            ]
        ],
        "stays": NotRequired[Literal[True]],
        "helps": NotRequired[int],
        "repeats": NotRequired[int],
    },
)


class Ability(TypedDict):
    id: str
    fixed: NotRequired[Literal[True]]
    unbarrable: NotRequired[Literal[True]]
    floats: NotRequired[Literal[True]]
    always: NotRequired[Sequence[Lasting]]
    effects: NotRequired[Sequence[Effect]]
    published: NotRequired[str]
    counts_as: NotRequired[str]


TagsIfItem = TypedDict(
    "TagsIfItem",
    {
        "if": Test,
        "tags": Sequence[MoveFilterTagged],
    },
)


class Card(TypedDict):
    id: NotRequired[str]
    name: NotRequired[str]
    type: NotRequired[Type]
    category: NotRequired[Category]
    power: NotRequired[int]
    target: NotRequired[Target]
    accuracy: NotRequired[Sequence[Code]]
    damage: NotRequired[Code]
    damage_extra: NotRequired[Code]
    alternatives: NotRequired[Mapping[str, Code]]
    accuracy_penalty: NotRequired[int]
    set_damage: NotRequired[int]
    priority: NotRequired[int]
    low_priority: NotRequired[int]
    shield: NotRequired[bool]
    reaction: NotRequired[bool]
    tags: NotRequired[Sequence[MoveFilterTagged]]
    needs: NotRequired[Needs]
    changes: NotRequired[Sequence[ChangesItem]]
    inflicts: NotRequired[Sequence[InflictsItem]]
    guard: NotRequired[Guard]
    backlash: NotRequired[Backlash]
    revenge: NotRequired[int]
    helps: NotRequired[int]
    draws: NotRequired[Draws]
    repeats: NotRequired[int]
    screens: NotRequired[Screens]
    requires: NotRequired[Test]
    forbids: NotRequired[Test]
    will: NotRequired[int]
    bonus: NotRequired[Sequence[ModifiersItem]]
    damage_from: NotRequired[DamageFrom]
    also_type: NotRequired[PokemonType]
    accuracy_in: NotRequired[Mapping[str, int]]
    charge_in: NotRequired[Mapping[str, int]]
    tags_if: NotRequired[Sequence[TagsIfItem]]
    charging: NotRequired[str]
    reaches: NotRequired[Sequence[str]]
    crash: NotRequired[int]
    delay: NotRequired[int]
    effects: NotRequired[Sequence[Effect]]
    gm: NotRequired[Sequence[GmTask]]
    gm_cost: NotRequired[bool]


class Boss(TypedDict):
    id: str
    tier: Tier
    hp: int
    types: NotRequired[Sequence[PokemonType]]
    attributes: NotRequired[Mapping[str, int]]
    skills: NotRequired[Mapping[str, int]]
    matchups: NotRequired[Mapping[str, Effectiveness]]
    moves: NotRequired[Sequence[str]]
    cards: NotRequired[Mapping[str, Card]]
    pain: NotRequired[int]
    reach: NotRequired[int]
    final_stage: NotRequired[bool]
    stars: NotRequired[int]
    above_rank: NotRequired[Sequence[str]]
    forms: NotRequired[Mapping[str, FormsItem]]
    rank: NotRequired[str]
    weight: NotRequired[float]
    gender: NotRequired[Gender]
    ability: NotRequired[str]
    item: NotRequired[str]


class ConditionMaxMoves(TypedDict):
    power: int
    accuracy: int
    effects: NotRequired[Mapping[str, Sequence[Effect]]]


Condition = TypedDict(
    "Condition",
    {
        "id": str,
        "rounds": NotRequired[int],
        "counts_as_rise": NotRequired[Literal[True]],
        "stats": NotRequired[Mapping[str, int]],
        "each_round": NotRequired[EachRound],
        "bars": NotRequired[Sequence[LastingBars]],
        "prevents": NotRequired[Sequence[str]],
        "moves": NotRequired[Sequence[ModifiersItem]],
        "against": NotRequired[Sequence[ModifiersItem]],
        "spares": NotRequired[Sequence[PokemonType]],
        "ailment": NotRequired[bool],
        "family": NotRequired[str],
        "degree": NotRequired[int],
        "worsens_to": NotRequired[str],
        "penalty": NotRequired[int],
        "penalty_by_rank": NotRequired[Mapping[str, int]],
        "fumble": NotRequired[int],
        "sure": NotRequired[int],
        "once": NotRequired[bool],
        "until_action": NotRequired[bool],
        "skips_action": NotRequired[bool],
        "hidden": NotRequired[bool],
        "halves_damage": NotRequired[bool],
        "evasions": NotRequired[int],
        "avenges": NotRequired[bool],
        "cure": NotRequired[ConditionCure],
        "broken_by": NotRequired[Sequence[PokemonType]],
        "resist": NotRequired[ConditionResist],
        "while": NotRequired[Test],
        "on_hit": NotRequired[Sequence[Effect]],
        "on_end": NotRequired[Sequence[Effect]],
        "max_moves": NotRequired[ConditionMaxMoves],
        "always": NotRequired[Sequence[Lasting]],
        "effects": NotRequired[Sequence[Effect]],
        "on_switch": NotRequired[Literal["stays", "ends", "passes"]],
        "hazard": NotRequired[Literal[True]],
        "for_source": NotRequired[Literal[True]],
        "rerolls": NotRequired[Literal[True]],
        "no_criticals": NotRequired[Literal[True]],
        "tied": NotRequired[Literal[True]],
        "decoy": NotRequired[int],
        "every_roll": NotRequired[Literal[True, "to-resist"]],
        "halves_weight": NotRequired[Literal[True]],
        "floats": NotRequired[Literal[True]],
    },
)


class Field(TypedDict):
    id: str
    rounds: NotRequired[int]
    stats: NotRequired[Mapping[str, int]]
    each_round: NotRequired[EachRound]
    bars: NotRequired[Sequence[LastingBars]]
    prevents: NotRequired[Sequence[str]]
    moves: NotRequired[Sequence[ModifiersItem]]
    against: NotRequired[Sequence[ModifiersItem]]
    spares: NotRequired[Sequence[PokemonType]]
    favours: NotRequired[Sequence[PokemonType]]
    group: NotRequired[Literal["weather", "terrain"]]
    extreme: NotRequired[bool]
    type: NotRequired[PokemonType]
    own_side: NotRequired[bool]
    cures: NotRequired[Sequence[str]]
    eases: NotRequired[Mapping[str, int]]
    chance_dice: NotRequired[int]
    chance_for: NotRequired[Sequence[str]]
    reverses_order: NotRequired[bool]
    always: NotRequired[Sequence[Lasting]]
    effects: NotRequired[Sequence[Effect]]
    strains: NotRequired[FieldStrains]
    insight_defends: NotRequired[Literal[True]]


class Item(TypedDict):
    id: str
    pocket: NotRequired[Literal["held", "berry", "medicine", "gear"]]
    floats: NotRequired[Literal[True]]
    always: NotRequired[Sequence[Lasting]]
    effects: NotRequired[Sequence[Effect]]
    published: NotRequired[str]
    rationed: NotRequired[Literal[True]]


class Move(TypedDict):
    id: str
    type: Type
    category: Category
    power: NotRequired[int]
    target: NotRequired[Target]
    accuracy: Sequence[Code]
    damage: NotRequired[Code]
    damage_extra: NotRequired[Code]
    alternatives: NotRequired[Mapping[str, Code]]
    accuracy_penalty: NotRequired[int]
    set_damage: NotRequired[int]
    priority: NotRequired[int]
    low_priority: NotRequired[int]
    shield: NotRequired[bool]
    reaction: NotRequired[bool]
    tags: NotRequired[Sequence[MoveFilterTagged]]
    needs: NotRequired[Needs]
    changes: NotRequired[Sequence[ChangesItem]]
    inflicts: NotRequired[Sequence[InflictsItem]]
    guard: NotRequired[Guard]
    backlash: NotRequired[Backlash]
    revenge: NotRequired[int]
    helps: NotRequired[int]
    draws: NotRequired[Draws]
    repeats: NotRequired[int]
    screens: NotRequired[Screens]
    requires: NotRequired[Test]
    forbids: NotRequired[Test]
    will: NotRequired[int]
    bonus: NotRequired[Sequence[ModifiersItem]]
    damage_from: NotRequired[DamageFrom]
    also_type: NotRequired[PokemonType]
    accuracy_in: NotRequired[Mapping[str, int]]
    charge_in: NotRequired[Mapping[str, int]]
    tags_if: NotRequired[Sequence[TagsIfItem]]
    same_as: NotRequired[str]
    charging: NotRequired[str]
    reaches: NotRequired[Sequence[str]]
    crash: NotRequired[int]
    delay: NotRequired[int]
    effects: NotRequired[Sequence[Effect]]
    gm: NotRequired[Sequence[GmTask]]
    gm_cost: NotRequired[bool]
    published: NotRequired[str]


class Rival(TypedDict):
    id: str
    tier: Tier
    hp: int
    types: NotRequired[Sequence[PokemonType]]
    attributes: NotRequired[Mapping[str, int]]
    skills: NotRequired[Mapping[str, int]]
    matchups: NotRequired[Mapping[str, Effectiveness]]
    moves: NotRequired[Sequence[str]]
    cards: NotRequired[Mapping[str, Card]]
    pain: NotRequired[int]
    reach: NotRequired[int]
    final_stage: NotRequired[bool]
    rank: NotRequired[str]
    weight: NotRequired[float]
    gender: NotRequired[Gender]
    ability: NotRequired[str]
    item: NotRequired[str]


class Rules(TypedDict):
    dice: RulesDice
    initiative: Sequence[Code]
    actions: RulesActions
    critical: RulesCritical
    damage: RulesDamage
    shield: RulesShield
    painless: Sequence[Code]
    default_hp: int
    usual_pools: RulesUsualPools
    common_moves: Mapping[str, Card]
    raid: RulesRaid
    combat: NotRequired[RulesCombat]
    own: NotRequired[Mapping[str, float]]


class Stance(TypedDict):
    id: str
    spreads: NotRequired[bool]
    resets: NotRequired[StanceResets]
    screens: NotRequired[Screens]
    form: NotRequired[str]
    free_move: NotRequired[bool]
    boosts: NotRequired[Mapping[str, int]]
    heals: NotRequired[int]
    effects: NotRequired[Sequence[Effect]]


class RaidGivenBoss(TypedDict):
    id: NotRequired[str]
    name: NotRequired[str]
    auto: NotRequired[bool]
    real_dice: NotRequired[bool]
    hp: NotRequired[int]
    types: NotRequired[Sequence[PokemonType]]
    attributes: NotRequired[Mapping[str, int]]
    skills: NotRequired[Mapping[str, int]]
    matchups: NotRequired[Mapping[str, Effectiveness]]
    moves: NotRequired[Sequence[str]]
    cards: NotRequired[Mapping[str, Card]]
    pain: NotRequired[int]
    reach: NotRequired[int]
    final_stage: NotRequired[bool]
    stars: NotRequired[int]
    above_rank: NotRequired[Sequence[str]]
    forms: NotRequired[Mapping[str, FormsItem]]
    rank: NotRequired[str]
    weight: NotRequired[float]
    gender: NotRequired[Gender]
    species: NotRequired[str]
    ability: NotRequired[str]
    item: NotRequired[str]
    wounds: NotRequired[int]
    conditions: NotRequired[Sequence[str]]
    note: NotRequired[str]


class Fighter(TypedDict):
    id: str
    name: NotRequired[str]
    auto: NotRequired[bool]
    real_dice: NotRequired[bool]
    hp: NotRequired[int]
    types: NotRequired[Sequence[PokemonType]]
    attributes: NotRequired[Mapping[str, int]]
    skills: NotRequired[Mapping[str, int]]
    matchups: NotRequired[Mapping[str, Effectiveness]]
    moves: NotRequired[Sequence[str]]
    cards: NotRequired[Mapping[str, Card]]
    pain: NotRequired[int]
    reach: NotRequired[int]
    final_stage: NotRequired[bool]
    rank: NotRequired[str]
    weight: NotRequired[float]
    gender: NotRequired[Gender]
    species: NotRequired[str]
    ability: NotRequired[str]
    item: NotRequired[str]
    wounds: NotRequired[int]
    conditions: NotRequired[Sequence[str]]
    note: NotRequired[str]
    trainer: NotRequired[str]
    bench: NotRequired[bool]
    bag: NotRequired[Mapping[str, int]]


class RaidGiven(TypedDict):
    boss: RaidGivenBoss
    raiders: NotRequired[Sequence[Fighter]]
    combat: NotRequired[GivenCombat]
    lethal: NotRequired[bool]
    fields: NotRequired[Sequence[str]]


class RaidPlaySheet(TypedDict):
    id: NotRequired[str]
    name: NotRequired[str]
    auto: NotRequired[bool]
    real_dice: NotRequired[bool]
    hp: NotRequired[int]
    types: NotRequired[Sequence[PokemonType]]
    attributes: NotRequired[Mapping[str, int]]
    skills: NotRequired[Mapping[str, int]]
    matchups: NotRequired[Mapping[str, Effectiveness]]
    moves: NotRequired[Sequence[str]]
    cards: NotRequired[Mapping[str, Card]]
    pain: NotRequired[int]
    reach: NotRequired[int]
    final_stage: NotRequired[bool]
    stars: NotRequired[int]
    above_rank: NotRequired[Sequence[str]]
    forms: NotRequired[Mapping[str, FormsItem]]
    rank: NotRequired[str]
    weight: NotRequired[float]
    gender: NotRequired[Gender]
    species: NotRequired[str]
    ability: NotRequired[str]
    item: NotRequired[str]
    wounds: NotRequired[int]
    conditions: NotRequired[Sequence[str]]
    note: NotRequired[str]
    trainer: NotRequired[str]
    bench: NotRequired[bool]
    bag: NotRequired[Mapping[str, int]]


class RaidStepSet(TypedDict):
    hp: NotRequired[int]
    phase: NotRequired[int]
    stances_due: NotRequired[int]
    health: NotRequired[Mapping[str, int]]
    actions: NotRequired[Mapping[str, int]]
    pain: NotRequired[Mapping[str, int]]
    attributes: NotRequired[Mapping[str, Mapping[str, int]]]
    skills: NotRequired[Mapping[str, Mapping[str, int]]]
    changes: NotRequired[Mapping[str, Mapping[str, int]]]
    conditions: NotRequired[Mapping[str, Sequence[str]]]
    screens: NotRequired[Mapping[str, int]]
    round: NotRequired[int]
    turn: NotRequired[str]
    will: NotRequired[Mapping[str, int]]
    fields: NotRequired[Sequence[str]]
    types: NotRequired[Mapping[str, Sequence[PokemonType]]]
    abilities: NotRequired[Mapping[str, str]]
    items: NotRequired[Mapping[str, str]]
    corrected: NotRequired[Sequence[RaidPlaySheet]]


RaidStep = TypedDict(
    "RaidStep",
    {
        "who": NotRequired[str],
        "move": NotRequired[str],
        "card": NotRequired[Card],
        "manoeuvre": NotRequired[str],
        "with": NotRequired[str],
        "target": NotRequired[str],
        "targets": NotRequired[Sequence[str]],
        "effectiveness": NotRequired[Effectiveness],
        "bonus_dice": NotRequired[int],
        "damage_dice": NotRequired[int],
        "type": NotRequired[PokemonType],
        "joined_by": NotRequired[Sequence[str]],
        "last": NotRequired[bool],
        "unanswered": NotRequired[bool],
        "roll": NotRequired[StepRoll],
        "pass": NotRequired[Literal[True]],
        "initiative": NotRequired[Literal[True]],
        "end_round": NotRequired[Literal[True]],
        "hit": NotRequired[int],
        "category": NotRequired[StepCategory],
        "heal": NotRequired[int],
        "stance": NotRequired[str],
        "changes": NotRequired[Mapping[str, int]],
        "types": NotRequired[Sequence[PokemonType]],
        "ability": NotRequired[str],
        "spread": NotRequired[bool],
        "decline": NotRequired[Literal[True]],
        "cure": NotRequired[str],
        "will": NotRequired[StepWill],
        "done": NotRequired[Literal[True]],
        "switch": NotRequired[str],
        "use": NotRequired[str],
        "join": NotRequired[Fighter],
        "enter": NotRequired[Literal[True]],
        "leave": NotRequired[Literal[True]],
        "set": NotRequired[RaidStepSet],
        "rolls": NotRequired[Sequence[int | str]],
        "seed": NotRequired[int],
        "expect": NotRequired[Mapping[str, Any]],
        "refused": NotRequired[str],
        "side": NotRequired[Literal["raiders"]],
    },
)


class ReactionsGiven(TypedDict):
    allies: Sequence[Fighter]
    foes: Sequence[Fighter]
    wild: NotRequired[bool]
    combat: NotRequired[GivenCombat]
    lethal: NotRequired[bool]
    fields: NotRequired[Sequence[str]]


class ReactionsStepSet(TypedDict):
    health: NotRequired[Mapping[str, int]]
    actions: NotRequired[Mapping[str, int]]
    pain: NotRequired[Mapping[str, int]]
    attributes: NotRequired[Mapping[str, Mapping[str, int]]]
    skills: NotRequired[Mapping[str, Mapping[str, int]]]
    changes: NotRequired[Mapping[str, Mapping[str, int]]]
    conditions: NotRequired[Mapping[str, Sequence[str]]]
    screens: NotRequired[Mapping[str, int]]
    round: NotRequired[int]
    turn: NotRequired[str]
    will: NotRequired[Mapping[str, int]]
    fields: NotRequired[Sequence[str]]
    types: NotRequired[Mapping[str, Sequence[PokemonType]]]
    abilities: NotRequired[Mapping[str, str]]
    items: NotRequired[Mapping[str, str]]
    corrected: NotRequired[Sequence[Fighter]]


ReactionsStep = TypedDict(
    "ReactionsStep",
    {
        "who": NotRequired[str],
        "move": NotRequired[str],
        "card": NotRequired[Card],
        "manoeuvre": NotRequired[str],
        "with": NotRequired[str],
        "target": NotRequired[str],
        "targets": NotRequired[Sequence[str]],
        "effectiveness": NotRequired[Effectiveness],
        "bonus_dice": NotRequired[int],
        "damage_dice": NotRequired[int],
        "type": NotRequired[PokemonType],
        "joined_by": NotRequired[Sequence[str]],
        "last": NotRequired[bool],
        "unanswered": NotRequired[bool],
        "roll": NotRequired[StepRoll],
        "pass": NotRequired[Literal[True]],
        "initiative": NotRequired[Literal[True]],
        "end_round": NotRequired[Literal[True]],
        "hit": NotRequired[int],
        "category": NotRequired[StepCategory],
        "heal": NotRequired[int],
        "cure": NotRequired[str],
        "will": NotRequired[StepWill],
        "done": NotRequired[Literal[True]],
        "switch": NotRequired[str],
        "use": NotRequired[str],
        "join": NotRequired[Fighter],
        "enter": NotRequired[Literal[True]],
        "leave": NotRequired[Literal[True]],
        "side": NotRequired[Literal["allies", "foes"]],
        "set": NotRequired[ReactionsStepSet],
        "rolls": NotRequired[Sequence[int | str]],
        "seed": NotRequired[int],
        "expect": NotRequired[Mapping[str, Any]],
        "refused": NotRequired[str],
    },
)


class Data(TypedDict):
    abilities: NotRequired[Mapping[str, Ability]]
    bosses: NotRequired[Mapping[str, Boss]]
    conditions: NotRequired[Mapping[str, Condition]]
    fields: NotRequired[Mapping[str, Field]]
    items: NotRequired[Mapping[str, Item]]
    keywords: NotRequired[Mapping[str, Keyword]]
    manoeuvres: NotRequired[Mapping[str, Manoeuvre]]
    moves: NotRequired[Mapping[str, Move]]
    rivals: NotRequired[Mapping[str, Rival]]
    rules: Rules
    species: NotRequired[Mapping[str, Specy]]
    stances: NotRequired[Mapping[str, Stance]]
