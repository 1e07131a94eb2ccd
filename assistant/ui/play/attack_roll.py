"""What every game's attack form shares: the dice at the foot, a place and a note, and the earlier attacks."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from htpy import Node, div, h2, small, span

from assistant.core.dice import Dice
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import HOUSE_RULE, Question
from assistant.core.words import signed
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_game
from assistant.ui.framework.parts import button, fold
from assistant.ui.play.open_game import StateT
from assistant.ui.play.roll_form import RollForm
from assistant.wargame.attacks import REMARKS
from assistant.wargame.game import Event

MOST_ATTACKS_RECALLED, MOST_EVENTS_SEARCHED = 12, 300


class Terrain(NamedTuple):
    """A hex's terrain in words, and as the inputs of an attack on it."""

    words: str
    inputs: Inputs


class AttackRoll(RollForm[StateT]):
    """The form of an attack. Its event is an `AttackEvent`, which a subclass gives `remarks`."""

    noun = "attack"

    _unlogged = per_game[tuple[Event, ...]](())  # the attacks rolled with no game open, the newest first
    _recalled: tuple[object, Sequence[Inputs]] = (None, ())  # what `earlier` last read from, and found

    def question(self) -> Question | None:
        """Returns the attack that the inputs make, or None until they make one. Raises `BadInput`."""
        raise NotImplementedError

    def render(self) -> Node:
        return div(".combat", data_key=self.name)[super().render()]

    def dice_bar(self, title: str, *dice: Node) -> Node:
        """Draws the dice in a bar that stays at the foot of the screen. It must be the last thing drawn."""
        is_die_shown = self.is_rolled and self.shown["roll"] is not None
        title = "Wrong die? Tap the right one" if is_die_shown else self.roll_title(title)
        return div(".dice-bar", data_key="dice")[h2[title], dice]

    def idle_dice(self, dice: Dice) -> Node:
        """Draws the bar while there is nothing to roll for, so that no die ever appears under a finger."""
        faces = div(".dice.idle", aria_hidden="true", aria_disabled="true")[
            (span(".button.die")[face] for face in dice.faces)
        ]
        return div(".dice-bar", data_key="dice")[faces]

    # Earlier attacks

    def enter(self, **rolls: object) -> None:
        super().enter(**rolls)
        if not self.open_game.saved and self.is_rolled:
            self._unlogged = (self.shown.event(), *self._unlogged)[:MOST_ATTACKS_RECALLED]

    @property
    def earlier(self) -> Sequence[Inputs]:
        """The inputs of the latest attacks, the newest first: the log's, or with no game, this page's."""
        game = self.open_game
        source = (game.past or game.saved.head) if game.saved else self._unlogged
        if game.past or source is not self._recalled[0]:
            logged = (moment.event for moment in islice(reversed(game.line), MOST_EVENTS_SEARCHED))
            found = filter(None, map(self.read, logged if game.saved else self._unlogged))
            self._recalled = source, [inputs for inputs, _ in islice(found, MOST_ATTACKS_RECALLED)]
        return self._recalled[1]

    # The place and the note

    @property
    def remarks(self) -> dict[str, str]:
        """The place and the note by name, without either that is blank."""
        return {name: text for name in REMARKS if (text := (self[name] or "").strip())}

    @action
    def type(self, name: str, text: str) -> None:
        super().type(name, text)
        if name in REMARKS:
            self.update(**{name: text})

    @action
    def same_again(self) -> None:
        """Begins a new draft with the closed card's inputs, but not its place or its note."""
        if self.is_rolled:
            super().same_again()
            self.draft = {name: each for name, each in self.draft.items() if name not in REMARKS}

    def terrain_at(self, hex: Hex) -> Terrain | None:
        """Returns that hex's terrain from the board, or None if the board has none that the form uses."""
        return None

    @action
    def use_terrain(self, hex: Hex) -> None:
        if terrain := self.terrain_at(hex):
            self.update(**terrain.inputs)

    def place_and_note(self) -> Node:
        """Draws the folded fields for the attack's place and its note."""
        for name in REMARKS:
            if self.lines(name) != (self[name] or ""):  # the form has moved on to another attack
                self.fill(name, self[name])
        fields = self.form(
            "remarks",
            None,
            self.field("place", "Place", hint="A hex or a city"),
            self.field("note", "Note for the log"),
        )
        title = "Place and note, for the next attack" if self.is_rolled else "Place and note"
        return fold(title, fields, self._terrain_offer(), aside=self.remarks.get("place", "")[:20])

    def _terrain_offer(self) -> Node:
        if not ((hex := self._hex_of_place()) and (terrain := self.terrain_at(hex))):
            return None
        name = f"Use the terrain of {hex}"
        return button([name, small[terrain.words]], do(self.use_terrain, hex), style="toggle", name=name)

    def _hex_of_place(self) -> Hex | None:
        """Returns the hex that the place names, or None if it is not on the board."""
        if not ((place := self.remarks.get("place")) and self.context.boards):
            return None
        board = self.context.board
        with suppress(BadInput):
            return city.hex if (city := board.find_city(place)) else board.grid.read(place)
        return None


def modifier_hint(modifier: int) -> Node:
    """Draws the line under a results table whose rows are moved by a house rule's modifier to the roll."""
    said = f"Each row allows for the {signed(modifier)} to the roll ({HOUSE_RULE})."
    return small(".hint")[said] if modifier else None
