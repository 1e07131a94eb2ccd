"""The bases of an event that is made of simple events, and of one that stops for rolls and choices.

A game's subclass names the events that can be its parts:

    class Battle(Procedure):
        kind = "battle"
        parts: tuple[Annotated[Part, reads_parts(PIECE_EVENTS)], ...] = Field(max_length=MOST_PARTS)
"""

from collections.abc import Iterable
from typing import Annotated, Any, Generic, TypeVar

from pydantic import BeforeValidator, Field, PlainSerializer

from assistant.core.errors import BadInput, quote
from assistant.core.values import Flag, Name
from assistant.wargame.game import Event, Line, Outcome

MOST_PARTS = 5000
S = TypeVar("S")


def reads_parts(events: Iterable[type[Event]]) -> BeforeValidator:
    """Returns the annotation that reads a stored part as one of these events."""
    kinds = {event.kind: event for event in events}

    def parse(data: Any) -> Event:
        if type(data) is not dict and isinstance(data, Event):  # pydantic makes `isinstance` slow
            return data
        kind = data.get("kind") if isinstance(data, dict) else data
        if not (isinstance(data, dict) and isinstance(kind, str) and kind in kinds):
            raise BadInput("kind", f"there is no event {quote(kind)}; a later release may know it")
        try:  # `in_field` would be too slow for a long game's many parts
            return kinds[kind].parse(data.get("given"))
        except BadInput as error:
            raise error.within("given") from None

    return BeforeValidator(parse)


Part = Annotated[Event, PlainSerializer(lambda event: {"kind": event.kind, "given": event.as_json()})]


class Compound(Event):
    """An action made of several simple events.

    The parts are the effects as the rules found them at the time, so loading needs neither rules nor board.
    """

    parts: tuple[Part, ...] = Field(max_length=MOST_PARTS)
    # These go into the outcome, and are not stored twice.
    headline: str = Field("", exclude=True)
    working: tuple[Line, ...] = Field((), exclude=True)

    def outcome(self, state: Any, context: Any) -> Outcome:
        lines = list(self.working)
        for part in self.parts:
            lines += part.outcome(state, context).lines
            state = part.fold(state)
        return Outcome(headline=self.headline, lines=tuple(lines))

    def fold(self, state: Any) -> Any:
        for part in self.parts:
            state = part.fold(state)
        return state


class Procedure(Compound):
    """An action of several rolls and choices, as far as the players have carried it out."""

    is_roll = True

    choices: tuple[Name, ...] = Field((), max_length=MOST_PARTS)
    finished: Flag = False


class Trail(Generic[S]):
    """The parts that a procedure has found so far, and the state that they lead to."""

    def __init__(self, state: S) -> None:
        self.state = state
        self.events: list[Event] = []

    def add(self, event: Event) -> None:
        self.events.append(event)
        self.state = event.fold(self.state)
