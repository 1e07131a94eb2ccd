"""How a game's terrain words are painted."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple


class Paint(NamedTuple):
    title: str
    colour: str
    sign: str = ""  # a character or two, so that nothing depends on colour
    stands_on: str | None = None  # for a bridge or the like, the crossing that its removal leaves
    replaces: str | None = None  # for a feature, another that cannot share its hex
    motif: str = ""  # for a ground, SVG path data about a hex's centre, drawn in place of its sign


@dataclass(frozen=True, eq=False)
class Palette:
    """The paint for each word of a game's `Legend`. A hex has one ground and then any features.

    A ground of several words has them with spaces between, as in "hills forest".
    """

    grounds: Mapping[str, Paint]
    features: Mapping[str, Paint] = field(default_factory=dict)
    crossings: Mapping[str, Paint] = field(default_factory=dict)
    joins_words: bool = True  # if not, each ground is one terrain, whose name may have spaces

    def words_of(self, ground: str) -> list[str]:
        return ground.split() if self.joins_words else [ground]

    def ground_of(self, terrain: Collection[str]) -> str | None:
        return self._by_words.get(frozenset(terrain).difference(self.features))

    @cached_property
    def _by_words(self) -> dict[frozenset[str], str]:
        return {frozenset(self.words_of(ground)): ground for ground in self.grounds}
