"""An added game's Move tool, which also brings on reinforcements and warns of what the rules forbid."""

from collections.abc import Sequence
from fractions import Fraction

from htpy import Node, p

from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling, Step
from assistant.core.words import listed, mixed
from assistant.games.added.counters import arriving
from assistant.games.added.movement.events import Moved, parties, untimely, warnings
from assistant.games.added.movement.reach import parts_of_a_point, start_of
from assistant.games.added.movement.stacking import overstack_in
from assistant.games.added.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, cited
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import prompt
from assistant.ui.map.tools.move_tool import MoveTool, Plan, Reachable
from assistant.wargame.game import Event


class AddedMove(MoveTool[State]):
    @action
    def pick(self, hex: Hex) -> None:
        """Picks a stack, less those of its units that have moved, unless they all have."""
        super().pick(hex)
        if fresh := [unit.id for unit in self.units if unit.id not in self.state.moved]:
            self.begin(Plan(hex, fresh))

    @action
    def bring_on(self, id: int) -> None:
        """Picks a reinforcement, aimed at its hex of entry."""
        start = start_of(self.position.unit(id))
        self.begin(Plan(None, [id], start if start in self.context.board.grid else None))

    def _against(self, target: Hex) -> list[Step]:
        return warnings(self.units, target, self.state, self.context)

    def reach(self, plan: Plan) -> Reachable:
        """Shades what all the units can reach, with the costs of those that can reach the least."""
        units, target = self.units, plan.target
        groups = parties(units, self.state, self.context)
        slowest, ways = min(groups, key=lambda party: len(party[1].parts))
        costs = {
            hex: cost for hex, cost in ways.parts.items() if all(hex in each.parts for _, each in groups)
        }
        ruling: Ruling[object] = ways.ruling(target)
        start, path = ways.start, ways.path(target) if target in costs else ()
        if plan.origin is None and start is None:
            anywhere = Step(self.state.rules.movement.rule, "The rules give it no hex of entry")
            ruling, path = Ruling(None, "It may enter anywhere", (anywhere,), ()), (target,) if target else ()
        elif plan.origin is None and start and start in ways.board.grid and start not in ways.enemies:
            costs[start] = 0
            path = (start, *path) if target in costs else ()
        steps = ruling.steps
        if groups[1:]:
            text = f"Each unit pays its own costs. These are the costs of {listed(slowest)}"
            steps = (Step(self.state.rules.movement.rule, text), *steps)
        against = self._against(target) if target else []
        headline = f"The rules forbid the move to {target}" if against else ruling.headline
        full = {hex: cost for hex, cost in costs.items() if overstack_in(hex, units, self.state)}
        return Reachable(
            Ruling(ruling.answer, headline, steps, ruling.notes),
            ways.allowance,
            {hex: cost for hex, cost in costs.items() if hex not in full},
            path,
            " ".join(f"{each.text}{f' ({each.rule})' if each.rule else ''}." for each in against) or None,
            full,
        )

    def marks(self, plan: Plan, reach: Reachable) -> Marks:
        marks = super().marks(plan, reach)
        if plan.target and reach.why_not:
            marks.rings[plan.target] = "barred"
        return marks

    def cost_text(self, cost: int) -> str:
        return mixed(Fraction(cost, parts_of_a_point(self.state.rules)))

    def move_event(self, plan: Plan, target: Hex) -> Event:
        return Moved(units=tuple(plan.ids), to=target)

    def is_clear(self, path: Sequence[Hex]) -> bool:
        return bool(path) and not self._against(path[-1])

    def orders(self, plan: Plan, path: Sequence[Hex], more: Node = None) -> Node:
        if plan.target:
            return super().orders(plan, path, more)
        return cited(untimely(self.units, self.state), "notes")

    def invitation(self) -> Node:
        due = arriving(self.state)
        if not due and not self.position.stacks:
            return prompt("No counter is on the map", "Add some under Counters, and then move them here.")
        buttons = self.counter_buttons("Reinforcements", due, lambda id: do(self.bring_on, id))
        hint = p(".hint")["Tap one to bring it on. It enters at no cost, and may go on from there."]
        return [super().invitation(), card("Reinforcements", buttons, hint) if due else None]
