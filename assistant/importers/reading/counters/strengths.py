"""Reads the strengths along the foot of a counter.

A reading of the whole line loses the gaps between figures, and stumbles on boxes and raised figures. So each
shape of ink is read alone and the gaps are measured, and the whole line serves as a second opinion.
"""

import re
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from assistant.importers.reading.print_reader import Reading, read_lines

SIDE = 192  # pixels; every counter is scaled to this
MOST_FIGURES = 4
_TOP = SIDE * 45 // 100  # no strength reaches above this
_ALIKE = ("1lI|", "0Oo")
_AS_DIGITS = str.maketrans({letter: group[0] for group in _ALIKE for letter in group})
_PLAIN = re.compile(r"(\(?[0-9]{1,2}\)?( ?- ?| +|$))+")
_GAP = 0.3  # digits further apart than this share of their height belong to different figures


@dataclass(eq=False)
class Shape:
    """A connected patch of ink, and what it reads as."""

    left: int
    top: int
    right: int
    bottom: int
    is_light: bool
    sharpness: float
    ink: NDArray[np.bool_]  # which pixels of its bounding box are its own
    text: str = ""
    chance: float = 0

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def width(self) -> int:
        return self.right - self.left

    def share_in(self, other: "Shape") -> float:
        """Returns how much of this shape's bounding box is inside the other's."""
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return max(across, 0) * max(down, 0) / (self.width * self.height)


def read_strengths(counter: Image.Image) -> tuple[tuple[int, ...], str]:
    """Returns the figures of an upright counter (none for a marker), and any reason to doubt them."""
    counter = counter.resize((SIDE, SIDE), Image.Resampling.BICUBIC)
    shapes = _shapes(np.asarray(counter.convert("L"))[_TOP:])
    for shape, reading in zip(shapes, read_lines(list(map(_alone, shapes))), strict=True):
        shape.text = reading.text.translate(_AS_DIGITS).replace(" ", "")
        shape.chance = reading.chance_of(shape.text, _ALIKE) if shape.text else 0
    line = _line(_without_haloes(_without_boxes_and_holes(shapes)))
    top = min((each.top for each in line), default=SIDE * 2 // 3 - _TOP) + _TOP
    bottom = max((each.bottom for each in line), default=SIDE - _TOP) + _TOP
    (whole,) = read_lines([counter.crop((2, max(top - 6, 0), SIDE - 2, min(bottom + 6, SIDE)))])
    figures, doubt = strengths(line, whole)
    if len(figures) == 1 and not doubt:
        (above,) = read_lines([counter.crop((2, max(top - SIDE // 3, 0), SIDE - 2, top))])
        if re.fullmatch("[A-Za-z .]{3,}", above.text) and above.confidence > 0.8:
            doubt = "It may be a marker, since it has only a word and a number."
    return figures, doubt


def strengths(line: list[Shape], whole: Reading) -> tuple[tuple[int, ...], str]:
    """Weighs the shapes that read as digits, from left to right, against the reading of the whole line."""
    text = whole.text.replace(" ", "")
    letters = re.findall("[A-Za-z]", text.translate(_AS_DIGITS))
    if len(letters) > len(re.findall("[0-9]", text)) or re.fullmatch(r"[-x×X][0-9]+|(\+[0-9]+)+", text):
        return (), "It may be a unit." if len(letters) < 3 and len(line) > 1 and len(text) > 1 and text[
            0
        ] not in "-+x×X" else ""
    spaced = whole.text.translate(_AS_DIGITS)
    printed = re.findall("[0-9]+", spaced)
    line = _without_brackets(line, whole)
    missed = _missed(line, whole)
    figures, is_close = _figures(sorted(line + missed, key=lambda each: each.left), spaced)
    agrees = "".join(figures) == "".join(printed)
    if len(printed) > 1 and whole.confidence > 0.8 and _PLAIN.fullmatch(spaced):
        has_hyphens = "-" in spaced and whole.confidence > 0.9
        if not agrees or (has_hyphens and _is_level(line)):
            figures, agrees, is_close, missed = printed, has_hyphens, False, []
    if not figures:
        return (), "It may be a unit whose strengths could not be read." if len(printed) > len(
            letters
        ) + 1 else ""
    if len(letters) >= len(figures) and max((each.height for each in line), default=0) < 0.16 * SIDE:
        return (), ""
    doubt = ""
    if any(len(each) > 2 for each in figures):
        figures = [part for each in figures for part in (each if len(each) > 2 else [each])]
        doubt = "Its figures run together."
    elif letters:
        doubt = "There are letters among its figures."
    elif not agrees and whole.chance_of("".join(figures), _ALIKE) < 0.02:
        doubt = "Its figures can be read in two ways."
    elif is_close:
        doubt = "Two digits may be one figure or two."
    elif missed or (not agrees and min((each.chance for each in line), default=0) < 0.8):
        doubt = "A figure is unclear."
    if len(figures) > MOST_FIGURES:
        doubt = f"It has more than {MOST_FIGURES} figures."
    return tuple(map(int, figures)), doubt


def _shapes(grey: NDArray[np.uint8]) -> list[Shape]:
    """Finds dark and light patches the size of print, each cut at the level where its outline is sharpest."""
    slope = np.hypot(cv2.Sobel(grey, cv2.CV_32F, 1, 0), cv2.Sobel(grey, cv2.CV_32F, 0, 1)) / 8
    kept: list[Shape] = []
    for is_light in (False, True):
        tones = 255 - grey if is_light else grey
        darkest, lightest = np.percentile(tones, (1, 99))
        found = []
        for level in np.linspace(darkest, lightest, 12)[1:-1]:
            ink = (tones < level).astype(np.uint8)
            outline = ink > cv2.erode(ink, np.ones((3, 3), np.uint8))
            _, labels, boxes, _ = cv2.connectedComponentsWithStats(ink, connectivity=4)
            for label, (left, top, width, height, _) in enumerate(boxes.tolist()):
                right, bottom = left + width, top + height
                is_inside = left > 0 and top > 0 and right < SIDE and bottom < len(grey)
                if label and is_inside and 0.09 * SIDE < height < 0.45 * SIDE and height < 12 * width:
                    part = np.s_[top:bottom, left:right]
                    own = labels[part] == label
                    sharpness = float(np.percentile(slope[part][own & outline[part]], 30))
                    found.append(Shape(left, top, right, bottom, is_light, sharpness, own))
        # A wide patch is likely to be several digits run together, so narrower ones go first.
        found.sort(key=lambda each: -each.sharpness * min(1, each.height / each.width) ** 0.3)
        own_kind: list[Shape] = []
        for shape in found:
            if not any(max(shape.share_in(other), other.share_in(shape)) > 0.6 for other in own_kind):
                own_kind.append(shape)
        kept += own_kind
    sharpest = max((each.sharpness for each in kept), default=0)
    return [
        each for each in kept if each.sharpness > max(2, sharpest / 5) and each.bottom + _TOP > 0.68 * SIDE
    ]


def _alone(shape: Shape) -> Image.Image:
    """Draws the shape in black on white, with nothing around it."""
    picture = Image.fromarray(np.where(shape.ink, 0, 255).astype(np.uint8))
    return ImageOps.expand(picture, (shape.height // 4, shape.height // 5), 255)


def _is_box(shape: Shape) -> bool:
    """A box with a figure in it can read as a 0, but it has square corners."""
    rows = shape.ink.any(axis=1) * (
        shape.width - shape.ink.argmax(axis=1) - shape.ink[:, ::-1].argmax(axis=1)
    )
    return bool(rows.sum() > 0.94 * shape.ink.size)


def _without_boxes_and_holes(shapes: list[Shape]) -> list[Shape]:
    """Where one shape is inside another, keeps the figure: a box's content, or a digit without its holes."""
    dropped = set()
    for outer in shapes:
        inner = [each for each in shapes if each.is_light != outer.is_light and each.share_in(outer) > 0.9]
        tall = [each for each in inner if each.height > 0.5 * outer.height and _has_digits(each)]
        is_zero = outer.text == "0" and outer.chance > 0.5 and all(each.text in ("1", "0") for each in tall)
        is_four = outer.text == "4" and all(each.text != "4" for each in tall)
        if tall and (_is_box(outer) or not (is_zero or is_four)):
            dropped.add(outer)
        elif _has_digits(outer):
            dropped.update(inner)
    return [each for each in shapes if each not in dropped]


def _without_haloes(shapes: list[Shape]) -> list[Shape]:
    """Drops the faint fringes that sharpening leaves beside print."""

    def is_fringe(shape: Shape, of: Shape) -> bool:
        is_beside = min(shape.right, of.right) - max(shape.left, of.left) > -4 and shape.top < of.bottom
        is_fainter = shape.sharpness < of.sharpness and shape.ink.sum() < 0.7 * of.ink.sum()
        is_thin = shape.width < 0.35 * shape.height and shape.bottom > of.top
        return shape.is_light != of.is_light and is_beside and is_fainter and is_thin and _has_digits(of)

    return [each for each in shapes if not any(is_fringe(each, other) for other in shapes)]


def _without_brackets(line: list[Shape], whole: Reading) -> list[Shape]:
    """A bracket alone reads as a 1, but it is taller than the digits, and the whole line shows it."""
    places = [place * SIDE for character, _, place in whole.characters if character in "()[]/"]
    return [
        each
        for at, each in enumerate(line)
        if each.text != "1"
        or not any(each.left - 5 < place < each.right + 5 for place in places)
        or not any(
            each.bottom > other.bottom + 1 and each.height > 1.1 * other.height
            for other in line[max(at - 1, 0) : at + 2]
        )
    ]


def _has_digits(shape: Shape) -> bool:
    return shape.chance > 0.3 and bool(re.fullmatch(r"[-(\[]*[0-9][-0-9()\[\]]*", shape.text))


def _line(shapes: list[Shape]) -> list[Shape]:
    """Returns the digits that stand beside the most prominent one, from left to right."""
    digits = [each for each in shapes if _has_digits(each)]
    low = [each for each in digits if each.top + each.height / 2 + _TOP > 0.62 * SIDE]
    if not low:
        return []
    chief = max(low, key=lambda each: each.height * each.chance + each.bottom / 2)
    beside = [
        each
        for each in digits
        if min(each.bottom, chief.bottom) - max(each.top, chief.top) > 0.5 * each.height > 0.22 * chief.height
    ]
    return sorted(beside, key=lambda each: each.left)


def _is_level(line: list[Shape]) -> bool:
    """Says whether no digit is raised, as a range often is."""
    return all(abs(one.bottom - other.bottom) < 0.2 * one.height for one, other in pairwise(line))


def _missed(line: list[Shape], whole: Reading) -> list[Shape]:
    """Returns the digits that the whole line shows between two shapes, such as one that touches a box."""
    seen = [
        (each, round(place * SIDE))
        for each, chance, place in whole.characters
        if each.isdigit() and chance > 0.9
    ]
    if len(seen) <= sum(map(str.isdigit, "".join(each.text for each in line))):
        return []
    return [
        replace(before, left=at - 1, right=at + 1, top=0, text=digit)
        for before, after in pairwise(line)
        for digit, at in seen
        if before.right < at < after.left and after.left - before.right > 0.07 * SIDE
    ]


def _figures(line: list[Shape], whole: str) -> tuple[list[str], bool]:
    """Joins digits of one size that stand together. Also says whether any gap was hard to judge.

    If the whole line has the same digits and shows some gaps, it settles those that are near the limit.
    """
    printed = re.findall("[0-9]+", whole)
    counts = [len(re.findall("[0-9]", each.text)) for each in line]
    breaks = (
        set(accumulate(map(len, printed)))
        if len(printed) > 1 and len("".join(printed)) == sum(counts)
        else None
    )
    text, is_close = line[0].text if line else "", False
    for (before, after), count in zip(pairwise(line), accumulate(counts), strict=False):
        height = max(before.height, after.height)
        # A 1 is narrower than the room that it is given.
        spare = sum(max(0.6 * height - each.width, 0) / 2 for each in (before, after) if each.text == "1")
        gap = (after.left - before.right - spare) / height
        step = max(abs(before.top - after.top), abs(before.bottom - after.bottom)) / height
        is_level = before.is_light == after.is_light and step < 0.13
        limit = _GAP if not breaks else _GAP / 2 if count in breaks else _GAP * (2 if "-" in whole else 1.25)
        text += ("" if is_level and gap < limit else " ") + after.text
        is_close |= is_level and abs(gap - limit) < 0.04
    return re.findall("[0-9]+", text), is_close
