"""A saved game as one file, with its undone events too."""

from collections.abc import Collection
from typing import Any

from pydantic import Field

from assistant.core.errors import BadInput, in_field
from assistant.core.files import Format
from assistant.core.values import Name, Value
from assistant.games import find_game
from assistant.store.journal.journals import MOST_EVENTS, Entry, Journals, Number
from assistant.wargame.game import Event, Game, Secret

GAME_FILE = Format("tabletop-assistant-game", 1, "saved game", megabytes=64)


class _Contents(Value):
    game: Name
    name: Name
    head: Number
    events: tuple[Entry, ...] = Field(min_length=1, max_length=MOST_EVENTS)


def entries_seen_by(journals: Journals, id: int, sides: Collection[str]) -> list[Entry]:
    """The whole journal, with a stand-in for each secret of any other side that was never revealed."""
    game, entries = find_game(journals.listing(id).game), journals.entries(id)
    if not game.has_secrets:
        return entries
    for number, event in _never_revealed(game, entries).items():
        if event.secret_of not in sides:
            entries[number - 1] = _withheld(entries[number - 1], event.withheld())
    return entries


def _never_revealed(game: Game, entries: list[Entry]) -> dict[int, Event]:
    """By number. A reveal counts even if it was undone, since everyone was shown it."""
    unrevealed: dict[int, Event] = {}
    after: dict[int | None, tuple[Any, dict[Secret, int]]] = {None: (game.start, {})}
    for entry in entries:
        event = game.event(entry.kind).parse(entry.given)
        state, sealed_by = after[entry.parent]
        for secret in event.reveals(state):
            unrevealed.pop(sealed_by.get(secret, 0), None)
        if event.secret_of:
            unrevealed[entry.number] = event
            sealed_by = {**sealed_by, event.seals(state): entry.number}
        after[entry.number] = event.fold(state), sealed_by
    return unrevealed


def _withheld(entry: Entry, stand_in: Event) -> Entry:
    outcome = entry.outcome.but(headline=f"{entry.outcome.headline} (withheld from this copy)")
    return entry.but(visible_to=None, kind=stand_in.kind, given=stand_in.as_json(), outcome=outcome)


def export_game(journals: Journals, id: int, sides: Collection[str] = ()) -> str:
    """With the secrets of these sides alone."""
    listing = journals.listing(id)
    fields = {"game": listing.game, "name": listing.name, "head": listing.head}
    entries = entries_seen_by(journals, id, sides)
    return GAME_FILE.text(fields, "events", (entry.as_json() for entry in entries))


def import_game(journals: Journals, data: bytes) -> int:
    """Adds it as a new saved game, whole or not at all."""
    contents = _Contents.parse(GAME_FILE.read(data))
    game = find_game(contents.game)
    for position, entry in enumerate(contents.events):
        with in_field(f"events[{position}]"):
            if entry.number != position + 1:
                raise BadInput("number", f"must be {position + 1}, so an event is missing or out of order")
            if (entry.parent is None) != (position == 0) or (entry.parent or 0) >= entry.number:
                raise BadInput("parent", "every event but the first follows an earlier one")
            event = game.event(entry.kind)
            with in_field("given"):
                event.parse(entry.given)
    if contents.head > len(contents.events):
        raise BadInput("head", f"there is no event {contents.head}, so the file is incomplete")
    return journals.create(game.id, contents.name, list(contents.events), contents.head)
