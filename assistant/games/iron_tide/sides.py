"""The two sides."""

from typing import Literal

from assistant.wargame.sides import Names, Sides

Side = Literal["german", "allied"]
SIDES = Sides[Side]({"german": Names("the Germans", "German"), "allied": Names("the Allies", "Allied")})
