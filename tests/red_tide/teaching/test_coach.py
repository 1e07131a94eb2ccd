"""The coach sees any run of dice and choices through to the end of the practice game."""

from collections import Counter
from random import Random

import pytest

from assistant import BadInput
from assistant.games.red_tide import from_state
from assistant.games.red_tide.combat.resolution import resolve
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.setting_up.practice import practice_game
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.teaching.coach import AttackLesson, lesson
from assistant.games.red_tide.turn.events import Ended, StepReached
from assistant.games.red_tide.turn.sequence import phase
from assistant.games.red_tide.west import GAME
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.user_data import UserData
from tests.dashboard_driver import Screen
from tests.red_tide.asking import texts
from tests.red_tide.playing import BOARD
from tests.seeds import seeds


@pytest.mark.parametrize("seed", seeds(8, quick=2))
def test_it_plays_legally_and_its_predictions_come_true(database, seed):
    game = SavedGame.start(Journals(database), UserData(database), GAME, "Guided", practice_game(BOARD))
    random, asked = Random(seed), Counter()
    while not game.state.over:
        state, context = game.state, game.context
        now = lesson(state, context)
        asked.update(task.kind for task in now.predictions)
        if isinstance(now, AttackLesson):
            target, attackers, combat = now.assault
            combat, choices = combat.but(roll=DICE[combat.side].roll(random)), []
            while (step := resolve(state, context, target, attackers, combat, choices))[1]:
                choices.append(random.choice(step[1].options).key)
            event = step[0]
        elif now.deed:
            event = now.deed[1]
        else:
            ahead = from_state.this_step(state, context).ask(context).answer
            order = state.nato_order or random.choice(["move_first", "combat_first"])
            turn, step = (
                (state.turn, state.step) if ahead.activity == "choice" else (ahead.next_turn, ahead.next_step)
            )
            order = order if state.step >= 7 and turn == state.turn else None
            event = StepReached(turn=turn, step=step, nato_order=order) if turn else Ended()
        outcome = game.record(event).outcome
        assert "Overruled" not in texts(outcome.lines)
        assert not any(map_moves.overstacking(game.state, context, hex) for hex in game.state.position.stacks)
        for task in now.predictions[-1:]:
            if task.kind == "paths":
                reach = map_moves.reach_of(
                    state,
                    context,
                    state.position.stack(now.path[0], phase(state.step)) or state.position.waiting[:1],
                )
                assert task.drill.answer == str(reach.ask(context).answer.hexes[now.path[-1]])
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


def test_once_the_coach_has_moved_nato_first_it_cannot_be_made_to_attack_first(database):
    game = SavedGame.start(Journals(database), UserData(database), GAME, "Guided", practice_game(BOARD))
    game.record(StepReached(turn=1, step=7, nato_order="move_first"))
    game.record(lesson(game.state, game.context).deed[1])
    with pytest.raises(BadInput, match="NATO has moved first"):
        game.record(StepReached(turn=1, step=7, nato_order="combat_first"))
