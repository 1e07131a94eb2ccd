"""The secrets in a shared table's links. They outlast the server, so phones come back by themselves."""

import json
from hmac import compare_digest
from pathlib import Path
from secrets import token_hex
from tempfile import NamedTemporaryFile
from typing import Annotated, Literal

from pydantic import Field

from assistant.core.errors import BadInput, in_field
from assistant.core.files import Format
from assistant.core.values import Value

Role = Literal["host", "player", "spectator"]
ROLES: tuple[Role, ...] = ("host", "player", "spectator")
SECRETS = Format("tabletop-assistant-keys", 1, "file of secret links", megabytes=1)

_Secret = Annotated[str, Field(pattern="^[A-Za-z0-9_-]{22,64}$")]


class Secrets(Value):
    """The secret in each role's link."""

    host: _Secret
    player: _Secret
    spectator: _Secret

    def role_of(self, secret: str) -> Role | None:
        """Returns the role whose link has this secret, or None."""
        given = secret.encode(errors="replace")
        return next((role for role in ROLES if compare_digest(getattr(self, role).encode(), given)), None)


def _new_secret() -> str:
    return token_hex(16)


class SecretFile:
    """The secrets' file. It is apart from the database, so that no backup brings an old link back."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "links.json"
        self.secrets = Secrets(**{role: _new_secret() for role in ROLES})
        self._read_at: object = None

    def load(self) -> None:
        """Reads the file if it has changed, since another server on the same folder may have renewed it."""
        try:
            status = self.path.stat()
            if (stamp := (status.st_mtime_ns, status.st_ino)) != self._read_at:
                self._read_at = stamp
                with in_field(str(self.path)):
                    self.secrets = Secrets.parse(SECRETS.read(self.path.read_bytes()))
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            raise BadInput("", f"could not read {self.path} ({error.strerror})") from None

    def renew(self, *roles: Role) -> None:
        """Gives these roles new secrets, and saves the file. With no role, it only saves."""
        renewed = self.secrets.but(**{role: _new_secret() for role in roles})
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(
                "w", dir=self.path.parent, delete=False
            ) as file:  # only its owner may read it
                json.dump(SECRETS.stamp(renewed.as_json()), file)
            Path(file.name).replace(self.path)
        except OSError as error:
            raise BadInput("", f"could not save to {self.path} ({error.strerror})") from None
        self.secrets = renewed
