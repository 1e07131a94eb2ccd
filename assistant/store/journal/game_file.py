"""A saved game as one file, with its undone events too."""

from collections.abc import Collection, Sequence
from typing import Any

from pydantic import Field

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.files import Format
from assistant.core.long_jobs import tracked
from assistant.core.values import Name, Value
from assistant.games import TITLES
from assistant.store.journal.journals import MOST_EVENTS, Journals, Number, Row, StoredEvent
from assistant.store.journal.moments import Moment, Moments
from assistant.store.journal.staging import BATCH, StagedGame
from assistant.store.journal.superseding import FURTHEST_BACK, Superseding
from assistant.store.user_data.shelf import Shelf, game_from
from assistant.wargame.game import Event, Game, HouseRulesChosen, Secret

GAME_FILE = Format("tabletop-assistant-game", 1, "saved game", megabytes=64)


class _Contents(Value):
    game: Name
    name: Name
    head: Number
    events: tuple[Any, ...] = Field(min_length=1, max_length=MOST_EVENTS)


def entries_seen_by(journals: Journals, id: int, sides: Collection[str]) -> list[StoredEvent]:
    """Returns the whole journal, with a stand-in for each unrevealed secret of any other side."""
    game, entries = Shelf(journals.database).game(journals.listing(id).game), journals.entries(id)
    if not game.has_secrets:
        return entries
    for number, event in _never_revealed(game, entries).items():
        if event.secret_of not in sides:
            entries[number - 1] = _withheld(entries[number - 1], event.withheld())
    return entries


def _never_revealed(game: Game, entries: list[StoredEvent]) -> dict[int, Event]:
    """Returns the secrets that are still sealed, by event number. A reveal counts even if it was undone."""
    unrevealed: dict[int, Event] = {}
    after: dict[int | None, tuple[Any, dict[Secret, int]]] = {None: (game.start, {})}
    for entry in entries:
        event, place = _event_of(game, entry)
        state, sealed_by = after[entries[place - 1].parent]
        for secret in event.reveals(state):
            unrevealed.pop(sealed_by.get(secret, 0), None)
        if event.secret_of:
            unrevealed[entry.number] = event
            sealed_by = {**sealed_by, event.seals(state): entry.number}
        after[entry.number] = (event.fold(state), sealed_by) if place == entry.number else after[entry.parent]
    return unrevealed


def _event_of(game: Game, entry: StoredEvent) -> tuple[Event, int]:
    """Returns what was entered, and the number of the event whose place it has in the line of play."""
    if entry.kind != Superseding.KIND:
        kind = game.event(entry.kind)
        with in_field("given"):
            return kind.parse(entry.given), entry.number
    with in_field("given"):
        superseding = Superseding.parse(entry.given)
        return superseding.event(game), superseding.number


def _check_supersedes(entries: Sequence[StoredEvent], entry: StoredEvent, number: int) -> None:
    """Raises `BadInput` unless event `number` is one that `entry` could have corrected."""
    passed = 0
    while entry.parent and entry.parent >= number and passed < FURTHEST_BACK:
        entry = entries[entry.parent - 1]
        passed += entry.kind != Superseding.KIND
    if entry.number != number or entry.kind == Superseding.KIND or entry.visible_to or not entry.parent:
        raise BadInput("given.number", f"event {number} is not one that this event can correct")


def _withheld(entry: StoredEvent, stand_in: Event) -> StoredEvent:
    outcome = entry.outcome.but(headline=f"{entry.outcome.headline} (withheld from this copy)")
    return entry.but(visible_to=None, kind=stand_in.kind, given=stand_in.as_json(), outcome=outcome)


def export_game(journals: Journals, id: int, sides: Collection[str] = ()) -> str:
    """Returns the game as the text of a file, with the secrets of these sides alone."""
    listing = journals.listing(id)
    fields = {"game": listing.game, "name": listing.name, "head": listing.head}
    entries = entries_seen_by(journals, id, sides)
    return GAME_FILE.text(
        fields, "events", (entry.as_json() for entry in tracked(entries, "writing its actions"))
    )


class ReadGame:
    """A game's file, read and checked but not yet saved. That is slow, and any thread may do it."""

    def __init__(self, journals: Journals, data: bytes) -> None:
        self._journals, self._contents = journals, _Contents.parse(GAME_FILE.read(data))
        self._shelf = Shelf(journals.database)
        self.game, self.name = self._first_game(), self._contents.name
        played_by = {0: self.game}  # after each event
        self._moments: Moments | None = None
        self._staged: StagedGame | None = None
        entries: list[StoredEvent] = []
        self._columns = []
        is_as_printed = True
        for position, given in enumerate(tracked(self._contents.events, "checking its actions")):
            with in_field(f"events[{position}]"):
                entries.append(StoredEvent.parse(given))
                is_as_printed &= entries[-1].kind != HouseRulesChosen.kind
                event = _check_last(self.game, entries, is_as_printed)
                played_by[position + 1] = _game_after(event, played_by[entries[-1].parent or 0])
            self._columns.append(entries[-1].columns())
        if self._contents.head > len(entries):
            raise BadInput("head", f"there is no event {self._contents.head}, so the file is incomplete")
        self.game = played_by[self._contents.head]
        if self.game.rules_file:
            self._shelf.check_may_keep(self.game)

    def _first_game(self) -> Game:
        """Returns the built-in game that the file names, or the one whose rules its first event holds."""
        id, text = self._contents.game, self._contents.events[0]
        for key in ("given", "options", "text"):
            text = text.get(key) if isinstance(text, dict) else None
        if id in TITLES or not isinstance(text, str):
            if (game := self._shelf.game(id)).rules_file:
                raise BadInput("events[0]", f"must hold the rules that this game of {game.title} began with")
            return game
        with in_field("events[0]"):
            if (game := game_from(text)).id != id:
                raise BadInput("", f"its rules are those of {quote(game.id)}, not of {quote(id)}")
        return game

    def fold(self) -> list[Moment]:
        """Returns the line of play. Once it is folded, a server's pages open the saved game at once."""
        rows = (Row(number, parent, seat, *rest) for number, parent, seat, _, _, *rest in self._columns)
        self._moments = Moments.unsaved(self._journals, self.game, rows, self._contents.head)
        return self._moments.line_to(self._contents.head)

    def stage(self) -> None:
        """Writes a long game's events now, out of sight, so that `save` is quick. Any thread may do it."""
        if len(self._columns) > BATCH:
            self._staged = StagedGame(self._journals, self._columns)

    def save(self) -> int:
        """Adds it as a new saved game, whole or not at all, and returns its id.

        An added game that the shelf lacks is added with it. Rules that the owner has for it stay as they are.
        """
        name, head, game = self._contents.name, self._contents.head, self.game
        with self._journals.database.transaction():
            if game.rules_file:
                self._shelf.check_may_keep(game)
                if not self._shelf.text(game.id):
                    self._shelf.bring_back(game)
            if self._staged:
                id = self._staged.publish(game.id, name, head)
            else:
                id = self._journals.create_from_columns(game.id, name, self._columns, head)
        if self._moments:
            self._moments.saved_as(id)
        return id


def _game_after(event: Event, game: Game) -> Game:
    """Returns the game under any rules that the event brings. Raises `BadInput` if they are another's."""
    options = getattr(event, "options", None)
    after = game.played_by(options) if isinstance(options, type(game.start.options)) else game
    if (after.id, list(after.sides)) != (game.id, list(game.sides)):
        raise BadInput("given.options", f"these rules do not have the id and the sides of {game.title}")
    return after


def _check_last(game: Game, entries: Sequence[StoredEvent], is_as_printed: bool) -> Event:
    """Returns the last entry's event. Raises `BadInput` unless it is the game's, and can follow the rest."""
    entry = entries[-1]
    if entry.number != len(entries):
        raise BadInput("number", f"must be {len(entries)}, so an event is missing or out of order")
    if (entry.parent is None) != (entry.number == 1) or (entry.parent or 0) >= entry.number:
        raise BadInput("parent", "every event but the first follows an earlier one")
    event, place = _event_of(game, entry)
    if is_as_printed:
        with in_field("given"):
            event.check_printed_dice()
    if entry.kind == Superseding.KIND:
        _check_supersedes(entries, entry, place)
    return event


def import_game(journals: Journals, data: bytes) -> int:
    """Adds the file as a new saved game, whole or not at all, and returns its id."""
    return ReadGame(journals, data).save()
