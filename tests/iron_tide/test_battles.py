"""Attacks on the map: what the position fills in, and how the result is carried out."""

import random

import pytest

from assistant.core.errors import BadInput
from assistant.games.iron_tide.battles.declaration import Front, first_to_fight, still_to_attack
from assistant.games.iron_tide.battles.events import Battle, Orders, Retreated
from assistant.games.iron_tide.battles.fighting import fight
from assistant.games.iron_tide.game import GAME
from assistant.games.iron_tide.pieces.events import UnitsPut
from assistant.games.iron_tide.pieces.upkeep import due_from_units
from assistant.games.iron_tide.state import Site
from tests.iron_tide.battlefield import GRID, MIDDLE, battalion, fought, ground, position, regiment, toward
from tests.iron_tide.made_up import ask

CLEAR = ground()
AROUND = [*GRID.neighbours(MIDDLE).values()]
WAYS = sorted(GRID.neighbours(MIDDLE), key=lambda way: GRID.centre(toward(way)))
WEST, EAST = WAYS[0], WAYS[-1]
FROM = toward(EAST)
TYPES = ("infantry", "mech_infantry", "armor", "antitank", "engineer", "artillery")
# At 3:1 in the clear, the made-up table gives these results for these rolls.
D2_1, D2, D1_1, D1, B1_1 = "2", "4", "6", "8", "12"


def asked(state, context, question="combat", **given):
    question = GAME.question(question)
    return GAME.fill(question, state, context, given).answer(question)


def keys(decision):
    return [option.key for option in decision.options]


def hexes(decision):
    return {option.hex for option in decision.options} - {None}


def random_front(dice):
    """Returns a state and a context with both sides' units strewn around a defender in the middle."""
    side, enemy = dice.sample(["german", "allied"], 2)
    near = [hex for hex in GRID.within(MIDDLE, 4) if hex != MIDDLE and hex not in AROUND]
    owners = {MIDDLE: enemy, **{hex: dice.choice([side, side, enemy]) for hex in dice.sample(AROUND, 4)}}
    owners |= {hex: dice.choice([side, enemy]) for hex in dice.sample(near, 6)} | {FROM: side}
    placed = []
    for hex, owner in owners.items():
        for _ in range(dice.randint(1, 3 if hex not in near else 1)):
            type, supply = dice.choice(TYPES), dice.choice([None, None, "out", "isolated"])
            if hex in near and dice.random() < 0.6:
                type = "artillery"
            if type != "artillery" and dice.random() < 0.6:
                counter = regiment(owner, type=type, division=dice.choice("ABCD"), cadre_strength=1)
                placed.append((counter, hex, {"supply": supply, "degraded": dice.random() < 0.1}))
            else:
                placed.append((battalion(owner, dice.randint(1, 4), type=type), hex, {"supply": supply}))
    words = (dice.choice(["clear", "rough"]), *dice.choice([(), (), ("town",), ("city",), ("westwall",)]))
    rivers = {(MIDDLE, hex): dice.choice(["river", "bridge"]) for hex in AROUND if dice.random() < 0.7}
    dug = frozenset([MIDDLE] * (dice.random() < 0.3))
    return position(*placed, turn=dice.choice([1, 7]), entrenchments=dug), ground({MIDDLE: words}, rivers)


def as_typed(state, context, attackers, defenders, strengths):
    """Returns what players who read the same map would type into the calculator."""
    units, side, words = (
        [*state.position.units.values()],
        attackers[0].side,
        context.board.hexes[MIDDLE].terrain,
    )

    def typed(unit):
        nation = "german" if unit.side == "german" else "us"
        strength = unit.strength or strengths[unit.id]
        return {"strength": strength, "type": unit.counter.type, "nation": nation, "supply": unit.supply}

    def guns(owner):
        return sum(
            (unit.side, unit.counter.type) == (owner, "artillery")
            and GRID.distance(unit.hex, MIDDLE) <= 3
            and all(GRID.distance(unit.hex, each.hex) > 1 for each in units if each.side != owner)
            for unit in units
        )

    def divisions(fighting):
        names = {(unit.side, unit.counter.division) for unit in fighting if unit.counter.division}
        found = ([unit for unit in units if (unit.side, unit.counter.division) == name] for name in names)
        return [each for each in found if each[1:] and not any(unit.degraded for unit in each)]

    origins = {unit.hex for unit in attackers}
    fort = "entrenchment" if state.entrenchments else None
    return {
        "side": side,
        "turn": state.turn,
        "attackers": [[typed(unit) for unit in attackers if unit.hex == hex] for hex in origins],
        "defenders": [*map(typed, defenders)],
        "terrain": words[:1],
        "town": "town" in words or "city" in words,
        "position": "westwall" if "westwall" in words and side == "allied" else fort,
        "across_river": all(context.board.hexside(hex, MIDDLE).across for hex in origins),
        "attacker_divisions": sum(all(unit.hex in AROUND for unit in each) for each in divisions(attackers)),
        "defender_integrity": any(
            sum(unit.hex in (MIDDLE, *AROUND) for unit in each) > 1
            for each in divisions(state.position.stack(MIDDLE))
        ),
        "attacker_artillery": guns(side),
        "defender_artillery": guns(defenders[0].side),
    }


def test_what_the_map_fills_in_agrees_with_the_calculator():
    dice, rules = random.Random(16), set()
    for _ in range(80):
        state, context = random_front(dice)
        front = Front(state, context, (MIDDLE,))
        attackers, defenders = first_to_fight(front.candidates), first_to_fight(front.defenders)
        strengths = {id: dice.randint(1, 9) for id in state.position.units}
        filled = asked(state, context, target=MIDDLE, strengths=strengths)
        assert (
            filled.answer
            == ask("combat", context, **as_typed(state, context, attackers, defenders, strengths)).answer
        )
        rules |= {step.rule for step in filled.steps}
    assert rules >= {"11.21", "11.22", "11.3", "11.41", "11.42", "11.5", "12.2", "12.3", "18.0"}


@pytest.mark.slow
def test_random_choices_carry_every_attack_to_its_end():
    dice, kinds = random.Random(7), set()
    for _ in range(30):
        state, context = random_front(dice)
        attackers = first_to_fight(Front(state, context, (MIDDLE,)).candidates)
        orders = Orders(targets=(MIDDLE,), units=tuple(unit.id for unit in attackers))
        battle, decision = fight(state, context, orders)
        while decision:
            battle, decision = fight(
                state, context, orders, (*battle.choices, dice.choice(keys(decision)[:11]))
            )
        after = Battle.parse(battle.as_json()).fold(state)
        assert after == battle.fold(state)
        assert battle.outcome(state, context).headline.startswith("At 2020: ")
        assert all(len({unit.side for unit in stack}) == 1 for stack in after.position.stacks.values())
        kinds |= {part.kind for part in battle.parts}
    assert kinds >= {"air-support", "step-lost", "retreat", "advance", "entrenchment-overrun"}


def duel(*more, attacker="infantry", defender=None, **facts):
    """Returns a German battalion (id 1) at 3:1 against an Allied unit (id 2) whose strength is to be 3."""
    return position(
        (battalion("german", 9, type=attacker), FROM),
        (defender or regiment("allied"), MIDDLE),
        *more,
        **facts,
    )


OPENING = "no air", "strength 3"


def test_a_regiment_loses_its_chit_s_front_then_its_chit_and_then_its_cadre():
    after, decision = fought(duel(), CLEAR, (1,), *OPENING, D2_1, "reduced side")
    assert after.position.unit(2).reduced
    assert after.chit_under(after.position.unit(2)).full == 3
    assert (decision.side, keys(decision)) == ("allied", ["retreat 2", "retreat 1", "retreat 0"])
    after, _ = fought(duel(), CLEAR, (1,), *OPENING, D2_1, "reduced side", "retreat 1")
    assert after.position.unit(2).size == "cadre"
    after, decision = fought(duel(), CLEAR, (1,), *OPENING, D2_1, "reduced side", "retreat 0")
    assert after.position.unit(2).eliminated
    assert (decision.side, hexes(decision)) == ("german", {MIDDLE})


def test_a_chit_that_shows_zero_makes_a_cadre_at_once():
    after, _ = fought(duel(), CLEAR, (1,), *OPENING, D1_1, "reduced to zero")
    assert after.position.unit(2).size == "cadre"


def test_a_battalion_that_dies_in_place_of_d2_gives_an_advance_of_one_hex():
    state = duel(defender=battalion("allied", 3), attacker="mech_infantry", entrenchments=frozenset([FROM]))
    after, decision = fought(state, CLEAR, (1,), "no air", D2, "retreat 0")
    assert hexes(decision) == {MIDDLE}
    assert after.entrenchments == {FROM}


def test_a_retreat_prefers_an_empty_hex_toward_supply_and_pays_for_a_zone():
    _, decision = fought(duel(), CLEAR, (1,), *OPENING, D1, "retreat 1")
    assert hexes(decision) == {hex for hex in AROUND if GRID.centre(hex)[0] <= GRID.centre(MIDDLE)[0] + 0.01}
    friend = battalion("allied"), toward(WEST)
    assert toward(WEST) not in hexes(fought(duel(friend), CLEAR, (1,), *OPENING, D1, "retreat 1")[1])
    ring = [(regiment("german"), toward(way, 2)) for way in WAYS]
    _, decision = fought(duel(*ring), CLEAR, (1,), *OPENING, D1, "retreat 1")
    after, _ = fought(duel(*ring), CLEAR, (1,), *OPENING, D1, "retreat 1", keys(decision)[0], "reduced side")
    assert after.position.unit(2).reduced
    assert after.position.unit(2).hex in AROUND


def test_armor_that_cannot_retreat_over_a_river_loses_a_step_instead():
    moat = ground(crossings={(MIDDLE, hex): "river" for hex in AROUND if hex != FROM})
    after, _ = fought(duel(defender=battalion("allied", 3, type="armor")), moat, (1,), "no air", D1)
    assert after.position.unit(2).eliminated


@pytest.mark.parametrize(("type", "follows"), [("infantry", True), ("mech_infantry", False)])
def test_only_a_mechanized_unit_leaves_the_path_of_retreat(type, follows):
    path = toward(WEST), toward(WEST, 2)
    choices = *OPENING, D2, "retreat 2", *(f"to {hex}" for hex in path)
    _, decision = fought(duel(attacker=type), CLEAR, (1,), *choices)
    assert hexes(decision) == ({MIDDLE, path[0]} if follows else {MIDDLE, *AROUND} - {FROM})


def test_after_b1_1_armor_loses_first_and_an_attacker_that_stands_may_advance():
    state = position(
        (battalion("german", 1, type="armor"), FROM),
        (battalion("allied", 3), MIDDLE),
        (regiment("german"), toward(WEST)),
    )
    after, decision = fought(state, CLEAR, (1, 3), "no air", "strength 8", B1_1)
    assert after.position.unit(1).eliminated
    assert decision.side == "german"
    _, decision = fought(state, CLEAR, (1, 3), "no air", "strength 8", B1_1, "retreat 0", "reduced side")
    assert hexes(decision) == {MIDDLE}


def test_the_defender_chooses_its_regiment_and_its_artillery_which_fires_once():
    state = duel((regiment("allied"), MIDDLE), (battalion("allied", type="artillery"), toward(WEST, 3)))
    assert keys(fought(state, CLEAR, (1,))[1]) == ["fire 4", "hold fire"]
    after, decision = fought(state, CLEAR, (1,), "fire 4", "no air")
    assert (decision.side, keys(decision)) == ("allied", ["defend 2", "defend 3"])
    assert keys(fought(after, CLEAR, (1,))[1]) == ["air", "no air"]


def test_units_that_retreated_into_an_overstack_add_nothing_and_die_on_any_result():
    small = battalion("allied", 1), MIDDLE
    state = duel(small, small, (*small, {"retreated_to": MIDDLE}), defender=small[0])
    assert asked(state, CLEAR, target=MIDDLE).answer.defense == 3
    assert fought(state, CLEAR, (1,), "no air", D1)[0].position.unit(5).eliminated


def test_an_attack_obliges_one_on_each_other_neighbour_unless_it_is_sheltered():
    other = battalion("allied"), toward(EAST, 2)
    assert still_to_attack(fought(duel(other), CLEAR, (1,))[0]) == (other[1],)
    assert not still_to_attack(fought(duel(other), CLEAR, (1,), targets=(MIDDLE, other[1]))[0])
    assert not still_to_attack(fought(duel(other, entrenchments=frozenset([FROM])), CLEAR, (1,))[0])


def test_a_forgotten_attack_is_due_in_the_combat_phase():
    other = battalion("allied"), toward(EAST, 2)
    after = fought(duel(other), CLEAR, (1,))[0]
    assert [step.text for step in due_from_units(after, CLEAR)] == [f"Still to be attacked: {other[1]}"]


def test_a_second_attack_gets_its_rule_and_can_be_overruled():
    after, _ = fought(duel(), CLEAR, (1,), *OPENING, "10")
    battle, _ = fight(after, CLEAR, Orders(targets=(MIDDLE,), units=(1,)))
    assert [line.text.split(":")[0] for line in battle.outcome(after, CLEAR).lines] == [
        "Overruled. Has already attacked this turn",
        "Overruled. Was already attacked this turn",
    ]


def test_blank_terrain_is_asked_for():
    _, decision = fought(duel(), ground({MIDDLE: ()}), (1,))
    assert "rough" in keys(decision)


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ({"target": "0101"}, "no unit that can defend stands in 0101"),
        ({"target": MIDDLE}, r"give the strength of .*\(id 2\)"),
        ({"target": MIDDLE, "units": [2]}, r"11\.1"),
        ({"target": MIDDLE, "units": [3, 4]}, r"8\.3"),
        ({"target": [MIDDLE, FROM]}, "one side's"),
        ({"units": [1]}, "target"),
    ],
)
def test_a_question_about_a_target_names_what_is_wrong(given, problem):
    with pytest.raises(BadInput, match=problem):
        asked(duel((regiment("german"), FROM), (regiment("german"), FROM)), CLEAR, **given)


def test_the_outlook_draws_a_chit_that_is_not_known():
    odds = asked(duel(), CLEAR, "outlook", target=MIDDLE).answer.odds
    assert odds == {"3:2": 0.5, "1:1": 0.5}  # against 9, three red chits read 6 and three read 8 or 9


def test_only_the_retreat_that_overstacks_a_hex_makes_its_units_idle():
    def idle(state):
        return [unit.id for unit in Front(state, CLEAR, (MIDDLE,)).overstacked]

    state = position(*[(battalion("allied"), toward(WEST))] * 5)
    state = Retreated(units=(3, 4), to=MIDDLE).fold(Retreated(units=(1, 2), to=MIDDLE).fold(state))
    assert idle(state) == [3, 4]
    put_right = UnitsPut(units=(1,), to=toward(WEST)).fold(state)
    assert idle(Retreated(units=(5,), to=MIDDLE).fold(put_right)) == [5]


def test_an_advance_ends_the_digging_and_frees_a_restricted_unit():
    camp = toward(WEST, 2)
    diggers = battalion("allied", type="engineer", restricted="us_engineers"), camp
    sites = {camp: Site("allied", "entrenchment", 2, 6)}
    state = duel(diggers, defender=battalion("allied", 3), sites=sites)
    stayed, _ = fought(state, CLEAR, (1,), "no air", D1_1, "stay 1")
    assert (stayed.sites, stayed.position.unit(3).is_released) == (sites, False)
    battle, _ = fight(state, CLEAR, Orders(targets=(MIDDLE,), units=(1,)), ("no air", D1_1, "advance 1 2020"))
    assert "ends unfinished" in battle.outcome(state, CLEAR).lines[-1].text
    after = Battle.parse(battle.as_json()).fold(state)
    assert (after.sites, after.position.unit(3).is_released) == ({}, True)
