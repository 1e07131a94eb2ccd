"""The keys for a roll. Percentile dice have too many faces for a key each, so they take two taps."""

from collections.abc import Callable

from htpy import Node, small

from assistant.core.dice import MOST_FACES, Dice
from assistant.games.added.state import State
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, dice_buttons
from assistant.ui.play.roll_form import RollForm

_TENS = Dice("the die for the tens", dict.fromkeys(range(0, 100, 10), 1))


def first_keys(dice: Dice) -> Dice:
    """Returns the dice whose faces are the keys for the first tap of a roll."""
    return _TENS if len(dice.faces) > MOST_FACES else dice


def _tens_of(face: int) -> int:
    return face // 10 % 10 * 10  # the dice show 100 as 00


class KeypadForm(RollForm[State]):
    _tens = per_step[int | None](None)  # of a roll whose units have yet to be tapped

    @action
    def tap_tens(self, tens: int | None) -> None:
        self._tens = tens if tens in _TENS.faces else None

    def update(self, **inputs: object) -> None:
        self._tens = None
        super().update(**inputs)

    def enter(self, **rolls: object) -> None:
        self._tens = None
        super().enter(**rolls)

    def keypad(self, dice: Dice, roll: Callable[[int | None], None], under: Callable[[int], Node]) -> Node:
        """Draws the keys. `roll` is the action for a face, and `under` draws what the face gives."""
        if first_keys(dice) is dice:
            return self.dice(dice, lambda face: do(roll, face), under)
        rolled = self.shown.rolls.get("roll")
        if self._tens is not None:
            faces = {face: 1 for face in dice.faces if _tens_of(face) == self._tens}
            back = button("Other tens", do(self.tap_tens, None), style="quiet roller")
            return dice_buttons(
                "Roll", Dice(dice.name, faces), lambda face: do(roll, face), rolled, under, back
            )

        def tap(tens: int | None) -> Action:
            return do(roll, None) if tens is None else do(self.tap_tens, tens)

        def span(tens: int) -> Node:
            return small(".neither")[f"to {tens + 9}" if tens or 0 in dice.faces else "1–9, 00"]

        return dice_buttons("Tens", _TENS, tap, None if rolled is None else _tens_of(rolled), span)
