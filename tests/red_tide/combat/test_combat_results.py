"""The table (10.3), and what each result tells the players to do (10.7, 10.8, 12)."""

import pytest

from assistant import BadInput
from tests.red_tide.asking import combat, rules, soviet, texts

# Column by column from the rulebook, for rolls of 0 to 12.
PRINTED = {
    "1:3": "AE AE AE AS AS AB[D] AB FC EE - DW DD DR",
    "1:2": "AE AE AS AS AB[D] AB FC EE - DW DD DR DS",
    "1:1": "AE AS AS AB[D] AB FC EE - DW DD DR DS DS",
    "3:2": "AS AS AB[D] AB FC EE - DW DD DR DS DS DE",
    "2:1": "AS AB[D] AB FC EE - DW DD DR DS DS DE DE/O",
    "3:1": "AB[D] AB FC EE - DW DD DR DS DS DE DE/O DE/O",
    "4:1": "AB FC EE - DW DD DR DS DS DE DE DE/O DE/O",
    "5:1": "FC EE - DW DD DR DS DS DE DE DE/O DE/O DE/O",
    "6:1": "EE - DW DD DR DS DS DE DE DE/O DE/O DE/O DE/O",
    "7:1": "- DW DD DR DS DS DE DE DE/O DE/O DE/O DE/O DE/O",
}
FACES = {"pact": range(10), "nato": range(2, 13)}


def at(column, **given):
    attack, defense = map(int, column.split(":"))
    return combat(attack, defense, **given)


def pairs(ours, theirs):
    """Two units on each side, so that each has a choice to make."""
    return {
        "attackers": [{"attack": 8, "nation": ours}] * 2,
        "defenders": [{"defense": 2, "nation": theirs}] * 2,
    }


def resulting_in(result, side="pact", **given):
    """An attack with that result, on a roll that draws no leader."""
    for other_shift in range(-12, 13):
        for roll in range(3, 10):
            answer = combat(side=side, roll=roll, other_shift=other_shift, **given).answer
            if answer.result == result:
                return answer
    return combat(side=side, roll=2 if side == "nato" else 1, other_shift=-20, **given).answer


@pytest.mark.parametrize("side", FACES)
@pytest.mark.parametrize("column", PRINTED)
def test_every_cell_is_as_printed(column, side):
    """Rule 10.3, with each side's dice from 10.6."""
    got = [at(column, side=side, roll=roll).answer.result for roll in FACES[side]]
    assert got == [PRINTED[column].split()[roll] for roll in FACES[side]]


def test_the_example_of_10_7_yields_to_the_table_and_says_so():
    ruling = at("3:1", roll=7)
    assert ruling.answer.result == "DR"
    assert "example calls this DS" in texts(ruling.notes)


@pytest.mark.parametrize(
    ("result", "phrases", "may_advance"),
    [
        ("AE", ["The Pact removes every attacking unit"], False),
        ("AS", ["The Pact degrades every attacking unit", "is eliminated"], False),
        ("AB[D]", ["NATO chooses one attacking unit"], False),
        ("AB", ["The Pact chooses one of its attacking units"], False),
        ("FC", ["The Pact now rolls one six-sided die", "Nobody retreats or advances"], False),
        (
            "EE",
            ["The Pact decides first", "or NATO picks one", "Then NATO decides", "or the Pact picks one"],
            True,
        ),
        ("-", ["Nothing happens"], False),
        (
            "DW",
            ["NATO must either retreat", "the Pact's zones of control", "NATO must degrade one"],
            True,
        ),
        ("DD", ["NATO chooses one of its defending units"], True),
        ("DR", ["NATO retreats every defender", "red arrow", "the Pact chooses one to degrade"], True),
        ("DS", ["NATO degrades every defending unit"], True),
        ("DE", ["NATO removes every defending unit"], True),
        ("DE/O", ["NATO removes every defending unit", "one hex more", "fleeing civilians"], True),
    ],
)
def test_each_result_says_who_does_what(result, phrases, may_advance):
    answer = resulting_in(result, **pairs("soviet", "us"))
    orders = texts(answer.instructions)
    assert answer.result == result
    assert [phrase for phrase in phrases if phrase not in orders] == []
    assert ("the Pact may advance" in orders) == may_advance
    assert ("one hex more" in orders) == (result == "DE/O")


@pytest.mark.parametrize(
    ("result", "phrase"),
    [
        *((result, "The Pact degrades its attacking unit") for result in ("AS", "AB", "AB[D]")),
        *((result, "NATO degrades its defending unit") for result in ("DS", "DD")),
        ("EE", "either it eliminates its defending unit, or it lets the Pact degrade it"),
        ("DW", "retreat its unit one hex, or stay and degrade it"),
        ("DR", "the unit stays and is degraded"),
    ],
)
def test_nobody_is_told_to_choose_among_one_unit(result, phrase):
    orders = texts(resulting_in(result).instructions)
    assert phrase in orders
    assert [words for words in ("chooses one", "picks one", "choice.") if words in orders] == []


def test_the_sides_change_places_when_nato_attacks():
    orders = texts(resulting_in("DR", side="nato", **pairs("us", "soviet")).instructions)
    assert "The Pact retreats" in orders
    assert "NATO chooses one to degrade" in orders


def test_the_second_roll_of_fierce_combat_is_the_hits_on_each_side():
    assert "Each side takes 4 hits" in texts(at("1:1", roll=5, fierce_roll=4).answer.instructions)


@pytest.mark.parametrize(("roll", "hits", "problem"), [(5, 7, "1 to 6"), (6, 3, "only Fierce Combat")])
def test_an_impossible_second_roll_is_refused(roll, hits, problem):
    with pytest.raises(BadInput, match=f"fierce_roll: .*{problem}"):
        at("1:1", roll=roll, fierce_roll=hits)


@pytest.mark.parametrize("given", [{"chemical": True}, {"attackers": [soviet(16, across="red_arrow")]}])
def test_chemicals_and_red_arrows_forbid_the_advance_and_the_overrun(given):
    orders = texts(resulting_in("DE/O", **given).instructions)
    assert "Nobody may advance" in orders
    assert "one hex more" not in orders


def test_only_the_units_across_a_red_arrow_stay_behind():
    orders = texts(resulting_in("DE", attackers=[soviet(8, across="red_arrow"), soviet(8)]).instructions)
    assert "the Pact may advance" in orders
    assert "across the red arrow may not" in orders


@pytest.mark.parametrize(("side", "starts"), [("pact", True), ("nato", False)])
def test_only_the_pacts_chemicals_start_the_exodus(side, starts):
    assert ("8.2" in rules(combat(side=side, chemical=True, roll=5).steps)) == starts


@pytest.mark.parametrize(
    ("result", "lost"),
    [
        ("AE", ["The Pact permanently loses any leader stacked with them."]),
        ("DE", ["NATO permanently loses any leader stacked with them."]),
        ("DS", ["NATO permanently loses any leader in a hex whose defenders are all eliminated."]),
        (
            "FC",
            [
                "The Pact permanently loses any leader stacked with its attackers, if none of them survives.",
                "NATO permanently loses any leader stacked with its defenders, if none of them survives.",
            ],
        ),
        ("-", []),
    ],
)
def test_leaders_die_with_their_stacks(result, lost):
    answer = resulting_in(result, attacker_leaders=[1], defender_leaders=[1])
    assert [step.text for step in answer.instructions if "permanently loses" in step.text] == lost


@pytest.mark.parametrize(("side", "rolls"), [("pact", [0]), ("nato", [2, 11, 12])])
def test_these_rolls_draw_a_leader(side, rolls):
    assert [roll for roll in FACES[side] if combat(side=side, roll=roll).answer.leader_roll] == rolls


@pytest.mark.parametrize(
    ("attack", "nations", "said"),
    [
        (40, ["soviet"], "The Pact draws one Soviet leader"),
        (8, ["soviet"], "If any attacker survives, the Pact draws one Soviet leader"),
        (1, ["soviet"], "No leader emerges, since every attacker is eliminated"),
        (40, ["polish", "east_german"], "the East Germans and the Poles have none"),
        (40, ["soviet", "polish", "czech"], "one Soviet or Czech leader"),
    ],
)
def test_the_leader_drawn_is_of_an_attacking_nation_that_has_one(attack, nations, said):
    attackers = [{"attack": attack, "nation": nation} for nation in nations]
    assert said in combat(attackers=attackers, roll=0).answer.instructions[-1].text


def test_a_lone_leader_is_eliminated_without_a_roll():
    answer = combat(0, defenders=[], defender_leaders=[3], terrain=["city"]).answer
    assert (answer.result, answer.chances, answer.column) == ("DE", {"DE": 1}, None)
    assert "the Pact may advance" in texts(answer.instructions)
