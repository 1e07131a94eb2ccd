"""The Move tool: pick a stack, see its reach shaded, and tap twice where it is to go."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from htpy import Node, b, p, small

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.core.words import capital
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.lifetimes import per_board
from assistant.ui.framework.markup import markup
from assistant.ui.framework.parts import button, card, group, reasons, verdict
from assistant.ui.map.marks import Marks
from assistant.ui.map.tool import PieceTool, prompt
from assistant.ui.play.open_game import StateT
from assistant.wargame.counters.piece_events import UnitsMoved
from assistant.wargame.game import Event


@dataclass
class Plan:
    """A move that is being tapped in."""

    origin: Hex | None  # None for units that enter the map
    ids: list[int]  # the units that move; empty if the tool only supposes one
    target: Hex | None = None


@dataclass(frozen=True)
class Reachable:
    """Where a plan's units can go, and how they get to its target."""

    ruling: Ruling[Any]
    allowance: int
    costs: Mapping[Hex, int]  # of each hex where they may stop
    path: Sequence[Hex]  # the hexes entered on the way to the target; empty if there is no way
    why_not: str | None = None  # why there is no way
    passing: Mapping[Hex, int] = field(default_factory=dict)  # the cost of each hex that they may only cross
    estimated: Collection[Hex] = ()  # the hexes whose costs rest on estimated terrain


class MoveTool(PieceTool[StateT]):
    """Moves counters within the map's `reach`. A game with more rules overrides `reach` and `move_event`."""

    name = "move tool"
    title = "Move"
    _plan = per_board[Plan | None](None)
    _begun_in = per_board[tuple[int, str | None]]((0, None))  # the plan's turn, and the side that was phasing

    @property
    def plan(self) -> Plan | None:
        """The move in hand, for as long as its units stand where they were picked.

        One that its side left unfinished in its own phase is dropped, so that no later tap moves those units.
        """
        plan, (turn, side) = self._plan, self._begun_in
        late = side if (turn, side) != (self.state.turn, self.state.phasing) else None
        units = map(self.position.units.get, plan.ids if plan else ())
        is_valid = plan and all(
            unit and unit.hex == plan.origin and not unit.eliminated and unit.side != late for unit in units
        )
        return plan if is_valid else None

    @property
    def units(self) -> list[Any]:
        """The units that are picked to move."""
        return [self.position.unit(id) for id in self.plan.ids] if self.plan else []

    @property
    def is_in_use(self) -> bool:
        return self.plan is not None

    @property
    def side(self) -> str | None:
        return next((unit.side for unit in self.units), None)

    def begin(self, plan: Plan) -> None:
        self._plan, self._begun_in = plan, (self.state.turn, self.state.phasing)

    def aim(self, plan: Plan, hex: Hex) -> None:
        plan.target = hex

    def tap(self, hex: Hex, beside: Hex | None) -> None:
        plan = self.plan
        if plan and hex == plan.origin:
            self.cancel()
        elif plan is None or (not plan.ids and self.position.stack(hex)):
            self.pick(hex)
        elif hex != plan.target:
            self.aim(plan, hex)
        elif plan.ids and self.is_clear(self.reach(plan).path):
            self.go()

    @action
    def pick(self, hex: Hex) -> None:
        if not (stack := self.position.stack(hex)):
            raise BadInput("", f"there is no counter in {hex}")
        self.begin(Plan(hex, [unit.id for unit in stack]))

    @action
    def cancel(self) -> None:
        self._plan = None

    @action
    def take_along(self, id: int, is_moving: bool) -> None:
        """Adds a unit of the stack to the move, or leaves it behind. The last one cannot be left."""
        if plan := self.plan:
            others = [each for each in plan.ids if each != id]
            self.begin(Plan(plan.origin, [*others, id] if is_moving or not others else others, plan.target))

    @action
    def go(self) -> None:
        """Moves the units along the path, or with none, straight to the target on the players' word."""
        if (plan := self.plan) and plan.target:
            self.open_game.record(self.move_event(plan, plan.target))
            self.cancel()

    def reach(self, plan: Plan) -> Reachable:
        """Asks where the plan's units can go. A stack goes at the pace of its slowest unit."""
        assert self.spec.reach, "a map with a Move tool declares its question of reach"
        slowest = min(self.units, key=lambda unit: unit.face.movement)
        question = self.spec.reach.of(slowest, self.position, plan.target)
        ruling = question.ask(self.context)
        why_not = None if ruling.answer.path else "Tap a shaded hex."
        return Reachable(ruling, question.allowance, ruling.answer.hexes, ruling.answer.path, why_not)

    def move_event(self, plan: Plan, target: Hex) -> Event:
        return UnitsMoved(units=tuple(plan.ids), to=target)

    def is_clear(self, path: Sequence[Hex]) -> bool:
        """Whether the units may take this path with nothing for the players to overrule or to roll."""
        return bool(path)

    def draw(self) -> tuple[Node, Marks]:
        if not (plan := self.plan):
            return self.invitation(), Marks()
        reach = self.reach(plan)
        said = (step for step in reach.ruling.steps if step.text in (reach.why_not or ""))
        why = reasons(reach.ruling, without=said)
        panel = [
            self.impossible(plan, reach.path) or self._verdict(plan, reach),
            self.orders(plan, reach.path),
            self.movers(plan),
            card("Cost", why) if markup(why) else None,
        ]
        return panel, self.marks(plan, reach)

    def invitation(self) -> Node:
        """Draws the panel while nothing is picked."""
        return prompt("Tap a counter", "The hexes that it can reach are shaded, each with its cost.")

    def marks(self, plan: Plan, reach: Reachable) -> Marks:
        estimated = set(reach.estimated)
        marks = Marks(
            shades={"reach": list(reach.costs), "passing": list(reach.passing)},
            labels={
                hex: "≈" * (hex in estimated) + self.cost_text(cost)
                for hex, cost in {**reach.costs, **reach.passing}.items()
            },
            rings={plan.origin: "picked"} if plan.origin else {},
            path=[hex for hex in (plan.origin, *reach.path) if hex],
        )
        if plan.target:
            marks.rings[plan.target] = "target" if reach.path else "barred"
        return marks

    def cost_text(self, cost: int) -> str:
        """Writes one of a `Reachable`'s costs, which a game may count in parts of a point."""
        return str(cost)

    def place_name(self, hex: Hex) -> str:
        return hex

    def _verdict(self, plan: Plan, reach: Reachable) -> Node:
        allowance, cancel = small[f"/{reach.allowance}"], button("Cancel", do(self.cancel))
        if plan.target is None:
            return verdict([0, allowance], b[reach.ruling.headline], "Tap where to go.", aside=cancel)
        if reach.why_not:
            return verdict("✕", b[reach.ruling.headline], reach.why_not, style="bad", aside=cancel)
        return verdict(
            [self.cost_text({**reach.costs, **reach.passing}.get(plan.target, 0)), allowance],
            b[self.place_name(plan.target)],
            "Tap the hex again to move there." if plan.ids and self.is_clear(reach.path) else None,
            aside=cancel,
        )

    def orders(self, plan: Plan, path: Sequence[Hex], more: Node = None) -> Node:
        """Draws the buttons for the tapped target. `more` goes after the one that moves."""
        if plan.target is None:
            return None
        is_clear = self.is_clear(path)
        words = "Move" if is_clear else "Move anyway"
        move = button(
            words, do(self.go), style="primary" if is_clear else "", name=f"{words} to {plan.target}"
        )
        can_move = plan.ids and not self.impossible(plan, path)
        can_pick = self.position.stack(plan.target) if plan.ids else self.can_suppose_in(plan.target)
        pick = button("Pick this hex", do(self.pick, plan.target))
        return group("Orders", move if can_move else None, more, pick if can_pick else None)

    def can_suppose_in(self, hex: Hex) -> bool:
        """Whether `pick` takes this hex, to suppose a unit there."""
        return True

    def impossible(self, plan: Plan, path: Sequence[Hex]) -> Node:
        """Draws why the game would refuse the move even if the players overruled, or None if it would not."""
        if plan.ids and plan.target and not self.is_clear(path):
            try:
                self.move_event(plan, plan.target).outcome(self.state, self.context)
            except BadInput as error:
                title, cancel = b["This move cannot be made"], button("Cancel", do(self.cancel))
                return verdict("✕", title, capital(error.problem), style="bad", aside=cancel)
        return None

    def movers(self, plan: Plan, more: Node = None) -> Node:
        """Draws the stack, with the units that move picked. `more` goes at the foot of the card."""
        stack = self.position.stack(plan.origin, self.side) or self.units
        return card(
            f"Moving from {plan.origin}" if plan.origin else "Entering the map",
            self.counter_buttons(
                "Moving", stack, lambda id: do(self.take_along, id, id not in plan.ids), plan.ids
            ),
            p(".hint")["Tap a counter to leave it behind."] if stack[1:] else None,
            more,
        )
