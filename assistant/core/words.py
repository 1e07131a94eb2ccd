"""Small pieces of English for steps and sentences."""

import unicodedata
from collections.abc import Iterable
from fractions import Fraction


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Joins items as in a sentence: 'A', 'A and B', 'A, B and C'."""
    *most, last = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, noun: str, plural: str = "") -> str:
    """Returns a count with its noun in the singular or plural: '1 hex', '2 hexes'."""
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def number(value: int) -> str:
    """Returns a number as text, with a real minus sign in place of a hyphen."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else number(value)


def in_halves(halves: int) -> str:
    """Returns a count of halves as a mixed number: 3 gives '1½'."""
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)


def mixed(value: Fraction | int, sign: str = "") -> str:
    """Returns a fraction as a mixed number, such as 3½ or 2 1/8. `sign` goes before one that is above 0."""
    whole, part = divmod(abs(Fraction(value)), 1)
    parts = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}
    text = f"{whole or ''}{parts.get(str(part), f' {part}')}".strip() if part else str(whole)
    return ("−" if value < 0 else sign if value else "") + text


def capital(text: str) -> str:
    """Capitalises the first letter and leaves the rest alone, so 'NATO' stays as it is."""
    return text[:1].upper() + text[1:]


def plain(name: str) -> str:
    """Returns a name without case or accents, so that 'wurzburg' finds Würzburg and sorts beside it."""
    if name.isascii():
        return name.lower().strip()
    letters = unicodedata.normalize("NFKD", name.casefold().replace("ø", "o"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter)).strip()


def percent(chance: Fraction | float) -> str:
    """Returns a chance as a whole percentage, with '<1%' and '>99%' for what is nearly certain."""
    if 0 < chance < Fraction(1, 100):
        return "<1%"
    return ">99%" if Fraction(99, 100) < chance < 1 else f"{int((200 * chance + 1) // 2)}%"


def shifted(shift: int) -> str:
    """Returns what a column shift does to the odds: 'shifted 2 columns left', 'not shifted'."""
    way = "right" if shift > 0 else "left"
    return f"shifted {counted(abs(shift), 'column')} {way}" if shift else "not shifted"


def columns(shift: int) -> str:
    """Returns a column shift in words: '2 columns left', '1 column right', 'no shift'."""
    return f"{counted(abs(shift), 'column')} {'right' if shift > 0 else 'left'}" if shift else "no shift"
