"""Advise me, on a phone in a real browser. Nothing in it is rolled."""

from assistant.games.red_tide.map.counters import AirCounter
from tests.browser.driver import PHONE
from tests.dashboard_driver import Screen
from tests.opponent.red_tide_positions import based, counter, made_up_values, started, units


def test_advice_is_read_and_followed(server, players):
    player = players(PHONE).open(server.url)
    player.tap("Map", "Try the practice game", "Advise me")
    player.sees(".advice-bar", "Order 1 of")
    first = player.text(".advised .order")
    player.tap("Next order")
    player.sees(".advice-bar", "Order 2 of")
    assert first.startswith("Move the")
    assert player.text(".advised .order") != first
    assert player.misfits() == []

    player.tap("Back to my game", "Advise me")
    player.sees(".advised .order", first)  # the game is as it was
    player.tap("Follow the advice")
    player.sees(".app", "which the Log lists")


def test_an_advised_attack_counts_its_air_support_and_is_declared(database, server, players):
    game = Screen(database).dashboard.open_game
    game.start("Air", started(game.game.id, step=4))
    placed = units((counter("us"), "0584"), (counter("soviet", attack=16), "0583"))
    air = based(AirCounter(nation="soviet", shift=2), AirCounter(nation="us", shift=1))
    for event in (made_up_values(game.context.board), placed, *air):
        game.record(event)
    player = players(PHONE).open(server.url)
    player.tap("Map", "Advise me")
    player.sees(".advised .order", "First fly")
    player.sees(".advised table", "6:1")
    player.sees(".advised", "if the air support is flown and if NATO does not answer in the air")
    assert player.misfits() == []
    player.tap("Declare this attack")
    player.sees(".app", "It is 6:1 if the air support is flown")
    player.sees(".verdict", "4:1")
