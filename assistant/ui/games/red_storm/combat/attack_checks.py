"""The small checks around an attack: a retreat, a breakthrough, an asset and support."""

from htpy import Node, p

from assistant.games.red_storm import from_state
from assistant.games.red_storm.combat.assets import BONUS, MOST_ASSETS, PlaceAsset
from assistant.games.red_storm.combat.breakthrough import Breakthrough
from assistant.games.red_storm.combat.retreats import MOST_NEIGHBOURS, Retreat
from assistant.games.red_storm.combat.support import Support
from assistant.games.red_storm.sides import Side
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.parts import button, card, fold, group
from assistant.ui.games.red_storm.combat.attack_form import AttackForm
from assistant.ui.games.red_storm.form import DiceForm, finding
from assistant.ui.play.part import Page

_HOLDS = {"nobody": "Empty", "one_friend": "One friend", "two_friends": "Two friends", "enemy": "Enemy"}


class AttackChecks:
    def __init__(self, page: Page[State], attack: AttackForm) -> None:
        self._attack = attack
        self._retreat = DiceForm(page, "retreat")
        self._breakthrough = DiceForm(page, "breakthrough", cleared=True, armour_behind=True)
        self._asset = DiceForm(page, "asset", asset="artillery")
        self._support = DiceForm(page, "support", markers=1)

    def render(self) -> Node:
        side: Side = self._attack["side"]
        return card(
            "Around the attack",
            fold("Where may it retreat?", self._retreat_check()),
            fold("May the armour break through?", self._breakthrough_check()),
            fold("May a unit take an asset?", self._asset_check(side)),
            fold("May support be played?", self._support_check(side)),
        )

    def _retreat_check(self) -> Node:
        form = self._retreat
        adders = (
            button(f"+ {text}", do(form.add, "spaces", {"holds": holds}, MOST_NEIGHBOURS), repeats=True)
            for holds, text in _HOLDS.items()
        )
        spaces = [
            button(
                f"{at + 1}. {_HOLDS[each['holds']]}",
                do(form.select, "spaces", at),
                on=form.selected == ("spaces", at),
            )
            for at, each in enumerate(form.items("spaces"))
        ]
        item = form.item("spaces")
        details = item and group(
            "This neighbour",
            form.item_flag(item, "closer", "Closer to enemy's edge"),
            form.item_flag(item, "beside_enemy", "Beside the enemy"),
            button("✕", do(form.remove), style="quiet toggle", name="Remove the neighbour"),
        )
        return [
            p(".hint")["Add each space next to the unit."],
            group("Neighbours to add", adders, style="halves"),
            [group("Neighbours", spaces, style="chips"), details or None, finding(form.ask(Retreat))]
            if spaces
            else None,
        ]

    def _breakthrough_check(self) -> Node:
        form = self._breakthrough
        flags = (
            form.flag("cleared", "Space cleared"),
            form.flag("armour_behind", "Armour behind"),
            form.flag("engineer", "It has engineers"),
        )
        return [
            group("Breakthrough", flags, style="thirds"),
            finding(form.ask(Breakthrough, across=self._attack["across"])),
        ]

    def _asset_check(self, side: Side) -> Node:
        form = self._asset
        flags = (
            form.flag("hits", "Unit has a hit"),
            form.flag("foreign", "Another army's" if side == "pact" else "Another nation's"),
            form.flag("striped", "Striped") if side == "pact" else None,
            form.flag("removed_this_turn", "Removed this turn"),
            None if form.open_game.saved else form.flag("pact_used_chemicals", "Pact has used chemicals"),
        )
        known = {"pact_used_chemicals": form.state.chemicals} if form.open_game.saved else {}
        return [
            group("Asset", (form.either("asset", each, each.title()) for each in BONUS), style="row assets"),
            form.count("carried", "Assets on it", range(MOST_ASSETS + 1)),
            group("The unit", flags, style="halves"),
            finding(form.ask(PlaceAsset, side=side, hits=int(bool(form["hits"])), **known))
            if form["asset"]
            else None,
        ]

    def _support_check(self, side: Side) -> Node:
        form, now = self._support, from_state.support(self._support.state, side)
        form.follow("pool", now, pool=now.pool, played=now.played)
        return [
            form.one_of("markers", {1: "One marker", 2: "Two markers"}, "Markers"),
            group("The space", form.flag("armour_behind", "Armour at the back")),
            form.count("pool", "In the pool", range(100)),
            form.count("played", "Played so far", range(10)),
            finding(form.ask(Support, side=side)),
        ]
