"""Printed tables, laid out as the rulebooks describe them but with made-up figures, fitted to the charts."""

import pytest

from assistant.core.charts import Chart
from assistant.games import find_game
from assistant.importers.reading.chart_fit import NEXT, fit, joined

FORMS = {form.id: form for game in ("iron-tide", "tac-air") for form in find_game(game).charts}


def grid(text):
    return [[cell.strip() for cell in row.split("|")] for row in text.strip().splitlines()]


def fitted(id, texts, chosen=None):
    """Returns the chart's cells, which pass its check, and the names of the lines to ask about."""
    form = FORMS[id]
    found = fit(form, texts, chosen)
    cells = {cell: form.read(cell, joined(texts, at)) for cell, at in found.places.items()}
    form.check(Chart(form, cells))
    return cells, [line.name for line in found.lines if not line.is_settled]


def turned(texts):
    return [list(row) for row in zip(*texts, strict=True)]


IRON_TIDE = grid("""
    Heavy Woods  |        | 2-1 | 3-1    |
    Rough, Woods | 1-1    | 2-1 | 4-1    |
    CLEAR        | 1-2    | 1-1 | 2-1    |
    2 or less    | D1     | D2  | D3-(1) | 2 or less
    3-6          | -      | D1  | D2     | 3-6
    7,8          | A1     | -   | D1     | 7,8
    9+           | A2-(1) | A1  | B-(1)  | 9+
""")


@pytest.mark.parametrize("texts", [IRON_TIDE, turned(IRON_TIDE)])
def test_each_terrain_has_its_line_of_odds_and_a_run_of_rolls_is_spread(texts):
    cells, asked = fitted("iron-tide-results", texts)
    assert [cells[row, "#1"] for row in ("Clear", "Woods", "Rough", "Heavy woods")] == [
        "1:2",
        "1:1",
        "1:1",
        "",
    ]
    assert [cells[str(roll), "#1"] for roll in range(2, 13)] == ["D1", *"----", "A1", "A1", *["A2-(1)"] * 4]
    assert ({column for _, column in cells}, asked) == ({"#1", "#2", "#3"}, [])


def test_a_line_of_odds_with_no_terrain_is_asked_about_and_never_guessed():
    texts = grid("Dice | 1-1 | 2-1\n2-7 | A1 | D1\n8-12 | D1 | D2")
    cells, asked = fitted("iron-tide-results", texts)
    assert (asked, [row for row, _ in cells if not row.isdigit()]) == (["row 1"], [])
    cells, asked = fitted("iron-tide-results", texts, {"row 1": "Rough"})
    assert (asked, cells["Rough", "#2"]) == ([], "2:1")


TAC_AIR = grid("""
    Die | -2 or less | -1,0 | +1 | +2 | +3 or more
    1-2 | A2         | A1   | -  | D1 | D2
    3   | A1         | -    | D1 | D2 | D3
    4-6 | -          | D1   | D2 | D3 | D4
""")


@pytest.mark.parametrize("texts", [TAC_AIR, turned(TAC_AIR)])
def test_the_differentials_go_into_the_row_that_holds_them(texts):
    cells, asked = fitted("tac-air-table-one", texts)
    headings = [cells["Differential", f"#{at}"] for at in range(1, 6)]
    assert headings == ["-2 or less", "-1 to 0", "1", "2", "3 or more"]
    assert (cells["2", "#1"], cells["5", "#5"], len(cells), asked) == ("A2", "D4", 35, [])


@pytest.mark.parametrize("over", ["|MAY||", "MAY|||", "MAY|MAY|MAY|"])
def test_a_month_over_three_sub_columns_is_one_row_of_the_weather(over):
    texts = grid(f"""
        |{over}{over.replace("MAY", "JUN.")[:-1]}
             |    | 31-33 |    |    | 34-36 |
        Turn | FG |       | CL | FG |       | CL
        1    | 21 | N     | 33 | -  | N     | 24
        2    | 14 | D     | 35 | 12 | D     | 26
    """)
    cells, _ = fitted("tac-air-weather", texts)
    assert [cells["May", each] for each in ("Rolls", "Turn 1", "Turn 2")] == [
        "31 to 33",
        "21 N 33",
        "14 D 35",
    ]
    assert (cells["June", "Turn 1"], len(cells)) == ("- N 24", 6)


def test_columns_are_found_by_their_headings_and_a_near_heading_is_asked_about():
    texts = grid("""
        Terrain     | Non-Mech | Mech. | Combat
        Clear       | 1        | 2     | None
        Light woods | 2        | 3     | Woods line
        River       | +1       | P     | Doubled
    """)
    cells, asked = fitted("iron-tide-terrain", texts)
    assert (cells["Clear", "Mechanized"], cells["Woods", "Non-mechanized"], len(cells)) == ("2", "2", 4)
    assert asked == ["row 3", "row 4", "column 4"]
    cells, asked = fitted("iron-tide-terrain", texts, {"row 3": "Other 1", "row 4": "", "column 4": ""})
    assert ({row for row, _ in cells}, asked) == ({"Clear", "Other 1"}, [])


def test_a_heading_that_the_owner_gives_to_one_line_is_taken_from_another():
    cells, asked = fitted("iron-tide-results", IRON_TIDE, {"row 1": "Clear"})
    assert (cells["Clear", "#3"], asked) == ("3:1", ["row 3"])


def test_a_die_chart_keeps_its_columns_headings():
    cells, asked = fitted(
        "iron-tide-demolition", grid("Die|Engineer|Other\n1-4|Destroyed|Fails\n5-6|Fails|Fails")
    )
    assert (cells["Heading", "#1"], cells["4", "#1"], cells["5", "#1"], asked) == (
        "Engineer",
        "Destroyed",
        "Fails",
        [],
    )


@pytest.mark.parametrize("headings", ["Place|Points\n", "Town|VP\n", ""])
def test_a_list_fills_the_spare_rows_with_or_without_headings(headings):
    cells, _ = fitted("iron-tide-places", grid(f"{headings}Eastville|3\nWestville|4\nNorthville|5"))
    assert list(cells.values()) == ["Eastville", "3", "Westville", "4", "Northville", "5"]


def test_a_spare_column_that_is_left_out_makes_way_and_one_too_many_is_asked_about():
    texts = grid("Die|A|B|C|D|E\n1-6|a|b|c|d|e")
    assert fitted("iron-tide-commandos", texts)[1] == ["column 6"]
    cells, asked = fitted("iron-tide-commandos", texts, {"column 2": "", "column 6": NEXT})
    assert (cells["1", "#1"], cells["1", "#4"], asked) == ("b", "e", [])
