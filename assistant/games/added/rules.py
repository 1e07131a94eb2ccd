"""What a rules file says. Each class is one of its tables, and each field one of its keys."""

from functools import cached_property
from typing import Annotated, Any, Literal

from pydantic import Field, PlainValidator

from assistant.core.dice import Dice, dice_named
from assistant.core.hexes import AnyHex
from assistant.core.values import Flag, Name, Reason, Value, Whole
from assistant.games.added.figures import Cost, Effect
from assistant.games.added.tables import RollTable
from assistant.wargame.counters.pieces import Face, PlainCounter

ANY = ""  # stands for every side or movement class, where one value is given for them all


def _each(read: Any) -> PlainValidator:
    """Returns the annotation for a key that has one value, or one for each side or class."""
    return PlainValidator(
        lambda given: {
            name: read(each) for name, each in (given if isinstance(given, dict) else {ANY: given}).items()
        }
    )


class Cited(Value):
    """Any table may give a rule number, which its steps then cite."""

    rule: str = ""


class Modifiers(Cited):
    """What terrain or a condition does to an attack."""

    attack: Annotated[Effect | None, PlainValidator(Effect.read)] = None
    defense: Annotated[Effect | None, PlainValidator(Effect.read)] = None
    shift: Whole = 0  # columns; left is negative
    roll: Whole = 0


class Terrain(Modifiers):
    cost: Annotated[dict[str, Cost], _each(Cost.read)] = Field(default_factory=dict)  # by class
    replaces: Flag = False  # its cost takes the place of every other cost of the hex, as a road's does
    hexside: Flag = False  # on the map it lies between two hexes: a road if it `replaces`, or else a crossing
    stop: Flag = False  # entering it ends a move, unless by a road
    no_zones: Flag = False  # no zone of control extends into it or across it
    columns: tuple[str, ...] = ()  # its own line of headings, one for each column; "" where it has none
    colour: str = ""  # on the map, as #rrggbb

    def cost_for(self, movement_class: str) -> Cost | None:
        """Returns what it costs a unit of this class, or None if the file gives it no cost."""
        return self.cost.get(movement_class) or self.cost.get(ANY)


class Condition(Modifiers):
    most: Whole | None = None  # how many of it may count in one attack


class Combat(Cited):
    dice: Annotated[dict[str, Dice], _each(dice_named)]  # by the attacking side
    table: Annotated[RollTable, PlainValidator(RollTable.read)]
    method: Literal["odds", "differential"] = "odds"
    rounding: Literal["defender", "nearest"] = "defender"
    max_shift: Whole | None = None
    lowest: Name | None = None  # an attack at worse odds, or a lower difference, is forbidden
    lowest_after_shifts: Flag = False  # whether that is judged after the shifts
    advance: Flag = True  # whether the attackers may advance into a hex that they have emptied

    def dice_of(self, side: str | None) -> Dice | None:
        """Returns the dice that this side attacks with, or None if they differ and no side is given."""
        return self.dice.get(side or ANY) or self.dice.get(ANY)


class Result(Cited):
    """What a result code means. A loss is in steps, and a retreat in hexes."""

    text: Reason | None = None
    attacker_loss: Whole | Literal["all"] = 0
    defender_loss: Whole | Literal["all"] = 0
    attacker_retreat: Whole = 0
    defender_retreat: Whole = 0
    exchange: Flag = False  # the defenders are eliminated, and the attacker loses at least as much strength


class DieTable(Cited):
    """Any other table that is rolled on, such as weather or barrage."""

    dice: Annotated[Dice, PlainValidator(dice_named)]
    table: Annotated[RollTable, PlainValidator(RollTable.read)]
    modifiers: dict[Name, Whole] = Field(default_factory=dict)  # added to the dice


class Movement(Cited):
    classes: tuple[Name, ...] = ()
    minimum_move: Flag = False  # a unit may always move one hex that it could enter, whatever the cost


class Zones(Cited):
    """Zones of control.

    A `fluid` zone only costs points. A `semi-rigid` one ends a move. A `rigid` one also forbids a step from
    one enemy zone straight into another, and a `locking` one cannot be left by moving.
    """

    kind: Literal["none", "fluid", "semi-rigid", "rigid", "locking"] = "none"
    enter: Whole = 0  # added to the cost of entering an enemy zone
    leave: Whole = 0  # added to the cost of leaving one
    blocks_retreat: Flag = False


class Stacking(Cited):
    limit: Whole | None = None
    counts: Literal["units", "steps"] = "units"


class Map(Cited):
    columns: tuple[Whole, Whole]
    rows: tuple[Whole, Whole]
    numbering: Literal["column_row", "serial", "lettered"] = "column_row"
    raised: Literal["odd", "even"] = "odd"
    pointy: Flag = False
    fill: Name | None = None  # the terrain of every hex that is not listed
    hexes: dict[Name, str] = Field(default_factory=dict)  # by terrain: "0302 0303"
    hexsides: dict[Name, str] = Field(default_factory=dict)  # by terrain: "0302/0303 0302/0402"
    roads: tuple[str, ...] = ()  # each is its hexes in order: "0101 0102 0202"


class Counters(Cited):
    faces: Literal["attack-defense-movement", "strength-movement"] = "attack-defense-movement"


class Counter(PlainCounter):
    """A counter of an added game. With one strength, its attack and its defence are the same."""

    movement_class: Name | None = None
    one_strength: Flag = False
    hex: AnyHex | None = None  # where it starts or enters
    turn: Whole | None = None  # the turn on which it enters, if it does not start on the map

    def figures(self, face: Face) -> str:
        """Returns one of its faces as it is printed."""
        return f"{face.attack}-{face.movement}" if self.one_strength else str(face)


def _face(written: object) -> Face:
    *strengths, movement = map(int, str(written).split("-"))
    return Face(attack=strengths[0], defense=strengths[-1], movement=movement)


class ListedUnit(Value):
    """A counter of the game's set-up."""

    side: Name
    name: Name
    front: Annotated[Face, PlainValidator(_face)]
    back: Annotated[Face | None, PlainValidator(_face)] = None
    movement_class: Name | None = Field(None, alias="class")
    hex: AnyHex | None = None  # where it starts or enters
    turn: Whole | None = None  # the turn on which it enters, if it does not start on the map


class Step(Cited):
    title: Name
    side: Name | None = None
    does: Literal["movement", "combat"] | None = None  # reinforcements enter in a step of movement
    reminders: tuple[Reason, ...] = ()
    skip_turns: tuple[Whole, ...] = ()


class Turn(Cited):
    turns: Whole | None = None
    steps: tuple[Step, ...] = ()


class Place(Cited):
    """A place that is worth points to the scoring side while that side holds it."""

    name: Name
    points: Whole
    hex: AnyHex | None = None
    held_by: Name | None = None  # at the start


class Level(Value):
    title: Name
    least: Whole | None = Field(None, alias="from")  # the least points; the lowest level needs none
    winner: Name | None = None


class Victory(Cited):
    side: Name | None = None  # whose points the tally counts; by default, the first side's
    places: tuple[Place, ...] = ()
    eliminated: dict[Name, Whole] = Field(default_factory=dict)  # points for each unit that a side loses
    points: dict[Name, Whole] = Field(default_factory=dict)  # anything else that scores, by its name
    levels: tuple[Level, ...] = ()


def _result(given: object) -> Result:
    return Result.parse({"text": given} if isinstance(given, str) else given)


class Rules(Value):
    """A whole rules file, less its `format` and `version`."""

    id: Name
    title: Name
    about: Reason | None = None
    sides: tuple[Name, Name]
    combat: Combat
    results: dict[Name, Annotated[Result, PlainValidator(_result)]] = Field(default_factory=dict)
    terrain: dict[Name, Terrain] = Field(default_factory=dict)
    conditions: dict[Name, Condition] = Field(default_factory=dict)
    tables: dict[Name, DieTable] = Field(default_factory=dict)
    movement: Movement = Field(default_factory=Movement)
    zones: Zones = Field(default_factory=Zones)
    stacking: Stacking = Field(default_factory=Stacking)
    map: Map | None = None
    counters: Counters = Field(default_factory=Counters)
    units: tuple[ListedUnit, ...] = ()
    turn: Turn = Field(default_factory=Turn)
    victory: Victory = Field(default_factory=Victory)

    # The same text always gives the same object, so rules may cache on it.
    __hash__ = object.__hash__

    @property
    def scoring_side(self) -> str:
        return self.victory.side or self.sides[0]

    def enemy_of(self, side: str) -> str:
        return self.sides[side == self.sides[0]]

    @cached_property
    def road(self) -> str | None:
        """The terrain that the map's roads are."""
        return next((name for name, each in self.terrain.items() if each.hexside and each.replaces), None)
