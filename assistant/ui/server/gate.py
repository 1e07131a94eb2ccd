"""The one check that every request passes, whatever it asks for."""

import re
import secrets
from collections.abc import Collection, Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from hashlib import sha256
from typing import Any
from urllib.parse import urlsplit
from weakref import WeakKeyDictionary

from tornado.httputil import HTTPHeaders, HTTPMessageDelegate, HTTPServerRequest
from tornado.iostream import IOStream
from tornado.routing import Router
from tornado.web import Application, OutputTransform, RequestHandler, stream_request_body

from assistant.core.errors import BadInput
from assistant.ui.play.visitor import Links, Visitor

LOOPBACK = ("127.0.0.1", "localhost", "::1")
_DEVICE = "assistant-device"
_DEVICE_ID = re.compile("[0-9a-f]{32}")
_A_YEAR = 365 * 24 * 3600
_NO_SECRET = "This game is private. Scan the code on its host's screen, or open the whole link."


def place(netloc: str) -> tuple[str, int | None]:
    """Returns an address's host and port. A port that a browser leaves out is None. Raises `ValueError`."""
    parts = urlsplit(f"//{netloc}")
    if not parts.hostname or parts.netloc != netloc or "@" in netloc:
        raise ValueError(netloc)
    return parts.hostname, None if parts.port in (80, 443) else parts.port


class Gate(Router):
    """Refuses a request that lacks a link's secret, or with no `links`, one that is for a foreign host."""

    def __init__(self, application: Application, origins: Collection[str], links: Links | None) -> None:
        self._application, self._links = application, links
        self._hosts_device = ""  # the device on which sharing was started by its button
        self._any_origin = "*" in origins
        self._proxies = {place(origin) for origin in origins if origin != "*"}
        self._streams = WeakKeyDictionary[IOStream, str]()  # each with the secret that it showed
        application.add_transform(_Headers)

    @property
    def links(self) -> Links | None:
        """The links that the gate asks for, or None while nothing is shared."""
        return self._links

    @property
    def _secret_cookie(self) -> str:
        """The name of the secret's cookie. Cookies ignore the port, so each data folder has its own."""
        return f"assistant-key-{_digest(str(self._links.file.path))[:8]}" if self._links else ""

    def require(self, links: Links, hosts_device: str) -> None:
        """Asks every request for a secret from now on. The host's device is given the host's."""
        self._links, self._hosts_device = links, hosts_device

    def find_handler(self, request: HTTPServerRequest, **_: Any) -> HTTPMessageDelegate:
        if refusal := self._foreign(request) or self._uninvited(request):
            return self._application.get_handler_delegate(request, _Refused, {"sentence": refusal})
        if not _DEVICE_ID.fullmatch(_cookie(request, _DEVICE)):
            _give_cookie(request, _DEVICE, secrets.token_hex(16))
        # A reply on the socket is several small writes, and TCP would hold each for the last one's receipt.
        request.connection.stream.set_nodelay(True)  # type: ignore[union-attr]
        return self._application.find_handler(request)

    def visitor(self, cookies: Mapping[str, str]) -> Visitor:
        """Returns who a new page is for. A socket may claim any cookies, so the secret is checked again."""
        role = (
            self._links.file.secrets.role_of(cookies.get(self._secret_cookie, "")) if self._links else "host"
        )
        return Visitor(_digest(cookies.get(_DEVICE, "")), role or "spectator", self._links)

    def sweep(self) -> None:
        """Cuts off whoever came in with a secret that has since been renewed."""
        if self._links:
            with suppress(BadInput):  # the secrets in memory stand
                self._links.file.load()
            for stream, secret in list(self._streams.items()):
                if not self._links.file.secrets.role_of(secret):
                    stream.close()
                    del self._streams[stream]

    def _foreign(self, request: HTTPServerRequest) -> str:
        """Returns why the request's Host or Origin is refused, or "" if neither is."""
        advice = "If that is your proxy, start the assistant with --origin and its address."
        origin = request.headers.get("Origin")
        try:
            host = place(request.headers.get("Host", ""))
            source = host if origin is None else place(urlsplit(origin).netloc)
        except ValueError:
            return "The request's Host or Origin is not an address."
        if not (self._links or self._any_origin or host[0] in LOOPBACK or self._proxy_ports(host[0])):
            return f"The request is for a foreign Host. {advice}"
        if not (self._any_origin or source == host or source[1] in self._proxy_ports(source[0])):
            return f"The request comes from a foreign Origin. {advice}"
        return ""

    def _proxy_ports(self, name: str) -> list[int | None]:
        return [port for pattern, port in self._proxies if fnmatchcase(name, pattern)]

    def _uninvited(self, request: HTTPServerRequest) -> str:
        """Returns a refusal if the request lacks a secret that it needs. A good one is kept in a cookie."""
        if not self._links:
            return ""
        kept = _cookie(request, self._secret_cookie)
        shown = [*(each.decode(errors="replace") for each in request.query_arguments.get("key", [])), kept]
        if (
            _DEVICE_ID.fullmatch(device := _cookie(request, _DEVICE))
            and _digest(device) == self._hosts_device
        ):
            shown.insert(-1, self._links.file.secrets.host)
        secret = next(filter(self._links.file.secrets.role_of, shown), None)
        if secret is None:
            return _NO_SECRET
        if secret != kept:
            _give_cookie(request, self._secret_cookie, secret)
        self._streams[request.connection.stream] = secret  # type: ignore[union-attr]
        return ""


def _digest(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:32]


def _cookie(request: HTTPServerRequest, name: str) -> str:
    return request.cookies[name].value if name in request.cookies else ""


def _give_cookie(request: HTTPServerRequest, name: str, value: str) -> None:
    """Sets a cookie in the reply, and in the request too, so that the page being asked for sees it."""
    request.cookies[name] = value  # type: ignore[assignment]
    request.cookies[name].update({"max-age": str(_A_YEAR), "path": "/", "httponly": "yes", "samesite": "Lax"})


class _Headers(OutputTransform):
    def __init__(self, request: HTTPServerRequest) -> None:
        self._request = request

    def transform_first_chunk(
        self, status_code: int, headers: HTTPHeaders, chunk: bytes, finishing: bool
    ) -> tuple[int, HTTPHeaders, bytes]:
        for cookie in self._request.cookies.values():
            if cookie["max-age"]:
                headers.add("Set-Cookie", cookie.OutputString())
        headers["Referrer-Policy"], headers["X-Frame-Options"] = "same-origin", "SAMEORIGIN"
        return status_code, headers, chunk


@stream_request_body  # so that it answers before reading any
class _Refused(RequestHandler):
    def initialize(self, sentence: str) -> None:
        self._sentence = sentence

    def prepare(self) -> None:
        self.set_status(403)
        self.set_header("Cache-Control", "no-store")
        self.finish(
            '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width">'
            f'<title>Tabletop Assistant</title><p style="font:20px/1.4 system-ui;margin:2em">{self._sentence}'
        )

    def data_received(self, chunk: bytes) -> None:
        pass
