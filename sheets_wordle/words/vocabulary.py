"""The teacher's lists, the dictionary and the block list, as the rules ask for them."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from copy import copy
from dataclasses import replace
from functools import cache
from pathlib import Path

from sheets_wordle.errors import Problem
from sheets_wordle.words import blocklist, dictionary, keyboards
from sheets_wordle.words.categories import Category, Question, Word, WordBank, unpunctuated
from sheets_wordle.words.letters import MAX_LETTERS, Alphabet, Letters
from sheets_wordle.words.questions import asked_by_clue, reversed_list
from sheets_wordle.words.starters import JUNIOR, starter_bank


class Vocabulary:
    """Holds an index of one reading of the lists, so a guess costs the same whatever their size."""

    def __init__(
        self,
        bank: WordBank,
        block: Iterable[str] = (),
        allow: Iterable[str] = (),
        folder: Path | None = None,
    ) -> None:
        """`folder` is where dictionaries may keep their indexes."""
        self.bank = bank
        self.hidden: frozenset[str] = frozenset()  # names that children may not see
        self._folder = folder
        self._blocked = frozenset((*bank.blocked, *block))
        self._allowed = (*bank.allowed, *allow)
        self._languages = {category.language for category in bank.categories}
        # Each of these goes through a whole list, which may have 200,000 words, and is asked for
        # at every guess. They are cached on the instance, so that an index goes when its lists do.
        self.category = cache(self._category)
        self.spelling_list = cache(self._spelling_list)
        self.reversed = cache(reversed_list)
        self.asked = cache(self._asked)
        self.by_form = cache(self._by_form)
        self.pool = cache(self._pool)
        self.lengths = cache(self._lengths)
        self.keyboard = cache(self._keyboard)
        self.suits_dictionary = cache(self._suits_dictionary)
        self._unblocked = cache(self._without_blocked)
        self._listed = cache(self._list)
        self._hiding = cache(self._with_hidden)

    def hiding(self, names: frozenset[str]) -> "Vocabulary":
        """The same lists, of which these are found only by name: never offered, nor the default."""
        return self._hiding(names) if names else self

    def _with_hidden(self, names: frozenset[str]) -> "Vocabulary":
        """It shares the index, but for the two look-ups that have a default and a refusal."""
        other = copy(self)
        other.hidden = names
        other.category = cache(other._category)
        other.spelling_list = cache(other._spelling_list)
        return other

    @property
    def on_offer(self) -> list[Category]:
        return [each for each in self.bank.categories if each.name not in self.hidden]

    def prepare(self, name: str, alphabet: Alphabet, length: int) -> None:
        """Do now whatever the first guess of such a game would have to wait for."""
        self.pool(name, alphabet, length)
        self.suits_dictionary(name)
        dictionary.load(alphabet.language, self._folder)
        self.is_blocked("a", alphabet.language)
        for language in self._languages:
            self._listed(language)

    def has_dictionary(self, language: str) -> bool:
        return dictionary.has_dictionary(language)

    def has_gaps(self, language: str) -> bool:
        """Whether the dictionary lacks enough of children's words that a refusal may be wrong."""
        return language != "en"

    def knows(self, text: str, alphabet: Alphabet) -> bool:
        """In the dictionary, or in any of the teacher's lists."""
        dictionary.load(alphabet.language, self._folder)
        return dictionary.knows(text, alphabet) or any(
            Alphabet(language).letters(text) in self._listed(language)
            for language in self._languages
        )

    def is_blocked(self, text: str, language: str) -> bool:
        if language != "en":
            # The language's own words are exempt from the English list.
            dictionary.load(language, self._folder)
        return blocklist.is_blocked(text, language, self._blocked, self._listed(language))

    def find(self, name: str, reverse: bool = False) -> Category | None:
        """The list of that name, whichever games it suits."""
        with suppress(Problem):
            category = self.spelling_list(name)
            return self.reversed(category) if reverse else category
        return None

    def _spelling_list(self, name: str) -> Category:
        """A category for practice or a test, which may have only phrases too long for Wordle."""
        if not name:
            return self._default(lambda category: category.questions)
        category = self._unblocked(self._named(name))
        if not category.questions:
            raise Problem(
                f'Every word of "{category.name}" is among your blocked words.',
                "Take some off the block list, or choose another category.",
            )
        return category

    def _asked(self, category: Category, length: int | None = None) -> tuple[Question, ...]:
        """A list's questions in practice, or those that have a form of that length."""
        if length is None:
            return asked_by_clue(category.questions)
        by_form = self.by_form(category)
        fitting = (by_form[word.text] for word in category.words if len(word.letters) == length)
        return tuple(dict.fromkeys(fitting))

    def _by_form(self, category: Category) -> dict[str, Question]:
        """The question that each form belongs to in practice. A form has no punctuation here."""
        asked = self.asked(category)
        by_form = {unpunctuated(form): each for each in asked for form in each.forms}
        # A form that two questions share belongs to the one that is kept under it.
        return by_form | {each.key: each for each in asked}

    def _category(self, name: str) -> Category:
        """A category that has words for Wordle, or the default for no name."""
        if not name:
            return self._default(lambda category: category.words)
        category = self.spelling_list(name)
        if not category.words:
            raise Problem(
                f'Everything in "{category.name}" has over {MAX_LETTERS} letters, '
                "which is too long for Wordle.",
                "Play it in spell mode, or choose another category.",
            )
        return category

    def _default(self, is_playable: Callable[[Category], object]) -> Category:
        playable = filter(is_playable, map(self._unblocked, self.on_offer))
        # The juniors' list is the last resort, since it is the one that can always be found again.
        return next(playable, None) or self._unblocked(self._named(JUNIOR))

    def _named(self, name: str) -> Category:
        """The juniors' list is there even if `Words` lacks it."""
        try:
            return self.bank.find(name, self.hidden)
        except Problem:
            if name != JUNIOR:
                raise
            return starter_bank().find(name)

    def _without_blocked(self, category: Category) -> Category:
        """The teacher's own block beats any list, unless she has allowed the word as well."""
        if not self._blocked:
            return category
        alphabet = Alphabet(category.language)
        allowed = {"".join(letters) for letters in self._allowed_letters(category.language)}
        blocked = blocklist.added_words(self._blocked, category.language) - allowed

        def is_playable(form: str) -> bool:
            return "".join(alphabet.letters(alphabet.bare(unpunctuated(form)))) not in blocked

        questions = []
        for question in category.questions:
            if forms := tuple(filter(is_playable, question.forms)):
                questions.append(Question(forms, question.clue))
        words = tuple(word for word in category.words if "".join(word.letters) not in blocked)
        return replace(category, words=words, questions=tuple(questions))

    def _allowed_letters(self, language: str) -> set[Letters]:
        return set(map(Alphabet(language).letters, self._allowed))

    def _pool(self, name: str, alphabet: Alphabet, length: int | None) -> tuple[Word, ...]:
        """A category's words of that length, or of any; none if the category has gone."""
        category = self.find(name)
        words = category.words if category else ()
        words = tuple(word for word in words if length in (None, len(word.letters)))
        if alphabet.strict:
            words = tuple(
                w._replace(letters=alphabet.letters(alphabet.bare(w.text))) for w in words
            )
        # On the tiles, its and it's are one word. The first in the list stands for both.
        first: dict[Letters, Word] = {}
        return tuple(word for word in words if first.setdefault(word.letters, word) is word)

    def _lengths(self, category: Category) -> list[int]:
        return sorted({len(word.letters) for word in category.words})

    def _keyboard(self, name: str, alphabet: Alphabet, alphabetical: bool) -> tuple[Letters, ...]:
        return keyboards.keyboard(self.category(name), alphabet, alphabetical)

    def _suits_dictionary(self, name: str) -> bool:
        if (category := self.find(name)) is None:
            return False
        dictionary.load(category.language, self._folder)
        return dictionary.mostly_known(category)

    def _list(self, language: str) -> frozenset[Letters]:
        """The letters of all that the teacher lists or allows in a language."""
        listed: set[Letters] = set()
        for category in map(self._unblocked, self.bank.categories):
            if category.language == language:
                listed.update(word.letters for word in category.words)
        return frozenset(listed | self._allowed_letters(language))
