"""A saved game to play in a test, and random events for it."""

from hypothesis import strategies as st

from assistant.boards.file import shipped_board
from assistant.games.red_tide.civilians import events as civilians
from assistant.games.red_tide.combat import events as combat
from assistant.games.red_tide.turn import events as turn_events
from assistant.games.red_tide.victory import events as score
from assistant.games.red_tide.west import GAME
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.user_data import UserData
from tests.red_tide.asking import WEST, soviet

BOARD = shipped_board(WEST)


def new_game(database, name="Test", **start):
    return SavedGame.start(
        Journals(database), UserData(database), GAME, name, turn_events.Started.parse(start)
    )


def reopened(database, id):
    return SavedGame(Journals(database), UserData(database), id)


def city(name, change, vp=None, **more):
    found = BOARD.city(name)
    return score.CityChanged(city=found if vp is None else found.but(vp=vp), change=change, **more)


def attack(**given):
    units = {"attackers": [soviet(18)], "defenders": [{"defense": 5, "nation": "us"}]}
    return combat.Attacked.parse({"combat": {"side": "pact", "roll": 7, **units, **given}})


def adjustment(points, reason="test"):
    return score.Adjusted.parse({"adjustment": {"points": points, "reason": reason}})


def flight(*names, exodus=False):
    cities = [{"name": name, "hex": BOARD.city(name).hex} for name in names]
    return civilians.CiviliansFled.parse({"cities": cities, "exodus": exodus})


POINTS = {"Kassel": 9, "Hamburg": 30, "Leipzig": -8, "West Berlin North": None, "West Berlin South": None}

city_events = st.builds(
    lambda name, change, before: city(
        name, change, POINTS[name], before_joining=before and "Berlin" not in name
    ),
    st.sampled_from(list(POINTS)),
    st.sampled_from(["pact", "pact", "nato", "nato", "vacated", "nuked"]),
    st.sampled_from([False, False, False, True]),
)
option_events = st.builds(
    lambda on: turn_events.OptionsChanged.parse({"options": {"cities_must_be_occupied": on}}), st.booleans()
)
events = st.one_of(
    city_events,
    option_events,
    st.builds(attack, roll=st.integers(0, 9), chemical=st.booleans()),
    st.builds(adjustment, st.integers(-9, 9)),
    st.builds(flight, st.sampled_from(["Ulm", "Kiel"]), exodus=st.booleans()),
    st.builds(lambda marker: civilians.MarkerMoved(marker=marker, to="0838"), st.integers(1, 2)),
    st.builds(lambda roll: civilians.CiviliansEliminated(roll=roll, marker=1), st.integers(0, 9)),
    st.builds(lambda turn: turn_events.StepReached(turn=turn, step=3), st.integers(1, 16)),
)
