import os

import pytest

from pocket.building import build
from pocket.downloading import NO_NPM, has_npm, locked
from tests.pocket.host import StaticHost


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """The folder of the built pocket edition. A test that uses it is slow, since building needs npm."""
    if not has_npm():
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(NO_NPM)
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own  # the workers of a run build once
    with locked(shared / "pocket.lock"):
        if not (shared / "pocket").exists():
            build(shared / "pocket")
    return shared / "pocket"


@pytest.fixture
def host(built):
    host = StaticHost(built)
    yield host
    host.stop()
