"""The reference, the drills, and the two pages of the manual."""

import re
from pathlib import Path

import pytest

from assistant.games import find_teaching
from assistant.games.tac_air.options import Options
from tests.drill_checks import check_marking
from tests.seeds import DRILL_SEEDS
from tests.source_text import citations
from tests.tac_air.drill_answers import ANSWERS
from tests.tac_air.made_up import CHARTED, GAME, context

TESTS = Path(__file__).parents[1]
TEACHING = find_teaching("tac-air")
# The last rule of each chapter, from the first. The twentieth, for instance, runs from 20.0 to 20.9.
LAST_RULES = (9, 3, 4, 8, 4, 5, 5, 2, 6, 4, 5, 2, 3, 4, 2, 4, 5, 3, 3, 9, 4, 3, 3, 2, 5, 5, 4, 3)


def page(name):
    return (TESTS.parent / "docs" / name).read_text(encoding="utf-8")


def test_every_citation_that_the_code_can_emit_has_an_entry():
    rules = citations("tac_air")
    assert len(rules) > 200
    assert sorted(rule for rule in rules if not TEACHING.usual_reference.about(rule)) == []


def test_the_examples_work_at_a_basic_table_with_the_owners_charts():
    at = context({}, advanced=False, movement_ends_at=2)
    for entry in TEACHING.reference(type(at)(at.boards, at.options, CHARTED.charts)).entries:
        assert entry.question is None or entry.working.steps


@pytest.mark.parametrize("seeds", DRILL_SEEDS)
@pytest.mark.parametrize("kind", TEACHING.kinds)
def test_drills_accept_the_rulebooks_answers_without_a_chart_and_diagnose_their_slips(kind, seeds):
    drills = [TEACHING.task(kind, 1 + seed % 3, seed).drill for seed in seeds]
    for drill in drills:
        assert check_marking(drill, ANSWERS[kind](drill.question)) == list(drill.slips)
    assert sum(bool(drill.slips) for drill in drills) > 0.75 * len(seeds)
    assert len({drill.answer for drill in drills}) > 1
    assert TEACHING.task(kind, 1 + seeds[0] % 3, seeds[0]).drill == drills[0]


def test_the_aid_has_a_results_table_only_once_it_is_entered():
    titles = ({each.title for each in TEACHING.aid(at)} for at in (context(), CHARTED))
    assert ["Combat Results Table One" in each for each in titles] == [False, True]


def test_every_numbered_rule_has_a_row_with_a_status_and_real_tests():
    rows = re.findall(r"(?m)^\| (\d+\.\d+) \| .+ \| (.+) \| .+ \| (.+) \|$", page("tac-air-rules.md"))
    numbers = [f"{chapter}.{rule}" for chapter, last in enumerate(LAST_RULES, 1) for rule in range(last + 1)]
    assert [rule for rule, _, _ in rows] == numbers
    for rule, status, tests in rows:
        assert re.fullmatch(r"(Computed|Tracked|Reminder)(: .+)?|Nothing to assist: .+", status), rule
        files = re.findall(r"`(.+?)`", tests)
        assert all((TESTS / file).is_file() for file in files), rule
        assert files or not status.startswith(("Computed", "Tracked")), rule


def test_the_manual_has_every_question_field_chart_and_option():
    manual = page("tac-air.md")
    for question in GAME.questions:
        assert f"| `{question.name}` |" in manual
        assert [
            name for name, field in question.model_fields.items() if f"`{field.alias or name}`" not in manual
        ] == []
    assert [form.title for form in GAME.charts if form.id not in manual] == []
    assert [name for name in Options.model_fields if f"`{name}`" not in manual] == []
