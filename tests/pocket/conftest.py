import pytest

from pocket.building import build
from tests.pocket.host import StaticHost


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the built pocket edition. A test that uses it is slow, since building needs npm."""
    build(folder := tmp_path_factory.mktemp("pocket") / "site")
    return folder


@pytest.fixture
def host(built):
    host = StaticHost(built)
    yield host
    host.stop()
