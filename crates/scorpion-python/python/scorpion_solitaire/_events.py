import json
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, ClassVar

from ._enums import ErrorCode, Suit
from ._errors import InputError
from ._native import Card, describe_event, event_parts, read_event

# `from` is no name for a field in Python.
_KEYS = {"from_column": "from", "to_column": "to"}


@dataclass(frozen=True, slots=True)
class Event:
    """One visible step of a move or an undo. It concerns the last cards of its column."""

    _type: ClassVar[str]

    @staticmethod
    def from_dict(data: Mapping[str, Any]) -> "Event":
        """Reads what `to_dict`, or the JavaScript package, wrote."""
        try:
            text = json.dumps({**data})
        except (TypeError, ValueError, RecursionError) as error:
            raise InputError(ErrorCode.BAD_EVENTS, f"not an event: {error}") from None
        return read_event(text)

    def to_dict(self) -> dict[str, Any]:
        """The event as plain data for JSON, in the form that the JavaScript package has."""
        return {**json.loads(self._to_json()), "text": str(self)}

    @property
    def parts(self) -> tuple[str | Card, ...]:
        """The words, with their cards set apart."""
        return event_parts(self._to_json())

    def _to_json(self) -> str:
        data = {"type": self._type}
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not None:
                data[_KEYS.get(field.name, field.name)] = value
        return json.dumps(data, default=str)

    def __str__(self) -> str:
        return describe_event(self._to_json())


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A card and those on it, `count` in all, go to another column."""

    _type = "moved"
    card: Card
    count: int
    from_column: int
    to_column: int


@dataclass(frozen=True, slots=True)
class TurnedUp(Event):
    """A face-down card is turned up."""

    _type = "turned-up"
    card: Card
    column: int


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """A card of the reserve lands on a column."""

    _type = "dealt"
    card: Card
    column: int


@dataclass(frozen=True, slots=True)
class Cleared(Event):
    """A finished run leaves the table. `suit` is that of its King."""

    _type = "cleared"
    suit: Suit
    column: int


@dataclass(frozen=True, slots=True)
class TurnedDown(Event):
    """An undo turns a card face down again."""

    _type = "turned-down"
    card: Card
    column: int


@dataclass(frozen=True, slots=True)
class Undealt(Event):
    """An undo takes a card back into the reserve."""

    _type = "undealt"
    card: Card
    column: int


@dataclass(frozen=True, slots=True)
class Restored(Event):
    """An undo brings a cleared run back. `suit` is that of its King."""

    _type = "restored"
    suit: Suit
    column: int
    cards: tuple[Card, ...] | None = None
    """The run from King to Ace, if its cards are not all of `suit`."""
