"""What to do after the roll: losses and retreats (10.7), the advance (10.8) and leaders (12)."""

from collections.abc import Iterator

from assistant.core.ruling import Step
from assistant.core.words import capital, counted, listed
from assistant.games.red_tide.combat.attack import BARRIERS, Attack
from assistant.games.red_tide.combat.combat_results import RESULTS
from assistant.games.red_tide.map.terrain import across_name
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.sides import Nation, nation_name
from assistant.games.red_tide.variants import Variant, is_south_alone, variant_of
from assistant.wargame.pact_and_nato import SIDES, Side

WITHOUT_LEADERS: tuple[Nation, ...] = ("east_german", "polish")  # 12.1

_OR_ELIMINATED = "already degraded, or one-sided, is eliminated"
_OR_LOST = "If it is already degraded, or one-sided, it is eliminated."


def instructions(
    attack: Attack, context: Context, result: str, leader_roll: bool, hits: int | None
) -> tuple[Step, ...]:
    """Returns what the players must do after a result, in the order in which they do it."""
    variant = variant_of(context.board)
    return (
        *(Step("10.7", capital(text)) for text in _losses(attack, context, result, hits)),
        *(Step("10.7", capital(text)) for text in _leaders_lost(attack, result)),
        *_advance(attack, result),
        *([_leader_draw(attack, result)] if leader_roll else []),
        *_exodus(attack, variant),
    )


def lone_leader_instructions(attack: Attack, variant: Variant) -> tuple[Step, ...]:
    killed = Step("12.6", f"{SIDES.titles[attack.defender]} removes the leader from the game for good.")
    return (killed, *_advance(attack, "DE"), *_exodus(attack, variant))


def _losses(attack: Attack, context: Context, result: str, hits: int | None) -> list[str]:
    attacker, defender = SIDES.names[attack.side], SIDES.names[attack.defender]
    variant = variant_of(context.board)
    clouds = "" if is_south_alone(context) else " and any mushroom cloud's"
    retreat = (
        f"The hex must be outside {attacker}'s zones of control{clouds}, even if friends "
        "stand in it, and within the stacking limit. No retreat enters the sea"
        f"{' or a neutral country,' if variant.retreats_avoid_neutrals else ''} "
        f"or crosses any {across_name(variant.barrier)}."
    )
    lone_attacker, lone_defender = len(attack.attackers) == 1, len(attack.defenders) == 1
    match result:
        case "AS" | "AB" | "AB[D]" if lone_attacker:
            return [f"{attacker} degrades its attacking unit. {_OR_LOST}"]
        case "DS" | "DD" if lone_defender:
            return [f"{defender} degrades its defending unit. {_OR_LOST}"]
        case "AE":
            return [f"{attacker} removes every attacking unit."]
        case "AS":
            return [f"{attacker} degrades every attacking unit. Each one {_OR_ELIMINATED}."]
        case "AB[D]":
            return [f"{defender} chooses one attacking unit, which is degraded. One {_OR_ELIMINATED}."]
        case "AB":
            return [f"{attacker} chooses one of its attacking units and degrades it. One {_OR_ELIMINATED}."]
        case "FC" if hits is None:
            return [f"{attacker} now rolls one six-sided die: each side takes that many hits."]
        case "FC" if hits is not None:
            return [
                f"Each side takes {counted(hits, 'hit')} on its own units in this combat, and chooses where.",
                "A hit degrades a unit, or eliminates a degraded or one-sided one. Spare hits are ignored.",
            ]
        case "EE":
            return [
                f"{attacker} decides first: {_exchange('attacking', lone_attacker, defender)}",
                f"Then {defender} decides: {_exchange('defending', lone_defender, attacker)}",
                "A degraded or one-sided unit will do for the first choice, and is eliminated by the second.",
            ]
        case "DW" if lone_defender:
            return [
                f"{defender} must either retreat its unit one hex, or stay and degrade it. "
                "It cannot change its mind afterwards.",
                retreat,
                f"With no such hex, the unit stays and is degraded. {_OR_LOST}",
            ]
        case "DW":
            return [
                f"{defender} must either retreat every defender one hex, or stay and degrade one "
                "defender of its choice. It cannot change its mind afterwards.",
                retreat,
                f"With no such hex, {defender} must degrade one. One {_OR_ELIMINATED}.",
            ]
        case "DD":
            return [f"{defender} chooses one of its defending units and degrades it. One {_OR_ELIMINATED}."]
        case "DR":
            return [
                f"{defender} retreats every defender one hex, and chooses where.",
                retreat,
                f"With no such hex, the unit stays and is degraded. {_OR_LOST}"
                if lone_defender
                else f"With no such hex they stay, and {attacker} chooses one to degrade. "
                f"One {_OR_ELIMINATED}.",
                *(
                    ["If only a red arrow bars their way, they are all eliminated (6.5)."]
                    if variant.barrier == "red_arrow"
                    else []
                ),
            ]
        case "DS":
            return [f"{defender} degrades every defending unit. Each one {_OR_ELIMINATED}."]
        case "DE" | "DE/O":
            return [f"{defender} removes every defending unit."]
        case "[S]" if attack.attacker_air or attack.defender_air:
            return [
                "The land units are unharmed, but both sides roll for the SAM hit, and the Pact's 0 is zero.",
                "The lower roll, or each of two equal ones, loses an air unit here, of its own choice.",
            ]
        case "[S]":
            return ["Nothing happens to the land units. With no air unit in the hex, there is no SAM roll."]
    return ["Nothing happens to either side."]


def _exchange(role: str, is_alone: bool, enemy: str) -> str:
    if is_alone:
        return f"either it eliminates its {role} unit, or it lets {enemy} degrade it."
    return f"either it eliminates one {role} unit of its own choice, or {enemy} picks one to degrade."


def _leaders_lost(attack: Attack, result: str) -> Iterator[str]:
    hurts = RESULTS[result].hurts
    for role, side, leaders, certain in (
        ("attacker", attack.side, attack.attacker_leaders, result == "AE"),
        ("defender", attack.defender, attack.defender_leaders, result in ("DE", "DE/O")),
    ):
        if leaders and hurts in (role, "both"):
            condition = f"in a hex whose {role}s are all eliminated"
            if result == "FC":
                condition = f"stacked with its {role}s, if none of them survives"
            which = "stacked with them" if certain else condition
            yield f"{SIDES.names[side]} permanently loses any leader {which}."


def _advance(attack: Attack, result: str) -> Iterator[Step]:
    barrier = next((across_name(unit.across) for unit in attack.attackers if unit.across in BARRIERS), None)
    if result == "FC":
        yield Step("10.8", "Nobody retreats or advances.")
    elif RESULTS[result].hurts in ("attacker", "neither"):
        return
    elif attack.chemical:
        yield Step("10.8", "Nobody may advance: chemical weapons were used.")
    elif not attack.may_advance:
        yield Step("6.5", f"Nobody may advance across the {barrier}.")
    else:
        empty = "the hex is empty: " if result in ("DE", "DE/O") else "if the hex is left empty, "
        advance = f"{SIDES.names[attack.side]} may advance any attackers into it, within the stacking limit."
        yield Step("10.8", capital(empty + advance))
        if barrier:
            yield Step("6.5", f"The units across the {barrier} may not advance.")
        if result == "DE/O":
            yield Step(
                "10.7",
                "Overrun: those that advance may go one hex more, whatever its cost or zones of control, "
                "unless it holds enemy units or fleeing civilians.",
            )


def _leader_draw(attack: Attack, result: str) -> Step:
    if result == "AE":
        return Step("12.2", "No leader emerges, since every attacker is eliminated.")
    nations = dict.fromkeys(unit.nation for unit in attack.attackers if unit.nation not in WITHOUT_LEADERS)
    if attack.mixed_nations or (attack.non_soviet and attack.side == "pact"):
        leader = "one leader of an attacking nation of its choice"
    elif nations:
        leader = f"one {listed(map(nation_name, nations), 'or')} leader"
    else:
        return Step("12.1", "No leader emerges: the East Germans and the Poles have none.")
    survivors = "if any attacker survives, " if RESULTS[result].hurts in ("attacker", "both") else ""
    draw = (
        f"{SIDES.names[attack.side]} draws {leader} unseen, if the pool has one, "
        "and stacks him with an attacker of his nation."
    )
    return Step("12.2", capital(survivors + draw))


def sam_losers(nato_roll: int, pact_roll: int) -> tuple[Side, ...]:
    """Returns the sides that lose an air unit to South's [S] result, if they have one in the hex."""
    rolls: dict[Side, int] = {"pact": pact_roll, "nato": nato_roll}
    return tuple(side for side, roll in rolls.items() if roll == min(rolls.values()))


def starts_exodus(attack: Attack, variant: Variant) -> bool:
    return attack.chemical and attack.side == "pact" and variant.chemicals_start_exodus


def _exodus(attack: Attack, variant: Variant) -> Iterator[Step]:
    if starts_exodus(attack, variant):
        yield Step(
            "8.2", "Unless it has happened already, the mass exodus starts now: place every spare marker."
        )
