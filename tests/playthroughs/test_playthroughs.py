"""Every registered game behaves as its recordings say, and has recordings of all that it can do."""

import re
from difflib import unified_diff
from itertools import islice

import pytest

import assistant
from assistant.games import TITLES, find_game
from tests.playthroughs.replay import FOLDER, INPUT, OUTPUT, Player, recordings, replay

LONGEST_DIFF = 120


def accepted(game, verb):
    """The event kinds or question names that the game's recordings enter without a refusal."""
    text = "".join(path.read_text(encoding="utf-8") for path in recordings(game))
    return set(re.findall(rf"^{INPUT}{verb} (\S+) .*\n{OUTPUT}(?!refused: )", text, re.MULTILINE))


@pytest.mark.parametrize("path", recordings(), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_recording_replays_unchanged(path):
    recorded = path.read_text(encoding="utf-8")
    replayed = replay(path.parent.name, recorded)
    if replayed != recorded:
        diff = unified_diff(recorded.splitlines(), replayed.splitlines(), "recorded", "now", lineterm="")
        advice = "If this change is intended, run `python -m tests.playthroughs` and read the whole diff."
        pytest.fail("\n".join([*islice(diff, LONGEST_DIFF), advice]), pytrace=False)


@pytest.mark.parametrize("game", TITLES)
def test_every_game_has_a_recording_from_its_opening_to_its_end(game):
    player, turns = Player(game), set()
    for line in (FOLDER / game / "play.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith(INPUT) and not line.startswith(f"{INPUT}ask"):
            player.enter(line)
            turns.add(player.state.turn)
    assert len(turns) >= 3
    assert turns == set(range(1, player.state.turn + 1))
    assert player.state.over


@pytest.mark.parametrize("game", TITLES)
def test_every_question_has_a_recorded_answer(game):
    assert set(assistant.questions(game)) - accepted(game, "ask") == set()


@pytest.mark.parametrize("game", TITLES)
def test_every_recorded_kind_of_event_is_still_known(game):
    kinds = accepted(game, "do")
    assert kinds
    assert kinds <= {event.kind for event in find_game(game).events}
