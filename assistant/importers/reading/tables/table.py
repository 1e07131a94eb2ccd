"""A table as it is found on a card, and as it is read."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from PIL import Image

from assistant.core.charts import Cell
from assistant.importers.reading.print_reader import Corners


@dataclass(frozen=True, eq=False)
class FoundCell:
    corners: Corners
    lines: tuple[Corners, ...] = ()  # its lines of print, from the top; none if it is blank or a mark
    mark: str = ""  # a dash or a dot, which is known by its shape


@dataclass(frozen=True, eq=False)
class FoundTable:
    corners: Corners  # in the picture's pixels, as are its cells'
    title: str  # the print above it, or ""
    cells: tuple[tuple[FoundCell, ...], ...] = ()  # row by row, with the headings


@dataclass(frozen=True, eq=False)
class ReadCell:
    text: str
    doubt: str  # why the owner should check it, or ""
    piece: Image.Image  # its part of the picture, set upright


@dataclass(frozen=True, eq=False)
class ReadTable:
    headings: tuple[ReadCell, ...]  # the top row, starting with the heading over the rows' headings
    rows: tuple[tuple[ReadCell, ...], ...]  # each starts with its heading
    # If it was read for a chart: what is printed for each of the chart's cells, in the chart's standard
    # form if the chart allows it. A row such as 7-8 fills two of the chart's rows.
    cells: Mapping[Cell, ReadCell] = field(default_factory=dict)
    left_out: tuple[str, ...] = ()  # the printed rows and columns that the chart has no place for

    @property
    def texts(self) -> list[list[str]]:
        return [[cell.text for cell in row] for row in (self.headings, *self.rows)]
