"""The flags that commands share. Those for the game's settings come from their declarations."""

import inspect
from collections.abc import Callable, Collection
from datetime import date
from pathlib import Path
from typing import Annotated, Any, TypeVar

import typer

from sheets_wordle.errors import Problem
from sheets_wordle.game.settings import OPTIONS, Option, Value

Which = Annotated[
    str | None,
    typer.Option(
        "--spreadsheet", metavar="NAME", help="Its title, URL or ID, when there is more than one."
    ),
]
Credentials = Annotated[
    Path | None,
    typer.Option("--credentials", metavar="FILE", help="A service-account key or OAuth client."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]


def day(text: str) -> date:
    """A flag's date. 03/04/2027 is in March in one school and in April in another."""
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        message = f"“{text}” is not a date as year-month-day, such as 2027-01-31."
        raise typer.BadParameter(message) from None


Command = TypeVar("Command", bound=Callable[..., None])


def with_settings(names: Collection[str] = OPTIONS) -> Callable[[Command], Command]:
    """Turn a command's `**settings` into one flag for each. Read them with `chosen`."""

    def decorate(command: Command) -> Command:
        signature = inspect.signature(command)
        own = [each for each in signature.parameters.values() if each.kind != each.VAR_KEYWORD]
        added = [_parameter(name, OPTIONS[name]) for name in names]
        keywords = [each.replace(kind=each.KEYWORD_ONLY) for each in (*added, *own)]
        command.__signature__ = signature.replace(parameters=keywords)  # type: ignore[attr-defined]
        command.__annotations__ = {each.name: each.annotation for each in keywords}
        return command

    return decorate


def chosen(flags: dict[str, Any]) -> dict[str, Value]:
    """The settings that were given. A value that a setting does not take is wrong usage."""
    changes: dict[str, Value] = {}
    for name, given in flags.items():
        try:
            if given is not None:
                changes[name] = given if isinstance(given, bool) else OPTIONS[name].parse(given)
        except Problem as problem:
            raise typer.BadParameter(str(problem), param_hint=_flag(name)) from None
    return changes


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _parameter(name: str, option: Option) -> inspect.Parameter:
    flag = _flag(name)
    annotation: Any
    if option.is_switch:
        switch = typer.Option(f"{flag}/--no-{flag[2:]}", help=option.help, show_default=False)
        annotation = Annotated[bool | None, switch]
    else:
        choices = list(option.choices or ())
        takes = f" One of: {option.expects or ', '.join(choices)}." if choices else ""
        valued = typer.Option(
            flag,
            metavar="N" if option.expects else name.upper(),
            help=option.help + takes,
            autocompletion=lambda incomplete: [c for c in choices if c.startswith(incomplete)],
        )
        annotation = Annotated[str | None, valued]
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=annotation
    )
