"""What a unit's loss and its return do to the score (25.4), and which formations are routed (7.1.5.1)."""

from collections.abc import Iterable
from typing import ClassVar

from assistant.core.words import listed
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.replacements import DELAYS
from assistant.games.tac_air.victory.goals import GOALS
from assistant.games.tac_air.victory.points import MOST_COUNT
from assistant.games.tac_air.victory.scenarios import LINE, Count
from assistant.wargame.counters.piece_events import Ids, with_pieces
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line

_NOT_COMBAT = ("headquarters", "supply", "signal", "air_defense")


def _count_of(unit: UnitInPlay) -> Count:
    return "nato_losses" if unit.side == "nato" else "pact_losses"


def _scores(unit: UnitInPlay, state: State) -> bool | None:
    """Whether the scenario counts this unit's loss, or None if that depends on a kind that is not entered."""
    scenario = state.scenario
    if unit.eliminated or _count_of(unit) not in scenario.counts:
        return False
    if (scenario.nato_lost if unit.side == "nato" else scenario.pact_lost) != LINE:
        return True
    return None if unit.kind == "ground" else unit.kind in ("armored", "infantry")


def _with_points(state: State, count: Count, points: int) -> State:
    total = max(0, min(MOST_COUNT, state.counts.get(count, 0) + points))
    return state.but(counts={**state.counts, count: total})


def with_loss(unit: UnitInPlay, state: State) -> State:
    """Returns the state with the turn of the unit's loss, and its point if the scenario counts it."""
    if unit.eliminated:
        return state
    state = with_pieces(state, [unit.but(lost_on=state.turn)])
    return _with_points(state, _count_of(unit), 1) if _scores(unit, state) else state


def _is_replaced(unit: UnitInPlay, state: State) -> bool:
    """Whether a lost unit is due back as a replacement (13.0), or may be of a reformed regiment (28.3.5)."""
    delay = next((turns for kind, (_, turns) in DELAYS.items() if kind == unit.kind), None)
    if delay and state.options.replacements and state.turn >= unit.lost_on + delay:
        return True
    return unit.side == "pact" and any(turn > unit.lost_on for turn in state.reformed_on)


def before_return(ids: Iterable[int], state: State) -> State:
    """Returns the state in which these units are about to be put in play.

    A replacement loses its markers, and the score stays. The return of any other unit that was eliminated,
    or that left the map, mends a mistake, so its point is taken back.
    """
    goal = GOALS.get(state.scenario_number)
    for unit in filter(None, map(state.position.units.get, dict.fromkeys(ids))):
        if unit.eliminated and _is_replaced(unit, state):
            fresh = UnitInPlay(unit.id, unit.counter, None, source=unit.source, has_scored=unit.has_scored)
            state = with_pieces(state, [fresh.but(headquarters=unit.headquarters, supplier=unit.supplier)])
        elif unit.eliminated and _scores(unit.but(eliminated=False), state):
            state = _with_points(state, _count_of(unit), -1)
        elif unit.exited and unit.has_scored and goal and goal.way == "exit":
            state = _with_points(state, "pact_goals" if unit.side == "pact" else "nato_goals", -1)
            state = with_pieces(state, [unit.but(has_scored=False)])
    return state


def with_return_lines(outcome: Outcome, ids: Iterable[int], state: State) -> Outcome:
    """Returns the outcome with a line for each count that the return of these units lowers."""
    scenario = state.scenario
    lines = (
        Line(rule=scenario.rule, text=f"Its point is taken back. {scenario.counts[count]}: {total}")
        for count, total in before_return(ids, state).counts.items()
        if total < state.counts.get(count, 0)
    )
    return outcome.but(lines=(*outcome.lines, *lines))


def loss_lines(unit: UnitInPlay, state: State, after: State) -> list[Line]:
    """Returns what the log says of a unit's loss, from the states before and after it."""
    lines, count, scenario = [], _count_of(unit), state.scenario
    if scores := _scores(unit, state):
        lines.append(Line(rule=scenario.rule, text=f"{scenario.counts[count]}: {after.counts[count]}"))
    elif scores is None:
        lines.append(
            Line(rule=scenario.rule, text="If it is armored or infantry, count it in the Score view.")
        )
    if {each.id for each in routed(after)} - {each.id for each in routed(state)}:
        text = f"{unit.counter.brigade} is routed, so its other units are removed at the end of the turn."
        lines.append(Line(rule="7.1.5.1", text=text))
    return lines


def routed(state: State) -> list[UnitInPlay]:
    """Returns the units in play whose regiment or brigade has lost every combat unit that the game has."""
    formations: dict[object, list[UnitInPlay]] = {}
    for unit in state.position.units.values():
        if unit.counter.brigade:
            formations.setdefault((unit.side, unit.counter.division, unit.counter.brigade), []).append(unit)
    return [
        unit
        for units in formations.values()
        if {each.eliminated for each in units if each.kind not in _NOT_COMBAT} == {True}
        for unit in units
        if unit.is_in_play
    ]


class RoutedRemoved(Event):
    """The rest of a routed regiment or brigade leaves the board. It is not eliminated, and does not score."""

    kind = "rout"
    rule: ClassVar[str] = "7.1.5.1"

    units: Ids

    def outcome(self, state: State, context: Context) -> Outcome:
        names = (state.position.unit(id).counter.name for id in self.units)
        return one_line(self.rule, f"Routed, and removed from the board: {listed(names)}")

    def fold(self, state: State) -> State:
        units = (state.position.units[id] for id in self.units if id in state.position.units)
        return with_pieces(state, [unit.but(hex=None, on_roster=False, exited=True) for unit in units])
