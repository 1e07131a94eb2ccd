"""What the players have to do in the step that they are at."""

from collections.abc import Iterator

from assistant.core.ruling import Step
from assistant.core.words import counted, listed
from assistant.games.tac_air.air.air_movement import AIR_ROUNDS
from assistant.games.tac_air.battles.declaring import must_be_attacked
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.setting_up.checklist import entries_due
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.sequence import SEQUENCE, activity, phase_of
from assistant.games.tac_air.victory.vii_corps import MOST_REFORMED, VII_CORPS
from assistant.wargame.pact_and_nato import SIDES

# For each activity: the option that a line belongs to, its rule and its text.
_LINES = {
    "initiative": (("", "19.1.1", "Each side rolls a die. The higher chooses who goes first today."),),
    "weather": (("", "14.3", "The Pact rolls two dice for fog, and again for clouds."),),
    "removal": (
        ("advanced", "10.1.1", "Take a level off each headquarters, and off each unit beside its own."),
        ("", "5.1", "Roll for each disrupted ground and helicopter unit."),
        ("advanced", "10.1.2", "Only units in supply roll, and an enemy zone adds 1."),
    ),
    "reload": (
        ("", "5.2", "Flip the depleted air defence units that can reload."),
        ("advanced", "10.2.3", "Flip fired artillery in supply. Heavy guns only lose their marker at first."),
        ("advanced", "10.2.3.1", "Guns whose supply unit is lost may borrow one that no other guns use."),
        ("advanced", "10.2.2", "Mark air defence that has no working headquarters as suppressed."),
    ),
    "allocation": (
        ("", "5.3", "Advance the readiness track, then give missions to units that are ready."),
        ("nbc delivered_minefields", "16.3", "Write down now any special weapon for aircraft or guns."),
        ("optional_aircraft", "20.6", "Types that were noted before the game may fly SEAD as Wild Weasels."),
        ("friend_or_foe", "20.5", "If you plan the airspace, draw and seal it with the map's Airspace tool."),
    ),
    "check": (
        ("", "5.4", "Choose each unit's side. Badly disrupted units show the non-moving one."),
        ("advanced", "10.4", "So do units that are out of command or out of supply."),
    ),
    "maneuver": (
        ("", "3.2", "Move, with enemy air defence firing at helicopters. Then fight."),
        ("advanced", "9.4.2.2", "Urban units that engineers double need not attack."),
        ("", "4.3", "End with one ground or helicopter unit to a hex."),
        ("", "7.3.1.2", "Every enemy whose zone you stand in must be attacked, if a unit beside it can."),
        (
            "advanced",
            "11.3.2",
            "The attacker announces artillery first, then the defender, with counterbattery.",
        ),
        ("engineer_options", "18.1", "An undisrupted engineer that sat still may lay or clear its marker."),
    ),
    "air": (("", "6.5.3.5", "Every unit on a mission enters in some round, and flies at least half speed."),),
    "signal": (("", "15.1.2", "Each signal unit on its non-moving side may try to jam one target."),),
    "record": (
        ("", "7.1.5.1", "Remove any regiment or brigade that has lost all its combat units."),
        ("delivered_minefields", "20.9.3", "Lift the temporary minefields that were laid last turn."),
    ),
}


def due(state: State, context: Context) -> Iterator[Step]:
    turn, step, air_round = state.when
    doing, side, options = activity(step), state.phasing, state.options
    if options.phase_initiative and phase_of(step) != "day" and step in ("first_removal", "air", "signal"):
        yield Step("19.1.2", "Roll for who goes first in this phase, as it starts.")
    if doing == "air":
        yield from _in_the_air(state, air_round)
    if not (doing == "air" and state.sky.fog):
        yield from (Step(rule, text) for option, rule, text in _LINES[doing] if options.uses(option))
    if doing == "maneuver":
        yield from entries_due(state)
        if owed := must_be_attacked(state, context):
            yield Step(
                "7.3.1.2",
                f"Still to be attacked: {listed(f'{unit.counter.name} in {unit.hex}' for unit in owed)}.",
            )
        if back := [unit for when, whose, unit in state.returns if (when, whose) == (turn, side)]:
            yield Step("13.0", f"Replacements may enter: {listed(back)}.")
        if options.strategic_movement and state.bars_strategic_movement:
            yield Step("26.3", "This scenario allows no strategic movement yet.")
    if state.scenario_number == VII_CORPS:
        yield from _for_vii_corps(state)
    if doing == "record" and turn >= state.scenario.turns:
        yield Step("8.2", "That was the last turn, so the score decides the game.")


def owes_surprise_roll(state: State) -> bool:
    """Returns whether this is the first step of scenario 12, and NATO has yet to roll for surprise."""
    is_first_step = state.when == SEQUENCE.start_of(1, state.options)
    return state.scenario_number == VII_CORPS and is_first_step and not state.surprise_rolled


def _for_vii_corps(state: State) -> Iterator[Step]:
    if owes_surprise_roll(state):
        yield Step("28.3", "As NATO sets up, roll one die for whether it is surprised or prepared.")
    doing = activity(state.step) if state.phasing == "pact" else None
    if doing == "removal" and state.turn > 1 and (left := MOST_REFORMED - len(state.reformed_on)):
        yield Step("28.3.5", f"The Pact may reform {counted(left, 'more regiment')}, in the Score view.")
    if doing == "maneuver" and (back := state.reformed_on.count(state.turn - 1)):
        yield Step("28.3.5", f"{counted(back, 'reformed regiment')} may enter on the north edge.")


def _in_the_air(state: State, air_round: int) -> Iterator[Step]:
    if state.sky.fog:
        yield Step("14.4.3.1", "Fog: there is no flying this turn.")
        return
    first = state.first_in("air")
    second = SIDES.enemy[first]
    yield Step(
        "3.3",
        f"{SIDES.labels[first]} flies and fights with every air unit, and then {SIDES.labels[second]}.",
    )
    if air_round == AIR_ROUNDS:
        yield Step("6.5.3.3.2", "The last round: any aircraft still on the map after it is lost.")
        if state.options.electronic_combat:
            yield Step("15.2.2.2.4", "Note where each jammer starts it: leaving now, it jams on next turn.")
