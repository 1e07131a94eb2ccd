"""One side's units in an attack, and the stacks that they stand in."""

from collections.abc import Callable, Collection
from typing import Any

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.games.iron_tide.movement.stacking import STACK
from assistant.games.iron_tide.units import (
    NATIONS,
    Defender,
    Nation,
    Side,
    Unit,
)

HEXES = range(1, 7)


class Counter(Defender):
    """With what only this form knows of it, which no question or event carries."""

    name: str | None = Field(default=None, exclude=True)
    kept_by: Side | None = Field(default=None, exclude=True)  # if its strength came from a hidden chit
    reduced: int | None = Field(default=None, exclude=True)


class Force:
    """Both sides' units are kept as `Counter`s, whose `hex` says which stack each is in."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self.units: list[Counter] = []
        self.side: Side = "german"
        self.picked: int | None = None  # the one that is open for editing
        self._nation: Nation = "us"  # of the last Allied unit

    @property
    def stacks(self) -> list[list[Counter]]:
        return [stack for hex in HEXES if (stack := [unit for unit in self.units if unit.hex == hex])]

    def clear(self, side: Side) -> None:
        self.units, self.side, self.picked = [], side, None

    def drop_secrets(self, sees: Collection[str]) -> None:
        """Those of any other side."""
        known = [unit for unit in self.units if unit.kept_by in (None, *sees)]
        if len(known) < len(self.units):
            self.units, self.picked = known, None
            self._changed()

    def holds(self, name: str) -> bool:
        return any(unit.name == name for unit in self.units)

    def change_sides(self, side: Side) -> None:
        self.side = side
        self.units = [unit.but(nation=self._own_nation, army=None, name=None) for unit in self.units]

    @property
    def _own_nation(self) -> Nation:
        return "german" if self.side == "german" else self._nation

    def add_regiment(self, name: str, unit: Unit, kept_by: Side | None = None) -> None:
        if not self.holds(name):
            self.add(dict(unit) | {"name": name, "kept_by": kept_by})

    def add(self, fields: dict[str, Any]) -> None:
        """It joins the last stack if it could fight from there, and otherwise starts the next."""
        unit = Counter.parse({"nation": self._own_nation} | fields)
        last = self.stacks[-1] if self.units else []
        joins = (
            last and len(last) < STACK and not (unit.is_regiment and any(each.is_regiment for each in last))
        )
        hex = (
            last[0].hex
            if joins
            else next((hex for hex in HEXES if all(each.hex != hex for each in self.units)), None)
        )
        if hex is None:
            raise BadInput("", f"no more than {len(HEXES)} hexes touch one (11.1)")
        self.units.append(unit.but(hex=hex))
        self._changed()

    def edit(self, fields: dict[str, object]) -> None:
        if self.picked is not None:
            unit = self.units[self.picked] = Counter.parse(dict(self.units[self.picked]) | fields)
            if "nation" in fields and unit.nation in NATIONS["allied"]:
                self._nation = "uk" if unit.nation == "uk" else "us"
            self._changed()

    def remove(self) -> None:
        if self.picked is not None:
            del self.units[self.picked]
            self.picked = None
            self._changed()
