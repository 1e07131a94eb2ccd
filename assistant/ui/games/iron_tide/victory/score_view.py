"""The Score view: the places that the Germans hold, their exits, and the Allies' losses."""

from typing import get_args

from htpy import Node, b, div, p, small, span

from assistant.core.words import counted, plain
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import LAST_TURN, Scenario
from assistant.games.iron_tide.turn.events import ScenarioChanged
from assistant.games.iron_tide.turn.reinforcements import HEAVY_LOSSES
from assistant.games.iron_tide.units import Size
from assistant.games.iron_tide.victory.events import Exited, LossesCounted, MeuseCrossed, PlaceChanged
from assistant.games.iron_tide.victory.points import PLACES, Exit, Prize, known_places
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import (
    button,
    card,
    columns,
    fold,
    group,
    reasons,
    stepper,
    submit,
    switch,
    toggle,
    verdict,
)
from assistant.ui.framework.tabs import SCORE
from assistant.ui.games.iron_tide.victory.owed_units import OwedUnits
from assistant.ui.games.iron_tide.victory.unscored_places import UnscoredPlaces
from assistant.ui.play.cell_asker import CellAsker
from assistant.ui.play.part import Page, View

SCENARIOS = {scenario: scenario.capitalize() for scenario in LAST_TURN}
EDGES = {edge: f"{edge.capitalize()} edge" for edge in ("north", "west", "south")}
SIZES = {size: size.capitalize() for size in get_args(Size)}


class ScoreView(View[State]):
    tab = SCORE
    _edge = per_step[str | None](None)  # of the unit that is about to be added to the exits
    _size = per_step[str | None](None)

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._owed, self._unscored = page.part(OwedUnits), page.part(UnscoredPlaces)

    @action
    def take(self, name: str) -> None:
        points = known_places(self.context).get(name)
        self.open_game.record(PlaceChanged(prize=Prize.parse({"name": name, "points": points})))

    @action
    def add_place(self) -> None:
        """Gives the typed place to the Germans, and keeps its points in the owner's chart for later games."""
        prize, chart = Prize.parse(self._typed_prize("place", "points")), self.context.chart(PLACES)
        rows = {plain(chart.text(row, "Place") or ""): row for row in reversed(PLACES.rows)}
        row = rows.get(plain(prize.name)) or rows.get("")
        with self.open_game.one_action():
            if row and prize.points is not None and not self.state.practice:
                self.user_data.charts.enter(
                    PLACES, {(row, "Place"): prize.name, (row, "Points"): str(prize.points)}
                )
            self.open_game.record(PlaceChanged(prize=prize))
        self.fill("place")
        self.fill("points")

    @action
    def revalue(self, name: str, points: int | None) -> None:
        for held in self.state.places:
            if held.name == name and held.points != points:
                self.open_game.record(PlaceChanged(prize=held.but(points=points)))

    @action
    def add_exit(self) -> None:
        unit = Exit.parse(self._typed_prize("unit", "worth") | {"edge": self._edge, "size": self._size})
        self.open_game.record(Exited.of(unit, self.state))
        self.fill("unit")

    def _typed_prize(self, name: str, points: str) -> dict[str, object]:
        return {"name": self.typed(name), "points": self.typed_number(points) if self.typed(points) else None}

    @action
    def describe_exit(self, edge: str | None, size: str | None) -> None:
        """Chooses the edge and the size of the next unit to leave the map."""
        self._edge, self._size = edge, size

    @action
    def change(self, is_exit: bool, name: str, removed: bool) -> None:
        """Removes the named place or exit, or else switches it in or out of supply."""
        for prize in self.state.exits if is_exit else self.state.places:
            if prize.name == name:
                changed = prize.but(out_of_supply=not prize.out_of_supply)
                kind = Exited if is_exit else PlaceChanged
                self.open_game.record(kind.parse({"prize": changed, "removed": removed}))

    @action
    def count_losses(self, units: int) -> None:
        self.open_game.record(LossesCounted(units=units))

    @action
    def type_losses(self) -> None:
        self.open_game.record(LossesCounted.parse({"units": self.typed_number("losses")}))

    @action
    def cross(self, crossed: bool) -> None:
        self.open_game.record(MeuseCrossed(crossed=crossed))

    @action
    def set_scenario(self, scenario: Scenario) -> None:
        self.open_game.record(ScenarioChanged(scenario=scenario))

    def render(self) -> Node:
        state = self.state
        ruling = state.victory.ask(self.context)
        answer = ruling.answer
        level = answer.level or (
            "Some points are not known" if answer.missing else "Enter the victory levels"
        )
        total = f"{answer.points}{'+?' if answer.missing else ''}"
        return [
            verdict(
                [total, small[" VP"]],
                b[level],
                "The final result" if state.over else "If the game ended now",
                style="german",
            ),
            columns(
                [self._unscored.render(), self._places()],
                [self._course(), self._exits()],
                [self.page.part(CellAsker).draw(ruling.lookups), card("The tally", reasons(ruling))],
            ),
        ]

    def _places(self) -> Node:
        held, known = {plain(place.name) for place in self.state.places}, known_places(self.context)
        values = {plain(name): points for name, points in known.items()}
        others = [
            button([name, small["?" if points is None else points]], do(self.take, name), name=f"Take {name}")
            for name, points in known.items()
            if plain(name) not in held
        ]
        fields = self.field("place", "Town or city"), self.field("points", "Points", digits=True)
        return card(
            "Held by the Germans",
            [
                [self._row(place, False), self._new_value(place, values.get(plain(place.name)))]
                for place in self.state.places
            ],
            [p(".hint")["Tap a place as it falls."], group("Allied places", others, style="chips")]
            if others
            else None,
            self.form("place", do(self.add_place), fields, submit("Add the place", "primary")),
        )

    def _new_value(self, held: Prize, points: int | None) -> Node:
        """Draws a button that scores a held place at the owner's value, if that has changed since it fell."""
        if points in (None, held.points):
            return None
        return button(f"Score {held.name} at {points}, as in your chart", do(self.revalue, held.name, points))

    def _row(self, prize: Prize, is_exit: bool) -> Node:
        return div(".option", data_key=prize.name)[
            span[b[prize.name], small[None if prize.points is None else counted(prize.points, "point")]],
            button(
                "Cut off",
                do(self.change, is_exit, prize.name, False),
                name=f"{prize.name} is out of supply",
                on=prize.out_of_supply,
            ),
            button(
                "✕", do(self.change, is_exit, prize.name, True), style="quiet", name=f"Remove {prize.name}"
            ),
        ]

    def _exits(self) -> Node:
        fields = self.field("unit", "Unit"), self.field("worth", "Its points", digits=True)
        about = (
            "For each, the Allies withhold a unit of its size from that edge, and lose that road (14.0, "
            "12.1)."
        )
        return card(
            "Exits",
            [self._row(unit, True) for unit in self.state.exits],
            self._owed.render(),
            fold(
                "A German unit leaves the map",
                switch("Edge", EDGES, self._edge, lambda edge: do(self.describe_exit, edge, self._size)),
                switch("Size", SIZES, self._size, lambda size: do(self.describe_exit, self._edge, size)),
                self.form("exit", do(self.add_exit), fields, submit("Add the exit")),
                p(".hint")[about],
                aside="5.3",
            ),
        )

    def _course(self) -> Node:
        state = self.state
        total = self.form(
            "losses",
            do(self.type_losses),
            self.field("losses", "Allied units lost in all", digits=True),
            submit("Set"),
        )
        return card(
            "The campaign",
            stepper(
                "Allied units lost",
                state.allied_losses,
                range(701),
                lambda units: do(self.count_losses, units),
            ),
            p(".hint")[
                f"At {HEAVY_LOSSES} the result moves a level toward the Germans (17.12). Replacements take "
                "none off."
            ],
            toggle(
                "A German unit has crossed the Meuse",
                do(self.cross, not state.meuse_crossed),
                state.meuse_crossed,
            ),
            fold(
                "Correct the losses or the scenario",
                total,
                switch("Scenario", SCENARIOS, state.scenario, lambda each: do(self.set_scenario, each)),
            ),
        )
