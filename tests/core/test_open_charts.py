"""Charts whose size only the owner knows. These are made up."""

import pytest

from assistant import BadInput
from assistant.core.charts import Chart, ChartForm, Codes, Numbers, Odds, Words, numbered
from assistant.store.user_data.charts import Charts
from tests.chart_text import chart_csv, read_chart


def _no_gap(chart):
    if chart.text("Odds", "#2") and not chart.text("Odds", "#1"):
        raise BadInput("", "there is a gap")


RESULTS = ChartForm(
    "results", "Results", "1.0", "", "Roll", ("Odds", "1", "2"),
    dict.fromkeys(numbered(5), Codes(("A", "D"))), by_row={"Odds": Odds()}, check=_no_gap,
)  # fmt: skip
TOWNS = ChartForm(
    "towns", "Towns", "2.0", "", "Line", numbered(3), {"Town": Words(), "Points": Numbers(0, 9)}
)
CELLS = {("Odds", "#1"): "1:2", ("Odds", "#2"): "3:1", ("2", "#1"): "A", ("2", "#2"): "D"}


@pytest.mark.parametrize(
    "sheet",
    [
        "Odds,1:2,3:1\n2,A,D",
        "My table\n\nodds\t1-2\t3 to 1\t\n2.0\ta\td\t\n",
        "Roll;#1;#2\nOdds;01:02:00;3:01\n2;A;D",
        chart_csv(Chart(RESULTS, CELLS)),
    ],
)
def test_a_sheet_may_have_fewer_columns_and_no_headings(sheet):
    assert read_chart(RESULTS, sheet) == CELLS


@pytest.mark.parametrize(
    "sheet", ["Spa,2\nHuy,3", "Points,Town\n2,Spa\n\n3,Huy", "Line,Town,Points\n#1,Spa,2\n#2,Huy,3"]
)
def test_a_list_needs_no_line_numbers(sheet):
    assert read_chart(TOWNS, sheet) == {
        ("#1", "Town"): "Spa",
        ("#1", "Points"): "2",
        ("#2", "Town"): "Huy",
        ("#2", "Points"): "3",
    }


@pytest.mark.parametrize(
    ("form", "sheet", "problem"),
    [
        (RESULTS, "Odds,1:2,3-Jan", "row Odds, column #2: .* may have made it a date"),
        (RESULTS, "Odds,1:2\n3,A", "no row '3'"),
        (RESULTS, "Ods,1:2\n1,A", "no row 'Ods'"),
        (RESULTS, "1,A,A,A,A,A,A", "more cells"),
        (TOWNS, "A,1\nB,1\nC,1\nD,1", "the limit for this chart is 3 rows"),
    ],
)
def test_a_fault_is_named_and_no_row_is_dropped(form, sheet, problem):
    with pytest.raises(BadInput, match=problem):
        read_chart(form, sheet)


def test_cells_that_disagree_leave_the_chart_as_it_was(database):
    charts = Charts(database)
    charts.enter(RESULTS, CELLS)
    with pytest.raises(BadInput, match="gap"):
        charts.enter(RESULTS, {("Odds", "#1"): "", ("1", "#1"): "A"})
    assert charts.chart(RESULTS).entered == CELLS
