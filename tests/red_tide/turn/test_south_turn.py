"""South's turn and reinforcements (3, 4), and the rules that it lacks alone."""

from fractions import Fraction

import pytest

from assistant import BadInput, ask, questions
from assistant.games.red_tide.air.events import AircraftMoved
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.setting_up.placing import Placement
from assistant.games.red_tide.turn.reinforcements import entry_hexes
from assistant.games.red_tide.turn.reminders import reminders
from assistant.games.red_tide.turn.variable_arrival import arrival_rolled, may_roll
from assistant.games.red_tide.victory.events import Rebuilt
from tests.red_tide.asking import rules
from tests.red_tide.field import counter
from tests.red_tide.southern_front import HERE, ITALIAN, SOVIET, N, S, south, warnings
from tests.red_tide.theatre import SOUTH, flyer, ground, mission


def test_each_nato_unit_moves_in_one_step_and_attacks_in_the_other():
    theatre = south()
    mover, fighter, _ = theatre.put("3003", ITALIAN), theatre.put(S, ITALIAN), theatre.put(HERE, SOVIET)

    def objections():
        attacks = (
            map_attacks.attack_warnings(theatre.state, theatre.context, HERE, [*map(theatre.piece, units)])
            for units in (mover, fighter)
        )
        return [
            *(set(rules(each)) for each in attacks),
            *(set(warnings(theatre, each)) for each in (mover, fighter)),
        ]

    theatre.reach(1, 7)
    theatre.fight(HERE, "[S]")
    theatre.march(mover, N)
    assert objections() == [{"10.2", "4.0"}, {"10.2"}, {"6.2"}, {"4.0"}]
    theatre.reach(1, 8)
    assert objections() == [set(), {"10.2"}, {"6.2"}, set()]


@pytest.mark.parametrize(("options", "last"), [({}, 16), ({"last_turn": 12}, 12)])
def test_the_game_ends_after_turn_16_or_by_option_another(options, last):
    following = [
        ask(SOUTH, "turn", turn=each, step=10, options=options).answer.next_turn for each in (last - 1, last)
    ]
    assert following == [last, None]


def test_reinforcements_enter_from_hungary_and_from_italy_by_their_code():
    board = south(shipped=True).context.board
    by_south, by_west = (entry_hexes(board, "nato", edge) for edge in "SW")
    assert (min(by_south), max(by_south), min(by_west)) == ("2219", "3519", "2010")
    assert ({hex[2:] for hex in by_south}, {hex[:2] for hex in by_west}) == ({"19"}, {"20"})
    assert {board.hexes[hex].country for hex in entry_hexes(board, "pact")} == {"hungary"}


@pytest.mark.parametrize(("turn", "faces"), [(1, 0), (2, 1), (4, 3), (6, 5), (7, 6), (16, 6)])
def test_a_variable_reinforcement_needs_a_roll_under_the_turn(turn, faces):
    arrives = [ask(SOUTH, "arrival", turn=turn, roll=roll).answer.arrives for roll in range(1, 7)]
    assert arrives == [True] * faces + [False] * (6 - faces)
    assert ask(SOUTH, "arrival", turn=turn).answer.chance == Fraction(faces, 6)


def test_it_rolls_once_a_turn_until_it_succeeds_and_may_then_wait():
    theatre = south()
    (unit,), seen = theatre.put(None, counter("french", variable=True)), []
    for turn in (3, 4, 5):
        theatre.reach(turn, 7)
        if rolls := may_roll(theatre.piece(unit), turn):
            theatre.play(arrival_rolled(theatre.state, theatre.context, unit, 3))
        seen.append((rolls, may_roll(theatre.piece(unit), turn), warnings(theatre, [unit])))
    assert seen == [(True, False, ["3.2"]), (True, False, []), (False, False, [])]


def test_marines_land_on_any_free_coast_and_neither_move_nor_attack_that_turn():
    theatre = south(*(ground(each, terrain=["coastal"]) for each in (HERE, N, "6010")))
    (unit,), _ = theatre.put(None, counter("us", kind="marine", variable=True)), theatre.put(N, SOVIET)
    theatre.reach(5, 7)
    theatre.play(arrival_rolled(theatre.state, theatre.context, unit, 1))
    landing = Placement(theatre.state, theatre.context, theatre.piece(unit), landing=True)
    assert (landing.legal_hexes(), landing.warnings(HERE)) == ([HERE, "6010"], [])
    theatre.play(landing.event(HERE))
    for turn, moving, attacking in ((5, ["6.2"], ["3.2"]), (6, [], [])):
        theatre.reach(turn, 8)
        assert warnings(theatre, [unit], S) == moving
        assert (
            rules(map_attacks.attack_warnings(theatre.state, theatre.context, N, [theatre.piece(unit)]))
            == attacking
        )


def test_alone_it_has_no_drops_nuclear_weapons_rebuilds_off_map_box_or_simplified_victory():
    theatre = south()
    assert {"drop", "armageddon", "detonation", "simplified-victory"}.isdisjoint(questions(SOUTH))
    for attempt, problem in (
        (lambda: theatre.launch("pact", HERE), r"\(15\.0\)"),
        (lambda: theatre.fly(mission("pact", HERE, [flyer("soviet", "nuclear")])), r"\(14\.6\)"),
        (lambda: theatre.play(Rebuilt(side="pact", movement=6)), r"\(20\.0\)"),
        (
            lambda: theatre.play(AircraftMoved(unit=theatre.base(None, "soviet").id, box="off_map")),
            r"\(3\.3\)",
        ),
        (lambda: south(simplified_victory=True), "not an option"),
    ):
        with pytest.raises(BadInput, match=problem):
            attempt()


def test_nato_is_told_to_roll_for_its_variable_reinforcements_in_step_7_and_not_again_in_step_8():
    due = [ask(SOUTH, "turn", turn=2, step=step).answer.due for step in (2, 7, 8)]
    assert ["3.2" in {line.rule for line in lines} for lines in due] == [True, True, False]


def test_the_players_are_reminded_of_a_variable_reinforcement_until_it_has_rolled():
    theatre, seen = south(), []
    (unit,) = theatre.put(None, counter("french", variable=True))
    for when in ((1, 7), (2, 2), (2, 7)):
        theatre.reach(*when)
        seen.append(rules(reminders(theatre.state, theatre.context)))
    theatre.play(arrival_rolled(theatre.state, theatre.context, theatre.piece(unit), 6))
    assert [*seen, rules(reminders(theatre.state, theatre.context))] == [[], [], ["3.2"], []]
