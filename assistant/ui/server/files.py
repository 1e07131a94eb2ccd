"""The route by which files come and go, so that a large one never blocks the socket that carries the taps.

A page asks over its socket, where its seat is checked, and is given an address for that one file. The
address is behind the gate like any other, and serves only the device that it was given to, and only once.
"""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

from tornado.iostream import StreamClosedError
from tornado.web import Finish, RequestHandler, stream_request_body

from assistant.core.errors import BadInput
from assistant.ui.framework.component import sentence
from assistant.ui.framework.transfers import Download, Upload
from assistant.ui.play.visitor import Visitor

Identify = Callable[[Mapping[str, str]], Visitor]  # finds who a request is from, by its cookies

_CHUNK = 2**16  # bytes


class Files:
    """The files that are expected or on offer. Each is forgotten once its page lets go of it."""

    def __init__(self) -> None:
        self._waiting = WeakValueDictionary[tuple[str, str, str], Upload | Download]()

    def address(self, visitor: Visitor, file: Upload | Download) -> str:
        """Returns a new address, relative to the page, at which the visitor can send or fetch the file."""
        ticket = secrets.token_hex(16)
        self._waiting[visitor.device, visitor.role, ticket] = file
        return f"files/{ticket}"

    def claim(self, visitor: Visitor, ticket: str) -> Upload | Download | None:
        """Returns the visitor's file of that address, which then serves no more."""
        return self._waiting.pop((visitor.device, visitor.role, ticket), None)

    def route(self, identify: Identify) -> tuple[str, type[RequestHandler], dict[str, Any]]:
        return "/files/([0-9a-f]{32})", _Handler, {"files": self, "identify": identify}


@stream_request_body
class _Handler(RequestHandler):
    def initialize(self, files: Files, identify: Identify) -> None:
        self._files, self._identify, self._problem = files, identify, ""

    def prepare(self) -> None:
        self.set_header("Content-Type", "text/plain; charset=utf-8")  # which is sent compressed
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")
        visitor = self._identify({name: cookie.value for name, cookie in self.cookies.items()})
        match self.request.method, self._files.claim(visitor, self.path_args[0]):
            case "PUT", Upload() as upload:
                self._upload = upload
                self.request.connection.set_max_body_size(upload.size)  # type: ignore[union-attr]
            case "GET", Download() as download:
                self._download = download
            case _:
                self.set_status(404)
                raise Finish("The assistant was no longer waiting for it.")

    def data_received(self, chunk: bytes) -> None:
        if self.request.method == "PUT" and not (self._problem or self._finished):
            try:
                self._upload.add(chunk)
            except BadInput as error:  # told at the end, since a browser reads no reply before then
                self._problem = sentence(error)

    def put(self, ticket: str) -> None:
        if self._problem or self._upload.is_awaited:
            self.set_status(400)
            self.write(self._problem or "Only a part of it arrived.")

    async def get(self, ticket: str) -> None:
        data = self._download.data
        if not self._download.is_text:
            self.set_header("Content-Type", "application/octet-stream")
        with suppress(StreamClosedError):
            for start in range(0, len(data), _CHUNK):
                self.write(data[start : start + _CHUNK])
                await self.flush()
                await asyncio.sleep(0)  # on a quick link the flush does not wait, and taps must come first
