"""The manual's small game, added to a copy of the project with no file edited."""

import json
import shutil
import subprocess
import sys

from tests.browser.driver import Server
from tests.test_docs import PROJECT, blocks


def test_a_game_in_two_new_folders_is_found_by_ask_and_by_the_dashboard(tmp_path, home, players):
    for folder in ("assistant", "maps/boards"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    for block in blocks("python"):
        file = tmp_path / block.split()[1]
        file.parent.mkdir(exist_ok=True)
        with file.open("x", encoding="utf-8") as new:
            new.write(block)

    request = json.dumps({"game": "skirmish", "question": "shot", "given": {"skill": 3, "cover": True}})
    reply = subprocess.check_output(
        [sys.executable, "-m", "assistant", "ask"], input=request, cwd=tmp_path, text=True
    )
    assert json.loads(reply)["answer"] == {"hits": "1/3"}

    server = Server(home, cwd=tmp_path)
    try:
        player = players().open(server.url)
        player.tap("Games and settings")
        player.press(player.page.get_by_role("link", name="Skirmish"))
        player.sees(".answer", "50%")
        player.tap("Skill: more")
        player.sees(".answer", "67%")
    finally:
        server.stop()
