"""The manual's examples and links. Its Python examples run as doctests."""

import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.folders import PROJECT

PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/**/*.md"))]
# These install or serve. The browser tests install the project and start the command.
SETTING_UP = ("sudo ", "micromamba ", "pipx ", "assistant\n", "assistant serve")


def blocks(language):
    pattern = rf"(?ms)^```{language}\n(.*?)^```$"
    return [block for page in PAGES for block in re.findall(pattern, page.read_text(encoding="utf-8"))]


def test_every_example_is_of_a_kind_that_is_tested():
    fences = {fence for page in PAGES for fence in re.findall(r"(?m)^```(\w+)", page.read_text("utf-8"))}
    assert fences <= {"json", "pycon", "python", "sh", "toml"}
    assert len(blocks("toml")) == 1, "the rules file that the tests of added games play"
    assert all(block.startswith("# assistant/") for block in blocks("python")), "a file of the sixth game"


@pytest.mark.parametrize("block", [block for block in blocks("sh") if not block.startswith(SETTING_UP)])
def test_a_shell_example_runs_and_prints_what_it_says(block):
    """`make` only rehearses, since this is one of its targets."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "MAKEFLAGS": "n"}
    printed = subprocess.check_output(
        ["sh", "-ec", block], cwd=PROJECT, env=environment, text=True, timeout=120
    )
    said = "".join(re.findall(r"(?m)^# (.*\n)", block)) or "..."
    assert doctest.OutputChecker().check_output(said, printed, doctest.ELLIPSIS)


def test_a_json_example_is_from_a_shipped_board():
    boards = "".join(file.read_text(encoding="utf-8") for file in PROJECT.glob("maps/boards/*.json"))
    assert [block.strip() in boards for block in blocks("json")] == [True]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
