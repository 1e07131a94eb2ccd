"""Reserves (6.0)."""

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Flag
from assistant.games.iron_tide.movement.pace import SpecialFormation, waiting
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.turn.dates import Turn
from assistant.games.iron_tide.units import Count, SupplyState
from assistant.wargame.permits import Permit, permit

RESERVE_MARKERS = 5


class Reserve(Question):
    """Whether a stack may take a Reserve marker."""

    name = "reserve"

    turn: Turn
    markers_placed: Count = fact("Markers placed", "The Reserve markers that the side has placed already.", 0)
    moved: Flag = fact("Has moved", "A unit of the stack has moved in this phase.", False)
    next_to_enemy: Flag = fact("Next to the enemy", "The stack is adjacent to an enemy unit.", False)
    supply: SupplyState = None

    formation: SpecialFormation = None

    def ask(self, context: Context) -> Ruling[Permit]:
        bars = (
            (self.turn == 1, "6.1", "The first turn has no Reserve Phase"),
            waiting(self.formation, self.turn),
            (self.markers_placed >= RESERVE_MARKERS, "6.0", f"All {RESERVE_MARKERS} markers are in use"),
            (self.moved, "6.0", "It has moved in this phase"),
            (self.next_to_enemy, "6.0", "It is next to the enemy"),
            (self.supply is not None, "6.0", "It is not in supply"),
        )
        then = "It neither moves nor fires until the Reserve Phase, and no combat follows that"
        return permit(bars, "It may go into reserve", "It may not go into reserve", ("6.0", then))
