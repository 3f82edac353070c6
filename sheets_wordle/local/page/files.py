"""What the owner does to whole files on the page: make, name, bin, share and transfer them."""

from dataclasses import replace
from itertools import count
from typing import Any

from ..drive import Drive, new_spreadsheet_id
from ..edits.batch import new_workbook
from ..edits.draft import Draft
from ..errors import ApiError
from ..model.schema import Json
from ..model.sharing import ANYONE, ROLES, Sharing
from ..model.workbook import Workbook

_UNTITLED = "Untitled spreadsheet"
_LONGEST_TITLE = 255


def add_blank(drive: Drive) -> str:
    """As on Google, it is shared with nobody. It is numbered, so that blank files differ."""
    taken = {book.properties["title"] for book in drive.books()}
    titles = (f"{_UNTITLED} {number}" if number > 1 else _UNTITLED for number in count(1))
    title = next(title for title in titles if title not in taken)
    book = new_workbook(new_spreadsheet_id(), {"properties": {"title": title}})
    drive.put(replace(book, sharing=Sharing(every_caller=None), private=True))
    return book.id


def is_closed_to_students(book: Workbook) -> bool:
    """Whether a student whom it is not shared with is kept out."""
    return book.role_of("") is None


def sharing_view(book: Workbook, game: str) -> Json:
    sharing = book.sharing
    link = sharing.shares.get(ANYONE)
    return {
        "owner": sharing.owner,
        "shares": [
            {"to": name, "kind": share.kind, "role": share.role}
            for name, share in sharing.shares.items()
            if name != ANYONE
        ],
        "link": link.role if link else None,
        "everyCaller": sharing.every_caller,
        "everyWindow": not book.private,
        "editorsCanShare": sharing.editors_can_share,
        "game": game,
    }


def change_file(draft: Draft, change: Any) -> None:
    if draft.user is not None:
        raise ApiError("Only the owner can change this.", 403)
    match change:
        case {"title": str(title)}:
            if not 0 < len(title.strip()) <= _LONGEST_TITLE:
                raise ApiError(f"Give a name of 1 to {_LONGEST_TITLE} characters.")
            draft.change(properties=draft.book.properties | {"title": title.strip()})
        case {"everyWindow": False}:
            draft.change(private=True)
        case _:
            draft.change(sharing=_changed_sharing(draft.book.sharing, change))


def _changed_sharing(sharing: Sharing, change: Any) -> Sharing:
    match change:
        case {"to": str(address), "kind": "user", "role": "owner"}:
            return sharing.transferred_to(address)
        case {"role": "owner"}:
            raise ApiError("Only a person can own a file.")
        case {"to": str(name), "kind": "user" | "group" | "domain" as kind, "role": role} if (
            role in ROLES
        ):
            return sharing.with_share(name, role, kind)
        case {"remove": str(name)}:
            return sharing.without(name)
        case {"link": ""}:
            return sharing.without(ANYONE)
        case {"link": role} if role in ROLES:
            return sharing.with_share(ANYONE, role, "anyone")
        case {"everyCaller": False}:
            return replace(sharing, every_caller=None)
        case {"editorsCanShare": bool(allowed)}:
            return replace(sharing, editors_can_share=allowed)
        case {"trashed": bool(trashed)}:
            return replace(sharing, trashed=trashed)
    raise ApiError("The page sent something that this server does not understand.")
