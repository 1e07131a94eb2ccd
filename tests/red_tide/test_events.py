"""How results flow on in a saved game."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import BadInput
from assistant.boards.corrections import CityCorrection
from assistant.games.red_tide import from_state
from assistant.games.red_tide.civilians import events as civilians
from assistant.games.red_tide.movement.events import BoardChanged
from assistant.games.red_tide.nuclear import events as nuclear
from assistant.games.red_tide.turn import events as course
from assistant.games.red_tide.victory import events as score
from assistant.games.red_tide.victory.points import Victory
from assistant.games.red_tide.west import GAME
from assistant.wargame.game import Context
from tests.red_tide.asking import WEST
from tests.red_tide.playing import BOARD, attack, city, city_events, flight, new_game, option_events


def points_after(game, *events):
    return [game.record(event).state.points for event in events]


def test_a_city_scores_when_taken_and_not_once_retaken_or_nuked(database):
    changes = [city("Heidelberg", change) for change in ("pact", "nato", "pact", "nuked")]
    assert points_after(new_game(database), *changes) == [-38, -45, -38, -45]


def test_a_pact_city_is_deducted_once_and_for_good(database):
    changes = [city("Leipzig", change, -8) for change in ("nato", "pact", "nato", "nuked")]
    assert points_after(new_game(database), *changes) == [-53, -53, -53, -53]


def test_west_berlin_cancels_the_45_only_while_both_hexes_are_held(database):
    changes = [
        city("West Berlin North", "pact"),
        city("West Berlin South", "pact"),
        city("West Berlin North", "nato"),
    ]
    assert points_after(new_game(database), *changes) == [-45, 0, -45]


def test_a_city_without_its_points_is_missing_until_they_are_entered(database):
    game = new_game(database)
    assert "not known" in game.record(city("Kassel", "pact")).outcome.headline
    assert from_state.standing(game.state).answer.missing == ("Kassel",)
    game.record(score.CityCorrected(city=BOARD.city("Kassel").but(vp=9)))
    assert (game.state.points, from_state.standing(game.state).answer.missing) == (-36, ())


def test_a_joined_game_counts_no_city_twice(database):
    berlin = [BOARD.city("West Berlin North"), BOARD.city("West Berlin South")]
    game = new_game(database, turn=9, step=6, tally=120, west_berlin_held=berlin)
    changes = [
        city("Heidelberg", "pact", before_joining=True),
        city("Heidelberg", "nato"),
        city("West Berlin North", "nato"),
    ]
    assert (game.state.turn, game.state.step, game.state.points) == (9, 6, 120)
    assert points_after(game, *changes) == [120, 113, 68]


@pytest.mark.parametrize("cause", [attack(chemical=True), nuclear.Detonated(hex="0700", side="nato")])
def test_chemicals_or_a_detonation_start_one_exodus(database, cause):
    game = new_game(database, marker_supply={WEST: 2})
    assert game.record(attack()).state.flight(WEST).exodus == "no"
    assert game.record(cause).state.flight(WEST).exodus == "due"
    with pytest.raises(BadInput, match="places all 2 markers"):
        game.record(flight("Ulm", exodus=True))
    assert game.record(flight("Ulm", "Kiel", exodus=True)).state.flight(WEST).markers_left == 0
    assert game.record(attack(chemical=True)).state.flight(WEST).exodus == "over"


def test_a_marker_that_has_gone_never_returns_to_the_supply(database):
    game = new_game(database, marker_supply={WEST: 3})
    game.record(flight("Ulm", "Kiel"))
    game.record(civilians.CiviliansEliminated(roll=4, marker=1))
    game.record(civilians.MarkerRemoved(marker=2, fate="trapped"))
    assert (game.state.markers, game.state.flight(WEST).markers_left, game.state.points) == ({}, 1, -49)
    with pytest.raises(BadInput, match="unticks 1"):
        game.record(flight("Bonn", "Trier"))


def test_a_factory_counts_once(database):
    game, factory = new_game(database), score.FactoryLost(letter="K", points=5)
    assert points_after(game, factory) == [-40]
    with pytest.raises(BadInput, match="counts once"):
        game.record(factory)


def test_rebuilds_cost_points_except_under_the_simplified_victory(database):
    rebuilds = [score.Rebuilt(side="pact", movement=6), score.Rebuilt(side="nato", movement=5)]
    assert points_after(new_game(database), *rebuilds) == [-51, -46]
    simplified = new_game(database, options={"simplified_victory": True})
    assert points_after(simplified, *rebuilds) == [-45, -45]
    assert "does not own all of Berlin" in simplified.line[-1].outcome.headline


MADE_UP_ORANGE = ("Kiel", "Ulm", "Munich", "Bremen", "Bonn", "Stuttgart", "Frankfurt", "Würzburg", "Cologne")


def test_the_simplified_victory_follows_the_orange_cities(database):
    game = new_game(database, options={"simplified_victory": True})
    for event in (city("Hamburg", "pact"), city("Kassel", "pact"), city("Leipzig", "nato")):
        game.record(event)
    question = from_state.simplified_victory(game.state)
    assert (question.orange_hexes_held, question.nato_holds_east_german_city) == (1, True)
    unknown = from_state.winner(game.state, game.context)
    assert (unknown.answer, "would win" in unknown.headline) == (None, False)
    marks = [CityCorrection(name=name, orange=True) for name in MADE_UP_ORANGE]
    game.record(BoardChanged(board=BOARD.id, corrections=marks[:-1]))
    assert from_state.winner(game.state, game.context).answer is None
    game.record(BoardChanged(board=BOARD.id, corrections=marks[-1:]))
    assert game.record(course.Ended()).outcome.headline == "The game is over: NATO wins"


def test_free_rebuilds_go_on_after_berlin_is_lost_again(database):
    game, said = new_game(database, options={"simplified_victory": True}, step=5), []
    for name, change in (("North", "pact"), ("South", "pact"), ("North", "nato"), ("South", "nato")):
        game.record(city(f"West Berlin {name}", change))
        said.append(from_state.this_step(game.state, game.context).ask(game.context).answer.due[0].text)
    assert ["rebuild one degraded land unit, free" in text for text in said] == [False, True, True, True]
    assert game.record(score.Rebuilt(side="nato")).outcome.headline == "NATO rebuilds a unit, free"


@given(st.lists(city_events | option_events, max_size=25))
def test_the_running_ledger_agrees_with_a_fresh_count(events):
    state, context = GAME.start, Context({BOARD.id: BOARD}, GAME.start.options)
    for event in events:
        with suppress(BadInput):
            state = GAME.after(state, event, event.outcome(state, context))
    cities = [record.scored for record in state.cities.values()]
    count = Victory(cities=cities, west_berlin_hexes_held=state.west_berlin_hexes_held)
    assert count.ask(Context(context.boards, state.options)).answer.points == state.points
