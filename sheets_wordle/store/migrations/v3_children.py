"""Changes to a class from outside its own pass, and whose each list has been."""

STEPS = (
    """CREATE TABLE amendments (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id TEXT NOT NULL REFERENCES classes (id) ON DELETE CASCADE,
        erased_tab INTEGER
    )""",
    """CREATE TABLE list_uses (
        file TEXT NOT NULL REFERENCES files (id) ON DELETE CASCADE,
        kind TEXT NOT NULL,
        name INTEGER NOT NULL,
        PRIMARY KEY (file, kind, name)
    ) WITHOUT ROWID""",
)
