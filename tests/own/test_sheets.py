"""What each kind of sheet does to the owner's data, by command and on the page."""

from datetime import datetime, time, timedelta

import pytest

from assistant import BadInput
from assistant.games import TITLES, find_game
from assistant.importers.sheets import as_csv, charts
from assistant.importers.sheets.chart_sheet import chart_rows
from assistant.importers.sheets.files import sheets_of
from assistant.importers.sheets.kinds import kinds_of, reader
from assistant.store.user_data.user_data import UserData
from tests.dashboard_driver import Screen
from tests.own.sheets_driver import WEST, Importer, workbook
from tests.tac_air.made_up import ONE

SOUTH, COMBINED = "red-tide-south", "red-tide-combined"
PASTE = "Paste the cells, with their headings"
COUNTERS = """Designation;Nationality;Type;Size;Front;Back;Setup;Arrives;Shift;Qty
1 Gds;USSR;Tank;XX;10–8–6;5/4/6;1479;;;
;U.S.;mech;brigade;4 4 6;;;3;;2
F-4;West Germany;fixed wing;;;;;;2;
"""
TIDY_COUNTERS = """name,nation,kind,size,front,back,hex,turn,shift,modifier,copies
1 Gds,Soviet,armor,division,10-8-6,5-4-6,1479,,,,
,US,mechanized,brigade,4-4-6,,,3,,,2
F-4,West German,fixed-wing,,,,,,2,0,
"""


@pytest.fixture
def importer(tmp_path):
    return Importer(tmp_path)


@pytest.fixture
def user_data(database):
    return UserData(database)


def test_cities_are_confirmed_or_added_on_their_own_board(importer, user_data):
    importer.run(
        "cities", "name,hex,vp,orange\naachen,34,,yes\nNewtown,540,3,\nBergamo,2011,,", game=COMBINED
    )
    aachen, new = user_data.board(WEST).city("Aachen"), user_data.board(WEST).city("Newtown")
    assert (aachen.name, aachen.hex, aachen.vp, aachen.confirmed) == (
        "Aachen",
        "0034",
        None,
        ("hex", "orange"),
    )
    assert (new.country, new.vp, user_data.board(SOUTH).city("Bergamo").hex) == ("west_germany", 3, "2011")


def test_a_city_on_a_blank_board_says_that_its_country_is_a_guess(importer):
    assert importer.dry("cities", "name,hex,vp\nAu,qq-07,", game="tac-air") == "name,hex,vp\nAu,QQ7,\n"
    assert "Au is guessed to be in West Germany" in importer.remarks


def test_an_import_that_fails_midway_leaves_nothing(importer, user_data, monkeypatch):
    def correct(self, game, board, corrections, correct=UserData.correct):
        if board == SOUTH:
            raise BadInput("", "the disk is full")
        correct(self, game, board, corrections)

    monkeypatch.setattr(UserData, "correct", correct)
    with pytest.raises(BadInput, match="disk is full"):
        importer.run("cities", "name,hex,vp\nAachen,34,2\nBergamo,2011,", game=COMBINED)
    assert user_data.corrections(WEST) == []


def test_terrain_is_read_in_the_words_that_people_type(importer, user_data):
    sheet = "Hex;Terrain;Road;River\n540;Wooded hills\n541;open\n540/541;;x;Major\n541-540;;yes\n542;;;\n"
    tidy = "hex,terrain,to,road,across\n0540,hills + forest,,,\n0541,clear,,,\n0540,,0541,yes,major river\n"
    assert importer.dry("terrain", sheet) == importer.dry("terrain", tidy) == tidy
    importer.run("terrain", sheet)
    facts, side = user_data.board(WEST).hexes["0540"], user_data.board(WEST).hexside("0540", "0541")
    assert (facts.terrain, "terrain" in facts.confirmed) == (("hills", "forest"), True)
    assert (side.road, side.across) == (True, "major_river")


def test_a_blank_board_has_its_ground_first(importer):

    tidy = importer.dry("terrain", "hex,terrain\n1729,Town/Heavy Woods", game="iron-tide")
    assert tidy == "hex,terrain\n1729,heavy woods + town\n"


def test_counters_are_not_doubled_and_a_corrected_one_keeps_its_id(importer, user_data):
    assert importer.dry("counters", COUNTERS) == importer.dry("counters", TIDY_COUNTERS) == TIDY_COUNTERS
    importer.run("counters", COUNTERS)
    box = user_data.counters(WEST)
    assert importer.run("counters", TIDY_COUNTERS) == "3 rows read, 0 changes made.\n"
    importer.run("counters", "name,nation,kind,attack,defence,movement\n1 GDS,Soviet,armor,11,8,6")
    assert (len(box), len(user_data.counters(f"{WEST} air")), list(user_data.counters(WEST))) == (
        3,
        1,
        list(box),
    )
    assert [each["front"]["attack"] for each in user_data.counters(WEST).values()] == [11, 4, 4]


@pytest.mark.parametrize(
    ("game", "kind", "sheet", "problem"),
    [
        (WEST, "terrain", "hex,terrain\n540,peak", "must be clear, coastal, hills, forest or sea.*B2"),
        (WEST, "terrain", "hex,terrain\n540,sea + hills", "no other terrain.*B2"),
        (WEST, "terrain", "hex,to,road\n540,542,yes", "do not share a hexside.*B2"),
        (WEST, "terrain", "hex,road\n540,yes", "needs the neighbouring hex"),
        (WEST, "terrain", "hex,terrain\n540,hills\n540,clear", "hex 0540 is also in row 2, with hills"),
        ("iron-tide", "terrain", "hex,terrain\n1729,town", "give one main terrain"),
        (WEST, "counters", "nation,kind,front\nUS,armor,10/8/2006", "made it a date.*C2"),
        (WEST, "counters", "nation,kind,front,hex,turn\nUS,armor,1-1-1,540,2", "not both.*E2"),
        (WEST, "counters", "name,nation,kind,front\n1,US,armor,1-1-1\n1,US,armor,2-1-1", "also in row 2"),
        (COMBINED, "counters", "nation,kind,front\nUS,armor,1-1-1", "needs its map"),
        ("red-storm-rising", "counters", COUNTERS, "Red Storm Rising keeps no counters"),
        ("red-storm-rising", "cities", "name,hex,vp\nUlm,1,1", "has no hex map"),
        ("chess", "cities", "", "game: must be"),
        ("tac-air", "chart", ONE, "more than one chart.*--chart tac-air-table-one"),
        ("iron-tide", "chart", "Clear,1:4,3-Jan,4:1", "'3-Jan' could be 1:3 or 3:1.*a date.*cell C1"),
        ("iron-tide", "chart", "Clear,1:1,3:1,2:1", "must rise"),
        ("iron-tide", "chart", "Clear,12:01:00 AM,x,9:1", "cell B1.*cell C1"),
    ],
)
def test_a_fault_is_named(importer, game, kind, sheet, problem):
    with pytest.raises(BadInput, match=problem):
        importer.dry(kind, sheet, game=game)


@pytest.mark.parametrize(
    "sheet",
    [
        "Clear,01:02:00,1:01:00 AM,0.0840277777777778,03:01",
        "Clear,2-Jan,1-Jan,01.02.2026,3-Jan",
        workbook(
            Results=[
                ["Clear", time(1, 2), datetime(2026, 1, 1), timedelta(minutes=121), datetime(2026, 1, 3)]
            ]
        ),
    ],
    ids=["times", "dates", "workbook"],
)
def test_odds_are_recovered_where_they_are_certain(importer, sheet):
    assert (
        importer.dry("chart", sheet, game="iron-tide") == "Line or roll,#1,#2,#3,#4\nClear,1:2,1:1,2:1,3:1\n"
    )


def test_a_chart_is_told_from_its_twins_by_a_title_a_file_name_or_the_option(importer, user_data):
    importer.run("chart", "Combat Results Table One\n" + ONE, game="tac-air")
    importer.run("chart", ONE.replace("2-3", "3-Feb"), game="tac-air", name="table-two.csv")
    importer.run("chart", ONE, "--chart", "table-three", game="tac-air")
    one, two, three = (user_data.charts.chart(form).entered for form in find_game("tac-air").charts[:3])
    assert one == two == three
    assert one["Differential", "#4"] == "2 to 3"


@pytest.mark.parametrize("id", TITLES)
def test_every_template_is_recognised_and_confirms_nothing_untouched(user_data, id):
    game = find_game(id)
    for form in game.charts:
        sheets = sheets_of(as_csv(chart_rows(user_data.charts.chart(form))).encode())
        assert charts.recognised(game, sheets, form.id) is form
    for kind in (reader(game, each) for each in kinds_of(game) if each != "counters" and id != WEST):
        sheets = sheets_of(as_csv(kind.template(game, user_data)).encode())
        proposal = kind.propose(game, user_data, sheets)
        assert (proposal.changes, proposal.remarks) == ([], [])


def test_the_page_previews_imports_and_undoes(database, user_data):
    screen = Screen(database)
    screen.tap("My copy", "Sheets page")
    screen.type(PASTE, "name\thex\tvp\nAachen\t34\tmany")
    screen.tap("Preview the paste")
    assert screen.text("problem").endswith("not 'many' (cell C2).")
    screen.type(PASTE, "name\thex\tvp\nAachen\t34\t(7)")
    screen.tap("Preview the paste")
    assert ("Aachen: hex 0033 (estimate) 0034" in screen.text("plain"), user_data.corrections(WEST)) == (
        True,
        [],
    )
    screen.tap("Import")
    assert user_data.board(WEST).city("Aachen").vp == 7
    screen.tap("Undo the import")
    assert user_data.corrections(WEST) == []

    screen.tap("Counters")
    screen.upload("Load a CSV file or a workbook", "box.csv", COUNTERS)
    screen.tap("Import", "Excel template")
    screen.upload("Load a CSV file or a workbook", *screen.downloads[0])
    assert "4 rows in red-tide-west-counters.xlsx: nothing to change" in screen.text("summary")
    Screen(database).tap("My copy", "Sheets page", "Counters", "Undo the import")  # from another tab
    assert user_data.counters(WEST) == {}


def test_an_undo_leaves_a_later_change_alone(database, importer, user_data):
    screen = Screen(database)
    screen.tap("My copy", "Sheets page")
    screen.type(PASTE, "name,hex,vp\nAachen,,7")
    screen.tap("Preview the paste", "Import")
    importer.run("cities", "name,hex,vp\nAachen,,8")
    screen.tap("Undo the import")
    assert ("changes since" in screen.text("problem"), user_data.board(WEST).city("Aachen").vp) == (True, 8)


def test_the_page_asks_which_terrain_a_printed_table_is_for(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Charts", "Edit Combat results table")
    screen.type("Paste the cells, with their headings", "\t1:2\t1:1\n2\tA1\tD1")
    screen.tap("Preview the paste", "Clear", "Import")
    assert [screen.field(cell).attributes["value"] for cell in ("Clear: #2", "2: #1")] == ["1:1", "A1"]
