"""Seats, spectators, and two devices acting at once."""

import json
from random import Random

import pytest

from assistant.core.errors import BadInput
from assistant.games import TITLES
from assistant.store.links import SecretFile
from assistant.ui.server.serving import Serving
from tests.dashboard_driver import Screen


def seated(database, seat, game="red-tide-west"):
    screen = Screen(database, game, device=seat, role="player")
    screen.tap(f"Seat: {seat}")
    return screen


def tap_as_drawn(screen, name):
    """As a browser does, with the count of news that its page showed."""
    (button,) = (each for each in screen.buttons() if each.name == name)
    seen = int(button.inherited("data-news"))
    screen.dashboard.receive({"do": json.loads(button.attributes["data-do"]), "seen": seen})


def dump(database):
    tables = database.read("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: database.read(f"SELECT * FROM {name}") for (name,) in tables}


def test_a_side_has_one_device_until_the_host_frees_it(database):
    nato, stranger, host = (
        seated(database, "NATO"),
        Screen(database, device="b", role="player"),
        Screen(database),
    )
    for message in (["table", "sit", "nato"], ["table", "free", "nato"], ["table", "renew"]):
        stranger.dashboard.receive({"do": message})
        assert stranger.dashboard.open_game.notices.message.is_problem
    assert (host.dashboard.open_game.seat.sees, stranger.dashboard.open_game.seat.sees) == ({"pact"}, set())
    assert Screen(database, device="NATO", role="player").dashboard.open_game.seat.side == "nato"
    host.tap("Players", "Free the seat: NATO")
    nato.dashboard.keep_up()
    assert (nato.dashboard.open_game.seat.sees, nato.text("toast")) == (
        set(),
        "The host freed the seat of NATO",
    )


def test_of_two_taps_at_once_the_later_is_told_what_came_first(database):
    pact, nato = seated(database, "The Pact"), seated(database, "NATO")
    pact.tap("Turn", "Next step")
    pact.tap("Next step", "Next step")
    nato.tap("Turn")
    for name, step in (("Undo", 3), ("Redo", 4)):
        tap_as_drawn(pact, name)
        tap_as_drawn(nato, name)
        assert nato.state.step == step
        assert nato.text("toast").startswith("Another action came first")
        assert f"{name[:4]}ne, an action of the Pact" in nato.text("toast")
    tap_as_drawn(nato, "Next step")
    assert [moment.seat for moment in nato.dashboard.open_game.line] == [*["pact"] * 4, "nato"]


def test_an_undo_names_the_shared_screen_once_a_side_is_seated(database):
    host, nato = Screen(database), seated(database, "NATO")
    host.dashboard.keep_up()
    host.tap("Turn", "Next step")
    nato.dashboard.keep_up()
    nato.tap("Undo")
    assert nato.text("toast").startswith("Undone, an action of the shared screen: ")


def test_quick_taps_on_one_device_are_all_kept(database):
    screen = seated(database, "NATO")
    screen.tap("Turn", "Next step")
    (button,) = (each for each in screen.buttons() if each.name == "Undo")
    screen.tap("Next step", "Next step")
    for _ in range(2):
        screen.dashboard.receive({"do": ["frame", "undo"], "seen": int(button.inherited("data-news"))})
    assert len(screen.dashboard.open_game.line) == 2


def test_every_device_follows_the_open_game(database):
    one, other = seated(database, "The Pact"), seated(database, "NATO")
    for name in ("First", "Second"):
        one.tap("Games and settings")
        one.type("Name of the new game", name)
        one.tap("Start")
        other.dashboard.keep_up()
        assert other.text("toast") == f"Another device opened {name}"
    one.tap("Games and settings", "Delete")
    other.dashboard.keep_up()
    assert other.dashboard.open_game.saved is None


@pytest.mark.parametrize(
    "game", [game for game in TITLES if game not in ("red-tide-south", "red-tide-combined")]
)
def test_a_spectator_changes_nothing_whatever_is_tapped(database, game, caplog):
    host = Screen(database, game)
    host.tap("Games and settings", "Start")
    before, random = dump(database), Random(3)
    screen = Screen(database, game, device="guest", role="spectator")
    for message in (["table", "sit", "shared"], ["games", "delete", 1], ["games", "close"], ["new", "start"]):
        screen.dashboard.receive({"do": message})
        assert "spectator" in screen.text("toast")
    for _ in range(80):
        screen.press(random.choice(screen.buttons()))
    assert (dump(database), caplog.records) == (before, [])


def test_links_outlast_a_restart_and_only_their_owner_reads_them(home):
    first, second = SecretFile(home), SecretFile(home)
    first.renew()
    second.load()
    assert (second.secrets, first.path.stat().st_mode & 0o077) == (first.secrets, 0)
    old = first.secrets
    first.renew("player", "spectator")
    second.load()
    assert [second.secrets.role_of(key) for key in (old.host, old.player, first.secrets.player)] == [
        "host",
        None,
        "player",
    ]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"host": "0.0.0.0"}, "without --share, the assistant listens on 127.0.0.1 alone"),
        ({"renew": True}, "give that too"),
        ({"origins": ["http://club.invalid/"]}, "with no scheme or path"),
    ],
)
def test_flags_that_make_no_sense_are_refused(flags, cause):
    usual = {
        "port": None,
        "browser": False,
        "prefix": "",
        "origins": [],
        "share": False,
        "host": None,
        "renew": False,
    }
    with pytest.raises(BadInput, match=cause):
        Serving(**usual | flags).check()
