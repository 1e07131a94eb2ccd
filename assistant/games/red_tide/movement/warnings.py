"""Warnings that moves, attacks and drops share. The players may overrule any of them."""

from collections.abc import Iterable, Iterator, Sequence

from assistant.core.ruling import Step
from assistant.core.words import listed
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import Activity, phase
from assistant.games.red_tide.variants import SOUTH, variant_of
from assistant.wargame.pact_and_nato import SIDES


def not_due(unit: Unit) -> Step:
    """Returns the warning for a unit that enters the map before it may."""
    if unit.withdrawn:
        return Step("13.0", "It is withdrawn, and comes back only if the Pact enters the Netherlands")
    return (
        Step("3.1", f"It is not due until turn {unit.due_on}")
        if unit.due_on
        else Step("3.2", "It has not made its arrival roll")
    )


def out_of_turn(state: State, context: Context, units: Sequence[Unit], doing: Activity) -> Iterator[Step]:
    """Yields a warning if these units may not act in this step.

    A game that is still in its first step gets none, since its players may not be following the steps.
    """
    if not units or (state.turn, state.step) == (1, 1):
        return
    if units[0].side != phase(state.step):
        yield Step("4.0", f"It is {SIDES.names[phase(state.step)]}'s phase")
    elif variant_of(context.board) is SOUTH and units[0].side == "nato":
        other = "attacked_on_turn" if doing == "movement" else "moved_on_turn"
        if busy := [
            each
            for each in units
            if each.acted_in == (state.turn, state.step) and getattr(each, other) == state.turn
        ]:
            yield Step("4.0", f"A unit moves or attacks in one step, not both: {listed(busy)}")


def overruled(warnings: Iterable[Step]) -> list[Step]:
    """Returns the log's lines for warnings that the players have overruled."""
    return [Step(step.rule, f"Overruled: {step.text}") for step in warnings]
