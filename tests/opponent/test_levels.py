import os
from pathlib import Path
from random import Random

import pytest

from assistant.core.walk import Decision, Option
from assistant.games import find_game
from assistant.games.red_tide.setting_up.practice import CENTRAL_FRONT, FULDA_GAP, Scenario, practice_game
from assistant.store.database import Database
from assistant.store.user_data.user_data import UserData
from assistant.wargame.opponent.playing import LEVELS, Playout
from assistant.wargame.opponent.strong import StrongPlayer

GAME = find_game("red-tide-west")
FULDA, KASSEL, FRANKFURT = "0784", "0729", "0636"
TANKS = "soviet armor division 12-8-8 6-4-8"
BRIGADE = "us mechanized brigade 4-5-7 2-3-7"
STRONG = StrongPlayer(Random(0))


def playout(scenario, pact="strong", nato="strong", seed=0):
    stored = UserData(Database(Path(os.devnull)))
    event = practice_game(GAME.printed_board(GAME.id), scenario)
    outcome = event.outcome(GAME.start, stored.context(GAME, GAME.start.options))
    state = GAME.after(GAME.start, event, outcome)
    players = {"pact": LEVELS[pact](Random(seed)), "nato": LEVELS[nato](Random(seed + 1))}
    return Playout(GAME, state, stored.context_in(GAME, state), players, Random(seed + 2))


def skirmish(*counters, turns=3, **levels):
    return playout(Scenario("Test", turns, 20, 0, "\n".join(counters)), **levels)


def points(pact, nato, seeds=(0, 3)):
    total = 0
    for seed in seeds:
        game = playout(FULDA_GAP, pact, nato, seed)
        while not game.state.over:
            game.play_step()
        total += game.situation().score.points
    return total


@pytest.mark.slow
def test_each_level_does_better_than_the_one_below_on_either_side():
    even = points("simple", "simple")
    assert points("strong", "simple") > even > points("random", "simple")
    assert points("simple", "strong") < even < points("simple", "random")


@pytest.mark.parametrize(("side", "country"), [("pact", "east_germany"), ("nato", "west_germany")])
def test_every_counter_of_the_larger_scenario_starts_at_home_and_within_the_stacking_limit(side, country):
    now = playout(CENTRAL_FRONT).situation(side)
    assert sum(map(len, now.friends.values())) == 25
    for hex, stack in now.friends.items():
        assert now.context.board.hexes[hex].country == country
        assert now.has_room(hex, stack)
        assert hex not in now.enemies


@pytest.mark.parametrize("level", ["simple", "strong"])
def test_a_leader_keeps_with_his_stack(level):
    game = skirmish(f"{TANKS} 0882", "soviet leader division 0-0-8-1 - 0882", f"{BRIGADE} 0335", pact=level)
    game.play_step()
    [(hex, stack)] = game.situation("pact").friends.items()
    assert hex != "0882"
    assert len(stack) == 2


def test_strong_surrounds_a_defender_so_that_it_cannot_retreat():
    now = skirmish(*[f"{TANKS} 0882", f"{TANKS} 0883"] * 4, f"{BRIGADE} {FULDA}", turns=6).situation()
    posts = [move.to for move in STRONG.moves(now) if f"attack on {FULDA}" in move.reason]
    assert posts
    for way_out in now.grid.neighbours(FULDA).values():
        assert any(now.grid.distance(way_out, post) <= 1 for post in posts)


def test_a_reason_names_every_city_that_the_move_takes_and_their_points():
    game = skirmish(f"{TANKS} 0882", f"{BRIGADE} 0335", turns=1)
    before = game.situation()
    [move] = STRONG.moves(before)
    game.carry_out(before.order(move))
    after = game.situation("pact")
    taken = [each for hex, each in before.objectives.items() if each != after.objectives[hex]]
    assert len(taken) > 1
    assert all(each.name in move.reason for each in taken)
    assert move.reason.endswith(f"worth {after.score.points} points.")


def test_only_the_side_that_moves_second_has_the_last_move():
    game = skirmish(f"{TANKS} 0882", f"{BRIGADE} 0335", turns=1)
    assert not game.situation().is_last_to_play
    while not (game.situation().side == "nato" and game.situation().movers):
        game.play_step()
    assert game.situation().is_last_to_play


def chosen(now, about, options, hex=None):
    return STRONG.choose(now, Decision(now.side, "10.7", "", tuple(options), about=about, hex=hex)).key


def each_unit(stack):
    return [Option(unit.counter.kind, "", unit) for unit in stack]


def test_a_loss_falls_on_its_own_weakest_step_or_on_the_enemys_strongest():
    game = skirmish(f"{TANKS} 0882", "soviet recon regiment 3-3-9 1-2-9 0882", f"{BRIGADE} {FULDA}")
    options = each_unit(game.situation("pact").friends["0882"])
    assert chosen(game.situation("pact"), "loss", options) == "recon"
    assert chosen(game.situation("nato"), "loss", options) == "armor"
    assert chosen(game.situation("pact"), "exchange", [*options, Option("enemy", "")]) == "recon"
    assert chosen(game.situation("pact"), "exchange", [options[0], Option("enemy", "")]) == "enemy"


@pytest.mark.parametrize(("hex", "choice"), [(FRANKFURT, "stay"), ("0685", "0635")])
def test_it_gives_a_step_for_a_rich_city_but_not_for_open_country(hex, choice):
    now = skirmish(f"{TANKS} 0882", f"{BRIGADE} {hex}").situation("nato")
    assert chosen(now, "retreat", [Option("0635", "", hex="0635"), Option("stay", "")], hex) == choice


@pytest.mark.parametrize(("start", "choice"), [(KASSEL, "stop"), ("0731", "mechanized")])
def test_it_advances_unless_that_would_empty_a_city(start, choice):
    now = skirmish(f"{TANKS} 0730", f"{BRIGADE} {start}").situation("nato")
    assert chosen(now, "advance", [*each_unit(now.friends[start]), Option("stop", "")], "0730") == choice
