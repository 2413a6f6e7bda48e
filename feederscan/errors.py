"""Errors that a user can act on. Each message is one sentence that names the file and the cause."""


class FeederscanError(Exception):
    """Printed without a traceback; the command exits with status 1."""


class BadFileError(FeederscanError):
    """The content cannot be used, and reading the same bytes again will not help."""


class StorageError(FeederscanError):
    """A folder or bucket did not answer as it should. A later try may work."""


class MissingError(StorageError):
    """There is no such file or object."""
