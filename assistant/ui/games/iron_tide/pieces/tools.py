"""Iron Tide's Move and Counters tools."""

from collections.abc import Sequence
from typing import Any

from htpy import Node, b, p, small

from assistant.core.hexes import Hex
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.movement.pace import MOST_INFILTRATIONS, in_points
from assistant.games.iron_tide.pieces import moves
from assistant.games.iron_tide.pieces.events import UnitsPut
from assistant.games.iron_tide.pieces.move_events import Reserved, StackMoved, placing
from assistant.games.iron_tide.pieces.questions import may_infiltrate
from assistant.games.iron_tide.pieces.rear_events import EntrenchmentMarked, UnitReplaced
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, cited, fold, group, reasons, stepper, toggle, verdict
from assistant.ui.games.iron_tide.pieces.unit_controls import UnitControls, overrulable, status
from assistant.ui.games.iron_tide.tabs import SPECIAL_PAGE
from assistant.ui.map.marks import Marks
from assistant.ui.map.spec import MapSpec
from assistant.ui.map.tool import prompt
from assistant.ui.map.tools.counters_tool import CountersTool
from assistant.ui.map.tools.move_tool import MoveTool, Plan, Reachable
from assistant.ui.play.part import Page
from assistant.wargame.game import Event, Line


class IronTideMove(MoveTool[State]):
    _strategic = per_step(False)
    _infiltrations = per_step(0)

    @property
    def is_offered(self) -> bool:
        return bool(self.position.stacks)

    @action
    def pick(self, hex: Hex) -> None:
        """Picks the units that may move, or if none may, all of one side's."""
        super().pick(hex)
        stack = self.position.stack(hex, self.state.phasing) or self.position.stack(hex)
        free = [unit for unit in stack if not moves.against_moving([unit], self.state)]
        self.begin(Plan(hex, [unit.id for unit in free or stack]))
        self._infiltrations = 0

    @action
    def set_strategic(self, is_on: bool) -> None:
        self._strategic = is_on

    @action
    def set_infiltrations(self, count: int) -> None:
        self._infiltrations = max(0, min(MOST_INFILTRATIONS, count))

    @action
    def reserve(self) -> None:
        if plan := self.plan:
            self.open_game.record(Reserved(units=tuple(plan.ids)))
            self.cancel()

    def _stack_reach(self) -> moves.StackReach:
        return moves.StackReach.of(self.units, self.state, self.context, self._strategic, self._infiltrations)

    def _objections(self, plan: Plan, reach: moves.StackReach) -> list[Line]:
        if plan.target:
            return moves.against_move(self.units, plan.target, reach, self.state, self.context)
        return moves.against_moving(self.units, self.state)

    def reach(self, plan: Plan) -> Reachable:
        """Its path is the target alone, if nothing forbids the move. The costs are drawn by `draw`."""
        reach = self._stack_reach()
        path = [plan.target] if plan.target and not self._objections(plan, reach) else []
        return Reachable(reach.ruling, reach.allowance, {}, path)

    def move_event(self, plan: Plan, target: Hex) -> Event:
        return StackMoved.of(
            self.units, target, self.state, self.context, self._strategic, self._infiltrations
        )

    def draw(self) -> tuple[Node, Marks]:
        if not (plan := self.plan):
            return self.invitation(), Marks()
        reach, target = self._stack_reach(), plan.target
        against = self._objections(plan, reach)
        labels = dict.fromkeys(reach.ruling.answer.unknown, "?")
        labels |= {hex: in_points(cost) for hex, cost in reach.costs.items()}
        marks = Marks({"reach": list(reach.costs)}, labels, {plan.origin: "picked"} if plan.origin else {})
        if target:
            marks.rings[target] = "barred" if against else "target"
        cancel = button("Cancel", do(self.cancel))
        if against:
            headline = verdict("✕", b["Against the rules"], cited(against), style="bad", aside=cancel)
        else:
            figure = [labels[target] if target else 0, small[f"/{reach.allowance}"]]
            says = (target, "Tap the hex again to move there.") if target else ("Tap where to go",)
            headline = verdict(figure, b[says[0]], *says[1:], aside=cancel)
        path = [target] if target and not against else []
        headline, orders = self.impossible(plan, path) or headline, self.orders(plan, path)
        return [headline, orders, self.movers(plan, self._ways()), card("Cost", reasons(reach.ruling))], marks

    def _ways(self) -> Node:
        """Draws the choice of strategic movement or reserve, and what is special about these units."""
        units, state, context = self.units, self.state, self.context
        against = moves.against_reserve(units, state, context)
        reserve = overrulable("Put in reserve", do(self.reserve), against)
        rulings = (moves.restriction_of(unit, state, context) for unit in units)
        held = [ruling.steps[0] for ruling in rulings if ruling and not ruling.answer.may_cross]
        zones = range(MOST_INFILTRATIONS + 1)
        infiltration = [
            stepper(
                "Zones slipped through", self._infiltrations, zones, lambda n: do(self.set_infiltrations, n)
            ),
            button("Roll for a zone", SPECIAL_PAGE.link),
        ]
        return [
            toggle("Strategic movement", do(self.set_strategic, not self._strategic), self._strategic),
            infiltration if all(may_infiltrate(unit, state) for unit in units) else None,
            cited(held[:1]),
            fold("Reserve", reserve, aside="6.0") if against else reserve,
        ]


class IronTideCounters(CountersTool[State]):
    hint = "Then add a counter there, or change a unit's steps, supply and markers."
    _doubted = per_step[Hex | None](None)  # a hex that was tapped for a unit, and that the rules forbid
    _is_replacement = per_step(False)  # whether the unit that is being placed returns by a replacement

    def __init__(self, page: Page[State], spec: MapSpec) -> None:
        super().__init__(page, spec)
        self._controls = page.part(UnitControls)

    @action
    def begin_placing(self, id: int | None) -> None:
        super().begin_placing(id)
        self._doubted, self._is_replacement = None, False

    @action
    def begin_returning(self, id: int) -> None:
        """Makes the next tap bring this eliminated unit back as a cadre (15.0)."""
        self.begin_placing(id)
        self._is_replacement = True

    def _placing(self, hex: Hex) -> UnitsPut | UnitReplaced:
        unit = self.being_placed
        is_back = self._is_replacement and unit.eliminated
        return UnitReplaced(unit=unit.id, to=hex) if is_back else placing(unit, hex, self.state, self.context)

    def place(self, hex: Hex) -> None:
        if self._placing(hex).objections(self.state, self.context):
            self._doubted = hex
        else:
            self.put(hex)

    @action
    def put(self, hex: Hex) -> None:
        if self.being_placed:
            self.open_game.record(self._placing(hex))
            self.hex = hex
            self.begin_placing(None)

    @action
    def entrench(self, hex: Hex, standing: bool) -> None:
        self.open_game.record(EntrenchmentMarked(hex=hex, standing=standing))

    def draw_placing(self, unit: Any) -> tuple[Node, Marks]:
        if not (hex := self._doubted):
            return super().draw_placing(unit)
        against = self._placing(hex).objections(self.state, self.context)
        return [
            prompt(f"{unit} may not be put in {hex}", "Tap another hex, or overrule."),
            card("Why", overrulable("Put it there", do(self.put, hex), against)),
            button("Cancel", do(self.begin_placing, None)),
        ], Marks(rings={hex: "barred"})

    def more_cards(self) -> Node:
        if not (hex := self.hex):
            return super().more_cards()
        is_dug = hex in self.state.entrenchments
        marker = toggle("Entrenchment", do(self.entrench, hex, not is_dug), is_dug, f"in {hex}")
        return [group("Hex", marker), super().more_cards()]

    def details(self, unit: UnitInPlay, note: str = "", more: Node = None) -> Node:
        """Draws the unit's controls in place of Flip, since a regiment has three steps."""
        may_return = unit.eliminated and unit.counter.chit
        buttons: Sequence[Node] = [
            button("Put elsewhere" if unit.hex else "Put on the map", do(self.begin_placing, unit.id)),
            button("Return as a cadre", do(self.begin_returning, unit.id)) if may_return else None,
            None if unit.on_roster else button("Put on the roster", do(self.put_on_roster, unit.id)),
            button("Eliminate", do(self.change, unit.id, "eliminated"), style="danger")
            if unit.is_in_play
            else None,
            button("Take out", do(self.change, unit.id, "removed"), style="danger"),
        ]
        about = p[b[str(unit)], f": {status(unit)}" if status(unit) else None]
        return [about, self._controls.of(unit), group("Counter", buttons, style="thirds")]
