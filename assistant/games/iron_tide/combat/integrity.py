"""Whether a division earns its shift (11.3)."""

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Flag
from assistant.games.iron_tide.options import Context
from assistant.wargame.permits import Permit, permit

EXCLUDED = "the US 28th and 78th and the German 272nd"


class Integrity(Question):
    """Whether a division gives its column shift. Its battalions are no part of this."""

    name = "integrity"

    defending: Flag = fact("Defending", "The division defends, and does not attack.", False)
    together: Flag = fact(
        "Together",
        "In attack, all its regiments touch the defender; in defence, two are stacked or adjacent.",
        False,
    )
    incomplete: Flag = fact(
        "Incomplete", "One of its regiments is a cadre, is eliminated or has yet to arrive.", False
    )
    excluded: Flag = fact("Excluded", "It is one of the divisions that never get the shift (11.3).", False)

    def ask(self, context: Context) -> Ruling[Permit]:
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
        return permit(
            bars, f"A shift to the {way}", "No shift", ("11.3", "Regiments that do not fight count too")
        )
