"""Whether a division earns its shift (11.3)."""

from assistant.core.ruling import Question, Ruling
from assistant.core.values import Flag
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.verdicts import Allowed, judged

EXCLUDED = "the US 28th and 78th and the German 272nd"


class Integrity(Question):
    """Whether a division gives its column shift. Its battalions are no part of this."""

    name = "integrity"

    defending: Flag = False
    together: Flag = False  # attacking: all touch the defender; defending: another is stacked or adjacent
    incomplete: Flag = False  # a regiment is a cadre, eliminated or yet to arrive
    excluded: Flag = False

    def ask(self, context: Context) -> Ruling[Allowed]:
        apart = (
            "Another of its regiments must still be in the hex or beside it"
            if self.defending
            else "Every one of its regiments must be next to the defender"
        )
        bars = [
            (self.excluded, "11.3", f"There is never a shift for {EXCLUDED}"),
            (self.incomplete, "11.3", "Every regiment must be in play, and none a cadre"),
            (not self.together, "11.3", apart),
        ]
        way = "left" if self.defending else "right"
        return judged(
            bars, "11.3", "Regiments that do not fight count too", f"A shift to the {way}", "No shift"
        )
