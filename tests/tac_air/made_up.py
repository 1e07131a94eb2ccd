"""Made-up charts, and a short way to ask. None of these figures is from the printed game."""

from dataclasses import replace

from assistant.boards.corrections import corrected
from assistant.boards.file import shipped_board
from assistant.core.charts import Chart
from assistant.games import find_game
from assistant.wargame.game import Context
from tests.chart_text import read_chart

GAME = find_game("tac-air")
ONE = """Differential,-2 or less,-1 to 0,+1,2-3,4+
1,A2,A1,A1,-,D1
2,A2,A1,-,A1/D1,D1
3,A1,-,A1/D1,D1,D2
4,A1,A1/D1,D1,D1,D2
5,-,D1,D1,D2,D3
6,A1/D1,D1,D2,D3,D4
"""
AIR = """Differential,0 or less,1 or more
1,AX,AX
2,-,-
3,-,abort
4,-,abort
5,abort,half
6,half,eliminated
"""
CHARTS = {
    "tac-air-table-one": ONE,
    "tac-air-table-two": AIR,
    "tac-air-table-three": AIR,
    "tac-air-result-key": "Code,Attacker,Defender\nAX,half,-",
    "tac-air-terrain": "Terrain,Tracked,Wheeled,Helicopter,Defence\n"
    "Clear,1,1,1,0\nWoods,2,P,1,1\nRough,3,4,1,1\nUrban,2,2,1,2\nRoad,1/2,1/3,1,",
}


def chart(id, text):
    form = next(each for each in GAME.charts if each.id == id)
    entered = Chart(form, read_chart(form, text))
    form.check(entered)
    return entered


def context(charts=None, painted=(), **options):
    board = corrected(shipped_board("tac-air"), painted) if painted else shipped_board("tac-air")
    bare = Context({"tac-air": board}, GAME.choose_options(options))
    return replace(bare, charts={id: chart(id, text) for id, text in (charts or {}).items()})


BARE, CHARTED = context(), context(CHARTS)


def ask(question, at=BARE, /, **given):
    return GAME.question(question).parse(given).ask(at)
