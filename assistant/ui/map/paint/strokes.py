"""The corrections that each stroke of a brush makes. Tracing only lays down, so it confirms an estimate."""

from collections.abc import Iterable, Mapping
from typing import Literal

from assistant.boards.board import Board
from assistant.boards.corrections import NOTHING, Correction, HexCorrection, HexsideCorrection
from assistant.boards.tracing import HexPair
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.ui.map.paint.palette import Palette

HexsideFact = Literal["road", "across"]  # the two facts of a hexside


def grounds(board: Board, palette: Palette, given: Mapping[Hex, str]) -> list[Correction]:
    """Gives each hex a new ground, and keeps its features."""
    return [
        HexCorrection(
            hex=hex,
            terrain=(
                *palette.words_of(ground),
                *(word for word in board.hexes[hex].terrain if word in palette.features),
            ),
        )
        for hex, ground in given.items()
    ]


def feature(board: Board, palette: Palette, hex: Hex, word: str) -> list[Correction]:
    """Adds a feature to a hex, or takes it away if it is there."""
    terrain = board.hexes[hex].terrain
    if palette.ground_of(terrain) is None:
        raise BadInput("", f"first paint the main terrain of {hex}, such as clear")
    kept = tuple(each for each in terrain if each not in (word, palette.features[word].replaces))
    return [HexCorrection(hex=hex, terrain=kept if word in terrain else (*kept, word))]


def road(sides: Iterable[HexPair]) -> list[Correction]:
    return [HexsideCorrection(hexes=side, road=True) for side in sides]


def river(board: Board, palette: Palette, sides: Iterable[HexPair], word: str) -> list[Correction]:
    """Lays a river along the hexsides, leaving any bridge of its own in place."""
    bridges = {each for each, paint in palette.crossings.items() if paint.stands_on == word}
    return [
        HexsideCorrection(hexes=side, across=word)
        for side in sides
        if board.hexside(*side).across not in bridges
    ]


def spot(board: Board, palette: Palette, side: HexPair, word: str) -> list[Correction]:
    """Adds a bridge or the like, confirms an estimated one, or takes a confirmed one away."""
    now = board.hexside(*side)
    is_there = now.across == word and "across" in now.confirmed
    return [HexsideCorrection(hexes=side, across=palette.crossings[word].stands_on if is_there else word)]


def erased(board: Board, sides: Iterable[HexPair], line: HexsideFact) -> list[Correction]:
    """Erases the road or the crossing of each hexside that has one. A stray tap thus confirms nothing."""
    nothing: dict[str, object] = {line: False if line == "road" else NOTHING}
    return [
        HexsideCorrection.parse({"hexes": side, **nothing})
        for side in sides
        if getattr(board.hexside(*side), line)
    ]


def swept(board: Board, palette: Palette, sides: Iterable[HexPair], line: HexsideFact) -> list[Correction]:
    """Erases estimates. A river that was traced under an estimated bridge is left whole."""
    corrections: list[Correction] = []
    for side in sides:
        paint = palette.crossings.get(board.hexside(*side).across or "") if line == "across" else None
        if paint and paint.stands_on and _is_traced_through(board, side, paint.stands_on):
            corrections.append(HexsideCorrection(hexes=side, across=paint.stands_on))
        else:
            corrections += erased(board, [side], line)
    return corrections


def _is_traced_through(board: Board, bridge: HexPair, river: str) -> bool:
    """Whether a confirmed river goes on from both ends of a bridge.

    One end is not enough, since a bridge that the river only touches may lie on another river.
    """
    word = board.hexside(*bridge).across

    def goes_on(side: HexPair, flank: Hex) -> bool:
        for hex in side:
            onward = board.hexside(hex, flank)
            if onward.across in (river, word) and "across" in onward.confirmed:
                return True
            if onward.across == word and (key := frozenset((hex, flank))) not in seen:
                seen.add(key)
                if all(goes_on((hex, flank), each) for each in _flanks(board, (hex, flank)) - {*side}):
                    return True
        return False

    seen = {frozenset(bridge)}
    return all(goes_on(bridge, flank) for flank in _flanks(board, bridge))


def _flanks(board: Board, side: HexPair) -> set[Hex]:
    """Returns the two hexes at the ends of a hexside."""
    return set.intersection(*({*board.grid.neighbours(hex).values()} for hex in side))


def estimated(board: Board, line: HexsideFact) -> list[HexPair]:
    """Lists the hexsides with a road, or with a crossing, that nobody has confirmed."""
    return [
        (key.partition("/")[0], key.partition("/")[2])
        for key, side in board.hexsides.items()
        if getattr(side, line) and line not in side.confirmed
    ]
