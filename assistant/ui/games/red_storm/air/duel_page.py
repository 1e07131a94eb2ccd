"""One air unit's attack."""

from htpy import Node, b, small

from assistant.core.errors import BadInput
from assistant.core.words import percent, signed
from assistant.games.red_storm.air.combat import AWACS, FATES, STEALTH, AirCombat
from assistant.games.red_storm.air.units import dice_words
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, chance_rows, columns, group, reasons, verdict
from assistant.ui.games.red_storm.air.rolls import AT_AIRCRAFT, dice_run
from assistant.ui.games.red_storm.air.wings import pad
from assistant.ui.games.red_storm.form import DiceForm, refusal
from assistant.ui.play.part import Page


class DuelPage(DiceForm):
    def __init__(self, page: Page[State]) -> None:
        super().__init__(page, "duel")

    @action
    def fly(self, unit: dict[str, object]) -> None:
        self.update(**unit)

    @action
    def roll(self, face: int | None) -> None:
        self.rolls = self.more_dice(face, self.build(AirCombat).ask(self.context).answer.dice)

    def render(self) -> Node:
        flags = (
            self.flag("awacs", "AWACS", signed(AWACS)),
            self.flag("split", "Split fire", "yellow, outnumbered"),
            self.flag("target_stealth", "At an F-19", signed(STEALTH)),
            self.flag("target_damaged", "Target damaged", "or blank on its back"),
        )
        inputs = card(
            "The attacker",
            pad(lambda unit: do(self.fly, unit), self.values),
            group("Modifiers", flags, style="halves"),
        )
        if not self["rating"]:
            return [verdict("?", b["Tap the attacker's colour and rating"], style="waiting"), columns(inputs)]
        ruling = self.ask(AirCombat)
        if isinstance(ruling, BadInput):
            return [refusal(ruling), columns(inputs)]
        answer = ruling.answer
        head = verdict(
            [answer.modified_rating, small[f" × {dice_words(answer.dice)}"]],
            b[
                FATES[answer.result]
                if answer.result
                else f"{percent(1 - answer.chances.get('unharmed', 0))} to drive it off"
            ],
        )
        ratings = [answer.modified_rating] * answer.dice
        dice = dice_run("Tap each roll", ratings, self.rolls, lambda face: do(self.roll, face), AT_AIRCRAFT)
        chances = card(
            "Chances", chance_rows({FATES[fate]: chance for fate, chance in answer.chances.items()})
        )
        return [head, columns(inputs, [dice, card("Why", reasons(ruling))], chances)]
