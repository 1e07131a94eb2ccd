from fractions import Fraction

import pytest

from assistant.core.dice import dice_named
from assistant.core.errors import BadInput
from assistant.core.sheets.text import text_sheets
from assistant.games.added.figures import read_dice
from assistant.games.added.tables import RollTable, least_of


def clean_table(given):
    table = RollTable.read(given)
    return "".join(",".join(row) + "\n" for row in [("roll", *table.columns), *table.written])


CLEAN = "roll,1:2,1:1,3:1,4:1+\n1,AE,AR,-,DR\n2-4,AR,-,DR,1/2R\n5,-,DR,EX,DE\n6,DR,EX,DE,DE\n"
ROWS = [line.split(",") for line in CLEAN.splitlines()]


def joined(rows, separator=",", around=""):
    return "\n".join(around + separator.join(row) + around for row in rows)


FORMS = {
    "semicolons": joined(ROWS, ";"),
    "tabs": joined(ROWS, "\t"),
    "spaces": joined(ROWS, "  "),
    "markdown": joined([ROWS[0], ["---"] * 5, *ROWS[1:]], " | ", "|"),
    "terse markdown": joined([ROWS[0], ["-"] * 5, *ROWS[1:]], "|", "|"),
    "aligned markdown under a title": "## Combat\n\n"
    + joined([ROWS[0], [":-", *["-:"] * 4], *ROWS[1:]], " | "),
    "bold markdown": joined(
        [["", *(f"**{each}**" for each in ROWS[0][1:])], ["--"] * 5, *ROWS[1:]], " | ", "|"
    ),
    "a margin": joined(ROWS, ",", ","),
    "Excel's hint": "\ufeffsep=;\r\n" + joined(ROWS, ";").replace("\n", "\r\n"),
    "a title, a caption and a note": "9.0 Combat, revised\n\n"
    + CLEAN.replace("+\n", "+\nDie roll\n")
    + "EX: swap",
    "no corner": CLEAN.removeprefix("roll,"),
    "an empty corner": CLEAN.removeprefix("roll"),
    "long dashes": CLEAN.replace(",-,", ",—,"),
    "guarded dashes": CLEAN.replace(",-,", ",'-,"),
    "falling rolls": joined([ROWS[0], *ROWS[:0:-1]]),
    "transposed": joined(zip(*ROWS, strict=True)),
    "times": CLEAN.replace("1:2,1:1,3:1", "01:02,1:01:00 AM,0.125694444"),
    "dates": CLEAN.replace("1:2,1:1,3:1", "2-Jan,1-Jan,3-Jan").replace("2-4", "4-Feb"),
    "decimals": CLEAN.replace("\n5,", "\n5.0,"),
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_every_form_of_a_table_reads_the_same(text):
    assert clean_table(text) == CLEAN
    assert clean_table(text_sheets(text.encode("utf-16"))) == CLEAN


def test_rolls_may_be_negative_spans_lists_and_open_ends():
    table = RollTable.read("roll;a\n≤−3;A\n-2 to -1;B\n0–1;C\n2,4;D\n+3;E\n5 or more;F")
    assert "".join(row[0] for row in table.rows.values()) == "ABBCCDEDF"
    assert (table.row_for(-9), table.row_for(30)) == (-3, 5)
    table.check_dice(dice_named("2d6"))


def test_a_markdown_row_of_dashes_is_kept_and_cells_keep_their_lines():
    assert RollTable.read("|roll|a|b|\n|-|-|-|\n|1|-|-|\n|2|**|D*|").rows == {1: ("-", "-"), 2: ("**", "D*")}
    with pytest.raises(BadInput, match=r"the roll 2 is missing before it \(cell B4\)"):
        RollTable.read("|roll|a|\n|-|-|\n|1|A|\n|3|B|")


@pytest.mark.parametrize(
    ("rolls", "dice", "ends"),
    [
        ("01-05 06-95 96-00", "1d100", (1, 100)),
        ("1-5 6-99 00", "d100", (1, 100)),
        ("00 6-99 1-5", "1d100", (1, 100)),
        ("00 01-50 51-99", "0-99", (0, 99)),
        ("≤5 6-110 111+", "1d100", (5, 111)),
    ],
)
def test_percentile_rolls_are_read_as_cards_print_them(rolls, dice, ends):
    table = RollTable.read("roll,50%,100%\n" + "".join(f"{each},A,B\n" for each in rolls.split()))
    table.check_dice(read_dice(dice))
    assert (min(table.rows), max(table.rows)) == ends


def test_a_percentage_is_a_ratio():
    least = {"0-49%": 0, "<50%": Fraction(1, 3), "50 %": 0.5, "62,5%": 0.625, "150%–199%": 1.5, "300%+": 3}
    assert {heading: least_of(heading, "odds") for heading in least} == least


def test_a_transposed_table_of_differences_is_known_by_its_signs():
    assert clean_table("roll,1,2\n-1,A,B\n0,C,D\n+1,E,F") == "roll,-1,0,+1\n1,A,C,E\n2,B,D,F\n"


def test_each_heading_gives_the_least_that_reaches_its_column():
    odds = {"3-1": 3, "3 to 2": 1.5, "1½:1": 1.5, "1.5:1": 1.5, "5:1+": 5, "≤1–4": 0.25, "<1:3": 0.25}
    assert {heading: least_of(heading, "odds") for heading in odds} == odds
    differences = {"−2": -2, "0": 0, "+3": 3, "+4,5": 4, "+6-8": 6, "+10+": 10, "≤-3": -3}
    assert {heading: least_of(heading, "differential") for heading in differences} == differences
    assert RollTable.read(CLEAN).least("odds") == (Fraction(1, 2), 1, 3, 4)


@pytest.mark.parametrize(
    ("old", "new", "refusal"),
    [
        ("2-4", "2-3", "row 5: the roll 4 is missing before it (cell A4)"),
        ("2-4", "2-5", "row 5: the roll 5 is also in row 2-5 (cell A4)"),
        ("2-4", "2+", "row 2+: it takes in rolls that have rows of their own (cell A3)"),
        ("2-4", "two", "row 'two': it must begin with a roll such as 7, 2-4, ≤2 or 12+ (cell A3)"),
        ("6,DR,EX,DE,DE", "", "row 5: the dice can show 6, which has no row; add one, or head this row 5+"),
        ("1,AE,AR,-,DR", "", "row 2-4: the dice can show 1, which has no row"),
        ("EX,DE\n6", "EX\n6", "row 5, column 4:1+: it has no result; write - if nothing happens (cell E4)"),
        ("5,-,DR,EX,DE", "5", "row 5, column 1:2: it has no result"),
        ("EX,DE\n6", "EX,DE,X\n6", "row 5: it has 5 results for 4 columns; 'X' has no heading (cell F4)"),
        ("1:2,1:1", "1:1,1:2", "column 1:2: the columns must rise from left to right, and it follows 1:1"),
        ("1:2,1:1", "1:1,1:1", "column 1:1: it is given twice (cell C1)"),
        ("1:2,1:1", "1:2,2:4", "column 2:4: the columns must rise"),
        ("1:2,1:1", "1:2,", "column 2: it has no heading"),
        ("1:2", "-2", 'if it is a difference, give method = "differential" (cell B1)'),
        ("1:2,1:1,3:1", "1:4,1:3,2-Jan", "column 2-Jan: it could be 1:2 or 2:1"),
        ("1/2R", "2-Jan", "row 2-4, column 4:1+: a spreadsheet has made it a date"),
        ("1/2R", "#NAME?", "the spreadsheet shows #NAME? in place of a value (cell E3)"),
        ("1/2R", '"1/2R', "a quotation mark is not closed"),
        ("roll,1:2,1:1,3:1,4:1+\n", "", "row 1: the columns' headings must stand above it"),
        (CLEAN, "roll,1:1", "a table needs a line of headings, and under it a line for each roll"),
        (CLEAN, "roll,1:1\n" + "1,A\n" * 61, "the limit for a table is 60 rows and 40 columns"),
    ],
)
def test_a_faulty_table_is_refused_by_its_cell(old, new, refusal):
    def read():
        table = RollTable.read(CLEAN.replace(old, new))
        table.check_columns("odds")
        table.check_dice(dice_named("1d6"))

    with pytest.raises(BadInput) as caught:
        read()
    assert refusal in str(caught.value)
