"""The state of an added game, which holds the rules that it is played by."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Self

from pydantic import field_validator

from assistant.core.ruling import Ruling, Step
from assistant.core.words import capital
from assistant.games.added import rules as declared
from assistant.games.added.reading import read_rules
from assistant.games.added.rules import OPEN_ENDED, Counter, Rules
from assistant.games.added.victory import standing
from assistant.wargame.counters.pieces import Position, Unit
from assistant.wargame.game import Context, GameState, Options
from assistant.wargame.sequence import SequenceOfPlay, TurnStep


class RulesInForce(Options):
    """The whole text of the rules file. A game's first event stores it, so an export carries its rules."""

    text: str

    @field_validator("text")
    @classmethod
    def _can_be_read(cls, text: str) -> str:
        read_rules(text)
        return text

    @property
    def rules(self) -> Rules:
        return read_rules(self.text)


AddedContext = Context[RulesInForce]  # a question finds its rules in `context.options.rules`


@dataclass(frozen=True)
class AddedUnit(Unit):
    counter: Counter
    enters: tuple[int, str | None] | None = field(
        default=None, kw_only=True
    )  # a reinforcement's turn and hex

    def __str__(self) -> str:
        return f"{self.counter.name} ({self.counter.figures(self.face)})"


def steps_of(rules: Rules) -> tuple[declared.Step, ...]:
    """Returns the steps of a turn. If the file gives none, each side moves and then attacks."""
    return rules.turn.steps or tuple(
        declared.Step(title=f"{capital(side)} {does}", side=side, does=does)
        for side in rules.sides
        for does in ("movement", "combat")
    )


@lru_cache(maxsize=32)
def _sequence(rules: Rules) -> SequenceOfPlay[Any]:
    def step(each: declared.Step) -> TurnStep[Any]:
        due = [Step(each.rule or rules.turn.rule, text) for text in each.reminders]
        return TurnStep(each.title, each.side, due, is_skipped=lambda turn, _: turn in each.skip_turns)

    return SequenceOfPlay(
        [*map(step, steps_of(rules))],
        rules.turn.turns or OPEN_ENDED,
        rule=rules.turn.rule,
        cleared=dict.fromkeys(("moved", "fought", "attacked"), frozenset()),
    )


@dataclass(frozen=True, kw_only=True)
class State(GameState):
    options: RulesInForce
    position: Position[AddedUnit] = field(default_factory=Position)
    taken: Mapping[str, str] = field(default_factory=dict)  # the side that last took each place, by name
    # What has been done in this step, which the next step clears:
    moved: frozenset[int] = frozenset()  # the ids of the units that have moved
    fought: frozenset[int] = frozenset()  # the ids of the units that have attacked or been attacked
    attacked: frozenset[str] = frozenset()  # the hexes that have been attacked

    @property
    def rules(self) -> Rules:
        return self.options.rules

    @property
    def sequence(self) -> SequenceOfPlay[Any]:  # type: ignore[override]
        return _sequence(self.rules)

    @property
    def this_step(self) -> declared.Step:
        """The present step, as the rules give it."""
        return steps_of(self.rules)[self.step - 1]

    @property
    def made_up(self) -> str:
        return "the map and the counters of its rules file"

    def but(self, **changes: Any) -> Self:
        """A copy with these fields changed. A side that comes to stand in a place takes it."""
        if position := changes.get("position"):
            now, before = position.stacks, self.position.stacks
            changes["taken"] = dict(self.taken) | {
                place.name: now[place.hex][0].side
                for place in self.rules.victory.places
                if place.hex and place.hex in now and now[place.hex] != before.get(place.hex)
            }
        return super().but(**changes)

    def standing(self, context: Any = None) -> Ruling[Any]:
        return standing(self.rules, self.points, self.taken, self.position)
