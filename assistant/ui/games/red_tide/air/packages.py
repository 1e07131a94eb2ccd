"""The form that makes up both sides' packages of air units, and gives each unit its task."""

from collections.abc import Mapping
from typing import Any

from htpy import Node, b, div, span

from assistant.games.red_tide.air.missions import Flyer, check_package, in_rounds
from assistant.games.red_tide.air.strikes import TARGET_NAMES
from assistant.games.red_tide.combat.attack import MOST_UNITS
from assistant.games.red_tide.map.countries import is_neutral
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, group, menu
from assistant.ui.framework.unit_list import ListedUnit, UnitList
from assistant.ui.games.red_tide.counters import nation_choices, usual_nation
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import QuestionForm
from assistant.wargame.pact_and_nato import SIDES, Side

Errand = tuple[str, str | None]  # a task, and for a bridge the hex across it
_FIGHT: Errand = ("fight", None)
_AIRFIELD: Errand = ("airbase", None)
_NEVER_UNASKED = ("nuclear", "fight")
CLOSER_BASES: dict[Side | None, str] = {None: "Neither", "pact": "The Pact", "nato": "NATO"}


class PackagesForm(QuestionForm[State], RedTidePart):
    """Each side's air units are the input that has the side's id as its name."""

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.packages = {side: Package(self, side) for side in SIDES}

    def errands(self, side: Side) -> dict[Errand, str] | None:
        """Returns what the side's air units may be there for besides fighting, or None if they intercept."""
        return {("support", None): "Give support"}

    def tasks(self, side: Side, helicopter: bool) -> dict[Errand, str]:
        """Returns every task that an air unit of this side and kind is offered, with its caption."""
        errands = (self.errands(side) or {}).items()
        tasks = {errand: text for errand, text in errands if not (helicopter and errand[0] == "nuclear")}
        if in_rounds(self.context):
            return tasks | {_FIGHT: "Only fight"}
        return tasks if helicopter else tasks | {_FIGHT: "Fight in the air"}

    def flyer(self, side: Side, unit: Inputs) -> Flyer:
        """Returns a listed unit with a task that suits the kind of mission.

        A strike whose target is not in the hex keeps its task, so that the mission is refused.
        """
        flyer = Flyer.parse(dict(unit))
        offered, errand = self.tasks(side, flyer.helicopter), (flyer.task, flyer.bridge)
        if alike := [each for each in offered if each[0] == flyer.task]:
            task, bridge = errand if errand in alike else alike[0]
        elif self.errands(side) is None:
            task, bridge = _FIGHT
        elif flyer.task in TARGET_NAMES and ("support", None) not in offered:
            return flyer
        else:
            task, bridge = next((each for each in offered if each[0] not in _NEVER_UNASKED), _AIRFIELD)
        return flyer.but(task=task, bridge=bridge)

    def can_fly(self, unit: Inputs) -> bool:
        """Whether a listed unit is not tracked, or is still at its base."""
        tracked = self.state.position.aircraft.get(unit.get("unit") or 0)
        return unit.get("unit") is None or bool(tracked and tracked.hex)

    @property
    def wings(self) -> dict[Side, list[Flyer]]:
        return {
            side: [self.flyer(side, unit) for unit in self.items(side) if self.can_fly(unit)]
            for side in SIDES
        }


class Package(UnitList):
    """One side's air units in a mission."""

    of_form: PackagesForm

    def __init__(self, form: PackagesForm, side: Side) -> None:
        super().__init__(form, side, SIDES.titles[side], Flyer, "shift", MOST_UNITS)
        self._side = side

    @property
    def units(self) -> list[ListedUnit]:
        return [unit for unit in super().units if self.of_form.can_fly(unit)]

    def new_unit(self, fields: Inputs) -> Inputs:
        form, side = self.of_form, self._side
        wing = form.wings[side]
        nation = wing[-1].nation if wing else usual_nation(side, form.variant)
        flyer = form.flyer(side, {"nation": nation, **fields})
        check_package(side, [*wing, flyer], "package")
        return flyer.as_json()

    @action
    def add_tracked(self, id: int | None) -> None:
        if id is not None and all(unit.get("unit") != id for unit in self.units):
            counter = self.of_form.state.position.air_unit(id).counter
            self.add(
                {"unit": id, **counter.model_dump(include={"nation", "helicopter", "shift", "modifier"})}
            )

    @action
    def set_errand(self, id: int, errand: Errand) -> None:
        self.edit(id, {"task": errand[0], "bridge": errand[1]})

    def edit(self, id: int, fields: Inputs) -> None:
        Flyer.parse({"nation": usual_nation(self._side, self.of_form.variant), **fields})
        super().edit(id, fields)

    def card(self, title: str) -> Node:
        state, side, name = self.of_form.state, self._side, self.title
        flying = {unit.get("unit") for unit in self.units}
        ready = {
            each.id: f"{each}, {each.hex}"
            for each in state.position.aircraft.values()
            if each.side == side and each.hex and each.id not in flying
            if not is_neutral(each.counter.nation, state.violated)
        }
        kinds = {False: ("+ Fixed-wing", "fixed-wing unit"), True: ("+ Helicopter", "helicopter")}
        adders = (
            button(text, do(self.add, {"helicopter": helicopter}), name=f"{name}: add a {kind}", repeats=True)
            for helicopter, (text, kind) in kinds.items()
            if self.of_form.tasks(side, helicopter)
        )
        tracked = menu(
            f"{name}: add from a base",
            {None: "From a base…", **ready},
            None,
            choose(self.add_tracked),
            bare=True,
        )
        return card(
            title,
            [self._row(unit, f"{name} {place}") for place, unit in enumerate(self.units, 1)],
            self.form("add", None, group(f"Add for {name}", adders), tracked if ready else None),
            style=f"force {side}",
        )

    def _row(self, unit: ListedUnit, label: str) -> Node:
        def figure(field: str, caption: str, choices: Mapping[Any, str]) -> Node:
            change = choose(self.change, unit.id, field)
            return menu(f"{label}: {caption}", choices, getattr(flyer, field), change, bare=True)

        flyer = self.of_form.flyer(self._side, unit)
        errands, errand = self.of_form.tasks(self._side, flyer.helicopter), (flyer.task, flyer.bridge)
        errands.setdefault(errand, f"Strike {TARGET_NAMES.get(flyer.task)}")
        tracked = self.of_form.state.position.aircraft.get(flyer.unit or 0)
        figures = [
            figure("nation", "nation", nation_choices(self._side)),
            figure("shift", "shift", {each: f"Shift {each}" for each in range(5)}),
            figure("modifier", "air modifier", {each: f"Air +{each}" for each in range(7)}),
        ]
        return div(".flyer", data_key=unit.id)[
            span(".about")[
                b[str(tracked) if tracked else "Helicopter" if flyer.helicopter else "Fixed-wing"]
            ],
            menu(f"{label}: task", errands, errand, choose(self.set_errand, unit.id), bare=True),
            button("✕", do(self.remove, unit.id), style="quiet", name=f"Take out {label}"),
            None if tracked else div(".figures")[figures],
        ]
