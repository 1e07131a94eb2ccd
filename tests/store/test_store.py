"""The journal, the export file and the owner's data."""

import json
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant import BadInput, ask
from assistant.boards.corrections import CityCorrection, corrected
from assistant.boards.file import shipped_board
from assistant.games.red_tide.victory import points as victory
from assistant.games.red_tide.west import GAME
from assistant.store.database import Database
from assistant.store.journal import game_file
from assistant.store.journal.game_file import export_game, import_game
from assistant.store.journal.journals import Journals
from assistant.store.user_data.corrections_file import export_corrections, import_corrections
from assistant.store.user_data.user_data import UserData
from tests.folders import FIXTURES
from tests.red_tide.asking import WEST
from tests.red_tide.playing import adjustment, attack, city, events, new_game, reopened


@settings(max_examples=60)
@given(st.lists(events | st.sampled_from(["undo", "undo", "redo"]), max_size=40))
def test_any_run_of_undo_and_redo_restores_the_same_state(actions):
    with tempfile.TemporaryDirectory() as folder, closing(Database(Path(folder))) as database:
        game = new_game(database, marker_supply={WEST: 4})
        past, future = [game.state], []
        for action in actions:
            if action == "undo" and past[1:]:
                game.undo()
                future.append(past.pop())
            elif action == "redo" and future:
                game.redo()
                past.append(future.pop())
            elif not isinstance(action, str):
                with suppress(BadInput):
                    past.append(game.record(action).state)
                    future = []
            assert (game.state, game.can_undo, game.can_redo) == (past[-1], bool(past[1:]), bool(future))
        journals = Journals(database)
        copy = import_game(journals, export_game(journals, game.id).encode())
        assert reopened(database, game.id).line == reopened(database, copy).line == game.line


def test_one_undo_takes_back_the_roll_and_its_effects_and_deletes_nothing(database):
    game = new_game(database)
    game.record(attack(chemical=True))
    game.undo()
    game.record(adjustment(1))
    assert game.state.flight(WEST).exodus == "no"
    entries = Journals(database).entries(game.id)
    assert [(entry.number, entry.parent, entry.kind) for entry in entries] == [
        (1, None, "start"),
        (2, 1, "combat"),
        (3, 1, "adjustment"),
    ]


def test_a_roll_that_is_carried_on_is_logged_once_even_after_another_action(database):
    game = new_game(database)
    first = game.record(attack(roll=1))
    second = game.record(attack(roll=2), instead_of=first.number)
    game.record(adjustment(1))
    game.record(attack(roll=3), instead_of=second.number)
    assert [moment.number for moment in game.line] == [1, 3, 4]
    assert game.line[1].event == attack(roll=3)


def test_a_rule_corrected_later_does_not_rewrite_an_old_game(database, monkeypatch):
    game = new_game(database)
    game.record(city("Heidelberg", "pact"))
    monkeypatch.setattr(victory, "WEST_BERLIN", -1000)
    assert reopened(database, game.id).state.points == -38
    assert new_game(database).state.points == -1000


def test_two_programs_on_one_game_keep_both_actions(database, home):
    ours = new_game(database)
    with closing(Database(home)) as other:
        theirs = reopened(other, ours.id)
        ours.record(adjustment(1))
        assert theirs.record(adjustment(10)).state.points == -34
    assert ours.undo().outcome.points == 10


def test_an_action_that_fails_part_way_leaves_no_trace(database):
    game = new_game(database)
    with suppress(BadInput), database.transaction():
        game.record(adjustment(1))
        game.undo()
        game.undo()
    assert (game.record(adjustment(10)).number, game.state.points) == (2, -35)


def test_games_are_renamed_deleted_and_restored(database):
    journals = Journals(database)
    first, second = new_game(database, "Fulda"), new_game(database, "Fulda")
    journals.rename(first.id, "  '); DROP  TABLE games; ")
    journals.delete(second.id)
    assert [each.name for each in journals.listings(WEST)] == ["'); DROP TABLE games;"]
    journals.restore(second.id)
    assert journals.listing(second.id).name == "Fulda (2)"


def test_a_game_exported_in_version_1_opens_whole(database):
    game = reopened(database, import_game(Journals(database), (FIXTURES / "game-1.json").read_bytes()))
    events = [part for moment in game.line for part in (moment.event, *getattr(moment.event, "parts", ()))]
    # These kinds were added since the fixture was stored.
    later = {"arrival-roll", "counter-roster", "delay-roll", "drop", "objective-hex"}
    assert {event.kind for event in events} == {event.kind for event in GAME.events} - later
    assert (game.listing.name, game.state.points, game.state.over, game.can_redo) == (
        "Würzburg",
        -29,
        True,
        True,
    )


def test_a_database_of_version_1_opens_whole(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "assistant.sqlite")) as connection:
        connection.executescript((FIXTURES / "database-1.sql").read_text(encoding="utf-8"))
    with closing(Database(home)) as database:
        assert reopened(database, 1).state.points == -29
        assert UserData(database).board(WEST).city("Kassel").vp == 9
        assert len(UserData(database).counters(WEST)) == 1
        assert ask(WEST, "factory", letter="C").answer.points == 3
        assert UserData(database).recall(WEST, "civilian markers") == 20


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_an_export_that_an_editor_has_saved_again_still_imports(database, encoding):
    text = json.dumps(json.loads((FIXTURES / "game-1.json").read_text()), indent=2, ensure_ascii=False)
    data = text.replace("−", "-").replace("\n", "\r\n").encode(encoding)
    game = reopened(database, import_game(Journals(database), data))
    assert (game.listing.name, game.state.points) == ("Würzburg", -29)


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"version": 1', '"version": 2', "format version 2, and this release reads up to 1"),
        ("tabletop-assistant-game", "other", "not a saved game"),
        ("\n]}", "", "this saved game is cut short"),
        ('"number": 3,', '"number": 4,', r"events\[2\].number: must be 3"),
        ('"parent": 2,', '"parent": 3,', r"events\[2\].parent"),
        ('"kind": "factory"', '"kind": "picnic"', "has no event 'picnic'"),
        ('"roll": 7', '"roll": 17', r"given.combat.roll: the Pact's die"),
        ('"head": ', '"head": 9', "head: there is no event"),
    ],
)
def test_a_damaged_or_newer_export_is_refused_whole(database, old, new, error):
    journals = Journals(database)
    with pytest.raises(BadInput, match=error):
        import_game(journals, (FIXTURES / "game-1.json").read_text().replace(old, new).encode())
    assert journals.listings("red-tide-combined") == []


def test_an_export_past_the_limit_is_refused_unread(database):
    with pytest.raises(BadInput, match="the limit for a saved game is 64 MB"):
        import_game(Journals(database), b" " * (game_file.GAME_FILE.largest + 1))


@pytest.mark.parametrize(("newer", "error"), [(True, "format version 99"), (False, "not a database")])
def test_a_newer_or_damaged_database_is_refused_by_name_and_left_untouched(home, newer, error):
    home.mkdir()
    path = home / "assistant.sqlite"
    if newer:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 99")
    else:
        path.write_bytes(b"scribbled on " * 100)
    before = path.read_bytes()
    with pytest.raises(BadInput, match=f"assistant.sqlite.*{error}"):
        new_game(Database(home))
    assert path.read_bytes() == before


def test_the_owners_cities_reach_every_later_question(database):
    def fleeing():
        return ask(WEST, "civilians", pact_units=[{"hex": "0837"}], markers_left=9).answer.cities

    user_data = UserData(database)
    user_data.correct(GAME, WEST, [CityCorrection(name="Schweinfurt", hex="0887", country="west_germany")])
    assert fleeing() == ("Schweinfurt", "Würzburg")
    user_data.correct(GAME, WEST, [CityCorrection(name="wurzburg", hex="0840")])
    assert fleeing() == ("Schweinfurt",)
    assert user_data.board(WEST).city("Würzburg").confirmed == ("hex",)
    user_data.correct(GAME, WEST, [CityCorrection(name="Schweinfurt", removed=True)])
    assert fleeing() == ("Würzburg",)


@pytest.mark.parametrize(
    "correction", [{"name": "Kassel", "hex": "1900"}, {"name": "Atlantis", "country": "mu"}]
)
def test_a_correction_that_the_board_cannot_take_is_refused(database, correction):
    with pytest.raises(BadInput, match=r"no hex 1900|country: must be"):
        UserData(database).correct(GAME, WEST, [CityCorrection.parse(correction)])


def test_corrections_of_version_1_import_whole_and_undo_as_one(database):
    user_data = UserData(database)
    assert import_corrections(user_data, GAME, (FIXTURES / "corrections-1.json").read_bytes()) == 3
    answer = ask(WEST, "hex", hex="0729").answer
    assert (answer.terrain, answer.factory, answer.sides["N"].across) == (
        ("forest", "city"),
        "K",
        "red_arrow",
    )
    assert export_corrections(user_data, WEST) == (FIXTURES / "corrections-1.json").read_text()
    user_data.undo_correction(WEST)
    assert ask(WEST, "hex", hex="0729").answer.terrain == ("hills", "city")


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ('"forest"', '"swamp"', r"corrections\[1\].terrain: must be"),
        ('"0728"', '"0720"', "do not share a hexside"),
        ('"kind": "hex"', '"kind": "lake"', r"corrections\[1\].kind: must be"),
        ('"red-tide-west"', '"tac-air"', "no board of Red Tide West"),
        ('"version": 1', '"version": 3', "format version 3"),
    ],
)
def test_bad_corrections_are_refused_whole(database, old, new, error):
    user_data = UserData(database)
    with pytest.raises(BadInput, match=error):
        import_corrections(
            user_data, GAME, (FIXTURES / "corrections-1.json").read_text().replace(old, new).encode()
        )
    assert user_data.corrections(WEST) == []


def test_a_correction_lets_a_better_estimate_of_other_facts_through():
    shipped = shipped_board(WEST)
    upgraded = corrected(shipped, [CityCorrection(name="Kassel", hex="0730")])
    city = corrected(upgraded, [CityCorrection(name="Kassel", vp=9)]).city("Kassel")
    assert (shipped.city("Kassel").hex, city.hex, city.vp) == ("0729", "0730", 9)


def test_a_city_that_is_put_back_has_its_old_facts():
    gone_and_back = [
        CityCorrection(name="Heidelberg", removed=True),
        CityCorrection(name="Heidelberg", hex="0541"),
    ]
    assert corrected(shipped_board(WEST), gone_and_back[:1]).find_city("Heidelberg") is None
    assert corrected(shipped_board(WEST), gone_and_back).city("Heidelberg").vp == 7


@pytest.mark.slow
def test_an_export_that_is_cut_anywhere_says_so_and_one_that_is_spoilt_does_not():
    data = (FIXTURES / "game-1.json").read_bytes().rstrip()
    for length in range(40, len(data), 7):
        with pytest.raises(BadInput, match="this saved game is cut short"):
            game_file.GAME_FILE.read(data[:length])
    for spoilt in (data.replace(b'"head":', b'"head"'), data + b"x"):
        with pytest.raises(BadInput, match="not JSON"):
            game_file.GAME_FILE.read(spoilt)
