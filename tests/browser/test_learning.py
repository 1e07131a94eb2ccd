"""The guided game, the drills, the reference and the printed pages, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from assistant.games import find_teaching
from assistant.games.red_tide.victory.factories import WEST_MUNITIONS
from assistant.store.user_data.user_data import UserData
from tests.browser.driver import PHONE
from tests.red_tide.asking import WEST


def answer_somehow(player):
    """With the first key, or a 3."""
    keys = player.page.locator(".answers .button")
    if keys.count():
        player.press(keys.first)
    else:
        player.type("Your answer", "3")
    if player.page.locator(".drill [type=submit]").count():
        player.tap("Check")
    expect(player.page.locator(".marked")).to_be_visible()


def test_the_guided_game_is_played_to_its_end_on_a_phone(server, players):
    player = players(PHONE).open(server.url)
    player.tap("Learn", "Start the guided game")
    panel, prompts = player.page.locator(".map-panel"), set()
    expect(panel).to_contain_text("Now the Pact moves")
    while "The game is over" not in (shown := panel.inner_text()):
        if panel.locator(".drill form").count():
            prompts.add(panel.locator(".question").inner_text())
            answer_somehow(player)
            assert player.misfits() == []
        elif panel.locator(".die").count():
            player.page.wait_for_timeout(400)  # or the same roll again would be a double tap
            player.press(panel.locator(".die").nth(-2))
        else:
            onward = panel.locator(".button.primary")
            player.press((onward if onward.count() else panel.locator(".card .button:not(.quiet)")).first)
        expect(panel).not_to_have_text(shown, use_inner_text=True)
    assert len(prompts) == 4
    player.tap("Go to the drills")
    expect(player.page.locator(".progress")).not_to_contain_text("Path costs10 of 0")


def test_a_seeded_set_is_finished_on_a_phone_and_nonsense_is_not_counted(server, players):
    player = players(PHONE).open(f"{server.url}?view=learn&seed=7")
    for at, task in enumerate(find_teaching(WEST).seeded_set(7), 1):
        player.sees(".heading", f"Set 7: {at} of 12")
        drill = task.drill
        if player.page.get_by_label("Your answer").count():
            player.type("Your answer", "no idea")
            player.tap("Check")
            player.sees(".problem", "That try is not counted")
            player.type("Your answer", drill.answer)
            player.tap("Check")
        elif task.kind == "civilians":
            player.tap(*(f"Answer {name}" for name in re.findall("[A-E]", drill.answer)), "Check")
        else:
            player.tap(f"Answer {drill.slips[0].answer if at == 1 else drill.answer}")
        player.sees(".marked", "You rounded the odds up" if at == 1 else f"Right: {drill.answer}")
        assert player.misfits() == []
        player.tap("Next drill")
    player.sees(".finding", "11 of 12 right")


def test_a_cited_rule_opens_and_the_reference_is_searched(player):
    player.tap("Attack 9", "Defence 3", "Minor river", "Why? Rule 10.4e")
    player.sees("dialog", "A river counts only if every attacker is across one")
    assert player.misfits() == []
    player.page.keyboard.press("Escape")
    player.tap("Learn", "Rules page")
    player.type("Find a rule", "river")
    player.sees(".entry[open]", "Terrain and rivers in combat")
    assert player.misfits() == []
    player.tap("Aid page")
    player.sees(".card", "Sequence of play")
    assert player.misfits() == []


@pytest.mark.parametrize("game", [WEST, "red-tide-south", "red-tide-combined"])
def test_the_aid_prints_on_two_pages_at_most(server, players, database, game):
    penalty = "NATO degrades one West German mechanized unit of its choice, if there is one"
    UserData(database).charts.enter(
        WEST_MUNITIONS, {cell: penalty if cell[1] == "Penalty" else "10" for cell in WEST_MUNITIONS.cells}
    )
    player = players().open(f"{server.url}?view=learn&game={game}")
    page, sheets = player.print_the_aid()
    assert (penalty in page) == (game != "red-tide-south")
    assert sheets in (1, 2)
