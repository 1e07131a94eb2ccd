"""Ctrl+C and SIGTERM end the server quietly, after its backup."""

import os
import signal

import pytest

from assistant.store.folder import Folder
from assistant.store.recovery import kept_database
from assistant.store.recovery.backups import last_good
from tests.browser.driver import free_port
from tests.durability.helpers import sql
from tests.socket_driver import Client
from tests.warm_server import WarmServer

pytestmark = [pytest.mark.slow, pytest.mark.skipif(not hasattr(os, "fork"), reason="these fork")]


def back_up_only_at_the_end():
    kept_database.SETTLING = 600


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_server_quietly_after_the_backup(home, number):
    server = WarmServer(home, "--port", str(free_port()), prepare=back_up_only_at_the_end)
    try:
        page = Client(server.url)
        page.tap(["points", "type", "adjustment", "1"])
        page.tap(["points", "type", "reason", "the last action"])
        page.tap(["points", "adjust", 1], "the last action")
        os.kill(server.process.pid, number)
        server.process.join(60)
        assert server.process.exitcode == 0
    finally:
        printed = server.stop()
    assert printed.splitlines()[1:] == [], printed
    assert sql(last_good(Folder(home)).path, "SELECT 1 FROM events WHERE given LIKE '%the last action%'")
