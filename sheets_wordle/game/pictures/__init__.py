"""Pictures that are uncovered step by step, as a reward for finishing.

A child uncovers a small picture and a class a large one. `drawings` reads them from pictures.toml
and chooses the next one, and `uncovering` says how much of one shows after a number of steps.
Nothing about a half-uncovered picture needs to be stored but its key and the count of steps.
"""

from sheets_wordle.game.pictures.drawings import Picture, Size, gallery, next_picture
from sheets_wordle.game.pictures.uncovering import uncovered

__all__ = ["Picture", "Size", "gallery", "next_picture", "uncovered"]
