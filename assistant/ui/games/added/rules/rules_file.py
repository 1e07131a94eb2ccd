"""The rules file of the page's game: keeping a change to it, and what that means for the open saved game."""

import tomllib
from typing import NamedTuple

from assistant.core.errors import BadInput, quote
from assistant.core.words import counted, listed
from assistant.games.added.board import board_of, legend_of
from assistant.games.added.reading import read_rules, tidied
from assistant.games.added.rules import Counter, Rules
from assistant.games.added.state import RulesInForce, State
from assistant.games.added.turn import RulesChanged
from assistant.games.added.writing import Fields, rewritten
from assistant.ui.framework.actions import action
from assistant.ui.games.added.rules.changed_rules import is_behind, say_the_same
from assistant.ui.games.added.rules.references import drop_unused_results
from assistant.ui.games.added.rules.refusals import Refusal
from assistant.ui.play.part import Page, Part


class _Change(NamedTuple):
    before: str
    after: str
    told: str


class RulesFile(Part[State]):
    name = "rules file"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._changes: list[_Change] = []  # those that were made on this page

    @property
    def text(self) -> str:
        if not (text := self.user_data.shelf.text(self.open_game.game.id)):
            raise BadInput("", "this game has been removed")
        return text

    @property
    def rules(self) -> Rules:
        return read_rules(self.text)

    @property
    def may_change(self) -> bool:
        return self.seat.visitor.is_host and not self.open_game.refusal

    def fields(self) -> Fields:
        """Returns the file as plain data, to be changed and given to `change`."""
        return tomllib.loads(tidied(self.text))

    def change(self, fields: Fields, told: str) -> None:
        """Keeps the file with these fields, and tells the owner. Raises `BadInput`."""
        self.seat.check_is_host()
        if dropped := drop_unused_results(fields, self.rules):
            told += f". No table has {listed(dropped, 'or')} now, so the meaning is dropped"
        text = rewritten(self.text, fields)
        try:
            read_rules(text)
        except BadInput as error:
            raise Refusal(error, self.rules, fields) from None
        self.replace(text, told)

    def replace(self, text: str, told: str) -> None:
        """Keeps this text in place of the file's, and tells the owner. Raises `BadInput`."""
        if (before := self.text) == text:
            self.notices.say("Nothing was changed")
        else:
            self._keep(text)
            self._changes.append(_Change(before, text, told))
            self.notices.message = None  # the view shows `last_change`

    @property
    def last_change(self) -> str:
        """What was told of the change that `take_back` would undo, or an empty string if there is none."""
        return next((each.told for each in reversed(self._changes) if each.after == self.text), "")

    @action
    def take_back(self) -> None:
        if not self.last_change:
            raise BadInput("", "the rules have since been changed elsewhere, so that cannot be taken back")
        at = max(at for at, each in enumerate(self._changes) if each.after == self.text)
        self._keep(self._changes[at].before)
        self.notices.say(f"Taken back. {self._changes[at].told}")
        del self._changes[at:]

    def _keep(self, text: str) -> None:
        self.seat.check_is_host()
        open_game, saved, rules = self.open_game, self.open_game.saved, read_rules(text)
        if rules.id != open_game.game.id:
            raise BadInput("", f"this is the file of {quote(rules.id)}, not of {quote(open_game.game.id)}")
        self._check_painted_map(rules)
        self._check_own_counters(rules)
        if not saved or saved.state.over or is_behind(open_game) or say_the_same(text, self.text):
            self.user_data.shelf.replace(text)
        else:
            event = RulesChanged(options=RulesInForce(text=text))
            with open_game.database.transaction():
                event.outcome(saved.state, self.context)
                self._undo_last_change_of_rules(event)
                with open_game.one_action():
                    self.user_data.shelf.replace(text)
                    if event.options != saved.state.options:
                        open_game.record(event)

    def _undo_last_change_of_rules(self, event: RulesChanged) -> None:
        """Lets a run of changes be one entry in the log, if the game comes to the same state that way."""
        saved = self.open_game.saved
        if not (saved and isinstance(saved.head.event, RulesChanged) and saved.head is saved.line[-1]):
            return
        rewind, earlier = saved.rewind, saved.line[-2].state
        if rewind.is_stored and not rewind.is_overtaken() and event.fold(earlier) == event.fold(saved.state):
            self.open_game.undo()
            if event.options != earlier.options:  # so Redo can no longer reach it
                rewind.forget()

    def _check_painted_map(self, rules: Rules) -> None:
        """Raises `BadInput` if the owner has painted something on the map that these rules would not have."""
        if not self.user_data.count_corrections(rules.id):
            return
        own, printed, legend = self.user_data.board(rules.id), board_of(self.rules), legend_of(rules)
        hexes = {hex: facts for hex, facts in own.hexes.items() if facts != printed.hexes.get(hex)}
        painted = [name for facts in hexes.values() for name in facts.terrain]
        sides = [side for key, side in own.hexsides.items() if side != printed.hexsides.get(key)]
        crossed = [side.across for side in sides if side.across]
        for nouns, names, known in (
            ("hexes", painted, legend.terrain),
            ("hexsides", crossed, legend.crossings),
        ):
            if lost := next((name for name in names if name not in known), None):
                where = counted(names.count(lost), "hex" if names is painted else "hexside", nouns)
                raise BadInput("", f"your map has {lost} in {where}. Paint over it first, in the Map view")
        if not rules.road and any(side.road for side in sides):
            raise BadInput("", "your map has roads. Rub them out first, in the Map view")
        grid = board_of(rules).grid
        if grid != printed.grid and (cut := [hex for hex in hexes if hexes[hex].terrain and hex not in grid]):
            raise BadInput("", f"you have painted hex {cut[0]} of your map, which this grid does not have")

    def _check_own_counters(self, rules: Rules) -> None:
        """Raises `BadInput` if a counter that the owner has entered would lose its movement class."""
        lost = set(self.rules.movement.classes) - set(rules.movement.classes)
        for counter in map(Counter.parse, self.user_data.counters(rules.id).values()):
            if counter.movement_class in lost:
                problem = f"{counter.movement_class} is the class of your counter {counter.name}"
                raise BadInput("", f"{problem}. Give it another first, in My copy")
