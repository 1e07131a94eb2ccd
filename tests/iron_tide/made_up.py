"""Made-up charts. They are not the printed game's."""

from assistant.boards.corrections import corrected
from assistant.boards.file import shipped_board
from assistant.core.charts import Chart
from assistant.games.iron_tide.game import GAME
from assistant.wargame.game import Context
from tests.chart_text import read_chart

_RESULTS = ["A2-(1)", "A1", "B1-(1)", "-", "D1", "D1-(1)", "D2", "D2-(1)", "D3-(2)"]


def _row(roll):
    return ",".join([str(roll), *(_RESULTS[max(0, min(8, column + 2 - roll // 2))] for column in range(9))])


SHEETS = {
    "results": "\n".join(
        [
            "Clear,1-4,1-3,1-2,1-1,3-2,2-1,3-1,4-1,5-1",
            "Rough,1-3,1-2,1-1,2-1,3-1,4-1,5-1,6-1,7-1",
            "Heavy woods,,2-1,3-1,4-1,5-1,6-1,7-1,8-1",
            *map(_row, range(2, 13)),
        ]
    ),
    "chits": "red,2,9,7,5,5,4,0\nred,1,8,8,3,4,4,2\nred,3,6,5,4,3,3,2\n"
    "blue,2,5,4,3,3,2,0\nblue,2,4,2,1,2,0,0",
    "terrain": "Terrain,Mechanized,Non-mechanized\nClear,2,1\nRough,3,2\nHeavy woods,P,3\n"
    "Town,1,1\nCity,+1,+0\nFord,+2,+1",
    "turns": "Turn,Weather,German air,Allied air,German arrivals,Allied arrivals\n"
    "16AM,Fog,1,0,,\n19AM,Clear,0,2,,Two tanks",
    "fuel": "0,Plenty\n1,Enough\n2,Enough\n3,Enough\n4,One division\n5,One division\n6,Two divisions",
    "demolition": "Heading,Engineer,Other\n"
    + "\n".join(
        f"{roll},{'Destroyed' if roll < 5 else 'Fails'},{'Destroyed' if roll < 3 else 'Fails'}"
        for roll in range(1, 7)
    ),
    "commandos": "1,Astray\n2,Astray\n3,Nothing\n4,Nothing\n5,Nothing\n6,Caught",
    "places": "Eastville,3\nWestville,4\nLiege,20",
    "levels": "Allied Strategic,4,6\nDraw,9,12\nGerman win,999,999",
}
FORMS = {form.id.removeprefix("iron-tide-"): form for form in GAME.charts}
CHARTS = {form.id: Chart(form, read_chart(form, SHEETS[name])) for name, form in FORMS.items()}


def context(charts=False, corrections=(), **options):
    board = shipped_board("iron-tide")
    board = corrected(board, corrections) if corrections else board
    return Context({"iron-tide": board}, GAME.choose_options(options), CHARTS if charts else {})


BARE, CHARTED = context(), context(charts=True)


def ask(question, at=BARE, /, **given):
    return GAME.question(question).parse(given).ask(at)


def enter_charts(charts):
    for chart in CHARTS.values():
        charts.enter(chart.form, chart.entered)


def unit(strength, type="infantry", **more):
    return {"strength": strength, "type": type, **more}


def attack(strength=12, defence=4, **more):
    return {"side": "german", "turn": 7, "attackers": [[unit(strength)]], "defenders": [unit(defence)]} | more


def give_result(screen, code):
    """Answers the questions that follow a roll on an empty table."""
    if "Which odds" in screen.text("reader"):
        screen.type("Odds, from the left", "1:3 to 7:1")
        screen.tap("Remember")
    screen.type("As printed", code)
    screen.tap("Remember")
