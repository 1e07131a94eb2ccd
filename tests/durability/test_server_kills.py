"""SIGKILL on the whole server, judged by what came down its socket."""

import os
import re
import time
from contextlib import contextmanager, suppress
from itertools import count
from random import Random
from threading import Timer

import pytest
from websocket import WebSocketConnectionClosedException

from assistant.store.recovery import kept_database
from tests.browser.driver import free_port
from tests.durability.helpers import play, reasons_in
from tests.socket_driver import Client, load_page
from tests.warm_server import WarmServer

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="these fork")


def back_up_often():
    kept_database.INTERVAL = kept_database.SETTLING = 0.01  # so that kills meet backups too


@contextmanager
def running(home):
    server = WarmServer(home, "--port", str(free_port()), prepare=back_up_often)
    try:
        yield server.process, server.url
    finally:
        server.stop()


def play_until_killed(home, line, seed):
    """Returns the last line that was shown, and the one that the last tap would have made."""
    random = Random(seed)
    with running(home) as (process, url), suppress(ConnectionError, WebSocketConnectionClosedException):
        page, start = Client(url), time.perf_counter()
        for step in count():
            if step == 2:  # timed by its own pace, so that a busy machine meets the same moments
                delay = random.uniform(0, time.perf_counter() - start)
                Timer(delay, process.kill).start()
            if line and random.random() < 0.25:
                meant = line[:-1]
                page.tap(["frame", "undo"], "Undone", line[-1])
            else:
                page.tap(["points", "type", "adjustment", "1"])
                page.tap(["points", "type", "reason", reason := f"kill {seed} tap {step} ends"])
                meant = [*line, reason]
                page.tap(["points", "adjust", 1], reason)
            line = meant
    assert step >= 2
    return line, meant


@pytest.mark.slow
def test_fifty_kills_of_the_server_lose_nothing_that_reached_a_page(home):
    play(home, "first")
    line = reasons_in(home)
    for seed in range(50):
        shown, meant = play_until_killed(home, line, seed)
        line = reasons_in(home)
        assert line in (shown, meant), seed


def test_a_page_that_its_server_has_forgotten_asks_the_internet_for_nothing(home):
    with running(home) as (_, url):
        token = load_page(url)
    with running(home) as (_, url):
        styles = re.findall(r'"url":\s*"([^"]+)"', Client(url, token).document)
    assert {style.split("/")[0] for style in styles} == {"static"}
