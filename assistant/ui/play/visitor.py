"""Who a page is for."""

from collections.abc import Callable
from dataclasses import dataclass, field

from assistant.store.links import Role, SecretFile


@dataclass(frozen=True)
class Links:
    """The addresses of a shared table."""

    address: str
    file: SecretFile

    def __getitem__(self, role: Role) -> str:
        return f"{self.address}?key={getattr(self.file.secrets, role)}"


@dataclass(frozen=True)
class Visitor:
    """Where nothing is shared, everyone is the host."""

    device: str = "notebook"
    role: Role = "host"
    links: Links | None = field(default=None, compare=False)
    # Starts sharing, given the device that stays the host. None where the server cannot be reached directly.
    share: Callable[[str], Links] | None = field(default=None, compare=False)
    in_pocket: bool = False  # whether the page is the pocket edition, which runs in a browser alone

    @property
    def is_host(self) -> bool:
        return self.role == "host"
