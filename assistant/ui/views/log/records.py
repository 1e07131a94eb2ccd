"""A saved game's dice, attacks, units and cities, in a form that is the same for every game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import Any, NamedTuple, get_args

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Question
from assistant.wargame.attacks import AttackEvent
from assistant.wargame.counters.pieces import Piece
from assistant.wargame.game import Context, Event
from assistant.wargame.luck import Played


class AttackRecord(NamedTuple):
    """A logged attack, as today's rules and charts work it out."""

    side: str | None = None
    kind: str | None = None  # the name of the question that rules on it
    place: str | None = None
    attack: int | None = None
    defense: int | None = None
    shift: int | None = None
    column: str | None = None
    chances: Mapping[Any, Fraction] = {}  # by result; none if the table has not been entered
    roll: int | None = None
    result: str | None = None
    rank: Callable[[Any], Any] = lambda result: (
        None
    )  # the higher, the better for the attacker; None if unknown


class UnitRecord(NamedTuple):
    id: int | None
    side: str
    name: str | None
    kind: str
    status: str
    nation: str | None = None
    hex: Hex | None = None
    attack: int | None = None
    defense: int | None = None
    movement: int | None = None
    is_reduced: bool = False
    hits: int | None = None
    assets: str | None = None  # with commas between them


def status_of(piece: Piece, elsewhere: str | None = None) -> str:
    """Says where a piece is. `elsewhere` is a game's own word for a piece that is out of play."""
    if piece.is_in_play:
        return "on_map" if piece.hex else "on_roster"
    return "eliminated" if piece.eliminated else elsewhere or "waiting"


class CityFacts(NamedTuple):
    name: str
    hex: Hex | None
    country: str | None
    points: int | None
    holder: str | None = None
    is_captured: bool = False
    is_nuked: bool = False


class Records:
    """Reads a game's events and state. A game overrides the methods for what it keeps."""

    def dice(self, event: Event, headline: str) -> tuple[int, ...]:
        """Returns each roll that the event holds: the values of its fields named `roll` or `…_rolls`."""
        return tuple(_rolls_in(event))

    def side(self, event: Event, state: Any) -> str | None:
        """Returns the side that the event names, itself or in a question that it holds."""
        for each in (event, *(getattr(event, name) for name in _fields(type(event))[1])):
            if isinstance(side := getattr(each, "__dict__", {}).get("side"), str):
                return side
        return None

    def attack(self, played: Played[Any, Any]) -> AttackRecord | None:
        """Returns the attack that the action resolved, if any. Raises `BadInput` if the rules refuse it."""
        return None

    def shown(self, headline: str) -> tuple[str | None, str | None]:
        """Returns the column and the result in an attack's headline, with None for either that it lacks."""
        return None, None

    def as_logged(self, played: Played[Any, Any]) -> AttackRecord | None:
        """Returns the action's attack, if any, with the column and the result that the players were shown.

        Its chances are left out unless today's charts give the same column and result.
        """
        try:
            attack = self.attack(played)
        except BadInput:  # such as a terrain that is no longer on the owner's chart
            attack = AttackRecord()
        if attack is None:
            return None
        event, headline = played.event, played.outcome.headline
        column, result = self.shown(
            event.without_remarks(headline) if isinstance(event, AttackEvent) else headline
        )
        if column in (None, attack.column) and result in (None, attack.result):
            return attack
        return attack._replace(shift=None, column=column, chances={}, result=result)

    def units(self, state: Any) -> Iterable[UnitRecord]:
        return ()

    def cities(self, state: Any, context: Context[Any]) -> Iterable[CityFacts]:
        """Returns the cities of the game's boards, with no holder unless the game keeps one."""
        cities = (city for board in context.boards.values() for city in board.cities)
        return [CityFacts(city.name, city.hex, city.country, city.vp) for city in cities]


def _is_roll(name: str) -> bool:
    return name.rpartition("_")[2] in ("roll", "rolls")


@cache
def _fields(kind: Any) -> tuple[list[str], list[str]]:
    """Returns the names of a class's fields that hold rolls, and of those that hold questions or events."""
    fields = kind.model_fields
    nested = [name for name, field in fields.items() if _holds_actions(field.annotation)]
    return list(filter(_is_roll, fields)), nested


def _holds_actions(annotation: Any) -> bool:
    if arguments := get_args(annotation):
        return any(map(_holds_actions, arguments))
    return isinstance(annotation, type) and issubclass(annotation, Question | Event)


def _rolls_in(value: Any) -> Iterator[int]:
    rolls, nested = _fields(value.__class__)
    for name in rolls:
        yield from _numbers(getattr(value, name))
    for name in nested:
        held = getattr(value, name)
        for each in held if type(held) is tuple else filter(None, [held]):
            yield from _rolls_in(each)


def _numbers(held: Any) -> Iterable[int]:
    """Returns the rolls of one field, which is empty, a roll, a tuple of them, or one for each side."""
    if held is None or isinstance(held, int):
        return () if held is None else (held,)
    return [each for each in (held if isinstance(held, tuple) else dict(held).values()) if each is not None]
