"""What a map's tools share."""

from typing import ClassVar

from htpy import Node, b, div, span

from assistant.core.hexes import Hex
from assistant.ui.map.marks import Marks
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Part


class MapTool(Part[StateT]):
    """Decides what a tap on the map means, and fills the panel beside it."""

    title: ClassVar[str]

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        """`beside` is the hex across the hexside, if the tap was close to one."""
        raise NotImplementedError

    def tap_at(self, at: tuple[float, float], hex: Hex, beside: Hex | None) -> None:
        """A tap on the map itself, for a tool that needs the very point: east and north, in hex widths."""
        self.tap(hex, beside)

    def draw(self) -> tuple[Node, Marks]:
        """Its panel and its marks, from one asking of the rules."""
        raise NotImplementedError


def prompt(title: str, text: str = "") -> Node:
    return div(".prompt", role="status", data_key="prompt")[b[title], span[text]]
