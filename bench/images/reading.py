"""How long reading from pictures takes, and its peak memory, as the command does it from start to exit."""

import csv
import tempfile
from pathlib import Path

from bench.images.pictures import fresh
from tests.reading.cards import Table, card, photograph, results

MEGABYTES, CARD_SECONDS = 1500, 15
_READ_TABLE = """
import sys
from assistant.cli import app
app(["read", "table", sys.argv[1]], standalone_mode=False)
"""


def read_card(folder: Path) -> None:
    """Reads the results table from a photo of a drawn card that has three tables."""
    rows = results(columns=("1:4", "1:3", "1:2", "1:1", "2:1", "3:1", "4:1", "5:1", "6:1", "7:1+"))
    others = (Table(title, results(rolls="123456"), ruled=True) for title in ("Barrage", "Air strikes"))
    drawn = card(Table("Combat Results", rows, banded=True), *others, size=56)
    photo = photograph(drawn, tilt=4, lean=0.1, glare=0.4, blur=1.5)
    photo.save(file := folder / "card.jpg")
    seconds, peak, lines = fresh(_READ_TABLE, file)
    is_right = list(csv.reader(lines)) == rows
    verdict = "met" if is_right and seconds < CARD_SECONDS and peak < MEGABYTES else "MISSED"
    what = f"Read a card of {photo.width * photo.height / 1e6:.0f} megapixels"
    print(
        f"{what:<52} {seconds:.1f} s  {peak:.0f} MB  {'read as printed' if is_right else 'MISREAD'}  "
        f"target {CARD_SECONDS} s and {MEGABYTES} MB: {verdict}",
        flush=True,
    )


def run() -> None:
    with tempfile.TemporaryDirectory() as folder:
        read_card(Path(folder))
