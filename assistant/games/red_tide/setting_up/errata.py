"""The three set-up hexes that are misprinted on West's counters (3.0)."""

from typing import NamedTuple

from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import listed
from assistant.games.red_tide.map.counters import AirCounter, Counter
from assistant.games.red_tide.sides import Nation


class Erratum(NamedTuple):
    name: str
    nation: Nation
    kind: str
    printed: Hex
    hex: Hex

    def __str__(self) -> str:
        return f"the {self.name} sets up in {self.hex} (not {self.printed})"

    @property
    def step(self) -> Step:
        return Step("3.0", f"By the rulebook's errata, {self}")


ERRATA = (
    Erratum("Danish 1st Mechanized Brigade", "danish", "mechanized", "0653", "0654"),
    Erratum("Danish 2nd Mechanized Brigade", "danish", "mechanized", "0802", "0803"),
    Erratum("West German 3rd Helicopter Brigade", "west_german", "helicopter", "0234", "0235"),
)
MISPRINTS = f"Three counters are misprinted: {listed(ERRATA)}."


def erratum(counter: Counter | AirCounter, hex: Hex | None) -> Erratum | None:
    """Returns the correction for a counter like this one in this set-up hex, if the rulebook has one."""
    kind = counter.kind if isinstance(counter, Counter) else "helicopter" if counter.helicopter else None
    given = (counter.nation, kind, hex)
    return next((each for each in ERRATA if (each.nation, each.kind, each.printed) == given), None)
