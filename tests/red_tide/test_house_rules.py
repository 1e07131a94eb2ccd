"""Each kind of printed figure, changed by a house rule, and all that must follow it."""

from fractions import Fraction
from random import Random

import pytest

from assistant import BadInput, ask
from assistant.core.ruling import HOUSE_RULE
from assistant.games import find_game, find_teaching
from assistant.games.red_tide import luck
from assistant.games.red_tide.combat.events import Attacked
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.movement import map_moves
from assistant.store.asking import context_for, house_rules_for
from assistant.wargame.game import HouseRulesChosen
from assistant.wargame.luck import Played
from tests.dashboard_driver import Screen
from tests.drill_checks import check_marking
from tests.red_tide.asking import soviet
from tests.red_tide.field import HERE, Field, N, counter
from tests.red_tide.lab_oracle import SOUTH, WEST, any_house_rules

BOTH = "red-tide-combined"
ATTACK = {"side": "pact", "attackers": [soviet(16)], "defenders": [{"defense": 4, "nation": "us"}]}
POLES = {"attackers": [{"attack": 16, "nation": "polish"}]}
STRIKE = {"side": "nato", "target": "bridge", "passes": 1}


def marked(ruling):
    return [step.text.removesuffix(f" ({HOUSE_RULE})") for step in ruling.steps if HOUSE_RULE in step.text]


def under(field, **charts):
    game = find_game(WEST)
    field.context = game.under(house_rules_for(game, charts), field.context)
    return field


@pytest.mark.parametrize(
    ("game", "rules", "given", "shift", "step"),
    [
        (WEST, {"shifts": {"surrounded": 3}}, {"surrounded": True}, 3, "Surrounded: 3 columns right"),
        (WEST, {"shifts": {"chemicals": 1}}, {"chemical": True}, 1, "Chemical weapons: 1 column right"),
        (WEST, {"shifts": {"mixed_nations": 2}}, {"mixed_nations": True}, -3, "Command difficulties"),
        (WEST, {"shifts": {"defections": 3}}, POLES, -3, "Defections"),
        (
            WEST,
            {"shifts": {"foreign_air": 0}},
            {"defender_air": [{"shift": 2, "nation": "uk"}]},
            -2,
            "Defending UK air",
        ),
        (WEST, {"shifts": {"hills_and_forest": 4}}, {"terrain": ["hills", "forest"]}, -4, "Hills and forest"),
        (
            WEST,
            {"shifts": {"red_arrow": 1}},
            {"attackers": [soviet(16, across="red_arrow")]},
            -1,
            "Red arrow",
        ),
        (
            SOUTH,
            {"shifts": {"mountain_unit": 3}},
            {"terrain": ["peak"], "attackers": [soviet(16, mountain=True)]},
            -1,
            "Peak",
        ),
        (WEST, {"terrain": {"city": {"shifts_left": 1}}}, {"terrain": ["city", "forest"]}, -3, "City"),
        (SOUTH, {"terrain": {"peak": {"shifts_left": 2}}}, {"terrain": ["peak"]}, -2, "Peak"),
        (
            WEST,
            {"terrain": {"bridge": {"shifts_left": 3}}},
            {"attackers": [soviet(16, across="bridge")]},
            -3,
            "Bridge",
        ),
    ],
)
def test_a_changed_shift_marks_its_own_step_and_the_column_alone(game, rules, given, shift, step):
    ruling = ask(game, "combat", ATTACK | given, house_rules=rules)
    own, column = marked(ruling)
    assert (ruling.answer.shift, own.startswith(step), column.startswith("4:1 with")) == (shift, True, True)
    assert ask(game, "combat", ATTACK | given).answer.shift != shift
    assert ask(game, "combat", ATTACK, house_rules=rules) == ask(game, "combat", ATTACK)


def path(**hex):
    return {"allowance": 20, "path": [{"terrain": ["city"]}, hex]}


@pytest.mark.parametrize(
    ("rules", "question", "given", "field", "value", "steps"),
    [
        ({"terrain": {"forest": {"cost": 5}}}, "move", path(terrain=["forest"]), "spent", 7, ["Hex 2"]),
        (
            {"terrain": {"minor_river": {"cost": 3}}},
            "move",
            path(across="minor_river"),
            "spent",
            6,
            ["Hex 2"],
        ),
        (
            {"terrain": {"bridge": {"cost": 2}}},
            "move",
            path(road=True, across="bridge"),
            "spent",
            5,
            ["Hex 2", "Stopping"],
        ),
        ({"movement": {"clear": 2}}, "move", path(), "spent", 4, ["Hex 2"]),
        ({"movement": {"civilians": 0}}, "move", path(civilians=True), "spent", 3, ["Hex 2"]),
        ({"movement": {"road_in_halves": 4}}, "move", path(road=True), "spent", 4, ["Hex 2"]),
        (
            {"movement": {"airmobile": 2}},
            "move",
            path() | {"airmobile": True},
            "spent",
            4,
            ["Hex 1", "Hex 2"],
        ),
        (
            {"stacking": {"other": {"load": 3}}},
            "stacking",
            {"units": [{"size": "division"}] * 4},
            "legal",
            False,
            ["A load of 4", "If they end"],
        ),
        ({"air_results": {"bridge": ["hit"] * 5}}, "strike", STRIKE, "destroyed", 1, ["By pass 1"]),
        (
            {"air_results": {"NATO 4-5, Pact 2-3": {"bridge": "SAM"}}},
            "strike",
            STRIKE | {"rolls": [5]},
            "shot_down",
            1,
            ["Pass 1"],
        ),
        ({"nuclear_results": {"pact": 0}}, "detonation", {"side": "pact"}, "detonates", 1, ["Each marker"]),
        (
            {"nuclear_results": {"nato": 8}},
            "detonation",
            {"side": "nato", "roll": 7},
            "detonated",
            False,
            ["Each marker", "A roll of 7"],
        ),
        (
            {"threshold": {"each turn after the first": -2}},
            "armageddon",
            {"side": "pact", "turn": 3, "markers": 1},
            "modifier",
            -4,
            ["2 turns", "So it needs"],
        ),
        (
            {"threshold": {"the pact used chemicals": 5}},
            "armageddon",
            {"side": "nato", "turn": 1, "markers": 1, "events": ["pact_used_chemicals"]},
            "modifier",
            5,
            ["The Pact"],
        ),
        (
            {"drops": {"unharmed": 8}},
            "drop",
            {"side": "nato", "hexes_between": 2, "roll": 6},
            "result",
            "landed",
            ["On two", "A roll of 6"],
        ),
        (
            {"results": {5: {"4:1": "AE"}}},
            "combat",
            ATTACK | {"roll": 4},
            "result",
            "DW",
            ["On 4:1, row 5 is AE"],
        ),
        ({"results": {"4:1": ["-"] * 13}}, "combat", ATTACK, "chances", {"-": 1}, ["On 4:1, row 0"]),
    ],
)
def test_a_changed_cell_changes_the_answer_and_marks_only_its_steps(
    rules, question, given, field, value, steps
):
    printed = ask(WEST, question, given)
    ruling = ask(WEST, question, given, house_rules=rules)
    assert (getattr(ruling.answer, field), ruling.answer != printed.answer) == (value, True)
    assert [text[: len(start)] for text, start in zip(marked(ruling), steps, strict=True)] == steps
    assert (ask(WEST, question, given), marked(printed)) == (printed, [])


def test_a_modified_roll_beyond_the_table_is_read_on_its_last_row():
    rules = {"dice": {"pact": {"modifier": 5}}}
    ruling = ask(WEST, "combat", ATTACK, roll=9, house_rules=rules)
    assert (ruling.answer.result, ruling.answer.chances["DE/O"]) == ("DE/O", Fraction(4, 10))
    assert "A roll of 9, read as 12, on 4:1 is DE/O (Defender Eliminated, Overrun)" in marked(ruling)


def test_other_dice_take_their_own_rolls_and_leave_the_odds_unmarked():
    rules = {"dice": {"pact": {"dice": "2d6"}}}
    ruling = ask(WEST, "combat", ATTACK, roll=11, house_rules=rules)
    assert (ruling.answer.result, ruling.answer.chances["DE/O"]) == ("DE/O", Fraction(3, 36))
    assert marked(ruling)[0] == "The Pact rolls two six-sided dice"
    with pytest.raises(BadInput, match=r"roll: .*can show 2 to 12, not 0"):
        ask(WEST, "combat", ATTACK, roll=0, house_rules=rules)
    with pytest.raises(BadInput, match="roll: the Pact's die can show 0 to 9"):
        ask(WEST, "combat", ATTACK, roll=11)


def test_hits_that_only_a_house_rule_calls_for_leave_the_odds_unmarked():
    ruling = ask(WEST, "combat", ATTACK, roll=5, fierce_roll=2, house_rules={"results": {5: {"4:1": "FC"}}})
    assert marked(ruling)[0].startswith("On 4:1, row 5 is FC")


def test_each_map_of_the_combined_game_has_its_own_table():
    context = context_for(find_game(BOTH), None, {"south_results": {5: {"4:1": "AE"}}})
    combat = Combat.parse(ATTACK | {"roll": 5})
    assert [combat.ask(context.on(board)).answer.result for board in (WEST, SOUTH)] == ["DD", "AE"]


@pytest.mark.parametrize(
    ("rules", "says"),
    [
        ({"results": {5: {"4:1": "[S]"}}}, "^house_rules.results.5.4:1: must be AE"),
        ({"shifts": {"surrounded": -1}}, "^house_rules.shifts.surrounded: must be a whole number from 0"),
        ({"drops": {"degraded": 11}}, "drops: landing degraded"),
    ],
)
def test_an_impossible_figure_is_refused_by_its_field(rules, says):
    with pytest.raises(BadInput, match=says):
        ask(WEST, "combat", ATTACK, house_rules=rules)


def test_the_maps_reach_follows_the_costs_and_comes_back():
    def reached(field):
        units = field.put(HERE, counter("soviet", "8-8-2"))
        return len(map_moves.reach_of(field.state, field.context, units).routes(field.context).spent)

    assert [reached(Field()), reached(under(Field(), movement={"clear": 2})), reached(Field())] == [19, 7, 19]


def test_an_attack_on_the_map_is_carried_out_by_the_changed_cell():
    field = under(Field(), results={9: ["AE"] * 10})
    field.put(HERE, counter("us"))
    attackers = field.put(N, counter("soviet"))
    field.fight("AE", roll=9)
    assert field.state.position.unit(attackers[0].id).eliminated
    assert any(HOUSE_RULE in line.text for line in field.outcome.lines)


def test_luck_judges_a_roll_by_the_dice_and_table_in_play():
    context = context_for(
        find_game(WEST), None, {"dice": {"pact": ["1d6", 6]}, "results": {7: {"4:1": "AE"}}}
    )
    event = Attacked(combat=Combat.parse(ATTACK | {"roll": 1}))
    (roll,) = luck.rolls(Played(event, None, None, None, context))
    assert (roll.came, roll.percentile) == ("Attacker Eliminated", Fraction(1, 12))


@pytest.mark.parametrize("game", [WEST, SOUTH, BOTH])
def test_the_reference_the_aid_and_the_drills_work_under_any_house_rules(game):
    teaching, random = find_teaching(game), Random(game)
    for _ in range(2):
        context = teaching.game.under(any_house_rules(random, game), teaching.context)
        assert all(entry.paragraphs for entry in teaching.entries(context).entries)
        assert teaching.aid(context) != teaching.aid(teaching.context)
        for kind in teaching.kinds.values():
            for level in (1, 2, 3):
                drill = kind.make(random, level, context)
                check_marking(drill, drill.answer)


def test_the_aid_prints_the_figures_in_play():
    rules = {"results": {12: {"1:3": "AE"}}, "nuclear_results": {"nato": 7}, "dice": {"nato": ["1d6", 3]}}
    sections = {
        each.title: each for each in find_teaching(WEST).aid(context_for(find_game(WEST), None, rules))
    }
    assert sections["Combat Results Table (house rule)"].figures.rows[0][:2] == ("12★", "AE")
    assert "NATO rolls 1–6 with +3" in sections["Combat Results Table (house rule)"].remark
    assert "NATO's detonate on 7" in sections["The nuclear threshold (house rule)"].remark
    assert sum(HOUSE_RULE in title for title in sections) == 2


def test_the_reference_says_which_entries_a_house_rule_changes():
    context = context_for(find_game(WEST), None, {"shifts": {"chemicals": 1}})
    entries = find_teaching(WEST).reference(context).entries
    assert [each.rule for each in entries if "A house rule changes this." in each.rulings] == [
        "10.4",
        "10.4f",
    ]


def test_the_dice_pad_and_the_drawn_table_follow_a_saved_games_house_rules(database):
    screen = Screen(database)
    screen.tap("Games and settings", "Start")
    rules = {"dice": {"pact": ["1d20", -2]}, "results": {12: {"4:1": "AE"}}}
    screen.dashboard.open_game.record(HouseRulesChosen(rules=house_rules_for(find_game(WEST), rules)))
    screen.tap("Combat", "Attack 8", "Defence 2")
    assert "Roll 0" not in [each.name for each in screen.buttons()]
    assert screen.text("attacker").count("AE*") == 7  # the rolls from 14 to 20 are all read on row 12
    screen.tap("Roll 20")
    assert "Attacker Eliminated" in screen.text("result")


def test_the_calculators_rolled_attack_keeps_the_dice_that_it_was_rolled_with(database):
    screen, game = Screen(database), find_game(WEST)
    screen.tap("Combat", "Attack 8", "Defence 2", "Roll 0")
    open_game = screen.dashboard.open_game
    open_game.user_data.house_rules(game).keep(
        house_rules_for(game, {"name": "Even", "dice": {"pact": ["2d6", 0]}})
    )
    open_game.use_house_rules("Even")
    screen.tap("Combat")
    assert "Attack Blunted" in screen.text("result")
    screen.tap("Same again", "Roll 12")
    assert "Overrun" in screen.text("result")


@pytest.mark.parametrize(
    ("figure", "given", "printed", "changed"),
    [
        ("bergamo", {"bergamo": True}, 0, 3),
        ("each_bridge", {"bridges_held": 2}, 0, 8),
        ("po_cities_held", {"all_cities_south_of_po": True}, 1, 5),
        ("po_cities_not_held", {}, -2, 5),
        ("po_cities_not_held", {"any_city_south_of_po": True}, -2, 5),
        ("pact_in_yugoslavia", {"pact_entered_yugoslavia": True}, -4, 3),
        ("nato_in_yugoslavia", {"nato_entered_yugoslavia": True}, 0, 3),
    ],
)
def test_the_victory_roll_follows_its_changed_modifiers(figure, given, printed, changed):
    for game, question in ((SOUTH, "victory"), (BOTH, "victory-roll")):
        ruling = ask(game, question, given, house_rules={"victory_roll": {figure: 5}})
        assert (ask(game, question, given).answer.modifier, ruling.answer.modifier) == (printed, changed)
        assert marked(ruling)


def test_the_total_that_draws_can_be_changed():
    ruling = ask(SOUTH, "victory", house_rules={"victory_roll": {"draw": 2}})
    assert ruling.answer.chances == {"nato": Fraction(3, 6), "draw": Fraction(1, 6), "pact": Fraction(2, 6)}


def test_a_leader_is_drawn_on_the_rolls_in_play():
    rules = {"leaders": {"pact": {0: "no", 9: "yes"}}}
    rulings = [ask(WEST, "combat", ATTACK, roll=roll, house_rules=rules) for roll in (0, 9)]
    assert [each.answer.leader_roll for each in rulings] == [False, True]
    assert all(map(marked, rulings))
    aid = find_teaching(WEST).aid(context_for(find_game(WEST), None, rules))
    assert any("The Pact rolls 0–9, and draws a leader on 9." in each.remark for each in aid)


def test_the_closer_base_adds_its_changed_bonus():
    fight = {
        "nato_modifiers": [0],
        "pact_modifiers": [0],
        "closer_base": "nato",
        "nato_roll": 4,
        "pact_roll": 5,
    }
    ruling = ask(WEST, "air-combat", fight, house_rules={"air_superiority": {"closer_base": 6}})
    assert "a tie" in ask(WEST, "air-combat", fight).headline
    assert "NATO 10 against the Pact's 5: the Pact loses two air units" in marked(ruling)


def test_a_figure_of_a_chart_with_one_column_is_named_by_its_row_alone():
    game = find_game(WEST)
    with pytest.raises(BadInput, match=r"^row Surrounded: must be"):
        game.figures["shifts"].read(("Surrounded", "Columns"), "12")
    chosen = HouseRulesChosen.of(house_rules_for(game, {"shifts": {"surrounded": 1}}), game.figures)
    assert [line.text for line in chosen.changes] == ["Column shifts, Surrounded: 1 (house rule)"]
