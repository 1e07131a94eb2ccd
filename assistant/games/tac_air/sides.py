"""The two sides (4.1)."""

from assistant.wargame.pact_and_nato import SIDES as SIDES
from assistant.wargame.pact_and_nato import Side as Side

ENEMY, SIDE_NAMES = SIDES.enemy, SIDES.labels
