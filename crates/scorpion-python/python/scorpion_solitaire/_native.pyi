import datetime
from collections.abc import Callable, Iterable, MutableMapping
from typing import (
    ClassVar,
    Final,
    Literal,
    Protocol,
    SupportsIndex,
    TypeAlias,
    final,
    overload,
    type_check_only,
)

from typing_extensions import Self, disjoint_base

from ._enums import BuildRule, Color, Grade, Rank, Standing, Status, Suit, Verdict
from ._events import Event
from ._faults import Face
from ._values import (
    Caution,
    Column,
    FairReview,
    ForgivingMove,
    Hint,
    Knot,
    Location,
    MarkedMove,
    RatedHint,
    Review,
    Share,
    ShortestLine,
    Solution,
    SurveyRow,
)

__all__ = [
    "VERSION",
    "Card",
    "DealId",
    "FollowedGame",
    "Game",
    "Knowledge",
    "Move",
    "Position",
    "Rules",
    "Tally",
    "View",
    "caution",
    "cautions",
    "daily",
    "describe_event",
    "event_parts",
    "fair_review",
    "finish",
    "grade",
    "hint",
    "is_rare",
    "knot",
    "mark_move",
    "marks",
    "next_winnable",
    "pick",
    "rank_moves",
    "read_event",
    "review",
    "shortest",
    "solve",
    "survey",
    "survey_each",
    "verdict",
    "why_lost",
]

_Deal: TypeAlias = DealId | SupportsIndex | str
_Rules: TypeAlias = Rules | str | None
_Seen: TypeAlias = View | Knowledge | Position | Game
_Cancel: TypeAlias = Callable[[], object] | None

VERSION: Final[str]

@type_check_only
class _Printer(Protocol):
    def text(self, text: str, /) -> None: ...

@final
class Card:
    """One of the 52 cards, from a text such as `TH` or `10♥`, or as `Card(rank, suit)`.

    Cards sort by suit, then by rank, and `Card.ALL` has them all in that order.
    """

    __match_args__ = ("rank", "suit")
    ALL: ClassVar[tuple[Card, ...]]

    @overload
    def __new__(cls, card: Card | str, /) -> Self: ...
    @overload
    def __new__(cls, rank: SupportsIndex | str, suit: Suit | str) -> Self: ...
    @staticmethod
    def from_index(index: SupportsIndex) -> Card:
        """The card with an `index`, from 0 to 51."""

    @property
    def rank(self) -> Rank:
        """The rank, which is a number from 1 to 13 too."""

    @property
    def suit(self) -> Suit:
        """The suit."""

    @property
    def color(self) -> Color:
        """The colour of the suit."""

    @property
    def index(self) -> int:
        """The card's place in the sorted deck, from 0 to 51."""

    def __lt__(self, other: Self, /) -> bool: ...
    def __le__(self, other: Self, /) -> bool: ...
    def __gt__(self, other: Self, /) -> bool: ...
    def __ge__(self, other: Self, /) -> bool: ...

@final
class Move:
    """A move, from its notation: `6H-7H` onto a card, `KS-5` to an empty column, or `deal`.

    `Move(card, to)` takes a card and its target, or the number of an empty column. A card takes
    along the cards that lie on it. `View.check` reads looser texts.
    """

    __match_args__ = ("card", "target", "column")
    DEAL: ClassVar[Move]
    COUNT: ClassVar[int]

    @overload
    def __new__(cls, move: Move | str, to: None = None, /) -> Self: ...
    @overload
    def __new__(cls, card: Card | str, to: Card | str | SupportsIndex, /) -> Self: ...
    @staticmethod
    def from_index(index: SupportsIndex) -> Move:
        """The move with an `index`, which is below `Move.COUNT`."""

    @staticmethod
    def onto_card(card: Card | str, target: Card | str) -> Move:
        """The move of a card onto another."""

    @staticmethod
    def to_empty(card: Card | str, column: int) -> Move:
        """The move of a card to an empty column."""

    @property
    def card(self) -> Card | None:
        """The card to pick up. The deal has none."""

    @property
    def target(self) -> Card | None:
        """The card that it goes onto, if any."""

    @property
    def column(self) -> int | None:
        """The empty column that it goes to, if any."""

    @property
    def index(self) -> int:
        """The move's number, the same under all rules and in every release.

        A move onto a card that is not one rank higher has none, and raises `InputError`.
        """

    def __lt__(self, other: Self, /) -> bool: ...
    def __le__(self, other: Self, /) -> bool: ...
    def __gt__(self, other: Self, /) -> bool: ...
    def __ge__(self, other: Self, /) -> bool: ...

@final
class DealId:
    """The name of a deal: a number, or a text such as `pysol:123`. It always gives the same cards.

    Adding a number gives a later deal of the same series. `int` takes a deal that is only a number.
    """

    def __new__(cls, deal: _Deal, /) -> Self: ...
    @property
    def number(self) -> int:
        """The deal's number in its series."""

    def deck(self) -> tuple[Card, ...]:
        """The 52 cards, in the order that they are dealt."""

    def __int__(self) -> int: ...
    def __add__(self, deals: int, /) -> DealId: ...
    def __radd__(self, deals: int, /) -> DealId: ...
    def __lt__(self, other: Self, /) -> bool: ...
    def __le__(self, other: Self, /) -> bool: ...
    def __gt__(self, other: Self, /) -> bool: ...
    def __ge__(self, other: Self, /) -> bool: ...

@final
class Rules:
    """A rule set, from a text such as `wasp+any-suit` or from another. The keywords change it."""

    NAMED: ClassVar[tuple[Rules, ...]]

    def __new__(
        cls,
        rules: _Rules = None,
        /,
        *,
        build: BuildRule | str | None = None,
        late_reserve: bool | None = None,
        keep_runs: bool | None = None,
        face_down: str | None = None,
        no_reserve: bool | None = None,
    ) -> Self: ...
    @staticmethod
    def all_modifiers() -> dict[str, str]:
        """Each modifier's name, with what it changes. That of `down` has an example pattern."""

    @property
    def name(self) -> str:
        """The game's name, without modifiers."""

    @property
    def modifiers(self) -> tuple[str, ...]:
        """The name of each modifier in the rule set's text."""

    @property
    def build(self) -> BuildRule:
        """Which cards one rank higher a card fits."""

    @property
    def late_reserve(self) -> bool:
        """Whether the reserve waits while another move is left."""

    @property
    def keep_runs(self) -> bool:
        """Whether finished runs stay on the table."""

    @property
    def face_down(self) -> str:
        """How many cards of each column are dealt face down, such as `3333000`."""

    @property
    def no_reserve(self) -> bool:
        """Whether the last three cards lie face up from the start."""

    @property
    def empty_takes_any(self) -> bool:
        """Whether an empty column takes every face-up card, and not only a King."""

    @property
    def column_count(self) -> int:
        """How many columns the table has."""

    @property
    def reserve_columns(self) -> tuple[int, ...]:
        """The columns that the reserve lands on, in its order."""

    def face_down_dealt(self, column: int) -> int:
        """How many cards of a column are dealt face down."""

    def fits(self, card: Card | str, target: Card | str) -> bool:
        """Whether a card may lie on a target."""

    def targets(self, card: Card | str) -> frozenset[Card]:
        """The cards that a card fits."""

    def face(self, card: Card | str) -> Card:
        """The card to draw, so that cards which play alike look alike. Moves name the real one."""

@final
class View:
    """What the player sees. It holds no face-down or reserve card, and never changes.

    It is read from its own `str`, or from any text that `Game.from_record` takes.
    """

    OBSERVATION_SIZE: ClassVar[int]

    def __new__(cls, text: str | bytes, /, rules: _Rules = None) -> Self: ...
    @property
    def rules(self) -> Rules:
        """The rules of the game."""

    @property
    def status(self) -> Status:
        """Whether the game is over."""

    @property
    def score(self) -> int:
        """From 0 to 100 for a win."""

    @property
    def columns(self) -> tuple[Column, ...]:
        """The columns, from the left."""

    @property
    def reserve(self) -> int:
        """How many cards the reserve has."""

    @property
    def cleared_suits(self) -> tuple[Suit, ...]:
        """The runs that have left the table, each by the suit of its King."""

    @property
    def cleared_cards(self) -> frozenset[Card]:
        """The cards that have left the table."""

    @property
    def face_up_cards(self) -> frozenset[Card]:
        """The cards that are face up in the columns."""

    @property
    def hidden_cards(self) -> frozenset[Card]:
        """The cards that are face down or in the reserve."""

    @property
    def built_cards(self) -> frozenset[Card]:
        """The cards that lie on a face-up card that they fit."""

    @property
    def movable_cards(self) -> frozenset[Card]:
        """The cards that have a legal move."""

    def column(self, number: int) -> Column:
        """The column with a number, from 1."""

    def locate(self, card: Card | str) -> Location | None:
        """Where a card lies, or None if it is hidden or cleared."""

    def legal_moves(self) -> list[Move]:
        """Every legal move, in a new list."""

    def legal_mask(self) -> bytearray:
        """A byte for each move's `index`: 1 if the move is legal, and else 0.

        `numpy.frombuffer(mask, bool)` makes it an array.
        """

    def observation(self) -> bytearray:
        """All of the view but its rules, in 112 bytes that `numpy.asarray` takes.

        With `i` a card's `index`, byte `i` is its column, or 0 if it is hidden, or 8 if it is
        cleared. Byte `52 + i` counts the cards under it, if it is face up. Bytes 104 to 110 count
        each column's face-down cards, and byte 111 the cards of the reserve.
        """

    def destinations(self, card: Card | str) -> tuple[int, ...]:
        """The columns that a card can move to."""

    def tap(self, card: Card | str) -> Move:
        """The move for a tapped card. Raises `IllegalMoveError` if it has none."""

    def drop(self, card: Card | str, column: int) -> Move:
        """The move for a card dropped on a column. Raises `IllegalMoveError` if it has none."""

    def check(self, move: Move | str) -> Move:
        """The legal move that a move or a text means. Raises `IllegalMoveError` if there is none.

        A text may be loose: `6h on 7h`, a drop such as `6H-3`, or a tap such as `6H`.
        """

    def resolve_by_faces(self, text: str) -> Move:
        """The legal move that a player means who types cards as they are drawn.

        If several match, it raises `IllegalMoveError`, whose `fault.choices` lists them.
        """

    def face_of(self, card: Card | str) -> Face:
        """A card as it is drawn, and what tells it from its face-up twins."""

    def is_legal(self, move: Move | str) -> bool:
        """Whether a move is legal. A text that is no move at all raises `ParseError`."""

    def is_idle(self, move: Move | str) -> bool:
        """Whether a legal move only takes a whole column to an empty one."""

    def is_stuck(self) -> bool:
        """Whether the game is lost, or its cards can only be shifted back and forth."""

    def preview(self, move: Move | str) -> tuple[Event, ...]:
        """The events of a move, up to the first that would show a hidden card."""

    def apply(self, events: Iterable[Event]) -> View:
        """The view after the events of one or more whole moves, undos or redos."""

    def to_board(self) -> str:
        """The view as a board, with a line for each column."""

    def _repr_html_(self) -> str: ...

@final
class Position:
    """Where every card is, the hidden ones too. It has no history, and never changes.

    It is read from its own `str`, or from any text of a game that names every card.
    """

    def __new__(cls, text: str | bytes, /, rules: _Rules = None) -> Self: ...
    @staticmethod
    def deal(deal: _Deal, rules: _Rules = None) -> Position:
        """The start of a deal."""

    @staticmethod
    def from_deck(cards: Iterable[Card | str], rules: _Rules = None) -> Position:
        """The start that 52 cards give, dealt in their order."""

    @staticmethod
    def from_view(view: _Seen, hidden: Iterable[Card | str]) -> Position:
        """A view with an order of its hidden cards: each column's, then the reserve's."""

    @staticmethod
    def settle(
        columns: Iterable[tuple[Iterable[Card | str], Iterable[Card | str]]],
        reserve: Iterable[Card | str] | None = None,
        rules: _Rules = None,
    ) -> tuple[Position, tuple[Event, ...]]:
        """Turns up the exposed cards and clears the finished runs of a table that you laid out.

        Each column is a pair of its face-down and its face-up cards. Absent cards count as cleared.
        """

    @property
    def view(self) -> View:
        """What the player sees."""

    @property
    def rules(self) -> Rules:
        """Short for `view.rules`."""

    @property
    def status(self) -> Status:
        """Short for `view.status`."""

    @property
    def score(self) -> int:
        """Short for `view.score`."""

    def legal_moves(self) -> list[Move]:
        """Short for `view.legal_moves()`."""

    def is_legal(self, move: Move | str) -> bool:
        """Short for `view.is_legal(move)`."""

    def legal_mask(self) -> bytearray:
        """Short for `view.legal_mask()`."""

    def observation(self) -> bytearray:
        """Short for `view.observation()`."""

    def after(self, move: Move | str) -> Position:
        """The position after a move or its text. Raises `IllegalMoveError` if it breaks a rule."""

    def peek_face_down(self, column: int) -> tuple[Card, ...]:
        """The face-down cards of a column, from the deepest."""

    def peek_reserve(self) -> tuple[Card, ...]:
        """The cards of the reserve, in the order that they are dealt."""

    def to_board(self) -> str:
        """The position as a board, with a line for each column. It shows the hidden cards."""

    def _repr_html_(self) -> str: ...
    def _repr_pretty_(self, printer: _Printer, cycle: bool, /) -> None: ...

@disjoint_base
class Game:
    """A game as a player has it: its moves, its kind, what they have seen, and its `x-` keys.

    `Game(position)` starts one from any position. A call that raises plays nothing.
    """

    __hash__: ClassVar[None]  # type: ignore[assignment]

    def __new__(cls, start: Position, /) -> Self: ...
    @staticmethod
    def deal(deal: _Deal, rules: _Rules = None) -> Game:
        """Starts a game from a deal id."""

    @staticmethod
    def from_secret(secret: bytes | bytearray, rules: _Rules = None) -> Game:
        """Starts a game that no player can work out from the view, from 32 random bytes."""

    @staticmethod
    def graded(
        seed: int, grade: Grade | str = "medium", rules: _Rules = None, *, cancel: _Cancel = None
    ) -> Game:
        """Starts a winnable deal of a grade. Pass a random seed, from 0 to 2**32 - 1."""

    @staticmethod
    def daily(
        day: datetime.date | str,
        grade: Grade | str = "medium",
        rules: _Rules = None,
        *,
        cancel: _Cancel = None,
    ) -> Game:
        """Starts the winnable deal of a day, the same for everyone."""

    def next_game(self, seed: int, *, cancel: _Cancel = None) -> Game:
        """A new game from a random seed, with this one's rules, grade, faces and forgiving."""

    @staticmethod
    def from_record(text: str | bytes, rules: _Rules = None) -> Game:
        """Reads a record, deal id, position or board. `rules` are for a text that names none.

        A text with an `XX`, or the record of a `FollowedGame`, gives a `FollowedGame`.
        """

    def to_record(self) -> str:
        """The whole game as a text to store. It gives the hidden cards away."""

    @property
    def deal_id(self) -> DealId | None:
        """The deal of its cards. None after a position, a secret or a forgiven move."""

    @property
    def original_deal(self) -> DealId | None:
        """The deal that the game began as, even if forgiving has moved its cards since."""

    @property
    def grade(self) -> Grade | None:
        """The grade that the deal was picked for."""

    @property
    def day(self) -> datetime.date | None:
        """The day whose deal it is."""

    @property
    def best_win(self) -> int | None:
        """The fewest moves in which it was won. Undo and restart leave that as it is."""

    @property
    def has_faces(self) -> bool:
        """Whether its sentences and `play_typed` name cards as `Rules.face` draws them."""

    @has_faces.setter
    def has_faces(self, faces: bool) -> None: ...
    def make_forgiving(self) -> None:
        """Makes it a game in which a guess does not lose. It is not for contests or daily deals.

        If a move would lose, the unseen cards first take an order that keeps the game winnable,
        where there is one.
        """

    @property
    def is_forgiving(self) -> bool:
        """Whether the game forgives."""

    @property
    def last_move_forgiven(self) -> bool:
        """Whether the move that was just played was forgiven. Tell the player if so."""

    @property
    def start(self) -> Position:
        """The position before the first move."""

    @property
    def position(self) -> Position:
        """The position now, hidden cards included."""

    @property
    def view(self) -> View:
        """What the player sees now."""

    @property
    def rules(self) -> Rules:
        """Short for `view.rules`."""

    @property
    def status(self) -> Status:
        """Short for `view.status`."""

    @property
    def score(self) -> int:
        """Short for `view.score`."""

    @property
    def moves(self) -> tuple[Move, ...]:
        """The moves played, from the first."""

    @property
    def undone(self) -> tuple[Move, ...]:
        """The moves that `redo` would play, in that order."""

    @property
    def standing(self) -> Standing:
        """How the game stands, by what the player can see."""

    @property
    def extras(self) -> MutableMapping[str, str]:
        """Your own data in the record, under keys such as `x-seconds`. Changes go to the game."""

    def legal_moves(self) -> list[Move]:
        """Short for `view.legal_moves()`."""

    def is_legal(self, move: Move | str) -> bool:
        """Short for `view.is_legal(move)`."""

    def legal_mask(self) -> bytearray:
        """Short for `view.legal_mask()`."""

    def observation(self) -> bytearray:
        """Short for `view.observation()`."""

    def play(self, move: Move | str) -> tuple[Event, ...]:
        """Plays a move or its text, forgiving it if the game forgives, and returns what happened.

        It forgets the undone moves, unless it is the first of them. Raises `IllegalMoveError` if
        the move breaks a rule.
        """

    def play_moves(self, moves: str | Iterable[Move | str]) -> None:
        """Plays a written list of moves, or several moves: all of them, or none."""

    def undo(self) -> tuple[Event, ...]:
        """Takes the last move back, if there is one, and returns the events that reverse it."""

    def redo(self) -> tuple[Event, ...]:
        """Plays the last undone move again, if there is one, and returns its events."""

    def restart(self) -> None:
        """Undoes every move. They can be redone until another is played."""

    def go_to(self, moves: int) -> None:
        """Undoes or redoes moves until so many are played."""

    @property
    def knowledge(self) -> Knowledge:
        """What the player knows now, with every card that they saw before an undo or a restart."""

    def knowledge_before(self, number: int) -> Knowledge:
        """What the player knew when they chose the move of a number, from 1."""

    def play_typed(self, text: str) -> tuple[ForgivingMove, ...]:
        """Plays the move or the moves that a player typed, with the cards as they are drawn."""

    def play_forgiving(
        self,
        move: Move | str,
        *,
        max_nodes: int | None = None,
        max_memory: int | None = None,
        cancel: _Cancel = None,
    ) -> ForgivingMove:
        """Makes the game forgiving, and plays a move within limits."""

    def undo_all(self) -> tuple[Event, ...]:
        """As `restart`, and returns the events that a client needs to follow it."""

    def copy(self) -> Game:
        """An equal game that changes on its own."""

    def at(self, moves: int) -> Game:
        """A copy, undone or redone until so many moves are played."""

    def __copy__(self) -> Game: ...
    def _repr_html_(self) -> str: ...
    def _extra_keys(self) -> list[str]: ...
    def _extra(self, key: str) -> str | None: ...
    def _set_extra(self, key: str, value: str) -> None: ...
    def _remove_extra(self, key: str) -> str | None: ...

@final
class Knowledge:
    """What the player knows: a view, and those of its hidden cards that they have seen.

    It never changes. It is made from a view, which knows none, or read from its own `str` or a
    record. Every card that a position or a board names is known, even if it has no `XX`.
    """

    def __new__(cls, source: Knowledge | View | str | bytes, /, rules: _Rules = None) -> Self: ...
    @property
    def view(self) -> View:
        """What the player sees now."""

    @property
    def reserve(self) -> tuple[Card | None, ...]:
        """The reserve, in the order that it is dealt, with None for an unknown card."""

    @property
    def unknown_cards(self) -> frozenset[Card]:
        """The hidden cards whose places are not known."""

    def face_down(self, column: int) -> tuple[Card | None, ...]:
        """The face-down cards of a column, from the deepest, with None for an unknown one."""

    def face_of(self, card: Card | str) -> Face:
        """A card as it is drawn, and what tells it from the twins whose places are known."""

    def apply(self, events: Iterable[Event]) -> Knowledge:
        """As `View.apply`, and remembers the cards that an undo or `undo_all` hides again."""

    def to_board(self) -> str:
        """The knowledge as a board, with a line for each column and `XX` for each unknown card."""

    def _repr_html_(self) -> str: ...

@final
class FollowedGame(Game):
    """A game on another table, whose hidden cards are learnt as its moves show them.

    It starts from what is known, or is read from a board or its own record. A call that needs an
    unknown card raises `InputError`.
    """

    def __new__(cls, source: Knowledge | View | str | bytes, /, rules: _Rules = None) -> Self: ...
    def to_game(self) -> Game | None:
        """The whole game, to solve or review. None while two or more cards are unknown."""

    def play(
        self, move: Move | str, shown: Iterable[Card | str] | None = None
    ) -> tuple[Event, ...]:
        """Plays a move, and returns what happened.

        The unknown cards that it shows are named in the order of its events, in its text
        (`deal=QH4D8D`) or in `shown`. A `ShowError` has the column of the next one to ask for.
        """

    def forget(self, card: Card | str) -> bool:
        """Makes a hidden card and those drawn like it unknown, and tells whether any was known.

        If so, the undone moves are dropped. To correct a wrong name, undo its move first.
        """

@final
class Tally:
    """The counts of a survey. Those of the same question add up, so threads can share the deals."""

    @property
    def deals(self) -> int:
        """How many deals were counted."""

    @property
    def winnable(self) -> int:
        """How many can be won."""

    @property
    def unwinnable(self) -> int:
        """How many cannot be won."""

    @property
    def unknown(self) -> int:
        """How many the limits left undecided."""

    @property
    def nodes(self) -> int:
        """How many positions the solver visited in all."""

    @property
    def winnable_share(self) -> Share:
        """The share of all deals that can be won."""

    @property
    def grades(self) -> dict[Grade, int] | None:
        """How many have each grade, if that was the question."""

    @property
    def won_by_hints(self) -> int | None:
        """How many the hints won, if that was the question."""

    @property
    def won_share(self) -> Share | None:
        """The share of all deals that the hints win, if that was the question."""

    def __add__(self, other: Tally, /) -> Tally: ...
    def __radd__(self, other: int, /) -> Tally: ...

def solve(
    position: Position | Game,
    /,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> Solution:
    """Whether a player who sees every card can win from here, and with which moves.

    In a game, the hidden cards that the moves name then count as seen.
    """

def shortest(
    position: Position | Game,
    /,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> ShortestLine:
    """The winning line with the fewest moves, or the best that the limits let it find."""

def knot(position: Position | Game, /) -> Knot | None:
    """A few cards that wait for each other and so prove the game lost, if there are such."""

def verdict(
    game: Game,
    /,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> Verdict:
    """Whether a game can still be won. It names no card."""

def why_lost(
    game: Game,
    /,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> Knot | None:
    """The knot of a game. The hidden cards that it names then count as seen."""

def next_winnable(
    deal: _Deal,
    rules: _Rules = None,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> DealId:
    """The first deal that is proved winnable, counting on from `deal` itself."""

def hint(
    view: _Seen,
    /,
    *,
    effort: int | None = None,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> Hint | None:
    """The move to suggest, from what the player sees or knows. None if no move makes progress."""

def rank_moves(
    view: _Seen,
    /,
    *,
    effort: int | None = None,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> tuple[RatedHint, ...]:
    """Every legal move, the best first, with what it does and how safe it is."""

def cautions(view: _Seen, move: Move | str, /) -> tuple[Caution, ...]:
    """The classic mistakes that a legal move makes. This takes no search."""

def caution(
    view: _Seen,
    move: Move | str,
    /,
    *,
    effort: int | None = None,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> Caution | None:
    """The first of a legal move's cautions, unless the move is the hint."""

def finish(
    view: _Seen,
    /,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> tuple[Move, ...] | None:
    """The moves that win once no card is hidden. None if a card is hidden, or no line wins."""

def review(
    game: Game,
    /,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> Review:
    """Where a game was lost, as a player who sees every card would say."""

def fair_review(
    game: Game,
    /,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> FairReview:
    """Where a game was lost, and whether by a mistake or by bad luck, given what the player saw."""

def marks(
    game: Game,
    /,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> tuple[MarkedMove, ...]:
    """Every move of a game, with how good it was by what the player could see."""

def mark_move(
    game: Game,
    number: int,
    /,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> MarkedMove:
    """The move of a number, from 1, with the mark that `marks` would give it."""

def grade(
    start: Position | Game,
    /,
    *,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> Grade | None:
    """How hard a position, or a game's start, is for a model player. None if it cannot be won."""

def is_rare(grade: Grade | str, rules: _Rules = None) -> bool:
    """Whether the rules hardly have a grade, so that a pick may give up. This takes no search."""

def pick(
    seed: int, rules: _Rules = None, *, grade: Grade | str = "medium", cancel: _Cancel = None
) -> DealId:
    """A winnable deal of a grade. A seed, from 0 to 2**32 - 1, always gives the same one."""

def daily(
    date: datetime.date | str,
    rules: _Rules = None,
    *,
    grade: Grade | str = "medium",
    cancel: _Cancel = None,
) -> DealId:
    """The winnable deal of a day, the same for everyone. A text is written `2027-01-31`."""

def survey(
    deals: Iterable[_Deal] | str,
    rules: _Rules = None,
    *,
    question: Literal["winnable", "grades", "hints", "forgiven-hints"] = "winnable",
    effort: int | None = None,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> Tally:
    """Counts the deals that can be won, of an iterable or of a text such as `pysol:1..1000`.

    The question `grades` also grades them, and `hints` plays them by the hints of `effort`.
    `forgiven-hints` does so in forgiving games.
    """

def survey_each(
    deals: Iterable[_Deal] | str,
    rules: _Rules = None,
    *,
    question: Literal["winnable", "grades", "hints", "forgiven-hints"] = "winnable",
    effort: int | None = None,
    max_nodes: int | None = None,
    max_memory: int | None = None,
    cancel: _Cancel = None,
) -> list[SurveyRow]:
    """As `survey`, but gives a row of plain values for each deal, ready for a data frame."""

def read_event(json: str) -> Event:
    """The event that a JSON object stands for."""

def describe_event(json: str) -> str:
    """The words for the event that a JSON object stands for."""

def event_parts(json: str) -> tuple[str | Card, ...]:
    """Those words, with their cards set apart."""
