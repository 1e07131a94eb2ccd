"""A proxy on this machine that delays everything, as a poor network does."""

import socket
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread
from urllib.parse import urlsplit


def _start(job, *arguments):
    Thread(target=job, args=arguments, daemon=True).start()


class Wire:
    """One direction of the link. Every connection waits in the same queue, as at a cheap router."""

    def __init__(self, bits_a_second=float("inf")):
        self.bits_a_second, self._free_at = bits_a_second, 0

    def crossed(self, data):
        """Returns the time by which this data will have crossed."""
        self._free_at = max(self._free_at, time.monotonic()) + 8 * len(data) / self.bits_a_second
        return self._free_at


def _carry(source, sink, delay, wire):
    """Copies one direction of a connection, each piece `delay` seconds after it has crossed the wire."""
    pieces = SimpleQueue()

    def deliver():
        with suppress(OSError), sink:
            for due, data in iter(pieces.get, None):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)

    _start(deliver)
    with suppress(OSError):
        while data := source.recv(2**14):
            pieces.put((wire.crossed(data) + delay, data))
    pieces.put(None)


@contextmanager
def slow_link(url, round_trip, up=None, down=None):
    """Yields an address that reaches the local server at `url` with that round trip, in seconds.

    `up` and `down` are the wires to the server and from it, which are otherwise of any speed.
    """
    up, down = up or Wire(), down or Wire()
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def accept():
            with suppress(OSError):
                while True:
                    near, far = (
                        listener.accept()[0],
                        socket.create_connection(("127.0.0.1", urlsplit(url).port)),
                    )
                    _start(_carry, near, far, round_trip / 2, up)
                    _start(_carry, far, near, round_trip / 2, down)

        _start(accept)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        listener.shutdown(socket.SHUT_RDWR)
