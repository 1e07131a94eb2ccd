"""The counters and set-ups that came from a module, kept so that the module is not needed again."""

import json
from typing import Annotated, Any, Self

from pydantic import Field, model_validator

from assistant.core.errors import BadInput
from assistant.core.files import Format
from assistant.core.hexes import AnyHex
from assistant.core.values import Flag, Name, Reason, Value, Whole
from assistant.store.pictures.library import PictureId
from assistant.store.user_data.user_data import UserData

TRAY = Format("tabletop-assistant-tray", 1, "list of a module's counters", 50)
LINKS = Format("tabletop-assistant-tray-links", 1, "list of entered counters", 5)
MOST_IN_A_TRAY, MOST_SET_UPS, MOST_SPOTS = 10_000, 500, 200_000
PHOTOGRAPHED = "photo "  # begins the key of a counter that was cut from a photo, and came from no module


class TrayCounter(Value):
    """A counter as a VASSAL module or a photo shows it. Its figures appear only in its pictures."""

    key: Name  # the same each time that the module is imported
    name: Name
    about: Name | None = None  # where the module files it, and any text over its picture
    front: PictureId | None = None
    back: PictureId | None = None

    @property
    def is_photographed(self) -> bool:
        return self.key.startswith(PHOTOGRAPHED)


class Spot(Value):
    """Where a set-up puts one counter. With neither a hex nor a pixel, it is beside the map."""

    counter: Name
    hex: AnyHex | None = None  # by the module's labels
    pixel: tuple[Name, Whole, Whole] | None = None  # one of the module's boards, and a point of its image
    flipped: Flag = False


class SetUp(Value):
    name: Name
    spots: Annotated[tuple[Spot, ...], Field(max_length=MOST_SPOTS)]


class Tray(Value):
    module: Name
    counters: Annotated[tuple[TrayCounter, ...], Field(max_length=MOST_IN_A_TRAY)]
    set_ups: Annotated[tuple[SetUp, ...], Field(max_length=MOST_SET_UPS)] = ()
    pictures: dict[Name, PictureId] = Field(default_factory=dict)  # the picture of each board imported so far
    notes: tuple[Reason, ...] = ()  # what could not be read

    @model_validator(mode="after")
    def _sets_up_its_own(self) -> Self:
        keys = {counter.key for counter in self.counters}
        if any(spot.counter not in keys for set_up in self.set_ups for spot in set_up.spots):
            raise BadInput("set_ups", "one names a counter that is not in the list")
        return self


class _Links(Value):
    links: dict[Name, Whole]


class Trays:
    """The stored trays of imported counters, one for each board."""

    def __init__(self, user_data: UserData) -> None:
        self._user_data = user_data
        self._last: tuple[Any, Tray | None] = None, None  # cached, since validating a large tray is slow

    def tray(self, board: str) -> Tray | None:
        stored = self._user_data.recall(board, "tray")
        if stored != self._last[0]:
            self._last = stored, Tray.parse(TRAY.read(json.dumps(stored).encode())) if stored else None
        return self._last[1]

    def keep(self, board: str, tray: Tray) -> None:
        """Saves a board's tray, with any photographed counters of the one before.

        A tray of photographed counters alone is added to the one before.
        Its links are kept, so a module's new version finds its counters entered.
        """
        if (old := self.tray(board)) and old.module == tray.module:
            tray = tray.but(pictures=old.pictures | tray.pictures)
        keys = {each.key for each in tray.counters}
        if old and all(each.is_photographed for each in tray.counters):
            tray = old.but(
                counters=(*(each for each in old.counters if each.key not in keys), *tray.counters)
            )
            keys = {each.key for each in tray.counters}
        if old and (
            photos := [each for each in old.counters if each.is_photographed and each.key not in keys]
        ):
            tray = tray.but(counters=(*tray.counters, *photos))
        self._user_data.remember(
            board, "tray", TRAY.stamp(tray.model_dump(mode="json", exclude_defaults=True))
        )

    def links(self, board: str) -> dict[str, int]:
        """Returns, for each tray counter's key, the id of the owner's counter that it was entered as."""
        stored = self._user_data.recall(board, "tray links")
        return _Links.parse(LINKS.read(json.dumps(stored).encode())).links if stored else {}

    def link(self, board: str, key: str, id: int) -> None:
        self.link_all(board, {key: id})

    def link_all(self, board: str, links: dict[str, int]) -> None:
        self._user_data.remember(board, "tray links", LINKS.stamp({"links": self.links(board) | links}))
