"""How much may stand in one hex."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Whole
from assistant.core.words import counted
from assistant.games.added.rules import Rules
from assistant.games.added.state import AddedContext, AddedUnit, State
from assistant.wargame.counters.pieces import MOST_COUNTERS
from assistant.wargame.permits import Permit, permit

MOST_STEPS = 99


def limit_text(rules: Rules) -> str:
    given = rules.stacking
    if given.limit is None:
        return "The rules set no limit to stacking"
    return f"A hex may hold {counted(given.limit, given.counts.removesuffix('s'))}"


def overstack(rules: Rules, steps: Sequence[int]) -> str | None:
    """Says how units with these steps exceed the limit, as in '3 units, and the limit is 2', if they do."""
    limit, by_steps = rules.stacking.limit, rules.stacking.counts == "steps"
    size = sum(steps) if by_steps else len(steps)
    if limit is None or size <= limit:
        return None
    return f"{counted(size, 'step' if by_steps else 'unit')}, and the limit is {limit}"


def overstack_in(hex: Hex, units: Sequence[AddedUnit], state: State) -> str | None:
    """Says how a hex would exceed the limit if these units joined those in it, if it would."""
    together = {unit.id: unit for unit in (*state.position.stack(hex), *units)}
    return overstack(state.rules, [max(unit.steps, 1) for unit in together.values()])


class Stacking(Question):
    """Whether some units may stand in one hex."""

    name = "stacking"

    steps: tuple[Annotated[Whole, Field(ge=1, le=MOST_STEPS)], ...] = fact(
        "Steps", "The steps that each unit in the hex has.", max_length=MOST_COUNTERS
    )

    def ask(self, context: AddedContext) -> Ruling[Permit]:
        rules = context.options.rules
        given, excess = rules.stacking, overstack(rules, self.steps)
        bar = (bool(excess), given.rule, f"The hex holds {excess}")
        return permit([bar], "They may stack", "The hex is overstacked", (given.rule, limit_text(rules)))
