"""An engineer's optional tasks: laying or clearing a minefield, and placing an obstruction (18.1)."""

from dataclasses import replace
from typing import Literal

from assistant.core.errors import BadInput
from assistant.core.ruling import Step
from assistant.core.values import Whole
from assistant.games.tac_air.battles.unit_facts import ground_of
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.setting_up.checklist import marked
from assistant.games.tac_air.setting_up.set_up import Marker
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.sequence import activity
from assistant.wargame.counters.piece_events import with_pieces
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import told
from assistant.wargame.pact_and_nato import SIDES

Task = Literal["minefield", "obstruction", "clear"]
TASKS: dict[Task, str] = {
    "minefield": "Lay a minefield",
    "obstruction": "Place an obstruction",
    "clear": "Clear the minefield",
}
MOST_MARKERS = 3  # of each kind, for one side (18.1.1)


def tasks_in(hex: str, state: State) -> list[Task]:
    """The tasks that would change the markers in a hex."""
    there = {each.obstacle for each in state.checklist.markers if each.hexes == (hex,)}
    mines: Task = "clear" if "minefield" in there else "minefield"
    return [mines] if "obstruction" in there else [mines, "obstruction"]


class TaskDone(Event):
    """An engineer does a task in its own hex. A rule that forbids it is logged as overruled."""

    kind = "engineer-task"

    unit: Whole
    task: Task

    def warnings(self, state: State, context: Context) -> list[Step]:
        """Returns the rules that the players would overrule. Raises `BadInput` for what they cannot."""
        unit, board = state.position.unit(self.unit), context.board
        if unit.kind != "engineer" or not (hex := unit.hex):
            raise BadInput("unit", f"{unit} is not an engineer on the map (18.1)")
        if self.task not in tasks_in(hex, state):
            has = "no marked minefield" if self.task == "clear" else f"a marked {self.task} already"
            raise BadInput("task", f"{hex} has {has}")
        side, ground, lays = SIDES[unit.side], ground_of(board, hex), self.task != "clear"
        is_urban = ground == "urban"
        has_road = any(board.hexside(hex, near).road for near in board.grid.neighbours(hex).values())
        bars = {
            "The engineer options are off": not context.options.engineer_options,
            f"This is not {side}'s Maneuver Phase": (activity(state.step), state.phasing)
            != ("maneuver", unit.side),
            "It is disrupted": unit.disruption > 0,
            "It must spend the whole phase here, on its non-moving side": not unit.non_moving
            or state.turn in (unit.moved_on, unit.entered_on),
            "It has already done a task this turn": unit.worked_on == state.turn,
            "A minefield goes only in a road or urban hex": self.task == "minefield"
            and not (is_urban or has_road),
            "An obstruction goes only in an urban hex, or in woods with a road": self.task == "obstruction"
            and not (is_urban or (has_road and ground == "woods")),
            f"{hex} is an urban objective": lays and is_urban and hex in state.scenario.hexes,
            f"{side} already has {MOST_MARKERS} {self.task}s": marked(state, unit.side).count(self.task)
            >= MOST_MARKERS,
        }
        return [Step("18.1", text) for text, applies in bars.items() if applies]

    def outcome(self, state: State, context: Context) -> Outcome:
        overruled = [Step(each.rule, f"Overruled: {each.text}") for each in self.warnings(state, context)]
        unit, (verb, what) = state.position.unit(self.unit), TASKS[self.task].lower().split(" ", 1)
        headline = f"{unit.counter.name} {verb}s {what} in {unit.hex}"
        return Outcome(headline=headline, lines=told([Step("18.1", headline), *overruled]))

    def fold(self, state: State) -> State:
        if not ((unit := state.position.units.get(self.unit)) and unit.hex):
            return state
        markers, hexes = state.checklist.markers, (unit.hex,)
        if self.task == "clear":
            markers = tuple(each for each in markers if (each.obstacle, each.hexes) != ("minefield", hexes))
        else:
            markers += (Marker(unit.side, self.task, hexes),)
        state = state.but(checklist=replace(state.checklist, markers=markers))
        return with_pieces(state, [unit.but(worked_on=state.turn)])
