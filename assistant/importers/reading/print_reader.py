"""Finds lines of print in a picture and reads them, with the models that come in rapidocr's wheel."""

import os
import string
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked
from assistant.importers.reading import HOW_TO_INSTALL as HOW_TO_INSTALL
from assistant.importers.reading import is_installed as is_installed

_ASCII = string.ascii_letters + string.digits + string.punctuation
LETTERS = _ASCII + " ½¼×•≤≥°äöüÄÖÜßéèêáàâçíóôúñøåæčěňřšžłńśź"
_DASHES = "−–—"  # each is read as a hyphen
_HEIGHT = 48  # pixels, as the model was trained
_BATCH = 16

Corners = NDArray[np.float32]  # four points as (x, y), clockwise from the top left


@dataclass(frozen=True, eq=False)
class Reading:
    """One line of print, as the chance of each character in each thin slice of it from left to right."""

    chances: NDArray[np.float32]  # a row for each slice; column 0 is "no character", and then `LETTERS`

    @cached_property
    def characters(self) -> list[tuple[str, float, float]]:
        """The likeliest characters, each with its chance and its place, from 0 at the left to 1."""
        best = self.chances.argmax(axis=1)
        return [
            (LETTERS[index - 1], float(self.chances[at, index]), (at + 0.5) / len(best))
            for at, index in enumerate(best)
            if index and (not at or index != best[at - 1])
        ]

    @property
    def text(self) -> str:
        return "".join(character for character, _, _ in self.characters).strip()

    @property
    def confidence(self) -> float:
        """The chance of the least certain character, or 0 if there is none."""
        return min((chance for character, chance, _ in self.characters if character != " "), default=0.0)

    def chance_of(self, text: str, alike: Sequence[str] = ()) -> float:
        """Returns the chance that the print is this text, spaces aside.

        Each string in `alike` holds characters that count as one another, such as "1lI".
        """
        nothing = self.chances[:, 0] + self.chances[:, LETTERS.index(" ") + 1]
        wanted = [next((group for group in alike if each in group), each) for each in text if each != " "]
        # The states alternate between a gap and the next character, and a slice stays in one or moves on.
        states = np.tile(nothing[:, None].astype(float), 2 * len(wanted) + 1)
        may_skip_gap = np.zeros(states.shape[1])
        for at, group in enumerate(wanted):
            columns = [LETTERS.index(each) + 1 for each in group if each in LETTERS]
            states[:, 2 * at + 1] = self.chances[:, columns].sum(axis=1)
            may_skip_gap[2 * at + 1] = at > 0 and group != wanted[at - 1]
        reached = np.zeros(states.shape[1] + 2)
        reached[2] = 1
        for chances in states:
            reached[2:] = (reached[2:] + reached[1:-1] + reached[:-2] * may_skip_gap) * chances
        return float(reached[-2:].sum())


def find_lines(picture: Image.Image) -> list[Corners]:
    """Returns the corners of each line of print. Time and memory grow with the area, so tile a large one."""
    boxes = _engine()._load_det_model()(_pixels(picture)).boxes
    return [] if boxes is None else list(np.asarray(boxes, np.float32))


def cut_out(picture: Image.Image, corners: Corners) -> Image.Image:
    """Returns the part of the picture inside the corners, set upright."""
    width, height = (max(1, round(float(np.linalg.norm(corners[at] - corners[0])))) for at in (1, 3))
    outline = corners[[0, 3, 2, 1]].ravel().tolist()
    return picture.transform((width, height), Image.Transform.QUAD, outline, Image.Resampling.BICUBIC)


def read_lines(lines: Sequence[Image.Image], words: str = "Reading") -> list[Reading]:
    """Reads pictures that each hold one upright line of print. `words` are shown beside its progress."""
    widths = [min(max(round(_HEIGHT * line.width / line.height), 16), 2400) for line in lines]
    order = sorted(range(len(lines)), key=widths.__getitem__)
    readings = {}
    for start in tracked(range(0, len(order), _BATCH), words):
        chosen = order[start : start + _BATCH]
        batch = np.zeros((len(chosen), 3, _HEIGHT, widths[chosen[-1]] + 16), np.float32)
        for row, at in enumerate(chosen):
            scaled = _pixels(lines[at].resize((widths[at], _HEIGHT), Image.Resampling.BICUBIC))
            batch[row, :, :, : widths[at]] = scaled.transpose(2, 0, 1) / 127.5 - 1
        for at, slices in zip(chosen, _engine()._load_rec_model().session(batch), strict=True):
            readings[at] = Reading(_in_letters(slices[: -(-widths[at] * len(slices) // batch.shape[3])]))
    return [readings[at] for at in range(len(lines))]


def _in_letters(slices: NDArray[np.float32]) -> NDArray[np.float32]:
    """Keeps the chances of `LETTERS`, out of the thousands of characters that the model knows."""
    known = _engine()._load_rec_model().postprocess_op.dict
    kept = slices[:, [0, *(known[letter] for letter in LETTERS)]]
    kept[:, LETTERS.index("-") + 1] += slices[:, [known[dash] for dash in _DASHES]].sum(axis=1)
    return kept


def _pixels(picture: Image.Image) -> NDArray[np.uint8]:
    return np.ascontiguousarray(np.asarray(picture.convert("RGB"))[:, :, ::-1])  # the models take blue first


@cache
def _engine() -> Any:
    if not is_installed():
        raise BadInput("", HOW_TO_INSTALL)
    # Nothing may leave the machine. onnxruntime reports its use unless this is set before it loads,
    # and rapidocr downloads any model that it is not given by path.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import rapidocr

    models = Path(rapidocr.__file__).with_name("models")
    return rapidocr.RapidOCR(
        params={
            "Global.log_level": "critical",
            # One core is left free for the server to answer taps.
            "EngineConfig.onnxruntime.intra_op_num_threads": min(max((os.cpu_count() or 1) - 1, 1), 4),
            "Det.model_path": str(models / "PP-OCRv6_det_small.onnx"),
            "Det.limit_side_len": 32,  # so that a picture is searched at the size at which it is given
            "Rec.model_path": str(models / "PP-OCRv6_rec_small.onnx"),
        }
    )
