"""The reference, the drills and the manual."""

import re
from pathlib import Path

import pytest

from assistant.core.drills import amount
from assistant.games import find_teaching
from assistant.games.red_storm import headings
from assistant.games.red_storm.air.combat import FATES
from assistant.games.red_storm.combat.attacks import RESULTS
from assistant.games.red_storm.game import GAME
from tests.red_storm.asking import STORM

TEACHING = find_teaching(STORM)
TESTS = Path(__file__).parents[1]
HEADINGS = {text for name, text in vars(headings).items() if name.isupper()}
# From a word of the prompt, to the answer as the rules give it.
ANSWERS = {
    "modified rating": lambda ruled, asked: amount(ruled.modified_rating),
    "the result": lambda ruled, asked: RESULTS[ruled.result],
    "spaces": lambda ruled, asked: amount(ruled.spaces_entered),
    "north": lambda ruled, asked: amount(3 * (asked.superiority.north + asked.superiority.south) // 4),
    "target": lambda ruled, asked: FATES[ruled.result],
    "loss roll": lambda ruled, asked: amount(ruled.modified_roll),
    "hits": lambda ruled, asked: amount(ruled.hits),
    "land units": lambda ruled, asked: amount(ruled.land),
    "total": lambda ruled, asked: amount(ruled.pact),
}


def test_every_heading_that_can_be_cited_has_one_entry():
    assert sorted(entry.rule for entry in TEACHING.usual_reference.entries) == sorted(HEADINGS)


@pytest.mark.parametrize("kind", TEACHING.kinds)
def test_a_thousand_drills_are_legal_and_right_and_each_slip_can_be_diagnosed(kind):
    offered, diagnosed = set(), set()
    for seed in range(1000):
        drill = TEACHING.task(kind, 1 + seed % 3, seed).drill
        asked = drill.question.parse(drill.question.as_json())
        (expected,) = (
            read(asked.ask(TEACHING.context).answer, asked)
            for word, read in ANSWERS.items()
            if word in drill.prompt
        )
        assert drill.mark(expected).is_right
        offered |= {slip.text for slip in drill.slips}
        diagnosed |= {drill.mark(slip.answer).slip.text for slip in drill.slips if slip.answer != expected}
    assert diagnosed == offered


def page(name):
    return (TESTS.parent / "docs" / name).read_text(encoding="utf-8")


def test_the_table_of_rules_has_every_heading_with_a_status_and_real_tests():
    rows = re.findall(
        r"(?m)^\| ([^|]+) \| ([^|]+) \| [^|]+ \| (–|`[^|]+) \|$", page("red-storm-rising-rules.md")
    )
    assert len(rows) == 50
    assert {heading for heading, _, _ in rows} >= HEADINGS
    for heading, status, tests in rows:
        files = re.findall(r"`(.+?)`", tests)
        assert re.fullmatch(r"Computed|Tracked|Reminder|Nothing to assist: .+", status), heading
        assert all((TESTS / "red_storm" / file).is_file() for file in files), heading
        assert files or status not in ("Computed", "Tracked"), heading


@pytest.mark.parametrize("question", GAME.questions, ids=lambda question: question.name)
def test_the_manual_names_every_field_of_every_question(question):
    (row,) = re.findall(rf"(?m)^\| `{question.name}` \|.*", page("red-storm-rising.md"))
    shared = {*GAME.question("combat").model_fields} if question.name == "prospect" else set()
    assert [name for name in question.model_fields if f"`{name}`" not in row and name not in shared] == []
