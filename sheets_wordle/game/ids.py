"""The one board that belongs to no child."""

from sheets_wordle.ids import number_for

PLAY = number_for("play")  # the board that everybody shares
