"""House rules in Iron Tide, Tac Air and Red Storm Rising. The owner's charts here are made up."""

from fractions import Fraction

import pytest

from assistant.core.errors import BadInput
from assistant.core.house_rules import HouseRules
from assistant.core.ruling import HOUSE_RULE
from assistant.games import find_game, find_teaching
from assistant.games.iron_tide import luck as iron_luck
from assistant.games.iron_tide.combat.events import Fought
from assistant.games.red_storm import luck as storm_luck
from assistant.games.red_storm.combat.events import Attacked
from assistant.games.tac_air import luck as tac_luck
from assistant.games.tac_air.combat.events import Rolled
from assistant.store.user_data.charts import Charts
from assistant.wargame.luck import Played
from tests.forms.test_red_tide_short_rolls import started
from tests.iron_tide import made_up as iron_tide
from tests.iron_tide.test_movement import FIELD
from tests.red_storm import asking as red_storm
from tests.tac_air import made_up as tac_air
from tests.tac_air.test_movement import PAINTED

IRON, TAC, STORM = "iron-tide", "tac-air", "red-storm-rising"
PRINTED = {IRON: iron_tide.context(charts=True), TAC: tac_air.CHARTED, STORM: red_storm.CHARTED}
FOOT, TANK = {"strength": 4}, {"strength": 4, "type": "armor"}
BATTLE = {"side": "german", "turn": 9, "attackers": [[FOOT, FOOT]], "defenders": [FOOT], "terrain": ["clear"]}
FIGHT = {"attackers": [{"a": 5}], "defenders": [{"b": 4}]}
ATTACK = {"rating": 4, "defender_rating": 3}
ATTACKS = {IRON: BATTLE, TAC: FIGHT, STORM: ATTACK}
MARCH = {"side": "german", "allowance": 4, "mechanized": True, "nearest_enemy": 9}
MOVE = {"side": "german", "allowance": 9, "path": [{"terrain": "rough"}]}
DUEL = {"attackers": [{"factor": 3}], "defenders": [{"factor": 3}]}
JET = {"rating": 4, "colour": "yellow"}


def rules(game, charts):
    return HouseRules.written("Ours", find_game(game).figures, charts)


def under(game, charts):
    return find_game(game).under(rules(game, charts), PRINTED[game])


def asked(game, question, given, charts=None):
    return find_game(game).question(question).parse(given).ask(under(game, charts or {}))


def marked(ruling):
    return [step.text for step in ruling.steps if HOUSE_RULE in step.text]


# fmt: off
CHANGES = [
    (IRON, {"results": {7: {"#6": "D3"}}}, "combat", BATTLE | {"roll": 7}, "result", "D3", "A roll of 7"),
    (IRON, {"terrain": {"Rough": {"Non-mechanized": 5}}}, "move", MOVE, "spent", 5, "Rough"),
    (IRON, {"shifts": {"town_or_city": -3}}, "combat", BATTLE | {"town": True}, "shift", -3, "Town"),
    (IRON, {"shifts": {"combined arms": 2}}, "combat", BATTLE | {"attackers": [[FOOT, TANK]]}, "shift", 2,
     "Combined"),
    (IRON, {"shifts": {"surprise": 3}}, "combat", BATTLE | {"turn": 1}, "shift", 3, "Surprise"),
    (IRON, {"limits": {"German attacking artillery": 4}}, "combat", BATTLE | {"attacker_artillery": 5},
     "shift", 4, "Attacking artillery"),
    (IRON, {"defence": {"Behind a river": 4}}, "combat", BATTLE | {"across_river": True}, "defense", 16,
     "Behind a river"),
    (IRON, {"shifts": {"Attacking air": 3}}, "outlook", BATTLE | {"attacker_air": True}, "odds",
     {"2:1": Fraction(1, 2), "5:1": Fraction(1, 2)}, "The answer"),
    (IRON, {"rolls": {"Air support": 5}}, "die-roll", {"purpose": "air_support", "roll": 5}, "result",
     "Arrives", "A roll of 5"),
    (IRON, {"rolls": {"Air resupply": 2}}, "air-resupply", {"supply": "isolated", "clear": True}, "chance",
     Fraction(1, 3), "It succeeds on 2"),
    (IRON, {"ranges": {"Supply path": 2}}, "supply", {"side": "allied", "turn": 9, "path": 3}, "supply",
     "out", "A path of 3 hexes is longer than 2"),
    (TAC, {"factors": {"Bridge": 7}}, "bridge-attack", {"attackers": [{"factor": 3}]}, "defense", 7,
     "Bridge"),
    (STORM, {"limits": {"NATO land units drawn": 5}}, "reinforcements", {"side": "nato", "turn": 1}, "land",
     5, "NATO draws 5"),
    (IRON, {"roads": {"Strategic mechanized": 6}}, "road-march", MARCH, "road_hexes", 24, "4 points"),
    (IRON, {"zones": {"On foot": 4}}, "move", MOVE | {"starts_in_zoc": True}, "spent", 6, "Leaving"),
    (IRON, {"dice": {"German": {"modifier": -9}}}, "combat", BATTLE | {"roll": 7}, "result", "D2",
     "The attacker rolls two six-sided dice, at −9"),
    (TAC, {"results": {2: {"#3": "D4"}}}, "combat", FIGHT | {"roll": 2}, "result", "D4", "A roll of 2"),
    (TAC, {"air_results": {"#2": {2: "half"}}}, "air-combat", DUEL | {"roll": 2}, "result", "HALF",
     "A roll of 2"),
    (TAC, {"terrain": {"Woods": {"Tracked": 5}}}, "move", {"path": [{"terrain": "woods"}]}, "spent", 5, ""),
    (TAC, {"shifts": {"contaminated": -3}}, "combat", FIGHT | {"attackers": [{"a": 5, "contaminated": True}]},
     "attack", 2, "Attacker: contaminated −3"),
    (TAC, {"shifts": {"From the rear": 4}}, "air-combat", DUEL | {"rear": True}, "attack", 8,
     "Attacker: from the rear"),
    (TAC, {"costs": {"Enemy zone": 3}}, "move", {"path": [{"zone": True}]}, "spent", 4, ""),
    (TAC, {"blasts": {"Chemical at 1 hex": 3}}, "blast", {"weapon": "chemical"}, "levels", 3, "At this"),
    (TAC, {"rolls": {"Repair": 5}}, "repair", {}, "chance", Fraction(5, 6), "On 5 or less"),
    (TAC, {"dice": {"modifier": [2, 2]}}, "combat", FIGHT | {"roll": 5}, "result", "D2", "The attacker"),
    (STORM, {"results": {"Equal to the rating": "eliminated"}}, "combat", ATTACK | {"roll": 4}, "result",
     "eliminated", "The defender is eliminated"),
    (STORM, {"air_results": {"Contested": {"Aborted": "2 to 4", "Damaged but performed": "5",
     "Performed": "6 or more"}}}, "airstrike-loss", {"superiority": "contested", "roll": 4}, "result",
     "aborted", "It leaves"),
    (STORM, {"terrain": {"forest": -3}}, "combat", ATTACK | {"terrain": ["forest"]}, "needs", 1, "Forest"),
    (STORM, {"terrain": {"major_river": 0}}, "combat", ATTACK | {"across": "major_river"}, "needs", 4,
     "Major"),
    (STORM, {"air_terrain": {"rough": -2}}, "strike", {"units": [JET | {"colour": "black"}],
     "terrain": ["rough"]}, "ratings", (2,), "Rough"),
    (STORM, {"shifts": {"chemical": 4}}, "combat", ATTACK | {"assets": ["chemical"]}, "needs", 8, "Chemical"),
    (STORM, {"shifts": {"awacs": 3}}, "air-combat", JET | {"awacs": True}, "modified_rating", 7, "AWACS"),
    (STORM, {"loss_modifiers": {"A helicopter": -4}}, "airstrike-loss",
     {"superiority": "contested", "helicopter": True}, "modifier", -4, "A helicopter"),
    (STORM, {"movement": {"Clear of the enemy": 5}}, "move", {"path": [{}] * 6}, "spaces_entered", 5,
     "It starts"),
    (STORM, {"dice": {"modifier": [2, 2]}}, "combat", ATTACK | {"roll": 3}, "result", "miss", "The attacker"),
    (STORM, {"dice": {"Pact": {"dice": "d6"}}}, "combat", ATTACK | {"side": "pact", "support": True},
     "success", Fraction(8, 9), "The attacker rolls one six-sided die"),
]
# fmt: on


@pytest.mark.parametrize(("game", "charts", "question", "given", "field", "value", "step"), CHANGES)
def test_a_changed_cell_changes_the_answer_and_marks_its_step(
    game, charts, question, given, field, value, step
):
    played, printed = asked(game, question, given, charts), asked(game, question, given)
    assert getattr(played.answer, field) == value != getattr(printed.answer, field)
    assert marked(played)[0].startswith(step)
    assert not marked(printed)


@pytest.mark.parametrize(
    ("game", "side", "row"), [(IRON, "german", "German"), (TAC, "nato", "NATO"), (STORM, "nato", "NATO")]
)
def test_a_sides_dice_decide_its_rolls_its_prospects_and_its_luck(game, side, row):
    charts, given = {"dice": {row: {"dice": "1d20"}}}, ATTACKS[game] | {"side": side}
    combat = find_game(game).question("combat").parse(given | {"roll": 20})
    assert combat.ask(under(game, charts)).answer.result
    with pytest.raises(BadInput, match=r"roll: .* not 20"):
        combat.ask(PRINTED[game])
    chances = asked(game, "prospect", given, charts).answer.chances
    assert all(20 % each.denominator == 0 for each in chances.values())
    assert chances != asked(game, "prospect", given).answer.chances
    luck, event = {
        IRON: lambda: (iron_luck, Fought(combat=combat)),
        TAC: lambda: (tac_luck, Rolled(question="combat", given=combat.as_json())),
        STORM: lambda: (storm_luck, Attacked(combat=combat)),
    }[game]()
    (roll,) = luck.rolls(Played(event, None, side, find_game(game).start, under(game, charts)))
    assert (len(roll.worths), roll.face) == (20, 20)


@pytest.mark.parametrize(
    ("game", "context", "given", "column"),
    [
        (IRON, FIELD, {"hex": "3035", "side": "allied", "allowance": 3}, "Non-mechanized"),
        (TAC, PAINTED, {"from": "Q15"}, "Tracked"),
    ],
)
def test_reach_follows_a_terrains_cost_and_then_the_printed_one_again(game, context, given, column):
    reach = find_game(game).question("reach").parse(given)
    before = reach.ask(context).answer.hexes
    played = reach.ask(find_game(game).under(rules(game, {"terrain": {"Clear": {column: 3}}}), context))
    assert played.answer.hexes.keys() < before.keys()
    assert marked(played)
    assert reach.ask(context).answer.hexes == before


@pytest.mark.parametrize("game", [TAC, STORM])
def test_an_attack_needs_its_side_once_the_sides_dice_differ(game):
    with pytest.raises(BadInput, match="side: name the side"):
        asked(game, "combat", ATTACKS[game], {"dice": {"NATO": {"modifier": 1}}})


def test_dice_with_a_zero_are_refused_by_their_cell():
    with pytest.raises(BadInput, match=r"dice.Pact.Dice: .*1d10 with a modifier of -1"):
        under(STORM, {"dice": {"Pact": {"dice": "0-9"}}})


def at_an_end(game, end):
    """Returns house rules with every printed number at its least or its most, and uneven dice."""
    charts = {
        name: {row: getattr(form.content((row, column)), end) for row, column in form.cells}
        for name, form in find_game(game).figures.items()
        if form not in find_game(game).charts and all(hasattr(each, end) for each in form.columns.values())
    }
    return charts | {"dice": {"dice": ["9d3", "1d2"], "modifier": [-20, 20] if end == "least" else [20, -20]}}


@pytest.mark.parametrize("end", ["least", "most"])
@pytest.mark.parametrize("game", PRINTED)
def test_the_reference_the_aid_and_the_drills_follow_the_most_extreme_rules(game, end):
    usual, context = find_teaching(game), under(game, at_an_end(game, end))
    teaching = usual.under(context.house_rules)
    entries, printed = teaching.reference(context).entries, usual.reference(PRINTED[game]).entries
    assert all(entry.paragraphs for entry in entries)
    assert sum((a.text, a.figures) != (b.text, b.figures) for a, b in zip(entries, printed, strict=True)) > 5
    assert any("attack (house rule)" in ruling for entry in entries for ruling in entry.rulings)
    for entry, as_printed in zip(entries, printed, strict=True):
        is_changed = (entry.text, entry.figures) != (as_printed.text, as_printed.figures)
        assert ("A house rule changes this." in entry.rulings) == is_changed
    assert {HOUSE_RULE in section.title for section in teaching.aid(context)} == {True, False}
    for kind in teaching.kinds:
        for seed in range(6):
            drill = teaching.task(kind, 1 + seed % 3, seed).drill
            assert drill.form.read(drill.answer) == drill.answer


@pytest.mark.parametrize(
    ("game", "taps", "row", "face", "says"),
    [
        (IRON, ("Attack 6", "Defence 3", "Rough"), "German", 1, "Roll 1: D1-(1)"),
        (TAC, ("Attack 5", "Defence 4", "Attacker NATO"), "NATO", 8, "Roll 8: D2"),
        (STORM, ("Attacker 4", "Defender 3"), "Pact", 3, "Roll 3: hit or retreat"),
    ],
)
def test_the_dice_pad_the_drawn_table_and_the_log_follow_a_sides_dice(database, game, taps, row, face, says):
    for chart in PRINTED[game].charts.values():
        Charts(database).enter(chart.form, chart.entered)
    screen = started(database, game)
    open_game = screen.dashboard.open_game
    open_game.user_data.house_rules(open_game.game).keep(rules(game, {"dice": {row: ["1d8", 1]}}))
    open_game.use_house_rules("Ours")
    screen.tap("Attack" if game == STORM else "Combat", *taps)
    faces = [each.name for each in screen.buttons() if each.name.removeprefix("Roll ").isdigit()]
    assert faces == [f"Roll {each}" for each in range(1, 9)]
    assert game == STORM or "Each row allows for the +1" in screen.text("hint")
    screen.tap(f"Roll {face}")
    assert says in screen.text("verdict")
    lines = [line.text for line in open_game.line[-1].outcome.lines]
    assert "The attacker rolls 1 die of 8 sides, at +1 (house rule)" in lines


def test_red_storm_promises_nothing_for_a_1_that_a_modifier_raises():
    ruling = asked(STORM, "combat", ATTACK | {"side": "pact"}, {"dice": {"pact": {"modifier": 2}}})
    assert "eliminated" not in ruling.answer.chances
    assert any("so a roll that counts as 1 eliminates it" in text for text in marked(ruling))
