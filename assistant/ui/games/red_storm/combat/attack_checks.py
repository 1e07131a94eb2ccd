"""The small checks around an attack: a retreat, a breakthrough, an asset and support."""

from htpy import Node, p

from assistant.core.ruling import Ruling
from assistant.games.red_storm import from_state
from assistant.games.red_storm.combat.assets import ASSET_KINDS, MOST_ASSETS, PlaceAsset
from assistant.games.red_storm.combat.breakthrough import Breakthrough
from assistant.games.red_storm.combat.retreats import MOST_NEIGHBOURS, Neighbour, Retreat
from assistant.games.red_storm.combat.support import Support
from assistant.games.red_storm.state import State
from assistant.ui.framework.actions import do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, card, fold, group
from assistant.ui.games.red_storm.inputs import CheckForm, DetailedList
from assistant.ui.play.part import Page, Part
from assistant.ui.play.question_form import finding
from assistant.ui.play.roll_form import RollForm
from assistant.wargame.pact_and_nato import Side

_HOLDS = {"nobody": "Empty", "one_friend": "One friend", "two_friends": "Two friends", "enemy": "Enemy"}
_TELL_THE_ATTACK = (
    "For the attack to count this, tap “Defender cannot retreat”, under “No retreat, other modifier”. "
    "If it is rolled already, tap Correct first."
)


class AttackChecks(Part[State]):
    """The card of checks under the attack. They start from its side, its river and its result."""

    name = "attack checks"

    _about = per_step[int | None](None)  # the rolled attack's number, 0 if it is not logged, None for a draft
    _known = per_step[Inputs]({})  # what that attack tells of a breakthrough

    def __init__(self, page: Page[State], attack: RollForm[State]) -> None:
        super().__init__(page)
        self._attack = attack
        self._retreat = CheckForm(page, "retreat")
        self._neighbours = DetailedList(self._retreat, "spaces", "Neighbour", Neighbour, MOST_NEIGHBOURS)
        self._breakthrough = CheckForm(page, "breakthrough", lambda: {"armour_behind": True, **self._known})
        self._asset = CheckForm(page, "asset", lambda: {"asset": "artillery"})
        self._support = CheckForm(
            page, "support", lambda: from_state.support(page.open_game.state, attack["side"]).model_dump()
        )

    def follow(self, defender_stays: bool) -> None:
        """Takes what the shown attack tells, and forgets the retreat and breakthrough of the one before."""
        attack, shown = self._attack, self._attack.shown
        about = shown.number or 0 if attack.is_rolled or attack.is_correcting else None
        if self._about not in (None, about):
            self._retreat.clear()
            self._breakthrough.clear()
        self._about, self._known = about, {"cleared": not defender_stays, "across": shown["across"]}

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
        near, answered = self._neighbours, self._retreat.ask(Retreat)
        is_full = len(near.units) == near.most
        adders = (
            button(f"+ {text}", do(near.add, {"holds": holds}), repeats=True, disabled=is_full)
            for holds, text in _HOLDS.items()
        )
        spaces = [
            button(f"{place}. {_HOLDS[each['holds']]}", do(near.pick, each.id), on=each is near.picked)
            for place, each in enumerate(near.units, 1)
        ]
        details = (space := near.picked) and group(
            "This neighbour",
            near.flag(space, "closer", "Closer to enemy's edge") if space["holds"] == "nobody" else None,
            near.flag(space, "beside_enemy", "Beside the enemy")
            if space["holds"] in ("nobody", "one_friend")
            else None,
            near.remover(space, "Remove the neighbour"),
        )
        again = button("Clear", do(self._retreat.clear), style="quiet", name="Clear the neighbours")
        is_trapped = isinstance(answered, Ruling) and not answered.answer.allowed
        return [
            p(".hint")["Add each space next to the unit."],
            group("Neighbours to add", adders, style="halves"),
            [group("Neighbours", spaces, again, style="chips"), details or None, finding(answered)]
            if spaces
            else None,
            p(".hint")[_TELL_THE_ATTACK] if is_trapped and not self._attack.shown["trapped"] else None,
        ]

    def _breakthrough_check(self) -> Node:
        form = self._breakthrough
        flags = (
            form.flag("cleared", "Space cleared"),
            form.flag("armour_behind", "Armour behind"),
            form.either("across", "major_river", "Over a major river"),
            form.flag("engineer", "It has engineers"),
        )
        return [group("Breakthrough", flags, style="halves"), finding(form.ask(Breakthrough))]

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
