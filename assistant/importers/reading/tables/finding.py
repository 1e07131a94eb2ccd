"""Finds the tables on a picture of a card."""

import re
from itertools import pairwise

from PIL import Image

from assistant.core.errors import BadInput
from assistant.importers.reading.print_reader import Corners, cut_out, read_lines
from assistant.importers.reading.tables.layout import Layout, layouts, stacked
from assistant.importers.reading.tables.phrases import Phrase, page_of
from assistant.importers.reading.tables.straightening import View, straightened
from assistant.importers.reading.tables.table import FoundCell, FoundTable

NO_TABLE = (
    "no table was found in this picture; take it again from straight above, sharp and in even light, "
    "with the whole table filling most of the frame"
)
MOST_PHRASES, MOST_CELLS = 5000, 1500  # on a card, and in a table
_RESULTS = re.compile(r"result|combat|\bcrt\b", re.IGNORECASE)


def find_tables(picture: Image.Image) -> list[FoundTable]:
    """Returns the tables, the likeliest results table first. Raises `BadInput` if there is none."""
    if not (view := straightened(picture)):
        raise BadInput("", NO_TABLE)
    page = page_of(view)
    found = layouts(page) if len(page.phrases) <= MOST_PHRASES else []
    if not found:
        raise BadInput("", NO_TABLE)
    crops = [cut_out(picture, _around(each.title, view, page.letter)) for each in found if each.title]
    readings = iter(read_lines(crops, "Reading the titles"))
    tables = []
    for layout in found:
        title = next(readings) if layout.title else None
        tables.append(
            _table(layout, title.text if title and title.confidence > 0.3 else "", view, page.letter)
        )
    return sorted(tables, key=_likelihood, reverse=True)


def _likelihood(table: FoundTable) -> float:
    """A results table has many cells, and often says what it is."""
    filled = sum(bool(cell.lines or cell.mark) for row in table.cells[1:] for cell in row[1:])
    title = table.title.lower()
    hints = len(set(_RESULTS.findall(title))) - ("terrain" in title)
    return filled * 3.0**hints


def _around(phrase: Phrase, view: View, letter: float) -> Corners:
    """Returns a line's corners, with a little paper around it."""
    half = max(phrase.height, letter) / 2 + 0.18 * letter
    return view.corners(phrase.left - letter / 5, phrase.y - half, phrase.right + letter / 5, phrase.y + half)


def _borders(spans: list[tuple[float, float]], margin: float) -> list[float]:
    between = [(before[1] + after[0]) / 2 for before, after in pairwise(spans)]
    return [spans[0][0] - margin, *between, spans[-1][1] + margin]


def _table(layout: Layout, title: str, view: View, letter: float) -> FoundTable:
    xs = _borders(layout.columns, letter)
    spans = [(min(each.top for each in row), max(each.bottom for each in row)) for row in layout.rows]
    ys = _borders([(float(top), float(bottom)) for top, bottom in spans], letter / 2)
    rows = []
    for row, (top, bottom) in zip(layout.rows, pairwise(ys), strict=True):
        cells = []
        for column, (left, right) in enumerate(pairwise(xs)):
            lines = stacked(layout.cell(row, column), letter)
            printed = tuple(_around(line, view, letter) for line in lines if not line.mark)
            corners = view.corners(left, top, right, bottom)
            cells.append(FoundCell(corners, printed, lines[0].mark if lines else ""))
        rows.append(tuple(cells))
    return FoundTable(view.corners(xs[0], ys[0], xs[-1], ys[-1]), title, tuple(rows))
