"""What Red Storm Rising brings to its log and its report."""

from assistant.games.red_storm import luck
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.state import State
from assistant.ui.games.red_storm.records import RedStormRecords
from assistant.ui.play.part import Page
from assistant.ui.views.log.chronicle import Chronicle, ScoreSummary
from assistant.ui.views.log.log_view import LogView

_MEASURE = "Cities"


def _standing(state: State, context: Context) -> ScoreSummary:
    """Returns who leads or has won, by the count of cities."""
    if state.cities is None:
        return ScoreSummary("The cities have not been counted", state.over, (), _MEASURE, {})
    ruling = state.cities.ask(context)
    headline = ruling.headline.replace(" leads", " wins") if state.over else ruling.headline
    figures = {"pact": ruling.answer.pact, "nato": ruling.answer.nato}
    return ScoreSummary(headline, state.over, ruling.steps, _MEASURE, figures)


CHRONICLE = Chronicle[State](
    lambda state: f"Turn {state.turn}", _standing, luck.rolls, luck.NOT_RECORDED, records=RedStormRecords()
)


def log_view(page: Page[State]) -> LogView[State]:
    return LogView(page, CHRONICLE)
