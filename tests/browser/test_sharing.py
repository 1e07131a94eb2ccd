"""One game in three browsers, through a dropped connection, a restart and a renewed link."""

import json
from http.client import HTTPConnection
from urllib.error import HTTPError
from urllib.parse import urlsplit

import psutil
import pytest
from playwright.sync_api import expect

from assistant.importers.pictures import import_picture
from assistant.store.pictures.library import MapSheet, Pictures
from tests.browser.driver import LAPTOP, PHONE, Player, Server, chromium, free_port
from tests.own import photos
from tests.socket_driver import load_page
from tests.warm_server import WarmServer

OWN_ROUTES = [
    "/metadata",
    "/autoload.js?bokeh-autoload-element=1",
    "/favicon.ico",
    "/components/assistant.ui.adapters.screen/PanelScreen/_esm/x",
    "/static/js/bokeh.min.js",
    "/no/such/route",
]
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}


@pytest.fixture
def shared(home):
    server = WarmServer(home, "--port", str(free_port()), "--share", "--host", "127.0.0.1")
    yield server
    assert "Traceback" not in server.stop()


def link(server, home, role):
    return f"{server.url.split('?')[0]}?key={json.loads((home / 'links.json').read_text())[role]}"


def status(server, path, headers=None, method="GET"):
    connection = HTTPConnection(urlsplit(server.url).netloc, timeout=60)
    connection.request(method, path, headers=headers or {})
    reply = connection.getresponse().status
    connection.close()
    return reply


@pytest.fixture
def three(browser):
    """Each in a browser of its own."""
    browsers = [browser.browser_type.launch(executable_path=chromium()) for _ in range(3)]
    players = [Player(each, size) for each, size in zip(browsers, (LAPTOP, PHONE, PHONE), strict=True)]
    yield players
    for each in browsers:
        each.close()
    assert [(player.outside, player.errors) for player in players] == [([], [])] * 3


def test_the_host_starts_sharing_from_a_button_and_stays_the_host(home, players):
    server = WarmServer(home, "--port", str(free_port()), "--host", "127.0.0.1")
    try:
        host = players().open(f"{server.url}?game=red-tide-west")
        host.tap("Players", "Start sharing on this network")
        invited = host.page.locator(".link[data-key=player] code").inner_text()
        assert urlsplit(invited).hostname == "127.0.0.1"
        with pytest.raises(HTTPError, match="403"):
            load_page(invited.split("?")[0])
        assert status(server, "/") == 403

        players().open(invited).tap("Seat: NATO")
        expect(host.button("Free the seat: NATO")).to_be_visible()
        host.page.reload()
        expect(host.button("Renew the links")).to_be_visible()
    finally:
        assert "Traceback" not in server.stop()


def test_three_browsers_keep_one_game_through_a_dropped_line_and_a_restart(shared, home, three):
    host, pact, nato = three
    host.open(link(shared, home, "host") + "&view=table")
    expect(host.page.get_by_alt_text("The QR code of the players' link")).to_be_visible()
    host.sees(".link", shared.url)
    pact.open(shared.url).tap("Seat: The Pact")
    nato.open(shared.url)
    expect(nato.button("Seat: The Pact")).to_be_disabled()
    nato.tap("Seat: NATO", "Attack 9", "Defence 3")
    assert "key=" not in nato.page.url

    def all_see(points):
        for player in three:
            player.sees("header", f"{points} VP")

    pact.tap("Score", "Heidelberg", "The Pact takes it")
    all_see("−38")
    pact.type("Find a city", "Kas")
    host.tap("Turn", "Next step")
    pact.sees("header", "step 2")
    expect(pact.page.get_by_label("Find a city")).to_have_value("Kas")
    expect(nato.page.locator(".answer")).to_have_text("?:?")  # a new step empties the draft
    nato.tap("Undo")
    host.sees("header", "step 1")
    nato.tap("Attack 9", "Defence 3")
    nato.tap("Undo")
    pact.sees(".toast", "Undone, an action of the Pact: The Pact takes Heidelberg")
    all_see("−45")

    nato.context.set_offline(True)
    nato.sees("#cut-off", "Cut off from the assistant")
    pact.tap("Redo")
    host.sees("header", "−38 VP")
    nato.context.set_offline(False)
    expect(nato.page.locator("#cut-off")).to_be_hidden()
    all_see("−38")
    nato.page.reload()
    expect(nato.page.locator(".answer")).to_have_text("3:1")
    expect(nato.page.locator(".bars i")).to_have_count(9)

    pact.tap("Air", "Bases page")
    expect(pact.button("Bases page")).to_have_attribute("aria-pressed", "true")
    assert "Traceback" not in shared.stop()
    for player in three:
        expect(player.page.locator("#cut-off")).to_be_visible()
    shared.start()
    for player in three:
        expect(player.page.locator("#cut-off")).to_be_hidden()
    all_see("−38")
    pact.sees("header", "The Pact")
    expect(pact.button("Bases page")).to_have_attribute("aria-pressed", "true")
    host.tap("Next step")
    nato.sees("header", "step 2")

    host.tap("Players", "Renew the links")
    nato.sees("#cut-off", "has been renewed")
    assert status(shared, f"/?{urlsplit(shared.url).query}") == 403
    nato.open(link(shared, home, "player")).sees("header", "NATO")


def test_nothing_that_a_page_asks_for_is_served_without_the_secret(shared, database, players):
    pictures = Pictures(database)
    picture = import_picture(pictures, photos.photo(), lambda *_: None)
    pictures.lay("red-tide-west", MapSheet(name="Board", picture=picture, taps=photos.taps()))
    player, asked = players(), set()
    player.page.on("response", lambda reply: reply.ok and asked.add(reply.url))
    player.open(f"{shared.url}&view=map").tap("Seat: Spectator")
    player.type("Find a hex or a city", "0713")
    player.tap("Find")
    expect(player.page.locator(".leaflet-tile-loaded").first).to_be_attached()

    paths = {urlsplit(url).path for url in asked if url.startswith("http")}
    assert {"", "static", "widgets", "tiles"} <= {path.split("/")[1] for path in paths}
    (cookie,) = (each for each in player.context.cookies() if "key" in each["name"])
    right, wrong = cookie["value"], cookie["value"][:-1] + "x"
    for path in (*paths, *OWN_ROUTES, "/ws"):
        more = UPGRADE if path == "/ws" else {}
        joiner = "&" if "?" in path else "?"
        refusals = [
            status(shared, path, more),
            status(shared, path, more, "POST"),
            *(status(shared, f"{path}{joiner}key={key}", more) for key in (wrong, right[:-1], "", "%ff%00")),
            status(shared, path, more | {"Cookie": f"{cookie['name']}={wrong}"}),
            status(shared, f"{path}{joiner}key={right}", more | {"Origin": "http://elsewhere.invalid"}),
        ]
        assert set(refusals) == {403}, path
    cookies = {"Cookie": f"{cookie['name']}={right}"}
    assert {status(shared, path, cookies) for path in paths} == {200}
    token = {"Sec-WebSocket-Protocol": f"bokeh, {load_page(shared.url)}"}
    assert [status(shared, "/ws", UPGRADE | token | each) for each in ({}, cookies)] == [403, 101]


def test_unshared_it_refuses_foreign_hosts_and_origins(home):
    server = Server(home, "--port", str(free_port()), "--origin", "club.invalid", "--origin", "*.hub.invalid")
    here, file = urlsplit(server.url).netloc, "/static/js/bokeh.min.js"
    try:
        for path, more in (("/", {}), (file, {}), ("/ws", UPGRADE)):
            for foreign in (
                {"Host": "elsewhere.invalid"},
                {"Host": "elsewhere.invalid", "Origin": "http://elsewhere.invalid"},
                {"Host": "127.0.0.1.elsewhere.invalid"},
                {"Origin": "http://elsewhere.invalid"},
                {"Origin": "http://127.0.0.1:1"},
                {"Host": "a.hub.invalid.elsewhere.invalid"},
                {"Origin": "null"},
            ):
                assert status(server, path, more | foreign) == 403, (path, foreign)
        for known in (
            {},
            {"Origin": f"http://{here}"},
            {"Host": "club.invalid", "Origin": "https://club.invalid"},
            {"Host": "a.hub.invalid", "Origin": "https://a.hub.invalid"},
        ):
            assert status(server, file, known) == 200
        listening = psutil.Process(server.process.pid).net_connections()
        assert {each.laddr.ip for each in listening} == {"127.0.0.1"}
    finally:
        server.stop()
