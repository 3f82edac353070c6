"""Spelling practice and tests.

In practice a child is asked for several words in turn, and her misses come back.

A `Run` is the queue of words and what she has written so far. `run_moves` makes the next run from
an attempt, a call for help or the passing of time, and `run_view` says what may be shown of it.
`alignment` marks one attempt letter by letter, and `prompts` hides a word in its own clue.
`mastery` works out from all her attempts how well she knows each word, and so plans her next run.

A test is a `Sitting`, with the questions and their key, and each child writes on a `Paper`.
`marking` compares the two, and `corrections` makes her history and her next run from the marks.
"""
