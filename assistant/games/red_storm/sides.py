"""The two sides."""

from assistant.wargame.pact_and_nato import SIDES as SIDES
from assistant.wargame.pact_and_nato import Side as Side

ENEMY, NAMES, TITLES = SIDES.enemy, SIDES.names, SIDES.titles
