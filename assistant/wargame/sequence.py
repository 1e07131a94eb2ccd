"""The sequence of play: a game declares its steps, and this works out where play goes next."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from assistant.core.errors import BadInput
from assistant.core.ruling import Step

StateT = TypeVar("StateT")
T = TypeVar("T")
StepId = int | str


class When(NamedTuple):
    """A point in the sequence of play."""

    turn: int
    step: Any  # the step's id, in whichever type the game stores it
    round: int = 1


class Block(NamedTuple):
    """Something that the players must do before play goes on to the next step."""

    text: str
    is_binding: bool = False  # if so, they cannot go straight to another step or turn either


def _read(declared: T | Callable[[StateT], T], state: StateT) -> T:
    return declared(state) if callable(declared) else declared


@dataclass(frozen=True)
class TurnStep(Generic[StateT]):
    """One step of a turn. Its title, side and rounds may be functions of the state."""

    title: str | Callable[[StateT], str]
    side: str | Callable[[StateT], str | None] | None = None  # None if the step belongs to both
    due: Sequence[Step] = ()  # what the players do in it, each with its rule
    id: str | None = None  # what the journal stores; without one, it stores the step's number from 1
    is_skipped: Callable[[int, Any], bool] = lambda turn, options: False
    rounds: int | Callable[[StateT], int] = 1


@dataclass(frozen=True)
class SequenceOfPlay(Generic[StateT]):
    """The steps of a game's turn, how many turns it has, and what holds play up or ends it early.

    A game assigns one to its state's `sequence`:

        sequence = SequenceOfPlay(
            steps=(TurnStep("Blue moves", "blue"), TurnStep("Red moves", "red")),
            turns=8,
        )
    """

    steps: Sequence[TurnStep[StateT]]
    turns: int | Callable[[StateT], int]
    blocked_by: Callable[[StateT], Block | None] = lambda state: None
    sudden_death: Callable[[StateT], str | None] = lambda state: None  # why no turn follows this one
    turn_name: Callable[[int], str] | None = None  # if turns are known by more than their numbers
    too_late: Callable[[StateT], BadInput] | None = None  # its own refusal of a turn after the last
    cleared: Mapping[str, Any] = field(default_factory=dict)  # the state's fields that each step resets
    rule: str = ""  # for the log to cite at each step

    @cached_property
    def by_id(self) -> dict[StepId, TurnStep[StateT]]:
        """Every step, in the order of play, under the id that the journal stores."""
        return {step.id or number: step for number, step in enumerate(self.steps, 1)}

    def title(self, state: StateT, step: StepId) -> str:
        return _read(self.by_id[step].title, state)

    def side(self, state: StateT, step: StepId) -> Any:
        """The side that the step belongs to, or None if it belongs to both."""
        return _read(self.by_id[step].side, state)

    def rounds(self, state: StateT, step: StepId) -> int:
        return _read(self.by_id[step].rounds, state)

    def last_turn(self, state: StateT) -> int:
        return _read(self.turns, state)

    def name_of_turn(self, turn: int) -> str:
        return self.turn_name(turn) if self.turn_name else f"Turn {turn}"

    def describe(self, state: StateT, when: When) -> str:
        """The turn and the step in words, such as "Turn 2, step 3: Pact attacks"."""
        number = "" if self.turn_name else f", step {list(self.by_id).index(when.step) + 1}"
        return f"{self.name_of_turn(when.turn)}{number}: {self.title(state, when.step)}"

    def steps_in(self, turn: int, options: Any) -> list[Any]:
        """The ids of the steps that this turn has under these options, in order."""
        return [id for id, step in self.by_id.items() if not step.is_skipped(turn, options)]

    def start_of(self, turn: int, options: Any) -> When:
        return When(turn, self.steps_in(turn, options)[0])

    def step_after(self, when: When, options: Any, last_turn: int) -> When | None:
        """The next step that is not skipped, or None after the last step of `last_turn`."""
        order = list(self.by_id)
        for step in self.steps_in(when.turn, options):
            if order.index(step) > order.index(when.step):
                return When(when.turn, step)
        return self.start_of(when.turn + 1, options) if when.turn < last_turn else None

    def next_step(self, state: Any) -> When | None:
        """The step after the present one, passing over any rounds left, or None if the game ends first."""
        last_turn = state.turn if self.sudden_death(state) else self.last_turn(state)
        return self.step_after(state.when, state.options, last_turn)

    def next(self, state: Any) -> When | None:
        """The next round of the present step, or else the next step, or None if the game ends first."""
        if state.round < self.rounds(state, state.step):
            return When(state.turn, state.step, state.round + 1)
        return self.next_step(state)

    def check_may_leave(self, state: StateT) -> None:
        """Raises `BadInput` if a binding block holds the game in its present step."""
        if (block := self.blocked_by(state)) and block.is_binding:
            raise BadInput("", block.text)

    def check_may_reach(self, state: Any, when: When) -> None:
        """Raises `BadInput` unless the game may go to `when`, in order or straight there."""
        if when.step not in self.by_id:
            raise BadInput("step", f"a turn has no step {when.step}")
        if when.turn > (last := self.last_turn(state)):
            plain = BadInput("turn", f"must be {last} or less, not {when.turn}")
            raise self.too_late(state) if self.too_late else plain
        if when.turn > state.turn and (reason := self.sudden_death(state)):
            raise BadInput("", reason)
        if when != state.when:
            self.check_may_leave(state)
