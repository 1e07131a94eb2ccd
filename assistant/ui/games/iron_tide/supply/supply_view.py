"""The Supply view: a unit's supply, resupply by air, and the fuel shortage with its depots."""

from typing import Any, ClassVar, Self

from htpy import Node, b, div, p, small, span

from assistant.core.dice import D6
from assistant.core.words import counted, listed
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.rolls import DEPOT_HEXES, depots_for
from assistant.games.iron_tide.state import Fate, State
from assistant.games.iron_tide.supply.events import DepotChanged, DepotsPlaced, FuelRolled, Resupplied
from assistant.games.iron_tide.supply.fuel import DEPOT_COUNT, FUEL, Fuel
from assistant.games.iron_tide.supply.lines import Resupply, SupplyCheck
from assistant.games.iron_tide.turn.dates import date
from assistant.games.iron_tide.units import SUPPLY
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, group
from assistant.ui.games.iron_tide import tabs
from assistant.ui.games.iron_tide.calculator import Calculator, RollPage, inputs_and_roll
from assistant.ui.games.iron_tide.pieces.supply_list import SupplyList
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page
from assistant.ui.play.roll_form import RollForm
from assistant.wargame.game import Event

_FATES: dict[Fate, str] = {"allied": "Allied", "captured": "Captured", "destroyed": "Destroyed"}


class Trace(Calculator):
    name, title, heading, asked = "trace", "Trace", "A unit's supply", SupplyCheck

    def start(self) -> Inputs:
        return {**super().start(), "path": printed.SUPPLY_PATH(self.context)}

    def facts(self) -> Inputs:
        german = {} if self["side"] == "german" else {"fuel_shortage": False, "von_der_heydte": False}
        return {**super().facts(), **german}

    def figure(self, answer: Any) -> Node:
        return {None: "In", "out": "Out", "isolated": "Cut off"}[answer.supply]

    def inputs(self) -> Node:
        longest, near = printed.SUPPLY_PATH(self.context), printed.NEAR_A_FRIEND(self.context)
        paths = {longest: f"{longest} or less", longest + 1: "Longer", None: "Blocked"}
        friends = {near: f"Supplied friend within {near}", None: "None so near"}
        return [
            self.sides(),
            p(".hint")["Hexes to a supply road or a friendly edge, clear of enemy units and zones (12.1):"],
            self.one_of("path", paths),
            self.flags(surrounded="Surrounded"),
            self.one_of("nearest_supplied_friend", friends) if self["surrounded"] else None,
            self.flags(fuel_shortage="Short of fuel", von_der_heydte="Von der Heydte")
            if self["side"] == "german"
            else None,
        ]


class Airdrop(RollPage):
    name, title, heading, asked = "airdrop", "By air", "Allied resupply by air", Resupply
    kept = ("clear",)
    defaults: ClassVar = {"supply": "out", "clear": True}

    @property
    def _weather(self) -> bool | None:
        """Whether the saved game's weather is clear, or None if that is not known."""
        return self.state.is_clear(self.context) if self.open_game.saved else None

    def event(self) -> Event:
        return Resupplied(attempt=self.build(Resupply))

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        return inputs_and_roll(event.attempt) if isinstance(event, Resupplied) else None

    def inputs(self) -> Node:
        left = self.state.air_left("resupply", self.context) if self.open_game.saved else None
        return [
            self.one_of("supply", {supply: text for supply, text in SUPPLY.items() if supply}),
            self.flags(clear="Clear weather") if self._weather is None else None,
            None if left is None else p(".hint")[f"{counted(left, 'air point')} left for resupply."],
        ]


class Shortage(RollPage):
    name, title, heading, asked = "fuel", "Fuel", "German fuel shortage", Fuel
    defaults: ClassVar = {"captured": 0, "destroyed": 0, "column": 1}
    kept = tuple(defaults)

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.depot_roll = DepotRoll(page)

    def facts(self) -> Inputs:
        """Takes the depots from the saved game. With none there, any captures came before the rolls began."""
        if self.state.depots:
            return {**dict(self.state.fuel), "column": self["column"], "roll": self["roll"]}
        return {**super().facts(), "captured_on": (1,) * self["captured"]}

    def event(self) -> Event:
        return FuelRolled(fuel=self.build(Fuel))

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, FuelRolled):
            return None
        return inputs_and_roll(event.fuel, captured=len(event.fuel.captured_on))

    def onward(self, *more: Node) -> Node:
        """Draws only Correct, since a turn has one fuel roll."""
        return self.correct_button()

    def may_roll(self, answer: Any) -> bool:
        return bool(answer.rolls)

    def warning(self) -> str | None:
        is_done = self.state.today.fuel_rolled and not self.shown.rolls
        return "This turn has had its one fuel roll (12.5). The Log can correct it." if is_done else None

    @action
    def set_fate(self, town: str, fate: Fate) -> None:
        """Records a depot's new fate. The same fate again is ignored, since a capture's date matters."""
        if town not in self.state.depots or self.state.depots[town].fate != fate:
            self.open_game.record(DepotChanged(town=town, fate=fate))

    def inputs(self) -> Node:
        depots = range(DEPOT_COUNT + 1)
        counts = [
            self.count("captured", "Depots captured", depots),
            self.count("destroyed", "Depots destroyed", depots),
        ]
        return [
            self.turn_menu(),
            self._depots() if self.state.depots else counts,
            self.chart_column(FUEL),
        ]

    def _depots(self) -> Node:
        return [
            div(".depot", data_key=town)[
                span[b[town], small[f" since {date(depot.turn)}" if depot.fate != "allied" else None]],
                group(
                    town,
                    [
                        button(
                            text, do(self.set_fate, town, fate), name=f"{town}: {fate}", on=fate == depot.fate
                        )
                        for fate, text in _FATES.items()
                    ],
                    style="row switch",
                ),
            ]
            for town, depot in self.state.depots.items()
        ]

    def record_card(self) -> Node:
        return self.depot_roll.render() if self.open_game.saved else None


class DepotRoll(RollForm[State]):
    """The roll that places the depots. Until play begins, its card says where their markers go."""

    name, title, starts_a_game = "depot roll", Shortage.title, True

    @action
    def roll(self, face: int | None) -> None:
        self.enter(roll=D6.or_rolled(face))

    def event(self) -> Event:
        return self.build(DepotsPlaced)

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        return inputs_and_roll(event) if isinstance(event, DepotsPlaced) else None

    def draw(self, shown: Self) -> Node:
        state, roll = self.state, shown["roll"]
        is_past = state.depots and (state.turn, state.step) != (1, 1)
        if not roll and (is_past or state.practice):  # the practice map has none of the depots' towns
            return None
        towns = listed(
            f"{town} ({DEPOT_HEXES[town]})" for town in (depots_for(roll) if roll else state.depots)
        )
        return card(
            "Place the depots",
            p(".advice")[towns] if towns else p(".hint")["The Allied player rolls once, at set-up (3.0)."],
            self.dice(D6, lambda face: do(self.roll, face), caption="Depot roll")
            if roll or not towns
            else None,
        )


class SupplyView(PagedView[State]):
    tab = tabs.SUPPLY

    def __init__(self, page: Page[State]) -> None:
        self.fuel = Shortage(page)
        pages = {each.title: each for each in (Trace(page), Airdrop(page), self.fuel)}
        super().__init__(page, {**pages, SupplyList.title: page.part(SupplyList)})

    def is_offered(self, tab: str) -> bool:
        return tab != SupplyList.title or bool(self.state.position.units)
