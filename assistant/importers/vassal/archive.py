"""A module's ZIP file."""

from pathlib import Path

from assistant.importers.archive import Archive

MODULE = "VASSAL module"
BUILD_FILE, OLD_BUILD_FILE = "buildFile.xml", "buildFile"


class ModuleArchive(Archive):
    def __init__(self, source: Path | bytes) -> None:
        super().__init__(source, MODULE, (BUILD_FILE, OLD_BUILD_FILE))

    def image(self, name: str) -> str | None:
        """Returns the ZIP entry of a picture, or None. A name that starts with a slash is VASSAL's own."""
        entries = (f"images/{name}", f"images/{name}.gif") if name and not name.startswith("/") else ()
        return next((entry for entry in entries if entry in self), None)
