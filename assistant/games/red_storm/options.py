"""The disputed readings that the players may choose between. Their words show in the settings."""

from typing import Literal

from pydantic import Field

from assistant.core.values import Flag
from assistant.games.red_storm import headings as h
from assistant.wargame.game import Context as AnyContext
from assistant.wargame.game import Options as AnyOptions


class Options(AnyOptions):
    nato_support: Literal[2, 6] = Field(
        2,
        title=f"NATO's support markers a turn ({h.SUPPORT})",
        description="The rule says 2 and the sequence of play says 6.",
    )
    support_lasts: Flag = Field(
        True,
        title=f"Support lasts against the second unit ({h.SUPPORT})",
        description="Off, the marker is used up on the front unit.",
    )
    trapped_units_die: Flag = Field(
        True,
        title=f"A unit that cannot retreat is eliminated ({h.RETREATS})",
        description="The book is silent. Off, it stays and takes another hit.",
    )
    airmobile_as_helicopter: Flag = Field(
        False,
        title=f"An airmobile unit rolls as a helicopter ({h.TRANSPORT})",
        description="On, it has the helicopter's penalty on the airstrike loss table.",
    )


Context = AnyContext[Options]
