"""South's combat (10, 12), where it differs from West's."""

import pytest

from assistant import ask
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.movement.events import NeutralityChanged
from tests.red_tide.asking import soviet
from tests.red_tide.combat.test_combat_results import FACES, PRINTED
from tests.red_tide.field import counter
from tests.red_tide.southern_front import HERE, ITALIAN, SE, SOVIET, SW, N, S, south
from tests.red_tide.theatre import SOUTH, airfield, flying, ground, hexside, mission

AIR = {
    "attacker_air": [{"shift": 0, "nation": "soviet"}],
    "defender_air": [{"shift": 0, "nation": "italian"}],
}


def combat(attack=16, defense=4, side="pact", **given):
    ours, theirs = ("soviet", "italian") if side == "pact" else ("italian", "soviet")
    units = {
        "attackers": [{"attack": attack, "nation": ours}],
        "defenders": [{"defense": defense, "nation": theirs}],
    }
    return ask(SOUTH, "combat", {"side": side, **units, **given}).answer


@pytest.mark.parametrize("side", FACES)
@pytest.mark.parametrize("column", PRINTED)
def test_the_table_is_wests_with_a_sam_hit_for_no_effect(column, side):
    printed = PRINTED[column].replace("-", "[S]").split()
    got = [combat(*map(int, column.split(":")), side, roll=roll).result for roll in FACES[side]]
    assert got == [printed[roll] for roll in FACES[side]]


@pytest.mark.parametrize(
    ("air", "nato", "pact", "losers"),
    [
        (AIR, 5, 6, {"nato"}),
        (AIR, 2, 0, {"pact"}),
        (AIR, 7, 7, {"nato", "pact"}),
        ({"attacker_air": AIR["attacker_air"]}, 7, 7, {"pact"}),
        ({"attacker_air": AIR["attacker_air"]}, 7, 3, {"pact"}),
        ({"attacker_air": AIR["attacker_air"]}, 3, 7, set()),
    ],
)
def test_the_lower_sam_roll_or_a_tie_loses_an_air_unit_if_there_is_one(air, nato, pact, losers):
    assert set(combat(roll=3, sam_rolls={"nato": nato, "pact": pact}, **air).sam_losses) == losers


def test_on_the_map_a_sam_hit_spares_the_land_units_and_takes_the_air_unit_that_its_owner_chooses():
    theatre = south(airfield(S))
    units, wing = (
        theatre.put(N, SOVIET) + theatre.put(HERE, ITALIAN),
        [theatre.base(S, "italian") for _ in "ab"],
    )
    assert theatre.fight(HERE, "[S]") is None
    sortie, _ = theatre.fly(
        mission("pact", HERE, [], [flying(each, "support") for each in wing], over_combat=True)
    )
    assert theatre.fight(HERE, "[S]", 9, 8, "air 1", defender_air=sortie.defender_air) is None
    assert (theatre.where(*wing), theatre.steps(*units)) == (["returning", "lost"], [2, 2])


@pytest.mark.parametrize(
    ("terrain", "mountain", "shift"),
    [
        (["peak"], False, -4),
        (["peak", "forest"], False, -4),
        (["peak"], True, -3),
        (["peak", "forest"], True, -3),
        (["peak", "city"], True, -5),
        (["hills", "forest", "city"], True, -5),
    ],
)
def test_a_peak_is_four_left_or_three_with_a_mountain_unit(terrain, mountain, shift):
    assert combat(terrain=terrain, attackers=[soviet(8), soviet(8, mountain=mountain)]).shift == shift


def test_a_mountain_counter_is_noticed_on_the_map():
    theatre = south(ground(HERE, terrain=["peak"]))
    attackers, _ = theatre.put(N, SOVIET, counter("soviet", kind="mountain")), theatre.put(HERE, ITALIAN)
    attack = map_attacks.combat_at(theatre.state, theatre.context, HERE, attackers, {})
    assert attack.ask(theatre.context).answer.shift == -3


def test_nobody_retreats_into_a_neutral_or_over_an_impassable_hexside():
    theatre = south(ground(SE, country="yugoslavia"), hexside(HERE, SW, "impassable"))
    theatre.play(NeutralityChanged(country="yugoslavia"))
    theatre.put(N, SOVIET)
    theatre.put(HERE, ITALIAN)
    assert theatre.fight(HERE, "DW") == [S, "stay"]


def test_every_leader_has_a_shift_of_1():
    theatre = south()
    theatre.put(N, SOVIET)
    theatre.put(HERE, ITALIAN)
    assert theatre.fight(HERE, "[S]", f"soviet {N}", 8, rolls=[0]) is None
    assert theatre.state.position.stack(N)[-1].face.support == 1
