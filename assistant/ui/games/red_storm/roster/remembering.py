"""Remembers what the players tell of their counters, so that no later game asks for it again."""

from collections.abc import Callable, Iterable
from functools import partial

from assistant.games.red_storm.roster.events import REMEMBERED, Box
from assistant.games.red_storm.state import State
from assistant.ui.play.open_game import OpenGame


def owners_box(open_game: OpenGame[State]) -> Box:
    return Box.parse(open_game.recall(REMEMBERED) or {})


def change_box(open_game: OpenGame[State], change: Callable[[Box], Box]) -> None:
    if (changed := change(box := owners_box(open_game))) != box:
        open_game.remember(REMEMBERED, changed.as_json())


def remember_units(open_game: OpenGame[State], ids: Iterable[int | None]) -> None:
    """Remembers these units' ratings. A reinforcement is drawn at random, so it needs its own name first."""
    for id in ids:
        unit = open_game.state.position.units.get(id or 0)
        if unit and unit.counter.rating and not unit.is_unnamed:
            change_box(open_game, partial(Box.knowing, counter=unit.counter))
