"""One unit's markers as controls, which the Counters tool and the Roster view share."""

from typing import Any

from htpy import Node, div, p

from assistant.core.words import capital, listed
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.movement.map_moves import UnitMoved
from assistant.games.tac_air.pieces.command import Status, chains, status_of, supply_doubts
from assistant.games.tac_air.pieces.engineers import TASKS, Task, TaskDone, tasks_in
from assistant.games.tac_air.pieces.events import UnitMarked
from assistant.games.tac_air.state import State
from assistant.games.tac_air.units import DESTROYED
from assistant.games.tac_air.victory.goals import GOALS
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.parts import button, cited, group, menu, switch, toggle
from assistant.ui.play.part import Part

_LEVELS = {levels: f"D{levels}" for levels in range(DESTROYED)}


class UnitControls(Part[State]):
    name = "unit controls"

    @action
    def mark(self, id: int, marker: str, value: Any) -> None:
        self.open_game.record(UnitMarked.parse({"unit": id, marker: value}))

    @action
    def report(self, id: int, exits: bool, scores: bool) -> None:
        """Records, on the players' word, that a unit has left the map or gained the scenario's goal."""
        self.open_game.record(UnitMoved(unit=id, exits=exits, scores=scores))

    @action
    def work(self, id: int, task: Task) -> None:
        self.open_game.record(TaskDone.parse({"unit": id, "task": task}))

    def summary(self, unit: UnitInPlay) -> str:
        """Says in a few words what is amiss with a unit."""
        if not unit.is_in_play:
            return "left the map" * unit.exited
        status = status_of(unit, self.state, self.context)
        side_up = "depleted" if unit.is_depleted else "fired" if unit.has_fired else "non-moving side"
        facts = {
            f"D{unit.disruption}": unit.disruption,
            side_up: unit.non_moving,
            "Fired marker": unit.fired_marker,
            "suppressed": unit.suppressed,
            "contaminated": unit.contaminated,
            "out of command": status.out_of_command,
            "HQ out of command": status.hq_out_of_command,
            "out of supply": status.out_of_supply,
        }
        return ", ".join(words for words, applies in facts.items() if applies)

    def toggle(self, unit: UnitInPlay, marker: str, caption: str, hint: str = "") -> Node:
        is_on = getattr(unit, marker)
        return toggle(caption, do(self.mark, unit.id, marker, not is_on), is_on, hint)

    def draw(self, unit: UnitInPlay) -> Node:
        options, counter = self.context.options, unit.counter
        status, advanced = status_of(unit, self.state, self.context), options.advanced
        spent = {"air_defense": "depleted", "artillery": "fired"}.get(unit.kind, "")
        offered = {
            "fired_marker": ("Fired marker", counter.heavy or unit.fired_marker),
            "suppressed": ("Suppressed", advanced and unit.kind == "air_defense"),
            "contaminated": ("Contaminated", options.nbc or unit.contaminated),
            "out_of_command": ("Out of command", advanced and not status.command_is_traced),
            "hq_out_of_command": ("HQ out of command", advanced and not status.command_is_traced),
            "out_of_supply": ("Out of supply", advanced and not status.supply_is_traced),
        }
        toggles = [
            self.toggle(unit, name, caption) for name, (caption, is_shown) in offered.items() if is_shown
        ]
        unknown = "Its non-moving side has not been entered, so the moving side's figures stand for it."
        return div(".controls", data_key=f"markers {unit.id}")[
            switch(
                "Disruption", _LEVELS, unit.disruption, lambda to: do(self.mark, unit.id, "disruption", to)
            ),
            group(
                "Markers", self.toggle(unit, "non_moving", "Non-moving side", spent), toggles, style="halves"
            ),
            p(".hint")[unknown] if unit.non_moving and not counter.back else None,
            self._links(unit, status) if advanced else None,
            self._tasks(unit) if options.engineer_options else None,
            self._goal(unit),
        ]

    def _tasks(self, unit: UnitInPlay) -> Node:
        """Draws a button for each of an engineer's tasks, and the rules that stand against them."""
        if unit.kind != "engineer" or not unit.hex:
            return None
        against = {
            task: TaskDone(unit=unit.id, task=task).warnings(self.state, self.context)
            for task in tasks_in(unit.hex, self.state)
        }
        buttons = [
            button(TASKS[task] + " anyway" * bool(steps), do(self.work, unit.id, task))
            for task, steps in against.items()
        ]
        said = dict.fromkeys(step.text for steps in against.values() for step in steps)
        hint = ". ".join(said) or "Do a task as the phase ends, after any combat"
        return [p(".hint")[f"{hint} (18.1)."], group("Engineer tasks", buttons, style="halves")]

    def _links(self, unit: UnitInPlay, status: Status) -> Node:
        """Draws the choice of headquarters and supply unit, and what the map says of each."""
        friends = (each for each in self.state.position.units.values() if each.side == unit.side)
        headquarters = [each for each in friends if each.kind == "headquarters" and each.id != unit.id]
        supply = [] if unit.counter.carries_supply else chains(self.state, self.context).supply_for(unit)
        menus = [
            menu(
                caption,
                {0: "By its formation"} | {each.id: each.counter.name for each in units},
                getattr(unit, link) or 0,
                choose(self.mark, unit.id, link),
            )
            for link, caption, units in (
                ("headquarters", "Its headquarters", headquarters),
                ("supplier", "Its supply unit", supply),
            )
            if units
        ]
        traces = (
            ("command", status.commanders, status.command_is_traced and status.out_of_command, "9.2.2.5"),
            ("supply", status.suppliers, status.supply_is_traced and status.out_of_supply, "9.3.2"),
        )
        findings = [
            f"in {what}, from {listed(each.counter.name for each in units)}"
            if units
            else f"out of {what}: no span reaches it ({rule})"
            for what, units, is_out, rule in traces
            if units or is_out
        ]
        doubts = supply_doubts(unit, self.state, self.context)
        return [menus, [p(".hint")[f"{capital(each)}."] for each in findings], cited(doubts)]

    def _goal(self, unit: UnitInPlay) -> Node:
        """Draws the buttons for what the Move tool would otherwise see for itself."""
        goal, buttons = GOALS.get(self.state.scenario.number), []
        if goal and goal.is_open_to(unit) is not False:
            if goal.way == "through":
                caption = f"It passed through {listed(self.state.scenario.hexes)}"
                buttons.append(button(caption, do(self.report, unit.id, False, True)))
            elif unit.on_roster:
                buttons.append(button("Leave by a scoring hex", do(self.report, unit.id, True, True)))
        if unit.on_roster:
            buttons.append(button("Leave with no score", do(self.report, unit.id, True, False)))
        return group("Goals and exits", buttons, style="halves") if buttons else None
