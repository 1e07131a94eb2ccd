"""The reference's entries on the air war."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.core.words import listed, signed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.air.combat import FATAL_HITS, AirCombat
from assistant.games.red_storm.air.deployment import Deployment, Split
from assistant.games.red_storm.air.losses import AirstrikeLoss
from assistant.games.red_storm.air.raids import Raid
from assistant.games.red_storm.air.strikes import MOST_INTERDICTING, MOST_STRIKING, Interdiction, Strike
from assistant.games.red_storm.air.superiority import SectorFight
from assistant.games.red_storm.air.transport import Transport
from assistant.games.red_storm.air.units import LEAST_RATING, STEALTH_FIGHTERS, AirUnit
from assistant.games.red_storm.movement.terrain import air_cover
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.teaching import figures

FIGHTER = AirUnit(rating=4, colour="yellow")
BOMBER = AirUnit(rating=4, colour="green")
ALL_ROUNDER = AirUnit(rating=3, colour="black")


def air_to_air(context: Context) -> Iterator[RuleEntry]:
    yield RuleEntry(
        h.DEPLOYMENT,
        h.DEPLOYMENT,
        "Both sides secretly give each air unit a sector and a mission: command, which is for AWACS alone, "
        "air superiority or tactical. A mission with more than one unit needs a quarter of them in its "
        "weaker sector.",
        "A side leans too far to the north.",
        Deployment(
            command=Split(north=1), superiority=Split(north=10, south=3), tactical=Split(north=6, south=6)
        ),
        rulings=("The quarter is rounded up.",),
    )
    yield RuleEntry(
        h.COLOURS,
        h.COLOURS,
        "Yellow marks a fighter and green a ground attacker. Each rolls two dice at its own job, and is "
        "nearly useless at the other. Black does both with one die.",
        "A ground attacker is caught in a dogfight.",
        AirCombat(rating=5, colour="green"),
        figures.colours(),
    )
    yield RuleEntry(
        h.COMMAND,
        h.COMMAND,
        f"An AWACS gives {signed(printed.AWACS(context))} to its side's air-to-air attacks in its sector. A "
        "second adds nothing.",
        "A fighter attacks under an AWACS.",
        AirCombat(rating=4, colour="yellow", awacs=True),
        rulings=(
            "An AWACS that is driven off still helps in every raid, but not in the fight for the sector.",
        ),
    )
    yield RuleEntry(
        h.STEALTH,
        h.STEALTH,
        f"Attacks on NATO's {STEALTH_FIGHTERS} F-19 units are at {signed(printed.STEALTH(context))}, and "
        f"their loss rolls at {signed(printed.LOSS_MODIFIERS['stealth'](context))}. On the first turn "
        "nothing intercepts one that raids an AWACS, and both may raid in the same sector.",
        "A Pact fighter, with an AWACS, fires at an F-19.",
        AirCombat(rating=3, colour="yellow", awacs=True, target_stealth=True),
        rulings=(
            f"The penalty comes after the AWACS bonus, and leaves a rating of at least {LEAST_RATING}.",
        ),
    )
    yield RuleEntry(
        h.RAIDS,
        h.RAIDS,
        "In each sector a side may send one air superiority unit at the enemy's AWACS; the Pact declares "
        "first. Any enemy air superiority units there may fire at it beforehand. None of them fights again "
        "this turn.",
        "One interceptor meets the raider.",
        Raid(side="pact", raider=FIGHTER, interceptors=(ALL_ROUNDER,)),
        rulings=("A raider that is aborted makes no attack.",),
    )
    yield RuleEntry(
        h.SUPERIORITY,
        h.SUPERIORITY,
        "In each sector the Pact spreads its attacks evenly over the enemy and rolls, and then NATO does. "
        "A yellow unit of the outnumbered side may fire one die at each of two enemies. Losses wait until "
        "all have fired.",
        "A lone NATO fighter meets two Pact units.",
        SectorFight(pact=(ALL_ROUNDER, ALL_ROUNDER), nato=(FIGHTER,)),
    )
    yield RuleEntry(
        h.AIR_EFFECTS,
        h.AIR_EFFECTS,
        "A roll equal to the rating sends the target home, and a lower one also flips it. It is eliminated "
        f"by {FATAL_HITS} hits, or by one if it is damaged or has a blank back. A side that alone has units "
        "left in a sector has air superiority; otherwise the sector is contested.",
        "One of a fighter's dice hits, and the other misses.",
        AirCombat(rating=4, colour="yellow", rolls=(2, 8)),
        rulings=(
            "Each roll under the rating is one hit.",
            "Only unaborted units on the air superiority mission hold a sector.",
        ),
    )


def air_to_ground(context: Context) -> Iterator[RuleEntry]:
    yield RuleEntry(
        h.TACTICAL,
        h.TACTICAL,
        "A tactical unit flies once a turn, in its own sector: to strike in its side's attack step, or to "
        "interdict the enemy's move.",
        "The Pact strikes with some of its northern units, and keeps the others for NATO's move.",
        left_to_players="all of it, after a reminder in Turn",
    )
    yield RuleEntry(
        h.LOSSES,
        h.LOSSES,
        "The opponent rolls against each unit that flies onto the map, on the table for that sector's air "
        "superiority. It may be turned back, damaged, both or neither. The tables are not in the rulebook, "
        "so you enter your own.",
        "A helicopter interdicts an empty space in a contested sector.",
        AirstrikeLoss(superiority="contested", helicopter=True, no_enemy=True, roll=5),
        figures.loss_modifiers(context),
        ("A modified roll beyond the end of a table is read as that end.",),
    )
    cover = listed(f"a {ground} is {signed(value)}" for ground, value in air_cover(context).items())
    yield RuleEntry(
        h.AIR_TERRAIN,
        h.AIR_TERRAIN,
        f"For strikes and interdiction {cover or 'terrain does nothing'}, though no rating falls below "
        f"{LEAST_RATING}.{' Rough ground is no cover.' * ('rough' not in air_cover(context))}",
        "A fighter strafes a forest.",
        Strike(units=(FIGHTER,), terrain=("forest",)),
    )
    yield RuleEntry(
        h.STRIKES,
        h.STRIKES,
        f"Up to {MOST_STRIKING} units strike a space, at any time in the attack step. Each die at or under "
        "the rating hits either land unit there, or destroys an asset. No roll does more than that, and "
        "nothing retreats.",
        "A ground attacker rolls both its dice at one division.",
        Strike(units=(BOMBER,), target_rating=4, rolls=(1, 4)),
    )
    yield RuleEntry(
        h.INTERDICTION,
        h.INTERDICTION,
        f"Before the enemy moves, up to {MOST_INTERDICTING} units take station over a space, and fire at "
        "every land unit that enters it. An equal roll stops the unit, and a lower one also hits it. "
        "Nobody may enter such a space once it is full.",
        "A column drives under one aircraft.",
        Interdiction(units=(ALL_ROUNDER,), rolls=(2,)),
        rulings=("A green unit rolls both its dice, and each can hit.",),
    )
    yield RuleEntry(
        h.TRANSPORT,
        h.TRANSPORT,
        f"In its move a side may try to fly in {printed.LIFTS_A_TURN(context)} airborne units from off the "
        "map, each with a loss roll. Paratroops need clear ground with no enemy. An airmobile unit needs a "
        "friend there, even one that has just dropped. It moves no further, and never flies again.",
        "An airmobile unit joins this turn's paratroops.",
        Transport(kind="airmobile", superiority="friendly", holds="dropped_friend"),
    )
