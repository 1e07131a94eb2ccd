"""The two sides (4.1)."""

from typing import Literal

Side = Literal["pact", "nato"]
SIDE_NAMES: dict[Side, str] = {"pact": "Pact", "nato": "NATO"}
ENEMY: dict[Side, Side] = {"pact": "nato", "nato": "pact"}
