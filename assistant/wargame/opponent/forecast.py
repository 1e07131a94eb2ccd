"""A position played on to its end many times by computer players."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, Future, wait
from dataclasses import dataclass
from functools import partial
from math import ceil
from numbers import Integral
from random import Random
from typing import Any, NamedTuple

from assistant.core.errors import BadInput, quote
from assistant.core.files import ReportProgress
from assistant.core.values import choice_named, did_you_mean
from assistant.core.words import listed
from assistant.wargame.game import Context, Event, Game
from assistant.wargame.opponent.parcel import Parcel
from assistant.wargame.opponent.playing import LEVELS, Playout

DEFAULT_LEVEL = "simple"
DRAW, UNDECIDED = "draw", "undecided"
MOST_GAMES = 10_000
MOST_TURNS_LEFT = 100
LARGEST_SEED = 2**64 - 1
_MOST_TASKS = 500  # each carries the whole position, so a large forecast puts several games in one
_BETWEEN_REPORTS = 0.2  # seconds


class Ending(NamedTuple):
    """How one game came out."""

    winner: str  # a side, `DRAW`, or `UNDECIDED` if the game lacks a roll or a value that would tell
    by_turn: Mapping[int, int]  # the first side's points at the end of each turn that was played
    fallen: Mapping[str, str]  # the objectives that end in other hands, each with the side that took it

    @property
    def points(self) -> int:
        return self.by_turn[max(self.by_turn)]

    def points_after(self, turn: int) -> int:
        """Returns the points at the end of a turn. A game that ended sooner keeps its last."""
        return self.by_turn.get(turn, self.points)


@dataclass(frozen=True)
class Forecast:
    """A position, and the players who carry it on. Game `number` depends on nothing else but `seed`."""

    make_game: Callable[[], Game]  # from `games.maker_of`
    state: Any
    context: Context[Any]
    unfinished: Event | None  # a procedure that was begun in `state`, and waits for a roll or a choice
    levels: Mapping[str, str]  # by side
    seed: int

    def _playout(self, number: int) -> Playout:
        players = {
            side: LEVELS[level](Random(f"{self.seed} {number} player {side}"))
            for side, level in self.levels.items()
        }
        dice = Random(f"{self.seed} {number} dice")
        return Playout(self.make_game(), self.state.seen_by(()), self.context, players, dice)

    def has_position_of(self, other: "Forecast") -> bool:
        """Returns whether both start from the same state, on the same boards and with the same charts."""

        def position(of: Forecast) -> object:
            charts = {id: chart.entered for id, chart in of.context.charts.items()}
            return of.state, of.unfinished, of.context.boards, charts

        return position(self) == position(other)

    def check(self) -> None:
        """Raises `BadInput` if the position cannot be played to an end."""
        situation = self._playout(0).situation()
        if self.state.over:
            return
        if lacks := situation.lacks:
            raise BadInput("", lacks)
        if situation.turns_left >= MOST_TURNS_LEFT:
            limit = f"a forecast plays at most {MOST_TURNS_LEFT} turns"
            raise BadInput("", f"{limit}, and this game has more left, or has no last turn")

    def _holders(self, playout: Playout) -> dict[str, str]:
        return {name: side for side in self.levels for name in playout.situation(side).places_held}

    def ending(self, number: int, after_step: Callable[[], None] = lambda: None) -> Ending:
        """Plays one game."""
        playout, first, by_turn = self._playout(number), next(iter(self.levels)), {}
        before = self._holders(playout)
        if self.unfinished and (order := playout.situation().resumed(self.unfinished)):
            playout.carry_out(order)
        while not playout.state.over:
            turn = playout.state.turn
            playout.play_step()
            if playout.state.turn != turn:
                by_turn[turn] = playout.situation(first).score.points
            after_step()
        score = playout.situation(first).score
        fallen = {name: side for name, side in self._holders(playout).items() if side != before.get(name)}
        by_turn[playout.state.turn] = score.points
        return Ending(
            score.winner or (DRAW if score.is_known else UNDECIDED), by_turn, dict(sorted(fallen.items()))
        )

    def endings(
        self,
        games: int,
        executor: Executor | None = None,
        report: ReportProgress = lambda share, words: None,
        may_start_workers: bool = True,
    ) -> list[Ending]:
        """Plays so many games, on every core unless there is an executor. `report` may raise, to stop it."""
        self.check()

        def say(done: int) -> None:
            report(done / games, f"{done} of {games} games played")

        if self.state.over:
            return [self.ending(0)] * games
        if executor:
            tasks: list[Future[list[Ending]]] = []
            try:
                tasks.extend(self._submitted(games, executor))
                return _gathered(tasks, say)
            finally:
                for task in tasks:
                    task.cancel()
        if may_start_workers:
            from assistant.wargame.opponent.workers import count_cores, worker_pool

            if (count := min(games, count_cores())) > 1:
                with worker_pool(count) as workers:
                    return _gathered(list(self._submitted(games, workers)), say)
        return [self.ending(number, partial(say, number)) for number in range(games)]

    def _submitted(self, games: int, executor: Executor) -> Iterator[Future[list[Ending]]]:
        parcel, size = Parcel.of(self.make_game, self), ceil(games / _MOST_TASKS)
        for first in range(0, games, size):
            yield executor.submit(_play, parcel, range(games)[first : first + size])


def _gathered(tasks: Sequence[Future[list[Ending]]], say: Callable[[int], None]) -> list[Ending]:
    """Waits for the tasks, and meanwhile says how many games are done."""
    waiting, done = set(tasks), 0
    while waiting:
        say(done)
        finished, waiting = wait(waiting, _BETWEEN_REPORTS)
        done += sum(len(task.result()) for task in finished)
    return [ending for task in tasks for ending in task.result()]


_last_opened: tuple[bytes, Forecast] | None = None  # so that a worker keeps what it has learnt of the board


def _play(parcel: Parcel, numbers: range) -> list[Ending]:
    global _last_opened
    opened = _last_opened
    if not opened or opened[0] != parcel.data:
        opened = _last_opened = parcel.data, parcel.contents()
    return [opened[1].ending(number) for number in numbers]


def whole_number(field: str, given: object, least: int, most: int) -> int:
    if isinstance(given, bool) or not isinstance(given, Integral) or not least <= int(given) <= most:
        raise BadInput(field, f"must be a whole number from {least} to {most:,}, not {quote(given)}")
    return int(given)


def levels_for(game: Game, players: object) -> dict[str, str]:
    """Returns each side's level, from the levels given for some sides. Raises `BadInput`."""
    levels = dict.fromkeys(game.sides, DEFAULT_LEVEL)
    if not isinstance(players, Mapping | None):
        raise BadInput("players", f"must give each side's level, as {levels} does, not {quote(players)}")
    for side, level in (players or {}).items():
        side = _one_of("players", "a side", side, game.sides)
        levels[side] = _one_of(f"players.{side}", "a level", level, {name: name for name in LEVELS})
    return levels


def _one_of(field: str, what: str, given: object, titles: Mapping[str, str]) -> str:
    if isinstance(given, str) and (name := choice_named(given, titles, titles)) in titles:
        return name
    known, near = listed(map(repr, titles), "or"), did_you_mean(str(given), titles)
    raise BadInput(field, f"{what} must be {known}, not {quote(given)}{near}")
