"""The shorthand of vocabulary lists: notes after a word, and several forms written as one.

"whisper v." is whisper, and "careful(ly)" is careful and carefully.
"""

import re

from sheets_wordle.words.letters import Alphabet

# Parts of speech and genders. The longer the list, the more it takes to be sure of one:
# the first need no sign, the second a full stop, and the third brackets or a cell of their own.
_SHORT = r"[nv]|n?[mf]|[mf]?pl|nt|v[bti]|adj|adv|sb|sth|qn|qch?"
_LONGEST_SHORT = 3  # letters, so a longer word with no sign after it is no note
_STOPPED = rf"{_SHORT}|(?:modal |auxiliary |phr\.? ?)v|prep|pron|conj|det|exclam|interj|masc|fem|sg"
_STOPPED += r"|fém|s\. ?[mf]|[mf]\.s|[мж]|ср|мн"
_SPELLED = (
    rf"{_STOPPED}|(?:proper |phrasal |modal )?(?:noun|verb)s?|adjective|adverb|preposition|pronoun"
    r"|conjunction|determiner|interjection|exclamation|(?:(?:in)?definite )?article|phrase"
    r"|masculine?|f[eé]minine?|neuter|plural|singular|sing|irreg(?:ular)?|inv|sustantivo|verbo|adjetivo|adverbio|nom|verbe"
    r"|adjectif|adverbe|nomen|substantiv|adjektiv|der|die|das|el|la|le"
)
_LEVEL = r"(?<![Vv]itamin )[ABC][12]\+?"
_NOTE = rf"(?i:(?:(?:{_SPELLED}|{_LEVEL}|(?:level|tier|year) \d)\b[\s.,/&+]*){{1,4}})"
# Brackets also hold abbreviations, as in (v. irr.), word sums, and changes of stem such as (e>ie).
_ASIDE = (
    r"(?:[a-zé]{1,6}\. ?){1,3}|\w+ \+ \w+|(?:[eou] ?(?:-?>|→|[-:]) ?(?:ie|ue|i)|(?<= \()(?:ie|ue))"
)
# Between slashes a pronunciation needs no sign of its own. Between brackets it could be a meaning.
_SOUNDS = r"(?<=\s)/[^/\s][^/]*/|\[[^\]]*[ɐ-˿θðæŋ][^\]]*\]"
_BRACKETED = rf"(?:[(\[{{](?:{_NOTE}|{_ASIDE})[)\]}}]|{_SOUNDS})"
_MARKED = rf"(?:{_STOPPED})\.|{_LEVEL}"
_NOTES = (
    rf"(?:\s*{_BRACKETED}|,?\s+(?:{_MARKED})|(?<!,)\s+(?:{_SHORT})\b)"
    rf"(?:[\s,/]*(?:{_BRACKETED}|{_MARKED}|(?:{_SHORT})\b)){{0,8}}$"
)
_LONGEST_NOTES = 60

# For each ending, the end of the word that it takes the place of. "" adds it to any word.
_ROMANCE = {"a": "[oe]|(?<=[rlnsz])", "as": "[oe]s?|(?<=[rln])", "os": "[oa]", "o": "a", "s": ""}
_ENDINGS = {
    "en": {"s": "", "es": "", "ly": "", "ed": "e?", "ing": "e?", "ies": "y", "ied": "y", "ily": "y",
           "ves": "fe?", "a": "o"},
    "es": _ROMANCE | {"es": "(?<=[rlnd])", "ora": "or", "esa": "és", "ana": "án", "ona": "ón",
                      "ina": "ín", "triz": "tor", "se": "(?<=r)"},
    "pt": _ROMANCE | {"ora": "or", "esa": "ês"},
    "it": {"a": "[oe]", "i": "[oae]", "e": "[oa]", "trice": "tore", "essa": "[oe]"},
    "fr": {"e": "", "s": "", "es": "", "x": "", "ne": "(?<=n)", "le": "(?<=l)", "te": "(?<=t)",
           "se": "[xr]|(?<=s)", "euse": "eu[xr]", "ve": "f", "ive": "if", "ère": "er",
           "ière": "ier", "rice": "eur", "trice": "teur", "enne": "en", "ienne": "ien",
           "elle": "el", "onne": "on", "ette": "et", "che": "c", "aux": "al"},
    "de": {"in": "e?", "innen": "e?"},
}  # fmt: skip
_ARTICLES = {
    "es": "el la los las un una unos unas",
    "fr": "le la les l' un une des du",
    "de": "der die das ein eine",
    "it": "il lo la l' gli le un uno una un'",
    "pt": "o a os as um uma",
    "nl": "de het",
}
# Besides articles, these may be given as a choice in front of a phrase: "il/elle est".
_PRONOUNS = {
    "en": "he she it his her a an",
    "es": "él ella usted ellos ellas ustedes nosotros nosotras este esta",
    "fr": "il elle on ils elles mon ma mes ton ta tes son sa ses ce cette",
    "de": "er sie es mein meine dein deine",
    "it": "lui lei",
    "pt": "ele ela",
}
# These may be left out in front of a verb: "(yo) soy".
_SUBJECTS = {
    "es": "yo tú él ella usted nosotros vosotros ellos ellas ustedes",
    "it": "io tu lui lei noi voi loro",
    "pt": "eu tu ele ela nós",
}
# The article that goes with a noun's feminine form.
_FEMININE = {
    "es": {"el": "la", "los": "las", "un": "una", "unos": "unas"},
    "fr": {"le": "la", "un": "une", "l'": "l'", "l’": "l’"},
    "de": {"der": "die", "ein": "eine"},
    "it": {"il": "la", "lo": "la", "un": "una"},
    "pt": {"o": "a", "os": "as", "um": "uma"},
}
_CHOICE_IN_FRONT = re.compile(r"(\w+(?: ?/ ?\w+)+|\w+ ?\(\w+\)) (.+)")
_ARTICLE_BEHIND = re.compile(
    r"(?P<word>[^,()]+)(?:, ?| \()(?P<article>[\w'’/]{1,11})\)?(?P<rest>(?:,.*)?)"
)
# As in bow1 and tear². After a capital or a word such as "week", a digit is part of a name.
_SENSE_NUMBER = re.compile(
    r"(?:(?<=[a-zà-ÿ]{3})(?<!week|unit|list|year|term|page)(?<!set|day)(?<!group|level)"
    r"(?:[1-4]| ?\([1-4]\))|(?<=[^\W\d]{3})[¹²³⁴])(?= [a-z]+\.| \(|,|$)"
)
_GERMAN_PLURAL = re.compile(
    r"(\b[A-ZÄÖÜ]\w+)"
    r"(?:(?: ?[,;/] ?| ?\(| (?=\W))"
    r"(?:[-–—¨\"“”=~\u0308][-–¨\"“”\u0308 ]{0,3}(?:e|e?n|er|s|se|nen|ien)?|e|e?n|er|s|nen"
    r"|[äöü]u?,? ?[-–/]?(?:er?)?|(?i:pl\.? [\w ]+|(?:nur|kein|ohne) (?:sg|pl)[\w.]*))\)?)"
    r"(?= ?[,;/]|$)"
)
# Shorthand that only one language has, and what it stands for.
_IDIOMS = {
    "fr": (
        (r"(?<=l)\(le\)", "(-le)"),  # in gentil(le) it is no article
        (r"(?<=\w)[·⋅](\w{1,5})\b", r"(\1)"),  # étudiant·e
    ),
    "es": (
        (r"^((?:no )?(?:me|te|les?|nos|os) \w+[ae]) ?\(n\)", r"\1(-n)"),  # me gusta(n)
        (r"(?<=\w\w)@(s?)(?= |$)", r"o\1/a\1"),  # amig@
    ),
    "de": (
        (r"(?<=\w)[*_](in|innen)\b", r"/\1"),  # Schüler*in
        # A separable verb, as in auf/stehen, and not a choice of prepositions, as in vor/neben.
        (
            r"\b(ab|an|auf|aus|bei|ein|fern|her|hin|los|mit|nach|statt|teil|um|vor|vorbei|weg"
            r"|weiter|zu|zurück|zusammen)[/|·]{1,2}"
            r"(?!(?:neben|gegen|wegen|zwischen|oben|unten|hinten|innen|außen|offen|geschlossen)\b)"
            r"([a-zäöüß]{2,}(?:en|eln|ern))\b",
            r"\1\2",
        ),
    ),
}
_WHAT_FOLLOWS = re.compile(r"(?i) ?\+ ?(?:inf|subj|ger|dat|a[kc][kc]|gen)\w*\.?$")
_IRREGULAR_FEMININES = {
    "beau": "belle", "nouveau": "nouvelle", "jumeau": "jumelle", "vieux": "vieille",
    "fou": "folle", "mou": "molle", "doux": "douce", "roux": "rousse", "faux": "fausse",
    "frais": "fraîche", "sec": "sèche", "long": "longue", "favori": "favorite",
    "public": "publique", "grec": "grecque",
}  # fmt: skip
_NO_UMLAUTS = str.maketrans("äöü", "aou")
_UNSTRESSED = str.maketrans("áéíóú", "aeiou")
_OPTIONAL = re.compile(r"([^()]*?)( ?)\(([^()]{1,30})\)([^()]*)")


def is_note(text: str) -> bool:
    """Whether a whole cell is a part of speech, a gender or a level."""
    return re.fullmatch(_NOTE, text.strip("()[]")) is not None


def without_notes(text: str) -> str:
    if (last := text.rpartition(" ")[2]).isalpha() and len(last) > _LONGEST_SHORT:
        return text
    # After a name, as in Henry V, a capital is no note.
    flags = re.IGNORECASE if text[:1].islower() and not text.islower() else 0
    notes = re.compile(_NOTES, flags).search(text, max(1, len(text) - _LONGEST_NOTES))
    return text[: notes.start()] if notes else text


def rewritten(line: str, language: str) -> str:
    """A dictionary's way of writing an entry, as a child would write it."""
    for rule in _REWRITINGS:
        line = rule(line, language)
    return line


def _without_sense_number(line: str, _: str) -> str:
    return _SENSE_NUMBER.sub("", line)


def _with_article_in_front(line: str, language: str) -> str:
    """Gives "la table" for "table, la", and "der Hund, -e" for "Hund (der), -e"."""
    match = _ARTICLE_BEHIND.fullmatch(line) or _ARTICLE_BEHIND.fullmatch(without_notes(line))
    articles = _ARTICLES.get(language, "").split()
    if not match or match["word"].lower() in articles:
        return line
    is_article = all(each in articles for each in match["article"].replace("’", "'").split("/"))
    # Only in German does anything follow the article. Elsewhere this is a row of small words.
    if not is_article or (match["rest"] and language != "de"):
        return line
    return with_article(match["article"], match["word"]) + match["rest"]


def _without_german_plural(line: str, language: str) -> str:
    return _GERMAN_PLURAL.sub(r"\1", line) if language == "de" else line


def _without_idioms(line: str, language: str) -> str:
    for shorthand, meaning in _IDIOMS.get(language, ()):
        line = re.sub(shorthand, meaning, line)
    return line


def _without_what_follows(line: str, language: str) -> str:
    """Gives "hay que" for "hay que + inf". In an English list, a plus makes a word sum."""
    return line if language == "en" else _WHAT_FOLLOWS.sub("", line)


_REWRITINGS = (
    _without_sense_number,
    _without_idioms,
    _without_what_follows,
    _with_article_in_front,
    _without_german_plural,
)


def is_feminine_of(other: str, word: str, alphabet: Alphabet) -> bool:
    """Whether it is the word's feminine in full, as vieille is of vieux."""
    endings = _ENDINGS.get(alphabet.language, {}) if alphabet.language != "en" else {}
    feminine = (ending for ending in endings if ending.endswith(("a", "e", "in")))
    regular = (_other_form(word, ending, alphabet) for ending in feminine)
    return other in (_IRREGULAR_FEMININES.get(word), *regular)


def is_german_plural(word: str, singular: str) -> bool:
    """Whether it is a noun's plural in full, as Häuser is after Haus."""
    stem = singular.lower().translate(_NO_UMLAUTS)
    plain = word.lower().translate(_NO_UMLAUTS)
    endings = ("", "e", "n", "en", "er", "s", "se", "nen")
    return singular[:1].isupper() and any(plain == stem + ending for ending in endings)


def with_article(article: str, word: str) -> str:
    return article + word if article.endswith(("'", "’")) else f"{article} {word}"


def article_of(text: str, language: str) -> str:
    """The article that the text begins with, or nothing."""
    first = re.match(r"\w+(?:['’]|(?= ))", text)
    is_known = first and first[0].replace("’", "'") in _ARTICLES.get(language, "").split()
    return first[0] if first and is_known else ""


def is_any_article(text: str) -> bool:
    """Whether a whole cell is an article, in any language whose articles we know."""
    articles = " ".join(_ARTICLES.values()).split()
    return all(each in articles for each in text.replace("’", "'").split("/"))


def is_article(text: str, alphabet: Alphabet) -> bool:
    return alphabet.language != "en" and alphabet.bare(f"{text} x") == "x"


def is_ending(ending: str, word: str, language: str) -> bool:
    return bool(_ended(word.partition("/")[0], ending, language))


def forms_of(text: str, alphabet: Alphabet) -> tuple[str, ...]:
    """Each word that the text stands for. What is not understood comes back as it is."""
    if "/" in text or "(" in text:
        for rule in _SHORTHANDS:
            if forms := rule(text, alphabet):
                return tuple(dict.fromkeys(forms))
    return (text,)


def _choice_in_front(text: str, alphabet: Alphabet) -> tuple[str, ...]:
    """The forms of el/la cantante, el/la pintor(a), un(e) élève and il/elle est."""
    language = alphabet.language
    match = _CHOICE_IN_FRONT.fullmatch(text)
    if not match:
        return ()
    small_words = f"{_ARTICLES.get(language, '')} {_PRONOUNS.get(language, '')}".split()
    first, *others = re.findall(r"\w+", match[1])
    leads = [first, *(each if each in small_words else first + each for each in others)]
    if not all(lead.lower() in small_words for lead in leads):
        return ()
    rests = forms_of(match[2], alphabet)
    if len(rests) == 1:
        return tuple(f"{lead} {rests[0]}" for lead in leads)
    # The masculine noun comes first, whichever article does.
    leads.sort(key=lambda lead: lead in _FEMININE.get(language, {}).values())
    return tuple(f"{lead} {rest}" for lead, rest in zip(leads, rests, strict=False))


def _genders_in_a_phrase(text: str, alphabet: Alphabet) -> tuple[str, ...]:
    """The two forms of "soy alto/a y delgado/a", in which every ending changes at once."""
    masculine = []
    feminine = []
    for word in text.split():
        marked = re.fullmatch(r"(\w+)(?:/-?(\w+)|\(-?(\w+)\))([,?!]?)", word)
        ended = marked and _ended(marked[1], marked[2] or marked[3], alphabet.language)
        if marked and ended:
            masculine.append(marked[1] + marked[4])
            feminine.append(ended + marked[4])
        elif re.search(r"[/()]", word):
            return ()
        else:
            masculine.append(word)
            feminine.append(word)
    # One ending at the very end is an ordinary entry, which may be a plural.
    if masculine[:-1] == feminine[:-1] and text[-1] not in "?!":
        return ()
    feminine[0] = _FEMININE.get(alphabet.language, {}).get(feminine[0], feminine[0])
    return " ".join(masculine), " ".join(feminine)


def _alternatives(text: str, alphabet: Alphabet) -> tuple[str, ...]:
    """The forms of nine/ninth and bonito/a."""
    if "(" in text:
        return ()
    first, *others = (part.strip(" -–") for part in text.split("/"))
    forms = [_other_form(first, other, alphabet) or other for other in others]
    # A lone letter is no word, but part of something like km/h.
    return (first, *forms) if all(len(form) > 1 for form in forms) else ()


def _other_form(word: str, ending: str, alphabet: Alphabet) -> str:
    """La niña for "el niño" and "a". A plural loses the article, which would not agree with it."""
    language = alphabet.language
    article = article_of(word, language)
    noun = word[len(article) :].lstrip() if article else alphabet.bare(word)
    ended = _ended(noun, ending, language)
    feminine = _FEMININE.get(language, {}).get(article, "")
    is_plural = ending.endswith(("s", "x", "innen", "i")) and not feminine.endswith("s")
    return with_article(feminine, ended) if ended and feminine and not is_plural else ended


def _with_and_without(text: str, alphabet: Alphabet) -> tuple[str, ...]:
    """The forms of careful(ly), equip (-ped, -ment), colo(u)r and (un)happy."""
    match = _OPTIONAL.fullmatch(text.replace(")(", ","))
    if not match:
        return ()
    before, space, inside, after = match.groups()
    if not before and after.startswith(" "):
        whole = inside + after
        if inside in _SUBJECTS.get(alphabet.language, "").split():
            return after.strip(), whole
        return (whole,) if alphabet.bare(whole) != whole or inside in ("se", "sich") else ()
    forms = [before + after]
    # Brackets also hold translations, as in "perro (dog)", which must not be taken for endings.
    longest = 5 if alphabet.language == "en" else 2
    stem = alphabet.bare(before)
    for part in map(str.strip, re.split("[,/]", inside)):
        ending = part.lstrip("-–")
        if ended := _other_form(before, ending, alphabet):
            forms.append(ended + after)
        elif alphabet.language == "de" and part[:1] in "-–¨":
            continue  # a plural, whose vowel may change as well
        elif ending != part or (not space and len(ending) <= longest):
            forms.append(stem + ending + after)
        else:
            return ()
    return tuple(forms)


_SHORTHANDS = (_choice_in_front, _genders_in_a_phrase, _alternatives, _with_and_without)


def _ended(word: str, ending: str, language: str) -> str:
    """The word with one of its language's usual endings, or "" if this is none that fits it."""
    replaced = _ENDINGS.get(language, _ROMANCE).get(ending)
    match = re.search(f"(?:{replaced})$", word) if replaced is not None and len(word) > 2 else None
    if not match:
        return ""
    stem = word[: match.start()]
    if language == "es" and not match[0] and stem[-1] in "ns":
        # A further syllable takes away the accent: inglés, inglesa.
        stem = stem[:-2] + stem[-2:].translate(_UNSTRESSED)
    return stem + ending
