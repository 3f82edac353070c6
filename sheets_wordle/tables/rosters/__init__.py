"""Rosters, as a teacher types them or pastes them from a school's system.

`reading` is the entry point, and takes the three steps: `shape`, `roles` and `cells`. `headers` has
the headers that are known, and `titles` the rows that are no child. A roster is private, so no
notice quotes it, and nothing that might be private is taken for what the class can see.
"""
