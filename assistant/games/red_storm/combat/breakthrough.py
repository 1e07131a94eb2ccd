"""The armour behind an attack follows it through."""

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Flag
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.movement.terrain import River
from assistant.games.red_storm.options import Context
from assistant.wargame.permits import Permit, permit


class Breakthrough(Question):
    """Whether an attack allows a breakthrough."""

    name = "breakthrough"

    cleared: Flag = fact("Space cleared", "The attack left no enemy unit in the space.", False)
    armour_behind: Flag = fact("Armour behind", "An armour unit stands behind the attacker.", False)
    across: River | None = fact("River", "The river that the attack crossed, if any.", None)
    engineer: Flag = fact("It has engineers", "The armour unit carries an engineer asset of its own.", False)

    def ask(self, context: Context) -> Ruling[Permit]:
        unbridged = self.across == "major_river" and not self.engineer
        bars = [
            (not self.cleared, h.BREAKTHROUGH, "An enemy unit still holds the space"),
            (not self.armour_behind, h.BREAKTHROUGH, "No armour unit stands behind the attacker"),
            (unbridged, h.BREAKTHROUGH, "The armour needs engineers of its own to cross a major river"),
        ]
        effect = "The armour enters the space, and may attack any neighbour, even a unit that just retreated"
        return permit(bars, "The armour may break through", "No breakthrough", (h.BREAKTHROUGH, effect))
