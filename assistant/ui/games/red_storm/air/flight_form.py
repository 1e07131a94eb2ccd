"""What strikes, interdiction and airlifts share: the side, the sky, and the loss roll."""

from collections.abc import Callable
from typing import Any

from htpy import Node, b, div, small

from assistant.core.dice import D10
from assistant.core.ruling import Ruling
from assistant.core.words import signed
from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.loss_tables import LOSSES, Loss
from assistant.games.red_storm.sides import ENEMY
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import Action
from assistant.ui.framework.parts import card, chance_rows, chart_offers, cited, dice_buttons, fold
from assistant.ui.games.red_storm.air.wings import SECTOR_NAMES, side_names
from assistant.ui.games.red_storm.form import DiceForm
from assistant.ui.play.part import Page

_SKIES = {"friendly": "Our sky", "contested": "Contested", "enemy": "Their sky"}
_FACES: dict[Loss, tuple[str, str]] = {
    "performed": ("in", "good"),
    "damaged_performed": ("in, hit", "fair"),
    "aborted": ("out", "none"),
    "aborted_damaged": ("out, hit", "poor"),
}


class FlightForm(DiceForm):
    def __init__(self, page: Page[State], name: str, in_enemy_step: bool = False, **start: object) -> None:
        super().__init__(page, name, side="pact", sector="north", superiority="contested", **start)
        self._in_enemy_step = in_enemy_step

    def catch_up(self) -> None:
        super().catch_up()
        state, phasing = self.state, self.state.phasing
        if phasing:
            self.follow_step(side=ENEMY[phasing] if self._in_enemy_step else phasing)
        sky = from_state.sky(state, self["side"], self["sector"])
        self.follow(
            "sky", (state.turn, self["side"], self["sector"], sky), **({"superiority": sky} if sky else {})
        )

    def who_and_where(self) -> Node:
        return [
            self.one_of("side", side_names("flies"), "Who flies", sides=True),
            self.one_of("sector", SECTOR_NAMES, "Sector") if self.state.now.holders else None,
            self.one_of("superiority", _SKIES, "Air superiority"),
        ]


def loss_card(
    title: str,
    at: Callable[[int | None], Ruling[Any]],
    rolled: int | None,
    tap: Callable[[int | None], Action],
    then: Node = None,
) -> Node:
    """`at` gives the ruling for a roll. Without the chart, each key shows the modified roll."""
    before, after = at(None), at(rolled)

    def under(face: int) -> Node:
        answer = at(face).answer
        if not (answer.result or answer.modifier):
            return None
        text, tint = _FACES[answer.result] if answer.result else (f"= {answer.modified_roll}", "none")
        return small(class_=tint)[text]

    chances = before.answer.chances
    return card(
        title,
        dice_buttons("Loss roll", D10, tap, rolled, under),
        div(".finding")[b[after.headline]] if rolled else None,
        cited((step for step in after.steps if step not in before.steps), "orders"),
        then if rolled else None,
        chart_offers(before),
        fold(
            "Why, and the chances",
            chance_rows({LOSSES[loss]: chance for loss, chance in chances.items()}) if chances else None,
            cited(before.steps),
            cited(before.notes, "notes"),
        ),
        aside=small[f"modifier {signed(before.answer.modifier)}"],
    )
