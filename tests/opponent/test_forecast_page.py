"""The Lab's Forecast page, and forecasts from the middle and the end of a game."""

import re
from random import Random

import pytest

import assistant
from assistant.games.added.reading import example_text
from assistant.store.user_data.shelf import Shelf
from assistant.ui.views.lab import forecast_page
from assistant.ui.views.lab.forecasting import forecast_of
from assistant.wargame.opponent import workers
from assistant.wargame.opponent.players import SimplePlayer
from assistant.wargame.opponent.playing import Playout, orders
from tests.dashboard_driver import Screen
from tests.opponent.test_forecast import WEST, Posted, rows

STARTS = {WEST: "Try the practice game", "two-bridges": "Play it on the screen"}


@pytest.fixture(autouse=True)
def two_games_with_no_workers(monkeypatch):
    monkeypatch.setattr(workers, "count_cores", lambda: 1)
    monkeypatch.setattr(forecast_page, "USUAL_COUNT", 2)


def practising(database, game):
    Shelf(database).add(example_text())
    screen = Screen(database, game, query={"view": "games"})
    screen.tap(STARTS[game])
    return screen


def open_page(screen):
    screen.dashboard.receive({"do": ["lab", "use", "Forecast"]})


def begin_an_attack(game):
    """Plays on until an attack waits for a choice, which the log then ends with. Returns its event."""
    while True:
        for order in orders(
            SimplePlayer(Random(0)), lambda: game.game.situation(game.state, game.context, side(game))
        ):
            event, decision = order.carry_out(())
            if not event:
                event, decision = order.carry_out([decision.options[-1].key])
            game.record(event)
            if decision:
                return event


def side(game):
    return game.state.phasing or next(iter(game.game.sides))


def test_the_page_says_what_a_position_lacks(database):
    screen = Screen(database)
    open_page(screen)
    assert "counters on the map" in screen.text("verdict")
    assert "Make the forecast" not in [each.name for each in screen.buttons()]


@pytest.mark.parametrize("game", [pytest.param(WEST, marks=pytest.mark.slow), "two-bridges"])
def test_the_page_shows_the_same_games_as_python_and_knows_their_position(database, game):
    screen = practising(database, game)
    open_game = screen.dashboard.open_game
    (_, title), (other, other_title) = open_game.game.sides.items()
    open_page(screen)
    screen.choose(f"Player for {other_title}", "Random")
    screen.tap("Make the forecast")

    found = rows(assistant.practice(game), 2, players={other: "random"})
    low, high = sorted(str(row["points"]).replace("-", "−") for row in found)
    assert any(f"{one} to {two}" in screen.text("plain") for one, two in ((low, high), (high, low)))
    assert all(name in screen.text("plain") for row in found for name in row["fallen"])
    assert re.search(r"the chance is \d+% to \d+%", screen.text("verdict"))
    assert "of 2 games" in screen.text("verdict")
    assert f"simple for {title} and random for {other_title}" in screen.text("hint")
    assert "to win" in screen.text("tick")
    assert len(open_game.line) == 1

    open_game.record(
        open_game.game.situation(open_game.state, open_game.context, other).ending().carry_out(())[0]
    )
    open_page(screen)
    assert "earlier position" in screen.text("verdict")
    open_game.undo()
    open_page(screen)
    assert "earlier position" not in screen.text("verdict")


@pytest.mark.parametrize("game", STARTS)
def test_an_attack_that_is_half_done_is_finished_with_its_own_roll(database, game, monkeypatch):
    open_game = practising(database, game).dashboard.open_game
    begun, first_events = begin_an_attack(open_game), []
    play_step = Playout.play_step

    def noting(playout):
        first_events.append(playout.log[0][0])
        play_step(playout)

    monkeypatch.setattr(Playout, "play_step", noting)
    forecast_of(open_game.game, open_game.line, open_game.context, None, 0).endings(1, Posted())
    assert begun.unfinished
    assert first_events[0].finished
    assert first_events[0].parts[0] == begun.parts[0]


def test_a_finished_game_has_one_ending(database):
    screen = practising(database, "two-bridges")
    game = screen.dashboard.open_game
    while not game.state.over:
        game.record(game.game.situation(game.state, game.context, side(game)).ending().carry_out(())[0])
    last = {f"turn_{game.state.turn}": 2}
    assert (
        rows(assistant.load(game.saved.listing.name))
        == [{"winner": "blue", "points": 2, "fallen": ()} | last] * 3
    )
    open_page(screen)
    screen.tap("Make the forecast")
    assert "Blue wins" in screen.text("verdict")


@pytest.mark.slow
def test_corrected_boards_and_house_rules_go_with_the_position(database):
    game = practising(database, WEST).dashboard.open_game
    rules = assistant.house_rules(WEST, "Lucky", dice={"pact": {"modifier": 3}})
    context = game.game.under(rules, game.context)
    printed, changed = (forecast_of(game.game, game.line, each, None, 0) for each in (game.context, context))
    assert game.state.board_changes
    assert changed.endings(4, Posted()) == changed.endings(4) != printed.endings(4)
