"""The computer as an opponent in the dashboard."""

import json

import pytest

import assistant
from assistant.core.dice import Dice
from assistant.games.added.reading import example_text
from assistant.games.red_tide.air.bases import open_bases
from assistant.games.red_tide.air.events import AirArrival, AircraftAdded
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import AirCounter
from assistant.store.user_data.shelf import Shelf
from assistant.wargame.counters.piece_events import UnitsMoved
from tests.dashboard_driver import Screen
from tests.opponent.red_tide_positions import counter, full_context, made_up_values, playout, started, units

WAYS_ON = (
    "Play on",
    "Next order",
    "Play the phase through",
    "Roll for us",
    "Next step",
    "Next turn",
    "End the game",
)


def names(screen):
    return [each.name for each in screen.buttons()]


def on_the_map(database, game="red-tide-west"):
    screen = Screen(database, game, query={"view": "map"})
    screen.finish_work()
    return screen


def ordered(screen):
    return screen.dashboard.page.parts["opponent"]._given.progress.order.action


def where(screen, id):
    return screen.state.position.unit(id).hex


def finish(screen):
    """Passes in the player's steps, has the computer play its own, and takes each choice's first option."""
    for _ in range(200):
        if screen.state.over:
            return
        choices = [each.name for each in screen.buttons() if each.parent.name == "Choices"]
        screen.tap(next(each for each in (*choices[:1], *WAYS_ON) if each in names(screen)))
    raise AssertionError(screen.text("map-panel"))


@pytest.fixture
def pact(database):
    """The practice game, in which the computer is to move the Pact."""
    screen = on_the_map(database)
    screen.tap("Try the practice game", "It plays the Pact")
    return screen


@pytest.fixture
def attack(pact):
    """Its first order to attack, which is on Fulda."""
    while not pact.text("order").startswith("Attack 0784"):
        pact.tap("Done")
    return pact


def test_an_order_is_carried_out_once_and_undone_alone(pact):
    first, move, before = pact.text("order"), ordered(pact), pact.state
    tap = {"do": json.loads(pact.button("Done").attributes["data-do"])}
    pact.dashboard.receive(tap)
    pact.dashboard.receive(tap)
    assert len(pact.dashboard.open_game.history) == 2
    assert {where(pact, id) for id in move.units} == {move.to}
    assert pact.text("order") != first
    pact.tap("Undo")
    assert (pact.state, pact.text("order")) == (before, first)


@pytest.mark.slow
def test_a_refused_move_is_not_given_again_even_after_a_reload(pact, database):
    refused = ordered(pact)
    pact.tap("Refuse")
    screen = on_the_map(database)
    assert screen.text("order") == pact.text("order")
    held = ordered(screen).units[0]
    held_at = where(screen, held)
    screen.tap("Stay put")
    while screen.state.step == 2:
        screen.tap("Done")
    assert all(where(screen, id) != refused.to for id in refused.units)
    assert where(screen, held) == held_at
    assert any(unit.moved_on_turn for unit in screen.state.position.units.values())


@pytest.mark.slow
def test_a_phase_that_is_played_through_is_listed_and_undone_order_by_order(pact):
    first = pact.text("order")
    pact.tap("It plays NATO", "Play the phase through")
    assert pact.state.step == 6
    assert pact.text("played").startswith(first)
    pact.tap("Undo")
    assert pact.state.step == 5


def test_a_changed_move_is_made_with_the_move_tool_and_then_it_plans_again(pact):
    move = ordered(pact)
    pact.tap("Change")
    pact.tap_hex("0883", "0883")
    assert {where(pact, id) for id in move.units} == {"0883"}
    assert "Move tool" not in names(pact)
    assert not {*ordered(pact).units} & {*move.units}


def test_a_kept_plan_is_dropped_when_the_map_changes_under_it(pact):
    move = ordered(pact)
    enemy = next(unit for unit in pact.state.position.units.values() if unit.side == "nato")
    pact.dashboard.open_game.record(UnitsMoved(units=(enemy.id,), to=move.to))
    pact.dashboard.keep_up()
    assert ordered(pact).to != move.to


@pytest.mark.parametrize("taps", [("Done", "Done", "Done"), ("Play the phase through",)])
def test_nato_moves_after_it_has_chosen_to_move_first(database, taps):
    screen = on_the_map(database)
    screen.tap("Play against the computer", *["Next step"] * 4)
    before = {id: unit.hex for id, unit in screen.state.position.units.items() if unit.side == "nato"}
    screen.tap(*taps)
    assert {id: where(screen, id) for id in before} != before


@pytest.mark.slow
def test_an_attack_is_changed_or_refused(attack):
    attack.tap("Change")
    assert "Pick the best attack" in names(attack)
    attack.tap("Back to the computer's orders", "Refuse")
    assert "0784" not in attack.text("order")
    attack.tap("Allow what was refused")
    assert attack.text("order").startswith("Attack 0784")


@pytest.mark.slow
def test_its_attack_waits_for_the_players_choice_through_a_reload(attack, database):
    attack.tap("Roll 3")
    screen = on_the_map(database)
    assert "NATO chooses where to retreat" in screen.text("decision")
    screen.tap("Retreat to 0733")
    assert "The Pact chose" in screen.text("chosen")
    screen.tap("Next order")
    assert screen.text("order")
    assert not screen.state.position.stack("0784", "nato")


@pytest.mark.slow
def test_the_roll_of_its_attack_is_corrected_though_it_has_chosen_since(attack):
    logged = len(attack.dashboard.open_game.history)
    attack.tap("Roll 6")
    assert not attack.state.position.stack("0784", "nato")
    attack.tap("Attack roll 2")
    assert attack.state.position.stack("0784", "nato")
    assert len(attack.dashboard.open_game.history) == logged + 1


@pytest.mark.slow
def test_it_makes_its_own_choice_in_the_players_attack_unless_that_is_taken_back(attack):
    attack.tap("Change", "It plays NATO", "It plays the Pact", "Roll 3")
    assert "NATO chose: Retreat to" in attack.text("chosen")
    assert "The Pact may advance" in attack.text("decision")
    attack.tap("Take back the last roll or choice")
    assert "NATO chooses where to retreat" in attack.text("decision")
    attack.tap("Let the computer choose")
    assert "The Pact may advance" in attack.text("decision")


@pytest.mark.slow
def test_playing_through_stops_for_the_players_choice_and_then_plays_on(attack, monkeypatch):
    monkeypatch.setattr(Dice, "roll", lambda dice, random=None: 3)
    attack.tap("Play the phase through")
    assert (attack.state.step, "Retreat to 0733" in names(attack)) == (4, True)
    attack.tap("Retreat to 0733")
    while "Play on" not in names(attack):
        attack.press(next(each for each in attack.buttons() if each.parent.name == "Choices"))
    attack.tap("Play on")
    assert attack.state.step == 6


@pytest.mark.slow
def test_its_answers_to_one_question_are_told_in_one_line(database):
    screen = on_the_map(database)
    screen.tap("Play the Central Front", "It plays the Pact", "It plays NATO")
    while not screen.text("order").startswith("Attack 0828"):
        screen.tap("Refuse" if screen.text("order").startswith("Attack") else "Done")
    screen.tap("Roll 4")
    screen.press(next(each for each in screen.buttons() if each.parent.name == "Choices"))
    chosen = screen.text("chosen")
    assert chosen.count("The Pact may advance") == 1 < chosen.count("Advance ")


def test_the_map_looks_at_the_attack_that_playing_through_stopped_in(pact, monkeypatch):
    monkeypatch.setattr(Dice, "roll", lambda dice, random=None: 3)
    pact.tap("Play the phase through")
    marks = pact.dashboard.page.parts["opponent"].draw()[1]
    assert marks.rings[marks.focus] == "target"


@pytest.mark.slow
def test_natos_turn_offers_the_computer_and_the_turn_view_leads_to_its_orders(database):
    screen = on_the_map(database)
    screen.tap("Try the practice game", *["Next step"] * 4, "Let the computer play NATO", "Turn")
    assert "Next step" not in names(screen)
    screen.tap("Computer's orders")
    assert "leaves strikes" in screen.text("map-panel")
    assert "Advise me" not in names(screen)
    screen.tap("Play the phase through")
    assert screen.state.when[:2] == (2, 1)
    assert "Next step" in names(screen)


@pytest.mark.slow
def test_the_coach_teaches_one_side_while_the_computer_plays_the_other(database):
    screen = on_the_map(database)
    screen.tap("Start the guided game", "It plays NATO", "Turn", "Go to step 6", "Map")
    assert not screen.text("coach")
    screen.tap("Play the phase through")
    assert screen.state.turn == 2
    assert screen.text("coach")


@pytest.mark.slow
def test_only_a_guided_game_is_offered_to_be_continued(database):
    screen = on_the_map(database)
    screen.tap("Try the practice game", "Learn")
    assert "Continue the guided game" not in names(screen)
    screen.tap("Start the guided game", "Learn")
    assert "Continue the guided game" in names(screen)


@pytest.mark.slow
def test_a_position_that_lacks_something_says_what(database):
    screen = on_the_map(database)
    screen.tap("Games and settings", "Start", "Map")
    screen.dashboard.receive({"do": ["map", "hand_over", "pact", True]})
    assert "counters on the map" in screen.text("prompt")
    screen.tap("Use the tools myself")
    assert "Counters tool" in names(screen)


@pytest.mark.slow
def test_an_added_game_is_finished_against_it(database):
    screen = on_the_map(database, Shelf(database).add(example_text()).id)
    screen.tap("Learn", "Play against the computer")
    start = screen.state.position
    finish(screen)
    assert screen.state.position.hexes_of("blue") != start.hexes_of("blue")


@pytest.mark.slow
def test_the_larger_scenario_is_planned_aside_and_played_by_both_sides(database):
    screen = on_the_map(database)
    screen.tap("Play the Central Front", "Strong", "It plays the Pact")
    assert screen.text("order").startswith("Move")
    screen.tap("Done", "Simple")
    finish(screen)
    assert screen.state.turn == 6


@pytest.mark.slow
def test_python_starts_the_larger_scenario_only_where_there_is_one():
    assert len(assistant.practice("red-tide-west", larger=True).units) > 50
    with pytest.raises(assistant.BadInput, match="no larger practice scenario"):
        assistant.practice("tac-air", larger=True)


def begun(database, *parts):
    screen = on_the_map(database)
    screen.dashboard.open_game.start("Made up", Compound(parts=parts))
    screen.dashboard.keep_up()
    return screen


@pytest.fixture
def air(database):
    """The Pact's combat step. A Soviet unit, number 2, is beside Fulda, and each side has two air units."""
    context, placed = (
        full_context("red-tide-west"),
        units((counter("us"), "0784"), (counter("soviet", attack=30), "0785")),
    )
    opening = [started("red-tide-west", step=4), placed]
    state = playout("red-tide-west", opening).state
    wings = [AirCounter(nation=nation, shift=shift) for nation in ("soviet", "us") for shift in (1, 2)]
    based = (AirArrival(counter=each, hex=open_bases(state, context, each)[0]) for each in wings)
    aircraft = AircraftAdded(arrivals=tuple(based))
    return begun(database, opening[0], made_up_values(context.board), placed, aircraft)


@pytest.mark.slow
def test_it_flies_in_defence_against_the_players_attack(air):
    air.tap_hex("0784", "0785")
    assert "Fly the air units first" not in names(air)
    air.tap("It plays NATO", "Fly the air units first", "Fly the mission", "Take the support to the combat")
    assert "Fly the air units first" not in names(air)
    air.tap("Roll 3")
    battle = air.dashboard.open_game.history[-1].event
    assert [unit.shift for unit in battle.combat.defender_air] == [2, 1]
    assert [each.box for each in air.state.position.aircraft.values()] == [None, None, *["returning"] * 2]


@pytest.mark.slow
def test_it_answers_the_players_air_units_with_a_fighter_and_can_be_overruled(air):
    def tasks():
        return [each.task for each in air.dashboard.page.parts["mission"].wings["nato"]]

    air.tap("It plays NATO")
    air.tap_hex("0784", "0785")
    air.tap("Fly the air units first")
    assert tasks() == ["support", "support"]
    air.tap("The Pact: add a fixed-wing unit")
    assert tasks() == ["fight", "support"]
    air.tap("Take out NATO 1")
    assert tasks() == ["support"]


@pytest.mark.slow
@pytest.mark.parametrize("way", ["Roll 4", "Play the phase through"])
def test_in_its_attack_the_player_may_retreat_into_a_neutral_country(database, monkeypatch, way):
    monkeypatch.setattr(Dice, "roll", lambda dice, random=None: 4)
    placed = units((counter("soviet"), "1445"), (counter("us", attack=16), "1444"))
    values = made_up_values(full_context("red-tide-west").board)
    screen = begun(database, started("red-tide-west", step=7, nato_order="combat_first"), values, placed)
    screen.tap("It plays NATO")
    while not screen.text("order").startswith("Attack"):
        screen.tap("Done")
    screen.tap(way)
    screen.tap("Retreat to 1446, invading Austria")
    assert (where(screen, 1), "austria" in screen.state.violated) == ("1446", True)


@pytest.mark.slow
def test_a_half_flown_air_mission_outlasts_a_reload_and_its_attack_follows(air, database):
    screen = air
    screen.tap("It plays the Pact", "It plays NATO")
    assert "First fly" in screen.text("order")
    screen.tap("Roll for us")
    screen = on_the_map(database)
    assert screen.text("order") == "Finish the air mission"
    while screen.text("order") == "Finish the air mission":
        screen.tap("Done" if "Done" in names(screen) else "Roll for us")
    assert [each.event.kind for each in screen.dashboard.open_game.history[1:]] == ["sortie"]
    assert screen.text("order").startswith("Attack 0784")
