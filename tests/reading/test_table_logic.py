"""How a table's cells are chosen, doubted and placed, with no picture."""

import numpy as np
import pytest

from assistant.core.charts import ChartForm, Codes, Numbers, Words
from assistant.core.sheets.text import printed_csv
from assistant.games.tac_air.combat.results_tables import TABLE_ONE
from assistant.importers.reading.chart_fit import fit
from assistant.importers.reading.print_reader import LETTERS, Reading
from assistant.importers.reading.tables.order import headings_out_of_order, results_out_of_order
from assistant.importers.reading.tables.vocabulary import HARD_TO_READ, Vocabulary
from tests.reading.cards import results


def seen(characters):
    """Returns the readings of a line, from its characters or from a dict of chances for each."""
    chances = np.zeros((2 * len(characters), len(LETTERS) + 1), np.float32)
    chances[1::2, 0] = 1
    for at, each in enumerate(characters):
        for letter, chance in (each if isinstance(each, dict) else {each: 1}).items():
            chances[2 * at, LETTERS.index(letter) + 1] = chance
    return [Reading(chances)]


def chosen(line, others, content=None):
    return Vocabulary([seen(each) for each in (line, *others)]).choose(seen(line), content)


@pytest.mark.parametrize(
    ("line", "others", "text"),
    [
        ("Dlr2", ["D2r3", "Al", "Dlrl"], "D1r2"),
        ("Elim", ["D2r3", "A1"], "Elim"),
        ("Hill", ["Clear", "Town"], "Hill"),
        ("DI", ["DE", "DR", "AE"], "DI"),
        ("1O", ["8", "9", "11"], "10"),
        (["D", {"2": 0.7, "Z": 0.3}], ["D2"] * 5, "D2"),
    ],
)
def test_a_cell_is_spelt_as_the_rest_of_its_table_suggests(line, others, text):
    assert chosen(line, others) == (text, "")


def test_a_cell_between_two_usual_codes_is_doubtful():
    assert chosen(["D", {"2": 0.6, "3": 0.4}], ["D2", "D3"] * 5) == ("D2", "it may be D3")


def test_a_faint_cell_is_doubtful():
    assert chosen([{"7": 0.3}], ["7", "8"]) == ("7", HARD_TO_READ)


@pytest.mark.parametrize("line", ["-12", "-2"])
def test_a_lost_stroke_does_not_pass_in_a_table_of_pairs(line):
    text, doubt = chosen(line, ["1/2", "-/2", "2/-", "1/1"] * 4)
    assert text == "-/2" or doubt


def test_strokes_are_restored_where_narrow_type_has_lost_most_of_them():
    others = ["1/1", "21-", "-12"] * 4
    assert chosen(["2", {"1": 0.9, "/": 0.1}, "-"], others)[0] == "2/-"
    assert chosen("-12", others)[1]


def test_modifiers_are_not_taken_for_pairs():
    assert chosen("-12", ["-1", "-2", "-10"] * 4 + ["1/2"]) == ("-12", "")


def test_the_chart_decides_what_a_cell_may_be():
    assert chosen("lO", [], Numbers(0, 20)) == ("10", "")
    assert chosen("D1", [], Codes(("DI", "DE"))) == ("DI", "")
    assert chosen("X7", [], Codes(("DI", "DE"))) == ("X7", "it must be DI or DE, not 'X7'")


def test_only_a_result_that_breaks_its_tables_order_is_doubtful():
    rows = [row[1:] for row in results()[1:]]
    assert results_out_of_order(rows) == set()
    rows[6][4] = "A2"
    assert results_out_of_order(rows) == {(6, 4)}


def test_a_table_that_keeps_no_order_has_no_doubts():
    assert results_out_of_order([["AB"[(row + at) % 2] for at in range(6)] for row in range(6)]) == set()


@pytest.mark.parametrize(
    ("headings", "odd"),
    [
        ("2 3 4 5 6 7-8 9 10-11 12", set()),
        ("2 3 4 6 6 7-8 9 10-11 12", {3}),
        ("≤1 2 3 4 5 6+", set()),
        ("6 5 4 3 2 1", set()),
        ("1-3 1-2 1-1 3-2 2-1 3-1", set()),
        ("1:3 1:2 2:3 1:1 2:1 5:1+", set()),
        ("1:2 1:1 2:1 3:1 4:1 3:1", {5}),
        ("-3 -2 -1 0 +1 +2,3 +4", set()),
        ("Clear Woods Town", set()),
    ],
)
def test_a_heading_that_breaks_a_run_is_doubtful(headings, odd):
    assert headings_out_of_order(headings.split()) == odd


def test_the_top_row_fills_a_charts_row_of_headings_and_an_open_end_fills_the_rest():
    placed = fit(TABLE_ONE, [["Die", "-1", "0"], ["1-2", "a", "b"], ["3", "c", "d"], ["4+", "e", "f"]])
    assert [placed.places[row, "#2"][0] for row in TABLE_ONE.rows] == [
        (down, 2) for down in (0, 1, 1, 2, 3, 3, 3)
    ]
    assert all(line.is_settled for line in placed.lines)


def test_named_rows_and_columns_are_matched_in_any_order_and_either_way_round():
    form = ChartForm("t", "T", "1", "", "Terrain", ("Clear", "Woods"), {"Foot": Words(), "Tracked": Words()})
    texts = [["", "TRACKED", "Foot"], ["Wood", "3", "2"], ["Swamp", "4", "4"], ["Clear, Road", "1", "1"]]
    assert fit(form, texts).places["Woods", "Foot"] == ((1, 2),)
    assert fit(form, texts).places["Clear", "Tracked"] == ((3, 1),)
    assert fit(form, list(zip(*texts, strict=True))).places["Woods", "Foot"] == ((2, 1),)


def test_printed_results_stay_as_printed_but_a_formula_is_made_text():
    assert printed_csv([["-", "+1", "-/2R", "=A1", "-A1"]]) == "-,+1,-/2R,'=A1,'-A1\n"
