"""The set-up: its errata (3.0), landings (3.2), the off-map box (3.3) and air units under 21.0."""

import pytest

from assistant import BadInput, ask
from assistant.games.red_tide import south
from assistant.games.red_tide.air import basing
from assistant.games.red_tide.air.events import AircraftMoved
from assistant.games.red_tide.map.counters import AirCounter
from assistant.games.red_tide.setting_up.placing import Placement, set_up
from assistant.games.red_tide.turn.reinforcements import may_land
from assistant.importers.sheets.counters import read_cells
from tests.dashboard_driver import Screen
from tests.red_tide.air_forces import AIRFIELDS, EAST, REAR
from tests.red_tide.asking import WEST, rules, texts
from tests.red_tide.field import HERE, counter
from tests.red_tide.theatre import Theatre

DANE = counter("danish", kind="mechanized", size="brigade")


def test_the_three_misprinted_counters_set_up_where_the_errata_say():
    theatre = Theatre(shipped=True)
    land = {1: DANE.but(hex="0653"), 2: DANE.but(hex="0802"), 3: counter("danish", hex="0653")}
    theatre.play(set_up(theatre.state, theatre.context, land))
    assert "sets up in 0654 (not 0653)" in texts(theatre.outcome.lines)
    helicopters = AirCounter(nation="west_german", helicopter=True, hex="0234")
    theatre.play(basing.air_set_up(theatre.state, theatre.context, {4: helicopters}))
    assert theatre.where(*theatre.state.position.pieces.values()) == ["0654", "0803", "0653", "0235"]


def test_the_errata_are_told_in_the_first_step_and_when_a_counter_is_put_in_its_misprinted_hex():
    first, later = (texts(ask(WEST, "turn", turn=1, step=step).notes) for step in (1, 2))
    assert [(hex in first, hex in later) for hex in ("0654", "0803", "0235")] == [(True, False)] * 3
    theatre = Theatre(shipped=True)
    placement = Placement(theatre.state, theatre.context, *theatre.put(None, DANE))
    assert [rules(placement.warnings(hex)) for hex in ("0802", "0803")] == [["3.0"], []]
    with pytest.raises(BadInput, match=r"sets up in 0235 \(not 0234\)"):
        theatre.base("0234", "west_german", helicopter=True)


@pytest.mark.parametrize(
    ("nation", "kind", "lands"),
    [("soviet", "special_forces", True), ("uk", "marine", True), ("uk", "special_forces", False)],
)
def test_the_spetsnaz_brigade_lands_as_the_marines_do(nation, kind, lands):
    theatre = Theatre()
    (unit,) = theatre.put(None, counter(nation, kind=kind, turn=4))
    assert [may_land(unit, theatre.context.board, turn) for turn in (1, 2, 3)] == [False, lands, False]


def test_in_a_free_deployment_air_units_wait_and_keep_to_their_nations_limits():
    theatre = Theatre(*AIRFIELDS, free_deployment=True)
    wing = {1: AirCounter(nation="uk", hex=HERE), 2: AirCounter(nation="soviet", hex=EAST)}
    theatre.play(basing.air_set_up(theatre.state, theatre.context, wing))
    british, soviet = theatre.state.position.aircraft.values()
    assert theatre.where(british, soviet) == [None, None]
    assert basing.legal_bases(theatre.state, theatre.context, british, boundary="0825") == [HERE]

    def base(hex):
        move = AircraftMoved(unit=british.id, hex=hex)
        theatre.play(basing.with_caveats(theatre.state, theatre.context, move, boundary="0825"))
        return theatre.outcome.headline.split(". ")[1:]

    assert base(HERE) == ["The Pact sets up all its units first (21.0)"]
    theatre.play(AircraftMoved(unit=soviet.id, box="off_map"))
    assert (base(HERE), base(REAR)) == ([], ["UK units set up north of the US Set-up Boundary (21.0)"])
    theatre.reach(1, 5)
    assert base(REAR) == []


def test_air_units_count_among_the_two_us_units_in_the_north():
    theatre = Theatre(*AIRFIELDS, free_deployment=True)
    third = theatre.put(None, counter("us"))
    for warned in ([], ["21.0"]):
        theatre.base(HERE, "us")
        assert (
            rules(Placement(theatre.state, theatre.context, *third, boundary="0825").warnings(HERE)) == warned
        )


def test_a_pact_air_unit_that_is_set_up_may_go_to_the_off_map_box_until_play_begins(database):
    screen = Screen(database)
    screen.tap("Games and settings", "Start", "Air", "Bases page")
    board = Theatre(shipped=True).context.board
    screen.type(
        "Its base",
        next(hex for hex, at in board.hexes.items() if at.airfield and at.country == "east_germany"),
    )
    screen.tap("Add the air unit", "More for Soviet fixed-wing (1)", "To the Off-Map box")
    assert [each.box for each in screen.state.position.aircraft.values()] == ["off_map"]


@pytest.mark.parametrize(
    ("printed", "kind"),
    [
        ("Armored Cav.", "recon"),
        ("Self-Propelled Art", "artillery"),
        ("Riverine Engineer", "engineer"),
        ("Amphibious SF", "special_forces"),
    ],
)
def test_a_kind_may_be_given_as_souths_rulebook_prints_it(printed, kind):
    cells = {"nation": "us", "kind": printed, "front": "2-2-6"}
    assert read_cells(south.GAME, Theatre(game=south.GAME.id).context, cells).counter.kind == kind
