"""The Panel component that shows a dashboard: HTML goes down to the browser, and taps come back."""

from base64 import b64encode
from pathlib import Path
from typing import Any

import param
from panel.custom import JSComponent
from panel.viewable import Children

from assistant.ui.framework.screen import Receiver

_STATIC = Path(__file__).parents[1] / "static"
_STYLES = ("frame", "parts", "views", "combat", "map", "learn", "own", "module", "history")


def _static(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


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

    _esm = "".join(map(_static, ("morph.js", "files.js", "link.js", "taps.js", "screen.js")))
    _stylesheets = [_static(f"{name}.css") for name in _STYLES]  # noqa: RUF012

    def __init__(self, **params: Any) -> None:
        super().__init__(sizing_mode="stretch_width", margin=0, **params)  # type: ignore[no-untyped-call]
        self._receive: Receiver | None = None

    def connect(self, receive: Receiver) -> None:
        self._receive = receive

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

    def ask_for_more(self) -> None:
        self._send_msg({"more": True})

    def download(self, name: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self._send_msg({"download": name, "base64": b64encode(data).decode()})

    def print(self, document: str) -> None:
        self._send_msg({"print": document})
