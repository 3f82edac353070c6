"""Which method of the API a request is, and the options that it carries."""

import re
from dataclasses import dataclass
from typing import Any, Literal
from urllib.parse import unquote

from ..errors import ApiError, Unimplemented
from ..model.schema import Json, check

# Sheets has reads and writes. A call to Drive is a list if it only looks, and otherwise a share.
Kind = Literal["read", "write", "list", "share"]
DRIVE_KINDS: tuple[Kind, ...] = ("list", "share")
CHANGING_KINDS: tuple[Kind, ...] = ("write", "share")

_RENDER = ("FORMATTED_VALUE", "UNFORMATTED_VALUE", "FORMULA")
_DATES = ("SERIAL_NUMBER", "FORMATTED_STRING")
_SWITCH = ("true", "false")
# The values that each query parameter may have; empty for any.
_PARAMETERS: dict[str, tuple[str, ...]] = {
    "fields": (),
    "key": (),
    "quotaUser": (),
    "alt": ("json",),
    "prettyPrint": _SWITCH,
    "ranges": (),
    "includeGridData": _SWITCH,
    "majorDimension": ("ROWS", "COLUMNS"),
    "valueRenderOption": _RENDER,
    "dateTimeRenderOption": _DATES,
    "valueInputOption": ("RAW", "USER_ENTERED"),
    "insertDataOption": ("OVERWRITE",),
    "includeValuesInResponse": _SWITCH,
    "responseValueRenderOption": _RENDER,
    "responseDateTimeRenderOption": _DATES,
    "q": (),
    "pageSize": (),
    "pageToken": (),
    "supportsAllDrives": _SWITCH,
    "includeItemsFromAllDrives": _SWITCH,
    "transferOwnership": _SWITCH,
    "sendNotificationEmail": _SWITCH,
    "emailMessage": (),
}
STANDARD_PARAMETERS = ("fields", "key", "quotaUser", "alt", "prettyPrint")
_READING = ("majorDimension", "valueRenderOption", "dateTimeRenderOption")
_WRITING = (
    "valueInputOption",
    "includeValuesInResponse",
    "responseValueRenderOption",
    "responseDateTimeRenderOption",
)


@dataclass(frozen=True)
class Route:
    name: str
    kind: Kind
    pattern: str  # the HTTP method, and the path after `root`
    body: str  # the names of its messages in the schema
    reply: str
    parameters: tuple[str, ...] = ()
    root: str = "/v4/spreadsheets"


_ID = "/(?P<id>[^/:]+)"
_VALUES = _ID + "/values"
_RANGE = _VALUES + "/(?P<range>.+)"
_DRIVE = "/drive/v3"
_PERMISSIONS = f"/files{_ID}/permissions"
_PERMISSION = _PERMISSIONS + "/(?P<permissionId>[^/]+)"
_ROUTES = (
    Route(
        "values.batchGetByDataFilter",
        "read",
        f"POST {_VALUES}:batchGetByDataFilter",
        "ValuesByFilter",
        "MatchedRanges",
    ),
    Route("batchUpdate", "write", f"POST {_ID}:batchUpdate", "Batch", "BatchReply"),
    Route("create", "write", "POST ", "Spreadsheet", "Spreadsheet"),
    Route("get", "read", f"GET {_ID}", "Empty", "Spreadsheet", ("ranges", "includeGridData")),
    Route("getByDataFilter", "read", f"POST {_ID}:getByDataFilter", "GetByFilter", "Spreadsheet"),
    Route("values.get", "read", f"GET {_RANGE}", "Empty", "ValueRange", _READING),
    Route(
        "values.batchGet",
        "read",
        f"GET {_VALUES}:batchGet",
        "Empty",
        "ValueRanges",
        ("ranges", *_READING),
    ),
    Route("values.update", "write", f"PUT {_RANGE}", "ValueRange", "Updated", _WRITING),
    Route(
        "values.append",
        "write",
        f"POST {_RANGE}:append",
        "ValueRange",
        "Appended",
        ("insertDataOption", *_WRITING),
    ),
    Route(
        "values.batchUpdate", "write", f"POST {_VALUES}:batchUpdate", "ValuesUpdate", "AllUpdated"
    ),
    Route("values.clear", "write", f"POST {_RANGE}:clear", "Empty", "Cleared"),
    Route("values.batchClear", "write", f"POST {_VALUES}:batchClear", "ValuesClear", "AllCleared"),
    Route(
        "files.list",
        "list",
        "GET /files",
        "Empty",
        "FileList",
        ("q", "pageSize", "pageToken", "supportsAllDrives", "includeItemsFromAllDrives"),
        root=_DRIVE,
    ),
    Route(
        "permissions.list",
        "list",
        f"GET {_PERMISSIONS}",
        "Empty",
        "PermissionList",
        ("supportsAllDrives",),
        root=_DRIVE,
    ),
    Route(
        "permissions.create",
        "share",
        f"POST {_PERMISSIONS}",
        "NewPermission",
        "Permission",
        ("supportsAllDrives", "transferOwnership", "sendNotificationEmail", "emailMessage"),
        root=_DRIVE,
    ),
    Route(
        "permissions.update",
        "share",
        f"PATCH {_PERMISSION}",
        "PermissionChange",
        "Permission",
        ("supportsAllDrives", "transferOwnership"),
        root=_DRIVE,
    ),
    Route(
        "permissions.delete",
        "share",
        f"DELETE {_PERMISSION}",
        "Empty",
        "Empty",
        ("supportsAllDrives",),
        root=_DRIVE,
    ),
)


def find_route(method: str, path: str) -> tuple[Route | None, dict[str, str]]:
    """The route for a path that is still percent-encoded, and the parts named in that path."""
    for route in _ROUTES:
        line = f"{method} {path.removeprefix(route.root)}"
        if path.startswith(route.root) and (found := re.fullmatch(route.pattern, line)):
            return route, {name: unquote(part) for name, part in found.groupdict().items()}
    return None, {}


def read_options(
    route: Route, named: dict[str, str], query: dict[str, list[str]], body: Any
) -> Json:
    """Checks the query and the body, and joins them: no name means two things in the API."""
    check(body, route.body, "data" if route.body == "ValueRange" else "")
    options: Json = dict(body)
    for name, values in query.items():
        if name not in route.parameters + STANDARD_PARAMETERS:
            raise Unimplemented(f"the query parameter '{name}', or Google has none such")
        allowed = _PARAMETERS[name]
        value = values[-1].lower() if allowed == _SWITCH else values[-1]
        if (allowed and value not in allowed) or (len(values) > 1 and name != "ranges"):
            raise ApiError(f"Invalid value at '{name}', \"{values[-1]}\"")
        if name == "ranges":
            options[name] = values
        else:
            options[name] = value == "true" if allowed == _SWITCH else value
    if "permissionId" in named:
        options["permissionId"] = named["permissionId"]
    if "range" in named and options.setdefault("range", named["range"]) != named["range"]:
        raise ApiError(f"Request range [{named['range']}] does not match the value's range.")
    return options
