"""The server's memory over many page loads. A client of Bokeh's socket stands in for the browser."""

from pathlib import Path
from statistics import linear_regression, median

import psutil

from bench.journals import SHORT, WEST, save_game
from tests.browser.driver import Server, free_port
from tests.socket_driver import Client

_WARM_UP, _LOADS = 60, 200
_FLAT = 50  # kB a load, which is 10 MB over them all


def _size_after_a_load(server: Server) -> float:
    """Opens the page and its socket, draws the chances, the points chart and the map, and leaves."""
    page = Client(server.url)
    page.tap(["attack attackers", "add", {"attack": 10}])
    page.tap(["attack defenders", "add", {"defense": 5}], 'data-slot=\\"chances')
    page.tap(["frame", "show_view", "score"], 'data-slot=\\"points')
    page.tap(["frame", "show_view", "map"], "map-slot", "LeafletMapModel")
    page.close()
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def run(home: Path) -> None:
    save_game(home, WEST, SHORT)
    server = Server(home, "--port", str(free_port()))
    try:
        sizes = [_size_after_a_load(server) for _ in range(_WARM_UP + _LOADS)][_WARM_UP:]
    finally:
        server.stop()
    slope = 1000 * linear_regression(range(_LOADS), sizes).slope
    fifths = " ".join(f"{median(sizes[at : at + _LOADS // 5]):.0f}" for at in range(0, _LOADS, _LOADS // 5))
    print(
        f"Server memory over {_LOADS} page loads, by fifths: {fifths} MB  slope {slope:.0f} kB a load"
        f"  target {_FLAT}: {'met' if slope < _FLAT else 'MISSED'}"
    )
