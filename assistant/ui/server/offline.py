"""Makes ipywidgets work under a Panel server with no outside request.

This is the only module that reaches into Panel, ipywidgets and ipywidgets_bokeh. Jupyter needs none of it.
Every address is relative to the page, so a proxy may put any path in front.
"""

from functools import partialmethod
from pathlib import Path
from typing import Any

import comm
import panel as pn
from bokeh.document import Document
from bokeh.models import CustomJS
from ipywidgets.widgets.widget import _instances
from jupyter_core.paths import jupyter_path
from panel.io.resources import LOCAL_DIST
from tornado.web import StaticFileHandler

from assistant.core.errors import BadInput

_WIDGET_PACKAGES = ("bqplot", "bqscales", "jupyter-leaflet")

# Panel's own reconnection redraws ipywidgets as they first were, and cannot outlive a restart.
_TELL_THE_PAGE = 'window.dispatchEvent(new Event("socket-closed"))'  # link.js then loads it again


class _WidgetScript(StaticFileHandler):
    def get(self, path: str, include_body: bool = True) -> Any:
        return super().get("index.js", include_body)


def enable() -> list[tuple[str, type[StaticFileHandler], dict[str, str]]]:
    """Sets Panel up for widgets, before any is built. Returns the routes that the server must add."""
    pn.extension("ipywidgets")
    from ipywidgets_bokeh.widget import IPyWidget  # only after Panel has patched it

    # Both name a font of icons on the internet, which nothing here uses.
    pn.config.css_files = []
    IPyWidget.__css__ = []
    IPyWidget.__init__ = partialmethod(IPyWidget.__init__, cdn="widgets")
    return [
        (rf"/widgets/{package}@[^/]+/dist/(index)(?:\.js)?", _WidgetScript, {"path": _scripts(package)})
        for package in _WIDGET_PACKAGES
    ]


def _scripts(package: str) -> str:
    for folder in jupyter_path("nbextensions", package):
        if Path(folder).is_dir():
            return folder
    raise BadInput("", f"the scripts of {package} are missing; install Tabletop Assistant again")


def manage(document: Document) -> None:
    """Tells the page when its socket closes, and frees its widgets when it closes."""
    # Panel sets this only as it sends a page, and a socket that comes late gets a new document.
    document._template_variables["dist_url"] = LOCAL_DIST
    document.js_on_event("connection_lost", CustomJS(code=_TELL_THE_PAGE))

    def release(context: object) -> None:
        # ipywidgets keeps every widget for ever, and would try to tell the closed page that it has gone.
        for id, widget in list(_instances.items()):
            if getattr(widget, "_document", None) is document:
                del _instances[id]
                comm.get_comm_manager().comms.pop(id, None)
                if widget.comm is not None:
                    widget.comm._closed = True
        pn.state._ipykernels.pop(document, None)

    pn.state.on_session_destroyed(release)
