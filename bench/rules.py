"""The rules and the command line."""

import json
import subprocess
import sys

from assistant import ask
from bench.report import report, timings

ATTACK = {
    "side": "pact",
    "attackers": [
        {"attack": 10, "nation": "soviet", "from": "N", "across": "minor_river", "support": 1},
        {"attack": 8, "nation": "east_german", "from": "S", "across": "bridge"},
    ],
    "defenders": [{"defense": 5, "nation": "us"}],
    "terrain": ["forest", "city"],
    "attacker_air": [{"shift": 2, "nation": "soviet"}],
    "defender_leaders": [1],
    "chemical": True,
    "roll": 7,
}


def first_reply() -> None:
    request = json.dumps({"game": "red-tide-west", "question": "combat", "given": ATTACK})
    reply = subprocess.check_output([sys.executable, "-m", "assistant", "ask"], input=request, text=True)
    assert "answer" in json.loads(reply)


def run() -> None:
    report(
        "A combat ruling, with validation", timings(lambda: ask("red-tide-west", "combat", ATTACK), 2000), 1
    )
    report("`assistant ask`, from its start to its exit", timings(first_reply, 10), 1000)
