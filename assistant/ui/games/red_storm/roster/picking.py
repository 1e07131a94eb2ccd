"""The roster's units in a form: one tap takes a unit, with its rating, its hits and its assets."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from htpy import Node, div, h3, p, small

from assistant.core.words import counted, listed
from assistant.games.red_storm.roster.effects import chosen_asset
from assistant.games.red_storm.roster.units import AIRBORNE, Harm, LandUnit
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import switch
from assistant.ui.games.red_storm.roster.remembering import remember_units
from assistant.ui.play.roll_form import RollForm
from assistant.ui.views.roster.roster_buttons import roster_buttons
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import Side


def status(unit: LandUnit) -> str:
    """Says what the roster knows of a unit: its rating, and any hits and assets."""
    counter = unit.counter
    facts = [f"rating {counter.rating}" if counter.rating else "no rating yet"]
    facts += [counted(unit.hits, "hit")] * bool(unit.hits)
    facts += [f"carries {listed(unit.assets)}"] if unit.assets else []
    return ", ".join(["armour unit"] * counter.armour + facts)


def caption(unit: LandUnit) -> Node:
    """Draws a unit's name for a button, over whatever the roster knows of it."""
    unbroken = status(unit).replace("rating ", "rating\N{NBSP}").replace(" hit", "\N{NBSP}hit")
    return [str(unit), small[unbroken] if unit.counter.rating or unit.hits or unit.assets else None]


class RosterForm(RollForm[State]):
    """A roll in which units of the roster can take part. A rating that the roster lacks is learnt from it."""

    # Each input that holds a unit's id, with the prefix of the inputs that the unit fills in.
    roles: ClassVar[Mapping[str, str]]
    filled: ClassVar[tuple[str, ...]] = ("rating", "hits")

    def _facts_of(self, role: str, id: int | None) -> dict[str, Any]:
        """Returns the inputs that a unit gives in that role, which are none if it is not in play."""
        unit = self.state.position.units.get(id or 0)
        if not (unit and unit.on_roster):
            return {}
        counter = unit.counter
        facts = {
            "rating": counter.rating,
            "armour": counter.armour,
            "hits": unit.hits,
            "assets": [*unit.assets],
        }
        return {self.roles[role] + name: facts[name] for name in self.filled}

    @property
    def values(self) -> Inputs:
        """Every input. In a draft, a unit's follow the roster until the players set them."""
        values = dict(super().values)
        if not self._entry:
            for role in self.roles:
                values |= self._facts_of(role, self.draft.get(role))
            values |= self.draft
        return values

    def _follow_roster(self, role: str) -> None:
        """Drops whatever the draft holds of that role's unit, which the roster then gives afresh."""
        names = {self.roles[role] + name for name in self.filled}
        names |= set() if self._facts_of(role, self.draft.get(role)) else {role}
        self.draft = {name: each for name, each in self.draft.items() if name not in names}

    @action
    def take(self, role: str, id: int | None) -> None:
        """Gives a role to a unit of the roster, or with None, to no unit."""
        if role in self.roles:
            super().update(**{role: id}, **self._facts_of(role, id))
            if not self.is_correcting:
                self._follow_roster(role)

    def update(self, **inputs: object) -> None:
        """Changes some inputs. A rating that is not the picked unit's means another unit, so it is let go."""
        for role, prefix in self.roles.items():
            known = self._facts_of(role, self[role]).get(rating := f"{prefix}rating")
            if known and inputs.get(rating, known) != known:
                inputs = {role: None, **inputs}
        super().update(**inputs)

    @action
    def same_again(self) -> None:
        """Begins a draft with the same inputs, but with the roster's units as the roll has left them."""
        if self.is_rolled:
            super().same_again()
            for role in filter(self.draft.get, self.roles):
                self._follow_roster(role)

    def write(self, event: Event, number: int | None, corrects: bool) -> int | None:
        if not (ids := [id for role in self.roles if (id := getattr(event, role, None))]):
            return super().write(event, number, corrects)
        with self.open_game.one_action():
            number = super().write(event, number, corrects)
            remember_units(self.open_game, ids)
        return number

    @action
    def give_up(self, asset: str) -> None:
        self.enter(gives_up=asset)

    def picker(self, role: str, title: str, side: Side, only_airborne: bool = False) -> Node:
        """Draws a button for each of that side's units on the roster, or nothing in a game with none."""
        units = [
            unit
            for unit in self.state.position.roster
            if unit.side == side and (unit.counter.formation == AIRBORNE or not only_airborne)
        ]

        def tap(id: int) -> Any:
            return do(self.take, role, None if id == self[role] else id)

        if not units:
            return None
        is_unrated = self._facts_of(role, self[role]) and not self[f"{self.roles[role]}rating"]
        hint = "Tap its rating too, just this once." if is_unrated else None
        picked = next((unit for unit in units if unit.id == self[role]), None)
        if role == "attacker" and picked and picked.counter.kind_unknown:
            hint = "Is it armour? If so, tap Armour before you roll, just this once."
        return div(".roster-picks", data_key=f"roster {role}")[
            h3[f"{title} from the roster"],
            roster_buttons(title, units, tap, [self[role]], caption=caption),
            p(".hint")[hint] if hint else None,
        ]

    def warnings(self, role: str) -> Node:
        """Draws any doubts about that role's unit. It goes under its controls, so as not to move them."""
        unit = self.state.position.units.get(self[role] or 0)
        doubts = [*self._doubts(role, unit)] if unit and unit.on_roster else []
        return (
            div(".roster-picks", data_key=f"warnings {role}")[(p(".finding.bad")[each] for each in doubts)]
            if doubts
            else None
        )

    def _doubts(self, role: str, unit: LandUnit) -> Iterator[str]:
        """Yields a warning for each way in which the roll disagrees with the roster. None forbids it."""
        if role == "attacker" and unit.id in self.state.now.attackers and not self["is_second"]:
            yield f"{unit} has already attacked this turn. A unit attacks only one space a turn."
        prefix, differing = self.roles[role], []
        if "hits" in self.filled and (self[f"{prefix}hits"] or 0) != unit.hits:
            differing.append(counted(unit.hits, "hit"))
        if "assets" in self.filled and sorted(self.items(f"{prefix}assets")) != sorted(unit.assets):
            differing += unit.assets or ["no assets"]
        if differing:
            yield f"On the roster, {unit} has {listed(differing)}. If that is wrong, change it there first."

    def asset_choice(self, harm: Harm | None, assets: list[Any]) -> Node:
        """Draws the choice of which asset goes, if the unit has two kinds and the roll costs it one."""
        if not (harm and (harm.destroyed or harm.returned) and len({*assets}) > 1):
            return None
        verb = "Lose" if harm.destroyed else "Return"
        chosen = chosen_asset(assets, self.shown["gives_up"])
        choices = {asset: f"{verb} the {asset}" for asset in assets}
        return switch("The asset that goes", choices, chosen, lambda asset: do(self.give_up, asset))
