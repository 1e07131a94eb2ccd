"""Says the reader's refusals in the words of the Rules view, which shows neither lines nor keys."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from assistant.core.errors import LONGEST_QUOTE, BadInput
from assistant.core.words import capital
from assistant.games.added.rules import Rules
from assistant.games.added.writing import Fields
from assistant.ui.games.added.rules.sections import pages_of

_PLAINER = {
    "needs hexside = true to lie between hexes": "lies between hexes on the map",
    "a terrain with hexside = true and replaces = true": "terrain between hexes that replaces other costs",
    r"give the map's columns, rows and numbering in \[map\]": "give the grid first, under Map",
    r"the faces in \[counters\]": "this game's counters",
    'or "" where': "or nothing where",
}


class Spot(NamedTuple):
    """A place in the Rules view."""

    section: str  # its title
    at: int  # the entry's place in it
    field: str  # the name of one of the entry's fields, or an empty string
    words: str  # how the owner finds it


class Refusal(BadInput):
    """A refused change. It reads as a whole sentence, and its `cause` can stand beside the `spot`."""

    def __init__(self, error: BadInput, rules: Rules, file: Fields) -> None:
        """`rules` are those from before the change, and `file` is the file that was refused."""
        path, self.cause = re.sub(r"^line [0-9]+(, )?", "", error.field), error.problem
        for written, plainer in _PLAINER.items():
            self.cause = re.sub(written, plainer, self.cause)
        spots = dict(_spots(rules, file))
        around = (each for each in spots if re.match(rf"{re.escape(each)}($|[.\[,])", path))
        self.spot = spots.get(max(around, key=len, default=""))
        super().__init__("", f"{self.spot.words}: {self.cause}" if self.spot else self.cause)


def _spots(rules: Rules, file: Fields) -> Iterator[tuple[str, Spot]]:
    """Yields every place in the view, with the path by which the reader names it."""
    for sections in pages_of(rules).values():
        for section in sections:
            for at, entry in enumerate(section.entries(file)):
                called = section.called(entry)
                step = {"one": "", "named": f".{called[:LONGEST_QUOTE]}", "listed": f"[{at}]"}[section.shape]
                path = ".".join(map(str, section.path)) + step
                words = f"{section.title}, {called}" if step else section.title
                if path:
                    yield path, Spot(section.title, at, "", words)
                for key in section.keys:
                    for name, caption in ({key.name: key.caption} | key.fields).items():
                        field = name if name in key.fields else next(iter(key.fields))
                        spot = Spot(section.title, at, field, capital(f"{words}, {caption.lower()}"))
                        yield (
                            path
                            if name == section.bare and not section.keys[2:]
                            else f"{path}.{name}".lstrip("."),
                            spot,
                        )
    yield "combat.table", Spot("", 0, "", "The combat table")
