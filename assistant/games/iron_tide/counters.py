"""A counter as it is printed (2.3), and the unit that it becomes in a saved game."""

from dataclasses import dataclass, field
from typing import Literal, Self

from pydantic import model_validator

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.values import Flag, Name, Value
from assistant.games.iron_tide import units
from assistant.games.iron_tide.movement.pace import Allowance, Formation
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.turn.dates import Turn
from assistant.games.iron_tide.turn.reinforcements import RESTRICTED, Restricted
from assistant.games.iron_tide.units import ARMIES, NATIONS, Army, Count, Nation, Size, Supply, Type, Undrawn
from assistant.wargame.counters import pieces

Edge = Literal["north", "west", "south", "east"]
PanzerReserve = Literal["10_ss", "11_panzer"]


class Face(pieces.Face):
    """One side of a counter. Its one combat factor is both its attack and its defence (2.31)."""

    box: Undrawn | None = None  # on the front of a regiment, in place of a combat factor

    def __str__(self) -> str:
        return f"{self.box.rating if self.box else self.attack}-{self.movement}"


class Counter(Value):
    """A regiment or brigade has a `chit` box and a cadre on its back. Any other unit has a `strength`."""

    side: Side
    name: Name
    movement: Allowance
    type: Type = "infantry"
    strength: Count | None = None
    chit: Undrawn | None = None
    cadre_strength: Count | None = None  # None until the owner gives it
    cadre_movement: Allowance | None = None  # None if it is the same as the front's
    nation: Nation | None = None  # None for the side's first
    division: Name | None = None  # of a unit with a coloured bar (11.3)
    army: Army | None = None
    formation: Formation | None = None  # a German formation with rules of its own (16.0, 18.0)
    restricted: Restricted | PanzerReserve | None = None  # a formation that is held back (17.1, 17.2)
    temporary_zone: Flag = False  # a battalion of the US 28th Division (7.4)
    hex: Hex | None = None  # where it is set up
    turn: Turn | None = None  # when it arrives
    edge: Edge | None = None  # where it arrives

    @model_validator(mode="after")
    def _check(self) -> Self:
        is_small = self.type in ("artillery", "commando")
        if self.chit and (is_small or self.strength is not None):
            raise BadInput("front", "only a regiment or brigade has a chit's box, in place of a factor (9.0)")
        if not self.chit and self.strength is None and self.type != "commando":
            raise BadInput("front", "give its combat factor, or the colour and letter of its box (2.33)")
        if not self.chit and self.cadre_strength is not None:
            raise BadInput("back", "battalions and artillery have only one step (11.78)")
        fits = {
            "nation": self.nation in (None, *NATIONS[self.side]),
            "army": self.army in (None, *ARMIES[self.side]),
            "type": self.type != "commando" or self.side == "german",
            "formation": not self.formation or self.side == "german",
            "restricted": not self.restricted or (self.restricted in RESTRICTED) == (self.side == "allied"),
        }
        if misfit := next((name for name, is_right in fits.items() if not is_right), None):
            raise BadInput(misfit, f"that is not {SIDES.labels[self.side]}")
        return self

    @property
    def nationality(self) -> Nation:
        return self.nation or ("uk" if self.army == "british" else next(iter(NATIONS[self.side])))

    @property
    def front(self) -> Face:
        return _face(self.strength, self.movement, self.chit)

    @property
    def back(self) -> Face | None:
        """A regiment's cadre."""
        return _face(self.cadre_strength, self.cadre_movement or self.movement) if self.chit else None


def _face(strength: int | None, movement: int, box: Undrawn | None = None) -> Face:
    return Face.model_construct(attack=strength or 0, defense=strength or 0, movement=movement, box=box)


@dataclass(frozen=True)
class UnitInPlay(pieces.Unit):
    """What both players can see of a unit. A regiment that is `degraded` is on its cadre side."""

    counter: Counter
    reduced: bool = field(default=False, kw_only=True)  # its chit is on the reduced side (11.78)
    supply: Supply | None = field(default=None, kw_only=True)  # its marker, from the last Supply Phase
    short_of_fuel: bool = field(default=False, kw_only=True)
    has_left_its_start: bool = field(default=False, kw_only=True)  # which ends a temporary zone (7.4)
    is_released: bool = field(default=False, kw_only=True)  # a German unit has come near it (17.12)
    met_zone_on: int | None = field(default=None, kw_only=True)  # the first turn that it did so (16.1)
    has_exited: bool = field(default=False, kw_only=True)  # by the map edge (5.3)
    scored_as: str | None = field(default=None, kw_only=True)  # its name among the exits that score
    left_by: str | None = field(default=None, kw_only=True)  # the hex of the exit road that it closed
    withheld: bool = field(default=False, kw_only=True)  # to match a German exit (14.0)
    retreated_to: Hex | None = field(default=None, kw_only=True)  # the hex that its retreat overstacked (8.2)
    # These last for one player turn:
    in_reserve: bool = field(default=False, kw_only=True)
    has_moved: bool = field(default=False, kw_only=True)
    has_attacked: bool = field(default=False, kw_only=True)  # or, for artillery, has fired
    was_replaced: bool = field(default=False, kw_only=True)
    was_resupplied: bool = field(default=False, kw_only=True)  # by air (12.4)
    entered_at: Hex | None = field(default=None, kw_only=True)  # as a reinforcement (14.0)
    entry_hexes: int = field(default=0, kw_only=True)  # the road hexes that it paid for, to enter
    # This lasts for the game turn:
    was_attacked: bool = field(default=False, kw_only=True)

    @property
    def side(self) -> Side:
        return self.counter.side

    @property
    def as_it_shows(self) -> "UnitInPlay":
        return self.but(has_attacked=False, was_attacked=False)

    @property
    def size(self) -> Size:
        return "battalion" if not self.counter.chit else "cadre" if self.degraded else "regiment"

    @property
    def steps(self) -> int:
        """The steps that it can lose. A chit whose reduced side is 0 makes that one fewer (11.78)."""
        return 0 if self.eliminated else units.REGIMENT_STEPS - self.reduced if self.size == "regiment" else 1

    @property
    def strength(self) -> int | None:
        """Its printed combat factor. None for a regiment, or for a cadre whose factor was not given."""
        return self.counter.cadre_strength if self.size == "cadre" else self.counter.strength

    @property
    def allowance(self) -> int:
        return (self.degraded and self.counter.cadre_movement) or self.counter.movement

    @property
    def holds_ground(self) -> bool:
        """Whether it keeps the enemy out of its hex, as every unit but a commando does (16.4)."""
        return self.counter.type != "commando"

    @property
    def has_zone(self) -> bool:
        return self.size == "regiment" or (self.counter.temporary_zone and not self.has_left_its_start)

    @property
    def is_gone(self) -> bool:
        """Whether it has left the map or been withheld, and so may never enter again (14.0)."""
        return self.withheld or self.has_exited

    @property
    def described(self) -> units.Unit:
        """The unit as the calculators take it. A regiment has its box, and no strength."""
        is_regiment, counter = self.size == "regiment", self.counter
        return units.Unit(
            strength=self.strength,
            chit=counter.chit if is_regiment else None,
            type=counter.type,
            size=self.size,
            nation=counter.nationality,
            army=counter.army,
            supply=self.supply,
            steps=self.steps if is_regiment and not self.eliminated else None,
        )

    @property
    def figures(self) -> str:
        """The figures on the side that is up, with a question mark for a factor that was not given."""
        is_unknown = self.size == "cadre" and self.strength is None
        return f"?-{self.allowance}" if is_unknown else str(self.face)

    def __str__(self) -> str:
        return f"{self.counter.name} ({'cadre ' * (self.size == 'cadre')}{self.figures})"


# The fields of a `UnitInPlay` that each player turn resets.
RESTED = dict.fromkeys(
    ("in_reserve", "has_moved", "has_attacked", "was_replaced", "was_resupplied"), False
) | {"entered_at": None, "entry_hexes": 0}


class Position(pieces.Position[UnitInPlay]):
    @property
    def waiting(self) -> list[UnitInPlay]:
        return [unit for unit in super().waiting if not unit.is_gone]

    def zone_hexes(self, side: str) -> tuple[Hex, ...]:
        """The hexes of a side's units that have a zone of control (7.0)."""
        return pieces.hexes_under(unit for unit in self.units.values() if unit.side == side and unit.has_zone)
