import pytest

from assistant.core.charts import ChartForm, Codes, DiceNames
from assistant.core.dice import TWO_D6, dice_named
from assistant.core.errors import BadInput
from assistant.core.house_rules import HouseRules

RESULTS = ChartForm(
    "made-up-results",
    "Results",
    "1",
    "",
    "Roll",
    ("1", "2"),
    dict.fromkeys(("1:1", "2:1"), Codes(("AE", "DE"))),
    stand_ins={(row, column): "AE" for row in "12" for column in ("1:1", "2:1")},
)
FIGURES = {"results": RESULTS}


def played(**charts):
    return HouseRules.written("Ours", FIGURES, charts).laid_over({}, FIGURES)[RESULTS.id]


@pytest.mark.parametrize("written", [{2: {"2:1": "de"}}, {"2:1": {2: "DE"}}, {"2:1": ["AE", "DE"]}])
def test_a_cell_is_named_by_its_headings_in_either_order_or_within_a_whole_column(written):
    chart = played(results=written)
    assert [chart.text(*cell) for cell in RESULTS.cells] == ["AE", "AE", "AE", "DE"]
    assert RESULTS.empty.text("2", "2:1") == "AE"


@pytest.mark.parametrize(
    ("charts", "says"),
    [
        ({"result": {}}, "results"),
        ({"results": {3: {"1:1": "DE"}}}, "no heading 3"),
        ({"results": {1: {"1:1": "EX"}}}, "^results.1.1:1: must be AE or DE"),
        ({"results": {"1:1": ["DE", "EX"]}}, r"^results.1:1\[1\]: must be AE or DE"),
        ({"results": {"1:1": {2: 0.5}}}, "^results.1:1.2: must be a whole number or text"),
        ({"results": {"1:1": ["DE"]}}, "a value for each of 1 and 2"),
    ],
)
def test_an_impossible_change_is_refused_by_its_field(charts, says):
    with pytest.raises(BadInput, match=says):
        played(**charts)


def test_dice_are_known_by_their_usual_names():
    assert dice_named(DiceNames().read("2 D6")) is TWO_D6
    assert DiceNames().read("d8") == "1d8"
    with pytest.raises(BadInput, match="at most 20 totals"):
        dice_named("9d6")
