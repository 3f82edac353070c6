"""Whose turn it is. This is the only part of the controller that waits, or tries again.

`watch` is the loop that answers guesses. It asks `served` which files there are, which under
`serve` depends on what `discovery` has found in Drive. It asks `scheduling` which of them gets the
next read, and runs that file's pass on a thread. `submitting` is the same job for a command that
ends: it queues the command, and runs the passes itself if no loop holds the file's lock.

For whoever runs the program, `troubles` says what a failure amounts to, and `heartbeat` records
that in the store. `reclaiming` takes the files back after a restore.
"""
