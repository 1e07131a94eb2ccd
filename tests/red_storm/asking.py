"""Short ways to ask, and a made-up chart."""

from assistant import ask
from assistant.core.charts import Chart
from assistant.games.red_storm.air.loss_tables import LOSS_TABLES
from assistant.games.red_storm.game import GAME
from assistant.games.red_storm.options import Options
from assistant.wargame.game import Context

STORM = "red-storm-rising"
MADE_UP = {
    ("Aborted", "Friendly"): "1",
    ("Performed", "Friendly"): "2 to 10",
    ("Aborted and damaged", "Contested"): "1 or less",
    ("Aborted", "Contested"): "2 to 3",
    ("Damaged but performed", "Contested"): "4",
    ("Performed", "Contested"): "5 or more",
}
CHARTED = Context({}, Options(), {LOSS_TABLES.id: Chart(LOSS_TABLES, MADE_UP)})


def answer(question, /, **given):
    return ask(STORM, question, **given).answer


def said(question, /, **given):
    return str(ask(STORM, question, **given))


def charted(question, /, **given):
    return GAME.question(question).parse(given).ask(CHARTED)


def plane(text, **more):
    """As 'yellow 4'."""
    colour, rating = text.split()
    return {"colour": colour, "rating": int(rating), **more}


def exact(chances):
    return {name: str(chance) for name, chance in chances.items()}
