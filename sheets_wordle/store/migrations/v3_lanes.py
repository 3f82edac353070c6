"""Version 3 of what is kept about tabs: a lane is known only by what has yet to be emptied."""

STEPS = ()
