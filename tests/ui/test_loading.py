"""A view's code is loaded when it is opened, and the dashboard needs no widget library."""

import json
import re
import subprocess
import sys
from importlib import import_module
from importlib.util import resolve_name

import pytest

from assistant.games import TITLES, package_of
from assistant.store.database import Database
from assistant.ui.framework.tabs import COMBAT, LAB, TabPage
from assistant.ui.games.red_tide.combat.attack_form import AttackForm
from assistant.ui.specs import USUAL_VIEWS, find_spec
from tests.dashboard_driver import Screen

WIDGET_LIBRARIES = ["panel", "bokeh", "param", "ipywidgets", "ipywidgets_bokeh", "ipyleaflet", "bqplot"]
PRELUDE = f"""
import json, logging, pathlib, sys
sys.modules.update(dict.fromkeys({WIDGET_LIBRARIES}))  # importing any of them now fails
from assistant.games import TITLES
from assistant.store.database import Database
from tests.dashboard_driver import Screen
database = Database(pathlib.Path(sys.argv[1]))
"""


def run_without_widgets(script, home):
    """Runs the script in a new process that can import no widget library, and returns what it printed."""
    done = subprocess.run([sys.executable, "-c", PRELUDE + script, home], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")  # a view that fails is logged there
    return json.loads(done.stdout)


@pytest.mark.parametrize("game", ["red-tide-west", "iron-tide", "red-storm-rising", "tac-air"])
def test_opening_the_first_view_loads_no_other(game, home):
    loaded = run_without_widgets(f"Screen(database, {game!r}); print(json.dumps(list(sys.modules)))", home)
    first, *others = (
        resolve_name(source.partition(":")[0], f"assistant.ui.games.{package_of(game)}")
        for source in (*find_spec(game).views.values(), *USUAL_VIEWS.values())
    )
    assert {first, *others, "numpy", "PIL"} & set(loaded) == {first}


UNNEEDED_AT_FIRST = (
    *("icepool", "chardet", "segno", "openpyxl", "pandas", "psutil", "typer", "tornado", "loky"),
    *(
        "assistant.api",
        "assistant.cli",
        "assistant.importers",
        "assistant.ui.adapters",
        "assistant.ui.server",
    ),
    *("assistant.ui.map.map_view", "assistant.ui.views.lab", "assistant.ui.views.my_copy"),
)


@pytest.mark.parametrize("game", ["red-tide-west", "iron-tide", "red-storm-rising", "tac-air"])
def test_the_first_screen_of_a_saved_game_loads_nothing_that_it_does_not_need(game, home):
    Screen(Database(home), game).tap("Games and settings", "Start")
    script = f"""
import assistant.ui.pocket.app
assert Screen(database, {game!r}).dashboard.open_game.saved
print(json.dumps(list(sys.modules)))
"""
    loaded = run_without_widgets(script, home)
    assert [name for name in UNNEEDED_AT_FIRST if name in loaded] == []
    in_games = {name.split(".")[2] for name in loaded if re.match(r"assistant\.games\.\w+\.", name)}
    assert in_games == {package_of(game)}


def test_every_view_opens_and_a_game_is_saved_with_no_widget_library(home):
    script = """
seen = {}
for game in TITLES:
    screen = Screen(database, game)
    screen.tap("Games and settings", "Start", "Turn")
    screen.press([each for each in screen.buttons() if each.name.startswith("Go to turn")][1])
    drawn = []
    for tab in screen.dashboard.page.builders:
        screen.dashboard.receive({"do": json.loads(tab.link["data-do"])})
        drawn += [each.attributes["data-key"] for each in screen.elements if each.tag == "main"]
    seen[game] = [len(Screen(database, game).dashboard.open_game.line), drawn]
print(json.dumps(seen))
"""
    expected = {game: [2, [tab.name for tab in find_spec(game).builders]] for game in TITLES}
    assert run_without_widgets(script, home) == expected


@pytest.mark.parametrize("game", TITLES)
def test_every_view_can_be_the_first_to_be_built(game, database, caplog):
    for tab in find_spec(game).builders:
        page = Screen(database, game, query={"view": tab.name}).dashboard.page
        assert (page.view, page.parts[tab.name].tab) == (tab.name, tab)
    assert not caplog.records


@pytest.mark.parametrize("game", ["iron-tide", "red-storm-rising", "tac-air"])
def test_every_page_that_a_game_links_to_exists(game, database):
    screen, tabs = Screen(database, game), import_module(f"assistant.ui.games.{package_of(game)}.tabs")
    targets = [each for each in vars(tabs).values() if isinstance(each, TabPage)]
    assert targets
    for target in targets:
        screen.dashboard.receive({"do": json.loads(target.link["data-do"])})
        page = screen.dashboard.page
        assert (page.view, page.view_at(target.tab).open_page) == (target.tab.name, target.title)


def test_the_page_finds_a_form_and_builds_no_more_views_than_it_must(database):
    page = Screen(database, query={"view": "log"}).dashboard.page
    found = page.find(AttackForm)
    assert next(found)[0] == COMBAT
    assert LAB.name not in page.parts
    assert LAB in [tab for tab, _ in found]


@pytest.mark.parametrize("game", ["red-tide-west", "iron-tide"])
def test_the_map_and_my_copy_load_neither_numpy_nor_pillow_until_a_picture_is_used(game, home):
    script = f"""
screen = Screen(database, {game!r})
screen.tap("Map")
tools = [each.name for each in screen.buttons() if each.name.endswith(" tool")]
for tool in tools:
    screen.tap(tool)
    screen.tap_hex(screen.dashboard.page.parts["map"].spec.centres[0])
screen.tap("My copy", "Photo page", "Sheets page", "Kit page")
print(json.dumps([len(tools) > 5, sorted({{"numpy", "PIL"}} & set(sys.modules))]))
"""
    assert run_without_widgets(script, home) == [True, []]
