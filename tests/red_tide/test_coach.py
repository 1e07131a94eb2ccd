"""The coach sees any run of dice and choices through to the end of the practice game."""

from collections import Counter
from random import Random

import pytest

from assistant.games.red_tide import from_state, map_moves
from assistant.games.red_tide.events.course import Ended, StepReached
from assistant.games.red_tide.practice import practice_game
from assistant.games.red_tide.resolution import resolve
from assistant.games.red_tide.sequence import phase
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.teaching.coach import lesson
from assistant.games.red_tide.west import GAME
from assistant.store.journal import Journals
from assistant.store.owner import Owner
from assistant.store.saved_game import SavedGame
from tests.dashboard_driver import Screen
from tests.red_tide.asking import texts
from tests.red_tide.playing import BOARD


@pytest.mark.parametrize("seed", range(8))
def test_it_plays_legally_and_its_predictions_come_true(database, seed):
    game = SavedGame.start(Journals(database), Owner(database), GAME, "Guided", practice_game(BOARD))
    random, asked = Random(seed), Counter()
    while not game.state.over:
        state, table = game.state, game.table
        now = lesson(state, table)
        asked.update(task.kind for task in now.predictions)
        if now.assault:
            target, attackers, combat = now.assault
            combat, choices = combat.but(roll=DICE[combat.side].roll(random)), []
            while (step := resolve(state, table, target, attackers, combat, choices))[1]:
                choices.append(random.choice(step[1].options).key)
            event = step[0]
        elif now.deed:
            event = now.deed[1]
        else:
            ahead = from_state.this_step(state, table).ask(table).answer
            order = state.nato_order or random.choice(["move_first", "combat_first"])
            turn, step = (
                (state.turn, state.step) if ahead.activity == "choice" else (ahead.next_turn, ahead.next_step)
            )
            order = order if state.step >= 7 and turn == state.turn else None
            event = StepReached(turn=turn, step=step, nato_order=order) if turn else Ended()
        outcome = game.record(event).outcome
        assert "Overruled" not in texts(outcome.lines)
        assert not any(map_moves.overstacking(game.state, table, hex) for hex in game.state.position.stacks)
        for task in now.predictions[-1:]:
            if task.kind == "paths":
                reach = map_moves.reach_of(
                    state,
                    table,
                    state.position.stack(now.path[0], phase(state.step)) or state.position.waiting[:1],
                )
                assert task.drill.answer == str(reach.ask(table).answer.hexes[now.path[-1]])
            else:
                assert task.drill.answer in outcome.headline
        assert len(game.line) < 120, "it never ends"
    assert asked.keys() == {"paths", "civilians", "odds", "shifts"}
    assert 9 <= asked.total() <= 36


def test_the_coach_outlasts_a_reload_and_an_undo_and_can_be_sent_away(database):
    screen = Screen(database)
    screen.tap("Learn", "Start the guided game", "Try it")
    plan = screen.text("facts")
    screen.type("Your answer", "0")
    screen.submit("Your answer")
    screen.tap("Make the move")
    reloaded = Screen(database)
    reloaded.tap("Learn", "Continue the guided game", "Undo", "Try it")
    assert reloaded.text("facts") == plan
    reloaded.tap("Play on without the coach", "Attack tool")
    assert reloaded.text("coach") == ""
