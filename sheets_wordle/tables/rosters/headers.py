"""The headers that schools' systems write, and which field of a player each one gives."""

import re

from sheets_wordle.game.settings import OPTIONS
from sheets_wordle.tables.table import header_key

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


def rank(header: str) -> int:
    """The name that a child goes by beats the legal one, and a school's address a private one."""
    key = header_key(header)
    if re.search("legal|contact|home|personal", key):
        return 2
    return 1 if re.search("preferred|chosen|known", key) else 0
