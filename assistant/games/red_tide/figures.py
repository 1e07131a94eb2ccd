"""The printed figures of Red Tide that a house rule may change."""

from collections.abc import Sequence

from assistant.core.house_rules import Figures
from assistant.games.red_tide.air.airborne import DROPS
from assistant.games.red_tide.air.strikes import STRIKES
from assistant.games.red_tide.air.superiority import SUPERIORITY
from assistant.games.red_tide.combat.combat_results import ATTACK_DICE, LEADERS, RESULTS_FORMS
from assistant.games.red_tide.combat.shift_figures import SHIFTS
from assistant.games.red_tide.map.terrain import MOVEMENT, TERRAIN_FORMS
from assistant.games.red_tide.movement.stacking import STACKING
from assistant.games.red_tide.nuclear.launches import DETONATION
from assistant.games.red_tide.nuclear.threshold import THRESHOLD
from assistant.games.red_tide.variants import SOUTH, WEST
from assistant.games.red_tide.victory.roll_figures import VICTORY_ROLL


def figures(boards: Sequence[str]) -> Figures:
    """Returns a game's charts by short name. In the combined game, South's own begin with "south_"."""
    own = {
        f"{prefix}{name}": forms[board]
        for prefix, board in zip(("", "south_"), boards, strict=False)
        for name, forms in (("results", RESULTS_FORMS), ("terrain", TERRAIN_FORMS))
    }
    shared = {"shifts": SHIFTS, "dice": ATTACK_DICE, "movement": MOVEMENT, "stacking": STACKING}
    with_west = {"nuclear_results": DETONATION, "threshold": THRESHOLD, "drops": DROPS}
    shared |= {"leaders": LEADERS, "air_results": STRIKES, "air_superiority": SUPERIORITY.form}
    with_south = {"victory_roll": VICTORY_ROLL.form} if SOUTH.board in boards else {}
    return own | shared | (with_west if WEST.board in boards else {}) | with_south
