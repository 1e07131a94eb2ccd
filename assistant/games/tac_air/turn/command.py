"""The chain of command (9.2.2). The Organization Cards say where each unit belongs."""

from dataclasses import dataclass
from typing import Literal

from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag
from assistant.games.tac_air.facts import ADVANCED, TacAirQuestion
from assistant.games.tac_air.options import Context


@dataclass(frozen=True)
class CommandAnswer:
    commands: bool


class Command(TacAirQuestion):
    """Whether a headquarters can command a unit that is within its span."""

    name = "command"
    option = ADVANCED

    headquarters: Literal["brigade", "division", "overall"] = fact(
        "Headquarters", "The level of the headquarters.", "brigade"
    )
    unit: Literal["its_brigade", "its_division", "division_asset", "overall_asset", "another_division"] = (
        fact("The unit is", "Where the unit belongs, as seen from that headquarters.", "its_brigade")
    )
    not_maneuver: Flag = fact(
        "Artillery or air defence HQ", "The headquarters is one of artillery or of air defence.", False
    )
    own_assets: Flag = fact(
        "69th, 3rd SAM or 10th",
        "The headquarters is one of the three that command their own assets.",
        False,
        hint="takes its own assets",
    )

    def work_out(self, context: Context, working: Working) -> Ruling[CommandAnswer]:
        commands, rule, why = self.judge()
        working.say(rule, why)
        return working.ruling(CommandAnswer(commands), f"It {'can' if commands else 'cannot'} command it")

    def judge(self) -> tuple[bool, str, str]:
        """Returns whether it commands the unit, with the rule and the reason."""
        if self.headquarters == "overall":
            return True, "9.2.2.1", "The corps or front commands every unit of its side"
        if self.unit == "another_division":
            return False, "9.2.2", "It is not in that unit's chain of command"
        if self.unit == "overall_asset":
            return not self.not_maneuver, "9.2.2.4.1", "A lone corps or front asset obeys any maneuver HQ"
        if self.headquarters == "division":
            return True, "9.2.2.2", "A division commands all that is in it or attached to it"
        if self.unit != "division_asset":
            return self.unit == "its_brigade", "9.2.2.3", "A brigade or regiment commands only its own"
        if self.not_maneuver:
            return self.own_assets, "9.2.2.4.4", "Only three formations attach assets to such a headquarters"
        return True, "9.2.2.4.3", "A division's asset may be attached to any of its maneuver headquarters"
