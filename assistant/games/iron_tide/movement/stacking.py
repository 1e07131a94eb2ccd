"""Stacking, and who may stand or fight together (8.0, 17.3, 17.4)."""

from collections.abc import Sequence

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling
from assistant.core.values import Flag
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.units import Unit
from assistant.wargame.permits import Bar, Permit, permit

STACK = 3


def mixed(units: Sequence[Unit], context: Context, doing: str) -> Bar:
    if context.options.army_command:
        armies = {"british" if unit.nationality == "uk" else unit.army for unit in units} - {None}
        nations = {unit.nationality for unit in units}
        return (
            len(armies) > 1 or nations >= {"us", "uk"},
            "17.4",
            f"Different armies may not {doing} together",
        )
    return (
        {unit.nationality for unit in units} >= {"us", "uk"},
        "17.3",
        f"British and US units may not {doing} together",
    )


class Stacking(Question):
    """Whether these units may end a phase in one hex."""

    name = "stacking"

    units: tuple[Unit, ...] = fact("Units", "The units in the hex.", min_length=1, max_length=12)
    retreated: Flag = fact("After a retreat", "The stack was made by a retreat.", False)

    def ask(self, context: Context) -> Ruling[Permit]:
        extra = len(self.units) - STACK
        bars = [
            (extra > 0, "8.1", f"A hex holds {STACK} units of any size, so the owner eliminates {extra}"),
            mixed(self.units, context, "stack"),
        ]
        if self.retreated and extra > 0:
            wait = (
                "Units that retreated here may stay until their next Movement Phase ends. They add nothing "
                "to the defence, and any result against the hex eliminates them"
            )
            return permit([], "Overstacked for now", "", ("8.2", wait))
        if self.retreated and bars[1][0]:
            return permit(
                [], "Mixed for now", "", (bars[1][1], "They defend together, and must part when they can")
            )
        fights = "Only one regiment fights from a hex; smaller units join it"
        return permit(bars, "A legal stack", "Not a legal stack", ("8.3", fights))
