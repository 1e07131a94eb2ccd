"""The distance between two hexes (2.1)."""

from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling
from assistant.games.red_tide.options import Context
from assistant.wargame.reach import DistanceAnswer, distance_ruling


class Distance(Question):
    """The number of hexes from one to another, whatever lies between."""

    name = "distance"

    start: Hex = fact("From", "The hex to count from.", alias="from")
    end: Hex = fact("To", "The hex to count to.", alias="to")

    def ask(self, context: Context) -> Ruling[DistanceAnswer]:
        return distance_ruling(context.board.grid, self.start, self.end, "2.1")
