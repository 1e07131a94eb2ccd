"""A saved game as one file, with its undone events too."""

from pydantic import Field

from assistant.core.errors import BadInput, in_field
from assistant.core.files import Format
from assistant.core.values import Name, Value
from assistant.games import find_game
from assistant.store.journal import MOST_EVENTS, Entry, Journals, Number

GAME_FILE = Format("tabletop-assistant-game", 1, "saved game", megabytes=64)


class _Contents(Value):
    game: Name
    name: Name
    head: Number
    events: tuple[Entry, ...] = Field(min_length=1, max_length=MOST_EVENTS)


def export_game(journals: Journals, id: int) -> str:
    listing = journals.listing(id)
    fields = {"game": listing.game, "name": listing.name, "head": listing.head}
    return GAME_FILE.text(fields, "events", (entry.as_json() for entry in journals.entries(id)))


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
