"""Each game, played by careless players at two devices."""

import pytest

from assistant.games import TITLES
from assistant.store.user_data.charts import Charts
from tests.careless_player import CarelessPlayers
from tests.iron_tide import made_up as iron_tide
from tests.seeds import slow, slow_but
from tests.tac_air import made_up as tac_air


def enter_made_up_charts(database):
    iron_tide.enter_charts(Charts(database))
    for id, text in tac_air.CHARTS.items():
        chart = tac_air.chart(id, text)
        Charts(database).enter(chart.form, chart.entered)


@pytest.mark.parametrize(("seed", "rounds"), [(0, 1), slow(1, 3), slow(2, 3)])
@pytest.mark.parametrize("game", slow_but(TITLES, "iron-tide"))
def test_each_result_is_logged_once_and_changes_only_when_corrected(database, caplog, game, seed, rounds):
    if seed % 2 == 0:
        enter_made_up_charts(database)
    players = CarelessPlayers(
        database, game, seed, lambda: [each for each in caplog.records if each.exc_info]
    )
    try:
        for _ in range(rounds):
            players.play_a_round()
    finally:
        print("The last taps, by device:", *players.story[-25:], players.counts, sep="\n")
    assert players.counts["rolls"] >= 4 * rounds
    assert players.counts["typed"] >= rounds
    assert players.counts["map taps"] >= (4 * rounds if players.map_tools else 0)
