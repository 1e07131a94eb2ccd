"""Binder's steps, in a clean environment: the course opens and works, and so does the dashboard behind it."""

import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect
from uv import find_uv_bin

from tests.browser.driver import LAPTOP, Player
from tests.browser.notebooks.jupyter import PREFIX, jupyterlab, own_folders, run_all
from tests.browser.test_serving import PROJECT, works

HOST = "hub.localhost"  # this machine, under a name that the dashboard was never told of


@pytest.fixture(scope="module")
def hub(tmp_path_factory):
    folder = tmp_path_factory.mktemp("binder")
    copy = shutil.copytree(PROJECT, folder / "repository", ignore=shutil.ignore_patterns(".*", "__pycache__"))
    programs = folder / "environment" / "bin"
    environment = own_folders(folder) | {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    for step in (
        [sys.executable, "-m", "venv", "--without-pip", programs.parent],
        # Binder uses pip, which takes a minute longer over the same packages.
        [find_uv_bin(), "pip", "install", "-q", "-p", programs / "python", "-r", "binder/requirements.txt"],
        ["binder/postBuild"],
    ):
        subprocess.run(step, cwd=copy, env=environment, check=True)
    with jupyterlab(programs / "python", copy, environment) as port:
        yield f"http://{HOST}:{port}{PREFIX}"


@pytest.fixture
def learner(browser):
    player = Player(browser, LAPTOP, HOST)
    yield player
    player.context.close()
    assert (player.outside, player.errors) == ([], [])


def test_the_course_opens_with_its_chart_and_its_map_live_offline(hub, learner):
    page = learner.page
    page.goto(f"{hub}lab?token=secret")
    expect(page.get_by_role("heading", name="How far can a unit get?")).to_be_visible(timeout=90_000)
    run_all(page)
    expect(page.get_by_role("button", name="Another")).to_have_count(2, timeout=90_000)

    def output(selector):
        found = page.locator(".jp-OutputArea", has=page.locator(selector)).first
        found.scroll_into_view_if_needed()
        return found

    chart = output(".svg-figure")
    expect(chart.locator("rect.bar")).to_have_count(6)
    expect(chart.locator("tr").last).to_contain_text("147")
    chart.locator(".noUi-handle").press("ArrowRight")
    expect(chart.locator("tr").last).to_contain_text("168")

    board = output(".leaflet-container")
    terrain, marks = board.locator(".leaflet-image-layer").all()
    assert terrain.evaluate("picture => picture.complete && picture.width > 1000")
    before, caption = marks.get_attribute("src"), board.get_by_text("within 5 MP").inner_text()
    board.get_by_label("enemy in 0832").click()
    expect(board.get_by_text("within 5 MP")).not_to_have_text(caption)
    expect(marks).not_to_have_attribute("src", before)
    board.locator(".leaflet-container").click(position={"x": 200, "y": 300})
    expect(board).not_to_contain_text("From 0932")

    exercise = output("[placeholder='Your answer']")
    exercise.get_by_placeholder("Your answer").fill("8")
    exercise.get_by_role("button", name="Check").click()
    expect(exercise).to_contain_text("Right: 8")


def test_the_dashboard_starts_behind_the_proxy_under_the_hubs_prefix(hub, learner):
    learner.page.goto(f"{hub}api/me?token=secret")
    learner.page.goto(f"{hub}assistant/", timeout=120_000)
    works(learner.open(f"{hub}assistant/"))
