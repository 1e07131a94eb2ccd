"""One device's taps, while others run the lab's longest siege: 9 units against 4, for 40 attacks."""

import json
import time
from pathlib import Path

from assistant.core.words import counted
from assistant.store.database import Database
from bench.journals import SHORT, WEST, save_game
from bench.report import report
from tests.browser.driver import Server, free_port
from tests.dashboard_driver import Screen
from tests.socket_driver import Client

_FORM = [*(f"Attack {each}" for each in range(4, 13)), *(f"Defence {each}" for each in range(9, 13))]
_MOST_TAPS = 60
_PAUSE = 0.1  # seconds between taps


def _actions(home: Path, *buttons: str) -> list[list[object]]:
    """Returns what a browser would send for a tap on each of those buttons in turn."""
    screen, actions = Screen(Database(home), WEST), []
    for name in buttons:
        actions.append(json.loads(screen.button(name).inherited("data-do")))
        screen.tap(name)
    return actions


def _timed_tap(player: Client, count: int) -> float:
    time.sleep(_PAUSE)
    start = time.perf_counter()
    player.tap(["frame", "redo" if count % 2 else "undo"])
    return 1000 * (time.perf_counter() - start)


def _taps_during_sieges(player: Client, students: list[Client]) -> list[float]:
    """Returns the milliseconds of each tap, from the start of the sieges until one ends, or is cut off."""
    for student in students:
        student.tap(["siege", "set_attacks", 40])
        student.tap(["lab", "use", "Siege"], "Working it out")
    times: list[float] = []
    while len(times) < _MOST_TAPS and "has fallen after" not in students[0].send({"poll": True}):
        times += [_timed_tap(player, count) for count in range(2)]
    for student in students:
        student.tap(["siege", "cancel"])
        student.close()
    return times


def run(home: Path) -> None:
    form = _actions(home / "form", "Lab", "Siege page", "Compare page", *_FORM)
    save_game(home, WEST, SHORT)
    server = Server(home, "--port", str(free_port()))
    try:
        player = Client(server.url)
        report("A tap answered, with the lab idle", [_timed_tap(player, count) for count in range(22)][2:])
        for sieges in (1, 3):
            students = [Client(server.url) for _ in range(sieges)]
            for student in students:
                for action in form:
                    student.tap(action)
            what = f"The same, during {counted(sieges, 'siege')} of 40 attacks"
            report(what, _taps_during_sieges(player, students), 150)
    finally:
        server.stop()
