import os

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from assistant.importers.reading.print_reader import LETTERS, Reading, cut_out, find_lines, read_lines


def reading(*slices):
    """Each slice gives its characters' chances, and the rest is the chance of no character."""
    chances = np.zeros((len(slices), len(LETTERS) + 1), np.float32)
    for row, characters in zip(chances, slices, strict=True):
        for character, chance in characters.items():
            row[LETTERS.index(character) + 1] = chance
        row[0] = 1 - row.sum()
    return Reading(chances)


def test_characters_that_look_alike_pool_their_chances():
    seen = reading({"D": 1}, {}, {"l": 0.6, "1": 0.3}, {" ": 1})
    assert (seen.text, seen.confidence) == ("Dl", pytest.approx(0.6))
    assert [seen.chance_of(text) for text in ("D1", "D", "A1")] == pytest.approx([0.3, 0.1, 0])
    assert seen.chance_of("D1", alike=["1lI"]) == pytest.approx(0.9)


def test_a_character_is_doubled_only_across_a_gap():
    assert [reading({"1": 1}, {"1": 1}).chance_of(text) for text in ("1", "11")] == [1, 0]
    assert [reading({"1": 1}, {}, {"1": 1}).chance_of(text) for text in ("1", "11")] == [0, 1]


@pytest.mark.slow
def test_tilted_print_is_found_and_read_with_telemetry_off():
    picture = Image.new("RGB", (400, 200), "white")
    ImageDraw.Draw(picture).text((60, 80), "Köln (7)", "black", ImageFont.truetype("DejaVuSans.ttf", 36))
    picture = picture.rotate(8, Image.Resampling.BICUBIC, fillcolor="white")
    (line,) = read_lines([cut_out(picture, corners) for corners in find_lines(picture)])
    assert line.chance_of("Köln (7)") > 0.8
    assert os.environ["ORT_DISABLE_TELEMETRY"] == "1"
