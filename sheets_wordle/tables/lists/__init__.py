"""The Words tab, and files of words."""
