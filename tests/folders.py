"""The project's folders, for tests that read files."""

from pathlib import Path

TESTS = Path(__file__).parent
PROJECT = TESTS.parent
FIXTURES = TESTS / "fixtures"
