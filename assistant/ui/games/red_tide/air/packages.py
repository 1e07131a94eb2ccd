"""The controls that make up both sides' mission packages."""

from collections.abc import Callable, Mapping
from typing import Any

from htpy import Node, b, div, span

from assistant.core.words import capital
from assistant.games.red_tide.air.missions import Flyer, check_package, in_rounds
from assistant.games.red_tide.air.strikes import TARGET_NAMES
from assistant.games.red_tide.map.counters import Aircraft
from assistant.games.red_tide.map.countries import is_neutral
from assistant.games.red_tide.sides import SIDE_NAMES, Side
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, card, group, menu
from assistant.ui.games.red_tide.counters import nation_choices, usual_nation
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page

Errand = tuple[str, str | None]  # a task, and for a bridge the hex across it
FIGHT: Errand = ("fight", None)
_AIRFIELD: Errand = ("airbase", None)
_NEVER_UNASKED = ("nuclear", "fight")
NONE: dict[Errand, str] = {}  # for interceptors
SUPPORT: dict[Errand, str] = {("support", None): "Give support"}
CLOSER_BASES: dict[Side | None, str] = {None: "Neither", "pact": "The Pact", "nato": "NATO"}


class Packages(RedTidePart):
    def __init__(self, page: Page[State], name: str, errands: Callable[[Side], Mapping[Errand, str]]) -> None:
        """`errands` is what a side's air units may be there for, besides fighting."""
        self.name = name
        super().__init__(page)
        self._errands = errands
        self.clear()

    def clear(self) -> None:
        self.wings: dict[Side, list[Flyer]] = {"pact": [], "nato": []}

    def leave_game(self) -> None:
        self.clear()

    def catch_up(self) -> None:
        """A task changes only if it is of the wrong kind of mission. A missing target is refused instead."""
        for side, wing in self.wings.items():
            for at, flyer in enumerate(wing):
                choices = self._choices(side, flyer.helicopter)
                tasks = {task for task, _ in choices}
                is_strike = (
                    flyer.task in TARGET_NAMES and "support" not in tasks and self._errands(side) is not NONE
                )
                if flyer.task in tasks:
                    alike = [errand for errand in choices if errand[0] == flyer.task]
                    task, bridge = (
                        (flyer.task, flyer.bridge) if (flyer.task, flyer.bridge) in alike else alike[0]
                    )
                elif is_strike:
                    continue
                elif self._errands(side) is NONE:
                    task, bridge = FIGHT
                else:
                    task, bridge = next(
                        (each for each in choices if each[0] not in _NEVER_UNASKED), _AIRFIELD
                    )
                wing[at] = flyer.but(task=task, bridge=bridge)

    def _choices(self, side: Side, helicopter: bool) -> dict[Errand, str]:
        choices = {
            errand: text
            for errand, text in self._errands(side).items()
            if not (helicopter and errand[0] == "nuclear")
        }
        if in_rounds(self.context):
            return choices | {FIGHT: "Only fight"}
        return choices if helicopter else choices | {FIGHT: "Fight in the air"}

    @action
    def add(self, side: Side, helicopter: bool) -> None:
        wing = self.wings[side]
        self._join(
            side,
            Flyer(
                nation=wing[-1].nation if wing else usual_nation(side, self.variant), helicopter=helicopter
            ),
        )

    @action
    def add_tracked(self, id: int | None) -> None:
        if id is not None and all(flyer.unit != id for wing in self.wings.values() for flyer in wing):
            counter = self.state.position.air_unit(id).counter
            self._join(
                counter.side,
                Flyer.parse(
                    {"unit": id, **counter.model_dump(include={"nation", "helicopter", "shift", "modifier"})}
                ),
            )

    def _join(self, side: Side, flyer: Flyer) -> None:
        check_package(side, [*self.wings[side], flyer], "package")
        self.wings[side].append(flyer)

    @action
    def set(self, side: Side, at: int, what: str, value: Any) -> None:
        changes = dict(zip(("task", "bridge"), value, strict=True)) if what == "errand" else {what: value}
        self.wings[side][at : at + 1] = [
            Flyer.parse(each.as_json() | changes) for each in self.wings[side][at : at + 1]
        ]

    @action
    def remove(self, side: Side, at: int) -> None:
        del self.wings[side][at : at + 1]

    def card(self, side: Side, title: str) -> Node:
        flying, name = {flyer.unit for flyer in self.wings[side]}, capital(SIDE_NAMES[side])
        ready = {
            each.id: f"{each}, {each.hex}"
            for each in self.state.position.aircraft.values()
            if each.side == side and each.id not in flying and self._is_ready(each)
        }
        controls = [
            button(
                "+ Fixed-wing", do(self.add, side, False), name=f"{name}: add a fixed-wing unit", repeats=True
            ),
            button("+ Helicopter", do(self.add, side, True), name=f"{name}: add a helicopter", repeats=True)
            if self._choices(side, True)
            else None,
        ]
        tracked = menu(
            f"{name}: add from a base",
            {None: "From a base…", **ready},
            None,
            choose(self.add_tracked),
            bare=True,
        )
        return card(
            title,
            (self._flyer(side, at, flyer) for at, flyer in enumerate(self.wings[side])),
            self.form(side, None, group(f"Add for {name}", controls), tracked if ready else None),
            style=f"force {side}",
        )

    def _is_ready(self, aircraft: Aircraft) -> bool:
        return bool(aircraft.hex) and not is_neutral(aircraft.counter.nation, self.state.violated)

    def _flyer(self, side: Side, at: int, flyer: Flyer) -> Node:
        label = f"{capital(SIDE_NAMES[side])} {at + 1}"

        def choice(what: str, caption: str, choices: Mapping[Any, str], chosen: object) -> Node:
            return menu(f"{label}: {caption}", choices, chosen, choose(self.set, side, at, what), bare=True)

        errands, errand = self._choices(side, flyer.helicopter), (flyer.task, flyer.bridge)
        errands.setdefault(errand, f"Strike {TARGET_NAMES.get(flyer.task)}")
        tracked = self.state.position.aircraft.get(flyer.unit or 0)
        figures = [
            choice("nation", "nation", nation_choices(side), flyer.nation),
            choice("shift", "shift", {each: f"Shift {each}" for each in range(5)}, flyer.shift),
            choice("modifier", "air modifier", {each: f"Air +{each}" for each in range(7)}, flyer.modifier),
        ]
        return div(".flyer", data_key=at)[
            span(".about")[
                b[str(tracked) if tracked else "Helicopter" if flyer.helicopter else "Fixed-wing"]
            ],
            choice("errand", "task", errands, errand),
            button("✕", do(self.remove, side, at), style="quiet", name=f"Take out {label}"),
            None if tracked else div(".figures")[figures],
        ]
