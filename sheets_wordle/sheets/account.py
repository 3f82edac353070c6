"""Who we are to Google. This is separate from `signin`, whose libraries are slow to import."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from google.auth.credentials import Credentials

# It covers every call to the Sheets API. gspread's own default is all of Drive.
SCOPE = "https://www.googleapis.com/auth/spreadsheets"
# The narrowest scope that lists shared files. It shows their names and owners, not their contents.
DRIVE_SCOPE = "https://www.googleapis.com/auth/drive.metadata.readonly"


def scopes(with_drive: bool) -> list[str]:
    return [SCOPE, DRIVE_SCOPE] if with_drive else [SCOPE]


class AccountKind(Enum):
    SERVICE_ACCOUNT = "service account"
    PERSON = "person"


@dataclass(frozen=True)
class Account:
    credentials: Credentials = field(repr=False)
    email: str | None  # The scope does not reveal a person's address.
    kind: AccountKind
    source: Path | str  # Its file, or words for where a program's own credentials came from.
    project: str | None = None  # The Cloud project whose quota it uses, if its file says.
