"""The games that an owner adds. Each is described by a rules file, and has no code of its own."""

GAMES: dict[str, tuple[str, str]] = {}  # none is built in: the owner's are on the `Shelf`
