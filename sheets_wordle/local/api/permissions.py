"""Drive's `permissions` calls: a file's `Sharing`, in Drive's words.

Drive gives everyone who has access one permission, the owner included. Giving someone the role
`owner` transfers the file.
"""

import hashlib
from dataclasses import replace

from ..drive import Drive
from ..errors import ApiError, DriveError, Unimplemented
from ..model.masks import omit_empty, parse_mask, select
from ..model.schema import Json
from ..model.sharing import ANYONE, Grantee, Role, Share, Sharing
from .routes import Route

_ROLES: dict[str, Role] = {"writer": "editor", "commenter": "commenter", "reader": "viewer"}
_DRIVE_ROLES = {ours: drives for drives, ours in _ROLES.items()}
_USUAL_FIELDS = {
    "Permission": "kind,id,type,role",
    "PermissionList": "kind,permissions(kind,id,type,role)",
    "Empty": "*",
}


def permission_id(name: str) -> str:
    """As on Google, it stands for the grantee, so it is the same in every file."""
    if name == ANYONE:
        return "anyoneWithLink"
    digest = hashlib.sha256(name.encode(errors="replace")).digest()
    return f"{int.from_bytes(digest[:8]):020}"


def permissions(sharing: Sharing, caller: str) -> dict[str, Json]:
    """Each permission of a file, under the name of its grantee."""
    shares = {sharing.owner: Share("editor", sharing.owner), **sharing.shares}
    # A caller that is let in as one of every caller is shown as if it had been named.
    if direct := sharing.direct_share(caller):
        shares.setdefault(caller, direct)
    return {name: _permission(sharing, name, share) for name, share in shares.items()}


def _permission(sharing: Sharing, name: str, share: Share) -> Json:
    found: Json = {
        "kind": "drive#permission",
        "id": permission_id(name),
        "type": share.kind,
        "role": _DRIVE_ROLES[share.role],
    }
    if name == sharing.owner:
        found["role"] = "organizer" if sharing.shared_drive else "owner"
    if share.kind in ("user", "group"):
        found |= omit_empty({"emailAddress": name})
        found["deleted"] = False
    else:
        found["allowFileDiscovery"] = False
    if share.kind == "domain":
        found["domain"] = name
    if share.kind == "user" and not sharing.shared_drive:
        found["pendingOwner"] = name == sharing.pending_owner
    return found


def perform(drive: Drive, route: Route, file_id: str, options: Json, caller: str) -> Json:
    mask = parse_mask(options.get("fields") or _USUAL_FIELDS[route.reply], route.reply)
    sharing = _find(drive, file_id, options, caller)
    if route.name == "permissions.list":
        _require_sharer(sharing, caller)
        listed = list(permissions(sharing, caller).values())
        return dict(select({"kind": "drive#permissionList", "permissions": listed}, mask))
    if route.name == "permissions.create":
        name = _new_grantee(options)
        sharing = _grant(sharing, name, options["type"], options, caller)
    elif route.name == "permissions.update":
        name, kind = _existing_grantee(sharing, options, caller)
        sharing = _grant(sharing, name, kind, options, caller)
    else:
        name, _ = _existing_grantee(sharing, options, caller)
        sharing = _revoke(sharing, name, caller)
    with drive.editing(file_id, None) as draft:
        draft.change(sharing=sharing)
    return dict(select(permissions(sharing, caller).get(name, {}), mask))


def _find(drive: Drive, file_id: str, options: Json, caller: str) -> Sharing:
    """Unlike Sheets, Drive does not let on that a file exists to one who cannot open it."""
    not_found = DriveError(f"File not found: {file_id}.", 404, "notFound")
    try:
        sharing = drive.get(file_id).sharing
    except ApiError:
        raise not_found from None
    if sharing.role_of_caller(caller) is None:
        raise not_found
    if sharing.shared_drive and not options.get("supportsAllDrives"):
        raise not_found
    return sharing


def _new_grantee(options: Json) -> str:
    if options.get("allowFileDiscovery"):
        raise Unimplemented("sharing that lets people find a file by searching")
    match _required(options, "type"):
        case "anyone":
            return ANYONE
        case "domain":
            return _required(options, "domain").strip().lower()
        case _:
            return _required(options, "emailAddress").strip().lower()


def _existing_grantee(sharing: Sharing, options: Json, caller: str) -> tuple[str, Grantee]:
    for name, permission in permissions(sharing, caller).items():
        if permission["id"] == options["permissionId"]:
            return name, permission["type"]
    raise DriveError(f"Permission not found: {options['permissionId']}.", 404, "notFound")


def _grant(sharing: Sharing, name: str, kind: Grantee, options: Json, caller: str) -> Sharing:
    role = _required(options, "role")
    if role == "owner":
        return _transfer(sharing, name, kind, options, caller)
    _require_sharer(sharing, caller)
    sharing = sharing.with_share(name, _ROLES[role], kind, by=caller)
    if options.get("pendingOwner"):
        _require(sharing.is_owner(caller), "Only the owner can offer this file to someone else.")
        sharing = sharing.offered_to(name)
    return sharing


def _transfer(sharing: Sharing, name: str, kind: Grantee, options: Json, caller: str) -> Sharing:
    if not options.get("transferOwnership"):
        message = (
            "The transferOwnership parameter must be enabled when the permission role is 'owner'."
        )
        raise DriveError(message, 403, "forbidden")
    if options.get("sendNotificationEmail") is False:
        message = "sendNotificationEmail must not be disabled for an ownership transfer."
        raise DriveError(message, 403, "forbidden")
    if kind != "user":
        raise DriveError("Only a person can own a file.", 403, "forbidden")
    is_accepting = caller == name == sharing.pending_owner
    message = "Only the owner can transfer this file. Send her address as the bearer token."
    _require(sharing.is_owner(caller) or is_accepting, message)
    return sharing.transferred_to(name)


def _revoke(sharing: Sharing, name: str, caller: str) -> Sharing:
    _require_sharer(sharing, caller)
    if name not in sharing.shares and name != sharing.owner:
        # This is the permission that `permissions` shows in place of every caller's.
        return replace(sharing, every_caller=None)
    return sharing.without(name)


def _required(options: Json, field: str) -> str:
    if not options.get(field):
        raise DriveError(f"The permission {field} field is required.", reason="required")
    return str(options[field])


def _require_sharer(sharing: Sharing, caller: str) -> None:
    message = "The user does not have sufficient permissions for this file."
    _require(sharing.can_share(caller), message)


def _require(is_allowed: bool, message: str) -> None:
    if not is_allowed:
        raise DriveError(message, 403, "insufficientFilePermissions")
