"""The role of a file with boards, whether a class's or a game among friends.

`class_file` loads and saves, and is the only module here that is a `Role`. Between the two, a pass
is a calculation: `class_state` takes the inputs to the next state, with `moves` to play what is
typed on the boards, and `class_tabs` draws that state. Every child can read this file, so
`class_notices` decides what may be said in it.
"""
