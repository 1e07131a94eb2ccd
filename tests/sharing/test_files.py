"""Who may use the route for files, and how a notebook sends one without it."""

import asyncio
from base64 import b64encode

import pytest
from tornado.httpclient import AsyncHTTPClient
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application

from assistant.core.errors import BadInput
from assistant.store.links import ROLES, SecretFile
from assistant.ui.framework.transfers import ChosenFile, Download, Inbox, Upload
from assistant.ui.play.visitor import Links
from assistant.ui.server.files import Files
from assistant.ui.server.gate import Gate
from tests.dashboard_driver import Screen

CHOSEN = ChosenFile(id=1, name="notes.txt", size=5, fits=True)


def test_an_address_needs_the_secret_and_serves_one_device_once(tmp_path):
    secrets = SecretFile(tmp_path)
    secrets.renew(*ROLES)
    files = Files()
    application = Application([files.route(lambda cookies: gate.visitor(cookies))])
    gate = Gate(application, [], Links("", secrets))

    def cookies(device, role):
        secret = {gate._secret_cookie: getattr(secrets.secrets, role)} if role else {}
        return {"assistant-device": device * 32, **secret}

    async def check():
        (socket,), server = bind_sockets(0, "127.0.0.1"), HTTPServer(gate)
        server.add_socket(socket)

        async def fetch(address, device="a", role="player", body=None):
            reply = await AsyncHTTPClient().fetch(
                f"http://127.0.0.1:{socket.getsockname()[1]}/{address}",
                method="PUT" if body else "GET",
                body=body,
                headers={"Cookie": "; ".join(map("=".join, cookies(device, role).items()))},
                raise_error=False,
            )
            return reply.body if reply.code == 200 else reply.code

        owner = gate.visitor(cookies("a", "player"))
        download, upload, short = Download(b"orders" * 50_000, True), Upload(CHOSEN), Upload(CHOSEN)
        for file, body, answer in ((download, None, download.data), (upload, b"hello", b"")):
            address = files.address(owner, file)
            assert await fetch(address, role=None, body=body) == 403
            assert await fetch(address, device="b", body=body) == 404
            assert await fetch(address, role="spectator", body=body) == 404
            assert await fetch(address, body=body) == answer
            assert await fetch(address, body=body) == 404
        assert upload.path.read_bytes() == b"hello"
        assert await fetch(files.address(owner, short), body=b"hel") == 400
        server.stop()

    asyncio.run(check())


@pytest.mark.parametrize("role", ["host", "spectator"])
def test_a_spectator_is_never_asked_for_a_file(database, role):
    screen = Screen(database, role=role)
    screen.dashboard.receive({"do": ["games", "import_file"], "file": CHOSEN.as_json()})
    assert hasattr(screen.adapters.screen, "wanted") == (role == "host")


def test_a_notebook_sends_a_file_in_pieces_and_a_new_choice_starts_afresh():
    def piece(data, id=1):
        return CHOSEN.but(id=id, piece=b64encode(data).decode())

    inbox = Inbox()
    assert inbox.take(piece(b"bye", id=0)).is_awaited
    assert inbox.take(piece(b"hel")).is_awaited
    upload = inbox.take(piece(b"lo"))
    assert (upload.is_awaited, upload.path.read_bytes()) == (False, b"hello")
    with pytest.raises(BadInput, match="changed while it was being sent"):
        inbox.take(piece(b"too long"))
