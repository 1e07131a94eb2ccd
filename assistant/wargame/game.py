"""What a game is made of: its questions, its options, and the events of its journal."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar, cast

from pydantic import Field

from assistant.boards.board import Board
from assistant.boards.corrections import Correction, Legend
from assistant.boards.file import shipped_board
from assistant.core.analysis import Lab
from assistant.core.charts import Chart, ChartForm, cell_name
from assistant.core.errors import BadInput, in_field, quote
from assistant.core.house_rules import Figures, HouseRules
from assistant.core.ruling import HOUSE_RULE, Question, Ruling, Step, as_house_rule
from assistant.core.values import Typed, Value, Whole, did_you_mean
from assistant.core.words import counted, listed
from assistant.wargame.counters.counter_list import CounterList
from assistant.wargame.filling import Fields, Filled, Pointers
from assistant.wargame.sequence import SequenceOfPlay, TurnStep, When

OptionsT = TypeVar("OptionsT", bound=Value, covariant=True)
EventT = TypeVar("EventT", bound="Event")


@dataclass(frozen=True)
class Context(Generic[OptionsT]):
    """Where a question is asked: the boards, as corrected, the owner's charts and the options in force."""

    boards: Mapping[str, Board]
    options: OptionsT
    charts: Mapping[str, Chart] = field(default_factory=dict)
    in_view: str = ""
    house_rules: HouseRules | None = None  # those that `charts` already holds
    printed_charts: Mapping[str, Chart] = field(default_factory=dict)  # `charts` before the house rules

    @property
    def as_printed(self) -> Self:
        """This context without its house rules."""
        return replace(self, charts=self.printed_charts, house_rules=None) if self.house_rules else self

    @property
    def board(self) -> Board:
        """The board in view, or else the game's first board."""
        return self.boards.get(self.in_view) or next(iter(self.boards.values()))

    def chart(self, form: ChartForm) -> Chart:
        """A chart as it is played: what the owner has entered, and over that any house rules."""
        return self.charts.get(form.id) or form.empty

    def on(self, board: str) -> Self:
        """This context with the named board in view. The empty name means the game's first."""
        if board and board not in self.boards:
            raise BadInput("board", f"this game has no board {quote(board)}")
        return replace(self, in_view=board)

    def at(self, hex: str | None) -> Self:
        """This context with the hex's board in view. The boards of one game never share a hex number."""
        if hex in self.board.grid:
            return self
        return next((self.on(id) for id, board in self.boards.items() if hex in board.grid), self)


class Options(Typed):
    """The players' choices among a rulebook's readings. A field's title ends with its rule, in brackets."""

    def shown(self, name: str) -> str:
        value = getattr(self, name)
        return ("on" if value else "off") if isinstance(value, bool) else str(value)

    def citing(self, *rules: str) -> dict[str, str]:
        """Returns each option whose title cites one of the rules, by name, as the reference words it."""
        found = {}
        for name, option in type(self).model_fields.items():
            caption, _, cited = (option.title or "").removesuffix(")").rpartition(" (")
            if set(rules) & set(cited.split(", ")):
                found[name] = f"An option. {caption}: {self.shown(name)}. {option.description}"
        return found


class Folded:
    """A base for frozen dataclasses that events copy with changes. A subclass must cache no property."""

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed. It costs a tenth of `replace`, which matters in a long game."""
        copy = object.__new__(type(self))
        object.__setattr__(copy, "__dict__", vars(self) | changes)
        return copy


@dataclass(frozen=True)
class GameState(Folded):
    """What every game's state has. A game adds its own fields, and gives `options` its own type."""

    sequence: ClassVar[SequenceOfPlay[Any]] = SequenceOfPlay(steps=(TurnStep("Play"),), turns=1)

    options: Options = field(default_factory=Options)
    turn: int = 1
    step: int = 1
    over: bool = False
    points: int = 0  # the sum of the ledger's lines
    practice: bool = False
    made_up_charts: Mapping[str, Chart] = field(default_factory=dict)  # a practice game's, by id
    house_rules: HouseRules | None = None
    board_changes: Mapping[str, tuple[Correction, ...]] = field(default_factory=dict)

    @property
    def round(self) -> int:
        """The round of the present step. A game that has a step with several rounds overrides this."""
        return 1

    @property
    def when(self) -> When:
        """The turn, the step and the round that the game is in."""
        return When(self.turn, self.step, self.round)

    @property
    def phasing(self) -> Any:
        """The side whose step it is, or None if the step belongs to both."""
        return self.sequence.side(self, self.step)

    @property
    def made_up(self) -> str:
        """What a practice game has made up, in words."""
        return (
            "made-up terrain, counters and charts" if self.made_up_charts else "made-up counters and values"
        )

    def standing(self, context: Any) -> Ruling[Any]:
        """How the game would come out if it ended now. Unless a game says more, that is its tally."""
        return Ruling(self.points, counted(self.points, "point"), (), ())

    def seen_by(self, sides: Collection[str]) -> Self:
        """This state as these sides may see it, without the secrets of any other side."""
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
    """Identifies something that only one side knows."""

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

    def check_printed_dice(self) -> None:
        """Raises `BadInput` if it holds a roll that only the dice of a house rule could show."""

    def may_follow_the_end(self, state: Any) -> bool:
        """Whether a finished game takes this event: it reopens the game, or gives what the result lacks."""
        return False

    @property
    def secret_of(self) -> str | None:
        """The side that alone may know what was entered. Its outcome is for everyone."""
        return None

    def seals(self, state: Any) -> Secret:
        """The secret that this event writes. Only an event with `secret_of` implements it."""
        raise NotImplementedError

    def withheld(self) -> "Event":
        """The event that stands for this secret one in another side's copy, with all that they may know."""
        raise NotImplementedError

    def reveals(self, state: Any) -> Collection[Secret]:
        """The secrets that its outcome tells everyone."""
        return ()

    def needs_seats(self, state: Any) -> Collection[str]:
        """The sides that a screen must speak for to take this action."""
        return [self.secret_of] if self.secret_of else [secret.side for secret in self.reveals(state)]

    @property
    def unfinished(self) -> str | None:
        """What to tell the players if this event is a procedure that they are partway through, or None.

        No other event may follow an unfinished one.
        """
        return None


class HouseRulesChosen(Event):
    """Puts a set of house rules in force, or with none, the printed rules. Every game has this event.

    It carries the whole set, so the game does not change when the kept set does, and an export needs no more.
    """

    kind = "house-rules"

    rules: HouseRules | None = None
    changes: tuple[Line, ...] = Field((), exclude=True)  # these go into the outcome, and are not stored twice

    @classmethod
    def of(cls, rules: HouseRules | None, figures: Figures) -> Self:
        """The event for a set that fits these figures, with a line of the log for each change."""
        lines = []
        for each in rules.changes if rules else ():
            form = figures[each.chart]
            cell = cell_name((each.row, each.column)) if len(form.columns) > 1 else each.row
            lines.append(Line(rule=form.rule, text=f"{form.title}, {cell}: {each.value} ({HOUSE_RULE})"))
        return cls(rules=rules, changes=tuple(lines))

    def outcome(self, state: Any, context: Any) -> Outcome:
        if not self.rules:
            return Outcome(headline="No house rules: the game is played as printed")
        return Outcome(headline=f"House rules in force: {self.rules.name}", lines=self.changes)

    def fold(self, state: Any) -> Any:
        return state.but(house_rules=self.rules)


def marked_outcome(event: Event, state: Any, context: Context[Any]) -> Outcome:
    """Returns the event's outcome, in which each line that the printed rules would not give says so."""
    outcome = event.outcome(state, context)
    if not context.house_rules:
        return outcome
    try:
        printed = event.outcome(state, context.as_printed)
    except BadInput:  # such as a roll that only the house rules' dice can show
        if any(HOUSE_RULE in line.text for line in outcome.lines):
            return outcome  # its rulings have marked the steps that differ
        printed = Outcome(headline="")
    same = set(printed.lines)
    lines = [line if line in same else line.but(text=as_house_rule(line.text)) for line in outcome.lines]
    if outcome != printed and not any(HOUSE_RULE in line.text for line in lines):
        text = f"This follows a {HOUSE_RULE} of {context.house_rules.name}"
        lines.append(Line(rule=lines[-1].rule if lines else "-", text=text))
    return outcome.but(lines=tuple(lines))


@dataclass(frozen=True, eq=False)
class Game:
    """Everything that the rest of the program knows of one game."""

    id: str
    title: str
    questions: tuple[type[Question], ...]
    events: tuple[type[Event], ...]
    start: GameState  # the state before any event
    options: tuple[str, ...] = ()  # those of `start.options` that its players may choose
    legends: Mapping[str, Legend] = field(default_factory=dict)  # by board
    board_event: Callable[[str, tuple[Correction, ...]], Event] | None = None  # changes a practice board
    charts: tuple[ChartForm, ...] = ()
    figures: Figures = field(default_factory=dict)  # every chart that a house rule may change, by short name
    lab: Lab | None = None
    grounds: tuple[str, ...] = ()  # the terrains of which each hex has exactly one, if the game has such
    sides: Mapping[Any, str] = field(default_factory=dict)  # the game's `Sides`
    boxes: Mapping[str, type[Value]] = field(default_factory=dict)  # the owner's counters, by box
    counter_list: CounterList | None = None  # how those counters are written in a spreadsheet
    facts: Mapping[str, Any] = field(default_factory=dict)  # the type of each single value that is printed
    due: Callable[[Any, Any], Iterable[Step]] | None = None  # what is due, where it depends on the state
    # adds what a saved game knows to the fields that are given, for a question, a state and its context
    fill: Callable[[type[Question], Any, Any, Fields], Filled] | None = None
    # gives each `Fought` in an event, for the state before it and its context, in a game with a review
    attacks_in: Callable[[Event, Any, Any], Iterable[Any]] | None = None
    pointers: Pointers = field(default_factory=dict)
    # gives the `Situation` of a state, its context and a side, in a game that the computer can play
    situation: Callable[[Any, Any, str], Any] | None = None
    printed_board: Callable[[str], Board] = shipped_board  # gives a board, by its id, before any correction
    rules_file: str = ""  # the text that an added game is made from
    made_from: Callable[[Any], "Game"] | None = None  # gives the added game whose rules these options hold

    def played_by(self, options: Value) -> "Game":
        """The game as it is under these options. An added game's hold its rules, which may be older ones."""
        return self.made_from(options) if self.made_from else self

    @property
    def boards(self) -> tuple[str, ...]:
        return tuple(self.legends)

    def due_now(self, state: GameState, context: Context[Any]) -> list[Step]:
        """What the players have to do in the present step: the step's own lines, then the game's."""
        return [*state.sequence.by_id[state.step].due, *(self.due(state, context) if self.due else ())]

    @cached_property
    def has_secrets(self) -> bool:
        return any(event.withheld is not Event.withheld for event in self.events)

    def choose_options(self, chosen: Mapping[str, Any], current: Value | None = None) -> Value:
        """The `current` options, or else the game's defaults, with the chosen ones changed."""
        options = current or self.start.options
        if self.rules_file:
            if chosen and chosen != options.as_json():
                raise BadInput("", f"{self.title} has none; to change its rules, change its rules file")
            return options
        changed = options.parse({**options.as_json(), **chosen})
        for name, value in changed:
            if name not in self.options and value != getattr(options, name):
                raise BadInput(name, f"this is not an option of {self.title}")
        return changed

    def under(self, house_rules: HouseRules | None, context: Context[Any]) -> Context[Any]:
        """The context with these house rules in place of any that it had. Raises `BadInput`."""
        printed = context.as_printed
        if not (house_rules and house_rules.changes):
            return printed
        with in_field("house_rules"):
            charts = house_rules.laid_over(printed.charts, self.figures)
        return replace(printed, charts=charts, house_rules=house_rules, printed_charts=printed.charts)

    def under_if_possible(self, house_rules: HouseRules | None, context: Context[Any]) -> Context[Any]:
        """As `under`, but a set that no longer fits the owner's charts is set aside, so its game opens."""
        try:
            return self.under(house_rules, context)
        except BadInput:
            return context.as_printed

    @staticmethod
    def after(state: Any, event: Event, outcome: Outcome) -> Any:
        """The next state. Its tally moves by the points that were shown, not by today's rules."""
        folded = event.fold(state)
        return folded.but(points=folded.points + points) if (points := outcome.points) else folded

    def question(self, name: str) -> type[Question]:
        """The question of that name, which may be spelt as its method is, with _ for a hyphen."""
        for question in self.questions:
            if question.name == str(name).replace("_", "-"):
                return question
        names = listed((repr(question.name) for question in self.questions), "or")
        near = did_you_mean(str(name), (question.name for question in self.questions))
        raise BadInput("question", f"must be {names}, not {quote(name)}{near}")

    @cached_property
    def _kinds(self) -> dict[str, type[Event]]:
        return {event.kind: event for event in self.events} | {HouseRulesChosen.kind: HouseRulesChosen}

    def event(self, kind: str) -> type[Event]:
        if event := self._kinds.get(kind):
            return event
        raise BadInput("kind", f"{self.title} has no event {quote(kind)}; a later release may know it")

    def event_like(self, shared: type[EventT]) -> type[EventT]:
        """The class that this game uses for one of the shared events: that class or its own subclass."""
        return cast(type[EventT], self.event(shared.kind))
