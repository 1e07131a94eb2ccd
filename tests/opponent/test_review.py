"""The review of a turn's attacks, against every subset of the units that could have attacked."""

from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from assistant.games.added.battles import declaration
from assistant.games.added.battles.fighting import fight
from assistant.games.added.game import game_from
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.combat.combat_results import LADDER
from assistant.games.red_tide.combat.events import Attacked
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.combat.resolution import resolve
from assistant.games.red_tide.lab.prospects import AttackProspect
from assistant.wargame.opponent.review import review
from assistant.wargame.sequence import When
from assistant.wargame.turn import going_to
from tests.added.rules.test_battles import HEAD, Table, context_of
from tests.dashboard_driver import Screen
from tests.opponent import red_tide_positions
from tests.red_tide.field import GAME, HERE, NE, NW, SE, Field, N, S, counter, leader
from tests.seeds import seeds

EAST = "0920"  # beside NE and SE, as HERE is


def every_set(units):
    return [each for count in range(1, len(units) + 1) for each in combinations(units, count)]


def check(verdict, used, free, column):
    """Checks a verdict against every set of units, and returns the ids of the set that it names."""
    best, best_own = (
        max((column(each), -len(each)) for each in every_set(ids)) for ids in (used + free, used)
    )
    better, chosen = verdict.improvement, used
    if better:
        left_out = [each.key for each in better.left_out]
        chosen = [id for id in used if id not in left_out] + [each.key for each in better.added]
        assert better.has_better_column == (best[0] > column(used))
    assert {*chosen} <= {*used, *free}
    assert (column(chosen), -len(chosen)) == (best if best[0] > best_own[0] else best_own)
    return chosen


def pact_combat():
    field = Field()
    field.state = field.state.but(step=4)
    return field


def combat_by(field, target, ids, **more):
    units = [field.state.position.unit(id) for id in ids]
    return map_attacks.combat_at(field.state, field.context, target, units, more)


def fought(field, target, ids, roll=5):
    units = [field.state.position.unit(id) for id in ids]
    battle, _ = resolve(field.state, field.context, target, units, combat_by(field, target, ids, roll=roll))
    return [*GAME.attacks_in(battle, field.state, field.context)]


def entered(field, *attackers, **more):
    given = {"side": "pact", "defenders": [{"nation": "us", "defense": 4}], "roll": 5, **more}
    combat = Combat.parse(given | {"attackers": [{"nation": n, "attack": a} for n, a in attackers]})
    return [*GAME.attacks_in(Attacked(combat=combat), field.state, field.context)]


@pytest.mark.parametrize("seed", seeds(60, quick=6))
def test_no_set_of_red_tides_units_beats_the_one_that_is_named(seed):
    random, field = Random(seed), pact_combat()
    field.put(HERE, counter("us", f"3-{random.randint(2, 7)}-6"))
    for hex in random.sample([N, NE, SE, S, NW], 3):
        nations = random.choices(["soviet", "polish"], [4, 1], k=2)
        field.put(hex, *(counter(each, f"{random.randint(1, 9)}-4-6") for each in nations))
        if random.random() < 0.3:
            field.put(hex, leader("soviet", 1))
    able = [unit.id for unit in map_attacks.possible_attackers(field.state, field.context, HERE)]
    used = random.sample(able, random.randint(1, 6))

    def column(ids):
        return LADDER.columns.index(combat_by(field, HERE, ids).ask(field.context).answer.column)

    (verdict,) = review(fought(field, HERE, used))
    chosen = check(verdict, used, [id for id in able if id not in used], column)
    if better := verdict.improvement:
        for prospect, ids in ((better.as_made, used), (better.instead, chosen)):
            assert (
                prospect == combat_by(field, HERE, ids).as_question(AttackProspect).ask(field.context).answer
            )


@pytest.mark.parametrize("seed", seeds(60, quick=4))
def test_no_set_of_an_added_games_units_beats_the_one_that_is_named(seed):
    random = Random(seed)
    rules = HEAD.replace("roll, 1:1, 2:1", "roll, 1:1, 2:1, 3:1, 4:1").replace(",  D1\n", ",  D1, D1, D1\n")
    for code in ("Dr", "Dr2", "EX", "AE", "Ar"):
        rules = rules.replace(f" {code}\n", f" {code}, {code}, D1\n", 1)
    rules += '[map.hexsides]\nriver = "0403/0404 0504/0404"\n'
    places = [("red", hex) for hex in random.choices(["0403", "0504", "0405"], k=5)] + [("blue", "0404")]
    for side, hex in places:
        front = f"{random.randint(1, 9)}-{random.randint(3, 6)}-4"
        rules += f'[[units]]\nside = "{side}"\nname = "{side}"\nfront = "{front}"\nhex = "{hex}"\n'
    game = game_from(rules)
    state, context, used = game.start.but(step=2), context_of(game), random.sample(range(1, 6), 3)

    def column(ids):
        combat = declaration.combat_of(declaration.Orders(hex="0404", units=tuple(ids)), state, context)
        return combat.ask(context).answer.column

    battle, _ = fight(state, context, declaration.Orders(hex="0404", units=tuple(used)), 1, ())
    (verdict,) = review([*game.attacks_in(battle, state, context)])
    check(verdict, used, [id for id in range(1, 6) if id not in used], column)


def test_an_added_games_losses_count_each_units_own_steps(monkeypatch):
    explained = HEAD.replace('"Every attacker is eliminated."', '{ attacker_loss = "all" }')
    monkeypatch.setattr(f"{Table.__module__}.HEAD", explained)
    table = Table("0403 0304 0405", "0404")
    position = table.state.position
    state = table.state.but(position=position.with_pieces([position.unit(3).but(degraded=True)]))
    battle, _ = fight(state, table.context, table.orders, 1, ())
    better = next(review([*table.game.attacks_in(battle, state, table.context)])).improvement
    assert [each.key for each in better.left_out] == [3]
    # One face eliminates every attacker, and the exchange on another takes two steps.
    assert (better.as_made.attacker_steps, better.instead.attacker_steps) == (Fraction(7, 6), Fraction(6, 6))


@pytest.fixture
def two_fronts():
    """Units 3 and 4 attack a hex each at 1:1, and unit 5 stands beside both hexes."""
    field = pact_combat()
    for hex in (HERE, EAST):
        field.put(hex, counter("us", "4-4-6"))
    field.put(NE, *[counter("soviet", "4-4-6")] * 3)
    return field


def added_by(attacks):
    return [
        [unit.key for unit in each.improvement.added] if each.improvement else [] for each in review(attacks)
    ]


def test_a_unit_that_a_later_attack_needed_is_not_free(two_fronts):
    assert added_by(fought(two_fronts, HERE, [3])) == [[4, 5]]
    assert added_by(fought(two_fronts, HERE, [3]) + fought(two_fronts, EAST, [4, 5])) == [[], []]


def test_a_free_unit_is_offered_to_one_attack_alone(two_fronts):
    assert added_by(fought(two_fronts, HERE, [3]) + fought(two_fronts, EAST, [4])) == [[5], []]


def played(field, *attacks):
    """Fights each attack to its end, with any advance. Returns the events, and the attacks."""
    events, found = [], []
    for target, ids in attacks:
        units, choices = [field.state.position.unit(id) for id in ids], []
        combat = combat_by(field, target, ids, roll=9)
        while (step := resolve(field.state, field.context, target, units, combat, choices))[1]:
            choices.append(step[1].options[0].key)
        found += GAME.attacks_in(step[0], field.state, field.context)
        field.play(step[0])
        events.append(step[0])
    return events, found


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(("far", "lent"), [(2, [4]), (1, [])])
def test_a_unit_that_one_attack_did_not_need_betters_another_column(order, far, lent):
    """Unit 4 alone stands beside both hexes. Its attack would sooner spare unit 5, which is weaker."""
    field = pact_combat()
    field.put(HERE, counter("us", "4-4-6"))
    field.put(EAST, counter("us", "4-4-6"))
    field.put(N, counter("soviet", "6-4-6"))
    field.put(NE, counter("soviet", "3-4-6"))
    field.put(N, counter("soviet", f"{far}-4-6"))
    field.put("0970", counter("soviet", "6-4-6"))
    attacks = played(field, *[(HERE, [3, 4, 5]), (EAST, [6])][::order])[1]
    giving, taking = [each.improvement for each in review(attacks)][::order]
    assert bool(taking) == bool(lent)
    if lent:
        assert [each.key for each in taking.added] == [each.key for each in giving.left_out] == lent
        assert giving.lent == [taking.borrowed]
        assert giving.instead.column == giving.as_made.column
        assert (taking.as_made.column, taking.instead.column) == ("3:2", "2:1")


@pytest.mark.parametrize("seed", seeds(60, quick=6))
def test_attacks_that_share_out_their_units_can_all_be_made_as_told(seed):
    random, field = Random(seed), pact_combat()
    for hex in (HERE, EAST):
        field.put(hex, counter("us", f"3-{random.randint(2, 6)}-6"))
    sides = {HERE: [], EAST: []}
    for hex, targets in ((N, [HERE]), ("0970", [EAST]), *[(each, [HERE, EAST]) for each in (NE, NE, SE, SE)]):
        (unit,) = field.put(
            hex, counter(random.choice(["soviet"] * 5 + ["polish"]), f"{random.randint(1, 9)}-4-6")
        )
        sides[random.choice(targets)].append(unit.id)
    field.put(random.choice([N, NE, SE]), leader("soviet", 1))
    start, told = field.state, []
    for attack, better, _ in review(played(field, *sides.items())[1]):
        ids = [each.key for each in attack.used if not (better and each in better.left_out)]
        told.append((attack, better, ids + [each.key for each in (better.added if better else ())]))
    assert not {*told[0][2]} & {*told[1][2]}
    for attack, better, ids in told:
        if better:
            field.state = start
            ceiling, made, instead = map(
                LADDER.columns.index,
                (
                    combat_by(field, attack.place, ids).ask(field.context).answer.column,
                    better.as_made.column,
                    better.instead.column,
                ),
            )
            assert made + bool(better.borrowed) <= instead <= ceiling


def test_an_added_games_attack_borrows_a_unit_that_has_fought():
    table = Table("0403 0504 0504 0603", "0404 0604")
    state, attacks = table.state, []
    for hex, ids in (("0404", (1, 2, 3)), ("0604", (4,))):
        battle, _ = fight(state, table.context, declaration.Orders(hex=hex, units=ids), 1, ())
        attacks += table.game.attacks_in(battle, state, table.context)
        state = battle.fold(state)
    giving, taking = (each.improvement for each in review(attacks))
    assert [each.key for each in taking.added] == [each.key for each in giving.left_out] == [2]
    assert (giving.instead.column, taking.as_made.column, taking.instead.column) == ("2:1", "1:1", "2:1")


def test_turn_names_the_attack_that_had_a_unit_over_and_the_one_that_lacked_it(database):
    screen = Screen(database)
    game = screen.dashboard.open_game
    placed = [("us", 4, HERE), ("us", 4, EAST), ("soviet", 40, N), ("soviet", 30, NE), ("soviet", 4, "0970")]
    game.record(
        red_tide_positions.units(*((counter(nation, f"{attack}-2-6"), hex) for nation, attack, hex in placed))
    )
    game.record(going_to(game.game, game.state, When(1, 4)))
    field = Field()
    field.state, field.context = game.state, game.context
    for event in played(field, (HERE, [3, 4]), (EAST, [5]))[0]:
        game.record(event)
    game.record(going_to(game.game, game.state, When(2, 1)))
    screen.tap("Turn")
    text = screen.text("attack-review")
    assert "The Soviet armor division (30-2-6) would have given attack 2 a better column." in text
    assert "Attack 1 did not need the Soviet armor division (30-2-6). With it" in text
    assert "it would have been 5:1, not 1:1" in text


def test_no_unit_is_free_beside_an_attack_that_does_not_name_its_units(two_fronts):
    assert added_by(fought(two_fronts, HERE, [3]) + entered(two_fronts, ("soviet", 8))) == [[], []]


def test_a_leader_that_a_later_attack_needed_is_not_free():
    field = pact_combat()
    for hex in (HERE, EAST):
        field.put(hex, counter("us", "8-8-6"))
    field.put(N, counter("soviet", "8-4-6"))
    field.put(NE, counter("soviet", "1-4-6"), counter("soviet", "8-4-6"), leader("soviet", 2))
    assert added_by(fought(field, HERE, [3]) + fought(field, EAST, [5])) == [[], []]
    assert added_by(fought(field, HERE, [3]))[0]


def test_the_roll_makes_no_difference(two_fronts):
    first, *others = (next(review(fought(two_fronts, HERE, [3], roll))).improvement for roll in (1, 5, 9))
    assert first
    assert others == [first, first]


def test_one_unit_is_never_said_to_surround_a_hex():
    units = ("soviet", 8), ("soviet", 1), ("soviet", 1)
    spared = (
        next(review(entered(Field(), *units, surrounded=each))).improvement.left_out for each in (False, True)
    )
    assert [*map(len, spared)] == [2, 1]


def after_a_turn_with(database, *attackers):
    screen = Screen(database)
    game = screen.dashboard.open_game
    given = {"side": "pact", "defenders": [{"nation": "us", "defense": 4}], "roll": 5}
    units = [{"nation": nation, "attack": attack} for nation, attack in attackers]
    game.record(Attacked(combat=Combat.parse(given | {"attackers": units})))
    screen.tap("Turn")
    assert not screen.text("attack-review")
    game.record(going_to(game.game, game.state, When(2, 1)))
    screen.tap("Turn")
    return screen


def test_turn_names_the_unit_to_spare_once_the_turn_has_ended(database):
    text = after_a_turn_with(database, ("soviet", 8), ("soviet", 3)).text("attack-review")
    assert "1 of 1 attack could have been better" in text
    assert "3 points more than its column needed" in text
    assert "still have been 2:1 without the Soviet 3" in text


def test_turn_says_when_fewer_would_have_done_better(database):
    text = after_a_turn_with(database, ("soviet", 12), ("polish", 1)).text("attack-review")
    assert "Fewer would have done better: without the Polish 1, it would have been 3:1" in text


def test_the_log_says_that_every_attack_was_sound(database):
    screen = after_a_turn_with(database, ("soviet", 8))
    screen.tap("More", "Log")
    assert not screen.text("attack-review")
    screen.tap("Review the attacks of Turn 1")
    assert "Every attack was sound" in screen.text("attack-review")


def test_an_attack_that_stood_to_lose_more_than_the_defender_is_not_called_sound(database):
    text = after_a_turn_with(database, ("soviet", 2)).text("attack-review")
    assert "1 attack stood to lose more steps than the defender" in text
    assert "costly" in text
    assert "sound" not in text


def test_a_costly_attack_is_counted_even_if_it_could_have_spared_a_unit(database):
    text = after_a_turn_with(database, ("soviet", 2), ("soviet", 1)).text("attack-review")
    assert "1 of 1 attack could have been better. 1 attack stood to lose more steps" in text
