"""What a game is made of: its questions, its options, and the events of its journal."""

from collections.abc import Callable, Collection, Hashable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from assistant.boards.board import Board
from assistant.boards.corrections import Correction, Legend
from assistant.core.analysis import Lab
from assistant.core.charts import Chart, ChartForm
from assistant.core.errors import BadInput, quote
from assistant.core.ruling import Question
from assistant.core.values import Value, Whole
from assistant.core.words import listed
from assistant.wargame.counter_list import CounterList

OptionsT = TypeVar("OptionsT", bound=Value, covariant=True)


@dataclass(frozen=True)
class Context(Generic[OptionsT]):
    """Where a question is asked: the boards, as corrected, the owner's charts and the options in force."""

    boards: Mapping[str, Board]
    options: OptionsT
    charts: Mapping[str, Chart] = field(default_factory=dict)
    in_view: str = ""

    @property
    def board(self) -> Board:
        """The one in view, or else the game's first."""
        return self.boards.get(self.in_view) or next(iter(self.boards.values()))

    def chart(self, form: ChartForm) -> Chart:
        """Empty, until the owner enters it."""
        return self.charts.get(form.id) or Chart(form)

    def on(self, board: str) -> Self:
        """A game with no board has only the empty name."""
        if board and board not in self.boards:
            raise BadInput("board", f"this game has no board {quote(board)}")
        return replace(self, in_view=board)

    def at(self, hex: str | None) -> Self:
        """On the board that has the hex. The boards of one game never share a number."""
        if hex in self.board.grid:
            return self
        return next((self.on(id) for id, board in self.boards.items() if hex in board.grid), self)


class Options(Value):
    """Where a rulebook can be read two ways. A field's title ends with its rule, in brackets."""

    def shown(self, name: str) -> str:
        value = getattr(self, name)
        return ("on" if value else "off") if isinstance(value, bool) else str(value)


class Folded:
    """A frozen dataclass that events make anew. It must cache no property."""

    def but(self, **changes: Any) -> Self:
        """As `replace`, at a tenth of its cost, for the folds that a long game runs thousands of times."""
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", vars(self) | changes)
        return copy


@dataclass(frozen=True)
class GameState(Folded):
    """What every game's state has. A game adds its own fields, and gives `options` its own type."""

    options: Options = field(default_factory=Options)
    points: int = 0  # the sum of the ledger's lines
    practice: bool = False
    board_changes: Mapping[str, tuple[Correction, ...]] = field(default_factory=dict)

    @property
    def when(self) -> Hashable:
        """Identifies the turn and the step that the game is in."""
        return getattr(self, "place", None) or (getattr(self, "turn", 1), getattr(self, "step", 1))

    @property
    def phasing(self) -> Any:
        """The side whose step it is, or None if the step belongs to both."""
        return None

    def seen_by(self, sides: Collection[str]) -> Self:
        """Without the secrets of any other side."""
        return self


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


class Secret(NamedTuple):
    side: str
    name: Hashable  # among that side's secrets


class Event(Value):
    """One action: what the players entered, with their dice. `kind` names it in the journal for good."""

    kind: ClassVar[str]
    is_roll: ClassVar[bool] = False  # whether a form can open it again, to be read or corrected

    def outcome(self, state: Any, context: Any) -> Outcome:
        """Applies the rules, once, as the action is taken. Raises `BadInput` if it cannot be."""
        raise NotImplementedError

    def fold(self, state: Any) -> Any:
        """The state after the action. It runs at every load, so it only records facts and never fails."""
        return state

    @property
    def secret_of(self) -> str | None:
        """The side that alone may know what was entered. Its outcome is for everyone."""
        return None

    def seals(self, state: Any) -> Secret:
        """Which secret it writes, if it has `secret_of`."""
        raise NotImplementedError

    def withheld(self) -> "Event":
        """If it has `secret_of`, its stand-in in another side's copy: all that they know of it."""
        raise NotImplementedError

    def reveals(self, state: Any) -> Collection[Secret]:
        """The secrets that its outcome tells everyone."""
        return ()

    def needs_seats(self, state: Any) -> Collection[str]:
        """The sides that a screen must speak for to take this action."""
        return [self.secret_of] if self.secret_of else [secret.side for secret in self.reveals(state)]

    @property
    def unfinished(self) -> str | None:
        """If it is a procedure that the players are partway through, what to tell them.

        Nothing may follow it.
        """
        return None


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    title: str
    questions: tuple[type[Question], ...]
    events: tuple[type[Event], ...]
    start: GameState  # before any event
    options: tuple[str, ...] = ()  # those of `start.options` that its players may choose
    legends: Mapping[str, Legend] = field(default_factory=dict)  # by board
    board_event: Callable[[str, tuple[Correction, ...]], Event] | None = None  # changes a practice board
    charts: tuple[ChartForm, ...] = ()
    lab: Lab | None = None
    grounds: tuple[str, ...] = ()  # if each hex has exactly one of some terrain, under any other
    sides: Mapping[Any, str] = field(default_factory=dict)  # each with its name inside a sentence
    boxes: Mapping[str, type[Value]] = field(default_factory=dict)  # the owner's counters, by box
    counter_list: CounterList | None = None  # how those counters are written in a spreadsheet
    facts: Mapping[str, Any] = field(default_factory=dict)  # the type of each single value that is printed

    @property
    def boards(self) -> tuple[str, ...]:
        return tuple(self.legends)

    @cached_property
    def has_secrets(self) -> bool:
        return any(event.withheld is not Event.withheld for event in self.events)

    def choose_options(self, chosen: Mapping[str, Any], current: Value | None = None) -> Value:
        """`current`, or else the game's defaults, with these changed."""
        options = current or self.start.options
        changed = options.parse({**options.as_json(), **chosen})
        for name, value in changed:
            if name not in self.options and value != getattr(options, name):
                raise BadInput(name, f"this is not an option of {self.title}")
        return changed

    @staticmethod
    def after(state: Any, event: Event, outcome: Outcome) -> Any:
        """The next state. Its tally moves by the points that were shown, not by today's rules."""
        folded = event.fold(state)
        return folded.but(points=folded.points + points) if (points := outcome.points) else folded

    def question(self, name: str) -> type[Question]:
        for question in self.questions:
            if question.name == name:
                return question
        names = listed((repr(question.name) for question in self.questions), "or")
        raise BadInput("question", f"must be {names}, not {quote(name)}")

    @cached_property
    def _kinds(self) -> dict[str, type[Event]]:
        return {event.kind: event for event in self.events}

    def event(self, kind: str) -> type[Event]:
        if event := self._kinds.get(kind):
            return event
        raise BadInput("kind", f"{self.title} has no event {quote(kind)}; a later release may know it")
