"""What strikes, interdiction and airlifts share: the side, air superiority, and the loss roll."""

from collections.abc import Callable
from typing import Any

from htpy import Node, b, div, small

from assistant.core.dice import D10
from assistant.core.ruling import Ruling
from assistant.core.words import signed
from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.loss_tables import LOSSES, Loss, Sky
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import Action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import card, chance_rows, chart_offers, cited, dice_buttons, fold, switch
from assistant.ui.games.red_storm.air.wings import SECTOR_NAMES
from assistant.ui.games.red_storm.inputs import side_names
from assistant.ui.play.roll_form import RollForm

_SKIES = {"friendly": "We hold the air", "contested": "Contested", "enemy": "They hold the air"}
_FACES: dict[Loss, tuple[str, str]] = {
    "performed": ("flies", "good"),
    "damaged_performed": ("hit, flies", "fair"),
    "aborted": ("aborts", "none"),
    "aborted_damaged": ("hit, aborts", "poor"),
}


class FlightForm(RollForm[State]):
    """A flight onto the map: whose it is, in which sector, and who has air superiority there."""

    kept = ("side", "sector", "superiority")

    def start(self) -> Inputs:
        return {"side": self.state.phasing or "pact", "sector": "north"}

    @property
    def sky(self) -> Sky:
        """Air superiority as the flying side sees it: as the players say, or else as the game has it."""
        return self["superiority"] or from_state.sky(self.state, self["side"], self["sector"]) or "contested"

    def facts(self) -> Inputs:
        return {**self.values, "superiority": self.sky}

    def update(self, **inputs: object) -> None:
        """Changes some inputs. For another side or sector, air superiority is again taken from the game."""
        if any(inputs.get(name, self[name]) != self[name] for name in ("side", "sector")):
            inputs = {"superiority": None, **inputs}
        super().update(**inputs)

    def who_and_where(self) -> Node:
        """Draws the switches for the side, the sector and air superiority."""
        now = self.state.now
        return [
            self.one_of("side", side_names("flies"), "Who flies", sides=True),
            self.one_of("sector", SECTOR_NAMES, "Sector") if now.holders or now.plans else None,
            div(".snug")[
                switch("Air superiority", _SKIES, self.sky, lambda sky: do(self.set, "superiority", sky))
            ],
        ]


def loss_card(
    form: FlightForm,
    title: str,
    at: Callable[[int | None], Ruling[Any]],
    rolled: int | None,
    tap: Callable[[int | None], Action],
    then: Node = None,
) -> Node:
    """Draws a loss roll, whose ruling `at` returns. Without the chart, a face shows its modified roll."""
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
        form.from_the_card(after),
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
