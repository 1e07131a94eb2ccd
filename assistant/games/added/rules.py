"""What a rules file says. Each class is one of its tables, and each field one of its keys."""

import re
from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PlainValidator

from assistant.core.dice import Dice
from assistant.core.errors import LONGEST_QUOTE, BadInput, in_field, quote
from assistant.core.hexes import AnyHex, Grid
from assistant.core.values import LONGEST_NAME, Flag, Name, Reason, Value, Whole, one_line
from assistant.games.added.figures import Cost, Effect, face_named, read_dice
from assistant.games.added.tables import RollTable
from assistant.wargame.counters.pieces import Face, PlainCounter

ANY = ""  # stands for every side or movement class, where one value is given for them all
OPEN_ENDED = 40  # the turns of a game whose file gives no number
LONGEST_ID = 40
_DEVICES = re.compile("con|prn|aux|nul|(com|lpt)[0-9]")  # which Windows refuses as the names of files

Count = Annotated[Whole, Field(ge=0, le=99)]
Positive = Annotated[Whole, Field(ge=1, le=99)]
Signed = Annotated[Whole, Field(ge=-99, le=99)]
Points = Annotated[Whole, Field(ge=-999, le=999)]
TurnNumber = Annotated[Whole, Field(ge=1, le=200)]


def _each(read: Callable[[object], object]) -> PlainValidator:
    """Returns the annotation for a key that has one value, or one for each side or class."""

    def by_name(given: object) -> dict[str, object]:
        found = {}
        for name, each in (given if isinstance(given, dict) else {ANY: given}).items():
            with in_field(name[:LONGEST_QUOTE]):
                found[one_line(name)] = read(each)
        return found

    return PlainValidator(by_name)


def checked_id(given: object) -> str:
    if not (isinstance(given, str) and re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", given)):
        raise BadInput("", f'must be a to z, digits and hyphens, such as "river-line", not {quote(given)}')
    if len(given) > LONGEST_ID:
        raise BadInput("", f"the limit is {LONGEST_ID} characters")
    if _DEVICES.fullmatch(given):
        raise BadInput("", f"Windows allows no file to be named {given}; choose another")
    return given


def _loss(given: object) -> object:
    if given != "all" and not (type(given) is int and 0 <= given <= 99):
        raise BadInput("", f'must be a number of steps from 0 to 99, or "all", not {quote(given)}')
    return given


def _colour(given: object) -> object:
    if not (isinstance(given, str) and re.fullmatch("(#[0-9a-fA-F]{6})?", given)):
        raise BadInput("", f'must be a colour such as "#7fa650", not {quote(given)}')
    return given


def _pair(given: object) -> object:
    if isinstance(given, list | tuple) and len(given) != 2:
        raise BadInput("", f"must be a list of two, not of {len(given)}")
    return given


Words = Annotated[str, Field(max_length=LONGEST_NAME), BeforeValidator(one_line)]  # which may be empty
Loss = Annotated[int | Literal["all"], PlainValidator(_loss)]
_Two = BeforeValidator(_pair)
_Figure = BeforeValidator(lambda given: str(given) if type(given) is int else given)  # -2 is also "-2"


class Cited(Value):
    """Any table may give a rule number, which its steps then cite."""

    rule: Words = ""


class Modifiers(Cited):
    """What terrain or a condition does to an attack."""

    attack: Annotated[Effect | None, PlainValidator(Effect.read)] = None
    defense: Annotated[Effect | None, PlainValidator(Effect.read)] = None
    shift: Signed = 0  # columns; left is negative
    roll: Signed = 0


class Terrain(Modifiers):
    cost: Annotated[dict[str, Cost], _each(Cost.read)] = Field(default_factory=dict)  # by class
    replaces: Flag = False  # its cost takes the place of every other cost of the hex, as a road's does
    hexside: Flag = False  # on the map it lies between two hexes: a road if it `replaces`, or else a crossing
    stop: Flag = False  # entering it ends a move, unless by a road
    no_zones: Flag = False  # no zone of control extends into it or across it
    columns: tuple[Annotated[Words, _Figure], ...] = ()  # its own headings; "" where it has none
    colour: Annotated[str, PlainValidator(_colour)] = ""  # on the map, as #rrggbb

    @property
    def affects_combat(self) -> bool:
        return bool(self.attack or self.defense or self.shift or self.roll or self.columns)

    def cost_for(self, movement_class: str) -> Cost | None:
        """Returns what it costs a unit of this class, or None if the file gives it no cost."""
        return self.cost.get(movement_class) or self.cost.get(ANY)


class Condition(Modifiers):
    most: Positive | None = None  # how many of it may count in one attack


class Combat(Cited):
    dice: Annotated[dict[str, Dice], _each(read_dice)]  # by the attacking side
    table: Annotated[RollTable, PlainValidator(RollTable.read)]
    method: Literal["odds", "differential"] = "odds"
    rounding: Literal["defender", "nearest"] = "defender"
    max_shift: Count | None = None
    lowest: Annotated[Name, _Figure] | None = (
        None  # an attack at worse odds, or a lower difference, is forbidden
    )
    lowest_after_shifts: Flag = False  # whether that is judged after the shifts
    advance: Flag = True  # whether the attackers may advance into a hex that they have emptied

    def dice_of(self, side: str | None) -> Dice | None:
        """Returns the dice that this side attacks with, or None if they differ and no side is given."""
        return self.dice.get(side or ANY) or self.dice.get(ANY)


class Result(Cited):
    """What a result code means. A loss is in steps, and a retreat in hexes."""

    text: Reason | None = None
    attacker_loss: Loss = 0
    defender_loss: Loss = 0
    attacker_retreat: Count = 0
    defender_retreat: Count = 0
    exchange: Flag = False  # the defenders are eliminated, and the attacker loses at least as much strength


class DieTable(Cited):
    """Any other table that is rolled on, such as weather or barrage."""

    dice: Annotated[Dice, PlainValidator(read_dice)]
    table: Annotated[RollTable, PlainValidator(RollTable.read)]
    modifiers: dict[Name, Signed] = Field(default_factory=dict, max_length=40)  # added to the dice


class Movement(Cited):
    classes: tuple[Name, ...] = Field((), max_length=12)
    minimum_move: Flag = False  # a unit may always move one hex that it could enter, whatever the cost


class Zones(Cited):
    """Zones of control.

    A `fluid` zone only costs points. A `semi-rigid` one ends a move. A `rigid` one also forbids a step from
    one enemy zone straight into another, and a `locking` one cannot be left by moving.
    """

    kind: Literal["none", "fluid", "semi-rigid", "rigid", "locking"] = "none"
    enter: Count = 0  # added to the cost of entering an enemy zone
    leave: Count = 0  # added to the cost of leaving one
    blocks_retreat: Flag = False


class Stacking(Cited):
    limit: Positive | None = None
    counts: Literal["units", "steps"] = "units"


class Map(Cited):
    columns: Annotated[tuple[Count, Count], _Two]
    rows: Annotated[tuple[Count, Count], _Two]
    numbering: Literal["column_row", "serial", "lettered"] = "column_row"
    raised: Literal["odd", "even"] = "odd"
    pointy: Flag = False
    columns_reversed: Flag = False  # they are counted from the right
    rows_reversed: Flag = False  # they are counted from the bottom
    fill: Name | None = None  # the terrain of every hex that is not listed
    hexes: dict[Name, str] = Field(default_factory=dict, max_length=40)  # by terrain: "0302 0303"
    hexsides: dict[Name, str] = Field(
        default_factory=dict, max_length=40
    )  # by terrain: "0302/0303 0302/0402"
    roads: tuple[str, ...] = Field((), max_length=500)  # each is its hexes in order: "0101 0102 0202"

    @cached_property
    def grid(self) -> Grid:
        lie = self.pointy, self.columns_reversed, self.rows_reversed
        return Grid(self.numbering, self.columns, self.rows, self.raised, *lie)


BARE_MAP = Map(columns=(1, 40), rows=(1, 30))  # until the file, or a picture of the map, gives the grid


class Counters(Cited):
    faces: Literal["attack-defense-movement", "strength-movement"] = "attack-defense-movement"


class Counter(PlainCounter):
    """A counter of an added game. With one strength, its attack and its defence are the same."""

    movement_class: Name | None = None
    one_strength: Flag = False
    hex: AnyHex | None = None  # where it starts or enters
    turn: TurnNumber | None = None  # the turn on which it enters, if it does not start on the map

    def figures(self, face: Face) -> str:
        """Returns a face of the counter as it is printed."""
        return f"{face.attack}-{face.movement}" if self.one_strength else str(face)


class ListedUnit(Value):
    """A counter of the game's set-up."""

    side: Name
    name: Name
    front: Annotated[Face, PlainValidator(face_named)]
    back: Annotated[Face | None, PlainValidator(face_named)] = None
    movement_class: Name | None = Field(None, alias="class")
    hex: AnyHex | None = None  # where it starts or enters
    turn: TurnNumber | None = None  # the turn on which it enters, if it does not start on the map


class Step(Cited):
    title: Name
    side: Name | None = None
    does: Literal["movement", "combat"] | None = None  # reinforcements enter in a step of movement
    reminders: tuple[Reason, ...] = Field((), max_length=20)
    skip_turns: tuple[TurnNumber, ...] = Field((), max_length=200)


class Turn(Cited):
    turns: TurnNumber | None = None
    steps: tuple[Step, ...] = Field((), max_length=40)


class Place(Cited):
    """A place that is worth points to the scoring side while that side holds it."""

    name: Name
    points: Points
    hex: AnyHex | None = None
    held_by: Name | None = None  # at the start


class Level(Value):
    title: Name
    least: Whole | None = Field(None, alias="from", ge=-9999, le=9999)  # the lowest level needs none
    winner: Name | None = None


class Victory(Cited):
    side: Name | None = None  # whose points the tally counts; by default, the first side's
    places: tuple[Place, ...] = Field((), max_length=200)
    eliminated: dict[Name, Points] = Field(default_factory=dict)  # points for each unit that a side loses
    points: dict[Name, Points] = Field(
        default_factory=dict, max_length=40
    )  # anything else that scores, by its name
    levels: tuple[Level, ...] = Field((), max_length=20)


def _result(given: object) -> Result:
    return Result.parse({"text": given} if isinstance(given, str) else given)


class Rules(Value):
    """A whole rules file, less its `format` and `version`."""

    id: Annotated[str, PlainValidator(checked_id)]
    title: Name
    about: Reason | None = None
    sides: Annotated[tuple[Name, Name], _Two]
    combat: Combat
    results: dict[Name, Annotated[Result, PlainValidator(_result)]] = Field(
        default_factory=dict, max_length=200
    )
    terrain: dict[Name, Terrain] = Field(default_factory=dict, max_length=40)
    conditions: dict[Name, Condition] = Field(default_factory=dict, max_length=40)
    tables: dict[Name, DieTable] = Field(default_factory=dict, max_length=20)
    movement: Movement = Field(default_factory=Movement)
    zones: Zones = Field(default_factory=Zones)
    stacking: Stacking = Field(default_factory=Stacking)
    map: Map | None = None
    counters: Counters = Field(default_factory=Counters)
    units: tuple[ListedUnit, ...] = Field((), max_length=1000)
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
