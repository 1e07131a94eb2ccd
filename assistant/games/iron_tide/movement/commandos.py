"""A commando's attempt to send an Allied unit the wrong way (16.4)."""

from assistant.core.charts import Words
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.games.iron_tide.die_charts import Attempt, ChartColumn, attempt, die_chart
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.turn.dates import Turn, date, turn_of
from assistant.games.iron_tide.units import DieFace

COMMANDOS = 4
ENTER, LEAVE = turn_of("17AM"), turn_of("20PM")
MISDIRECTED = 10  # the road hexes that a misdirected unit can be moved
DISRUPTION = die_chart(
    "iron-tide-commandos",
    "Commando disruption",
    "16.4",
    "From the combat card: what each roll does, in your own words.",
    Words(),
)


class Misdirection(Question):
    """A commando's roll against an Allied unit that starts in its hex or passes through."""

    name = "misdirection"

    turn: Turn
    column: ChartColumn = fact("Column", "The column of your commando table to read.", 1)
    roll: DieFace | None = fact("Roll", "The roll of one die.", None)

    def ask(self, context: Context) -> Ruling[Attempt]:
        working = Working()
        if not ENTER <= self.turn < LEAVE:  # on their last turn they leave before the Allies move
            working.say(
                "16.4", f"Commandos enter on {date(ENTER)} and leave after the German {date(LEAVE)} turn"
            )
            return working.ruling(Attempt(False), "No commandos are in play")
        working.say("16.4", "One try for each unit. That commando then foils no demolition this turn")
        working.say(
            "16.4",
            f"On a success, move the unit up to {MISDIRECTED} road hexes, clear of German zones and on the "
            "map. Its move ends there",
        )
        return working.ruling(*attempt(context.chart(DISRUPTION), self.column, self.roll, working))
