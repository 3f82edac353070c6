"""The manual keeps up with the program."""

import re
from pathlib import Path

import pytest

from sheets_wordle.game.settings import OPTIONS
from tests.support import reference

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

FLAG = r"--[a-z][a-z-]*[a-z](?![a-z-])"
FENCED = r"(?ms)^ *```.*?^ *```"
# At the start of a command, perhaps with a path or variables, and not as another one's argument.
INVOCATION = (
    r"(?:^|\$ |Example: )\s*(?:\w+=\S* )*(?:\S*sheets-wordle|.*-m sheets_wordle) +([^#|&;]*)"
)
OTHER_PROGRAMS = {"git", "gcloud", "journalctl", "pip", "pipx", "pytest", "systemctl", "uv"}


def test_the_command_reference_is_not_stale():
    assert reference.PATH.read_text("utf-8") == reference.page(), "run `make docs`"


def test_every_command_has_an_example():
    assert [name for name, text in reference.helps() if "Example:" not in text] == ["sheets-wordle"]


def test_the_manual_explains_every_setting():
    page = (ROOT / "docs" / "modes.md").read_text("utf-8")
    explained = "".join(re.findall(r"(?m)^\| (.*?) \|", page))
    assert [each.label for each in OPTIONS.values() if f"**{each.label}**" not in explained] == []


def test_every_picture_is_shown():
    manual = "".join(page.read_text("utf-8") for page in PAGES)
    pictures = (ROOT / "docs" / "images").glob("*.png")
    assert [each.name for each in pictures if f"images/{each.name})" not in manual] == []


def test_the_readme_links_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"(?m)^#+ (.*)", re.sub(FENCED, "", page.read_text("utf-8")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def broken_links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)", page.read_text("utf-8")):
        path, _, anchor = link.partition("#")
        target = page.parent / (path or page.name)
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    assert list(broken_links(page)) == []


def test_a_broken_link_is_noticed(tmp_path):
    page = tmp_path / "a.md"
    links = ["#the-teachers-file", "a.md#the-teachers-file", "#code", "a.md#gone", "b.md#gone"]
    text = "## The teacher's `file`\n```sh\n# code\n```\n" + " ".join(f"[x]({to})" for to in links)
    page.write_text(text, "utf-8")
    assert list(broken_links(page)) == links[2:]


@pytest.fixture(scope="module")
def flags():
    """Each command, by its words after the program's name, with the flags that it takes."""
    found = {}
    for name, text in reference.helps():
        declared = " ".join(re.findall(r"(?m)^  (--.*?)(?:  |$)", text.partition("Options:")[2]))
        found[tuple(name.split()[1:])] = {*re.findall(FLAG, declared), "--debug"}
    return found


def unknown(text, flags):
    """The commands and flags that the text's code mentions, and the program does not have."""
    blocks = "".join(re.findall(FENCED, text)).splitlines()
    spans = [" ".join(span.split()) for span in re.findall(r"`([^`]+)`", re.sub(FENCED, "", text))]
    lines = [found[1] for code in blocks + spans if (found := re.search(INVOCATION, code))]
    # A span may leave the program's name out, as in `sync --mode hard`.
    lines += [span for span in spans if re.match(r"[a-z]+( add)? --", span) and is_ours(span)]
    for line in lines:
        words = tuple(re.match(r"(?:[a-z]+(?: |$))*", line)[0].split())
        is_group = any(len(command) == 2 and command[:1] == words[:1] for command in flags)
        command = words[: 2 if is_group else 1]
        if command not in flags:
            yield " ".join(command)
        else:
            yield from (flag for flag in re.findall(FLAG, line) if flag not in flags[command])
    anywhere = set().union(*flags.values())
    for span in spans:
        if span.startswith("--"):
            yield from (flag for flag in re.findall(FLAG, span) if flag not in anywhere)


def is_ours(span):
    return span.split()[0] not in OTHER_PROGRAMS


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_commands_and_flags_exist(page, flags):
    assert list(unknown(page.read_text("utf-8"), flags)) == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Run `sheets-wordle\nlaunch`.", ["launch"]),
        ("```sh\n$ python -m sheets_wordle words drop x\n```", ["words drop"]),
        ("`sheets-wordle sync --wor x --no-daily`", ["--wor"]),
        ("`status --watch`, `launch --json` or `--loud`", ["--watch", "launch", "--loud"]),
        ("sheets-wordle is a game: `sheets-wordle --version`, `words add A b.txt`", []),
    ],
)
def test_what_does_not_exist_is_noticed(text, expected, flags):
    assert list(unknown(text, flags)) == expected
