"""The secrets in a shared table's links. They outlast the server, so phones come back by themselves."""

import json
import secrets
from hmac import compare_digest
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.errors import BadInput, in_field
from assistant.core.files import Format
from assistant.core.values import Value

Role = Literal["host", "player", "spectator"]
ROLES: tuple[Role, ...] = ("host", "player", "spectator")
KEYS = Format("tabletop-assistant-keys", 1, "file of secret links", megabytes=1)

_Key = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{22,64}$")]


class Keys(Value):
    host: _Key
    player: _Key
    spectator: _Key

    def role_of(self, key: str) -> Role | None:
        given = key.encode(errors="replace")
        return next((role for role in ROLES if compare_digest(getattr(self, role).encode(), given)), None)


def _new_key() -> str:
    return secrets.token_hex(16)


class KeyFile:
    """Apart from the database, so that no backup brings an old link back."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "links.json"
        self.keys = Keys(**{role: _new_key() for role in ROLES})
        self._read_at: object = None

    def load(self) -> None:
        """Follows the file, which another server on the same folder may have renewed."""
        try:
            status = self.path.stat()
            if (stamp := (status.st_mtime_ns, status.st_ino)) != self._read_at:
                self._read_at = stamp
                with in_field(str(self.path)):
                    self.keys = Keys.parse(KEYS.read(self.path.read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            raise BadInput("", f"could not read {self.path} ({error.strerror})") from None

    def renew(self, *roles: Role) -> None:
        """With no role, it only saves them."""
        keys = self.keys.but(**{role: _new_key() for role in roles})
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(
                "w", dir=self.path.parent, delete=False
            ) as file:  # only its owner may read it
                json.dump(KEYS.stamp(keys.as_json()), file)
            Path(file.name).replace(self.path)
        except OSError as error:
            raise BadInput("", f"could not save to {self.path} ({error.strerror})") from None
        self.keys = keys
