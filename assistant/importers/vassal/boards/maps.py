"""A module's maps, their boards, and how the boards are laid side by side."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar
from xml.etree.ElementTree import Element

from assistant.core.errors import BadInput, quote
from assistant.core.words import listed, plain
from assistant.importers.archive import MB
from assistant.importers.pictures import picture_size
from assistant.importers.vassal.archive import ModuleArchive
from assistant.importers.vassal.boards.grid import Point, Size
from assistant.importers.vassal.boards.zones import Places
from assistant.importers.vassal.build_file import is_own_java, kind
from assistant.importers.vassal.lists import split, whole

LARGEST_IMAGE = 1000 * MB
MOST_LAID = 200
_MOST_LISTED = 40


class ModuleBoard:
    def __init__(self, element: Element, archive: ModuleArchive) -> None:
        self._element, self._archive = element, archive
        self.name, self.image = element.get("name", ""), element.get("image", "")

    @property
    def entry(self) -> str:
        """The name of the ZIP entry that holds the board's image."""
        if entry := self._archive.image(self.image):
            return entry
        raise BadInput(
            "", f"its image {quote(self.image)} is not in the module" if self.image else "it has no image"
        )

    @cached_property
    def size(self) -> Size:
        if not self.image:
            return whole(self._element.get("width"), 500), whole(self._element.get("height"), 500)
        with self._archive.open(self.entry, LARGEST_IMAGE) as file:
            return picture_size(file)

    @cached_property
    def places(self) -> Places:
        return Places(self._element, lambda: self.size)


@dataclass(frozen=True)
class LaidBoard:
    """A board, with its column and row among the boards of a map."""

    board: ModuleBoard
    column: int = 0
    row: int = 0
    is_reversed: bool = False


@dataclass(frozen=True)
class Layout:
    """The boards in use on a map."""

    boards: Sequence[LaidBoard]
    edge: Point

    @cached_property
    def corners(self) -> dict[LaidBoard, Point]:
        """The top left corner of each board, in map pixels."""
        return {laid: self._corner(laid) for laid in self.boards}

    def _corner(self, laid: LaidBoard) -> Point:
        left = (each for each in self.boards if each.row == laid.row and each.column < laid.column)
        above = (each for each in self.boards if each.column == laid.column and each.row < laid.row)
        return (
            self.edge[0] + sum(each.board.size[0] for each in left),
            self.edge[1] + sum(each.board.size[1] for each in above),
        )

    def locate(self, point: Point) -> tuple[ModuleBoard, Point] | None:
        """Returns the board under a map pixel, and the pixel of that board's image."""
        for laid, (left, top) in self.corners.items():
            x, y, (width, height) = point[0] - left, point[1] - top, laid.board.size
            if 0 <= x < width and 0 <= y < height:
                return laid.board, (width - x, height - y) if laid.is_reversed else (x, y)
        return None


class ModuleMap:
    def __init__(self, element: Element, picker: Element, number: int, archive: ModuleArchive) -> None:
        self.element, self.name = element, element.get("mapName", "")
        self.ids = self.name, f"Map{number}"  # a saved game may use either
        self.boards = [
            ModuleBoard(each, archive)
            for each in picker.iter()
            if kind(each) == "Board" or (is_own_java(each) and each.tag.endswith("Board"))
        ]
        self._edge = whole(element.get("edgeWidth")), whole(element.get("edgeHeight"))
        self._usual = picker.findtext("setup", "").strip()

    def board(self, name: str) -> ModuleBoard:
        return named("board", name, self.boards, f"the map {quote(self.name)}")

    def layout(self, choice: str) -> Layout:
        """Reads a choice of boards, as the build file and saved games write it."""
        boards, items = _by_name(self.boards), split(choice, "\t")[1 : 1 + 3 * MOST_LAID]
        laid = []
        for name, column, row in zip(items[::3], items[1::3], items[2::3], strict=False):
            upright = name if name in boards else split(name, "/")[0]
            if board := boards.get(upright) or boards.get(name.removesuffix("/rev")):
                is_reversed = name != board.name and name.endswith("/rev")
                laid.append(LaidBoard(board, whole(column), whole(row), is_reversed))
        return Layout(laid, self._edge)

    def usual_layout(self, board: ModuleBoard) -> Layout:
        """Returns the module's own layout if that uses the board, and otherwise the board alone."""
        usual = self.layout(self._usual)
        return (
            usual
            if any(each.board is board for each in usual.boards)
            else Layout([LaidBoard(board)], self._edge)
        )


Named = TypeVar("Named", ModuleMap, ModuleBoard)


def _by_name(things: Iterable[Named]) -> Mapping[str, Named]:
    found: dict[str, Named] = {}
    for each in things:
        found.setdefault(each.name, each)
    return found


def named(noun: str, name: str, things: Sequence[Named], holder: str) -> Named:
    """Finds a map or a board by its exact name, or else in any case if only one matches."""
    known = _by_name(things)
    alike = [known[name]] if name in known else [each for each in things if plain(each.name) == plain(name)]
    if len(alike) == 1:
        return alike[0]
    names = [repr(each[:200]) for each in known]
    if len(names) > _MOST_LISTED:
        names[_MOST_LISTED:] = [f"{len(names) - _MOST_LISTED} more"]
    raise BadInput("", f"{holder} has no {noun} {quote(name)}; it has {listed(names) or 'none'}")
