"""An attack, with what flows from it."""

from assistant.core.errors import BadInput
from assistant.core.values import Flag
from assistant.core.words import capital
from assistant.games.game import Event, Outcome
from assistant.games.red_tide.aftermath import starts_exodus
from assistant.games.red_tide.combat import Combat
from assistant.games.red_tide.events.base import told, with_exodus_due
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import SIDE_NAMES
from assistant.games.red_tide.state import State


class Attacked(Event):
    kind = "combat"

    combat: Combat
    again: Flag = False  # it corrects or completes an attack that is further back in the log

    def outcome(self, state: State, table: Table) -> Outcome:
        ruling = self.combat.ask(table)
        if ruling.answer.result is None:
            raise BadInput("roll", "an attack is logged once it has been rolled")
        headline = f"{capital(SIDE_NAMES[self.combat.side])} attacks. {ruling.headline}"
        headline = f"Amended: {headline}" if self.again else headline
        return Outcome(headline=headline, lines=told(ruling.steps))

    def fold(self, state: State) -> State:
        return with_exodus_due(state) if starts_exodus(self.combat) else state
