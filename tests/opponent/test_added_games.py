import re
from collections import Counter
from itertools import count, product
from random import Random

import pytest

from assistant.games.added.battles.events import Battle
from assistant.games.added.battles.fighting import fight
from assistant.games.added.game import game_from
from assistant.games.added.movement.events import Moved, warnings
from assistant.games.added.movement.stacking import overstack_in
from assistant.games.added.reading import example_text
from assistant.wargame.opponent.playing import LEVELS, Playout
from assistant.wargame.opponent.situation import Attack, Move
from tests.added.rules.test_battles import HEAD, Table, context_of
from tests.opponent.varied_rules import varied_rules

TWO_BRIDGES = example_text()


def situation(text=TWO_BRIDGES, side="red", **changes):
    game = game_from(text)
    return game.situation(game.start.but(**changes), context_of(game), side)


def playout(text, red, blue, seed):
    game = game_from(text)
    players = {"red": LEVELS[red](Random(3 * seed)), "blue": LEVELS[blue](Random(3 * seed + 1))}
    return Playout(game, game.start, context_of(game), players, Random(3 * seed + 2))


def at(table):
    return table.game.situation(table.state, table.context, "red")


def odds_at(table):
    now = at(table)
    return now.odds(now.attackers(table.orders.hex), now.enemies[table.orders.hex])


def test_a_reinforcement_moves_from_its_turn_on_and_enters_by_its_hex():
    assert "Guards" not in [unit.counter.name for unit in situation().movers]
    now = situation(turn=2)
    guards = now.movers[-1]
    assert now.reach(guards)["0103"] == 0
    assert now.order(Move((guards.id,), "0103", "")).text.endswith("Guards (6-5-4) onto the map at 0103")
    order = now.order(Move((guards.id,), "0303", ""))
    assert order.text.endswith("onto the map at 0103, and on to 0303, by the road")
    assert order.path == ("0103", "0202", "0303")


def test_the_reach_is_every_hex_that_draws_no_warning():
    now = situation(turn=2)
    for unit in now.movers[::7]:
        quiet = {hex for hex in now.grid.hexes if not warnings([unit], hex, now.state, now.context)}
        assert {*now.reach(unit)} == quiet - {unit.hex}


def test_a_place_is_worth_the_same_to_both_sides():
    assert situation().objectives["1003"] == ("Kestle", 5, False)
    assert situation(side="blue").objectives["1003"] == ("Kestle", 5, True)
    assert situation().score == (2, "blue", True)


def test_a_step_of_both_sides_is_left_to_the_player_with_its_reminders():
    now = situation(turn=2, step=1)
    order = now.ending()
    assert not now.movers
    assert "Weather yourself" in order.text
    assert "Roll for the weather." in order.reason
    assert order.carry_out([])[0].when == (2, 2, 1)


def test_an_attack_says_that_it_assumes_no_condition():
    attack = Attack((1,), "0404", "Why not.")
    assert at(Table("0403", "0404")).order(attack).reason == "Why not."
    rainy = Table("0403", "0404", "[conditions]\nrain = { roll = -1 }\nfog = { shift = -1 }")
    assert "assumes no rain or fog" in at(rainy).order(attack).reason


@pytest.mark.parametrize(("zones", "steps"), [("false", 3 / 6), ("true", 7 / 6)])
def test_a_trapped_defender_is_lost_by_a_retreat(zones, steps):
    table = Table("0403 0405", "0404", f'[zones]\nkind = "rigid"\nblocks_retreat = {zones}')
    assert odds_at(table) == ("2:1", *map(pytest.approx, (3 / 6, 1 / 6, steps)), "")


@pytest.mark.parametrize("blue", ["0404", "0404 0404"])
def test_the_odds_are_the_mean_of_what_each_roll_does_on_the_map(blue):
    table = Table("0403 0405", blue, '[zones]\nkind = "rigid"\nblocks_retreat = true')
    totals = Counter()
    for roll in range(1, 7):
        choices = []
        while (fought := fight(table.state, table.context, table.orders, roll, choices))[1]:
            choices.append(max(fought[1].options, key=lambda each: each.piece.steps if each.piece else 0).key)
        position = fought[0].fold(table.state).position
        totals["cleared"] += not position.stack("0404", "blue")
        for unit in position.units.values():
            totals[unit.side] += 2 - unit.steps
    assert odds_at(table)[1:4] == pytest.approx([totals[each] / 6 for each in ("cleared", "red", "blue")])


def test_a_forbidden_attack_has_no_odds():
    now = situation()
    militia, tanks = now.enemies["1003"][0], now.friends["0202"][0]
    assert now.odds([militia.but(hex="0201")], [tanks]) is None


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (HEAD, "Counters tool"),
        (
            TWO_BRIDGES.replace('DE = { rule = "5.3", defender_loss = "all" }', 'DE = "Gone."'),
            "of DE.*Results",
        ),
        (TWO_BRIDGES.replace('side = "blue", does', "does"), "Blue's own.*Turn"),
        (TWO_BRIDGES.replace("eliminated =", "# ").replace("    { name =", "# "), "play for.*Points"),
    ],
    ids=["counters", "results", "steps", "points"],
)
def test_what_is_missing_is_named_with_where_to_enter_it(text, words):
    assert situation().lacks is None
    assert re.search(words, situation(text).lacks)


@pytest.mark.slow
def test_no_order_draws_a_warning_in_a_thousand_phases():
    levels, seen, phases = list(product(LEVELS, repeat=2)), Counter(), 0
    for seed in count():
        game = playout(varied_rules(seed), *levels[seed % len(levels)], seed)
        assert game.situation().lacks is None
        while not game.state.over:
            before, step = game.state.when, game.state.this_step
            game.play_step()
            assert game.state.over or game.state.when > before, seed
            assert not any(overstack_in(hex, [], game.state) for hex in game.state.position.stacks), seed
            phases += bool(step.side and step.does)
        for event, outcome in game.log:
            assert "Overruled" not in " ".join(line.text for line in outcome.lines), seed
            if isinstance(event, Battle):
                assert event.finished, seed
                seen.update(part.kind for part in event.parts)
            elif isinstance(event, Moved):
                seen["entry" if "entering" in outcome.lines[0].text else "move"] += 1
        if phases >= 1000:
            break
    assert all(
        seen[kind] > 50 for kind in ("move", "entry", "combat", "retreat", "advance", "counter-change")
    )


def test_an_attack_that_waits_for_a_choice_is_finished_from_there():
    table = Table("0403", "0404")
    begun, retreat = fight(table.state, table.context, table.orders, 2)
    begun, _ = fight(table.state, table.context, table.orders, 2, [retreat.options[-1].key])
    battle, decision = at(table).resumed(begun).carry_out(["advance 1"])
    assert decision is None
    assert [unit.hex for unit in battle.fold(table.state).position.units.values()] == [
        "0404",
        retreat.options[-1].hex,
    ]
