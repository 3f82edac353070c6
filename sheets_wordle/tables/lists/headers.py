"""Which row of a table of words is its header, and which headers have a meaning of their own."""

import re
from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from itertools import islice

from sheets_wordle.tables.lists.cells import has_marker, is_heading
from sheets_wordle.tables.table import Cells, Kind, header_key, kind_of, most, turned
from sheets_wordle.words.languages import split_language

_MOST_TITLES = 5
_CLUE = (
    "clues?|hints?|translations?|definitions?|meanings?|pistas?|traduccion|definicion|significado"
    "|indices?|traduction|signification|hinweis|ubersetzung|bedeutung"
)
_WORD = "words?|terms?|vocab(?:ulary)?|palabras?|mots?|wort|worter|vokabeln?"


class Header(Enum):
    """Each value is a pattern for the `header_key`.

    A `NOTE` belongs to any list beside it. A `LABEL` could be a list's name, so it is taken for
    notes only beside a column that `heads_a_table`.
    """

    WORD = (
        f"(?:key|head|spelling|vocab(?:ulary)?|target)?(?:{_WORD})|spellings?|word(?:or)?phrase"
        "|front|answer|lemma|begriff|termino|terme"
    )
    CLUE = f"{_CLUE}|whatitmeans|back|question"
    EXAMPLE = "(?:example|sample|dictation)?sentence|example(?:sentences)?|ejemplo|exemple|beispiel"
    NOTE = (
        "partofspeech|pos|word(?:class|type)|type|gender|level|cefr|pronunciation|ipa|phonetics?"
        "|notes?|comments?|genero|categoriagramatical|classegrammaticale|wortart|genus"
        "|pronunciacion|prononciation|aussprache|pinyin|romaji|transliteration"
    )
    LABEL = (
        "|n[or]?|num(?:ber|ero|mer)?|id|rank|item|group|set|list|week|unit|lesson|page|year|chapter"
        "|topic|th?em[ae]|category|tags?|article|artikel|articulo|plural|pluriel|freq(?:uency)?"
    )
    BLOCKED = (
        "(?:blocked|banned|forbidden|prohibited|disallowed|notallowed|excluded|inappropriate"
        "|offensive)(?:words?|list)?|(?:block|ban|bad|rude|swear|curse|naughty)(?:words?|list)"
        "|(?:black|deny)list|wordsto(?:block|ban|avoid|exclude)|do(?:not|nt)(?:use|allow)"
        "|profanit(?:y|ies)|obscenities|swearing|(?:palabras)?(?:prohibid|bloquead)as|palabrotas"
        "|malaspalabras|groserias|mots(?:interdits|bloques|bannis)|grosmots"
        "|(?:verboten|gesperrt)(?:eworter)?|schimpfworter|sperrliste"
    )
    ALLOWED = "(?:allow|allowed)(?:words|list)|allowed|whitelist"


@lru_cache(maxsize=1024)
def known(header: str) -> Header | None:
    key = header_key(split_language(header.rstrip(": "))[0])
    return next((each for each in Header if re.fullmatch(each.value, key)), None)


def language_named(header: str) -> str | None:
    """The language of a header that says nothing else: "Spanish", "Français", "German word"."""
    name = re.sub(f"(?i) (?:{_WORD})$", "", header.rstrip(": "))
    # A short header is more likely to be a word, such as "no" or "it", than a language's code.
    is_name = len(name) > 3 or name.upper() in ("EN", "ES", "FR", "DE")
    return split_language(f"({name})")[1] if is_name else None


def is_known(header: str) -> bool:
    return bool(known(header) or language_named(header))


def heads_a_table(header: str) -> bool:
    """Whether it is "Word" or a language, so that the columns beside it are about its words."""
    return known(header) is Header.WORD or language_named(header) is not None


def clue_owner(header: str) -> tuple[str, bool] | None:
    """For "Pets clue", "Pets", and whether it is surely clues. "Context clues" may be a list."""
    match = re.fullmatch(rf"(?i)(.+?)[\s:_–-]+({_CLUE})", split_language(header.rstrip(": "))[0])
    if not match:
        return None
    return match[1], match[2].lower() in ("clue", "definition") or bool(language_named(match[1]))


def is_plural(name: str) -> bool:
    return re.fullmatch(r"(?i).{2,}[^isu]s", name) is not None


def is_sentence(text: str) -> bool:
    return text.count(" ") >= 3 or (" " in text and len(text) > 24)


def find_header_row(columns: Mapping[int, Cells]) -> int:
    """The first filled row, unless that and perhaps a few more are titles above a wider one."""
    rows = list(islice(turned(columns, _MOST_TITLES + 2).items(), _MOST_TITLES + 2))
    for place, (row, cells) in enumerate(rows[1 : _MOST_TITLES + 1], start=1):
        # Several lone cells may be the top of a list, and the wider row a word with a remark.
        stays_wide = any(len(below) > 1 for _, below in rows[place + 1 : place + 2])
        if place > 1 and len(cells) > 1 and not stays_wide:
            continue
        if _are_titles(rows[:place], row, cells) and _are_names(row, cells, columns):
            return row
    return rows[0][0] if rows else 0


def _are_titles(above: list[tuple[int, Cells]], row: int, names: Cells) -> bool:
    set_apart = row > above[-1][0] + 1
    # Straight under a name, "perro | dog" is the first pair of its list.
    if not set_apart and all(map(_is_like_a_word, names.values())):
        return False
    texts = set(names.values())
    is_sure = len(texts) == len(names) and all(map(_is_surely_a_name, texts))
    return all(
        (len(cells) == 1 and (set_apart or not _has_language(*cells.values())))
        # A title may have a date beside it.
        or (len(cells) == 2 and (set_apart or is_sure) and not names.keys() <= cells.keys())
        for _, cells in above
    )


def _are_names(row: int, cells: Cells, columns: Mapping[int, Cells]) -> bool:
    """Not if it is the first item of a list: numbered, ticked, or with a definition beside it."""
    if len(cells) == 1:
        return _has_language(*cells.values())
    for column, text in cells.items():
        below = [cell for at, cell in islice(columns[column].items(), 20) if at > row]
        kinds = {kind_of([text] * 3), kind_of(below)}
        if kinds in ({Kind.NUMBERING}, {Kind.CHECKBOXES}):
            return False
        if any(test(text) and most(below, test) for test in (has_marker, is_sentence)):
            return False
    return True


def _is_surely_a_name(text: str) -> bool:
    return is_known(text) or _has_language(text) or is_heading(text)


def _is_like_a_word(text: str) -> bool:
    is_name = _is_surely_a_name(text) or is_plural(text)
    return text.islower() and not is_name and not re.search(r"[\d:]", text)


def _has_language(text: str) -> bool:
    return split_language(text)[1] is not None
