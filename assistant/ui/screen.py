"""The Panel component that shows a dashboard: HTML goes down to the browser, and taps come back."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import param
from panel.custom import JSComponent
from panel.viewable import Children

_STATIC = Path(__file__).parent / "static"


def _static(name: str) -> str:
    return (_STATIC / name).read_text(encoding="utf-8")


class Screen(JSComponent):
    """One component for the whole page, because a tap then costs one message each way.

    An element with `data-slot="name"` shows the pane at that position of `slot_names` in `panes`.
    """

    html = param.String()
    answered = param.Integer(doc="Rises with every reply, even one that changes nothing.")
    panes = Children()
    slot_names: Any = param.List(item_type=str)
    owns_page = param.Boolean(default=False, doc="False inside a notebook.")

    _esm = _static("morph.js") + _static("screen.js")
    _stylesheets = [_static(name) for name in ("frame.css", "parts.css", "views.css", "map.css", "learn.css")]  # noqa: RUF012

    def __init__(self, receive: Callable[[dict[str, Any]], None], **params: Any) -> None:
        super().__init__(sizing_mode="stretch_width", margin=0, **params)  # type: ignore[no-untyped-call]
        self._receive = receive

    def _handle_msg(self, data: Any) -> None:
        self._receive(data)

    def download(self, name: str, text: str) -> None:
        self._send_msg({"download": name, "text": text})

    def print(self, document: str) -> None:
        self._send_msg({"text": document})
