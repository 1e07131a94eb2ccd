"""Air counters: the pad that adds them, and the trays that hold them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from htpy import Node, b, div, i, small, span

from assistant.core.words import capital
from assistant.games.red_storm.air.units import COLOURS, MOST_UNITS, AirUnit
from assistant.games.red_storm.roster import stocks
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import Action, do
from assistant.ui.framework.form import Form, Inputs
from assistant.ui.framework.parts import button, fold, group, icon
from assistant.ui.games.red_storm.inputs import DetailedList
from assistant.wargame.pact_and_nato import Side

PLANE = "M12 2l2 7 8 5v2l-8-2-.5 5 2.500 2v1l-4-1-4 1v-1l2.500-2-.5-5-8 2v-2l8-5z"
ON_THE_PAD = range(1, 8)
SECTOR_NAMES = {"north": "North", "south": "South"}


def air_unit(fields: Inputs) -> AirUnit:
    """Returns the air unit that an item of a tray stands for, without whatever else the form noted on it."""
    return AirUnit.parse({name: each for name, each in fields.items() if name in AirUnit.model_fields})


def air_pad(tap: Callable[[dict[str, Any]], Action], chosen: Mapping[str, Any] | None = None) -> Node:
    """Draws a button for each pair of a colour and a rating, with the `chosen` pair marked."""
    units: list[dict[str, Any]] = [{"colour": c, "rating": r} for c in COLOURS for r in ON_THE_PAD]
    buttons = (
        button(
            [unit["rating"], small[unit["colour"]]],
            tap(unit),
            style=f"wing {unit['colour']}",
            name=f"{unit['colour'].title()} {unit['rating']}",
            on=None if chosen is None else unit.items() <= chosen.items(),
            repeats=chosen is None,
        )
        for unit in units
    )
    return group("Air units", buttons, style="pad")


def face(unit: AirUnit, number: int | None = None) -> Node:
    """Draws an air unit's counter, with its number in its tray if one is given."""
    kind = "F-19" if unit.stealth else "HELI" if unit.helicopter else None
    return span(class_=["plane", {"damaged": unit.damaged}])[
        small[kind] if kind else icon(PLANE),
        b(class_=unit.colour)[unit.rating],
        i[number] if number else None,
    ]


def flight(units: Sequence[AirUnit], side: str = "") -> Node:
    """Draws a row of air counters that cannot be tapped."""
    counters = (span(role="img", aria_label=str(unit))[face(unit)] for unit in units)
    return div(class_=["flight", side])[counters]


class AirTray(DetailedList):
    """One of a form's lists of air units."""

    def __init__(self, form: Form, field: str, title: str, most: int = MOST_UNITS) -> None:
        super().__init__(form, field, title, AirUnit, most)

    def face(self, unit: Any) -> Node:
        return face(air_unit(unit), [each.id for each in self.units].index(unit.id) + 1)

    def label(self, unit: Inputs, place: int) -> str:
        return f"{self.title} {place}: {air_unit(unit)}"

    def adding_pad(self) -> Node:
        """Draws the pad that adds a unit of any colour and rating."""
        return air_pad(lambda unit: do(self.add, unit))

    def adder(self, state: State, side: Side, taken: Iterable[AirUnit] | None = None) -> Node:
        """Draws a button for each type that the side's roster has left, above the pad for any other unit.

        `taken` has the units that are in use already, if those are more than this tray's.
        """
        if not (owned := Counter(unit for kind in stocks.air_force(state, side) for unit in kind.units)):
            return self.adding_pad()
        free = owned - Counter(map(air_unit, self.units) if taken is None else taken)
        buttons = (
            button(
                [unit.aircraft, small[f"{unit.but(aircraft=None, stealth=False)} · {free[unit]} left"]],
                do(self.add, unit.as_json()),
                style="toggle",
                name=f"Add {unit}",
                disabled=not free[unit],
                repeats=True,
            )
            for unit in owned
        )
        return [
            group("From the roster", buttons, style="thirds"),
            fold("Another air unit", self.adding_pad()),
        ]

    def offer(self, side: Side, free: Sequence[AirUnit], none_left: str) -> Node:
        """Draws a button that adds each of the `free` units, which the revealed deployment has named."""
        buttons = [
            button(face(unit), do(self.add, unit.as_json()), style="aircraft", name=capital(str(unit)))
            for unit in free
        ]
        return div(class_=["flight picks", side], data_key="picks")[buttons or small[none_left]]

    def draw(self, side: Side, tactical: bool = False, empty: str = "No units yet") -> Node:
        """Draws the counters, and under them the details of the picked one."""
        counters = [self.counter(unit, place, "aircraft") for place, unit in enumerate(self.units, 1)]
        tray = div(class_=["flight", side], data_key=self.input)[counters or small[empty]]
        if not (unit := self.picked):
            return tray
        details = (
            self.flag(unit, "damaged", "Damaged or blank"),
            self.flag(unit, "stealth", "F-19") if side == "nato" or unit.get("stealth") else None,
            self.flag(unit, "helicopter", "Helicopter") if tactical else None,
            self.remover(unit, "Remove the air unit"),
        )
        return [tray, group("This air unit", details, style="row details")]
