"""The guided game, the drills, the reference and the printed pages, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from assistant.games import find_teaching
from assistant.games.red_tide.victory.factories import WEST_MUNITIONS
from assistant.store.user_data.user_data import UserData
from tests.browser.driver import PHONE
from tests.browser.scripts import finish_against_the_computer, finish_the_guided_game
from tests.red_tide.asking import WEST


def test_the_guided_game_is_played_to_its_end_on_a_phone(server, players):
    player, misfits = players(PHONE).open(server.url), []
    prompts = finish_the_guided_game(player, after_an_answer=lambda: misfits.extend(player.misfits()))
    assert (len(prompts), misfits) == (4, [])
    player.tap("Go to the drills")
    expect(player.page.locator(".progress")).not_to_contain_text("Path costs10 of 0")


def test_the_practice_game_is_finished_against_the_computer_on_a_phone(server, players):
    player, misfits = players(PHONE).open(server.url), []
    orders = finish_against_the_computer(player, after_a_tap=lambda: misfits.extend(player.misfits()))
    assert {"Move", "Attack"} <= {order.split()[0] for order in orders}
    assert misfits == []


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
