"""What people paste: lists of words, and rosters."""
