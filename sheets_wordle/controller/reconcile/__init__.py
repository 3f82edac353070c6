"""The one pass that brings a spreadsheet into step with the store, whatever the file is for.

Start-up, a guess, a new game, recovery from a crash and repair of a damaged tab are all this pass.
Read `reconciler` first: it has the stages in order. A `mirror` is what is known about one tab,
`parts` turns the difference between a mirror and a picture into requests, and `write` sends them
as one batch. What people's inputs mean, and what the tabs should show, is left to a `role`.
"""
