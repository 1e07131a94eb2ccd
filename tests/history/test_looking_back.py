"""Stepping back and what-ifs, through the dashboard."""

import json

import pytest

from assistant.games.red_tide.turn.events import StepReached
from assistant.ui.dashboard import Dashboard
from tests.dashboard_driver import Screen
from tests.red_tide.playing import adjustment
from tests.sharing.secret_games import GAMES, deploy, do, look, sit


@pytest.fixture
def screen(database):
    """Three turns of two gains each, of 1, 2, 4 and so on."""
    screen = Screen(database)
    for turn in (1, 2, 3):
        if turn > 1:
            play(screen, StepReached(turn=turn, step=1))
        play(screen, adjustment(4 ** (turn - 1)), adjustment(2 * 4 ** (turn - 1)))
    screen.tap("Log")
    return screen


def play(screen, *events):
    look(screen)
    for event in events:
        screen.dashboard.open_game.news.seen = screen.dashboard.open_game.news.count
        screen.dashboard.open_game.record(event)
    look(screen)


def place(screen):
    return screen.state.turn, screen.state.points - screen.dashboard.open_game.line[0].state.points


def restarted(screen, **changes):
    old = screen.dashboard
    address = json.loads(screen.elements[0].attributes["data-address"]) | changes
    screen.dashboard = Dashboard(
        old.spec, old.open_game.database, screen.adapters, address, old.open_game.seat.visitor
    )
    return screen


def test_it_steps_by_turn_and_by_action_and_writes_nothing(database, screen):
    revision, places = database.revision, []
    screen.tap("Step back", "Score")
    assert place(screen) == (3, 31)
    for name in (
        "Earlier turn",
        "Earlier turn",
        "Earlier action",
        "Earlier turn",
        "Later action",
        "Later turn",
    ):
        screen.tap(name)
        places.append(place(screen))
    assert places == [(3, 15), (2, 3), (1, 3), (1, 0), (1, 1), (2, 3)]
    assert "Turn 2" in next(each.text for each in screen.elements if each.tag == "header")
    assert screen.text("ledger").count("test") == 2
    screen.tap("Back to now")
    assert (place(screen), screen.text("history-bar"), database.revision) == ((3, 63), "", revision)


def test_an_action_in_the_past_is_refused_with_a_sentence(database, screen):
    screen.tap("Look back to the start of Turn 2")
    assert "Undo" not in [button.name for button in screen.buttons()]
    screen.tap("Turn")
    screen.press(next(button for button in screen.buttons() if button.name.startswith("Next")))
    assert "This page is looking back" in screen.text("toast") + screen.text("problem")
    for action in (("frame", "undo"), ("games", "close")):
        do(screen, *action)
        assert "This page is looking back" in screen.text("toast")
    assert (place(screen), place(Screen(database))) == ((2, 3), (3, 63))


def test_a_spectator_looks_back_undisturbed_while_the_table_plays_on(database, screen):
    watcher = Screen(database, device="b", role="spectator")
    watcher.tap("Log", "Step back")
    assert "What if, from here" not in [button.name for button in watcher.buttons()]
    do(watcher, "history", "branch")
    assert "spectator changes nothing" in watcher.text("toast")
    screen.tap("Undo", "Undo")
    play(screen, adjustment(100))
    assert (place(look(watcher)), place(screen)) == ((3, 31), (3, 115))
    assert "play has gone on" in " ".join(each.text for each in watcher.elements if each.tag == "section")
    watcher.tap("Back to now")
    assert place(watcher) == (3, 115)


def test_a_what_if_is_this_pages_alone_until_it_is_resumed(database, screen):
    other = Screen(database, device="b")
    screen.tap("Undo", "Undo")  # so that the journal has events off its line
    play(screen, adjustment(100))
    screen.tap("Step back", "Later action", "What if, from here")
    play(screen, adjustment(1000))
    play(other, adjustment(5))
    assert (place(look(screen)), place(other)) == ((3, 1115), (3, 120))
    assert "What-if" in screen.dashboard.screen.html
    assert place(restarted(screen)) == (3, 1115)
    name = screen.dashboard.open_game.saved.listing.name
    screen.tap("Back to the main game")
    assert place(screen) == (3, 120)
    screen.tap(f"Open {name}")
    other.tap("Games and settings", f"Resume {name}")
    assert place(other) == place(look(screen)) == (3, 1115)
    assert "What-if" not in screen.dashboard.screen.html


@pytest.mark.parametrize("key", ["Close", "Delete"])
def test_closing_or_deleting_a_what_if_leaves_the_tables_game_open(database, screen, key):
    screen.tap("Look back to the start of Turn 2", "What if, from here")
    assert place(screen) == (2, 3)
    screen.tap("Games and settings", key)
    assert place(screen) == place(Screen(database)) == (3, 63)


def test_the_address_keeps_the_place_and_a_wrong_one_opens_the_table(screen):
    screen.tap("Look back to the start of Turn 2")
    assert place(restarted(screen)) == (2, 3)
    for wrong in ("99", "x", "9" * 5000, "²"):
        assert place(restarted(screen, what_if=wrong, at=wrong)) == (3, 63)
    assert restarted(screen, what_if="1").dashboard.open_game.what_if is None  # it is a real game


@pytest.mark.parametrize("secrets", GAMES, ids=lambda secrets: secrets.game)
def test_a_what_if_and_a_report_hold_no_secret_of_the_other_seat(database, secrets):
    owner, other = (
        sit(database, secrets.game, secrets.owner),
        sit(database, secrets.game, secrets.other),
    )
    secrets.write(owner, 0)
    look(other).tap("Log", "After-action report")
    assert other.text("seat").split()[-1] in ("Pact", "Germans")
    assert secrets.telltale not in other.downloads[0][1]
    for screen in (owner, other):
        look(screen).tap("Log", "What if, from here", "Games and settings", "Export")
        assert (secrets.telltale in screen.downloads[-1][1]) == (screen is owner)


@pytest.mark.parametrize("secrets", GAMES, ids=lambda secrets: secrets.game)
def test_a_what_if_that_becomes_the_tables_game_keeps_the_other_seats_secrets(database, secrets):
    owner, other = (
        sit(database, secrets.game, secrets.owner),
        sit(database, secrets.game, secrets.other),
    )
    secrets.write(owner, 0)
    sealed, first = owner.state, owner.dashboard.open_game.saved.id
    look(other).tap("Log", "What if, from here", "Make this the main game")
    assert look(owner).dashboard.open_game.saved.id != first
    assert owner.state == sealed


@pytest.mark.parametrize("seat", ["own", "shared"])
@pytest.mark.parametrize("secrets", GAMES, ids=lambda secrets: secrets.game)
def test_nothing_is_revealed_in_a_what_if_that_the_other_side_can_open(database, secrets, seat):
    other = sit(database, secrets.game, secrets.other)
    owner = sit(database, secrets.game, secrets.owner if seat == "own" else seat)
    secrets.write(owner, 0)
    do(owner, "history", "branch")
    do(other, "history", "open", owner.dashboard.open_game.what_if)
    if secrets.game == "red-storm-rising":
        deploy(other, -1, "NATO")
        look(owner).tap("Air", "Ready to reveal")
    else:
        owner.tap(*["Show German chits"] * ((seat, secrets.game) == ("shared", "iron-tide")))
        secrets.reveal(owner, other)
    assert "can open this what-if" in owner.text("toast")
    look(other).tap("Games and settings", "Export")
    assert "withheld from this copy" in other.downloads[-1][1]


def test_a_tap_that_was_meant_for_a_deleted_what_if_does_not_reach_the_table(database, screen):
    screen.tap("What if, from here")
    do(Screen(database, device="b"), "games", "delete", screen.dashboard.open_game.what_if)
    screen.tap("Undo")
    assert ("came first" in screen.text("toast"), place(screen)) == (True, (3, 63))


def test_a_page_that_was_away_while_its_game_was_deleted_follows_the_table_again(database, screen):
    in_the_past, in_a_what_if = Screen(database, device="b"), Screen(database, device="c")
    in_the_past.tap("Log", "Step back")
    in_a_what_if.tap("Log", "What if, from here")
    for away in (in_the_past, in_a_what_if):
        id = away.dashboard.open_game.saved.id
        for step in ("delete", "restore", "resume"):
            do(look(screen), "games", step, id)
            look(away)
        assert away.dashboard.open_game.saved.id == id


@pytest.mark.parametrize("secrets", GAMES, ids=lambda secrets: secrets.game)
def test_a_secret_is_sealed_again_before_its_reveal(database, secrets):
    owner, other = (
        sit(database, secrets.game, secrets.owner),
        sit(database, secrets.game, secrets.other),
    )
    secrets.write(owner, 0)
    sealed, number = look(other).state, other.dashboard.open_game.line[-1].number
    secrets.reveal(owner, other)
    assert look(other).state != sealed
    do(other, "history", "look_back", number)
    assert other.state == sealed
    other.tap("What if, from here")
    assert other.state == sealed
