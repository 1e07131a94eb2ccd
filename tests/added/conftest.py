import pytest

from assistant.games.added.reading import example_text
from assistant.store.user_data.shelf import Shelf
from tests.dashboard_driver import Screen


@pytest.fixture
def screen(database):
    """The dashboard of the example game."""
    return Screen(database, Shelf(database).add(example_text()).id)
