"""What a game brings to its log and its report, and the saved game that a report tells of."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, Generic, NamedTuple

from assistant.boards.board import Board
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.store.journal.moments import Moment
from assistant.store.user_data.user_data import UserData
from assistant.ui.play.open_game import StateT
from assistant.ui.views.log.records import Records
from assistant.wargame.game import Context, Game
from assistant.wargame.luck import ATTACK, UNREADABLE, Found, Played, Roll


class ScoreSummary(NamedTuple):
    """Who leads or has won at one moment of a game, and by what figures."""

    headline: str
    is_final: bool
    steps: Sequence[Step]
    measure: str  # what the game is scored in
    figures: Mapping[str, int]  # by side; none while they are not known
    target: int | None = None

    @property
    def points(self) -> int | None:
        """The figure of the first side, which is the one that the game is scored for."""
        return next(iter(self.figures.values()), None)


class Scene(NamedTuple):
    """What there is to show on a board."""

    pictures: Sequence[str]  # data URLs to lay over the terrain, the lowest first
    hexes: Collection[Hex]  # that must be in view; with none, there is nothing to show


@dataclass(frozen=True)
class Atlas(Generic[StateT]):
    terrain: Callable[[Board], str]
    scene: Callable[[StateT, Context[Any]], Scene]
    caption: str


@dataclass(frozen=True)
class Chronicle(Generic[StateT]):
    period: Callable[[StateT], str]  # the name of its turn
    standing: Callable[[StateT, Context[Any]], ScoreSummary]
    rolls: Callable[[Played[StateT, Any]], Iterable[Found]]
    about_rolls: str
    atlas: Atlas[StateT] | None = None
    records: Records = field(default_factory=Records)
    colours: Mapping[str, str] = field(default_factory=dict)  # of any side that the stylesheet does not know


PLAIN_CHRONICLE: Chronicle[Any] = Chronicle(  # for a game that brings none of its own
    period=lambda state: f"Turn {state.turn}",
    standing=lambda state, context: ScoreSummary(f"Points: {state.points}", state.over, (), "Points", {}),
    rolls=lambda played: (),
    about_rolls="This game's rolls are in its log alone.",
)


def tinted(side: str, colours: Mapping[str, str], style: str = "") -> dict[str, str]:
    """Returns the attributes that give an element a style and its side's colour."""
    if side in colours:
        return {"class": style, "style": f"--side:{colours[side]}"}
    return {"class": f"{style} {side}".strip()}


class Turn(NamedTuple):
    name: str
    moments: list[Moment]


@dataclass(frozen=True)
class PlayedGame(Generic[StateT]):
    """A saved game's line of play, with all that its report is written from."""

    game: Game
    name: str
    line: Sequence[Moment]  # as the seat may see it
    user_data: UserData
    chronicle: Chronicle[StateT]

    @cached_property
    def turns(self) -> list[Turn]:
        """The turns in the order of play. One that the players went back to comes twice."""
        turns: list[Turn] = []
        for moment in self.line:
            name = self.chronicle.period(moment.state)
            if not turns or turns[-1].name != name:
                turns.append(Turn(name, []))
            turns[-1].moments.append(moment)
        return turns

    @cached_property
    def rolls(self) -> list[tuple[str, Found]]:
        """Each with the name of its turn."""
        rolls: list[tuple[str, Found]] = []
        for _, played in self.actions():
            try:
                found = [self._if_as_logged(each, played) for each in self.chronicle.rolls(played)]
            except BadInput:
                found = [UNREADABLE]
            rolls += ((self.chronicle.period(played.before), each) for each in found)
        return rolls

    def _if_as_logged(self, found: Found, played: Played[StateT, Any]) -> Found:
        """Leaves an attack uncounted if today's charts give it another column or result than the log."""
        is_attack = isinstance(found, Roll) and found.purpose == ATTACK
        attack = self.chronicle.records.as_logged(played) if is_attack else None
        return UNREADABLE if attack and not attack.chances else found

    def actions(self, for_attacks: bool = False) -> Iterator[tuple[int, Played[StateT, Any]]]:
        """Yields each action after the first, with its number in the line of play, counted from 1.

        With `for_attacks` it yields only rolls, and the boards lack the game's own changes. A logged attack
        holds its terrain, and rebuilding a board after each change is slow.
        """
        setting, context = None, None
        for number, (before, moment) in enumerate(pairwise(self.line), 2):
            if for_attacks and not moment.event.is_roll:
                continue
            state = before.state
            changes = {} if for_attacks else state.board_changes
            if setting != (now := (state.options, changes, state.house_rules, state.practice)):
                setting, context = now, self.user_data.context_in(self.game, state.but(board_changes=changes))
            yield number, Played(moment.event, moment.outcome, moment.seat, state, context)

    def context(self, moment: Moment) -> Context[Any]:
        return self.user_data.context_in(self.game, moment.state)

    def standing(self, moment: Moment) -> ScoreSummary:
        try:
            return self.chronicle.standing(moment.state, self.context(moment))
        except BadInput as error:  # the rest of the report still stands
            return ScoreSummary(f"The standing is not known: {error}", False, (), "Points", {})
