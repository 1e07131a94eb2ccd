"""The forecast of a saved game, as both the Lab's page and `lab.forecast` set it up."""

from collections.abc import Sequence
from typing import Any

from assistant.games import maker_of
from assistant.store.journal.moments import Moment
from assistant.wargame.game import Context, Game
from assistant.wargame.opponent.forecast import Forecast, levels_for


def forecast_of(
    game: Game, line: Sequence[Moment], context: Context[Any], players: object, seed: int
) -> Forecast:
    """Returns the forecast from the end of a line of play. Raises `BadInput` for unknown players."""
    last, game = line[-1], game.played_by(context.options)
    state, unfinished = (line[-2].state, last.event) if last.event.unfinished else (last.state, None)
    return Forecast(maker_of(game), state, context.on(""), unfinished, levels_for(game, players), seed)
