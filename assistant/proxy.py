"""Tells jupyter-server-proxy, where it is installed, to offer the dashboard at `assistant/`."""

import sys
from typing import Any


def server() -> dict[str, Any]:
    return {
        "command": [
            sys.executable,
            "-m",
            "assistant",
            "serve",
            "--no-browser",
            "--port",
            "{port}",
            "--origin",
            "127.0.0.1:{port}",
        ],
        # A hub's own address is not known here. Jupyter has checked the user and the origin already.
        "request_headers_override": {"Host": "127.0.0.1:{port}", "Origin": "http://127.0.0.1:{port}"},
        "timeout": 120,
        "launcher_entry": {"title": "Tabletop Assistant"},
    }
