"""A class as one value, and all that can happen to it.

A `Lesson` (in `model`) has the settings, and a board for each child with her present game. Four
things change it, and each has a module of functions that return the next lesson:

    player_moves    a child guesses, asks for a hint or plays again
    teacher_moves   the teacher changes a setting, pauses, reveals or starts a new game
    roster          children arrive, leave or are renamed; `matching` says who is who
    timekeeping     time passes

Any of them may call on `dealing` for a board's next game, on `rounds`, which keeps a word
secret while several boards share it, and on `sittings`, which runs the class's tests.
`homework` keeps the week's practice on offer while the class plays Wordle.

A function that changes nothing returns the very lesson that it was given, and an untouched board
stays the same object, so callers can compare with `is`.
"""

from sheets_wordle.game.lesson.model import PLAY, Attention, Board, Lesson, Player

__all__ = ["PLAY", "Attention", "Board", "Lesson", "Player"]
