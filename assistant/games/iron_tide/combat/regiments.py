"""A regiment with the chit that is kept under it, and the little of that which a battle shows (9.0)."""

from typing import Annotated

from pydantic import Field

from assistant.core.values import Flag, Name, Value, Whole
from assistant.games.iron_tide.units import REGIMENT_STEPS, Count, Nation, Type, Unit

MOST_REGIMENTS = 200  # the chits that one side can keep
Strength = Annotated[Whole, Field(ge=1, le=99)]


class ShownChit(Value):
    """A regiment's counter, and the side of its chit that is up."""

    name: Name
    type: Type
    nation: Nation
    strength: Strength

    @property
    def unit(self) -> Unit:
        return Unit(strength=self.strength, type=self.type, size="regiment", nation=self.nation)


class Regiment(Value):
    name: Name
    type: Type = "infantry"
    nation: Nation
    full: Strength
    reduced: Count | None = None  # 0 makes it a two-step unit (11.78)
    is_reduced: Flag = False

    @property
    def face(self) -> ShownChit:
        strength = (self.is_reduced and self.reduced) or self.full
        return ShownChit(name=self.name, type=self.type, nation=self.nation, strength=strength)

    @property
    def unit(self) -> Unit:
        return self.face.unit.but(steps=REGIMENT_STEPS - (self.is_reduced or self.reduced == 0))


class UnitChit(Value):
    """What is known of the chit under a counter. The counter itself says which side is up."""

    full: Strength | None = None
    reduced: Count | None = None  # 0 makes it a two-step unit (11.78)
