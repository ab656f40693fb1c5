"""What a frontend with words of its own reads: faults and faces."""

from dataclasses import dataclass, field

from ._enums import Suit
from ._native import Card, Move, Rules


@dataclass(frozen=True, kw_only=True)
class Choice:
    """One of the moves that a text could mean, and its columns."""

    move: Move
    from_column: int
    to_column: int


@dataclass(frozen=True, kw_only=True)
class Fault:
    """Why a move or a text is refused. The fields that its kind lacks are None."""

    kind: str
    """The permanent name of the kind, such as `already-on-target`. Later releases may add kinds."""
    card: Card | None = None
    target: Card | None = None
    cards: frozenset[Card] | None = None
    missing: frozenset[Card] | None = None
    column: int | None = None
    to: int | None = None
    suit: Suit | None = None
    number: int | None = None
    found: int | None = None
    expected: int | None = None
    waiting: Move | None = None
    rules: Rules | None = None
    expected_rules: Rules | None = None
    choices: tuple[Choice, ...] | None = None
    reason: "Fault | None" = None
    """Why the move with the `number` is refused."""


@dataclass(frozen=True, kw_only=True)
class Face:
    """A card as it is drawn, and what tells it from its twins: the cards drawn the same."""

    card: Card
    place: str | None
    """`column`, `row`, `reserve`, `hidden` or `cleared`, if a twin could be taken for it."""
    column: int | None
    number: int | None
    """Its row, counting face-down cards, or its turn in the reserve. Both are from 1."""
    text: str = field(compare=False)
    """All of it in English, such as `9S (column 3)`."""

    def __str__(self) -> str:
        return self.text
