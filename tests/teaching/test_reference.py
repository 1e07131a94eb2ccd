"""The reference behind every cited rule."""

import re

import pytest
from htpy import div

from assistant import ask, explain
from assistant.core.house_rules import HouseRules
from assistant.games import TITLES, find_teaching, package_of
from assistant.games.red_tide.teaching import readings
from assistant.games.red_tide.variants import SOUTH
from assistant.red_tide import attack
from assistant.ui.framework.citations import with_citations
from assistant.ui.views.learn.entries import Why, in_full
from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST
from tests.source_text import citations, teaching_prose, with_typed_figures


@pytest.mark.parametrize("game", [WEST, "red-tide-south", "red-tide-combined"])
def test_every_citation_that_the_code_can_emit_has_an_entry(game):
    rules, reference = citations("red_tide"), find_teaching(game).usual_reference
    assert len(rules) > 75
    if game == WEST:
        rules -= {"2.3", "13.1"}  # cited only on South's map
    else:
        rules |= set(map(SOUTH.cite, rules))
    assert sorted(rule for rule in rules if not reference.about(rule)) == []


@pytest.mark.parametrize("game", TITLES)
def test_every_entry_is_short_and_has_an_example_that_cites_only_known_rules(game):
    reference = find_teaching(game).usual_reference
    for entry in reference.entries:
        assert entry.example
        assert 20 < len(entry.text) < 330, entry.rule
        assert all(reference.about(step.rule) for step in getattr(entry.working, "steps", ()))


@pytest.mark.parametrize("package", sorted({*map(package_of, TITLES)}))
def test_no_figure_is_typed_into_the_teaching(package):
    prose = teaching_prose(package)
    assert len(prose) > 50
    assert with_typed_figures(prose) == []


def test_an_entry_follows_the_rules_code_and_the_tables_options():
    teaching = find_teaching(WEST)
    rules = HouseRules.written("Ours", teaching.game.figures, {"shifts": {"surrounded": 5}})
    (entry,) = teaching.entries(teaching.game.under(rules, teaching.context)).about("10.4d")
    assert ("5 columns right" in entry.text, entry.working.answer.shift) == (True, 5)
    html = ask(
        WEST,
        "combat",
        attack(20, against=1),
        options={"uncapped_odds": True, "red_arrow_shift": 2},
        terrain=["city"],
    )._repr_html_()
    assert "Shift from the uncapped odds: on." in html
    assert "Columns left for a red arrow: 2." in html


@pytest.mark.parametrize(
    ("game", "query", "first"),
    [
        (WEST, "river", ["6.0", "10.4e"]),
        (WEST, "  Rivers ", ["6.0", "10.4e"]),
        (WEST, "10.4e", ["10.4e"]),
        (WEST, "Rule 10.4 (E)", ["10.4e"]),
        (WEST, "10.4", ["10.4", "10.4a"]),
        (WEST, "6.1", ["6.1"]),
        (WEST, "16", ["16.0", "16.1"]),
        (WEST, "8.3a", ["8.3"]),
        (WEST, "zoc", ["9.0"]),
        (WEST, "stacking cities", ["5.2"]),
        (WEST, "EZOCs", ["9.0"]),
        (WEST, "CRT", ["10.3"]),
        (WEST, "peak", []),
        ("red-tide-south", "odds", ["10.3"]),
        ("red-tide-south", "airmobile units", ["6.10"]),
        ("red-tide-combined", "6.10", ["6.10", "6.10"]),
    ],
)
def test_a_rule_is_found_by_its_number_or_by_words(game, query, first):
    assert [entry.rule for entry in explain(game, query)][: len(first) or None] == first


def test_an_entry_says_what_is_left_to_the_players():
    left = "Left to you: drawing the leader from the cardboard pool."
    entries = explain(WEST, "12.0")
    assert left in repr(entries)
    assert left in entries._repr_html_()
    assert left in str(div[in_full(entries[0])])
    assert "Left to you" not in repr(explain(WEST, "12.3"))


def test_the_reference_has_every_reading():
    shown = {ruling for entry in explain("red-tide-combined") for ruling in entry.rulings}
    assert {*readings.IN_BOTH.values(), *readings.IN_WEST.values(), *readings.IN_SOUTH.values()} <= shown


@pytest.mark.parametrize(
    ("html", "keys"),
    [
        ('<li><span class="rule">10.4e</span><span>See 6.5, and (14.2).</span></li>', 3),
        ('<td class="figure">6.10</td><p>1.25 or 6.10.2</p>', 0),
        ('<button data-do="6.5">Fly (14.2)<b>6.5</b></button><p>6.5</p>', 1),
    ],
)
def test_a_citation_becomes_a_key_but_a_figure_does_not(html, keys):
    linked = with_citations(html, {"10.4e", "6.5", "14.2", "6.10"}.__contains__, Why.__new__(Why).open)
    assert linked.count('class="cite') == keys
    assert re.sub("<[^>]*>", "", linked) == re.sub("<[^>]*>", "", html)


def test_a_rule_opens_from_a_shift_an_error_and_an_option(database):
    screen = Screen(database)
    screen.tap("Attack 9", "Defence 3", "Forest", "Why? Rule 10.4e")
    assert "A river counts only if every attacker is across one" in screen.text("sheet")
    screen.tap("Close", *["Attack air 1"] * 5, "Why? Rule 14.2")
    assert "The mission package" in screen.text("sheet")
    screen.tap("Close", "Games and settings", "Why? Rule 10.5")
    assert "Shift from the uncapped odds: off" in screen.text("sheet")


@pytest.mark.parametrize("game", [WEST, "red-tide-south"])
@pytest.mark.parametrize(
    ("query", "rules"),
    [
        ("river crossing", {"6.0", "10.4e"}),
        ("escort", {"14.4"}),
        ("supply", {"11.0"}),
        ("11.0", {"11.0"}),
        ("overrun", {"10.7", "14.9"}),
        ("nuke", {"15.0"}),
        ("river xyzzy", {"6.0", "10.4e"}),
    ],
)
def test_a_players_own_words_find_the_rule(game, query, rules):
    assert rules <= {entry.rule for entry in explain(game, query)[:4]}


def test_a_chapters_number_finds_its_rules_in_a_book_that_has_no_rule_of_that_number():
    assert {entry.rule.partition(".")[0] for entry in explain("tac-air", "10.0")} == {"10"}
