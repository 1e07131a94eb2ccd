"""A module's counters: their traits, with prototypes written out, and what their two faces show."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from pathlib import PurePosixPath
from xml.etree.ElementTree import Element

from assistant.core.errors import BadInput
from assistant.importers.vassal.boards.grid import Point
from assistant.importers.vassal.build_file import descendants
from assistant.importers.vassal.lists import item, split, whole

MOST_TRAITS = 5000
DEEPEST_PROTOTYPE = 50

_USED = ("piece", "emb2", "emb", "obs", "prototype", "mark", "label", "basicName")
_FLIPS = re.compile(r"flip|reduc|degrad|revers|\bback|\bstep|\bloss|deplet", re.IGNORECASE)
_WEAK_LEVEL = re.compile(r"\b(reduced|degraded|depleted|flipped)\b", re.IGNORECASE)
# What an image's file name adds to say which face it is, as in u_back.png and u_front.png.
_WEAK_IMAGE = re.compile(r"back|reduced|degraded|depleted|reverse|flip(ped)?|(?<![a-z])[br]$")
_FULL_IMAGE = re.compile(r"front|full|(?<![a-z])[af]$")

Drawn = tuple[str, Point]  # an image, and how far its centre is from the counter's


@dataclass(frozen=True)
class Trait:
    fields: list[str]
    state: str
    is_inherited: bool = False

    @property
    def tag(self) -> str:
        return self.fields[0]


def read_traits(type: str, state: str) -> list[Trait]:
    """Returns the traits that affect a counter's name or look, outermost first."""
    traits = []
    for _ in range(MOST_TRAITS):
        types, states = split(type, "\t"), split(state, "\t")
        if types[0].partition(";")[0] in _USED:
            traits.append(Trait(split(types[0], ";"), states[0]))
        if not types[1:]:
            return traits
        type, state = types[1], item(states, 1)
    raise BadInput("", f"the limit is {MOST_TRAITS:,} traits on a counter")


def _traits_of(element: Element) -> list[Trait]:
    parts = split((element.text or "").strip(), "/")
    return read_traits(item(parts, 2), item(parts, 3))


class Prototypes:
    def __init__(self, root: Element) -> None:
        self._elements = {each.get("name", ""): each for each in descendants(root, "PrototypeDefinition")}
        self._traits: dict[str, list[Trait]] = {}

    def slot(self, element: Element) -> "ModulePiece | None":
        return self.piece(_traits_of(element))

    def piece(self, traits: list[Trait]) -> "ModulePiece | None":
        """Builds a piece with its prototypes written out, or None for what is no counter, such as a deck."""
        if not traits or traits[-1].tag != "piece":
            return None
        expanded = []
        for count, trait in enumerate(self._expanded(traits, ())):
            if count > MOST_TRAITS:
                raise BadInput("", f"the limit is {MOST_TRAITS:,} traits on a counter, with its prototypes")
            expanded.append(trait)
        return ModulePiece(expanded[::-1])

    def _expanded(self, traits: list[Trait], within: tuple[str, ...]) -> Iterator[Trait]:
        """Yields the traits with those of their prototypes. One that is missing or circular adds nothing."""
        if len(within) > DEEPEST_PROTOTYPE:
            raise BadInput("", f"its prototypes are nested more than {DEEPEST_PROTOTYPE} deep")
        for trait in traits:
            yield trait
            name = item(trait.fields, 1)
            if trait.tag == "prototype" and name in self._elements and name not in within:
                if name not in self._traits:
                    own = _traits_of(self._elements[name])
                    self._traits[name] = [
                        replace(each, is_inherited=True) for each in own if each.tag != "piece"
                    ]
                yield from self._expanded(self._traits[name], (*within, name))


@dataclass(frozen=True, eq=False)
class Layer:
    images: list[str]
    names: list[str]
    offset: Point
    level: int  # from 1, or 0 while it is hidden
    says_flip: bool
    is_inherited: bool
    follows_a_property: bool

    @classmethod
    def read(cls, trait: Trait, marks: Mapping[str, str]) -> "Layer":
        fields, level = trait.fields, whole(trait.state.partition(";")[0], 1)
        follows = trait.tag == "emb2" and item(fields, 22) == "true"
        if trait.tag == "emb":
            levels = [split(each, ",") for each in fields[9:]]
            images, names = [each[0] for each in levels], [item(each, 1) for each in levels]
            offset, words = (whole(item(fields, 7)), whole(item(fields, 8))), fields[1:7]
        else:
            images, names = split(item(fields, 16), ","), split(item(fields, 17), ",")
            offset = whole(item(fields, 14)), whole(item(fields, 15))
            words = [item(fields, position) for position in (1, 4, 7, 19)]  # its commands and its name
            if follows and (followed := item(fields, 23).strip("{$}")) in marks:
                level = max(1, whole(marks[followed], 1) - whole(item(fields, 24), 1) + 1)
        level = max(0, min(level, len(images)))
        says_flip = bool(_FLIPS.search(" ".join(words)))
        return cls(images, names, offset, level, says_flip, trait.is_inherited, follows)

    def image(self, level: int) -> str:
        return self.images[level - 1] if level else ""

    def name(self, level: int) -> str:
        return item(self.names, level - 1) if level else ""

    def sides(self, beneath: str) -> tuple[int, int]:
        """Returns the levels that show the front and the back, if this layer turns the counter over.

        The front comes first, unless the names of the levels or of the images say that it is the weak face.
        `beneath` is the image that shows through a level that has none.
        """
        first, second = (1, 2) if self.level and self.images[1:] else (0, 1)
        named_weak = [bool(_WEAK_LEVEL.search(self.name(level))) for level in (first, second)]
        images = (self.image(level).strip() or beneath for level in (first, second))
        return (second, first) if named_weak == [True, False] or _is_back_of(*images) else (first, second)


def _is_back_of(image: str, other: str) -> bool:
    """Whether two images are named alike, but for a word that makes the first of them the back."""
    weak, full = (PurePosixPath(each).stem.lower() for each in (image, other))
    bare = (_WEAK_IMAGE.sub("", weak), _FULL_IMAGE.sub("", full))
    return bare[0] != weak and len({re.sub(r"[\W_]", "", each) for each in bare}) == 1


class ModulePiece:
    def __init__(self, traits: list[Trait]) -> None:
        """Takes the traits innermost first, which is the order in which they are drawn."""
        self._traits, basic = traits, traits[0]
        names = [item(basic.fields, 4), *(item(each.fields, 1) for each in self._tagged("basicName"))]
        self.image, self.basic_name = item(basic.fields, 3), next(filter(None, reversed(names)), "")
        state = split(basic.state, ";")
        self.map, self.slot_id = state[0], item(state, 3)
        self.point: Point = whole(item(state, 1)), whole(item(state, 2))

    def _tagged(self, *tags: str) -> Iterator[Trait]:
        return (trait for trait in self._traits if trait.tag in tags)

    @cached_property
    def layers(self) -> list[Layer]:
        marks: dict[str, str] = {}
        for mark in self._tagged("mark"):
            marks |= zip(split(";".join(mark.fields[1:]), ","), split(mark.state, ","), strict=False)
        layers = (Layer.read(trait, marks) for trait in self._tagged("emb", "emb2"))
        return [layer for layer in layers if any(layer.images)]

    @cached_property
    def _flip(self) -> Layer | None:
        """The layer that turns the counter over: one that says so, or else one of its own that can change.

        Failing those, it is a prototype's layer of two images, if the counter has no other picture beneath.
        """
        able = [each for each in self.layers if each.images[1:] or self.image]
        changing = (each for each in able if not each.is_inherited and (each.images[1:] or not each.level))
        lowest = [] if self.image else self.layers[:1]
        faces = (each for each in lowest if len(each.images) == 2 and not each.follows_a_property)
        return next(chain((each for each in able if each.says_flip), changing, faces), None)

    def _levels(self, side: int) -> Iterator[tuple[Layer, int]]:
        return (
            (each, each.sides(self.image)[side] if each is self._flip else each.level) for each in self.layers
        )

    def _face(self, side: int) -> tuple[Drawn, ...]:
        drawn = [
            (self.image, (0, 0)),
            *((each.image(level), each.offset) for each, level in self._levels(side)),
        ]
        return tuple(each for each in drawn if each[0].strip())

    @property
    def front(self) -> tuple[Drawn, ...]:
        return self._face(0)

    @property
    def back(self) -> tuple[Drawn, ...]:
        """The images on the counter's back.

        With no layer that flips it, this is its mask's picture, if any.
        """
        if self._flip:
            return self._face(1)
        masks = (item(mask.fields, 2) for mask in self._tagged("obs"))
        return tuple((image, (0, 0)) for image in masks if image)[:1]

    @property
    def name(self) -> str:
        name = self.basic_name
        for layer, level in self._levels(0):
            change = layer.name(level)
            if change.startswith("+"):
                name += change[1:]
            elif change.endswith("+"):
                name = change[:-1] + name
            else:
                name = change or name
        return name

    @property
    def texts(self) -> tuple[str, ...]:
        """The labels written over the picture, except those that a property or a script supplies."""
        texts = (label.state.strip() for label in self._tagged("label"))
        return tuple(text for text in texts if text and not re.search(r"[${<]", text))

    def is_back_of(self, other: "ModulePiece") -> bool:
        """Whether this is that counter, lying on its back. A saved game does not say what was inherited."""
        if not (flip := other._flip):
            return False
        front, back = flip.sides(other.image)
        levels = (each.level for each in self.layers if each.images == flip.images)
        return any(level == back or level not in (0, front) for level in levels)
