"""The reference, the drills and the manual."""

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


def page(name):
    return (TESTS.parent / "docs" / name).read_text(encoding="utf-8")


def test_every_citation_that_the_code_can_emit_has_an_entry():
    rules = citations("tac_air")
    assert len(rules) > 200
    assert sorted(rule for rule in rules if not TEACHING.usual_reference.about(rule)) == []


def test_the_examples_work_at_a_basic_table_with_the_owners_charts():
    at = context({}, advanced=False, movement_ends_at=2)
    entries = TEACHING.reference(type(at)(at.boards, at.options, CHARTED.charts)).entries
    worked = [entry for entry in entries if entry.question is not None]
    assert len(worked) > 20
    assert [entry.rule for entry in worked if not entry.working.steps] == []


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


def test_the_manual_has_every_chart():
    charts = page("players/tac-air.md")
    assert [form.title for form in GAME.charts if form.id not in charts] == []


def test_every_option_is_offered():
    assert set(GAME.options) == set(Options.model_fields)
