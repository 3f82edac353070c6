"""Version 3 of lessons: records belong to a class and a child, and a game has a kind."""

STEPS = ()
