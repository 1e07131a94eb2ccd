"""A secret reaches its owner's screen and export, and no other."""

import json
import re
from contextlib import closing
from pathlib import Path

import pytest

from assistant.games import find_game
from assistant.store.database import Database
from assistant.store.journal.game_file import entries_seen_by, import_game
from assistant.store.journal.journals import Journals
from tests.chance import seed_chance
from tests.dashboard_driver import Screen
from tests.sharing.secret_games import GAMES, deploy, do, keep_chit, look, sit, write_order

each_game = pytest.mark.parametrize("secrets", GAMES, ids=lambda each: each.game)
FIXTURES = Path(__file__).parent.parent / "fixtures"


def export(screen, id=None):
    do(screen, "games", "export", id or look(screen).dashboard.open_game.saved.id)
    return re.sub(r'"at": "[^"]+"', '"at": "2026-01-01T00:00:00+00:00"', screen.downloads[-1][1])


def everything(screen):
    """The HTML of each view and page, the export, the report, a what-if, and all that a view could read."""
    open_game = look(screen).dashboard.open_game
    shown = {"told": screen.dashboard.screen.html, "export": export(screen)}
    shown["given to views"] = repr([(each.event, each.outcome, each.state) for each in open_game.line])
    for name, view in screen.views().items():
        if name == "learn" and not open_game.seat.side:  # the slowest by far, so only the other side reads it
            continue
        do(screen, "frame", "show_view", name)
        shown[name] = screen.dashboard.screen.html
        for page in re.findall(r'aria-label="([^"]+) page" aria-pressed="false"', shown[name]):
            view.turn_to(page)
            shown[name, page] = look(screen).dashboard.screen.html
    if open_game.seat.side:
        do(screen, "log", "write_report")
        assert screen.downloads[-1][0].endswith("-report.html")
        shown["report"], table_game = screen.downloads[-1][1], open_game.saved.id
        do(screen, "history", "branch")
        assert open_game.saved.id != table_game
        shown["what-if"] = export(screen)
    return {place: re.sub(r"\b\d\d:\d\d\b", "", text) for place, text in shown.items()}


def is_refused(screen, *action):
    do(screen, *action)
    return screen.text("toast").startswith("Only the seat of")


def table(database, secrets):
    return sit(database, secrets.game, secrets.owner), sit(database, secrets.game, secrets.other)


@each_game
def test_two_games_that_differ_only_in_a_secret_look_alike_to_all_but_its_owner(tmp_path, secrets):
    seen = []
    for which in (0, 1):
        seed_chance()  # so that both games show the same drills
        with closing(Database(tmp_path / str(which))) as database:
            owner, other = table(database, secrets)
            others = [
                other,
                Screen(database, secrets.game, "eye", "spectator"),
                Screen(database, secrets.game),
            ]
            secrets.write(owner, which)
            look(other).tap("Undo", "Redo")
            seen.append((export(owner), owner.dashboard.screen.html, [*map(everything, others)]))
    (export_0, html_0, others_0), (export_1, html_1, others_1) = seen
    assert export_0 != export_1
    assert html_0 != html_1
    assert others_0 == others_1
    assert not any("fault in the assistant" in html for each in others_0 for html in each.values())


@each_game
def test_no_way_round_by_undoing_closing_importing_or_another_title(database, secrets):
    owner, other = table(database, secrets)
    secrets.write(owner, 0)
    id = owner.dashboard.open_game.saved.id
    while secrets.telltale not in json.dumps(owner.dashboard.open_game.line[-1].event.as_json()):
        owner.tap("Undo")
    look(other).tap("Undo")
    assert secrets.telltale in export(owner)
    copies = [export(other), export(Screen(database, "red-tide-west"), id)]
    do(other, "games", "close")
    copies.append(export(other, id))
    do(other, "frame", "show_view", "games")
    other.upload("Import a game from a file", "copy.json", copies[0])
    other.tap("Redo")
    assert "withheld from this copy" in other.text("toast")
    copies.append(export(owner))
    assert [secrets.telltale in copy for copy in copies] == [False] * 4


@each_game
def test_a_reveal_tells_the_other_side_and_is_not_forgotten_by_an_undo(database, secrets):
    owner, other = table(database, secrets)
    secrets.write(owner, 0)
    secrets.reveal(owner, other)
    look(other).tap("Undo")
    assert secrets.telltale in export(other)
    assert "Drop at D4" not in export(other)  # Tac Air's note
    assert '"reduced"' not in export(other)  # the back of Iron Tide's chit


@each_game
def test_a_copy_with_secrets_withheld_stays_as_it_was_released(database, secrets):
    journals, file = Journals(database), FIXTURES / f"game-1-withheld-{secrets.game}.json"
    id, screen = import_game(journals, file.read_bytes()), Screen(database, secrets.game)
    do(screen, "games", "resume", id)
    assert any(moment.event.kind.endswith("-withheld") for moment in screen.dashboard.open_game.line)
    assert json.loads(export(screen))["events"] == json.loads(file.read_bytes())["events"]


def test_a_game_from_before_seats_has_its_unrevealed_orders_withheld(database):
    journals, old = Journals(database), json.loads((FIXTURES.parent / "tac_air" / "game-1.json").read_bytes())
    id = import_game(journals, json.dumps(old | {"head": 7, "events": old["events"][:7]}).encode())
    whole, seen = journals.entries(id), entries_seen_by(journals, id, ())
    assert entries_seen_by(journals, id, find_game("tac-air").sides) == whole
    assert {each.kind for each, was in zip(seen, whole, strict=True) if each != was} == {"seal-withheld"}


def test_deployments_are_revealed_only_when_both_seats_agree(database):
    pact, nato = table(database, GAMES[0])
    deploy(pact, 0)
    assert is_refused(look(nato), "deploy", "seal", "pact")
    deploy(nato, 0, "NATO")
    assert is_refused(nato, "deploy", "reveal")
    assert is_refused(nato, "deploy", "agree", "pact")
    look(pact).tap("Ready to reveal")
    look(nato).tap("Undo", "Undo")
    deploy(nato, 1, "NATO")
    assert is_refused(nato, "deploy", "reveal")


def test_a_withheld_deployment_is_made_again(database):
    pact, nato = table(database, GAMES[0])
    deploy(pact, 0)
    deploy(nato, 0, "NATO")
    do(nato, "games", "resume", import_game(Journals(database), export(nato).encode()))
    nato.tap("Ready to reveal")
    assert "the Pact must deploy again" in nato.text("toast")
    deploy(pact, 1)
    pact.tap("Ready to reveal")
    look(nato).tap("Reveal both")
    assert nato.state.now.plans["pact"].north.command == 4


def test_only_its_writer_reads_and_reveals_an_order(database):
    pact, nato = table(database, GAMES[1])
    write_order(pact, 0)
    assert "Zebra" in pact.text("paper")
    assert is_refused(look(nato), "papers", "reveal", 0)
    nato.tap("Flights", "Pact", "Air unit 2")
    assert "Seal the order" not in [each.name for each in nato.buttons()]
    assert nato.state.track("pact")[0].box == "mission"


def test_a_revealed_chit_joins_the_other_seats_attack_for_one_battle(database):
    german, allied = table(database, GAMES[2])
    keep_chit(german, 0)
    assert is_refused(look(allied), "chits", "add", "german", "Zebra")
    german.tap("Zebra, strength 9: change", "Reduced side up", "Keep it hidden", "Reveal Zebra")
    look(allied).tap("Combat", "Attack: add Zebra, revealed as 4", "Defence 2")
    assert "4 to 2 is 2" in allied.text("verdict")
    allied.tap("Defence unit 1: infantry 2", "Keep its chit")
    allied.type("Regiment", "110/28")
    allied.tap("Keep it hidden", "Roll 7")
    assert (allied.state.revealed, allied.state.regiments_of("allied")["110/28"].full) == ({}, 2)
    look(german).tap("Zebra, strength 4: change", "Remove the chit")
    assert not german.state.regiments_of("german")


@pytest.mark.parametrize(
    ("name", "reduced", "says"),
    [
        ("Zebra", "2", "already a chit"),
        ("Okapi", "8", "more than the full"),
        ("Okapi", "0", "becomes a cadre"),
    ],
)
def test_a_chit_that_cannot_be_is_refused(database, name, reduced, says):
    german = sit(database, "iron-tide", "german")
    keep_chit(german, 0)
    german.tap("Note a chit", "Reduced side up")
    for label, text in {"Regiment": name, "Full": "5", "Reduced": reduced}.items():
        german.type(label, text)
    german.tap("Keep it hidden")
    assert says in german.text("problem")


def test_a_battle_does_not_tell_that_a_chit_has_no_reduced_side(database):
    german, allied = table(database, GAMES[2])
    keep_chit(german, 1)
    german.tap("Add Quokka", "Defence 2", "Roll 7")
    fought = json.loads(export(allied))["events"][-1]["given"]["combat"]
    assert [(unit["strength"], unit.get("steps")) for unit in fought["attackers"][0]] == [(7, None)]


@pytest.mark.parametrize("seat", ["german", "shared"])
def test_a_hidden_chit_stays_out_of_the_log_of_a_what_if(database, seat):
    german, _ = sit(database, "iron-tide", seat), sit(database, "iron-tide", "allied")
    keep_chit(look(german), 0)
    do(german, "history", "branch")
    german.tap(*["Show German chits"] * (seat == "shared"), "Add Zebra", "Defence 2", "Roll 7")
    assert german.dashboard.open_game.line[-1].event.kind == "chit-kept"


def test_drafts_go_with_the_seat(database):
    def leave_and_return(screen, side):
        do(screen, "table", "sit", "spectator")
        do(screen, "table", "sit", side)

    pact = sit(database, "red-storm-rising", "pact")
    pact.tap("Air", "Deploy page", "Deploy for the Pact")
    do(pact, "pact draft", "set", "north command", 1)
    assert pact.text("answer") == "1"
    leave_and_return(pact, "pact")
    pact.tap("Air", "Deploy for the Pact")
    assert pact.text("answer") == "0"

    nato = sit(database, "tac-air", "nato")
    nato.tap("Flights")
    nato.type("Note", "Zebra")
    leave_and_return(nato, "nato")
    assert nato.dashboard.page.parts["papers"].typed("text") == ""

    german = sit(database, "iron-tide", "german")
    keep_chit(german, 0)
    german.tap("Add Zebra", "Zebra, strength 9: change")
    do(german, "table", "sit", "allied")
    german.tap("Combat")
    assert not re.search("Zebra|infantry 9", german.dashboard.screen.html)
