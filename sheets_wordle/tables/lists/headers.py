"""The headers that have a meaning of their own, such as Clue, Spanish and Blocked words."""

import re
from enum import Enum

from sheets_wordle.tables.table import header_key
from sheets_wordle.words.languages import split_language

_CLUE = (
    "clues?|hints?|translations?|definitions?|meanings?|pistas?|traduccion|definicion|significado"
    "|indices?|traduction|signification|hinweis|ubersetzung|bedeutung"
)
_WORD = "words?|terms?|vocab(?:ulary)?|palabras?|mots?|wort|worter|vokabeln?"


class Header(Enum):
    """Each value is a pattern for the `header_key`.

    A `NOTE` belongs to any list beside it. A `LABEL` could be a list's name, so it is taken for
    notes only beside a column that `heads_a_table`. `PRACTICE` is where a child copies the words.
    """

    WORD = (
        f"(?:key|head|spelling|vocab(?:ulary)?|target|example)?(?:{_WORD})|spellings?|word(?:or)?phrase"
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
        "|sounds?|phonemes?|graphemes?|(?:spelling)?(?:pattern|rule)|focus|syllables|date"
    )
    PRACTICE = r"say|cover|write|check|trace|copy|(?:try|attempt)\d|(?:\d..|first|second|third)try"
    BLOCKED = (
        "(?:blocked|banned|forbidden|prohibited|disallowed|notallowed|excluded|inappropriate"
        "|offensive)(?:words?|list)?|(?:block|ban|bad|rude|swear|curse|naughty)(?:words?|list)"
        "|(?:black|deny)list|wordsto(?:block|ban|avoid|exclude)|do(?:not|nt)(?:use|allow)"
        "|profanit(?:y|ies)|obscenities|swearing|(?:palabras)?(?:prohibid|bloquead)as|palabrotas"
        "|malaspalabras|groserias|mots(?:interdits|bloques|bannis)|grosmots"
        "|(?:verboten|gesperrt)(?:eworter)?|schimpfworter|sperrliste"
    )
    ALLOWED = "(?:allow|allowed)(?:words|list)|allowed|whitelist"


def known(header: str) -> Header | None:
    key = header_key(split_language(header.rstrip(": "))[0])
    return next((each for each in Header if re.fullmatch(each.value, key)), None)


def language_named(header: str) -> str | None:
    """The language of a header that says nothing else: "Spanish", "En français", "German word"."""
    name = re.sub(f"(?i)^(?:in|en|auf) (?=.{{4}})| (?:{_WORD}|phrases?)$", "", header.rstrip(": "))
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
