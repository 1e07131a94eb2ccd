"""The form that makes up both sides' packages of air units, and gives each unit its task."""

from typing import Any

from htpy import Node, b, div, small

from assistant.core.words import capital
from assistant.games.red_tide.air.missions import Flyer, check_package, in_rounds
from assistant.games.red_tide.air.strikes import TARGET_NAMES
from assistant.games.red_tide.combat.attack import MOST_UNITS
from assistant.games.red_tide.map.countries import is_neutral
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, fold, group
from assistant.ui.framework.unit_list import ListedUnit, UnitList
from assistant.ui.games.red_tide.counters import nation_buttons, usual_nation
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import QuestionForm
from assistant.wargame.pact_and_nato import SIDES, Side

Errand = tuple[str, str | None]  # a task, and for a bridge the hex across it
_FIGHT: Errand = ("fight", None)
_AIRFIELD: Errand = ("airbase", None)
_NEVER_UNASKED = ("nuclear", "fight")
CLOSER_BASES: dict[Side | None, str] = {None: "Neither side's", "pact": "The Pact's", "nato": "NATO's"}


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

    def closer_base_buttons(self) -> Node:
        return [
            small(".hint")["Whose base is closer to the hex? That side adds 1 to its air superiority roll."],
            self.one_of("closer_base", CLOSER_BASES, "Closer base"),
        ]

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
    def add(self, fields: dict[str, Any]) -> None:
        """Adds an air unit, and opens its buttons."""
        super().add(fields)
        self.pick(self.units[-1].id)

    @action
    def pick(self, id: int | None) -> None:
        """Opens one air unit's buttons, and closes those of any other on either side."""
        self.of_form.packages[SIDES.enemy[self._side]]._picked = None
        super().pick(id)

    @action
    def add_tracked(self, id: int) -> None:
        if all(unit.get("unit") != id for unit in self.units):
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
        ready = [
            button(f"{each}, {each.hex}", do(self.add_tracked, each.id))
            for each in state.position.aircraft.values()
            if each.side == side and each.hex and each.id not in flying
            if not is_neutral(each.counter.nation, state.violated)
        ]
        kinds: list[tuple[str, str, dict[str, Any]]] = [
            ("+ Fixed-wing", "a fixed-wing unit", {"helicopter": False})
        ]
        if self.of_form.errands(side):
            kinds.append(("+ Escort", "an escort", {"helicopter": False, "task": "fight"}))
        if self.of_form.tasks(side, helicopter=True):
            kinds.append(("+ Helicopter", "a helicopter", {"helicopter": True}))
        adders = (
            button(text, do(self.add, fields), name=f"{name}: add {kind}", repeats=True)
            for text, kind, fields in kinds
        )
        return card(
            title,
            [self._row(unit, f"{name} {place}") for place, unit in enumerate(self.units, 1)],
            self.form("add", None, group(f"Add for {name}", adders, style="row few")),
            fold(f"{name}'s air units at their bases", div(".chips")[ready]) if ready else None,
            style=f"force {side}",
        )

    def _row(self, unit: ListedUnit, label: str) -> Node:
        """Draws an air unit as a button that opens its task and its figures, beside one that takes it out."""
        flyer, is_open = self.of_form.flyer(self._side, unit), unit.id == self._picked
        errands, errand = self.of_form.tasks(self._side, flyer.helicopter), (flyer.task, flyer.bridge)
        errands.setdefault(errand, f"Strike {TARGET_NAMES.get(flyer.task)}")
        tracked = self.of_form.state.position.aircraft.get(flyer.unit or 0)
        about = [b[str(tracked or flyer.counter)], small[errands[errand]]]
        tasks = (
            button(
                capital(text.removeprefix("Strike the ")),
                do(self.set_errand, unit.id, each),
                name=f"{label}: {text}",
                on=each == errand,
            )
            for each, text in errands.items()
        )
        controls = [
            group(f"{label}: task", tasks, style="row tasks") if len(errands) > 1 else None,
            None if tracked else self._figures(unit.id, flyer, label),
        ]
        return div(".flyer", data_key=f"{unit.id} {is_open}", data_reveal=is_open)[
            button(about, do(self.pick, None if is_open else unit.id), style="quiet about", name=label),
            button("✕", do(self.remove, unit.id), style="quiet", name=f"Take out {label}"),
            div(".figures")[controls] if is_open else None,
        ]

    def _figures(self, id: int, flyer: Flyer, label: str) -> Node:
        """Draws the buttons for the unit's nation, and for those printed figures that its task uses."""

        def numbers(field: str, caption: str, texts: list[str]) -> Node:
            buttons = (
                button(
                    text,
                    do(self.change, id, field, each),
                    name=f"{label}: {caption.lower()} {text}",
                    on=each == getattr(flyer, field),
                )
                for each, text in enumerate(texts)
            )
            return group(f"{label}: {field}", small[caption], buttons, style="row numbers")

        fights, usual = flyer.task == "fight", usual_nation(self._side, self.of_form.variant)
        nations = nation_buttons(
            label, self._side, usual, flyer.nation, lambda each: do(self.change, id, "nation", each)
        )
        return [
            None if fights else numbers("shift", "Shift", [str(each) for each in range(5)]),
            numbers("modifier", "Air superiority modifier", [f"+{each}" for each in range(7)])
            if fights or in_rounds(self.of_form.context)
            else None,
            group(f"{label}: nation", nations, style="nations"),
        ]
