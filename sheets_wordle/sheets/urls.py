"""A spreadsheet's ID from whatever a person pastes, and its link from the ID."""

import re
from urllib.parse import unquote

from sheets_wordle.errors import Problem

_ID = r"([A-Za-z0-9_-]+)"
# What comes along when a link is copied from an email or a document.
_WRAPPING = " \t\r\n\"'<>`“”‘’«»\u200b\ufeff"
_COPY_THE_ADDRESS = (
    "Open the spreadsheet in Google Sheets and copy the address from the browser's address bar."
)

# Links that hold an ID, but not one that the Sheets API can open.
_LOOKALIKES = {
    r"/spreadsheets/(?:u/\d+/)?d/e/": "a published copy of a spreadsheet, which cannot be edited",
    r"google\.com/(?:[^?#]*/)?document/": "a Google Docs document, not a spreadsheet",
    r"google\.com/(?:[^?#]*/)?presentation/": "a Google Slides presentation, not a spreadsheet",
    r"google\.com/(?:[^?#]*/)?forms/|forms\.gle/": "a Google Form, not a spreadsheet",
    r"google\.com/(?:[^?#]*/)?folder(?:s/|view)": "a Drive folder, not a spreadsheet",
}
_LINKS_WITH_AN_ID = (
    rf"/spreadsheets/(?:u/\d+/)?d/{_ID}",
    rf"google\.com/(?:[^?#]*/)?file/(?:u/\d+/)?d/{_ID}",
    rf"(?:docs|drive|spreadsheets)\.google\.com/[^#]*[?&](?:id|key)={_ID}",
    rf"^{_ID}(?:/?$|/edit\b)",
)


def spreadsheet_id(text: str) -> str:
    """The ID in any form of a spreadsheet's link, or a bare ID."""
    pasted = text.strip(_WRAPPING)
    # Mail filters and Google's own redirects wrap the link, percent-encoded, in another.
    link = unquote(pasted)
    for pattern, what in _LOOKALIKES.items():
        if re.search(pattern, link):
            raise Problem(f"That is a link to {what}.", _COPY_THE_ADDRESS)
    for pattern in _LINKS_WITH_AN_ID:
        if found := re.search(pattern, link):
            return found[1]
    raise Problem(f"{pasted!r} is not a spreadsheet's link or ID.", _COPY_THE_ADDRESS)


def sheet_url(spreadsheet_id: str, host: str | None = None) -> str:
    """Where a person opens the spreadsheet: on Google, or on the local server at `host`."""
    if host:
        return f"http://{host}/spreadsheets/d/{spreadsheet_id}"
    return f"https://docs.google.com/spreadsheets/d/{spreadsheet_id}/edit"
