"""What Drive knows of a file: whose it is, and who else may read it, change it or share it.

A file is shared with a person, a group, a domain, or anyone who has its link. Groups have no
members here, so a group lets nobody in, though it shows among the file's permissions.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, get_args

from ..errors import DriveError

OWNER = "owner@example.com"
ANYONE = "anyone"  # the name under which sharing by link is kept

_DOMAIN = re.compile(r"([a-z0-9-]+\.)+[a-z]{2,}", re.ASCII)
ADDRESS = re.compile(r"[\w%+'-]+(\.[\w%+'-]+)*@" + _DOMAIN.pattern, re.ASCII)

Role = Literal["viewer", "commenter", "editor"]
Grantee = Literal["user", "group", "domain", "anyone"]

ROLES: tuple[Role, ...] = get_args(Role)  # from the weakest to the strongest


class Share(NamedTuple):
    role: Role
    by: str  # who pressed Share
    kind: Grantee = "user"


@dataclass(frozen=True)
class Sharing:
    """Names are in lower case. An empty `owner` or `by` is one that Drive withholds."""

    owner: str = OWNER  # in a shared drive, where Drive lists no owner, a manager
    # The role of each API caller that `shares` does not name. Google has no such thing: it saves a
    # script from sharing every file that it makes, and it lets no person in.
    every_caller: Role | None = "editor"
    shares: Mapping[str, Share] = field(default_factory=dict)  # by address, domain or ANYONE
    shared_drive: str | None = None  # its ID
    trashed: bool = False
    editors_can_share: bool = True
    pending_owner: str | None = None  # an editor who has been offered the file

    def is_owner(self, address: str) -> bool:
        return bool(address) and address.lower() == self.owner

    def direct_share(self, caller: str) -> Share | None:
        """What puts the file in a caller's list of files. A link or a domain does not."""
        if self.is_owner(caller):
            return Share("editor", self.owner)
        if caller in self.shares:
            return self.shares[caller]
        if self.every_caller:
            return Share(self.every_caller, self.owner)
        return None

    def role_of_person(self, address: str) -> Role | None:
        """The strongest role that her address, her domain or the link gives her."""
        if self.is_owner(address):
            return "editor"
        address = address.lower()
        names = (address, address.partition("@")[2], ANYONE)
        return _strongest(*(self.shares[name].role for name in names if name in self.shares))

    def role_of_caller(self, caller: str) -> Role | None:
        direct = self.direct_share(caller)
        return _strongest(direct.role if direct else None, self.role_of_person(caller))

    def can_share(self, caller: str) -> bool:
        if self.is_owner(caller):
            return True
        return self.editors_can_share and self.role_of_caller(caller) == "editor"

    def with_share(
        self, name: str, role: Role, kind: Grantee = "user", by: str | None = None
    ) -> "Sharing":
        """Gives a role, in place of any that this name had. The owner's cannot be changed."""
        name = _checked_name(name, kind)
        if self.is_owner(name):
            if role != "editor":
                raise _owner_stays()
            return self
        share = Share(role, self.owner if by is None else by.lower(), kind)
        return replace(self.without(name), shares={**self.shares, name: share})

    def without(self, name: str) -> "Sharing":
        """Takes a share away, and with it any offer of the file."""
        name = name.lower()
        if self.is_owner(name):
            raise _owner_stays()
        shares = {other: share for other, share in self.shares.items() if other != name}
        pending_owner = None if self.pending_owner == name else self.pending_owner
        return replace(self, shares=shares, pending_owner=pending_owner)

    def offered_to(self, address: str) -> "Sharing":
        """The first of the two steps in which a file passes between personal accounts."""
        address = self._checked_heir(address)
        if address not in self.shares or self.shares[address].role != "editor":
            message = "Only an editor of the file can be its pending owner."
            raise DriveError(message, 403, "pendingOwnerWriterRequired")
        return replace(self, pending_owner=address)

    def transferred_to(self, address: str) -> "Sharing":
        """As on Google, the old owner stays on as an editor."""
        address = self._checked_heir(address)
        if self.is_owner(address):
            return self
        shares = dict(self.without(address).shares)
        if self.owner:
            shares[self.owner] = Share("editor", address)
        return replace(self, owner=address, shares=shares, pending_owner=None)

    def _checked_heir(self, address: str) -> str:
        address = _checked_name(address, "user")
        if self.shared_drive:
            message = "A file in a shared drive has no owner, so it cannot be transferred."
            raise DriveError(message, 403, "forbidden")
        if address in self.shares and self.shares[address].kind != "user":
            raise DriveError("Only a person can own a file.", 403, "forbidden")
        return address


def _strongest(*roles: Role | None) -> Role | None:
    return next((role for role in reversed(ROLES) if role in roles), None)


def _checked_name(name: str, kind: Grantee) -> str:
    if kind == "anyone":
        return ANYONE
    name = name.strip().lower()
    if kind == "domain" and not _DOMAIN.fullmatch(name):
        raise DriveError("Give a domain, such as school.example.")
    if kind != "domain" and not ADDRESS.fullmatch(name):
        raise DriveError("Give a whole address, such as wordle@example.com.")
    return name


def _owner_stays() -> DriveError:
    message = "The owner's access cannot be taken away. Transfer the file first."
    return DriveError(message, 403, "cannotRemoveOwner")
