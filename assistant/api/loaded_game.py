"""A saved game as Python sees it."""

from dataclasses import replace
from functools import cached_property
from typing import Any

from assistant.core.errors import BadInput, quote
from assistant.core.words import listed
from assistant.ui.views.log.chronicle import PlayedGame
from assistant.wargame.game import Context


class LoadedGame:
    """A game as it stood when `assistant.load` or `assistant.practice` returned it. It changes nothing."""

    def __init__(self, played: PlayedGame[Any]) -> None:
        self._played = played
        self._rules, self._state = played.game, played.line[-1].state

    @cached_property
    def _context(self) -> Context[Any]:
        return self._played.context(self._played.line[-1])

    @property
    def name(self) -> str:
        """The name under which it was saved."""
        return self._played.name

    @property
    def game(self) -> str:
        """The id of its title, such as "red-tide-west"."""
        return self._rules.id

    @property
    def turn(self) -> int:
        """The number of the turn that it is in."""
        return int(self._state.turn)

    @property
    def step(self) -> int | str:
        """The step that it is in: a number, or a name in a game whose steps have names."""
        step: int | str = self._state.step
        return step

    @property
    def points(self) -> int:
        """The tally, which is the sum of the ledger."""
        return int(self._state.points)

    def at(self, turn: int, step: int | str | None = None) -> "LoadedGame":
        """Returns the game as it stood at the end of a turn, or of one step of it.

        If the players went back and played it again, that is the last time. Raises `BadInput` if it was
        never played.
        """
        line = self._played.line
        places = [at for at, moment in enumerate(line) if moment.state.turn == turn]
        if not places or isinstance(turn, bool):
            turns = listed(sorted({moment.state.turn for moment in line}), "or")
            raise BadInput("turn", f"must be one that this game has played ({turns}), not {quote(turn)}")
        in_step = [at for at in places if step in (None, line[at].state.step)]
        if not in_step or isinstance(step, bool):
            steps = listed(dict.fromkeys(repr(line[at].state.step) for at in places), "or")
            raise BadInput("step", f"must be one that turn {turn} has played ({steps}), not {quote(step)}")
        return LoadedGame(replace(self._played, line=line[: in_step[-1] + 1]))

    def __repr__(self) -> str:
        when = self._state.sequence.describe(self._state, self._state.when)
        return f"<{self.name!r}, a game of {self._rules.title}. {when}>"
