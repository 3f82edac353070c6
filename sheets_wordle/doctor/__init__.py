"""Finding out why the game does not work, and whether Google behaves as we assume.

A check looks at something that a person has set up, changes nothing, and gives the remedy if it is
wrong. `checks` and `protections` look at one spreadsheet, and `drive` at what `serve` needs.

A probe tries one of our assumptions on the real service, for `doctor --live`. The `probes` paint a
`specimen` on a hidden `scratch` tab, read it back and remove it, and `timings` says how long that
took. A probe reports only in our own fixed words, so its report is safe to publish.

Both give `findings`, which the command prints.
"""
