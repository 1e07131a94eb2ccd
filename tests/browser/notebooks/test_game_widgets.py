"""The calculator, the map and the score in a user's own Panel app, served and in JupyterLab."""

import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from jupyter_core.paths import jupyter_path
from playwright.sync_api import expect

from tests.browser.driver import LAPTOP, Player, free_port
from tests.browser.notebooks.jupyter import PREFIX, jupyterlab, own_folders, run_all

APP = Path(__file__).with_name("own_app.py")
WIDGET_SCRIPT = re.compile(r"https://.*/(bqplot|bqscales|jupyter-leaflet)@[^/]+/dist/index")


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    port, folder = free_port(), tmp_path_factory.mktemp("app")
    where = ["--address", "127.0.0.1", "--port", str(port), "--allow-websocket-origin", f"127.0.0.1:{port}"]
    command = [sys.executable, "-m", "panel", "serve", APP, *where]
    with subprocess.Popen(command, env=own_folders(folder), stderr=subprocess.PIPE, text=True) as process:
        try:
            assert any("Starting Bokeh server with process id" in line for line in process.stderr)
            yield f"http://127.0.0.1:{port}/{APP.stem}"
        finally:
            process.terminate()
        assert "Traceback" not in process.stderr.read()


def from_the_installed_copy(route):
    """Stands in for the internet, from which Panel fetches a widget library's script."""
    folders = jupyter_path("nbextensions", WIDGET_SCRIPT.match(route.request.url)[1])
    route.fulfill(path=Path(next(filter(os.path.isdir, folders)), "index.js"))


def use_each_widget(player):
    page = player.page
    expect(page.get_by_text("Heard None, None and 0")).to_be_visible(timeout=90_000)
    player.tap("Attack 9", "Defence 3")
    expect(page.get_by_text("Heard 3:1, None and 0")).to_be_attached()
    page.locator(".map-slot").scroll_into_view_if_needed()
    player.tap_hex("0833")
    expect(page.get_by_text("Heard 3:1, 0833 and 0")).to_be_attached()
    player.tap("Kassel", "The Pact takes it")
    expect(page.get_by_text(re.compile("Heard 3:1, 0833 and [1-9]"))).to_be_attached()
    expect(page.locator('[data-slot="points"] .svg-figure .curve').first).to_be_attached()


def test_the_widgets_are_observed_in_a_served_app(served, browser, size):
    player = Player(browser, size)
    player.context.route(WIDGET_SCRIPT, from_the_installed_copy)
    player.page.goto(served)
    use_each_widget(player)
    assert player.errors == []
    player.context.close()


def test_the_widgets_are_observed_in_jupyterlab_each_in_its_own_cell(browser, tmp_path):
    making = APP.read_text(encoding="utf-8").partition("app = ")[0]
    cells = making, "pn.panel(pn.bind(heard, calculator, board, score))", "calculator", "board", "score"
    notebook = nbformat.v4.new_notebook(cells=[*map(nbformat.v4.new_code_cell, cells)])
    notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
    nbformat.write(notebook, tmp_path / "own.ipynb")
    with jupyterlab(sys.executable, tmp_path, own_folders(tmp_path)) as port:
        player = Player(browser, (LAPTOP[0], 2800))  # JupyterLab draws only the cells that are in view
        player.page.goto(f"http://127.0.0.1:{port}{PREFIX}lab/tree/own.ipynb?token=secret")
        run_all(player.page)
        use_each_widget(player)
        assert all(".css" in url for url in player.outside)
        player.context.close()
    assert not (tmp_path / "ASSISTANT_HOME").exists()
