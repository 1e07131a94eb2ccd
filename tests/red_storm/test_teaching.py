"""The reference, the drills and the manual."""

import pytest

from assistant.games import find_teaching
from assistant.games.red_storm import headings
from tests.drill_checks import check_marking
from tests.red_storm.asking import STORM
from tests.red_storm.drill_answers import ANSWERS
from tests.seeds import DRILL_SEEDS

TEACHING = find_teaching(STORM)
HEADINGS = {text for name, text in vars(headings).items() if name.isupper() and isinstance(text, str)}


def test_every_heading_that_can_be_cited_has_one_entry():
    assert sorted(entry.rule for entry in TEACHING.usual_reference.entries) == sorted(HEADINGS)


@pytest.mark.parametrize("seeds", DRILL_SEEDS)
@pytest.mark.parametrize("kind", TEACHING.kinds)
def test_drills_are_legal_and_accept_the_rulebooks_answers_and_each_slip_can_be_diagnosed(kind, seeds):
    offered, diagnosed = set(), set()
    for seed in seeds:
        drill = TEACHING.task(kind, 1 + seed % 3, seed).drill
        asked = drill.question.parse(drill.question.as_json())
        assert asked.ask(TEACHING.context).answer == drill.working.answer
        wrong = check_marking(drill, ANSWERS[asked.name](asked))
        offered |= {slip.text for slip in drill.slips}
        diagnosed |= {drill.mark(slip.answer).slip.text for slip in wrong}
    assert diagnosed == offered
