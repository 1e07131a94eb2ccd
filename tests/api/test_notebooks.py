"""The course runs from top to bottom, and its widgets answer."""

import json
from fractions import Fraction

import nbformat
import pytest
from nbclient import NotebookClient

from assistant import BadInput, ask
from assistant.red_tide import attack, path
from assistant.widgets import chart, drill, exercise, hex_map
from tests.folders import PROJECT
from tests.red_tide.asking import WEST

NOTEBOOKS = sorted((PROJECT / "notebooks").glob("*.ipynb"))
# An error in a widget's callback is only logged, so this sets every control to its ends and collects them.
TRY_EVERY_CONTROL = """
import ipywidgets, ipywidgets.widgets.widget
widgets = list(ipywidgets.widgets.widget._instances.values())
captions = [each for each in widgets if isinstance(each, ipywidgets.HTML)]
for control in widgets:
    if isinstance(control, ipywidgets.IntSlider):
        name, values = "value", (control.min, control.max, control.value)
    elif isinstance(control, ipywidgets.Dropdown):
        name, values = "index", (*range(len(control.options)), control.index)
    elif isinstance(control, ipywidgets.Checkbox):
        name, values = "value", (not control.value, control.value)
    else:
        continue
    for value in values:
        setattr(control, name, value)
        assert not [each.value for each in captions if "--jp-error" in each.value]
"""


def test_the_course_is_numbered_and_committed_without_outputs():
    assert [int(each.name[:2]) for each in NOTEBOOKS] == list(range(1, len(NOTEBOOKS) + 1))
    cells = [cell for each in NOTEBOOKS for cell in nbformat.read(each, 4).cells]
    assert [cell for cell in cells if cell.get("outputs") or cell.get("execution_count")] == []


@pytest.mark.slow
@pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)
def test_a_notebook_runs_with_every_control_at_its_ends(file):
    notebook = nbformat.read(file, 4)
    notebook.cells.append(nbformat.v4.new_code_cell(TRY_EVERY_CONTROL))
    client = NotebookClient(
        notebook, timeout=120, startup_timeout=120, resources={"metadata": {"path": file.parent}}
    )
    # Its stand-in for an Output widget writes to the socket that it is waiting on, and can miss the reply.
    client.widget_registry.clear()
    client.execute()
    whole = json.dumps(notebook)
    assert '"output_type": "error"' not in whole
    assert '"name": "stderr"' not in whole
    assert "application/vnd.jupyter.widget-view+json" in whole


def reply(sheet, typed):
    sheet.children[1].children[0].value = typed
    return sheet.children[2].value


def test_an_exercise_checks_itself_and_hints_at_nonsense():
    sheet = exercise("How many?", Fraction(5, 2), hint="Count <again>.")
    assert "That try is not counted" in reply(sheet, "some")
    assert "Not 3." in reply(sheet, "3")
    assert "Count &lt;again&gt;." in reply(sheet, "3")
    assert "Right: 2½" in reply(sheet, "2,5")
    assert "Right: 3:1" in reply(exercise("Which?", "3:1", choices=["2:1", "3:1"]), "3 to 1")


def test_a_drill_shows_its_working_and_goes_on_to_another():
    sheet = drill(WEST, "paths", seed=4)
    first = sheet.children[0].value
    assert "<summary" in reply(sheet, "99")
    sheet.children[1].children[2].click()
    assert (sheet.children[0].value != first, sheet.children[2].value) == (True, "")


def test_a_chart_follows_its_controls_and_shows_bad_input_in_its_caption():
    box = chart(
        lambda roll: ask(WEST, "combat", attack(8, against=4), other_shift=roll).answer.chances,
        roll=[0, 9, 100],
    )
    (control,), figure, caption = box.children[0].children, *box.children[1:]
    control.value = 9
    assert (list(figure.marks[0].x)[-1], float(figure.marks[0].y.sum())) == ("DE/O", pytest.approx(1))
    control.value = 100
    assert "other_shift: must be 99 or less" in caption.value


def test_a_map_answers_for_the_hex_that_is_tapped():
    box = hex_map(WEST, "837", lambda hex: ask(WEST, "civilians", pact_units=[{"hex": hex}], markers_left=9))
    _, caption, leaflet = box.children
    assert "Würzburg" in caption.value
    leaflet._interaction_callbacks(type="click", coordinates=(leaflet.center[0] + 8, leaflet.center[1] - 2))
    assert "Kassel" in caption.value or "Göttingen" in caption.value


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: path("road", "swamp"), r"path\[1\]: a word must be"),
        (lambda: path("bridge minor_river"), "over one hexside"),
        (lambda: attack(1, against=1, side="blue"), "side: must be"),
        (lambda: drill(WEST, "supply"), "kind: must be 'odds'"),
        (lambda: drill(WEST, "odds", level=4), "level: must be a whole number from 1 to 3"),
        (lambda: exercise("?", Fraction(1, 3)), "answer: must be"),
        (lambda: hex_map(WEST, "9999", list), "at: there is no hex 9999"),
        (lambda: chart(dict, size=object()), "size: must be a list"),
    ],
)
def test_bad_input_names_its_cause(call, error):
    with pytest.raises(BadInput, match=error):
        call()
