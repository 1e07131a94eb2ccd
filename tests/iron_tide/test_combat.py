"""Odds, shifts, results and the lab."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import permutations

import pytest

from assistant import BadInput
from assistant.core.charts import Chart, MissingChart
from assistant.games.iron_tide.combat.chits import cup, draws
from assistant.games.iron_tide.combat.codes import read_result
from assistant.games.iron_tide.combat.prospects import LAB, Prospects
from assistant.games.iron_tide.units import Undrawn
from tests.iron_tide.made_up import CHARTED, FORMS, ask, attack, context, unit

TEAM = [unit(6), unit(2, "armor")]
US_MECH = unit(4, "mech_infantry", nation="us")
RED_A = {"chit": {"colour": "red", "rating": "A"}}


def test_the_books_example_of_odds():
    ruling = ask("combat", **attack(25, 12))
    assert (ruling.answer.odds, ruling.answer.points_to_next_odds) == ("2:1", 11)
    assert ruling.needs == ("iron-tide-results",)


def test_the_books_example_of_a_stack_with_two_regiments():
    regiment, battalion = unit(6, size="regiment"), unit(2, size="battalion")
    with pytest.raises(BadInput, match=r"one regiment .*\(8.3\)"):
        ask("combat", **attack(attackers=[[regiment, regiment, battalion]]))
    answer = ask("combat", **attack(attackers=[[regiment, battalion]], attacker_divisions=1)).answer
    assert (answer.attack, answer.shift) == (8, 1)


def test_the_books_example_of_a_town_in_heavy_woods():
    answer = ask("combat", CHARTED, **attack(16, 4, terrain=["heavy_woods"], position="town")).answer
    assert (answer.line, answer.base_odds, answer.odds) == ("heavy_woods", "4:1", "3:1")


def test_the_books_closing_example():
    support = {"attacker_artillery": 2, "defender_artillery": 1, "attacker_divisions": 1}
    given = attack(defence=8, attackers=[TEAM, [unit(5)]], terrain=["rough"], roll=4, **support)
    # All that the example shows of the printed table.
    cells = {("Rough", f"#{odds}"): f"{odds}:1" for odds in range(1, 5)} | {("4", "#4"): "D1-(1)"}
    at = replace(CHARTED, charts={"iron-tide-results": Chart(FORMS["results"], cells)})
    answer = ask("combat", at, **given).answer
    assert (answer.attack, answer.base_odds, answer.odds, answer.result) == (13, "1:1", "4:1", "D1-(1)")
    choices = ask("result", result="D1-(1)").answer.defender
    assert [(way.retreat, way.steps, way.advance) for way in choices] == [(1, 1, 1), (0, 2, 0)]


def test_the_books_example_of_a_battalion_that_dies_in_place():
    choices = ask("result", result="D2", defender_steps=1).answer.defender
    assert [(way.eliminated, way.advance) for way in choices] == [(False, 2), (True, 1)]


@pytest.mark.parametrize(
    ("given", "strengths", "odds"),
    [
        (attack(7, 8), (7, 8), "1:2"),
        (attack(3, 10), (3, 10), "1:4"),
        (attack(0, 0), (1, 1), "1:1"),
        (attack(across_river=True), (12, 8), "1:1"),
        (attack(position="entrenchment"), (12, 8), "1:1"),
        (attack(position="entrenchment", across_river=True), (12, 12), "1:1"),
        (attack(position="westwall"), (12, 4), "3:1"),
        (attack(position="westwall", across_river=True), (12, 8), "1:1"),
        (attack(side="allied", position="westwall", across_river=True), (12, 12), "1:1"),
        (attack(attackers=[[unit(5, supply="out")], [unit(3, supply="isolated")]]), (5, 4), "1:1"),
        (attack(defenders=[unit(5, supply="out")]), (12, 5), "2:1"),
        (attack(defenders=[unit(5, supply="isolated")], across_river=True), (12, 6), "2:1"),
    ],
)
def test_strengths(given, strengths, odds):
    answer = ask("combat", **given).answer
    assert ((answer.attack, answer.defense), answer.base_odds) == (strengths, odds)


@pytest.mark.parametrize(
    ("given", "shift"),
    [
        (attack(position="city"), -1),
        (attack(side="allied", position="westwall", town=True), -1),
        (attack(attacker_divisions=3, defender_integrity=True), 1),
        (attack(attackers=[TEAM] * 6, across_river=True), 6),
        (attack(attackers=[[unit(6)], [unit(2, "armor")]]), 0),
        (attack(attackers=[[unit(6), unit(2, "antitank")]]), 0),
        (attack(attackers=[TEAM], position="entrenchment"), 0),
        (attack(attackers=[TEAM], position="westwall"), 1),
        (attack(side="allied", attackers=[TEAM], position="westwall"), 0),
        (attack(attackers=[TEAM], defenders=[unit(1, "engineer"), unit(1, "antitank")]), 0),
        (attack(defenders=TEAM), -1),
        (attack(attackers=[[unit(1, "antitank")]], defenders=TEAM), 0),
        (attack(attackers=[TEAM], defenders=[unit(6), unit(2, "armor", hex=2)]), 1),
        (attack(defenders=[US_MECH]), 0),
        (attack(attackers=[TEAM], defenders=[US_MECH]), 0),
        (attack(side="allied", attackers=[[US_MECH]]), 1),
        (attack(side="allied", attackers=[[US_MECH | {"nation": "uk"}]]), 0),
        (attack(attacker_artillery=5, defender_artillery=2), 1),
        (attack(side="allied", attacker_artillery=5), 3),
        (attack(attacker_air_arrived=True), 1),
        (attack(defender_air_arrived=True, other_shift=-2), -3),
        (attack(turn=1, defender_artillery=1), 1),
        (attack(turn=1, side="allied", attacker_artillery=2, defender_artillery=1), -1),
    ],
)
def test_shifts(given, shift):
    assert ask("combat", **given).answer.shift == shift


@pytest.mark.parametrize(
    ("given", "error"),
    [
        (attack(attackers=[[unit(1)] * 4]), "8.3"),
        (attack(attackers=[[unit(1)]] * 7), "11.1"),
        (attack(attackers=[[unit(1)]] * 3, defenders=[unit(1), unit(1, hex=2)]), "11.1"),
        (attack(attackers=[[unit(1, "commando")]]), "16.4"),
        (attack(side="allied", attackers=[[unit(1, nation="us")], [unit(1, nation="uk")]]), "17.3"),
        (attack(attackers=[[US_MECH]]), "other side"),
        (attack(attackers=[[{}]]), "either its strength"),
        (attack(attackers=[[RED_A]]), "draw every chit"),
        (attack(roll=13), "roll: two six-sided dice can show 2 to 12, not 13"),
    ],
)
def test_a_forbidden_attack_is_refused(given, error):
    with pytest.raises(BadInput, match=error):
        ask("combat", **given)


def test_each_option_changes_its_answer():
    armies = attack(attackers=[[unit(4, army="7th")], [unit(4, army="6th_panzer")]])
    assert ask("combat", **armies).answer.odds == "2:1"
    with pytest.raises(BadInput, match=r"17\.4"):
        ask("combat", context(army_command=True), **armies)
    cavalry = attack(attackers=[[unit(6), unit(2, "armored_cavalry")]])
    assert [ask("combat", context(cavalry_is_armor=on), **cavalry).answer.shift for on in (False, True)] == [
        0,
        1,
    ]
    crushing = attack(40, 4, terrain=["rough"], other_shift=-2)
    odds = [
        ask("combat", context(True, cap_before_shifts=on), **crushing).answer.odds for on in (False, True)
    ]
    assert odds == ["7:1", "5:1"]


@pytest.mark.parametrize(
    ("given", "odds", "line"),
    [
        (attack(7, 4, terrain=["clear"]), "3:2", "clear"),
        (attack(4, 4, terrain=["clear"], other_shift=2), "2:1", "clear"),
        (attack(1, 9, terrain=["clear"], other_shift=2), "1:4", "clear"),
        (attack(4, 4, terrain=["heavy_woods"], other_shift=2), "3:1", "heavy_woods"),
        (attack(terrain=["clear", "heavy_woods", "rough"]), "3:1", "heavy_woods"),
        (attack(99, 1, terrain=["rough", "woods"]), "99:1", None),
    ],
)
def test_the_owners_lines(given, odds, line):
    ruling = ask("combat", CHARTED, **given)
    assert (ruling.answer.odds, ruling.answer.line, bool(ruling.needs)) == (odds, line, line is None)
    assert sum(ruling.answer.chances.values()) == bool(line)


def test_codes_are_tidied_and_nonsense_is_refused():
    assert [read_result(text).code for text in ("d1 – (1)", "B(2)", "a1/d1", "NE")] == [
        "D1-(1)",
        "B-(2)",
        "B1",
        "-",
    ]
    for text in ("D", "X1", "B1/D1", "D12"):
        with pytest.raises(BadInput, match="must be a result"):
            read_result(text)


@pytest.mark.parametrize(
    ("cells", "error"), [({"#1": "2:1", "#2": "1:1"}, "rise"), ({"#1": "1:1", "#3": "2:1"}, "gap")]
)
def test_a_line_of_odds_is_checked(cells, error):
    form = FORMS["results"]
    with pytest.raises(BadInput, match=error):
        form.check(Chart(form, {("Rough", column): odds for column, odds in cells.items()}))


def test_a_hindered_retreat_costs_steps():
    choices = ask("result", result="D3-(1)", room=2, zoc_hexes=1).answer.defender
    assert [(way.retreat, way.steps) for way in choices] == [(2, 3), (1, 4), (0, 4)]
    mutual = str(ask("result", result="B1-(1)", attacker_armor=True))
    assert all(words in mutual for words in ("must be armor", "second step", "defender chooses first"))


@pytest.mark.parametrize(
    ("given", "far", "is_free"),
    [
        ({"type": "infantry"}, 2, False),
        ({"type": "infantry", "eliminated": True}, 2, True),
        ({"type": "armor", "across": "bridge"}, 2, True),
        ({"type": "armor", "across": "ford"}, 1, False),
        ({"type": "armor", "across": "river"}, 0, False),
        ({"type": "artillery"}, 0, False),
    ],
)
def test_advances(given, far, is_free):
    answer = ask("advance", hexes=2, **given).answer
    assert (answer.hexes, answer.may_deviate) == (far, is_free)


def test_divisional_integrity():
    cases = ({}, {"together": False}, {"incomplete": True}, {"excluded": True})
    assert [ask("integrity", **{"together": True} | case).answer.allowed for case in cases] == [
        True,
        False,
        False,
        False,
    ]


def test_draws_match_every_order_of_the_cup():
    """Includes an elite unit's two draws (9.1)."""
    chits = cup(CHARTED, "red")
    units = tuple(Undrawn(colour="red", rating=rating, elite=rating != "B") for rating in "CBA")

    def orders(left, units):
        if not units:
            yield ()
            return
        for hand in permutations(range(len(left)), 1 + units[0].elite):
            kept = max(hand, key=lambda at: left[at].strength(units[0].rating))
            for rest in orders(left[:kept] + left[kept + 1 :], units[1:]):
                yield (left[kept].strength(units[0].rating), *rest)

    assert draws(chits, units) == Counter(orders([chit for chit in chits for _ in range(chit.copies)], units))


def test_drawn_chits_are_out_of_the_cup():
    assert ask("chit", CHARTED, colour="red", rating="A", drawn=[1, 1, 3]).answer.chances == {
        6: Fraction(2, 3),
        8: Fraction(1, 3),
    }
    with pytest.raises(BadInput, match="too few"):
        ask("chit", CHARTED, colour="blue", rating="A", elite=True, drawn=[4, 4, 5])
    with pytest.raises(MissingChart):
        ask("chit", colour="red", rating="A")


def test_the_outlook_weighs_chits_and_air():
    answer = ask(
        "outlook", CHARTED, **attack(attackers=[[RED_A]], terrain=["rough"], attacker_air=True)
    ).answer
    assert answer.odds == {"1:1": Fraction(1, 4), "2:1": Fraction(1, 2), "3:1": Fraction(1, 4)}
    columns = [
        ask("combat", CHARTED, **attack(each, terrain=["rough"])).answer.chances for each in (4, 8, 8, 12)
    ]
    assert answer.chances["D1"] == sum(column.get("D1", 0) for column in columns) / 4


def test_the_lab_follows_its_policy():
    given = attack(8, 4, terrain=["rough"])  # the rolls give D1, -, B1-(1), A1, and then A2-(1)
    retreat, hold = (
        ask("prospect", CHARTED, **given, policy=policy).answer for policy in ("retreat", "hold")
    )
    assert (retreat.taken, retreat.defender_steps) == (Fraction(14, 36), Fraction(11, 36))
    assert (retreat.attacker_steps, retreat.worst_result) == (Fraction(28, 36), "B1-(1)")
    assert (hold.taken, hold.defender_steps) == (0, Fraction(25, 36))
    grid = LAB.sweep(Prospects.parse(given), CHARTED, ("attack", [8, 12]), ("air", [False, True]))
    assert grid[0][0] == retreat
    assert grid[1][0].taken == (grid[0][0].taken + grid[0][1].taken) / 2
    with pytest.raises(MissingChart):
        ask("prospect", **given)


def test_one_sides_blocked_retreat_does_not_hinder_the_other():
    def retreats(**given):
        answer = ask("result", room=0, **given).answer
        return [[way.retreat for way in ways] for ways in (answer.defender, answer.attacker)]

    assert retreats(result="B1-(1)") == [[0], [1, 0]]
    assert retreats(result="B1-(1)", hindered="attacker") == [[1, 0], [0]]
    assert retreats(result="A1") == [[], [0]]
