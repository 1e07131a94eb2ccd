"""The distance between two hexes (2.1)."""

from dataclasses import dataclass

from pydantic import Field

from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.words import counted
from assistant.games.red_tide.options import Context


@dataclass(frozen=True)
class DistanceAnswer:
    hexes: int


class Distance(Question):
    """The number of hexes from one to another, whatever lies between."""

    name = "distance"

    start: Hex = Field(alias="from")
    end: Hex = Field(alias="to")

    def ask(self, context: Context) -> Ruling[DistanceAnswer]:
        grid, working = context.board.grid, Working()
        hexes = grid.distance(grid.check(self.start, "from"), grid.check(self.end, "to"))
        text = f"{self.start} to {self.end} is {counted(hexes, 'hex', 'hexes')}"
        working.add("2.1", text, hexes)
        return working.ruling(DistanceAnswer(hexes), text)
