"""Reads a table that has been found, cell by cell."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise
from statistics import mean

import cv2
import numpy as np
from PIL import Image, ImageOps

from assistant.core.charts import ChartForm, Content
from assistant.core.errors import BadInput
from assistant.importers.reading.chart_fit import fit
from assistant.importers.reading.print_reader import Corners, Reading, cut_out, read_lines
from assistant.importers.reading.tables.finding import MOST_CELLS
from assistant.importers.reading.tables.order import (
    OUT_OF_ORDER,
    Place,
    headings_out_of_order,
    results_out_of_order,
    rolls,
)
from assistant.importers.reading.tables.phrases import DASH, DOT
from assistant.importers.reading.tables.table import FoundCell, FoundTable, ReadCell, ReadTable
from assistant.importers.reading.tables.vocabulary import Vocabulary, allowed

TOO_BLURRED = (
    "this table is too blurred or too small to read; take the picture again from closer, "
    "with the camera still and the card in good light"
)
_BLANK = "it looks blank, but hardly any other cell is"
_FOOTNOTE = "it may end in a star or a footnote's mark"
_CLEAR = 0.97  # a line that is read with less confidence is read again, cut out differently

Lines = Mapping[Place, list[list[Reading]]]  # each cell's lines, and each line's readings


def read_table(picture: Image.Image, found: FoundTable, form: ChartForm | None = None) -> ReadTable:
    """Reads the table against what the chart allows, or with no chart, against its own usual codes.

    Raises `BadInput` if it is too blurred.
    """
    cells = {(down, at): cell for down, row in enumerate(found.cells) for at, cell in enumerate(row)}
    if len(cells) > MOST_CELLS:
        raise BadInput("", f"this table has {len(cells):,} cells, and the limit is {MOST_CELLS:,}")
    found, lines = _without_captions(found, _lines(picture, cells))
    cells = {(down, at): found.cells[down][at] for down, at in lines}
    parts = {place: (not place[0], not place[1]) for place in cells}  # results, and each side's headings
    vocabularies = {
        part: Vocabulary([line for place in cells if parts[place] == part for line in lines[place]])
        for part in set(parts.values())
    }

    def read(place: Place, content: Content | None = None) -> ReadCell:
        return _cell(picture, cells[place], lines[place], vocabularies[parts[place]], content)

    grid = [[read((down, at)) for at in range(len(row))] for down, row in enumerate(found.cells)]
    unclear = [bool(grid[down][at].doubt) for (down, at), each in lines.items() if each]
    if not unclear or mean(unclear) > 0.5:
        raise BadInput("", TOO_BLURRED)
    joined = _stacked_headings(grid)
    top = [_joined(picture, found, grid, at, joined) for at in range(len(grid[0]))]
    grid = [top, *grid[joined:]]
    _doubt_the_order(grid)
    if not form:
        return ReadTable(tuple(grid[0]), tuple(map(tuple, grid[1:])))
    places = fit(form, [[cell.text for cell in row] for row in grid]).places
    placed = {
        cell: at[0] for cell, at in places.items() if len(at) == 1
    }  # sub-columns stay as they were read
    for cell, (down, at) in placed.items():
        before, content = grid[down][at], form.content(cell)
        if down or joined == 1:
            again = read((down and down + joined - 1, at), content)
        else:
            text, fault = allowed(content, before.text)
            again = replace(before, text=text, doubt=before.doubt or (fault and f"it {fault}"))
        unsure_heading = (
            at and grid[down][0].doubt and f"its row's heading, {grid[down][0].text}, is doubtful"
        )
        kept = before.doubt if before.doubt in (OUT_OF_ORDER, _BLANK) else ""
        grid[down][at] = replace(again, doubt=again.doubt or kept or unsure_heading or "")
    rows, columns = ({place[side] for at in places.values() for place in at} for side in (0, 1))
    return ReadTable(
        tuple(grid[0]),
        tuple(map(tuple, grid[1:])),
        {cell: grid[down][at] for cell, (down, at) in placed.items()},
        (
            *(f"row {row[0].text or down}" for down, row in enumerate(grid) if down and down not in rows),
            *(f"column {cell.text or at}" for at, cell in enumerate(grid[0]) if at and at not in columns),
        ),
    )


def _lines(picture: Image.Image, cells: Mapping[Place, FoundCell]) -> Lines:
    crops = [_crop(picture, line) for cell in cells.values() for line in cell.lines]
    readings = [[each] for each in read_lines([_padded(crop, 0.1, 1) for crop in crops], "Reading the cells")]
    unclear = [at for at, (reading,) in enumerate(readings) if reading.confidence < _CLEAR]
    again = read_lines([_padded(crops[at], 0.2, 1.4) for at in unclear], "Reading the unclear cells again")
    for at, reading in zip(unclear, again, strict=True):
        readings[at].append(reading)
    each = iter(readings)
    return {place: [next(each) for _ in cell.lines] for place, cell in cells.items()}


def _without_captions(found: FoundTable, lines: Lines) -> tuple[FoundTable, Lines]:
    """Drops a top row that only says "Odds" or the like, and a first column that only says "Die roll"."""
    texts = [
        [" ".join(line[0].text for line in lines[down, at]) for at in range(len(row))]
        for down, row in enumerate(found.cells)
    ]
    if min(len(texts), len(texts[0])) < 4:
        return found, lines
    over = [text for text in texts[0][1:] if text]
    top = int(
        len(over) < len(texts[0][1:]) / 2
        and bool(re.fullmatch("[^0-9]*", "".join(over)))
        and mean(bool(re.search("[0-9]", text)) for text in texts[1][1:]) > 0.6
    )
    first, second = ([row[at] for row in texts[top:]] for at in (0, 1))
    left = int(
        not first[0]
        and not first[-1]
        and sum(bool(re.search("[0-9]", text)) for text in first) < len(first) / 3
        and all(rolls(one) and rolls(one).stop == rolls(other).start for one, other in pairwise(second[2:-1]))
        and len(second) > 5
    )
    return (
        replace(found, cells=tuple(row[left:] for row in found.cells[top:])),
        {(down - top, at - left): each for (down, at), each in lines.items() if down >= top and at >= left},
    )


def _crop(picture: Image.Image, corners: Corners) -> Image.Image:
    """Cuts out a line as black on white. Small print is enlarged as it is cut, which keeps it sharper."""
    width, height = (float(np.linalg.norm(corners[at] - corners[0])) for at in (1, 3))
    zoom = max(1, 40 / height)
    size, outline = (round(width * zoom), round(height * zoom)), corners[[0, 3, 2, 1]].ravel().tolist()
    grey = picture.transform(size, Image.Transform.QUAD, outline, Image.Resampling.BICUBIC).convert("L")
    grey = ImageOps.autocontrast(grey)
    return ImageOps.invert(grey) if _paper(grey) < np.asarray(grey).mean() else grey


def _paper(grey: Image.Image) -> int:
    pixels = np.asarray(grey)
    return int(np.median(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])))


def _padded(crop: Image.Image, margin: float, stretch: float) -> Image.Image:
    wide = crop.resize((round(crop.width * stretch), crop.height), Image.Resampling.BICUBIC)
    return ImageOps.expand(wide, (round(0.3 * crop.height), round(margin * crop.height)), _paper(crop))


def _ends_raised(crop: Image.Image) -> bool:
    """Whether a line ends in a small raised mark, which the reader often passes over."""
    grey = np.asarray(crop)
    ink = (grey < 0.6 * _paper(crop)).astype(np.uint8)
    boxes = cv2.connectedComponentsWithStats(ink)[2][1:].tolist()
    # What touches the top or the right is a rule or a neighbour.
    blots = [(x + w, x, y, y + h) for x, y, w, h, area in boxes if y and x + w < crop.width and area > 8]
    if len(blots) < 2:
        return False
    *others, (right, left, top, bottom) = sorted(blots)
    *_, head, foot = max(blots, key=lambda blot: blot[3] - blot[2])
    if (left + right) / 2 < others[-1][0]:
        return False  # it is the broken-off top of a character
    return bool(top < head + 0.15 * (foot - head) and head < bottom < foot - 0.35 * (foot - head))


def _cell(
    picture: Image.Image,
    cell: FoundCell,
    lines: list[list[Reading]],
    vocabulary: Vocabulary,
    content: Content | None,
) -> ReadCell:
    piece = cut_out(picture, cell.corners)
    if len(lines) == 1:
        text, doubt = vocabulary.choose(lines[0], content)
        if not doubt and not re.search("[a-z*]$", text) and _ends_raised(_crop(picture, cell.lines[0])):
            doubt = _FOOTNOTE
        return ReadCell(text, doubt, piece)
    chosen = [vocabulary.choose(line) for line in lines]
    text = " ".join(text for text, _ in chosen) or cell.mark
    if content and text == DOT and not allowed(content, DASH)[1]:
        text = DASH  # both mean no effect
    text, fault = allowed(content, text) if text else ("", "")
    return ReadCell(text, f"it {fault}" if fault else next((why for _, why in chosen if why), ""), piece)


def _stacked_headings(grid: list[list[ReadCell]]) -> int:
    """Returns how many of the top rows are one row of headings, set on several lines."""
    count = 1
    while count < min(3, len(grid) - 1):
        row, above = grid[count], grid[count - 1]
        words = [bool(re.search("[A-Za-z]{3}", cell.text)) for cell in (*above[1:], *row[1:]) if cell.text]
        side = [bool(re.search("[0-9]", each[0].text)) for each in grid[count:]]
        has_heading = row[0].text and (side[0] or mean(side) < 0.5)
        if has_heading or not words or mean(words) < 0.4:
            break
        count += 1
    return count


def _joined(
    picture: Image.Image, found: FoundTable, grid: list[list[ReadCell]], at: int, rows: int
) -> ReadCell:
    """Returns a column's heading, from that many of the top rows."""
    cells = [row[at] for row in grid[:rows]]
    corners = np.concatenate([found.cells[0][at].corners[:2], found.cells[rows - 1][at].corners[2:]])
    text = " ".join(cell.text for cell in cells if cell.text)
    return ReadCell(text, next((cell.doubt for cell in cells if cell.doubt), ""), cut_out(picture, corners))


def _doubt_the_order(grid: list[list[ReadCell]]) -> None:
    """Marks the cells that do not fit with their neighbours."""
    texts = [[cell.text for cell in row] for row in grid]
    # Any further lines of odds come before the first roll, and are no part of the results.
    first = next((down for down, row in enumerate(texts) if down and re.search("[0-9]", row[0])), 1)
    first = first if first < len(texts) / 2 else 1
    results = [row[1:] for row in texts[first:]]
    odd = {(down + first, at + 1): OUT_OF_ORDER for down, at in results_out_of_order(results)}
    headings = texts[0][
        1 : -1 if texts[0][-1] == texts[0][0] else None
    ]  # the rolls may be repeated at the right
    odd |= {(0, at + 1): OUT_OF_ORDER for at in headings_out_of_order(headings)}
    odd |= {
        (down + first, 0): OUT_OF_ORDER for down in headings_out_of_order([row[0] for row in texts[first:]])
    }
    blank = [
        (down, at)
        for down, row in enumerate(texts)
        for at, text in enumerate(row)
        if down >= first and not text
    ]
    if len(blank) <= len(results) * len(texts[0]) / 10:
        odd |= dict.fromkeys(blank, _BLANK)
    for (down, at), why in odd.items():
        grid[down][at] = replace(
            grid[down][at], doubt=why if not grid[down][at].doubt else grid[down][at].doubt
        )
