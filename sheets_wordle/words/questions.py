"""The questions that a list gives when its clues are the prompts, or when it is reversed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from sheets_wordle.errors import Problem
from sheets_wordle.words.answers import judge
from sheets_wordle.words.categories import (
    MAX_CHARACTERS,
    Category,
    Question,
    unpunctuated,
    words_of,
)
from sheets_wordle.words.letters import Alphabet

# A clue that more entries share is a topic, such as "an animal", and not their meaning.
_MOST_JOINED = 3
# "A lot" and "a few" mean something else without their "a".
_ARTICLE = re.compile(r"(?i)^(?:the|an|a(?! (?:lot|few|little|bit)(?: of)?$)) ")
_BRACKETS = re.compile(r"\s*\([^()]*\)")
_PRONOUN = "(?:he|she|it|you|they|we|one|his|her|its|your|their|a|an|the)"
_CHOICE_IN_FRONT = re.compile(rf"(?i)\b({_PRONOUN}(?: ?/ ?{_PRONOUN})+) ([^,;/]+)")


def sharing_a_clue(questions: Iterable[Question]) -> list[tuple[Question, ...]]:
    """Each two or three entries that have the same clue, and so are one question to it."""
    by_clue: defaultdict[str, list[Question]] = defaultdict(list)
    for question in questions:
        if question.clue:
            by_clue[question.clue.casefold().rstrip(".")].append(question)
    return [tuple(group) for group in by_clue.values() if 1 < len(group) <= _MOST_JOINED]


def asked_by_clue(questions: Sequence[Question]) -> tuple[Question, ...]:
    """The questions when the clue is the prompt. Joined entries stand where the first one did."""
    groups = {question: group for group in sharing_a_clue(questions) for question in group}
    asked = []
    for question in questions:
        group = groups.get(question, (question,))
        if question == group[0]:
            forms = dict.fromkeys(form for entry in group for form in entry.forms)
            asked.append(Question(tuple(forms), question.clue))
    return tuple(asked)


def reversed_list(category: Category) -> Category:
    """The list with its clues as the answers, and its words as their clues.

    An entry whose clue cannot be typed is left out. If most are such, that is a `Problem`.
    """
    _check_reversible(category)
    # Entries with the same meaning, such as el coche and el carro, ask for it once.
    prompts: defaultdict[tuple[str, ...], list[str]] = defaultdict(list)
    for question in category.questions:
        if answers := _answers_in_clue(question):
            if category.clue_language == "en":
                answers = _with_or_without_article(answers)
            prompts[answers] += question.forms
    questions = tuple(Question(answers, " / ".join(forms)) for answers, forms in prompts.items())
    alphabet = Alphabet(category.clue_language)
    words = {word.text: word for question in questions for word in words_of(question, alphabet)}
    return replace(
        category,
        language=category.clue_language,
        clue_language=category.language,
        is_reversed=True,
        questions=questions,
        words=tuple(words.values()),
    )


def _check_reversible(category: Category) -> None:
    refusal = f'"{category.name}" cannot be reversed'
    remedy = "Give each word a translation as its clue, or play the list the usual way round."
    clued = [question for question in category.questions if question.clue]
    if not clued:
        raise Problem(f"{refusal}, because it has no clues.", remedy)
    pictures = [question for question in clued if not any(map(str.isalnum, question.clue))]
    unfit = [question for question in clued if not _is_translation(question, category)]
    if 2 * len(unfit) >= len(clued):
        kind = "pictures" if 2 * len(pictures) > len(unfit) else "sentences or signs"
        raise Problem(f"{refusal}, because its clues are {kind}, and not words to spell.", remedy)


def _is_translation(question: Question, category: Category) -> bool:
    """A translation has about as many words as what it translates. A definition has more."""
    answers = _answers_in_clue(question)
    if not answers:
        return False
    shortest = min(len(answer.split()) for answer in answers)
    # One word of another language may well take four in English: "to have a shower".
    spare = 1 if category.language == category.clue_language else 3
    return shortest <= len(question.forms[0].split()) + spare


def _answers_in_clue(question: Question) -> tuple[str, ...]:
    """Both of "car, automobile". What is in brackets may be typed or not: "(to) run"."""
    # The comma of "yes, thank you" is part of a phrase, as the one in "oui, merci" is.
    is_phrase = "," in question.forms[0] or question.clue.endswith(("?", "!"))
    separator = r"[;/](?![^()]*\))" if is_phrase else r"[,;/](?![^()]*\))"
    answers = []
    for part in re.split(separator, _CHOICE_IN_FRONT.sub(_in_full, question.clue)):
        answers += [_BRACKETS.sub("", part), re.sub("[()]", "", part)]
    tidied = dict.fromkeys(" ".join(answer.split()).rstrip(".") for answer in answers)
    return tuple(filter(_can_be_typed, tidied))


def _with_or_without_article(answers: tuple[str, ...]) -> tuple[str, ...]:
    """Whoever writes "cat" for el gato knows the word. The teacher's own form stays the first."""
    return tuple(dict.fromkeys([*answers, *(_ARTICLE.sub("", answer) for answer in answers)]))


def as_translation(typed: str, forms: Sequence[str], language: str) -> str:
    """An answer to a reversed list, without an English article that its clue does not have."""
    bare = _ARTICLE.sub("", typed)
    if language != "en" or bare == typed:
        return typed
    return min(typed, bare, key=lambda text: judge(text, forms, language).edits)


def _in_full(choice: re.Match[str]) -> str:
    """Gives "he is/she is" for "he/she is"."""
    return "/".join(f"{lead} {choice[2]}" for lead in choice[1].split("/"))


def _can_be_typed(answer: str) -> bool:
    return len(answer) <= MAX_CHARACTERS and Alphabet().is_letters(unpunctuated(answer))
