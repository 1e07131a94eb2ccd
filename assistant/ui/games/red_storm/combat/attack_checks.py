"""The small checks around an attack: a retreat, a breakthrough, an asset and support."""

from htpy import Node, p

from assistant.games.red_storm import from_state
from assistant.games.red_storm.combat.assets import ASSET_KINDS, MOST_ASSETS, PlaceAsset
from assistant.games.red_storm.combat.breakthrough import Breakthrough
from assistant.games.red_storm.combat.retreats import MOST_NEIGHBOURS, Neighbour, Retreat
from assistant.games.red_storm.combat.support import Support
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.parts import button, card, fold, group
from assistant.ui.games.red_storm.inputs import CheckForm, DetailedList
from assistant.ui.play.part import Page
from assistant.ui.play.question_form import finding
from assistant.ui.play.roll_form import RollForm
from assistant.wargame.pact_and_nato import Side

_HOLDS = {"nobody": "Empty", "one_friend": "One friend", "two_friends": "Two friends", "enemy": "Enemy"}


class AttackChecks:
    """The card of checks under the attack. They take the side and the river from its form."""

    def __init__(self, page: Page[State], attack: RollForm[State]) -> None:
        self._attack = attack
        self._retreat = CheckForm(page, "retreat")
        self._neighbours = DetailedList(self._retreat, "spaces", "Neighbour", Neighbour, MOST_NEIGHBOURS)
        self._breakthrough = CheckForm(page, "breakthrough", lambda: {"cleared": True, "armour_behind": True})
        self._asset = CheckForm(page, "asset", lambda: {"asset": "artillery"})
        self._support = CheckForm(
            page, "support", lambda: from_state.support(page.open_game.state, attack["side"]).model_dump()
        )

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
        near = self._neighbours
        adders = (
            button(f"+ {text}", do(near.add, {"holds": holds}), repeats=True)
            for holds, text in _HOLDS.items()
        )
        spaces = [
            button(f"{place}. {_HOLDS[each['holds']]}", do(near.pick, each.id), on=each is near.picked)
            for place, each in enumerate(near.units, 1)
        ]
        details = (space := near.picked) and group(
            "This neighbour",
            near.flag(space, "closer", "Closer to enemy's edge"),
            near.flag(space, "beside_enemy", "Beside the enemy"),
            near.remover(space, "Remove the neighbour"),
        )
        return [
            p(".hint")["Add each space next to the unit."],
            group("Neighbours to add", adders, style="halves"),
            [group("Neighbours", spaces, style="chips"), details or None, finding(self._retreat.ask(Retreat))]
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
            finding(form.ask(Breakthrough, across=self._attack.shown["across"])),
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
            group(
                "Asset",
                (form.either("asset", each, each.title()) for each in ASSET_KINDS),
                style="row assets",
            ),
            form.count("carried", "Assets on it", range(MOST_ASSETS + 1)),
            group("The unit", flags, style="halves"),
            finding(form.ask(PlaceAsset, side=side, hits=int(bool(form["hits"])), **known))
            if form["asset"]
            else None,
        ]

    def _support_check(self, side: Side) -> Node:
        form = self._support
        return [
            form.one_of("markers", {1: "One marker", 2: "Two markers"}, "Markers"),
            group("The space", form.flag("armour_behind", "Armour at the back")),
            form.count("pool", "In the pool", range(100)),
            form.count("played", "Played so far", range(10)),
            finding(form.ask(Support, side=side)),
        ]
