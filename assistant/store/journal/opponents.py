"""Which sides the computer plays in a saved game, how well, and which of its orders have been refused."""

from typing import Any, Literal, Self

from assistant.core.values import Value
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.user_data import UserData


class Opponent(Value):
    """It is kept beside the game's events and not among them, so Undo leaves it as it is."""

    sides: tuple[str, ...] = ()
    level: Literal["random", "simple", "strong"] = "simple"
    refused: tuple[str, ...] = ()
    refused_in: str = ""  # the step in which they were

    @classmethod
    def of(cls, saved: SavedGame | None, user_data: UserData) -> Self:
        is_playable = saved and saved.game.situation
        return cls.parse((saved and is_playable and user_data.recall(saved.game.id, _name(saved))) or {})

    def keep(self, saved: SavedGame, user_data: UserData) -> None:
        user_data.remember(saved.game.id, _name(saved), self.as_json())

    def has_the_step(self, state: Any) -> bool:
        """Returns whether it is to play. A step of both sides is its own only if it plays them both."""
        return not state.over and (state.phasing in self.sides if state.phasing else len(self.sides) > 1)


def _name(saved: SavedGame) -> str:
    return f"opponent in {saved.id}"
