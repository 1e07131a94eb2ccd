"""Reads every counter in some pictures."""

import re
from collections.abc import Mapping

from PIL import Image

from assistant.importers.reading.counters.read_counter import ReadCounter
from assistant.importers.reading.print_reader import read_lines


def read_counters(pictures: Mapping[str, Image.Image]) -> list[ReadCounter]:
    """Returns the counters in the pictures, which are given by name and hold one counter each."""
    lines = [each.crop((0, each.height * 3 // 5, *each.size)) for each in pictures.values()]
    return [
        ReadCounter(name, picture.convert("RGB"), tuple(map(int, re.findall("[0-9]+", line.text))))
        for (name, picture), line in zip(pictures.items(), read_lines(lines), strict=True)
    ]
