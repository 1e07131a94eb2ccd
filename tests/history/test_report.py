"""The after-action report, from the saved games of the first release."""

import re
from base64 import b64decode
from pathlib import Path

import pytest

from assistant.core.words import number
from assistant.games.red_tide.turn.events import StepReached
from assistant.ui.views.log import maps
from assistant.wargame import turn
from tests.dashboard_driver import Screen
from tests.history.test_looking_back import play
from tests.red_tide.playing import adjustment, attack, city

TESTS = Path(__file__).parent.parent
OLD_GAMES = {
    "red-tide-combined": "fixtures",
    "iron-tide": "iron_tide",
    "red-storm-rising": "red_storm",
    "tac-air": "tac_air",
}


def report(screen):
    screen.tap("Log", "After-action report")
    name, document = screen.downloads[-1]
    assert name.endswith("-report.html")
    return document


def words(document):
    return " ".join(re.sub("<[^>]*>", " ", document.partition("</style>")[2]).split())


@pytest.mark.parametrize("game", OLD_GAMES)
def test_an_old_game_has_a_report_and_every_view_draws_its_past(database, caplog, game):
    screen = Screen(database, game)
    screen.tap("Games and settings")
    screen.upload(
        "Import a game from a file", "old.json", (TESTS / OLD_GAMES[game] / "game-1.json").read_bytes()
    )
    document, line = report(screen), screen.dashboard.open_game.line
    assert document.partition("The log")[2].count("<li value=") == 1 + len(
        [each for each in line[1:] if not isinstance(each.event, turn.StepReached) or each.outcome.lines[1:]]
    )
    assert 'class="chart"' in document
    assert re.search(r"over \d+ rolls?", words(document))
    assert "no longer explain" not in document
    screen.tap("Step back", "Earlier turn", "Earlier action")
    for view in screen.dashboard.page.tabs:
        screen.dashboard.receive({"do": ["frame", "show_view", view]})
        assert "Looking back" in screen.dashboard.screen.html
    assert not caplog.records


@pytest.mark.parametrize(
    ("game", "measure"),
    [("red-tide-south", "The modifier to the victory roll"), ("red-tide-combined", "Victory points")],
)
def test_each_game_is_charted_in_its_own_measure(database, game, measure):
    screen = Screen(database, game)
    play(screen, adjustment(2))
    assert f"{measure}, turn by turn" in report(screen)


@pytest.fixture
def campaign(database):
    screen = Screen(database)
    play(screen, city("Kassel", "pact", 9), attack(roll=9), adjustment(1, "<script>alert(1)</script>"))
    play(screen, StepReached(turn=2, step=1), StepReached(turn=3, step=1), city("Hamburg", "pact", 30))
    return screen


def test_it_is_one_file_in_which_text_stays_text(campaign):
    campaign.dashboard.open_game.journals.rename(1, "</title><img src=//x>")
    document = report(campaign)
    assert "&lt;script&gt;alert(1)" in document
    assert not re.search(r"<script|<img|<link|url\(|@import", document)
    assert {link[0:5] for link in re.findall(r'href="([^"]*)', document)} == {"data:", "#terr"}


def test_it_tells_the_points_the_maps_and_the_luck(campaign):
    document, start = report(campaign), campaign.dashboard.open_game.line[0].state.points
    tallies = f"Start {start} Turn 1 {start + 10} Turn 2 {start + 10} Turn 3 {start + 40}"
    assert tallies.replace("-", "−") in words(document)
    assert re.findall("<figcaption>(.*?)<", document) == ["After Turn 1", "Turn 3, so far"]
    pictures = [b64decode(each) for each in re.findall('base64,([^"]*)', document)]
    assert sum(b"Kassel" in picture for picture in pictures) == 1, "the terrain is shared"
    # At 3:1 the Pact's 8 and 9 both shatter, and its 0 is as far from even.
    assert "90.0 over 1 roll Ordinary good luck" in words(document)
    assert "with a chance of 30%" in document


def test_too_many_maps_are_thinned_and_the_last_is_kept(campaign, monkeypatch):
    monkeypatch.setattr(maps, "MOST_CHARACTERS", 1000)
    document = report(campaign)
    assert re.findall("<figcaption>(.*?)<", document) == ["Turn 3, so far"]
    assert "To keep this file small" in document


def test_the_report_has_a_ledger_and_leaves_bare_steps_out_of_its_log(database):
    screen = Screen(database)
    play(screen, *(StepReached(turn=1, step=step) for step in (2, 3, 4)), adjustment(7))
    play(screen, StepReached(turn=1, step=5), StepReached(turn=2, step=1))
    document, line = report(screen), screen.dashboard.open_game.line
    ledger = words(document).partition("The ledger")[2].partition("The log")[0]
    assert f"+7 {number(screen.state.points)}" in ledger
    log = document.partition("The log")[2]
    assert re.findall(r'<li value="(\d+)"', log) == ["1", "5"]
    assert [each.outcome.headline in log for each in line[1:]] == [False, False, True, True, False, False]
