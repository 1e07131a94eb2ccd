"""The widgets that show a title or a loaded game: the combat calculator, the map and the score."""

from assistant.api.game_questions import rules_of
from assistant.api.loaded_game import LoadedGame
from assistant.core.errors import BadInput, quote
from assistant.store.asking import house_rules_for
from assistant.ui.notebooks.game_widgets import CombatCalculator, GameMap, Score
from assistant.ui.notebooks.lone_view import Subject
from assistant.ui.specs import find_spec


def combat_calculator(game: str | LoadedGame, *, house_rules: object = None) -> CombatCalculator:
    """Returns the dashboard's form for an attack, as a Panel widget that stores nothing.

    Its `value` is None until the form holds an attack. Then it has the `question`, its fields as `given`,
    and the `ruling`. A loaded game gives its turn, its options and, unless you name others, its house rules.
    """
    return CombatCalculator(_subject(game, house_rules))


def game_map(game: str | LoadedGame) -> GameMap:
    """Returns the board, with a loaded game's counters, as a Panel widget.

    Its `value` is the hex that was last tapped, or None. Set it to go to a hex.
    """
    return GameMap(_subject(game))


def score(game: str | LoadedGame) -> Score:
    """Returns the dashboard's Score view, as a Panel widget that stores nothing. `value` is the points."""
    return Score(_subject(game))


def _subject(game: object, house_rules: object = None) -> Subject:
    if not isinstance(game, str | LoadedGame):
        raise BadInput("game", f"must be a game's id or a loaded game, not {quote(game)}")
    rules, played = rules_of(game), None if isinstance(game, str) else game._played
    return Subject(find_spec(rules), played, house_rules_for(rules, house_rules))
