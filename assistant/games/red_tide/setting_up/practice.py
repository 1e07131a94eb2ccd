"""The two practice games, in the Fulda Gap and on a wider front. Counters and city values are made up."""

from typing import NamedTuple

from assistant.boards.board import Board
from assistant.boards.corrections import CityCorrection
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.counters import Counter
from assistant.games.red_tide.map.countries import WITH_PACT_CITIES
from assistant.games.red_tide.movement.events import Arrival, BoardChanged, UnitsAdded
from assistant.games.red_tide.options import Options
from assistant.games.red_tide.turn.events import Started
from assistant.games.red_tide.variants import WEST

NAME = "Practice: the Fulda Gap"
TURNS, TARGET, MARKERS = 3, 20, 6

_FULDA = CityCorrection(name="Fulda", hex="0784", country="west_germany", vp=10)
_POINTS = {"Kassel": 10, "Würzburg": 10, "Frankfurt": 20, "Offenbach": 5}
_ANY_OTHER_CITY = 3

# Faces are attack-defence-movement, then any support shift. A unit starts in a hex or arrives on a turn.
_COUNTERS = """
soviet       armor       division   12-8-8   6-4-8    0882
soviet       mechanized  division   10-9-8   5-5-8    0882
soviet       leader      division   0-0-8-1  -        0882
soviet       armor       division   12-8-8   6-4-8    0934
soviet       artillery   brigade    2-1-6-1  -        0932
soviet       airmobile   brigade    4-3-7    2-2-4    0983
east_german  mechanized  division   8-7-7    4-4-7    0931
soviet       armor       division   11-7-9   5-4-9    2
us           recon       regiment   3-4-9    1-2-9    0832
us           mechanized  brigade    4-5-7    2-3-7    0784
us           armor       division   11-9-8   6-5-8    0636
us           artillery   brigade    2-1-6-1  -        0636
west_german  mechanized  brigade    5-5-7    2-3-7    0729
us           infantry    brigade    3-4-5    1-2-5    0838
french       armor       division   7-6-9    3-3-9    2
"""
_CENTRAL_FRONT = """
soviet       armor       division   12-8-8   6-4-8    0882
soviet       mechanized  division   10-9-8   5-5-8    0882
soviet       leader      division   0-0-8-1  -        0882
soviet       armor       division   12-8-8   6-4-8    0883
soviet       mechanized  division   10-9-8   5-5-8    0883
soviet       mechanized  division   10-9-8   5-5-8    0884
soviet       armor       division   12-8-8   6-4-8    0934
soviet       mechanized  division   10-9-8   5-5-8    0934
soviet       artillery   brigade    2-1-6-1  -        0932
soviet       artillery   brigade    2-1-6-1  -        0933
soviet       airmobile   brigade    4-3-7    2-2-4    0983
soviet       armor       division   12-8-8   6-4-8    0880
soviet       mechanized  division   10-9-8   5-5-8    0880
soviet       armor       division   11-7-9   5-4-9    0929
soviet       mechanized  division   10-9-8   5-5-8    0929
soviet       artillery   brigade    2-1-6-1  -        0930
soviet       recon       regiment   3-3-9    1-2-9    0979
soviet       armor       division   11-7-9   5-4-9    0985
soviet       mechanized  division   10-9-8   5-5-8    1034
soviet       armor       division   12-8-8   6-4-8    1082
soviet       mechanized  division   10-9-8   5-5-8    1182
east_german  mechanized  division   8-7-7    4-4-7    0931
east_german  mechanized  division   8-7-7    4-4-7    0984
east_german  armor       division   9-6-8    4-3-8    1085
east_german  mechanized  division   8-7-7    4-4-7    1175
soviet       armor       division   11-7-9   5-4-9    2
soviet       mechanized  division   10-9-8   5-5-8    2
soviet       armor       division   11-7-9   5-4-9    3
soviet       mechanized  division   10-9-8   5-5-8    3
soviet       artillery   brigade    2-1-6-1  -        3
us           recon       regiment   3-4-9    1-2-9    0832
us           recon       regiment   3-4-9    1-2-9    0936
us           mechanized  brigade    4-5-7    2-3-7    0784
us           armor       brigade    5-4-8    3-2-8    0784
us           armor       division   11-9-8   6-5-8    0636
us           artillery   brigade    2-1-6-1  -        0636
us           leader      division   0-0-8-1  -        0636
us           mechanized  division   9-10-7   5-5-7    0838
us           infantry    brigade    3-4-5    1-2-5    0838
us           mechanized  division   9-10-7   5-5-7    0487
us           armor       division   11-9-8   6-5-8    1039
us           artillery   brigade    2-1-6-1  -        1039
us           mechanized  brigade    4-5-7    2-3-7    1038
us           airmobile   brigade    4-3-7    2-2-4    0588
west_german  mechanized  brigade    5-5-7    2-3-7    0729
west_german  armor       division   10-9-8   5-5-8    0729
west_german  mechanized  brigade    5-5-7    2-3-7    0828
west_german  mechanized  division   9-9-7    4-5-7    0683
west_german  armor       division   10-9-8   5-5-8    0774
west_german  mechanized  brigade    5-5-7    2-3-7    0975
west_german  infantry    brigade    3-4-5    1-2-5    0825
west_german  armor       brigade    5-4-8    3-2-8    0335
uk           armor       division   9-8-8    5-4-8    0578
uk           mechanized  brigade    4-5-7    2-3-7    0576
belgian      mechanized  division   6-7-7    3-4-7    0432
french       armor       division   7-6-9    3-3-9    2
french       armor       division   7-6-9    3-3-9    3
us           mechanized  division   9-10-7   5-5-7    3
uk           infantry    brigade    3-4-5    1-2-5    4
us           armor       division   11-9-8   6-5-8    4
"""


class Scenario(NamedTuple):
    name: str
    turns: int
    target: int  # the points that the Pact needs
    markers: int  # of fleeing civilians
    counters: str


FULDA_GAP = Scenario(NAME, TURNS, TARGET, MARKERS, _COUNTERS)
CENTRAL_FRONT = Scenario("Practice: the Central Front", 6, 25, 12, _CENTRAL_FRONT)


def _face(text: str) -> dict[str, int] | None:
    figures = (int(figure) for figure in text.split("-"))
    return (
        None
        if text == "-"
        else dict(zip(("attack", "defense", "movement", "support"), figures, strict=False))
    )


def _arrival(nation: str, kind: str, size: str, front: str, back: str, place: str) -> Arrival:
    start = {"hex": place} if len(place) == 4 else {"turn": int(place)}
    faces = {"front": _face(front), "back": _face(back)}
    counter = Counter.parse(
        {"nation": nation, "kind": kind, "size": size, "name": f"practice {kind}", **faces, **start}
    )
    return Arrival(counter=counter, hex=counter.hex)


def practice_game(board: Board, scenario: Scenario = FULDA_GAP) -> Compound:
    """Returns the practice game's first event. West Berlin has fallen, so the tally starts at 0."""
    berlin = tuple(city for city in board.cities if city.country == "west_berlin")
    values = (
        CityCorrection(
            name=city.name,
            vp=-_ANY_OTHER_CITY
            if city.country in WITH_PACT_CITIES
            else _POINTS.get(city.name, _ANY_OTHER_CITY),
        )
        for city in board.cities
        if city not in berlin
    )
    options = Options(victory_points=scenario.target, last_turn=scenario.turns)
    return Compound(
        headline=f"{scenario.name}. The counters and the city values are made up",
        parts=(
            Started(
                step=2,
                practice=True,
                options=options,
                marker_supply={WEST.board: scenario.markers},
                west_berlin_held=berlin,
            ),
            BoardChanged(board=board.id, corrections=(_FULDA, *values)),
            UnitsAdded(
                arrivals=tuple(_arrival(*line.split()) for line in scenario.counters.strip().splitlines())
            ),
        ),
    )
