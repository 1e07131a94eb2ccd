from fractions import Fraction

import pytest

from assistant.api.loaded_game import LoadedGame
from assistant.games.added.combat.events import Attacked
from assistant.games.added.victory import PlaceTaken
from assistant.store.user_data.shelf import Shelf
from assistant.ui.views.log.chronicle import PlayedGame
from assistant.ui.views.log.report import report
from assistant.wargame.counters.piece_events import UnitsMoved
from assistant.wargame.ledger import PointsAdded
from tests.added.study_files import FILES, LEAST
from tests.dashboard_driver import Screen


def played(screen, *events):
    open_game = screen.dashboard.open_game
    for event in events:
        open_game.record(event)
    chronicle = screen.dashboard.spec.chronicle
    return PlayedGame(open_game.game, "Ours", list(open_game.line), open_game.user_data, chronicle)


def attack(roll, **more):
    return Attacked.parse({"combat": {"attackers": [8], "defenders": [4], "roll": roll} | more})


def test_the_score_adds_the_places_to_the_tally(screen):
    record = played(screen, PlaceTaken(place="Kestle", side="red"), PointsAdded(points=4, reason="Raid"))
    game = LoadedGame(record)
    assert game.points == 2 + 5 + 4
    assert game.score[["points", "change", "headline"]].values.tolist() == [[11, 9, "Blue wins"]]
    assert list(game.cities.query("is_captured").name) == ["Kestle"]
    assert len(game.units.query("status == 'on_map'")) == 12
    document = report(record, lambda *_: None)
    assert all(each in document for each in ("<td>11</td>", "20 to win", "Map. The start", "--side:#a8231b"))


def test_luck_ranks_the_results_by_their_losses_and_retreats(screen):
    record = played(screen, attack(6), attack(1))  # at 2:1 these are the best and the worst of six
    assert [(roll.side, roll.percentile) for _, roll in record.rolls] == [
        ("red", Fraction(11, 12)),
        ("red", Fraction(1, 12)),
    ]
    combats = LoadedGame(record).combats
    assert list(combats.result) == ["D1r", "Ar"]
    assert list(combats.luck.round()) == [92, 8]
    assert list(LoadedGame(record).log.dice)[1:] == [(6,), (1,)]


def test_results_with_no_meaning_are_not_counted_as_luck(database):
    record = played(Screen(database, Shelf(database).add(LEAST).id), attack(6))
    document = report(record, lambda *_: None)
    assert "the rules file does not give: 1." in document
    assert "The maps" not in document
    assert LoadedGame(record).combats.luck.isna().all()


@pytest.mark.parametrize("name", FILES)
def test_only_a_game_with_counters_on_a_map_is_offered_on_the_screen(database, name):
    screen = Screen(database, Shelf(database).add(FILES[name]).id, query={"view": "games"})
    names = [each.name for each in screen.buttons()]
    assert ("Play it on the screen" in names) == (name == "example")
    assert "charts" not in screen.dashboard.page.tabs


def test_the_game_on_the_screen_opens_on_its_map(screen):
    screen.tap("More", "Learn", "Play it on the screen")
    assert (screen.dashboard.page.view, screen.state.practice) == ("map", True)
    assert "coach" not in screen.dashboard.screen.html.lower()


def test_an_attack_on_the_map_is_one_roll_of_its_own_side(screen):
    screen.tap("Map", "Attack tool")
    played(screen, UnitsMoved(units=(1,), to="0602"))
    screen.tap_hex("0703", "0602")
    screen.tap("Attack anyway", "Roll 1")
    game = LoadedGame(played(screen))
    assert game.combats[["side", "place", "roll"]].values.tolist() == [["red", "0703", 1]]
    assert list(game.log.query("kind == 'battle'").dice) == [(1,)]
