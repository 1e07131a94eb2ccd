"""A saved game as one file, with its undone events too."""

import json

from pydantic import Field

from assistant.core.errors import BadInput, in_field
from assistant.core.files import Format
from assistant.core.values import Name, Value
from assistant.games import find_game
from assistant.store.journal import MOST_EVENTS, Entry, Journals, Number

GAME_FILE = Format("tabletop-assistant-game", 1, "saved game")
LARGEST_FILE = 64 * 2**20
TOO_LARGE = f"the limit for a saved game is {LARGEST_FILE // 2**20} MB"


class _Contents(Value):
    game: Name
    name: Name
    head: Number
    events: tuple[Entry, ...] = Field(min_length=1, max_length=MOST_EVENTS)


def export_game(journals: Journals, id: int) -> str:
    """ASCII, so that no editor or mail program can spoil a name."""
    listing = journals.listing(id)
    heading = json.dumps(GAME_FILE.stamp({"game": listing.game, "name": listing.name, "head": listing.head}))
    events = ",\n".join(json.dumps(entry.as_json()) for entry in journals.entries(id))
    return f'{heading.removesuffix("}")}, "events": [\n{events}\n]}}\n'


def import_game(journals: Journals, data: bytes) -> int:
    """Adds it as a new saved game, whole or not at all."""
    if len(data) > LARGEST_FILE:
        raise BadInput("", TOO_LARGE)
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
