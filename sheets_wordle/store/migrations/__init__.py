"""The store's format: one migration for each version, and a released one is never edited.

A migration is a list of steps, which run in one transaction. A step is a statement, or a function
of the connection. It works on rows and JSON, and never through the classes of today's code, which
will have changed by the time that someone's old store is opened.
"""

import sqlite3
from collections.abc import Callable

from sheets_wordle.store.migrations import (
    v1,
    v2_lessons,
    v2_results,
    v2_shared,
    v2_spelling,
    v2_tabs,
    v3_children,
    v3_daily,
    v3_files,
    v3_games,
    v3_lanes,
    v3_papers,
    v3_progress,
    v3_questions,
    v3_running,
)

Step = str | Callable[[sqlite3.Connection], None]

MIGRATIONS: tuple[tuple[Step, ...], ...] = (
    v1.STEPS,
    (*v2_lessons.STEPS, *v2_tabs.STEPS, *v2_spelling.STEPS, *v2_results.STEPS, *v2_shared.STEPS),
    (
        *v3_lanes.STEPS,
        *v3_games.STEPS,
        *v3_files.STEPS,
        *v3_daily.STEPS,
        *v3_children.STEPS,
        *v3_questions.STEPS,
        *v3_papers.STEPS,
        *v3_progress.STEPS,
        *v3_running.STEPS,
    ),
)
