"""The optional rules and disputed readings that the players may choose. Their words show in the settings."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from assistant.core.values import Flag, Whole
from assistant.wargame.game import Context as AnyContext
from assistant.wargame.game import Options as AnyOptions

MOST_TURNS = 40


def _by_name(value: object) -> object:
    return value == "south" if value in ("west", "south") else value


# The options that both West and South offer, and those that only South does.
COMMON_OPTIONS = ("uncapped_odds", "strict_air_nations", "road_pays_minor_river")
SOUTH_OPTIONS = ("po_penalty_only_if_none", "objectives_entered_last", "last_turn")


class Options(AnyOptions):
    uncapped_odds: Flag = Field(
        False,
        title="Shift from the uncapped odds (10.5)",
        description="Off, 20:1 with two left is 5:1. On, it stays at 7:1.",
    )
    strict_air_nations: Flag = Field(
        False,
        title="Air loses 1 if any land unit is of another nation (10.4a)",
        description="Off, it loses 1 only if no land unit shares its nation.",
    )
    red_arrow_shift: Literal[2, 3] = Field(
        3,
        title="Columns left for a red arrow (6.5, 10.4e)",
        description="The chart says 3 and the rule says 2.",
    )
    road_pays_minor_river: Flag = Field(
        False,
        title="A minor river adds 1 on a road (6.7)",
        description="Off, a connected road costs ½ whatever it crosses.",
    )
    civilians_head_for_border: Flag = Field(
        False,
        title="Civilians head for France or the Netherlands (4.0, 8.4)",
        description="Off, they head for the western edge of the map.",
    )
    cities_must_be_occupied: Flag = Field(
        False,
        title="A city scores only while occupied (6.1, 18.1)",
        description="Off, it scores for the side that occupied it last.",
    )
    factories_need_capture: Flag = Field(
        False,
        title="A factory scores only when captured (14.5, 18.1)",
        description="Off, one that is bombed scores its points too.",
    )
    simplified_victory: Flag = Field(
        False,
        title="Simplified victory (19.0)",
        description="The orange cities decide the game, and rebuilds cost no points.",
    )
    free_deployment: Flag = Field(
        False,
        title="Free deployment (21.0)",
        description="Your counters wait beside the map, and you set each one up where the rule allows.",
    )
    victory_points: Annotated[Whole, Field(ge=1, le=9999)] = Field(
        300,
        title="Points that the Pact needs (18.4)",
        description="West's rulebook says 300, and South's says 200.",
    )
    air_combat: Annotated[Flag, BeforeValidator(_by_name)] = Field(
        False,
        title="South's air combat (14.4)",
        description=(
            "It is fought in rounds, and survivors still fly their missions. Off, West's single roll."
        ),
    )
    po_penalty_only_if_none: Flag = Field(
        False,
        title="The Po cities cost 2 only if the Pact holds none (18.0)",
        description="Off, they cost 2 unless it holds them all.",
    )
    objectives_entered_last: Flag = Field(
        False,
        title="Objectives and Po cities need only have been entered last (6.1, 18.0)",
        description="Off, the Pact must occupy each at the end, and a bridge at both ends.",
    )
    last_turn: Annotated[Whole, Field(ge=1, le=MOST_TURNS)] = Field(
        16,
        title="The last turn (18.0)",
        description="South's rulebook names none, so 16 is taken from its 18.1.",
    )


Context = AnyContext[Options]
