"""The Units view: engineers, replacements, reinforcements, and the special and restricted units."""

from typing import Any, ClassVar

from htpy import Node, b, p

from assistant.core.ruling import Question, Ruling
from assistant.core.words import listed
from assistant.games.iron_tide.movement.commandos import DISRUPTION, ENTER, Misdirection
from assistant.games.iron_tide.movement.events import (
    Misdirected,
    PanzersRolled,
    SpecialRolled,
    against_rolling,
)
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
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, card, group, toggle, verdict
from assistant.ui.games.iron_tide.calculator import Calculator, RollPage, inputs_and_roll
from assistant.ui.games.iron_tide.engineering.engineer_pages import Blow, Build
from assistant.ui.games.iron_tide.tabs import UNITS
from assistant.ui.games.iron_tide.victory.owed_units import OwedUnits
from assistant.ui.play.paged_view import PagedView
from assistant.ui.play.part import Page
from assistant.wargame.game import Event

# The special rolls that change the game, and so have an event to themselves.
_OWN_EVENTS: dict[str, type[Event]] = {"panzer_reserve": PanzersRolled, "depots": DepotsPlaced}


class Replace(Calculator):
    name, title, heading, asked = "replace", "Replace", "A replacement", Replacement
    defaults: ClassVar = {"condition": "reduced", "nearest_enemy": BEHIND_THE_LINE}

    def facts(self) -> Inputs:
        facts = super().facts()
        if not self.open_game.saved:
            return facts
        given = {name: each for name, each in facts.items() if name in Replacement.model_fields}
        return dict(as_things_stand(Replacement.parse(given), self.state))

    @action
    def take(self) -> None:
        self.open_game.record(Replaced(unit=self.build(Replacement)))

    def headline(self, ruling: Ruling[Any]) -> Node:
        """Says that the replacement is taken, if that is the last action and the reason for a refusal."""
        last, side = self.open_game.history[-1].event, self["side"]
        if ruling.answer.allowed or not (isinstance(last, Replaced) and last.unit.side == side):
            return super().headline(ruling)
        return verdict("✓", b["The replacement is taken"], "It stays put in the Movement Phase.", style=side)

    def inputs(self) -> Node:
        earlier = {None: "None yet"} | {
            turn: text for turn, text in enumerate(DATES, 1) if turn >= FIRST_REPLACEMENT
        }
        asks_for_last = self["side"] == "german" and self["mechanized"] and not self.open_game.saved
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
    name, title, heading, asked = "enter", "Enter", "Reinforcements on one road", RoadEntry
    defaults: ClassVar = {"units": 3}

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._owed = page.part(OwedUnits)

    def start(self) -> Inputs:
        return {**super().start(), "owed": self.state.due.owed}

    def record_card(self) -> Node:
        return card("Owed for German exits", self._owed.render()) if self.state.owed else None

    def figure(self, answer: Any) -> Node:
        return str(answer.entering)

    def inputs(self) -> Node:
        allied = [
            self.flags(exit_road="Germans have left by this road"),
            self.count("owed", "Units owed on this edge", range(100)),
        ]
        return [
            self.sides(dated=False),
            self.count("units", "Units due", range(1, 100)),
            self.flags(blocked="An enemy unit is on the road"),
            allied if self["side"] == "allied" else None,
        ]


class Meuse(Calculator):
    name, title, heading, asked = "meuse", "Meuse", "Allied restricted units", Restriction
    defaults: ClassVar = {"formation": next(iter(RESTRICTED)), "allied_losses": 0}

    def figure(self, answer: Any) -> Node:
        return "Free" if answer.may_cross else "Held"

    def inputs(self) -> Node:
        unsaved = [
            self.flags(meuse_crossed="The Germans are over the Meuse"),
            self.one_of(
                "allied_losses",
                {0: f"Under {HEAVY_LOSSES} units lost", HEAVY_LOSSES: f"{HEAVY_LOSSES} or more"},
            ),
        ]
        return [
            self.turn_menu(),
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


class Special(RollPage):
    name, title, heading = "special", "Special", "Special rolls"
    defaults: ClassVar = {"purpose": "infiltration", "column": 1}
    kept = ("purpose", "column")

    def start(self) -> Inputs:
        """Opens on von der Heydte's roll in the turn of his drop, which is compulsory."""
        return {**super().start(), "purpose": "parachute"} if self.state.turn == ENTER else super().start()

    def question(self) -> type[Question]:
        return Misdirection if self["purpose"] == "misdirection" else DieRoll

    def event(self) -> Event:
        if self["purpose"] == "misdirection":
            return Misdirected(attempt=self.build(Misdirection))
        return self.build(_OWN_EVENTS.get(self["purpose"], SpecialRolled))

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if isinstance(event, Misdirected):
            return inputs_and_roll(event.attempt, purpose="misdirection")
        for purpose, kind in _OWN_EVENTS.items():
            if isinstance(event, kind):
                return inputs_and_roll(event, purpose=purpose)
        return inputs_and_roll(event) if isinstance(event, SpecialRolled) else None

    def warning(self) -> str | None:
        is_draft = self.open_game.saved and not self.shown.rolls
        return against_rolling(self["purpose"], self.state) if is_draft else None

    def onward(self, *more: Node) -> Node:
        """Draws only Correct after a roll that is made once in a game or a turn."""
        is_once = self.open_game.saved and self["purpose"] in (*_OWN_EVENTS, "parachute")
        return self.correct_button() if is_once else super().onward(*more)

    def inputs(self) -> Node:
        titles: dict[str, str] = {name: each.title for name, each in TABLES.items() if name != "air_support"}
        titles["misdirection"] = "Commando misdirection"
        purpose, panzers = self["purpose"], self.state.panzers
        return [
            group(
                "Roll for",
                [
                    toggle(text, do(self.set, "purpose", name), name == purpose)
                    for name, text in titles.items()
                ],
                style="halves",
            ),
            [self.turn_menu(), self.chart_column(DISRUPTION)] if purpose == "misdirection" else None,
            p(".advice")[f"Released: {listed(panzers)}"] if purpose == "panzer_reserve" and panzers else None,
        ]


class UnitsView(PagedView[State]):
    tab = UNITS

    def __init__(self, page: Page[State]) -> None:
        self.build = Build(page)
        others = (each(page) for each in (Replace, Enter, Meuse, Special))
        super().__init__(page, {each.title: each for each in (Blow(page), self.build, *others)})
