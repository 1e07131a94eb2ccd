"""Which aircraft each numbered air unit is, for the scenarios that say only "all" (28.2.3, 28.3.3)."""

from typing import NamedTuple

from assistant.wargame.pact_and_nato import Side


class Run(NamedTuple):
    """Air units of one type, with consecutive numbers."""

    type: str
    first: int
    last: int
    rule: str  # the rule that identifies them

    def __str__(self) -> str:
        return f"{self.type} {self.first}-{self.last}"


AIR_UNITS: dict[Side, int] = {"nato": 50, "pact": 24}
# fmt: off
RUNS: dict[Side, tuple[Run, ...]] = {
    "nato": (
        Run("F-15", 1, 6, "28.2.3"), Run("F-4G", 7, 12, "9.5.1"), Run("F-16", 13, 18, "27.2.3"),
        Run("A-10", 19, 24, "27.2.3"), Run("EF-111", 25, 26, "28.2.3"), Run("F-111", 27, 28, "27.2.3"),
        Run("RF-4", 31, 32, "28.2.3"), Run("F-4F", 33, 36, "27.3.3"), Run("Tornado", 37, 38, "26.2.3"),
        Run("Alpha", 39, 42, "28.1.3"), Run("RF-4", 45, 46, "28.1.3"), Run("CF-18", 47, 50, "27.3.3"),
    ),
    "pact": (
        Run("MiG-21", 1, 2, "27.4.3"), Run("MiG-23", 4, 6, "27.4.3"), Run("MiG-27", 7, 9, "27.4.3"),
        Run("MiG-29", 10, 12, "27.3.3"), Run("Su-17", 16, 18, "28.1.3"), Run("Su-24", 19, 20, "28.1.3"),
        Run("Su-25", 22, 24, "27.3.3"),
    ),
}
# fmt: on


def all_identified(side: Side) -> str:
    """Returns every run of the side's air units, as a scenario lists them."""
    return " ".join(map(str, RUNS[side]))


def unidentified(side: Side) -> list[int]:
    """Returns the numbers of the side's air units whose type the rulebook's text never gives."""
    known = {number for run in RUNS[side] for number in range(run.first, run.last + 1)}
    return [number for number in range(1, AIR_UNITS[side] + 1) if number not in known]
