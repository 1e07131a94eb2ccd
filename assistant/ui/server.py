"""The Panel server behind `assistant` and `assistant serve`."""

import asyncio
import contextlib
import errno
import os
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from threading import Thread

import panel as pn
from bokeh.server.util import create_hosts_allowlist
from panel.io.server import Server, get_server
from tornado.ioloop import IOLoop

from assistant.core.errors import BadInput
from assistant.games import TITLES
from assistant.store.database import Database, data_folder
from assistant.store.game_file import GAME_FILE
from assistant.store.owner import Owner
from assistant.ui import offline, tiles
from assistant.ui.dashboard import Dashboard
from assistant.ui.designs import FIRST_GAME, find_design

ADDRESS = "127.0.0.1"
USUAL_PORT = 5006
_LAST_GAME = "game on the table"
_LOCAL_ORIGINS = ["127.0.0.1:*", "localhost:*"]  # any port, for a proxy on this machine


def run(port: int | None, browser: bool, prefix: str, origins: Sequence[str]) -> None:
    """Serves until it is interrupted."""
    database = Database(data_folder())
    database.read("SELECT 1")  # a database that cannot be opened is told now, in the terminal
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_serve(database, port, browser, prefix.strip("/"), origins))
    database.close()


async def _serve(
    database: Database, port: int | None, browser: bool, prefix: str, origins: Sequence[str]
) -> None:
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")  # ipykernel's debugger prints a warning
    try:
        allowed = _LOCAL_ORIGINS + (create_hosts_allowlist(origins, None) if origins else [])
    except ValueError:
        raise BadInput("origin", "give HOST or HOST:PORT, with no scheme or path") from None
    routes = [*offline.enable(), *tiles.routes(database)]
    owner = Owner(database)
    template = (Path(__file__).parent / "static" / "page.html").read_text(encoding="utf-8")

    def page() -> pn.Template:
        assert pn.state.curdoc
        offline.manage(pn.state.curdoc)
        query = {name: values[0].decode(errors="replace") for name, values in pn.state.session_args.items()}
        game = query.get("game", "")
        last = owner.recall("", _LAST_GAME) or FIRST_GAME
        if game in TITLES and game != last:
            with contextlib.suppress(BadInput):  # a read-only folder must not keep the calculator shut
                owner.remember("", _LAST_GAME, game)
        design = find_design(next(each for each in (game, last, FIRST_GAME) if each in TITLES))
        return pn.Template(
            template, items={"screen": Dashboard(design, database, query, owns_page=True).screen}
        )

    def listen(port: int) -> Server:
        return get_server(
            {"/": page},
            port=port,
            address=ADDRESS,
            prefix=prefix,
            loop=IOLoop.current(),
            title="Tabletop Assistant",
            location=False,
            websocket_max_message_size=2 * GAME_FILE.largest,
            extra_patterns=routes,
            compress_response=True,
        )

    try:
        server = listen(port or USUAL_PORT)
    except OSError as error:
        if port:
            cause = "in use" if error.errno == errno.EADDRINUSE else f"not available ({error.strerror})"
            raise BadInput("port", f"{port} is {cause}; choose another, or leave --port out") from None
        server = listen(0)
    server._tornado.websocket_origins.update(allowed)  # the constructor refuses a port of *
    server.start()
    url = f"http://{ADDRESS}:{server.port}/{prefix}{'/' if prefix else ''}"
    print(f"Tabletop Assistant is at {url}\nIts games are in {database.path}. Ctrl+C stops it.", flush=True)
    if browser:
        Thread(target=webbrowser.open, args=[url], daemon=True).start()
    await asyncio.Event().wait()
