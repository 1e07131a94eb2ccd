"""Tac Air's Move tool: one unit at a time, with its flips, its zones and its way off the map."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any, get_args

from htpy import Node, b, p

from assistant.core.hexes import Hex
from assistant.core.words import capital, mixed
from assistant.games.tac_air.counters import Movement
from assistant.games.tac_air.movement.costs import MOST_EXTRA
from assistant.games.tac_air.movement.map_moves import Manner, Prospect
from assistant.games.tac_air.movement.terrain import PARTS
from assistant.games.tac_air.state import State
from assistant.games.tac_air.victory.goals import is_edge
from assistant.ui.framework.actions import action, choose, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, cited, group, menu, stepper, toggle
from assistant.ui.games.tac_air.pieces.unit_controls import UnitControls
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tools.move_tool import MoveTool, Plan, Reachable
from assistant.ui.play.part import Page
from assistant.wargame.game import Event


class TacAirMove(MoveTool[State]):
    _manner = per_board[dict[str, Any]]({})

    def __init__(self, page: Page[State], spec: MapSpec) -> None:
        super().__init__(page, spec)
        self._controls = page.part(UnitControls)
        self._last: tuple[object, Prospect] | None = None

    @property
    def prospect(self) -> Prospect:
        """The picked unit's prospect, which is searched for once however often it is drawn."""
        key, last = (self.units[0].id, self._manner), self._last
        if not (last and last[0] == key and last[1].state is self.state and last[1].context is self.context):
            self._last = last = (
                key,
                Prospect.of(self.units[0], self.state, self.context, Manner(**self._manner)),
            )
        return last[1]

    @property
    def is_offered(self) -> bool:
        return bool(self.position.stacks)

    def begin(self, plan: Plan) -> None:
        """Picks the last of the plan's units, since units move one at a time (6.2.3)."""
        super().begin(Plan(plan.origin, plan.ids[-1:], plan.target))
        self._manner = {}

    @action
    def set_manner(self, name: str, value: Any) -> None:
        self._manner = dict(Manner.parse({**self._manner, name: value}))

    @action
    def leave(self, hex: Hex) -> None:
        if self.plan:
            self.open_game.record(self.prospect.move(hex, exits=True))
            self.cancel()

    def reach(self, plan: Plan) -> Reachable:
        prospect, ways = self.prospect, self.prospect.ways
        stops, costs = prospect.stops, ways.costs if ways else {}
        against = prospect.against(plan.target) if plan.target else []
        return Reachable(
            prospect.ruling,
            ways.allowance if ways else 0,
            {hex: int(PARTS * cost) for hex, cost in stops.items()},
            prospect.path(plan.target) if plan.target else [],
            " ".join(f"{each.text} ({each.rule})." for each in against) or None,
            {hex: int(PARTS * cost) for hex, cost in costs.items() if hex not in stops},
        )

    def cost_text(self, cost: int) -> str:
        return mixed(Fraction(cost, PARTS))

    def move_event(self, plan: Plan, target: Hex) -> Event:
        return self.prospect.move(target)

    def is_clear(self, path: Sequence[Hex]) -> bool:
        return bool(path) and not self.prospect.against(path[-1])

    def orders(self, plan: Plan, path: Sequence[Hex], more: Node = None) -> Node:
        hex, leave, against = plan.target or plan.origin, None, []
        if hex and is_edge(self.context.board, hex):
            against = self.prospect.against(hex, exits=True)
            leave = button(f"Leave the map at {hex}" + " anyway" * bool(against), do(self.leave, hex))
        if plan.target:
            said = self.prospect.against(plan.target)
            return [super().orders(plan, path, leave), cited((e for e in against if e not in said), "notes")]
        return [
            cited(against or self.prospect.objections, "notes"),
            group("Orders", leave) if leave else None,
        ]

    def movers(self, plan: Plan, more: Node = None) -> Node:
        unit, options, manner = self.units[0], self.context.options, Manner(**self._manner)
        stack, summary = self.position.stack(plan.origin, self.side), self._controls.summary(unit)
        types = {None: "Choose"} | {each: capital(each) for each in get_args(Movement)}
        offered = {
            "flips_after": ("Flip afterward", not unit.counter.pink and unit.moves_as != "leg"),
            "strategic": ("Strategic", options.strategic_movement),
        }
        toggles = [
            toggle(caption, do(self.set_manner, name, not getattr(manner, name)), getattr(manner, name))
            for name, (caption, is_shown) in offered.items()
            if is_shown
        ]
        return card(
            f"Moving from {plan.origin}",
            self.counter_buttons("Moving", stack, lambda id: do(self.take_along, id, True), plan.ids)
            if stack[1:]
            else None,
            p[b[str(unit)], f", {summary}" if summary else ""],
            None
            if unit.moves_as
            else menu("Its movement type", types, None, choose(self._controls.mark, unit.id, "movement")),
            group("How it moves", toggles, style="halves") if toggles else None,
            stepper(
                "Extra points",
                manner.extra_points,
                range(MOST_EXTRA + 1),
                lambda points: do(self.set_manner, "extra_points", points),
            )
            if options.extra_movement
            else None,
        )
