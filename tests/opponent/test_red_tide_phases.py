"""A thousand phases of the three Red Tide games, played by the computer from random positions."""

from collections import Counter
from random import Random

import pytest

from assistant.games import find_game
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.movement.map_moves import overstacking
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.user_data import UserData
from assistant.wargame.opponent.playing import LEVELS
from tests.opponent.red_tide_positions import GAMES, full_context, made_up_values, playout, random_position

PHASES = 1000
SAVED = 25  # one position in so many is also played into a saved game


def with_a_cloud(play, random):
    context, position = full_context(play.game.id), play.state.position
    near = [hex for each in position.stacks for hex in context.at(each).board.grid.neighbours(each).values()]
    if empty := [hex for hex in near if not position.stack(hex) and not position.based_in(hex)]:
        play.state = play.state.but(clouds=(random.choice(empty),))


def play_a_phase(play):
    side = play.state.phasing
    for _ in range(6):  # five steps, and NATO's choice of its order
        if play.state.phasing == side and not play.state.over:
            play.play_step()
    assert play.state.over or play.state.phasing != side, "a dead end"
    context = full_context(play.game.id)
    for hex in play.state.position.hexes_of(side):
        assert not overstacking(play.state, context, hex)


def saved(database, game_id, events):
    values = map(made_up_values, full_context(game_id).boards.values())
    first = Compound(parts=(events[0], *values, *events[1:]))
    return SavedGame.start(Journals(database), UserData(database), find_game(game_id), "Test", first)


@pytest.mark.slow
def test_no_order_draws_a_warning_or_ends_in_a_dead_end(database):
    phases, seed, kinds = 0, 0, Counter()
    while phases < PHASES:
        seed += 1
        random, game_id = Random(seed), GAMES[seed % 3]
        events = random_position(game_id, random)
        play = playout(game_id, events, seed, random.choices(list(LEVELS), k=2))
        before = play.state
        if seed % SAVED and game_id != "red-tide-south" and random.random() < 0.2:
            with_a_cloud(play, random)
        assert play.situation().lacks is None
        for _ in range(3):
            if not play.state.over:
                play_a_phase(play)
                phases += 1
        for event, outcome in play.log:
            said = [outcome.headline, *(line.text for line in outcome.lines)]
            assert not [text for text in said if "Overruled" in text], seed
            assert not event.unfinished
            kinds.update(each.kind for each in (event, *getattr(event, "parts", ())))
        assert play.state.violated == before.violated, seed
        assert not (play.state.facts - before.facts) & {
            "pact_entered_netherlands",
            "nato_entered_yugoslavia",
        }, seed
        if seed % SAVED == 0:
            game = saved(database, game_id, events)
            for event, _ in play.log:
                game.record(event)
            assert (game.state.position, game.state.points) == (play.state.position, play.state.points)
    played = (
        "battle",
        "sortie",
        "air-move",
        "air-loss",
        "arrival-roll",
        "flight",
        "marker-move",
        "city",
        "end",
    )
    assert [kind for kind in played if kinds[kind] < 10] == []
