"""What a module calls each cell of a grid."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from assistant.core.errors import BadInput, quote
from assistant.importers.vassal.boards.grid import GridCell, Lattice, Size, near
from assistant.importers.vassal.build_file import flag, kind
from assistant.importers.vassal.lists import whole

LONGEST_TEMPLATE = 500
LONGEST_PART = 100
_VARIABLE = re.compile(r"\$([^$]*)\$")


def check_template(template: str, *known: str) -> str:
    if len(template) > LONGEST_TEMPLATE:
        raise BadInput("", f"the limit for the pattern of its labels is {LONGEST_TEMPLATE} characters")
    if template.strip().startswith("{") and template.strip().endswith("}"):
        raise BadInput("", f"its labels come from a script, {quote(template)}, which is never run")
    for name in _VARIABLE.findall(template):
        if name not in known:
            raise BadInput("", f"its labels use the game property {quote(name)}, which is known only in play")
    return template


def filled(template: str, values: Mapping[str, str]) -> str:
    return _VARIABLE.sub(lambda found: values[found[1]], template)


@dataclass(frozen=True)
class Axis:
    offset: int
    is_lettered: bool
    leading: int
    descends: bool

    @classmethod
    def read(cls, element: Element, letter: str) -> "Axis":
        return cls(
            whole(element.get(f"{letter}Off"), 1),
            element.get(f"{letter}Type", "N").startswith("A"),
            whole(element.get(f"{letter}Leading"), 1),
            flag(element, f"{letter}Descend"),
        )

    def spell(self, index: int) -> str:
        value = index + self.offset
        repeats, letter = divmod(abs(value), 26)
        if (repeats if self.is_lettered else self.leading) >= LONGEST_PART:
            raise BadInput("", f"its numbering makes labels of more than {LONGEST_PART} characters")
        if self.is_lettered:
            return "-" * (value < 0) + chr(ord("A") + letter) * (repeats + 1)
        return "-" * (value < 0) + str(abs(value)).zfill(self.leading + 1)


class Numbering:
    def __init__(self, element: Element, lattice: Lattice, container: Callable[[], Size]) -> None:
        """`container` gives the size of the board or zone. It is called only if the numbers descend."""
        self._lattice, self._container = lattice, container
        self._h, self._v = Axis.read(element, "h"), Axis.read(element, "v")
        self._stagger = flag(element, "stagger", True) and not lattice.is_square
        self._is_oblique = kind(element) == "ObliqueHexGridNumbering"
        self._h_first = element.get("first", "H").startswith("H")
        self._separator = element.get("sep", "")[:LONGEST_PART]
        template = element.get("locationFormat", "$gridLocation$")
        self._template = check_template(template, "gridLocation", "column", "row")

    def label(self, cell: GridCell) -> str:
        return self._joined(*self._parts(cell), self._separator)

    def printed(self, cell: GridCell) -> str:
        """Returns a cell's label as a paper map prints it (8.7 is 0807), or "" if a part is negative."""
        h, v = self._parts(cell)
        if "-" in h + v:
            return ""
        h, v = (part.zfill(2) if part.isdigit() else part for part in (h, v))
        return self._joined(h, v, "")

    def _joined(self, h: str, v: str, separator: str) -> str:
        both = separator.join((h, v) if self._h_first else (v, h))
        return filled(self._template, {"gridLocation": both, "column": h, "row": v})

    def _parts(self, cell: GridCell) -> tuple[str, str]:
        lattice, (i, j) = self._lattice, cell
        i_descends, j_descends = self._h.descends, self._v.descends
        if lattice.sideways:  # the two flags keep their meaning on the screen
            i_descends, j_descends = j_descends, i_descends
        if i_descends or j_descends:
            last_i, last_j = self._last()
            i, j = last_i - i if i_descends else i, last_j - j if j_descends else j
        if self._stagger and cell[0] % 2:
            j += -1 if j_descends else 1
        if self._is_oblique:
            j += int(i / 2) if self._stagger else 1 - int(i / 2)
        return self._h.spell(i), self._v.spell(j)

    def _last(self) -> GridCell:
        """Returns the cell that VASSAL counts down from.

        On upright hexes it is not the true last cell, and authors allow for that in their offsets.
        """
        lattice, (width, height) = self._lattice, self._container()
        if lattice.is_square:
            return near(width / lattice.dx), near(height / lattice.dy)
        across, down = near(width / lattice.dy), near(height / lattice.dx)
        return (down, across) if lattice.sideways else (across, down)
