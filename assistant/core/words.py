"""Small pieces of English for steps and sentences."""

import unicodedata
from collections.abc import Iterable
from fractions import Fraction


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """'A', 'A and B', 'A, B and C'."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, noun: str, plural: str = "") -> str:
    """'1 hex', '2 hexes'."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def number(value: int) -> str:
    """With a real minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def in_halves(halves: int) -> str:
    """3 halves are '1½'."""
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)


def capital(text: str) -> str:
    """Unlike `str.capitalize`, leaves 'NATO' alone."""
    return text[:1].upper() + text[1:]


def plain(name: str) -> str:
    """Without case or accents, so that 'wurzburg' finds Würzburg and sorts beside it."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ø", "o"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip()


def percent(chance: Fraction | int) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    return ">99%" if Fraction(99, 100) < chance < 1 else f"{(200 * chance + 1) // 2}%"


def columns(shift: int) -> str:
    """'2 left', '1 right', 'no shift'."""
    return f"{abs(shift)} {'right' if shift > 0 else 'left'}" if shift else "no shift"
