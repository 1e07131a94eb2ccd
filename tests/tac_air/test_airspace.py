"""The airspace plan (20.5.2), and the solitaire rolls (24.2)."""

from assistant.games.tac_air.air.airspace_plan import AirspacePlan
from assistant.games.tac_air.air.readiness import Flight
from assistant.games.tac_air.air.solitaire import Leanings, allocation, alternative
from assistant.games.tac_air.options import Options
from tests.dashboard_driver import Screen
from tests.tac_air.made_up import BARE, ask
from tests.tac_air.test_dashboard import switch_on

WRITTEN = (
    "Airspace plan. Weapons Hold: row G5 to G8. Weapons Tight (Hold in round 3): Q15. Weapons Free: elsewhere"
)


def sealed(screen):
    switch_on(screen, "friend_or_foe")
    screen.tap("Turn", "Next step", "Flights", "Plan the airspace")
    screen.tap_hex("G5", "G8")
    screen.tap("Add another area", "Tight", "Round 3")
    screen.tap_hex("Q15")
    screen.tap("Seal the plan")


def test_a_sealed_plan_leaves_the_shared_screen_until_it_is_revealed(database):
    screen = Screen(database, "tac-air")
    sealed(screen)
    assert screen.state.papers[0].text == WRITTEN
    assert screen.dashboard.open_game.line[-1].outcome.headline == "Sealed: a Pact note"
    assert "G5" not in screen.dashboard.screen.html
    assert not screen.views()["map"].tool.draw()[1].shades
    screen.tap("Flights", "Reveal the note", "Plan the airspace")
    assert set(screen.views()["map"].tool.draw()[1].shades["reach"]) == {"G5", "G6", "G7", "G8"}


def test_the_other_side_is_given_no_part_of_a_plan(database):
    screen = Screen(database, "tac-air")
    sealed(screen)
    assert screen.state.seen_by({"pact"}).airspace_plan("pact", "pact")
    assert "G5" not in repr(screen.state.seen_by({"nato"}).papers)
    assert screen.dashboard.open_game.line[-1].event.withheld().as_json().get("plan") is None
    assert screen.state.but(turn=2).airspace_plan("pact", "pact") is None


def test_a_plan_agrees_with_the_airspace_question():
    areas = [
        {"corners": ["Q15"], "within": 2, "order": "tight", "hold_rounds": [3]},
        {"corners": ["Q16"], "order": "free"},
    ]
    plan, hexes = AirspacePlan.parse({"areas": areas, "remaining": "hold"}), ["Q15", "Q16", "Q17", "Q20"]
    for air_round, held in ((3, ["Q15", "Q17", "Q20"]), (4, ["Q20"])):
        asked = {"areas": areas, "remaining": "hold", "air_round": air_round}
        assert plan.held(BARE.board, air_round, hexes) == held
        assert [hex for hex in hexes if ask("airspace", hex=hex, **asked).answer.weapons == "hold"] == held


def test_the_dice_decide_only_what_is_open():
    track = [
        Flight(number=1, type="F-16"),
        Flight(number=2, type="A-10"),
        Flight(number=3, type="F-16"),
        Flight(number=4, type="F-16", half_flight=True),
        Flight(number=5, type="F-16", box="refuel"),
    ]
    first, slow, idle = allocation(track, Leanings(), Options(), iter([4, 3, 4, 6, 1, 2, 3, 5]).__next__)
    assert all(each in first.text for each in ("flies", "AC (roll 3)", "alone (roll 4)", "AI (roll 6)"))
    assert [each in slow.text for each in ("AC", "stacked (roll 2)", "DAS (roll 3)")] == [False, True, True]
    assert idle.text == "F-16 3 stays in the Ready box (roll 5)."
    assert alternative(4, iter([6, 5, 4]).__next__).text == "Use alternative 4 of your 4."


def test_one_button_rolls_for_every_ready_unit(database):
    screen = Screen(database, "tac-air")
    screen.tap("Turn", "Next step", "Flights", "Roll for the ready units")
    assert all(
        name in screen.text("solitaire") for name in ("MiG-29 10", "MiG-29 11", "Su-25 22", "Su-25 23")
    )
