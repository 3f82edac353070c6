"""The role of a teacher's file, which has her lists and her classes' results.

`teachers_file` loads and saves. It gathers a `Teaching`, with a `Taught` for each of her classes,
and `teachers_tabs` draws that. Each tab has a module that reads what she has entered there:
`start_tab`, `manage`, `results_tab` and `key_tab`.

What she asks for (`asking`) becomes a job for the class's own pass. A change to the records must
work for a stopped class too, so it is made in the store at once (`amending`).
"""
