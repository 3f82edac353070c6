"""The spreadsheet as a person sees it in the browser.

The server holds the truth, and the page in `static` is a picture of it. The page asks for a `view`
of the cells in sight, and the answer waits until something has changed. It sends what the person
does as `actions`, in order, and again until each is answered, so typing outlasts a restart of the
server. `files` is what an owner does to a whole file. The scripts start at `static/main.js`.
"""
