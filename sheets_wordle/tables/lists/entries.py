"""One cell's text → the entries in it, and what is wrong with the rest. It knows no table."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from sheets_wordle.tables.lists.forms import (
    article_of,
    forms_of,
    is_article,
    is_ending,
    is_feminine_of,
    is_german_plural,
    is_note,
    rewritten,
    without_notes,
)
from sheets_wordle.tables.table import BULLETS, is_error
from sheets_wordle.words.categories import unpunctuated
from sheets_wordle.words.letters import MAX_LETTERS, Alphabet

# The second level of a list in Word has a plain "o" for its bullet.
_MARKER = re.compile(
    rf"(?:[{BULLETS}·*+>→‐-―-]\s*|o\t\s*|\[[ xX]?\]\s*|[①-⑳]\s*"
    r"|#?\(?\d{1,6}(?:\s?[.):]+-?\s*|\t\s*|\s*[–—-]\s+)"
    r"|#\d{1,6}\s+|\(?(?:[a-zA-Z]|[ivx]{2,4})\)\s+|(?:[a-z]|[ivx]{2,4})\.\s+){1,4}(?![\d\s]|$)"
)
# Most cells of a long list are like this, and need no cleaning.
_PLAIN = re.compile(r"[A-Za-zÀ-ÖØ-öø-ž]+(?: [A-Za-zÀ-ÖØ-öø-ž]+)?")
_NEXT_ITEM = re.compile(rf"\s[{BULLETS}·]|\s\d{{1,3}}[.)]\s")
# A comma inside brackets separates nothing.
_SEPARATOR = re.compile(r"[,;，；、،؛](?![^()]{0,200}\))")
_PAIR = re.compile(r"\s[‐-―-]|[‐-―-]\s|[—=→\t]|->|:\s*\D")
_LOOSE_ENDING = re.compile(r"(?<=\w) [-–](?=\w{1,3}$)")
_ENDINGS = re.compile(r"\([-–][^()]{1,40}\)")
# What stands between a word and its meaning, the surest first. "alto, -a" has neither.
_DASHES = (
    re.compile(r"(?<!,)\s[‐-―-]+>?\s|[—=→\t]>?|->|:(?=\s*\D)"),
    re.compile(r"(?<=[\w.)])(?:[‐-―-]\s|–(?=\w)|\s[‐-―-](?=\w{4}))"),
)
_PICTURE = re.compile("[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\u200d\ufe0f]+")
_AND = r"(?:and|or|y|et|und|&)\s"
_AROUND = ' "“”„«»*†…。®™©'
_QUOTED = re.compile('["“„«][^"“”„«»]+["”“»]')
_GLOSSED = re.compile(r"([^()\[\]]+) [(\[]([^()\[\]]+)[)\]]")

_LABEL = re.compile(
    r"(?i)\b(?:week|wk|unit|lesson|list|set|group|level|stage|phase|chapter|term|year|grade|day"
    r"|topic|module|semana|unidad|tema|semaine|unité|leçon|woche|lektion|kapitel)\.?\s*\d"
)
_HEADING = "looks like a heading: give each list a column of its own"
_TO_CLUE = "keep the word here, and put the rest in the next column, headed Clue"


_ONE_PHRASE = (
    "This cell is played as one phrase, since its clue has a comma too. If it is one, put it in "
    "quotation marks; if not, give each word its own row."
)
_SEVERAL = (
    "This cell is split at its comma, and each part is played. If it is one phrase, put it in "
    "quotation marks; if not, give each part its own row."
)
_PART_OF_A_PHRASE = (
    "Each side of this cell's slash is played by itself. If they share part of a phrase, write "
    "both in full; if not, put a space on each side of the slash."
)


class Entry(NamedTuple):
    """One entry of a cell: its forms, or else the `fault` for which it is not played.

    `gloss` is what stood after it in brackets. `doubt` is for the teacher, though it is played.
    """

    text: str
    forms: tuple[str, ...] = ()
    fault: str = ""
    gloss: str = ""
    doubt: str = ""


def number_of(text: str) -> int:
    """4 for "4." and for "4. taught", and 0 for a cell with no number in front."""
    match = re.match(r"#?\(?(\d{1,6})(?:[.):\s]|$)", text)
    return int(match[1]) if match else 0


def is_quoted(text: str) -> bool:
    return _QUOTED.fullmatch(text) is not None


def has_marker(text: str) -> bool:
    """Whether it starts with a bullet or a number, as an item of a list does."""
    return _MARKER.match(text) is not None


def is_heading(text: str) -> bool:
    """Whether it starts as "Week 4" does."""
    return _LABEL.match(text) is not None


def items_in(text: str) -> list[str]:
    """A cell's items with no judgement on them: a word to block need not be playable."""
    items = (_tidy(item) for line in _lines(text) for item in _SEPARATOR.split(line))
    return [item for item in items if item]


def word_and_meaning(line: str) -> tuple[str, str]:
    """("mesa", "table") for "1. mesa - table". Any other line is given whole, with ""."""
    text = _unmarked(line)
    for dash in _DASHES:
        word, *meaning = (part.strip() for part in dash.split(text, maxsplit=1))
        if word and any(meaning) and not is_heading(word):
            return word, meaning[0]
    return line, ""


def plain_word(text: str) -> str:
    """The word of a cell that has no more than it and a number or a bullet. Otherwise ""."""
    if text.isalpha():
        return text
    word = _unmarked(text)
    is_plain = _PLAIN.fullmatch(word) and text.isprintable()  # so it is one line
    return word if is_plain and word == without_notes(word) else ""


def entries_in(text: str, alphabet: Alphabet, clue: str = "") -> list[Entry]:
    """The clue helps to tell a phrase with a comma from two words."""
    if word := plain_word(text):
        return [Entry(word, (word,))]
    if is_error(text) or not any(map(str.isalpha, text)):
        return [Entry(text, fault=_fault(text))]
    return [entry for line in _lines(text) for entry in _entries_in_line(line, alphabet, clue)]


def _lines(text: str) -> Iterator[str]:
    for line in map(str.strip, text.splitlines()):
        if marker := _MARKER.match(line):
            yield from map(str.strip, _NEXT_ITEM.split(line[marker.end() :]))
        else:
            yield from map(str.strip, re.split(f"[{BULLETS}]", line))


class _Line(NamedTuple):
    """A line of a cell, and its parts between commas."""

    text: str
    parts: list[str]
    alphabet: Alphabet
    clue: str


def _entries_in_line(text: str, alphabet: Alphabet, clue: str) -> list[Entry]:
    text = rewritten(text, alphabet.language)
    # With no clue beside it, what is in brackets may be a meaning: chocolat (chocolate).
    glossed = _GLOSSED.fullmatch(text)
    if clue and glossed and is_feminine_of(glossed[2], glossed[1], alphabet):
        text = f"{glossed[1]}/{glossed[2]}"
    line = _Line(text, _split(without_notes(text), alphabet), alphabet, clue)
    for rule in _RULES_FOR_A_WHOLE_LINE:
        if entry := rule(line):
            return [entry]
    entries = []
    for place, part in enumerate(line.parts):
        if place == 0:
            entries.append(_entry(_tidy(part), alphabet))
        elif fault := _fault_after_comma(part, line.parts[place - 1], alphabet):
            entries.append(Entry(part, fault=fault))
        else:
            entries.append(_entry(re.sub(f"^{_AND}", "", _tidy(part)), alphabet))
    played = [entry for entry in entries if not entry.fault]
    # Synonyms are single words with a single word for their meaning, or else nouns.
    texts = [clue.removeprefix("to "), *(entry.text for entry in played)]
    is_wordy = any(_is_several_words(each, alphabet) for each in texts)
    are_nouns = article_of(text, alphabet.language)
    if len(played) > 1 and clue and is_wordy and not are_nouns and alphabet.language != "en":
        entries[0] = entries[0]._replace(doubt=_SEVERAL)
    return entries


def _word_and_note(line: _Line) -> Entry | None:
    """The tail of "cat - a small, furry pet" is no word of the list."""
    if not any(_PAIR.search(_ENDINGS.sub("", _unmarked(part))) for part in line.parts):
        return None
    if is_heading(line.text):
        return Entry(line.text, fault=_HEADING)
    return Entry(line.text, fault=f"looks like a word and a note: {_TO_CLUE}")


def _sure_phrase(line: _Line) -> Entry | None:
    """Quotation marks, a question mark or a sentence's capital show that a comma parts nothing."""
    if len(line.parts) < 2 or ";" in line.text:
        return None
    is_asked = re.search("[¿¡?]", line.text)
    is_long = any(_is_several_words(part, line.alphabet) for part in line.parts)
    is_sentence = line.text[0].isupper() and line.parts[1][0].islower() and is_long
    if is_quoted(line.text) or is_asked or (is_sentence and line.alphabet.language != "en"):
        return _entry(_tidy(line.text), line.alphabet)
    return None


def _phrase_by_its_clue(line: _Line) -> Entry | None:
    """The phrase "oui, merci" means "yes, thank you", but "el coche, el carro" are two nouns."""
    language = line.alphabet.language
    if language == "en" or len(line.parts) < 2 or "," not in line.text or "," not in line.clue:
        return None
    if article_of(line.parts[0], language) or any(map(str.istitle, line.parts[1:2])):
        return None
    entry = _entry(_tidy(line.text), line.alphabet)
    if entry.fault:
        return None
    # With single words on both sides, it may as well be two synonyms and their two meanings.
    sides = [*line.parts, *line.clue.split(",")]
    is_sure = any(" " in side.strip().removeprefix("to ") for side in sides)
    return entry if is_sure else entry._replace(doubt=_ONE_PHRASE)


def _sentence(line: _Line) -> Entry | None:
    if len(line.parts) > 1 and any(_is_sentence(part, line.alphabet) for part in line.parts):
        if line.clue or line.alphabet.language != "en":
            return _entry(_tidy(line.text), line.alphabet)
        fault = "looks like a sentence: if it is to be played, put it in quotation marks"
        return Entry(line.text, fault=fault)
    return None


_RULES_FOR_A_WHOLE_LINE = (_word_and_note, _sure_phrase, _phrase_by_its_clue, _sentence)


def _is_several_words(text: str, alphabet: Alphabet) -> bool:
    return " " in alphabet.bare(text)


def _split(line: str, alphabet: Alphabet) -> list[str]:
    """The line's entries. An ending stays with its word: "alto, -a" becomes "alto/a"."""
    items: list[str] = []
    parts = [part.strip() for part in _SEPARATOR.split(_LOOSE_ENDING.sub(", -", line))]
    # Outside English, the lone letter of "guapo, a" or "fleur, f" is no word.
    if alphabet.language != "en" and re.fullmatch(r"[^,]{3,},\s*[a-z]", line):
        parts[-1] = "" if is_note(parts[-1]) else f"-{parts[-1]}"
    for item in parts:
        if items and item[:1] in "-–" and is_ending(item[1:], items[-1], alphabet.language):
            items[-1] += f"/{item[1:]}"
        elif _tidy(item):
            items.append(without_notes(item))
    return items


def _entry(text: str, alphabet: Alphabet) -> Entry:
    forms = forms_of(text, alphabet)
    if all(alphabet.is_letters(unpunctuated(form)) for form in forms):
        return Entry(text, forms, doubt=_PART_OF_A_PHRASE if _is_cut_short(text, forms) else "")
    if glossed := _GLOSSED.fullmatch(text):
        entry = _entry(without_notes(glossed[1]), alphabet)
        if not entry.fault:
            return entry._replace(gloss=glossed[2])
    return Entry(text, fault=_fault(text))


def _is_cut_short(text: str, forms: tuple[str, ...]) -> bool:
    """Whether a slash may replace only part of a phrase, as in "je joue au foot/rugby"."""
    lengths = [len(form.split()) for form in forms]
    return bool(re.search(r"\w/\w", text)) and max(lengths) - min(lengths) > 1


def _unmarked(item: str) -> str:
    marker = _MARKER.match(item)
    return item[marker.end() :] if marker else item


def _tidy(item: str) -> str:
    parts = _unmarked(item.strip()).split()
    parts = [part for part in parts if not _PICTURE.fullmatch(part)] or parts
    word = " ".join(parts).replace("...", "…").strip(_AROUND).rstrip(_AROUND + ".")
    # A phrase keeps its question mark, to be shown in its proper form. A single word needs none.
    if " " not in word and not word.startswith(("¿", "¡")):
        word = word.strip(_AROUND + "!?").rstrip(_AROUND + "!?.")
    if len(word) > 2 and word[0] in "'‘" and word[-1] in "'’":
        word = word[1:-1]
    return unicodedata.normalize("NFC", word)


def _is_sentence(item: str, alphabet: Alphabet) -> bool:
    return item.count(" ") >= 4 and len(alphabet.tiles(item)) > MAX_LETTERS


def _fault_after_comma(item: str, before: str, alphabet: Alphabet) -> str:
    """What follows a comma is not always the next word: "lápiz, -ces", "Haus, Häuser", "etc."."""
    if re.fullmatch(r"[-–¨\"]+\w{0,5}", item):
        return "looks like an ending, not a word"
    if alphabet.language == "de" and is_german_plural(alphabet.bare(item), alphabet.bare(before)):
        return "taken for the plural of the word before it: to play it, give it its own row"
    if is_article(item, alphabet) and not is_article(before, alphabet):
        return "an article on its own: put it before its word"
    if item.lower().rstrip(".") in ("etc", "usw"):
        return "not a word of the list"
    if re.search(rf"\w\s{_AND}", item):
        return "may be one word or two: separate two with a comma, or give one its own cell"
    return ""


def _fault(word: str) -> str:
    if is_error(word):
        return "a formula error"
    if not any(map(str.isalpha, word)):
        return "has no letters"
    if word.endswith(":"):
        return _HEADING
    if any(map(str.isdigit, word)):
        return f"has a digit, and {_HEADING}" if _LABEL.search(word) else "has a digit"
    if "|" in word:
        return "looks like a row of a table: give each part a column of its own"
    if re.search(r"[/\\]", word):
        return "has a slash: write each form in full, with a comma between"
    if re.search(r"[()\[\]]", word):
        return f"has brackets: {_TO_CLUE}"
    return "has a sign that is not a letter"
