"""A word list in a text file, for `words add` and `terminal --words`."""

from pathlib import Path

from sheets_wordle.cli.output import complain, table
from sheets_wordle.errors import Problem
from sheets_wordle.tables.lists.files import read_list
from sheets_wordle.words.categories import WordBank

_MOST_BYTES = 20_000_000


def read_file(file: Path, name: str) -> WordBank:
    """A text file as one category, which has words. What is skipped is reported."""
    try:
        if file.stat().st_size > _MOST_BYTES:
            raise Problem(f"{file} is too large for a word list.", "The limit is 200,000 words.")
        bank = read_list(file.read_text("utf-8-sig"), name, file.suffix)
    except OSError as error:
        raise Problem(f"Cannot read {file}: {error.strerror}.", "Check its name.") from error
    except UnicodeDecodeError as error:
        raise Problem(f"{file} is not UTF-8 text.", "Save it as UTF-8 plain text.") from error
    if remarks := describe_remarks(bank):
        complain(*remarks)
    if not bank.categories:
        raise Problem(f"{file} has no word that can be played.", "Put one word on each line.")
    return bank


def describe_remarks(bank: WordBank) -> list[str]:
    """The skipped cells and then the notices, a line each."""
    parts = {
        "Skipped:": [[each.cell, each.text[:40], each.reason] for each in bank.skipped],
        "Check:": [[each.cell, each.quote[:40], each.message] for each in bank.notices],
    }
    blocks = (
        ["", title, *(f"  {n}" for n in table(rows))] for title, rows in parts.items() if rows
    )
    return [line for block in blocks for line in block][1:]
