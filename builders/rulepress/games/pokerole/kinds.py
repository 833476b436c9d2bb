"""The kinds of entry of Pokerole."""

from rulepress.games.pokemon.kinds import move_kind, rival_kind, species_kind
from rulepress.games.pokemon.species import TYPES_COLUMN, by_move, by_species
from rulepress.games.pokerole.present import cards, charts, columns, extras, species, traits
from rulepress.present.hooks import Column, KindHooks
from rulepress.spec.kinds import Kind

_MOVE = KindHooks(cards.move_card, extras.move_extras, columns.MOVES, (by_species(species.learnsets, "rank"),))
_BOSS = KindHooks(cards.boss_card, extras.boss_extras, columns.BOSSES, prominence=-1)
_SPECIES = KindHooks(
    species.species_card,
    species.species_extras,
    (Column("number", "number", filters=False), TYPES_COLUMN, Column("base-hp", "number")),
    relations=(by_move(species.learnsets),),
)

KINDS = (
    move_kind("pokerole-moves.schema.json", described_in_runner=True, emblems=("type",), hooks=_MOVE),
    Kind("stance", "stances", "pokerole-stances.schema.json", described_in_runner=True, makes_table=True),
    Kind("keyword", "keywords", "pokerole-keywords.schema.json", hooks=KindHooks(extras=extras.keyword_extras)),
    Kind(
        "manoeuvre",
        "manoeuvres",
        "pokerole-manoeuvres.schema.json",
        emblems=("type",),
        shows_english_name=True,
        pack="cards",
        rolls=True,
        hooks=KindHooks(cards.manoeuvre_card, lambda _, context: charts.manoeuvre_odds(context)),
    ),
    Kind(
        "condition",
        "conditions",
        "pokerole-conditions.schema.json",
        borrowed_with_rules=True,
        sorts_by_name=True,
        by_hand=traits.effect_by_hand,
        hooks=KindHooks(cards.status_card, columns=columns.CONDITIONS, prominence=1, known_by=("clauses.state",)),
    ),
    Kind(
        "field",
        "fields",
        "pokerole-fields.schema.json",
        borrowed_with_rules=True,
        by_hand=traits.effect_by_hand,
        hooks=KindHooks(cards.status_card),
    ),
    *(
        Kind(
            kind,
            plural,
            f"pokerole-{plural}.schema.json",
            gives_way=True,
            sorts_by_name=True,
            shows_english_name=True,
            described_in_runner=True,
            by_hand=traits.by_hand,
            hooks=KindHooks(traits.trait_card, columns=listed),
        )
        for kind, plural, listed in (("ability", "abilities", traits.ABILITIES), ("item", "items", traits.ITEMS))
    ),
    rival_kind("pokerole-rivals.schema.json", hooks=KindHooks(cards.rival_card, extras.rival_extras, prominence=-1)),
    Kind("boss", "bosses", "pokerole-bosses.schema.json", hooks=_BOSS),
    species_kind("pokerole-species.schema.json", sorts_by_name=True, hooks=_SPECIES),
)
