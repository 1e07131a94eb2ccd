"""A saved game as Python sees it."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from types import MethodType
from typing import TYPE_CHECKING, Any

from assistant.api import drawing
from assistant.api.game_questions import answer_from, named_fields
from assistant.api.methods import HasQuestions, question_methods
from assistant.core.errors import BadInput, quote
from assistant.core.ruling import Ruling
from assistant.core.words import listed
from assistant.ui.views.log.chronicle import PlayedGame
from assistant.wargame.game import Context

if TYPE_CHECKING:
    from pandas import DataFrame


class LoadedGame(HasQuestions):
    """A game as it stood when `assistant.load` or `assistant.practice` returned it. It changes nothing.

    Each of its title's questions is a method, so `game.combat(...)` is `game.ask("combat", ...)`.
    """

    def __init__(self, played: PlayedGame[Any]) -> None:
        self._played = played
        self._rules, self._state = played.game, played.line[-1].state
        self._frames: dict[str, DataFrame] = {}
        for name, method in question_methods(self._rules, in_play=True).items():
            if not hasattr(LoadedGame, name):  # `turn` stays a number
                setattr(self, name, MethodType(method, self))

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
    def points(self) -> int | None:
        """The score of the side that the game is scored for, such as the Pact. None until it is counted."""
        return self._played.standing(self._played.line[-1]).points

    @property
    def log(self) -> "DataFrame":
        """A row for each action: `action`, `turn`, `step`, `side`, `kind`, `headline`, `dice`, `points`."""
        return self._frame("log")

    @property
    def ledger(self) -> "DataFrame":
        """A row for each line that scored: `action`, `turn`, `step`, `rule`, `text`, `points`, `tally`."""
        return self._frame("ledger")

    @property
    def score(self) -> "DataFrame":
        """A row for the end of each turn.

        Its columns are `turn`, `period`, `points`, `change`, `enemy_points`, `measure` and `headline`.
        """
        return self._frame("score")

    @property
    def units(self) -> "DataFrame":
        """A row for each unit that the game keeps track of.

        Its columns are `id`, `side`, `nation`, `name`, `kind`, `status`, `hex`, `attack`, `defense`,
        `movement` and `is_reduced`, and for Red Storm Rising, `hits` and `assets`.
        """
        return self._frame("units")

    @property
    def cities(self) -> "DataFrame":
        """A row for each city: `name`, `hex`, `country`, `points`, `holder`, `is_captured`, `is_nuked`."""
        return self._frame("cities")

    @property
    def combats(self) -> "DataFrame":
        """A row for each attack, with the attacker's `luck` out of 100. Fair dice average 50.

        Its columns are `action`, `turn`, `step`, `side`, `kind`, `place`, `attack`, `defense`, `shift`,
        `column`, `chances`, `roll`, `result`, `chance`, `luck` and `headline`.
        """
        return self._frame("combats")

    def _frame(self, name: str) -> "DataFrame":
        """Returns a copy of the frame of that name, so that the caller may change it."""
        from assistant.api import frames  # pandas is loaded only when needed

        if name not in self._frames:
            self._frames[name] = getattr(frames, name)(self._played)
        return self._frames[name].copy()

    def ask(
        self,
        question: str,
        given: Mapping[str, Any] | None = None,
        /,
        *,
        options: Mapping[str, Any] | None = None,
        house_rules: object = None,
        **fields: Any,
    ) -> Ruling[Any]:
        """Answers a question from this game's position, options, house rules and record.

        The game fills in every field that it knows, and any field that is given wins. `options` are laid
        over the game's own, and `house_rules` take the place of its own. Raises `BadInput`.

        For example, `game.ask("combat", target="Kassel")` or `game.ask("victory")`.
        """
        fields = named_fields({} if given is None else given, "given") | fields
        return answer_from(self, question, fields, options, house_rules)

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
        about = f"{drawing.where_it_stands(self._played)}. {drawing.tally(self._played)}"
        return f"<{self.name!r}, a game of {self._rules.title}. {about}>"

    def _repr_html_(self) -> str:
        return drawing.drawn(self._played)
