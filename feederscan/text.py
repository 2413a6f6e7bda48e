"""Keeps control characters in users' names from acting on a terminal or a log."""


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)
