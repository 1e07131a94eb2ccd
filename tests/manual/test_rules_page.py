"""The reference is current, and what it says of each rule agrees with the program and with its tests."""

from functools import cache

import pytest

from assistant.core.reference import CITATION
from assistant.games import TITLES, find_teaching, package_of
from assistant.games.red_storm import headings
from tests.folders import TESTS
from tests.manual.reference_pages import FOLDER, WRITERS
from tests.manual.rule_pages import explained
from tests.manual.rulebooks import CONTENTS, whole_rule
from tests.source_text import citations

STORM_HEADINGS = {text for name, text in vars(headings).items() if name.isupper() and isinstance(text, str)}
every_book = pytest.mark.parametrize("game", CONTENTS)


def rules_in(package, texts):
    """The rules that the texts cite."""
    if package == "red_storm":
        return set(texts) & STORM_HEADINGS
    return {whole_rule(rule) for text in texts for rule in CITATION.findall(text)}


@cache
def cited_by_the_rules(package):
    """The rules that a game's code and dashboard can cite, apart from its teaching."""
    return STORM_HEADINGS if package == "red_storm" else rules_in(package, citations(package, teaching=False))


def applied(game):
    """The entries that the reference calls applied, with nothing left to the players."""
    return [entry for entry in find_teaching(game).usual_reference.entries if not entry.left_to_players]


def uncited(game, cited):
    """The applied rules that have no part among the cited ones."""
    return {
        entry.rule
        for entry in applied(game)
        if cited.isdisjoint(map(whole_rule, (entry.rule, *entry.covers)))
    }


@pytest.mark.parametrize("kind", WRITERS)
def test_the_reference_is_current(kind):
    written = {page.name: page.read_text(encoding="utf-8") for page in (FOLDER / kind).iterdir()}
    assert written == WRITERS[kind](), "run python -m tests.manual.reference_pages"


@every_book
def test_every_rule_that_is_cited_is_in_the_book_and_is_not_called_background(game):
    books = [explained(each) for each in CONTENTS if package_of(each) == package_of(game)]
    cited = cited_by_the_rules(package_of(game))
    entries = find_teaching(game).usual_reference.entries
    assert len(cited) > 25
    assert cited | {whole_rule(entry.rule) for entry in entries} <= {rule for book in books for rule in book}
    # A number such as 15.0 may stand for its whole chapter, and not for the heading of that number.
    unexplained = cited - {rule for book in books for rule, found in book.items() if found}
    assert {rule for rule in unexplained if not rule.endswith(".0")} == set()


# The rules that the program applies without citing them, or that ask for nothing.
UNCITED = {"red_tide": {"5.4", "6.4", "8.0", "10.0", "11.0", "12.3", "14.10"}, "tac_air": {"25.4"}}
ASK_FOR_NOTHING = {"red_tide": {"5.4", "8.0", "11.0"}}  # no fog of war, an introduction, and no supply


@every_book
def test_every_rule_that_is_said_to_be_applied_is_cited(game):
    assert uncited(game, cited_by_the_rules(package_of(game))) <= UNCITED.get(package_of(game), set())


def named_in(package, files):
    """The rules that the files name."""
    texts = [file.read_text(encoding="utf-8") for file in files]
    return rules_in(package, [*texts, *(each for each in STORM_HEADINGS for text in texts if each in text)])


def played_through(package):
    """The rules that the recorded playthroughs show, so that a change to one of them shows as a diff."""
    folders = (TESTS / "playthroughs" / id for id in TITLES if package_of(id) == package)
    return named_in(package, (file for folder in folders for file in folder.glob("*.txt")))


@every_book
def test_the_playthroughs_show_most_rules_that_are_said_to_be_applied(game):
    unmet = uncited(game, played_through(package_of(game)))
    assert len(unmet) < len(applied(game)) / 5, unmet


@every_book
def test_every_other_applied_rule_is_named_by_a_test_of_its_game(game):
    package = package_of(game)
    tested = played_through(package) | named_in(package, (TESTS / package).rglob("*.py"))
    assert uncited(game, tested) <= ASK_FOR_NOTHING.get(package, set())
