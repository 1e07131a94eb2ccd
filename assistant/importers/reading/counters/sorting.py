"""Groups counters by colour, and pairs their fronts with their backs."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from pathlib import PurePath

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assistant.importers.reading.counters.read_counter import ReadCounter
from assistant.importers.reading.counters.set_up import usual_colour

_SAME_COLOUR = 13  # in CIELAB, with lightness halved because the light on a photo is uneven
_SIDE_WORD = re.compile(r"(?:(?<=[^a-z])|^)(?:(back|reverse|reduced|rear|flipped)|front|full)s?(?![a-z])")
_SIDE_LETTER = re.compile(r"(?<=[-_ 0-9])(?:([br])|[fa])$")
_GUESSED = "Its back was chosen by its look."

Pairs = Iterator[tuple[ReadCounter, ReadCounter]]


def coloured(counters: list[ReadCounter]) -> list[ReadCounter]:
    """Numbers the counters' colours, from 0 for the commonest."""
    rgb = np.array([[usual_colour(each.picture) for each in counters]], np.float32) / 255
    colours = cv2.cvtColor(rgb, cv2.COLOR_RGB2Lab)[0] * (0.5, 1, 1)
    near = np.array([np.linalg.norm(colours - each, axis=1) < _SAME_COLOUR for each in colours])
    groups = np.full(len(counters), -1)
    while (left := groups < 0).any():
        groups[near[((near & left).sum(axis=1) * left).argmax()] & left] = groups.max() + 1
    return [replace(each, colour=int(group)) for each, group in zip(counters, groups, strict=True)]


def paired(sides: list[ReadCounter]) -> list[ReadCounter]:
    """Gives each front its back. A side that has no partner stays in the list as a counter of its own."""
    files = {name: list(group) for name, group in groupby(sides, lambda each: each.file)}
    backs = dict(_by_name(files))
    taken = {each.file for pair in backs.items() for each in pair}
    free = [group for name, group in files.items() if name not in taken]
    guessed = dict(
        [
            *_mirrored([each for each in free if len(each) > 1]),
            *_by_look([each[0] for each in free if len(each) == 1]),
        ]
    )
    used = {*backs.values(), *guessed.values()}
    return [
        replace(each, back=guessed[each], doubt=each.doubt or _GUESSED)
        if each in guessed
        else replace(each, back=backs.get(each))
        for each in sides
        if each not in used
    ]


def _by_name(files: dict[str, list[ReadCounter]]) -> Pairs:
    """Pairs files such as "3rd.png" and "3rd_back.png"."""
    fronts: dict[str, list[ReadCounter]] = {}
    backs = []
    for name, counters in files.items():
        stem = re.sub("(?<=[a-z])(?=Back|Front)", " ", str(PurePath(name or "_").with_suffix(""))).lower()
        side = _SIDE_WORD.search(stem) or _SIDE_LETTER.search(stem)
        key = re.sub(r"[\W_]+", " ", stem[: side.start()] + stem[side.end() :] if side else stem).strip()
        if side and side.group(1):
            backs.append((key, counters, side.re is _SIDE_WORD))
        else:
            fronts.setdefault(key, counters)
    for key, counters, is_word in backs:
        # "A" and "B" may be two companies, so a letter marks a back only if the strengths differ.
        if key in fronts and (is_word or [c.face for c in fronts[key]] != [c.face for c in counters]):
            yield from _facing(fronts.pop(key), counters)


def _facing(fronts: list[ReadCounter], backs: list[ReadCounter]) -> list[tuple[ReadCounter, ReadCounter]]:
    """Pairs two pictures row by row: mirrored, as a sheet's back is, or as counters turned where they lie.

    A row is left unpaired if it has not as many counters in both.
    """
    lengths = Counter(each.row for each in fronts)
    other = Counter(each.row for each in backs)
    at = {(each.row, each.column): each for each in backs}
    fronts = [each for each in fronts if lengths[each.row] == other[each.row]]
    mirrored = [(each, at[each.row, lengths[each.row] - 1 - each.column]) for each in fronts]
    in_place = [(each, at[each.row, each.column]) for each in fronts]

    def likeness(pairs: list[tuple[ReadCounter, ReadCounter]]) -> float:
        return sum(
            (front.colour == back.colour) + (front.face[-1:] == back.face[-1:]) + _likeness(front, back)
            for front, back in pairs
        )

    return in_place if likeness(in_place) > likeness(mirrored) + 0.05 * len(fronts) else mirrored


def _mirrored(sheets: list[list[ReadCounter]]) -> Pairs:
    """Pairs a sheet with the next, if that has the same colours in the same places and is mostly weaker."""
    last = None
    for first, second in pairwise(sheets):
        pairs = _facing(first, second)
        for way in (pairs, [(back, front) for front, back in pairs]):
            alike = sum(front.colour == back.colour for front, back in way)
            weaker = sum(_is_weaker(back, front) for front, back in way)
            stronger = sum(_is_weaker(front, back) for front, back in way)
            if first is not last and alike > 0.8 * len(first) and weaker > 0.5 * len(first) + 3 * stronger:
                last = second
                yield from way


def _by_look(singles: list[ReadCounter]) -> Pairs:
    """Pairs two pictures that are the same above their strengths, if no third is.

    The back must be weaker, with the same last figure, which is usually the movement allowance.
    """
    if not singles:
        return
    looks = np.array([_look(each) for each in singles])
    same = [np.flatnonzero(np.abs(looks - each).max(axis=1) < 40).tolist() for each in looks]
    for at, like in enumerate(same):
        if len(like) == 2 and same[other := sum(like) - at] == like:
            front, back = singles[at], singles[other]
            if _is_weaker(back, front) and front.face[-1] == back.face[-1]:
                yield front, back


def _is_weaker(back: ReadCounter, front: ReadCounter) -> bool:
    return (
        len(back.face) == len(front.face)
        and back.face != front.face
        and all(map(int.__le__, back.face, front.face))
    )


def _look(counter: ReadCounter) -> NDArray[np.int16]:
    """Returns the part of the counter above its strengths, small."""
    return np.asarray(counter.picture.resize((32, 32), Image.Resampling.BOX), np.int16)[1:18, 1:-1].ravel()


def _likeness(one: ReadCounter, other: ReadCounter) -> float:
    return 1 - float(np.abs(_look(one) - _look(other)).mean()) / 32
