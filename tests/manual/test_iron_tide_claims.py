"""Iron Tide's table of rules calls its special rules applied, and each does change an answer."""

import pytest

from tests.iron_tide.made_up import CHARTED, ask
from tests.manual.test_rules_page import applied

APPLIED = {entry.rule for entry in applied("iron-tide")}
THROUGH_ZONES = {"side": "german", "allowance": 6, "path": [{"road": True, "zoc": True}] * 4}
ADVANCE = {"type": "armor", "hexes": 3, "turn": 3}
ROAD = {"side": "german", "allowance": 6, "path": [{"road": True}] * 4}


@pytest.mark.parametrize(
    ("rule", "question", "usual", "special", "field", "answers"),
    [
        ("5.3", "entry", {"side": "allied", "units": 3}, {"owed": 1}, "withheld", (0, 1)),
        ("12.5", "fuel", {"turn": 7}, {"captured_on": [3]}, "rolls", (True, False)),
        (
            "16.1",
            "move",
            THROUGH_ZONES | {"infiltrations": 1},
            {"formation": "150_panzer"},
            "hexes_entered",
            (1, 2),
        ),
        ("16.3", "move", THROUGH_ZONES | {"turn": 3}, {"formation": "1_ss"}, "hexes_entered", (1, 4)),
        ("16.3", "advance", ADVANCE, {"formation": "1_ss"}, "ignores_zones", (False, True)),
        ("18.0", "move", ROAD | {"turn": 2}, {"turn": 1}, "hexes_entered", (4, 0)),
        *(
            ("18.0", "move", ROAD | {"turn": 2}, {"formation": held}, "hexes_entered", (4, 0))
            for held in ("lehr", "1_ss", "1_ss_from_3450", "12_ss")
        ),
    ],
)
def test_a_rule_that_the_table_claims_changes_the_answer(rule, question, usual, special, field, answers):
    assert rule in APPLIED
    rulings = [ask(question, CHARTED, **given) for given in (usual, usual | special)]
    assert tuple(getattr(ruling.answer, field) for ruling in rulings) == answers


@pytest.mark.parametrize(
    ("rule", "turn", "step", "duty"),
    [
        ("12.5", 7, 2, "Roll one die for the fuel shortage"),
        ("16.3", 3, 4, "The 1st SS ignores enemy zones"),
        ("18.0", 2, 4, "Lehr, 1st SS and 12th SS stay where they are"),
    ],
)
def test_the_phase_names_a_claimed_rule_from_the_turn_that_it_applies(rule, turn, step, duty):
    def is_named(turn):
        steps = ask("phase", turn=turn, step=step).steps
        return any(each.rule == rule and duty in each.text for each in steps)

    assert rule in APPLIED
    assert (is_named(turn - 1), is_named(turn)) == (False, True)
