"""The practice games that carry made-up terrain and charts, and their coaches."""

from collections import Counter
from random import Random

import pytest

import assistant
from assistant import BadInput
from assistant.boards.corrections import HexCorrection
from assistant.games import find_game
from assistant.games.iron_tide.movement.terrain import TERRAIN
from assistant.games.tac_air.movement.terrain import TERRAIN_CHART
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.user_data import UserData
from assistant.ui.framework.tap_loop import FAULT
from assistant.ui.specs import find_spec
from assistant.wargame.turn import going_on
from tests.dashboard_driver import Screen
from tests.seeds import seeds

GAMES = ["iron-tide", "tac-air"]
OWN_CELL = {"iron-tide": (TERRAIN, ("Clear", "Mechanized")), "tac-air": (TERRAIN_CHART, ("Clear", "Tracked"))}


def coached(game, tutor, random):
    """Plays a saved game to its end as the coach says, with random rolls and choices. Yields each lesson."""
    while not game.state.over:
        *earlier, last = game.line[-2:]
        now = earlier and tutor.follow_up(earlier[0].state, game.context, last.event)
        yield (now := now or tutor.lesson(game.state, game.context))
        if now.asked:
            legal = [each for each in now.asked.decision.options if not each.text.startswith("Overrule")]
            game.record(now.asked.event(random.choice(legal).key), last.number)
        elif now.roll:
            game.record(now.roll.event(now.roll.dice.roll(random)))
        else:
            game.record(now.deed[1] if now.deed else going_on(game.game, game.state))
        assert len(game.line) < 150, "it never ends"


@pytest.mark.parametrize("seed", seeds(20, quick=1))
@pytest.mark.parametrize("title", GAMES)
def test_the_coach_plays_legally_to_a_winner(database, title, seed):
    opening = find_spec(title).practice.opening()
    game = SavedGame.start(Journals(database), UserData(database), find_game(title), "Guided", opening)
    tutor = Screen(database, title).views()["map"].tutor
    lessons = list(coached(game, tutor, Random(seed)))
    assert not [line for moment in game.line for line in moment.outcome.lines if "Overrule" in line.text]
    assert Counter(moment.event.kind for moment in game.line)["battle"] >= 2
    standing = game.state.standing(game.context)
    assert standing.headline.endswith("victory")
    assert not standing.needs
    reference = assistant.games.find_teaching(title).usual_reference
    assert [each.purpose.rule for each in lessons if not reference.about(each.purpose.rule)] == []


@pytest.mark.parametrize("title", GAMES)
def test_nothing_made_up_mixes_with_what_the_owner_entered(database, title):
    game, data, (form, cell) = find_game(title), UserData(database), OWN_CELL[title]
    data.charts.enter(form, {cell: "17"})
    hex = next(iter(assistant.practice(title).units["hex"]))
    data.correct(game, title, [HexCorrection(hex=hex, terrain=("rough",))])
    screen = Screen(database, title)
    screen.tap("Games and settings", "Try the practice game")
    context = screen.dashboard.context
    assert (context.chart(form).text(*cell), context.board.hexes[hex].terrain[0]) == ("1", "clear")
    assert all(facts.terrain for facts in context.board.hexes.values())
    assert not any(chart.lacks for chart in context.charts.values() if chart.form.id != "iron-tide-turns")
    assert "made-up terrain, counters and charts" in screen.text("map-caption")
    with pytest.raises(BadInput, match="made-up terrain cannot be changed"):
        screen.dashboard.open_game.correct(HexCorrection(hex=hex, terrain=("woods",)))

    charts = Screen(database, title, query={"view": "charts"})
    assert f"{form.title} (made up)" in charts.text("fold")
    assert "Made-up charts" in charts.button("Games and settings").text
    assert not [each for each in charts.elements if each.tag == "input"]

    other = Screen(database, title, device="phone")
    assert not other.dashboard.open_game.saved
    assert other.dashboard.context.chart(form).entered == {cell: "17"}
    assert other.dashboard.context.board.hexes[hex].terrain == ("rough",)


@pytest.mark.parametrize("view", ["welcome", "learn", "map", "games"])
@pytest.mark.parametrize("title", GAMES)
def test_the_guided_game_is_offered(database, title, view):
    screen = Screen(database, title, query={"view": view, "page": "Ways in"})
    screen.tap("Start the guided game")
    assert "You play both sides" in screen.text("coach")


@pytest.mark.slow
@pytest.mark.parametrize("title", GAMES)
def test_every_view_opens_in_practice(database, title):
    Screen(database, title, query={"view": "games"}).tap("Try the practice game")
    for view in Screen(database, title).dashboard.page.tabs:
        screen = Screen(database, title, query={"view": view})
        assert screen.text("problem") == "", view
        for name in [each.name for each in screen.buttons() if each.name.endswith((" page", " tool"))]:
            screen.tap(name)
            assert FAULT not in screen.text("problem") + screen.text("toast"), (view, name)


@pytest.mark.parametrize(
    "charts",
    [
        {"no-such-chart": []},
        {TERRAIN.id: [["Clear", "Mechanized", "x"]]},
        {TERRAIN.id: [["Sea", "Mechanized", "1"]]},
    ],
)
def test_a_file_with_a_damaged_practice_chart_is_refused(charts):
    opening = find_spec("iron-tide").practice.opening()
    with pytest.raises(BadInput, match=r"no chart|must be a cost|cannot hold"):
        opening.parse(opening.as_json() | {"charts": charts})


@pytest.mark.slow
@pytest.mark.parametrize("title", GAMES)
def test_each_tap_on_the_coach_leads_to_another_lesson(database, title):
    screen = Screen(database, title, query={"view": "games"})
    screen.tap("Start the guided game")
    while not screen.state.over:
        head = screen.dashboard.open_game.saved.head
        taps = ('"act"', '"decide"', '"go_on"')
        buttons = [each for each in screen.buttons() if any(tap in each.inherited("data-do") for tap in taps)]
        assert buttons, screen.text("map-panel")
        screen.press(buttons[len(buttons) > 5])
        assert screen.dashboard.open_game.saved.head.number != head.number, screen.text("toast")
    assert "victory" in screen.text("coach")
