"""The two sides of every game in which the Warsaw Pact fights NATO."""

from typing import Literal

from assistant.wargame.sides import Names, Sides

Side = Literal["pact", "nato"]
SIDES = Sides[Side]({"pact": Names("the Pact", "Pact"), "nato": Names("NATO", "NATO")})
