from ._enums import ErrorCode
from ._faults import Fault
from ._native import Card


class ScorpionError(Exception):
    """The base of the library's exceptions. Branch on `code`, as the words may change."""

    code: ErrorCode
    message: str
    """The cause, in words that are fit to show to a player."""
    fault: Fault | None = None
    """The cause as data, for a refused move or a fault in a text."""
    parts: tuple[str | Card, ...] = ()
    """The message with its cards set apart, for a refused move."""

    def __init__(self, code: ErrorCode | str, message: str) -> None:
        self.code = ErrorCode(code)
        self.message = message
        # Unpickling calls the class with these.
        super().__init__(self.code.value, message)

    def __str__(self) -> str:
        return self.message


class IllegalMoveError(ScorpionError, ValueError):
    """A move breaks the rule that `code` names."""


class InputError(ScorpionError, ValueError):
    """An argument is of the right type, but is not what the call needs."""


class ParseError(InputError):
    """A text has a fault at a `line` and `column`, both from 1. `help` says what would be right."""

    line: int
    column: int
    help: str

    def __init__(
        self, code: ErrorCode | str, message: str, line: int, column: int, help: str
    ) -> None:
        super().__init__(code, message)
        self.line = line
        self.column = column
        self.help = help
        self.args = (*self.args, line, column, help)

    def __str__(self) -> str:
        return f"line {self.line}, column {self.column}: {self.message}"


class ShowError(InputError):
    """A move does not name the cards that it shows, or names them wrongly."""

    column: int | None
    """The column of the card that is unnamed or wrong. A name too many has none."""

    def __init__(self, code: ErrorCode | str, message: str, column: int | None) -> None:
        super().__init__(code, message)
        self.column = column
        self.args = (*self.args, column)


class SearchError(ScorpionError):
    """A search has no answer: it reached a limit, was cancelled, or ran out of deals."""


class NotationWarning(UserWarning):
    """Reading a board took an assumption that its writer may not have meant."""

    kind: str = "other"
    """The permanent name of the assumption, such as `short-rows`."""
