"""What a workbook is, and how Google's JSON describes it. Nothing here knows about HTTP.

A `Workbook` has tabs, a `Tab` has rows of `Cell`s, and a `Box` is a rectangle of them. A workbook
that has been published never changes, so any thread may read one without a lock. `schema` checks
the JSON that comes in, `describe` builds the JSON that goes out, `masks` picks parts of either, and
`packing` is the form in which a workbook is saved.
"""
