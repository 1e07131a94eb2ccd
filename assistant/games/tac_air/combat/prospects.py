"""What a maneuver combat may lead to, and what a sweep can vary in it."""

from collections.abc import Callable
from fractions import Fraction

from assistant.core.analysis import Lab, Prospect, SweepInput, field_input
from assistant.core.charts import MissingChart
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag
from assistant.core.words import percent
from assistant.games.tac_air.combat.maneuver import Combat, can_retreat
from assistant.games.tac_air.combat.result_codes import RESULT_KEY, Harm, meaning
from assistant.games.tac_air.combat.results_tables import TABLE_ONE
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.units import DESTROYED


class CombatProspect(Combat):
    """A maneuver combat's chances of winning a hex, and the disruption that each side can expect."""

    name = "prospect"

    stands_fast: Flag = fact(
        "Stands fast",
        "The defender retreats only if it would otherwise be destroyed.",
        False,
        hint="retreats only to survive",
    )

    def work_out(self, context: Context, working: Working) -> Ruling[Prospect]:  # type: ignore[override]
        if self.roll:
            raise BadInput("roll", "a prospect covers every roll, so give none")
        combat = super().work_out(context, working).answer
        if not combat.chances:
            raise MissingChart(TABLE_ONE)
        taken = cleared = ours = theirs = Fraction(0)
        suffered: dict[str, tuple[int, int]] = {}
        for code, chance in combat.chances.items():
            if (harms := meaning(code, context.chart(RESULT_KEY))) is None:
                raise MissingChart(RESULT_KEY)
            levels, retreats, is_destroyed = self._defence(harms[1])
            own = min(harms[0].levels, sum(DESTROYED - unit.disruption for unit in self.attackers))
            taken += chance * (retreats or is_destroyed)
            cleared += chance * is_destroyed
            ours, theirs = ours + chance * own, theirs + chance * levels
            suffered[code] = own, -levels
        worst = max(suffered, key=lambda code: suffered[code])
        policy = "only to save a unit" if self.stands_fast else "whenever that spares a level"
        working.say("7.3.2", f"One defender retreats {policy}, and levels are spread so that units survive")
        prospect = Prospect(
            combat.column,
            taken,
            cleared,
            ours,
            theirs,
            worst,
            suffered[worst][0],
            combat.chances[worst],
            combat.chances,
        )
        return working.ruling(prospect, f"{percent(taken)} to win a hex")

    def _defence(self, harm: Harm) -> tuple[int, bool, bool]:
        """Returns the levels that the defence takes, and whether a unit retreats or is destroyed."""
        spare = sum(DESTROYED - 1 - unit.disruption for unit in self.defenders)
        helps = harm.levels == spare + 1 if self.stands_fast else 0 < harm.levels <= spare + 1
        retreats = helps and harm.fate != "eliminated" and any(map(can_retreat, self.defenders))
        levels = min(harm.levels - retreats, spare + len(self.defenders))
        return levels, retreats, levels > spare or harm.fate == "eliminated"


def _first_unit(role: str, field: str) -> Callable[[CombatProspect, object], CombatProspect]:
    def vary(combat: CombatProspect, value: object) -> CombatProspect:
        first, *others = getattr(combat, role)
        return combat.but(**{role: (first.parse(first.as_json() | {field: value}), *others)})

    return vary


def _artillery(combat: CombatProspect, factor: object) -> CombatProspect:
    return combat.parse(combat.as_json() | {"attacker_artillery": [{"a": factor}] if factor else []})


LAB = Lab(
    CombatProspect,
    {
        "attack": SweepInput(
            "First attacker's A", lambda combat, context: range(1, 11), _first_unit("attackers", "a")
        ),
        "defense": SweepInput(
            "First defender's B", lambda combat, context: range(1, 11), _first_unit("defenders", "b")
        ),
        "artillery": SweepInput("Attacking artillery", lambda combat, context: range(9), _artillery),
        "terrain": SweepInput(
            "First defender's terrain",
            lambda combat, context: range(5),
            _first_unit("defenders", "terrain_modifier"),
        ),
        "disruption": SweepInput(
            "First defender's disruption",
            lambda combat, context: range(DESTROYED),
            _first_unit("defenders", "disruption"),
        ),
        "night": field_input("Night", "night", (False, True)),
        "other_modifier": field_input("Other modifier", "other_modifier", range(-4, 5)),
    },
    lambda combat, context: combat.ask(context).answer,
    measures={
        "taken": "Wins a hex",
        "cleared": "Destroys a defender",
        "defender_steps": "Defender's disruption levels",
        "attacker_steps": "Attacker's disruption levels",
    },
    column="Differential",
    loss="level",
)
