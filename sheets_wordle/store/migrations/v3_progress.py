"""Indexes for the views of a whole year, so that each reads little more than it shows."""

STEPS = (
    "CREATE INDEX practice_by_day ON attempts (class_id, child, day, word, dictation)"
    " WHERE NOT dictation",
    "CREATE INDEX runs_by_child ON games (class_id, child, number) WHERE kind = 'run'",
)
