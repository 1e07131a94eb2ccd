"""The strings in a game's source."""

import ast
import re
from pathlib import Path

import assistant
from assistant.core.reference import CITATION

SOURCE = Path(assistant.__file__).parent
DRAWINGS = re.compile(
    r"^M[-0-9]|<(path|rect|g|text|circle|defs)\b|scale\(|[{;]\w+:|127\.0"
)  # their decimals are no rules


def strings(file):
    """Every string constant in a Python file, apart from its docstrings."""
    tree = ast.parse(file.read_text(encoding="utf-8"))
    docstrings = {node.value for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    constants = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and node not in docstrings)
    return [node.value for node in constants if isinstance(node.value, str)]


def citations(package, teaching=True):
    """The rule numbers in a game's code and dashboard, with or without those in its teaching."""
    files = [*SOURCE.glob(f"games/{package}/**/*.py"), *SOURCE.glob(f"ui/games/{package}/**/*.py")]
    files = [file for file in files if teaching or "teaching" not in file.relative_to(SOURCE).parts]
    texts = (text for file in files for text in strings(file) if not DRAWINGS.search(text))
    return {rule for text in texts for rule in CITATION.findall(text)}


def teaching_prose(package):
    files = SOURCE.glob(f"games/{package}/teaching/**/*.py")
    return [text for file in files for text in strings(file) if " " in text]


def with_typed_figures(prose):
    """A digit in a name, such as F-19 or 16AM, is no figure."""
    names = r"\b[A-Z][A-Za-z]*-?[0-9]+[A-Z]?\b|\b[0-9]+(?:AM|PM|st|nd|rd|th)\b"
    return [text for text in prose if re.search(r"[0-9½]", re.sub(names, "", CITATION.sub("", text)))]
