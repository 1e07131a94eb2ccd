"""Where a module puts its counters: in its at-start stacks, and in its scenarios' saved games."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from assistant.core.errors import BadInput
from assistant.importers.vassal.boards.grid import Point
from assistant.importers.vassal.boards.maps import Layout, ModuleBoard, ModuleMap
from assistant.importers.vassal.build_file import descendants, flag, kind
from assistant.importers.vassal.catalogue import Catalogue, CatalogueCounter
from assistant.importers.vassal.lists import whole
from assistant.importers.vassal.module import Module
from assistant.importers.vassal.saves import LARGEST_SAVE, read_save

Where = tuple[ModuleBoard, Point]


@dataclass(frozen=True)
class PlacedCounter:
    """A counter of a set-up, with the board and the pixel where it stands."""

    counter: CatalogueCounter
    where: Where | None  # None on another of the module's maps, or off every board
    is_flipped: bool


def at_start(
    module: Module, map: ModuleMap, board: ModuleBoard, catalogue: Catalogue
) -> Iterator[PlacedCounter]:
    """Yields the counters of the module's at-start stacks, as they stand when that board is in use."""
    layout = map.usual_layout(board)
    in_use = {laid.board.name for laid in layout.boards}
    for holder in module.maps:
        for stack in descendants(holder.element, "SetupStack"):
            owning_board = stack.get("owningBoard", "").replace("<any>", "")
            if holder is map and owning_board and owning_board not in in_use:
                continue
            where = _stack_place(stack, owning_board, layout) if holder is map else None
            for slot in filter(catalogue.slots.__contains__, stack.iter()):
                counter, piece = catalogue.slots[slot]
                yield PlacedCounter(counter, where, piece.is_back_of(counter.piece))


def _stack_place(stack: Element, owning_board: str, layout: Layout) -> Where | None:
    owners = [laid for laid in layout.boards if owning_board in ("", laid.board.name)]
    owners.sort(key=lambda laid: (laid.row, laid.column))
    if flag(stack, "useGridLocation") and (location := stack.get("location")):
        for laid in owners:
            with suppress(BadInput):
                if point := laid.board.places.point_of(location):
                    return laid.board, point
    left, top = layout.corners[owners[0]]
    return layout.locate((left + whole(stack.get("x")), top + whole(stack.get("y"))))


def scenarios(module: Module) -> dict[str, str]:
    """Returns each scenario's name by its ZIP entry. Saved games that no menu offers come last."""
    listed: dict[str, str] = {}
    for entry, name in _offered(module.root, ""):
        listed.setdefault(entry, name)
    others = (name for name in module.archive if name.lower().endswith((".vsav", ".sav")))
    return listed | {entry: PurePosixPath(entry).stem for entry in others if entry not in listed}


def _offered(parent: Element, menu: str) -> Iterator[tuple[str, str]]:
    for element in parent:
        name = element.get("name", "")
        if kind(element) != "PredefinedSetup":
            yield from _offered(element, menu)
        elif flag(element, "isMenu"):
            yield from _offered(element, name)
        elif flag(element, "useFile", True) and (entry := element.get("file")):
            yield entry, ": ".join(filter(None, (menu, name or PurePosixPath(entry).stem)))


def in_scenario(
    module: Module, entry: str, map: ModuleMap, board: ModuleBoard, catalogue: Catalogue
) -> Iterator[PlacedCounter]:
    save = read_save(module.archive.read(entry, LARGEST_SAVE), catalogue.prototypes)
    choice = next((save.choices[id] for id in map.ids if id in save.choices), None)
    layout = map.layout(choice) if choice else map.usual_layout(board)
    for piece in save.pieces:
        found = catalogue.find(piece)
        where = layout.locate(piece.point) if piece.map in map.ids else None
        yield PlacedCounter(found, where, piece.is_back_of(found.piece))
