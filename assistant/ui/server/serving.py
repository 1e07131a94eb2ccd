"""The Panel server behind `assistant` and `assistant serve`."""

import asyncio
import contextlib
import errno
import logging
import os
import signal
import socket
import sys
import webbrowser
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Thread
from typing import Any

import panel as pn
from bokeh.application.handlers import Handler
from panel.io.server import Server, get_server
from tornado.ioloop import IOLoop
from tornado.netutil import bind_sockets
from tornado.websocket import WebSocketClosedError

from assistant.core.errors import BadInput
from assistant.store.database import Database, data_folder
from assistant.store.links import ROLES, SecretFile
from assistant.store.recovery.kept_database import KeptDatabase
from assistant.store.user_data.user_data import UserData
from assistant.ui import first_page
from assistant.ui.play.visitor import Links
from assistant.ui.server import offline, tiles
from assistant.ui.server.gate import Gate, place
from assistant.ui.server.invitation import invitation
from assistant.ui.server.network import EVERY_ADDRESS, own_addresses
from assistant.ui.server.open_pages import OpenPages

THIS_MACHINE = "127.0.0.1"
USUAL_PORT = 5006
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
_LARGEST_MESSAGE = 16 * 2**20  # a pasted sheet


@dataclass(frozen=True)
class Serving:
    """The flags of `assistant serve`."""

    port: int | None
    browser: bool
    prefix: str
    origins: Sequence[str]
    share: bool
    host: str | None
    renew: bool

    def check(self) -> None:
        if not self.share and self.host not in (None, THIS_MACHINE):
            raise BadInput("host", f"without --share, the assistant listens on {THIS_MACHINE} alone")
        if self.renew and not self.share:
            raise BadInput("renew", "it renews the links of --share, so give that too")
        try:
            for origin in self.origins:
                place(origin)
        except ValueError:
            raise BadInput("origin", "give HOST or HOST:PORT, with no scheme or path") from None

    @property
    def address(self) -> str:
        return self.host or (EVERY_ADDRESS if self.share else THIS_MACHINE)

    def url(self, address: str, port: int | None) -> str:
        prefix = self.prefix.strip("/")
        return (
            f"http://{f'[{address}]' if ':' in address else address}:{port}/{prefix}{'/' if prefix else ''}"
        )


class _BeforeEachPage(Handler):
    """Has Bokeh await a function of the request before it makes a page, while the loop serves the others."""

    def __init__(self, prepare: Callable[[Any], Awaitable[None]]) -> None:
        super().__init__()
        self._prepare = prepare

    async def on_session_created(self, session_context: Any) -> None:
        await self._prepare(session_context.request)

    def modify_document(self, doc: object) -> None:
        """Adds nothing to the page, which Panel's own handler makes."""


def run(serving: Serving) -> None:
    """Serves until Ctrl+C or SIGTERM, and then takes the backup that is due."""
    serving.check()
    database = KeptDatabase(data_folder(), tell=lambda news: print(news, file=sys.stderr, flush=True))
    with contextlib.suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_serve(database, serving))
    database.finish()


async def _serve(database: Database, serving: Serving) -> None:
    os.environ.setdefault("PYDEVD_DISABLE_FILE_VALIDATION", "1")  # ipykernel's debugger prints a warning
    _overlook_closed_sockets()
    routes = [*offline.enable(), *tiles.routes(database)]
    user_data, open_pages = UserData(database), OpenPages(database, asyncio.get_running_loop())
    routes.append(open_pages.files.route(lambda cookies: gate.visitor(cookies)))  # the gate is made later
    template = (Path(__file__).parents[1] / "static" / "page.html").read_text(encoding="utf-8")

    def query_of(arguments: Any, cookies: Any) -> dict[str, str]:
        query = {name: values[0].decode(errors="replace") for name, values in arguments.items()}
        return first_page.completed(query, cookies, gate.visitor(cookies), user_data)

    async def prepare(request: Any) -> None:
        game = query_of(request.arguments, request.cookies)["game"]
        await open_pages.prepare(game, gate.visitor(request.cookies))

    def page() -> pn.Template:
        document, visitor = pn.state.curdoc, gate.visitor(pn.state.cookies)
        assert document
        if not (serving.origins or serving.prefix):  # behind a proxy, its own address is the way in
            visitor = replace(visitor, share=share)
        offline.manage(document)
        query = query_of(pn.state.session_args, pn.state.cookies)
        screen = open_pages.enter(query["game"], visitor, query, document)
        return pn.Template(template, items={"screen": screen})

    def share(hosts_device: str) -> Links:
        """Starts to listen for other devices too, and returns the links that they need."""
        if gate.links:
            return gate.links
        address = serving.host or next(iter(own_addresses()), None)
        if not address:
            raise BadInput("", "this computer is on no network. Join a Wi-Fi network or a phone's hotspot")
        file, trouble = _secret_file(database, renew=False)
        sockets = _sockets(address, server.port or 0)
        links = Links(serving.url(address, sockets[0].getsockname()[1]), file)
        gate.require(links, hosts_device)
        server._http.add_sockets(sockets)
        told = invitation(links, f"{Links(url, file)['host']}&view=table", [address])
        print(f"It is now shared at {links['player']}", *told, *trouble, sep="\n", flush=True)
        return links

    def listen(port: int) -> Server:
        return get_server(
            {"/": page},
            port=port,
            address=serving.address,
            prefix=serving.prefix.strip("/"),
            loop=IOLoop.current(),
            title="Tabletop Assistant",
            location=False,
            websocket_max_message_size=_LARGEST_MESSAGE,
            check_unused_sessions_milliseconds=2000,  # so that closed pages go one by one, not in heaps
            extra_patterns=routes,
            compress_response=True,
            log_function=lambda handler: None,  # a stranger's refused requests must not scroll the code away
        )

    try:
        server = listen(serving.port or USUAL_PORT)
    except OSError as error:
        if isinstance(error, socket.gaierror) or error.errno == errno.EADDRNOTAVAIL:
            raise BadInput("host", f"{serving.host} is not an address of this machine") from None
        if serving.port:
            cause = "in use" if error.errno == errno.EADDRINUSE else f"not available ({error.strerror})"
            raise BadInput(
                "port", f"{serving.port} is {cause}; choose another, or leave --port out"
            ) from None
        server = listen(0)

    is_everywhere = serving.address in (EVERY_ADDRESS, "::")
    url = here = serving.url(THIS_MACHINE if is_everywhere else serving.address, server.port)
    links, remarks = None, [f"Its games are in {database.path}. Ctrl+C stops it."]
    if serving.share:
        reachable = own_addresses() if is_everywhere else [serving.address]
        file, trouble = _secret_file(database, serving.renew)
        links = Links(serving.url(next(iter(reachable), THIS_MACHINE), server.port), file)
        url, here = links["player"], f"{Links(here, file)['host']}&view=table"
        remarks = [*invitation(links, here, reachable), *trouble, *remarks]
    gate = Gate(server._tornado, serving.origins, links)
    server._http.request_callback = gate
    server._tornado.websocket_origins.add("*")  # the gate has checked
    for context in server._tornado.applications.values():
        context.application.add(_BeforeEachPage(prepare))
    server.start()
    _stop_on_signals()
    print(f"Tabletop Assistant is at {url}", *remarks, sep="\n", flush=True)
    if serving.browser:
        Thread(target=webbrowser.open, args=[here], daemon=True).start()
    await open_pages.watch(also=gate.sweep)


def _sockets(address: str, port: int) -> list[socket.socket]:
    """Returns sockets that listen at the address: on this port if it is free there, or else on any."""
    with contextlib.suppress(OSError):
        return bind_sockets(port, address)
    try:
        return bind_sockets(0, address)
    except OSError as error:
        raise BadInput("", f"could not listen at {address} ({error.strerror})") from None


def _stop_on_signals() -> None:
    """Makes Ctrl+C and SIGTERM cancel the running task. Panel's own handler would stop the loop under it."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task

    def stop(*_: object) -> None:
        for number in _STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)  # a second Ctrl+C must not cut the backup short
        logging.disable()  # each request that is under way would log that it was cancelled
        loop.call_soon_threadsafe(task.cancel)

    for number in _STOP_SIGNALS:
        signal.signal(number, stop)


def _overlook_closed_sockets() -> None:
    """Stops the errors that would be printed when a phone goes to sleep while it is being written to."""

    def tell(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if not isinstance(context.get("exception"), WebSocketClosedError):
            loop.default_exception_handler(context)

    asyncio.get_running_loop().set_exception_handler(tell)
    logging.getLogger("bokeh.server.views.ws").setLevel(logging.ERROR)


def _secret_file(database: Database, renew: bool) -> tuple[SecretFile, list[str]]:
    """Returns the file of the links' secrets, and what to tell the host if it cannot be saved."""
    file = SecretFile(database.path.parent)
    if renew:
        file.renew(*ROLES)
        return file, []
    try:
        file.load()
    except BadInput as error:
        raise BadInput("", f"{error}; --renew makes new links") from None
    try:
        if not file.path.exists():
            file.renew()
    except BadInput as error:
        return file, [f"These links last only until it stops, since it {error}."]
    return file, []
