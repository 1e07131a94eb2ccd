"""The armour behind an attack follows it through."""

from assistant.core.ruling import Question, Ruling
from assistant.core.values import Flag
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.movement.terrain import River
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.permits import Permit, permit


class Breakthrough(Question):
    """Whether an attack allows a breakthrough."""

    name = "breakthrough"

    cleared: Flag = False
    armour_behind: Flag = False
    across: River | None = None
    engineer: Flag = False  # with the armour

    def ask(self, context: Context) -> Ruling[Permit]:
        unbridged = self.across == "major_river" and not self.engineer
        bars = [
            (not self.cleared, h.BREAKTHROUGH, "An enemy unit still holds the space"),
            (not self.armour_behind, h.BREAKTHROUGH, "No armour unit stands behind the attacker"),
            (unbridged, h.BREAKTHROUGH, "The armour needs engineers of its own to cross a major river"),
        ]
        effect = "The armour enters the space, and may attack any neighbour, even a unit that just retreated"
        return permit(bars, "The armour may break through", "No breakthrough", (h.BREAKTHROUGH, effect))
