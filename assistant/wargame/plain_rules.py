"""Ready-made questions of combat and reach, for a game with the usual rules.

A game subclasses each one, and declares its table, its terrain and its zones of control:

    TERRAIN = {"clear": Terrain(), "woods": Terrain(cost=2, shift=-1), "lake": Terrain(cost=None)}

    class Attack(Combat):
        rule, results, dice, terrain_chart = "6.0", read_table(OddsLadder, TEXT), D6, TERRAIN

    class Move(Reach):
        rule, zones, terrain_chart = "4.0", ZoneOfControl("5.0"), TERRAIN
"""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, Self

from assistant.boards.board import Board
from assistant.core.dice import Dice
from assistant.core.errors import BadInput, quote
from assistant.core.fields import fact
from assistant.core.hexes import AnyHex, Hex
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.search import LazyEdges
from assistant.core.values import Name, Whole
from assistant.core.words import capital, columns, counted, listed
from assistant.wargame.counters.pieces import MOST_COUNTERS, Allowance, Position, Strength, Unit
from assistant.wargame.game import Context
from assistant.wargame.reach import Routes
from assistant.wargame.results_table import Ladder, ResultsTable
from assistant.wargame.zones import ZoneOfControl

MOST_UNITS, MOST_SHIFT = 50, 9


class Terrain(NamedTuple):
    """One line of a terrain effects chart."""

    cost: int | None = 1  # the movement points to enter, from 1; None if no unit may
    shift: int = 0  # the columns by which an attack into it moves; below 0 helps the defender
    rule: str = ""  # the rule to cite, if it is not the question's own


@dataclass(frozen=True)
class CombatAnswer:
    attack: int
    defense: int
    base_column: str  # before the shifts
    shift: int
    column: str
    results: dict[int, str]  # by roll
    chances: dict[str, Fraction]
    result: str | None  # None until the dice are rolled


class Combat(Question):
    """An attack's column and chances and, with a roll, its result."""

    name = "combat"
    rule: ClassVar[str]
    results: ClassVar[ResultsTable[Ladder]]
    dice: ClassVar[Dice]
    terrain_chart: ClassVar[Mapping[str, Terrain]] = {}
    meanings: ClassVar[Mapping[str, str]] = {}  # what each result tells the players to do

    attackers: tuple[Strength, ...] = fact(
        "Attackers", "Each unit's attack strength.", min_length=1, max_length=MOST_UNITS
    )
    defenders: tuple[Strength, ...] = fact(
        "Defenders", "Each unit's defence strength.", min_length=1, max_length=MOST_UNITS
    )
    terrain: Name | None = fact("Terrain", "The terrain of the defender's hex.", None)
    shift: Whole = fact("Other shifts", "Above 0 helps the attacker.", 0, ge=-MOST_SHIFT, le=MOST_SHIFT)
    roll: Whole | None = fact("Roll", "Leave it out to get only the chances.", None)

    def ask(self, context: Context[Any]) -> Ruling[CombatAnswer]:
        working, ladder = Working(), self.results.ladder
        attack, defense = sum(self.attackers), sum(self.defenders)
        working.say(self.rule, ladder.describe(attack, defense))
        uncapped = ladder.rung(attack, defense)
        if (start := ladder.cap(uncapped)) != uncapped:
            working.say(self.rule, f"The table counts {ladder.name(uncapped)} as {ladder.name(start)}")
        self.add_shifts(working)
        shift = int(working.total)
        rung = ladder.cap(start + shift)
        working.say(self.rule, ladder.describe_shift(start, shift))

        column, result = ladder.name(rung), None
        headline = f"{attack} against {defense} at {column}"
        if self.roll is not None:
            result = self.results.result(rung, self.dice.check(self.roll, "roll", self.dice.name))
            working.say(self.rule, f"A roll of {self.roll} on {column} is {result}")
            if result in self.meanings:
                working.say(self.rule, self.meanings[result])
            headline += f", roll {self.roll}: {result}"
        results, chances = self.results.column(rung), self.results.chances(rung, self.dice)
        answer = CombatAnswer(attack, defense, ladder.name(start), shift, column, results, chances, result)
        return working.ruling(answer, headline)

    def add_shifts(self, working: Working) -> None:
        """Adds a step for each column shift. A game with more shifts extends this."""
        if self.terrain:
            if self.terrain not in self.terrain_chart:
                known = listed(map(repr, self.terrain_chart), "or") or "left out"
                raise BadInput("terrain", f"must be {known}, not {quote(self.terrain)}")
            effect = self.terrain_chart[self.terrain]
            text = f"{capital(self.terrain)}: {columns(effect.shift)}"
            working.add(effect.rule or self.rule, text, effect.shift)
        if self.shift:
            working.add(self.rule, f"Other shifts: {columns(self.shift)}", self.shift)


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
