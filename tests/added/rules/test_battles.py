from random import Random

import pytest

from assistant.core.errors import BadInput
from assistant.games.added.battles.declaration import Orders, able_to_attack, combat_of, warnings
from assistant.games.added.battles.events import Battle
from assistant.games.added.battles.fighting import fight
from assistant.games.added.combat.results import steps_owed
from assistant.games.added.game import game_from
from assistant.games.added.reading import example_text
from assistant.wargame.counters.piece_events import UnitsMoved
from assistant.wargame.game import Context
from assistant.wargame.turn import going_on

HEAD = """
format = "tabletop-assistant-rules"
version = 1
id = "skirmish"
title = "Skirmish"
sides = ["red", "blue"]
[combat]
dice = "1d6"
table = '''
roll, 1:1, 2:1
1,    D1,  D1
2,    Dr,  Dr
3,    Dr2, Dr2
4,    EX,  EX
5,    AE,  AE
6,    Ar,  Ar
'''
[results]
D1 = { defender_loss = 1 }
Dr = { defender_retreat = 1 }
Dr2 = { defender_retreat = 2 }
EX = { exchange = true }
AE = "Every attacker is eliminated."
Ar = { attacker_retreat = 1 }
[terrain]
woods = { cost = 2, defense = "x2" }
lake = { cost = "no" }
river = { hexside = true, cost = "+1", attack = "x1/2" }
[map]
columns = [1, 7]
rows = [1, 7]
"""
# 0404 touches 0403, 0504, 0505, 0405, 0305 and 0304.


class Table:
    def __init__(self, red, blue, more=""):
        units = "".join(
            f'[[units]]\nside = "{side}"\nname = "{side} {n}"\n'
            f'front = "4-3-4"\nback = "1-1-4"\nhex = "{hex}"\n'
            for side, hexes in (("red", red), ("blue", blue))
            for n, hex in enumerate(hexes.split())
        )
        self.game = game_from(f"{HEAD}{more}\n{units}")
        self.context = context_of(self.game)
        self.state = self.game.start.but(step=2)
        self.orders = Orders(hex=blue[:4], units=tuple(range(1, len(red.split()) + 1)))

    def fight(self, roll, *choices):
        battle, decision = fight(self.state, self.context, self.orders, roll, choices)
        self.after = battle.fold(self.state)
        self.said = " ".join(line.text for line in battle.outcome(self.state, self.context).lines)
        return decision and (decision.side, [option.key for option in decision.options])

    def unit(self, id):
        return self.after.position.unit(id)


def context_of(game):
    return Context({game.id: game.printed_board(game.id)}, game.start.options)


def test_a_hexside_counts_only_when_every_attacker_crosses_it():
    ground = '[map.hexes]\nwoods = "0404"\n[map.hexsides]\nriver = "0403/0404"'
    for red, terrain in (("0403 0403", ("woods", "river")), ("0403 0304", ("woods",))):
        table = Table(red, "0404", ground)
        assert combat_of(table.orders, table.state, table.context).terrain == terrain


def test_the_owner_chooses_who_loses_a_step():
    table = Table("0403", "0404 0404")
    assert table.fight(1) == ("blue", ["lose 2", "lose 3"])
    assert table.fight(1, "lose 3") is None
    assert [table.unit(id).steps for id in (1, 2, 3)] == [2, 2, 1]


def test_an_exchange_takes_steps_until_as_much_strength_is_lost():
    table = Table("0403 0304", "0404 0404")  # 6 is owed; a flip pays 3, and a flipped unit 1
    assert table.fight(4, "lose 1", "lose 1") == ("red", ["advance 2", "stay"])
    assert [table.unit(id).steps for id in (1, 2, 3, 4)] == [0, 1, 0, 0]
    assert table.fight(4, "lose 1", "lose 2") == ("red", ["advance 1", "advance 2", "stay"])


@pytest.mark.parametrize(
    ("more", "hexes"),
    [
        ("", "0304 0305 0405 0504 0505"),
        ('[zones]\nkind = "rigid"', "0304 0305 0405 0504 0505"),
        ('[zones]\nkind = "rigid"\nblocks_retreat = true', "0305 0405 0505"),
        ('[map.hexes]\nlake = "0405 0504"', "0304 0305 0505"),
    ],
)
def test_a_retreat_avoids_enemies_prohibited_ground_and_blocking_zones(more, hexes):
    assert Table("0403", "0404", more).fight(2) == ("blue", [f"retreat {hex}" for hex in hexes.split()])


def test_a_unit_that_is_trapped_against_the_edge_is_eliminated():
    table = Table("0102 0201", "0101")
    table.fight(2)
    assert table.unit(3).eliminated
    assert "cannot retreat 1 hex" in table.said


def test_a_long_retreat_ends_that_far_away():
    table = Table("0102", "0101")
    assert table.fight(3) == ("blue", ["retreat 0202", "retreat 0301", "retreat 0302"])


def test_a_retreat_goes_on_past_a_full_hex():
    table = Table("0102", "0101 0201", "[stacking]\nlimit = 1")
    assert table.fight(2) == ("blue", ["retreat 0202", "retreat 0301", "retreat 0302"])


def test_a_stack_retreats_together_or_apart():
    table = Table("0403", "0404 0404")
    table.fight(2, "retreat 0405")
    assert (table.unit(2).hex, table.unit(3).hex) == ("0405", "0405")
    table.fight(2, "apart", "retreat 0405", "retreat 0505")
    assert (table.unit(2).hex, table.unit(3).hex) == ("0405", "0505")


def test_the_advance_stops_at_the_stacking_limit():
    table = Table("0403 0304", "0404", "[stacking]\nlimit = 1")
    assert table.fight(2, "retreat 0405", "advance 2") is None
    assert (table.unit(1).hex, table.unit(2).hex) == ("0403", "0404")


def test_a_result_given_only_in_words_is_left_to_the_players():
    table = Table("0403", "0404")
    assert table.fight(5) is None
    assert table.after.position == table.state.position
    assert "gives no losses or retreats for AE" in table.said


def test_warnings_are_overruled_and_the_next_step_clears_the_marks():
    table = Table("0403", "0404 0404")
    assert not warnings(table.orders, table.state, table.context)
    table.fight(1, "lose 2")
    table.state = table.after
    table.fight(1, "lose 3")
    assert "Overruled: 0404 has already been attacked" in table.said
    assert "Overruled: red 0 (4-3-4) has already fought" in table.said
    later = going_on(table.game, table.state).fold(table.state)
    assert [each.text for each in warnings(table.orders, later, table.context)] == [
        "This step, Blue movement, is not Red's"
    ]


def test_a_unit_that_is_not_beside_the_hex_cannot_attack_it():
    with pytest.raises(BadInput, match="is not an enemy beside 0404"):
        Table("0101", "0404").fight(1)


def test_the_position_fills_in_questions():
    table = Table("0403 0304", "0404", '[map.hexes]\nwoods = "0404"')

    def ask(name, **given):
        question = table.game.question(name)
        return table.game.fill(question, table.state, table.context, given).answer(question).answer

    assert (ask("combat", hex=404).attack, ask("combat", hex=404).defense) == (8, 6)
    assert ask("combat", hex="0404", units=["red 1"], roll=4).attack == 4
    assert ask("reach", unit="red 0").hexes["0401"] == 2
    assert ask("move", unit=1, path=[["woods"]] * 3).hexes_entered == 2
    with pytest.raises(BadInput, match="no unit 'green'"):
        ask("combat", hex="0404", units=["green"])


def test_random_attacks_leave_a_legal_position_and_load_again():
    game, chance, fought = game_from(example_text()), Random(1), 0
    context = context_of(game)
    hexes = list(context.board.grid.within("0604", 2))
    for _ in range(60):
        state, spots = game.start, chance.sample(hexes, 7)
        for ids, hex in zip([(1, 2), (3,), (4, 5), (6,), (9, 10), (11,), (13,)], spots, strict=True):
            state = UnitsMoved(units=ids, to=hex).fold(state)
        if not (able := able_to_attack(spots[4], state, context)) or any(
            len({unit.side for unit in stack}) > 1 or stack[2:] for stack in state.position.stacks.values()
        ):
            continue
        orders, roll, choices = (
            Orders(hex=spots[4], units=tuple(u.id for u in able)),
            chance.randint(1, 6),
            [],
        )
        if not combat_of(orders, state, context).ask(context).answer.allowed:
            continue
        while (walked := fight(state, context, orders, roll, choices))[1]:
            choices.append(chance.choice(walked[1].options).key)
        walked[0].outcome(state, context)
        after, fought = walked[0].fold(state), fought + 1
        assert Battle.parse(walked[0].as_json()).fold(state) == after
        for stack in after.position.stacks.values():
            assert len(stack) <= 2
            assert len({unit.side for unit in stack}) == 1
    assert fought > 20


@pytest.mark.parametrize(("code", "is_known"), [("NE", True), ("-", True), ("??", False)])
def test_the_map_and_the_calculator_agree_on_which_results_need_explaining(code, is_known):
    table = Table("0403", "0404")
    options = table.state.options.but(text=table.state.options.text.replace("AE,  AE", f"{code}, {code}"))
    state = table.state.but(options=options)
    battle, _ = fight(state, context_of(game_from(options.text)), Orders(hex="0404", units=(1,)), 5)
    assert ("Counters tool" not in str(battle.parts)) is is_known
    assert steps_owed(state.rules, code, attacks=True) == (0 if is_known else None)
