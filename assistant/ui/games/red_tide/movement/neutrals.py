"""The toggles that say which neutrals the Pact has invaded."""

from htpy import Node

from assistant.games.red_tide.map.countries import NEUTRALS, Neutral, country_name
from assistant.games.red_tide.movement.events import NeutralityChanged
from assistant.ui.framework.actions import action, do
from assistant.ui.framework.parts import toggle
from assistant.ui.games.red_tide.part import RedTidePart


class Neutrals(RedTidePart):
    name = "neutrals"

    @action
    def set_violated(self, country: Neutral, violated: bool) -> None:
        self.open_game.record(NeutralityChanged(country=country, violated=violated))

    def render(self) -> Node:
        return [self._toggle(country) for country in NEUTRALS if country in self.variant.neutrals]

    def _toggle(self, country: Neutral) -> Node:
        violated = country in self.state.violated
        tap = do(self.set_violated, country, not violated)
        return toggle(f"The Pact entered {country_name(country)}", tap, violated)
