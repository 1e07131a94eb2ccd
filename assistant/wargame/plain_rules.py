"""A ready-made question of reach, for a game with the usual rules of movement.

A game subclasses it, and declares its terrain and its zones of control:

    TERRAIN = {"clear": Terrain(), "woods": Terrain(cost=2), "lake": Terrain(cost=None)}

    class Move(Reach):
        rule, zones, terrain_chart = "4.0", ZoneOfControl("5.0"), TERRAIN
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple, Self

from assistant.boards.board import Board
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import AnyHex, Hex
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.search import LazyEdges
from assistant.core.words import counted
from assistant.wargame.counters.pieces import MOST_COUNTERS, Allowance, Position, Unit
from assistant.wargame.game import Context
from assistant.wargame.reach import Routes
from assistant.wargame.zones import ZoneOfControl


class Terrain(NamedTuple):
    """One line of a terrain effects chart."""

    cost: int | None = 1  # the movement points to enter, from 1; None if no unit may
    rule: str = ""  # the rule to cite, if it is not the question's own


@dataclass(frozen=True)
class ReachAnswer:
    hexes: dict[Hex, int]  # each with the least that it costs to get there
    path: tuple[Hex, ...] = ()  # the hexes entered on the way to `to`, if it is within reach


class ReachQuestion(Question):
    """What a question of reach is given, however a game costs its hexes."""

    name = "reach"

    start: AnyHex = fact("From", "The hex that the unit is in.", alias="from")
    allowance: Allowance = fact("Movement allowance", "The points that it may spend.")
    enemies: tuple[AnyHex, ...] = fact(
        "Enemies", "The hexes that hold enemy units.", (), max_length=MOST_COUNTERS
    )
    to: AnyHex | None = fact("To", "A hex to find the cheapest way to.", None)

    @classmethod
    def of(cls, unit: Unit, position: Position[Any], to: Hex | None = None) -> Self:
        """The question for a unit on the map, among the enemy units of the position."""
        enemies = position.enemy_hexes(unit.side)
        return cls.parse({"from": unit.hex, "allowance": unit.face.movement, "enemies": enemies, "to": to})

    def check(self, board: Board) -> None:
        """Raises `BadInput` for a hex that is off the board, or a start among the enemy."""
        for position, hex in enumerate(self.enemies):
            board.grid.check(hex, f"enemies[{position}]")
        if self.to:
            board.grid.check(self.to, "to")
        if board.grid.check(self.start, "from") in self.enemies:
            raise BadInput("from", f"{self.start} holds an enemy unit")


class Reach(ReachQuestion):
    """Every hex that a unit can reach, and the cheapest way to one of them."""

    rule: ClassVar[str]
    zones: ClassVar[ZoneOfControl]
    terrain_chart: ClassVar[Mapping[str, Terrain]] = {}

    def ask(self, context: Context[Any]) -> Ruling[ReachAnswer]:
        board, working = context.board, Working()
        self.check(board)

        def edges(here: Hex) -> list[tuple[Hex, int]]:
            around = board.grid.neighbours(here).values()
            return [(there, cost) for there in around if (cost := self.entering(board, there)[1].cost)]

        stops = self.zones.stops(board, self.enemies)
        routes = Routes(board.grid, {self.start: 0}, self.allowance, [LazyEdges(edges)], stops, self.enemies)
        hexes = {hex: spent for hex, spent in sorted(routes.spent.items()) if hex != self.start}
        working.say(self.rule, f"An allowance of {self.allowance}, from {self.start}")
        if self.to in hexes:
            path = tuple(routes.path(self.to)[1:])
            for hex in path:
                name, effect = self.entering(board, hex)
                working.add(effect.rule or self.rule, f"Hex {hex}: {name} {effect.cost}", effect.cost or 0)
            if self.to in stops:
                working.say(self.zones.rule, f"The zone of control in {self.to} ends the move")
            headline = f"To {self.to} for {hexes[self.to]} of {self.allowance} MP"
            return working.ruling(ReachAnswer(hexes, path), headline)
        if halts := stops.intersection(hexes):
            where = counted(len(halts), "hex", "hexes")
            working.say(self.zones.rule, f"A zone of control ends the move in {where}")
        if self.to and self.to != self.start:
            return working.ruling(ReachAnswer(hexes), f"It cannot reach {self.to}")
        headline = f"{counted(len(hexes), 'hex', 'hexes')} within {self.allowance} MP"
        return working.ruling(ReachAnswer(hexes), headline)

    def entering(self, board: Board, hex: Hex) -> tuple[str, Terrain]:
        """The name and the effects of the costliest terrain in a hex. With none on the chart, it costs 1."""
        found = [
            (name, self.terrain_chart[name])
            for name in board.hexes[hex].terrain
            if name in self.terrain_chart
        ]
        return max(found, key=lambda each: each[1].cost or float("inf"), default=("open ground", Terrain()))
