from functools import cache
from unittest.mock import patch

from rulepress.project.compile import Compiled
from tests.support import ROOT


@cache
def bundled():
    """The bundled book, read once in each process. Read it only."""
    compiled = Compiled(ROOT)
    # It remembers which book is the bundled one, and a test may have put an abridged one in its place.
    with patch("rulepress.resources.BUNDLED", ROOT):
        compiled.edition("en").bundled_rules("pokerole")
    return compiled
