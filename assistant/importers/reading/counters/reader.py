"""Reads every counter in some pictures."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from PIL import Image

from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked, watched_by
from assistant.importers.pictures import open_picture
from assistant.importers.reading.counters.cutting import SMALLEST, cut_counters
from assistant.importers.reading.counters.read_counter import ReadCounter
from assistant.importers.reading.counters.set_up import read_set_up
from assistant.importers.reading.counters.sorting import coloured, paired
from assistant.importers.reading.counters.strengths import read_strengths

MOST_COUNTERS = 3000
NONE_FOUND = (
    "No counters can be made out in this picture. Lay them a little apart on a plain surface of another "
    "colour, and take a sharp photo from straight above."
)
_SAMPLE = 6  # counters read to learn which way up a picture is


class PictureFiles(Mapping[str, Image.Image]):
    """Pictures by their paths. Each is opened when it is asked for, so that only one is in memory."""

    def __init__(self, paths: list[str]) -> None:
        self._paths = paths

    def __getitem__(self, path: str) -> Image.Image:
        try:
            return open_picture(Path(path))
        except BadInput as error:
            raise BadInput("", f"could not read {path}: {error}") from None

    def __iter__(self) -> Iterator[str]:
        return iter(self._paths)

    def __len__(self) -> int:
        return len(self._paths)


def read_counters(pictures: Mapping[str, Image.Image]) -> list[ReadCounter]:
    """Returns the counters in the pictures, which are given by name, in order and row by row.

    A back that is paired is in its front's `back`, and not in the list. A picture that has no counters
    comes back as one doubtful marker, unless none has any, which is an error.
    """
    cut = []
    for name in tracked(pictures, "Cutting out the counters", 0, 2):
        with watched_by(_ignore):
            rows = _upright(picture := pictures[name])
        if not rows:
            cut.append(ReadCounter(name, picture.convert("RGB").resize((96, 96)), doubt=NONE_FOUND))
        for y, row in enumerate(rows):
            cut += [ReadCounter(name, each, row=y, column=x) for x, each in enumerate(row)]
        if len(cut) > MOST_COUNTERS:
            raise BadInput(
                "", f"There are more than {MOST_COUNTERS:,} counters. Read fewer pictures at once."
            )
    if all(each.doubt for each in cut):
        raise BadInput("", NONE_FOUND)
    return paired(coloured([_read(each) for each in tracked(cut, "Reading the counters", 1, 2)]))


def _read(counter: ReadCounter) -> ReadCounter:
    if counter.doubt:
        return counter
    with watched_by(_ignore):
        face, doubt = read_strengths(counter.picture)
        hex, turn = read_set_up(counter.picture) if face else ("", None)
    if min(counter.picture.size) < 1.2 * SMALLEST:
        doubt = "Its picture is too small to read surely."
    return replace(counter, face=face, hex=hex, turn=turn, doubt=doubt)


def _upright(picture: Image.Image) -> list[list[Image.Image]]:
    """Cuts out the counters, first turning a picture of several if they read better another way up."""
    rows = cut_counters(picture)
    counters = [each for row in rows for each in row]
    if len(counters) < 2:
        return rows
    sample = counters[:: -(-len(counters) // _SAMPLE)]
    sure = {}
    for turn in (0, 90, 270, 180):
        faces = [read_strengths(each.rotate(turn, expand=True)) for each in sample]
        sure[turn] = sum(len(face) > 1 and not doubt for face, doubt in faces)
        if sure[turn] > len(sample) / 2:
            break
    turn = max(sure, key=sure.__getitem__)
    return cut_counters(picture.rotate(turn, expand=True)) if sure[turn] > sure[0] + 1 else rows


def _ignore(done: float, words: str) -> None:
    """Keeps the progress of one counter's reading from moving the bar of the whole job."""
