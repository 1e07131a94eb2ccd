"""The level of play, the disputed readings, and the optional rules by name. Titles show in the settings."""

from typing import Any, Literal

from pydantic import Field

from assistant.core.values import Flag
from assistant.wargame.game import Context as AnyContext
from assistant.wargame.game import Options as AnyOptions


def _off(title: str, description: str) -> Any:
    return Field(False, title=title, description=description)


class Options(AnyOptions):
    advanced: Flag = Field(
        True,
        title="The Advanced Game (9.0)",
        description="Command, supply, artillery, missiles and written orders. Off, the Basic Game.",
    )
    movement_ends_at: Literal[2, 3, 4] = Field(
        3,
        title="Disruption that ends movement (6.2.1)",
        description="The rulebook gives all three in different places.",
    )
    joint_attacks_use_b: Flag = _off(
        "The A-10 uses its B factor in a joint attack (20.3)",
        "The text names its A factor, though any other air support uses the B.",
    )
    first_use_by_weapon: Flag = _off(
        "Judge first use for each kind of weapon (28.2.4)",
        "Off, only the side that first used any nuclear or chemical weapon gives or loses points.",
    )
    replacements: Flag = _off("Replacement units (13.0)", "Headquarters, supply and aircraft come back.")
    time_and_weather: Flag = _off("Time and weather (14.0)", "Each turn may be dark, foggy or cloudy.")
    electronic_combat: Flag = _off("The electronic battlefield (15.0)", "Signal units and jamming aircraft.")
    nbc: Flag = _off("NBC warfare (16.0)", "Nuclear, biological and chemical strikes.")
    airborne: Flag = _off("Airmobile and airborne forces (17.0)", "Drops, and movement on foot.")
    engineer_options: Flag = _off("Engineer options (18.0)", "Minefields and obstructions.")
    daily_initiative: Flag = _off("Daily initiative (19.1.1)", "A roll each dawn for who goes first.")
    phase_initiative: Flag = _off("Phase initiative (19.1.2)", "A roll before three of the phases.")
    extra_movement: Flag = _off("Extra ground movement (19.2)", "Points that are paid for in disruption.")
    strategic_movement: Flag = _off("Strategic movement (19.3)", "Triple speed, clear of the enemy.")
    flight_plans: Flag = _off("Written flight plans (20.1)", "Interdiction follows a plotted route.")
    bombing_bridges: Flag = _off("Bombing bridges (20.2)", "Interdiction may aim at a bridge.")
    joint_attacks: Flag = _off("Joint air attack tactics (20.3)", "A US helicopter joins the A-10s.")
    integral_air_defense: Literal["off", "simple", "detailed"] = Field(
        "off", title="Integral air defence (20.4)", description="Ordinary units shoot back at aircraft."
    )
    friend_or_foe: Flag = _off("Friend or foe (20.5)", "Own aircraft and Weapons Hold silence air defence.")
    optional_aircraft: Flag = _off("Optional aircraft (20.6)", "More types may fly as Wild Weasels.")
    standoff_weapons: Flag = _off("Standoff weapons (20.7)", "Aircraft strike from a few hexes away.")
    long_range_atgm: Flag = _off("Long-range ATGM (20.8)", "Anti-tank units fire on a moving enemy.")
    delivered_minefields: Flag = _off("Delivered minefields (20.9)", "Aircraft and guns lay mines.")
    air_reconnaissance: Flag = _off("Air reconnaissance (21.0)", "Interdiction needs last turn's pictures.")

    def uses(self, names: str) -> bool:
        """Returns whether any of the space-separated options is on. With none named, it returns True."""
        return not names or any(getattr(self, name) not in (False, "off") for name in names.split())


Context = AnyContext[Options]
