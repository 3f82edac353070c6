"""What each column of a roster is for: by its header if that is known, else by its cells."""

import re
from collections.abc import Iterable, Mapping

from sheets_wordle.game.settings import OPTIONS
from sheets_wordle.tables.table import Cells, Kind, header_key, kind_of, turned

Fields = dict[str, list[int]]
"""The columns that give each field of a player, the best first."""

PERSONAL = {name: option for name, option in OPTIONS.items() if option.personal}
NAMES = ("name", "first", "last", "second_last", "who")

_WHO = (
    "(?:student|stu|std|pupil|child(?:ren)?|learner|player|participant|alumn[oa]a?|estudiante|eleve"
    "|etudiante?|schuler(?:in(?:nen)?)?|kind(?:er)?)s?"
)
_WHOSE = f"(?:{_WHO}|(?:whatis)?your)?(?:legal|preferred|chosen)?"
_OF = f"(?:(?:d|del?|dela|des|du){_WHO})?"
_FIRST = "(?:f|first|given|fore|christian)names?|first|prenoms?(?:usuel)?|vornamen?|rufname"
_LAST = "(?:l|last|family|sur)names?|last(?:initial)?|apellidos?|nom(?:defamille|usuel|dusage)"
_LAST += "|nachname|familienname"
# Patterns for a `header_key`. "Nombre" and "Nom" are whichever part of a name the others leave.
_FIELDS = {
    "first": f"{_WHOSE}(?:{_FIRST}){_OF}|(?:preferred|chosen)name|knownas",
    "last": f"{_WHOSE}(?:{_LAST}|primerapellido|apellido1|apellidopaterno){_OF}",
    "name": f"{_WHOSE}(?:(?:full|display)?names?|nombres?(?:completo)?|nom(?:complet)?"
    f"|vollstandigername|anzeigename|(?:{_FIRST}|{_LAST}|name|nombres?|nom)(?:and|y|et|und)?"
    f"(?:{_FIRST}|{_LAST}|nombres?|nom)(?:middle|mi)?|namelastfirst|vorundnachname)(?:of{_WHO})?{_OF}",
    "second_last": "segundoapellido|apellido2|apellidomaterno",
    "who": _WHO,
    "email": f"(?:{_WHO}|school|google)?(?:e?mails?(?:addr(?:ess(?:es)?)?|adresse)?1?"
    "|(?:direccionde)?correo(?:electronico)?|(?:adresse(?:de)?)?(?:courriel|e?mail))",
    "team": "teams?(?:names?)?|equipos?|equipes?",
    "group": "(?:spelling)?groups?|grupos?|groupes?|gruppen?",
    "role": "(?:user|course)?rol(?:es?|le|len)?(?:name|1)?|(?:user)?type|status|useraction",
    **{name: f"{name}|{header_key(option.label)}" for name, option in PERSONAL.items()},
    # These are not used. They show that a row is an export's header.
    "other": f"(?:{_WHO}|sis|sisuser|sislogin|user|sourced|admission|roll|arborstudent)?"
    "(?:id|no|nr|number)|adno|upn|username|dob|dateofbirth|gender|sex|age|grade(?:level)?|class"
    "|form|section|homeroom|year(?:group)?|reg(?:group)?|klasse|classe|clase|curso|numero",
}
_PATTERNS = {field: re.compile(pattern) for field, pattern in _FIELDS.items()}
_REMARK = re.compile(r" [(\[][^\d()\[\]]*[)\]]$")
_ADULTS = re.compile(
    "parent|guardian|carer|mother|father|teacher|tutor|emergency|padre|madre|responsable|eltern"
)


def field_of(header: str) -> str | None:
    """A remark in brackets makes no difference, as in "First Name [Required]"."""
    key = header_key(header if is_adults(header) else _REMARK.sub("", header[:200]))
    return next((field for field, pattern in _PATTERNS.items() if pattern.fullmatch(key)), None)


def is_adults(header: str) -> bool:
    """Whether the column is about a parent or a teacher, whose address would lock the child out."""
    return _ADULTS.search(header_key(header)) is not None


def fields_of(header: Cells, rows: Mapping[int, Cells]) -> Fields:
    """The fields of the rows under a header. It has none of `NAMES` if no column holds names."""
    columns = turned(rows)
    kinds = {column: kind_of(cells.values()) for column, cells in columns.items()}
    fields: Fields = {}
    for column in sorted(header, key=lambda column: _rank(header[column])):
        field = field_of(header[column])
        if field and (field not in NAMES or _holds_names(columns.get(column, {}).values())):
            fields.setdefault(field, []).append(column)

    addresses = [
        c for c in kinds if kinds[c] is Kind.ADDRESSES and not is_adults(header.get(c, ""))
    ]
    addresses.sort(key=lambda column: _rank(header.get(column, "")))
    headed = fields.pop("email", [])
    emails = [c for c in headed if c in addresses] or addresses or headed
    taken = {*addresses, *fields.pop("other", [])}
    fields = {
        field: kept
        for field, found in fields.items()
        if (kept := [column for column in found if field in NAMES or column not in taken])
    }

    # Under Team | Players, the second column lists each team's members.
    team, who = fields.get("team"), fields.get("who")
    if team and who and team < who and header_key(header[who[0]]).endswith("s"):
        del fields["who"]
    # "Name" beside "First name" is the surname, but beside "Preferred name" it is the whole.
    if "name" in fields and "last" not in fields and _is_preferred(header, fields.get("first")):
        del fields["first"]
    if fields.keys().isdisjoint(NAMES):
        texts = [c for c in kinds if kinds[c] is Kind.TEXT and c not in taken]
        unclaimed = [c for c in texts if c in headed or not field_of(header.get(c, ""))]
        is_shifted = any(field_of(header.get(c, "")) == "name" for c in kinds)
        if not columns.keys().isdisjoint(fields.get("team", ())) and not is_shifted:
            fields["name"] = fields.pop("team")
        elif len(unclaimed) == len(texts) == 1:
            # The header does not fit the rows, so it says nothing about the other columns either.
            return {"name": unclaimed} | ({"email": addresses[:1]} if addresses else {})
    return fields | ({"email": emails[:1]} if emails else {})


def without_addresses(text: str) -> str:
    """The name in "Mei Lund <mei@school.example>"."""
    return " ".join(part for part in text.split() if "@" not in part[1:]).strip(" ,;")


def _holds_names(texts: Iterable[str]) -> bool:
    names = [without_addresses(text) for text in texts]
    return any(names) and kind_of(filter(None, names)) is Kind.TEXT


def _is_preferred(header: Cells, columns: list[int] | None) -> bool:
    return bool(columns and _rank(header[columns[0]]) == 1)


def _rank(header: str) -> int:
    """The name that a child goes by beats the legal one, and a school's address a private one."""
    key = header_key(header)
    if re.search("legal|contact|home|personal", key):
        return 2
    return 1 if re.search("preferred|chosen|known", key) else 0
