"""The last step of a turn: new markers and units, and repairs."""

from dataclasses import dataclass
from fractions import Fraction

from assistant.core.dice import D10
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.combat.hits import Hits
from assistant.games.red_storm.dice import Roll
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.turn.sequence import Turn
from assistant.games.red_storm.turn.setting_up import POOLS, Count
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.permits import Permit, permit

LAST_FULL_TURN = 2
PLACES: dict[Side, str] = {
    "pact": "They arrive in or beside a Pact city that NATO does not hold",
    "nato": "Belgian, French and Dutch units arrive at home; West German, US and UK units in or beside a "
    "West German city that NATO holds",
}


@dataclass(frozen=True)
class ReinforcementsAnswer:
    support: int
    air: int
    land: int | None  # None until the Pact rolls
    chances: dict[int, Fraction]  # the chance of each number of land units


class Reinforcements(Question):
    """What a side receives at the end of a turn."""

    name = "reinforcements"

    side: Side = fact("Side", "The side that draws.")
    turn: Turn = fact("Turn", "The game turn that is ending.")
    roll: Roll | None = fact("Roll", "The Pact's roll of one die for its land units.", None)
    land_pool: Count | None = fact(
        "Land to come", "The land units left to draw. Leave it out for the usual number.", None
    )
    air_pool: Count | None = fact(
        "Air to come", "The air units left to draw. Leave it out for the usual number.", None
    )

    def ask(self, context: Context) -> Ruling[ReinforcementsAnswer]:
        working, who, earlier = Working(), SIDES.titles[self.side], self.turn - 1
        start, is_pact = POOLS[self.side], self.side == "pact"
        air_pool = (
            max(0, start.air - earlier * printed.AIR_A_TURN(context))
            if self.air_pool is None
            else self.air_pool
        )
        usual = start.land if is_pact else max(0, start.land - earlier * printed.NATO_LAND_A_TURN(context))
        land_pool = usual if self.land_pool is None else self.land_pool
        air, halved = min(printed.AIR_A_TURN(context), air_pool), self.turn > LAST_FULL_TURN

        def drawn(roll: int) -> int:
            return min(
                land_pool, (roll // 2 if halved else roll) if is_pact else printed.NATO_LAND_A_TURN(context)
            )

        chances = D10.chances(drawn)
        land = drawn(self.roll or 1) if self.roll or len(chances) == 1 else None
        die = f"{f'a roll of {self.roll}' if self.roll else 'one die'}{', halved down' if halved else ''}"
        units = "land units" if land is None else counted(land, "land unit")
        working.say(h.SUPPORT, f"{who} gains {counted(printed.SUPPORT_A_TURN(context), 'support marker')}")
        working.say(
            h.AIR_REINFORCEMENTS, f"{who} draws {counted(air, 'air unit')} from the {air_pool} in its pool"
        )
        by = f", by {die}" if is_pact else ""
        working.say(h.LAND_REINFORCEMENTS, f"{who} draws {units} from the {land_pool} in its pool{by}")
        if land != 0:
            working.say(
                h.LAND_REINFORCEMENTS, f"{PLACES[self.side]}; never beside the enemy or in a full space"
            )
        answer = ReinforcementsAnswer(printed.SUPPORT_A_TURN(context), air, land, chances)
        return working.ruling(answer, f"{who} draws {units} and {air} air")


class Replacement(Question):
    """Whether a land unit may shed a hit."""

    name = "replacement"

    hits: Hits = fact("Its hits", "The hits that the unit has taken.")
    spaces_to_city: Whole = fact(
        "Spaces to a safe city", "The distance to a friendly city that the enemy has never held.", ge=0, le=99
    )
    beside_enemy: Flag = fact("Beside the enemy", "The unit is next to an enemy land unit.", False)
    already_repaired: Flag = fact("Repaired this turn", "The unit has shed a hit this turn already.", False)
    repairs: Count = fact("Repairs so far", "The units that this side has repaired this turn.", 0)

    def ask(self, context: Context) -> Ruling[Permit]:
        reach, most = printed.REPAIR_RANGE(context), printed.REPAIRS_A_TURN(context)
        far = f"It must be within {reach} spaces of a friendly city that the enemy has never held"
        bars = [
            (not self.hits, h.REPLACEMENTS, "It has no hit"),
            (self.beside_enemy, h.REPLACEMENTS, "It is beside an enemy land unit"),
            (self.spaces_to_city > reach, h.REPLACEMENTS, far),
            (self.already_repaired, h.REPLACEMENTS, "A unit sheds only one hit a turn"),
            (self.repairs >= most, h.REPLACEMENTS, f"A side repairs {most} units a turn"),
        ]
        effect = f"It drops to {counted(self.hits - 1, 'hit')}: repair {self.repairs + 1} of {most}"
        return permit(bars, "It may shed a hit", "It may not be repaired", (h.REPLACEMENTS, effect))
