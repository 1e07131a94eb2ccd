"""The air units that the computer can fly against a player's attack (14.3)."""

from assistant.core.hexes import Hex
from assistant.games.red_tide.opponent.air import Support
from assistant.games.red_tide.state import State
from assistant.store.journal.opponents import Opponent
from assistant.ui.play.part import Part
from assistant.wargame.pact_and_nato import SIDES, Side


def computers_support(form: Part[State], side: Side, target: Hex | None) -> Support | None:
    """Returns None unless the computer defends the hex against `side`, and has yet to fly to it."""
    state, flown = form.state, form.state.support_now
    if not (target and state.position.aircraft) or (flown and flown.hex == target):
        return None
    if SIDES.enemy[side] not in Opponent.of(form.open_game.saved, form.user_data).sides:
        return None
    support = Support(state.seen_on(form.context.board), form.context, target, side)
    return support if any(support.best_answer.values()) else None
