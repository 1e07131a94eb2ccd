"""The drills: that they are legal and right, what they diagnose, and how they follow the learner."""

import re
from collections import Counter
from random import Random

import pytest

from assistant import BadInput, ask
from assistant.core.drills import Amount, OneOf, SomeOf, amount
from assistant.core.progress import Progress
from assistant.games import find_teaching
from assistant.games.red_tide.teaching.drills import attacks, paths
from assistant.games.red_tide.teaching.examples import ROAD, combat, move
from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST, texts
from tests.seeds import DRILL_SEEDS

TEACHING = find_teaching(WEST)
KINDS = [(game, kind) for game in (WEST, "red-tide-south") for kind in find_teaching(game).kinds]


def expected(drill, answer):
    """The answer from the question asked afresh, and the words with which its working must end."""
    prompt = drill.prompt
    if "odds" in prompt or "column" in prompt:
        column = answer.base_column if "odds" in prompt else answer.column
        return column, column
    if "points" in prompt:
        return amount(answer.spent), f"for {answer.spent} of"
    if "load" in prompt:
        return amount(answer.load), f"A load of {amount(answer.load)} is"
    if "legal" in prompt:
        return ("Legal", "within the") if answer.legal else ("Overstacked", "eliminates units")
    if "cities" in prompt:
        return SomeOf.name(answer.cities), f"Each city gets one marker: {len(answer.cities)} in all"
    if "tally" in prompt:
        return amount(answer.points), f"{amount(answer.points)} point"
    if "modifier" in prompt:
        return amount(answer.modifier), amount(answer.modifier)
    if "least" in prompt:
        return amount(answer.least_safe_roll), f"needs {answer.least_safe_roll} or more"
    if "Who wins" in prompt:
        winner, _, multiple = answer.result.partition("_x")
        words = {"nato": "NATO", "pact": "The Pact", "tie": "A tie"}[winner] + (multiple and f" ×{multiple}")
        return words, words
    if "land" in prompt:
        return answer.result.title(), {"landed": "unharmed"}.get(answer.result, answer.result)
    if drill.question.name == "strike":
        words = ("Destroyed" if answer.destroyed else "Miss") + " (SAM hit)" * int(answer.shot_down)
        return words, words
    if drill.question.name == "detonation":
        return ("It detonates", "it detonates") if answer.detonated else ("It fails", "it fails")
    return answer.result, "No Effect" if answer.result == "-" else f"is {answer.result} ("


def check_legal(game, question):
    """What the question's own validation leaves to the players."""
    if question.name == "combat":
        for units in (question.attackers, question.defenders):
            assert ask(game, "stacking", units=[{"size": "division"}] * len(units)).answer.legal
    if question.name == "civilians":
        hexes = [each.hex for each in (*question.cities, *question.pact_units)]
        assert len(set(hexes)) == len(hexes)
    if question.name == "move":
        assert not any(hex.road and hex.across == "major_river" for hex in question.path)


@pytest.mark.parametrize("seeds", DRILL_SEEDS)
@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_drills_are_legal_and_their_workings_reach_their_answers(game, kind, seeds):
    teaching, answers, diagnosed = find_teaching(game), Counter(), 0
    for seed in seeds:
        drill = teaching.task(kind, 1 + seed % 3, seed).drill
        check_legal(game, drill.question)
        answer, ending = expected(drill, ask(game, drill.question.name, drill.question.as_json()).answer)
        assert (drill.answer, drill.mark(drill.answer).is_right) == (answer, True), seed
        assert ending in texts(drill.working.steps[-2:]), seed
        assert all(teaching.usual_reference.about(rule) for rule in drill.rules)
        assert all(drill.form.read(slip.answer) == slip.answer for slip in drill.slips), seed
        assert not re.search(r"True|False|None\b", texts(drill.working.steps)), seed
        answers[drill.answer] += 1
        diagnosed += any(slip.answer != drill.answer for slip in drill.slips)
    assert answers.most_common(1)[0][1] < 0.4 * len(seeds), "one answer would do for too many"
    assert diagnosed > 0.5 * len(seeds)


def diagnosis(drill, typed):
    marking = drill.mark(typed)
    assert not marking.is_right
    return marking.slip and marking.slip.text


def test_the_known_slips_are_diagnosed():
    context = TEACHING.context
    assert "rounded the odds up" in diagnosis(attacks.odds_drill(combat(19, against=5), context), "4:1")
    assert diagnosis(attacks.odds_drill(combat(19, against=5), context), "7:1") is None
    half_across = combat({"attack": 10, "across": "major_river"}, 10, against=4)
    assert "river that one attacker did not cross" in diagnosis(
        attacks.column_drill(half_across, context), "3 to 1"
    )
    assert "zero as ten" in diagnosis(attacks.result_drill(combat(12, roll=0), context), "DE")
    assert "forgot the half point" in diagnosis(paths.path_drill(move(ROAD, {}, ROAD), context), "2")
    assert "Together they are only 3" in diagnosis(
        attacks.column_drill(combat(28, terrain=["hills", "forest"]), context), "3:1"
    )


@pytest.mark.parametrize(
    ("form", "typed", "read"),
    [
        *((Amount(-9, 9), typed, "2½") for typed in ("2½", "2 ½", "2.5", " 2,5", "2 1/2", "+2.5")),
        *((Amount(-9, 9), typed, "−3") for typed in ("-3", "−3", "– 3", "-3.0")),
        (Amount(0, 9), "1/2", "½"),
        (OneOf(("3:1", "AB[D]")), "ab [d]", "AB[D]"),
        (SomeOf(("A", "Bad Tölz", "C")), "c; bad tolz and a", "A, Bad Tölz and C"),
    ],
)
def test_an_answer_is_read_as_people_type_it(form, typed, read):
    assert form.read(typed) == read


@pytest.mark.parametrize("typed", ["", "-", "abc", "2.25", "21/2", "3:1", "10", "9" * 5000])
def test_nonsense_is_no_amount(typed):
    with pytest.raises(BadInput, match="the answer is a number from 0 to 9"):
        Amount(0, 9).read(typed)


def answered(progress, task, right):
    wrong = (slip.answer for slip in task.drill.slips if slip.answer != task.drill.answer)
    return progress.after(task.kind, task.drill, task.drill.mark(task.drill.answer if right else next(wrong)))


def test_the_level_rises_after_three_right_answers_and_falls_after_two_wrong():
    progress, task, levels = Progress(), TEACHING.task("shifts", 1, 0), []
    for right in map(int, "1101110100"):
        progress = answered(progress, task, right)
        levels.append(progress.standing("shifts").level)
    assert levels == [1, 1, 1, 1, 1, 2, 2, 2, 2, 1]


def test_a_missed_rule_comes_back_more_often_until_it_is_got_right():
    def share(progress):
        random = Random(1)
        return sum("8.1" in TEACHING.next_task(progress, None, random).drill.rules for _ in range(60))

    task = TEACHING.task("civilians", 1, 0)
    missed = answered(Progress(), task, right=False)
    assert share(missed) > 2.5 * share(Progress()) > 0
    assert answered(answered(missed, task, True), task, True).missed == {}


def test_a_seed_gives_everyone_one_set_in_rising_difficulty():
    tasks = TEACHING.seeded_set(7)
    assert tasks == TEACHING.seeded_set(7) != TEACHING.seeded_set(8)
    assert [task.level for task in tasks] == [1] * 4 + [2] * 4 + [3] * 4
    assert {task.kind for task in tasks} == set(TEACHING.kinds)


def test_progress_is_kept_and_nonsense_is_not_counted(database):
    screen = Screen(database)
    screen.tap("Learn")
    screen.type("Seed", "7")
    screen.choose("Topic", "Path costs")
    screen.tap("Start the set")
    for typed in ("lots", TEACHING.seeded_set(7, "paths")[0].drill.answer):
        screen.type("Your answer", typed)
        screen.submit("Your answer")
        assert ("not counted" in screen.text("problem")) == (typed == "lots")
    later = Screen(database)
    later.tap("Learn")
    assert "Path costs 1 1 of 1" in later.text("progress")


def test_a_worksheet_has_the_sets_questions_and_then_its_key(database):
    screen = Screen(database)
    screen.tap("Learn")
    screen.type("Seed", "7")
    screen.tap("Save the worksheet")
    ((name, page),), tasks = screen.downloads, TEACHING.seeded_set(7)
    questions, key = page.split("The key to set 7")
    assert name == "red-tide-west-worksheet-7.html"
    assert re.findall(r"<b>([^<]*)</b>", questions) == [task.drill.prompt for task in tasks]
    assert re.findall(r"<b>Answer: ([^<]*)</b>", key) == [task.drill.answer for task in tasks]


def test_the_aid_has_the_owners_chart_as_text_and_this_tables_options(database):
    screen = Screen(database)
    screen.tap(
        "Games and settings", "Shift from the uncapped odds (10.5)", "Charts", "Edit West's munitions chart"
    )
    screen.type("C: Penalty", "<b>Lose one")
    screen.tap("Keep the chart", "Learn", "Aid page", "Save the aid")
    ((_, page),) = screen.downloads
    assert "&lt;b&gt;Lose one" in page
    assert "Shift from the uncapped odds (10.5)</th><td>on" in page
