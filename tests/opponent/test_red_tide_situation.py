"""What Red Tide offers a computer player, in positions set up by hand."""

from dataclasses import replace
from random import Random

import pytest

from assistant.boards.corrections import CityCorrection, HexCorrection, corrected
from assistant.core.charts import Chart
from assistant.games import find_game
from assistant.games.red_tide.civilians.events import ExodusChanged
from assistant.games.red_tide.combat.map_attacks import combat_at
from assistant.games.red_tide.lab.losses import Policy, RepeatedAttack
from assistant.games.red_tide.map.counters import AirCounter
from assistant.games.red_tide.map.overlap import TWINS
from assistant.games.red_tide.movement.events import NeutralityChanged, UnitChanged, UnitsMoved
from assistant.games.red_tide.victory.events import CityChanged
from assistant.games.red_tide.victory.factories import WEST_MUNITIONS
from assistant.wargame.opponent.players import in_words
from assistant.wargame.opponent.playing import LEVELS, Playout
from assistant.wargame.opponent.situation import Attack, Move
from tests.opponent.red_tide_positions import (
    GAMES,
    bare_context,
    based,
    counter,
    full_context,
    playout,
    started,
    units,
)

WEST, SOUTH, COMBINED = GAMES
TARGET = "0784"


def around(hex=TARGET):
    return list(full_context(WEST).board.grid.neighbours(hex).values())


def facing(*hexes, step=4, attack=12, more=()):
    """A US unit, number 1, with a Soviet unit in each of these hexes."""
    placed = units((counter("us"), TARGET), *((counter("soviet", attack=attack), hex) for hex in hexes))
    return playout(WEST, [started(WEST, step=step), placed, *more])


@pytest.mark.parametrize("attack", [2, 6, 12, 30])
@pytest.mark.parametrize("sides", [(0,), (0, 1), (0, 3)])
def test_the_odds_are_the_labs(attack, sides):
    situation = facing(*(around()[side] for side in sides), attack=attack).situation()
    attackers, context = situation.attackers(TARGET), situation.context
    lab = RepeatedAttack(combat_at(situation.state, context, TARGET, attackers, {}), context, Policy())
    figures = [
        (empty * weight, (lab.attackers.steps - ours.steps) * weight, (2 - theirs.steps) * weight)
        for _, ours, theirs, empty, weight in lab.outcomes(lab.attackers, lab.defenders)
    ]
    expected = [sum(each) / lab.ways for each in zip(*figures, strict=True)]
    assert list(situation.odds(attackers, situation.enemies[TARGET])[1:4]) == pytest.approx(expected)


def test_a_unit_that_only_bars_the_retreat_counts_until_it_is_placed_elsewhere():
    def odds(situation, attackers):
        return situation.odds(attackers, situation.enemies[TARGET])

    alone, barred = facing(around()[0]).situation(), facing(around()[0], around()[3]).situation()
    first, second = barred.attackers(TARGET)
    free, trapped = odds(alone, [first]), odds(barred, [first])
    assert trapped.column == free.column
    assert trapped.defender_steps > free.defender_steps
    assert odds(barred, [first, second.but(hex=first.hex)]) == odds(alone, [first, second.but(hex=first.hex)])


def test_a_move_is_logged_with_its_working():
    play = facing("0934", step=2)
    order = play.situation().order(Move((2,), "0884", ""))
    play.carry_out(order)
    assert order.text.startswith("Move the Soviet armor division (12-4-4) from 0934 to 0884")
    assert "Movement allowance: 4" in [line.text for line in play.log[0][1].lines]


def test_each_thing_that_is_lacking_gets_a_sentence():
    game, bare, full = find_game(SOUTH), bare_context(SOUTH), full_context(SOUTH)
    ready = playout(SOUTH, [started(SOUTH), units((counter("italian"), "2010"))]).state

    def lacks(state, context):
        return game.situation(state, context, "pact").lacks

    assert lacks(game.start, full).startswith("Put the counters on the map")
    assert lacks(ready, bare).startswith("Enter the victory points of")
    assert "terrain chart" in lacks(ready, replace(full, charts={}))
    assert "Fleeing Civilians markers" in lacks(ready.but(flights={}), full)
    assert lacks(ready, full) is None


@pytest.mark.parametrize(("have_moved", "left"), [(False, 6), (True, 4)])
def test_an_overstack_is_moved_apart_or_else_eliminated(have_moved, left):
    moved = [UnitsMoved(units=(2, 3, 4, 5, 6, 7), to="0934")] * have_moved
    play = facing(*["0934"] * 6, step=2, more=moved)
    while duty := play.situation().duty():
        play.carry_out(duty)
    stacks = play.situation().friends
    assert (len(stacks["0934"]), sum(map(len, stacks.values()))) == (4, left)


def test_air_support_is_flown_counted_and_brought_home():
    play = facing(around()[0], more=based(AirCounter(nation="soviet", shift=2)))
    base = play.state.position.aircraft[3].hex
    play.carry_out(play.situation().order(Attack((2,), TARGET, "")))
    play.play_step()
    sortie, battle = (event for event, _ in play.log[:2])
    assert (sortie.kind, [unit.shift for unit in battle.combat.attacker_air]) == ("sortie", [2])
    assert play.state.position.aircraft[3].box == "returning"
    play.play_step()
    assert play.state.position.aircraft[3].hex == base


@pytest.mark.parametrize("level", ["simple", "strong"])
def test_an_attack_is_chosen_and_told_by_the_column_that_its_air_support_gives(level):
    player = LEVELS[level](Random(0))
    assert not next(player.attacks(facing(around()[0], attack=4).situation()), None)
    play = facing(around()[0], attack=4, more=based(*[AirCounter(nation="soviet", shift=3)] * 2))
    attack = next(player.attacks(play.situation()))
    play.carry_out(play.situation().order(attack))
    play.carry_out(fought := play.situation().duty())
    column = play.log[1][0].combat.ask(full_context(WEST)).answer.column
    assert f": {column} clears" in attack.reason
    assert attack.reason.endswith("of the time, if the air support is flown.")
    assert f": {column} clears" in fought.reason


def test_the_odds_say_that_the_defenders_air_is_left_out_until_it_has_flown():
    def odds(play):
        return play.situation().odds_now(play.situation().attackers(TARGET), TARGET)

    bare, play = facing(around()[0]), facing(around()[0], more=based(AirCounter(nation="us", shift=1)))
    assert odds(bare).proviso == ""
    assert odds(play) == odds(bare)._replace(proviso="if NATO does not answer in the air")
    play.carry_out(play.situation().order(Attack((2,), TARGET, "")))
    answered = odds(play)
    play.carry_out(play.situation().duty())
    assert answered.column == play.log[1][0].combat.ask(full_context(WEST)).answer.column != odds(bare).column


def test_a_move_to_attack_says_that_its_odds_leave_air_out():
    play = facing("0934", step=2, attack=30, more=based(AirCounter(nation="soviet", shift=1)))
    situation = play.situation()
    mover = situation.movers[0].but(hex=around()[0])
    assert in_words(situation.odds([mover], situation.enemies[TARGET])).endswith(", before any air support")


def test_a_leaders_figures_are_asked_for_with_a_default_and_italy_gets_no_second():
    def decisions(*more):
        placed = units((counter("soviet"), "2010"), (counter("italian", attack=40), "2011"), *more)
        order = playout(SOUTH, [started(SOUTH, step=8), placed]).situation().order(Attack((2,), "2010", ""))
        for roll in order.carry_out([])[1].options:
            choices = [roll.key]
            while decision := order.carry_out(choices)[1]:
                yield decision
                choices.append(decision.default or decision.options[0].key)

    assert {each.default for each in decisions() if each.rule == "12.5"} == {"8"}
    draws = [each for each in decisions((counter("italian", "leader"), "2012")) if each.rule == "12.2"]
    assert {option.key for each in draws for option in each.options} == {"none"}


def test_a_marine_rolls_to_arrive_and_lands_from_the_sea():
    marine = counter("french", "marine", variable=True)
    play = playout(
        SOUTH, [started(SOUTH, turn=7, step=7), units((counter("soviet"), "2010"), (marine, None))]
    )
    play.play_step()
    assert [event.kind for event, _ in play.log[:1]] == ["arrival-roll"]
    assert play.state.position.unit(2).landed_on_turn == 7


def test_the_combined_game_is_played_on_both_maps():
    placed = units((counter("soviet"), "0934"), (counter("soviet"), "2411"), (counter("us"), TARGET))
    play = playout(COMBINED, [started(COMBINED), placed])
    grid = play.situation().grid
    assert grid.distance("0799", TWINS["0799"]) == grid.distance("0746", TWINS["0746"]) == 0
    play.play_step()
    assert [play.state.position.unit(id).moved_on_turn for id in (1, 2)] == [2, 2]


def test_the_strike_step_says_what_is_left_to_the_player():
    assert "air strikes and nuclear weapons" in facing(step=6).situation().ending().reason


def recovering(game=WEST, hexes=(TARGET, "0934"), **options):
    """The Pact's recovery step, with two degraded units. Number 2 has lost the more strength."""
    placed = units(
        *((counter("soviet", attack=attack), hex) for attack, hex in zip((6, 12), hexes, strict=True))
    )
    losses = (UnitChanged(unit=id, fate="degraded") for id in (1, 2))
    return playout(game, [started(game, step=5, **options), placed, *losses])


@pytest.mark.parametrize(("has_owned_berlin", "degraded"), [(False, [1, 2]), (True, [1])])
def test_one_free_rebuild_goes_to_the_unit_that_gains_most(has_owned_berlin, degraded):
    play = recovering(simplified_victory=True)
    play.state = play.state.but(berlin_was_owned=has_owned_berlin)
    play.play_step()
    assert [unit.id for unit in play.state.position.units.values() if unit.degraded] == degraded


def test_a_rebuild_for_points_is_said_to_be_the_players():
    situation = recovering().situation()
    assert not situation.duty()
    assert situation.ending().reason.startswith("The Pact has 2 degraded units. If you play the optional")
    assert "rebuild" not in recovering(SOUTH, ("2010", "2411")).situation().ending().reason


def test_it_heads_for_a_factory_once_it_has_its_points_and_leaves_the_penalty_to_the_player():
    game, context = find_game(WEST), full_context(WEST)
    board = corrected(context.board, [HexCorrection(hex=TARGET, factory="A")])
    context = replace(context, boards={board.id: board})
    state = playout(WEST, [started(WEST), units((counter("soviet"), around()[0]))]).state
    unvalued = game.situation(state, context, "pact")
    assert TARGET not in unvalued.objectives
    assert "factory A only if you enter the points" in unvalued.ending().reason
    chart = Chart(WEST_MUNITIONS, {("A", "Points"): "20"})
    context = replace(context, charts={**context.charts, WEST_MUNITIONS.id: chart})
    assert game.situation(state, context, "nato").objectives[TARGET] == ("factory A", 20, True)
    play = Playout(game, state, context, {"pact": LEVELS["strong"](Random(0))}, Random(0))
    play.play_step()
    assert play.state.factories == {"A": 20}
    assert TARGET not in play.situation().objectives
    assert "The penalty of factory A is yours" in play.situation().ending().reason


def test_the_objectives_in_south_include_the_factories_that_add_to_the_roll():
    objectives = playout(SOUTH, [started(SOUTH)]).situation().objectives
    plain = playout(SOUTH, [started(SOUTH)])
    plain.state = plain.state.but(factories={"Y": 0, "Z": 0})
    before = {hex: each.points for hex, each in plain.situation().objectives.items()}
    gains = {hex: each.points - before.get(hex, 0) for hex, each in objectives.items()}
    assert {hex: gain for hex, gain in gains.items() if gain} == {"2118": 1, "2219": 1}


def strong_italian_moves(start, enemy, *more):
    """Returns the moves of a lone Italian unit, where Gyor has its printed points."""
    placed = units((counter("italian"), start), (counter("soviet"), enemy))
    play = playout(SOUTH, [started(SOUTH, step=7, nato_order="move_first"), *more, placed])
    context = play.situation().context
    board = corrected(context.board, [CityCorrection(name="Gyor", vp=-5)])
    situation = play.game.situation(play.state, replace(context, boards={board.id: board}), "nato")
    return LEVELS["strong"](Random(0)).moves(situation)


@pytest.mark.parametrize(("invaded", "goal"), [("yugoslavia", "Ferrara"), ("austria", "Gyor")])
def test_strong_marches_from_trieste_on_gyor_only_if_the_way_is_open(invaded, goal):
    [move] = strong_italian_moves("3909", "5102", NeutralityChanged(country=invaded))
    assert f"hexes from {goal}" in move.reason


def test_strong_stays_in_an_objective_that_the_enemy_is_nearer_to_than_it_is_to_gyor():
    assert not strong_italian_moves("2914", "3909", NeutralityChanged(country="austria"))


@pytest.mark.parametrize(("game", "name"), [(SOUTH, "Gyor"), (WEST, "Magdeburg")])
def test_a_pact_city_that_nato_has_once_taken_is_no_objective_but_has_fallen(game, name):
    city = full_context(game).board.city(name)
    assert city.hex in playout(game, [started(game)]).situation().objectives
    changes = (CityChanged(city=city, change=side) for side in ("nato", "pact"))
    play = playout(game, [started(game), *changes])
    for side in ("pact", "nato"):
        assert city.hex not in play.situation(side).objectives
        assert (name in play.situation(side).places_held) == (side == "nato")


@pytest.mark.parametrize("step", [4, 6, 10])
def test_an_exodus_is_placed_in_the_step_in_which_it_falls_due(step):
    board = full_context(WEST).board.id
    play = facing(around()[0], step=step, more=[ExodusChanged(board=board, due=True)])
    play.carry_out(play.situation().duty())
    assert (play.state.flight(board).exodus, len(play.state.markers)) == ("over", 4)
