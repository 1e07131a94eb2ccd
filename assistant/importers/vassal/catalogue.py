"""The different counters of a module. Those that look the same are one, so that they are typed in once."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from assistant.core.errors import BadInput
from assistant.importers.vassal.build_file import kind
from assistant.importers.vassal.pieces import ModulePiece, Prototypes
from assistant.store.user_data.tray import MOST_IN_A_TRAY

_GROUPS = 2  # of the tabs and lists around a slot, how many of the nearest say where it is filed


@dataclass(frozen=True)
class CatalogueCounter:
    """One of a module's different counters, with the tab or list that it is filed under."""

    key: str
    name: str
    group: str
    piece: ModulePiece


def _pictures(piece: ModulePiece) -> tuple[object, ...]:
    return piece.basic_name, piece.image, [layer.images for layer in piece.layers]


class Catalogue:
    def __init__(self, root: Element) -> None:
        self.prototypes = Prototypes(root)
        self.counters: dict[str, CatalogueCounter] = {}
        self.slots: dict[Element, tuple[CatalogueCounter, ModulePiece]] = {}
        self._by_id: dict[str, CatalogueCounter] = {}
        self._by_pictures: dict[str, CatalogueCounter] = {}
        self._by_name: dict[tuple[str, str], dict[str, CatalogueCounter]] = {}
        # The tray comes first, as it files counters best. Cards come last.
        found = sorted(_slots(root, ()), key=lambda each: (kind(each[0]) == "CardSlot", not each[1]))
        for element, groups in found:
            if piece := self.prototypes.slot(element):
                counter = self._add(piece, element.get("entryName", ""), " › ".join(groups[-_GROUPS:]))
                self.slots[element] = counter, piece
                self._by_id.setdefault(element.get("gpid") or piece.slot_id, counter)

    def _add(self, piece: ModulePiece, shown_as: str, group: str) -> CatalogueCounter:
        look = piece.name, piece.front, piece.back, piece.texts
        key = sha256(ascii(look).encode()).hexdigest()[:16]
        if key not in self.counters:
            if len(self.counters) >= MOST_IN_A_TRAY:
                raise BadInput("", f"the limit is {MOST_IN_A_TRAY:,} different counters in a module")
            names = piece.name, shown_as, *(PurePosixPath(image).stem for image, _ in piece.front)
            name = next(filter(str.strip, names), "Unnamed")
            self.counters[key] = counter = CatalogueCounter(key, name, group, piece)
            self._by_pictures.setdefault(repr((_pictures(piece), piece.texts)), counter)
            self._by_name.setdefault((piece.basic_name, piece.image), {})[key] = counter
        return self.counters[key]

    def find(self, piece: ModulePiece) -> CatalogueCounter:
        """Returns the catalogue's counter for a piece of a saved game, which may be of an older version."""
        slot = self._by_id.get(piece.slot_id) if piece.slot_id else None
        if slot and (slot.piece.basic_name, slot.piece.image) == (piece.basic_name, piece.image):
            return slot
        if same := self._by_pictures.get(repr((_pictures(piece), piece.texts))):
            return same
        alike = list(self._by_name.get((piece.basic_name, piece.image), {}).values())
        return alike[0] if piece.image and len(alike) == 1 else self._add(piece, "", "")


def _slots(parent: Element, groups: tuple[str, ...]) -> Iterator[tuple[Element, tuple[str, ...]]]:
    for element in parent:
        if kind(element) in ("PieceSlot", "CardSlot"):
            yield element, groups
        else:
            name = element.get("entryName", "").strip()
            yield from _slots(element, (*groups, name) if name else groups)
