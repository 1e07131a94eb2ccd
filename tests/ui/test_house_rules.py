"""Named sets of house rules: in Python, in the chart editor, in a saved game and in the drills."""

import pytest

import assistant
from assistant import widgets
from assistant.core.errors import BadInput
from assistant.core.house_rules import Change, HouseRules
from assistant.games import TITLES, find_game
from assistant.store.asking import answer, context_for
from assistant.store.journal.game_file import export_game
from assistant.store.user_data.user_data import UserData
from assistant.wargame.game import Event, HouseRulesChosen, Line, Outcome, marked_outcome
from tests.dashboard_driver import Screen

WEST = "red-tide-west"
THICK_WOODS = {"terrain": {"Forest": {"Shifts left": 3}}}
ATTACK = {
    "side": "pact",
    "attackers": [{"attack": 18, "nation": "soviet"}],
    "defenders": [{"defense": 3, "nation": "us"}],
    "terrain": ["forest"],
}
TAPS = ("Combat", "Attack 10", "Attack 8", "Defence 3", "Forest")
FOREST = "Forest: Shifts left"


def column(**more):
    return assistant.ask(WEST, "combat", ATTACK, **more).answer.column


def marked(lines):
    return [line.text for line in lines if "house rule" in line.text]


def header(screen):
    return screen.button("Games and settings").text


def editing(database, name="Woods"):
    screen = Screen(database, query={"view": "charts"})
    screen.tap(f"Edit {name}")
    screen.choose("Chart", "West's terrain chart")
    return screen


@pytest.fixture
def woods(home):
    return assistant.house_rules(WEST, "Woods", **THICK_WOODS)


def test_a_question_takes_a_set_or_its_name_or_plain_data_and_the_printed_figures_stay(woods):
    for given in (woods, "Woods", THICK_WOODS, woods.as_json()):
        assert column(house_rules=given) == "3:1"
    reply = answer({"game": WEST, "question": "combat", "given": ATTACK, "house_rules": "Woods"})
    assert "forest" in marked(reply.steps)[0].lower()
    assert column() == "4:1"
    assert assistant.house_rules(WEST, "Woods") == woods


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ("Wods", r"^house_rules: .*did you mean Woods"),
        (3, "^house_rules: must be a set's name"),
        ({"terrain": {"Forest": {"Cost": -1}}}, "^house_rules.terrain.Forest.Cost: must be"),
        (
            {"changes": [{"chart": "dice", "row": "Pact", "column": "Dice", "value": "x"}]},
            "^house_rules.dice",
        ),
    ],
)
def test_an_impossible_set_is_refused_by_its_field(woods, given, says):
    with pytest.raises(BadInput, match=says):
        column(house_rules=given)


def test_a_refused_set_leaves_the_kept_one_and_a_replaced_one_comes_back_by_undo(woods, database):
    with pytest.raises(BadInput, match=r"^results.1.1:1: must be AE"):
        assistant.house_rules(WEST, "Woods", results={1: {"1:1": "XX"}})
    assert assistant.house_rules(WEST, "Woods") == woods
    assert assistant.house_rules(WEST, "Woods", shifts={"Surrounded": 1}) != woods
    editing(database).tap("Undo the last change to the house rules")
    assert assistant.house_rules(WEST, "Woods") == woods


def test_the_editor_makes_edits_renames_and_deletes_a_set_that_python_sees(database):
    screen = Screen(database, query={"view": "charts"})
    screen.type("Name of a new set", "Woods")
    screen.submit("Name of a new set")
    screen.choose("Chart", "West's terrain chart")
    screen.type(FOREST, "many")
    screen.type("Hills: Cost", "3")  # the printed figure, and so no change
    screen.submit(FOREST)
    assert "Row Forest, column Shifts left: must be a whole number" in screen.text("problem")
    screen.type(FOREST, "3")
    screen.submit(FOREST)
    assert "printed: 2" in screen.text("changed")
    assert assistant.house_rules(WEST, "Woods").cells("terrain") == {("Forest", "Shifts left"): "3"}

    screen.type("Name of a new set", "Woods")
    screen.submit("Name of a new set")
    assert "already a set named" in screen.text("problem")
    screen.type("Name of this set", "Thick woods")
    screen.tap("Rename", "Delete the set")
    with pytest.raises(BadInput, match="no house rules named"):
        column(house_rules="Thick woods")
    screen.tap("Undo the last change to the house rules")
    assert column(house_rules="Thick woods") == "3:1"
    screen.tap("Put back West's terrain chart, row Forest, column Shifts left")
    assert column(house_rules="Thick woods") == "4:1"


def test_the_calculator_follows_the_kept_set_and_a_game_started_from_it_takes_it(woods, database):
    screen = editing(database)
    screen.tap("Use it in the calculator", *TAPS)
    assert "3:1" in screen.text("answer")
    assert "House rules · Calculator" in header(screen)
    assert not screen.dashboard.open_game.journals.listings(WEST)
    deeper = assistant.house_rules(WEST, "Woods", terrain={"Forest": {"Shifts left": 4}})
    screen.dashboard.keep_up()
    assert "2:1" in screen.text("answer")
    game = screen.dashboard.open_game
    game.start("", game.opening(game))
    assert screen.state.house_rules == deeper


def test_a_saved_game_carries_its_set_and_marks_the_lines_that_it_changes(woods, database, tmp_path):
    screen = editing(database)
    game = screen.dashboard.open_game
    game.start("Ours", game.opening(game))
    screen.dashboard.keep_up()
    screen.tap("Use it in this game", "Undo")
    assert "House rules" not in header(screen)
    screen.tap("Redo", "Delete the set", *TAPS, "Roll 7")
    assert "House rules · Ours" in header(screen)
    lines = game.line[-1].outcome.lines
    assert 0 < len(marked(lines)) < len(lines)
    (exported := tmp_path / "ours.json").write_text(export_game(game.journals, game.saved.id))
    loaded = assistant.load(exported)  # the set itself is deleted
    assert loaded.ask("combat", ATTACK).answer.column == "3:1"
    assert loaded.ask("combat", ATTACK, house_rules={"shifts": {"Chemicals": 1}}).answer.column == "4:1"

    screen.tap("Charts", "Keep a copy", "Play as printed")
    assert assistant.house_rules(WEST, "Woods") == woods
    assert game.context.house_rules is None
    assert game.line[-2].outcome.lines == lines


def test_a_roll_that_only_the_house_rules_dice_can_show_leaves_the_odds_unmarked_in_the_log(database):
    assistant.house_rules(WEST, "Two dice", dice={"pact": {"dice": "2d6"}})
    screen = Screen(database)
    game = screen.dashboard.open_game
    game.use_house_rules("Two dice")
    game.refresh()
    game.start("", game.opening(game))
    screen.tap(*TAPS, "Roll 11")
    lines = game.line[-1].outcome.lines
    assert any("roll of 11" in text for text in marked(lines))
    assert not any("forest" in text.lower() for text in marked(lines))


def test_a_line_that_no_ruling_wrote_is_marked_too(woods, database):
    class Counted(Event):
        def outcome(self, state, context):
            shift = context.chart(west.figures["terrain"]).text("Forest", "Shifts left")
            return Outcome(
                headline="Counted", lines=(Line(rule="1", text="Same"), Line(rule="2", text=shift))
            )

    west = find_game(WEST)
    outcome = marked_outcome(Counted(), west.start, context_for(west, None, woods))
    assert [line.text for line in outcome.lines] == ["Same", "3 (house rule)"]


def test_a_game_whose_set_does_not_fit_still_opens_and_says_so(database):
    screen = Screen(database, query={"view": "charts"})
    change = Change(chart="weather", row="Rain", column="Shift", value="1")
    screen.dashboard.open_game.record(HouseRulesChosen(rules=HouseRules(name="Odd", changes=(change,))))
    screen = Screen(database, query={"view": "charts"})
    assert "House rules set aside" in header(screen)
    assert "weather" in screen.text("finding")
    screen.tap(*TAPS)
    assert "4:1" in screen.text("answer")


def test_a_game_has_a_limited_number_of_sets(database, monkeypatch):
    monkeypatch.setattr("assistant.store.user_data.house_rules.MOST_SETS", 1)
    kept = UserData(database).house_rules(find_game(WEST))
    kept.add(HouseRules(name="One"))
    with pytest.raises(BadInput, match="the limit is 1"):
        kept.add(HouseRules(name="Two"))
    assert list(kept.by_name()) == ["One"]


def test_the_drills_follow_a_set(woods, database):
    screen = Screen(database, query={"view": "learn", "seed": "1", "house_rules": "Woods"})
    assert "“Woods” are in force" in screen.text("facts")
    screen.choose("Rules to study", "As printed")
    assert "Woods" not in screen.text("facts")
    assert "“Woods” are in force" in widgets.drill(WEST, "odds", house_rules="Woods").children[0].value


@pytest.mark.slow
@pytest.mark.parametrize("id", TITLES)
def test_every_game_edits_each_of_its_charts_and_takes_a_set(id, database):
    figures = find_game(id).figures
    rules = assistant.house_rules(id, "Lucky", dice={figures["dice"].rows[0]: {"modifier": 1}})
    screen = Screen(database, id, query={"view": "charts"})
    game = screen.dashboard.open_game
    game.start("", game.opening(game))
    screen.tap("Edit Lucky")
    for form in figures.values():
        screen.choose("Chart", form.title)
        screen.tap("Keep the changes")
        assert screen.text("toast") == "Nothing has changed"
    screen.tap("Use it in this game")
    assert [line.rule for line in game.line[-1].outcome.lines] == [figures["dice"].rule]
    assert Screen(database, id).dashboard.context.house_rules == rules
