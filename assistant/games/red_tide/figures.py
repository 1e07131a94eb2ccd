"""The printed figures of Red Tide that a house rule may change."""

from collections.abc import Sequence

from assistant.core.house_rules import Figures
from assistant.games.red_tide.combat.column_shifts import SHIFTS
from assistant.games.red_tide.combat.combat_results import ATTACK_DICE, RESULTS_FORMS
from assistant.games.red_tide.map.terrain import TERRAIN_FORMS
from assistant.games.red_tide.variants import BoardId


def figures(boards: Sequence[BoardId]) -> Figures:
    """Returns a game's charts by short name. In the combined game, South's own begin with "south_"."""
    own = {
        f"{prefix}{name}": forms[board]
        for prefix, board in zip(("", "south_"), boards, strict=False)
        for name, forms in (("results", RESULTS_FORMS), ("terrain", TERRAIN_FORMS))
    }
    return own | {"shifts": SHIFTS, "dice": ATTACK_DICE}
