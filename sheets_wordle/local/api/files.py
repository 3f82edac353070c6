"""Drive's `files.list`: which files a caller sees, the query language, and pages."""

import re
from collections.abc import Callable, Iterable

from ..errors import DriveError
from ..model.masks import omit_empty, parse_mask, select
from ..model.schema import Json
from ..model.workbook import Workbook
from .permissions import permission_id, permissions

_SHEET = "application/vnd.google-apps.spreadsheet"
_EXCEL = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_USUAL_FIELDS = "kind,nextPageToken,incompleteSearch,files(kind,id,name,mimeType)"
# Google may return fewer files than were asked for. Doing so here makes a client turn the page.
_LONGEST_PAGE = 100
_TOKEN_MARK = "after-"
_DEEPEST = 20

_Test = Callable[[Json], bool]


def list_files(books: Iterable[Workbook], caller: str, options: Json) -> Json:
    mask = parse_mask(options.get("fields") or _USUAL_FIELDS, "FileList")
    matches = _parse_query(options.get("q", ""))
    size = _page_size(options)
    after = _last_seen(options)
    all_drives = options.get("supportsAllDrives") and options.get("includeItemsFromAllDrives")
    # In order of ID, so that a file which goes between two pages makes no other one be missed.
    found = [
        file
        for book in sorted(books, key=lambda book: book.id)
        if book.id > after and (all_drives or not book.sharing.shared_drive)
        if (file := _describe(book, caller)) and matches(file)
    ]
    reply = {"kind": "drive#fileList", "incompleteSearch": False, "files": found[:size]}
    if len(found) > size:
        reply["nextPageToken"] = _TOKEN_MARK + found[size - 1]["id"]
    return dict(select(reply, mask))


def _describe(book: Workbook, caller: str) -> Json | None:
    """The file as this caller sees it, if it does."""
    sharing = book.sharing
    if not (share := sharing.direct_share(caller)):
        return None
    granted = list(permissions(sharing, caller).values())
    file: Json = {
        "kind": "drive#file",
        "id": book.id,
        "name": book.properties["title"],
        "mimeType": _EXCEL if book.is_excel else _SHEET,
        "trashed": sharing.trashed,
        "capabilities": {
            "canEdit": sharing.role_of_caller(caller) == "editor",
            "canShare": sharing.can_share(caller),
        },
        "permissionIds": [permission["id"] for permission in granted],
    }
    if sharing.shared_drive:
        file["driveId"] = sharing.shared_drive
    else:
        file["owners"] = [_user(sharing.owner, caller)]
        file["writersCanShare"] = sharing.editors_can_share
        if sharing.can_share(caller):
            file["permissions"] = granted
    if not sharing.is_owner(caller):
        file["sharingUser"] = _user(share.by, caller)
    return file


def _user(address: str, caller: str) -> Json:
    user = {"kind": "drive#user", "me": address == caller, "permissionId": permission_id(address)}
    return user | omit_empty({"emailAddress": address})


def _page_size(options: Json) -> int:
    given = options.get("pageSize", str(_LONGEST_PAGE))
    if not re.fullmatch("[1-9][0-9]{0,8}", given):
        raise DriveError(f"Invalid value '{given}' for pageSize.")
    return min(int(given), _LONGEST_PAGE)


def _last_seen(options: Json) -> str:
    token = str(options.get("pageToken") or _TOKEN_MARK)
    if not token.startswith(_TOKEN_MARK):
        raise DriveError("Invalid value for pageToken.")
    return token.removeprefix(_TOKEN_MARK)


def _parse_query(text: str) -> _Test:
    tokens = re.findall(r"'[^'\\]*'|\w+|!=|\S", text)[::-1]
    if not tokens:
        return lambda _: True
    test = _joined(tokens, 0)
    if tokens:
        raise _not_understood(tokens[-1])
    return test


def _joined(tokens: list[str], depth: int) -> _Test:
    """Consumes terms from the end of `tokens`. Mixing `and` with `or` needs parentheses here."""
    tests = [_term(tokens, depth)]
    word = "or" if tokens[-1:] == ["or"] else "and"
    while tokens[-1:] == [word]:
        tokens.pop()
        tests.append(_term(tokens, depth))
    combine = any if word == "or" else all
    return lambda file: combine(test(file) for test in tests)


def _term(tokens: list[str], depth: int) -> _Test:
    name = _next(tokens)
    if name == "(" and depth < _DEEPEST:
        test = _joined(tokens, depth + 1)
        _next(tokens, r"\)")
        return test
    if name == "sharedWithMe" and tokens[-1:] not in (["="], ["!="]):
        return lambda file: "sharingUser" in file
    if name not in ("mimeType", "trashed", "sharedWithMe"):
        raise _not_understood(name)
    equal = _next(tokens, "!?=") == "="
    if name == "mimeType":
        kind = _next(tokens, "'.*'")[1:-1]
        return lambda file: (file["mimeType"] == kind) == equal
    wanted = (_next(tokens, "true|false") == "true") == equal
    if name == "trashed":
        return lambda file: file["trashed"] == wanted
    return lambda file: ("sharingUser" in file) == wanted


def _next(tokens: list[str], shape: str = ".+") -> str:
    token = tokens.pop() if tokens else ""
    if not re.fullmatch(shape, token):
        raise _not_understood(token)
    return token


def _not_understood(token: str) -> DriveError:
    return DriveError(
        f"Invalid value for q, at {token or 'its end'}. The local spreadsheet implements only "
        "mimeType, trashed and sharedWithMe, with = and !=, joined by `and` or by `or`, and "
        "parentheses."
    )
