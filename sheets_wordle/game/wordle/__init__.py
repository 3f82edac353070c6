"""Wordle: one hidden word, and a few guesses that are each answered with clues.

A `Puzzle` keeps only what happened: the answer, the guesses and the hints. `guessing` and `hints`
make the next puzzle from it. Everything that people see is derived, as tiles and keys by `view`
and as sentences by `phrases`. Variants such as Hard and Fibble are values in `game.modes`, which
these rules consult. `deck` draws the answers, and `statistics` adds up a player's results.
"""
