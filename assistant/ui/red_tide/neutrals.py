"""The keys that say which neutrals the Pact has invaded."""

from htpy import Node

from assistant.games.red_tide.countries import NEUTRALS, Neutral, country_name
from assistant.games.red_tide.events.units import NeutralityChanged
from assistant.ui.parts import toggle
from assistant.ui.red_tide.part import RedTidePart
from assistant.ui.view import action, do


class Neutrals(RedTidePart):
    name = "neutrals"

    @action
    def set_violated(self, country: Neutral, violated: bool) -> None:
        self.sitting.record(NeutralityChanged(country=country, violated=violated))

    def render(self) -> Node:
        return [self._key(country) for country in NEUTRALS if country in self.variant.neutrals]

    def _key(self, country: Neutral) -> Node:
        violated = country in self.state.violated
        tap = do(self.set_violated, country, not violated)
        return toggle(f"The Pact entered {country_name(country)}", tap, violated)
