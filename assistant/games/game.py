"""What a game is made of: its questions, its options, and the events of its journal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from assistant.boards.board import Board
from assistant.boards.corrections import Correction, Legend
from assistant.core.errors import BadInput, quote
from assistant.core.ruling import Question
from assistant.core.values import Value, Whole
from assistant.core.words import listed

OptionsT = TypeVar("OptionsT", bound=Value, covariant=True)


@dataclass(frozen=True)
class Table(Generic[OptionsT]):
    """Where a question is asked: the boards, as corrected, and the options in force."""

    boards: Mapping[str, Board]
    options: OptionsT

    @property
    def board(self) -> Board:
        """The game's main board."""
        return next(iter(self.boards.values()))


class GameState(Protocol):
    """What every game's state has. It is a frozen dataclass."""

    @property
    def options(self) -> Value: ...
    @property
    def points(self) -> int: ...
    @property
    def practice(self) -> bool: ...
    @property
    def board_changes(self) -> Mapping[str, tuple[Correction, ...]]: ...


class Line(Value):
    """A line of the log. One with `points` is also a line of the ledger."""

    rule: str
    text: str
    points: Whole | None = None


class Outcome(Value):
    """What the players were shown. It is stored, so a rule corrected later never rewrites an old game."""

    headline: str
    lines: tuple[Line, ...] = ()

    @property
    def points(self) -> int:
        return sum(line.points or 0 for line in self.lines)


class Event(Value):
    """One action: what the players entered, with their dice. `kind` names it in the journal for good."""

    kind: ClassVar[str]

    def outcome(self, state: Any, table: Any) -> Outcome:
        """Applies the rules, once, as the action is taken. Raises `BadInput` if it cannot be."""
        raise NotImplementedError

    def fold(self, state: Any) -> Any:
        """The state after the action. It runs at every load, so it only records facts and never fails."""
        return state


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    title: str
    boards: tuple[str, ...]
    legend: Legend
    options: type[Value]
    questions: tuple[type[Question], ...]
    events: tuple[type[Event], ...]
    board_event: Callable[[str, tuple[Correction, ...]], Event]  # changes a board for one game
    start: GameState  # before any event

    @staticmethod
    def after(state: Any, event: Event, outcome: Outcome) -> Any:
        """The next state. Its tally moves by the points that were shown, not by today's rules."""
        folded = event.fold(state)
        return replace(folded, points=folded.points + outcome.points)

    def question(self, name: str) -> type[Question]:
        for question in self.questions:
            if question.name == name:
                return question
        names = listed((repr(question.name) for question in self.questions), "or")
        raise BadInput("question", f"must be {names}, not {quote(name)}")

    def event(self, kind: str) -> type[Event]:
        for event in self.events:
            if event.kind == kind:
                return event
        raise BadInput("kind", f"{self.title} has no event {quote(kind)}; a later release may know it")
