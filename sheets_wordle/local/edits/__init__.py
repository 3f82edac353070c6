"""Changes to a workbook, which land together or not at all.

Every change is made on a `Draft`, which copies a tab the first time that it is touched. The drive
publishes the draft when all has gone well, so a refusal is just an exception, with nothing to roll
back. Each request of a batchUpdate is one function, and `batch` has the table of them. `entry` is
typing and pasting, and `undo` takes an edit back.
"""
