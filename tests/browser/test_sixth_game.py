"""The manual's small game, added to a copy of the project with no file edited."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from assistant.core.hexes import Grid
from tests.browser.driver import Server
from tests.manual.test_docs import PROJECT, blocks


def example_files():
    """Each file's text, by its path."""
    guide = (PROJECT / "docs/developers/adding-a-game.md").read_text(encoding="utf-8")
    boards = dict(re.findall(r'(?ms)^```json title="(.*?)"\n(.*?)^```$', guide))
    return boards | {block.split()[1]: block for block in blocks("python")}


@pytest.fixture
def project(tmp_path):
    for folder in ("assistant", "maps/boards"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    for path, text in example_files().items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        with (tmp_path / path).open("x", encoding="utf-8") as new:
            new.write(text)
    return tmp_path


def test_it_takes_under_300_lines():
    assert sum(text.count("\n") for text in example_files().values()) < 300


def test_ask_finds_its_questions(project):
    requests = [
        ("combat", {"attackers": [6, 6], "defenders": [2, 2], "terrain": "town", "roll": 2}),
        ("reach", {"from": "0102", "allowance": 3, "enemies": ["0503"], "to": "0302"}),
    ]
    lines = "".join(json.dumps({"game": "skirmish", "question": q, "given": g}) + "\n" for q, g in requests)
    replies = subprocess.check_output(
        [sys.executable, "-m", "assistant", "ask"], input=lines, cwd=project, text=True
    )
    assert [json.loads(reply)["headline"] for reply in replies.splitlines()] == [
        "12 against 3 at 2:1, roll 2: EX",
        "To 0302 for 3 of 3 MP",
    ]


def test_a_turn_is_played_on_its_dashboard(project, home, players):
    server = Server(home, cwd=project)
    try:
        player = players().open(server.url)
        player.grid = Grid("column_row", (1, 8), (1, 6), "odd")
        player.tap("Games and settings")
        player.press(player.page.get_by_role("link", name="Skirmish"))
        player.sees("header", "Skirmish")
        player.tap("Games and settings", "Start", "Attack 6", "Attack 3", "Defence 3", "Town", "Roll 6")
        player.sees(".verdict", "9 against 3 at 1:1, roll 6: DR")
        player.tap("Correct this attack", "Town", "Save the correction")
        player.sees(".verdict", "9 against 3 at 3:1, roll 6: DE")

        player.tap("Map", "Counters tool")
        player.tap_hex("0503")
        player.tap("Eliminate", "Move tool")
        player.tap_hex("0104")
        player.tap_hex("0503")
        player.tap("Move to 0503", "Turn")
        for step in ("Red attacks", "Blue moves", "Blue attacks", "Red moves"):
            player.tap("Next turn" if step == "Red moves" else "Next step")
            player.sees(".verdict", step)
        player.tap("Score")
        player.sees("header", "Turn 2 · 1 VP")
        player.sees("main", "Red occupies the town in 0503")
    finally:
        server.stop()
