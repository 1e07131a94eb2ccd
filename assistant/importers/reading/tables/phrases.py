"""Finds the phrases in a straightened card: the runs of print that have a wide gap or a rule on each side."""

from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from assistant.importers.reading.tables.straightening import LINE_HEIGHT, Pixels, View

DASH, DOT = "-", "•"
_FAINTEST = 14  # grey levels between ink and its paper


class Phrase(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    mark: str = ""  # `DASH` or `DOT`, if it is only that
    is_print: bool = True  # False if it may as well be part of a drawing

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.top + self.bottom) / 2


@dataclass(frozen=True, eq=False)
class Page:
    phrases: list[Phrase]
    letter: float  # the height of a usual capital, in pixels
    uprights: Pixels  # 1 on each upright rule


def page_of(view: View) -> Page:
    strength, uprights, levels = _ink(view.grey)
    strongest = cv2.dilate(strength, _block(LINE_HEIGHT, 0.6 * LINE_HEIGHT))
    ink = np.asarray((strength > _FAINTEST) & (strength > strongest // 11 * 4), np.uint8)
    if not (printed := strongest[(ink > 0) & view.is_print]).size:
        return Page([], LINE_HEIGHT / 2, uprights)
    ink[(strongest < np.median(printed) / 4) & ~view.is_print] = 0  # a stain, or a picture behind the print
    letter = _letter(ink, view)
    boxes = cv2.connectedComponentsWithStats(ink)[2]
    # Each blot is drawn as a box, widened so that it meets the next in its phrase.
    joined, kept = np.zeros_like(ink), np.zeros(len(boxes), np.uint8)
    for at, (left, top, width, height, area) in enumerate(boxes.tolist()):
        is_sliver = height > 1.3 * letter and area < 0.1 * letter * height
        is_large = height > 1.6 * letter or width > 2.5 * letter
        is_drawing = is_large and view.is_print[top : top + height, left : left + width].mean() < 0.5
        if at and height < 2.6 * letter and area > letter**2 / 60 and not (is_sliver or is_drawing):
            reach, half = round(0.42 * max(letter, min(height, 1.5 * letter))), 0.3 * letter
            middle, kept[at] = top + height / 2, 1
            band = slice(max(0, round(middle - half)), round(middle + half))
            joined[band, max(0, left - reach) : left + width + reach] = 1
    joined[uprights > 0] = 0
    groups: dict[int, list[list[int]]] = {}
    group_at = cv2.connectedComponents(joined, connectivity=4)[1]
    for left, top, width, height, area in boxes[kept > 0].tolist():
        group = int(group_at[top + height // 2, left + width // 2])
        groups.setdefault(group, []).append([left, top, left + width, top + height, area])
    found = (_phrase(blots, letter, view) for group, blots in groups.items() if group)
    # A mark on a rule is what is left of the rule.
    phrases = [each for each in found if each and not (each.mark and levels[int(each.y), int(each.x)])]
    return Page(_without_specks(phrases, letter), letter, uprights)


def _block(width: float, height: float) -> Pixels:
    return np.ones((int(height) | 1, int(width) | 1), np.uint8)


def _ink(grey: Pixels) -> tuple[Pixels, Pixels, Pixels]:
    """Returns the ink's strength at each pixel without the rules, and where upright and level rules are.

    Ink is a stroke that is darker than the paper around it, or lighter on a dark band.
    """
    grey = np.asarray(cv2.GaussianBlur(grey, (0, 0), 0.7), np.uint8)
    narrow = cv2.medianBlur(np.ascontiguousarray(grey[:, ::2]), LINE_HEIGHT + 1)
    paper, stroke = cv2.resize(narrow, grey.shape[::-1]), _block(0.4 * LINE_HEIGHT, 0.4 * LINE_HEIGHT)
    strengths, uprights, levels = [], [], np.zeros_like(grey)
    for kind, apart in ((cv2.MORPH_BLACKHAT, (paper, grey)), (cv2.MORPH_TOPHAT, (grey, paper))):
        strokes = cv2.morphologyEx(grey, kind, stroke)
        upright, level = (
            cv2.dilate(cv2.morphologyEx(cv2.dilate(strokes, slack), cv2.MORPH_OPEN, length), slack)
            for slack, length in (
                (_block(3, 1), _block(1, 1.6 * LINE_HEIGHT)),
                (_block(1, 3), _block(2.5 * LINE_HEIGHT, 1)),
            )
        )
        strengths.append(cv2.min(cv2.subtract(strokes, cv2.max(upright, level)), cv2.subtract(*apart)))
        levels |= cv2.dilate(cv2.min(level, cv2.subtract(*apart)), _block(1, 7)) > _FAINTEST
        uprights.append(cv2.min(upright, cv2.subtract(*apart)) > 2 * _FAINTEST)
    area = (2 * LINE_HEIGHT + 1, LINE_HEIGHT // 2 + 1)
    darker, lighter = (cv2.blur(each.astype(np.float32) ** 2, area) for each in strengths)
    near = _block(0.6 * LINE_HEIGHT, 0.6 * LINE_HEIGHT)
    is_dark_band = (
        cv2.subtract(paper, cv2.erode(grey, near)) < cv2.subtract(cv2.dilate(grey, near), paper) // 2
    )
    is_light = (lighter > 1.5 * darker) | (is_dark_band & (lighter > darker / 4))
    return np.where(is_light, *strengths[::-1]), np.where(is_light, *uprights[::-1]).astype(np.uint8), levels


def _letter(ink: Pixels, view: View) -> float:
    heights = cv2.connectedComponentsWithStats(ink & view.is_print)[2][1:, cv2.CC_STAT_HEIGHT]
    heights = heights[(heights > LINE_HEIGHT / 4) & (heights < LINE_HEIGHT)]
    return float(np.percentile(heights, 70)) if len(heights) else LINE_HEIGHT / 2


def _phrase(blots: list[list[int]], letter: float, view: View) -> Phrase | None:
    lefts, tops, rights, bottoms, areas = zip(*blots, strict=True)
    left, top, right, bottom = min(lefts), min(tops), max(rights), max(bottoms)
    width, height = right - left, bottom - top
    solid, mark = sum(areas) > 0.55 * width * height, ""
    is_print = bool(view.is_print[top:bottom, left:right].mean() > 0.5)
    if height < 0.45 * letter and width > max(1.25 * height, 0.2 * letter):
        if width > 2.2 * letter:
            return None
        mark = DASH
    elif solid and max(width, height) < min(0.75 * letter, 1.4 * min(width, height)):
        mark = DOT
    elif height < 0.4 * letter or not (is_print or 0.6 * letter < height < 1.6 * letter):
        return None
    return Phrase(left, top, right, bottom, mark, is_print)


def _without_specks(phrases: list[Phrase], letter: float) -> list[Phrase]:
    """Drops the marks that belong to a phrase beside them, such as the dot of an i."""
    boxes = np.array([each[:4] for each in phrases if not each.mark]).reshape(-1, 4)
    near = 0.4 * letter
    return [
        each
        for each in phrases
        if not each.mark
        or not ((boxes[:, :2] < np.add(each[2:4], near)) & (boxes[:, 2:] > np.subtract(each[:2], near)))
        .all(axis=1)
        .any()
    ]
