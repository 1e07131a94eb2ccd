"""Tac Air's turn names, standing and luck, for the Log view and the report."""

from assistant.games.tac_air import luck
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.sequence import turn_name
from assistant.ui.games.tac_air.records import TacAirRecords
from assistant.ui.play.part import Page
from assistant.ui.views.log.chronicle import Chronicle, ScoreSummary
from assistant.ui.views.log.log_view import LogView


def _standing(state: State, context: Context) -> ScoreSummary:
    ruling = state.tally.ask(context)
    measure = "The Pact's lead in points" if ruling.answer.level else "Hexes of the town held"
    is_final = state.is_decided
    return ScoreSummary(ruling.headline, is_final, ruling.steps, measure, {"pact": ruling.answer.score})


CHRONICLE = Chronicle[State](
    lambda state: turn_name(state.turn), _standing, luck.rolls, luck.NOT_RECORDED, records=TacAirRecords()
)


def log_view(page: Page[State]) -> LogView[State]:
    return LogView(page, CHRONICLE)
