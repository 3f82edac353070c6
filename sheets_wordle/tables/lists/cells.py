"""One cell's text → the words in it, and what is wrong with the rest. Knows no rows or columns."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from sheets_wordle.tables.lists.forms import forms_of, is_article, is_ending, is_note, without_notes
from sheets_wordle.tables.table import BULLETS, is_error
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
    re.compile(r"\s[‐-―-]+>?\s|[—=→\t]>?|->|:(?=\s*\D)"),
    re.compile(r"(?<=[\w.)])(?:[‐-―-]\s|–(?=\w)|\s[‐-―-](?=\w{4}))"),
)
_PICTURE = re.compile("[\u2600-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff\u200d\ufe0f]+")
_AND = r"(?:and|or|y|et|und|&)\s"
_AROUND = ' "“”„«»¡!¿?*…。®™©'

_LABEL = re.compile(
    r"(?i)\b(?:week|wk|unit|lesson|list|set|group|level|stage|phase|chapter|term|year|grade|day"
    r"|topic|module|semana|unidad|tema|semaine|unité|leçon|woche|lektion|kapitel)\.?\s*\d"
)
_HEADING = "looks like a heading: give each list a column of its own"
_TO_CLUE = "keep the word here, and put the rest in the next column, headed Clue"


class Item(NamedTuple):
    """One entry of a cell: the words that it stands for, or else why it is not played."""

    text: str
    forms: tuple[str, ...] = ()
    fault: str = ""


def has_marker(text: str) -> bool:
    """Whether it starts with a bullet or a number, as an item of a list does."""
    return _MARKER.match(text) is not None


def is_heading(text: str) -> bool:
    """Whether it starts as "Week 4" does."""
    return _LABEL.match(text) is not None


def entries(text: str) -> list[str]:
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
    word = _unmarked(text)
    is_plain = _PLAIN.fullmatch(word) and text.isprintable()  # so it is one line
    return word if is_plain and word == without_notes(word) else ""


def words_in(text: str, alphabet: Alphabet) -> list[Item]:
    if word := plain_word(text):
        return [Item(word, (word,))]
    if is_error(text) or not any(map(str.isalpha, text)):
        return [Item(text, fault=_fault(text))]
    return [item for line in _lines(text) for item in _words_in_line(line, alphabet)]


def _lines(text: str) -> Iterator[str]:
    for line in map(str.strip, text.splitlines()):
        if marker := _MARKER.match(line):
            yield from map(str.strip, _NEXT_ITEM.split(line[marker.end() :]))
        else:
            yield from map(str.strip, re.split(f"[{BULLETS}]", line))


def _words_in_line(line: str, alphabet: Alphabet) -> Iterator[Item]:
    raw = _split(without_notes(line), alphabet)
    items = [_tidy(item) for item in raw]
    # These are judged whole: the tail of "cat - a small, furry pet" is no word of the list.
    if any(_PAIR.search(_ENDINGS.sub("", item)) for item in map(_unmarked, raw)):
        fault = _HEADING if is_heading(line) else f"looks like a word and a note: {_TO_CLUE}"
        yield Item(line, fault=fault)
    elif len(items) > 1 and any(_is_sentence(item, alphabet) for item in items):
        yield Item(line, fault="looks like a sentence")
    else:
        for place, word in enumerate(items):
            if place and (doubt := _doubt(raw[place], raw[place - 1], alphabet)):
                yield Item(raw[place], fault=doubt)
            else:
                yield _item(re.sub(f"^{_AND}", "", word) if place else word, alphabet)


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


def _item(text: str, alphabet: Alphabet) -> Item:
    forms = forms_of(text, alphabet)
    if all(map(alphabet.is_letters, forms)):
        return Item(text, forms)
    return Item(text, fault=_fault(text))


def _unmarked(item: str) -> str:
    marker = _MARKER.match(item)
    return item[marker.end() :] if marker else item


def _tidy(item: str) -> str:
    parts = _unmarked(item.strip()).split()
    parts = [part for part in parts if not _PICTURE.fullmatch(part)] or parts
    word = " ".join(parts).strip(_AROUND).rstrip(_AROUND + ".")
    if len(word) > 2 and word[0] in "'‘" and word[-1] in "'’":
        word = word[1:-1]
    return unicodedata.normalize("NFC", word)


def _is_sentence(item: str, alphabet: Alphabet) -> bool:
    return item.count(" ") >= 4 and len(alphabet.tiles(item)) > MAX_LETTERS


def _doubt(item: str, before: str, alphabet: Alphabet) -> str:
    """What follows a comma is not always the next word: "Hund, der", "bonito, -a", "etc."."""
    if re.fullmatch(r"[-–¨\"]+\w{0,5}", item):
        return "looks like an ending, not a word"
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
