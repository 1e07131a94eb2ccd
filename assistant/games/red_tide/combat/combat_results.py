"""The Combat Results Table (10.3) and the names of its results (10.7)."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from assistant.core.charts import Chart, ChartForm, Codes
from assistant.core.dice import Dice
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.variants import VARIANTS, Variant
from assistant.wargame.figures import dice_form, printed_form, results_form, table_of, throw_of
from assistant.wargame.pact_and_nato import Side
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


def _results_form(variant: Variant) -> ChartForm:
    """Returns the table as this variant prints it. South has [S] wherever West has no effect."""
    rows = {
        roll: tuple(variant.no_effect if result == "-" else result for result in row)
        for roll, row in TABLE.rows.items()
    }
    codes = (code for code in RESULTS if code != "[S]" or code == variant.no_effect)
    title = f"{variant.name}'s Combat Results Table"
    return results_form(
        f"{variant.board}-results", title, variant.cite("10.3"), ResultsTable(LADDER, rows), codes
    )


RESULTS_FORMS = {board: _results_form(variant) for board, variant in VARIANTS.items()}
_DICE_ROWS: dict[Side, str] = {"pact": "Pact", "nato": "NATO"}
ATTACK_DICE = dice_form("red-tide-dice", "10.6", {"Pact": "0-9", "NATO": "2d6"})
LEADERS = printed_form(
    "red-tide-leaders",
    "Rolls that draw a leader",
    "12.2",
    "Whether a side's attack roll, before any modifier, draws a leader.",
    "Roll",
    dict.fromkeys(_DICE_ROWS.values(), Codes(("yes", "no"))),
    {str(roll): ["yes" if roll in rolls else "no" for rolls in ((0,), (2, 11, 12))] for roll in range(13)},
)


def results_table(context: Context) -> ResultsTable[OddsLadder]:
    """Returns the table of the board in view, as it is played."""
    return _results_table(context.chart(RESULTS_FORMS[context.board.id]))


@lru_cache(maxsize=64)
def _results_table(chart: Chart) -> ResultsTable[OddsLadder]:
    return table_of(chart, TABLE)


@dataclass(frozen=True, eq=False)
class AttackTable:
    """One side's dice for an attack, and the result of each total that they can show."""

    dice: Dice
    modifier: int
    by_face: ResultsTable[OddsLadder]
    printed: ResultsTable[OddsLadder]  # by face too, but with the printed results
    leader_rolls: tuple[int, ...]

    def is_changed(self, rung: int, face: int) -> bool:
        return self.by_face.result(rung, face) != self.printed.result(rung, face)

    def chances(self, rung: int) -> dict[str, Fraction]:
        return self.by_face.chances(rung, self.dice)


def attack_table(context: Context, side: Side) -> AttackTable:
    """Returns how a side's attacks are rolled. The same charts give the same object, to cache on."""
    results = context.chart(RESULTS_FORMS[context.board.id])
    return _attack_table(results, context.chart(ATTACK_DICE), context.chart(LEADERS), side)


@lru_cache(maxsize=128)
def _attack_table(results: Chart, dice: Chart, leaders: Chart, side: Side) -> AttackTable:
    throw = throw_of(dice, _DICE_ROWS[side])
    played, printed = (_results_table(each).by_face(*throw) for each in (results, results.form.empty))
    drawing = (int(roll) for roll in LEADERS.rows if leaders.text(roll, _DICE_ROWS[side]) == "yes")
    return AttackTable(*throw, played, printed, tuple(drawing))
