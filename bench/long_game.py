"""A game of 20,000 events beside one of 200: a whole tap, and opening it."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from assistant.store.database import Database
from assistant.ui.dashboard import Dashboard
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import find_spec
from bench.journals import LONG, SHORT, WEST, save_game
from bench.report import report
from tests.dashboard_driver import Screen
from tests.plain_adapters import PlainAdapters

_VIEWS = {
    WEST: ("combat", "score", "turn", "map", "log"),
    "iron-tide": ("turn",),
    "red-storm-rising": ("turn",),
    "tac-air": ("turn",),
}
_STEPS = [["turn", "go_on"], ["turn", "go"]]
_FAULT = "a fault in the assistant"
_TAPS, _OPENINGS = 40, 5


class _Tapper:
    """Goes to another step and undoes it, so that every tap finds the same game."""

    def __init__(self, home: Path, game: str) -> None:
        screen = Screen(Database(home), game)
        screen.tap("Turn")
        steps = (json.loads(each.inherited("data-do")) for each in screen.buttons())
        self.dashboard = screen.dashboard
        self._step = next(step for step in steps if step[:2] in _STEPS)

    def _time(self, action: list[object], change: int) -> float:
        open_game = self.dashboard.open_game
        before, start = len(open_game.line), time.perf_counter()
        self.dashboard.receive({"do": action})
        took = 1000 * (time.perf_counter() - start)
        assert len(open_game.line) == before + change, open_game.notices.message
        assert _FAULT not in self.dashboard.screen.html
        return took

    def step_and_undo(self, view: str) -> tuple[float, float]:
        self.dashboard.page.view = view
        return self._time(self._step, 1), self._time(["frame", "undo"], -1)


def _compare(what: str, short: list[float], long: list[float]) -> None:
    ratio = median(long) / median(short)
    print(
        f"{what:<40} {median(short):6.1f} ms at {SHORT}, {median(long):6.1f} ms at {LONG:,}"
        f" (worst {max(long):.0f})  {ratio:.2f} times  target 2: {'met' if ratio <= 2 else 'MISSED'}",
        flush=True,
    )


def _taps(homes: list[Path], game: str) -> None:
    tappers = [_Tapper(home, game) for home in homes]
    for view in _VIEWS[game]:
        # In turns, so that both meet the same load. The first is not counted.
        short, long = zip(
            *([each.step_and_undo(view) for each in tappers] for _ in range(_TAPS + 1)), strict=True
        )
        for at, tap in enumerate(("An action", "An undo")):
            _compare(f"{tap}, {game}, {view}", *([pair[at] for pair in each[1:]] for each in (short, long)))
    for each in tappers:
        each.dashboard.open_game.database.close()


def _open(home: Path, game: str) -> tuple[float, float]:
    """Returns the milliseconds by the clock, and of processor time, which a busy machine changes less."""
    spec, start, used = find_spec(game), time.perf_counter(), time.process_time()
    dashboard = Dashboard(spec, Database(home), PlainAdapters(), visitor=Visitor())
    took = 1000 * (time.perf_counter() - start), 1000 * (time.process_time() - used)
    assert len(dashboard.open_game.line) == LONG
    assert _FAULT not in dashboard.screen.html
    return took


def run(home: Path) -> None:
    for game in _VIEWS:
        homes = [home / f"{game}-{events}" for events in (SHORT, LONG)]
        save_game(homes[0], game, SHORT)
        save_game(homes[1], game, LONG)
        command = [sys.executable, "-m", __name__, str(homes[1]), game]
        runs = [json.loads(subprocess.check_output(command)) for _ in range(_OPENINGS)]
        report(f"Opening {LONG:,} events, {game}", [clock for clock, _ in runs], 1000)
        report("The same, in processor time", [used for _, used in runs], 1000)
        _taps(homes, game)


if __name__ == "__main__":
    print(json.dumps(_open(Path(sys.argv[1]), sys.argv[2])))
