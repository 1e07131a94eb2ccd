"""The reference, the drills and the manual."""

import pytest

from assistant.games import find_teaching
from assistant.games.iron_tide.readings import READINGS
from tests.drill_checks import check_marking
from tests.iron_tide.drill_answers import ANSWERS
from tests.seeds import DRILL_SEEDS
from tests.source_text import citations

TEACHING = find_teaching("iron-tide")


def test_every_citation_that_the_code_can_emit_has_an_entry():
    rules = citations("iron_tide")
    assert len(rules) > 70
    assert [rule for rule in rules if not TEACHING.usual_reference.about(rule)] == []


@pytest.mark.parametrize("seeds", DRILL_SEEDS)
@pytest.mark.parametrize("kind", TEACHING.kinds)
def test_drills_accept_the_rulebooks_answers_and_diagnose_their_slips(kind, seeds):
    drills = [TEACHING.task(kind, 1 + seed % 3, seed).drill for seed in seeds]
    slips = [check_marking(drill, ANSWERS[kind](drill.question)) for drill in drills]
    assert len({drill.answer for drill in drills}) >= 3
    assert sum(map(bool, slips)) > 0.7 * len(seeds)


def test_the_reference_has_every_reading():
    assert {*READINGS.values()} <= {
        each for entry in TEACHING.usual_reference.entries for each in entry.rulings
    }
