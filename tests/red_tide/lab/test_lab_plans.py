"""The best attack against every subset, and the share-out against every assignment."""

from fractions import Fraction
from random import Random

import pytest

from assistant import BadInput, ask
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.lab.share_out import ShareOut, from_the_map
from tests.red_tide.asking import soviet, texts
from tests.red_tide.field import HERE, NE, NW, SE, Field, N, S, counter, leader
from tests.red_tide.lab_oracle import (
    ENEMY,
    NATIONS,
    SOUTH,
    WEST,
    Oracle,
    any_approach,
    any_attack,
    any_options,
    any_policy,
    any_terrain,
    any_unit,
    subsets,
)
from tests.seeds import seeds

COLUMNS = ["1:3", "1:2", "1:1", "3:2", "2:1", "3:1", "4:1", "5:1", "6:1", "7:1"]
EAST = "0920"  # beside NE and SE, as HERE is


def us(defense, **more):
    return {"defense": defense, "nation": "us", **more}


def best(attackers, defense, game=WEST, options=None, **given):
    given |= {"side": "pact", "attackers": attackers, "defenders": [us(defense)]}
    return ask(game, "best-attack", given, options=options)


def best_of(columns):
    """The best column of any set, and the size of the smallest that reaches it."""
    chosen = max(columns, key=lambda each: (COLUMNS.index(columns[each]), -len(each)))
    return columns[chosen], len(chosen)


@pytest.mark.slow
@pytest.mark.parametrize("game", [WEST, SOUTH])
def test_no_subset_beats_the_best_attack(game):
    random = Random(game)
    for _ in range(150):
        count, options = random.randint(1, 7), any_options(random, game)
        attack, oracle = any_attack(random, game, count, random.randint(1, 4)), Oracle(game, options)
        attack |= {"mixed_nations": random.random() < 0.1, "non_soviet": random.random() < 0.1}
        attack["defenders"][0]["defense"] *= random.choice([1, 1, 10])
        attack["other_shift"] = random.randint(-5, 5)
        columns = {each: oracle.column(attack, each) for each in subsets(count)}
        answer = ask(game, "best-attack", attack, options=options).answer
        assert (answer.column, answer.count) == best_of(columns)
        assert (columns[answer.attackers], len(answer.attackers)) == (answer.column, answer.count)


def test_leaving_the_east_germans_out_can_help():
    ruling = best([soviet(8), {"attack": 4, "nation": "east_german"}, soviet(8)], 4)
    assert (ruling.answer.column, ruling.answer.attackers) == ("4:1", (0, 2))
    assert "only 3:1, so it pays to leave the East German units out" in texts(ruling.steps)


def test_enough_east_germans_are_worth_their_two_shifts():
    assert best([soviet(8), {"attack": 20, "nation": "east_german"}], 4).answer.attackers == (0, 1)


@pytest.mark.parametrize(
    ("game", "strong", "weak", "terrain"),
    [
        (WEST, {"from": "N"}, {"from": "S"}, []),
        (WEST, {"across": "major_river"}, {}, []),
        (WEST, {}, {"support": 1}, []),
        (SOUTH, {}, {"mountain": True}, ["peak"]),
    ],
)
def test_a_unit_with_no_strength_joins_for_its_shift(game, strong, weak, terrain):
    attackers = [soviet(20, **strong), soviet(1, **strong), soviet(0, **weak)]
    assert best(attackers, 4, game, terrain=terrain).answer.attackers == (0, 2)


def test_with_uncapped_odds_an_attack_of_nothing_can_beat_a_weak_one():
    answer = best([soviet(1), soviet(0, support=2)], 30, options={"uncapped_odds": True}).answer
    assert (answer.column, answer.attackers) == ("1:1", (1,))


def test_one_unit_is_enough_for_a_lone_leader():
    given = {"side": "pact", "attackers": [soviet(3), soviet(5)], "defenders": [], "defender_leaders": [1]}
    answer = ask(WEST, "best-attack", given).answer
    assert (answer.column, answer.count) == (None, 1)


def test_the_best_attack_takes_sixty_units_and_no_more():
    attackers = [soviet(strength) for strength in range(1, 62)]
    assert best(attackers[:60], 100).answer.count == 13  # 60 down to 48 make 702
    with pytest.raises(BadInput, match="attackers: the limit is 60"):
        best(attackers, 100)


def any_counters(random, side, count):
    fronts = (f"{random.randint(1, 9)}-{random.randint(2, 9)}-6" for _ in range(count))
    return [counter(random.choices(NATIONS[side], [4, 1, 1])[0], front) for front in fronts]


@pytest.mark.parametrize("seed", seeds(20, quick=5))
def test_on_the_map_a_leader_counts_only_with_a_unit_of_his_hex(seed):
    random, field = Random(seed), Field()
    field.put(HERE, *any_counters(random, "nato", 1))
    for hex in random.sample([N, NE, SE, S, NW], 3):
        field.put(
            hex,
            *any_counters(random, "pact", 2),
            *[leader("soviet", random.randint(1, 3))][: seed % 2 or hex == N],
        )
    state, context = field.state, field.context
    able = map_attacks.possible_attackers(state, context, HERE)

    def combat(units):
        return map_attacks.combat_at(state, context, HERE, units, {})

    columns = {each: combat([able[at] for at in each]).ask(context).answer.column for each in subsets(6)}
    chosen = map_attacks.best_attackers(state, context, combat(able), able)
    assert (combat(chosen).ask(context).answer.column, len(chosen)) == best_of(columns)


def any_front(random, game):
    side, targets = random.choice(list(ENEMY)), range(random.randint(1, 3))

    def stack():
        units = [
            any_unit(random, side, "attack") | any_approach(random, game) for _ in range(random.randint(1, 2))
        ]
        reaches = [{"target": at} | any_approach(random, game) for at in targets if random.random() < 0.75]
        return {"units": units, "leaders": random.choice([[], [], [1], [2]])} | random.choice(
            [{}, {"reaches": reaches}]
        )

    def target():
        defenders = [
            any_unit(random, ENEMY[side], "defense") for _ in range(random.choice([0, 1, 1, 1, 2, 3]))
        ]
        return {
            "defenders": defenders,
            "terrain": any_terrain(random, game),
            "leaders": [1] * (not defenders or random.random() < 0.2),
            "points": random.randint(0, 9),
        }

    stacks = [stack() for _ in range(random.randint(1, 5))]
    return {"side": side, "stacks": stacks, "targets": [target() for _ in targets]}


@pytest.mark.slow
@pytest.mark.parametrize("goal", ["hexes", "points"])
@pytest.mark.parametrize("game", [WEST, SOUTH])
def test_no_assignment_gains_more_than_the_share_out_or_as_much_with_fewer(game, goal):
    random = Random(game + goal)
    for _ in range(50):
        front = any_front(random, game) | {"goal": goal}
        policy, options = any_policy(random), any_options(random, game)
        answer = ask(game, "share-out", front, policy=policy, options=options).answer
        oracle, used = Oracle(game, options, policy), [at for share in answer.shares for at in share.stacks]
        assert (answer.expected, len(used)) == oracle.best_share(front)
        assert answer.expected == sum(
            oracle.gain(front, at, each.stacks) for at, each in enumerate(answer.shares)
        )
        assert sorted([*used, *answer.spare]) == list(range(len(front["stacks"])))


FRONT = {"side": "pact", "stacks": [{"units": [soviet(12)]}], "targets": [{"defenders": [us(4)]}]}


def test_the_goal_decides_between_an_easy_hex_and_a_rich_one():
    targets = [{"defenders": [us(2)], "points": 1}, {"defenders": [us(4)], "points": 20}]
    hexes, points = (
        ask(WEST, "share-out", FRONT, targets=targets, goal=goal).answer for goal in ("hexes", "points")
    )
    assert ([share.stacks for share in hexes.shares], hexes.expected) == ([(0,), ()], Fraction(2, 5))
    assert ([share.stacks for share in points.shares], points.expected) == ([(), (0,)], 2)


def test_a_unit_keeps_the_river_that_its_approach_does_not_mention():
    stacks = [{"units": [soviet(20, across="major_river")], "reaches": [{"target": 0}]}]
    assert ask(WEST, "share-out", FRONT, stacks=stacks).answer.shares[0].prospect.column == "3:1"


def test_the_only_unit_that_could_advance_may_be_lost_in_the_exchange():
    across = soviet(11, across="red_arrow", support=3)  # its support makes up for the arrow
    stacks = [{"units": [across, soviet(1, steps=steps)]} for steps in (1, 2)]
    front = FRONT | {"stacks": stacks, "targets": [{"defenders": [us(4, steps=1)]}] * 2}
    answer = ask(WEST, "share-out", front).answer
    assert sorted(share.prospect.taken for share in answer.shares) == [Fraction(5, 10), Fraction(6, 10)]
    assert answer.expected == Fraction(11, 10)


def test_twelve_stacks_are_shared_among_four_targets():
    front = {"stacks": [{"units": [soviet(7)]}] * 12, "targets": [{"defenders": [us(2)]}] * 4}
    answer = ask(WEST, "share-out", FRONT | front).answer
    assert ([len(share.stacks) for share in answer.shares], len(answer.spare)) == ([2] * 4, 4)


@pytest.mark.parametrize(
    ("given", "sentence"),
    [
        ({"stacks": FRONT["stacks"] * 13}, "stacks: the limit is 12"),
        ({"targets": FRONT["targets"] * 5}, "targets: the limit is 4"),
        ({"stacks": [{"units": [soviet(1)] * 11}]}, "stacks[0].units: the limit is 10"),
        ({"stacks": []}, "stacks: needs at least 1"),
        ({"side": "nato"}, "stacks[0].units[0].nation: Soviet units do not fight"),
        ({"goal": "points"}, "targets[0].points: the points of this target are not known"),
        ({"targets": [{"defenders": []}]}, "targets[0].defenders: an empty hex"),
        (
            {"targets": [{"defenders": [us(1)], "terrain": ["peak"]}]},
            "targets[0].terrain: Red Tide West has no",
        ),
        (
            {"stacks": [{"units": [soviet(1, across="impassable")]}]},
            "stacks[0].units[0].across: Red Tide West",
        ),
        (
            {"stacks": [{"units": [soviet(1)], "reaches": [{"target": 1}]}]},
            "stacks[0].reaches: it names a target that",
        ),
        (
            {"stacks": [{"units": [soviet(1)], "reaches": [{"target": 0}] * 2}]},
            "stacks[0].reaches: it names a target twice",
        ),
    ],
)
def test_a_front_that_cannot_be_planned_is_refused_by_its_field(given, sentence):
    with pytest.raises(BadInput) as refusal:
        ask(WEST, "share-out", FRONT | given)
    assert str(refusal.value).startswith(sentence)


def front_line():
    field = Field(
        {"kind": "city", "name": "Town", "hex": EAST, "country": "west_germany", "vp": 6},
        {"kind": "hexside", "hexes": (HERE, NE), "across": "major_river"},
    )
    field.put(HERE, counter("us", "2-2-6", "1-1-6"))
    field.put(EAST, counter("uk", "2-2-6", None), leader("uk"))
    field.put(NE, counter("soviet", "14-8-6"), leader("soviet", 2))
    field.put(S, counter("polish"))
    return field


def test_the_map_gives_each_stack_its_own_approach_to_each_target():
    field = front_line()
    question = ShareOut.parse(from_the_map(field.state, field.context, [HERE, EAST]))
    assert [(each.name, each.points) for each in question.targets] == [(HERE, 0), (EAST, 6)]
    assert {
        stack.name: [[(unit.hexside, unit.across) for unit in stack.against(at)] for at in (0, 1)]
        for stack in question.stacks
    } == {NE: [[("NE", "major_river")], [("NW", None)]], S: [[("S", None)], []]}
    for hex, place, share in zip(
        [HERE, EAST], [S, NE], question.ask(field.context).answer.shares, strict=True
    ):
        combat = map_attacks.combat_at(
            field.state, field.context, hex, field.state.position.land_units(place), {}
        )
        assert [question.stacks[at].name for at in share.stacks] == [place]
        assert share.prospect.chances == combat.ask(field.context).answer.chances


def test_units_that_have_attacked_are_not_shared_out_again():
    field = front_line()
    field.put("0970", counter("soviet"))
    field.fight("-")
    assert [stack["name"] for stack in from_the_map(field.state, field.context, [EAST])["stacks"]] == ["0970"]


@pytest.mark.parametrize(
    ("hexes", "problem"),
    [
        ([], "from 1 to 4"),
        ([HERE, HERE], "different"),
        ([N], "beside a defender"),
        ([HERE, S], "of one side"),
    ],
)
def test_the_targets_on_the_map_are_enemy_hexes_in_contact(hexes, problem):
    field = front_line()
    with pytest.raises(BadInput, match=f"targets: .*{problem}"):
        from_the_map(field.state, field.context, hexes)
