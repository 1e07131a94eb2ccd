"""The server's memory over many page loads. A client of Bokeh's socket stands in for the browser."""

import asyncio
import json
import re
from pathlib import Path
from statistics import linear_regression, median
from typing import Any

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import WebSocketClientConnection, websocket_connect

from bench.journals import SHORT, WEST, save_game
from tests.browser.driver import Server, free_port

_WARM_UP, _LOADS = 60, 200
_FLAT = 50  # kB a load, which is 10 MB over them all


def _map(**entries: object) -> dict[str, object]:
    return {"type": "map", "entries": list(entries.items())}


class _Page:
    def __init__(self, socket: WebSocketClientConnection) -> None:
        self._socket = socket

    def send(self, kind: str, content: object) -> None:
        for part in ({"msgid": "1", "msgtype": kind}, {}, content):
            self._socket.write_message(json.dumps(part))

    def event(self, name: str, **values: object) -> None:
        data = {"type": "event", "name": name, "values": _map(**values)}
        self.send(
            "PATCH-DOC", {"events": [{"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": data}]}
        )

    async def hears(self, *texts: str) -> str:
        """Waits for all of them, and returns the last message."""
        while True:
            message = await asyncio.wait_for(self._socket.read_message(), 60)
            assert message is not None, f"the socket closed before {texts}"
            if not (texts := tuple(text for text in texts if text not in str(message))):
                return str(message)


async def load(url: str) -> None:
    """Opens the page and its socket, draws the chances, the points chart and the map, and leaves."""
    reply = await AsyncHTTPClient().fetch(url, request_timeout=60)
    token = re.findall(r'"token":\s*"([^"]+)"', reply.body.decode())[0]
    socket = await websocket_connect(HTTPRequest(f"ws{url[4:]}ws"), subprotocols=["bokeh", token])
    page = _Page(socket)
    await page.hears("ACK")
    page.send("PULL-DOC-REQ", {})
    screen = re.findall(r'ReactiveESM",\s*"id":\s*"([^"]+)"', await page.hears("ReactiveESM"))[0]
    page.event("document_ready")
    taps: list[tuple[list[Any], list[str]]] = [
        (["attack", "add", "attack", 10], []),
        (["attack", "add", "defense", 5], ['data-slot=\\"chances']),
        (["frame", "show", "score"], ['data-slot=\\"points']),
        (["frame", "show", "map"], ["map-slot", "LeafletMapModel"]),
    ]
    for action, shown in taps:
        page.event("data_event", model={"id": screen}, data=_map(do=action))
        await page.hears('"answered"', *shown)
    socket.close()


async def _sizes(server: Server) -> list[float]:
    process, sizes = psutil.Process(server.process.pid), []
    for _ in range(_WARM_UP + _LOADS):
        await load(server.url)
        sizes.append(process.memory_info().rss / 1e6)
    return sizes[_WARM_UP:]


def run(home: Path) -> None:
    save_game(home, WEST, SHORT)
    server = Server(home, "--port", str(free_port()))
    try:
        sizes = asyncio.run(_sizes(server))
    finally:
        server.stop()
    slope = 1000 * linear_regression(range(_LOADS), sizes).slope
    fifths = " ".join(f"{median(sizes[at : at + _LOADS // 5]):.0f}" for at in range(0, _LOADS, _LOADS // 5))
    print(
        f"Server memory over {_LOADS} page loads, by fifths: {fifths} MB  slope {slope:.0f} kB a load"
        f"  target {_FLAT}: {'met' if slope < _FLAT else 'MISSED'}"
    )
