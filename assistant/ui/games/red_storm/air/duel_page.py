"""The Duel page: one air unit's attack on another."""

from collections.abc import Sequence
from typing import Any, Self

from htpy import Node, b

from assistant.core.errors import BadInput
from assistant.core.words import percent, signed
from assistant.games.red_storm import printed
from assistant.games.red_storm.air.combat import FATES, AirCombat
from assistant.games.red_storm.air.events import Duelled
from assistant.games.red_storm.air.units import dice_words
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import card, chance_rows, columns, group, reasons, verdict
from assistant.ui.games.red_storm.air.rolls import DiceRunForm, split_rolls
from assistant.ui.games.red_storm.air.wings import air_pad
from assistant.ui.play.question_form import refusal
from assistant.wargame.game import Event


class DuelPage(DiceRunForm):
    name, title, noun, asked = "duel", "Duel", "duel", AirCombat

    def ratings(self, answer: Any) -> Sequence[int]:
        return [answer.modified_rating] * int(answer.dice)

    def event(self) -> Event:
        return Duelled(combat=self.resolved()[0])

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        return split_rolls(event.combat.as_json()) if isinstance(event, Duelled) else None

    @action
    def fly(self, unit: dict[str, object]) -> None:
        """Sets the attacker's colour and rating."""
        self.update(**unit)

    def draw(self, shown: Self) -> Node:
        flags = (
            self.flag("awacs", "AWACS", signed(printed.AWACS(self.context))),
            self.flag("split", "Split fire", "an outnumbered yellow unit"),
            self.flag("target_stealth", "At an F-19", signed(printed.STEALTH(self.context))),
            self.flag("target_damaged", "Target damaged", "or blank on its back"),
        )
        inputs = card(
            "The attacker",
            air_pad(lambda unit: do(self.fly, unit), self.values),
            group("Modifiers", flags, style="halves"),
        )
        if not shown["rating"]:
            return [verdict("?", b["Tap the attacker's colour and rating"], style="waiting"), columns(inputs)]
        try:
            combat, ruling = shown.resolved()
        except BadInput as error:
            return [refusal(error, self.clear_button()), columns(inputs)]
        answer = ruling.answer
        head = verdict(
            "✓" if answer.result else percent(1 - answer.chances.get("unharmed", 0)),
            b[FATES[answer.result] if answer.result else "chance to drive it off"],
            f"{dice_words(answer.dice)}, at {answer.modified_rating} or less",
        )
        dice = self.dice_run("Tap each roll", self.ratings(answer), combat.rolls)
        chances = card(
            "Chances", chance_rows({FATES[fate]: chance for fate, chance in answer.chances.items()})
        )
        return [head, columns(inputs, [dice, card("Why", reasons(ruling))], chances)]
