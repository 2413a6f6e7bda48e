"""Prints users' text as text."""

from rich.console import Console


def plain_console() -> Console:
    """Names are never read as markup, and a log's lines are not wrapped."""
    width = None if Console().is_terminal else 400
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True, width=width)
