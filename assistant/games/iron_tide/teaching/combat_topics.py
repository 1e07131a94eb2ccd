"""The reference's entries on strength and combat."""

from assistant.core.reference import RuleEntry
from assistant.core.words import columns
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.chits import ELITE
from assistant.games.iron_tide.combat.integrity import EXCLUDED, Integrity
from assistant.games.iron_tide.combat.outlook import Outlook
from assistant.games.iron_tide.combat.results import Advance, Meaning
from assistant.games.iron_tide.movement.on_the_map import Duty
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.teaching import figures
from assistant.games.iron_tide.teaching.examples import battle, unit
from assistant.wargame.figures import house_throws

_TEAM = [[unit(6), unit(2, "armor")]]


def entries(context: Context) -> tuple[RuleEntry, ...]:
    guns = {side: most(context) for side, most in printed.MOST_ARTILLERY.items()}
    dice = house_throws(context, printed.DICE)
    return (
        RuleEntry(
            "9.0",
            "Strength chits",
            "A regiment or brigade has no known strength until it first fights. It then draws a chit from "
            "the cup of its colour and reads the line of its letter. The chit stays hidden under it until "
            "it is a cadre.",
            "A red B regiment attacks. Once support is declared, it draws from the red cup and reads line B.",
            covers=("2.33",),
        ),
        RuleEntry(
            "9.1",
            "Elite units",
            f"These draw two chits, keep the stronger and put the other back: {ELITE}.",
            "An airborne regiment draws a four and a seven. It keeps the seven.",
        ),
        RuleEntry(
            "10.0",
            "Air points",
            "The turn record gives each side its air points for the turn. The Allies divide theirs at once "
            "between combat support and resupply. Any that are not flown are lost.",
            "With three points, the Allies set one aside for Bastogne's supplies and keep two for combat.",
        ),
        RuleEntry(
            "11.0",
            "Who must be attacked",
            "Nobody has to attack. But once a unit does, every enemy beside it must be attacked by "
            "someone, unless the unit is in a town, a city, an entrenchment or its own Westwall. Each unit "
            "fights once a phase.",
            "A regiment in the open attacks, with two enemy stacks beside it.",
            Duty(side="german", attackers=("3036",), enemies=("3035", "3037")),
        ),
        RuleEntry(
            "11.1",
            "Battles for several hexes",
            "Several hexes may be attacked as one total, if every attacker touches all of them. Each hex, on "
            "either side, puts in one regiment at most.",
            "One stack attacks regiments in two hexes.",
            battle(16, 0, defenders=[unit(4), unit(3, hex=2)]),
        ),
        RuleEntry(
            "11.21",
            "Rivers and towns",
            f"A defender is multiplied by {printed.BEHIND_A_RIVER(context)} if every attacker is across a "
            "river. A town or city leaves its strength alone, and shifts the odds: "
            f"{columns(printed.TOWN(context))}.",
            "An attack over a river into a town.",
            battle(18, 3, across_river=True, position="town"),
            covers=("11.2",),
        ),
        RuleEntry(
            "11.22",
            "Entrenchments and the Westwall",
            "Entrenchments multiply the defence and deny the attacker its combined arms. The Westwall does "
            "the same for Germans only, and is never destroyed. When several hexes are attacked together, "
            "only the units in the fortified ones are multiplied.",
            "Infantry and tanks attack an entrenchment behind a river.",
            battle(0, 2, attackers=_TEAM, position="entrenchment", across_river=True),
            figures.defence(context),
        ),
        RuleEntry(
            "11.23",
            "Terrain lines",
            "Other terrain picks the line of odds that is read on the combat table. With several defending "
            "hexes, take the line that suits the defender best.",
            "For a town in heavy woods, read the heavy woods line and then shift left for the town.",
            covers=("11.75",),
        ),
        RuleEntry(
            "11.3",
            "Divisional integrity",
            "An attacking division shifts right if all its regiments touch the defender. A defending one "
            "shifts left if two are stacked or adjacent. All must be in play, and none a cadre; battalions "
            f"do not count. An attack counts {printed.MOST_DIVISIONS(context)} divisions at most, and a "
            f"defence one. It never applies to {EXCLUDED}.",
            "Two regiments stand together, but the third is a cadre.",
            Integrity(defending=True, together=True, incomplete=True),
        ),
        RuleEntry(
            "11.4",
            "Combined arms in the attack",
            "Each attacking stack that has armor with infantry, mech infantry or engineers gives "
            f"{columns(printed.COMBINED_ARMS(context))}, even across a river. It gains nothing against an "
            "entrenchment, or Germans in the Westwall.",
            "Two such stacks attack.",
            battle(0, 8, attackers=_TEAM * 2),
            covers=("11.41", "11.43", "11.44"),
        ),
        RuleEntry(
            "11.42",
            "Combined arms in defence",
            "Infantry, mech infantry or engineers stacked with armor or antitank cancel all the attacker's "
            "combined arms. If the partner is armor, and no attacker is armor or antitank, they also give "
            f"{columns(printed.DEFENDING_ARMOR(context))}.",
            "Infantry alone attacks infantry with tanks.",
            battle(24, 0, defenders=_TEAM[0]),
        ),
        RuleEntry(
            "11.45",
            "US mechanized infantry",
            "It is a combined-arms stack with no partner, in attack and in defence, and even as a cadre.",
            "It defends alone against infantry and tanks.",
            battle(0, 0, attackers=_TEAM, defenders=[unit(4, "mech_infantry", nation="us")]),
        ),
        RuleEntry(
            "11.5",
            "Artillery",
            f"Each unit within {printed.ARTILLERY_RANGE(context)} hexes of the defender gives a shift, once "
            f"in each player's turn: up to {guns['german']} for a German attack, {guns['allied']} for an "
            f"Allied one and {printed.MOST_DEFENDING_ARTILLERY(context)} in defence. Beside the enemy it "
            "adds its printed strength instead.",
            "The Germans have three in range, and the Allies two.",
            battle(8, 8, attacker_artillery=3, defender_artillery=2),
        ),
        RuleEntry(
            "11.6",
            "Air support",
            "Each side may commit one air point to a combat, and rolls to see whether it arrives. If it "
            f"does, it gives {columns(printed.ATTACKING_AIR(context))} in attack, and "
            f"{columns(printed.DEFENDING_AIR(context))} in defence.",
            "The attacker commits a point, and has yet to roll.",
            Outlook.parse(battle(8, 4).model_dump(exclude={"roll"}) | {"attacker_air": True}),
            figures.rolled("air_support", context),
        ),
        RuleEntry(
            "11.7",
            "Resolving a combat",
            "Declare artillery and air, the attacker first, and roll for the air. Then show or draw the "
            "chits and total each side. Round the odds in the defender's favour, shift them, and roll "
            f"{'the dice' if dice else 'two dice'}.",
            "Twenty-five attacks twelve.",
            battle(25, 12),
            covers=("11.71", "11.72", "11.73", "11.74", "11.77"),
            rulings=tuple(dice),
        ),
        RuleEntry(
            "11.76",
            "Column shifts",
            "Net the shifts to the right against those to the left, and move that many columns. Odds beyond "
            "either end of the table use the column at that end.",
            "A whole division attacks with tanks and two artillery units, against one.",
            battle(
                0,
                8,
                attackers=[*_TEAM, [unit(5)]],
                attacker_divisions=1,
                attacker_artillery=2,
                defender_artillery=1,
            ),
            figures.shifts(context),
        ),
        RuleEntry(
            "11.78",
            "Results and step losses",
            "A is the attacker, D the defender and B both. The first number is hexes of retreat, and the "
            "bracketed one is steps that must be lost. A regiment goes from full chit to reduced chit to "
            "cadre to nothing, skipping a reduced side of zero. An attacker's first loss is armor.",
            "The defender is told to retreat a hex and lose a step.",
            Meaning(result="D1-(1)"),
        ),
        RuleEntry(
            "11.8",
            "Retreats",
            "The owner may lose a step in place of each hex. A retreat heads for supply, by empty hexes "
            "clear of enemy zones if it can, then friendly ones, and last through zones at a step a hex.",
            "A regiment must retreat two hexes, and only one is open.",
            Meaning(result="D2", room=1),
        ),
        RuleEntry(
            "11.9",
            "Advance after combat",
            "The victor, even a defender, may advance as far as the loser retreated, starting with the "
            "emptied hex. Units on foot follow the retreat, and mechanized ones may leave it. Idle units "
            "of the stack may go too.",
            "Tanks follow a retreat of two hexes.",
            Advance(type="armor", hexes=2),
        ),
    )
