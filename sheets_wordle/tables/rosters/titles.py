"""Which rows of a roster are no child: titles, totals, staff, and pupils who have left."""

import re
from collections.abc import Iterator, Mapping

from sheets_wordle.tables.rosters.headers import NAMES, Fields, field_of
from sheets_wordle.tables.table import Cells, header_key, most
from sheets_wordle.words.notices import column_name

_NUMBER = re.compile(r"[#(+-]?\d[\d\s.,:/%)-]*|[A-Z]{1,3}-?\d{3,}")
# Whole words only, as these could be part of a name.
_TITLE_WORDS = re.compile(
    r"(?i)\b20\d\d\b|\w (?:class|academy|college|term)(?: \d\w*)?$|'s school$"
)
# The rest are patterns for a `header_key`.
_SUMMARY = re.compile(
    r"(?:class|overall|grand|sub|group)?(?:totals?|average|mean|median|count)"
    r"(?:(?:number)?(?:of)?(?:pupils|students|children|boys|girls|inclass))?\d*(?:pupils|students)?"
    r"|(?:due)?date|(?:max(?:imum)?)?(?:points|marks|score)(?:possible)?|outof|(?:boys|girls)\d*"
    r"|\d+(?:pupils|students|children|records|alumnos|eleves|schuler)|page\d+(?:of\d+)?"
    r"|numberof\w+|(?:printed|generated|exported)\w*\d\w*|teachers?|staff|muted|confidential|endofreport"
    r"|manualposting|fecha|puntos(?:posibles)?|promedio|mediadelaclase|pointspossibles"
    r"|moyenne(?:delaclasse)?|datum|(?:mogliche)?punkte|(?:klassen)?durchschnitt"
    r"|(?:gesamt|summe|anzahl|effectif)\d*"
)
_TITLE = re.compile(
    r"(?:class|year|grade|period|section|form|room|reggroup|klasse|classe|clase|curso)\d.*"
    r"|\d\d?[a-z]"
    r"|.*(?:(?:primary|junior|infant|elementary|middle|high|secondary)school|register|roster"
    r"|classlist|klassenliste|listadeclase|grundschule)(?:\d.*)?"
)
_NO_PUPIL = re.compile(
    r".*(?:teach|organi[sz]|admin|instructor|staff|guardian|parent|profesor|docente|maestr|enseignant"
    r"|professeur|lehr|trainer|dozent).*|ta|aide|relative|proctor|owner|observ\w+|designer|manager"
    r"|tobedeleted|inactive|suspended|notcurrent|withdrawn|transferred\w*|left"
)
_GROUP = re.compile(r"(?i)(?:\w+ )+(?:group|table|set)|(?:group|table|set|grupo|groupe|gruppe) \w+")
_TIER = re.compile(
    r"(?i)(?:foundation|higher|core|extension|support|beginners|intermediate|advanced)(?: tier)?"
)
_ABOUT_CHILDREN = re.compile(
    r"(?i)\b(?:joined|joiners|starters|leavers|arrivals|absent|pupils|students|children|spellings?"
    r"|homework|(?:in|from|since) (?:the )?(?:spring|summer|autumn|fall|\w+(?:uary|ber)))\b"
)
_PARTICLES = {"de", "del", "la", "las", "los", "le", "da", "di", "dos", "du", "van", "von", "der"}
_PARTICLES |= {"den", "ter", "bin", "binti", "al", "el", "ap", "y", "e"}
_TEST_PUPILS = ("studenttest", "teststudent")  # Canvas adds one to each course

_ROLE = "This row's role or status is not a pupil's. To give it a board, empty that cell."
_HEADING = "This row is taken for a heading or a total. If it is a player, change the name."


def non_pupils(
    names: Mapping[int, str], rows: Mapping[int, Cells], fields: Fields
) -> Iterator[tuple[int, str]]:
    """Each such row, with what to tell the teacher. `names` are what the rows would be called."""
    # Classes may play each other, and then "Class 5B" is a player like the rest.
    titles_play = len(names) > 1 and all(map(_is_title, names.values()))
    # So may tables. Among children, "Red table" only heads those who sit there.
    groups_play = 2 * sum(bool(_GROUP.fullmatch(name)) for name in names.values()) >= len(names)
    has_names = most(names.values(), looks_like_a_name) and not groups_play
    for row, name in names.items():
        cells = rows[row]
        roles = [cells.get(column, "") for column in fields.get("role", ())]
        emails = [cells.get(column, "") for column in fields.get("email", ())]
        is_heading = (
            _is_summary(name, cells)
            or (_is_title(name) and not titles_play)
            or (len(cells) == 1 and has_names and _heads_children(name) and row != max(names))
        )
        if any(_NO_PUPIL.fullmatch(header_key(role)) for role in roles):
            yield row, _ROLE
        elif not name or _NUMBER.fullmatch(name):
            column = column_name(min(c for field in NAMES for c in fields.get(field, ())))
            yield row, f"This row has no name. If it is a child, type one in column {column}."
        elif header_key(name) in _TEST_PUPILS or (is_heading and "@" not in "".join(emails)):
            yield row, _HEADING


def looks_like_a_name(text: str) -> bool:
    """Whether it could be a person's name, or part of one: a few words, each with a capital."""
    words = [word for word in text.replace(",", " ").split() if word not in _PARTICLES]
    is_capitalised = not any(word.islower() for word in words)
    return 0 < len(words) < 5 and is_capitalised and not re.search(r"[\d@:]", text)


def is_a_heading(text: str) -> bool:
    """Whether a cell by itself is surely no child."""
    is_adult = re.match(r"(?:Mrs?|Ms|Miss|Mx|Dr|Mme|Frau|Herr|Sra?)\b", text)
    is_known = field_of(text) or _is_title(text) or _is_summary(text, {0: text})
    return bool(is_adult or is_known or _heads_children(text))


def _heads_children(text: str) -> bool:
    return bool(_GROUP.fullmatch(text) or _TIER.fullmatch(text) or _ABOUT_CHILDREN.search(text))


def _is_summary(name: str, cells: Cells) -> bool:
    """In a short row such as Total | 28, the label need not stand in the names' column."""
    texts = [name, cells[min(cells)]] if len(cells) < 3 else [name]
    if re.match(r"(?i)total\b.*\d", " ".join(cells.values())):
        return True
    is_label = ": " in f"{name} " or field_of(name) == "email"
    return is_label or any(_SUMMARY.fullmatch(header_key(text)) for text in texts)


def _is_title(name: str) -> bool:
    return bool(_TITLE.fullmatch(header_key(name)) or _TITLE_WORDS.search(name.replace("’", "'")))
