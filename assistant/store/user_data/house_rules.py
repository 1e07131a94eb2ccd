"""The owner's named sets of house rules. Each change is kept, so that it can be undone."""

import json
from collections.abc import Iterable

from assistant.core.errors import BadInput, quote
from assistant.core.house_rules import HouseRules
from assistant.core.values import did_you_mean
from assistant.core.words import listed
from assistant.store.database import Database
from assistant.wargame.game import Game

MOST_SETS = 50


class KeptHouseRules:
    """One game's sets. A row of the table `charts` holds all of them, as they stood after one change."""

    def __init__(self, database: Database, game: Game) -> None:
        self._database, self._game, self._id = database, game, f"house-rules/{game.id}"

    def _last(self) -> tuple[int, str] | None:
        query = "SELECT number, given FROM charts WHERE chart = ? AND NOT undone ORDER BY number DESC LIMIT 1"
        return next(iter(self._database.read(query, self._id)), None)

    def by_name(self) -> dict[str, HouseRules]:
        last = self._last()
        return {
            each.name: each for each in map(HouseRules.parse, self._database.parse(last[1]) if last else ())
        }

    def named(self, name: str) -> HouseRules:
        """Returns the set with this name. Raises `BadInput`, which lists the names that there are."""
        kept, name = self.by_name(), HouseRules.parse({"name": name}).name
        if name not in kept:
            others = f"; it has {listed(map(quote, kept))}" if kept else ""
            near = did_you_mean(name, list(kept))
            raise BadInput("", f"{self._game.title} has no house rules named {quote(name)}{near}{others}")
        return kept[name]

    def keep(self, rules: HouseRules) -> None:
        """Saves the set, in place of any that has its name."""
        with self._database.transaction():
            self._write((self.by_name() | {rules.name: rules}).values())

    def add(self, rules: HouseRules) -> None:
        """Saves a new set. Raises `BadInput` if its name is taken."""
        with self._database.transaction():
            self._check_is_free(rules.name)
            self.keep(rules)

    def _check_is_free(self, name: str) -> None:
        if name in self.by_name():
            raise BadInput("name", f"there is already a set named {quote(name)}")

    def rename(self, old: str, name: str) -> HouseRules:
        with self._database.transaction():
            renamed = self.named(old).but(name=HouseRules.parse({"name": name}).name)
            if renamed.name != old:
                self._check_is_free(renamed.name)
            self._write((self.by_name() | {old: renamed}).values())
        return renamed

    def delete(self, name: str) -> None:
        with self._database.transaction():
            gone = self.named(name)
            self._write(each for each in self.by_name().values() if each != gone)

    def _write(self, sets: Iterable[HouseRules]) -> None:
        if len(after := list(sets)) > MOST_SETS:
            raise BadInput("name", f"the limit is {MOST_SETS} sets for a game, so delete one first")
        if after != list(self.by_name().values()):
            given = json.dumps([each.as_json() for each in after])
            self._database.write("INSERT INTO charts (chart, given) VALUES (?, ?)", self._id, given)

    @property
    def can_undo(self) -> bool:
        return self._last() is not None

    def undo(self) -> None:
        """Takes back the last change to any of the game's sets."""
        with self._database.transaction():
            if not (last := self._last()):
                raise BadInput("", "there is no change to undo")
            self._database.write("UPDATE charts SET undone = 1 WHERE number = ?", last[0])
