"""Pokerole: raids and reactions."""

from dataclasses import replace
from pathlib import Path

from rulepress.games.pokerole.engine import Battle, Raid, check_data
from rulepress.games.pokerole.engine.idle_keys import idle_keys
from rulepress.games.pokerole.kinds import KINDS
from rulepress.games.pokerole.present.species import sheet_data
from rulepress.games.pokerole.present.views import VIEWS
from rulepress.games.pokerole.shorthands import spelt_out
from rulepress.spec.games import GameSpec, SystemTypes

GAME = GameSpec(
    "pokerole",
    family="pokemon",
    own_kinds=KINDS,
    rules_schema="pokerole-rules.schema.json",
    rule_sets={"raid": Raid, "reactions": Battle},
    check_data=check_data,
    views=VIEWS,
    sheet_data=sheet_data,
    odds=f"{__name__}.odds:add_commands",
    importer=f"{__name__}.importer:IMPORTER",
    spellings=f"{__name__}.spellings:SPELLINGS",
    foundry=f"{__name__}.foundry:HOOKS",
    roll20=f"{__name__}.roll20:HOOKS",
    characters=f"{__name__}.characters:HOOKS",
    idle_keys=idle_keys,
    reminder="reminded",
    spelt_out=spelt_out,
    reads_faces=True,
    foundry_types=SystemTypes("pokerole", actors=("pokemon", "trainer"), items=("ability", "effect", "item", "move")),
)

# A book has it once `import pokerole` has brought its moves.
THIRD_EDITION = replace(
    GAME, id="pokerole3", inherits=GAME.id, changes=Path(__file__).with_name("edition3"), odds="", importer=""
)
