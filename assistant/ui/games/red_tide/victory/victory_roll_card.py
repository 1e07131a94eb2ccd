"""South's victory roll: its objectives, and each side's chance if the game ended now."""

from htpy import Node, b, p

from assistant.core.words import listed, number, percent, signed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.state import Fact, State
from assistant.games.red_tide.turn.events import FactChanged
from assistant.games.red_tide.victory.objectives import with_its_city
from assistant.games.red_tide.victory.simplified import Leader
from assistant.games.red_tide.victory.victory_roll import OBJECTIVES
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import card, chance_rows, group, reasons, toggle, verdict
from assistant.ui.games.red_tide.movement.neutrals import Neutrals
from assistant.ui.games.red_tide.part import RedTidePart
from assistant.ui.play.part import Page

ENDINGS: dict[Leader, str] = {"pact": "The Pact wins", "draw": "A draw", "nato": "NATO wins"}


class VictoryRollCard(RedTidePart):
    name = "victory roll"

    def __init__(self, page: Page[State]) -> None:
        super().__init__(page)
        self._neutrals = page.part(Neutrals)

    @action
    def set_fact(self, fact: Fact, holds: bool) -> None:
        self.open_game.record(with_its_city(self.state, self.context, FactChanged(fact=fact, holds=holds)))

    def verdict(self) -> Node:
        answer = from_state.victory_roll(self.state, self.context).ask(self.context).answer
        if answer.total is not None:
            ending = ENDINGS[answer.leader] if answer.leader else "The missing points decide it"
            roll = f"A victory roll of {self.state.victory_roll}, with {signed(answer.modifier)}"
            return verdict(number(answer.total), b[ending if self.state.over else "The roll is made"], roll)
        if self.state.over and (leader := from_state.certain_winner(self.state, self.context)):
            return verdict(signed(answer.modifier), b[ENDINGS[leader]], "No victory roll was needed")
        chances = " · ".join(
            f"{text} {percent(answer.chances[who])}" for who, text in ENDINGS.items() if who in answer.chances
        )
        return verdict(
            signed(answer.modifier) + (" ?" if answer.missing else ""), b["On the victory roll"], chances
        )

    def chances(self) -> Node:
        ruling = from_state.victory_roll(self.state, self.context).ask(self.context)
        chances = {ENDINGS[who]: chance for who, chance in ruling.answer.chances.items()}
        return card(
            "The victory roll", None if self.state.victory_roll else chance_rows(chances), reasons(ruling)
        )

    def render(self) -> Node:
        state = self.state

        def fact(name: Fact, text: str, hint: str) -> Node:
            return toggle(text, do(self.set_fact, name, name not in state.facts), name in state.facts, hint)

        lacking = [name for name, held in from_state.po_cities_held(state, self.context).items() if not held]
        control = (
            "The Pact must be the last to enter each, and both ends of a bridge."
            if state.options.objectives_entered_last
            else "At the end the Pact must stand in each, on both ends of a bridge, and in each Po city."
        )
        return card(
            "Objectives",
            p(".hint")[control],
            group(
                "Objectives",
                (
                    fact(name, f"Holds {text}", " and ".join(hexes))
                    for name, (text, hexes) in OBJECTIVES.items()
                ),
                style="halves",
            ),
            group(
                "Neutrals",
                self._neutrals.render(),
                fact("nato_entered_yugoslavia", "NATO entered Yugoslavia", ""),
                style="thirds",
            ),
            p(".hint")[
                f"South of the Po, the Pact still lacks {listed(lacking)}."
                if lacking
                else "The Pact holds every city south of the Po."
            ],
        )
