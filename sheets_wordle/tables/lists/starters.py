"""The Words tab of a new spreadsheet.

Its first column only names the starter lists, whose words stay in the program. So the teacher's
place is in view, and nothing of ours is under it or to the right of it for a paste to overrun.
"""

from sheets_wordle.words.categories import Category, name_key
from sheets_wordle.words.starters import starter_bank

OFFER = "Starter lists"
INVITATION = "Your category"


def starter_rows() -> list[list[str]]:
    """A whole Words tab, header first."""
    return [[OFFER, INVITATION], *([starter_label(each), ""] for each in starter_bank().categories)]


def starter_label(category: Category) -> str:
    if category.language == "en":
        return category.name
    return f"{category.name} ({category.language})"


def starter_named(text: str) -> Category | None:
    for category in starter_bank().categories:
        if name_key(text) in (name_key(category.name), name_key(starter_label(category))):
            return category
    return None
