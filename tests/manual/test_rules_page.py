"""The manual's tables of rules agree with the rulebooks, with what the program cites, and with the tests."""

import json
import re
import subprocess
import sys
from dataclasses import dataclass
from typing import NamedTuple

import pytest

from assistant.core.reference import CITATION
from assistant.games import find_teaching
from assistant.games.red_storm import headings
from tests.folders import PROJECT, TESTS
from tests.source_text import citations

STORM_HEADINGS = {text for name, text in vars(headings).items() if name.isupper()}


class Row(NamedTuple):
    rule: str
    status: str
    tests: list[str]

    @property
    def is_automated(self):
        return self.status.startswith(("Computed", "Tracked"))


@dataclass(frozen=True)
class Book:
    """One rulebook's table in the manual."""

    game: str
    package: str
    page: str
    rules: list[str]  # as the rulebook numbers or heads them, in its order
    section: int = 0  # which of the page's tables of rules it is

    @property
    def rows(self):
        text = (PROJECT / "docs/reference/rules" / self.page).read_text(encoding="utf-8")
        table = re.findall(r"(?m)^\| (?:Rule|Heading) \|.*\n\| -.*\n((?:\|.*\n)+)", text)[self.section]
        cells = (line[2:-2].split(" | ") for line in table.splitlines())
        return [Row(each[0], each[-3], re.findall(r"`(.+?)`", each[-1])) for each in cells]

    @property
    def uncited(self):
        return set(parted(UNCITED[self.game]))

    def rules_in(self, texts):
        """The rules that the texts cite. A part of a rule, such as 7.1.5 or 10.4a, counts as that rule."""
        if self.package == "red_storm":
            return set(texts) & STORM_HEADINGS
        return {re.match(r"\d+\.\d+", rule)[0] for text in texts for rule in CITATION.findall(text)}

    def cited_by_the_rules(self):
        """The rules that the game's code and dashboard can cite, apart from its teaching."""
        if self.package == "red_storm":
            return STORM_HEADINGS
        return self.rules_in(citations(self.package, teaching=False))

    def cited_by_the_reference(self):
        entries = find_teaching(self.game).usual_reference.entries
        return self.rules_in(rule for entry in entries for rule in (entry.rule, *entry.covers))


def parted(text):
    return re.split(r",\s+", text)


def chapters(*last_rules):
    """The numbers of a book's rules, from the last of each chapter: (1, 0) gives 1.0, 1.1 and 2.0."""
    return [f"{chapter}.{rule}" for chapter, last in enumerate(last_rules, 1) for rule in range(last + 1)]


WEST = chapters(1, 4, 3, 1, 4, 11, 2, 5, 0, 8, 0, 6, 0, 10, 4, 1, 0, 4, 0, 0, 0, 0)
SOUTH = chapters(1, 3, 2, 0, 4, 10, 0, 4, 0, 8, 0, 6, 1, 10, 0, 0, 0, 1, 0, 0)
TAC_AIR = chapters(9, 3, 4, 8, 4, 5, 5, 2, 6, 4, 5, 2, 3, 4, 2, 4, 5, 3, 3, 9, 4, 3, 3, 2, 5, 5, 4, 3)
# Iron Tide's numbers are decimals, so the parts of 11.2 come before 11.3.
IRON_TIDE_PARTS = {"2.3": 3, "4.2": 7, "5.2": 4, "11.2": 3, "11.4": 5, "11.7": 8, "17.1": 2}
IRON_TIDE = [
    f"{rule}{part or ''}"
    for rule in chapters(0, 4, 0, 2, 3, 1, 6, 3, 1, 0, 9, 5, 4, 0, 0, 4, 4, 0, 0, 0)
    for part in range(IRON_TIDE_PARTS.get(rule, 0) + 1)
]
RED_STORM = parted(
    """Set Up, NATO Air Reinforcements, Warsaw Pact Air Reinforcements, Game Length and Victory,
    Airborne Units and VPs, Sequence of Play, Step 1 Air Deployment, Step 2 Air-to-Air Combat,
    Step 3 Warsaw Pact Attacks, Step 4 Warsaw Pact Movement, Step 5 NATO Movement, Step 6 NATO Attacks,
    Step 7 Reinforcements, Attacking, Assets, Support Markers, Place Air Units attempting Ground Attacks,
    Land Unit Attacks, Hits, Retreats, Breakthrough, Movement,
    Opponent places Air Units Attempting Air Interdiction, Division Breakdowns, Movement of Ground Units,
    Moving Through Cities, Crowding, Reinforcements, Support Markers (reinforcements), Air Reinforcements,
    Replacements, Land Reinforcements, The Air / Land Game, Colour coded Attack Ratings, Stealth Fighters,
    Air Deployment, Command Mission and Air-Air Combat, Attacking Command Mission Aircraft, Air Superiority,
    Air-to-Air Combat Effects, Tactical Air Missions, Airstrike Loss Tables,
    Terrain Effects on Tactical missions, Air to Ground Attacks, Air Interdiction, Air Transport,
    Chemical Munitions, Assets (summary), Terrain Effects, Airstrike Loss Table Modifiers""",
)
# The rules that the program applies without citing them. (The 2.3 that Red Tide cites is South's.)
UNCITED = {
    "red-tide-west": "2.3, 6.6, 8.5",
    "red-tide-south": "6.6, 12.0",
    "iron-tide": "2.2, 2.31, 2.4",
    "red-storm-rising": """NATO Air Reinforcements, Warsaw Pact Air Reinforcements, Step 1 Air Deployment,
    Step 2 Air-to-Air Combat, Step 3 Warsaw Pact Attacks, Step 4 Warsaw Pact Movement,
    Step 5 NATO Movement, Step 6 NATO Attacks, Step 7 Reinforcements,
    Place Air Units attempting Ground Attacks,
    Opponent places Air Units Attempting Air Interdiction,
    Support Markers (reinforcements), Assets (summary), Airstrike Loss Table Modifiers""",
    "tac-air": """1.1, 1.4, 1.5, 2.0, 2.1, 3.1, 3.4, 4.1, 5.0, 6.1, 8.0, 10.0, 11.2, 12.0, 12.1, 12.2,
    17.1, 25.1, 25.5""",
}
BOOKS = [
    Book("red-tide-west", "red_tide", "red-tide.md", WEST),
    Book("red-tide-south", "red_tide", "red-tide.md", SOUTH, section=1),
    Book("iron-tide", "iron_tide", "iron-tide.md", IRON_TIDE),
    Book("red-storm-rising", "red_storm", "red-storm-rising.md", RED_STORM),
    Book("tac-air", "tac_air", "tac-air.md", TAC_AIR),
]
every_book = pytest.mark.parametrize("book", BOOKS, ids=lambda book: book.game)


@every_book
def test_the_table_has_the_rulebooks_rules_in_order_each_with_a_status(book):
    assert [row.rule for row in book.rows] == book.rules
    statuses = r"(Computed|Tracked|Reminder)(: .+)?|Nothing to assist: .+"
    assert [row for row in book.rows if not re.fullmatch(statuses, row.status)] == []


@every_book
def test_every_rule_that_is_cited_has_a_row_which_does_not_deny_it(book):
    rows = [row for each in BOOKS if each.package == book.package for row in each.rows]
    cited = book.cited_by_the_rules()
    assert len(cited) > 25
    assert cited | book.cited_by_the_reference() <= {row.rule for row in rows}
    assisted = {row.rule for row in rows if not row.status.startswith("Nothing")}
    # A number such as 15.0 may stand for its whole chapter, and not for the introduction in its own row.
    assert {rule for rule in cited - assisted if not rule.endswith(".0")} == set()


@every_book
def test_every_rule_that_is_said_to_be_computed_or_tracked_is_cited(book):
    claimed = {row.rule for row in book.rows if row.is_automated}
    uncited = claimed - book.cited_by_the_rules() - book.cited_by_the_reference()
    assert uncited - book.uncited == set()


@every_book
def test_every_rule_that_is_computed_or_tracked_names_tests_that_exist(book):
    assert [row.rule for row in book.rows if row.is_automated and not row.tests] == []
    assert [name for row in book.rows for name in row.tests if not (TESTS / name).is_file()] == []


@pytest.fixture(scope="module")
def cited_while_testing(tmp_path_factory):
    """Runs the test files that the tables name, and returns what the program cited during each."""
    names = sorted({name for book in BOOKS for row in book.rows for name in row.tests})
    record = tmp_path_factory.mktemp("rules") / "met.json"
    command = [sys.executable, "-m", "pytest", "-p", "tests.rules_met", f"--rules-met={record}"]
    subprocess.run([*command, "-m", "not slow", *(TESTS / name for name in names)], cwd=PROJECT, check=True)
    met = json.loads(record.read_text(encoding="utf-8"))
    return {name: met[f"tests/{name}"] for name in names}


@pytest.mark.slow
@every_book
def test_the_tests_that_a_row_names_meet_its_rule(book, cited_while_testing):
    """A test file meets a rule if the program cites it while the file runs, or if the file does."""
    rows = [row for row in book.rows if row.is_automated and row.rule not in book.uncited]
    met = {
        name: book.rules_in([*cited_while_testing[name], (TESTS / name).read_text(encoding="utf-8")])
        for name in {name for row in rows for name in row.tests}
    }
    unmet = [row.rule for row in rows if not any(row.rule in met[name] for name in row.tests)]
    met_elsewhere = {rule: [name for name in met if rule in met[name]] for rule in unmet}
    assert {rule: names for rule, names in met_elsewhere.items() if names} == {}
    # The rest are cited only by the reference, as a chapter's introduction is.
    assert len(unmet) < len(rows) / 4
