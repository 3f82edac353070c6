"""Carries out a call to the API on the drive. Knows nothing of delays, quota or faults."""

from collections.abc import Callable
from dataclasses import replace

from ..drive import Drive, new_spreadsheet_id
from ..edits.batch import Reject, apply_requests, new_workbook
from ..edits.draft import Draft
from ..errors import ApiError, NotASheet
from ..model.describe import spreadsheet
from ..model.masks import Mask, parse_mask, select
from ..model.schema import Json
from ..model.sharing import ADDRESS, Sharing
from ..model.workbook import User, Workbook
from . import permissions, values
from .files import list_files
from .routes import DRIVE_KINDS, STANDARD_PARAMETERS, Route

# With no `api_user`, this is the address to share with, to reach callers that give none.
_NAMELESS = "wordle@example.com"

_VALUE_READS: dict[str, Callable[[Workbook, Json], Json]] = {
    "values.get": values.get,
    "values.batchGet": values.batch_get,
    "values.batchGetByDataFilter": values.batch_get_by_filter,
}
_VALUE_WRITES: dict[str, Callable[[Draft, Json], Json]] = {
    "values.update": values.update,
    "values.batchUpdate": values.batch_update,
    "values.append": values.append,
    "values.clear": values.clear,
    "values.batchClear": values.batch_clear,
}


class Service:
    def __init__(self, drive: Drive, user: User, url: Callable[[str], str]) -> None:
        self.drive = drive
        self._user = user and user.lower()
        self.usual_address = self._user or _NAMELESS
        self.reject: Reject | None = None
        self.drop_unshared_editors = False
        self._url = url

    def caller(self, authorization: str) -> User:
        """A bearer token that is an address names the caller. Any other token is ignored."""
        token = authorization.lower().removeprefix("bearer ")
        return token if ADDRESS.fullmatch(token) else self._user

    def perform(self, route: Route, spreadsheet_id: str, options: Json, caller: User) -> Json:
        address = caller or self.usual_address
        if route.name == "files.list":
            return list_files(self.drive.books(), address, options)
        if route.kind in DRIVE_KINDS:
            return permissions.perform(self.drive, route, spreadsheet_id, options, address)
        mask = parse_mask(options["fields"], route.reply) if options.get("fields") else {}
        if route.name == "create":
            given = {name: options[name] for name in options.keys() - STANDARD_PARAMETERS}
            book = new_workbook(new_spreadsheet_id(), given)
            if address != self.usual_address:
                book = replace(
                    book, sharing=Sharing(every_caller=None).with_share(address, "editor")
                )
            self.drive.put(book)
            return dict(select(self._describe(book, {}, mask, caller), mask))
        book = self.drive.get(spreadsheet_id)
        role = book.sharing.role_of_caller(address)
        if role is None or (role != "editor" and route.kind == "write"):
            raise ApiError("The caller does not have permission", 403)
        if book.is_excel:
            raise NotASheet
        if route.name in _VALUE_READS:
            reply = _VALUE_READS[route.name](book, options)
        elif route.kind == "read":
            reply = self._describe(book, options, mask, caller)
        else:
            with self.drive.editing(spreadsheet_id, caller) as draft:
                draft.drop_unshared_editors = self.drop_unshared_editors
                reply = _VALUE_WRITES.get(route.name, self._batch_update)(draft, options)
        return dict(select(reply, mask))

    def _describe(self, book: Workbook, options: Json, mask: Mask, user: User) -> Json:
        areas = [book.locate(a1) for a1 in options.get("ranges", ())]
        areas += [book.locate_filter(given) for given in options.get("dataFilters", ())]
        grid = options.get("includeGridData", False)
        return spreadsheet(book, self._url(book.id), user, areas, grid, mask)

    def _batch_update(self, draft: Draft, options: Json) -> Json:
        replies = apply_requests(draft, options.get("requests", []), self.reject)
        reply: Json = {"spreadsheetId": draft.book.id, "replies": replies}
        if options.get("includeSpreadsheetInResponse"):
            wanted = {
                "ranges": options.get("responseRanges", ()),
                "includeGridData": options.get("responseIncludeGridData", False),
            }
            reply["updatedSpreadsheet"] = self._describe(draft.book, wanted, {}, draft.user)
        return reply
