"""Munitions factories (17.0): West's chart, which the owner enters, and South's."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from assistant import BadInput, ask
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air.missions import sam_is_ignored
from assistant.games.red_tide.victory import penalties
from assistant.games.red_tide.victory.events import FactoryValued
from assistant.games.red_tide.victory.factories import WEST_MUNITIONS, FactoryLookup
from tests.red_tide.asking import texts
from tests.red_tide.field import HERE, N, S, counter, leader
from tests.red_tide.theatre import SOUTH, WEST, Theatre, flyer, ground, mission

SOVIET, US = counter("soviet"), counter("us")
CHART = {("A", "Points"): "5", ("A", "Penalty"): "A made-up penalty", ("K", "Points"): "0"}
HEXES = {
    "Q": "3809", "R": "3307", "S": "3208", "T": "3211", "U": "2816",
    "V": "2309", "W": "2310", "X": "2311", "Y": "2219", "Z": "2118",
}  # fmt: skip


def west(letter="A", chart=CHART, **options):
    theatre = Theatre(ground(HERE, factory=letter), **options)
    theatre.enter(WEST_MUNITIONS, chart)
    return theatre


def capture(theatre, hex=HERE, unit=SOVIET, then=(S,)):
    theatre.march(theatre.put(None, unit), hex, *then)


def bomb(theatre, hex=HERE):
    theatre.fly(mission("pact", hex, [flyer("soviet", "munitions")]), 4)


def south(letter):
    theatre = Theatre(game=SOUTH, shipped=True)
    return theatre, lambda: capture(theatre, HEXES[letter], then=())


def test_without_wests_chart_the_answer_names_it_and_invents_nothing():
    theatre = west(chart={})
    ruling = FactoryLookup(letter="A").ask(theatre.context)
    assert (ruling.answer.penalty, ruling.answer.points, ruling.needs) == (None, None, (WEST_MUNITIONS.id,))
    theatre.enter(WEST_MUNITIONS, CHART)
    ruling = FactoryLookup(letter="A").ask(theatre.context)
    assert (ruling.answer.penalty, ruling.answer.points, ruling.needs) == ("A made-up penalty", 5, ())


def test_the_tally_says_that_it_lacks_a_factorys_points_until_they_are_entered():
    theatre = west(chart={})
    capture(theatre)
    assert (from_state.standing(theatre.state).answer.missing, theatre.winner()) == (("factory A",), None)
    theatre.play(FactoryValued(letter="A", points=4))
    assert (from_state.standing(theatre.state).answer.missing, theatre.state.points) == ((), -41)


@pytest.mark.parametrize(
    ("lose", "points"), [(capture, 5), (bomb, 5), (lambda each: each.nuke("pact", HERE), 0)]
)
def test_capture_a_strike_or_a_detonation_brings_the_penalty_but_a_nuked_hex_scores_nothing(lose, points):
    theatre = west()
    lose(theatre)
    assert "A made-up penalty" in texts(theatre.outcome.lines)
    assert (theatre.state.points, theatre.due()) == (-45 + points, ["17.0"])


@pytest.mark.parametrize(("options", "bombed"), [({}, -40), ({"factories_need_capture": True}, -45)])
def test_a_bombed_factory_scores_at_once_or_by_option_when_it_is_captured(options, bombed):
    theatre = west(**options)
    bomb(theatre)
    assert (theatre.state.points, theatre.state.owed) == (bombed, ("A",))
    for _ in range(2):
        capture(theatre)
        assert (theatre.state.points, theatre.state.owed) == (-40, ("A",))


def test_the_penalty_comes_once_and_recapture_undoes_nothing():
    theatre = west()
    capture(theatre)
    theatre.pay("A")
    capture(theatre, unit=US, then=[N])
    capture(theatre)
    assert (theatre.state.points, theatre.due()) == (-40, [])
    with pytest.raises(BadInput, match="lost already"):
        bomb(theatre)


@pytest.mark.parametrize("unit", [leader("soviet"), US])
def test_only_a_pact_land_unit_captures_a_factory(unit):
    theatre = west()
    capture(theatre, unit=unit)
    assert theatre.state.factories == {}


@pytest.mark.parametrize(("letter", "ignoring"), [("K", ["pact"]), ("A", [])])
def test_once_k_is_lost_the_pact_ignores_sam_hits(letter, ignoring):
    theatre = west(letter)
    capture(theatre)
    assert [
        side for side in ("pact", "nato") if sam_is_ignored(theatre.state, theatre.context, side, N)
    ] == ignoring


@pytest.mark.parametrize(("game", "letter"), [(WEST, "Q"), (SOUTH, "K")])
def test_a_letter_of_the_other_map_is_refused(game, letter):
    with pytest.raises(BadInput, match="is on the map of"):
        ask(game, "factory", letter=letter)


@pytest.mark.parametrize("letter", HEXES)
@pytest.mark.parametrize("by_air", [False, True])
def test_in_south_y_and_z_add_to_the_victory_roll_and_the_others_are_owed(letter, by_air):
    theatre, lose = south(letter)
    bomb(theatre, HEXES[letter]) if by_air else lose()
    expected = (-2 + 1, ()) if letter in "YZ" else (-2, (letter,))
    assert (theatre.victory_roll().modifier, theatre.state.owed) == expected


@pytest.mark.parametrize(
    ("letter", "sufferers"),
    [
        ("R", {"us jet": "lost", "us helicopter": "lost"}),
        ("S", {"mountain": 1}),
        ("T", {"airmobile": 1, "helicopter": "lost"}),
        ("U", {"leader": "lost"}),
        ("V", {"motorized": 1}),
        ("W", {"mechanized": 1}),
        ("X", {"jet": "lost", "helicopter": "lost"}),
    ],
)
def test_each_of_souths_penalties_falls_only_on_the_units_that_it_names(letter, sufferers):
    theatre, lose = south(letter)
    pieces = {}
    for nation, prefix in (("italian", ""), ("us", "us ")):
        for kind in ("mountain", "airmobile", "motorized", "mechanized", "armor"):
            (pieces[prefix + kind],) = theatre.put("2515", counter(nation, kind=kind))
            theatre.put(None, counter(nation, kind=kind, turn=9))
        (pieces[prefix + "leader"],) = theatre.put("2515", leader(nation))
        pieces[prefix + "jet"] = theatre.base("2114", nation)
        pieces[prefix + "helicopter"] = theatre.base("2114", nation, helicopter=True)
        theatre.base(None, nation, turn=9)
    lose()
    assert set(penalties.candidates(theatre.state, letter)) == {pieces[name] for name in sufferers}
    before = theatre.state
    for name, fate in sufferers.items():
        theatre.state = before
        theatre.pay(letter, pieces[name])
        assert (theatre.where if fate == "lost" else theatre.steps)(pieces[name]) == [fate]
        assert theatre.state.owed == ()


def test_q_delays_a_pending_italian_by_the_highest_of_three_dice():
    highest = Counter(map(max, product(range(1, 7), repeat=3)))
    assert penalties.DELAY.chances(int) == {turns: Fraction(ways, 216) for turns, ways in highest.items()}
    theatre, lose = south("Q")
    pending, _ = theatre.put(None, counter("italian", turn=3), counter("french", turn=3))
    theatre.put("2515", counter("italian", turn=1))
    lose()
    assert penalties.candidates(theatre.state, "Q") == [pending]
    with pytest.raises(BadInput, match="1 to 6"):
        theatre.pay("Q", pending, 7)
    theatre.pay("Q", pending, 5)
    assert [theatre.piece(pending).is_due(turn) for turn in (7, 8)] == [False, True]


@pytest.mark.parametrize(("lost", "offered"), [(False, ["italian 2515", "none"]), (True, None)])
def test_after_u_the_italian_leader_never_emerges(lost, offered):
    theatre, lose = south("U")
    if lost:
        lose()
    theatre.put("2515", counter("italian"))
    theatre.put("2516", SOVIET)
    assert theatre.fight("2516", "[S]", rolls=[2]) == offered
