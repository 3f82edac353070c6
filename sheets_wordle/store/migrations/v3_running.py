"""What the loop records for whoever runs it, and what a restore leaves for the loop."""

STEPS = (
    "CREATE TABLE pulse (id INTEGER PRIMARY KEY CHECK (id = 1), record TEXT NOT NULL)",
    """CREATE TABLE troubles (
        file TEXT PRIMARY KEY REFERENCES files (id) ON DELETE CASCADE, record TEXT NOT NULL
    )""",
    "CREATE TABLE restores (computer TEXT PRIMARY KEY, takeovers INTEGER NOT NULL)",
)
