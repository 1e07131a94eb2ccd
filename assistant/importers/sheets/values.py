"""What a cell may hold, as people type it and as spreadsheets rewrite it."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from assistant.boards.board import Board
from assistant.core.charts import Numbers, date_figures, whole_number
from assistant.core.errors import BadInput, quote
from assistant.core.hexes import Hex, hex_letters, hex_number
from assistant.core.sheets.cells import AS_TEXT, MADE_A_DATE, CellText, word
from assistant.core.values import LONGEST_NAME
from assistant.core.words import listed
from assistant.wargame.game import Context

# With TRUE and FALSE as Excel writes them in the languages of Europe.
_TRUE = "true wahr vrai vero verdadero verdadeiro waar sand sant sann tosi pravda prawda igaz истина"
_FALSE = "false falsch faux falso onwaar falsk falskt usann epätosi nepravda fałsz hamis ложь"
_YES = {"yes", "y", "x", "1", "✓", "✔", "ja", "oui", "sì", "sí", *_TRUE.split()}
_NO = {"no", "n", "0", "none", "nein", "non", *_FALSE.split()}


def is_unknown(text: str) -> bool:
    """Whether the text is what people put in a cell that has nothing to say."""
    return text.lower() in ("", "-", "–", "—", "?", "n/a", "na", "nan", "null", "unknown")


def name(text: CellText) -> str:
    if text.is_date or (re.fullmatch(r"[0-9]{1,2}-[A-Z][a-z]{2}", text) and date_figures(text)):
        raise BadInput("", f"{MADE_A_DATE}, {quote(text)}; {AS_TEXT}")
    if len(text) > LONGEST_NAME:
        raise BadInput("", f"the limit is {LONGEST_NAME} characters")
    if "\ufffd" in text:
        raise BadInput("", f"{quote(text)} lost a letter when it was saved; type it again and save as UTF-8")
    return str(text)


def number(text: str, least: int, most: int) -> int:
    return int(Numbers(least, most).read(text))


def flag(text: str) -> bool:
    if text.lower() not in _YES | _NO and whole_number(text) not in (0, 1):
        raise BadInput("", f"must be yes or no, not {quote(text)}")
    return text.lower() in _YES or whole_number(text) == 1


def hex_on(context: Context[Any], text: str) -> Hex:
    """Reads a hex of any of the game's boards."""
    if context.board.grid.numbering == "lettered":
        return context.board.grid.check(hex_letters(text))
    found = whole_number(text)
    hex = hex_number(text if found is None or not 0 <= found <= 9999 else found)
    if len(context.boards) > 1 and hex not in context.at(hex).board.grid:
        raise BadInput("", f"neither map has a hex {hex}")
    return context.at(hex).board.grid.check(hex)


def map_name(board: str) -> str:
    """Returns the last word of a board's id, which tells it from the game's other boards."""
    return board.rpartition("-")[2]


def board_named(context: Context[Any], text: str) -> Board:
    ids = {map_name(id): id for id in context.boards}
    return context.boards[ids[term(text, spellings(ids, ids))]]


def spellings(known: Collection[str], others: Mapping[str, str]) -> dict[str, str]:
    """Maps each way to write a term to the term. `others` lists more ways, with commas between."""
    more = {word(each): term for term in known for each in others.get(term, "").split(",") if each}
    return more | {word(term): term for term in known}


def term(text: str, known: Mapping[str, str]) -> str:
    """Reads one of the game's terms. `known` is what `spellings` returned."""
    if word(text) not in known:
        raise BadInput("", f"must be {choices(known)}, not {quote(text)}")
    return known[word(text)]


def choices(known: Mapping[str, str]) -> str:
    return listed((shown(each) for spelt, each in known.items() if spelt == word(each)), "or")


def shown(value: object) -> str:
    """Writes a fact as a tidy sheet has it."""
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case tuple():
            return " + ".join(map(shown, value))
    return str(value).replace("_", " ")
