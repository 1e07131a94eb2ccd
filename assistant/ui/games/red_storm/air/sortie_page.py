"""A strike or an interdiction: the units over one space, their loss rolls, and their attack."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Self

from htpy import Node, b, h3, p, small

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.core.words import counted, listed, percent, signed
from assistant.games.red_storm import from_state
from assistant.games.red_storm.air.events import Interdicted, Struck, TacticalFlight
from assistant.games.red_storm.air.losses import AirstrikeLoss
from assistant.games.red_storm.air.strikes import Interdiction, Strike, loss_roll
from assistant.games.red_storm.air.units import Sector
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.movement.terrain import air_cover
from assistant.games.red_storm.roster import effects
from assistant.games.red_storm.roster.units import Harm
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    cited,
    columns,
    fold,
    group,
    verdict,
)
from assistant.ui.framework.unit_list import listed_units
from assistant.ui.games.red_storm.air.flight_form import FlightForm, loss_card
from assistant.ui.games.red_storm.air.rolls import DiceRunForm, split_rolls
from assistant.ui.games.red_storm.air.wings import AirTray, air_unit, flight
from assistant.ui.games.red_storm.inputs import HITS
from assistant.ui.games.red_storm.roster.picking import RosterForm
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import refusal, way_to_chart
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES


class SortiePage(FlightForm, RosterForm, DiceRunForm):
    """A strike or an interdiction.

    A unit's loss roll is entered as "loss ID". "back ID" says that a logged entry turned the unit back.
    """

    noun = "mission"
    roles: ClassVar[Mapping[str, str]] = {"target": "target_"}
    _approaching = per_step[int | None](None)  # the id of the unit whose loss roll is shown

    def __init__(self, page: Page[State], mission: type[Strike] | type[Interdiction], title: str) -> None:
        self.name, self.title, self.asked = f"{mission.name} form", title, mission
        super().__init__(page)
        self._mission, self._most, self._is_strike = mission.name, mission.most, mission is Strike
        self.meanings = ("hit", "hit" if self._is_strike else "stop")
        self._tray = AirTray(self, "units", "Unit", mission.most + 1)  # the rule itself refuses one too many

    def start(self) -> Inputs:
        """Returns an empty draft. A side strikes in its own step, and interdicts in the enemy's."""
        phasing = self.state.phasing
        return {
            **super().start(),
            **({"side": SIDES.enemy[phasing]} if phasing and not self._is_strike else {}),
        }

    def facts(self) -> Inputs:
        return {**super().facts(), "units": [*map(air_unit, self.items("units"))]}

    @property
    def _losses(self) -> dict[int, AirstrikeLoss]:
        """Each unit's loss roll, whether it has been made or not, by the unit's id."""
        space = {
            "no_enemy": not (self._is_strike or self["has_enemy"]),
            "friendly_unit": bool(self["friendly_unit"]),
        }
        return {
            unit.id: loss_roll(air_unit(unit), self.sky, roll=self[f"loss {unit.id}"], **space)
            for unit in listed_units(self.items("units"))
        }

    @property
    def _turned_back(self) -> tuple[int, ...]:
        """The places of the units that do not get through: by the chart, or else as it was logged."""
        by_chart = ((id, loss.turns_back(self.context)) for id, loss in self._losses.items())
        return tuple(
            at for at, (id, back) in enumerate(by_chart) if (self[f"back {id}"] if back is None else back)
        )

    def question(self, rolls: Sequence[int]) -> Any:
        return super().question(rolls).without(self._turned_back)

    def event(self) -> Event:
        flown, losses = super().question(self.resolved()[0].rolls), tuple(self._losses.values())
        given = {"side": self["side"], "sector": self["sector"], "turned_back": self._turned_back}
        given["losses"] = losses if any(loss.roll for loss in losses) else ()
        given["air_losses"] = effects.losses_on_approach(
            self.state, self["side"], flown.units, losses, self.context
        )
        given |= {"target": self["target"], "harm": self._harm, "was_placed": self._was_placed}
        return Struck(strike=flown, **given) if self._is_strike else Interdicted(interdiction=flown, **given)

    @property
    def _harm(self) -> Harm | None:
        """What the dice so far do to the roster's target."""
        if not (self["target"] and self["rolls"]):
            return None
        mission, ruling = self.resolved()
        hits = ruling.answer.hits if mission.units else None
        return effects.harm_from_the_air(
            self.state, self["target"], hits, bool(self["at_asset"]), self["gives_up"]
        )

    def _on_the_roster(self, shown: Self) -> Node:
        """Draws what the roster has made of the mission, with any choice of asset."""
        if not (shown.rolls and isinstance(event := shown.event(), TacticalFlight)):
            return None
        lines = effects.roster_lines(shown.state, event.harm, event.air_losses)
        unit = shown.state.position.units.get(event.target or 0)
        choice = self.asset_choice(event.harm, [*unit.assets] if unit else [])
        return card("On the roster", choice, cited(lines, "orders")) if lines else None

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not (isinstance(event, TacticalFlight) and isinstance(event.flown, self.asked)):
            return None
        who = {"sector": event.sector, **({"side": event.side} if event.side else {})}
        inputs, rolls = split_rolls(event.flown.as_json() | who)
        inputs |= {"target": event.target, "was_placed": event.was_placed}
        if asset := event.harm and (event.harm.destroyed or event.harm.returned):
            rolls["gives_up"] = asset
        for at, (unit, loss) in enumerate(zip(listed_units(inputs["units"]), event.losses, strict=False)):
            inputs |= loss.model_dump(include={"superiority", "friendly_unit"})
            inputs["has_enemy"] = not loss.no_enemy
            rolls |= {f"loss {unit.id}": loss.roll} if loss.roll else {}
            rolls |= {f"back {unit.id}": True} if at in event.turned_back else {}
        return inputs, rolls

    @property
    def unsaved_correction(self) -> dict[str, Any] | None:
        """Names each unit's loss roll by the id that the unit has once it is read back from plain data."""
        kept = super().unsaved_correction
        if kept and kept["changes"]:
            units = self.items("units")
            rolls = {"rolls": tuple(self.items("rolls"))}
            for old, new in zip(listed_units(units), listed_units(map(dict, units)), strict=True):
                rolls |= {f"{name} {new.id}": self[f"{name} {old.id}"] for name in ("loss", "back")}
            kept["changes"] = kept["changes"][0], ([], {name: each for name, each in rolls.items() if each})
        return kept

    @property
    def _was_placed(self) -> bool:
        """Whether the units were taken from those that an earlier entry left over their space."""
        return bool(self["was_placed"] and from_state.placed_for(self.state, self["side"], self.question(())))

    @property
    def _may_wait(self) -> bool:
        """Whether every loss roll is made, and no die of the attack."""
        return not self["rolls"] and all(loss.roll for loss in self._losses.values())

    @property
    def has_dice_to_roll(self) -> bool:
        return not self._may_wait and super().has_dice_to_roll

    @action
    def attack_with(self, inputs: Inputs, target: int | None) -> None:
        """Begins an attack by air units that are over their space, on the draft's target or else theirs."""
        self.update(**inputs, was_placed=True)
        if target and not self["target"]:
            self.take("target", target)

    @staticmethod
    def _inputs_of(mission: Strike | Interdiction, sector: Sector | None) -> Inputs:
        return mission.model_dump(mode="json", include={"units", "terrain", "at_asset"}) | {"sector": sector}

    @action
    def roll(self, die: int, face: int | None) -> None:
        """Enters a die. If anything was logged since the loss rolls, the attack is an entry of its own."""
        shown = self.shown
        if (
            shown.number
            and self.is_rolled
            and shown._may_wait
            and shown.number != self.open_game.line[-1].number
        ):
            self.attack_with(self._inputs_of(shown.question(()), shown["sector"]), shown["target"])
        super().roll(die, face)

    def _waiting(self) -> Node:
        """Draws a button for each of the side's missions that is over its space, and may still attack."""
        buttons = []
        for each in () if self.is_correcting else from_state.waiting(self.state, self["side"], self._mission):
            target = self.state.position.units.get(each.target or 0)
            where = [f"over {target}"] * bool(target) + [*each.mission.terrain, each.sector]
            units = f"Attack with {listed(each.mission.units)}"
            tap = do(self.attack_with, self._inputs_of(each.mission, each.sector), each.target)
            buttons.append(
                button([units, small[", ".join(filter(None, where))]], tap, style="toggle", name=units)
            )
        return card("Past their loss rolls", buttons) if buttons else None

    @action
    def roll_loss(self, id: int, face: int | None) -> None:
        if id in self.shown._losses:
            self.enter(**{f"loss {id}": D10.or_rolled(face)})

    @action
    def approach(self, id: int) -> None:
        self._approaching = id

    def draw(self, shown: Self) -> Node:
        inputs = [self.who_and_where(), None if shown["units"] else self._waiting(), self._space()]
        if not shown["units"]:
            hint = f"Up to {self._most} may attack one space."
            return [verdict("?", b["Tap each air unit"], hint, style="waiting"), columns(inputs)]
        try:
            mission, ruling = shown.resolved()
        except BadInput as error:
            return [refusal(error, self.clear_button()), columns(inputs, way_to_chart(error))]
        approach = None if shown._was_placed or (self.is_rolled and mission.rolls) else self._approach(shown)
        if not mission.units:
            stopped = verdict(0, b["No air unit gets through"], style=shown["side"])
            return [stopped, columns(inputs, [approach, self._on_the_roster(shown), self.onward()])]
        attackers = flight(mission.units, shown["side"])
        dice = self.dice_run("The attack", ruling.answer.ratings, mission.rolls, attackers)
        later = (
            button("Attack later", do(self.clear))
            if self.is_rolled and shown.number and shown._may_wait
            else None
        )
        return [
            self._verdict(ruling, shown["side"], shown._was_placed or shown._may_wait),
            columns(
                inputs,
                [approach, later, dice, self._on_the_roster(shown)],
                self._chances(ruling, bool(shown.rolls) or shown._was_placed),
            ),
        ]

    def _adder(self) -> Node:
        """Draws the pad, under the revealed deployment's tactical units in the sector while they may fly."""
        side, sector, tray = self["side"], self["sector"], self._tray
        if warning := from_state.too_late(self.state, side, self._mission):
            return [p(".finding.bad")[warning], tray.adder(self.state, side)]
        plan = self.state.now.plans.get(side)
        if not (plan and sector and plan.boxes(sector).tactical):
            return tray.adder(self.state, side)
        free = from_state.without(from_state.yet_to_fly(self.state, side, sector), map(air_unit, tray.units))
        return [
            tray.offer(side, free, "No other unit in this sector is yet to fly"),
            fold("Another unit", tray.adding_pad()),
        ]

    def _flown_already(self) -> Node:
        """Draws a warning for each unit that would fly its second mission of the turn."""
        units = [] if self["was_placed"] else [*map(air_unit, self.items("units"))]
        again = from_state.flying_again(self.state, self["side"], self["sector"], units)
        return [
            p(".finding.bad")[
                f"The {unit} has already flown this turn. An air unit flies one mission a turn."
            ]
            for unit in dict.fromkeys(again)
        ]

    def _space(self) -> Node:
        cover = (
            self.member("terrain", ground, signed(value)) for ground, value in air_cover(self.context).items()
        )
        more = (
            [self.flag("at_asset", "The target is an asset")]
            if self._is_strike
            else [
                self.flag("has_enemy", "Enemy unit there"),
                self.flag("friendly_unit", "Friendly unit there"),
            ]
        )
        rating = [
            self.numbers("target_rating", "Target", ENDURANCE),
            self.count("target_hits", "Hits so far", HITS),
        ]
        return card(
            "The air units, and the space they attack",
            self._adder(),
            self._tray.draw(
                self["side"], True, "No units for the next mission" if self.is_rolled else "No units yet"
            ),
            self._flown_already(),
            group("The space", cover, more, style="thirds" if self._is_strike else "halves"),
            self.picker("target", "Target", SIDES.enemy[self["side"]]),
            rating if self["target"] else fold("The target's rating", rating),
            self.warnings("target"),
        )

    def _approach(self, shown: Self) -> Node:
        """Draws the loss roll of the unit that the players have come to, or else of the first."""
        losses = shown._losses
        ids = list(losses)
        at = ids.index(self._approaching) if self._approaching in ids else 0
        id, loss = ids[at], losses[ids[at]]
        return loss_card(
            self,
            f"Loss roll: unit {at + 1}, {air_unit(shown['units'][at])}",
            lambda roll: loss.but(roll=roll).ask(self.context),
            loss.roll,
            lambda face: do(self.roll_loss, id, face),
            group(
                "After the loss roll",
                button("Next unit", do(self.approach, ids[(at + 1) % len(ids)])) if ids[1:] else None,
            ),
        )

    def _verdict(self, ruling: Ruling[Any], side: str, is_through: bool) -> Node:
        answer, clear = ruling.answer, self.clear_button()
        kills = f"Chance to eliminate the target: {percent(answer.eliminates)}" if answer.eliminates else None
        if answer.hits is not None:
            return verdict(
                answer.hits, b[ruling.headline], kills and "The target is eliminated", style=side, aside=clear
            )
        chance = 1 - answer.chances.get(0, 0) if self._is_strike else answer.stops
        aim = b["chance of a hit" if self._is_strike else "chance to stop the moving unit"]
        return verdict(
            percent(chance),
            aim,
            kills or (None if is_through else "If these air units get past their loss rolls."),
            style=side,
            aside=clear,
        )

    def _chances(self, ruling: Ruling[Any], has_rolls: bool) -> Node:
        def rows(chances: dict[int, Any]) -> Node:
            return chance_rows({counted(hits, "hit"): chance for hits, chance in chances.items()})

        overall = None if has_rolls else getattr(ruling.answer, "with_losses", None)
        return [
            card(
                "Chances",
                rows(ruling.answer.chances),
                [h3["Counting the loss rolls"], rows(overall)] if overall else None,
            )
            if ruling.answer.hits is None
            else None,
            card("Why", cited(ruling.steps), cited(ruling.notes, "notes")),
        ]
