"""A roll at one of the calculators, kept in the log."""

from typing import Any

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.values import Name
from assistant.core.words import capital
from assistant.games.tac_air.combat.resolution import Fight
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.questions import QUESTIONS
from assistant.games.tac_air.state import State
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import told


class Rolled(Event):
    kind = "roll"

    question: Name
    given: dict[str, Any]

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
        return Outcome(headline=headline, lines=told(ruling.steps))
