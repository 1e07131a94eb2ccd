from fractions import Fraction
from random import Random

import pytest

from assistant.core.errors import BadInput
from assistant.games import find_game
from assistant.games.added.combat.die_tables import Table
from assistant.games.added.combat.odds import Situation, margins, odds_of
from assistant.games.added.combat.question import Combat
from assistant.games.added.combat.results import instructions
from assistant.games.added.combat.steps import odds_in_words
from assistant.games.added.reading import read_rules
from assistant.games.red_tide.combat.question import Combat as BuiltIn
from assistant.wargame.game import Context
from tests.added.combat_rules import EFFECTS, attack, context_of, rules_text
from tests.added.west_rules import WEST_RULES

PLAIN, NEAREST = rules_text("max_shift = 3"), rules_text('rounding = "nearest"')
DIFFERENCES = "-2, 0, +1, +3, +6"
DIFFERENTIAL = rules_text('method = "differential"', headings=DIFFERENCES)


def texts(ruling):
    return [step.text for step in ruling.steps]


@pytest.mark.parametrize(
    ("text", "strengths", "column"),
    [
        (PLAIN, (5, 3), "3:2"),
        (PLAIN, (6, 3), "2:1"),
        (PLAIN, (1, 9), "1:2"),
        (PLAIN, (40, 1), "3:1+"),
        (PLAIN, (0, 0), "1:2"),
        (PLAIN, (1, 0), "3:1+"),
        (NEAREST, (15, 6), "3:1+"),
        (NEAREST, (14, 6), "2:1"),
        (NEAREST, (3, 2), "2:1"),
        (NEAREST, (7, 5), "1:1"),
        (NEAREST, (5, 7), "1:1"),
        (NEAREST, (2, 3), "1:2"),
        (rules_text('rounding = "nearest"', headings="1:4, 1:3, 1:2, 1:1, 2:1"), (6, 15), "1:3"),
        (DIFFERENTIAL, (1, 9), "-2"),
        (DIFFERENTIAL, (2, 3), "-2"),
        (DIFFERENTIAL, (5, 3), "+1"),
        (DIFFERENTIAL, (3, 0), "+3"),
        (DIFFERENTIAL, (0, 0), "-2"),
    ],
    ids=lambda each: str(each)[-8:],
)
def test_the_base_column(text, strengths, column):
    assert attack(text, *strengths).answer.base_column == column


def test_rounding_to_whole_odds_notes_a_column_that_it_passes_over():
    assert "passes over the 3:2 column" in attack(NEAREST, 3, 2).notes[0].text
    assert not attack(NEAREST, 2, 1).notes


def test_multipliers_come_before_additions_and_fractions_are_kept():
    ruling = attack(PLAIN, 15, 2, terrain=["town", "River", "woods", "woods"])
    assert (ruling.answer.attack, ruling.answer.defense) == (Fraction(15, 2), 5)
    assert [(step.rule, step.text) for step in ruling.steps] == [
        ("", "River: attack 15 × ½ = 7½"),
        ("7.1", "Woods: defence 2 × 2 = 4"),
        ("", "Town: defence 4 + 1 = 5"),
        ("", "7½ against 5 is 3:2"),
    ]


def test_a_condition_counts_once_for_each_up_to_its_most():
    answer = attack(PLAIN, 1, 1, conditions={"shock": 3, "hungry": 2, "air": 5, "night": 2}).answer
    assert (answer.attack, answer.defense, answer.shift, answer.modifier) == (6, 0, 2, -2)


def test_the_net_shift_is_held_and_stops_at_the_end_of_the_table():
    answer = attack(PLAIN, 1, 2, conditions={"artillery": 6}, shift=-1).answer
    assert (answer.shift, answer.column) == (3, "2:1")
    answer = attack(PLAIN, 3, 2, shift=-9).answer
    assert (answer.shift, answer.column) == (-3, "1:2")


def test_a_modified_roll_past_the_table_reads_its_last_row():
    ruling = attack(PLAIN, 2, 1, conditions={"night": 1}, modifier=4, roll=11)
    assert texts(ruling)[-1] == "A roll of 11, +3 for 14, read as 12, on 2:1 is DE"
    assert ruling.answer.chances == {"DR": Fraction(1, 6), "EX": Fraction(1, 4), "DE": Fraction(7, 12)}


def test_of_several_lines_of_odds_the_best_for_the_defender_is_read():
    lines = """
[terrain]
hills = { columns = ["1:1", "2:1", "3:1", "4:1", "5:1"] }
peak = { columns = ["2:1", "4:1", "6:1", "", ""] }
"""
    text = rules_text(more=lines)
    assert attack(text, 4, 1, terrain=["hills"]).answer.column == "2:1"
    ruling = attack(text, 40, 1, terrain=["hills", "peak"], shift=1)
    assert (ruling.answer.base_column, ruling.answer.column) == ("3:2", "2:1")
    assert "On the line for peak, the best for the defender, 6:1 is the table's 3:2 column" in texts(ruling)


AFTER = 'lowest = "1:2"\nlowest_after_shifts = true'
BY_DIFFERENCE = 'method = "differential"\nlowest = "-2"\nlowest_after_shifts = true'


@pytest.mark.parametrize(
    ("text", "strengths", "shift", "column"),
    [
        (rules_text('lowest = "1:2"'), (2, 4), -1, "1:2"),
        (rules_text('lowest = "1:2"'), (2, 5), 3, None),
        (rules_text('lowest = "1:2"'), (0, 0), 0, None),
        (rules_text(AFTER), (2, 4), -1, None),
        (rules_text(AFTER), (1, 3), 1, "1:2"),
        (rules_text(AFTER), (1, 4), 1, None),
        (rules_text(AFTER.replace("1:2", "1:1")), (3, 2), -1, "1:1"),
        (rules_text(AFTER.replace("1:2", "1:1")), (3, 2), -2, None),
        (rules_text(BY_DIFFERENCE, headings=DIFFERENCES), (1, 5), 3, "0"),
        (rules_text(BY_DIFFERENCE, headings=DIFFERENCES), (1, 5), 1, None),
    ],
    ids=lambda each: str(each)[-8:],
)
def test_forbidden_odds_have_no_chances_and_no_result(text, strengths, shift, column):
    answer = attack(text, *strengths, shift=shift, roll=7).answer
    assert (answer.column if answer.allowed else None) == column
    assert bool(answer.chances) == bool(answer.result) == bool(column)


def test_the_points_for_the_next_column_and_those_wasted():
    rules = read_rules(PLAIN)
    assert margins(rules, 15, 3, Situation(("river",))) == (3, 3)
    assert margins(rules, 10, 3, Situation()) == (None, 1)


@pytest.mark.parametrize(
    ("meaning", "said"),
    [
        ('"Roll again."', ["Roll again."]),
        ("{ attacker_loss = 2, attacker_retreat = 1 }", ["The attackers lose 2 steps and retreat 1 hex."]),
        (
            '{ defender_loss = "all" }',
            ["The defenders are eliminated.", "The attackers may advance into the emptied hex."],
        ),
        ("{}", ["Nothing happens."]),
    ],
)
def test_a_result_says_what_to_do(meaning, said):
    rules = read_rules(rules_text(more=f"[results]\nEX = {meaning}"))
    assert [step.text for step in instructions(rules, "EX")] == said
    assert not instructions(rules, "DR")


@pytest.mark.parametrize(
    ("text", "given", "problem"),
    [
        (PLAIN, {"terrain": ["wods"]}, r"terrain\[0\].*did you mean woods"),
        (PLAIN, {"conditions": {"fog": 1}}, "no condition 'fog'"),
        (PLAIN, {"conditions": {"air": -1}}, "0 or more"),
        (
            PLAIN,
            {"conditions": dict.fromkeys(["air", "Air", "AIR", "night", "shock", "hungry"], 99)},
            "500 in all",
        ),
        (PLAIN, {"side": "green"}, "no side 'green'"),
        (PLAIN, {"roll": 1}, "2 to 12"),
        (WEST_RULES, {}, "side: the two sides roll different dice"),
    ],
    ids=lambda each: str(each)[-8:],
)
def test_what_the_rules_do_not_have_is_refused(text, given, problem):
    with pytest.raises(BadInput, match=problem):
        attack(text, 1, 1, **given)


BARRAGE = '''
[tables.barrage]
dice = "1d6"
modifiers = { spotted = 1 }
table = """
roll, light, heavy
1-4,  miss,  miss
5,    miss,  hit
6,    hit,   hit
"""
'''


def test_another_table_has_its_columns_modifiers_and_chances():
    context = context_of(rules_text(more=EFFECTS + BARRAGE))
    ruling = Table(table="barrage", column="heavy", modifiers=("spotted",), modifier=1, roll=3).ask(context)
    assert ruling.headline == "Barrage, heavy, roll 3: hit"
    assert ruling.answer.chances == {"miss": Fraction(1, 3), "hit": Fraction(2, 3)}
    with pytest.raises(BadInput, match="'light' or 'heavy'"):
        Table(table="barrage").ask(context)


GROUNDS = {
    "clear": ["clear"],
    "hills": ["hills"],
    "forest": ["forest"],
    "hills and forest": ["hills", "forest"],
}


def west_case(random):
    """Returns one attack as the built-in game is asked it, and as the rules file is.

    The format cannot say air over another nation's units, the best of several leaders, a lone leader, a
    river that only some attackers cross, the draw of a leader, or the second roll of Fierce Combat.
    """
    side = random.choice(["pact", "nato"])
    nations = ("soviet", "us") if side == "pact" else ("us", "soviet")
    ground, city = random.choice([*GROUNDS]), ["city"] * (random.random() < 0.3)
    across = random.choice([None, None, "minor river", "major river", "bridge", "red arrow"])
    flags = {
        name: random.random() < 0.2 for name in ("surrounded", "chemical", "mixed_nations", "non_soviet")
    }
    shared = {"side": side, "roll": random.randint(0, 9) if side == "pact" else random.randint(2, 12)}
    shift = random.randint(-2, 2)
    built_in = shared | flags | {"terrain": GROUNDS[ground] + city, "other_shift": shift}
    conditions = {
        "surrounded": flags["surrounded"],
        "chemicals": flags["chemical"],
        "mixed nations": flags["mixed_nations"],
        "red arrow": across == "red arrow",
        "non-Soviet attackers": side == "pact" and (flags["non_soviet"] or flags["mixed_nations"]),
        "non-Soviet defenders": side == "nato" and flags["non_soviet"],
    }
    rivers = [across] if across not in (None, "red arrow") else []
    from_file = shared | {"terrain": [ground, *city, *rivers], "shift": shift}
    roles = ("attacker", "attacking", "attack"), ("defender", "defending", "defense")
    for (who, doing, key), nation in zip(roles, nations, strict=True):
        strengths = [random.randint(0, 12) for _ in range(random.randint(1, 4 if key == "attack" else 2))]
        air, support, leader = (random.choice([0, 0, 1, 2]) for _ in range(3))
        crossing = {"across": across.replace(" ", "_")} if across and key == "attack" else {}
        units = [{key: each, "nation": nation} | crossing for each in strengths]
        units[0]["support"] = support
        built_in |= {
            f"{who}s": units,
            f"{who}_air": [{"shift": air, "nation": nation}] * bool(air),
            f"{who}_leaders": [leader] * bool(leader),
        }
        from_file[f"{who}s"] = strengths
        conditions |= {f"{doing} air": air, f"{doing} support": support, f"{doing} leader": leader}
    return built_in, from_file | {"conditions": {name: int(count) for name, count in conditions.items()}}


def test_red_tide_west_as_a_rules_file_agrees_with_the_built_in_game():
    game = find_game("red-tide-west")
    west = Context({id: game.printed_board(id) for id in game.boards}, game.start.options)
    random, context, columns = Random(18), context_of(WEST_RULES), set()
    for _ in range(1000):
        built_in, from_file = west_case(random)
        expected, found = (
            BuiltIn.parse(built_in).ask(west).answer,
            Combat.parse(from_file).ask(context).answer,
        )
        for name in ("attack", "defense", "base_column", "shift", "column", "chances", "result"):
            assert getattr(found, name) == getattr(expected, name), (name, from_file)
        columns.add(found.column)
    assert len(columns) == 10


@pytest.mark.parametrize(
    ("strengths", "terrain", "said"),
    [
        ((0, 0), (), "0 to 0 counts as 1:2"),
        ((0, 3), (), "0 to 3 is below 1:2"),
        ((3, 0), (), "3 to 0 counts as 3:1+"),
        ((6, 2), ("city",), "6 to 2 counts as 3:2"),
    ],
)
def test_no_strength_and_a_terrains_own_line_only_count_as_a_column(strengths, terrain, said):
    rules = read_rules(rules_text(more='[terrain.city]\ncolumns = ["1:1", "2:1", "3:1", "4:1", "5:1"]'))
    assert odds_in_words(rules, odds_of(rules, *strengths, Situation(terrain))) == said


@pytest.mark.parametrize(
    ("first", "said"),
    [
        ("≤49%", "is the first column, ≤49%"),
        ("1:3 or less", "is the first column, 1:3 or less"),
        ("1:3", "is worse than 1:3, the first column"),
    ],
)
def test_low_odds_are_not_called_worse_than_a_column_that_includes_them(first, said):
    text = rules_text(headings=f"{first}, 1:1, 3:2, 2:1, 3:1+")
    assert f"1 against 9 {said}" in texts(attack(text, 1, 9))
