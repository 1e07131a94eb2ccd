"""The forms of Tac Air's questions. They take the weather from the game, and leave out unused options."""

from collections.abc import Iterable
from typing import Any

from htpy import Node

from assistant.core.dice import D6, Dice
from assistant.core.ruling import Ruling
from assistant.core.values import Value
from assistant.core.words import signed
from assistant.games.tac_air import printed
from assistant.games.tac_air.combat.events import Rolled
from assistant.games.tac_air.facts import TacAirQuestion, in_play
from assistant.games.tac_air.options import Options
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action
from assistant.ui.framework.fields import Setter, field_controls, simple_fields
from assistant.ui.framework.form import Inputs
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import QuestionForm
from assistant.ui.play.roll_form import RollForm
from assistant.wargame.game import Event

SKY = ("night", "fog", "clouds")
WORDS = {
    "das_recon": "DAS, by recon or helicopter",
    "das_headquarters": "DAS, by a headquarters",
    "das_other": "DAS, by another unit (−1)",
    "sead": "SEAD",
    "air_defense": "Air defence, depleted",
    "artillery": "Artillery, fired",
    "chemical_short": "Chemical, short-term",
    "chemical_long": "Chemical, long-term",
    "its_brigade": "In its brigade or regiment",
    "its_division": "Elsewhere in its division",
    "division_asset": "Its division's asset",
    "overall_asset": "A lone corps or front asset",
    "another_division": "In another formation",
    "leg": "On foot",
}
# The figure that the control of each of these fields quotes.
_QUOTED = {
    "out_of_supply": printed.OUT_OF_SUPPLY,
    "hq_out_of_command": printed.OUT_OF_COMMAND,
    "contaminated": printed.CONTAMINATED,
    "rear": printed.FROM_THE_REAR,
    "reacting": printed.REACTING,
    "order": printed.UNTRAINED_SPOTTER,
    "obstruction": printed.OBSTRUCTION,
    **dict.fromkeys(("jammed", "attacker_jammed", "defender_jammed"), printed.JAMMED),
    **dict.fromkeys(("zone", "starts_in_zone"), printed.ZONE),
}


class FactsForm(QuestionForm[State]):
    """The form of one question."""

    asked: type[TacAirQuestion]
    kept, words = SKY, WORDS

    def __init__(self, page: Page[State], asked: type[TacAirQuestion], title: str) -> None:
        self.name, self.asked, self.title = f"ask {asked.name}", asked, title
        super().__init__(page)

    @property
    def options(self) -> Options:
        options: Options = self.context.options
        return options

    @property
    def is_offered(self) -> bool:
        """Whether the question belongs to the level of play and the options in force."""
        return self.options.uses(self.asked.option)

    def start(self) -> Inputs:
        return dict(self.state.sky)

    def in_play(self, model: type[Value], names: Iterable[str]) -> list[str]:
        """Returns those of the names that are fields of the model, and that the options in force use."""
        return in_play(self.options, model, names)

    def used(self, model: type[Value], given: Inputs) -> dict[str, Any]:
        """Returns `given` without the fields that are not in play."""
        return {name: given[name] for name in self.in_play(model, given)}

    def facts(self) -> Inputs:
        return self.used(self.asked, self.values)

    def ruling(self) -> Ruling[Any]:
        return self.build(self.asked).ask(self.context)

    def controls_for(
        self, model: type[Value], given: Inputs, set: Setter, names: Iterable[str] | None = None
    ) -> Node:
        offered = self.in_play(model, simple_fields(model) if names is None else names)
        words = {**self.words, "das_other": self._as_played("order", self.words["das_other"])}
        return field_controls(model, offered, given, set, words, self._as_played)

    def _as_played(self, name: str, text: str) -> str:
        """Returns the text on a field's control, with any house rule's figure in place of the printed one."""
        figure = _QUOTED.get(name)
        return text.replace(signed(figure.printed), signed(figure(self.context))) if figure else text


class RolledForm(FactsForm, RollForm[State]):
    """The form of a question that takes a roll, which is logged in an open game."""

    kept = SKY
    rolled_with: Dice = D6

    @action
    def roll(self, face: int | None) -> None:
        self.enter(**self.roll_of(self.rolled_with, face))

    def event(self) -> Event:
        self.ruling()  # with no game open, nothing else would refuse it
        given = {"question": self.asked.name, "given": self.facts()}
        return Rolled.parse(given | {"depletion_rolls": self["depletion_rolls"] or ()})

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not (isinstance(event, Rolled) and event.question == self.asked.name):
            return None
        inputs = event.facts
        return inputs, {"roll": inputs.pop("roll", None), "depletion_rolls": event.depletion_rolls}
