"""How long `assistant read counters` takes over a drawn sheet, in a process of its own, and its memory."""

import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from bench.report import report
from tests.reading.drawn_counters import BLUE, GREY, RED, TAN, TYPEFACES, counter, photographed, sheet

COUNTERS = 280
TARGET_MB = 1500


def run() -> None:
    chance = random.Random(1)
    faces = ["-".join(str(chance.randint(1, 14)) for _ in range(3)) for _ in range(COUNTERS)]
    drawn = [
        counter(face, (TAN, BLUE, RED, GREY)[at // 70], f"{at:04}", size=150, typeface=TYPEFACES[at % 4])
        for at, face in enumerate(faces)
    ]
    with tempfile.TemporaryDirectory() as folder:
        photographed(sheet(drawn, 20), tilt=1).save(path := Path(folder, "sheet.jpg"), quality=90)
        start = time.perf_counter()
        command = [sys.executable, "-m", "assistant", "read", "counters", str(path)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as reader:
            read = [row["face"] for row in csv.DictReader(reader.stdout or [])]
            usage = os.wait4(reader.pid, 0)[2]
    report(f"Read a sheet of {COUNTERS} counters", [1000 * (time.perf_counter() - start)], 120_000)
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{len(read)} found, {sum(map(str.__eq__, read, faces))} right, {usage.ru_utime:.0f} s of CPU, "
        f"peak {peak:.0f} MB  target {TARGET_MB} MB: {'met' if peak < TARGET_MB else 'MISSED'}"
    )
