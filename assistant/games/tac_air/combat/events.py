"""The event that logs a roll made on a combat page or a calculator."""

from typing import Any

from pydantic import Field

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.values import Name
from assistant.core.words import capital
from assistant.games.tac_air.air.air_defense import AirDefense, Depletion
from assistant.games.tac_air.combat.resolution import Fight
from assistant.games.tac_air.facts import Roll
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.questions import QUESTIONS
from assistant.games.tac_air.state import State
from assistant.games.tac_air.units import MOST_FIRING
from assistant.games.tac_air.victory.vii_corps import Surprise
from assistant.wargame.attacks import AttackEvent
from assistant.wargame.game import Line, Outcome
from assistant.wargame.outcomes import told


class Rolled(AttackEvent):
    """A question that was asked with its roll. `given` has the question's fields."""

    kind = "roll"

    question: Name
    given: dict[str, Any]
    # After air defence fire, the depletion roll of each firing unit, in order; None until it is made.
    depletion_rolls: tuple[Roll | None, ...] = Field((), max_length=MOST_FIRING)

    def outcome(self, state: State, context: Context) -> Outcome:
        asked = next((each for each in QUESTIONS if each.name == self.question), None)
        if asked is None or "roll" not in asked.model_fields:
            raise BadInput("question", f"no die is rolled for {quote(self.question)}")
        with in_field("given"):
            ruling = asked.parse(self.given).ask(context)
        name = {"arm": "ARM", "air-defense": "Air defence"}.get(
            self.question, capital(self.question.replace("-", " "))
        )
        headline = f"{name}: {ruling.headline}" if issubclass(asked, Fight) else ruling.headline
        if self.given.get("roll") is None and getattr(ruling.answer, "chance", None) in (0, 1):
            headline += ", so no die is rolled"
        depletions = (Line(rule="7.2.5", text=each.ask(context).headline) for each in self.depletions)
        return Outcome(headline=self.with_remarks(headline), lines=(*told(ruling.steps), *depletions))

    def fold(self, state: State) -> State:
        after: State = super().fold(state)
        return after.but(surprise_rolled=True) if self.question == Surprise.name else after

    @property
    def facts(self) -> dict[str, Any]:
        """A copy of `given`, with defending artillery's factor as `b` even if it was stored as `a`."""
        facts = dict(self.given)
        if guns := facts.get("defender_artillery"):
            facts["defender_artillery"] = [
                {"b" if name == "a" else name: each for name, each in gun.items()} for gun in guns
            ]
        return facts

    @property
    def depletions(self) -> list[Depletion]:
        """The depletion rolls that have been made, each with its unit's factor (7.2.5)."""
        units = AirDefense.parse(self.given).attackers if self.depletion_rolls else ()
        rolls = zip(units, self.depletion_rolls, strict=False)
        return [Depletion(a=unit.a, roll=roll) for unit, roll in rolls if roll and not unit.integral]
