"""An open module."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from assistant.core.errors import BadInput
from assistant.importers.vassal.archive import ModuleArchive
from assistant.importers.vassal.boards.maps import ModuleMap, named
from assistant.importers.vassal.build_file import is_own_java, read_build_file

MOST_BOARDS = 2000


class Module:
    def __init__(self, archive: ModuleArchive) -> None:
        self.archive, self.root = archive, read_build_file(archive)
        self.name = " ".join(filter(None, (self.root.get("name"), self.root.get("version")))) or "The module"
        pickers = (
            (element, child)
            for element in self.root.iter()
            for child in element
            if child.tag.endswith("BoardPicker")
        )
        self.maps = [
            ModuleMap(element, picker, number, archive) for number, (element, picker) in enumerate(pickers)
        ]
        if sum(len(each.boards) for each in self.maps) > MOST_BOARDS:
            raise BadInput("", f"the limit is {MOST_BOARDS:,} boards in a module")

    def map(self, name: str) -> ModuleMap:
        return named("map", name, self.maps, "the module")

    @property
    def own_java(self) -> list[str]:
        """The names of the Java classes that the module brings itself."""
        used = {each.tag for each in self.root.iter() if is_own_java(each)}
        shipped = (name.removesuffix(".class") for name in self.archive if name.endswith(".class"))
        return sorted(used or (name.replace("/", ".") for name in shipped))


@contextmanager
def open_module(source: Path | bytes) -> Iterator[Module]:
    with closing(ModuleArchive(source)) as archive:
        yield Module(archive)
