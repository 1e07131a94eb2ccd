"""Which eliminated units score (25.4), and which regiments and brigades are routed (7.1.5.1)."""

from typing import ClassVar

from assistant.core.words import listed
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.state import State
from assistant.games.tac_air.victory.points import MOST_COUNT
from assistant.games.tac_air.victory.scenarios import LINE, Count
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line
from assistant.wargame.piece_events import Ids, with_pieces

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


def with_loss(unit: UnitInPlay, state: State) -> State:
    """Returns the state with the unit's loss added to the score, if the scenario counts it."""
    if not _scores(unit, state):
        return state
    count = _count_of(unit)
    return state.but(counts={**state.counts, count: min(MOST_COUNT, state.counts.get(count, 0) + 1)})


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
