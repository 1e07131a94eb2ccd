from fractions import Fraction
from itertools import product

import pytest

from assistant.core.dice import D6, TWO_D6
from assistant.wargame.results_table import (
    WHOLE_ODDS,
    DifferentialLadder,
    OddsLadder,
    ResultsTable,
    read_table,
)

UNEVEN = OddsLadder(("2:3", "1:1", "3:2", "5:2"))


def test_odds_go_on_in_whole_odds_beyond_both_ends():
    assert [WHOLE_ODDS.name(rung) for rung in range(-2, 3)] == ["1:3", "1:2", "1:1", "2:1", "3:1"]
    names = ["1:3", "1:2", "2:3", "1:1", "3:2", "5:2", "3:1", "4:1"]
    assert [UNEVEN.name(rung) for rung in range(-2, 6)] == names


@pytest.mark.parametrize(
    "ladder", [WHOLE_ODDS, UNEVEN, OddsLadder(("3:2", "2:1")), OddsLadder(("1:4", "2:5"))]
)
def test_an_attack_takes_the_highest_rung_that_it_reaches(ladder):
    for attack, defense in product(range(1, 16), repeat=2):
        rung = ladder.rung(attack, defense)
        assert ladder.ratio(rung) <= Fraction(attack, defense) < ladder.ratio(rung + 1)
        assert ladder.least_attack(rung, defense) <= attack < ladder.least_attack(rung + 1, defense)


def test_a_strength_of_nothing_takes_an_end_of_the_table():
    assert [UNEVEN.name(UNEVEN.rung(*each)) for each in [(0, 3), (0, 0), (3, 0)]] == ["2:3", "2:3", "5:2"]


def test_a_differential_takes_the_last_column_that_it_reaches():
    ladder = DifferentialLadder(("−2 or less", "-1", "0 to +2", "+3 or more"))
    assert [ladder.rung(attack, 5) for attack in range(1, 11)] == [0, 0, 0, 1, 2, 2, 2, 3, 3, 3]
    assert ladder.describe(3, 5) == "3 against 5 is −2"


def test_a_column_has_chances_only_when_it_has_every_roll():
    rows = {roll: ("DE" if roll > 10 else "-", "" if roll == 7 else "DR") for roll in TWO_D6.faces}
    table = ResultsTable(OddsLadder(("1:1", "2:1")), rows)
    assert table.chances(0, TWO_D6) == {"-": Fraction(11, 12), "DE": Fraction(1, 12)}
    assert (table.chances(1, TWO_D6), len(table.column(1))) == ({}, 10)
    assert table.chances(0, D6) == {}


def test_a_short_row_is_named():
    with pytest.raises(ValueError, match="roll of 2 needs 2 results, not 1"):
        read_table(OddsLadder, "roll 1:1 2:1\n1 AE DR\n2 DR")
