"""The map that a plain game gets from its declaration alone."""

from base64 import b64decode
from dataclasses import dataclass, field
from xml.etree import ElementTree

import pytest

from assistant.boards.corrections import Legend
from assistant.ui.framework.tabs import MAP
from assistant.ui.map.drawing.counters import plain_counters
from assistant.ui.map.map_view import MapView
from assistant.ui.map.paint.palette import Paint, Palette
from assistant.ui.map.spec import MapSpec, zones_layer
from assistant.ui.specs import DashboardSpec
from assistant.wargame.counters.piece_events import PIECE_EVENTS, Arrival, UnitsAdded
from assistant.wargame.counters.pieces import Position
from assistant.wargame.game import Game, GameState
from assistant.wargame.plain_rules import Reach, Terrain
from assistant.wargame.zones import ZoneOfControl
from tests.dashboard_driver import Screen
from tests.wargame.plain import GUARDS, MILITIA


class Move(Reach):
    rule, zones, terrain_chart = "4.0", ZoneOfControl("5.0"), {"woods": Terrain(cost=2)}


@dataclass(frozen=True)
class State(GameState):
    position: Position = field(default_factory=Position)


BARE = "iron-tide"  # a registered id, whose board ships as a bare grid
GAME = Game(
    BARE,
    "Plain",
    (Move,),
    PIECE_EVENTS,
    State(),
    legends={BARE: Legend(("clear", "woods"), (), ())},
    sides={"red": "Red", "blue": "Blue"},
)
SCOUTS = MILITIA.but(side="red", name="Scouts")
SET_UP = UnitsAdded(
    arrivals=(
        Arrival(counter=GUARDS, hex="3030"),
        Arrival(counter=SCOUTS, hex="3030"),
        Arrival(counter=MILITIA, hex="3032"),
        Arrival(counter=MILITIA.but(name="<Reserve>")),
    )
)
MAP_SPEC = MapSpec(
    Palette({"clear": Paint("Clear", "#f3edd2"), "woods": Paint("Woods", "#b9d3a0", "♣")}),
    counter=plain_counters({"red": "#a8231b", "blue": "#1d4f91"}),
    reach=Move,
    layers=[zones_layer(Move.zones)],
)


def map_view(page):
    return MapView(page, MAP_SPEC)


@pytest.fixture
def screen(database, monkeypatch):
    spec = DashboardSpec(GAME, {MAP: f"{__name__}:map_view"}, lambda open_game: SET_UP, lambda open_game: "")
    monkeypatch.setattr("tests.dashboard_driver.find_spec", lambda game: spec)
    monkeypatch.setattr("assistant.store.user_data.shelf.Shelf.game", lambda shelf, game: GAME)
    return Screen(database, BARE)


def drawn(screen, layer):
    url = screen.adapters.map.drawings[["terrain", "marks", "pieces"].index(layer)]
    return list(ElementTree.fromstring(b64decode(url.partition(",")[2])).iter())


def words(screen, layer):
    return sorted(each.text for each in drawn(screen, layer) if each.tag.endswith("text"))


def places(screen):
    return {unit.counter.name: unit.hex for unit in screen.state.position.units.values()}


def test_the_counters_are_drawn_with_their_names_and_figures(screen):
    assert words(screen, "pieces") == ["1-2-2", "1-2-2", "2", "6-4-3", "Guards", "Militia", "Scouts"]


def test_a_stack_goes_at_its_slowest_pace_and_stops_in_a_zone(screen):
    screen.tap_hex("3030")
    assert words(screen, "marks") == ["1"] * 6 + ["2"] * 11  # the enemy holds one of the twelve
    screen.tap("Scouts (1-2-2)")
    screen.tap_hex("3033", "3033")
    assert (places(screen)["Guards"], "cannot reach 3033" in screen.text("verdict")) == ("3030", True)
    screen.tap_hex("3027", "3027")
    assert (places(screen)["Guards"], places(screen)["Scouts"]) == ("3027", "3030")


def test_painted_terrain_changes_the_reach_and_the_players_may_overrule_it(screen):
    screen.tap("Terrain tool", "Paint woods", "7 hexes")
    screen.tap_hex("3030")
    screen.tap("Move tool")
    screen.tap_hex("3030", "3028")
    assert words(screen, "marks") == [*["2"] * 6, "Manhay"]  # the name is drawn over the ring beside it
    screen.tap("Move anyway to 3028")
    assert (places(screen)["Guards"], places(screen)["Scouts"]) == ("3028", "3028")


def test_a_counter_is_flipped_eliminated_and_brought_on(screen):
    screen.tap("Counters tool")
    screen.tap_hex("3030")
    screen.tap("Guards (6-4-3)", "Flip")
    assert "3-2-3" in words(screen, "pieces")
    screen.tap("Eliminate", "<Reserve> (1-2-2)", "Put on the map")
    screen.tap_hex("3030")
    assert "3030 holds an enemy unit" in screen.text("toast")
    screen.tap_hex("3035")
    assert places(screen) == {"Guards": None, "Scouts": "3030", "Militia": "3032", "<Reserve>": "3035"}
    assert "<Reserve>" in words(screen, "pieces")


def test_the_zones_shown_are_those_of_the_picked_units_enemy(screen):
    screen.tap("Show Blue's zones of control")
    (zones,) = (each for each in drawn(screen, "marks") if each.get("class") == "zone")
    assert zones.get("d").count("M") == 6
    screen.tap_hex("3032")
    assert "Show Red's zones of control" in [each.name for each in screen.buttons()]


def test_a_second_tap_on_a_counter_as_it_was_drawn_leaves_it_behind_still(screen):
    screen.tap_hex("3030")
    (scouts,) = (each for each in screen.buttons() if each.name == "Scouts (1-2-2)")
    screen.press(scouts)
    screen.press(scouts)
    assert screen.text("answer") == "0 /3"
