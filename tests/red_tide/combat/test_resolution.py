"""An attack on the map, from the declaration to the last advance (10, 12)."""

import pytest

from assistant.games.red_tide.combat import map_attacks
from tests.red_tide.asking import rules, texts
from tests.red_tide.field import HERE, NE, NW, SE, SW, Field, N, S, counter, leader

SOVIET, US = counter("soviet"), counter("us")
GONE = (None, 0)


@pytest.fixture
def field():
    return Field()


def side(one, other, across):
    return {"kind": "hexside", "hexes": (one, other), "across": across}


def test_the_position_fills_in_the_combat():
    """Rules 10.0 and 10.4."""
    field = Field(
        {"kind": "hex", "hex": HERE, "terrain": ["forest"]},
        side(HERE, N, "major_river"),
        side(HERE, S, "bridge"),
    )
    field.put(HERE, counter("us", "3-4-6-1"), leader("us", 1))
    field.put(N, SOVIET, leader("soviet", 1), leader("soviet", 3))
    field.put(S, counter("polish"))
    attackers = map_attacks.possible_attackers(field.state, field.context, HERE)
    ruling = map_attacks.combat_at(field.state, field.context, HERE, attackers, {}).ask(field.context)
    shifts = [(step.rule[4], step.value) for step in ruling.steps if step.value]
    assert ruling.answer.base_column == "4:1"
    assert shifts == [("b", -1), ("c", 3), ("c", -1), ("d", 2), ("e", -2), ("e", -1), ("g", -1), ("h", -1)]


def test_a_second_attack_is_warned_of_and_gets_no_shift_from_the_same_leader(field):
    """Rule 12.4."""
    field.put(HERE, US)
    field.put(N, SOVIET, leader("soviet", 2))
    field.fight("-")
    attackers = map_attacks.possible_attackers(field.state, field.context, HERE)
    assert rules(map_attacks.attack_warnings(field.state, field.context, HERE, attackers)) == ["10.1", "10.1"]
    assert map_attacks.combat_at(field.state, field.context, HERE, attackers, {}).attacker_leaders == ()
    field.fight("-")
    assert "Overruled: Attacked already" in texts(field.outcome.lines)


@pytest.mark.parametrize(
    ("result", "chooser", "victim"), [("AB", "pact", 1), ("AB[D]", "nato", 1), ("DD", "nato", 3)]
)
def test_the_right_player_chooses_the_one_loss(field, result, chooser, victim):
    units = field.put(N, SOVIET, SOVIET) + field.put(HERE, US, US)
    assert field.fight(result, units[victim]) == ([chooser], None)
    assert [steps for _, steps in field.now(*units)] == [1 if place == victim else 2 for place in range(4)]


@pytest.mark.parametrize(("result", "left"), [("AS", [(N, 1), GONE, (N, 1)]), ("AE", [GONE, GONE, GONE])])
def test_every_attacker_suffers_and_the_leader_dies_with_the_last(field, result, left):
    units = field.put(N, SOVIET, counter("soviet", back=None), leader("soviet"))
    field.put(HERE, US)
    assert field.fight(result, roll=1) == ([], None)
    assert field.now(*units) == left


def test_a_retreat_avoids_zones_red_arrows_the_sea_and_full_hexes():
    field = Field(
        side(HERE, SE, "red_arrow"),
        {"kind": "hex", "hex": SW, "terrain": ["sea"]},
        side(HERE, S, "major_river"),
    )
    field.put(N, SOVIET)
    field.put(NE, US)  # a friend does not open the zone
    stack = field.put(HERE, US, leader("us"))
    assert field.fight("DR") == ([], ["unit 1", "stop"])
    assert field.now(*stack) == [(S, 2), (S, 1)]


@pytest.mark.parametrize(("result", "chooser"), [("DR", "pact"), ("DW", "nato")])
def test_with_no_retreat_one_unit_is_degraded(field, result, chooser):
    field.put(NE, SOVIET)
    field.put(NW, SOVIET)
    field.put(S, US, US, US)
    units = field.put(HERE, US, US)
    assert field.fight(result, units[0]) == ([chooser], None)
    assert field.now(*units) == [(HERE, 1), (HERE, 2)]


def test_a_withdrawal_may_be_declined(field):
    field.put(N, SOVIET)
    field.put(HERE, US)
    assert field.fight("DW")[1] == [SE, S, SW, "stay"]
    assert field.fight("DW", "stay") == (["nato"], None)
    assert field.state.position.stack(HERE)[0].degraded


def test_in_an_exchange_the_attacker_decides_first(field):
    ours, theirs = field.put(N, SOVIET, SOVIET), field.put(HERE, US, US)
    assert field.fight("EE", "enemy", ours[1], theirs[0]) == (["pact", "nato", "nato"], None)
    assert field.now(*ours, *theirs) == [(N, 2), (N, 1), GONE, (HERE, 2)]


def test_fierce_combat_hits_both_sides_and_nobody_advances(field):
    first, chief = field.put(N, SOVIET, leader("soviet"))
    (second,) = field.put(NE, SOVIET)
    theirs = field.put(HERE, US, leader("us"))
    assert field.fight("FC", "3", first, first) == (["pact"] * 3, None)
    assert field.now(first, second, chief, *theirs) == [GONE, (NE, 1), (N, 1), GONE, GONE]


def test_an_advance_keeps_to_the_stacking_limit_and_takes_the_city():
    field = Field({"kind": "city", "name": "Town", "hex": HERE, "country": "west_germany", "vp": 6})
    units = field.put(N, *[SOVIET] * 3) + field.put(NE, *[SOVIET] * 3)
    field.put(HERE, US)
    assert field.fight("DE", *units[:5]) == (["pact"] * 5, None)
    assert (len(field.state.position.stack(HERE)), field.state.points) == (5, -39)


def test_an_overrun_goes_one_hex_further_with_its_leader(field):
    units = field.put(N, SOVIET, leader("soviet"))
    field.put(HERE, US)
    field.put(SE, US)
    assert set(Field.fight(_copy(field), "DE/O", "all")[1]) == {N, NE, S, SW, NW, "stay"}
    field.fight("DE/O", "all", S, S)
    assert field.now(*units) == [(S, 2), (S, 1)]


def _copy(field):
    copy = Field()
    copy.state = field.state
    return copy


@pytest.mark.parametrize(
    ("corrections", "more"), [([], {"chemical": True}), ([side(HERE, N, "red_arrow")], {})]
)
def test_nobody_advances_after_chemicals_or_over_a_red_arrow(corrections, more):
    field = Field(*corrections)
    field.put(N, SOVIET)
    field.put(HERE, US)
    assert field.fight("DE", **more) == ([], None)
    assert field.state.position.stack(HERE) == []


def test_a_leader_roll_puts_a_leader_with_an_attacker_of_a_nation_that_has_them(field):
    """Rule 12.3."""
    field.put(N, SOVIET)
    field.put(NE, counter("polish"))
    field.put(HERE, US)
    assert Field.fight(_copy(field), "-", roll=0)[1] == [f"soviet {N}", "none"]
    field.fight("-", f"soviet {N}", "2", "9", roll=0)
    assert str(field.state.position.stack(N)[-1]) == "Soviet leader (shift 2)"


def test_a_lone_leader_is_eliminated_and_the_attacker_may_advance(field):
    (unit,), (chief,) = field.put(N, SOVIET), field.put(HERE, leader("us"))
    field.fight("DE", unit)
    assert field.now(unit, chief) == [(HERE, 2), GONE]
