"""Files as people really save them, and damaged ones."""

import io
import random
import subprocess
import sys
import zipfile
from contextlib import suppress

import pytest
from openpyxl import load_workbook

from assistant import BadInput
from assistant.boards.corrections import CityCorrection, corrected
from assistant.boards.file import shipped_board
from assistant.core.files import decode
from assistant.games import find_game
from assistant.importers.sheets import as_csv, charts
from assistant.importers.sheets.files import LARGEST_FILE, sheets_in, sheets_of
from assistant.importers.sheets.kinds import reader
from assistant.importers.sheets.workbook import as_xlsx
from assistant.store.user_data.user_data import UserData
from tests.own.sheets_driver import WEST, Importer, ods, workbook, xls
from tests.seeds import slow_but

CLEAN = "name,hex,vp\nWürzburg,0540,7\nLeipzig,1479,-5\nBad Example,0790,\n"
ROWS = [["name", "hex", "vp"], ["Würzburg", 540, 7], ["Leipzig", 1479.0, -5], ["Bad Example", "0790"]]
BOOK, WORKSHEET = workbook(Cities=ROWS), "xl/worksheets/sheet1.xml"
TRANSITIONAL = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"


@pytest.fixture
def importer(tmp_path):
    return Importer(tmp_path)


def rewritten(old, new, part=WORKSHEET):
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(BOOK)) as book, zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as copy:
        assert old.encode() in book.read(part)
        for name in book.namelist():
            data = book.read(name)
            copy.writestr(name, data.replace(old.encode(), new.encode(), 1) if name == part else data)
    return saved.getvalue()


SAVED = {
    "semicolons": CLEAN.replace(",", ";").replace("0540", "540,0").replace("\n", "\r\n"),
    "tabs": CLEAN.replace(",", "\t").replace("\n", "\r"),
    "hint": "sep=;\n" + CLEAN.replace(",", ";"),
    **{each: CLEAN.encode(each) for each in ("utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be")},
    "no mark, under a dash": f"– Cities –\n{CLEAN}".encode("utf-16-le"),
    "opened wrongly": CLEAN.encode().decode("cp1252"),
    "headings": "VP,Notes,City,Hex No.\n7,x,Würzburg,0540\n-5,,Leipzig,1479\n?,y,Bad Example,0790",
    "title": "Cities, by name; my copy\n\n" + CLEAN.replace("\nL", "\n,,\n\nL") + "Total,,2\n",
    "spaces": CLEAN.replace(",", " ,\u00a0").replace("Bad ", "Bad\u00a0 "),
    "as printed": CLEAN.replace(",7", ",(7)").replace("-5", "−5"),
    "no zeros": CLEAN.replace("0540", "540").replace("0790", "790.0"),
    "scientific": CLEAN.replace("0540", "5.4E+02").replace("-5", "-5E+00"),
    "kept as text": CLEAN.replace("0540", '="0540"').replace("0790", "'0790"),
    "twice": CLEAN.replace(",7\n", ",\n") + "name,hex,vp\nWURZBURG,540,7\n",
    "typed table": "```\n|" + CLEAN.replace(",", "|").replace("\n", "|\n|").replace("\n", "\n|---|\n", 1),
    "workbook": BOOK,
    "xls": xls(ROWS),
    "ods": ods(ROWS),
    "strict": rewritten(TRANSITIONAL, "http://purl.oclc.org/ooxml/spreadsheetml/main", "xl/workbook.xml"),
    "an empty formula": rewritten(
        "</row></sheetData>", '<c r="C4" t="str"><f>""</f><v></v></c></row></sheetData>'
    ),
    "a total of every column": CLEAN + "Total,2809,2\n",
    "from DOS": CLEAN + "\x1a",
    "padded": CLEAN.replace(",7", "\0\0\0\0,7").replace("Leipzig", "Leipzig\0"),
    "worksheets": workbook(Notes=[["Read me"]], North=ROWS[:2], South=[["More"], ROWS[0], *ROWS[2:]]),
    "formula": rewritten("<v>7</v>", "<f>3+4</f><v>7</v>"),
    "wrong size": rewritten('ref="A1:C4"', 'ref="A1:XFD1048576"'),
    "brackets": workbook(
        dict.fromkeys(("C2", "C3"), "0_);(0)"), Cities=[ROWS[0], ["Würzburg", 540, -7], *ROWS[2:]]
    ),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_like_a_clean_one_and_a_dry_run_leaves_nothing(importer, home, how):
    assert importer.dry("cities", SAVED[how]) == CLEAN
    assert not home.exists()


REFUSED = {
    "it is empty": b"\xef\xbb\xbf\r\n",
    "nothing under its headings": "name,hex,vp\n",
    "this is not text": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
    "no row has the headings name and vp": "Würzburg,0540,7",
    "headings in row 1 lack the column vp": CLEAN.replace("vp", "up"),
    r"vp is given twice \(cells C1 and D1": CLEAN.replace("vp", "vp,VP"),
    "row 2: it has more cells": CLEAN.replace("0540", "540,0"),
    "row 2: a quotation mark is not closed": 'name,hex,vp,note\nUlm,540,7,"big\nBonn,541,3,',
    r"no hex 1801.*B2.*'7.5'.*C2.*shows #REF!.*C3": "name,hex,vp\nUlm,1801,7.5\nBonn,541,#REF!",
    "and 2 more faults": "name,hex,vp\n" + "Ulm,x,1\n" * 7,
    "not '7.000'": CLEAN.replace(",7", ",7.000"),
    r"turns a typed \(7\) into -7": CLEAN.replace(",7", ",-7"),
    "Leipzig is a Pact city.*type -5": CLEAN.replace("-5", "(5)"),
    r"Leipzig is also in row 3, with -5 \(cell C5": CLEAN + "Leipzig,1479,-6",
    r"no city 'Hamburk' \(did you mean Hamburg": CLEAN + "Hamburk,,3",
    "is damaged; open": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "workbook is damaged": BOOK[:-40],
    "damaged; open it": rewritten("<worksheet", '<!DOCTYPE w [<!ENTITY e "x">]><worksheet'),
    r"formula has no saved value.*C2": rewritten("<v>7</v>", "<f>3+4</f><v/>"),
    r"cell South!C2": workbook(North=ROWS, South=[ROWS[0], ["Ulm", 541, "many"]]),
    "20 MB unpacked": rewritten("<sheetData>", "<sheetData>" + " " * 21 * 2**20),
    "200,000 filled cells": rewritten("<sheetData>", "<sheetData>" + "<c></c>" * 200_000),
    "20,000 rows of 256 columns": rewritten('r="C3"', 'r="XFD3"'),
    "rows of 256 columns": rewritten('r="C3"', 'r="XFD1048576"'),
    "shows #DIV/0!": rewritten('t="n"><v>7</v>', 't="e"><v>#DIV/0!</v>'),
    "limit for a sheet is 20,000 rows": CLEAN + "x\n" * 20_000,
    "limit for a sheet is 1 MB": b"x" * (2**20 + 1),
    "limit is 10 MB": b"PK\3\4" + bytes(LARGEST_FILE),
}


@pytest.mark.parametrize("problem", REFUSED)
def test_a_wrong_file_gets_a_sentence_and_changes_nothing(importer, home, problem):
    with pytest.raises(BadInput, match=problem):
        importer.run("cities", REFUSED[problem])
    assert not home.exists()


@pytest.mark.parametrize("write", [lambda rows, merges: workbook(merges=merges, Cities=rows), xls, ods])
def test_a_merged_value_fills_its_rows_but_a_heading_does_not_spread(importer, write):
    rows = [["My cities"], ["name", "vp", None, "orange"], ["Bonn", 3], ["Kassel"], ["Ulm", None, None, "no"]]
    read = importer.dry("cities", write(rows, ["A1:D1", "B2:C2", "B3:B4"]))
    assert read == "name,hex,vp,orange\nBonn,,3,\nKassel,,3,\nUlm,,,no\n"


def test_a_result_merged_across_columns_fills_them(importer):
    book = workbook(merges=["B3:C3"], Card=[["Line or roll", "#1", "#2"], ["Clear", "1:1", "2:1"], [2, "D1"]])
    assert importer.dry("chart", book, game="iron-tide").endswith("\n2,D1,D1\n")


ENCODED = [
    ("cp1250", "Windows-1250", "Plzeň,,-3\nČeské Budějovice,,-2\n"),
    ("cp1252", "Windows-1252", "Århus,,3\nLübeck,,2\n"),
    ("mac-roman", "MacRoman", "Jägersburg,0540,3\nWürzburg,,2\n"),
    ("ascii", "ASCII.", "Bonn,,3\n"),
    ("utf-8-sig", "UTF-8.", "Plzeň,,-3\n"),
]


@pytest.mark.parametrize(("encoding", "name", "rows"), ENCODED)
def test_text_is_read_in_its_encoding_which_the_preview_names(importer, encoding, name, rows):
    assert importer.dry("cities", f"name,hex,vp\n{rows}".encode(encoding)) == f"name,hex,vp\n{rows}"
    assert f"The text is read as {name}" in importer.remarks


@pytest.mark.parametrize("text", ["name,hex,vp\r\n“Bonn”,2010,3\r\n", "name,hex,vp\r\nForlì,2010,3\r\n"])
def test_a_few_accents_in_windows_1252_are_not_taken_for_a_rarer_code_page(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize("game", [WEST, "red-tide-south"])
@pytest.mark.parametrize("encoding", ["cp1252", "cp1250", "mac-roman"])
def test_a_boards_own_cities_are_known_in_a_windows_or_mac_code_page(importer, game, encoding):
    names = [city.name for city in shipped_board(game).cities]
    sheet = "name,hex,vp\n" + "".join(
        f"{name},,\n" for name in names if name == name.encode(encoding, "ignore").decode(encoding)
    )
    assert importer.dry("cities", sheet.encode(encoding), game=game) == sheet


def test_a_foreign_sheet_needs_no_hexes_and_its_cities_are_ours(importer):
    sheet = "name;vp;orange\nKöln;6;WAHR\nMuenchen;9;FALSCH\nPraha;-4;\ncologne;6;\n"
    assert importer.dry("cities", sheet) == "name,hex,vp,orange\nCologne,,6,yes\nMunich,,9,no\nPrague,,-4,\n"


def test_a_city_that_the_owner_added_under_a_local_name_stays_its_own():
    board = shipped_board(WEST)
    added = corrected(board, [CityCorrection(name="Köln", hex="0600", country=board.city("Bonn").country)])
    assert (board.city("KÖLN").name, added.city("Köln").name) == ("Cologne", "Köln")


@pytest.mark.parametrize("corner", ["", "\t", "Die roll\t"])
def test_a_printed_table_that_names_no_terrain_is_asked_about(importer, corner):
    with pytest.raises(BadInput, match=r"which terrain are the odds in row 1 for\? Put Clear"):
        importer.dry("chart", f"{corner}1:2\t1:1\n2\tA1\tD1\n", game="iron-tide")


def test_a_printed_table_may_have_a_caption_and_spans_of_rolls(importer):
    read = importer.dry("chart", "Clear\t1-2\t1-1\nDie roll\t\t\n2–3\tA1\tD1\n", game="iron-tide")
    assert read == "Line or roll,#1,#2\nClear,1:2,1:1\n2,A1,D1\n3,A1,D1\n"


def test_what_is_no_workbook_is_named(tmp_path):
    with zipfile.ZipFile(tmp_path / "cities.ods", "w") as archive:
        archive.writestr("word/document.xml", "")
    for name, problem in {
        "cities.ods": "not an xlsx, xls or ods workbook",
        "gone.csv": "no such file",
        "": "a folder",
    }.items():
        with pytest.raises(BadInput, match=problem):
            sheets_in(tmp_path / name)


def test_the_command_refuses_in_one_line(tmp_path):
    command = [sys.executable, "-m", "assistant", "import", "cities", "gone.csv", "--game", WEST]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    sentence = "assistant: could not import gone.csv: no such file or directory\n"
    assert (done.returncode, done.stdout, done.stderr) == (1, "", sentence)


def test_exported_text_stays_text_and_comes_back_unchanged():
    texts = ["=1+1", "+x", "-x", "@x", "'=x", "-05", "'s-Hertogenbosch"]
    rows = [["name"], *([text] for text in texts)]
    written = load_workbook(io.BytesIO(book := as_xlsx("Cities", rows))).active
    assert {(cell.data_type, cell.number_format) for cell in written["A"]} == {("s", "@")}
    assert written.column_dimensions["A"].number_format == "@"
    assert all(line[0] == "'" for line in as_csv(rows).splitlines()[1:])
    assert sheets_of(book)[0].rows == sheets_of(as_csv(rows).encode())[0].rows == rows


SAMPLES = {
    "cities": CLEAN,
    "counters": "name,nation,kind,front,back,hex,turn,shift\n1,US,armor,9-8-6,4-4-6,540,,\n,UK,air,,,,3,2",
    "terrain": "hex,terrain,to,road,across,factory\n540,hills,,,,A\n540,,541,yes,minor,",
    "chart": "Line or roll,#1,#2\nClear,01:02:00,3-Jan\n2,A1,D1",
}
PIECES = [*',;\t\n"()-?#/:', "", "0", "9" * 30, "1E+99", "3-Jan", "\0", "é", "²", "sea", "leader", "0-0-0"]


@pytest.mark.parametrize("kind", slow_but(SAMPLES, "counters", "terrain", "chart"))
def test_a_mangled_file_is_read_or_refused_and_never_crashes(database, kind):
    chance, user_data, read = random.Random(7), UserData(database), 0
    game = find_game("iron-tide" if kind == "chart" else "red-tide-combined" if kind == "terrain" else WEST)
    for attempt in range(200):
        data = bytearray(SAMPLES[kind].encode() if attempt % 20 else BOOK)
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(data))
            data[at : at + chance.randint(0, 4)] = chance.choice(PIECES).encode()
        with suppress(BadInput):
            sheets = sheets_of(bytes(data))
            if kind == "chart":
                charts.propose(charts.recognised(game, sheets), game, user_data, sheets)
            else:
                reader(game, kind).propose(game, user_data, sheets)
            read += 1
    assert 0 < read < 200
