"""The shared Turn and Score views, in every game and in one that declares only its steps."""

from dataclasses import dataclass

import pytest

from assistant import games
from assistant.core.ruling import Step
from assistant.store.user_data import shelf
from assistant.ui import specs
from assistant.ui.framework.tabs import SCORE, TURN
from assistant.wargame.game import Game, GameState
from assistant.wargame.ledger import PointsAdded
from assistant.wargame.sequence import SequenceOfPlay, TurnStep
from assistant.wargame.sides import Names, Sides
from assistant.wargame.turn import Ended, Started, StepReached
from tests import dashboard_driver
from tests.dashboard_driver import Screen

ONWARD = {
    "red-tide-west": "Next step",
    "red-tide-south": "Next step",
    "iron-tide": "Next",
    "red-storm-rising": "Next step",
    "tac-air": "Next step",
}


@dataclass(frozen=True)
class State(GameState):
    sequence = SequenceOfPlay(
        steps=(
            TurnStep("Red moves", "red", due=[Step("4.1", "Move any of the red units")]),
            TurnStep("Blue is reinforced", "blue", is_skipped=lambda turn, options: turn == 1),
            TurnStep("Blue moves", "blue"),
        ),
        turns=2,
    )


@pytest.fixture
def plain(database, monkeypatch):
    """A dashboard for the plain game, under a registered id so that the Learn view finds its lessons."""
    sides = Sides({"red": Names("Red", "Red"), "blue": Names("Blue", "Blue")})
    game = Game(
        "red-storm-rising", "Plain", (), (Started, StepReached, Ended, PointsAdded), State(), sides=sides
    )
    views = {
        TURN: "assistant.ui.views.turn.turn_view:TurnView",
        SCORE: "assistant.ui.views.turn.score_view:ScoreView",
    }
    spec = specs.DashboardSpec(game, views, lambda open_game: Started(), lambda open_game: "")
    monkeypatch.setattr(shelf, "find_game", lambda id: game)
    lessons = games.find_teaching(game.id)
    monkeypatch.setattr(games, "_teaching", lambda game: lessons)
    monkeypatch.setattr(dashboard_driver, "find_spec", lambda id: spec)
    return Screen(database)


def test_a_game_that_brings_no_view_of_its_own_can_open_the_usual_ones(plain, caplog):
    plain.tap("Games and settings", "Start", "Learn", "Charts", "My copy", "Players", "More", "Log")
    plain.tap("After-action report")
    ((_, report),) = plain.downloads
    assert "Points: 0" in report
    assert not caplog.records


def test_a_game_that_only_declares_its_steps_is_played_to_its_end(plain):
    assert "Move any of the red units" in plain.dashboard.screen.html
    shown = []
    for name in ("Next step", "Next turn", "Next step", "Next step", "End the game"):
        shown.append(plain.text("verdict"))
        plain.tap(name)
    assert shown == [
        "Turn 1 Red moves Step 1 of 3 Next step",
        "Turn 1 Blue moves Step 3 of 3 Next turn",
        "Turn 2 Red moves Step 1 of 3 Next step",
        "Turn 2 Blue is reinforced Step 2 of 3 Next step",
        "Turn 2 Blue moves Step 3 of 3 End the game",
    ]
    assert plain.text("verdict") == "End The game is over: 0 points Reopen the game"
    plain.tap("Go to step 3")
    assert (plain.state.over, plain.state.phasing) == (False, "blue")


def test_points_by_hand_reach_the_tally_and_the_ledger_until_they_are_undone(plain):
    plain.tap("Score")
    plain.type("Points", "5")
    plain.type("Reason", "The bridge")
    plain.submit("Reason")
    plain.tap("Turn", "Go to turn 2", "Score")
    plain.type("Points", "2")
    plain.type("Reason", "A lost gun")
    plain.tap("Deduct the points")
    assert plain.text("verdict") == "3 3 points If the game ended now"
    assert plain.text("ledger").endswith("2 By hand A lost gun: −2 3 1 By hand The bridge: +5 5")
    plain.tap("Undo")
    assert (plain.state.points, "A lost gun" in plain.text("ledger")) == (5, False)


@pytest.mark.parametrize("game", ONWARD)
def test_a_second_tap_on_the_same_next_button_skips_no_step_and_says_why(database, game):
    screen = Screen(database, game)
    screen.tap("Turn")
    onward = next(button for button in screen.buttons() if button.name == ONWARD[game])
    screen.press(onward)
    reached = screen.state.when
    screen.press(onward)
    assert screen.state.when == reached != screen.dashboard.open_game.game.start.when
    assert "That tap was for a step that is over" in screen.text("toast")


@pytest.mark.parametrize("game", ONWARD)
def test_the_lit_turn_and_the_lit_step_leave_the_game_where_it_is(database, game):
    screen = Screen(database, game)
    screen.tap("Turn", "Go to turn 2", "Go to step 4")
    reached, actions = screen.state.when, len(screen.dashboard.open_game.line)
    screen.tap("Go to turn 2", "Go to step 4")
    assert (screen.state.when, len(screen.dashboard.open_game.line)) == (reached, actions)


def test_result_ends_tac_air_and_shows_the_score(database):
    screen = Screen(database, "tac-air")
    screen.tap("Turn", f"Go to turn {screen.state.scenario.turns}", "Go to step 12", "Result")
    assert screen.state.over
    assert screen.dashboard.page.view == "score"
    assert "The game is over" in screen.text("verdict")
