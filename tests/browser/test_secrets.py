"""A secret is in none of the bytes that reach the other seat's browser."""

from tests.browser.driver import PHONE, free_port
from tests.warm_server import WarmServer


class Traffic:
    """Every HTTP body and websocket frame that a page receives."""

    def __init__(self, page):
        self._bodies, self._frames, self._responses = [], [], []
        self._downloads = []
        page.on("download", lambda download: self._downloads.append(download))
        page.on("response", lambda response: self._responses.append(response))
        page.on("websocket", lambda socket: socket.on("framereceived", self._frame))

    def _frame(self, frame):
        self._frames.append(frame.encode() if isinstance(frame, str) else frame)

    def read(self):
        while self._responses:
            response = self._responses.pop()
            if response.status // 100 != 3 and "/files/" not in response.url:  # a file is among the downloads
                self._bodies.append(response.body())
        return b"\n".join((*self._bodies, *self._frames))

    def downloads(self):
        return [download.path().read_bytes() for download in self._downloads]

    def holds(self, word):
        return any(word.encode() in each for each in (self.read(), *self.downloads()))


def export(player):
    player.tap("Games and settings")
    with player.page.expect_download():
        player.tap("Export")
    player.tap("Log")  # after which every earlier frame has been told
    player.sees(".moment", "Sealed")


def test_an_order_is_absent_from_the_other_seats_traffic_until_it_is_revealed(home, players):
    server = WarmServer(home, "--port", str(free_port()), "--share", "--host", "127.0.0.1")
    try:
        pact, nato = players(PHONE), players()
        to_nato = Traffic(nato.page)
        nato.open(f"{server.url}&game=tac-air").tap("Seat: NATO", "Flights", "Pact")
        pact.open(f"{server.url}&game=tac-air").tap("Seat: The Pact", "Flights", "Air unit 10")
        pact.type("Remark", "Quokka")
        pact.tap("Seal the order")
        pact.sees(".paper", "Quokka")
        nato.sees(".paper", "Order for air unit 10")
        nato.tap("Undo", "Redo", "Log")
        nato.sees(".moment", "Sealed")
        export(nato)

        assert b"<html" in to_nato.read()
        assert b"seal-withheld" in to_nato.downloads()[0]
        assert not to_nato.holds("Quokka")

        pact.tap("Reveal the order for air unit 10")
        nato.sees(".toast", "Quokka")
        assert to_nato.holds("Quokka")
        export(nato)
        assert b"Quokka" in to_nato.downloads()[1]
    finally:
        assert "Traceback" not in server.stop()
