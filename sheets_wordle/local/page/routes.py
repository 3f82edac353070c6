"""The page's addresses: its files, a view that waits for news, and a place to send edits."""

import asyncio
import contextlib
import html
import json
from importlib import resources
from typing import Any
from urllib.parse import urlencode

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from ..drive import Drive
from ..errors import ApiError, Protected
from ..model.boxes import Box
from ..model.schema import parse
from ..model.workbook import User, Workbook
from .actions import Actions
from .files import add_blank, change_file, is_closed_to_students, sharing_view
from .view import view

# A browser gives one server six connections, so a waiting view must soon give its own back.
_LONGEST_WAIT = 2.0
# Named here because Windows takes media types from its registry, which often has `.js` wrong.
_MEDIA_TYPES = {
    "html": "text/html",
    "css": "text/css",
    "js": "text/javascript",
    "svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def page_path(spreadsheet_id: str) -> str:
    return f"/spreadsheets/d/{spreadsheet_id}/edit"


def _text(name: str) -> str | None:
    files = (resources.files(__package__) / "static").iterdir()
    return next((file.read_text(encoding="utf-8") for file in files if file.name == name), None)


def _json(content: Any, status: int = 200) -> Response:
    return Response(json.dumps(content), status, _HEADERS, "application/json")


def _role(request: Request) -> tuple[User, str]:
    """Who a window's address says it is, and the query that keeps it so on the next page."""
    name = request.query_params.get("as", "teacher")
    if name == "teacher":
        return None, ""
    return name, "?" + urlencode({"as": name})


def _numbers(text: str) -> list[int]:
    return [max(0, int(number)) for number in text.split(",")]


def _links(books: list[Workbook], query: str) -> str:
    items = []
    for book in books:
        title = html.escape(book.properties["title"])
        badge = " <small>Private</small>" if is_closed_to_students(book) else ""
        items.append(f'<li><a href="{page_path(book.id)}{query}">{title}{badge}</a></li>')
    return f"<ul>{''.join(items)}</ul>" if items else "<p>There are none yet.</p>"


class Page:
    def __init__(self, drive: Drive, game_address: str) -> None:
        self._game_address = game_address
        self._drive = drive
        self._actions = Actions()

    def routes(self) -> list[Route]:
        return [
            Route("/", self._home),
            Route("/static/{name}", self._static),
            Route(page_path("{id}"), self._sheet),
            Route("/spreadsheets/d/{id}", self._sheet),
            Route("/spreadsheets/d/{id}/view", self._view),
            Route("/spreadsheets/d/{id}/actions", self._act, methods=["POST"]),
            Route("/spreadsheets/d/{id}/file", self._manage_file, methods=["GET", "POST"]),
            Route("/spreadsheets", self._create, methods=["POST"]),
        ]

    def _books(self, user: User, trashed: bool = False) -> list[Workbook]:
        """The files that this person can open. Only its owner sees a file in the bin."""
        books = [book for book in self._drive.books() if book.sharing.trashed == trashed]
        if trashed:
            return [book for book in books if book.as_user(user) is None]
        return [book for book in books if book.role_of(user)]

    async def _home(self, request: Request) -> Response:
        user, query = _role(request)
        books = self._books(user)
        if len(books) == 1 and not self._books(user, trashed=True):
            return RedirectResponse(page_path(books[0].id) + query, headers=_HEADERS)
        return self._listing(request, 200)

    def _listing(self, request: Request, status: int) -> Response:
        user, query = _role(request)
        listing = _links(self._books(user), query)
        if status == 404:
            listing = "<p>No spreadsheet has that address.</p>" + listing
        if binned := self._books(user, trashed=True):
            listing += "<h2>In the bin</h2>" + _links(binned, query)
        page = (_text("home.html") or "").replace("<!-- listing -->", listing)
        return Response(page.encode(errors="replace"), status, _HEADERS, "text/html")

    async def _static(self, request: Request) -> Response:
        name = request.path_params["name"]
        if (text := _text(name)) is None:
            return Response(status_code=404)
        return Response(text, 200, _HEADERS, _MEDIA_TYPES.get(name.rpartition(".")[2]))

    async def _sheet(self, request: Request) -> Response:
        if self._drive.revision(request.path_params["id"]) is None:
            return self._listing(request, 404)
        return Response(_text("sheet.html"), 200, _HEADERS, "text/html")

    async def _view(self, request: Request) -> Response:
        name = request.path_params["id"]
        query = request.query_params
        try:
            sheet_id = int(query["tab"]) if "tab" in query else None
            window = Box(*_numbers(query["window"]))
            row, column = _numbers(query.get("cursor", "0,0"))
        except (KeyError, ValueError, TypeError):
            return _json({"message": "A view needs a window, as four numbers."}, 400)
        if "seen" in query and not await self._changes(name, query["seen"]):
            return Response(status_code=204, headers=_HEADERS)
        user = query.get("user")
        files = [
            {
                "path": page_path(book.id),
                "title": book.properties["title"],
                "private": is_closed_to_students(book),
            }
            for book in self._books(user)
            if book.id != name
        ]
        try:
            with self._drive.lock:
                book = self._drive.open(name, user)
                revision = self._drive.revision(name)
        except ApiError as error:
            return _json({"message": error.message, "files": files}, error.code)
        shown = view(book, sheet_id, window, (row, column), user)
        return _json(shown | {"revision": revision, "files": files})

    async def _changes(self, name: str, seen: str) -> bool:
        """Waits a while for the spreadsheet to move on from the revision `seen`."""
        loop, changed = asyncio.get_running_loop(), asyncio.Event()

        def look() -> None:
            if self._drive.revision(name) != seen:
                loop.call_soon_threadsafe(changed.set)

        with self._drive.lock:
            self._drive.listeners.append(look)
            look()
        try:
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _LONGEST_WAIT)
        finally:
            with self._drive.lock:
                self._drive.listeners.remove(look)
        return changed.is_set()

    async def _create(self, request: Request) -> Response:
        return _json({"path": page_path(add_blank(self._drive))})

    async def _manage_file(self, request: Request) -> Response:
        """Makes the change that is posted, if any, and says how the file is then shared."""
        name = request.path_params["id"]
        user = request.query_params.get("user")
        try:
            if request.method == "POST":
                change = parse(await request.body())
                with self._drive.editing_by_hand(name, user) as draft:
                    change_file(draft, change)
            return _json(sharing_view(self._drive.open(name, user), self._game_address))
        except ApiError as error:
            return _json({"message": error.message}, error.code)

    async def _act(self, request: Request) -> Response:
        try:
            action = parse(await request.body())
            user = request.query_params.get("user")
            with self._drive.editing_by_hand(request.path_params["id"], user) as draft:
                whole = self._actions.act(draft, action)
        except ApiError as error:
            refusal = {"message": error.message, "protected": isinstance(error, Protected)}
            return _json(refusal, error.code)
        return _json({"whole": whole})
