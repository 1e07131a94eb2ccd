"""Assembles an added game's reference, drills and aid into its `Teaching`."""

from assistant.games.added.state import State
from assistant.games.added.teaching import drills
from assistant.games.added.teaching.aid import aid
from assistant.games.added.teaching.reference import reference
from assistant.wargame.game import Game
from assistant.wargame.teaching import Teaching


def teaching(game: Game) -> Teaching:
    assert isinstance(game.start, State)
    return Teaching(
        game,
        drills.kinds(game.start.rules),
        aid,
        reference,
        about_drills="The units are made up, and the answers follow this game's rules file.",
        about_aid="It is made from this game's rules file, and grows as you add to that.",
    )
