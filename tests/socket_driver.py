"""Drives a real server through Bokeh's socket, with no browser."""

import json
import re
import time
from urllib.request import ProxyHandler, build_opener

from websocket import create_connection

from tests.browser.driver import past_the_first_screen


def _serialised(value):
    """Returns the value with each dict in the form that Bokeh sends."""
    if isinstance(value, dict):
        return _map(**{name: _serialised(each) for name, each in value.items()})
    return [*map(_serialised, value)] if isinstance(value, list) else value


def _map(**entries):
    return {"type": "map", "entries": list(entries.items())}


def load_page(url):
    """Returns the token with which its socket is opened."""
    with build_opener(ProxyHandler({})).open(past_the_first_screen(url), timeout=60) as reply:
        return re.findall(r'"token":\s*"([^"]+)"', reply.read().decode())[0]


class Client:
    def __init__(self, url, token=None):
        self._socket = create_connection(
            f"ws{url[4:]}ws",
            timeout=60,
            subprotocols=["bokeh", token or load_page(url)],
            http_no_proxy=["*"],
            skip_utf8_validation=True,  # which is slow
        )
        self._hear("ACK")
        self._send("PULL-DOC-REQ", {})
        self.document = self._hear("ReactiveESM")
        self._screen = re.findall(r'ReactiveESM",\s*"id":\s*"([^"]+)"', self.document)[0]
        self._event("document_ready")

    def tap(self, action, *awaited):
        """Returns what came back, once that holds the answer and each of those texts."""
        return self.send({"do": action}, *awaited)

    def send(self, message, *awaited):
        self._event("data_event", model={"id": self._screen}, data=_serialised(message))
        return self._hear('"answered"', *awaited)

    def close(self):
        self._socket.shutdown()

    def _send(self, kind, content):
        for part in ({"msgid": "1", "msgtype": kind}, {}, content):
            self._socket.send(json.dumps(part))

    def _event(self, name, **values):
        data = {"type": "event", "name": name, "values": _map(**values)}
        event = {"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": data}
        self._send("PATCH-DOC", {"events": [event]})

    def _hear(self, *texts):
        heard, deadline = "", time.monotonic() + 60  # the server's pings would renew the socket's own
        while not all(text in heard for text in texts):
            assert time.monotonic() < deadline, f"never heard all of {texts}"
            heard += self._socket.recv_data(control_frame=True)[1].decode(errors="replace")
        return heard
