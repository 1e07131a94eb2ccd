"""Every game's sequence of play, as the engine runs it, and the rules that hold play up or end it."""

from dataclasses import replace
from itertools import product

import pytest

from assistant import BadInput
from assistant.boards.file import shipped_board
from assistant.games import find_game
from assistant.games.iron_tide.victory.points import Prize
from assistant.games.red_tide.state import Arsenal
from assistant.games.tac_air.turn.weather import Sky
from assistant.wargame.game import Context
from assistant.wargame.sequence import When
from assistant.wargame.turn import going_on, going_to

WEST, SOUTH, IRON, STORM, TAC = map(
    find_game, ("red-tide-west", "red-tide-south", "iron-tide", "red-storm-rising", "tac-air")
)


def play(game, state, event):
    context = Context({id: shipped_board(id) for id in game.boards}, state.options)
    return game.after(state, event, event.outcome(state, context))


def walk(game, state, unblock=lambda state: state):
    """Goes on until the game is over, and returns each turn's states in order."""
    turns = {}
    while not state.over:
        state = unblock(state)
        turns.setdefault(state.turn, []).append(state)
        state = play(game, state, going_on(game, state))
    return turns


def steps(states):
    return [state.step for state in states]


@pytest.mark.parametrize("order", ["move_first", "combat_first"])
def test_west_has_ten_steps_a_turn_and_nato_chooses_its_order_in_each(order):
    def choose(state):
        if state.step != 7:
            return state
        with pytest.raises(BadInput, match="whether NATO moves or attacks first"):
            going_on(WEST, state)
        return state.but(nato_order=order)

    turns = walk(WEST, WEST.start, choose)
    assert {turn: steps(states) for turn, states in turns.items()} == {
        turn: list(range(1, 11)) for turn in range(1, 17)
    }
    assert [state.phasing for state in turns[2]] == ["pact"] * 5 + ["nato"] * 5
    assert [state.nato_order for state in turns[2]] == [None] * 6 + [order] * 4


def test_a_jump_to_step_8_stops_at_natos_choice_except_in_south():
    assert [going_to(game, game.start, When(2, 8)).step for game in (WEST, SOUTH)] == [7, 8]


def test_only_the_victory_roll_ends_south():
    last = SOUTH.start.but(turn=SOUTH.start.options.last_turn, step=10)
    with pytest.raises(BadInput, match="victory roll"):
        going_on(SOUTH, last)
    assert going_on(SOUTH, last.but(victory_roll=3)).kind == "end"


@pytest.mark.parametrize(("kind", "given"), [("step", {"step": 2}), ("step", {"turn": 5}), ("end", {})])
def test_no_event_leaves_a_step_before_the_nuclear_threshold_roll(kind, given):
    state = WEST.start.but(arsenals={"pact": Arsenal(), "nato": Arsenal(threshold_due=True)})
    with pytest.raises(BadInput, match="first NATO rolls for the nuclear threshold"):
        play(WEST, state, WEST.event(kind).parse(given))


@pytest.mark.parametrize(("scenario", "last"), [("10-turn", 10), ("20-turn", 20), ("campaign", 36)])
def test_iron_tide_skips_the_phases_that_a_turn_lacks(scenario, last):
    turns = walk(IRON, IRON.start.but(scenario=scenario))
    assert list(turns) == list(range(1, last + 1))
    assert steps(turns[1]) == [1, 2, 4, 5, 7, 8, 10, 11, 13]
    assert steps(turns[2]) == [1, 2, 4, 5, 6, 7, 8, 10, 11, 12, 13]
    assert steps(turns[9]) == list(range(1, 14))
    assert steps(turns[10]) == [1, 2, *range(4, 14)], "German replacements come only in the morning"
    assert [state.phasing for state in turns[9]] == ["german"] * 7 + ["allied"] * 6


def test_liege_ends_iron_tide_with_the_turn_whichever_way_the_players_go_on():
    state = IRON.start.but(turn=4, step=11, places=(Prize(name="Liège"),))
    assert {turn: steps(states) for turn, states in walk(IRON, state).items()} == {4: [11, 12, 13]}
    with pytest.raises(BadInput, match="the Germans hold Liege"):
        play(IRON, state, going_to(IRON, state, When(5, 1)))
    assert play(IRON, state, going_to(IRON, state, When(3, 1))).turn == 3
    context = Context({}, state.options)
    assert state.but(step=13).due.ask(context).answer.next_turn is None


def test_red_storm_waits_for_its_rolls_and_lasts_eleven_turns_at_most():
    waited = []

    def roll(state):
        for change in ("reinforced", "end_rolled"):
            if block := state.sequence.blocked_by(state):
                waited.append((state.turn, state.step, block.text))
                state = state.noting(**{change: True})
        return state

    turns = walk(STORM, STORM.start, roll)
    assert [steps(states) for states in turns.values()] == [list(range(1, 8))] * 11
    assert [state.phasing for state in turns[1]] == [None, None, "pact", "pact", "nato", "nato", None]
    assert [each[:2] for each in waited if "reinforcements" in each[2]] == [(t, 7) for t in range(1, 12)]
    assert [each[:2] for each in waited if "end of the game" in each[2]] == [(9, 7), (10, 7)]


@pytest.mark.parametrize(("initiative", "weather", "signals", "fog"), list(product((False, True), repeat=4)))
def test_tac_air_has_the_steps_and_air_rounds_that_its_options_give(initiative, weather, signals, fog):
    options = TAC.start.options.but(
        advanced=True, daily_initiative=initiative, time_and_weather=weather, electronic_combat=signals
    )
    state = TAC.start.but(options=options, scenario_number=9, skies={9: Sky(fog=fog)})
    turns = walk(TAC, state)
    assert list(turns) == list(range(1, state.scenario.turns + 1))
    assert steps(turns[9]) == [
        *["initiative"] * initiative,
        *["weather"] * weather,
        *("first_removal", "first_reload", "first_allocation"),
        *("second_removal", "second_reload", "second_allocation"),
        *("first_check", "first_maneuver", "second_check", "second_maneuver"),
        *["air"] * (1 if fog and weather else 10),
        *["signal"] * signals,
        "record",
    ]
    assert "initiative" not in steps(turns[8])
    assert [state.round for state in turns[8] if state.step == "air"] == list(range(1, 11))


@pytest.mark.parametrize(("first", "title"), [("pact", "NATO maneuver"), ("nato", "Pact maneuver")])
def test_a_tac_air_step_belongs_to_whoever_goes_first_or_second(first, title):
    state = replace(TAC.start, first=first)
    assert state.sequence.title(state, "second_maneuver") == title


@pytest.mark.parametrize("game", [IRON, STORM], ids=lambda game: game.id)
@pytest.mark.parametrize("given", [{"turn": 99, "step": 1}, {"turn": 1, "step": 99}])
def test_a_step_that_the_game_lacks_is_refused_and_never_reaches_the_state(game, given):
    event = game.event("step").parse(given)
    with pytest.raises(BadInput):
        play(game, game.start, event)
    assert event.fold(game.start) == game.start
