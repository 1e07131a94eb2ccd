"""What the owner reads off the printed game, beside its board and its charts."""

from collections.abc import Iterable

from assistant.core.hexes import Hex
from assistant.core.values import Value
from assistant.games.red_tide.civilians.fleeing import Markers
from assistant.games.red_tide.map.counters import AirCounter, Counter

MARKER_SUPPLY = "civilian markers"
US_BOUNDARY = "hex south of the US set-up boundary"
FACTS = {MARKER_SUPPLY: Markers, US_BOUNDARY: Hex}


def air_box(board: str) -> str:
    return f"{board} air"


def boxes(boards: Iterable[str]) -> dict[str, type[Value]]:
    return {box: kind for board in boards for box, kind in ((board, Counter), (air_box(board), AirCounter))}
