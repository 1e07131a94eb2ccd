"""The events of a scenario's set-up. One that breaks a rule is recorded with that rule, as overruled."""

from dataclasses import replace

from assistant.boards.corrections import HexsideCorrection
from assistant.core.errors import BadInput
from assistant.core.hexes import LetteredHex
from assistant.core.ruling import Step
from assistant.core.values import Flag, Name, Whole
from assistant.games.tac_air.battles.losses import before_return, with_return_lines
from assistant.games.tac_air.counters import Counter, UnitInPlay
from assistant.games.tac_air.movement.terrain import BOARD
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.setting_up.checklist import marker_warnings, set_up_of, unit_warnings
from assistant.games.tac_air.setting_up.set_up import Marker, Obstacle
from assistant.games.tac_air.state import State
from assistant.wargame.counters.piece_events import check_room_for, with_pieces
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import one_line
from assistant.wargame.pact_and_nato import SIDES, Side


def _outcome(state: State, headline: str, warnings: list[Step], *more: Line) -> Outcome:
    overruled = (Line(rule=each.rule, text=f"Overruled: {each.text}") for each in warnings)
    first = Line(rule=set_up_of(state).rule, text=headline)
    return Outcome(headline=headline, lines=(first, *overruled, *more))


class LineTicked(Event):
    """A line of the deployment is ticked as done, or its tick is taken away."""

    kind = "deployment-tick"

    line: Name
    is_done: Flag = True

    def outcome(self, state: State, context: Context) -> Outcome:
        set_up = set_up_of(state)
        done = "entered" if set_up.line(self.line).turn else "set up"
        return one_line(set_up.rule, f"{self.line}: {done if self.is_done else f'not {done} yet'}")

    def fold(self, state: State) -> State:
        done = state.checklist.done | {self.line} if self.is_done else state.checklist.done - {self.line}
        return state.but(checklist=replace(state.checklist, done=done))


class UnitDeployed(Event):
    """A line of the deployment puts a unit in a hex: one that is in the game, or a new counter."""

    kind = "deployment"

    line: Name
    unit: Whole | Counter  # its id, or the new counter
    hex: LetteredHex
    enters: Flag = False  # whether it comes from off the map during play

    def _unit(self, state: State) -> UnitInPlay:
        if isinstance(self.unit, Counter):
            return UnitInPlay(state.position.added + 1, self.unit, None)
        return state.position.unit(self.unit)

    def warnings(self, state: State, context: Context) -> list[Step]:
        """Returns the rules that the players would overrule. Raises `BadInput` for what they cannot."""
        line, unit = set_up_of(state).line(self.line), self._unit(state)
        check_room_for(isinstance(self.unit, Counter), state.position)
        context.board.grid.check(self.hex, "hex")
        if unit.side != line.side or line.allowance:
            raise BadInput("unit", f"{unit} does not belong to {line.name}")
        if self.hex in state.position.enemy_hexes(line.side):
            raise BadInput("hex", f"{self.hex} holds an enemy unit (4.3.1)")
        return list(unit_warnings(line, unit, self.hex, state, context.board))

    def outcome(self, state: State, context: Context) -> Outcome:
        warnings = self.warnings(state, context)
        headline = (
            f"{self.line}: {self._unit(state)} {'enters at' if self.enters else 'is put in'} {self.hex}"
        )
        first_hex = Line(rule="25.3.2.4.4", text="This hex counts as the first of its move")
        outcome = _outcome(state, headline, warnings, *[first_hex] * self.enters)
        return with_return_lines(outcome, [self._unit(state).id], state)

    def fold(self, state: State) -> State:
        if not isinstance(self.unit, Counter) and self.unit not in state.position.units:
            return state
        state = before_return([self._unit(state).id], state)
        unit = self._unit(state).but(hex=self.hex, eliminated=False, exited=False)
        if self.enters:
            unit = unit.but(entered_on=state.turn, degraded=False)
        checklist = replace(state.checklist, lines={**state.checklist.lines, unit.id: self.line})
        return with_pieces(state, [unit]).but(checklist=checklist)


class ObstacleMarked(Event):
    """A side marks one of the obstacles that its scenario allows it (25.3.4), or takes one away."""

    kind = "deployment-obstacle"

    side: Side
    obstacle: Obstacle
    hex: LetteredHex
    beside: LetteredHex | None = None  # for a bridge, the hex on its other bank
    is_there: Flag = True

    @property
    def marker(self) -> Marker:
        return Marker(self.side, self.obstacle, tuple(sorted(filter(None, (self.hex, self.beside)))))

    def warnings(self, state: State, context: Context) -> list[Step]:
        """Returns the rules that the players would overrule. Raises `BadInput` for what they cannot."""
        board, set_up = context.board, set_up_of(state)
        line = next((each for each in set_up.lines if each.allowance and each.side == self.side), None)
        if line is None:
            raise BadInput("side", f"this scenario allows {SIDES.labels[self.side]} no obstacles")
        neighbours = board.grid.neighbours(board.grid.check(self.hex, "hex")).values()
        if self.beside not in (neighbours if self.obstacle == "bridge" else (None,)):
            raise BadInput("", "a bridge lies between two adjacent hexes, and any other obstacle in one hex")
        if self.is_there == (self.marker in state.checklist.markers):
            raise BadInput("", f"there is {'already a' if self.is_there else 'no'} marked {self.marker}")
        return list(marker_warnings(line, self.marker, state, board)) if self.is_there else []

    def outcome(self, state: State, context: Context) -> Outcome:
        headline = f"{SIDES.labels[self.side]} {'marks' if self.is_there else 'takes away'} its {self.marker}"
        return _outcome(state, headline, self.warnings(state, context))

    def fold(self, state: State) -> State:
        others = tuple(each for each in state.checklist.markers if each != self.marker)
        state = state.but(checklist=replace(state.checklist, markers=others + (self.marker,) * self.is_there))
        if not self.beside:
            return state
        blown = HexsideCorrection.parse({"hexes": self.marker.hexes, "across": "river"})  # 9.4.1.3.2
        kept = tuple(each for each in state.board_changes.get(BOARD, ()) if each != blown)
        return state.but(board_changes={**state.board_changes, BOARD: kept + (blown,) * self.is_there})


SET_UP_EVENTS = (LineTicked, UnitDeployed, ObstacleMarked)
