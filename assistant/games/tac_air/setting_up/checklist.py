"""What a game's set-up still needs, and what is wrong with a placement (25)."""

from collections import Counter as Tally
from collections.abc import Iterator

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import counted, listed
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.setting_up.deployments import SET_UPS
from assistant.games.tac_air.setting_up.places import Hexes, hexes_of
from assistant.games.tac_air.setting_up.set_up import OBSTACLES, Arm, Deployment, Marker, SetUp
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.sequence import SEQUENCE, activity
from assistant.wargame.pact_and_nato import SIDES, Side

_NOT_IN_THE_BASIC_GAME = ("headquarters", "artillery", "engineer", "supply")
_ARMS: dict[str, Arm] = {"artillery": "Artillery", "air_defense": "Air defence"}


def set_up_of(state: State) -> SetUp:
    return SET_UPS[state.scenario_number]


def area_of(line: Deployment, state: State, board: Board) -> Hexes:
    return hexes_of(line.place, board, set_up_of(state).section)


def open_lines(state: State) -> list[Deployment]:
    """Returns the lines that are not ticked yet. A practice game has none, as it comes set up."""
    done = state.checklist.done
    return [] if state.practice else [line for line in set_up_of(state).lines if line.name not in done]


def placed_by(line: Deployment, state: State) -> list[UnitInPlay]:
    lines = state.checklist.lines
    return [unit for unit in state.position.units.values() if lines.get(unit.id) == line.name]


def is_setting_up(state: State) -> bool:
    """Returns whether the game is at its first step, with lines still to be put on the map."""
    is_first_step = state.when == SEQUENCE.start_of(1, state.options)
    return is_first_step and any(not line.turn for line in open_lines(state))


def may_enter(state: State) -> list[Deployment]:
    """Returns the unticked lines whose turn has come, if this is their side's Maneuver Phase."""
    if activity(state.step) != "maneuver":
        return []
    own = (line for line in open_lines(state) if line.side == state.phasing)
    return [line for line in own if line.turn and line.turn <= state.turn]


def entries_due(state: State) -> Iterator[Step]:
    lines = may_enter(state)
    for line in lines:
        if line.turn == state.turn:
            yield Step("25.3.2.4.4", f"{line.name} ({line.symbol}) may enter {line.place.words}.")
    if earlier := [line.name for line in lines if line.turn != state.turn]:
        yield Step("25.3.2.4.4", f"Due on an earlier turn, and not ticked as entered: {'; '.join(earlier)}.")


def spent(state: State, side: Side) -> dict[Arm, int]:
    """Returns the cost of a side's counters: A plus B on the moving side, with supply units free (25.0)."""
    costs: Tally[Arm] = Tally()
    for unit in state.position.units.values():
        if unit.side == side and unit.kind != "supply":
            kind = unit.counter.branch if unit.kind == "headquarters" else unit.kind
            front = unit.counter.front
            costs[_ARMS.get(kind, "Ground and helicopter")] += front.attack + front.defense
    return costs


def _outside(line: Deployment, hex: Hex, state: State, board: Board) -> Iterator[Step]:
    if not area_of(line, state, board).allows(hex):
        rule, section = set_up_of(state).rule, set_up_of(state).section
        on_section = f", on section {section}" if section else ""
        yield Step(rule, f"{hex} is outside the area for {line.name}: {line.place.words}{on_section}")


def unit_warnings(line: Deployment, unit: UnitInPlay, hex: Hex, state: State, board: Board) -> Iterator[Step]:
    """Yields each rule that forbids a line to put this unit in this hex."""
    yield from _outside(line, hex, state, board)
    if line.turn and state.turn < line.turn:
        yield Step("25.3.2.4.4", f"{line.name} may not enter before turn {line.turn}")
    if not line.turn and (others := [each for each in state.position.stack(hex) if each.id != unit.id]):
        yield Step("4.3", f"{hex} already holds {listed(others)}, and the limit is one unit")
    if not state.options.advanced and unit.kind in _NOT_IN_THE_BASIC_GAME:
        yield Step("25.3", f"The Basic Game uses no {unit.kind} units")
    if unit.kind == "signal" and not state.options.electronic_combat:
        yield Step("25.3", "Signal units are used only with the electronic battlefield")


def marker_warnings(line: Deployment, marker: Marker, state: State, board: Board) -> Iterator[Step]:
    """Yields each rule that forbids a line to mark this obstacle. A bridge needs one bank in the area."""
    area = area_of(line, state, board)
    if not any(map(area.allows, marker.hexes)):
        yield from _outside(line, marker.hexes[0], state, board)
    most = line.allowance.get(marker.obstacle, 0)
    if marked(state, line.side).count(marker.obstacle) >= most:
        allowed = counted(most, OBSTACLES[marker.obstacle])
        yield Step("25.3.4", f"The scenario allows {SIDES.labels[line.side]} only {allowed}")


def marked(state: State, side: Side) -> list[str]:
    """Returns the kind of each obstacle that a side has marked."""
    return [marker.obstacle for marker in state.checklist.markers if marker.side == side]
