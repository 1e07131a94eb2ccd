"""The scenarios (2.3, 26 to 28): their lengths, how they score, and the air units that they number."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.values import Whole
from assistant.games.tac_air.air.readiness import Flight
from assistant.games.tac_air.setting_up.aircraft import all_identified
from assistant.wargame.pact_and_nato import Side

BASIC_SCENARIO, LAST_SCENARIO = 0, 12
ScenarioNumber = Annotated[Whole, Field(ge=BASIC_SCENARIO, le=LAST_SCENARIO)]
Count = Literal["pact_goals", "nato_goals", "nato_losses", "pact_losses"]

ANY, LINE = "ground and helicopter units", "armored and infantry units"
_SOVIET = f"Soviet {LINE}"


@dataclass(frozen=True)
class Scenario:
    number: int
    title: str
    rule: str
    turns: int
    # The least score, as the Pact's lead, for NATO tactical, a draw, Pact tactical and Pact decisive.
    steps: tuple[int, ...]
    pact_goal: str = ""
    nato_goal: str = ""
    # Which losses score: the enemy's for each side, NATO's alone, or NATO's beyond the Pact's.
    losses: Literal["none", "both", "nato", "excess"] = "none"
    nato_lost: str = LINE
    pact_lost: str = LINE
    hexes: tuple[str, ...] = ()
    first: Side = "pact"
    nato_air: str = ""
    pact_air: str = ""
    weapons: tuple[int, int, int, int] = (0, 0, 0, 0)  # NATO's nuclear and chemical, then the Pact's

    @property
    def name(self) -> str:
        return f"{self.number}. {self.title}" if self.number else self.title

    @property
    def counts(self) -> dict[Count, str]:
        """The things that the players count in this scenario, each with its caption."""
        captions: dict[Count, str] = {
            "pact_goals": self.pact_goal,
            "nato_goals": self.nato_goal,
            "nato_losses": f"NATO {self.nato_lost} lost" * (self.losses != "none"),
            "pact_losses": f"Pact {self.pact_lost} lost" * (self.losses in ("both", "excess")),
        }
        return {name: caption for name, caption in captions.items() if caption}

    def stock(self, side: Side, weapon: str) -> int:
        return self.weapons[2 * (side == "pact") + (weapon == "chemical")]

    def air(self, side: Side) -> str:
        """Returns the side's air units as the scenario lists them: each type, with its numbers."""
        return self.pact_air if side == "pact" else self.nato_air

    def flights(self, side: Side) -> tuple[Flight, ...]:
        runs = re.findall(r"(\S+) (\d+)-(\d+)", self.air(side))
        return tuple(
            Flight(number=number, type=type)
            for type, first, last in runs
            for number in range(int(first), int(last) + 1)
        )


# fmt: off
SCENARIOS = (
    Scenario(
        0, "The Basic Game", "2.3", 5, (), "Dreischseckigdorff hexes that the Pact entered last",
        hexes=("P15", "Q15", "Q16"),
    ),
    Scenario(
        1, "Basic Game variant", "26.1", 8, (2, 3, 4, 5),
        "Soviet armored, infantry, recon and helicopter units through T22",
        losses="excess", nato_lost=ANY, pact_lost=ANY, hexes=("T22",),
        nato_air="F-16 13-14 A-10 19-20", pact_air="MiG-29 10-11 Su-25 22-23",
    ),
    Scenario(
        2, "Meeting Engagement", "26.2", 8, (-2, -1, 2, 3),
        "Soviet armored, helicopter and recon units in Bayreuth at the end",
        "German armored, infantry and recon units in Kulmbach at the end",
        losses="both", nato_lost=ANY, pact_lost=ANY, nato_air="Tornado 37-38", pact_air="Su-25 22-23",
    ),
    Scenario(
        3, "Advance to Contact", "26.3", 12, (-2, -1, 3, 4), "Soviet armored units in Bamberg at the end",
        losses="both", nato_air="F-16 13-14", pact_air="MiG-27 7-8",
    ),
    Scenario(
        4, "Hasty Attack", "26.4", 12, (1, 2, 3, 4), f"{_SOVIET} through XX23",
        losses="nato", hexes=("XX23",),
        nato_air="Tornado 37-38 Alpha 39-40", pact_air="MiG-27 7-8 Su-25 22-23",
    ),
    Scenario(
        5, "Deliberate Attack", "26.5", 16, (1, 3, 4, 6), f"{_SOVIET} through T25",
        losses="both", pact_lost=ANY, hexes=("T25",),
        nato_air="F-15 1-2 F-16 13-14 A-10 19-22", pact_air="MiG-27 7-9 Su-17 16-18 Su-24 19-20 Su-25 22-24",
    ),
    Scenario(
        6, "Reconnaissance in Force", "27.1", 16, (1, 3, 4, 6),
        "Soviet armored, infantry and recon units south of row 25 at the end",
    ),
    Scenario(
        7, "Counterattack", "27.2", 16, (-4, -3, -2, 0), nato_goal=f"American {LINE} out by J1 or W1",
        losses="both", hexes=("J1", "W1"), first="nato",
        nato_air="F-15 1-4 F-4G 7-10 F-16 13-18 A-10 19-24 F-111 27-28",
        pact_air="MiG-21 1-2 MiG-23 4-6 MiG-27 7-9 MiG-29 10-11 Su-24 19-20 Su-25 22-23",
    ),
    Scenario(
        8, "Delaying Action", "27.3", 24, (1, 2, 3, 4), f"{_SOVIET} out by QQ34, TT34 or VV33",
        hexes=("QQ34", "TT34", "VV33"),
        nato_air="F-4G 7-8 A-10 19-24 F-4F 33-36 Tornado 37-38 CF-18 47-50",
        pact_air="MiG-23 4-5 MiG-27 7-9 MiG-29 10-12 Su-17 16-18 Su-25 22-24",
    ),
    Scenario(
        9, "Stalemate", "27.4", 24, (-5, -2, 3, 6), f"{_SOVIET} in Bamberg at the end",
        f"American {LINE} in Dreischseckigdorff at the end", losses="both", hexes=("P15", "Q15", "Q16"),
        nato_air="F-15 1-4 F-4G 7-8 F-16 13-16 A-10 19-22 F-111 27-28 CF-18 47-48",
        pact_air="MiG-21 1-2 MiG-23 4-6 MiG-27 7-9 MiG-29 10-11 Su-17 16-18 Su-25 22-23",
    ),
    Scenario(
        10, "Bundeswehr", "28.1", 24, (3, 6, 8, 10), f"{_SOVIET} out by EE34, QQ34, TT34 or VV33",
        hexes=("EE34", "QQ34", "TT34", "VV33"), weapons=(0, 0, 0, 2),
        nato_air="F-15 1-3 F-4G 7-8 A-10 19-22 EF-111 25-25 F-111 27-27 F-4F 33-36 Tornado 37-38 "
        "Alpha 39-42 RF-4 45-46 CF-18 47-50",
        pact_air="MiG-21 1-1 MiG-23 4-6 MiG-27 7-9 MiG-29 10-11 Su-17 16-18 Su-24 19-20 Su-25 22-23",
    ),
    Scenario(
        11, "Hof Gap", "28.2", 24, (3, 6, 9, 12), f"{_SOVIET} out by an edge hex of row 33 or 34",
        losses="excess", nato_lost=ANY, pact_lost=ANY, weapons=(2, 1, 1, 2),
        nato_air="F-15 1-6 F-4G 7-10 F-16 13-16 A-10 19-24 EF-111 25-26 F-111 27-28 RF-4 31-32 CF-18 47-50",
        pact_air=all_identified("pact"),
    ),
    Scenario(
        12, "VII Corps", "28.3", 40, (3, 6, 12, 24), f"{_SOVIET} out by the south edge from T to VV",
        losses="excess", nato_lost=ANY, pact_lost=f"{ANY}, unless reformed,", weapons=(4, 2, 2, 4),
        nato_air=all_identified("nato"), pact_air=all_identified("pact"),
    ),
)
# fmt: on
# The practice game is scored as the Basic Game is.
PRACTICE = replace(SCENARIOS[BASIC_SCENARIO], title="Practice: the fight for the town", turns=2)
