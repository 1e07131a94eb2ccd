from assistant.games.added.reading import read_rules
from assistant.store.database import Database
from assistant.store.user_data.shelf import Shelf
from tests.added.views.test_rules_view import LEAST
from tests.browser.driver import PHONE

EFFECTS = {
    "clear": [],
    "town": ["Column shift -1"],
    "city": ["Column shift -2"],
    "fort": ["Defence x3"],
    "woods": ["Cost 3", "Column shift -1"],
    "rough": ["Added to the roll -1"],
    "swamp": ["Attack x1/2", "Ends a move"],
    "mountain": ["Defence x2"],
    "lake": ["Blocks zones of control"],
    "river": ["Attack x1/2"],
    "stream": [],
    "road": [],
}
STEPS = ("Weather", "Supply", "Reinforcements", "Movement", "Barrage", "Combat", "Recovery")


def test_a_dozen_terrains_and_fourteen_steps_go_in_on_a_phone_with_no_typing(home, server, players):
    shelf, player = Shelf(Database(home)), players(PHONE)
    shelf.add(LEAST)
    player.open(f"{server.url}?game=least&view=rules&page=Terrain")
    for name, taps in EFFECTS.items():
        player.tap(f"Add {name}", *taps, "Save")
    player.tap("Turn page", *(f"Add {step}" for step in STEPS), "Add them for Red, then for Blue")
    player.sees("main", "Added: 14 steps")
    assert not player.misfits()
    rules = read_rules(shelf.text("least"))
    assert ([*rules.terrain], rules.terrain["swamp"].stop) == ([*EFFECTS], True)
    assert (rules.turn.steps[10].side, rules.turn.steps[10].does) == ("blue", "movement")
