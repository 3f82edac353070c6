"""The local spreadsheet's Python interface: run it, act as a person at it, make it misbehave."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Self, TypeVar, cast

from starlette.applications import Starlette
from starlette.routing import Mount

from .api.calls import Call
from .api.faults import Faults, Target
from .api.gateway import Gateway
from .api.service import Service
from .api.values import value_range
from .conditions import Conditions, Fault
from .drive import Drive, new_spreadsheet_id
from .edits.batch import Reject, apply_requests, new_workbook
from .edits.entry import Block, type_text, write_block
from .errors import ApiError, Protected, WorkbookFileError
from .hosting import HOST, Host
from .model.describe import spreadsheet
from .model.schema import Json, check, parse
from .model.sharing import ANYONE, OWNER, ROLES, Grantee, Role, Sharing
from .model.workbook import User, Workbook
from .page.routes import Page, page_path
from .storage import WorkbookFile

__all__ = ["ApiError", "Call", "LocalServer", "Protected", "WorkbookFileError"]

_IDEAL = Conditions()
_SHARED_DRIVE = "0ALocalSharedDrive"
_Reply = TypeVar("_Reply")


class LocalServer:
    """Serves the Sheets API, Drive's files and permissions, and the page, inside its `with`.

    `path` is a file that keeps the workbooks. API callers own every spreadsheet, unless `api_user`
    makes them a mere editor with that address. A caller whose bearer token is an address is that
    account instead. It listens on loopback, and every method is safe to call from any thread.
    """

    def __init__(
        self,
        port: int = 0,
        path: Path | str | None = None,
        conditions: Conditions = _IDEAL,
        api_user: str | None = None,
    ) -> None:
        self._port = port
        self._path = None if path is None else Path(path)
        self._drive = Drive()
        self._faults = Faults(conditions)
        self._service = Service(self._drive, api_user, self.url)
        self._gateway = Gateway(self._service, self._faults, lambda scope: self._host.drop(scope))
        self.conditions = conditions

    def __enter__(self) -> Self:
        with ExitStack() as opened, ExitStack() as serving:
            self._host: Host = Host(self._port)
            serving.callback(self._host.stop)
            if self._path:
                opened.callback(WorkbookFile(self._path, self._drive).close)
            apis = [Mount(root, self._gateway) for root in ("/v4", "/drive")]
            page = Page(self._drive, self.game_address)
            self._host.start(Starlette(routes=[*apis, *page.routes()]))
            # Serving stops first, so that the last save holds every write that was answered.
            opened.push(serving.pop_all())
            self._opened = opened.pop_all()
        return self

    def __exit__(self, *raised: object) -> None:
        self._opened.close()
        if self._gateway.observer_error:
            raise self._gateway.observer_error

    @property
    def address(self) -> str:
        return f"{HOST}:{self._host.port}"

    @property
    def game_address(self) -> str:
        """The account to share with, to reach API callers that give no address of their own."""
        return self._service.usual_address

    def url(self, spreadsheet_id: str) -> str:
        return f"http://{self.address}{page_path(spreadsheet_id)}"

    # Spreadsheets, as files.

    def create(
        self,
        title: str,
        spreadsheet_id: str | None = None,
        time_zone: str = "Etc/GMT",
        first_tab: str = "Sheet1",
        *,
        private: bool = False,
        owner: str = OWNER,
        shared: bool = True,
        in_shared_drive: bool = False,
        excel: bool = False,
    ) -> str:
        """`shared` makes every API caller an editor. `private` keeps uninvited people out."""
        sharing = Sharing(
            owner.lower(),
            every_caller="editor" if shared else None,
            shared_drive=_SHARED_DRIVE if in_shared_drive else None,
        )
        name = spreadsheet_id or new_spreadsheet_id()
        given = {
            "properties": {"title": title, "timeZone": time_zone},
            "sheets": [{"properties": {"title": first_tab}}],
        }
        with self._drive.lock:
            if name in self.spreadsheet_ids() or not re.fullmatch(r"[\w-]+", name, re.ASCII):
                raise ApiError(f"The spreadsheet ID {name!r} is taken or malformed.")
            book = new_workbook(name, given)
            self._drive.put(replace(book, sharing=sharing, private=private, is_excel=excel))
        return name

    def spreadsheet_ids(self) -> list[str]:
        return [book.id for book in self._drive.books()]

    def copy(self, spreadsheet_id: str, title: str, by: str | None = None) -> str:
        """A copy made `by` someone is theirs, and no API caller's until they share it."""
        book = self._drive.get(spreadsheet_id)
        if by is not None:
            book = replace(book, sharing=Sharing(by.lower(), every_caller=None))
        copy = replace(book, id=new_spreadsheet_id(), properties=book.properties | {"title": title})
        self._drive.put(copy)
        return copy.id

    def snapshot(self, spreadsheet_id: str) -> Workbook:
        return self._drive.get(spreadsheet_id)

    def restore(self, spreadsheet_id: str, snapshot: Workbook) -> None:
        """Like restoring an old version: the contents go back, and the sharing stays."""
        with self._drive.editing(spreadsheet_id, None) as draft:
            draft.change(
                properties=snapshot.properties, tabs=snapshot.tabs, metadata=snapshot.metadata
            )

    def delete(self, spreadsheet_id: str) -> None:
        self._drive.remove(spreadsheet_id)

    def trash(self, spreadsheet_id: str, trashed: bool = True) -> None:
        """Only lists of files heed the bin. As on Google, a file in it can still be edited."""
        self._change_sharing(spreadsheet_id, lambda old: replace(old, trashed=trashed))

    def share(
        self,
        spreadsheet_id: str,
        access: Role | None,
        to: str | None = None,
        by: str | None = None,
        *,
        kind: Grantee = "user",
    ) -> None:
        """Sets what a person, group or domain may do. An `access` of None stops the sharing.

        Without `to`, it sets the role of every API caller that has none of its own.
        """
        if access is not None and access not in ROLES:
            raise ValueError(f"access must be None or one of {ROLES}, not {access!r}")
        if to is None:
            self._change_sharing(spreadsheet_id, lambda old: replace(old, every_caller=access))
        elif access is None:
            self._change_sharing(spreadsheet_id, lambda old: old.without(to))
        else:
            self._change_sharing(spreadsheet_id, lambda old: old.with_share(to, access, kind, by))

    def share_by_link(self, spreadsheet_id: str, access: Role | None) -> None:
        """Drive shows this as the permission `anyoneWithLink`."""
        self.share(spreadsheet_id, access, ANYONE, kind="anyone")

    def let_editors_share(self, spreadsheet_id: str, allowed: bool) -> None:
        """An editor who cannot share a file is not told whom it is shared with."""
        self._change_sharing(spreadsheet_id, lambda old: replace(old, editors_can_share=allowed))

    def transfer(self, spreadsheet_id: str, to: str) -> None:
        """Gives the file a new owner. The old one stays on as an editor."""
        self._change_sharing(spreadsheet_id, lambda old: old.transferred_to(to))

    def _change_sharing(self, spreadsheet_id: str, change: Callable[[Sharing], Sharing]) -> None:
        with self._drive.editing(spreadsheet_id, None) as draft:
            draft.change(sharing=change(draft.book.sharing))

    # A person at the sheet: no delay, quota or faults. A refusal raises ApiError.

    def type(self, spreadsheet_id: str, tab: str, cell: str, text: str, user: User = None) -> None:
        with self._drive.editing_by_hand(spreadsheet_id, user) as draft:
            type_text(draft, *_corner(draft.book, tab, cell), text)

    def paste(
        self, spreadsheet_id: str, tab: str, cell: str, rows: Block, user: User = None
    ) -> None:
        with self._drive.editing_by_hand(spreadsheet_id, user) as draft:
            write_block(draft, *_corner(draft.book, tab, cell), rows, parse=True)

    def edit(self, spreadsheet_id: str, requests: Sequence[Json], user: User = None) -> list[Json]:
        """Applies the requests of a batchUpdate, and returns its replies."""
        body = parse(json.dumps({"requests": list(requests)}))
        check(body, "Batch")
        with self._drive.editing_by_hand(spreadsheet_id, user) as draft:
            return _deep_copy(apply_requests(draft, body["requests"]))

    def values(self, spreadsheet_id: str, a1: str) -> list[list[str]]:
        found = value_range(*self._drive.get(spreadsheet_id).locate(a1), {})
        return [list(row) for row in found.get("values", ())]

    def get(self, spreadsheet_id: str, ranges: Iterable[str] = (), grid: bool = False) -> Json:
        """The reply of `spreadsheets.get`, as the owner sees it."""
        book = self._drive.get(spreadsheet_id)
        areas = [book.locate(a1) for a1 in ranges]
        return _deep_copy(spreadsheet(book, self.url(book.id), None, areas, grid, {}))

    # How the API behaves.

    @property
    def conditions(self) -> Conditions:
        return self._faults.conditions

    @conditions.setter
    def conditions(self, conditions: Conditions) -> None:
        self._faults.set_conditions(conditions)
        self._service.drop_unshared_editors = conditions.drop_unshared_editors

    @property
    def refused_addresses(self) -> set[str]:
        """Addresses that cannot be made editors of a protection."""
        return self._drive.refused_addresses

    @refused_addresses.setter
    def refused_addresses(self, addresses: set[str]) -> None:
        self._drive.refused_addresses = addresses

    @property
    def reject(self) -> Reject | None:
        """A batch from the API gets a 400 at the first request for which this is true."""
        return self._service.reject

    @reject.setter
    def reject(self, reject: Reject | None) -> None:
        self._service.reject = reject

    @property
    def observers(self) -> list[Callable[[Call], object]]:
        """Told of each call as it takes effect or fails. What one raises, leaving `with` raises."""
        return self._gateway.observers

    @observers.setter
    def observers(self, observers: list[Callable[[Call], object]]) -> None:
        self._gateway.observers = observers

    def inject(
        self, fault: Fault, on: Target = "any", times: int = 1, spreadsheet_id: str | None = None
    ) -> None:
        """The next calls meet this fault: those to one spreadsheet, if it is named."""
        self._faults.inject(fault, on, times, spreadsheet_id)

    def clear_faults(self) -> None:
        """Drops the injected faults that no call has met yet."""
        self._faults.clear()

    def land_late_writes(self) -> None:
        self._gateway.land_late_writes()


def _corner(book: Workbook, title: str, cell: str) -> tuple[int, int, int]:
    tab, box = book.locate("'" + title.replace("'", "''") + "'!" + cell)
    return tab.id, box.top, box.left


def _deep_copy(reply: _Reply) -> _Reply:
    """Replies share parts with the workbook, which a caller must not be able to change."""
    return cast(_Reply, json.loads(json.dumps(reply)))
