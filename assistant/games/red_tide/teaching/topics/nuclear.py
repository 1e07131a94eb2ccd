"""The reference's entries on the Dutch and nuclear weapons (13, 14.6, 15, 16), which are West's rules."""

from collections.abc import Iterator

from assistant.core.reference import RuleEntry
from assistant.games.red_tide.air.strikes import Strike
from assistant.games.red_tide.nuclear.launches import ALLOTMENT, Detonation, NuclearTarget, least_to_detonate
from assistant.games.red_tide.nuclear.threshold import HIGHEST_ROW, Armageddon
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.teaching import figures
from assistant.games.red_tide.teaching.examples import ROAD, is_south, move
from assistant.games.red_tide.turn.dutch import DUTCH_UNITS, Dutch


def entries(context: Context) -> Iterator[RuleEntry]:
    if is_south(context):
        return
    yield RuleEntry(
        "13.0",
        "The Dutch",
        f"The {DUTCH_UNITS} Dutch land units all go home after any nuclear detonation, and one goes for "
        "each Dutch air unit lost. They come back and stay if the Pact enters the Netherlands.",
        "A Dutch air unit is shot down.",
        Dutch(air_units_lost=1),
    )
    yield RuleEntry(
        "14.6",
        "Nuclear air strikes",
        "A fixed-wing unit may make one nuclear strike roll against any legal hex. "
        "A hit detonates at once, uses no marker, and counts toward Armageddon.",
        "The Pact's chances.",
        Strike(side="pact", target="nuclear", passes=1),
        figures.strikes(context),
    )
    yield RuleEntry(
        "15.0",
        "Nuclear launches",
        "In its strike step a side may put target markers on hexes, several to a hex if it likes, and "
        "then rolls for Armageddon. They detonate at the end of the enemy's next strike step.",
        "A second marker on the same hex makes surer of it.",
        Detonation(side="pact", markers=2),
    )
    yield RuleEntry(
        "15.1",
        "The nuclear markers",
        f"Each side has {ALLOTMENT} for the whole game.",
        "A marker that fails to detonate is spent all the same.",
    )
    yield RuleEntry(
        "15.2",
        "Detonation",
        f"Roll for each marker. NATO's detonate on {least_to_detonate(context, 'nato')} or more, "
        f"and the Pact's on {least_to_detonate(context, 'pact')} or more. The Pact's zero is zero.",
        "A dud.",
        Detonation(side="pact", roll=0),
    )
    yield RuleEntry(
        "15.3",
        "Nuclear effects and clouds",
        "Everything in the hex is destroyed, with the bridges and red arrows on its sides. "
        "Nothing enters it again, and its cloud has a zone of control that stops both sides.",
        "A road runs past a cloud.",
        move(ROAD, {"road": True, "cloud_zoc": True}, ROAD),
    )
    yield RuleEntry(
        "15.4",
        "Nuclear targets",
        "Nobody targets a friendly city or unit, or a country that is out of play. "
        "Nor does NATO target fleeing civilians, or any German, Austrian or Danish city.",
        "NATO considers Leipzig.",
        NuclearTarget(side="nato", hex=context.board.city("Leipzig").hex),
    )
    yield RuleEntry(
        "16.0",
        "The nuclear threshold (Armageddon)",
        f"After a step's nuclear attacks, count them with your earlier detonations, up to {HIGHEST_ROW}. "
        f"Roll {DICE['nato'].name} and modify them. If the total is under the count, you have caused "
        "Armageddon and lose the game.",
        "A first salvo, on the first turn.",
        Armageddon(side="pact", turn=1, markers=5),
    )
    yield RuleEntry(
        "16.1",
        "Modifiers to the threshold",
        "They add up, and the longer the war runs the likelier Armageddon is.",
        "The Pact has crossed the Rhine.",
        Armageddon(side="pact", turn=3, markers=2, events=("rhine_crossed",)),
        figures.threshold_modifiers(context),
    )
