"""Giving a class its files: at first, in a new term, and when another teacher takes it over.

`setup` checks a file and says what becomes of its records, and `terms` moves a class to a new one.
A teacher's file gets its `Words` and roster from `furnishing`, which uses tabs that are already
there (`adopting`), and lists that come with the class (`handover`). Nothing private is put in a
file that children can open, which `exposure` judges from its sharing.
"""
