"""Attacks by counters, from the map and from the roster, at one screen and at two seats."""

from contextlib import closing

import pytest

import assistant
from assistant.games.iron_tide.pieces.events import Arrival, UnitsAdded
from assistant.store.database import Database
from assistant.store.user_data.charts import Charts
from assistant.ui.games.iron_tide.movement.map_view import MAP_SPEC
from tests.chance import seed_chance
from tests.dashboard_driver import Screen
from tests.iron_tide.battlefield import COMBAT_STEP, MIDDLE, regiment
from tests.iron_tide.made_up import enter_charts, give_result
from tests.iron_tide.test_battles import FROM, WEST, toward
from tests.sharing.secret_games import do, look, sit
from tests.sharing.test_secrets import everything, export

pytestmark = pytest.mark.slow
GRENADIERS, RIFLES = "Grenadiers (A-6)", "Rifles (A-6)"


def set_up(screen, on_roster=False):
    """Puts a German regiment (id 1) beside an Allied one (id 2), in a German Combat Phase."""
    placed = (regiment("german", "Grenadiers"), FROM), (regiment("allied", "Rifles"), MIDDLE)
    arrivals = [
        Arrival(counter=each, hex=None if on_roster else hex, on_roster=on_roster) for each, hex in placed
    ]
    screen.dashboard.open_game.record(UnitsAdded(arrivals=tuple(arrivals)))
    look(screen).tap("Turn", "Go to turn 2", f"Go to step {COMBAT_STEP}")
    return screen


def keep_chit(screen, unit, full, reduced):
    look(screen).tap(*["Combat"] * bool(screen.dashboard.open_game.seat.side), f"{unit}: no chit kept")
    screen.type("Full", str(full))
    screen.type("Reduced", str(reduced))
    screen.tap("Keep it hidden")


def declare(screen):
    look(screen).tap("Map", "Attack tool")
    screen.tap_hex(MIDDLE, FROM)
    screen.tap("Declare the attack", "Clear")


@pytest.fixture
def seats(database):
    enter_charts(Charts(database))
    return set_up(sit(database, "iron-tide", "german")), sit(database, "iron-tide", "allied")


def test_a_missing_cell_is_asked_for_and_one_undo_takes_back_the_whole_attack(database):
    screen = set_up(Screen(database, "iron-tide"))
    before = screen.state
    declare(screen)
    screen.tap("No air", "Strength 9", "Strength 3", "Roll 7")
    give_result(screen, "D1-(1)")
    screen.tap("Its reduced side is not 0", "Retreat 1 hex")
    screen.tap_hex(toward(WEST), MIDDLE)
    grenadiers, rifles = screen.state.position.units.values()
    assert (grenadiers.hex, rifles.hex, rifles.reduced) == (MIDDLE, toward(WEST), True)
    assert (
        screen.dashboard.open_game.line[-1].outcome.headline
        == "At 2020: German attack at 3:1, roll 7: D1-(1)"
    )
    assert screen.state.chit_strength(grenadiers) == 9
    screen.tap("Undo")
    assert screen.state == before


def test_a_result_that_is_entered_elsewhere_can_still_be_carried_out(database):
    screen = set_up(Screen(database, "iron-tide"))
    declare(screen)
    screen.tap("No air", "Strength 9", "Strength 3", "Roll 10")
    enter_charts(Charts(database))
    look(screen).tap("Carry out the result")
    assert not screen.dashboard.open_game.line[-1].event.unfinished


def test_each_seat_makes_its_own_choices_and_reads_its_own_chit(seats):
    german, allied = seats
    keep_chit(german, GRENADIERS, 9, 5)
    keep_chit(allied, RIFLES, 3, 0)
    declare(german)
    waiting = german.dashboard.open_game.line[-1]
    do(german, "battle", "choose", german.dashboard.page.parts["battle"].place, "no air")
    assert german.text("toast").startswith("Only the seat of")
    assert german.dashboard.open_game.line[-1] == waiting
    look(allied).tap("Map", "Attack tool", "No air")
    look(german).tap("Read the kept chit")
    look(allied).tap("Read the kept chit")
    look(german).tap("Roll 6")
    look(allied).tap("Read the kept chit")
    assert allied.state.position.unit(2).size == "cadre"
    assert "allied" not in look(german).state.chits


def test_a_shared_screen_hides_the_chits_on_leaving_the_view(database):
    screen = set_up(Screen(database, "iron-tide"))
    screen.tap("Combat", "Show the German counters' chits")
    keep_chit(screen, GRENADIERS, 9, 4)
    assert f"{GRENADIERS}: chit 9" in [each.name for each in screen.buttons()]
    screen.tap("Map", "Attack tool")
    assert f"{GRENADIERS}: chit 9" not in [each.name for each in screen.buttons()]


def test_roster_units_are_one_tap_and_take_their_losses(database):
    enter_charts(Charts(database))
    screen = set_up(Screen(database, "iron-tide"), on_roster=True)
    screen.tap("Combat", "Show the German counters' chits")
    keep_chit(screen, GRENADIERS, 9, 5)
    screen.tap(f"Attack: {GRENADIERS}", f"Defence: {RIFLES}", "Defence unit 1: infantry A?", "Strength 3")
    screen.tap("Roll 6", f"{RIFLES} loses a step")
    grenadiers, rifles = screen.state.position.roster
    assert (grenadiers.has_attacked, rifles.reduced, screen.state.chit_under(rifles).full) == (True, True, 3)
    screen.tap(f"{RIFLES}, reduced, loses a step")
    assert screen.state.position.unit(2).size == "cadre"
    assert not screen.state.chits["allied"]


def test_a_loaded_game_attacks_a_target_with_the_chits_of_its_seat(seats, tmp_path):
    german, _ = seats
    keep_chit(german, GRENADIERS, 9, 5)
    (path := tmp_path / "game.json").write_text(export(german))
    assert (
        assistant.load(path, seat="german").ask("combat", target=MIDDLE, strengths={2: 3}).answer.odds
        == "3:1"
    )
    with pytest.raises(assistant.BadInput, match="give the strength of Grenadiers"):
        assistant.load(path, seat="allied").ask("combat", target=MIDDLE, strengths={2: 3})


def test_no_chit_reaches_the_other_seat(tmp_path):
    """One regiment stays out of battle, and the other shows only its front. The rest differs."""
    seen, owned = [], []
    for hidden, back in ((8, 5), (6, 0)):
        seed_chance()  # so that both games show the same drills
        with closing(Database(tmp_path / str(hidden))) as database:
            enter_charts(Charts(database))
            german, allied = (
                set_up(sit(database, "iron-tide", "german")),
                sit(database, "iron-tide", "allied"),
            )
            idle = Arrival(counter=regiment("german", "Reserves"), hex="2025")
            german.dashboard.open_game.record(UnitsAdded(arrivals=(idle,)))
            keep_chit(german, "Reserves (A-6)", hidden, back)
            keep_chit(german, GRENADIERS, 9, back)
            declare(german)
            look(allied).tap("Map", "Attack tool", "No air")
            look(german).tap("Read the kept chit")
            look(allied).tap("Strength 3")
            look(german).tap("Roll 10")
            (path := tmp_path / f"{hidden}.json").write_text(export(german))
            loaded = assistant.load(path, seat="allied")
            frames = [
                each.drop(columns="time", errors="ignore").to_csv()
                for each in (loaded.log, loaded.units, loaded.combats)
            ]
            whole = german.dashboard.open_game.saved.state
            drawn = [MAP_SPEC.counter(unit) for unit in whole.position.units.values()]
            owned.append(assistant.load(path, seat="german").units.to_csv())
            seen.append((everything(allied), frames, drawn, repr(whole.position)))
    assert seen[0] == seen[1]
    assert owned[0] != owned[1]
