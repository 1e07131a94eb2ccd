"""`lab.forecast`: its rows, its executors and its refusals."""

import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import active_children, get_context
from pathlib import Path
from random import Random

import psutil
import pytest

import assistant
from assistant import lab
from assistant.core.errors import BadInput
from assistant.games import maker_of
from assistant.games.added.reading import example_text
from assistant.store.user_data.shelf import Shelf
from assistant.ui.views.lab.forecasting import forecast_of
from assistant.wargame.opponent import workers
from assistant.wargame.opponent.forecast import Forecast, levels_for
from assistant.wargame.opponent.spread import Spread, wilson_interval
from tests.opponent.red_tide_positions import playout, random_position

WEST = "red-tide-west"
ROOT = Path(assistant.__file__).parents[1]


class Posted(Executor):
    """Runs a copy of each task at once, as if it had been sent away, and notes its size."""

    def __init__(self):
        self.sizes = []

    def submit(self, task, *args):
        message, future = pickle.dumps((task, args)), Future()
        self.sizes.append(len(message))
        task, args = pickle.loads(message)
        future.set_result(task(*args))
        return future


def rows(game, games=3, executor=None, **more):
    return lab.forecast(game, games, executor=executor or Posted(), **more).to_dict("records")


def forecast(game):
    return forecast_of(game._rules, game._played.line, game._context, None, 0)


@pytest.fixture
def bridges(database):
    Shelf(database).add(example_text())
    return assistant.practice("two-bridges")


def test_a_row_depends_on_the_seed_and_its_number_alone():
    game, post = assistant.practice(WEST), Posted()
    players = {"The Pact": "Random"}
    three = rows(game, executor=post, players=players)
    assert list(three[0]) == ["winner", "points", "fallen", "turn_1", "turn_2", "turn_3"]
    assert all(row["points"] == row["turn_3"] and row["winner"] in ("pact", "nato") for row in three)
    assert rows(game, 2, players={"pact": "random", "nato": "simple"}) == three[:2]
    assert rows(game, players=players, seed=1) != three
    assert max(post.sizes) < 40_000


def test_it_leaves_the_data_folder_as_it_was(home):
    rows(assistant.practice(WEST), 1)
    assert not home.exists()


@pytest.mark.slow
def test_the_points_and_the_winner_follow_from_the_places_that_fell(database):
    text = example_text().replace("eliminated = { red = -1, blue = 1 }", "")
    Shelf(database).add(text.replace("from = 18", "from = 8").replace("from = 20", "from = 10"))
    worth = {"Northbridge": 3, "Southbridge": 3, "Aldmoor": 4, "Kestle": 5, "Westmill": -2}
    found = rows(assistant.practice("two-bridges"), 4, players={"blue": "random"})
    assert any(row["fallen"] for row in found)
    for row in found:
        points = 2 + sum(worth[name] for name in row["fallen"])
        assert row["points"] == points
        assert row["winner"] == ("red" if points >= 10 else "draw" if points >= 8 else "blue")


@pytest.mark.parametrize(
    ("given", "error"),
    [
        ({"players": {"pact": "stong"}}, r"players.pact: a level must be .*did you mean strong"),
        ({"players": {"pakt": "strong"}}, r"players: a side must be .*did you mean pact"),
        ({"players": {"pact": ["strong"]}}, "a level must be"),
        ({"players": "strong"}, "players: must give each side's level"),
        ({"games": 10_001}, "games: must be a whole number from 1 to 10,000"),
        ({"games": 0}, "games: must be"),
        ({"games": True}, "games: must be"),
        ({"seed": 1.5}, "seed: must be"),
        ({"executor": 4}, "executor: must be a concurrent.futures executor"),
    ],
)
def test_bad_arguments_are_named(given, error):
    with pytest.raises(BadInput, match=error):
        lab.forecast(assistant.practice(WEST), **given)


def test_a_game_that_cannot_be_played_out_says_why(database):
    with pytest.raises(BadInput, match=r"game: must come from assistant\.load"):
        lab.forecast(WEST)
    with pytest.raises(BadInput, match="the computer cannot play Red Storm"):
        lab.forecast(assistant.practice("red-storm-rising"))
    with pytest.raises(BadInput, match="counters on the map"):
        lab.forecast(assistant.practice("red-tide-south"))
    turns = f"turns = {Shelf(database).add(example_text()).start.rules.turn.turns}"
    endless = example_text().replace(turns, "turns = 101").replace("Two Bridges", "Endless")
    endless = Shelf(database).add(endless.replace("two-bridges", "endless"))
    with pytest.raises(BadInput, match="at most 100 turns"):
        lab.forecast(assistant.practice(endless.id))


@pytest.mark.slow
@pytest.mark.parametrize("title", ["red-tide-south", "red-tide-combined"])
def test_what_is_sent_holds_the_owners_boards_and_charts(title):
    play = playout(title, random_position(title, Random(1)))
    state = play.state.but(turn=play.state.sequence.last_turn(play.state))
    here, post = (
        Forecast(maker_of(play.game), state, play._context, None, levels_for(play.game, None), 0),
        Posted(),
    )
    (ending,) = here.endings(1, post)
    assert ending == here.ending(0)
    assert ending.winner in play.game.sides
    assert post.sizes[0] < 40_000


def test_stopping_cancels_the_tasks_that_wait():
    class Idle(Executor):
        def submit(self, *task):
            tasks.append(Future())
            return tasks[-1]

    def cancel(share, words):
        raise BadInput("", "it was cancelled")

    tasks = []
    with pytest.raises(BadInput, match="cancelled"):
        forecast(assistant.practice(WEST)).endings(10_000, Idle(), cancel)
    assert len(tasks) == 500
    assert all(task.cancelled() for task in tasks)


def test_intervals_match_the_published_ones():
    # Newcombe (1998), Statistics in Medicine 17, table II: the score method.
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=5e-5)
    assert wilson_interval(20, 20) == pytest.approx((0.8389, 1), abs=5e-5)
    assert Spread.of(range(100, 0, -1)) == (5, 25, 50, 75, 95)
    assert Spread.of([7]) == (7,) * 5


@pytest.mark.slow
def test_stopping_ends_the_workers_in_the_middle_of_a_game(monkeypatch):
    def cancel(share, words):
        started.extend(psutil.Process(each.pid) for each in active_children())
        raise BadInput("", "it was cancelled")

    monkeypatch.setattr(workers, "count_cores", lambda: 2)
    started = []
    with pytest.raises(BadInput, match="cancelled"):
        forecast(assistant.practice(WEST, larger=True)).endings(10_000, report=cancel)
    assert [each.is_running() for each in started] == [False, False]


@pytest.mark.slow
def test_a_worker_passes_back_an_error_and_its_own_end_is_one():
    with workers.worker_pool(1) as pool:
        assert pool.submit(signal.getsignal, signal.SIGINT).result() == signal.SIG_IGN
        assert pool.submit(print, "this is not part of the answer").result() is None
        with pytest.raises(ValueError, match="invalid literal"):
            pool.submit(int, "x").result()
        with pytest.raises(BrokenExecutor):
            pool.submit(os._exit, 1).result()


@pytest.mark.slow
def test_a_worker_ends_when_the_process_that_started_it_is_killed():
    script = (
        f"import os, {workers.__name__} as workers\nwith workers.worker_pool(1) as pool:\n"
        "    print(pool.submit(os.getpid).result(), flush=True)\n    input()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], cwd=ROOT, **pipes) as owner:
        assert int(owner.stdout.readline()) != owner.pid
        owner.kill()
        owner.wait()
        owner.communicate(timeout=60)  # the worker holds these pipes for as long as it lives


@pytest.mark.slow
def test_a_script_with_no_guard_gets_the_same_rows_under_another_hash_seed(tmp_path):
    players, script = {"pact": "strong", "nato": "random"}, tmp_path / "script.py"
    script.write_text(
        f"import assistant\nprint('begun')\ngame = assistant.practice({WEST!r})\n"
        f"print(assistant.lab.forecast(game, 4, players={players}).to_dict('records'))"
    )
    more = {"PYTHONHASHSEED": "7", "PYTHONPATH": str(ROOT)}
    ran = subprocess.run([sys.executable, script], env=os.environ | more, capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == (f"begun\n{rows(assistant.practice(WEST), 4, players=players)}\n", "")


@pytest.mark.slow
def test_threads_processes_and_dask_give_the_same_rows_with_no_user_data(bridges, tmp_path, monkeypatch):
    from distributed import Client, LocalCluster

    games = [assistant.practice(WEST), bridges]
    expected = [rows(game) for game in games]
    monkeypatch.setenv("ASSISTANT_HOME", str(tmp_path / "empty"))  # the workers' data folder
    local = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    local["scheduler_kwargs"] = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}  # or it takes 8787
    with (
        ThreadPoolExecutor(3) as threads,
        ProcessPoolExecutor(1, get_context("spawn")) as processes,
        LocalCluster(n_workers=2, threads_per_worker=1, local_directory=tmp_path, **local) as cluster,
        Client(cluster) as client,
    ):
        for executor in (threads, processes, client.get_executor()):
            assert [rows(game, executor=executor) for game in games] == expected
    assert not (tmp_path / "empty").exists()
