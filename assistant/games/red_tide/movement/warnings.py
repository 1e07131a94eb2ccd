"""Warnings that moves, attacks and drops share. The players may overrule any of them."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import listed
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.countries import NEUTRALS
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import Nation
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import Activity, NatoOrder, activity, phase, step_name
from assistant.games.red_tide.variants import SOUTH, variant_at, variant_of
from assistant.games.red_tide.victory.factories import LEADER_FACTORY
from assistant.wargame.pact_and_nato import SIDES, Side


def not_due(unit: Unit) -> Step:
    """Returns the warning for a unit that enters the map before it may."""
    if unit.withdrawn:
        return Step("13.0", "It is withdrawn, and comes back only if the Pact enters the Netherlands")
    return (
        Step("3.1", f"It is not due until turn {unit.due_on}")
        if unit.due_on
        else Step("3.2", "It has not made its arrival roll")
    )


def out_of_step(state: State, context: Context, side: Side, doing: Activity) -> Step | None:
    """Returns a warning if this is not the side's step for movement, combat or strikes (4.0).

    A game that is still in its first step gets none, since its players may not be following the steps.
    """
    if state.is_in_first_step:
        return None
    if side != phase(state.step):
        return Step("4.0", f"It is {SIDES.names[phase(state.step)]}'s phase")
    order = _order(state, context, side)
    now = activity(state.step, order)
    if now == doing or (now in ("choice", "other", "either") and doing != "strike"):
        return None
    name = step_name(state.step, order).lower()
    return Step("4.0", f"It is {SIDES.names[side]}'s {name} step, and not its {doing} step")


def out_of_turn(state: State, context: Context, units: Sequence[Unit], doing: Activity) -> Iterator[Step]:
    """Yields a warning if the step, or what they have done in this turn, bars these units from acting."""
    if not units:
        return
    side, is_moving = units[0].side, doing == "movement"
    # Those that are moving and have attacked, or are attacking and have moved.
    busy = [
        unit for unit in units if state.turn == (unit.attacked_on_turn if is_moving else unit.moved_on_turn)
    ]
    order = _order(state, context, side)
    if warning := out_of_step(state, context, side, doing):
        yield warning
    elif order == "by_unit":
        busy = [unit for unit in busy if unit.acted_in == (state.turn, state.step)]
        if busy and not state.is_in_first_step:
            yield Step("4.0", f"A unit moves or attacks in one step, not both: {listed(busy)}")
    elif busy and order == ("move_first" if is_moving else "combat_first"):
        done = "move before they attack, and these have attacked"
        done = done if is_moving else "attack before they move, and these have moved"
        yield Step("4.0", f"This turn {SIDES.names[side]}'s units {done}: {listed(busy)}")


def _order(state: State, context: Context, side: Side) -> NatoOrder | None:
    """Returns the order of the side's movement and combat on the context's map, if it is known yet."""
    if side == "pact":
        return "move_first"
    return "by_unit" if variant_of(context.board) is SOUTH else state.nato_order or state.order_begun


def has_advanced(state: State, units: Sequence[Unit]) -> Iterator[Step]:
    """Yields a warning if any of these units must stay where it advanced after combat (10.8)."""
    if held := [unit for unit in units if unit.advanced_on_turn == state.turn]:
        yield Step("10.8", f"A unit that advanced after combat stays put for the turn: {listed(held)}")


def barred_ground(state: State, units: Sequence[Unit], path: Sequence[Hex]) -> Iterator[Step]:
    """Yields a warning for each hex under a cloud (15.3), or with enemy air units if only leaders enter."""
    are_leaders, enemy = all(unit.is_leader for unit in units), SIDES.enemy[units[0].side]
    for hex in path:
        if hex in state.clouds:
            yield Step("15.3", f"No unit may enter the mushroom cloud in {hex}")
        elif are_leaders and state.position.based_in(hex, enemy):
            rule = "12.5" if variant_at(hex) is SOUTH else "8.5"
            yield Step(rule, f"A lone leader may not enter {hex}, where enemy air units are based")


def barred_hexes(state: State, board: Board, side: Side) -> frozenset[Hex]:
    """Returns the hexes of the countries that a side cannot enter without a warning (6.10, 13.1)."""
    if side == "pact":
        return _hexes_in(board, frozenset({*NEUTRALS, "netherlands"}.difference(state.violated)))
    return _hexes_in(board, frozenset(() if "nato_entered_yugoslavia" in state.facts else ["yugoslavia"]))


@lru_cache(maxsize=32)
def _hexes_in(board: Board, countries: frozenset[str]) -> frozenset[Hex]:
    return frozenset(hex for hex, facts in board.hexes.items() if facts.country in countries)


def second_leader(state: State, nation: Nation, besides: int | None = None) -> Step | None:
    """Returns a warning if Italy's one leader is drawn or lost already. `besides` is a unit to leave out."""
    others = (unit for unit in state.position.units.values() if unit.is_leader and unit.id != besides)
    if nation == "italian" and (
        LEADER_FACTORY in state.factories
        or any(unit.counter.nation == nation and (unit.is_in_play or unit.eliminated) for unit in others)
    ):
        return Step("12.2", "Italy has only one leader, and he has left the pool")
    return None


def overruled(warnings: Iterable[Step]) -> list[Step]:
    """Returns the log's lines for warnings that the players have overruled."""
    return [Step(step.rule, f"Overruled: {step.text}") for step in warnings]


def caveats(warnings: Iterable[Step]) -> str:
    """Returns warnings as sentences to follow a headline, for an action that shows none beforehand."""
    return "".join(f". {step.text} ({step.rule})" for step in warnings)
