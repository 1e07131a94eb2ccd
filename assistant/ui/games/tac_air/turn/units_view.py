"""The Units view: the rolls and checks that concern one unit."""

from typing import Any

from htpy import Node, small

from assistant.core.dice import TWO_D6
from assistant.core.words import percent
from assistant.games.tac_air.air.air_defense import AirDefenseRange
from assistant.games.tac_air.air.airborne import Drop
from assistant.games.tac_air.attempts import Attempt
from assistant.games.tac_air.combat.bridges import Demolition
from assistant.games.tac_air.combat.electronic_combat import Signal
from assistant.games.tac_air.combat.nbc import Blast, Damage
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.command import Command
from assistant.games.tac_air.turn.disruption import Removal, RemovalAnswer
from assistant.games.tac_air.turn.flipping import Flip
from assistant.games.tac_air.victory.vii_corps import VII_CORPS, Surprise
from assistant.ui.games.tac_air.calculator import Calculator
from assistant.ui.games.tac_air.pages import FormsView
from assistant.ui.games.tac_air.tabs import UNITS
from assistant.ui.play.part import Page

_FACES = {"moving": "▶", "non_moving": "■", "either": "⇄"}


def _attempt(answer: Attempt) -> Node:
    return {None: percent(answer.chance), True: "Yes", False: "No"}[answer.succeeded]


def _preparedness(answer: Attempt) -> Node:
    return {None: percent(answer.chance), True: "✓", False: "✕"}[answer.succeeded]


def _damage(answer: Damage) -> Node:
    return "Lost" if answer.eliminated else f"D{answer.levels}"


def _levels(answer: RemovalAnswer) -> Node:
    return f"D{answer.levels}"


def _hexes(answer: Any) -> Node:
    return [answer.hexes, small[" hexes"]]


class SurprisePage(Calculator):
    """NATO's roll for surprise, which is offered in scenario 12 alone."""

    @property
    def is_offered(self) -> bool:
        return self.state.scenario_number == VII_CORPS

    def warning(self) -> str | None:
        is_done = self.state.surprise_rolled and not self.shown.rolls
        return "NATO has had its one roll for surprise (28.3). The Log can correct it." if is_done else None

    def onward(self, *more: Node) -> Node:
        """Draws only Correct, since a game has one roll for surprise."""
        return self.correct_button()


class UnitsView(FormsView):
    tab = UNITS

    def __init__(self, page: Page[State]) -> None:
        pages = [
            Calculator(page, Removal, "Disruption", _levels),
            Calculator(page, Flip, "Flip", lambda answer: _FACES[answer.side]),
            Calculator(page, Command, "Command", lambda answer: "Yes" if answer.commands else "No"),
            Calculator(page, AirDefenseRange, "Range", _hexes),
            Calculator(page, Demolition, "Demolition", _attempt),
            Calculator(page, Signal, "Signal", _attempt, TWO_D6),
            Calculator(page, Blast, "Blast", _damage),
            Calculator(page, Drop, "Drop", _damage),
            SurprisePage(page, Surprise, "Surprise", _preparedness),
        ]
        super().__init__(page, pages)
