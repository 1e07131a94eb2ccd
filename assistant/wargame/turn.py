"""The events that start a game, take it through its sequence of play and end it."""

from typing import Annotated, Any, Self

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.values import Whole
from assistant.core.words import listed
from assistant.wargame.game import Event, Game, GameState, Options, Outcome
from assistant.wargame.outcomes import one_line, told
from assistant.wargame.sequence import When

Ordinal = Annotated[Whole, Field(ge=1)]


class Started(Event):
    """The start of a game. A game that has options, or asks for more at its start, subclasses it."""

    kind = "start"

    options: Options = Options()

    def outcome(self, state: Any, context: Any) -> Outcome:
        return Outcome(headline="The game begins")

    def fold(self, state: Any) -> Any:
        return state.but(options=self.options)


class OptionsEvent(Event):
    """A change of options during a game. A game subclasses it to give `options` its own type."""

    kind = "options"

    options: Options

    def outcome(self, state: Any, context: Any) -> Outcome:
        changes = (
            f"{type(self.options).model_fields[name].title}: {self.options.shown(name)}"
            for name, value in self.options
            if value != getattr(state.options, name)
        )
        return Outcome(headline=listed(changes) or "The options are unchanged")

    def fold(self, state: Any) -> Any:
        return state.but(options=self.options)


class StepReached(Event):
    """A move to any turn and step, which also reopens a game that is over.

    A game subclasses it only to store something more with the step.
    """

    kind = "step"

    turn: Ordinal
    step: Ordinal

    @classmethod
    def to(cls, when: When, state: Any) -> Self:
        """The event that takes a game in this state to `when`."""
        return cls.parse({"turn": when.turn, "step": when.step})

    @property
    def when(self) -> When:
        return When(self.turn, self.step)

    def outcome(self, state: Any, context: Any) -> Outcome:
        sequence = state.sequence
        sequence.check_may_reach(state, self.when)
        headline = self.headline(self.fold(state))
        return one_line(sequence.rule, headline) if sequence.rule else Outcome(headline=headline)

    def may_follow_the_end(self, state: Any) -> bool:
        return True

    def headline(self, reached: Any) -> str:
        """What the log calls the step, given the state on reaching it."""
        return str(reached.sequence.describe(reached, self.when))

    def fold(self, state: Any) -> Any:
        sequence = state.sequence
        if self.step not in sequence.by_id or self.turn > sequence.last_turn(state):
            return state  # only a file that was edited by hand can hold such a step
        return state.but(turn=self.turn, step=self.step, over=False, **sequence.cleared)


class Ended(Event):
    """The end of the game, which logs how it stands. A game whose end takes a roll subclasses it."""

    kind = "end"

    @classmethod
    def after_last_step(cls) -> Self:
        """The event that ends a game which has no step left."""
        return cls()

    def outcome(self, state: Any, context: Any) -> Outcome:
        ruling = state.standing(context)
        return Outcome(headline=f"The game is over: {ruling.headline}", lines=told(ruling.steps))

    def fold(self, state: Any) -> Any:
        return state.but(over=True)


def going_to(game: Game, state: GameState, when: When) -> StepReached:
    """The game's event for going straight to a turn and step."""
    return game.event_like(StepReached).to(when, state)


def going_on(game: Game, state: GameState) -> Event:
    """The game's event for its next round or step, or for its end. Raises `BadInput` if play is blocked."""
    if state.over:
        raise BadInput("", "the game is over")
    if block := state.sequence.blocked_by(state):
        raise BadInput("", block.text)
    if following := state.sequence.next(state):
        return going_to(game, state, following)
    return game.event_like(Ended).after_last_step()
