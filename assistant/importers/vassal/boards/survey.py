"""What each board of a module has to offer our grid, for the owner to choose from."""

from dataclasses import dataclass, replace
from typing import Final

from assistant.boards.corrections import MOST_LETTERED
from assistant.boards.fit import Fit
from assistant.core.errors import BadInput
from assistant.core.hexes import Grid
from assistant.importers.picture_limits import MEGAPIXELS
from assistant.importers.vassal.boards.maps import ModuleBoard
from assistant.importers.vassal.boards.matching import Match, match
from assistant.importers.vassal.module import Module

_WIDEST = Grid("column_row", (0, 99), (0, 99), "odd"), Grid("lettered", (1, MOST_LETTERED), (0, 99), "odd")
_STAGGERS: Final = ("odd", "even")


@dataclass(frozen=True)
class BoardOffer:
    """One board of a module, and how well its labels agree with our grid."""

    map: int  # by position, since names repeat
    board: int
    map_name: str
    name: str
    size: tuple[int, int] | None = None  # None without an image that can be read
    labels: int = 0
    agreeing: int = 0  # the labels that are our hexes and lie as ours do, if the grid can be fitted by them
    error: float = 0
    problem: str = ""  # why it cannot
    grid: Grid | None = None  # our grid, with the stagger, and if it is open the numbering, that they fit

    @property
    def promise(self) -> tuple[int, int, int]:
        width, height = self.size or (0, 0)
        return self.agreeing, self.labels, width * height


def survey(
    module: Module, grid: Grid, stagger_is_open: bool = False, numbering_is_open: bool = False
) -> list[BoardOffer]:
    """Compares each board with our grid. If the rulebook leaves the stagger open, both are tried.

    If the numbering is open too, each board is offered with the grid that its own labels make.
    """
    other = replace(grid, raised="even" if grid.raised == "odd" else "odd") if stagger_is_open else None
    offers = [
        _offer(BoardOffer(number, position, map.name, board.name), board, grid, other, numbering_is_open)
        for number, map in enumerate(module.maps)
        for position, board in enumerate(map.boards)
    ]
    if not offers:
        raise BadInput("", "this module has no board; its boards may be in separate files or extensions")
    return offers


def _offer(
    offer: BoardOffer, board: ModuleBoard, grid: Grid, other: Grid | None, is_open: bool
) -> BoardOffer:
    try:
        offer = replace(offer, size=_image_size(board))
        own = _own_grid(board) if is_open else None
        found = match(board.places, own or grid)
        if other and not own and (rival := match(board.places, other)).agreeing > found.agreeing:
            found = rival
    except BadInput as error:
        return replace(offer, problem=error.problem)
    if not found.fit:
        return replace(offer, labels=found.labels, problem=_why_not(found))
    return replace(offer, labels=found.labels, agreeing=found.agreeing, error=found.error, grid=found.grid)


def _own_grid(board: ModuleBoard, rows_reversed: bool = False) -> Grid | None:
    """Returns the smallest grid that holds the most of a board's labels where they lie, if any does."""
    widest = (
        replace(grid, raised=raised, rows_reversed=rows_reversed) for grid in _WIDEST for raised in _STAGGERS
    )
    best = max((match(board.places, each) for each in widest), key=lambda found: found.agreeing)
    if not best.fit:
        return None if rows_reversed else _own_grid(board, rows_reversed=True)
    columns, rows = ([*map(line, best.hexes)] for line in (best.grid.column, best.grid.row))
    grid = replace(best.grid, columns=(min(columns), max(columns)), rows=(min(rows), max(rows)))
    return _upright(grid, best.fit)


def _upright(grid: Grid, fit: Fit) -> Grid:
    """Returns the grid turned to lie as the picture does. A fit alone would turn the picture instead."""
    (x, y), (next_x, next_y) = fit.to_pixels([(0, 0), (1, 0)])
    right, up = next_x - x, y - next_y  # the way in which the columns follow each other on the picture
    grid = replace(grid, pointy=abs(up) > abs(right))
    if max(right, up, key=abs) > 0:
        return grid
    turned = replace(grid, columns_reversed=True, rows_reversed=not grid.rows_reversed)
    return replace(turned, raised="even" if grid.raised == "odd" else "odd")


def _image_size(board: ModuleBoard) -> tuple[int, int]:
    width, height = board.size if board.entry else (0, 0)
    if width * height > MEGAPIXELS * 10**6:
        raise BadInput("", f"its image is {width:,} by {height:,}, and the limit is {MEGAPIXELS} megapixels")
    return width, height


def _why_not(found: Match) -> str:
    if not found.labels:
        return found.places.unsupported or "it has no hex numbering"
    if not found.ours:
        return f"none of its {found.labels:,} labels is a hex of this board"
    return (
        f"its hexes are numbered differently from this board's: {found.ours:,} of its "
        f"{found.labels:,} labels are numbers on this "
        "board, but they are in other places"
    )
