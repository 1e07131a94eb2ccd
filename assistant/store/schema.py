"""The database's tables, and what a sound row of each is."""

import sqlite3

VERSION = 1
OPEN_GAME, SEATS = "open game", "seats"  # names in `remembered` that a restore or salvage treats apart
PRACTICE_GAMES = "practice games"  # the name in `remembered` of each device's open practice game
PRACTISED_BY = "practised by"  # the name in `remembered` of the device that began each practice game
REWINDS = "rewind"  # the scope in `remembered` of the changes to the owner's data that can be taken back
RULES_FILES = "rules files"  # the scope in `remembered` of each added game's rules file, by its id

_STATEMENTS = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL,
        head INTEGER NOT NULL, played TEXT NOT NULL, deleted TEXT)""",
    """CREATE TABLE events (
        game_id INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, parent INTEGER,
        seat TEXT, visible_to TEXT, at TEXT NOT NULL,
        kind TEXT NOT NULL, given TEXT NOT NULL, outcome TEXT NOT NULL,
        PRIMARY KEY (game_id, number)) WITHOUT ROWID""",
    "CREATE INDEX events_by_parent ON events (game_id, parent, number)",
    """CREATE TABLE corrections (
        number INTEGER PRIMARY KEY, board TEXT NOT NULL, given TEXT NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE charts (
        number INTEGER PRIMARY KEY, chart TEXT NOT NULL, given TEXT NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0)""",
    "CREATE TABLE counters (id INTEGER PRIMARY KEY, box TEXT NOT NULL, given TEXT NOT NULL)",
    "CREATE TABLE remembered (scope TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (scope, name))",
)


def _is_json(column: str) -> str:
    """Returns SQL that tests whether a column is JSON, allowing the NaN and Infinity that Python writes."""
    return f"json_valid(replace(replace({column}, 'NaN', '0'), 'Infinity', '0'))"


SOUND_ROWS = {
    "games": """datetime(played) IS NOT NULL AND (
        SELECT count(*) = max(number) AND head BETWEEN 1 AND count(*) FROM events WHERE game_id = id)""",
    "events": f"{_is_json('given')} AND {_is_json('outcome')} AND ifnull(parent, 0) < number",
    "corrections": _is_json("given"),
    "charts": _is_json("given"),
    "counters": _is_json("given"),
    "remembered": _is_json("value"),
}


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def has_its_tables(connection: sqlite3.Connection) -> bool:
    """Returns whether the database has the expected tables, or is new: no version and no tables."""
    found = {"".join(str(sql).split()) for (sql,) in connection.execute("SELECT sql FROM sqlite_master")}
    wanted = {"".join(sql.split()) for sql in _STATEMENTS}
    return wanted <= found if version_of(connection) else not found


def make_tables(connection: sqlite3.Connection) -> None:
    """Creates the tables, empty, dropping any that exist."""
    for table in SOUND_ROWS:
        connection.execute(f"DROP TABLE IF EXISTS {table}")
    for statement in _STATEMENTS:
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {VERSION}")
