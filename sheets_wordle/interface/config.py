"""This computer's settings, from config.toml. A game's settings live in the spreadsheet."""

import difflib
import os
import socket
import tomllib
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError

from sheets_wordle.errors import Problem
from sheets_wordle.interface.home import find_home

_Text = Annotated[str, StringConstraints(strict=True, strip_whitespace=True, min_length=1)]
OWNER = r"^[^@\s,;<>]*@[^@\s,;<>]+\.[^@\s,;<>]+$"  # an address, or a whole domain
_Owner = Annotated[_Text, StringConstraints(pattern=OWNER)]
_WORDS = 'a list of words in quotes, such as ["one", "two"]'


class Config(BaseModel):
    """Each description completes the sentence "It must be ..." in a message about that setting."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    credentials: tuple[Path, ...] = Field(
        default=(), description="a file's path in quotes, or a list of them"
    )
    owners: tuple[_Owner, ...] = Field(
        default=(), description='a list of addresses in quotes, such as ["head@school.example"]'
    )
    email: _Text | None = Field(
        default=None,
        pattern=r"^[^@\s]+@[^@\s]+\.[^@\s]+$",
        description="an email address in quotes",
    )
    requests_per_minute: int = Field(
        default=60, strict=True, ge=1, description="a whole number, 1 or more"
    )
    timeout: float = Field(
        default=20,
        strict=True,
        gt=0,
        le=600,
        description="a number of seconds, over 0 and up to 600",
    )
    computer_name: _Text = Field(default_factory=socket.gethostname, description="a name in quotes")
    block: tuple[_Text, ...] = Field(default=(), description=_WORDS)
    allow: tuple[_Text, ...] = Field(default=(), description=_WORDS)


def current_config() -> Config:
    return load_config(find_home().config)


def load_config(path: Path) -> Config:
    """The file's settings, or the defaults if there is no file. Names all its faults at once."""
    settings = _read(path)
    keys = settings.get("credentials", [])
    if not isinstance(keys, list):
        keys = [keys]
    if all(isinstance(key, str) for key in keys):
        # Unlike pathlib's, this expanduser leaves an unknown ~user for `find_key` to report.
        settings["credentials"] = [path.parent / os.path.expanduser(k) for k in keys if k]  # noqa: PTH111
    try:
        return Config.model_validate(settings)
    except ValidationError as invalid:
        faulty = {error["loc"][0] for error in invalid.errors()}
        faults = [_fault(name, value) for name, value in settings.items() if name in faulty]
        raise Problem(
            f"The configuration in {path} cannot be used:",
            f"Correct or remove those lines. The settings are {', '.join(Config.model_fields)}.",
            faults,
        ) from None


def _read(path: Path) -> dict[str, Any]:
    try:
        # Notepad may start a file with a byte-order mark, which TOML forbids.
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise Problem(
            f"Cannot read {path}: {error.strerror}.",
            "Check that it is a file, and that this user may read it.",
        ) from None
    except UnicodeDecodeError:
        raise Problem(f"{path} is not UTF-8 text.", "Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise Problem(
            f"{path} is not valid TOML: {error}.",
            'Write each setting as name = value, with text in "quotes" '
            "and a Windows path in 'single quotes'.",
        ) from None


def _fault(name: str, value: object) -> str:
    # Values are never quoted: someone may have pasted a key into this file.
    if field := Config.model_fields.get(name):
        return f"{name} must be {field.description}."
    if isinstance(value, dict):
        return f"[{name}] is a section, and this file has none: remove that heading."
    nearest = difflib.get_close_matches(name.lower(), Config.model_fields, n=1)
    return f"{name} is not a setting." + (f" Did you mean {nearest[0]}?" if nearest else "")
