"""The buttons that roll for a solitaire player's air units (24.2)."""

from functools import partial

from htpy import Node, div, p

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.ruling import Step
from assistant.games.tac_air.air.solitaire import Leanings, allocation, alternative
from assistant.games.tac_air.state import State
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.form import Inputs
from assistant.ui.framework.lifetimes import per_step
from assistant.ui.framework.parts import button, cited, fold
from assistant.ui.play.question_form import QuestionForm
from assistant.wargame.pact_and_nato import Side

_DIE = partial(D6.or_rolled, None)
_CAPTIONS = {
    "flies": "Flies on 1 to",
    "air_control": "Air control on 1 to",
    "stacks": "Stacks on 1 to",
    "direct_support": "DAS, not AI, on 1 to",
}


class SolitaireCard(QuestionForm[State]):
    """The rolls are only advice, so they are not logged."""

    name = "solitaire"
    _rolled = per_step[dict[Side, list[Step]]]({})

    def start(self) -> Inputs:
        return {**dict(Leanings()), "alternatives": 2}

    @action
    def allocate(self, side: Side) -> None:
        steps = list(allocation(self.state.track(side), self.build(Leanings), self.context.options, _DIE))
        if not steps:
            raise BadInput("", "no whole unit is in the Ready box (24.2.1)")
        self._rolled = {**self._rolled, side: steps}

    @action
    def choose(self, side: Side) -> None:
        self._rolled = {**self._rolled, side: [alternative(self["alternatives"], _DIE)]}

    def draw(self, side: Side) -> Node:
        names = [name for name in _CAPTIONS if name != "direct_support" or self.context.options.advanced]
        return fold(
            "Solitaire rolls",
            p(".hint")["A unit whose A is higher than its B flies air control, and the reverse flies CAS."],
            [self.count(name, _CAPTIONS[name], range(1, 6)) for name in names],
            button("Roll for the ready units", do(self.allocate, side), style="primary"),
            div(".solitaire", role="status")[cited(self._rolled.get(side, ()))],
            p(".hint")["After the Maneuver Phase, let the die pick among the spotters or hexes you noted."],
            self.count("alternatives", "Alternatives", range(2, 7)),
            button("Roll for an alternative", do(self.choose, side)),
            aside="24.2",
        )
