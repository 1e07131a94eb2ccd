"""What each side starts with."""

from typing import Annotated

from pydantic import Field

from assistant.core.values import Value, Whole
from assistant.games.red_storm.combat.support import MOST_IN_A_POOL
from assistant.wargame.pact_and_nato import Side

Count = Annotated[Whole, Field(ge=0, le=MOST_IN_A_POOL)]


class Pool(Value):
    """Support markers in hand, and the units that are still to arrive."""

    support: Count
    land: Count
    air: Count

    def moved_by(self, old: "Pool", new: "Pool") -> "Pool":
        """Returns this pool with each count changed by as much as `new` differs from `old`."""
        counts = {name: count + getattr(new, name) - getattr(old, name) for name, count in self}
        return self.but(**{name: max(0, min(MOST_IN_A_POOL, count)) for name, count in counts.items()})


POOL_NAMES = {"support": "support markers", "land": "land to come", "air": "air to come"}
POOLS: dict[Side, Pool] = {"pact": Pool(support=15, land=29, air=12), "nato": Pool(support=0, land=27, air=9)}
AIR_UNITS: dict[Side, int] = {"pact": 37, "nato": 31}
ASSETS: dict[Side, int] = {"pact": 24, "nato": 18}
AIRBORNE: dict[Side, int] = {"pact": 6, "nato": 4}
# Each formation, with the colour of its area and its number of units.
FORMATIONS: dict[Side, dict[str, tuple[str, int]]] = {
    "nato": {
        "Denmark, Netherlands": ("Orange", 5),
        "Belgium, UK": ("White", 5),
        "US, Canada": ("Red", 9),
        "France": ("Yellow", 5),
        "West Germany": ("All of West Germany", 11),
    },
    "pact": {
        "2nd Guards Tank Army": ("Grey", 7),
        "20th Guards Army": ("Blue", 6),
        "3rd Shock Army": ("Yellow", 5),
        "8th Guards Army": ("Orange", 6),
        "1st Guards Army": ("White", 5),
        "Central Group": ("Purple", 7),
    },
}
DIVISIONS = {
    "2nd Guards Tank Army": ("16G", "2G", "207", "94G", "21", "4G-EG", "1G-EG"),
    "20th Guards Army": ("90G", "32G", "25", "20G", "9-EG", "35"),
    "3rd Shock Army": ("10G", "72G", "47G", "7-EG", "3"),
    "8th Guards Army": ("79G", "8G", "39G", "57G", "27G", "8-EG"),
    "1st Guards Army": ("11G", "9", "6G", "1G", "20G"),
    "Central Group": ("15G", "31", "1Cz", "18G", "48", "30G", "2Cz"),
}
PACT_AIRBORNE = ("103G", "76G", "7G", "CF", "NF", "WF")
# The letters of each NATO nation, with its name and the number of units that it sets up.
NATIONS = {
    "DE": ("Denmark", 3),
    "NL": ("Netherlands", 2),
    "BL": ("Belgium", 2),
    "UK": ("United Kingdom", 3),
    "US": ("United States", 8),
    "CN": ("Canada", 1),
    "F": ("France", 5),
    "WG": ("West Germany", 11),
}
NATO_AIRBORNE = {"US": 2, "WG": 2}
AWACS: dict[Side, str] = {"pact": "Mainstay", "nato": "E-3 Sentry"}
AIR_REINFORCEMENTS: dict[Side, dict[str, int]] = {
    "pact": {AWACS["pact"]: 1, "MiG-21": 4, "MiG-23": 3, "Su-17": 2, "Su-24": 2},
    "nato": {AWACS["nato"]: 1, "A-10": 1, "F-4": 3, "Cobra": 1, "Tornado": 1, "Jaguar": 1, "Alphajet": 1},
}
