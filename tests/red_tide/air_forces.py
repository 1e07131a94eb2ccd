"""The air units and airfields that the air tests share."""

from tests.red_tide.field import HERE, counter
from tests.red_tide.theatre import airfield, flyer, mission

SOVIET, US = counter("soviet"), counter("us")
MIG, EAGLE = flyer("soviet"), flyer("us")
HIND, APACHE = flyer("soviet", "support", helicopter=True), flyer("us", "support", helicopter=True)
EAST, REAR = "0824", "0830"  # 4 and 10 hexes south of HERE
AIRFIELDS = (airfield(HERE), airfield(REAR), airfield(EAST, country="east_germany"))


def over_combat(side, flyers, enemies=(), hex=HERE, **more):
    return mission(side, hex, flyers, enemies, over_combat=True, **more)
