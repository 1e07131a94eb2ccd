"""The Attack view: two ratings and a roll."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

from htpy import Node, b, div, p, section, small

from assistant.core.dice import Dice
from assistant.core.errors import BadInput
from assistant.core.ruling import Ruling
from assistant.core.words import number, percent
from assistant.games.red_storm import from_state, printed
from assistant.games.red_storm.combat.assets import EAST_GERMANS_LEAVE
from assistant.games.red_storm.combat.attacks import Combat
from assistant.games.red_storm.combat.events import Attacked
from assistant.games.red_storm.printed import RESULTS, Result
from assistant.games.red_storm.roster.effects import harm_of_attack, roster_lines
from assistant.games.red_storm.roster.units import Harm
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.parts import (
    button,
    card,
    chance_rows,
    cited,
    columns,
    dice_buttons,
    fold,
    group,
    reasons,
    switch,
    verdict,
)
from assistant.ui.framework.unit_list import MOST_OFFERS
from assistant.ui.games.red_storm.combat.attack_checks import AttackChecks
from assistant.ui.games.red_storm.combat.attack_form import AttackForm
from assistant.ui.games.red_storm.roster.picking import RosterForm
from assistant.ui.games.red_storm.tabs import ATTACK
from assistant.ui.play.attack_roll import AttackRoll
from assistant.ui.play.part import Page, View
from assistant.ui.play.question_form import refusal, way_to_chart
from assistant.wargame.figures import throw_of
from assistant.wargame.game import Event
from assistant.wargame.pact_and_nato import SIDES

_FACES: dict[Result, tuple[str, str]] = {
    "eliminated": ("Elim", "best"),
    "hit_retreat_lose_asset": ("H+R+A", "best"),
    "hit_and_retreat": ("H+R", "good"),
    "hit_or_retreat": ("H/R", "fair"),
    "miss": ("miss", "none"),
}
_DICE = ("roll", "second_roll")
_SAME_ATTACKER = (
    "side",
    "rating",
    "armour",
    "assets",
    "hits",
    "terrain",
    "across",
    "other_modifier",
    "place",
    "attacker",
)
_PRINTED = {"Attacker": ("rating", "armour", "assets"), "Defender": ("defender_rating", "defender_assets")}


class AttackView(View[State]):
    tab = ATTACK

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self.attack = RolledAttack(page)

    def render(self) -> Node:
        return self.attack.render()


class RolledAttack(AttackForm, RosterForm, AttackRoll[State]):
    """A land attack with its roll. In a saved game, its one event also spends its support marker."""

    name = "combat"
    roles: ClassVar[Mapping[str, str]] = {"attacker": "", "defender": "defender_"}
    filled = ("rating", "armour", "hits", "assets")

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._checks = AttackChecks(page, self)

    def facts(self) -> Inputs:
        return self.values if self["support"] else {**self.values, "second_roll": None}

    @property
    def _record(self) -> Inputs:
        """The fields of an attack that a saved game's record gives."""
        return {"pact_used_chemicals": self.state.chemicals if self.open_game.saved else None}

    def question(self) -> Combat | None:
        return self.build(Combat, **self._record) if self.is_ready else None

    def event(self) -> Event:
        given = {
            "combat": self.build(Combat),
            "spends_support": bool(self["support"]) and not self._has_lasting_marker,
            "is_second_unit": bool(self["is_second"]),
            "attacker": self["attacker"],
            "defender": self["defender"],
            "harm": self._harm,
        }
        return Attacked.parse(given | self.remarks)

    @property
    def _harm(self) -> Harm | None:
        """What the roll, with the defender's choices so far, does to the roster's defender."""
        if not self["defender"]:
            return None
        choices = bool(self["takes_hit"]), self["gives_up"]
        return harm_of_attack(self["defender"], self.build(Combat), self.context, *choices)

    @property
    def _defender_stays(self) -> bool:
        """Whether the roll, with the defender's choice so far, is sure to leave it in its space."""
        ruling = self.ask(Combat) if self["roll"] else None
        if not isinstance(ruling, Ruling):
            return False
        gone = ruling.answer.defender_gone
        return bool(self["takes_hit"]) if gone is None else not gone

    @action
    def choose_hit(self, takes_hit: bool) -> None:
        self.enter(takes_hit=takes_hit)

    def _on_the_roster(self, result: Result) -> Node:
        """Draws the defender's choices, and what the roster has made of the result."""
        shown = self.shown
        if not shown["defender"]:
            return None
        harm, choice = shown._harm, None
        if result == "hit_or_retreat" and not shown["trapped"]:
            choices = {False: "It retreats", True: "It takes the hit"}
            choice = switch(
                "The defender's choice", choices, bool(harm), lambda hit: do(self.choose_hit, hit)
            )
        lines = cited(roster_lines(shown.state, harm), "orders")
        return [choice, self.asset_choice(harm, shown.items("defender_assets")), lines]

    def read(self, event: Event) -> tuple[Inputs, Inputs] | None:
        if not isinstance(event, Attacked):
            return None
        inputs = event.combat.as_json()
        rolls = {name: roll for name in _DICE if (roll := inputs.pop(name, None))}
        inputs |= {"attacker": event.attacker, "defender": event.defender}
        if harm := event.harm:
            rolls |= {"takes_hit": True} if harm.is_chosen else {}
            rolls |= {"gives_up": asset} if (asset := harm.destroyed or harm.returned) else {}
        is_paid = event.combat.support and not event.spends_support
        return inputs | {"is_second": event.is_second_unit, "is_paid": is_paid} | event.remarks, rolls

    @property
    def _has_lasting_marker(self) -> bool:
        """Whether the attack on the front unit spent a marker that serves for this one too."""
        logged = self.open_game.logged(self["first_attack"]) if self["first_attack"] else None
        first = logged[0].event if logged else None
        return bool(self["is_paid"]) or (
            isinstance(first, Attacked) and first.spends_support and first.combat.rating == self["rating"]
        )

    @property
    def _own_dice(self) -> Dice:
        """The dice with which the attacking side rolls."""
        return throw_of(self.context.chart(printed.DICE), SIDES.labels[self["side"] or "pact"]).dice

    @action
    def roll(self, face: int | None) -> None:
        """Enters the roll, which with support is the lower die. With None, it rolls the die or dice."""
        dice = self.shown._own_dice
        second = dice.or_rolled(None) if self.shown["support"] and not face else None
        self.enter(roll=dice.or_rolled(face), second_roll=second)

    @action
    def attack_second(self) -> None:
        """Begins the same unit's attack on the second unit in the space."""
        if self.is_rolled:
            first = self.shown
            lasts = bool(first["support"]) and self.context.options.support_lasts
            same = {name: first[name] for name in _SAME_ATTACKER}
            self.clear()
            self.update(**same, support=lasts, is_second=True, first_attack=first.number if lasts else None)

    @action
    def same_again(self) -> None:
        """Begins an attack with the same inputs. It is on another space, and so needs its own marker."""
        if self.is_rolled:
            super().same_again()
            self.update(is_second=False, first_attack=None, is_paid=False)

    @action
    def use_again(self, unit: dict[str, Any]) -> None:
        """Fills in the rating and the assets of a unit that has fought before."""
        self.update(**unit)

    def _used_before(self) -> Node:
        """Draws a button for each of this side's earlier attackers and defenders that took several taps."""
        buttons: dict[str, Node] = {}
        for inputs in (each for each in self.earlier if each["side"] == self["side"]):
            for role, names in _PRINTED.items():
                unit = {name: inputs[name] for name in names}
                rating, assets = unit[names[0]], unit[names[-1]]
                if assets or unit.get("armour"):
                    words = " + ".join([f"{rating}{' armour' * bool(unit.get('armour'))}", *assets])
                    name, face = f"{role}: use {words} again", [small[f"{role} again"], b[words]]
                    buttons[name] = button(face, do(self.use_again, unit), style="again", name=name)
        return group("Used before", [*buttons.values()][:MOST_OFFERS], style="chips") if buttons else None

    def draw(self, shown: Self) -> Node:
        left = from_state.playable_support(self.state, self["side"], self.context)
        support = f"{left} playable" if self.open_game.saved else "roll 2 dice"
        attackers = self.picker("attacker", "Attacker", self["side"])
        defenders = self.picker("defender", "Defender", SIDES.enemy[self["side"]])
        forces = self.forces(support, (attackers, [self.warnings("attacker"), defenders]))
        inputs = [forces, self.warnings("defender"), self._used_before()]
        rare = section(".card.folded", data_key="rare")[
            fold("No retreat, other modifier", self.rarities()), self.place_and_note()
        ]
        self._checks.follow(stays := shown._defender_stays)
        others = [rare, self._checks.render()]
        if not shown.is_ready:
            wanted = "the second unit's rating" if self["is_second"] else "both printed ratings"
            waiting = verdict(
                "?",
                b[f"Tap {wanted}"],
                "Then any assets and terrain.",
                style="waiting",
                aside=None if self.is_empty else self.clear_button(),
            )
            return [waiting, columns(inputs, others), self.idle_dice(shown._own_dice)]
        ruling = shown.ask(Combat, **shown._record)
        if isinstance(ruling, BadInput):
            return [
                refusal(ruling, self.clear_button()),
                columns(inputs, way_to_chart(ruling), others),
                self.idle_dice(shown._own_dice),
            ]
        combat = shown.build(Combat)
        before = combat.but(roll=None, second_roll=None).ask(shown.context)
        chances = {RESULTS[result]: chance for result, chance in ruling.answer.chances.items()}
        first_gas = bool(self.open_game.saved) and combat.pact_has_chemicals and not shown.state.chemicals
        result = self._result(ruling, before, not stays, first_gas)
        return [
            self._verdict(combat, ruling, first_gas),
            columns(
                inputs,
                [result, card("The rating", reasons(before))],
                [card("Chances", chance_rows(chances)), others],
            ),
            self._dice(combat, ruling),
        ]

    def _verdict(self, combat: Combat, ruling: Ruling[Any], first_gas: bool) -> Node:
        answer = ruling.answer
        odds = f"Rating {number(answer.modified_rating)} · {percent(answer.success)} to succeed"
        first = "or less, on either die" if combat.support else "or less on the die"
        if answer.result:
            first = f"Roll {_counted_roll(combat)}: {RESULTS[answer.result].lower()}"
        odds += " · costs the East Germans" * first_gas
        aside = button("Next", do(self.clear), style="primary") if self.is_rolled else self.clear_button()
        return verdict(answer.needs, b[first], odds, style=combat.side or "", aside=aside)

    def _dice(self, combat: Combat, ruling: Ruling[Any]) -> Node:
        def under(face: int) -> Node:
            ratings = ruling.answer.modified_rating, ruling.answer.defender_rating
            text, tint = _FACES[combat.result_at(face, *ratings, self.shown.context)]
            return small(class_=tint)[text]

        buttons = dice_buttons(
            "Roll", self.shown._own_dice, lambda face: do(self.roll, face), _counted_roll(combat), under
        )
        title = "Tap the lower die" if combat.support else "Tap the roll"
        if combat.second_roll:
            title = f"Rolled {combat.roll} and {combat.second_roll}"
        return self.dice_bar(f"{title} · H hit, R retreat, A asset lost", buttons)

    def _result(self, ruling: Ruling[Any], before: Ruling[Any], may_go_on: bool, first_gas: bool) -> Node:
        result = ruling.answer.result
        if result is None:
            return None
        with_engineers = " with engineers of its own" * (self.shown["across"] == "major_river")
        second = button("Attack the second unit", do(self.attack_second))
        return section(class_=["card", "result", _FACES[result][1]], data_key="result", data_reveal=True)[
            div(".headline")[b[RESULTS[result]]],
            cited((step for step in ruling.steps if step not in before.steps), "orders"),
            cited((note for note in ruling.notes if note not in before.notes), "notes"),
            self._on_the_roster(result),
            div(".finding.bad")[EAST_GERMANS_LEAVE] if first_gas else None,
            p(".hint")[
                f"If the space is now empty, armour{with_engineers} behind the attacker may break through."
            ]
            if may_go_on
            else None,
            self.onward(second if may_go_on and not self.shown["is_second"] else None),
        ]


def _counted_roll(combat: Combat) -> int | None:
    """Returns the roll that decides the attack, which with support is the lower of two."""
    return min(filter(None, (combat.roll, combat.second_roll)), default=None)
