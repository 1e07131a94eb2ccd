"""An attack's inputs and dice, and the controls for them, which the Combat view and the lab share."""

from collections.abc import Sequence
from typing import Any

from htpy import Node, b, div, p, small, span

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.core.words import capital, listed
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.events import Fought
from assistant.games.iron_tide.combat.odds import RESULTS, lines
from assistant.games.iron_tide.combat.outlook import Outlook
from assistant.games.iron_tide.combat.resolution import Combat
from assistant.games.iron_tide.movement.terrain import GROUNDS, SETTLEMENTS, Ground
from assistant.games.iron_tide.rolls import air_arrives
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import button, fold, group, toggle
from assistant.ui.framework.unit_list import ListedUnit, listed_units
from assistant.ui.games.iron_tide.battles.unit_chits import UnitChits
from assistant.ui.games.iron_tide.combat.air_rolls import AirRolls
from assistant.ui.games.iron_tide.combat.chit_book import ChitBook
from assistant.ui.games.iron_tide.combat.forces import Forces, stacks
from assistant.ui.games.iron_tide.form import DatedForm
from assistant.ui.play.attack_roll import AttackRoll, Terrain
from assistant.ui.play.part import Page
from assistant.wargame.attacks import REMARKS
from assistant.wargame.figures import Figure, Throw
from assistant.wargame.game import Event

ROLES = ("attacker", "defender")
LISTS = ("attackers", "defenders")


class AttackForm(AttackRoll[State], DatedForm):
    """An attack. Besides the fields of an `Outlook`, its inputs are the two lists of units.

    What is entered after them is the `roll`; the `air` rolls, by side; the sides whose air `arrived` by a
    roll that has its own entry; and in an entry from an earlier release, the `reading`: the code that the
    players gave for a cell that was not kept.
    """

    name = "attack"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.attackers = Forces(self, "attackers", "Attack")
        self.defenders = Forces(self, "defenders", "Defence")
        self.air, self.chits = AirRolls(page), ChitBook(page, self._forces_of)
        self.unit_chits = page.part(UnitChits)

    def side_of(self, role: str) -> Side:
        """Returns the side that is the "attacker" or the "defender"."""
        side: Side = self["side"]
        return side if role == "attacker" else SIDES.enemy[side]

    def _forces_of(self, side: Side) -> Forces:
        return self.attackers if side == self["side"] else self.defenders

    # Hidden chits

    @property
    def values(self) -> Inputs:
        """The inputs, without what they would tell of the chits that are hidden from the screen."""
        values = super().values
        lists = {name: values.get(name, ()) for name in LISTS}
        if not self._entry:
            force = self.attackers
            lists = {
                name: force.following_roster(units, "piece", force.refreshed) for name, units in lists.items()
            }
        return {**values, **{name: self._in_the_open(units) for name, units in lists.items()}}

    def _in_the_open(self, units: list[Any]) -> list[Any]:
        """Drops each hidden unit, or only its steps if a battle or Reveal has shown its strength."""
        seen = []
        for unit in listed_units(units):
            record = self.unit_chits if unit.get("piece") else self.chits
            if (side := unit.get("kept_by")) in (None, record.showing):
                seen.append(unit)
            elif self.number or (side, unit["name"]) in self.state.revealed:
                seen.append(ListedUnit({**unit, "steps": None}, unit.id))
            elif self.rolls:
                return []  # the roll would mislead, if it were read against the other units alone
        return seen

    def write(self, event: Event, number: int | None, corrects: bool) -> int | None:
        """Logs the attack in the place of its air rolls, unless that would tell a what-if's hidden chits."""
        units = (unit for name in LISTS for unit in self.shown.items(name))
        if self.open_game.is_overheard and any(unit.get("kept_by") for unit in units):
            return number
        return super().write(event, number or (self.air.number if self._is_draft else None), corrects)

    # The question

    @property
    def _is_draft(self) -> bool:
        return not (self.is_rolled or self.is_correcting)

    @property
    def air_rolls(self) -> dict[Side, int]:
        """The air roll of each side that has committed a point and rolled for it."""
        rolls = self.rolls.get("air", {}) if self.rolls or self.is_correcting else self.air.rolls
        flying = [self.side_of(role) for role in ROLES if self[f"{role}_air"]]
        return {side: rolls[side] for side in flying if side in rolls}

    def has_arrived(self, role: str) -> bool | None:
        """Returns whether that role's air arrived, or None if it is not committed or not rolled for yet."""
        side, rolls = self.side_of(role), self.air_rolls
        if side in rolls:
            return air_arrives(rolls[side], self.context)
        return self.rolls.get("arrived", {}).get(side) if self[f"{role}_air"] else None

    def awaits_air(self, role: str) -> bool:
        """Returns whether that role has committed air, and has yet to roll for it."""
        return bool(self[f"{role}_air"]) and self.has_arrived(role) is None

    @property
    def _terrain(self) -> list[Ground]:
        """The chosen terrain, or until there is one, the first line of the owner's table, or else clear."""
        known = list(lines(self.context.chart(RESULTS)))
        chosen = self.items("terrain")
        return [ground for ground in GROUNDS if ground in chosen] or known[:1] or ["clear"]

    @property
    def is_whole(self) -> bool:
        """Whether both sides have units."""
        return all(self[name] for name in LISTS)

    @property
    def is_settled(self) -> bool:
        """Whether every chit is drawn and all the air is rolled for, so that the odds are known."""
        is_undrawn = any(unit.get("chit") for name in LISTS for unit in self[name])
        return not (is_undrawn or any(map(self.awaits_air, ROLES)))

    @property
    def is_certain(self) -> bool:
        ruling = self.ask(Combat) if self.is_whole and self.is_settled else None
        return isinstance(ruling, Ruling) and len(ruling.answer.chances) == 1

    def facts(self) -> Inputs:
        attackers, defenders = (stacks(self[name]) for name in LISTS)
        return {
            **super().facts(),
            **{f"{role}_air": self.awaits_air(role) for role in ROLES},
            **{f"{role}_air_arrived": bool(self.has_arrived(role)) for role in ROLES},
            "terrain": self._terrain,
            "attackers": [
                [unit.model_dump(exclude={"hex", "position"}) for unit in stack] for stack in attackers
            ],
            "defenders": [unit for stack in defenders for unit in stack],
            "drawn": self.state.drawn,
        }

    def question(self) -> Combat | Outlook | None:
        """Returns a combat once the odds are known, and until then an outlook. Raises `BadInput`."""
        if not self.is_whole:
            return None
        return self.build(Combat) if self.is_settled else self.build(Outlook)

    # The journal

    def event(self) -> Event:
        if any(map(self.awaits_air, ROLES)):
            raise BadInput("", "roll for the air first (11.71)")
        combat = self.build(Combat)
        given = None if combat.ask(self.context).answer.result else self["reading"]
        return Fought.openly(combat, self.air_rolls, given, **self.remarks).but(units=self._pieces)

    @property
    def _pieces(self) -> tuple[int | None, ...]:
        """The roster's id of each attacker and then each defender, stack by stack. Empty if none has one."""
        units = (unit for name in LISTS for unit in sorted(self[name], key=lambda unit: unit["hex"]))
        ids = tuple(unit.get("piece") for unit in units)
        return ids if any(ids) else ()

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Fought):
            return None
        combat, inputs, arrived = event.combat, event.combat.as_json(), {}
        inputs["attackers"] = [
            unit | {"hex": hex} for hex, stack in enumerate(inputs["attackers"], 1) for unit in stack
        ]
        for unit, id in zip([*inputs["attackers"], *inputs["defenders"]], event.units, strict=False):
            unit["piece"] = id
        for role, side in zip(ROLES, (combat.side, SIDES.enemy[combat.side]), strict=True):
            if inputs.pop(f"{role}_air_arrived") and side not in event.air_rolls:
                arrived[side] = True
            inputs[f"{role}_air"] = side in arrived or side in event.air_rolls
        rolls = {"roll": inputs.pop("roll"), "air": dict(event.air_rolls), "arrived": arrived}
        return inputs | event.remarks, rolls | {"reading": event.result}

    # What the players can do

    def update(self, **inputs: object) -> None:
        """Changes some inputs. A correction then loses the result that was read for the old odds."""
        super().update(**inputs)
        if self.is_correcting and self["reading"] and inputs.keys() - set(REMARKS):
            self.enter(reading=None)

    @action
    def clear(self) -> None:
        if self._is_draft:
            self.air.forget()
        super().clear()

    @action
    def roll_air(self, role: str, face: int | None) -> None:
        side, roll = self.side_of(role), D6.or_rolled(face)
        if self.is_correcting:
            self.enter(air=self.air_rolls | {side: roll})
        elif self[f"{role}_air"]:
            self.air.enter(side, roll, enemy_flies=all(self[f"{each}_air"] for each in ROLES))

    @property
    def throw(self) -> Throw:
        """The dice with which the attacking side rolls, and their modifier."""
        return printed.throw(self.context, self["side"])

    @action
    def roll(self, face: int | None) -> None:
        """Enters the combat roll. A result that was read for another roll goes with that roll."""
        rolled, shown = self.roll_of(self.shown.throw.dice, face), self.shown
        is_another = shown["roll"] not in (None, rolled["roll"])
        self._enter(**rolled, reading=None if is_another else shown["reading"])

    def _enter(self, **rolls: object) -> None:
        """Enters dice. The first roll takes the draft's air rolls into the entry."""
        if not self._is_draft:
            self.enter(**rolls)
            return
        air = self.air_rolls
        if self.air.stand_apart:
            self.enter(arrived={side: air_arrives(roll, self.context) for side, roll in air.items()}, **rolls)
        else:
            self.enter(air=air, **rolls)
        self.air.forget()

    # The controls

    def terrain_at(self, hex: Hex) -> Terrain | None:
        facts = self.context.board.hexes.get(hex)
        if not (facts and (grounds := [each for each in GROUNDS if each in facts.terrain])):
            return None
        inputs = {"terrain": grounds, "town": any(each in facts.terrain for each in SETTLEMENTS)}
        return Terrain(capital(listed(facts.terrain).replace("_", " ")), inputs)

    def forces(self, totals: tuple[int, int] | None = None, earlier: Sequence[Inputs] = ()) -> Node:
        """Draws the choice of side and both sides' cards. `totals` are the strengths that count.

        An empty card offers the forces of the side's `earlier` attacks.
        """
        attack, defence = totals or (None, None)
        ours = [each for each in earlier if each["side"] == self["side"]]
        offence = (
            self._tally(
                "attacker_artillery", "Artillery", "Attacking artillery", printed.MOST_ARTILLERY[self["side"]]
            ),
            self._tally("attacker_divisions", "Divisions", "Whole divisions", printed.MOST_DIVISIONS),
            self._air("attacker", "Attacking air"),
        )
        is_whole_division = bool(self["defender_integrity"])
        guard = (
            self._tally(
                "defender_artillery", "Artillery", "Defending artillery", printed.MOST_DEFENDING_ARTILLERY
            ),
            button(
                "Division",
                do(self.set, "defender_integrity", not is_whole_division),
                name="Defending division",
                on=is_whole_division,
            ),
            self._air("defender", "Defending air"),
        )
        return [
            self.sides(),
            self.attackers.card(attack, ours, group("Attacking support", offence, style="row support")),
            self.defenders.card(defence, ours, group("Defending support", guard, style="row support")),
        ]

    def ground(self) -> Node:
        """Draws the controls for the defender's position and terrain."""
        position = group(
            "Position",
            self.flag("town", "Town"),
            self.flag("across_river", "River"),
            self.either("position", "entrenchment", "Entrenched"),
            self.either("position", "westwall", "Westwall"),
        )
        return div(".card", data_key="ground")[position, self._lines()]

    def rarities(self, *more: Node) -> Node:
        """Draws the folds for what is seldom needed, and then any `more`."""
        return div(".card.folded", data_key="rarities")[
            fold(
                "Chits not drawn yet",
                self.attackers.undrawn_pad(),
                self.defenders.undrawn_pad(),
                p(".hint")["Add a regiment by its box. Tap its counter when the chit is drawn (9.0)."],
            ),
            fold(
                "What counts, and your own shift",
                p(".hint")[
                    f"Artillery supports from up to {printed.ARTILLERY_RANGE(self.context)} hexes; beside "
                    "the enemy it fights as a unit instead (11.5). A river counts only if every attacker "
                    "is across it (11.21). A second regiment starts a new stack (8.3). Tap a counter to "
                    "change its supply, steps or stack."
                ],
                self.count("other_shift", "Other shift", range(-9, 10)),
            ),
            more,
        ]

    def _tally(self, name: str, caption: str, label: str, limit: Figure) -> Node:
        """Draws a button that counts up by one at each tap, and after `limit` goes back to none."""
        count, most = self[name] or 0, limit(self.context)
        face = [span[caption], b[count] if count and most > 1 else None]
        tap = do(self.set, name, count + 1 if count < most else 0)
        return button(face, tap, name=label, on=bool(count), repeats=most > 1)

    def _air(self, role: str, label: str) -> Node:
        is_on, arrived = bool(self[f"{role}_air"]), self.has_arrived(role)
        fate = None if arrived is None else small["arrived" if arrived else "missed"]
        return button([span["Air"], fate], do(self.set, f"{role}_air", not is_on), name=label, on=is_on)

    def _lines(self) -> Node:
        """Draws a button for each terrain. With several defending hexes, several can be on."""
        chosen, has_several = self._terrain, len(stacks(self["defenders"])) > 1

        def after(ground: Ground) -> list[Ground]:
            return sorted({*chosen} ^ {ground}) if has_several else [ground]

        buttons = [
            toggle(GROUNDS[ground], do(self.set, "terrain", after(ground)), ground in chosen)
            for ground in GROUNDS
        ]
        return group("Terrain", buttons, style="row wraps")
