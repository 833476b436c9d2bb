"""Options that several commands share."""

import argparse
from pathlib import Path

from rulepress import resources


def add_encoding(parser: argparse.ArgumentParser, default: str = "a guess") -> None:
    about = f"of a file that is not Unicode: a code page, such as windows-1251, or a language (default: {default})"
    parser.add_argument("--encoding", metavar="E", type=_code_page, help=about)


def _code_page(name: str) -> str:
    from rulepress.files import code_page_named

    if code_page := code_page_named(name) or _windows_code_page(name):
        return code_page
    raise argparse.ArgumentTypeError(
        "expected a code page, such as windows-1251 or mac-roman, or a language, such as ru"
    )


def _windows_code_page(tag: str) -> str | None:
    from rulepress.book.language import Language
    from rulepress.files import code_pages_of

    if (language := Language.parse(tag)) is None:
        return None
    locale = language.locale
    if locale.language == "zh":
        return "cp950" if locale.script == "Hant" else "gbk"
    if locale.language == "sr":
        return "cp1250" if locale.script == "Latn" else "cp1251"
    return next((name for name in code_pages_of(locale.language) if name.startswith("cp")), None)


def add_project(parser: argparse.ArgumentParser) -> None:
    about = "the project's folder, which holds content/ (default: the current one)"
    parser.add_argument("project", metavar="DIR", nargs="?", type=Path, default=Path(), help=about)


def add_book(parser: argparse.ArgumentParser) -> None:
    about = "the project whose rules apply (default: the current one, or else the bundled book)"
    parser.add_argument("--book", metavar="DIR", type=Path, help=about)


def chosen_book(arguments: argparse.Namespace) -> Path:
    from rulepress.source.layout import book_file

    book: Path | None = arguments.book
    return book or (Path() if book_file(Path()) else resources.BUNDLED)
