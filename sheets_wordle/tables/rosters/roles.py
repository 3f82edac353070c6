"""Step two: what each column is for, by its header if that is a known one, or else by its cells.

The rules take turns at the same `Roles`, each mending what the ones before it left. What children
can see, a team, comes only from a header, and only while the cells below bear that header out.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from sheets_wordle.tables.rosters.headers import NAMES, Fields, field_of, is_adults, rank
from sheets_wordle.tables.rosters.shape import Section
from sheets_wordle.tables.rosters.titles import looks_like_a_name
from sheets_wordle.tables.table import (
    CellKind,
    Cells,
    has_address,
    header_key,
    is_number,
    kind_of,
    most,
    turned,
)

_MONTH = (
    r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic|fév|avr|mai|juin|juil"
    r"|aoû|déc|mär|okt|dez)\w*\.?"
)
_DATE = rf"\d+[/.-]\d+[/.-]\d+|\d\w*\.?[ -](?:de |of )?{_MONTH}\b|\b{_MONTH}[ -]\d"
_STREET = (
    r"\d\w?,? \w.* (?:street|st|road|rd|avenue|ave|lane|ln|close|drive|dr|way|court|ct|place"
    r"|crescent|gardens|terrace|grove|blvd)\b|\b(?:rue|calle|avenida)\b.*\d|\d,? (?:rue|avenue)\b"
    r"|(?:stra(?:ß|ss)e|str\.|weg|platz) \d|\b[a-z]{1,2}\d\w? \d[a-z]{2}\b|\d{5}"
)
_PRIVATE = re.compile(f"(?i){_DATE}|{_STREET}")
# What an export says about a child in a word, which nobody would call a team.
_FLAGS = re.compile(
    r"(?i)[mfwyn]|male|female|boy|girl|yes|no|true|false"
    r"|(?:sen[dk]?|eal|ell|esl|ehcp?|fsm|iep|ppg?|lac|adhd|asd|pupil premium|dyslexi\w+)\b.*"
)

_SECOND_LIST = "This second column of names is not read. Move them below the first."
_ADULTS = "These seem to be adults' addresses, and are not used. If not, head them Email."
_NO_ADDRESSES = (
    "This column holds no addresses, so the header does not fit, and only the names are read. "
    "Give each column its own header, such as First name and Last name."
)
_TWO_PARTS = (
    "This column is taken for the rest of each child's name. To put the first name first, head the "
    "two columns First name and Last name. If these are other children, move them below the rest."
)
_NO_LABELS = (
    "This column holds dates, numbers, addresses or other details, so it is not used for {0}s. "
    "Give it a header of its own. If it does hold {0}s, put a word in each, as in {1} 1."
)


@dataclass
class Roles:
    """`fields` is what is decided so far, and `notices` are by row and column."""

    header: Cells
    columns: dict[int, Cells]
    fields: Fields = field(default_factory=dict)
    notices: list[tuple[int, int, str]] = field(default_factory=list)

    def of_kind(self, kind: CellKind) -> list[int]:
        return [index for index, cells in self.columns.items() if kind_of(cells.values()) is kind]

    def texts(self, column: int) -> list[str]:
        return list(self.columns.get(column, {}).values())

    def tell(self, column: int, message: str) -> None:
        self.notices.append((min(self.columns[column]), column, message))

    def keep_only(self, *kept: str) -> None:
        """A header that does not fit some columns says nothing about the others either."""
        self.fields = {name: columns for name, columns in self.fields.items() if name in kept}


def read_roles(section: Section) -> Roles:
    """Its fields have none of `NAMES` if no column holds names."""
    roles = Roles(section.header, turned(section.rows))
    for rule in _RULES:
        rule(roles)
    return roles


def is_private(text: str) -> bool:
    """Whether it is a date, a number or an address, and so never a team or a group."""
    is_class = re.fullmatch(r"\d\d?[A-Za-z]", text)
    return (is_number(text) and not is_class) or has_address(text) or bool(_PRIVATE.search(text))


def without_addresses(text: str) -> str:
    """The name in "Mei Lund <mei@school.example>"."""
    return " ".join(part for part in text.split() if "@" not in part[1:]).strip(" ,;")


def _holds_names(texts: Iterable[str]) -> bool:
    names = [without_addresses(text) for text in texts]
    return any(names) and kind_of(filter(None, names)) is CellKind.TEXT


def _by_header(roles: Roles) -> None:
    for column in sorted(roles.header, key=lambda column: rank(roles.header[column])):
        name = field_of(roles.header[column])
        if name and (name not in NAMES or _holds_names(roles.texts(column))):
            roles.fields.setdefault(name, []).append(column)
    roles.fields.pop("other", None)


def _addresses(roles: Roles) -> None:
    """Addresses are Email whatever their header, unless it says that they are an adult's."""
    found = roles.of_kind(CellKind.ADDRESSES)
    pupils = [column for column in found if not is_adults(roles.header.get(column, ""))]
    pupils.sort(key=lambda column: rank(roles.header.get(column, "")))
    headed = roles.fields.pop("email", [])
    emails = [column for column in headed if column in pupils] or pupils or headed
    if emails:
        others = roles.fields.items()
        roles.keep_only(*NAMES, *(name for name, columns in others if emails[0] not in columns))
        roles.fields["email"] = emails[:1]
    elif found:
        roles.tell(found[0], _ADULTS)


def _members_of_teams(roles: Roles) -> None:
    """Under Team | Players, the second column lists each team's members."""
    team = roles.fields.get("team")
    who = roles.fields.get("who")
    if team and who and team < who and header_key(roles.header[who[0]]).endswith("s"):
        del roles.fields["who"]


def _preferred_names(roles: Roles) -> None:
    """Beside "First name", "Name" is the surname, but beside "Preferred name" it is the whole."""
    fields = roles.fields
    is_preferred = "first" in fields and rank(roles.header[fields["first"][0]]) == 1
    if is_preferred and "name" in fields and "last" not in fields:
        del fields["first"]


def _names_by_their_cells(roles: Roles) -> None:
    if not roles.fields.keys().isdisjoint(NAMES):
        return
    is_shifted = _is_shifted(roles)
    if not is_shifted and not roles.columns.keys().isdisjoint(roles.fields.get("team", ())):
        roles.fields["name"] = roles.fields.pop("team")
        return
    texts = roles.of_kind(CellKind.TEXT)
    if is_shifted:
        texts = [column for column in texts if most(roles.texts(column), looks_like_a_name)][:1]
    else:
        texts = [column for column in texts if field_of(roles.header.get(column, "")) != "other"]
    if len(texts) == 1 and (is_shifted or not field_of(roles.header.get(texts[0], ""))):
        roles.keep_only("email")
        if set(roles.fields.get("email", ())).isdisjoint(roles.of_kind(CellKind.ADDRESSES)):
            roles.keep_only()
        roles.fields["name"] = texts


def _names_in_two_columns(roles: Roles) -> None:
    """With no header of their own, a surname and a first name stand under Name and Email."""
    if [name for name in roles.fields if name in NAMES] != ["name"]:
        return
    left = roles.fields["name"][0]
    right = left + 1
    has_own_header = right in roles.header and field_of(roles.header[right]) != "email"
    if has_own_header and not _is_shifted(roles):
        return
    firsts = roles.texts(left)
    seconds = roles.texts(right)
    is_filled = 2 * len(seconds) > len(firsts) and most(seconds, looks_like_a_name)
    # A whole name has a space in it. Teams and classes repeat, as few names do.
    is_half = not most(firsts, _has_space) or most(firsts, str.isupper)
    is_varied = 2 * len(set(seconds)) > len(seconds) and most(seconds, _is_one_name)
    if not (is_filled and is_half and is_varied):
        return
    if roles.fields.get("email") == [right]:
        del roles.fields["email"]
    roles.keep_only("email")
    # Only capitals show which is the surname. Otherwise the parts stay in the order of the paste.
    if most(firsts, str.isupper) and not most(seconds, str.isupper):
        roles.fields |= {"first": [right], "last": [left]}
    else:
        roles.fields |= {"first": [left], "last": [right]}
    roles.tell(right, _TWO_PARTS)


def _is_shifted(roles: Roles) -> bool:
    """Whether numbers or addresses stand under "Name", as when an export came without a header."""
    named = [column for column in roles.columns if field_of(roles.header.get(column, "")) == "name"]
    return bool(named) and not any(_holds_names(roles.texts(column)) for column in named)


def _has_space(text: str) -> bool:
    return " " in text


def _is_one_name(text: str) -> bool:
    return len(text) > 1 and not _FLAGS.fullmatch(text)


def _no_addresses_under_email(roles: Roles) -> None:
    for column in roles.fields.get("email", ()):
        texts = roles.texts(column)
        # Those in lower case may be user names, which were meant for addresses.
        if len(texts) > 1 and not any("@" in text or text.islower() for text in texts):
            roles.keep_only(*NAMES)
            roles.tell(column, _NO_ADDRESSES)


def _details_under_team_or_group(roles: Roles) -> None:
    fits = True
    for name in ("team", "group"):
        for column in roles.fields.get(name, [])[:1]:
            texts = roles.texts(column)
            if most(texts, is_private) or most(texts, _FLAGS.fullmatch):
                del roles.fields[name]
                roles.tell(column, _NO_LABELS.format(name, name.title()))
                # Teams that she numbered 1, 2 and 3 are no sign of an export.
                fits &= all(text.isdigit() and len(text) == 1 for text in texts)
    if not fits:
        roles.keep_only(*NAMES, "email", "role")


def _second_lists(roles: Roles) -> None:
    seen = set()
    for column, text in roles.header.items():
        if column in roles.columns and header_key(text) in seen and field_of(text) in NAMES:
            roles.tell(column, _SECOND_LIST)
        seen.add(header_key(text))


_RULES = (
    _by_header,
    _addresses,
    _members_of_teams,
    _preferred_names,
    _names_by_their_cells,
    _names_in_two_columns,
    _no_addresses_under_email,
    _details_under_team_or_group,
    _second_lists,
)
