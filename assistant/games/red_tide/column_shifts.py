"""Column shifts, in the order of 10.4 a to h. Right favours the attacker and is positive."""

from collections.abc import Sequence

from assistant.core.hexes import DIRECTIONS
from assistant.core.ruling import Working
from assistant.core.words import capital, listed
from assistant.games.red_tide import terrain
from assistant.games.red_tide.attack import AirUnit, Attack, Attacker, Defender
from assistant.games.red_tide.odds import columns
from assistant.games.red_tide.options import Options
from assistant.games.red_tide.sides import Nation, nation_name

SURROUNDED = 2
CHEMICAL = 2

# Two opposite hexsides, or three in a triangle.
_SURROUNDINGS = [set(DIRECTIONS[first::gap]) for gap in (3, 2) for first in range(gap)]


def net_shift(attack: Attack, options: Options, working: Working) -> int:
    """Logs each shift that applies, and returns their sum."""
    _air_support(attack, options, working)
    _support_units(attack, working)
    _leaders(attack, working)
    if is_surrounded(attack):
        _shift(working, "10.4d", "Surrounded", SURROUNDED)
    _terrain(attack, working)
    _hexsides(attack, options, working)
    if attack.chemical:
        _shift(working, "10.4f", "Chemical weapons", CHEMICAL)
    if has_command_difficulties(attack):
        _shift(working, "10.4g", "Command difficulties (mixed nations)", -1)
    _defections(attack, working)
    if attack.other_shift:
        _shift(working, "10.4", "Other shift, by the players", attack.other_shift)
    return int(working.total)


def is_surrounded(attack: Attack) -> bool:
    hexsides = {unit.hexside for unit in attack.attackers}
    return attack.surrounded or any(surrounding <= hexsides for surrounding in _SURROUNDINGS)


def has_command_difficulties(attack: Attack) -> bool:
    return attack.mixed_nations or len(_nations(attack.attackers, attack.attacker_air)) > 1


def has_defections(attack: Attack) -> bool:
    if attack.side == "pact":
        pact_nations = _nations(attack.attackers, attack.attacker_air)
    else:
        pact_nations = _nations(attack.defenders, attack.defender_air)
    # Of two Pact nations, at least one is not Soviet.
    return attack.non_soviet or pact_nations != {"soviet"} or (attack.side == "pact" and attack.mixed_nations)


def _nations(*groups: Sequence[Attacker | Defender | AirUnit]) -> set[Nation]:
    return {unit.nation for group in groups for unit in group}


def _shift(working: Working, rule: str, reason: str, shift: int) -> None:
    working.add(rule, f"{reason}: {columns(shift)}", shift)


def _air_support(attack: Attack, options: Options, working: Working) -> None:
    pact_attacks = attack.side == "pact"
    for role, sign, air, land, unlisted in (
        (
            "Attacking",
            1,
            attack.attacker_air,
            attack.attackers,
            attack.mixed_nations or (attack.non_soviet and pact_attacks),
        ),
        ("Defending", -1, attack.defender_air, attack.defenders, attack.non_soviet and not pact_attacks),
    ):
        nations = _nations(land)
        for unit in air:
            name = nation_name(unit.nation)
            none_shares = unit.nation not in nations
            some_differ = unlisted or nations != {unit.nation}
            foreign = some_differ if options.strict_air_nations else none_shares
            reason = f"{role} {name} air" + (
                f" ({unit.shift} less 1, over another nation)" if foreign else ""
            )
            _shift(working, "10.4a", reason, sign * max(0, unit.shift - foreign))
            if some_differ and not none_shares:
                reading = (
                    "any land unit is of another nation" if foreign else "no land unit shares its nation"
                )
                working.note("10.4a", f"Air loses 1 when {reading}. The other reading is an option.")
            if unlisted and none_shares and not options.strict_air_nations:
                working.note(
                    "10.4a", f"No land unit is given as {name}. If one is, set its nation to keep the 1."
                )


def _support_units(attack: Attack, working: Working) -> None:
    for role, sign, units in (("Attacking", 1, attack.attackers), ("Defending", -1, attack.defenders)):
        if shifts := [unit.support for unit in units if unit.support]:
            each = f"s ({' + '.join(map(str, shifts))})" if len(shifts) > 1 else ""
            _shift(working, "10.4b", f"{role} support unit{each}", sign * sum(shifts))


def _leaders(attack: Attack, working: Working) -> None:
    for role, sign, leaders in (
        ("Attacking", 1, attack.attacker_leaders),
        ("Defending", -1, attack.defender_leaders),
    ):
        if leaders:
            best = f" (the best of {len(leaders)})" if len(leaders) > 1 else ""
            _shift(working, "10.4c", f"{role} leader{best}", sign * max(leaders))


def _terrain(attack: Attack, working: Working) -> None:
    features = terrain.features(attack.terrain)
    if "hills" in features and "forest" in features:
        _shift(working, "10.4e", "Hills and forest", terrain.HILLS_AND_FOREST_SHIFT)
        features = [feature for feature in features if feature not in ("hills", "forest")]
    for feature in features:
        _shift(working, "10.4e", capital(feature), terrain.SHIFTS[feature])


def _hexsides(attack: Attack, options: Options, working: Working) -> None:
    crossings = list(dict.fromkeys(unit.across for unit in attack.attackers if unit.across))
    if not crossings:
        return
    names = listed(map(terrain.across_name, crossings))
    if any(unit.across is None for unit in attack.attackers):
        _shift(working, "10.4e", f"{capital(names)}, but not every attacker is across", 0)
        return
    shifts = terrain.crossing_shifts(options)
    easiest = max(crossings, key=shifts.__getitem__)
    _shift(working, "10.4e", capital(terrain.across_name(easiest)), shifts[easiest])
    if len(crossings) > 1:
        working.note(
            "10.4e", f"The attackers cross a {names}. The rulebook is silent, so the smallest shift is used."
        )
    if "red_arrow" in crossings:
        used = options.red_arrow_shift
        working.note(
            "6.5", f"A red arrow is 2 left in 6.5 and 3 left in the chart. An option sets it to {used}."
        )


def _defections(attack: Attack, working: Working) -> None:
    if not has_defections(attack):
        return
    if attack.side == "nato":
        _shift(working, "10.4h", "Defections (non-Soviet defenders)", 1)
        return
    _shift(working, "10.4h", "Defections (non-Soviet attackers)", -1)
    if has_command_difficulties(attack):
        working.note(
            "10.4h", "Command difficulties and defections are read as separate shifts, so both apply."
        )
