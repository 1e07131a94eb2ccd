import re

import pytest

from assistant.games import find_teaching
from assistant.games.added.game import game_from
from assistant.games.added.state import RulesInForce
from assistant.games.added.turn import RulesChanged
from assistant.store.user_data.shelf import Shelf
from tests.added.study_files import FILES, LEAST
from tests.dashboard_driver import Screen


def teaching(name):
    return find_teaching(game_from(FILES[name]))


def test_every_rule_number_of_the_example_has_an_entry():
    assert set(re.findall(r'rule = "(.*?)"', FILES["example"])) <= teaching("example").explained


@pytest.mark.parametrize("name", FILES)
def test_every_example_can_be_worked(name):
    worked = [entry.working for entry in teaching(name).usual_reference.entries if entry.question]
    assert len(worked) >= 2
    assert all(each.steps and "forbidden" not in each.headline for each in worked)


def test_an_entry_works_the_file_s_own_figures():
    (entry,) = teaching("example").usual_reference.about("3.2")
    assert entry.figures.rows == (("River (hexside)", "+1", "+3", "Attack ×1/2"),)
    assert (entry.working.answer.attack, entry.working.answer.column) == (6, "3:2")


@pytest.mark.parametrize(
    ("name", "titles"),
    [
        ("least", "Combat results"),
        ("differential", "Combat results|What the results mean|Terrain|Conditions"),
        (
            "example",
            "Combat results|What the results mean|Terrain|Conditions|Limits on movement|Weather|"
            "Sequence of play|Victory",
        ),
    ],
)
def test_the_aid_has_a_section_for_each_part_of_the_file(name, titles):
    assert [each.title for each in teaching(name).aid(teaching(name).context)] == titles.split("|")


@pytest.mark.parametrize("name", FILES)
def test_drills_take_their_answer_and_explain_wrong_ones(name):
    tasks = [task for seed in range(3) for task in teaching(name).seeded_set(seed)]
    assert {task.kind for task in tasks} == {"column", "result", *["movement"] * (name != "least")}
    for _, _, drill in tasks:
        assert drill.mark(drill.answer).is_right
        assert drill.rules <= teaching(name).explained
        for slip in drill.slips:
            marking = drill.mark(slip.answer)
            assert marking.slip
            assert not marking.is_right
    assert sum(bool(task.drill.slips) for task in tasks) > len(tasks) / 2


def test_a_column_drill_agrees_with_the_ratio():
    for seed in range(20):
        drill = teaching("least").task("column", 3, seed).drill
        ratio = sum(drill.question.attackers) / sum(drill.question.defenders)
        assert drill.answer == ("2:1" if ratio >= 2 else "1:1" if ratio >= 1 else "1:2")


@pytest.mark.parametrize("name", FILES)
def test_every_page_of_learn_is_drawn(database, name):
    screen = Screen(database, Shelf(database).add(FILES[name]).id, query={"view": "learn"})
    assert screen.text("question")
    assert "guided" not in screen.dashboard.screen.html
    assert ("costs for its terrain" in screen.text("hint")) == (name == "least")
    screen.tap("Rules page")
    assert "Sequence of play" in screen.text("entry")
    screen.tap("Aid page", "Save the aid")
    assert "Combat results" in screen.text("card")
    assert not screen.text("problem")
    assert not re.search("<i>|<b></h", str(screen.downloads))


def test_the_aid_follows_the_saved_game_s_rules(database):
    screen = Screen(database, Shelf(database).add(LEAST).id)
    screen.tap("Turn", "Next step")
    changed = RulesInForce(text=LEAST + "[conditions]\nfog = { roll = -2 }\n")
    screen.dashboard.open_game.record(RulesChanged(options=changed))
    screen.tap("More", "Learn", "Aid page")
    assert "Roll −2" in screen.text("chart")
