"""What Red Tide adds to the Move tool: bare hexes, waypoints, reinforcements, warnings and civilians."""

from collections.abc import Callable, Sequence

from htpy import Node, p

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.map.facts import HexLookup, is_sea
from assistant.games.red_tide.map.position import Position
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.warnings import overruled
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.reinforcements import may_land
from assistant.games.red_tide.turn.sequence import phase
from assistant.games.red_tide.variants import SOUTH
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.parts import button, card, cited, toggle
from assistant.ui.games.red_tide.civilians.civilians_roll import civilians_roll, elimination_buttons
from assistant.ui.games.red_tide.map.bare_unit import BareUnit
from assistant.ui.games.red_tide.map.spec import MAP_SPEC, nearest_to_friends
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import prompt
from assistant.ui.map.tools.move_tool import MoveTool, Plan, Reachable
from assistant.ui.play.part import Page
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import Side


class RedTideMoveTool(MoveTool[State], RedTidePart):
    _via = per_board[list[Hex]]([])  # the hexes that the path must pass through
    _eliminating = per_board(False)  # whether the units eliminate the civilians in their way
    _rolls = per_board[list[int | None]]([])  # the rolls made so far for those civilians

    def __init__(self, page: Page[State], land: Callable[[int], None]) -> None:
        """`land` begins a unit's landing from the sea."""
        super().__init__(page, MAP_SPEC)
        self._land = land
        self._bare = BareUnit(page, lambda: self._via.clear())

    @property
    def position(self) -> Position:
        """The position, with the counters in the maps' overlap on the map in view, where they can move."""
        return self.state.seen_on(self.context.board).position

    @property
    def side(self) -> Side:
        units: list[Unit] = self.units
        return units[0].side if units else self._bare.side

    def begin(self, plan: Plan) -> None:
        super().begin(plan)
        self._via, self._eliminating, self._rolls = [], False, []

    def aim(self, plan: Plan, hex: Hex) -> None:
        plan.target, self._rolls = hex, []

    def can_suppose_in(self, hex: Hex) -> bool:
        return not is_sea(self.context.board, hex)

    @action
    def pick(self, hex: Hex) -> None:
        """Picks the units in the hex that have not moved. In an empty hex it supposes a unit."""
        if is_sea(self.context.board, hex):
            raise BadInput("", f"{hex} is all sea")
        units = map_moves.next_to_move(self.state, self.state.position.stack(hex))
        self.begin(Plan(hex, [unit.id for unit in units]))

    @action
    def bring_on(self, id: int) -> None:
        """Begins a reinforcement's move from its edge of the map. South's marines can only land (3.2)."""
        if self.variant is SOUTH and may_land(self.position.unit(id), self.context.board, self.state.turn):
            self._land(id)
        else:
            self.begin(Plan(None, [id]))

    @action
    def go_via(self) -> None:
        if (plan := self.plan) and plan.target:
            self._via, plan.target = [*self._via, plan.target], None

    @action
    def set_eliminating(self, is_on: bool) -> None:
        self._eliminating, self._rolls, self._via = is_on, [], []

    @action
    def roll(self, face: int | None) -> None:
        if plan := self.plan:
            self._rolls.append(civilians_roll(self.variant, face))
            if not self._rolls_due(self.reach(plan).path):
                self.go()

    def reach(self, plan: Plan) -> Reachable:
        if plan.ids:
            question = map_moves.reach_of(self.state, self.context, self.units)
        else:
            question = map_moves.reach_from(
                self.state, self.context, self.side, plan.origin, self._bare.allowance, self._bare.airmobile
            )
        civilians = () if self._eliminating else question.civilians
        ruling = question.but(via=tuple(self._via), to=plan.target, civilians=civilians).ask(self.context)
        answer = ruling.answer
        return Reachable(
            ruling,
            question.allowance,
            answer.hexes,
            answer.path,
            next(
                (f"{step.text} ({step.rule})" for step in ruling.steps if step.text == answer.why_not), None
            ),
            answer.passing_only,
            answer.estimated,
        )

    def move_event(self, plan: Plan, target: Hex) -> Event:
        reach = self.reach(plan)
        steps = reach.ruling.steps if reach.path else overruled(reach.ruling.steps)
        return map_moves.moved(
            self.state, self.context, self.units, tuple(reach.path or [target]), steps, self._rolls
        )

    def _warnings(self, path: Sequence[Hex]) -> Node:
        if not self.units:
            return None
        return cited(map_moves.move_warnings(self.state, self.context, self.units, tuple(path)), "warnings")

    def _rolls_due(self, path: Sequence[Hex]) -> int:
        markers = map_moves.markers_on(self.state, tuple(path)) if self._eliminating else ()
        return max(0, len(markers) - len(self._rolls))

    def is_clear(self, path: Sequence[Hex]) -> bool:
        return bool(path) and not self._warnings(path) and not self._rolls_due(path)

    def draw(self) -> tuple[Node, Marks]:
        try:
            return super().draw()
        except BadInput:  # the board or the position has changed under the plan
            if not self.plan:
                raise
            if not self._via:
                self.cancel()
            self._via, self._rolls = [], []
            return self.draw()

    def invitation(self) -> Node:
        what = "Tap a counter, or any hex" if self.state.position.stacks else "Tap any hex"
        return [
            prompt(what, "The hexes that a unit can reach from there are shaded, each with its cost."),
            self._arrivals(),
        ]

    def marks(self, plan: Plan, reach: Reachable) -> Marks:
        marks = super().marks(plan, reach)
        for hex in self._via:
            marks.rings.setdefault(hex, "picked")
        if plan.origin is None and not self._via:
            marks.focus = nearest_to_friends(self.state, self.context.board, reach.costs, self.side)
        return marks

    def place_name(self, hex: Hex) -> str:
        return HexLookup(hex=hex).ask(self.context).headline

    def orders(self, plan: Plan, path: Sequence[Hex], more: Node = None) -> Node:
        if plan.target and (due := self._rolls_due(path)):
            dice = elimination_buttons(self.variant, lambda face: do(self.roll, face))
            return card(f"Civilians eliminated on the way ({due} to go)", self._warnings(path), dice)
        onward = button("Go on from here", do(self.go_via)) if path else None
        return [self._warnings(path), super().orders(plan, path, onward)]

    def movers(self, plan: Plan, more: Node = None) -> Node:
        if not plan.ids:
            return card(f"A unit in {plan.origin}", self._bare.render())
        if self.side == "pact" and self.here.markers and not all(unit.is_leader for unit in self.units):
            cost = (
                "the Pact loses a roll's worth of points"
                if self.variant.civilians_cost_a_roll
                else "−1 on the victory roll"
            )
            switch = do(self.set_eliminating, not self._eliminating)
            more = toggle("Eliminate civilians on the way", switch, self._eliminating, f"{cost} for each")
        return super().movers(plan, more)

    def _arrivals(self) -> Node:
        due = [
            unit
            for unit in self.state.position.waiting
            if unit.is_reinforcement and unit.is_due(self.state.turn) and unit.side == phase(self.state.step)
        ]
        hint = p(".hint")["Tap a unit to see how far it can move from its edge of the map (3.1)."]
        return (
            card(
                "Reinforcements due",
                self.counter_buttons("Reinforcements", due, lambda id: do(self.bring_on, id)),
                hint,
            )
            if due
            else None
        )
