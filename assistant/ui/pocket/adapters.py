"""A dashboard's adapters in the pocket edition. They leave messages for the page in an outbox."""

from base64 import b64encode
from tempfile import NamedTemporaryFile
from typing import Any

from htpy import Node

from assistant.ui.framework.plots import Plot
from assistant.ui.framework.screen import Receiver
from assistant.ui.framework.transfers import Upload
from assistant.ui.framework.work import Runner
from assistant.ui.play.adapters import Panes
from assistant.ui.play.map_pane import HEX_ZOOMS, PHOTO_ZOOMS, MapPane
from assistant.ui.pocket.map_pane import PocketPane

Outbox = list[dict[str, Any]]
_LARGEST_INLINE = 2**20  # bytes of a download. As text it takes five times the heap, which never shrinks.


class PocketScreen:
    """The screen, whose other end is `pocket/web/page.js`."""

    def __init__(self, outbox: Outbox) -> None:
        self.html, self._outbox = "", outbox

    def connect(self, receive: Receiver) -> None:
        self.receive = receive

    def redraw(self, html: str, replies: int) -> None:
        self.html = html
        self._outbox.append({"html": html, "answered": replies})

    def ask_for(self, upload: Upload) -> None:
        self._outbox.append({"wanted": upload.id, "arrived": upload.arrived})

    def download(self, name: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        if len(data) <= _LARGEST_INLINE:
            self._outbox.append({"download": name, "base64": b64encode(data).decode()})
            return
        with NamedTemporaryFile(delete=False) as file:
            file.write(data)
        self._outbox.append({"download": name, "blob": {"attached": file.name, "isSpare": True}})

    def print(self, document: str) -> None:
        self._outbox.append({"print": document})


class PocketAdapters:
    """The screen, the plots and the panes of one dashboard."""

    def __init__(self, outbox: Outbox, runner: Runner) -> None:
        self.runner, self.screen = runner, PocketScreen(outbox)
        self.map = PocketPane(HEX_ZOOMS, lambda changes: outbox.append({"map": changes}))
        self.panes = Panes(self.map, MapPane(PHOTO_ZOOMS))

    def plot(self, plot: Plot, description: str) -> Node:
        from assistant.ui.pocket.plots import draw  # few views have a plot

        return draw(plot, description)
