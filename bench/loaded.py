"""Loading a game of 20,000 events in Python, and making its `log` and `combats`, in processor time."""

import time

import assistant
from assistant.store.database import data_folder
from bench.journals import LONG, WEST, save_game
from bench.report import report

_RUNS = 3


def run() -> None:
    assistant.practice(WEST).log.head()  # so that importing pandas is not timed
    for title in (WEST, "iron-tide", "red-storm-rising", "tac-air"):
        save_game(data_folder(), title, LONG)
        loading, framing = [], []
        for _ in range(_RUNS):
            start = time.process_time()
            game = assistant.load(f"{LONG} events", title)  # afresh, since a loaded game keeps its frames
            loaded = time.process_time()
            log, combats = game.log, game.combats
            loading.append(1000 * (loaded - start))
            framing.append(1000 * (time.process_time() - loaded))
            assert len(log) == LONG
        report(f"Loading {LONG:,} events, {title}", loading)
        report(f"Its log and its {len(combats):,} combats", framing, 2000)
