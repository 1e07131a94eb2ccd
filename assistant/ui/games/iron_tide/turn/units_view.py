"""The Units view: engineers, replacements, reinforcements, and the special and restricted units."""

from typing import Any, ClassVar

from htpy import Node, b, p

from assistant.core.ruling import Ruling
from assistant.core.words import listed
from assistant.games.iron_tide.movement.commandos import DISRUPTION, Misdirection
from assistant.games.iron_tide.movement.events import Misdirected, PanzersRolled, SpecialRolled
from assistant.games.iron_tide.rolls import TABLES, DieRoll
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.supply.events import DepotsPlaced, Replaced, as_things_stand
from assistant.games.iron_tide.supply.replacements import BEHIND_THE_LINE, FIRST_REPLACEMENT, Replacement
from assistant.games.iron_tide.turn.dates import DATES
from assistant.games.iron_tide.turn.reinforcements import (
    FREED_WITHIN,
    HEAVY_LOSSES,
    RESTRICTED,
    Restriction,
    RoadEntry,
)
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, group, toggle, verdict
from assistant.ui.games.iron_tide.calculator import Calculator, Pages, Roller
from assistant.ui.games.iron_tide.engineering.engineer_pages import Blow, Build
from assistant.ui.games.iron_tide.form import Clock
from assistant.ui.games.iron_tide.tabs import UNITS
from assistant.ui.play.part import Page
from assistant.wargame.game import Event


class Replace(Calculator):
    name, title, heading, asks = "replace", "Replace", "A replacement", Replacement
    defaults: ClassVar = {"side": "german", "condition": "reduced", "nearest_enemy": BEHIND_THE_LINE}
    _taken: int | None = None  # its event

    def question(self) -> Replacement:
        unit: Replacement = super().question()
        return as_things_stand(unit, self.state) if self.open_game.saved else unit

    @action
    def take(self) -> None:
        self._taken = self.open_game.record(Replaced(unit=self.question())).number

    def headline(self, ruling: Ruling[Any], side: str) -> Node:
        if ruling.answer.allowed or self._taken != self.open_game.history[-1].number:
            return super().headline(ruling, side)
        return verdict("✓", b["The replacement is taken"], "It stays put in the Movement Phase.", style=side)

    def controls(self) -> Node:
        earlier = {None: "None yet"} | {
            turn: text for turn, text in enumerate(DATES, 1) if turn >= FIRST_REPLACEMENT
        }
        asks_for_last = (
            self.values["side"] == "german" and self.values.get("mechanized") and not self.open_game.saved
        )
        return [
            self.sides(),
            self.one_of(
                "condition", {each: each.capitalize() for each in ("reduced", "cadre", "eliminated")}
            ),
            self.count("nearest_enemy", "Hexes to the enemy", range(1, 10)),
            self.flags(
                mechanized="Mechanized",
                small="Battalion or artillery",
                lost_isolated="Lost while isolated",
                division_gone="No sound unit left in its division",
            ),
            self.listed("last_mechanized", "The last mechanized replacement", earlier)
            if asks_for_last
            else None,
        ]

    def follow_up(self, ruling: Ruling[Any]) -> Node:
        return (
            button("Take the replacement", do(self.take), style="primary")
            if ruling.answer.allowed and self.open_game.saved
            else None
        )


class Enter(Calculator):
    name, title, heading, asks = "enter", "Enter", "Reinforcements on one road", RoadEntry
    defaults: ClassVar = {"side": "german", "units": 3, "owed": 0}

    def figure(self, answer: Any) -> Node:
        return str(answer.entering)

    def controls(self) -> Node:
        allied = [
            self.flags(exit_road="Germans have left by this road"),
            self.count("owed", "Units owed on this edge", range(100)),
        ]
        return [
            self.sides(dated=False),
            self.count("units", "Units due", range(1, 100)),
            self.flags(blocked="An enemy unit is on the road"),
            allied if self.values["side"] == "allied" else None,
        ]


class Meuse(Calculator):
    name, title, heading, asks = "meuse", "Meuse", "Allied restricted units", Restriction
    defaults: ClassVar = {"formation": next(iter(RESTRICTED)), "allied_losses": 0}

    def given(self) -> dict[str, Any]:
        saved = {"meuse_crossed": self.state.meuse_crossed, "allied_losses": self.state.allied_losses}
        return super().given() | (saved if self.open_game.saved else {})

    def figure(self, answer: Any) -> Node:
        return "Free" if answer.may_cross else "Held"

    def controls(self) -> Node:
        unsaved = [
            self.flags(meuse_crossed="The Germans are over the Meuse"),
            self.one_of(
                "allied_losses",
                {0: f"Under {HEAVY_LOSSES} units lost", HEAVY_LOSSES: f"{HEAVY_LOSSES} or more"},
            ),
        ]
        return [
            self.clock.render(),
            self.listed(
                "formation",
                "Formation",
                {name: f"{held.arrives}: {held.title}" for name, held in RESTRICTED.items()},
            ),
            self.flags(approached=f"A German unit has come within {FREED_WITHIN} hexes"),
            p(".hint")["The Score view keeps the crossing and the losses."]
            if self.open_game.saved
            else unsaved,
        ]


class Special(Roller):
    name, title, heading = "special", "Special", "Special rolls"
    defaults: ClassVar = {"purpose": "infiltration", "column": 1}

    def question(self) -> Any:
        if self.values["purpose"] == "misdirection":
            return Misdirection(turn=self.clock.turn, column=self.values["column"], roll=self.rolled)
        return DieRoll(purpose=self.values["purpose"], roll=self.rolled)

    def event(self, roll: int) -> Event:
        match purpose := self.values["purpose"]:
            case "misdirection":
                return Misdirected(attempt=self.question().but(roll=roll))
            case "panzer_reserve":
                return PanzersRolled(roll=roll)
            case "depots":
                return DepotsPlaced(roll=roll)
        return SpecialRolled(purpose=purpose, roll=roll)

    def controls(self) -> Node:
        titles: dict[str, str] = {name: each.title for name, each in TABLES.items() if name != "air_support"}
        titles["misdirection"] = "Commando misdirection"
        purpose, panzers = self.values["purpose"], self.state.panzers
        return [
            group(
                "Roll for",
                [
                    toggle(text, do(self.set, "purpose", name), name == purpose)
                    for name, text in titles.items()
                ],
                style="halves",
            ),
            [self.clock.render(), self.chart_column(DISRUPTION)] if purpose == "misdirection" else None,
            p(".advice")[f"Released: {listed(panzers)}"] if purpose == "panzer_reserve" and panzers else None,
        ]


class UnitsView(Pages):
    tab = UNITS

    def __init__(self, page: Page[State]) -> None:
        clock = page.part(Clock)
        self.build = Build(page, clock)
        others = (each(page, clock) for each in (Replace, Enter, Meuse, Special))
        super().__init__(page, [Blow(page, clock), self.build, *others])
