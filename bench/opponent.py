"""The computer players: how the levels compare, how long a plan takes, and how long a forecast takes."""

import os
import time
from collections.abc import Sequence
from functools import cache, partial
from itertools import cycle, islice
from operator import gt, lt
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import assistant
from assistant.games import find_game, maker_of
from assistant.games.red_tide.setting_up.practice import CENTRAL_FRONT, Scenario, practice_game
from assistant.store.database import Database
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Context
from assistant.wargame.opponent.forecast import Ending, Forecast
from assistant.wargame.opponent.playing import Playout
from assistant.wargame.opponent.strong import StrongPlayer
from assistant.wargame.opponent.workers import count_cores, worker_pool
from bench.report import compare, report

GAME = find_game("red-tide-west")
FIRST_SEED = 10_000  # the players were tuned on seeds below 1,000
TARGETS = {("strong", "simple"): 0.75, ("simple", "random"): 0.9}


@cache
def _start(scenario: Scenario) -> tuple[Any, Context[Any]]:
    nothing_stored = UserData(Database(Path(os.devnull)))
    event = practice_game(GAME.printed_board(GAME.id), scenario)
    outcome = event.outcome(GAME.start, nothing_stored.context(GAME, GAME.start.options))
    state = GAME.after(GAME.start, event, outcome)
    return state, nothing_stored.context_in(GAME, state)


def _ending(pact: str, nato: str, seed: int) -> Ending:
    levels = {"pact": pact, "nato": nato}
    return Forecast(maker_of(GAME), *_start(CENTRAL_FRONT), None, levels, seed).ending(0)


def compare_levels(seeds: Sequence[int]) -> None:
    """Plays each level on each side against `simple`. A game that ends on the same points is no better."""
    with worker_pool(count_cores()) as workers:

        @cache
        def points(pact: str, nato: str) -> list[int]:
            return [each.points for each in workers.map(partial(_ending, pact, nato), seeds)]

        for (better, worse), target in TARGETS.items():
            for side, beats, ours, theirs in (
                ("the Pact", gt, points(better, "simple"), points(worse, "simple")),
                ("NATO", lt, points("simple", better), points("simple", worse)),
            ):
                share = sum(map(beats, ours, theirs)) / len(seeds)
                print(
                    f"{f'{better} does better than {worse}, as {side}':<52} in {share:.1%}  n={len(seeds)}"
                    f"  median Pact points {median(ours):g} and {median(theirs):g}"
                    f"  target {target:.0%}: {'met' if share >= target else 'MISSED'}",
                    flush=True,
                )


def _crowded() -> Scenario:
    """Returns 300 counters of the larger scenario's kinds, two to a hex, in the hexes nearest to Fulda."""
    board, lines = GAME.printed_board(GAME.id), CENTRAL_FRONT.counters.strip().splitlines()
    nearest, placed = sorted(board.grid.hexes, key=partial(board.grid.distance, "0784")), []
    for country, faces in (("east_germany", lines[:30]), ("west_germany", lines[30:])):
        hexes = [hex for hex in nearest if board.hexes[hex].country == country]
        for at, line in enumerate(islice(cycle(faces), 150)):
            placed.append(f"{line.rsplit(maxsplit=1)[0]} {hexes[at // 2]}")
    return CENTRAL_FRONT._replace(counters="\n".join(placed))


def _phases(scenario: Scenario, turns: int) -> list[float]:
    """Returns the milliseconds in which `strong` plans and plays all of a side's steps, for each turn."""
    players = {side: StrongPlayer(Random(0)) for side in GAME.sides}
    playout, times = Playout(GAME, *_start(scenario), players, Random(0)), dict[tuple[int, str], float]()
    while not playout.state.over and playout.state.turn <= turns:
        phase, start = (playout.state.turn, playout.situation().side), time.perf_counter()
        playout.play_step()
        times[phase] = times.get(phase, 0) + 1000 * (time.perf_counter() - start)
    return list(times.values())


def _forecast(workers: int | None, level: str = "simple") -> list[float]:
    """Returns the milliseconds of one forecast of 100 games, with the start of its workers."""
    from assistant import lab  # a worker has no need of pandas

    game, start = assistant.practice(GAME.id), time.perf_counter()
    with worker_pool(workers or count_cores()) as executor:
        lab.forecast(game, players=dict.fromkeys(GAME.sides, level), executor=executor)
    return [1000 * (time.perf_counter() - start)]


def run(seeds: int = 200, first_seed: int = FIRST_SEED) -> None:
    report("strong plays a phase, 60 counters", _phases(CENTRAL_FRONT, 6), 3000)
    report("strong plays a phase, 300 counters", _phases(_crowded(), 2), 15_000)
    one, two = _forecast(1), _forecast(2)
    report("forecast of 100 practice games, one worker", one, 30_000)
    report("forecast of 100 practice games, two workers", two, 30_000)
    compare("forecast, two workers beside one", two, one, 1.7)
    report("forecast of 100 practice games, both sides strong", _forecast(None, "strong"), 30_000)
    compare_levels(range(first_seed, first_seed + seeds))
