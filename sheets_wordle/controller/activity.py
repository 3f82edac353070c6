"""When a file counts as being in use. The loop reads such files oftener, and boards say if not."""

BUSY_FOR = 30  # seconds after the last move
RESTING_AFTER = 90  # until then someone may only be thinking
ATTENDED_FOR = 60  # after an edit in a teacher's file, she is probably still at it
