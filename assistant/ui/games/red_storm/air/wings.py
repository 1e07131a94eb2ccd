"""Air counters: the pad that adds them, and the trays that hold them."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from htpy import Node, b, div, i, small, span

from assistant.core.words import capital
from assistant.games.red_storm.air.units import COLOURS, MOST_UNITS, AirUnit
from assistant.games.red_storm.sides import TITLES, Side
from assistant.ui.framework.actions import Action, do
from assistant.ui.framework.parts import button, group, icon
from assistant.ui.games.red_storm.form import DiceForm

PLANE = "M12 2l2 7 8 5v2l-8-2-.5 5 2.500 2v1l-4-1-4 1v-1l2.500-2-.5-5-8 2v-2l8-5z"
ON_THE_PAD = range(1, 8)
SECTOR_NAMES = {"north": "North", "south": "South"}


def side_names(verb: str) -> dict[Side, str]:
    return {side: f"{title} {verb}" for side, title in TITLES.items()}


def pad(tap: Callable[[dict[str, Any]], Action], chosen: Mapping[str, Any] | None = None) -> Node:
    """A colour and a rating in one tap."""
    units: list[dict[str, Any]] = [{"colour": c, "rating": r} for c in COLOURS for r in ON_THE_PAD]
    buttons = (
        button(
            [unit["rating"], small[unit["colour"]]],
            tap(unit),
            style=f"wing {unit['colour']}",
            name=f"{unit['colour'].title()} {unit['rating']}",
            on=None if chosen is None else unit.items() <= chosen.items(),
            repeats=True,
        )
        for unit in units
    )
    return group("Air units", buttons, style="pad")


def adding_pad(form: DiceForm, name: str, most: int = MOST_UNITS) -> Node:
    return pad(lambda unit: do(form.add, name, unit, most))


def face(unit: AirUnit, number: int | None = None) -> Node:
    kind = "F-19" if unit.stealth else "HELI" if unit.helicopter else None
    return span(class_=["plane", {"damaged": unit.damaged}])[
        small[kind] if kind else icon(PLANE),
        b(class_=unit.colour)[unit.rating],
        i[number] if number else None,
    ]


def shown(units: Sequence[AirUnit]) -> Node:
    return div(".flight")[(span(role="img", aria_label=str(unit))[face(unit)] for unit in units)]


def picks(form: DiceForm, name: str, side: Side, units: Sequence[AirUnit]) -> Node:
    """In place of the pad, where the counters are known."""
    buttons = [
        button(
            face(unit),
            do(form.add, name, unit.as_json(), MOST_UNITS),
            style="aircraft",
            name=capital(str(unit)),
            repeats=True,
        )
        for unit in units
    ]
    return div(class_=["flight picks", side], data_key="picks")[buttons or small["No fighter is free"]]


def tray(
    form: DiceForm, name: str, side: Side, caption: str, tactical: bool = False, empty: str = "No units yet"
) -> Node:
    """A tap on a counter selects it, and the selected one has its details under the tray."""
    buttons = [
        button(
            face(unit, at + 1),
            do(form.select, name, at),
            style="aircraft",
            name=f"{caption} {at + 1}: {unit}",
            on=form.selected == (name, at),
        )
        for at, unit in enumerate(map(AirUnit.parse, form.items(name)))
    ]
    item = form.item(name)
    details = item and group(
        "This air unit",
        form.item_flag(item, "damaged", "Damaged or blank"),
        form.item_flag(item, "stealth", "F-19") if side == "nato" or item.get("stealth") else None,
        form.item_flag(item, "helicopter", "Helicopter") if tactical else None,
        button("✕", do(form.remove), style="quiet toggle", name="Remove the air unit"),
        style="row details",
    )
    return [div(class_=["flight", side], data_key=name)[buttons or small[empty]], details or None]
