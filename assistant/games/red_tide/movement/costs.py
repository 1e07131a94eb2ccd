"""What it costs to enter one hex (6), counted in half points."""

from typing import NamedTuple, Self

from pydantic import model_validator

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.values import Flag, Value, Whole
from assistant.games.red_tide.map.terrain import (
    Across,
    TerrainChart,
    Terrains,
    across_name,
    features,
    terrain_name,
)
from assistant.games.red_tide.sides import check_roll

MOST_MARKERS = 500


class PathHex(Value):
    """A hex to enter, and the hexside on the way in."""

    hex: Hex | None = fact("Hex", "The hex's number, which only names it in the working.", None)
    terrain: Terrains = fact("Terrain", "The terrain of the hex.", ())
    road: Flag = fact("Road", "The unit enters along a road (6.7).", False)
    across: Across | None = fact(
        "Across", "The river or other hexside that is crossed on the way in, if any.", None
    )
    civilians: Flag = fact("Fleeing civilians", "The hex has a Fleeing Civilians marker (6.8).", False)
    zoc: Flag = fact("Enemy zone", "The hex is in an enemy zone of control.", False)
    cloud_zoc: Flag = fact("Cloud zone", "The hex is in a mushroom cloud's zone of control (15.3).", False)
    civilian_rolls: tuple[Whole, ...] = fact(
        "Civilians rolls",
        "In West, the Pact's roll for each marker that it eliminates here (6.8).",
        (),
        max_length=MOST_MARKERS,
    )
    eliminated: Whole = fact(
        "Markers eliminated",
        "In South, how many markers the Pact eliminates here (6.8).",
        0,
        ge=0,
        le=MOST_MARKERS,
    )

    @model_validator(mode="after")
    def _rolls_are_possible(self) -> Self:
        if self.elimination and not self.civilians:
            raise BadInput(self.elimination, "there are no civilians in this hex to eliminate")
        for position, roll in enumerate(self.civilian_rolls):
            check_roll("pact", roll, f"civilian_rolls[{position}]")
        return self

    @property
    def elimination(self) -> str | None:
        """The name of the field that eliminates civilians here, or None if none are eliminated."""
        return "civilian_rolls" if self.civilian_rolls else "eliminated" if self.eliminated else None

    @property
    def jammed(self) -> bool:
        return self.civilians and not self.elimination

    @property
    def gives_road_rate(self) -> bool:
        """Whether the road rate applies: not among civilians, nor over an unbridged major river (6.7-6.9)."""
        return self.road and not self.jammed and self.across not in ("major_river", "impassable")


class Cost(NamedTuple):
    rule: str
    reason: str
    halves: int


def obstacle(hex: PathHex, airmobile: bool, chart: TerrainChart) -> Step | None:
    """Returns what bars the hex to a unit of any allowance, or None. Its text follows the hex's name."""
    if not (airmobile and chart.variant.airmobile_crosses_sea):
        if "sea" in hex.terrain:
            return Step("6.0", "is all sea, which no unit may enter")
        if hex.across == "impassable":
            return Step("6.5", "is across an impassable hexside")
    if is_unpriced(hex, airmobile, chart):
        return Step("6.0", "is a peak, whose cost is on the printed terrain chart and has not been entered")
    return None


def is_unpriced(hex: PathHex, airmobile: bool, chart: TerrainChart) -> bool:
    return "peak" in hex.terrain and "peak" not in chart.costs and not (airmobile or hex.gives_road_rate)


def costs(hex: PathHex, airmobile: bool, chart: TerrainChart) -> list[Cost]:
    """Returns each part of the cost of entering a hex with no obstacle, other than by a red arrow."""
    crossing = (
        [Cost("6.0", across_name(hex.across), 2 * chart.costs.get(hex.across, 0))] if hex.across else []
    )
    other = chart.other_costs
    if hex.gives_road_rate:
        rule, reason = ("6.9", "road and bridge") if hex.across == "bridge" else ("6.7", "road")
        road = Cost(rule, reason, other["Road in halves"])
        return [road, *crossing] if hex.across in chart.paid_on_roads and not airmobile else [road]
    if airmobile:
        return [Cost("6.11", "airmobile", 2 * other["Airmobile"])]
    ground = [Cost("6.0", feature, 2 * chart.costs[feature]) for feature in features(hex.terrain)]
    jam = [Cost("6.8", "civilians", 2 * other["Civilians"])] if hex.jammed else []
    return [
        *(ground or [Cost("6.0", terrain_name(hex.terrain).lower(), 2 * other["Clear"])]),
        *crossing,
        *jam,
    ]


def rounded_up(halves: int) -> int:
    """Rounds half points up to a whole point, as on stopping or on leaving the road rate (6.7)."""
    return halves + halves % 2


def added_cost(hex: PathHex, spent: int, airmobile: bool, chart: TerrainChart) -> int:
    """Returns the half points that entering the hex adds to the total, with any rounding."""
    rounding = 0 if hex.gives_road_rate else rounded_up(spent) - spent
    return rounding + sum(part.halves for part in costs(hex, airmobile, chart))
