"""A move as it is entered hex by hex, and the rolls for civilians that it has logged."""

from typing import Any

from assistant.core.errors import BadInput
from assistant.games.red_tide.movement.costs import PathHex
from assistant.games.red_tide.movement.paths import Move
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action
from assistant.ui.games.red_tide.civilians.civilians_roll import CiviliansRoll
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page

PLAIN_HEXES = {
    "Road": PathHex(road=True),
    "Clear": PathHex(),
    "Forest": PathHex(terrain=("forest",)),
    "Hills": PathHex(terrain=("hills",)),
    "Hills and forest": PathHex(terrain=("hills", "forest")),
    "Peak": PathHex(terrain=("peak",)),
    "City": PathHex(terrain=("city",)),
}


class MoveEntry(RedTidePart):
    def __init__(self, page: Page[State], rolls: CiviliansRoll) -> None:
        super().__init__(page)
        self._rolls = rolls
        self._move = Move(allowance=5, path=())
        self._picked = 0
        self._long_pad = False
        # Each roll for civilians: its event, and its place in the path.
        self._logged: list[tuple[int, int]] = []

    def _change(self, **changes: Any) -> None:
        self._move = Move.parse(dict(self._move) | changes)

    def _with_hex(self, position: int, **changes: Any) -> Move:
        path = [
            PathHex.parse(dict(hex) | changes) if at == position else hex
            for at, hex in enumerate(self._move.path)
        ]
        return Move.parse(dict(self._move) | {"path": path})

    def leave_game(self) -> None:
        self.clear()

    def catch_up(self) -> None:
        while self._logged and not self.open_game.stands(self._logged[-1][0]):
            position = self._logged.pop()[1]
            hex = self._move.path[position]
            self._move = self._with_hex(
                position, civilian_rolls=hex.civilian_rolls[:-1], eliminated=max(0, hex.eliminated - 1)
            )

    @action
    def enter(self, kind: str) -> None:
        self._change(path=[*self._move.path, PLAIN_HEXES[kind]])
        self._picked = len(self._move.path) - 1

    @action
    def back(self) -> None:
        last = len(self._move.path) - 1
        if any(position == last for _, position in self._logged):
            raise BadInput("", "civilians were eliminated in that hex; Undo the roll first")
        self._change(path=self._move.path[:-1])
        self._picked = last - 1

    @action
    def clear(self) -> None:
        self._change(path=())
        self._logged = []

    @action
    def pick(self, position: int) -> None:
        self._picked = position

    @action
    def set_unit(self, what: str, value: object) -> None:
        self._change(**{what: value})

    @action
    def set_typed_allowance(self) -> None:
        self._change(allowance=self.typed_number("allowance"))

    @action
    def extend_pad(self) -> None:
        self._long_pad = not self._long_pad

    @action
    def set_hex(self, what: str, value: object) -> None:
        if what == "civilians" and any(position == self._picked for _, position in self._logged):
            raise BadInput("", "civilians were eliminated in this hex; Undo the roll first")
        rolls: dict[str, object] = {"civilian_rolls": (), "eliminated": 0} if what == "civilians" else {}
        self._move = self._with_hex(self._picked, **{what: value}, **rolls)

    @action
    def eliminate(self, face: int | None) -> None:
        event, hex = self._rolls.event(face), self._move.path[self._picked]
        if event.roll is None:
            move = self._with_hex(self._picked, eliminated=hex.eliminated + 1)
        else:
            move = self._with_hex(self._picked, civilian_rolls=[*hex.civilian_rolls, event.roll])
        if move.ask(self.context).answer.hexes_entered <= self._picked:
            raise BadInput("roll", "the unit cannot reach this hex, so it eliminates nobody")
        if self.open_game.is_logging:
            self._logged.append((self.open_game.record(event).number, self._picked))
        self._move = move
