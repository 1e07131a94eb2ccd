"""Where the dashboard runs: on a busy port, behind a proxy, from a wheel and inside JupyterLab."""

import socket
import subprocess
import sys
import zipfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import expect

from assistant.ui.server import serving
from tests.browser.driver import LAPTOP, Player, Server, free_port
from tests.browser.notebooks.jupyter import PREFIX, jupyterlab, own_folders, run_all
from tests.warm_server import WarmServer

PROJECT = Path(__file__).parents[2]


def works(player):
    player.tap("Attack 9", "Defence 3")
    expect(player.page.locator(".answer")).to_have_text("3:1")
    player.tap("Lab", "Copy from Combat", "Siege page")
    expect(player.page.locator("[data-slot=chances] rect.bar").first).to_be_attached()
    player.tap("Map")
    player.page.locator(".map-slot").scroll_into_view_if_needed()
    marks = player.page.locator(".leaflet-overlay-pane .leaflet-image-layer").nth(1)
    bare = marks.get_attribute("src")
    player.tap_hex("0833")
    player.sees(".verdict", "within 5 MP")
    expect(marks).not_to_have_attribute("src", bare)


def make_usual(port):
    serving.USUAL_PORT = port


def test_a_busy_port_is_no_obstacle_unless_it_was_asked_for(home):
    with socket.create_server(("127.0.0.1", 0)) as squatter:
        usual = squatter.getsockname()[1]
        server = WarmServer(home, prepare=partial(make_usual, usual), any_port=False)
    port = server.url.split(":")[-1].strip("/")
    command = [sys.executable, "-m", "assistant", *server.command, "--port", port]
    second = subprocess.run(command, capture_output=True, text=True, timeout=60)
    server.stop()
    assert int(port) != usual
    assert (second.returncode, second.stderr) == (
        1,
        f"assistant: port: {port} is in use; choose another, or leave --port out\n",
    )


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    """JupyterLab under a path prefix, with jupyter-server-proxy, on notebooks that the command copied."""
    folder = tmp_path_factory.mktemp("lab")
    command = [sys.executable, "-m", "assistant", "notebooks", str(folder / "notebooks"), "--no-open"]
    subprocess.run(command, check=True)
    with jupyterlab(sys.executable, folder / "notebooks", own_folders(folder)) as port:
        yield f"http://127.0.0.1:{port}{PREFIX}"


@pytest.mark.parametrize("strips_prefix", [True, False])
def test_it_works_behind_a_proxy_under_a_prefix(lab, home, players, strips_prefix):
    port = free_port()
    path = f"proxy/{port}" if strips_prefix else f"proxy/absolute/{port}"
    prefix = [] if strips_prefix else ["--prefix", f"/user/a/{path}"]
    with ExitStack() as stack:
        stack.callback(WarmServer(home, "--port", str(port), *prefix).stop)
        player = players()
        player.page.goto(f"{lab}api/me?token=secret")
        asked = []
        player.page.on("request", lambda request: asked.append(request.url))
        works(player.open(f"{lab}{path}/"))
        assert [url for url in asked if url.startswith("http") and not url.startswith(f"{lab}{path}/")] == []


def test_the_notebook_shows_its_rulings_and_the_dashboard_in_jupyterlab(lab, browser):
    player = Player(browser, LAPTOP)
    page = player.page
    page.goto(f"{lab}lab/tree/07-python-api.ipynb?reset&token=secret")
    run_all(page)
    expect(page.locator(".app")).to_be_visible(timeout=90_000)
    works(player)
    expect(page.get_by_text("rounds down to 3:1").first).to_be_attached()
    assert all(".css" in url for url in player.outside)
    player.context.close()


def test_a_wheel_runs_from_any_folder(tmp_path, home, players, monkeypatch):
    subprocess.run(
        [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, PROJECT], check=True
    )
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    needs = next((tmp_path / "site").glob("*.dist-info/METADATA")).read_text(encoding="utf-8").splitlines()
    for package in ("rapidocr", "onnxruntime", "opencv"):
        (need,) = (line for line in needs if line.startswith(f"Requires-Dist: {package}"))
        assert need.endswith("extra == 'read'")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    monkeypatch.chdir(tmp_path)
    where = subprocess.check_output(
        [sys.executable, "-c", "import assistant; print(assistant.__file__)"], text=True
    )
    assert where.startswith(str(tmp_path))

    copy = [sys.executable, "-m", "assistant", "notebooks", "--no-open"]
    subprocess.run(copy, check=True)
    mine = tmp_path / "tabletop-notebooks" / "01-movement.ipynb"
    assert mine.read_bytes() == (PROJECT / "notebooks" / mine.name).read_bytes()
    mine.write_text("my own work")
    subprocess.run(copy, check=True)
    assert mine.read_text() == "my own work"

    server = Server(home)
    try:
        works(players().open(server.url))
    finally:
        server.stop()
