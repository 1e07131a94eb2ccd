"""Drills on the deployment, air combat and tactical missions. None needs the owner's chart."""

from random import Random

from assistant.core.drills import Amount, Drill, OneOf, Slip, amount
from assistant.core.words import listed
from assistant.games.red_storm import headings as h
from assistant.games.red_storm.air.combat import FATES, AirCombat
from assistant.games.red_storm.air.deployment import LEAST_SHARE, Deployment, Split, least_in_weaker
from assistant.games.red_storm.air.losses import AirstrikeLoss
from assistant.games.red_storm.air.strikes import Strike
from assistant.games.red_storm.air.units import COLOURS, AirUnit
from assistant.games.red_storm.dice import FACES
from assistant.games.red_storm.movement.terrain import HINDRANCES
from assistant.games.red_storm.options import Context


def make_deployment(random: Random, level: int, context: Context) -> Drill:
    total = LEAST_SHARE * random.randint(1, 6) if level == 1 else random.randint(5, 25)
    least = least_in_weaker(total)
    legal = Deployment(superiority=Split(north=total - least, south=least))
    tactical = random.randint(5, 12) if level > 2 else 0
    slips = (
        Slip(amount(total - total // LEAST_SHARE), h.DEPLOYMENT, "At least a quarter means rounding it up."),
        Slip(amount(least), h.DEPLOYMENT, "That is what the weaker sector needs."),
        Slip(
            amount(total - least_in_weaker(total + tactical)),
            h.DEPLOYMENT,
            "Each mission has its own quarter.",
        ),
    )
    facts = (
        f"{total} units fly air superiority.",
        *([f"{tactical} fly tactical missions."] if tactical else []),
    )
    prompt = "At most how many of the air superiority units may go north?"
    return Drill(
        facts, prompt, Amount(0, 50), amount(total - least), h.DEPLOYMENT, legal, legal.ask(context), slips
    )


def make_air_combat(random: Random, level: int, context: Context) -> Drill:
    attack = AirCombat(
        rating=random.randint(2, 5),
        colour=random.choice(COLOURS) if level > 1 else "black",
        awacs=random.random() < 0.5,
        target_stealth=level > 2 and random.random() < 0.5,
        target_damaged=level > 1 and random.random() < 0.4,
    )
    before = attack.ask(context).answer
    rolls = tuple(max(1, before.modified_rating + random.randint(-1, 1)) for _ in range(before.dice))
    attack = attack.but(rolls=rolls)

    def supposing(**change: object) -> str:
        return FATES[attack.but(**change).ask(context).answer.result or "unharmed"]

    as_black = supposing(colour="black", rolls=(min(rolls),))
    colour = (
        "Both dice count, and two hits eliminate."
        if rolls[1:]
        else "Green does not use its rating at aircraft."
    )
    slips = (
        Slip(supposing(target_stealth=False), h.STEALTH, "An F-19 is harder to hit."),
        Slip(supposing(awacs=False), h.COMMAND, "You left out the AWACS."),
        Slip(supposing(target_damaged=False), h.AIR_EFFECTS, "A damaged unit cannot take another hit."),
        Slip(as_black, h.COLOURS, colour),
        Slip(
            supposing(rolls=tuple(max(1, roll - 1) for roll in rolls)),
            h.AIR_EFFECTS,
            "Only a roll under the rating is a hit, and only an equal one aborts.",
        ),
    )
    facts = (
        f"A {attack.colour} {attack.rating} attacks{', with an AWACS' * attack.awacs}.",
        f"Its target is {'a damaged' if attack.target_damaged else 'an undamaged'} "
        f"{'F-19' if attack.target_stealth else 'fighter'}.",
        f"It rolls {listed(rolls)}.",
    )
    form, prompt = OneOf(tuple(FATES.values())), "What becomes of the target?"
    return Drill(facts, prompt, form, supposing(), h.AIR_EFFECTS, attack, attack.ask(context), slips)


def _make_loss_roll(random: Random, context: Context) -> Drill:
    kind, there = (
        random.choice(["helicopter", "stealth", "jet"]),
        random.choice(["nobody", "a friend", "the enemy"]),
    )
    loss = AirstrikeLoss(
        superiority="contested",
        helicopter=kind == "helicopter",
        stealth=kind == "stealth",
        no_enemy=there != "the enemy",
        friendly_unit=there == "a friend",
        roll=random.randint(1, FACES),
    )

    def supposing(**change: object) -> str:
        return amount(loss.but(**change).ask(context).answer.modified_roll or 0)

    slips = (
        Slip(
            supposing(no_enemy=False),
            h.LOSSES,
            "No enemy and a friend are separate bonuses, and each adds to the roll.",
        ),
        Slip(supposing(helicopter=False, stealth=False), h.LOSSES, "The kind of aircraft counts too."),
    )
    facts = (
        f"{'An F-19' if loss.stealth else f'A {kind}'} interdicts a space with {there} in it.",
        f"The opponent rolls {loss.roll}.",
    )
    prompt = "What is the modified loss roll?"
    form = Amount(-30, 40) if context.house_rules else Amount(-5, 20)
    return Drill(facts, prompt, form, supposing(), h.LOSSES, loss, loss.ask(context), slips)


def make_tactical(random: Random, level: int, context: Context) -> Drill:
    if level == 1:
        return _make_loss_roll(random, context)
    units = tuple(
        AirUnit(rating=random.randint(2, 5), colour=random.choice(COLOURS)) for _ in range(level - 1)
    )
    strike = Strike(units=units, terrain=(random.choice(HINDRANCES),))
    ratings = strike.ask(context).answer.ratings
    strike = strike.but(rolls=tuple(max(1, rating + random.randint(-1, 1)) for rating in ratings))

    def supposing(**change: object) -> str:
        return amount(strike.but(**change).ask(context).answer.hits or 0)

    under = sum(roll < rating for roll, rating in zip(strike.rolls, ratings, strict=True))
    unspecialised = tuple(unit.but(colour="black") if unit.colour == "yellow" else unit for unit in units)
    slips = (
        Slip(supposing(terrain=()), h.AIR_TERRAIN, "Forests and cities are cover from the air."),
        Slip(supposing(units=unspecialised), h.COLOURS, "Yellow does not use its rating at land units."),
        Slip(amount(under), h.STRIKES, "In a strike an equal roll hits too."),
        Slip(supposing(terrain=("forest",)), h.AIR_TERRAIN, "Rough ground is no cover from the air."),
    )
    rolls = iter(strike.rolls)
    facts = (
        f"A strike gets through to a {listed(strike.terrain)} space.",
        *(
            f"A {unit} rolls {listed([next(rolls) for _ in range(unit.fire(at_air=False).dice)])}."
            for unit in units
        ),
    )
    return Drill(
        facts,
        "How many hits does it score?",
        Amount(0, 9),
        supposing(),
        h.STRIKES,
        strike,
        strike.ask(context),
        slips,
    )
