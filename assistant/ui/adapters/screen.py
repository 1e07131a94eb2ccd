"""The Panel component that shows a dashboard: HTML goes down to the browser, and taps come back."""

from base64 import b64encode
from collections import deque
from collections.abc import Callable
from typing import Any

import param
from bokeh.document import Document
from bokeh.events import Event
from panel.custom import JSComponent
from panel.io.state import set_curdoc
from panel.viewable import Children

from assistant.ui.framework.screen import Receiver
from assistant.ui.framework.transfers import Download, Upload
from assistant.ui.static import script, stylesheets

AddressOf = Callable[[Upload | Download], str]  # gives the address at which a file is sent or fetched


class PanelScreen(JSComponent):
    """Shows a whole dashboard for one page load. With one component, a tap costs one message each way.

    An element with `data-slot="name"` shows the pane at that position of `slot_names` in `panes`.
    """

    html = param.String()
    answered = param.Integer(doc="The number of replies so far, including those that changed nothing.")
    panes = Children()
    slot_names: Any = param.List(item_type=str)
    owns_page = param.Boolean(default=False, doc="False inside a notebook.")
    tab = param.String(doc="The name by which its page, loaded again, asks for the same dashboard.")

    _esm = script()
    _stylesheets = stylesheets()

    def __init__(self, address_of: AddressOf | None = None, **params: Any) -> None:
        """With no `address_of`, as in a notebook, files go as messages."""
        super().__init__(sizing_mode="stretch_width", margin=0, **params)  # type: ignore[no-untyped-call]
        self._receive: Receiver | None = None
        self._address_of = address_of
        self._on_offer = deque[Download](maxlen=2)  # the latest downloads, kept for the browser to fetch

    def connect(self, receive: Receiver) -> None:
        self._receive = receive

    def _process_bokeh_event(self, doc: Document, event: Event) -> None:
        """Handles a message as Panel does, but skips its busy indicator, which is slow and unused."""
        with set_curdoc(doc):
            self._process_event(event)

    def _handle_msg(self, data: Any) -> None:
        if self._receive is None:
            self._send_msg({"retired": True})
        elif "ping" in data:
            self._send_msg({"pong": True})
        else:
            self._receive(data)

    def retire(self) -> None:
        """Lets go of a dashboard that has moved to another page. If this page is still open, it reloads."""
        self._receive = None

    def redraw(self, html: str, replies: int) -> None:
        self.param.update(html=html, answered=replies)

    def ask_for(self, upload: Upload) -> None:
        address = self._address_of(upload) if self._address_of else None
        self._send_msg({"wanted": upload.id, "arrived": upload.arrived, "address": address})

    def download(self, name: str, content: str | bytes) -> None:
        file = Download(content.encode(), True) if isinstance(content, str) else Download(content, False)
        if self._address_of:
            self._on_offer.append(file)
            self._send_msg({"download": name, "address": self._address_of(file), "size": len(file.data)})
        else:
            self._send_msg({"download": name, "base64": b64encode(file.data).decode()})

    def print(self, document: str) -> None:
        self._send_msg({"print": document})
