"""The reference's entries on the course of the game and the ground war."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.core.words import listed, signed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.combat.assets import (
    CHEMICAL_STOCK,
    MOST_ASSETS,
    MOST_WHEN_HIT,
    PlaceAsset,
)
from assistant.games.red_storm.combat.attacks import BEST_ROLL, Combat
from assistant.games.red_storm.combat.breakthrough import Breakthrough
from assistant.games.red_storm.combat.retreats import Neighbour, Retreat
from assistant.games.red_storm.combat.support import Support, markers_a_turn
from assistant.games.red_storm.movement.breakdowns import ARMOUR, GROUPS, INFANTRY, PARTS, Breakdown
from assistant.games.red_storm.movement.paths import (
    MOST_IN_A_SPACE,
    Move,
    Space,
)
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.teaching import figures
from assistant.games.red_storm.turn import reinforcements as r
from assistant.games.red_storm.turn.sequence import LAST_TURN
from assistant.games.red_storm.turn.setting_up import AIR_UNITS, AIRBORNE, ASSETS, POOLS
from assistant.games.red_storm.victory.cities import BONUS as BONUS_CITY
from assistant.games.red_storm.victory.cities import ENDS_ON, AirborneCity, Holding, Victory
from assistant.wargame.figures import house_throws


def course(context: Context) -> Iterator[RuleEntry]:
    yield RuleEntry(
        h.SET_UP,
        h.SET_UP,
        f"NATO goes first, and leaves no border space empty. It has {ASSETS['nato']} assets, "
        f"{AIR_UNITS['nato']} air units and {AIRBORNE['nato']} airborne units; the Pact has "
        f"{ASSETS['pact']}, {AIR_UNITS['pact']} and {AIRBORNE['pact']}, and {POOLS['pact'].support} support "
        "markers. Airborne units may wait off the map. The rest are reinforcements.",
        "NATO keeps an airborne unit off the map, so that it can fly in behind a breach.",
        figures=figures.set_up(),
        left_to_players="where each unit stands, after a reminder in Turn",
    )
    yield RuleEntry(
        h.SEQUENCE,
        h.SEQUENCE,
        "The air war is settled first. The Pact then attacks before it moves, and NATO moves before it "
        "attacks.",
        "A Pact unit that moves up to the line attacks next turn, but a NATO unit attacks in the same turn.",
        figures=figures.sequence(),
    )
    ends = listed(f"after turn {turn} on {roll} or more" for turn, roll in ENDS_ON.items())
    yield RuleEntry(
        h.VICTORY,
        h.VICTORY,
        f"One die ends the game {ends}. Turn {LAST_TURN} is always the last. The side with more cities "
        f"wins, and each of the enemy's bonus cities counts as {BONUS_CITY}. A tie is a draw.",
        "The Pact holds fewer cities, but some are NATO's bonus cities. The counts are made up.",
        Victory(pact=Holding(cities=14, bonus=2), nato=Holding(cities=17)),
    )
    yield RuleEntry(
        h.AIRBORNE_CITIES,
        h.AIRBORNE_CITIES,
        "A city that airborne units took scores only once an ordinary land unit has reached it, or while a "
        f"path of at most {printed.LONGEST_LINK(context)} spaces leads to a friendly land unit. Enemy units "
        "and cities block the path.",
        "Paratroops hold a city, a little too far ahead of the tanks.",
        AirborneCity(path=printed.LONGEST_LINK(context) + 1),
        rulings=("A city that is cut off scores for neither side.",),
    )
    yield RuleEntry(
        h.LAND_REINFORCEMENTS,
        h.LAND_REINFORCEMENTS,
        f"NATO draws {printed.NATO_LAND_A_TURN(context)} land units a turn. The Pact draws as many as one "
        f"die shows, halved and rounded down after turn {r.LAST_FULL_TURN}. They never arrive beside the "
        "enemy or in a full space. Airborne units may join them, unless aborted this turn.",
        "The Pact rolls, on the first turn of halving.",
        r.Reinforcements(side="pact", turn=r.LAST_FULL_TURN + 1, roll=7),
        left_to_players="where they arrive, after a reminder",
    )
    yield RuleEntry(
        h.AIR_REINFORCEMENTS,
        h.AIR_REINFORCEMENTS,
        f"Each side draws {printed.AIR_A_TURN(context)} air units at random a turn while they last. NATO has "
        f"{POOLS['nato'].air} to come and the Pact {POOLS['pact'].air}, with one AWACS each among them.",
        "NATO ends the first turn.",
        r.Reinforcements(side="nato", turn=1),
    )
    yield RuleEntry(
        h.REPLACEMENTS,
        h.REPLACEMENTS,
        f"Each turn a side takes one hit off each of up to {printed.REPAIRS_A_TURN(context)} units. Such a "
        f"unit is clear of the enemy, and within {printed.REPAIR_RANGE(context)} spaces of one of its "
        "cities with no control marker.",
        "A battered division has pulled back to a safe city.",
        r.Replacement(hits=2, spaces_to_city=1),
    )


def _rolled(attack: Combat, roll: int, context: Context) -> Combat:
    """Returns the attack with this roll, or with the nearest that a house rule's dice can show."""
    return attack.but(roll=min(attack.throw(context).dice.faces, key=lambda face: abs(face - roll)))


def attacking(context: Context) -> Iterator[RuleEntry]:
    yield RuleEntry(
        h.ATTACKS,
        h.ATTACKS,
        "A front unit attacks one neighbouring space a turn, with one die against its modified rating. If "
        "the front defender goes, the one behind it is attacked at once. The defender's rating, with its "
        f"assets, matters only on a {BEST_ROLL}. The attacker is never hurt.",
        "A division with artillery attacks into a forest.",
        _rolled(
            Combat(side="pact", rating=4, defender_rating=3, assets=("artillery",), terrain=("forest",)),
            3,
            context,
        ),
        figures.results(context),
        (
            f"A {BEST_ROLL} always has its special result, however low the rating. The die's zero is its "
            "highest face.",
            *house_throws(context, printed.DICE),
        ),
    )
    yield RuleEntry(
        h.ASSETS,
        h.ASSETS,
        "Assets change hands as an attack step begins, but one that is taken off waits a turn. A unit "
        f"carries {MOST_ASSETS}, or {MOST_WHEN_HIT} once it is hit. NATO's stay with their nation, and the "
        "Pact's with their army unless striped. Only the Pact has armour assets.",
        "A unit with a hit already has an asset, and is offered another.",
        PlaceAsset(side="pact", asset="artillery", carried=1, hits=1),
        figures.assets(context),
        rulings=(
            "An asset that is lost to a roll of one or to a strike leaves the game. An eliminated "
            "unit's other assets go back to the box.",
            "The chemicals are counted among a side's assets.",
        ),
    )
    yield RuleEntry(
        h.SUPPORT,
        h.SUPPORT,
        "A marker, placed before any attack, lets the front unit roll two dice and keep the lower. A "
        "second in the space does the same for a breakthrough. The Pact plays up to "
        f"{markers_a_turn('pact', context)} a turn and NATO {markers_a_turn('nato', context)}. All are then "
        f"discarded, and each side gains {printed.SUPPORT_A_TURN(context)} a turn.",
        "The Pact backs both its front unit and the armour behind it.",
        Support(side="pact", pool=POOLS["pact"].support, markers=2, armour_behind=True)
        if markers_a_turn("pact", context) >= 2
        else None,
        rulings=("The better die is the lower.",),
    )
    yield RuleEntry(
        h.TERRAIN,
        h.TERRAIN,
        "The defender's ground and any river between the spaces lower the attacker's rating, and they add "
        "up. Engineers cancel the river, and nothing else.",
        "Armour attacks a city across a major river.",
        Combat(
            side="pact", rating=5, armour=True, defender_rating=3, terrain=("city",), across="major_river"
        ),
        figures.terrain(context),
    )
    yield RuleEntry(
        h.HITS,
        h.HITS,
        "A flag marks each hit, and the printed rating says how many a unit survives. Hits do not lower "
        "the rating.",
        "A unit that already has a hit takes another.",
        _rolled(Combat(side="pact", rating=4, defender_rating=3, defender_hits=1), 2, context),
        figures.endurance(),
    )
    yield RuleEntry(
        h.RETREATS,
        h.RETREATS,
        "A unit retreats one space: to join a lone friend, or into an empty space that is no closer to the "
        "enemy's edge. If any of those is clear of the enemy, it must take such a one.",
        "A friend stands next to the enemy, and one empty space lies to the rear.",
        Retreat(
            spaces=(Neighbour(holds="one_friend", beside_enemy=True), Neighbour(), Neighbour(closer=True))
        ),
    )
    yield RuleEntry(
        h.BREAKTHROUGH,
        h.BREAKTHROUGH,
        "Once a space is cleared, armour at the back of the attacker's space may enter it and attack onward. "
        "A major river stops that, unless the armour has engineers.",
        "The space is cleared, but it lies across a major river.",
        Breakthrough(cleared=True, armour_behind=True, across="major_river"),
    )
    yield RuleEntry(
        h.CHEMICALS,
        h.CHEMICALS,
        f"A chemical asset gives {signed(printed.BONUS['chemical'](context))}. The Pact has "
        f"{CHEMICAL_STOCK['pact']}, and loses every East German unit as it places the first. Only then may "
        f"NATO place its {CHEMICAL_STOCK['nato']}.",
        "The Pact places its first.",
        PlaceAsset(side="pact", asset="chemical"),
        rulings=("A defender's chemical asset counts toward its rating too.",),
    )


def moving(context: Context) -> Iterator[RuleEntry]:
    yield RuleEntry(
        h.MOVEMENT,
        h.MOVEMENT,
        f"A unit moves {printed.NEAR_THE_ENEMY(context)} spaces, or {printed.IN_THE_REAR(context)} if it is "
        f"never beside an enemy land unit. A river costs {printed.RIVER_COST(context)} more, except with "
        "engineers. It never enters an enemy's space. Any pair may swap front and back.",
        "A reserve crosses a river, and tries to reach the front.",
        Move(path=(Space(across="minor_river"), Space(), Space(beside_enemy=True))),
        rulings=("Each river that is crossed costs a space.",),
    )
    yield RuleEntry(
        h.CITIES,
        h.CITIES,
        "Entering an enemy city takes it, and does not end the move. A control marker shows the change.",
        "A unit drives through an empty enemy city.",
        Move(path=(Space(enemy_city=True), Space())),
    )
    yield RuleEntry(
        h.CROWDING,
        h.CROWDING,
        f"A space ends the move with at most {MOST_IN_A_SPACE} land units, one behind the other. Their owner "
        "eliminates any more.",
        "A unit stops in a full space.",
        Move(path=(Space(friends=MOST_IN_A_SPACE),)),
    )
    yield RuleEntry(
        h.BREAKDOWNS,
        h.BREAKDOWNS,
        f"Before moving, infantry rated {INFANTRY} may become {listed(PARTS[INFANTRY, False])}, and armour "
        f"rated {ARMOUR} may become {listed(PARTS[ARMOUR, True])}. This is permanent. Each hit costs one of "
        f"the parts. The Pact has {GROUPS['pact']} groups; the US and West Germany have {GROUPS['us']} each. "
        "A destroyed group is free again.",
        "An armoured division with a hit breaks down.",
        Breakdown(force="us", rating=ARMOUR, armour=True, hits=1),
    )
