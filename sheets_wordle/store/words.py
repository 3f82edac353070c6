"""Each spreadsheet's Words tab as it was last read. Until it has been, the starter lists serve."""

import json
from hashlib import sha256

from sheets_wordle.store.database import Store
from sheets_wordle.tables.lists.editing import Edition
from sheets_wordle.tables.lists.starters import starter_rows


def digest(value: object) -> str:
    return sha256(json.dumps(value, check_circular=False).encode()).hexdigest()[:16]


def version(store: Store, spreadsheet_id: str) -> str:
    found = store.query("SELECT version FROM words WHERE spreadsheet = ?", spreadsheet_id)
    return found[0][0] if found else ""


def load(store: Store, spreadsheet_id: str) -> Edition:
    sql = "SELECT rows, good_rows, renamed FROM words WHERE spreadsheet = ?"
    found = store.query(sql, spreadsheet_id)
    with store.decoding():
        return Edition(*map(json.loads, found[0])) if found else Edition(starter_rows(), None, {})


def save(store: Store, spreadsheet_id: str, edition: Edition) -> str:
    """Returns its version."""
    texts = [json.dumps(each) for each in (edition.rows, edition.good_rows, edition.renamed)]
    saved = sha256("".join(texts).encode()).hexdigest()[:16]
    store.query("REPLACE INTO words VALUES (?, ?, ?, ?, ?)", spreadsheet_id, saved, *texts)
    return saved
