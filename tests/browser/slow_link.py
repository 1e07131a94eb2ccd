"""A proxy on this machine that delays everything, as a poor network does."""

import socket
import time
from contextlib import contextmanager, suppress
from queue import SimpleQueue
from threading import Thread
from urllib.parse import urlsplit


def _start(job, *arguments):
    Thread(target=job, args=arguments, daemon=True).start()


def _carry(source, sink, delay):
    """Copies one direction of a connection, each piece `delay` seconds late."""
    pieces = SimpleQueue()

    def deliver():
        with suppress(OSError), sink:
            for due, data in iter(pieces.get, None):
                time.sleep(max(0, due - time.monotonic()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)

    _start(deliver)
    with suppress(OSError):
        while data := source.recv(2**20):
            pieces.put((time.monotonic() + delay, data))
    pieces.put(None)


@contextmanager
def slow_link(url, round_trip):
    """Yields an address that reaches the local server at `url` with that round trip, in seconds."""
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def accept():
            with suppress(OSError):
                while True:
                    near, far = (
                        listener.accept()[0],
                        socket.create_connection(("127.0.0.1", urlsplit(url).port)),
                    )
                    _start(_carry, near, far, round_trip / 2)
                    _start(_carry, far, near, round_trip / 2)

        _start(accept)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"
        listener.shutdown(socket.SHUT_RDWR)
