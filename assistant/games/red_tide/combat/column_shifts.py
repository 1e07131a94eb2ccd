"""Column shifts, in the order of 10.4 a to h. Right favours the attacker and is positive."""

from collections.abc import Sequence, Set
from typing import NamedTuple

from assistant.core.hexes import DIRECTIONS
from assistant.core.ruling import Working
from assistant.core.words import capital, columns, listed
from assistant.games.red_tide.combat.attack import OF_EACH_KIND, AirUnit, Attack, Attacker, Defender
from assistant.games.red_tide.combat.shift_figures import Shifts, shift_figures
from assistant.games.red_tide.map import terrain
from assistant.games.red_tide.options import Context, Options
from assistant.games.red_tide.sides import Nation, nation_name

# Two opposite hexsides, or three in a triangle.
_SURROUNDINGS = [set(DIRECTIONS[first::gap]) for gap in (3, 2) for first in range(gap)]


def net_shift(attack: Attack, context: Context, working: Working) -> int:
    """Adds each shift that applies to the working, and returns their sum."""
    options, chart, figures = context.options, terrain.terrain_chart(context), shift_figures(context)
    _air_support(attack, options, figures.foreign_air, working)
    _support_units(attack, working)
    _leaders(attack, working)
    if is_surrounded(attack):
        _shift(working, "10.4d", "Surrounded", figures.surrounded)
    _terrain(attack, chart, figures, working)
    _hexsides(attack, chart, options, working)
    if chart.standing_in & {*attack.terrain, *(unit.across for unit in attack.attackers)}:
        working.note("10.4e", terrain.STANDS_IN)
    if attack.chemical:
        _shift(working, "10.4f", "Chemical weapons", figures.chemical)
    if has_command_difficulties(attack):
        _shift(working, "10.4g", "Command difficulties (mixed nations)", figures.command_difficulties)
    _defections(attack, figures.defections, working)
    if attack.other_shift:
        _shift(working, "10.4", "Other shift, by the players", attack.other_shift)
    return int(working.total)


def is_surrounded(attack: Attack) -> bool:
    return attack.surrounded or _surround({unit.hexside for unit in attack.attackers})


def _surround(hexsides: Set[str | None]) -> bool:
    return any(surrounding <= hexsides for surrounding in _SURROUNDINGS)


class Makeup(NamedTuple):
    """The facts about a set of attackers that the shifts depend on, apart from the sum of their support.

    Sets with the same makeup are shifted alike, which lets a search skip most of them.
    """

    nation: Nation | None  # None if they are mixed
    under_air: frozenset[Nation]  # those of their nations that fly support
    hexsides: frozenset[str | None]
    crossings: frozenset[str | None]
    mountain: bool

    @classmethod
    def of(cls, unit: Attacker, attack: Attack) -> "Makeup":
        under_air = frozenset({unit.nation} & _nations(attack.attacker_air))
        mountain = unit.mountain and "peak" in attack.terrain
        return cls(unit.nation, under_air, frozenset({unit.hexside}), frozenset({unit.across}), mountain)

    def joined(self, other: "Makeup") -> "Makeup":
        hexsides, crossings = self.hexsides | other.hexsides, self.crossings | other.crossings
        deciding = [each for each in ("red_arrow", None) if each in crossings]  # either hides any river
        return Makeup(
            self.nation if self.nation == other.nation else None,
            self.under_air | other.under_air,
            frozenset(DIRECTIONS) if _surround(hexsides) else hexsides,
            frozenset(deciding[:1]) or crossings,
            self.mountain or other.mountain,
        )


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


def _air_support(attack: Attack, options: Options, loss: int, working: Working) -> None:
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
        _note_package(role, air, working)
        nations = _nations(land)
        for unit in air:
            name = nation_name(unit.nation)
            none_shares = unit.nation not in nations
            some_differ = unlisted or nations != {unit.nation}
            foreign = some_differ if options.strict_air_nations else none_shares
            reason = f"{role} {name} air" + (
                f" ({unit.shift} less {loss}, over another nation)" if foreign else ""
            )
            _shift(working, "10.4a", reason, sign * max(0, unit.shift - loss * foreign))
            if some_differ and not none_shares:
                reading = (
                    "any land unit is of another nation" if foreign else "no land unit shares its nation"
                )
                working.note("10.4a", f"Air loses {loss} when {reading}. The other reading is an option.")
            if unlisted and none_shares and not options.strict_air_nations:
                working.note(
                    "10.4a", f"No land unit is given as {name}. If one is, set its nation to keep the {loss}."
                )


def _note_package(role: str, air: Sequence[AirUnit], working: Working) -> None:
    """Notes too many air units of one kind. It is not refused, as the players need not say which is which."""
    helicopters = sum(unit.helicopter for unit in air)
    for kind, count in (("fixed-wing units", len(air) - helicopters), ("helicopters", helicopters)):
        if count > OF_EACH_KIND:
            limit = "A side may fly only two fixed-wing units and two helicopters to one combat."
            working.note("14.2", f"{limit} Check the {role.lower()} air, which is entered as {count} {kind}.")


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


def _terrain(attack: Attack, chart: terrain.TerrainChart, figures: Shifts, working: Working) -> None:
    features = terrain.features(attack.terrain)
    if "peak" in features:
        climbers = any(unit.mountain for unit in attack.attackers)
        shift = min(0, chart.shifts["peak"] + climbers * figures.mountain_unit)
        name = "Forested peak" if "forest" in features else "Peak"
        _shift(working, "10.4e", name + (", with a mountain unit attacking" if climbers else ""), shift)
        features = [feature for feature in features if feature == "city"]
    elif "hills" in features and "forest" in features:
        _shift(working, "10.4e", "Hills and forest", figures.hills_and_forest)
        features = [feature for feature in features if feature == "city"]
    for feature in features:
        _shift(working, "10.4e", capital(feature), chart.shifts[feature])


def _hexsides(attack: Attack, chart: terrain.TerrainChart, options: Options, working: Working) -> None:
    crossings = list(dict.fromkeys(unit.across for unit in attack.attackers if unit.across))
    if "impassable" in crossings:
        working.note("6.5", "The rulebook neither bars nor shifts an attack across an impassable hexside.")
    if not crossings:
        return
    if "red_arrow" in crossings:
        _red_arrow(attack, chart.shifts["red_arrow"], options, working)
        return
    names = listed(map(terrain.across_name, crossings))
    if any(unit.across is None for unit in attack.attackers):
        _shift(working, "10.4e", f"{capital(names)}, but not every attacker is across", 0)
        return
    shifts = chart.shifts
    easiest = max(crossings, key=shifts.__getitem__)
    _shift(working, "10.4e", capital(terrain.across_name(easiest)), shifts[easiest])
    if len(crossings) > 1:
        working.note(
            "10.4e", f"The attackers cross a {names}. The rulebook is silent, so the smallest shift is used."
        )


def _red_arrow(attack: Attack, shift: int, options: Options, working: Working) -> None:
    _shift(working, "10.4e", "Red arrow", shift)
    if any(unit.across != "red_arrow" for unit in attack.attackers):
        working.note("6.5", "A red arrow's shift applies if any attacker crosses one, and no river's does.")
    working.note(
        "6.5",
        "A red arrow shifts 2 columns left in rule 6.5, but 3 in the chart. This game's option "
        f"chooses {options.red_arrow_shift}.",
    )


def _defections(attack: Attack, shift: int, working: Working) -> None:
    if not has_defections(attack):
        return
    if attack.side == "nato":
        _shift(working, "10.4h", "Defections (non-Soviet defenders)", shift)
        return
    _shift(working, "10.4h", "Defections (non-Soviet attackers)", -shift)
    if has_command_difficulties(attack):
        working.note(
            "10.4h", "Command difficulties and defections are read as separate shifts, so both apply."
        )
