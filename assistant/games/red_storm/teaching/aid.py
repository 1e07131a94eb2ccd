"""The printable aid, with the owner's loss tables and the options in force."""

from assistant.core.reference import Figures, Section
from assistant.core.words import percent
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.air.deployment import LEAST_SHARE, least_in_weaker
from assistant.games.red_storm.air.loss_tables import LOSS_TABLES
from assistant.games.red_storm.combat.attacks import Combat
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.options import Context, Options
from assistant.games.red_storm.teaching import figures
from assistant.games.red_storm.teaching.reference import reference
from assistant.wargame.figures import sides_differ
from assistant.wargame.pact_and_nato import SIDES, Side

_RATINGS = range(1, 9)


def aid(context: Context) -> list[Section]:
    entries = {entry.rule: entry for entry in reference(context).entries}

    def whole(rule: str) -> Section:
        entry = entries[rule]
        assert entry.figures
        return Section(rule, "", entry.figures, entry.text)

    def brief(title: str, *rules: str) -> Section:
        return Section(title, "", Figures.of(("Rule", ""), ((rule, entries[rule].text) for rule in rules)))

    lacks = "Fill in the gaps from your printed card." if context.chart(LOSS_TABLES).lacks else ""
    options = ((field.title, context.options.shown(name)) for name, field in Options.model_fields.items())
    return [
        *map(whole, (h.SEQUENCE, h.ATTACKS, h.TERRAIN, h.ASSETS, h.HITS)),
        Section("The chance of success", "", _success(context)),
        brief("Around an attack", h.SUPPORT, h.RETREATS, h.BREAKTHROUGH, h.CHEMICALS),
        brief("Moving", h.MOVEMENT, h.CROWDING, h.BREAKDOWNS),
        Section(h.DEPLOYMENT, "", _quarters(), entries[h.DEPLOYMENT].text),
        whole(h.COLOURS),
        brief("Air to air", h.COMMAND, h.RAIDS, h.SUPERIORITY, h.AIR_EFFECTS, h.STEALTH),
        Section("Your airstrike loss tables", h.LOSSES, figures.loss_tables(context), lacks),
        Section("Loss roll modifiers", h.LOSSES, figures.loss_modifiers(context)),
        brief("Onto the map", h.STRIKES, h.INTERDICTION, h.TRANSPORT),
        brief(
            "The end of a turn",
            h.LAND_REINFORCEMENTS,
            h.AIR_REINFORCEMENTS,
            h.REPLACEMENTS,
            h.VICTORY,
            h.AIRBORNE_CITIES,
        ),
        Section("This game's options", "", Figures.of(("Option", ""), options)),
    ]


def _success(context: Context) -> Figures:
    def chance(rating: int, support: bool, side: Side | None) -> str:
        least = min(ENDURANCE)
        attack = Combat(
            side=side, rating=least, other_modifier=rating - least, defender_rating=least, support=support
        )
        return percent(attack.ask(context).answer.success)

    sides: list[Side | None] = [*SIDES] if sides_differ(context.chart(printed.DICE)) else [None]
    rows = (
        (
            f"{name}, {SIDES.labels[side]}" if side else name,
            *(chance(each, support, side) for each in _RATINGS),
        )
        for side in sides
        for name, support in (("Alone", False), ("Support", True))
    )
    return Figures.of(("Rating", *_RATINGS), rows)


def _quarters() -> Figures:
    totals = range(LEAST_SHARE, 9 * LEAST_SHARE, LEAST_SHARE)
    return Figures.of(("Units, up to", *totals), [("Weaker sector", *map(least_in_weaker, totals))])
