"""The air rolls of an attack that is still a draft.

Air is rolled for before any chit is drawn or revealed (11.71), so the attack's entry in the journal begins
as an `AirFlown`, which tells no strength. If that is still the last entry, the combat roll puts the whole
attack in its place.
"""

from collections.abc import Callable

from htpy import Node, small

from assistant.core.dice import D6
from assistant.core.words import counted
from assistant.games.iron_tide.combat.events import AirFlown
from assistant.games.iron_tide.rolls import air_arrives
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import Action, action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import card, dice_buttons
from assistant.ui.play.part import Part


class AirRolls(Part[State]):
    """Takes the draft's air rolls, and offers the die that an attack on another page is waiting for."""

    name = "air rolls"

    _place = per_step[int | None](None)  # where the draft's entry is in the line of play
    _unlogged = per_step[AirFlown | None](None)  # the draft's air, on a page that logs no rolls

    def _logged_at(self, place: int | None) -> tuple[AirFlown, int] | None:
        """Returns the air entry at that place in the line of play, and its number, if one is there."""
        line = self.open_game.line
        if place is not None and place < len(line) and isinstance(event := line[place].event, AirFlown):
            return event, line[place].number
        return None

    @property
    def rolls(self) -> dict[Side, int]:
        """Each side's air roll for the draft. It follows Undo, and the other device's roll."""
        flown = logged[0] if (logged := self._logged_at(self._place)) else self._unlogged
        return flown.rolls if flown else {}

    @property
    def number(self) -> int | None:
        """The number of the logged entry that the attack is to take the place of, if there is one."""
        logged = self._logged_at(self._place)
        return logged[1] if logged and not self.stand_apart else None

    @property
    def stand_apart(self) -> bool:
        """Whether the logged rolls stay an entry of their own, because something else was logged since.

        That is usually a chit's being drawn or revealed, and the attack has to come after it.
        """
        return bool(self._logged_at(self._place)) and self._place != len(self.open_game.line) - 1

    def forget(self) -> None:
        """Leaves the draft with no air rolls. Any that were logged stay spent."""
        self._place = self._unlogged = None

    def enter(self, side: Side, roll: int, enemy_flies: bool) -> None:
        """Takes one side's roll for the draft, and logs it."""
        rolls = self.rolls | {side: roll}
        first = next(iter(rolls))
        flown = AirFlown(
            side=first, roll=rolls[first], enemy_flies=enemy_flies, enemy_roll=rolls.get(SIDES.enemy[first])
        )
        if not self.open_game.is_logging:
            self._unlogged = flown
        elif logged := self._logged_at(self._place):
            self.open_game.record(flown, logged[1])
        else:
            self.open_game.record(flown)
            self._place = len(self.open_game.line) - 1

    @property
    def _awaited(self) -> tuple[AirFlown, int] | None:
        """The last entry and its number, if it is another page's air and still lacks the enemy's roll."""
        last = len(self.open_game.line) - 1
        logged = self._logged_at(last) if self.open_game.is_logging and last != self._place else None
        return logged if logged and logged[0].enemy_flies and not logged[0].enemy_roll else None

    @action
    def answer(self, face: int | None) -> None:
        """Adds the roll that another page's attack is waiting for."""
        if awaited := self._awaited:
            self.open_game.record(awaited[0].but(enemy_roll=D6.or_rolled(face)), awaited[1])

    def render(self) -> Node:
        """Draws the die that another page's attack is waiting for, if there is one."""
        if not (awaited := self._awaited):
            return None
        return self.die(SIDES.enemy[awaited[0].side], lambda face: do(self.answer, face))

    def die(self, side: Side, tap: Callable[[int | None], Action], rolled: int | None = None) -> Node:
        """Draws the card for one side's air roll."""
        points = self.points(side)
        return card(
            f"{SIDES.labels[side]} air", self.faces(side, tap, rolled), aside=points and small[points]
        )

    def points(self, side: Side) -> str:
        """Returns the side's unspent air points in words, or nothing if they are not known."""
        left = self.state.air_left(side, self.context) if self.open_game.saved else None
        return "" if left is None else f"{counted(left, 'air point')} unspent"

    def faces(self, side: Side, tap: Callable[[int | None], Action], rolled: int | None = None) -> Node:
        """Draws the faces of one side's air roll, each over what it means."""

        def under(face: int) -> Node:
            return small(".neither")["arrives" if air_arrives(face, self.context) else "fails"]

        return dice_buttons(f"{SIDES.labels[side]} air roll", D6, tap, rolled, under)
