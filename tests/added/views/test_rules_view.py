import tomllib
from functools import reduce

import pytest

from assistant.boards.corrections import HexCorrection
from assistant.games.added.reading import example_text, read_rules
from assistant.games.added.writing import new_file, table_text
from assistant.store.user_data.shelf import Shelf
from assistant.ui.games.added.rules.sections import pages_of
from assistant.ui.games.added.rules.usual import meanings, steps_in
from tests.added.study_files import with_changes
from tests.dashboard_driver import Screen

TABLE = table_text([["roll", "1:1", "2:1", "3:1"], ["1-3", "A1r2", "D2", "??"], ["4-6", "-", "Dr2", "DE"]])
LEAST = new_file("Least", ["red", "blue"], {"dice": "1d6", "table": TABLE})


class Owner(Screen):
    def __init__(self, database, text, page, **more):
        self.shelf, self.id = Shelf(database), read_rules(text).id
        if not self.shelf.text(self.id):
            self.shelf.add(text)
        super().__init__(database, self.id, query={"view": "rules", "page": page}, **more)

    @property
    def kept(self):
        return self.shelf.text(self.id)

    @property
    def file(self):
        return tomllib.loads(self.kept)

    def save(self, **typed):
        for label, text in typed.items():
            self.type(label, text)
        self.tap("Save")

    def go(self, view, page=""):
        self.dashboard.receive({"do": ["frame", "show_view", view, page]})

    def begin_game(self):
        page = self.dashboard.page.parts["rules"].open_page
        self.go("turn")
        self.tap("Next step")
        self.go("rules", page)

    @property
    def refused_beside(self):
        """The caption of the field that stands before the refusal."""
        at = next(at for at, each in enumerate(self.elements) if each.attributes.get("class") == "problem")
        return next(each for each in reversed(self.elements[:at]) if each.tag == "label").name


@pytest.fixture
def least(database):
    return lambda page, **more: Owner(database, LEAST, page, **more)


@pytest.fixture
def example(database):
    return lambda page, **more: Owner(database, example_text(), page, **more)


@pytest.mark.slow
def test_saving_any_entry_untouched_changes_nothing(example):
    owner, opened = example("Combat"), 0
    for page in (
        "Combat",
        "Results",
        "Terrain",
        "Conditions",
        "Movement",
        "Map",
        "Turn",
        "Points",
        "Tables",
        "File",
    ):
        owner.tap(f"{page} page")
        names = [each.name for each in owner.buttons() if each.text.strip() == "Change"]
        for name in dict.fromkeys(names[:2] + names[-1:]):
            owner.tap(name, "Save")
            assert owner.text("toast") == "Nothing was changed", name
            opened += 1
    assert opened > 20


def test_every_key_of_the_format_has_a_control_but_for_the_hexes_of_the_map():
    rules, lacking = read_rules(example_text()), set()
    sections = [section for page in pages_of(rules).values() for section in page]
    given = {(*section.path, key.name) for section in sections for key in section.keys}
    given |= {section.path for section in sections}
    for section in sections:
        found = reduce(getattr, section.path, rules)
        entries = [found] if section.shape == "one" else found.values() if section.shape == "named" else found
        for entry in entries:
            fields = getattr(type(entry), "model_fields", {})
            lacking |= {(*section.path, field.alias or name) for name, field in fields.items()} - given
    by_intake, by_hand = {"combat.table", "tables.table"}, {"map.hexes", "map.hexsides", "map.roads"}
    assert {".".join(path) for path in lacking} == {"id", "sides"} | by_intake | by_hand


def test_the_rule_number_of_all_the_terrain_is_no_entry_and_outlasts_a_change(database):
    text = LEAST + '[tables]\nrule = "4"\n[terrain]\nrule = "7"\nbog = { cost = 3 }\n'
    owner = Owner(database, text, "Terrain")
    owner.tap("Add woods", "Save", "Change bog", "Remove")
    assert [*owner.file["terrain"]] == ["rule", "woods"]
    assert read_rules(owner.kept).terrain["woods"].rule == "7"


def test_terrain_goes_in_by_taps_and_can_be_taken_back(least):
    owner = least("Terrain")
    owner.tap("Add woods", "Defence x2", "Save", "Add river", "Column shift -1", "Save")
    assert owner.kept.splitlines()[-3:] == [
        "[terrain]",
        'woods = { cost = 2, defense = "x2" }',
        'river = { cost = "+1", shift = -1, hexside = true }',
    ]
    owner.tap("Take it back", "Take it back")
    assert owner.kept == LEAST


@pytest.mark.parametrize(
    ("label", "text", "words"),
    [
        ("Defence", "double", 'Must be such as "x2"'),
        ("Cost for motor", "lots", "Must be such as 2"),
        ("Column shift", "left", "Must be a whole number"),
        ("Name", "Town", "You have 'Town' already"),
        ("Name", "", "This is needed"),
    ],
)
def test_a_refusal_stands_beside_its_field_and_nothing_is_kept(example, label, text, words):
    owner = example("Terrain")
    owner.tap("Change woods")
    owner.save(**{label: text})
    assert owner.text("problem").startswith(words)
    assert (owner.refused_beside, owner.kept) == (label, example_text())


def test_a_new_name_is_carried_to_the_map_and_a_removal_too(example):
    owner = example("Terrain")
    owner.tap("Change woods")
    owner.save(Name="forest")
    assert owner.kept == example_text().replace("woods =", "forest =")
    owner.tap("Change road", "Remove")
    assert "roads" not in owner.file["map"]
    assert "gone from the map" in owner.text("last-change")


def test_a_class_is_renamed_everywhere_but_not_removed_while_in_use(example):
    owner = example("Movement")
    owner.tap("Change motor")
    owner.save(Name="wheel")
    assert owner.file == tomllib.loads(example_text().replace("motor", "wheel"))
    owner.tap("Change wheel", "Remove")
    assert "1st Tanks" in owner.text("problem")
    owner.tap("Close", "Add cavalry", "Save")
    assert owner.file["terrain"]["hills"]["cost"] == {"foot": 2, "wheel": 3, "cavalry": 2}


def test_terrain_that_the_owner_has_painted_is_not_removed(example):
    owner = example("Terrain")
    owner.dashboard.open_game.correct(HexCorrection(hex="0101", terrain=("hills",)))
    owner.tap("Change hills", "Remove")
    assert owner.text("problem").startswith("Your map has hills in 1 hex.")


def test_meanings_are_kept_only_when_accepted(least):
    owner = least("Results")
    assert owner.kept == LEAST
    owner.tap("Accept the 4 that have one meaning")
    assert [*owner.file["results"]] == ["A1r2", "-", "Dr2", "DE"]
    owner.tap("D2: The defenders retreat 2 hexes.", "Say what ?? means")
    owner.save(**{"In words": "Roll again."})
    assert (owner.file["results"]["D2"], owner.file["results"]["??"]) == (
        {"defender_retreat": 2},
        "Roll again.",
    )


@pytest.mark.parametrize(
    ("code", "read"),
    [
        ("DE", [{"defender_loss": "all"}]),
        ("Ar", [{"attacker_retreat": 1}]),
        ("A1r2", [{"attacker_loss": 1, "attacker_retreat": 2}]),
        ("A1/DR3", [{"attacker_loss": 1, "defender_retreat": 3}]),
        ("–/2r", [{"defender_loss": 2, "defender_retreat": 1}]),
        ("D2", [{"defender_loss": 2}, {"defender_retreat": 2}]),
        *((code, []) for code in ("DD", "D", "AD", "D/2", "C", "3", "/", "Dr0", "AX")),
    ],
)
def test_usual_codes_are_read_and_others_are_left_to_the_owner(code, read):
    assert meanings(code) == read


def test_pasted_steps_lose_their_numbers_and_name_their_sides():
    assert steps_in("1. Red Movement\n\n b) Remove markers\n• Blue attacks red", ["red", "blue"]) == [
        {"title": "Red Movement", "side": "red", "does": "movement"},
        {"title": "Remove markers"},
        {"title": "Blue attacks red", "does": "combat"},
    ]


def test_a_heading_gives_its_side_and_skipped_turn_to_the_steps_under_it():
    text = "Weather\nRed Player Turn (skip on turn 1)\n- Supply (skip turn 3)\n- Blue fire\n"
    text += "Blue's turn:\n- Combat"
    assert steps_in(text, ["red", "blue"]) == [
        {"title": "Weather"},
        {"title": "Red: Supply", "side": "red", "skip_turns": [1, 3]},
        {"title": "Blue fire", "side": "blue", "skip_turns": [1]},
        {"title": "Blue: Combat", "side": "blue", "does": "combat"},
    ]


@pytest.mark.parametrize("text", ["Red turn\nBlue turn", "Weather\nRed turn\nBlue turn\nVictory check"])
def test_the_turns_of_two_sides_with_no_step_between_them_are_steps(text):
    assert [each["title"] for each in steps_in(text, ["red", "blue"])] == text.splitlines()


def test_steps_are_added_for_each_side_and_put_in_order(least):
    owner = least("Turn")
    owner.tap("Add Movement", "Add Combat", "Add them for Red, then for Blue", "Move Red: Combat up")
    owner.tap("Change Blue: Combat")
    owner.save(**{"Reminders, one to a line": "Roll.\nAdvance.", "Skipped on turns": "1, 3"})
    steps = read_rules(owner.kept).turn.steps
    assert [each.title for each in steps] == [
        "Red: Combat",
        "Red: Movement",
        "Blue: Movement",
        "Blue: Combat",
    ]
    assert (steps[3].side, steps[3].reminders, steps[3].skip_turns) == ("blue", ("Roll.", "Advance."), (1, 3))


def test_a_page_says_what_holds_and_not_how_to_type_it(database):
    weather = '[tables.weather]\ndice = "1d6"\ntable = "roll, sky\\n1-6, fair"\n'
    weather += "modifiers = { night = -1, may = 2 }"
    owner = Owner(database, f"{LEAST}\n{weather}", "Tables")
    assert "Modifiers to the roll: night -1, may +2" in owner.text("rule-entry")
    owner.tap("Turn page")
    assert "a game has 40 turns" in owner.text("hint")


def test_points_places_and_the_grid_start_from_nothing(least):
    owner = least("Map")
    owner.tap("Give the grid")
    owner.save(Columns="1-12")
    owner.tap("Points page", "Add a place", "Points 5", "Held at the start by Red")
    owner.save(Name="Mill", Hex="1203")
    owner.tap("Add points", "Points 2")
    owner.save(Name="A bridge blown")
    owner.tap("Add Red wins")
    owner.save(**{"Points that it takes": "5"})
    owner.tap("Change The tally", "Points for each unit that Blue loses +1", "Save")
    victory = read_rules(owner.kept).victory
    assert (victory.points, victory.eliminated) == ({"A bridge blown": 2}, {"blue": 1})
    owner.begin_game()
    assert owner.state.standing().answer.winner == "red"


def test_tables_come_through_the_intake_and_a_code_that_has_gone_loses_its_meaning(example):
    owner = example("Tables")
    owner.tap("Add a table", "Paste")
    owner.type("Name", "wind")
    owner.type("The table, with its headings", "roll,wind\n1-3,calm\n4-6,gale")
    owner.tap("Read the table", "Keep the table", "Combat page", "Change the table")
    assert read_rules(owner.kept).tables["wind"].table.rows[4] == ("gale",)
    owner.tap("Bring in another table", "Paste")
    owner.type("The table, with its headings", "roll,1:2,2:1\n1-3,Ar,Dr\n4-6,Dr,DE")
    owner.tap("Read the table", "Keep the table")
    assert [*owner.file["results"]] == ["Ar", "Dr", "DE"]
    assert "D2r" in owner.text("last-change")


def test_a_run_of_changes_is_one_entry_of_the_open_game_and_undo_takes_back_both(least):
    owner = least("Terrain")
    owner.begin_game()
    owner.tap("Add woods", "Save", "Add town", "Save", "Add sea", "Save", "Take it back")
    assert [*owner.state.rules.terrain] == ["woods", "town"]
    assert [each.event.kind for each in owner.dashboard.open_game.line[1:]] == ["step", "options"]
    owner.tap("Undo")
    assert (owner.kept, owner.state.options.text) == (LEAST, LEAST)
    owner.tap("Redo")
    assert [*owner.file["terrain"]] == [*owner.state.rules.terrain] == ["woods", "town"]
    owner.tap("Take it back", "Take it back")
    assert (owner.kept, len(owner.dashboard.open_game.line)) == (LEAST, 2)


def test_the_open_game_keeps_its_step_and_its_places_under_new_names(example):
    owner = example("Turn")
    owner.begin_game()
    owner.tap("Change Red attacks")
    owner.save(Title="Red fights")
    owner.tap("Score", "Red holds Kestle")
    owner.go("rules", "Points")
    owner.tap("Change Kestle")
    owner.save(Name="Castle")
    assert (owner.state.this_step.title, owner.state.standing().answer.points) == ("Red fights", 7)
    owner.tap("Movement page", "Change foot")
    owner.save(Name="leg")
    assert "1st Rifles is of the class foot" in owner.text("problem")
    assert owner.kept == owner.state.options.text


def test_a_game_whose_rules_differ_keeps_them_until_the_host_plays_on(least):
    owner = least("Terrain")
    owner.begin_game()
    owner.shelf.replace(with_changes(LEAST, {("turn", "turns"): 9}))
    owner.tap("Add woods", "Save", "Turn")
    assert owner.state.options.text == LEAST
    assert "older rules" in owner.button("Games and settings").text
    owner.tap("Play on under the changed rules")
    assert owner.state.options.text == owner.kept
    assert not owner.text("warning")


def test_an_entry_that_changed_elsewhere_is_not_overwritten(example):
    owner = example("Terrain")
    owner.tap("Change town")
    owner.shelf.replace(other := with_changes(owner.kept, {("terrain", "town", "cost"): 3}))
    owner.save(Defence="x3")
    assert (owner.kept, "open it again" in owner.text("problem")) == (other, True)


def test_only_the_host_changes_the_rules(least):
    guest = least("Terrain", device="phone", role="player")
    guest.dashboard.open_game.seat.take("red")
    for tap in (
        ["rules entry", "open", "Terrain", None, "woods"],
        ["rules of Results", "accept", {"DE": 0}],
        ["rules of File", "remove"],
    ):
        guest.dashboard.receive({"do": tap})
        assert guest.text("toast") == "Only the host can do that."
    assert guest.kept == LEAST
    assert "Add woods" not in [each.name for each in guest.buttons()]


def test_the_file_is_exported_replaced_removed_and_put_back(least):
    owner, chooser = least("File"), "Replace it from an edited file"
    owner.tap("Export the rules file")
    assert LEAST in [*owner.downloads[-1]]
    owner.upload(chooser, "other.toml", example_text())
    assert ("two-bridges" in owner.text("problem"), owner.kept) == (True, LEAST)
    owner.upload(chooser, "least.toml", edited := LEAST + "\n[stacking]\nlimit = 3  # errata\n")
    owner.tap("Remove Least")
    assert owner.kept is None
    owner.tap("Put it back")
    assert owner.kept == edited
