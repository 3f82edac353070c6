"""What a program or a command can ask for, and the wiring that makes it happen.

`connection` is the front: a `Connection` has a method for each of the main commands, and returns
the plain records in `values`. The command line calls those same methods. Nothing here prints or
asks a question. Whatever is worth saying along the way goes to a `listener`.

Behind it, each module answers one question. `home` says where this computer keeps things, `config`
what its settings are, `targets` which store and which class are meant, and `credentials` who we
are to Google. `session` turns those answers into the services that the controller is handed.

The rest each do the work of a command or two: `setting_up`, `watching`, `restoring`, `health`,
`overview` for the list of classes, `everywhere` for one child in all of them, and `documents` for
the JSON of `status` and `words`.
"""
