"""House rules and options in the lab's functions and its view, and the charts of what it returns."""

from fractions import Fraction

import bqplot
import pytest
from ipywidgets import HTML

from assistant import BadInput, house_rules, lab
from assistant.red_tide import attack
from assistant.widgets import chart
from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST

ASSAULT = attack(14, 14, against=4, terrain=["forest"])
WOODS = {"name": "Deep <woods>", "terrain": {"forest": {"shifts_left": 4}}}
SHIFTED = ASSAULT | {"other_shift": -2}  # what that rule comes to, under the printed rules


def front(*terrain):
    targets = [{"defenders": ASSAULT["defenders"], "terrain": terrain}]
    return {"side": "pact", "stacks": [{"units": ASSAULT["attackers"]}], "targets": targets}


STUDIES = {
    "compare": lambda given, **more: lab.compare(WEST, {"one": given}, **more),
    "sweep": lambda given, **more: lab.sweep(WEST, given, attack=[20, 28], defense=[3, 4, 5], **more),
    "siege": lambda given, **more: lab.siege(WEST, given, attacks=3, **more),
    "chain": lambda given, **more: lab.chain(WEST, given, **more),
}


def taken(given, **more):
    return lab.compare(WEST, {"one": given}, **more).taken.one


@pytest.mark.parametrize("study", STUDIES.values(), ids=STUDIES)
def test_a_study_follows_house_rules(study):
    assert study(ASSAULT, house_rules=WOODS).equals(study(SHIFTED))
    assert not study(ASSAULT).equals(study(SHIFTED))


def test_a_front_is_shared_under_house_rules():
    bare = lab.share_out(WEST, front("forest"), house_rules={"terrain": {"forest": {"shifts_left": 0}}})
    assert bare.equals(lab.share_out(WEST, front()))
    assert not bare.equals(lab.share_out(WEST, front("forest")))


def test_before_and_after_stand_side_by_side_with_their_difference():
    table = lab.before_and_after(WEST, ASSAULT, house_rules=WOODS, exact=True)
    both = lab.compare(WEST, {"before": ASSAULT, "after": SHIFTED}, exact=True)
    assert table.loc[both.columns, both.index].to_dict() == both.to_dict("index")
    assert list(table.index[8:]) == ["AB[D]", "AB", "FC", "EE", "-", "DW", "DD", "DR", "DS", "DE"]
    assert list(table.loc["DE"]) == [Fraction(1, 5), 0, Fraction(-1, 5)]


def test_either_axis_varies_sets_and_a_figure_is_laid_over_each():
    sets, dice = [None, WOODS], {"pact": {"modifier": [0, 2]}}
    table = lab.sweep(WEST, ASSAULT, house_rules=sets, dice=dice)
    lucky = {"dice": {"pact": {"modifier": 2}}}
    assert table.to_dict() == {
        name: {0: taken(given), 2: taken(given, house_rules=lucky)}
        for name, given in (("As printed", ASSAULT), ("Deep <woods>", SHIFTED))
    }
    assert lab.sweep(WEST, ASSAULT, dice=dice, house_rules=sets).equals(table.T)


def test_a_sweep_varies_an_option_and_tells_the_terrain_chart_from_the_terrain():
    huge, figure = attack(40, against=4, terrain=["forest"]), {"forest": {"shifts_left": [1, 4]}}
    table = lab.sweep(WEST, huge, measure="column", uncapped_odds=[False, True], terrain=figure)
    assert table.to_dict() == {False: {1: "6:1", 4: "3:1"}, True: {1: "7:1", 4: "6:1"}}


@pytest.mark.parametrize(
    ("inputs", "sentence"),
    [
        ({"uncaped_odds": [True]}, "uncaped_odds: a sweep varies only .*uncapped_odds"),
        ({"red_arrow_shift": [7]}, "red_arrow_shift: must be 2 or 3"),
        ({"house_rules": [None, "Lost"]}, "house_rules: .* no house rules named 'Lost'"),
        ({"shifts": [1, 2]}, "shifts: must be an object"),
        ({"shifts": {"surrounded": 2}}, "shifts.surrounded: must be a list"),
        ({"shifts": {"surrounded": ["far"]}}, "shifts.surrounded: must be a whole number"),
        ({"shifts": {"surrounded": [1] * 51}}, "shifts.Surrounded: a sweep takes from 1 to 50"),
        ({"dice": {"pact": [["2d6", 1]]}}, "dice.pact: a sweep varies one cell"),
        ({"shifts": {"surrounded": [1], "chemicals": [1]}}, "inputs: give two of"),
    ],
)
def test_a_bad_axis_is_refused_by_its_field(inputs, sentence):
    with pytest.raises(BadInput, match=f"^{sentence}"):
        lab.sweep(WEST, ASSAULT, attack=[8], **inputs)


def test_one_figure_cannot_be_both_axes():
    with pytest.raises(BadInput, match="the same figure"):
        lab.sweep(WEST, ASSAULT, dice={"pact": {"modifier": [0, 1]}, "modifier": {"Pact": [2, 3]}})


def test_before_and_after_needs_house_rules():
    with pytest.raises(BadInput, match=r"^house_rules: give a set"):
        lab.before_and_after(WEST, ASSAULT)


def inside(widget, kind):
    found = [widget] if isinstance(widget, kind) else []
    return found + [each for child in getattr(widget, "children", ()) for each in inside(child, kind)]


def words(box):
    return " ".join(each.value for each in inside(box, HTML))


@pytest.mark.parametrize("exact", [False, True])
def test_each_table_is_drawn_with_its_own_figures(exact):
    tables = {name: study(ASSAULT, exact=exact) for name, study in STUDIES.items()}
    tables["share"] = lab.share_out(WEST, front(), exact=exact)
    grid = tables.pop("sweep")
    for name, table in tables.items():
        chances, losses, *_ = (each.marks[0].y.tolist() for each in inside(chart(table), bqplot.Figure))
        shown = ["fallen", "repulsed"] if name == "siege" else ["taken", "cleared"]
        assert chances == table[shown].astype(float).T.to_numpy().tolist()
        assert losses == table[["defender_steps", "attacker_steps"]].astype(float).T.to_numpy().tolist()
    (figure,) = inside(chart(grid), bqplot.Figure)
    assert figure.marks[0].color.tolist() == grid.to_numpy(float).tolist()
    assert [axis.label for axis in figure.axes] == ["Attack strength", "Defence strength"]
    box = chart(lab.before_and_after(WEST, ASSAULT, house_rules=WOODS, exact=exact))
    assert inside(box, bqplot.Figure)[1].marks[0].y[:, 0].tolist() == [0.3, 0.1]
    assert "Deep &lt;woods&gt;" in words(box)


def test_text_an_empty_plan_and_a_table_that_follows_controls_are_drawn():
    (figure,) = inside(chart(STUDIES["sweep"](ASSAULT, measure="column")), bqplot.Figure)
    assert list(figure.marks[1].text) == ["4:1", "5:1", "3:1", "5:1", "2:1", "3:1"]
    assert "nothing to draw" in words(chart(lab.share_out(WEST, front()).iloc[:0]))
    box = chart(lambda shift: STUDIES["compare"](ASSAULT | {"other_shift": shift}), shift=[0, -2])
    box.children[0].children[0].value = -2
    assert inside(box, bqplot.Figure)[0].marks[0].y[0].tolist() == [0.1]


@pytest.fixture
def screen(database):
    house_rules(WEST, "Deep woods", terrain=WOODS["terrain"])
    screen = Screen(database)
    screen.tap("Lab", "Attack 10", "Attack 10", "Attack 8", "Defence 4", "Forest")
    return screen


def test_the_view_shows_before_and_after_for_the_chosen_set(screen):
    assert "Before and after" not in screen.text("card")
    screen.choose("Rules to study", "House rules: Deep woods")
    assert "Column 5:1 3:1 Takes the hex 30% 10% −20%" in screen.text("card")
    assert "shift −4" in screen.button("Forest").text
    screen.choose("Rules to study", "As printed")
    assert screen.text("answer") == "30%"


def test_the_view_sweeps_sets_options_and_figures(screen):
    screen.tap("Sweep page")
    screen.choose("Across", "House rules: each set")
    screen.choose("Down", "Option: Shift from the uncapped odds (10.5)")
    assert screen.text("heat") == "As printed Deep woods no 30 10 yes 30 10"
    screen.choose("Down", "House rule: West's terrain chart")
    screen.choose("Down: row", "Forest")
    screen.choose("Down: column", "Shifts left")
    assert screen.text("heat").endswith("0 50 50 1 40 40 2 30 30 3 20 20 4 10 10 5 10 10")
    screen.choose("Across", "House rule: West's terrain chart")
    screen.choose("Across: row", "Forest")
    screen.choose("Across: column", "Shifts left")
    assert "the same figure" in screen.text("verdict")
    screen.choose("Across", "Chemicals")
    assert screen.text("answer") == "30%"
