"""The optional rule, and the disputed readings that the players may choose between."""

from typing import TypeAlias

from pydantic import Field

from assistant.core.values import Flag
from assistant.wargame.game import Context as AnyContext
from assistant.wargame.game import Options


class IronTideOptions(Options):
    army_command: Flag = Field(
        default=False,
        title="Army command (17.4)",
        description="Different armies may not stack or attack together. It replaces British insularity.",
    )
    cap_before_shifts: Flag = Field(
        default=False,
        title="Cap the odds before shifting (11.76)",
        description="Odds beyond the end of the table start from its last column.",
    )
    cavalry_is_armor: Flag = Field(
        default=False,
        title="Armored cavalry counts as armor (11.4)",
        description="The book lists it as a type of its own, and never says that it does.",
    )
    one_demolition_attempt: Flag = Field(
        default=False,
        title="One demolition attempt, as in erratum IT 14 (13.1)",
        description="One attempt a phase for each unit, and one roll a bridge. The book allows a unit two.",
    )


Context: TypeAlias = AnyContext[IronTideOptions]
