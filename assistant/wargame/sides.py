"""The two sides of a game: their ids, their names and who is whose enemy."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeVar

from assistant.core.words import capital

SideT = TypeVar("SideT", bound=str)


class Names(NamedTuple):
    """What one side is called."""

    name: str  # inside a sentence: "the Germans"
    label: str  # before a noun, or alone on a button: "German"


class Sides(Mapping[SideT, str]):
    """A game's two sides. As a mapping, it gives each side's id and its name inside a sentence.

    >>> sides = Sides({"german": Names("the Germans", "German"), "allied": Names("the Allies", "Allied")})
    >>> sides["german"], sides.titles["german"], sides.labels["german"], sides.enemy["german"]
    ('the Germans', 'The Germans', 'German', 'allied')
    """

    def __init__(self, sides: Mapping[SideT, Names]) -> None:
        first, second = sides
        self.enemy = {first: second, second: first}
        self.names = {side: each.name for side, each in sides.items()}
        self.titles = {side: capital(each.name) for side, each in sides.items()}  # to begin a sentence
        self.labels = {side: each.label for side, each in sides.items()}

    def __getitem__(self, side: SideT) -> str:
        return self.names[side]

    def __iter__(self) -> Iterator[SideT]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)
