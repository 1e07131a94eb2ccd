"""Saved games of any length, made by repeating the events of a short one."""

import json
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from assistant.boards.file import shipped_board
from assistant.games import find_game, package_of
from assistant.games.red_tide.movement.events import UnitsAdded
from assistant.store.database import Database
from assistant.store.journal.game_in_use import GameInUse
from assistant.store.journal.journals import Journals, StoredEvent
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.user_data import UserData
from bench.search import land_of
from tests.red_tide.test_random_play import RandomPlayers, opening

WEST = "red-tide-west"
SHORT, LONG = 200, 20_000
_COUNTERS = 300
_TESTS = Path(__file__).parent.parent / "tests"


def _reserves(count: int) -> UnitsAdded:
    board, random = shipped_board(WEST), Random(1)
    lands = {"soviet": land_of(board, "east_germany"), "us": land_of(board, "west_germany")}
    face = {"attack": 10, "defense": 8, "movement": 10}
    arrivals = [
        {"counter": {"nation": nation, "kind": "armor", "front": face}, "hex": random.choice(lands[nation])}
        for nation in islice(cycle(lands), count)
    ]
    return UnitsAdded.parse({"arrivals": arrivals})


@cache
def _random_game() -> tuple[list[StoredEvent], list[StoredEvent]]:
    """Returns a set-up, with more counters than move, and sixteen turns of random legal actions."""
    rules = find_game(WEST)
    with TemporaryDirectory() as folder:
        database = Database(Path(folder))
        journals = Journals(database)
        with database.transaction():
            game = SavedGame.start(journals, UserData(database), rules, "Random", first := opening(rules))
            reserves = _reserves(_COUNTERS - len(game.state.position.units))
            RandomPlayers(game, Random(0)).play()
        set_up, *play, _end = journals.entries(game.id)
        database.close()
    more, start = (
        set_up.but(kind=event.kind, given=event.as_json(), outcome=outcome)
        for event, outcome in ((reserves, set_up.outcome.but(lines=())), (first.parts[0], set_up.outcome))
    )
    return [set_up, more], [start, *play]


def _every_kind(game: str) -> tuple[list[StoredEvent], list[StoredEvent]]:
    """Returns the events of the tests' export, which has each kind of event."""
    export = json.loads((_TESTS / package_of(game) / "game-1.json").read_text(encoding="utf-8"))
    start, *play = map(StoredEvent.parse, export["events"])
    play = [entry for entry in play if entry.kind != "end"]
    if game == "red-storm-rising":  # or else the last turn would have spent more support than there is
        step = next(entry for entry in play if entry.kind == "step")
        play.insert(0, step.but(given={"turn": 1, "step": 1}))
    spare = (SHORT - 1) % len(play)  # so that the game ends where the export does
    return [start], [*play[-spare:], *play[:-spare]]


def save_game(home: Path, game: str, events: int) -> None:
    """Saves a game of that length and leaves it open. Every length ends with the same events."""
    set_up, play = _random_game() if game == WEST else _every_kind(game)
    ending = list(islice(cycle(play), SHORT - len(set_up)))
    line = [*set_up, *islice(cycle(play), events - SHORT), *ending]
    entries = [entry.but(number=at + 1, parent=at or None) for at, entry in enumerate(line)]
    database = Database(home)
    id = Journals(database).create(game, f"{events} events", entries, head=events)
    GameInUse(UserData(database), game, "").open(id, is_private=False)  # though West's began as practice
    database.close()
