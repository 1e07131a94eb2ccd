"""What a game from a rules file brings to its dashboard."""

from assistant.core.words import number
from assistant.games.added.state import RulesInForce, State
from assistant.games.added.turn import Begun
from assistant.ui.framework.tabs import (
    CHARTS,
    COMBAT,
    LAB,
    LEARN,
    LOG,
    MAP,
    MOVE,
    MY_COPY,
    ROSTER,
    SCORE,
    TURN,
)
from assistant.ui.games.added.rules.changed_rules import is_behind
from assistant.ui.games.added.tabs import RULES, TABLES
from assistant.ui.play.open_game import OpenGame
from assistant.ui.play.part import Practice
from assistant.ui.specs import DashboardSpec
from assistant.wargame.game import Game

VIEWS = {
    COMBAT: ".combat.combat_view:CombatView",
    MOVE: ".move_view:MoveView",
    TABLES: ".combat.tables_view:TablesView",
    TURN: ".turn_view:AddedTurnView",
    SCORE: ".score_view:AddedScoreView",
    MAP: ".map.map_view:map_view",
    ROSTER: ".map.map_view:roster_view",
    MY_COPY: ".map.my_copy:my_copy_view",
    LAB: ".combat.lab_view:AddedLab",
    LEARN: ".learn_view:AddedLearnView",
    LOG: ".chronicle:log_view",
    RULES: ".rules.rules_view:RulesView",
}


def _status(open_game: OpenGame[State]) -> str:
    state = open_game.state
    last = "older rules" if is_behind(open_game) else f"{number(state.standing().answer.points)} VP"
    return f"Turn {state.turn} · step {state.step} · {last}"


def _practice(options: RulesInForce) -> Practice | None:
    """Returns the game on the screen, if the rules file puts its counters on a map."""
    if not (options.rules.map and any(unit.hex for unit in options.rules.units)):
        return None
    return Practice(
        "On the screen",
        lambda: Begun(options=options, practice=True),
        guided="",
        alone="with the map and the counters of its rules file, and no box",
        caption="Play it on the screen",
    )


def spec(game: Game) -> DashboardSpec[State]:
    assert isinstance(game.start, State)
    return DashboardSpec(
        game,
        VIEWS,
        opening=lambda open_game: Begun.parse({"options": open_game.game.start.options}),
        status=_status,
        map_spec=".map.map_view:map_spec",
        practice=_practice(game.start.options),
        chronicle_source=".chronicle:chronicle",
        left_out=[CHARTS, *([] if game.start.rules.tables else [TABLES])],  # its charts are in its rules file
    )
