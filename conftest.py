import pytest
from hypothesis import settings

from assistant.store.database import Database
from tests.chance import seed_chance

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=150)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real data folder."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ASSISTANT_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def same_chance_in_every_run():
    seed_chance()


@pytest.fixture
def database(home):
    database = Database(home)
    yield database
    database.close()
