"""`words` and `words add`."""

from pathlib import Path
from typing import Annotated

import typer

from sheets_wordle.cli.flags import AsJson, Credentials, Which
from sheets_wordle.cli.output import Printer, complain, say, say_json, table
from sheets_wordle.cli.word_files import describe_remarks, read_file
from sheets_wordle.controller.list_keeping import word_lists
from sheets_wordle.controller.loop import submitting
from sheets_wordle.interface import documents, session, targets
from sheets_wordle.prose import count_of
from sheets_wordle.words.categories import Category

words = typer.Typer(name="words", rich_markup_mode=None, add_completion=False)


@words.callback(invoke_without_command=True)
def show(
    context: typer.Context,
    as_json: AsJson = False,
    spreadsheet: Which = None,
    credentials: Credentials = None,
) -> None:
    """Read the Words tab: how each list is read, and each skipped cell with its reason.

    Example: sheets-wordle words
    """
    if context.invoked_subcommand:
        return

    target = targets.to_read(spreadsheet, Printer(), offline=False)
    with session.connect(target.site, credentials, target.class_.file) as services:
        bank = session.read_words(services, target.class_, Printer())
    if as_json:
        say_json(documents.words(bank))
        return
    rows = [["Category", "Language", "Words", "Letters", "Starts with", "Clues from"]]
    rows += map(_summary, bank.categories)
    say(*table(rows) if bank.categories else ["Words has no word that can be played."])
    if remarks := describe_remarks(bank):
        say("", *remarks)


@words.command()
def add(
    context: typer.Context,
    category: Annotated[str, typer.Argument(help='A column\'s name, such as "Tiere (de)".')],
    file: Annotated[
        Path, typer.Argument(help="A UTF-8 file with a word, and perhaps a clue, on each line.")
    ],
    spreadsheet: Which = None,
    credentials: Credentials = None,
) -> None:
    """Add a file's words to Words, as a new column or at the end of one.

    A tab separates a word from its clue, and so does a comma in a .csv file.

    Example: sheets-wordle words add "Week 3" spellings.txt
    """
    new = read_file(file, category).categories[0]
    before = context.parent.params if context.parent else {}
    target = targets.to_change(spreadsheet or before.get("spreadsheet"))
    key = credentials or before.get("credentials")
    with session.connect(target.site, key, target.class_.file) as services:
        added = submitting.persist(
            services,
            lambda: word_lists.add(services, target.class_, category.strip(), new),
            complain,
        )
    there = len(new.forms) - added
    already = f" {count_of(there, 'was', 'were')} there already." if there else ""
    say(f"Added {count_of(added, 'word')} to {category} in “{target.class_.title}”.{already}")
    # No rule can tell a file whose words and clues are the other way round, but its owner can.
    if clued := next((each for each in new.questions if each.clue), None):
        say(f"“{clued.label}” was read as a word, and “{clued.clue}” as its clue.")


def _summary(category: Category) -> list[str]:
    lengths = sorted({len(word.letters) for word in category.words})
    # A list of nothing but long phrases has no lengths for Wordle.
    span = " to ".join(map(str, dict.fromkeys(lengths[:1] + lengths[-1:])))
    first = ", ".join(question.label for question in category.questions[:3])
    count = f"{len(category.forms):,}"
    return [category.name, category.language, count, span, first, category.clues_from]
