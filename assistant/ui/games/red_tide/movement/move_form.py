"""A move as it is entered hex by hex, and the civilians that the Pact eliminates on the way."""

from itertools import count
from typing import Any, ClassVar, NamedTuple, cast

from assistant.core.errors import BadInput
from assistant.games.red_tide.civilians.events import CiviliansEliminated
from assistant.games.red_tide.movement.costs import PathHex
from assistant.games.red_tide.movement.paths import Move
from assistant.games.red_tide.state import State
from assistant.ui.framework.actions import action
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.games.red_tide.civilians.civilians_roll import CiviliansRoll
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import QuestionForm
from assistant.ui.play.runs import last_run
from assistant.wargame.game import Event

PLAIN_HEXES = {
    "Road": PathHex(road=True),
    "Clear": PathHex(),
    "Forest": PathHex(terrain=("forest",)),
    "Hills": PathHex(terrain=("hills",)),
    "Hills and forest": PathHex(terrain=("hills", "forest")),
    "Peak": PathHex(terrain=("peak",)),
    "City": PathHex(terrain=("city",)),
}
_hex_ids = count(1)


class _Elimination(NamedTuple):
    """One marker that was eliminated in a hex of the path."""

    hex_id: int
    number: int | None  # of its event in the journal, if it is logged
    roll: int | None


class MoveForm(QuestionForm[State], RedTidePart):
    """A move. Its inputs are the unit's fields, the path as `hexes` by id, and the `picked` hex's id."""

    defaults: ClassVar[Inputs] = {"allowance": 5, "hexes": {}}
    kept = ("allowance", "airmobile", "leader")
    eliminations = per_step[tuple[_Elimination, ...]](())

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.civilians = _CiviliansOnThePath(self)
        self._parsed: tuple[object, dict[int, PathHex]] = None, {}  # the input as last read, and its hexes

    @property
    def hexes(self) -> dict[int, PathHex]:
        """The hexes as they were entered, by id. A path on the combined game's other map counts as empty."""
        if self["board"] != self.variant.board:
            return {}
        if (entered := self["hexes"]) is not self._parsed[0]:  # an input is never changed in place
            self._parsed = entered, {id: PathHex.parse(hex) for id, hex in entered.items()}
        return self._parsed[1]

    def _rolls_in(self, hex_id: int) -> list[int | None]:
        """Returns a roll for each marker eliminated in the hex, following Undo, Redo and corrections."""
        rolls = []
        for each in (each for each in self.eliminations if each.hex_id == hex_id):
            if each.number is None:
                rolls.append(each.roll)
            elif logged := self.open_game.logged(each.number):
                rolls.append(cast(CiviliansEliminated, logged[0].event).roll)
        return rolls

    @property
    def path(self) -> dict[int, PathHex]:
        """The hexes in order, by id, each with the civilians that were eliminated in it."""

        def cleared(hex: PathHex, rolls: list[int | None]) -> PathHex:
            rolled = tuple(roll for roll in rolls if roll is not None)
            return hex.but(civilians=True, civilian_rolls=rolled, eliminated=len(rolls) - len(rolled))

        return {
            id: cleared(hex, rolls) if (rolls := self._rolls_in(id)) else hex
            for id, hex in self.hexes.items()
        }

    @property
    def move(self) -> Move:
        return self.build(Move, path=list(self.path.values()))

    def _set_hexes(self, hexes: dict[int, PathHex]) -> None:
        self.build(Move, path=list(hexes.values()))  # refuses a path that is too long
        plain = {id: hex.as_json() for id, hex in hexes.items()}  # only plain data outlasts a restart
        self.update(hexes=plain, board=self.variant.board)

    def _new_id(self) -> int:
        return next(id for id in _hex_ids if id not in self["hexes"])

    @action
    def pick(self, id: int | None) -> None:
        """Opens that hex's details, and closes the card of any roll that was made in another."""
        if id != self["picked"]:
            self.civilians.close()
        self.update(picked=id)

    @action
    def add_hex(self, kind: str) -> None:
        self._set_hexes({**self.hexes, (id := self._new_id()): PLAIN_HEXES[kind]})
        self.pick(id)

    @action
    def set_run(self, length: int) -> None:
        """Makes the run of like hexes at the end of the path this long."""
        if not (hexes := self.hexes):
            return
        ids, more = [*hexes], length - last_run([*hexes.values()])
        for id in reversed(ids[len(ids) + more :]):
            self.remove_hex(id)
        self._set_hexes({**self.hexes, **{self._new_id(): hexes[ids[-1]] for _ in range(more)}})
        self.pick(next(reversed(self.hexes), None))

    @action
    def remove_hex(self, id: int) -> None:
        self._forget_eliminations(id)
        self._set_hexes({each: hex for each, hex in self.hexes.items() if each != id})
        self.pick(next(reversed(self.hexes), None))

    @action
    def set_hex(self, id: int, name: str, value: Any) -> None:
        if name == "civilians":
            self._forget_eliminations(id)
        if hex := self.hexes.get(id):
            self._set_hexes({**self.hexes, id: PathHex.parse(dict(hex) | {name: value})})

    def _forget_eliminations(self, id: int) -> None:
        """Drops the hex's eliminations. Raises `BadInput` while one of them is on the tally."""
        numbers = (each.number for each in self.eliminations if each.hex_id == id)
        if any(number and self.open_game.logged(number) for number in numbers):
            raise BadInput("", "civilians were eliminated in that hex; Undo the roll first")
        self.eliminations = tuple(each for each in self.eliminations if each.hex_id != id)
        self.civilians.close()

    @action
    def set_typed_allowance(self) -> None:
        self.update(allowance=self.build(Move, path=(), allowance=self.typed_number("allowance")).allowance)


class _CiviliansOnThePath(CiviliansRoll):
    """An elimination in the move's picked hex, which takes the civilians out of that hex's cost."""

    name = "civilians on the path"
    starts_a_game = False

    def __init__(self, move: MoveForm) -> None:
        super().__init__(move.page)
        self._move = move

    def read(self, event: Event) -> None:
        """Returns None: a logged elimination names no hex of a path, so the Log opens it in another view."""

    def close(self) -> None:
        if self.shown.rolls:
            self.cancel()
            self.clear()

    @action
    def roll(self, face: int | None) -> None:
        form, id = self._move, self._move["picked"]
        if id not in form.path or not form.path[id].civilians:
            return
        cleared = {"civilian_rolls": (1,)} if self.variant.civilians_cost_a_roll else {"eliminated": 1}
        path = form.path | {id: form.path[id].but(**cleared)}  # the cost is the same whatever is rolled
        if form.move.but(path=tuple(path.values())).ask(self.context).answer.hexes_entered <= [*path].index(
            id
        ):
            raise BadInput("roll", "the unit cannot reach this hex, so it eliminates nobody")
        super().roll(face)

    def enter(self, **rolls: object) -> None:
        is_new = not self.shown.rolls
        super().enter(**rolls)
        self._tell_the_move(is_new)

    @action
    def save(self) -> None:
        super().save()
        self._tell_the_move(is_new=False)

    def _tell_the_move(self, is_new: bool) -> None:
        if self.is_rolled:
            form, shown = self._move, self.shown
            earlier = form.eliminations if is_new else form.eliminations[:-1]
            form.eliminations = (*earlier, _Elimination(form["picked"], shown.number, shown["roll"]))
