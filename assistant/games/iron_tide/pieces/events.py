"""The events that add units, put them anywhere, and change their steps and markers."""

from typing import Any, ClassVar

from pydantic import Field

from assistant.games.iron_tide.counters import Counter, UnitInPlay
from assistant.wargame import piece_events
from assistant.wargame.pieces import MOST_COUNTERS


class Arrival(piece_events.Arrival):
    counter: Counter  # type: ignore[assignment]

    def as_unit(self, id: int) -> UnitInPlay:
        return UnitInPlay(**vars(super().as_unit(id)))


class UnitsAdded(piece_events.UnitsAdded):
    rule = "3.0"

    arrivals: tuple[Arrival, ...] = Field(min_length=1, max_length=MOST_COUNTERS)


class UnitsPut(piece_events.UnitsMoved):
    """Units are put in a hex at set-up, or to match the cardboard. That is not their move."""

    rule = "3.0"


class UnitChanged(piece_events.UnitChanged):
    rule = "11.78"
    words: ClassVar = piece_events.UnitChanged.words | {"degraded": "becomes a cadre"}

    def changed(self, unit: Any, state: Any) -> Any:
        return super().changed(unit, state).but(reduced=False)
