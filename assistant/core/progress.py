"""A learner's progress through the drills."""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from assistant.core.drills import Drill, Marking
from assistant.core.values import Value

LEVELS = 3
RUN_TO_RISE, RUN_TO_FALL = 3, 2
MOST_OWED = 4
PULL = 4  # how much likelier each miss makes a drill on its rule


class DrillScore(Value):
    """A learner's level and score in one kind of drill."""

    level: Annotated[int, Field(ge=1, le=LEVELS)] = 1
    run: int = 0  # right answers in a row, or if negative, wrong ones
    right: int = 0
    wrong: int = 0

    def after(self, is_right: bool) -> "DrillScore":
        run = max(0, self.run) + 1 if is_right else min(0, self.run) - 1
        change = (run >= RUN_TO_RISE) - (run <= -RUN_TO_FALL)
        return DrillScore(
            level=max(1, min(LEVELS, self.level + change)),
            run=0 if change else run,
            right=self.right + is_right,
            wrong=self.wrong + (not is_right),
        )


class Progress(Value):
    kinds: dict[str, DrillScore] = Field(default_factory=dict)
    missed: dict[str, int] = Field(default_factory=dict)  # for each missed rule, the right answers still owed

    def standing(self, kind: str) -> DrillScore:
        return self.kinds.get(kind) or DrillScore()

    def after(self, kind: str, drill: Drill, marking: Marking) -> "Progress":
        if marking.is_right:
            missed = {
                rule: left for rule, owed in self.missed.items() if (left := owed - (rule in drill.rules))
            }
        else:
            rule = marking.slip.rule if marking.slip else drill.rule
            missed = self.missed | {rule: min(MOST_OWED, self.missed.get(rule, 0) + 2)}
        return Progress(kinds=self.kinds | {kind: self.standing(kind).after(marking.is_right)}, missed=missed)

    def weight(self, rules: Iterable[str]) -> int:
        return 1 + PULL * sum(self.missed.get(rule, 0) for rule in rules)
