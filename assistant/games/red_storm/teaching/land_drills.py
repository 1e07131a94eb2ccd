"""Drills on ratings, results, moves and the end of a turn."""

from functools import partial
from random import Random

from assistant.core.drills import Amount, Drill, OneOf, Slip, amount
from assistant.core.words import counted, listed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm import printed
from assistant.games.red_storm.combat.assets import ASSET_KINDS, Asset
from assistant.games.red_storm.combat.attacks import BEST_ROLL, Combat
from assistant.games.red_storm.combat.hits import ENDURANCE
from assistant.games.red_storm.dice import FACES
from assistant.games.red_storm.movement.paths import LONGEST_PATH, Move, Space
from assistant.games.red_storm.movement.terrain import HINDRANCES, RIVER_NAMES
from assistant.games.red_storm.options import Context
from assistant.games.red_storm.printed import RESULTS
from assistant.games.red_storm.turn.reinforcements import LAST_FULL_TURN, Reinforcements
from assistant.games.red_storm.victory.cities import Holding, Victory


def _attack(random: Random, level: int) -> Combat:
    """Returns a random attack. It is always the Pact's, since the Pact has every kind of asset."""
    assets: list[Asset] = list(ASSET_KINDS) if level > 1 else ["artillery"]
    return Combat(
        side="pact",
        rating=random.randint(2, max(ENDURANCE)),
        armour=random.random() < 0.5,
        assets=tuple(random.sample(assets, random.randint(level // 3, 1 + level // 3))),
        defender_rating=random.choice(list(ENDURANCE)),
        defender_assets=("artillery",) * random.randint(0, level - 1),
        terrain=(random.choice(HINDRANCES),),
        across=random.choice([None, *RIVER_NAMES]) if level > 1 else None,
    )


def _facts(attack: Combat) -> tuple[str, ...]:
    def carrying(assets: tuple[Asset, ...]) -> str:
        return f", with {'assets' if assets[1:] else 'an asset'}: {listed(assets)}" if assets else ""

    river = f", across a {RIVER_NAMES[attack.across].lower()}" if attack.across else ""
    kind = "armour" if attack.armour else "infantry"
    who = "NATO" if attack.side == "nato" else "Pact"
    return (
        f"{who} {kind} rated {attack.rating} attacks{carrying(attack.assets)}.",
        f"The defender is rated {attack.defender_rating}{carrying(attack.defender_assets)}.",
        f"It is in a {listed(attack.terrain) or 'clear'} space{river}.",
    )


def make_rating(random: Random, level: int, context: Context) -> Drill:
    return rating_drill(_attack(random, level), context)


def rating_drill(attack: Combat, context: Context) -> Drill:
    ruling = attack.ask(context)

    def supposing(**change: object) -> str:
        return amount(attack.but(**change).ask(context).answer.modified_rating)

    no_engineer = tuple(each for each in attack.assets if each != "engineer")
    slips = (
        Slip(supposing(armour=not attack.armour), h.TERRAIN, "A city hinders armour, and only armour."),
        Slip(supposing(assets=no_engineer), h.ASSETS, "The engineers cancel the river."),
        Slip(supposing(across=None), h.TERRAIN, "You left out the river."),
        Slip(supposing(terrain=()), h.TERRAIN, "You left out the defender's ground."),
        Slip(supposing(assets=()), h.ASSETS, "You left out the assets."),
    )
    answer, prompt = amount(ruling.answer.modified_rating), "What is the attacker's modified rating?"
    ratings = [int(each.replace("−", "-")) for each in (answer, *(slip.answer for slip in slips))]
    return Drill(
        _facts(attack),
        prompt,
        Amount(min(-9, *ratings), max(20, *ratings)),
        answer,
        h.ATTACKS,
        attack,
        ruling,
        slips,
    )


def make_result(random: Random, level: int, context: Context) -> Drill:
    attack = _attack(random, level)
    rating = attack.ask(context).answer.modified_rating
    dice, modifier = attack.throw(context)
    wanted = random.choice([BEST_ROLL, rating - 1, rating, rating + 1]) - modifier
    roll = max(dice.faces[0], min(dice.faces[-1], wanted))
    higher = random.randint(roll, dice.faces[-1]) if level > 2 else None
    attack = attack.but(roll=higher or roll, second_roll=higher and roll, support=bool(higher))
    ruling, defence = attack.ask(context), attack.defence(context)
    result_of = partial(attack.result_at, context=context)
    slips = [
        Slip(RESULTS[result_of(higher or roll, rating, defence)], h.SUPPORT, "The better die is the lower."),
        Slip(
            RESULTS[result_of(roll, rating, attack.defender_rating)],
            h.ATTACKS,
            "The defender's assets count too.",
        ),
        Slip(RESULTS[result_of(roll, attack.rating, defence)], h.ATTACKS, "That is for the printed rating."),
    ]
    if roll + modifier <= BEST_ROLL:
        slips += (
            Slip(RESULTS["eliminated"], h.ATTACKS, "The modified rating must reach the defender's for that."),
            Slip(RESULTS["miss"], h.ATTACKS, f"A {BEST_ROLL} succeeds at any rating."),
        )
    elif roll + modifier == rating:
        slips.append(
            Slip(RESULTS["hit_and_retreat"], h.ATTACKS, "An equal roll leaves the defender a choice.")
        )
    rolled = f"With support, it rolls {higher} and {roll}." if higher else f"It rolls {roll}."
    form, answer = OneOf(tuple(RESULTS.values())), RESULTS[result_of(roll, rating, defence)]
    return Drill(
        (*_facts(attack), rolled),
        "What is the result?",
        form,
        answer,
        h.ATTACKS,
        attack,
        ruling,
        tuple(slips),
    )


def make_move(random: Random, level: int, context: Context) -> Drill:
    path = tuple(
        Space(
            across=random.choice(list(RIVER_NAMES)) if level > 1 and random.random() < 0.35 else None,
            beside_enemy=random.random() < 0.2,
            enemy_city=level > 2 and random.random() < 0.25,
        )
        for _ in range(printed.IN_THE_REAR(context) + 1)
    )
    move = Move(
        path=path, starts_beside_enemy=random.random() < 0.25, engineer=level > 2 and random.random() < 0.5
    )
    ruling = move.ask(context)

    def supposing(**change: object) -> str:
        return amount(move.but(**change).ask(context).answer.spaces_entered)

    def words(space: Space) -> str:
        river = space.across and f"across a {RIVER_NAMES[space.across].lower()}"
        marks = (space.enemy_city and "an empty enemy city", river, space.beside_enemy and "beside the enemy")
        return listed(filter(None, marks)) or "open"

    quiet = tuple(space.but(beside_enemy=False) for space in path)
    first_city = next((at for at, space in enumerate(path) if space.enemy_city), len(path))
    rivers = "Engineers cross rivers for nothing." if move.engineer else "A river costs an extra space."
    slips = (
        Slip(supposing(engineer=not move.engineer), h.MOVEMENT, rivers),
        Slip(
            supposing(starts_beside_enemy=False),
            h.MOVEMENT,
            "Starting beside the enemy rules out the long move.",
        ),
        Slip(
            supposing(path=quiet), h.MOVEMENT, "A long move may not come beside the enemy, even at its end."
        ),
        Slip(supposing(path=path[: first_city + 1]), h.CITIES, "Taking a city does not end the move."),
        Slip(
            supposing(starts_beside_enemy=True), h.MOVEMENT, "Clear of the enemy, a unit has the long move."
        ),
    )
    where = "beside" if move.starts_beside_enemy else "clear of"
    start = f"A unit{' with engineers' * move.engineer} starts {where} the enemy."
    facts = (start, *(f"Space {number} is {words(space)}." for number, space in enumerate(path, 1)))
    prompt, answer = "How many of these spaces can it enter?", amount(ruling.answer.spaces_entered)
    return Drill(facts, prompt, Amount(0, LONGEST_PATH), answer, h.MOVEMENT, move, ruling, slips)


def _make_draw(random: Random, context: Context) -> Drill:
    turn, roll = random.randint(1, LAST_FULL_TURN + 2), random.randint(1, FACES)
    draw = Reinforcements(side="pact", turn=turn, roll=roll)
    ruling, rule = draw.ask(context), h.LAND_REINFORCEMENTS
    slips = (
        Slip(amount(roll), rule, f"After turn {LAST_FULL_TURN} the roll is halved."),
        Slip(amount(roll // 2), rule, f"Up to turn {LAST_FULL_TURN} the roll counts in full."),
        *([Slip(amount((roll + 1) // 2), rule, "Round down.")] if turn > LAST_FULL_TURN else []),
    )
    facts = (f"On turn {turn} the Pact rolls {roll} for reinforcements.",)
    prompt = "How many land units does it draw?"
    return Drill(facts, prompt, Amount(0, 20), amount(ruling.answer.land or 0), rule, draw, ruling, slips)


def make_count(random: Random, level: int, context: Context) -> Drill:
    if level == 1:
        return _make_draw(random, context)
    cut_off = {"cut_off": random.randint(1, 2), "cut_off_bonus": random.randint(0, 1)} if level > 2 else {}
    held = Holding(cities=random.randint(8, 20), bonus=random.randint(1, 4), **cut_off)
    count = Victory(pact=held, nato=Holding(cities=random.randint(10, 20)))
    ruling = count.ask(context)

    def supposing(**change: int) -> str:
        return amount(count.but(pact=held.but(**change)).ask(context).answer.pact)

    slips = (
        Slip(
            supposing(cut_off=0, cut_off_bonus=0), h.AIRBORNE_CITIES, "A city that is cut off scores nothing."
        ),
        Slip(
            amount(ruling.answer.pact - held.bonus + held.cut_off_bonus),
            h.VICTORY,
            "A bonus city counts double.",
        ),
    )
    stranded = (
        f"Of these, airborne units are cut off in {held.cut_off} ordinary and {held.cut_off_bonus} bonus."
    )
    facts = (
        f"The Pact holds {held.cities} ordinary cities, and "
        f"{counted(held.bonus, 'NATO bonus city', 'NATO bonus cities')}.",
        *([stranded] if cut_off else []),
    )
    answer = amount(ruling.answer.pact)
    return Drill(facts, "What is the Pact's total?", Amount(0, 99), answer, h.VICTORY, count, ruling, slips)
