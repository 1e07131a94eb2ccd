"""The two sides."""

from typing import Literal

Side = Literal["pact", "nato"]

SIDES: tuple[Side, ...] = ("pact", "nato")
ENEMY: dict[Side, Side] = {"pact": "nato", "nato": "pact"}
NAMES: dict[Side, str] = {"pact": "the Pact", "nato": "NATO"}
TITLES: dict[Side, str] = {"pact": "The Pact", "nato": "NATO"}
