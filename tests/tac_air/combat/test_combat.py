"""Every kind of combat: its modifiers, its refusals and its results."""

from fractions import Fraction

import pytest

from assistant import BadInput
from tests.tac_air.made_up import BARE, CHARTED, CHARTS, ask, chart, context

A, B, PLANE = {"a": 5}, {"b": 3}, {"factor": 4}
HELO, HALF = {"helicopter": True}, {"half_flight": True}
USUAL = {
    "combat": (A, B),
    "counterbattery": (A, B),
    "anti-tank": (A, B),
    "air-combat": (PLANE, {"factor": 3}),
    "air-support": (PLANE, B),
    "arm": (PLANE, B),
}


def fight(question, attacker=(), defender=(), at=BARE, **more):
    if question == "air-defense":
        target = (
            {"helicopters": [B | dict(defender)]}
            if more.pop("helo", False)
            else {"aircraft": [PLANE | dict(defender)]}
        )
        return ask(question, at, **{"attackers": [A | dict(attacker)], **target, **more})
    if question == "bridge-attack":
        return ask(question, at, attackers=[PLANE | dict(attacker)], **more)
    ours, theirs = USUAL[question]
    return ask(
        question, at, **{"attackers": [ours | dict(attacker)], "defenders": [theirs | dict(defender)], **more}
    )


# fmt: off
@pytest.mark.parametrize(("question", "attacker", "defender", "more", "sums"), [
    ("combat", {"disruption": 1}, {"disruption": 4, "terrain_modifier": 2}, {}, (4, 4)),
    ("combat", {"out_of_supply": True, "hq_out_of_command": True}, {"hq_out_of_command": True}, {}, (2, 2)),
    ("combat", {"a": 1, "out_of_supply": True}, {}, {}, (-1, 3)),
    ("combat", {}, {"urban_engineer": True, "disruption": 1, "terrain_modifier": 2}, {}, (5, 7)),
    ("combat", {}, {"urban_engineer": True, **HELO}, {}, (5, 3)),
    ("combat", HELO, {}, {}, (6, 3)),
    ("combat", HELO, HELO, {}, (5, 3)),
    ("combat", HELO, {}, {"at": context(advanced=False)}, (5, 3)),
    ("combat", HELO, {"moving_on_road": True, "terrain_modifier": 2}, {}, (6, 2)),
    ("combat", {}, {"moving_on_road": True, "terrain_modifier": 2}, {}, (5, 5)),
    ("combat", {"contaminated": True}, {"contaminated": True}, {"other_modifier": 2}, (6, 2)),
    ("combat", {}, {}, {"night": True, "fog": True}, (4, 2)),
    ("combat", {}, {}, {"fog": True, "attacker_artillery": [A], "defender_artillery": [{"a": 2}]}, (9, 4)),
    ("counterbattery", {}, {"terrain_modifier": 1}, {"night": True}, (5, 4)),
    ("anti-tank", {}, {"terrain_modifier": 2}, {}, (5, 3)),
    ("air-defense", {"gun": True}, HALF, {}, (5, 2)),
    ("air-defense", {"gun": True}, {}, {"helo": True}, (6, 3)),
    ("air-defense", {"radar": True}, {}, {"night": True}, (4, 4)),
    ("air-defense", {"integral": True}, {}, {}, (1, 4)),
    ("air-defense", {"integral": True, "gun": True}, {}, {"helo": True}, (2, 3)),
    ("air-defense", {}, {}, {"friend_near": True, "overhead": True}, (5, 4)),
    ("air-combat", {}, {}, {"attackers": [PLANE, PLANE], "rear": True}, (12, 3)),
    ("air-combat", {"factor": 5, **HALF}, {"factor": 1, **HALF}, {}, (3, 1)),
    ("air-combat", {}, {}, {"rear": True, "missile_modifier": -2}, (3, 3)),
    ("air-combat", {}, {}, {"rear": True, "attacker_jammed": True, "defender_jammed": True}, (3, 1)),
    ("air-combat", {}, {"close_air_support": True}, {"defender_jammed": True, "night": True}, (5, 3)),
    ("air-support", {}, {"moving_on_road": True, "terrain_modifier": 2}, {"order": "das_other"}, (3, 2)),
    ("air-support", {}, {}, {"attackers": [PLANE, PLANE | {"air_control": True}], "night": True}, (4, 2)),
    ("air-support", {}, HELO, {"attackers": [PLANE, PLANE | {"air_control": True}]}, (9, 3)),
    ("air-support", {"air_control": True}, HELO, {"jammed": True}, (3, 3)),
    ("air-support", {}, {}, {"joint_helicopters": [A], "distance": 1}, (10, 3)),
    ("air-support", {}, {}, {"order": "interdiction", "distance": 6, "standoff_range": 4}, (4, 3)),
    ("arm", {}, {}, {"reacting": True, "distance": 10}, (8, 3)),
    ("arm", {}, {"headquarters": True, "no_radar": True}, {}, (4, 3)),
    ("bridge-attack", HALF, {}, {"night": True}, (2, 4)),
])
def test_each_modifier_counts_and_the_steps_are_the_arithmetic(question, attacker, defender, more, sums):
    ruling = fight(question, attacker, defender, **more)
    assert (ruling.answer.attack, ruling.answer.defense) == sums
    assert sum(step.value or 0 for step in ruling.steps) == ruling.answer.differential == sums[0] - sums[1]


@pytest.mark.parametrize(("question", "attacker", "defender", "more", "rule"), [
    ("combat", {"a": 0, **HELO}, {}, {}, "7.1.1"),
    ("combat", {"disruption": 2}, {}, {}, "7.3.1.3"),
    ("combat", {}, {}, {"attackers": [A, A], "defenders": [B, B]}, "7.3.1.5"),
    ("combat", {"air_defense": True}, {"non_moving": True, **HELO}, {}, "11.3.3.2"),
    ("combat", {}, {}, {"defender_artillery": [A | {"disruption": 1}]}, "11.3.2"),
    ("combat", {"out_of_supply": True}, {}, {"at": context(advanced=False)}, "9.0"),
    ("counterbattery", {"jammed": True}, {}, {}, "15.1.2.2"),
    ("anti-tank", {}, HELO, {}, "20.8.1"),
    ("air-defense", {"disruption": 1}, {}, {}, "7.2.1"),
    ("air-defense", {"depleted": True}, {}, {}, "7.2.1"),
    ("air-defense", {}, {}, {"night": True}, "14.4.2.4"),
    ("air-defense", {"integral": True}, {}, {"night": True}, "20.4"),
    ("air-defense", {}, {}, {"friend_near": True}, "20.5.1"),
    ("air-defense", {}, {}, {"weapons_hold": True}, "20.5.2.2"),
    ("air-combat", {"aborted": True}, {}, {}, "7.1.5.3"),
    ("air-combat", {"with_bombers": True}, {}, {}, "7.4.1"),
    ("air-combat", {"braced": True}, {}, {}, "11.4.2"),
    ("air-combat", {}, {}, {"fog": True}, "14.4.3.1"),
    ("air-combat", {}, {"close_air_support": True}, {"clouds": True}, "14.4.4.3"),
    ("air-combat", {}, {}, {"missile_modifier": -1, "attacker_jammed": True}, "15.2.2.1.3"),
    ("air-support", {"air_control": True}, {}, {}, "7.5.1"),
    ("air-support", {}, {}, {"order": "sead"}, "10.3.3.1"),
    ("air-support", {}, {}, {"distance": 4, "night": True}, "10.3.1.1"),
    ("air-support", {}, {}, {"distance": 4, "order": "das_headquarters"}, "10.3.1.2"),
    ("air-support", {"factor": 2}, {}, {"standoff_range": 1}, "20.7.1"),
    ("air-support", {}, {}, {"standoff_range": 3, "night": True}, "20.7.3"),
    ("air-support", {}, {}, {"joint_helicopters": [A | {"disruption": 1}]}, "20.3"),
    ("arm", {}, {}, {"distance": 11}, "9.5.2"),
    ("arm", {}, {"headquarters": True}, {"reacting": True}, "9.5.2.1"),
    ("arm", {}, {"non_moving": True}, {}, "9.5.2.2"),
])
def test_a_forbidden_attack_is_refused_with_its_rule(question, attacker, defender, more, rule):
    with pytest.raises(BadInput, match=rf"\({rule}\)$"):
        fight(question, attacker, defender, **more)


SIMPLE = context(CHARTS, integral_air_defense="simple")


@pytest.mark.parametrize(("question", "attacker", "defender", "more", "said", "unsaid"), [
    ("combat", {}, {}, {"roll": 5}, "retreat a hex", "attacker takes"),
    ("combat", {}, {"non_moving": True}, {"roll": 5}, "takes 2 disruption", "retreat"),
    ("combat", {"a": 9}, {"disruption": 3}, {"roll": 6}, "is destroyed", "retreat"),
    ("combat", {}, {"air_defense": True}, {"roll": 5}, "took part are depleted", "attacker takes"),
    ("air-defense", {}, {"disruption": 2}, {"roll": 2, "helo": True}, "over a lake", "ends its move"),
    ("counterbattery", {}, {}, {"roll": 2}, "ignores its part", "attacker takes"),
    ("anti-tank", {}, {}, {"roll": 2}, "ignores its part", "ATGM unit takes"),
    ("anti-tank", {}, {}, {"roll": 2, "distance": 1}, "ATGM unit takes 1", "ignores"),
    ("air-defense", {}, {}, {"roll": 3}, "target aborts", "half"),
    ("air-combat", {}, {}, {"roll": 1}, "attacker loses half", "ignores"),
    ("air-combat", {}, {}, {"roll": 1, "missile_modifier": -1}, "ignores its part", "half"),
    ("air-support", {}, {}, {"roll": 1}, "ignores its part", "own weapons"),
    ("air-support", {}, {}, {"roll": 1, "at": SIMPLE}, "own weapons", "ignores"),
    ("air-support", {}, {"hq_or_supply": True}, {"roll": 1, "at": SIMPLE}, "ignores", "own weapons"),
    ("bridge-attack", {"factor": 5}, {}, {"roll": 6}, "is blown", "stands"),
    ("bridge-attack", {"factor": 5}, {}, {"roll": 5}, "stands", "blown"),
])
def test_a_result_is_put_into_words(question, attacker, defender, more, said, unsaid):
    ruling = fight(question, attacker, defender, **{"at": CHARTED, **more})
    words = " ".join(step.text for step in ruling.answer.effects)
    assert said in words
    assert unsaid not in words
# fmt: on


def test_without_its_table_a_combat_gives_the_differential_and_names_the_chart():
    ruling = fight("combat", roll=4)
    assert (ruling.answer.differential, ruling.answer.result, ruling.needs) == (
        2,
        None,
        ("tac-air-table-one",),
    )


@pytest.mark.parametrize(
    ("b", "column"), [(20, "−2 or less"), (6, "−1 to 0"), (4, "+1"), (2, "+2 to +3"), (0, "+4 or more")]
)
def test_the_owners_headings_give_the_column(b, column):
    assert fight("combat", {}, {"b": b}, CHARTED).answer.column == column


def test_the_chances_are_sixths():
    assert fight("combat", {"a": 9}, {}, CHARTED).answer.chances == {
        code: Fraction(ways, 6) for code, ways in (("D1", 2), ("D2", 2), ("D3", 1), ("D4", 1))
    }


def test_a_gap_in_the_table_or_an_unexplained_code_is_never_guessed():
    rows = "".join(f"\n{roll},ZZ,-" for roll in range(1, 7))
    gapped, whole = (context({"tac-air-table-one": f"Differential,0,{last}{rows}"}) for last in (4, 1))
    assert fight("combat", at=gapped).needs == ("tac-air-table-one",)
    ruling = fight("combat", {"a": 1}, at=whole, roll=1)
    assert (ruling.answer.result, ruling.needs, len(ruling.notes)) == ("ZZ", ("tac-air-result-key",), 1)


def test_a_half_entered_table_is_not_taken_to_end_where_the_typing_stopped():
    rows = "".join(f"\n{roll},{'-' * (roll < 6)},D1" for roll in range(1, 7))
    ruling = fight("combat", {"a": 9}, at=context({"tac-air-table-one": f"Differential,0,+1{rows}"}), roll=1)
    assert (ruling.answer.result, ruling.needs) == (None, ("tac-air-table-one",))


def test_the_combat_chart_can_name_another_table_for_air_defence():
    at = context({"tac-air-combat-chart": "Combat,Table\nAir defence at helicopters,one"})
    assert fight("air-defense", at=at, helo=True).answer.table == "tac-air-table-one"
    assert fight("air-defense", at=at).answer.table == "tac-air-table-three"


@pytest.mark.parametrize(
    ("id", "text", "error"),
    [
        ("table-one", "Differential,1 to 3,2\n1,-,-", "overlap"),
        ("table-one", "Differential,3:1\n1,-", "must be a differential"),
        ("table-one", "Differential,1,\n1,-,D1", "needs its differential"),
        ("result-key", "Code,Attacker,Defender\nX,1,-\nx,2,-", "given twice"),
        ("result-key", "Code,Attacker,Defender\nX,dead,-", "must be levels"),
        ("result-key", "Code,Attacker,Defender\nX,1 2,-", "must be levels"),
        ("terrain", "Terrain,Tracked,Wheeled,Helicopter,Defence\nClear,0,1,1,0", "must be a cost"),
    ],
)
def test_a_chart_that_cannot_be_right_is_refused(id, text, error):
    with pytest.raises(BadInput, match=error):
        chart(f"tac-air-{id}", text)


@pytest.mark.parametrize(
    ("defender", "more", "figures"),
    [
        ({}, {}, (1, 0, 7)),  # D1 D1 D2 D2 D3 D4, each less the level that a retreat spares
        ({}, {"stands_fast": True}, (0, 0, 13)),
        ({"disruption": 3}, {"stands_fast": True}, (Fraction(4, 6), Fraction(2, 6), 8)),
        ({"disruption": 3, "non_moving": True}, {}, (Fraction(4, 6), Fraction(4, 6), 10)),
    ],
)
def test_a_prospect_follows_the_defenders_policy(defender, more, figures):
    answer = ask("prospect", CHARTED, attackers=[{"a": 9}], defenders=[B | defender], **more).answer
    assert (answer.taken, answer.cleared, 6 * answer.defender_steps) == figures
