"""What we ask of Drive, and what its answer means: the spreadsheets that an account can see."""

from dataclasses import dataclass, field

from sheets_wordle.sheets import Json

_SHEET = "application/vnd.google-apps.spreadsheet"
_EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# Others report this ID for link sharing, but Google does not document it.
LINK_PERMISSION_ID = "anyoneWithLink"

_FILE_FIELDS = (
    "id,name,mimeType,driveId,capabilities(canEdit,canShare),"
    "owners/emailAddress,sharingUser/emailAddress,"
    "permissionIds,permissions(id,type,emailAddress,domain,deleted)"
)
LISTING = {
    # A file in the bin stays listed, and editable, unless the query leaves it out.
    "q": f"trashed = false and (mimeType = '{_SHEET}' or mimeType = '{_EXCEL}')",
    "fields": f"nextPageToken,files({_FILE_FIELDS})",
    "pageSize": "1000",
    # Files in shared drives are listed only with both of these.
    "supportsAllDrives": "true",
    "includeItemsFromAllDrives": "true",
}


@dataclass(frozen=True)
class Sharing:
    """Who can open a file, in any role. Addresses and domains are in lower case.

    Drive names them only to an account that can itself share the file, and never in a shared
    drive. So whoever is listed here can open the file, but unless `is_complete` others may too.
    """

    is_complete: bool = False
    by_link: bool = False  # Anyone who has the link can open it.
    people: frozenset[str] = frozenset()  # The owner and our own account are among them.
    groups: frozenset[str] = frozenset()  # We cannot list their members.
    domains: frozenset[str] = frozenset()  # These have no "@".
    can_share: bool = False  # Our account may share the file.
    # Drive always gives these. They name nobody, but they change when someone is added or removed.
    permission_ids: frozenset[str] = frozenset()


@dataclass(frozen=True)
class SharedFile:
    """Addresses are in lower case. Drive may withhold any of them."""

    id: str
    name: str  # Chosen by whoever owns the file, who may be a stranger.
    is_sheet: bool  # Otherwise it is an .xlsx, which the Sheets API cannot open.
    can_edit: bool
    owners: tuple[str, ...]  # Empty in a shared drive.
    sharer: str | None
    in_shared_drive: bool
    sharing: Sharing = field(default_factory=Sharing)


def shared_file(entry: Json) -> SharedFile:
    owners = (_address(owner) for owner in entry.get("owners", ()))
    return SharedFile(
        id=entry["id"],
        name=entry.get("name", ""),
        is_sheet=entry.get("mimeType") == _SHEET,
        can_edit=entry.get("capabilities", {}).get("canEdit", False),
        owners=tuple(address for address in owners if address),
        sharer=_address(entry.get("sharingUser", {})),
        in_shared_drive="driveId" in entry,
        sharing=_sharing(entry),
    )


def _sharing(entry: Json) -> Sharing:
    permissions = entry.get("permissions", ())
    ids = frozenset(entry.get("permissionIds", ()))
    is_complete = bool(permissions) and ids <= {each.get("id") for each in permissions}
    by_link = LINK_PERMISSION_ID in ids
    people: set[str] = set()
    groups: set[str] = set()
    domains: set[str] = set()
    for permission in permissions:
        match permission:
            case {"deleted": True}:
                pass  # That account no longer exists, so it opens nothing.
            case {"type": "anyone"}:
                by_link = True
            case {"type": "user", "emailAddress": address} if address:
                people.add(address.lower())
            case {"type": "group", "emailAddress": address} if address:
                groups.add(address.lower())
            case {"type": "domain", "domain": domain} if domain:
                domains.add(domain.lower())
            case _:
                is_complete = False  # Someone can open the file, and Drive does not say who.
    return Sharing(
        is_complete=is_complete,
        by_link=by_link,
        people=frozenset(people),
        groups=frozenset(groups),
        domains=frozenset(domains),
        can_share=entry.get("capabilities", {}).get("canShare", False),
        permission_ids=ids,
    )


def _address(user: Json) -> str | None:
    return user.get("emailAddress", "").lower() or None
