"""The table of rules names real tests."""

import re
from pathlib import Path

TESTS = Path(__file__).parent
PAGE = (TESTS.parent / "docs" / "rules.md").read_text(encoding="utf-8")
ROWS = re.findall(r"^\| (\d+\.\d+) \| .+ \| (.+) \| .+ \| (.+) \|$", PAGE, re.MULTILINE)


def test_every_numbered_rule_of_both_books_has_a_row_and_a_status():
    assert len(ROWS) == 86 + 70
    statuses = r"Computed|Tracked|Reminder(: .+)?|Nothing to assist: .+"
    assert [rule for rule, status, _ in ROWS if not re.fullmatch(statuses, status)] == []


def test_each_test_file_that_it_names_exists():
    named = set(re.findall(r"`([\w/]+\.py)`", PAGE))
    assert named
    assert [name for name in named if not (TESTS / name).is_file()] == []


def test_each_rule_that_is_computed_or_tracked_names_a_test():
    assert [
        rule for rule, status, tests in ROWS if status in ("Computed", "Tracked") and ".py`" not in tests
    ] == []
