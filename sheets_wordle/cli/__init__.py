"""The command line: flags, questions, printing and exit codes.

`main` lists the commands, and is the one place where a failure is printed. Each command is a module
in `commands`, which reads its flags, calls `interface` to do the work, and puts the result into
words. Everything is printed through `output`, because names and words are other people's text.

The other modules are what those commands show: `running` and `summary` for the loop, `guide` for
the questions of `setup`, `screen` for `terminal`, and `robots` for the demo's simulated class.
"""
