"""Add a game, through the dashboard."""

import re
from io import BytesIO

import pytest
from openpyxl import Workbook

from assistant.games import TITLES
from assistant.games.added.reading import example_text
from assistant.store.database import Database
from assistant.store.user_data.shelf import Shelf
from assistant.ui.games.added.adding.proposals import proposed_dice, proposed_method
from tests.dashboard_driver import Screen
from tests.pocket.tour import PocketScreen
from tests.reading.cards import Table, as_jpeg, card, photograph, results

TABLE = "roll,1:2,1:1,2:1\n1-2,AE,AR,-\n3-4,AR,-,DR\n5-6,-,DR,DE"
ROWS = [line.split(",") for line in TABLE.splitlines()]
PASTE, SHEET, PASSED = (
    "The table, with its headings",
    "Open a spreadsheet or a CSV file",
    "Open a rules file or a kit",
)


def name_it(screen, title="River Line", sides=("Red", "Blue")):
    for label, text in zip(("Name of the game", "First side", "Second side"), (title, *sides), strict=True):
        screen.type(label, text)


@pytest.fixture
def adding(database):
    screen = Screen(database, query={"view": "welcome"})
    screen.tap("Add a game")
    name_it(screen)
    return screen


def paste(screen, text=TABLE):
    screen.tap("Paste")
    screen.type(PASTE, text)
    screen.tap("Read the table")


def added(database):
    return [id for id in Shelf(database).titles() if id not in TITLES]


def combat(database, id="river-line"):
    return Shelf(database).game(id).start.rules.combat


def kept_rows(database):
    table = combat(database).table
    return [["roll", *table.columns], *map(list, table.written)]


def value(screen, row, column):
    return screen.field(f"Row {row}, column {column}").attributes["value"]


def refused_cells(screen):
    return [each.name for each in screen.elements if "refused" in each.attributes.get("class", "")]


def onward(screen):
    return [each.attributes["href"] for each in screen.elements if "data-follow" in each.attributes]


@pytest.mark.parametrize(
    "text",
    [TABLE, TABLE.replace(",", "\t"), TABLE.replace(",", " ")[5:], f"Results\n\n{TABLE}\nAE: all are lost"],
    ids=["commas", "tabs", "spaces and no corner", "a title and a note"],
)
def test_a_pasted_table_makes_a_game_that_opens_on_combat(adding, database, text):
    paste(adding, text)
    assert added(database) == []
    adding.tap("Add the game")
    assert kept_rows(database) == ROWS
    assert (combat(database).dice_of(None).faces, combat(database).method) == ((1, 2, 3, 4, 5, 6), "odds")
    assert onward(adding) == ["?game=river-line&view=combat"]


@pytest.mark.parametrize(
    ("rolls", "dice"),
    [
        *(((1, 6), "1d6"), ((2, 12), "2d6"), ((0, 9), "0-9"), ((1, 10), "1d10"), ((3, 18), "3d6")),
        *(((0, 7), "1d6"), ((-1, 8), "1d6"), ((0, 14), "2d6"), ((-5, 16), "1d10"), ((2, 5), "1d6")),
    ],
)
def test_the_dice_are_proposed_from_the_rows(rolls, dice):
    assert proposed_dice(*rolls) == dice


@pytest.mark.parametrize(
    ("headings", "method"),
    [
        *(("1:2 1:1 3:1+", "odds"), ("1-2 1-1 2-1", "odds"), ("≤1:3 1:1", "odds"), ("", "odds")),
        *(("-2 0 +3", "differential"), ("0 1 2", "differential"), ("0 +1-2 +3-4 +5-6", "differential")),
    ],
)
def test_the_method_is_proposed_from_the_headings(headings, method):
    assert proposed_method(headings.split()) == method


def test_other_dice_are_one_tap_away_when_modifiers_have_added_rows(adding, database):
    paste(adding, "\n".join(["roll;-1;0;+2", *(f"{roll};A;-;D" for roll in range(-5, 17))]))
    assert "−5 to 16, so only modifiers" in adding.text("hint")
    adding.tap("Two dice", "Add the game")
    assert (combat(database).dice_of(None).faces[-1], combat(database).method) == (12, "differential")


@pytest.mark.parametrize(
    ("wrong", "right", "cell", "words"),
    [
        (("3-4,", "4,"), "3-4", (3, 1), "the roll 3 is missing"),
        (("3-4,", "three,"), "3-4", (3, 1), "must begin with a roll"),
        (("AR,-,DR", "AR,-"), "DR", (3, 4), "it has no result"),
        (("2:1", "1:3"), "2:1", (1, 4), "must rise"),
        (("1:1,", ","), "1:1", (1, 3), "needs a heading"),
        (("5-6,", "5,"), "5-6", (4, 1), "the dice can show 6"),
    ],
)
def test_a_fault_is_refused_beside_its_cell_and_mended_there(adding, database, wrong, right, cell, words):
    label = "Row {}, column {}".format(*cell)
    paste(adding, TABLE.replace(*wrong))
    adding.tap("Add the game")
    assert (added(database), refused_cells(adding)) == ([], [label])
    assert words in adding.text("remarks-row")
    adding.type(label, right)
    assert refused_cells(adding) == []
    adding.tap("Add the game")  # the names are as they were typed
    assert kept_rows(database) == ROWS


def test_a_table_is_typed_into_a_grid_whose_empty_columns_are_left_out(adding, database):
    adding.tap("Type", "One die")
    for (row, column), text in {(1, 2): "1:1", (1, 4): "2:1", (2, 2): "AE", (7, 4): 'D, "R"'}.items():
        adding.type(f"Row {row}, column {column}", text)
    assert refused_cells(adding) == []
    adding.tap("Add the game")
    assert refused_cells(adding) == ["Row 2, column 4"]
    adding.tap("Put - in the empty cells", "Add the game")
    table = combat(database).table
    assert (table.columns, table.rows[1], table.rows[6]) == (("1:1", "2:1"), ("AE", "-"), ("-", 'D, "R"'))


def test_rows_and_columns_are_inserted_removed_and_swapped_and_that_can_be_taken_back(adding):
    paste(adding)
    adding.choose("Remove a column", "3. 1:1")
    assert value(adding, 1, 3) == "2:1"
    adding.tap("Take that back")
    adding.choose("Insert a row before", "3. 3-4")
    assert [value(adding, row, 3) for row in range(1, 6)] == ["1:1", "AR", "", "-", "DR"]
    adding.tap("Swap rows and columns")
    assert [value(adding, 3, column) for column in range(1, 6)] == ["1:1", "AR", "", "-", "DR"]


def test_what_is_no_table_is_refused_and_leaves_the_last_one(adding):
    paste(adding)
    adding.type("Row 2, column 2", "mended")
    adding.tap("Bring in another table")
    paste(adding, "hello")
    assert "needs a line of headings" in adding.text("problem")
    assert adding.field(PASTE).attributes["value"] == "hello"
    adding.tap("Keep the table that I have")
    assert value(adding, 2, 2) == "mended"


def test_a_csv_file_and_a_chosen_worksheet_are_read(adding, database):
    adding.tap("File")
    adding.upload(SHEET, "table.csv", TABLE.replace(",", ";").replace("AE", "Ä").encode("utf-16"))
    assert value(adding, 2, 2) == "Ä"
    book, file = Workbook(), BytesIO()
    for name, rows in {"Weather": [["roll", "sky"], [1, "fair"], [2, "rain"]], "Combat": ROWS}.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    adding.tap("Bring in another table")
    adding.upload(SHEET, "tables.xlsx", file.getvalue())
    adding.tap("Combat", "Add the game")
    assert kept_rows(database) == ROWS


@pytest.mark.parametrize(
    ("title", "sides", "words"),
    [
        ("", ("Red", "Blue"), "Name: this is still needed"),
        ("iron  tide", ("Red", "Blue"), "already have a game called"),
        ("x" * 81, ("Red", "Blue"), "limit is 80"),
        ("River Line", ("Red", " "), "Second side"),
        ("River Line", ("Red", "red"), "different names"),
    ],
)
def test_a_bad_name_is_refused_and_the_table_stays(adding, database, title, sides, words):
    paste(adding)
    name_it(adding, title, sides)
    adding.tap("Add the game")
    assert words in adding.text("problem")
    assert (added(database), value(adding, 4, 4)) == ([], "DE")


def test_any_title_gives_a_free_id_and_stays_text(database):
    titles = ["Курск", "Сталинград", '<b>"Élan" 1914</b>', "1944", "Con", "x" * 80]
    for title in titles:
        screen = Screen(database, query={"view": "add"})
        name_it(screen, title)
        paste(screen)
        screen.tap("Add the game")
        assert f"Open {title}" in screen.text("primary")
    assert sorted(map(Shelf(database).titles().get, added(database))) == sorted(titles)


def test_a_second_tap_adds_no_second_game(adding, database):
    paste(adding)
    button = adding.button("Add the game")
    adding.double_tap("Add the game")
    adding.press(button)
    assert (added(database), adding.text("problem")) == (["river-line"], "")
    assert onward(adding)


def test_what_was_typed_outlasts_a_restart(adding, database):
    paste(adding)
    adding.type("Row 2, column 2", "A2")
    again = Screen(database, query={"view": "add"})
    again.dashboard.page.memory.enter_again(adding.dashboard.page.memory.entered())
    again.dashboard.draw()
    again.tap("Add the game")
    assert kept_rows(database)[1] == ["1-2", "A2", "AR", "-"]


def test_the_example_is_added_once_and_keeps_its_owners_changes(database):
    for changed in (example_text().replace("turns = 5", "turns = 6"),) * 2:
        screen = Screen(database)
        screen.tap("Games and settings", "Add a game", "Try the example, Two Bridges")
        assert onward(screen) == ["?game=two-bridges&view=map"]
        kept = Shelf(database).text("two-bridges")
        Shelf(database).replace(changed)
    assert kept == changed


def test_a_rules_file_is_taken_unless_it_is_faulty_or_its_id_is_taken(adding, database):
    adding.upload(PASSED, "game.toml", example_text().replace("max_shift", "max_shfit"))
    assert "max_shift" in adding.text("problem")
    assert added(database) == []
    adding.upload(PASSED, "game.toml", example_text())
    assert onward(adding) == ["?game=two-bridges&view=map"]
    other = Screen(database, query={"view": "add"})
    other.upload(PASSED, "game.toml", example_text().replace("turns = 5", "turns = 6"))
    assert "is taken" in other.text("problem")
    assert Shelf(database).text("two-bridges") == example_text()


def test_a_kit_is_shown_before_it_adds_its_game(screen, tmp_path):
    screen.tap("My copy", "Kit page", "Export the kit")
    friends = Database(tmp_path / "friend")
    friend = Screen(friends, query={"view": "add"})
    friend.upload(PASSED, *screen.downloads[-1])
    assert added(friends) == []
    friend.tap("Import")
    assert (added(friends), onward(friend)) == (["two-bridges"], ["?game=two-bridges&view=map"])
    friends.close()


@pytest.mark.parametrize(("view", "sign"), [("welcome", "Which game"), ("games", "Choose a game")])
def test_back_returns_to_where_the_owner_came_from(database, view, sign):
    screen = Screen(database, query={"view": view})
    screen.tap("Add a game", "Back")
    assert sign in screen.text("card")


def test_only_the_host_may_add(database):
    guest = Screen(database, device="phone", role="player", query={"view": "games"})
    assert "Add a game" not in [each.name for each in guest.buttons()]
    guest = Screen(database, device="phone", role="player", query={"view": "add"})
    assert "Only the host" in guest.text("add-game")
    guest.dashboard.receive({"do": ["add", "add_example"]})
    assert added(database) == []


def test_the_pocket_edition_takes_a_paste_and_says_where_pictures_are_read(database):
    screen = PocketScreen(database, "iron-tide")
    screen.tap("Games and settings", "Add a game", "Photo")
    assert "needs the main edition" in screen.text("hint")
    name_it(screen)
    paste(screen)
    screen.tap("Add the game")
    assert kept_rows(database) == ROWS


@pytest.mark.slow
def test_a_photographed_table_is_chosen_and_read_and_its_doubtful_cell_is_marked(adding, database):
    rows = results()
    printed = [list(row) for row in rows]
    printed[4][3] = ""
    terrain = [["Terrain", "Foot", "Motor"], ["Clear", "1", "1"], ["Woods", "2", "4"], ["Hills", "2", "3"]]
    drawn = card(Table("Terrain Effects", terrain, ruled=True), Table("Combat Results", printed, banded=True))
    adding.upload("Choose a picture", "card.jpg", as_jpeg(photograph(drawn, tilt=2, blur=0.5)))
    assert "2 tables found" in adding.text("table-intake")
    adding.tap("Read table 1: Combat Results")
    assert "Row 5, column 4" in adding.text("changed")
    adding.type("Row 5, column 4", rows[4][3])
    assert "Row 5, column 4" not in adding.text("changed")
    adding.tap("Add the game")
    assert kept_rows(database) == [["roll", *rows[0][1:]], *rows[1:]]
    assert combat(database).dice_of(None).faces == tuple(range(2, 13))


def test_a_paste_that_is_not_read_yet_is_not_passed_over_for_the_old_table(adding, database):
    paste(adding)
    adding.tap("Bring in another table")
    adding.type(PASTE, TABLE.replace("DE", "EX"))
    adding.tap("Add the game")
    assert added(database) == []
    adding.tap("Read the table", "Add the game")
    assert kept_rows(database)[-1][-1] == "EX"


def test_a_table_of_percentages_and_percentile_dice_is_added_and_rolled_on(adding, database):
    paste(adding, "|roll|50%|100%|150%|\n|-|-|-|-|\n|01-40|AE|AR|-|\n|41-95|AR|-|DR|\n|96-00|-|DR|DE|")
    adding.tap("Add the game")
    screen = Screen(database, "river-line")
    screen.tap("Attack 6", "Defence 4")
    assert "6 to 4 is 150%" in screen.text("verdict")
    assert re.findall(r">(\d+)%<i", screen.dashboard.screen.html) == ["40", "55", "5"]
    screen.tap("Tens 30", "Other tens", "Tens 40", "Roll 41")
    assert screen.text("headline") == "DR Roll 41 at 150%"
    screen.tap("Tens 0", "Roll 100")  # which corrects it
    assert screen.text("headline") == "DE Roll 100 at 150%"
    screen.tap("Tens 90", "Attack 3", "Defence 4", "Tens 10", "Roll 10")
    assert screen.text("headline") == "AE Roll 10 at 50%"


@pytest.mark.parametrize(("style", "whole"), [("0%", 1), ("0\\%", 100), ('0"%"', 100)])
def test_a_workbooks_percentages_are_read_as_it_shows_them(adding, database, style, whole):
    book, data = Workbook(), BytesIO()
    for row in (["roll", 0.5 * whole, whole, 1.1 * whole], *ROWS[1:]):
        book.active.append(row)
    for cell in book.active[1][1:]:
        cell.number_format = style
    book.save(data)
    adding.tap("File")
    adding.upload(SHEET, "card.xlsx", data.getvalue())
    adding.tap("Add the game")
    assert combat(database).table.columns == ("50%", "100%", "110%")
