"""The reference, the drills and the two pages of the manual."""

import re
from pathlib import Path

import pytest

from assistant.games import find_teaching
from assistant.games.iron_tide.game import GAME
from assistant.games.iron_tide.readings import READINGS
from tests.source_text import citations

TEACHING = find_teaching("iron-tide")
DOCS = Path(__file__).parents[2] / "docs"


def test_every_citation_that_the_code_can_emit_has_an_entry():
    rules = citations("iron_tide")
    assert len(rules) > 70
    assert [rule for rule in rules if not TEACHING.usual_reference.about(rule)] == []


@pytest.mark.parametrize("kind", TEACHING.kinds)
def test_a_thousand_drills_accept_their_answers_and_diagnose_their_slips(kind):
    answers, diagnosed = set(), 0
    for seed in range(1000):
        drill = TEACHING.task(kind, 1 + seed % 3, seed).drill
        wrong = [slip for slip in drill.slips if slip.answer != drill.answer]
        assert drill.mark(drill.answer).is_right
        assert all(drill.mark(slip.answer).slip for slip in wrong)
        answers.add(drill.answer)
        diagnosed += bool(wrong)
    assert len(answers) >= 3
    assert diagnosed > 700


def test_the_manual_has_every_question_field_and_reading():
    page = (DOCS / "iron-tide.md").read_text(encoding="utf-8")
    words = {word for question in GAME.questions for word in (question.name, *question.model_fields)}
    assert sorted(word for word in words if f"`{word}`" not in page) == []
    assert [rule for rule, text in READINGS.items() if f"| {rule} | {text} |" not in page] == []


def test_the_table_of_rules_is_whole_and_names_real_tests():
    page = (DOCS / "iron-tide-rules.md").read_text(encoding="utf-8")
    rows = re.findall(r"(?m)^\| (\d+\.\d+) \| .+ \| (.+) \| .+ \| (.+) \|$", page)
    assert citations("iron_tide") <= {rule for rule, _, _ in rows}
    for rule, status, tests in rows:
        assert re.fullmatch(r"Computed|Tracked|Reminder|Nothing to assist: .+", status), rule
        named = re.findall(r"`(\w+\.py)`", tests)
        assert named or status not in ("Computed", "Tracked"), rule
        assert all(Path(__file__).with_name(name).is_file() for name in named), rule
