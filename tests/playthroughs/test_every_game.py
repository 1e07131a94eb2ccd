"""Every registered game is played to its end by seeded players who know nothing of its rules.

In each step they try a few of the actions that the game's recordings take in that step, and keep those that
the game accepts and that do not end it early. Then they go on, by
the sequence of play that all the games share.
"""

import json
from collections import defaultdict
from contextlib import suppress
from functools import cache
from random import Random

import pytest

from assistant import BadInput
from assistant.games import TITLES
from assistant.wargame.turn import going_on
from tests.playthroughs.replay import FOLDER, INPUT, Player, recordings
from tests.seeds import seeds

# These set a game up, or hold the effects of one particular position.
NOT_REPEATED = {"start", "practice", "options", "scenario", "compound", "battle", "sortie"}
MOST_STEPS = 2000
# The longest that each game can last, in the scenario of its `play.txt`.
RULEBOOK_TURNS = {
    "red-tide-west": 16,
    "red-tide-south": 16,
    "red-tide-combined": 16,
    "iron-tide": 10,
    "red-storm-rising": 11,
    "tac-air": 8,
}


def inputs(path):
    return [line for line in path.read_text(encoding="utf-8").splitlines() if line.startswith(INPUT)]


@cache
def recorded_actions(game):
    """For each step, the kind and payload of every action that a recording takes without leaving it."""
    actions = defaultdict(list)
    for path in recordings(game):
        player = Player(game)
        for line in inputs(path):
            if line.startswith(f"{INPUT}ask"):
                continue
            before = player.state
            player.enter(line)
            if line.startswith(f"{INPUT}do") and player.state != before and player.state.when == before.when:
                _, _, kind, payload = line.split(" ", 3)
                if kind not in NOT_REPEATED and not before.over:
                    actions[before.step].append((kind, json.loads(payload)))
    return actions


class SeededPlayers:
    """Plays one game, from the opening of its `play.txt`, and keeps each event with its outcome."""

    def __init__(self, game, seed):
        self.player, self.random, self.actions = Player(game), Random(seed), recorded_actions(game)
        for line in inputs(FOLDER / game / "play.txt"):
            if not self.player.started:
                self.player.enter(line)
        self.opening, self.journal, self.visited = self.state, [], []

    @property
    def state(self):
        return self.player.state

    def take(self, event):
        """Records the event, unless it would cut the game short."""
        sequence, outcome = self.state.sequence, event.outcome(self.state, self.player.context)
        after = self.player.game.after(self.state, event, outcome)
        if sequence.next(self.state) is None or not (after.over or sequence.sudden_death(after)):
            self.player.state = after
            self.journal.append((event, outcome))

    def try_an_action(self, step):
        """Takes one of the actions recorded in that step, if the game accepts it."""
        if actions := self.actions[step]:
            kind, payload = self.random.choice(actions)
            here = {"turn": self.state.turn, "step": self.state.step} if kind == "step" else {}
            with suppress(BadInput):
                self.take(self.player.game.event(kind).parse(payload | here))

    def play_a_step(self):
        self.visited.append(self.state.when)
        for _ in range(self.random.randint(0, 2)):
            self.try_an_action(self.state.step)
        for attempt in range(5000):
            if self.state.over:
                return
            if not (block := self.state.sequence.blocked_by(self.state)):
                self.take(going_on(self.player.game, self.state))
                return
            with pytest.raises(BadInput):
                going_on(self.player.game, self.state)
            # What is owed, such as a roll on the nuclear threshold, may be recorded only in another step.
            self.try_an_action(self.state.step if attempt < 100 else self.random.choice(list(self.actions)))
        pytest.fail(f"Nothing gets past this, at {self.state.when}: {block.text}")


@pytest.mark.parametrize("seed", seeds(10, quick=2))
@pytest.mark.parametrize("game", TITLES)
def test_seeded_play_reaches_the_end_and_its_journal_leads_there_again(game, seed):
    players = SeededPlayers(game, seed)
    while not players.state.over:
        players.play_a_step()
        assert len(players.visited) < MOST_STEPS, "it never ends"
    rules, end, visited = players.player.game, players.state, players.visited
    assert len(set(visited)) == len(visited)
    assert end.turn == RULEBOOK_TURNS.get(game, end.sequence.last_turn(end))
    for turn in range(2, end.turn + 1):
        steps = dict.fromkeys(when.step for when in visited if when.turn == turn)
        assert list(steps) == end.sequence.steps_in(turn, end.options)
    assert len({event.kind for event, _ in players.journal}) > 5, "too few kinds of action to mean much"
    with pytest.raises(BadInput, match="the game is over"):
        going_on(rules, end)

    state = players.opening
    for event, outcome in players.journal:
        stored = rules.event(event.kind).parse(json.loads(json.dumps(event.as_json())))
        state = rules.after(state, stored, outcome)
    assert state == end
