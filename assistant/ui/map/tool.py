"""What a map's tools share."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, ClassVar, cast

from htpy import Node, b, div, span

from assistant.core.hexes import Hex
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import button, group
from assistant.ui.map.drawing.counters import counter_image
from assistant.ui.map.marks import Marks
from assistant.ui.map.spec import MapSpec
from assistant.ui.play.open_game import StateT
from assistant.ui.play.part import Page, Part
from assistant.wargame.counters.piece_events import HasPosition
from assistant.wargame.counters.pieces import Position, Unit


class MapTool(Part[StateT]):
    """Decides what a tap on the map means, and fills the panel beside it."""

    title: ClassVar[str]

    @property
    def side(self) -> str | None:
        """The side whose units the tool has picked, if any. The map's layers show that side's enemy."""
        return None

    @property
    def is_offered(self) -> bool:
        """Whether the tool has a button, which one that belongs to an optional rule may not."""
        return True

    @property
    def is_in_use(self) -> bool:
        """Whether something is picked or half entered."""
        return False

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        """Takes a tap on a hex. `beside` is the hex across the hexside, if the tap was close to one."""
        raise NotImplementedError

    def tap_at(self, at: tuple[float, float], hex: Hex, beside: Hex | None) -> None:
        """Takes a tap with its exact point, east and north in hex widths. Most tools need only the hex."""
        self.tap(hex, beside)

    def draw(self) -> tuple[Node, Marks]:
        """Returns the tool's panel and its marks on the map together, so that the rules are asked once."""
        raise NotImplementedError


class PieceTool(MapTool[StateT]):
    """A tool that works on counters, in a game whose state has a position."""

    def __init__(self, page: Page[StateT], spec: MapSpec) -> None:
        super().__init__(page)
        self.spec = spec

    @property
    def position(self) -> Position[Any]:
        return cast(HasPosition, self.state).position

    def counter_buttons(
        self, name: str, units: Iterable[Unit], tap: Callable[[int], Action], picked: Collection[int] = ()
    ) -> Node:
        """Draws each unit's counter as a button, which calls `tap` with the unit's id."""
        draw = self.spec.counter
        assert draw, "a map with counters declares how they are drawn"
        buttons = (
            button(
                counter_image(draw(unit)), tap(unit.id), style="piece", name=str(unit), on=unit.id in picked
            )
            for unit in units
        )
        return group(name, buttons, style="chips")


def prompt(title: str, text: str = "") -> Node:
    """Draws the line that tells the players what to tap next."""
    return div(".prompt", role="status", data_key="prompt")[b[title], span[text]]
