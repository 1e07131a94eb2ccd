"""The drills. A slip is mostly the same question with one fact overlooked."""

from fractions import Fraction
from random import Random
from typing import Any

from assistant.core.drills import Amount, Drill, OneOf, Slip, amount
from assistant.core.words import counted, listed
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.codes import Blow
from assistant.games.iron_tide.combat.resolution import Combat
from assistant.games.iron_tide.combat.results import Meaning, hexes
from assistant.games.iron_tide.movement.pace import CLEARANCE
from assistant.games.iron_tide.movement.paths import RoadMarch
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.supply.lines import GERMANS_TRACE, SupplyCheck
from assistant.games.iron_tide.teaching.examples import ORDINARY_TURN, battle, unit
from assistant.games.iron_tide.turn.dates import date
from assistant.games.iron_tide.units import SUPPLY, TYPES, Defender, Unit
from assistant.wargame.results_table import WHOLE_ODDS, ratio_of
from assistant.wargame.teaching import DrillKind

_POSITIONS = {"town": "in a town", "entrenchment": "entrenched", "westwall": "in the Westwall"}


def _stack(units: tuple[Unit, ...]) -> str:
    def named(each: Unit) -> str:
        supply = f" ({SUPPLY[each.supply].lower()})" if each.supply else ""
        return f"{'US ' if each.nation == 'us' else ''}{TYPES[each.type].lower()} {each.strength}{supply}"

    return " with ".join(map(named, units))


def _facts(combat: Combat) -> tuple[str, ...]:
    where = [_POSITIONS[combat.position]] if combat.position else []
    where += ["behind a river"] * combat.across_river
    guns, answering, divisions = (
        combat.attacker_artillery,
        combat.defender_artillery,
        combat.attacker_divisions,
    )
    support = {
        f"The attacker has {counted(guns, 'artillery unit')} in range.": guns,
        f"The defender has {counted(answering, 'artillery unit')} in range.": answering,
        f"Divisions with every regiment next to the defender: {divisions}.": divisions,
        "The defender's division is whole, with another regiment adjacent.": combat.defender_integrity,
    }
    return (
        f"On {date(combat.turn)}, {SIDES.labels[combat.side]} stacks attack: "
        f"{'; '.join(map(_stack, combat.attackers))}.",
        f"The {SIDES.labels[SIDES.enemy[combat.side]]} defender is "
        f"{_stack(combat.defenders)}{', ' * bool(where)}{listed(where)}.",
        *(fact for fact, holds in support.items() if holds),
    )


def odds(random: Random, level: int, context: Context) -> Drill:
    cut_off = [None, "out"] if level == 3 else [None]
    combat = battle(
        0,
        0,
        side=random.choice(list(SIDES)),
        attackers=[[unit(random.randint(3, 12), supply=random.choice(cut_off))] for _ in range(level + 1)],
        defenders=[
            unit(random.randint(2, 9), supply=random.choice([*cut_off, "isolated"]) if level == 3 else None)
        ],
        position=random.choice([None, "entrenchment", "westwall"]) if level > 1 else None,
        across_river=level > 1 and random.random() < 0.5,
    )
    ruling = combat.ask(context)
    answer = ruling.answer

    def without(**changes: Any) -> str:
        return combat.but(**changes).ask(context).answer.base_odds

    fed = tuple(tuple(each.but(supply=None) for each in stack) for stack in combat.attackers)
    at, is_exact = (
        WHOLE_ODDS.rung_at(ratio_of(answer.base_odds)),
        ratio_of(answer.base_odds) == Fraction(answer.attack, answer.defense),
    )
    slips = (
        Slip(without(position=None), "11.22", "The fortification multiplies the defence."),
        Slip(without(across_river=False), "11.21", "The river strengthens the defence."),
        Slip(without(side="allied"), "11.22", "The Westwall helps only German defenders."),
        Slip(without(attackers=fed), "12.2", "Each attacker that is out of supply is halved."),
        Slip(
            without(defenders=(combat.defenders[0].but(supply=None),)),
            "12.3",
            "An isolated defender is halved.",
        ),
        *(
            []
            if is_exact
            else [Slip(WHOLE_ODDS.name(at + 1), "11.74", "Odds round in the defender's favour.")]
        ),
    )
    rungs = [at, *(WHOLE_ODDS.rung_at(ratio_of(slip.answer)) for slip in slips)]
    form = OneOf(
        tuple(
            map(WHOLE_ODDS.name, range(min(rungs) - random.randint(0, 2), max(rungs) + random.randint(2, 3)))
        )
    )
    return Drill(
        _facts(combat),
        "What are the odds, before any shift?",
        form,
        answer.base_odds,
        "11.74",
        combat,
        ruling,
        slips,
    )


def shifts(random: Random, level: int, context: Context) -> Drill:
    side = random.choice(list(SIDES))
    partners = [[], [unit(2, "armor")]] if level > 1 else [[]]
    guards = [[unit(5), *partner] for partner in partners]
    if level == 3:
        guards += [
            [unit(5), unit(1, "antitank")],
            [unit(5, "mech_infantry", nation="us" if side == "german" else None)],
        ]
    stacks = [[unit(random.randint(4, 9)), *random.choice(partners)] for _ in range(level + 1)]
    combat = battle(
        0,
        0,
        side=side,
        turn=random.choice([1, ORDINARY_TURN]) if level == 3 else ORDINARY_TURN,
        attackers=stacks,
        defenders=random.choice(guards),
        position=random.choice([None, "town", *["entrenchment"] * (level > 1)]),
        attacker_artillery=random.randint(0, 4),
        defender_artillery=random.randint(0, 2),
        attacker_divisions=random.randint(0, level - 1),
        defender_integrity=level > 1 and random.random() < 0.4,
    )
    ruling = combat.ask(context)
    net = ruling.answer.shift

    def without(**changes: Any) -> str:
        return amount(combat.but(**changes).ask(context).answer.shift)

    guns = (
        (combat.attacker_artillery, printed.MOST_ARTILLERY[side], printed.ATTACKING_ARTILLERY),
        (combat.defender_artillery, printed.MOST_DEFENDING_ARTILLERY, printed.DEFENDING_ARTILLERY),
    )
    spare = sum(max(0, count - most(context)) * each(context) for count, most, each in guns)
    slips = (
        Slip(
            without(turn=ORDINARY_TURN), "18.0", "The first turn has German surprise and no Allied artillery."
        ),
        Slip(without(defenders=(Defender(strength=5),)), "11.42", "The defender has combined arms too."),
        Slip(
            without(position=None),
            *(
                ("11.21", "The town shifts left.")
                if combat.position == "town"
                else ("11.44", "An entrenchment cancels the attacker's combined arms.")
            ),
        ),
        *(
            [Slip(amount(net + spare), "11.5", "Artillery beyond the limit adds nothing.")]
            * (combat.turn > 1)
        ),
        *(
            Slip(amount(net - step.value), step.rule, f"You may have missed this. {step.text}.")
            for step in ruling.steps
            if step.value
        ),
    )
    prompt = "What is the net shift? Left is negative."
    most = max(20, abs(net), *(abs(int(slip.answer.replace("−", "-"))) for slip in slips))
    return Drill(_facts(combat), prompt, Amount(-most, most), amount(net), "11.76", combat, ruling, slips)


def results(random: Random, level: int, context: Context) -> Drill:
    blow = Blow(random.randint(1, level + 1), random.randint(level > 1, 2))
    goes = random.randint(level == 3, blow.retreat)
    in_zoc = random.randint(1, goes) if level == 3 else 0
    question = Meaning(result=blow.code("D"), room=goes, zoc_hexes=in_zoc)
    ruling = question.ask(context)
    lost = ruling.answer.defender[0].steps
    facts = (
        f"The result against a large stack is {question.result}.",
        f"It retreats {hexes(goes)}{f', {in_zoc} of that in enemy zones' if in_zoc else ''}."
        if goes
        else "It stands its ground.",
    )
    slips = (
        Slip(amount(lost - in_zoc), "11.8", "Each hex of retreat in an enemy zone costs a step."),
        Slip(amount(lost - blow.retreat + goes), "11.8", "Each hex that is not retreated costs a step."),
        Slip(amount(lost - blow.losses), "11.78", "The steps in brackets are lost whatever the stack does."),
    )
    return Drill(
        facts, "How many steps does it lose?", Amount(0, 20), amount(lost), "11.78", question, ruling, slips
    )


def roads(random: Random, level: int, context: Context) -> Drill:
    march = RoadMarch(
        side=random.choice(list(SIDES)),
        allowance=random.randint(3, 12),
        mechanized=random.random() < 0.5,
        nearest_enemy=random.randint(2, 4) if level > 1 else random.randint(4, 9),
        clear_am_turn=level > 1 and random.random() < 0.4,
        supply="out" if level == 3 and random.random() < 0.6 else None,
    )
    ruling = march.ask(context)

    def without(**changes: Any) -> str:
        return amount(march.but(**changes).ask(context).answer.road_hexes)

    kind = "mechanized unit" if march.mechanized else "infantry regiment"
    facts = (
        f"The {SIDES.labels[march.side]} {kind} has a movement factor of {march.allowance}, and is "
        f"{SUPPLY[march.supply].lower()}.",
        f"Its road never comes nearer the enemy than {hexes(march.nearest_enemy)}.",
        "It is a clear morning." if march.clear_am_turn else "It is afternoon.",
    )
    slips = (
        Slip(
            without(clear_am_turn=False), "5.24", "The Germans have no strategic movement on a clear morning."
        ),
        Slip(without(nearest_enemy=CLEARANCE), "5.2", "The enemy is too near for strategic movement."),
        Slip(without(supply=None), "12.2", "A mechanized unit that is out of supply has half its movement."),
        Slip(without(nearest_enemy=1), "5.2", "It may use strategic movement here."),
        Slip(without(side=SIDES.enemy[march.side]), "5.2", "That is the other side's figure."),
        Slip(
            without(mechanized=not march.mechanized),
            "5.2",
            "Mechanized units and those on foot have different rates.",
        ),
    )
    far = amount(ruling.answer.road_hexes)
    return Drill(facts, "How many road hexes can it cover?", Amount(0, 200), far, "5.2", march, ruling, slips)


def supply(random: Random, level: int, context: Context) -> Drill:
    is_surrounded = level > 1 and random.random() < 0.5
    check = SupplyCheck(
        side=random.choice(list(SIDES)),
        turn=random.randint(2 if level == 3 else GERMANS_TRACE, GERMANS_TRACE + 3),
        path=None if is_surrounded else random.randint(3, 8),
        surrounded=is_surrounded,
        nearest_supplied_friend=random.randint(2, 5),
    )
    ruling = check.ask(context)

    def without(**changes: Any) -> str:
        return check.but(**changes).ask(context).headline

    facts = (
        f"It is {date(check.turn)}, and the unit is {SIDES.labels[check.side]}.",
        "Enemy units and zones surround it."
        if is_surrounded
        else f"Its shortest open path to a supply road is {check.path} hexes.",
        f"The nearest supplied friend is {check.nearest_supplied_friend} hexes away.",
    )
    slips = (
        Slip(without(turn=GERMANS_TRACE), "12.0", "This early, only surrounded German units check supply."),
        Slip(
            without(nearest_supplied_friend=None),
            "12.3",
            "A supplied friend is near enough to prevent isolation.",
        ),
        Slip(without(nearest_supplied_friend=1), "12.3", "That friend is too far off to prevent isolation."),
        Slip(SUPPLY["isolated"], "12.3", "Only a surrounded unit can be isolated."),
        Slip(SUPPLY[None], "12.2", "It has no open path that is short enough."),
        Slip(SUPPLY["out"], "12.1", "Its path is short enough."),
    )
    return Drill(
        facts,
        "What is its supply?",
        OneOf(tuple(SUPPLY.values())),
        ruling.headline,
        "12.1",
        check,
        ruling,
        slips,
    )


KINDS = {
    "odds": DrillKind("Odds", ("11.7", "11.21", "11.22", "12.2"), odds),
    "shifts": DrillKind("Shifts", ("11.76", "11.4", "11.42", "11.5"), shifts),
    "results": DrillKind("Results", ("11.78", "11.8"), results),
    "roads": DrillKind("Roads", ("5.2", "12.2"), roads),
    "supply": DrillKind("Supply", ("12.1", "12.3"), supply),
}
