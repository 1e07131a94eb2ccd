"""A loaded game's DataFrames."""

import re

import pandas as pd
import pytest

import assistant
from assistant.core.house_rules import HouseRules
from assistant.games import TITLES, find_game
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.user_data import UserData
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.visitor import Visitor
from assistant.ui.specs import find_spec
from assistant.wargame.game import HouseRulesChosen
from assistant.wargame.luck import Roll
from tests.api.released import EXPORT, FRAMES, store_released_games
from tests.folders import PROJECT
from tests.history.test_luck import FIGHT, iron_attack, pact_attack, storm_attack
from tests.iron_tide import made_up as iron_tide
from tests.tac_air import made_up as tac_air


def started(database, title):
    rules = find_game(title)
    first = assistant.practice(title)._played.line[0].event
    if first.kind == "practice":  # which would carry its own charts
        first = OpenGame(rules, database, find_spec(title).opening, Visitor()).history[0].event
    return SavedGame.start(Journals(database), UserData(database), rules, "Ours", first)


def play(saved, kind, given):
    return saved.record(saved.game.event(kind).parse(given))


@pytest.mark.parametrize("name", FRAMES)
def test_a_frame_has_its_documented_columns_and_the_same_types_in_every_game(name):
    row = re.search(
        rf"(?m)^\| `{name}` \|.*\|(.*)\|$", (PROJECT / "docs/developers/python.md").read_text("utf-8")
    )
    full = getattr(assistant.load(EXPORT), name)
    assert len(full)
    assert list(full) == re.findall(r"`(\w+)`", row[1])
    assert all(f"`{column}`" in getattr(assistant.LoadedGame, name).__doc__ for column in full)
    for title in TITLES:
        types = getattr(assistant.practice(title), name).dtypes
        named_steps = ["step"] if title == "tac-air" and "step" in types else []
        assert list(types.index) == list(full)
        assert types.drop(named_steps).equals(full.dtypes.drop(named_steps))


def test_the_log_has_the_dice_of_every_kind_of_roll():
    log = assistant.load(EXPORT).log
    rolled = log[log.dice.map(len) > 0]
    assert log.headline[0] == "The game begins"
    assert dict(zip(rolled.kind, rolled.dice, strict=True)) == {
        "combat": (7,),
        "civilians-eliminated": (3,),
        "battle": (9,),
        "sortie": (4,),
        "threshold": (9,),
        "compound": (5,),
        "end": (4,),
    }
    storm = assistant.load(PROJECT / "tests" / "red_storm" / "game-1.json").log.set_index("kind").dice
    assert (storm["raid"], storm["strike"]) == ((4, 9), (1,))


def test_an_attack_on_the_map_has_its_further_rolls_and_no_hex_among_them(home):
    store_released_games(home)
    game = assistant.load("Random play", "red-tide-west")
    both = game.combats.merge(game.log[["action", "dice"]])
    assert {"FC", "DR"} <= set(both.result)
    for row in both.itertuples():
        assert (row.dice[0], len(row.dice)) == (row.roll, 2 if row.result == "FC" else 1)
        assert f"attacks {row.place}. {row.attack} against {row.defense} at {row.column}" in row.headline


def test_units_and_cities_are_as_the_game_left_them():
    game = assistant.load(EXPORT)
    columns = ["side", "kind", "status", "hex", "attack", "defense", "movement"]
    assert game.units.loc[0, columns].tolist() == ["pact", "armor", "on_map", "0831", 9, 8, 6]
    assert game.units.status[1:4].tolist() == ["eliminated", "waiting", "returning"]
    cities = game.cities.set_index("name")
    assert cities.loc["Kassel", ["points", "holder", "is_captured"]].tolist() == [9, "pact", True]
    assert cities.index.is_unique
    assert cities.is_nuked.any()


ATTACKS = {
    "red-tide-west": ("combat", pact_attack, {}),
    "iron-tide": ("combat", iron_attack, iron_tide.CHARTS),
    "red-storm-rising": ("attack", storm_attack, {}),
    "tac-air": (
        "roll",
        lambda roll: {"question": "combat", "given": {**FIGHT, "roll": roll}},
        tac_air.context(tac_air.CHARTS).charts,
    ),
}


@pytest.mark.parametrize("title", ATTACKS)
def test_a_combats_luck_is_the_reports(database, title):
    kind, attack, charts = ATTACKS[title]
    for chart in charts.values():
        UserData(database).charts.enter(chart.form, chart.entered)
    saved = started(database, title)
    for roll in (2, 4, 6):
        event = saved.game.event(kind).parse(
            {**attack(roll), "place": "X at 9:1, roll 1: AE", "note": "a; b: c"}
        )
        saved.record(event, seat=next(iter(saved.game.sides)))
    game = assistant.load("Ours")
    combats, rolls = game.combats, [each for _, each in game._played.rolls if isinstance(each, Roll)]
    assert combats.roll.tolist() == [2, 4, 6]
    assert combats.luck.nunique() > 1
    assert combats.luck.tolist() == pytest.approx([100 * float(each.percentile) for each in rolls])
    assert combats.side.tolist() == [each.side for each in rolls]
    for row in combats.itertuples():
        assert sum(row.chances.values()) == pytest.approx(1)
        assert row.chance == row.chances[row.result]


def test_a_combat_has_the_chances_of_the_house_rules_that_it_was_fought_under(database):
    saved = started(database, "red-tide-west")
    play(saved, "combat", pact_attack(4))
    rules = HouseRules.written("Bold", saved.game.figures, {"dice": {"pact": {"modifier": 2}}})
    saved.record(HouseRulesChosen(rules=rules))
    play(saved, "combat", pact_attack(4))
    printed, house = assistant.load("Ours").combats.itertuples()
    assert printed.result != house.result
    assert printed.chances != house.chances
    assert house.chance == house.chances[house.result]
    assert printed.luck == pytest.approx(45)


def test_a_combat_keeps_its_logged_result_when_the_chart_has_gone(database):
    charts = UserData(database).charts
    for chart in iron_tide.CHARTS.values():
        charts.enter(chart.form, chart.entered)
    play(started(database, "iron-tide"), "combat", iron_attack(4))
    before = assistant.load("Ours").combats.iloc[0]
    for chart in iron_tide.CHARTS.values():
        charts.undo(chart.form)
    after = assistant.load("Ours").combats.iloc[0]
    assert before.chances
    assert (after.column, after.result) == (before.column, before.result)
    assert after.chances == {}
    assert pd.isna(after.luck)


def test_a_corrected_roll_is_as_it_now_stands_and_an_undone_one_is_gone(database):
    saved = started(database, "red-tide-west")
    first = play(saved, "combat", pact_attack(1))
    saved.supersede(first.number, saved.game.event("combat").parse(pact_attack(8)))
    play(saved, "combat", pact_attack(3))
    saved.undo()
    game = assistant.load("Ours")
    assert (game.log.dice.tolist(), game.combats.roll.tolist()) == ([(), (8,)], [8])


def test_changing_a_frame_does_not_change_the_game():
    game = assistant.load(EXPORT)
    log = game.log
    log["turn"] = 99
    assert game.log.turn[0] == 1
