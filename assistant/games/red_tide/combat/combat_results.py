"""The Combat Results Table (10.3) and the names of its results (10.7)."""

from functools import cache
from typing import Literal, NamedTuple

from assistant.games.red_tide.variants import Variant
from assistant.wargame.results_table import OddsLadder, ResultsTable, read_table

TABLE = read_table(
    OddsLadder,
    """
roll  1:3    1:2    1:1    3:2    2:1    3:1    4:1    5:1    6:1    7:1
12    DR     DS     DS     DE     DE/O   DE/O   DE/O   DE/O   DE/O   DE/O
11    DD     DR     DS     DS     DE     DE/O   DE/O   DE/O   DE/O   DE/O
10    DW     DD     DR     DS     DS     DE     DE     DE/O   DE/O   DE/O
9     -      DW     DD     DR     DS     DS     DE     DE     DE/O   DE/O
8     EE     -      DW     DD     DR     DS     DS     DE     DE     DE/O
7     FC     EE     -      DW     DD     DR     DS     DS     DE     DE
6     AB     FC     EE     -      DW     DD     DR     DS     DS     DE
5     AB[D]  AB     FC     EE     -      DW     DD     DR     DS     DS
4     AS     AB[D]  AB     FC     EE     -      DW     DD     DR     DS
3     AS     AS     AB[D]  AB     FC     EE     -      DW     DD     DR
2     AE     AS     AS     AB[D]  AB     FC     EE     -      DW     DD
1     AE     AE     AS     AS     AB[D]  AB     FC     EE     -      DW
0     AE     AE     AE     AS     AS     AB[D]  AB     FC     EE     -
""",
)
LADDER = TABLE.ladder


@cache
def results_table(variant: Variant) -> ResultsTable[OddsLadder]:
    """Returns the table as this variant prints it. South has [S] wherever West has no effect."""
    rows = {
        roll: tuple(variant.no_effect if result == "-" else result for result in row)
        for roll, row in TABLE.rows.items()
    }
    return ResultsTable(LADDER, rows)


Sufferer = Literal["attacker", "both", "neither", "defender"]


class Result(NamedTuple):
    name: str
    hurts: Sufferer


RESULTS = {
    "AE": Result("Attacker Eliminated", "attacker"),
    "AS": Result("Attacker Shattered", "attacker"),
    "AB[D]": Result("Attack Blunted, Defender's Choice", "attacker"),
    "AB": Result("Attack Blunted", "attacker"),
    "FC": Result("Fierce Combat", "both"),
    "EE": Result("Even Exchange", "both"),
    "-": Result("No Effect", "neither"),
    "[S]": Result("SAM Hit", "neither"),
    "DW": Result("Defender Withdrawal", "defender"),
    "DD": Result("Defender Depleted", "defender"),
    "DR": Result("Defender Routed", "defender"),
    "DS": Result("Defender Shattered", "defender"),
    "DE": Result("Defender Eliminated", "defender"),
    "DE/O": Result("Defender Eliminated, Overrun", "defender"),
}
