"""The Supply view: a unit's supply, resupply by air, and the fuel shortage with its depots."""

from typing import Any, ClassVar

from htpy import Node, b, div, p, small, span

from assistant.core.dice import D6
from assistant.core.words import counted, listed
from assistant.games.iron_tide.rolls import DEPOTS
from assistant.games.iron_tide.state import Fate, State
from assistant.games.iron_tide.supply.events import DepotChanged, DepotsPlaced, FuelRolled, Resupplied
from assistant.games.iron_tide.supply.fuel import DEPOT_COUNT, FUEL, Fuel
from assistant.games.iron_tide.supply.lines import LONGEST_PATH, NEAR_A_FRIEND, Resupply, SupplyCheck
from assistant.games.iron_tide.turn.dates import date
from assistant.games.iron_tide.units import SUPPLY
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, dice_buttons, group
from assistant.ui.games.iron_tide import tabs
from assistant.ui.games.iron_tide.calculator import Calculator, Pages, Roller
from assistant.ui.games.iron_tide.form import Clock
from assistant.ui.play.part import Page
from assistant.wargame.game import Event

_HEXES = {town: hex for towns in DEPOTS.values() for town, hex in towns.items()}
_FATES: dict[Fate, str] = {"allied": "Allied", "captured": "Captured", "destroyed": "Destroyed"}


class Trace(Calculator):
    name, title, heading, asks = "trace", "Trace", "A unit's supply", SupplyCheck
    defaults: ClassVar = {"side": "german", "path": LONGEST_PATH}

    def given(self) -> dict[str, Any]:
        german = {} if self.values["side"] == "german" else {"fuel_shortage": False, "von_der_heydte": False}
        return super().given() | german

    def figure(self, answer: Any) -> Node:
        return {None: "In", "out": "Out", "isolated": "Cut off"}[answer.supply]

    def controls(self) -> Node:
        paths = {LONGEST_PATH: f"{LONGEST_PATH} or less", LONGEST_PATH + 1: "Longer", None: "Blocked"}
        friends = {NEAR_A_FRIEND: f"Supplied friend within {NEAR_A_FRIEND}", None: "None so near"}
        return [
            self.sides(),
            p(".hint")["Hexes to a supply road or a friendly edge, clear of enemy units and zones (12.1):"],
            self.one_of("path", paths),
            self.flags(surrounded="Surrounded"),
            self.one_of("nearest_supplied_friend", friends) if self.values.get("surrounded") else None,
            self.flags(fuel_shortage="Short of fuel", von_der_heydte="Von der Heydte")
            if self.values["side"] == "german"
            else None,
        ]


class Airdrop(Roller):
    name, title, heading, asks = "airdrop", "By air", "Allied resupply by air", Resupply
    defaults: ClassVar = {"supply": "out", "clear": True}

    @property
    def _weather(self) -> bool | None:
        return self.state.is_clear(self.context) if self.open_game.saved else None

    def given(self) -> dict[str, Any]:
        return super().given() | ({} if self._weather is None else {"clear": self._weather})

    def event(self, roll: int) -> Event:
        return Resupplied(attempt=self.question().but(roll=roll))

    def controls(self) -> Node:
        left = self.state.air_left("resupply", self.context) if self.open_game.saved else None
        return [
            self.one_of("supply", {supply: text for supply, text in SUPPLY.items() if supply}),
            self.flags(clear="Clear weather") if self._weather is None else None,
            None if left is None else p(".hint")[f"{counted(left, 'air point')} left for resupply."],
        ]


class Shortage(Roller):
    name, title, heading, asks = "fuel", "Fuel", "German fuel shortage", Fuel
    defaults: ClassVar = {"captured": 0, "destroyed": 0, "column": 1}
    is_once_a_turn = True

    def question(self) -> Fuel:
        """With no depots on record, any that were captured fell before the rolls began."""
        fuel = (
            self.state.fuel
            if self.state.depots
            else Fuel(
                turn=self.clock.turn,
                captured_on=(1,) * self.values["captured"],
                destroyed=self.values["destroyed"],
            )
        )
        return fuel.but(roll=self.rolled, column=self.values["column"])

    def event(self, roll: int) -> Event:
        return FuelRolled(fuel=self.question().but(roll=roll))

    def may_roll(self, answer: Any) -> bool:
        return bool(answer.rolls)

    @action
    def place(self, face: int | None) -> None:
        self.open_game.record(DepotsPlaced(roll=D6.or_rolled(face)))

    @action
    def set_fate(self, town: str, fate: Fate) -> None:
        """A second tap must not move the date of a capture, from which the delay runs."""
        if town not in self.state.depots or self.state.depots[town].fate != fate:
            self.open_game.record(DepotChanged(town=town, fate=fate))

    def controls(self) -> Node:
        depots = range(DEPOT_COUNT + 1)
        counts = [
            self.count("captured", "Depots captured", depots),
            self.count("destroyed", "Depots destroyed", depots),
        ]
        is_done = self.state.today.fuel_rolled and not self.rolled
        return [
            self.clock.render(),
            self._depots() if self.state.depots else counts,
            self.chart_column(FUEL),
            p(".advice")["This turn's roll is in the log."] if is_done else None,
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
        return self.placing() if self.open_game.saved else None

    def placing(self) -> Node:
        """The roll, and then until play begins, where the markers go."""
        if self.state.depots:
            is_setting_up = (self.state.turn, self.state.step) == (1, 1)
            towns = listed(f"{town} ({_HEXES[town]})" for town in self.state.depots)
            return card("Place the depots", p(".advice")[towns]) if is_setting_up else None
        buttons = dice_buttons("Depot roll", D6, lambda face: do(self.place, face))
        return card("Place the depots", p(".hint")["The Allied player rolls once, at set-up (3.0)."], buttons)


class SupplyView(Pages):
    tab = tabs.SUPPLY

    def __init__(self, page: Page[State]) -> None:
        clock = page.part(Clock)
        self.fuel = Shortage(page, clock)
        super().__init__(page, [Trace(page, clock), Airdrop(page, clock), self.fuel])
