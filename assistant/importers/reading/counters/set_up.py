"""Reads the set-up hex or the turn of arrival, which is printed small above a counter's strengths."""

import re

import numpy as np
from PIL import Image, ImageOps

from assistant.importers.reading.print_reader import cut_out, find_lines, read_lines

_SIDE, _MARGIN = 128, 16  # pixels
_HEX = re.compile(r"[0-9]{4}|[0-9]{1,2}\.[0-9]{2}|[A-Z]-?[0-9]{1,4}|([A-Z])\1[0-9]{1,2}")


def read_set_up(counter: Image.Image) -> tuple[str, int | None]:
    """Returns the hex or the turn of an upright counter, or neither."""
    upper = counter.resize((_SIDE, _SIDE), Image.Resampling.BICUBIC).crop((0, 0, _SIDE, _SIDE * 3 // 4))
    upper = ImageOps.expand(upper, _MARGIN, usual_colour(counter))
    lines, places = [], []
    for corners in sorted(find_lines(upper), key=lambda corners: corners[:, 1].min()):
        x, y = (corners.mean(axis=0) - _MARGIN) / _SIDE
        if y < 0.6:
            line = cut_out(upper, corners)
            turns = (90, 270) if line.height > 1.7 * line.width else (0,)
            lines += [line.rotate(turn, expand=True) for turn in turns]
            places += [float(corners[:, 0].max() - _MARGIN) / _SIDE if x > 0.5 else 0.0] * len(turns)
    readings = sorted(zip(read_lines(lines), places, strict=True), key=lambda each: -each[1])
    return set_up([(each.text, right > 0.8) for each, right in readings if each.confidence > 0.5])


def set_up(lines: list[tuple[str, bool]]) -> tuple[str, int | None]:
    """Chooses among lines of print, each with whether it ends at the counter's right edge.

    A short number is a turn only there, since elsewhere it is more often the unit's name.
    """
    last = [(text.split()[-1], is_right) for text, is_right in lines if text]
    for word, is_right in last:
        word = re.sub("^0(?=[1-9][0-9]$)", "O", word)
        if _HEX.fullmatch(word) and (is_right or not word[0].isalpha()):
            return word, None
    turns = (int(word) for word, is_right in last if is_right and re.fullmatch("[1-9][0-9]?", word))
    return "", next(turns, None)


def usual_colour(counter: Image.Image) -> tuple[int, int, int]:
    """Returns the colour of the card under the print: the commonest in a band just inside the edge."""
    pixels = np.asarray(counter.resize((32, 32), Image.Resampling.NEAREST), np.int16)[2:-2, 2:-2]
    band = np.concatenate(
        [each.reshape(-1, 3) for each in (pixels[:6], pixels[-2:], pixels[:, -2:], pixels[:, :2])]
    )
    near = np.abs(band[:, None] - band).max(axis=2) < 16
    red, green, blue = np.median(band[near[near.sum(axis=1).argmax()]], axis=0)
    return int(red), int(green), int(blue)
