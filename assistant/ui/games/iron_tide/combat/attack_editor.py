"""The form of an attack, which the Combat view and the lab share."""

from collections.abc import Callable
from typing import Any

from htpy import Node, b, div, p, small, span

from assistant.core.dice import D6, TWO_D6
from assistant.games.iron_tide.combat.events import AirFlown, Fought
from assistant.games.iron_tide.combat.odds import RESULTS, lines
from assistant.games.iron_tide.combat.outlook import Outlook
from assistant.games.iron_tide.combat.resolution import Combat
from assistant.games.iron_tide.combat.shifts import ARTILLERY_RANGE, MOST_ARTILLERY, MOST_DIVISIONS
from assistant.games.iron_tide.movement.terrain import GROUNDS, Ground
from assistant.games.iron_tide.rolls import air_arrives
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.units import ENEMY, Side
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import button, fold, group, toggle
from assistant.ui.games.iron_tide.combat.force import Force
from assistant.ui.games.iron_tide.combat.force_card import ForceCard
from assistant.ui.games.iron_tide.form import Clock, DatedForm
from assistant.ui.play.part import Page

_BLANK: dict[str, Any] = {"attacker_artillery": 0, "attacker_divisions": 0, "other_shift": 0}


class AttackEditor(DatedForm):
    name = "attack"

    def __init__(self, page: Page[State], clock: Clock) -> None:
        super().__init__(page, clock)
        self.on_change: Callable[[], None] = lambda: None
        self.attackers, self.defenders = Force(self.changed), Force(self.changed)
        self._attack_card = ForceCard(page, "attackers", "Attack", self.attackers)
        self._defence_card = ForceCard(page, "defenders", "Defence", self.defenders)
        self._fought: Combat | None = None  # as it was rolled, though the game's turn moves on
        self._flights: dict[str, int | None] = {}  # the event of the "attacker" or "defender" air roll
        self.values["side"] = "german"
        self.clear()

    @property
    def side(self) -> Side:
        return "german" if self.values["side"] == "german" else "allied"

    def side_of(self, who: str) -> Side:
        return self.side if who == "attacker" else ENEMY[self.side]

    def changed(self) -> None:
        super().changed()
        self._fought = None
        if self.attackers.side != self.side:
            self.attackers.change_sides(self.side)
            self.defenders.change_sides(ENEMY[self.side])
        self.on_change()

    def catch_up(self) -> None:
        for force in (self.attackers, self.defenders):
            force.drop_secrets(self.seat.sees)
        for who, event in list(self._flights.items()):
            if event and not self.open_game.stands(event):
                self.commit_air(who, True)
        super().catch_up()

    def leave_game(self) -> None:
        self._flights = dict.fromkeys(self._flights)
        self.changed()
        self._in_hand = None

    @action
    def clear(self) -> None:
        self.values, self._flights = {"side": self.side, **_BLANK}, {}
        self.attackers.clear(self.side)
        self.defenders.clear(ENEMY[self.side])
        self.changed()
        self._in_hand = None

    @action
    def commit_air(self, who: str, is_committed: bool) -> None:
        self._flights.pop(who, None)
        self.update(**{f"{who}_air": is_committed, f"{who}_air_arrived": False})

    @action
    def roll_air(self, who: str, face: int | None) -> None:
        flown = AirFlown(side=self.side_of(who), roll=D6.or_rolled(face))
        self._flights[who] = self.open_game.record(flown).number if self.open_game.is_logging else None
        self.update(**{f"{who}_air": False, f"{who}_air_arrived": air_arrives(flown.roll)})

    @action
    def roll(self, face: int | None) -> None:
        """A second roll corrects the first."""
        if isinstance(combat := self.question(), Combat):
            fought = combat.but(roll=TWO_D6.or_rolled(face))
            if not self._is_private:
                self.keep(Fought.openly(fought))
                self.notices.message = None  # the result is on the screen
            self._fought = fought

    @property
    def _is_private(self) -> bool:
        """Hidden chits stay out of the log of a what-if that the other side can open."""
        units = (*self.attackers.units, *self.defenders.units)
        return self.open_game.is_overheard and any(unit.kept_by for unit in units)

    @property
    def _terrain(self) -> list[Ground]:
        """Until one is chosen, the first line of the owner's table."""
        known = list(lines(self.context.chart(RESULTS)))
        return [ground for ground in known if ground in self.values.get("terrain", ())] or known[:1]

    def given(self) -> dict[str, Any] | None:
        """The fields of an outlook, or None while a side has no units."""
        if not (self.attackers.units and self.defenders.units):
            return None
        return self.values | {
            "turn": self.clock.turn,
            "terrain": self._terrain,
            "attackers": [
                [unit.model_dump(exclude={"hex"}) for unit in stack] for stack in self.attackers.stacks
            ],
            "defenders": self.defenders.units,
            "drawn": self.state.drawn,
        }

    def question(self) -> Combat | Outlook | None:
        """A combat, once every chit is drawn and all the air is rolled for."""
        if self._fought:
            return self._fought if self.open_game.saved else self._fought.but(turn=self.clock.turn)
        if not (given := self.given()):
            return None
        is_undrawn = any(unit.chit for unit in (*self.attackers.units, *self.defenders.units))
        if is_undrawn or given.get("attacker_air") or given.get("defender_air"):
            return Outlook.parse(given)
        return Combat.parse({name: value for name, value in given.items() if name in Combat.model_fields})

    def draw(self, totals: tuple[int, int] | None = None) -> Node:
        attack, defence = totals or (_printed(self.attackers), _printed(self.defenders))
        is_new = not self.attackers.units and not self.defenders.units
        offence = (
            self._tally("attacker_artillery", "Artillery", "Attacking artillery", MOST_ARTILLERY[self.side]),
            self._tally("attacker_divisions", "Divisions", "Whole divisions", MOST_DIVISIONS),
            self._air("attacker", "Attacking air"),
        )
        guard = (
            self._tally("defender_artillery", "Artillery", "Defending artillery", 1),
            button(
                "Division",
                do(self.set, "defender_integrity", not self._has("defender_integrity")),
                name="Defending division",
                on=self._has("defender_integrity"),
            ),
            self._air("defender", "Defending air"),
        )
        return [
            # A new attack scrolls back to the top.
            div(data_key=f"start {is_new}", data_reveal=is_new)[self.sides()],
            self._attack_card.draw(attack, group("Attacking support", offence, style="row support")),
            self._defence_card.draw(defence, group("Defending support", guard, style="row support")),
        ]

    def ground(self) -> Node:
        position = group(
            "Position",
            self.flag("town", "Town"),
            self.flag("across_river", "River"),
            self.either("position", "entrenchment", "Entrenched"),
            self.either("position", "westwall", "Westwall"),
        )
        return div(".card", data_key="ground")[position, self._lines()]

    def rarities(self, *more: Node) -> Node:
        return div(".card.folded", data_key="rarities")[
            fold(
                "Chits not drawn yet",
                self._attack_card.undrawn_keys(),
                self._defence_card.undrawn_keys(),
                p(".hint")["Add a regiment by its box. Tap its counter when the chit is drawn (9.0)."],
            ),
            fold(
                "What counts, and your own shift",
                p(".hint")[
                    f"Artillery supports from up to {ARTILLERY_RANGE} hexes; beside the enemy it fights as "
                    "a unit instead (11.5). A river counts only if every attacker is across it (11.21). A "
                    "second regiment starts a new stack (8.3). Tap a counter for its supply, nation, steps "
                    "or stack."
                ],
                self.count("other_shift", "Other shift", range(-9, 10)),
            ),
            more,
        ]

    def _has(self, name: str) -> bool:
        return bool(self.values.get(name))

    def _tally(self, name: str, caption: str, label: str, most: int) -> Node:
        """Each tap adds one, and after the most comes none."""
        count = self.values.get(name, 0)
        face = [span[caption], b[count] if count and most > 1 else None]
        return button(face, do(self.set, name, count + 1 if count < most else 0), name=label, on=bool(count))

    def _air(self, who: str, label: str) -> Node:
        is_on = self._has(f"{who}_air") or who in self._flights
        fate = ("arrived" if self._has(f"{who}_air_arrived") else "missed") if who in self._flights else None
        return button(
            [span["Air"], small[fate] if fate else None],
            do(self.commit_air, who, not is_on),
            name=label,
            on=is_on,
        )

    def _lines(self) -> Node:
        """With several defending hexes, each one's terrain may be marked."""
        chosen = self._terrain

        def after(ground: Ground) -> list[Ground]:
            return sorted({*chosen} ^ {ground}) if self.defenders.stacks[1:] else [ground]

        buttons = [
            toggle(GROUNDS[ground], do(self.set, "terrain", after(ground)), ground in chosen)
            for ground in lines(self.context.chart(RESULTS))
        ]
        return group("Terrain", buttons, style="row wraps") if buttons else None


def _printed(force: Force) -> str:
    total = sum(unit.strength or 0 for unit in force.units)
    return f"{total or ''}{'+?' if total else '?'}" if any(unit.chit for unit in force.units) else str(total)
