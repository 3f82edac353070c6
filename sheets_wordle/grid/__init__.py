"""What a tab should look like, and the least that must be written to make it so.

Whoever draws a tab returns a `Picture` (`picture`): a value that gives every size, style and text,
and says which cells belong to people. `diff` compares the picture that was last sent with the new
one, and returns a `Plan` of a few rectangles to write. Where nothing differs the plan is empty, and
no request is made. `places` has the geometry, and `measure` estimates whether a text will fit.

Nothing here knows about Wordle, or about Google's JSON: `sheets.painting` turns a plan into that.
"""
