"""The Move tool: pick a stack or a bare hex, see its reach, and tap where to go."""

from dataclasses import dataclass, field, replace

from htpy import Node, b, p, small

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.facts import HexLookup, is_sea
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.reach import Reach, ReachAnswer
from assistant.games.red_tide.movement.warnings import overruled
from assistant.games.red_tide.sides import Side
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import phase
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, card, cited, group, reasons, toggle, verdict
from assistant.ui.games.red_tide.civilians.civilians_roll import civilians_roll, elimination_keys
from assistant.ui.games.red_tide.map.bare_unit import BareUnit
from assistant.ui.games.red_tide.map.tool import Tool, counter_keys, nearest_to_friends
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import prompt
from assistant.ui.play.part import Page


@dataclass
class _Plan:
    origin: Hex | None  # None for a reinforcement
    ids: list[int]  # empty for a bare hex
    via: list[Hex] = field(default_factory=list)
    target: Hex | None = None
    eliminating: bool = False
    rolls: list[int | None] = field(default_factory=list)


class MoveTool(Tool):
    name = "move tool"
    title = "Move"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._plan: _Plan | None = None
        self._bare = BareUnit(page, self._drop_waypoints)

    @property
    def is_in_use(self) -> bool:
        return self._plan is not None

    def leave_game(self) -> None:
        self._plan = None

    def catch_up(self) -> None:
        plan, units = self._plan, self.state.position.units
        if plan and not all(
            id in units and units[id].hex == plan.origin and not units[id].eliminated for id in plan.ids
        ):
            self._plan = None

    @property
    def _units(self) -> list[Unit]:
        return [self.state.position.unit(id) for id in self._plan.ids] if self._plan else []

    @property
    def side(self) -> Side:
        return self._units[0].side if self._units else self._bare.side

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        plan = self._plan
        if plan and hex == plan.origin:
            self.cancel()
        elif plan is None or (not plan.ids and self.state.position.stack(hex)):
            self.pick(hex)
        elif hex != plan.target:
            plan.target, plan.rolls = hex, []
        elif (
            plan.ids
            and (path := self._ruling(plan).answer.path)
            and not self._warnings(path)
            and not self._rolls_due(plan, path)
        ):
            self.go()

    @action
    def pick(self, hex: Hex) -> None:
        if is_sea(self.context.board, hex):
            raise BadInput("", f"{hex} is all sea")
        stack = self.state.position.stack(hex)
        fresh = [unit for unit in stack if unit.moved_on_turn != self.state.turn] or stack
        self._plan = _Plan(hex, [unit.id for unit in fresh if unit.side == fresh[0].side])

    @action
    def bring_on(self, id: int) -> None:
        self._plan = _Plan(None, [id])

    @action
    def cancel(self) -> None:
        self._plan = None

    @action
    def toggle_unit(self, id: int) -> None:
        if plan := self._plan:
            ids = [each for each in plan.ids if each != id] if id in plan.ids else [*plan.ids, id]
            self._plan = _Plan(plan.origin, ids or [id], target=plan.target)

    def _drop_waypoints(self) -> None:
        if self._plan:
            self._plan.via = []

    @action
    def go_via(self) -> None:
        if (plan := self._plan) and plan.target:
            plan.via, plan.target = [*plan.via, plan.target], None

    @action
    def toggle_eliminating(self) -> None:
        if plan := self._plan:
            plan.eliminating, plan.rolls, plan.via = not plan.eliminating, [], []

    @action
    def roll(self, face: int | None) -> None:
        if plan := self._plan:
            plan.rolls.append(civilians_roll(self.variant, face))
            if not self._rolls_due(plan, self._ruling(plan).answer.path):
                self.go()

    @action
    def go(self) -> None:
        """Along the path, or if there is none, straight there by the players' word."""
        if (plan := self._plan) and plan.target:
            ruling = self._ruling(plan)
            path = ruling.answer.path or (plan.target,)
            steps = ruling.steps if ruling.answer.path else overruled(ruling.steps)
            self.open_game.record(
                map_moves.moved(self.state, self.context, self._units, path, steps, plan.rolls)
            )
            self._plan = None

    def _question(self, plan: _Plan) -> Reach:
        if plan.ids:
            reach = map_moves.reach_of(self.state, self.context, self._units)
        else:
            reach = map_moves.reach_from(
                self.state, self.context, self.side, plan.origin, self._bare.allowance, self._bare.airmobile
            )
        return reach.but(
            via=tuple(plan.via), to=plan.target, civilians=() if plan.eliminating else reach.civilians
        )

    def _ruling(self, plan: _Plan) -> Ruling[ReachAnswer]:
        return self._question(plan).ask(self.context)

    def _warnings(self, path: tuple[Hex, ...]) -> Node:
        return (
            cited(map_moves.move_warnings(self.state, self.context, self._units, path), "warnings")
            if self._units
            else None
        )

    def _rolls_due(self, plan: _Plan, path: tuple[Hex, ...]) -> int:
        return (
            max(0, len(map_moves.markers_on(self.state, path)) - len(plan.rolls)) if plan.eliminating else 0
        )

    def draw(self) -> tuple[Node, Marks]:
        plan = self._plan
        if plan is None:
            what = "Tap a counter, or any hex" if self.state.position.stacks else "Tap any hex"
            return [
                prompt(what, "Its reach is shaded, with each cost."),
                self._arrivals(),
            ], Marks()
        try:
            ruling = self._ruling(plan)
        except BadInput:  # the board or the position has changed under the plan
            self._plan = replace(plan, via=[], rolls=[]) if plan.via else None
            return self.draw()
        answer = ruling.answer
        estimated = set(answer.estimated)
        marks = Marks(
            shades={"reach": list(answer.hexes), "passing": list(answer.passing_only)},
            labels={
                hex: f"≈{cost}" if hex in estimated else str(cost)
                for hex, cost in (answer.hexes | answer.passing_only).items()
            },
            rings=dict.fromkeys([hex for hex in (plan.origin, *plan.via) if hex], "picked"),
            path=[hex for hex in (plan.origin, *answer.path) if hex],
        )
        if plan.origin is None and not plan.via:
            marks.focus = nearest_to_friends(self.state, self.context.board, answer.hexes, self.side)
        if plan.target:
            marks.rings[plan.target] = "target" if answer.path else "barred"
        return [
            self._verdict(plan, ruling),
            self._orders(plan, ruling),
            self._mover(plan),
            card("Cost", reasons(ruling)),
        ], marks

    def _verdict(self, plan: _Plan, ruling: Ruling[ReachAnswer]) -> Node:
        answer, cancel = ruling.answer, button("Cancel", do(self.cancel))
        allowance = small[f"/{self._question(plan).allowance}"]
        if plan.target is None:
            return verdict([0, allowance], b[ruling.headline], "Tap where to go.", aside=cancel)
        if answer.why_not:
            return verdict("✕", b[ruling.headline], answer.why_not, style="bad", aside=cancel)
        place = HexLookup(hex=plan.target).ask(self.context).headline
        return verdict(
            [(answer.hexes | answer.passing_only).get(plan.target, 0), allowance],
            b[place],
            "Tap it again to move." if plan.ids else None,
            aside=cancel,
        )

    def _orders(self, plan: _Plan, ruling: Ruling[ReachAnswer]) -> Node:
        path = ruling.answer.path
        warnings = self._warnings(path)
        if plan.target is None:
            return warnings
        if due := self._rolls_due(plan, path):
            return card(
                f"The civilians on the way ({due} to go)",
                warnings,
                elimination_keys(self.variant, lambda face: do(self.roll, face)),
            )
        plain_sailing = bool(path) and not warnings
        move = button(
            "Move" if plain_sailing else "Move anyway",
            do(self.go),
            style="primary" if plain_sailing else "",
            name=f"Move {'' if plain_sailing else 'anyway '}to {plan.target}",
        )
        return [
            warnings,
            group(
                "Orders",
                move if plan.ids else None,
                button("Go on from here", do(self.go_via)) if path else None,
                button("Pick this hex", do(self.pick, plan.target))
                if not plan.ids or self.state.position.stack(plan.target)
                else None,
            ),
        ]

    def _mover(self, plan: _Plan) -> Node:
        if plan.ids:
            stack = self.state.position.stack(plan.origin, self.side) or self._units
            may_eliminate = (
                self.side == "pact" and self.here.markers and not all(unit.is_leader for unit in self._units)
            )
            return card(
                f"Moving from {plan.origin}" if plan.origin else "Entering the map",
                counter_keys("Moving", stack, lambda id: do(self.toggle_unit, id), plan.ids),
                p(".hint")["Tap a counter to leave it behind."] if stack[1:] else None,
                toggle(
                    "Eliminate civilians on the way",
                    do(self.toggle_eliminating),
                    plan.eliminating,
                    "a roll off the tally for each"
                    if self.variant.civilians_cost_a_roll
                    else "−1 on the victory roll for each",
                )
                if may_eliminate
                else None,
            )
        return card(f"A unit in {plan.origin}", self._bare.render())

    def _arrivals(self) -> Node:
        due = [
            unit
            for unit in self.state.position.waiting
            if unit.is_reinforcement and unit.is_due(self.state.turn) and unit.side == phase(self.state.step)
        ]
        hint = p(".hint")["Tap one to see how far it gets from its edge of the map (3.1)."]
        return (
            card(
                "Reinforcements due",
                counter_keys("Reinforcements", due, lambda id: do(self.bring_on, id)),
                hint,
            )
            if due
            else None
        )
