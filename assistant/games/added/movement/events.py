"""A move on the map. The cardboard is the truth, so what the rules have against one is only a warning."""

from collections.abc import Iterator, Sequence
from typing import Any

from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import capital, listed, mixed
from assistant.games.added.movement.costs import class_or_first
from assistant.games.added.movement.reach import Ways, reach_of, start_of
from assistant.games.added.movement.stacking import overstack_in
from assistant.games.added.state import AddedContext, AddedUnit, State, steps_of
from assistant.wargame.counters.piece_events import UnitsMoved
from assistant.wargame.game import Outcome
from assistant.wargame.outcomes import told

Party = tuple[list[AddedUnit], Ways]  # units that move alike, and where they can go


def parties(units: Sequence[AddedUnit], state: State, context: AddedContext) -> list[Party]:
    """Groups the units that share a start, an allowance and a class. Each group takes its own best way."""
    alike: dict[object, list[AddedUnit]] = {}
    for unit in units:
        movement_class = class_or_first(state.rules, unit.counter.movement_class)
        alike.setdefault((start_of(unit), unit.face.movement, movement_class), []).append(unit)
    return [(group, reach_of(group[0], state, context)) for group in alike.values()]


def untimely(units: Sequence[AddedUnit], state: State) -> Iterator[Step]:
    """Yields each reason why these units of one side may not move now, wherever they go."""
    rules, step, side = state.rules, state.this_step, units[0].side
    rule = step.rule or rules.turn.rule
    if step.side not in (None, side):
        yield Step(rule, f"This step, {step.title}, is not {capital(side)}'s")
    elif step.does != "movement" and any(each.does == "movement" for each in steps_of(rules)):
        yield Step(rule, f"This step, {step.title}, is not for moves")
    for unit in units:
        if unit.eliminated:
            yield Step(rules.movement.rule, f"{unit} has been eliminated")
        elif unit.id in state.moved:
            yield Step(rules.movement.rule, f"{unit} has already moved in this step")
        elif unit.enters and not unit.is_in_play and state.turn < unit.enters[0]:
            yield Step(rules.turn.rule, f"{unit} does not enter until turn {unit.enters[0]}")


def warnings(units: Sequence[AddedUnit], to: Hex, state: State, context: AddedContext) -> list[Step]:
    """Returns all that the rules have against moving these units of one side to a hex."""
    rules, found = state.rules, list(untimely(units, state))
    for group, ways in parties(units, state, context):
        if to in ways.enemies:
            return [*found, Step(rules.movement.rule, f"{to} holds an enemy unit")]
        if ways.start and to != ways.start and to not in ways.parts:
            found.append(_out_of_reach(listed(group), ways, to))
    if excess := overstack_in(to, units, state):
        found.append(Step(rules.stacking.rule, f"{to} would hold {excess}"))
    return found


def _out_of_reach(who: str, ways: Ways, to: Hex) -> Step:
    rule, grid, start = ways.rules.movement.rule, ways.board.grid, ways.start
    if start in ways.enemies:
        return Step(rule, f"{who} cannot start from {start}, which holds an enemy unit")
    text = f"{who} cannot reach {to} from {start}"
    if start and start in grid and to in grid.neighbours(start).values():
        why = ways.along([to]).steps[-1]
        return Step(why.rule, f"{text}. {why.text}")
    return Step(rule, f"{text} with an allowance of {ways.allowance}")


class Moved(UnitsMoved):
    """Units of one side move to a hex by the cheapest way, and are marked as moved for the step.

    A reinforcement is put in its hex of entry at no cost, and goes on from there.
    """

    kind = "move"

    def outcome(self, state: State, context: AddedContext) -> Outcome:
        super().outcome(state, context)  # refuses what no table could show, such as two sides in a hex
        units = [state.position.unit(id) for id in dict.fromkeys(self.units)]
        rule, steps, costs = state.rules.movement.rule, [], []
        for group, ways in parties(units, state, context):
            if path := ways.path(self.to):
                entering = "" if group[0].hex else "entering at "
                steps.append(Step(rule, f"{listed(group)}: {entering}{' → '.join((str(ways.start), *path))}"))
                steps += ways.along(path).steps
                costs.append(mixed(ways.costs[self.to]))
            else:
                origin = f"from {group[0].hex}" if group[0].hex else "entering the map"
                steps.append(Step(rule, f"{listed(group)}: put in {self.to}, {origin}"))
        against = warnings(units, self.to, state, context)
        steps += (Step(each.rule, f"Overruled: {each.text}") for each in against)
        cost = f" for {listed(dict.fromkeys(costs))} MP" if costs and not against else ""
        headline = f"Moved to {self.to}{cost}{', overruling the rules' if against else ''}: {listed(units)}"
        return Outcome(headline=headline, lines=told(steps))

    def fold(self, state: Any) -> Any:
        return super().fold(state).but(moved=state.moved | set(self.units))
