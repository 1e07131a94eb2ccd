"""The parts of a scenario's set-up: its lines of deployment, its allowances and its budgets (25)."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Hex
from assistant.core.words import capital, counted, listed
from assistant.games.tac_air.setting_up.places import Place, Section
from assistant.wargame.pact_and_nato import SIDES, Side

Obstacle = Literal["bridge", "minefield", "obstruction"]
OBSTACLES: dict[Obstacle, str] = {
    "bridge": "blown bridge",
    "minefield": "minefield",
    "obstruction": "obstruction",
}
Arm = Literal["Air units", "Artillery", "Ground and helicopter", "Air defence"]
ARMS: tuple[Arm, ...] = get_args(Arm)


@dataclass(frozen=True)
class Deployment:
    """One line of a scenario's checklist. Saved games store its name, so that must never change."""

    side: Side
    name: str
    place: Place
    symbol: str = ""  # the organization's symbol on its counters (25.3.2.3)
    turn: int | None = None  # the first turn on which it may enter; None if it starts on the map
    is_whole: bool = True  # False if only the counters that the scenario pictures are used (25.3.2.2)
    allowance: Mapping[Obstacle, int] = field(default_factory=dict)  # for a line of markers, not of units
    note: str = ""

    @property
    def instruction(self) -> str:
        if self.allowance:
            marks = listed(counted(most, OBSTACLES[kind]) for kind, most in self.allowance.items())
            return f"Up to {marks}, {self.place.words}"
        return f"Enters {self.place.words}, from turn {self.turn}" if self.turn else capital(self.place.words)


@dataclass(frozen=True)
class SetUp:
    rule: str
    section: Section | None  # None if both sections of the map are used
    edges: Mapping[Side, Place]  # where each side's aircraft and replacements enter and leave (25.2)
    lines: tuple[Deployment, ...]  # in the order of setting up (25.3.1)
    budgets: Mapping[Arm, tuple[int, int]] = field(default_factory=dict)  # the Pact's points, then NATO's
    notes: tuple[str, ...] = ()

    def line(self, name: str) -> Deployment:
        for line in self.lines:
            if line.name == name:
                return line
        raise BadInput("line", f"this scenario's deployment has no line {quote(name)}")

    def budget(self, side: Side, arm: Arm) -> int:
        return self.budgets[arm][side == "nato"]


class Marker(NamedTuple):
    """An obstacle that a side has marked as it sets up, or that its engineers have placed."""

    side: Side
    obstacle: Obstacle
    hexes: tuple[Hex, ...]  # its hex, or for a bridge, the two on its banks

    def __str__(self) -> str:
        return f"{OBSTACLES[self.obstacle]} {'between' if self.hexes[1:] else 'in'} {listed(self.hexes)}"


@dataclass(frozen=True)
class Checklist:
    """How far a game's set-up has got."""

    done: frozenset[str] = frozenset()  # the names of the lines that are ticked
    lines: Mapping[int, str] = field(default_factory=dict)  # by a unit's id, the line that placed it
    markers: tuple[Marker, ...] = ()


class Lines:
    """Makes one side's lines."""

    def __init__(self, side: Side) -> None:
        self.side = side

    def all(
        self, name: str, symbol: str, place: Place, turn: int | None = None, note: str = ""
    ) -> Deployment:
        return Deployment(self.side, name, place, symbol, turn, note=note)

    def part(
        self, name: str, symbol: str, place: Place, turn: int | None = None, note: str = ""
    ) -> Deployment:
        return Deployment(self.side, name, place, symbol, turn, is_whole=False, note=note)

    def chosen(self, name: str, place: Place, turn: int | None = None, note: str = "") -> Deployment:
        """Returns a line whose organizations the text does not name."""
        return Deployment(self.side, name, place, turn=turn, note=note)

    def marks(
        self, place: Place, bridges: int, mines: int = 0, obstructions: int = 0, note: str = ""
    ) -> Deployment:
        counts = zip(OBSTACLES, (bridges, mines, obstructions), strict=True)
        allowance = {kind: most for kind, most in counts if most}
        return Deployment(
            self.side, f"{SIDES.labels[self.side]} obstacles", place, allowance=allowance, note=note
        )
