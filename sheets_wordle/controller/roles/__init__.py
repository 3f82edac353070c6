"""What each kind of file is for: what people's inputs there mean, and what its tabs show.

A file's role is stored. It is one of these, and each is a `Role` of the one pass.
`open_file` chooses the role, and runs the pass in it.

- `new_file` has only `Start`, where its owner says what it is to be.
- `class_role` has the boards.
- `teacher_role` has her lists and rosters, and `Results` and `Manage` for each of her classes.
- `former_file` is one that its class has left, and only says where the class went.

The roles never call one another, so one file may hang and hold up no other. They meet in the store.
A teacher's file leaves her lists there, and turns what she asks for in a cell into a job, which the
class's own pass carries out just as it does a command.
"""
