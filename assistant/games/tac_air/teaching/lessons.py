"""Assembles Tac Air's reference, drills and aid into its `Teaching`."""

from dataclasses import replace

from assistant.core.reference import Reference, RuleEntry, in_order
from assistant.games.tac_air.options import Context, Options
from assistant.games.tac_air.teaching import drills_on_combat, drills_on_units
from assistant.games.tac_air.teaching.aid import aid
from assistant.games.tac_air.teaching.topics import air, ground, optional, turn
from assistant.wargame.game import Game
from assistant.wargame.teaching import DrillKind, Teaching, marking_entries, marking_sections

_KINDS = {
    "maneuver": DrillKind(
        "Maneuver combat", ("7.1.3", "7.1.5.1", "9.4.2.1", "11.1.5"), drills_on_combat.maneuver
    ),
    "air-defense": DrillKind("Air defence", ("7.2", "7.1.5.2", "11.1.3"), drills_on_combat.air_defense),
    "air-combat": DrillKind("Air combat", ("7.4", "11.1.1", "11.4.1"), drills_on_combat.air_combat),
    "paths": DrillKind("Path costs", ("6.4", "6.4.4", "6.4.5"), drills_on_units.path),
    "disruption": DrillKind("Disruption", ("5.1", "10.1"), drills_on_units.removal),
    "victory": DrillKind("Victory", ("25.4",), drills_on_units.victory),
}


def _reference(context: Context) -> Reference:
    """Returns the reference, worked under the Advanced rules so that Basic players can read ahead."""
    readings = ("movement_ends_at", "joint_attacks_use_b", "first_use_by_weapon")
    context = replace(context, options=Options(**{name: getattr(context.options, name) for name in readings}))
    entries: list[RuleEntry] = [
        *turn.entries(context),
        *ground.entries(context),
        *air.entries(context),
        *optional.entries(context),
    ]

    def completed(entry: RuleEntry) -> RuleEntry:
        options = (line for name, line in context.options.citing(entry.rule).items() if name in readings)
        return replace(entry, rulings=(*entry.rulings, *options), context=context)

    return Reference(in_order(map(completed, entries)))


def teaching(game: Game) -> Teaching:
    return Teaching(game, _KINDS, marking_sections(aid), marking_entries(_reference))
