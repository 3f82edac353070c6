"""Version 3 asks questions, which may have several forms.

Earlier rows stay under the single words that they were about. `mastery.standing_of` finds them
there, since only the lists know which words are now one question.
"""

STEPS = (
    "ALTER TABLE attempts ADD COLUMN form TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE standings ADD COLUMN form TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE standings ADD COLUMN forms TEXT NOT NULL DEFAULT '[]'",
    "CREATE INDEX reversed_by_list ON attempts (class_id, category) WHERE instr(language, '>')",
)
