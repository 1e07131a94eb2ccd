"""Sorts a card's phrases into tables, by how they line up. Rules are not needed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

import numpy as np

from assistant.importers.reading.tables.phrases import Page, Phrase

Span = tuple[float, float]
Line = list[Phrase]
# In heights of a capital: the widest gap between two columns, and between two rows.
_ACROSS, _DOWN = 22, 5


@dataclass(frozen=True)
class Layout:
    columns: list[Span]
    rows: list[Line]
    title: Phrase | None

    def cell(self, row: Line, column: int) -> Line:
        found = [each for each in row if _nearest(each, self.columns) == column]
        return [each for each in found if each.is_print] or found


def layouts(page: Page) -> list[Layout]:
    found: list[Layout] = []
    taken: set[Phrase] = set()
    for lattice in sorted(_lattices(page), key=len, reverse=True):
        if len(lattice & taken) > len(lattice) / 3 or sum(each.is_print for each in lattice) < 4:
            continue
        for part in _parts(lattice - taken, page):
            free = [each for each in page.phrases if each not in taken]
            if layout := _layout(part, free, page.letter):
                found.append(layout)
                taken.update(*layout.rows)
    return found


def _lattices(page: Page) -> list[set[Phrase]]:
    """Groups the phrases that stand two beside two."""
    phrases, letter = page.phrases, page.letter
    left, top, right, bottom = np.array([each[:4] for each in phrases]).reshape(-1, 4).T
    ys, beside, below = (top + bottom) / 2, {}, {}
    for each in phrases:
        gaps = np.where((abs(ys - each.y) < 0.6 * letter) & (left >= each.right), left - each.right, np.inf)
        if gaps.min() < _ACROSS * letter and not _are_boxed_apart(each, phrases[gaps.argmin()], page):
            beside[each] = phrases[gaps.argmin()]
        is_under = (left < each.right + letter / 2) & (right > each.left - letter / 2) & (ys > each.bottom)
        gaps = np.where(is_under, ys - each.y, np.inf)
        under = phrases[gaps.argmin()]
        offset = min(abs(under.left - each.left), abs(under.x - each.x), abs(under.right - each.right))
        if gaps.min() < (_DOWN + 1) * letter and offset < 0.8 * letter:
            below[each] = under
    # A column ends where its even steps give way to a much longer one, whichever way it is followed.
    for links in (dict(below), {under: each for each, under in below.items()}):
        for each in links:
            run = [each]
            while len(run) < 4 and run[-1] in links:
                run.append(links[run[-1]])
            steps = [abs(one.y - other.y) for one, other in pairwise(run)]
            if len(steps) == 3 and steps[2] > 2.2 * max(steps[:2]):
                below.pop(min(run[2:], key=lambda each: each.y), None)
    groups: dict[Phrase, set[Phrase]] = {}
    for one, other in beside.items():
        if one in below and other in below and beside.get(below[one]) == below[other]:
            four = (one, other, below[one], below[other])
            group = max((groups.get(each, set()) for each in four), key=len)
            for each in four:
                if each not in group:
                    group.update(joining := groups.get(each, {each}))
                    groups.update(dict.fromkeys(joining, group))
    return list({id(group): group for group in groups.values()}.values())


def _are_boxed_apart(one: Phrase, other: Phrase, page: Page) -> bool:
    """Whether there are two rules between them, as there are between two framed tables."""
    rules = np.flatnonzero(page.uprights[int(one.y), one.right : other.left])
    return bool((np.diff(rules) > 1).any() and rules[-1] - rules[0] > 0.6 * page.letter)


def _lines(phrases: Iterable[Phrase], letter: float) -> list[Line]:
    lines: list[Line] = []
    for each in sorted(phrases, key=lambda each: each.y):
        if lines and each.y - _y(lines[-1]) < 0.65 * letter:
            lines[-1].append(each)
        else:
            lines.append([each])
    return lines


def _y(line: Line) -> float:
    return median(each.y for each in line)


def _columns(phrases: set[Phrase], letter: float) -> list[Span]:
    """Returns the spans that many of the phrases share, each widened to the print that is in it alone."""
    cover = np.zeros(max((each.right for each in phrases), default=0) + int(letter) + 2, int)
    for each in phrases:
        cover[max(each.left - int(letter / 4), 1) : each.right + int(letter / 4)] += 1
    is_shared = cover >= max(2, len(_lines(phrases, letter)) / 4)
    cores: list[Span] = [
        (left, right) for left, right in np.flatnonzero(np.diff(is_shared)).reshape(-1, 2).tolist()
    ]
    spans = list(cores)
    for each in sorted(phrases, key=lambda each: -_touched(each, cores)):
        if not each.is_print or _touched(each, cores) > 1:
            continue
        if _touched(each, spans):
            at = _nearest(each, cores if _touched(each, cores) else spans)
            spans[at] = (min(spans[at][0], each.left), max(spans[at][1], each.right))
        else:
            spans.append((each.left, each.right))
    return sorted(spans)


def _touched(phrase: Phrase, columns: Sequence[Span]) -> int:
    """Returns how many columns the phrase is in, by more than its very edge."""
    return sum(
        min(right, phrase.right) - max(left, phrase.left) > min(right - left, phrase.right - phrase.left) / 4
        for left, right in columns
    )


def _nearest(phrase: Phrase, columns: Sequence[Span]) -> int:
    gaps = [max(left, phrase.left) - min(right, phrase.right) for left, right in columns]
    return gaps.index(min(gaps))


def _parts(lattice: set[Phrase], page: Page) -> Iterator[set[Phrase]]:
    """Splits tables that happen to line up, at a gap that is much wider than their own."""
    lines, columns = _lines(lattice, page.letter), _columns(lattice, page.letter)
    steps = [_y(lower) - _y(upper) for upper, lower in pairwise(lines)]
    gaps = [after[0] - before[1] for before, after in pairwise(columns)]
    first: set[Phrase] = set()
    if len(steps) > 4 and (step := max(steps[2:-2])) > 1.9 * median(steps):
        first.update(*lines[: steps.index(step, 2) + 1])
    elif len(gaps) > 3 and (gap := max(gaps[1:-1])) > 1.8 * median(gaps):
        first = {each for each in lattice if each.x < columns[gaps.index(gap, 1)][1]}
    if first and first != lattice:
        yield from _parts(first, page)
        yield from _parts(lattice - first, page)
    elif len(lines) > 1 and len(columns) > 1:
        yield lattice


def _layout(lattice: set[Phrase], free: list[Phrase], letter: float) -> Layout | None:
    """Grows a lattice into a whole table, with the phrases in and around it that fit its rows and columns."""
    pitch = median(_y(lower) - _y(upper) for upper, lower in pairwise(_lines(lattice, letter)))
    for _ in range(2):
        columns = _columns(lattice, letter)
        lines = _lines_in(columns, lattice, free, pitch, letter)
        lattice = {each for line in lines for each in line}
        if not lattice:
            return None
        lattice |= _beside(lines, columns, free, letter)
    # A column of drawings, such as samples of terrain, is left out.
    columns = _columns(lattice, letter)
    if len(columns) < 2:
        return None
    lattice = {each for each in lattice if _touched(each, columns)}
    held = [[each for each in lattice if _nearest(each, columns) == at] for at in range(len(columns))]
    is_kept = [_is_print(column, len(lines)) for column in held]
    columns = [span for span, kept in zip(columns, is_kept, strict=True) if kept]
    phrases = [each for column, kept in zip(held, is_kept, strict=True) if kept for each in column]
    if len(columns) < 2:
        return None
    rows = _rows(_lines(phrases, letter), columns, letter)
    is_prose = len(columns) == 2 and max(each.right - each.left for each in phrases) > 14 * letter
    if (
        len(rows) < 2
        or is_prose
        or len(rows) + len(columns) < 5
        or len(phrases) < 0.4 * len(rows) * len(columns)
    ):
        return None
    return Layout(columns, rows, _title(rows, columns, free, letter))


def _is_print(column: Line, rows: int) -> bool:
    if len(column) < 2 and rows > 3:
        return False
    heights = [each.height for each in column if not each.mark]
    is_even = len(heights) >= 0.7 * rows and max(heights) < 1.25 * min(heights)
    return is_even or sum(each.is_print for each in column) > 0.4 * max(len(heights), 1)


def _lines_in(
    columns: list[Span], lattice: set[Phrase], free: list[Phrase], pitch: float, letter: float
) -> list[Line]:
    """Returns the lattice's lines, filled in, with those above and below it that keep to its columns."""
    if not columns:
        return []
    left, right = columns[0][0] - letter, columns[-1][1] + letter
    lines = _lines((each for each in free if each.right > left and each.left < right), letter)
    inside = [at for at, line in enumerate(lines) if lattice.intersection(line)]
    if not inside:
        return []
    ends = [inside[0], inside[-1]]
    for end, step in enumerate((-1, 1)):
        while 0 <= (at := ends[end] + step) < len(lines):
            line = lines[at]
            fitting = {_nearest(each, columns) for each in line if _touched(each, columns) == 1}
            is_near = abs(_y(line) - _y(lines[at - step])) < (1.45 if end else 1.8) * pitch
            if not is_near or len(fitting) < max(2, 0.75 * len(line)) or all(each.mark for each in line):
                break
            ends[end] = at
    return lines[ends[0] : ends[1] + 1]


def _beside(lines: list[Line], columns: list[Span], free: list[Phrase], letter: float) -> set[Phrase]:
    """Returns the phrases of a column on either side that has gaps, or that is set a little apart."""
    ys, found = [_y(line) for line in lines], set[Phrase]()
    reach = 1.3 * median(after[0] - before[1] for before, after in pairwise(columns)) if columns[1:] else 0
    level = [each for each in free if ys[0] - letter < each.y < ys[-1] + letter]
    before = [each for each in level if 0 < columns[0][0] - each.right < reach + letter]
    after = [each for each in level if 0 < each.left - columns[-1][1] < reach + letter]
    for side in (before, after):
        misses = [min(abs(each.y - y) for y in ys) for each in side]
        if len(side) > 1 and min(misses) < 0.4 * letter and max(misses) < 1.1 * letter:
            found.update(side)
    return found


def _rows(lines: list[Line], columns: list[Span], letter: float) -> list[Line]:
    """Joins the lines of a cell that has several, which are closer than rows are."""
    lines = [line for line in lines if not all(each.mark for each in line)]  # a row has a heading
    full = [line for line in lines if len(line) > len(columns) / 2]
    if len(full) < 2:
        return []
    pitch = median(_y(lower) - _y(upper) for upper, lower in pairwise(full))
    near, rows = min(0.72 * pitch, 2 * letter), [list(full[0])]
    for upper, lower in pairwise(full):
        if _y(lower) - _y(upper) < near:
            rows[-1] += lower
        else:
            rows.append(list(lower))
    for line in lines:
        if line not in full:
            gap, row = min((min(abs(each.y - _y(line)) for each in row), row) for row in rows)
            if gap < near:
                row += [each for each in line if each.is_print or gap < letter]
            elif len(line) > 1 or (line[0].is_print and _touched(line[0], columns) == 1):
                rows.append(list(line))
    return sorted(rows, key=_y)


def _title(rows: list[Line], columns: list[Span], free: list[Phrase], letter: float) -> Phrase | None:
    top = min(each.top for each in rows[0])
    above = [
        each
        for each in free
        if each.is_print
        and top - 6 * letter < each.y < top
        and each.right - each.left > 2 * letter
        and columns[0][0] - 2 * letter < each.right
        and each.left < columns[-1][1]
    ]
    return max(above, key=lambda each: each.height - (top - each.y) / 8, default=None)


def stacked(cell: Line, letter: float) -> list[Phrase]:
    """Returns one phrase for each line of a cell."""
    tallest = max((each.height for each in cell), default=0)
    # What is much smaller than the rest is a speck, or the letter of a footnote.
    lines = _lines([each for each in cell if each.height > 0.6 * tallest], letter)
    lines = [line for line in lines if max(line).right - min(line).left > 0.7 * letter] or lines
    return [
        Phrase(
            min(each.left for each in line),
            min(each.top for each in line),
            max(each.right for each in line),
            max(each.bottom for each in line),
            line[0].mark,
        )
        for line in lines
    ]
