"""The form of an air fight, which ends in a run of dice, each against its own rating."""

from collections.abc import Sequence
from typing import Any

from htpy import Node, b, div, small, span

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, dice_buttons, group
from assistant.ui.play.roll_form import RollForm


class DiceRunForm(RollForm[State]):
    """Takes the dice of its question one by one. The run is logged from its first die, for every device."""

    meanings = ("hit", "abort")  # what a roll under the rating means, and what one equal to it means

    _chosen_die = per_step[int | None](None)  # the earlier die that is being corrected, counted from 0

    def ratings(self, answer: Any) -> Sequence[int]:
        """Returns the rating of each die in the question's answer, in the order of rolling."""
        ratings: Sequence[int] = answer.ratings
        return ratings

    def question(self, rolls: Sequence[int]) -> Any:
        """Returns the question that the inputs make with these dice. Raises `BadInput`."""
        return self.build(self.asked, rolls=tuple(rolls))

    def resolved(self) -> tuple[Any, Ruling[Any]]:
        """Returns the question and its ruling, without any dice that a correction has left over."""
        rolls = self.items("rolls")
        while True:
            try:
                question = self.question(rolls)
                return question, question.ask(self.context)
            except BadInput as error:
                if error.field != "rolls" or not rolls:
                    raise
                rolls.pop()

    @property
    def has_dice_to_roll(self) -> bool:
        question, ruling = self.resolved()
        return len(question.rolls) < len(self.ratings(ruling.answer))

    @action
    def roll(self, die: int, face: int | None) -> None:
        """Enters the face of one die, counted from 0. With None, it rolls that die and all the rest."""
        shown = self.shown
        rolls = list(shown.resolved()[0].rolls)
        if face:
            rolls[die : die + 1] = [face]
        while not face and len(rolls) < len(self.ratings(shown.question(rolls).ask(shown.context).answer)):
            rolls.append(D10.or_rolled(None))
        self.enter(rolls=tuple(rolls))
        self._chosen_die = None

    @action
    def take_back(self, die: int) -> None:
        """Takes out that die, counted from 0, and any after it."""
        self.enter(rolls=tuple(self.shown.items("rolls")[:die]))

    @action
    def choose_die(self, die: int) -> None:
        self._chosen_die = die

    def next_die(self, rolled: int, needed: int) -> int:
        """Returns which die a tap on a face is for. Once all are rolled, it corrects the last."""
        chosen = self._chosen_die if self.is_correcting else None
        return min(rolled if chosen is None else chosen, rolled, needed - 1)

    def dice_run(self, title: str, ratings: Sequence[int], rolls: Sequence[int], above: Node = None) -> Node:
        """Draws the faces for the next die, and the dice so far. A correction may choose any of those."""
        die = self.next_die(len(rolls), len(ratings))
        words = dict(zip(("good", "fair", "none"), (*self.meanings, "miss"), strict=True))

        def under(face: int) -> Node:
            tint = self._tint(face, ratings[die])
            return small(class_=tint)[words[tint]]

        def rolled(at: int, roll: int) -> Node:
            text, tint = [b[roll], small[f"/{ratings[at]}"]], self._tint(roll, ratings[at])
            if not self.is_correcting:
                return span(class_=tint)[text]
            return button(text, do(self.choose_die, at), style=tint, name=f"Die {at + 1}", on=at == die)

        marked = rolls[die] if die < len(rolls) else None
        is_done = len(rolls) == len(ratings) and not self.is_correcting
        back = button("Take back a die", do(self.take_back, len(rolls) - 1), style="quiet link")
        correct = self.correct_button()
        return card(
            title,
            above,
            dice_buttons("Roll", D10, lambda face: do(self.roll, die, face), marked, under),
            group(
                "The dice so far",
                div(".rolled")[(rolled(*each) for each in enumerate(rolls))],
                back if rolls[1:] else None,
            )
            if rolls
            else None,
            self.onward() if is_done else correct if self.is_rolled else None,
            aside=small[
                "all rolled" if is_done else f"die {die + 1} of {len(ratings)} needs {ratings[die]} or less"
            ],
        )

    def _tint(self, roll: int, rating: int) -> str:
        if roll > rating:
            return "none"
        return "fair" if roll == rating and self.meanings[0] != self.meanings[1] else "good"


def split_rolls(fields: dict[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Returns a logged question's fields as a form's inputs and its run of dice."""
    inputs = dict(fields)
    return inputs, {"rolls": tuple(inputs.pop("rolls", ()))}
