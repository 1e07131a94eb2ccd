"""How a game's terrain words are painted."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple


class Paint(NamedTuple):
    title: str
    colour: str
    sign: str  # a character or two, so that nothing depends on colour
    stands_on: str | None = None  # of a crossing that is tapped and not traced: what its removal leaves
    replaces: str | None = None  # of a feature: another that cannot share its hex


@dataclass(frozen=True, eq=False)
class Palette:
    """By the words of the game's `Legend`. A hex's terrain is its one ground and then any features.

    A ground of several words has them with spaces between, as in "hills forest".
    """

    grounds: Mapping[str, Paint]
    features: Mapping[str, Paint]
    crossings: Mapping[str, Paint]

    def ground_of(self, terrain: Collection[str]) -> str | None:
        return self._by_words.get(frozenset(terrain).difference(self.features))

    @cached_property
    def _by_words(self) -> dict[frozenset[str], str]:
        return {frozenset(ground.split()): ground for ground in self.grounds}
