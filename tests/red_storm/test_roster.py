"""The roster, through the dashboard."""

import pytest

from assistant.core.errors import BadInput
from assistant.games.red_storm import from_state
from assistant.games.red_storm.combat.attacks import Combat
from assistant.games.red_storm.roster import stocks
from assistant.games.red_storm.roster.aircraft import listed_types
from assistant.games.red_storm.roster.events import UnitCorrected
from assistant.games.red_storm.roster.units import listed_counters
from assistant.games.red_storm.turn.setting_up import AIRBORNE, FORMATIONS, POOLS
from assistant.ui.games.red_storm.records import RedStormRecords
from tests.dashboard_driver import Screen
from tests.red_storm.asking import STORM


@pytest.fixture
def screen(database):
    screen = Screen(database, STORM)
    screen.tap("Roster", "Begin the roster")
    return screen


def unit(screen, name):
    return next(each for each in screen.state.position.units.values() if str(each) == name)


def open_row(screen, side, name):
    screen.tap("Roster", side)
    row = next(each for each in screen.buttons() if each.name.startswith(f"{name}, "))
    if row.attributes["aria-pressed"] != "true":
        screen.press(row)


def add_type(screen, side, name, *taps):
    screen.tap("Roster", side)
    screen.type("Another type", name)
    screen.submit("Another type")
    screen.tap(*taps)


def counts(screen, side, name):
    kind = screen.state.aircraft[side, name]
    return kind.undamaged, kind.damaged, kind.eliminated


@pytest.mark.parametrize("side", POOLS)
def test_the_lists_add_up_to_the_books_totals(side):
    names = [each.name for each in listed_counters() if each.side == side]
    assert len({*names}) == sum(count for _, count in FORMATIONS[side].values()) + AIRBORNE[side]
    assert sum(each.to_come for each in listed_types() if each.side == side) == POOLS[side].air


def test_a_rating_is_asked_for_once_and_remembered_for_the_next_game(screen):
    screen.tap("Attack", "Attacker: 16G", "Defender: US 1", "Attacker 5", "Armour", "Defender 4", "Roll 3")
    assert unit(screen, "US 1").hits == 1
    screen.tap("Attacker: 16G", "Defender: US 1", "Roll 2")
    assert unit(screen, "US 1").hits == 2
    screen.tap("Same again", "Roll 2")
    assert unit(screen, "US 1").eliminated
    screen.tap("Games and settings", "Start", "Roster", "Begin the roster")
    known = [(each.counter.rating, each.counter.armour, each.hits) for each in screen.state.position.roster]
    assert sorted(each for each in known if each[0]) == [(4, False, 0), (5, True, 0)]


def test_a_result_with_its_choices_is_one_undo(screen):
    open_row(screen, "NATO", "UK 1")
    screen.tap("Rating 4", "Add artillery", "Add engineer")
    before = screen.state
    screen.tap("Attack", "Attacker: 2G", "Attacker 3", "Defender: UK 1", "Roll 1", "Lose the artillery")
    assert (unit(screen, "UK 1").hits, unit(screen, "UK 1").assets) == (1, ("engineer",))
    assert (stocks.destroyed(screen.state, "nato"), stocks.in_box(screen.state, "nato")) == (
        ["artillery"],
        16,
    )
    screen.tap("Undo")
    assert screen.state == before
    screen.tap("Roll 3")
    assert unit(screen, "UK 1").hits == 0
    screen.tap("It takes the hit", "Return the artillery")
    assert (unit(screen, "UK 1").hits, unit(screen, "UK 1").assets) == (1, ("engineer",))
    assert (stocks.destroyed(screen.state, "nato"), stocks.in_box(screen.state, "nato")) == ([], 17)
    screen.tap("Correct this attack", "Roll 9", "Save the correction")
    assert unit(screen, "UK 1") == before.position.unit(unit(screen, "UK 1").id)


def test_assets_follow_their_rules_and_an_empty_box_can_be_overruled(screen):
    open_row(screen, "NATO", "F 1")
    screen.tap("Add chemical")
    assert "NATO may not use chemicals" in screen.text("toast")
    screen.tap("Engineer assets: more", "Add engineer", "Return the engineer")
    assert "waits for the next turn" in screen.text("unit-details")
    screen.tap("Add engineer anyway")
    assert unit(screen, "F 1").assets == ("engineer",)
    open_row(screen, "The Pact", "16G")
    screen.tap("Add chemical")
    assert "The East Germans leave" in screen.text("toast")
    gone = {str(each) for each in screen.state.position.units.values() if each.eliminated}
    assert gone == {"4G-EG", "1G-EG", "9-EG", "7-EG", "8-EG"}
    assert stocks.in_box(screen.state, "pact", "chemical") == 4


def test_air_losses_follow_the_roster_and_a_sealed_plan_does_not_show_in_it(screen):
    add_type(screen, "The Pact", "Fulcrum", "Black 4", "Undamaged: more")
    add_type(screen, "NATO", "Eagle", "Yellow 5")
    before = screen.state.seen_by(["nato"])
    screen.tap("Air", "Deploy page", "Deploy for the Pact", "Add Fulcrum black 4")
    screen.tap("South superiority", "Add Fulcrum black 4", "Seal")
    assert screen.state.seen_by(["nato"]) == before.noting(sealed={"pact": None})
    assert "Fulcrum" not in str(screen.dashboard.open_game.line[-1].outcome)
    screen.tap("Deploy for NATO", "Add Eagle yellow 5", "Seal", "Reveal both")
    screen.tap("Sector page", "Roll 3", "Roll 1", "Roll 2")
    assert (counts(screen, "pact", "Fulcrum"), counts(screen, "nato", "Eagle")) == ((1, 0, 1), (0, 1, 0))
    pact, nato = (from_state.with_survivors(screen.state, *each) for each in screen.state.now.plans.items())
    assert (len(pact.units), [each.damaged for each in nato.units]) == (1, [True])
    screen.tap("Undo")
    assert (counts(screen, "pact", "Fulcrum"), counts(screen, "nato", "Eagle")) == ((2, 0, 0), (1, 0, 0))
    screen.tap("Games and settings", "Start", "Roster", "Begin the roster")
    assert [str(each) for each in screen.state.aircraft["pact", "Fulcrum"].units] == ["Fulcrum black 4"] * 2


def test_a_strike_hits_a_unit_and_a_repair_mends_it(screen):
    screen.tap("Strike", "Green 4", "Target: WG 1", "Target 5", "Roll 2", "Roll 4")
    assert unit(screen, "WG 1").hits == 2
    screen.tap("Turn", "NATO repairs", "Repair: WG 1", "Record the repair", "Record the repair")
    assert unit(screen, "WG 1").hits == 1
    assert "only one hit a turn" in screen.text("toast")


def test_reinforcements_join_the_roster_and_a_corrected_draw_takes_them_back(screen):
    screen.tap("Turn", *["Next step"] * 6, "Reinforcement roll 6", "Reinforcement roll 2")
    drawn = [str(each) for each in screen.state.position.roster if each.is_unnamed]
    assert drawn == ["Pact new 1", "Pact new 2", "NATO new 1", "NATO new 2", "NATO new 3"]
    screen.tap("Drew MiG-21", "Drew MiG-21", "Drew Su-24")
    assert (counts(screen, "pact", "MiG-21"), stocks.undrawn_aircraft(screen.state, "pact")) == ((2, 0, 0), 0)
    open_row(screen, "The Pact", "Pact new 1")
    screen.tap("Rating 3")
    assert screen.dashboard.open_game.recall("roster") is None
    screen.type("Its name", "120G")
    screen.submit("Its name")
    assert screen.dashboard.open_game.recall("roster")["land"] == {"120G": {"rating": 3, "armour": False}}


def test_a_loaded_game_lists_its_units_and_fills_a_combat_from_them(screen):
    screen.tap("Attack", "Attacker: 16G", "Defender: US 1", "Attacker 5", "Defender 4", "Roll 3")
    rows = {each.name: each for each in RedStormRecords().units(screen.state)}
    assert (rows["US 1"].attack, rows["US 1"].hits, rows["US 1"].nation) == (4, 1, "United States")
    assert (rows["2G"].attack, rows["MiG-21"].status) == (None, "waiting")
    context = screen.dashboard.open_game.context
    filled = from_state.fill(Combat, screen.state, context, {"attacker": "US 1", "defender": "16G"})
    expected = Combat(side="nato", rating=4, hits=1, defender_rating=5, pact_used_chemicals=False)
    assert Combat.parse(filled.fields) == expected
    with pytest.raises(BadInput, match="no unit 'US 99'"):
        from_state.fill(Combat, screen.state, context, {"attacker": "US 99"})


def test_the_coach_logs_a_run_of_dice_once_and_keeps_out_of_the_owners_data(database):
    screen = Screen(database, STORM)
    screen.tap("Learn", "Start the guided game", "Try it")
    screen.type("Your answer", "6")
    screen.submit("Your answer")
    screen.tap("Seal the Pact's deployment", "Seal NATO's deployment", "Reveal both", "Next step")
    screen.tap("Roll 2", "Roll 9", "Next step", "Add the artillery", "Roll 2", "Roll 3", "Roll 8")
    kinds = [moment.event.kind for moment in screen.dashboard.open_game.line]
    assert kinds[-4:] == ["sector", "step", "asset", "strike"]
    assert (counts(screen, "pact", "Practice bomber"), unit(screen, "Blue Rifles").hits) == ((0, 1, 0), 1)
    open_row(screen, "NATO", "Blue Tanks")
    screen.tap("Rating 3")
    assert screen.dashboard.open_game.user_data.recall(STORM, "roster") is None


def test_a_raid_damages_the_awacs_and_the_next_eliminates_it(screen):
    add_type(screen, "The Pact", "Fulcrum", "Black 4")
    open_row(screen, "NATO", "E-3 Sentry")
    screen.tap("Undamaged: more", "Air", "AWACS page", "Add Fulcrum black 4", "Roll 2")
    assert counts(screen, "nato", "E-3 Sentry") == (0, 1, 0)
    screen.tap("South", "Add Fulcrum black 4", "Roll 2")
    assert "eliminated" in screen.text("verdict")
    assert counts(screen, "nato", "E-3 Sentry") == (0, 0, 1)


def test_an_airlifts_loss_roll_hits_its_unit(screen):
    screen.tap("Strike", "Airlift page", "Enter the missing chart")
    screen.type("Aborted and damaged: Contested", "3 or less")
    screen.type("Performed: Contested", "4+")
    screen.tap("Keep the chart", "Strike", "Airborne unit: 103G", "Airborne unit 3", "Loss roll 1")
    assert (unit(screen, "103G").counter.rating, unit(screen, "103G").hits) == (3, 1)
    screen.tap("Loss roll 8")
    assert unit(screen, "103G").hits == 0


def test_a_name_that_two_units_share_is_refused_with_their_ids(screen):
    open_game, first, second = screen.dashboard.open_game, unit(screen, "16G"), unit(screen, "2G")
    open_game.record(UnitCorrected(unit=second.id, counter=first.counter, hits=0))
    with pytest.raises(BadInput, match="give an id: 1 or 2"):
        from_state.fill(Combat, screen.state, open_game.context, {"attacker": "16G"})


@pytest.mark.parametrize("answer", [(), ("Armour",)])
def test_a_unit_first_rated_as_a_defender_is_asked_its_kind_when_it_attacks(screen, answer):
    screen.tap("Attack", "Attacker: 16G", "Defender: US 1", "Attacker 5", "Defender 4", "Roll 9")
    assert not unit(screen, "16G").counter.kind_unknown
    screen.tap("NATO attacks", "Attacker: US 1")
    assert "Is it armour?" in screen.text("roster-picks")
    screen.tap(*answer, "Defender: 16G", "Roll 9")
    counter = unit(screen, "US 1").counter
    assert (counter.armour, counter.kind_unknown) == (bool(answer), False)


def test_a_unit_that_attacks_a_second_space_in_a_turn_is_warned_of(screen):
    warning = "16G has already attacked this turn"
    screen.tap("Attack", "Attacker: 16G", "Attacker 5", "Defender: US 1", "Defender 4")
    assert warning not in screen.text("roster-picks")
    screen.tap("Roll 3", "Correct this attack")
    assert warning not in screen.text("roster-picks")
    screen.tap("Cancel", "Attack the second unit")
    assert warning not in screen.text("roster-picks")
    screen.tap("Clear", "Attacker: 16G")
    assert warning in screen.text("roster-picks")
    screen.tap("Clear", "Turn", "Go to turn 2", "Attack", "Attacker: 16G")
    assert warning not in screen.text("roster-picks")


def test_hits_or_assets_that_the_roster_lacks_are_warned_of_and_never_logged_as_its_loss(screen):
    screen.tap("Attack", "Attacker: 2G", "Attacker 3", "Defender: UK 1", "Defender 4")
    assert "On the roster" not in screen.text("roster-picks")
    screen.tap("Defender's artillery", "Defender's hits: 0")
    assert "On the roster, UK 1 has 0 hits and no assets." in screen.text("roster-picks")
    screen.tap("Defender's hits: 1", "Defender's hits: 2", "Roll 1")
    assert screen.dashboard.open_game.line[-1].outcome.lines[-1].text == "On the roster, UK 1 now has 1 hit"


def test_an_asset_that_was_left_out_of_the_roll_is_logged_when_a_hit_returns_it(screen):
    open_row(screen, "NATO", "UK 1")
    screen.tap("Rating 4", "Add artillery", "Add engineer")
    screen.tap("Attack", "Attacker: 2G", "Attacker 3", "Defender: UK 1", "Defender's engineer", "Roll 2")
    assert unit(screen, "UK 1").assets == ("artillery",)
    assert "UK 1 returns its engineer asset to the box and now has 1 hit" in screen.text("result")


@pytest.mark.parametrize(
    ("page", "pick"), [("Strike page", "Target: US 1"), ("Airlift page", "Airborne unit: 103G")]
)
def test_a_flight_warns_of_hits_that_the_roster_lacks(screen, page, pick):
    screen.tap("Strike", page, "The Pact flies", pick)
    assert "On the roster" not in screen.text("roster-picks")
    screen.tap("Hits so far: more")
    assert "has 0 hits" in screen.text("roster-picks")
