"""What an attack may win and cost, for the what-if lab."""

from fractions import Fraction
from typing import Literal

from assistant.core.analysis import Lab, Prospect, SweepInput, field_input
from assistant.core.charts import MissingChart
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.words import percent
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.codes import Result, read_result
from assistant.games.iron_tide.combat.odds import RESULTS
from assistant.games.iron_tide.combat.outlook import Declared, odds_span
from assistant.games.iron_tide.combat.results import PRESS_ON, Choice, choices
from assistant.games.iron_tide.options import Context
from assistant.wargame.figures import Figure

Policy = Literal["retreat", "hold", "trapped"]
POLICIES: dict[Policy, str] = {
    "retreat": "The defender retreats as far as the result says",
    "hold": "The defender loses steps to stay, unless that would destroy it",
    "trapped": "The defender has nowhere to go, and loses a step for each hex",
}
ATTACKER = "The attacker retreats when told to, but after B1-(1) pays a second step to enter an empty hex"


class Prospects(Question, Declared):
    """The chance of taking the hex, and the steps that each side can expect to lose."""

    name = "prospect"

    policy: Policy = fact(
        "The defender's policy",
        "Whether the defender retreats, holds by losing steps, or is trapped (11.8).",
        "retreat",
    )

    def ask(self, context: Context) -> Ruling[Prospect]:
        working = Working()
        outlook = self.outlook(context, working)
        if working.needs:
            raise MissingChart(RESULTS)
        if not outlook.chances:
            raise BadInput("terrain", "name the defender's, which chooses the line of the table (11.75)")
        working.say("11.8", POLICIES[self.policy])
        working.say("11.78", ATTACKER)
        taken = cleared = own = theirs = Fraction()
        costs = {}
        for code, chance in outlook.chances.items():
            defender, lost, enters = self._played(read_result(code))
            taken += chance * enters
            cleared += chance * bool(defender.retreat or defender.eliminated)
            own, theirs = own + chance * lost, theirs + chance * defender.steps
            costs[code] = (lost, read_result(code).attacker.retreat, -defender.steps, -defender.retreat)
        worst = max(costs, key=costs.__getitem__)
        chances = outlook.chances
        answer = Prospect(
            odds_span(outlook.odds),
            taken,
            cleared,
            own,
            theirs,
            worst,
            costs[worst][0],
            chances[worst],
            chances,
        )
        return working.ruling(answer, f"{percent(taken)} to take the hex")

    def _played(self, result: Result) -> tuple[Choice, int, bool]:
        """Returns the defender's choice, the attacker's lost steps, and whether the attacker advances."""
        steps = sum(unit.steps_left for unit in self.attacking)
        room = 0 if self.policy == "trapped" else None
        ways = choices(result.defender, sum(unit.steps_left for unit in self.defenders), room)
        defender = next((way for way in ways if self.policy == "hold" and _stands(way)), ways[0])
        barred = ("artillery", "armor") if self.across_river else ("artillery",)
        may_enter = not _stands(defender) and any(unit.type not in barred for unit in self.attacking)
        if may_enter and result == PRESS_ON and steps > sum(result.attacker):
            return defender, sum(result.attacker), True
        return defender, min(steps, result.attacker.losses), may_enter and not any(result.attacker)


def _stands(choice: Choice) -> bool:
    return not (choice.retreat or choice.eliminated)


def _lead(attack: Prospects, strength: int) -> Prospects:
    given = attack.as_json()
    given["attackers"][0][0] |= {"strength": strength, "chit": None}
    return attack.parse(given)


def _garrison(attack: Prospects, strength: int) -> Prospects:
    given = attack.as_json()
    given["defenders"][0] |= {"strength": strength, "chit": None}
    return attack.parse(given)


def _around(strength: int | None) -> range:
    least = min(max(1, (strength or 1) - 4), 90)
    return range(least, least + 10)


def _support(title: str, name: str, *limits: Figure) -> SweepInput:
    """Returns a sweep over a count of supporting units, from none to the highest of these limits."""
    vary = field_input(title, name, ()).vary
    return SweepInput(title, lambda attack, context: range(max(each(context) for each in limits) + 1), vary)


LAB = Lab(
    Prospects,
    {
        "attack": SweepInput(
            "First attacker", lambda attack, context: _around(attack.attacking[0].strength), _lead
        ),
        "defense": SweepInput(
            "First defender", lambda attack, context: _around(attack.defenders[0].strength), _garrison
        ),
        "artillery": _support("Artillery", "attacker_artillery", *printed.MOST_ARTILLERY.values()),
        "divisions": _support("Whole divisions", "attacker_divisions", printed.MOST_DIVISIONS),
        "air": SweepInput(
            "Air point",
            lambda attack, context: (False, True),
            lambda attack, air: attack.parse(
                attack.as_json() | {"attacker_air": air, "attacker_air_arrived": False}
            ),
        ),
        "river": field_input("River", "across_river", (False, True)),
        "policy": field_input("Defender's policy", "policy", tuple(POLICIES)),
    },
    lambda attack, context: attack.ask(context).answer,
    column="Odds",
)
