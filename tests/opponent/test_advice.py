"""Advise me: a plan on the map that leaves the real game alone until it is followed."""

from random import Random

import pytest

from assistant.games.added.reading import example_text
from assistant.games.red_tide.map.counters import AirCounter
from assistant.store.user_data.shelf import Shelf
from assistant.wargame.opponent.advice import _attacks, advise
from assistant.wargame.opponent.situation import Move
from assistant.wargame.opponent.strong import StrongPlayer
from assistant.wargame.turn import going_on
from tests.dashboard_driver import Screen
from tests.opponent.red_tide_positions import based
from tests.red_tide.field import GAME, HERE, NE, Field, N, counter


def practice(database):
    screen = Screen(database)
    screen.tap("Map", "Try the practice game")
    return screen


def example(database):
    screen = Screen(database, Shelf(database).add(example_text()).id)
    screen.tap("Map")
    return screen


@pytest.fixture(params=[pytest.param(practice, marks=pytest.mark.slow), example])
def screen(request, database):
    return request.param(database)


def advice_for(screen):
    game = screen.dashboard.open_game
    return advise(game.game, game.state, game.context, game.state.phasing)


def hexes(state):
    return {id: unit.hex for id, unit in state.position.units.items()}


def shown(screen):
    return screen.views()["map"].adviser.shown_state


def names(screen):
    return [each.name for each in screen.buttons()]


def test_stepping_through_the_advice_writes_nothing(screen, database):
    before, revision, advice = hexes(screen.state), database.revision, advice_for(screen)
    screen.tap("Advise me")
    for each in (*advice.moves, *advice.attacks):
        assert (screen.text("order"), screen.text("reason")) == (each.order.text, each.order.reason)
        if isinstance(move := each.order.action, Move):
            assert {hexes(shown(screen))[id] for id in move.units} == {move.to}
        if "Next order" in names(screen):
            screen.tap("Next order")
    assert hexes(shown(screen)) != before
    screen.tap("Back to my game")
    assert (hexes(screen.state), hexes(shown(screen)), database.revision) == (before, before, revision)


def test_following_makes_the_moves_and_no_roll(screen):
    game, advice = screen.dashboard.open_game, advice_for(screen)
    screen.tap("Advise me", "Follow the advice")
    assert hexes(screen.state) == hexes(advice.moves[-1].shown)
    assert [each.event.as_json() for each in game.line[1:]] == [each.event.as_json() for each in advice.moves]
    assert not any(each.event.is_roll for each in game.line)
    assert len(game.journals.listings(game.game.id)) == 1


def test_no_unit_is_in_two_of_the_attacks():
    field = Field()
    field.state = field.state.but(step=4)
    for hex in (HERE, "0920"):  # both lie beside NE
        field.put(hex, counter("us", "2-2-6"))
    field.put(NE, *[counter("soviet", "20-4-6")] * 2)
    attacks = _attacks(StrongPlayer(Random(0)), GAME.situation(field.state, field.context, "pact"))
    assert sorted(each.order.action.units for each in attacks) == [(3,), (4,)]
    assert [each.odds.column for each in attacks] == ["7:1", "7:1"]


def test_an_air_unit_is_counted_in_one_of_the_attacks():
    field = Field()
    field.state = field.state.but(step=4)
    for hex in (HERE, "0920"):
        field.put(hex, counter("us", "2-2-6"))
    field.put(N, counter("soviet", "10-4-6"))
    field.put("0970", counter("soviet", "10-4-6"))
    field.state = based(AirCounter(nation="soviet", shift=1))[0].fold(field.state)
    attacks = _attacks(StrongPlayer(Random(0)), GAME.situation(field.state, field.context, "pact"))
    assert [(each.odds.column, "First fly" in each.order.text) for each in attacks] == [
        ("6:1", True),
        ("5:1", False),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("opened", [practice, example])
def test_an_advised_attack_is_declared_for_the_player_to_roll(database, opened):
    screen = opened(database)
    game = screen.dashboard.open_game
    while not (game.state.phasing and (advice := advice_for(screen)).may_attack_now):
        assert not game.state.over, "it never advised an attack"
        if game.state.phasing and advice.moves and not advice.duty:
            screen.tap("Map", "Advise me", "Follow the advice")
        game.record(going_on(game.game, game.state))
        game.refresh()
    actions, first = len(game.line), advice.attacks[0]
    screen.tap("Map", "Advise me")
    assert first.odds.column in screen.text("advised")
    screen.tap("Declare this attack")
    battle, attack = screen.views()["map"].tool.battle, first.order.action
    assert (battle["hex"], {unit.id for unit in battle.attackers}) == (attack.target, {*attack.units})
    assert first.odds.column in screen.text("verdict")
    assert len(game.line) == actions


@pytest.mark.slow
def test_advice_for_a_game_that_has_changed_is_not_followed(database):
    screen = practice(database)
    game = screen.dashboard.open_game
    screen.tap("Advise me")
    follow = screen.button("Follow the advice")
    game.record(going_on(game.game, game.state))
    screen.press(follow)
    assert len(game.line) == 2
    assert "has changed" in game.notices.message.text


@pytest.mark.slow
def test_no_advice_is_offered_in_the_past_or_without_counters(database):
    empty = Screen(database)
    empty.tap("Map")
    assert "Advise me" not in names(empty)
    screen = practice(database)
    screen.tap("Next step", "More", "Log", "Step back", "Map")
    assert "Advise me" not in names(screen)


@pytest.mark.slow
def test_no_advice_is_offered_in_the_computers_step(database):
    screen = practice(database)
    screen.tap("It plays the Pact")
    assert "Advise me" not in names(screen)
    screen.tap("It plays the Pact")
    assert "Advise me" in names(screen)


def test_advice_that_a_redo_closed_does_not_come_back_with_an_undo(database):
    screen = example(database)
    screen.tap("Advise me", "Follow the advice", "Undo", "Advise me")
    assert "Back to my game" in names(screen)
    screen.tap("Redo", "Undo")
    assert "Back to my game" not in names(screen)
