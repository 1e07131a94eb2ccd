"""The differences between the land rules of West and South, which are otherwise one system.

A rule goes by the board that it is played on, so in the combined game each map keeps its own.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.ruling import Step, Working
from assistant.wargame.game import Context

BoardId = Literal["red-tide-west", "red-tide-south"]
_LAST_OF_WEST = "1800"


@dataclass(frozen=True, eq=False)
class Variant:
    board: BoardId
    name: str
    neutrals: tuple[str, ...]  # 6.10, 13.1
    terrain: tuple[str, ...]  # 6.0, beyond clear, coastal and sea
    barrier: str  # 6.5
    free_sizes: tuple[str, ...]  # 5.1
    homelands: tuple[str, ...]  # 8.1: whose civilians flee
    no_effect: str  # 10.7
    without_terrain: tuple[str, ...] = ()  # 3.1
    airmobile_crosses_sea: bool = False  # 6.5
    civilians_cost_a_roll: bool = True  # 6.8
    civilians_flee_any_unit: bool = False  # 8.1
    civilians_keep_to_roads: bool = False  # 8.4
    chemicals_start_exodus: bool = True  # 8.2
    retreats_avoid_neutrals: bool = False  # 10.7
    leader_shifts: tuple[int, ...] = (1, 2, 3, 4)  # 12.4
    numbers: Mapping[str, str] = field(default_factory=dict)  # its rule numbers, where not West's

    def cite(self, rule: str) -> str:
        return self.numbers.get(rule, rule)

    def cited(self, steps: Iterable[Step]) -> list[Step]:
        return [replace(step, rule=self.cite(step.rule)) for step in steps]

    def working(self) -> Working:
        return Working(self.numbers)


WEST = Variant(
    board="red-tide-west",
    name="West",
    neutrals=("denmark", "austria"),
    terrain=("hills", "forest"),
    barrier="red_arrow",
    free_sizes=("company", "battalion", "regiment"),
    homelands=("west_germany",),
    no_effect="-",
    without_terrain=("france", "luxembourg", "netherlands", "czechoslovakia", "poland"),
)
SOUTH = Variant(
    board="red-tide-south",
    name="South",
    neutrals=("austria", "yugoslavia"),
    terrain=("hills", "peak", "forest"),
    barrier="impassable",
    free_sizes=(*WEST.free_sizes, "brigade"),
    homelands=("italy", "austria"),
    no_effect="[S]",
    airmobile_crosses_sea=True,
    civilians_cost_a_roll=False,
    civilians_flee_any_unit=True,
    civilians_keep_to_roads=True,
    chemicals_start_exodus=False,
    retreats_avoid_neutrals=True,
    leader_shifts=(1,),
    numbers={
        "2.4": "2.3",
        "4.1": "18.0",
        "6.10": "13.1",
        "6.11": "6.10",
        "8.3a": "8.3",
        "8.3b": "8.3",
        "8.3c": "8.3",
        "10.1": "10.2",
        "10.2": "10.3",
        "10.3": "10.7",
        "18.1": "18.0",
        "18.2": "18.0",
        "18.3": "6.8",
    },
)
VARIANTS: dict[str, Variant] = {variant.board: variant for variant in (WEST, SOUTH)}


def variant_of(board: Board) -> Variant:
    return VARIANTS[board.id]


def variant_at(hex: Hex) -> Variant:
    return SOUTH if hex > _LAST_OF_WEST else WEST


def is_south_alone(context: Context[Any]) -> bool:
    """Returns whether South is played without West.

    There are then no drops, nuclear weapons, points or rebuilds (7.0, 15.0, 18.0, 20.0).
    """
    return WEST.board not in context.boards
