"""Writes pickles of every type, for later releases to open.

Run it with a release installed, and keep what it prints as `pickles-VERSION.jsonl` beside it.
"""

import base64
import dataclasses
import json
import pickle
from collections.abc import Iterator, Mapping
from enum import Enum

import scorpion_solitaire as scorpion
from scorpion_solitaire import Card, DealId, Game, Move, Position, Rules, Suit

# The oldest, the first with `__newobj__`, and the newest. They rebuild objects in different ways.
PROTOCOLS = (0, 2, 5)

COUNTS = ("deals", "winnable", "unwinnable", "unknown", "nodes", "grades", "won_by_hints")


def describe(value: object) -> object:
    """All that a value holds, as plain data. A dict has a `type`, and its parts by name."""
    parts: Mapping[str, object]
    match value:
        case Enum():
            parts = {"name": value.name, "value": value.value}
        case None | int() | float() | str():
            return value
        case tuple():
            return [describe(item) for item in value]
        case frozenset():
            return describe(tuple(sorted(value)))
        case Mapping():
            parts = {"items": tuple(value.items())}
        case Game():
            parts = {"record": value.to_record()}
        case scorpion.Tally():
            parts = {name: getattr(value, name) for name in COUNTS}
        case Exception():
            parts = {"args": value.args, **vars(value)}
        case _ if dataclasses.is_dataclass(value):
            parts = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
        case _:
            parts = {"text": str(value)}
    return {"type": type(value).__name__} | {name: describe(part) for name, part in parts.items()}


def games() -> Iterator[object]:
    game = Game.deal(3)
    game.play_moves("4C-5C deal")
    game.undo()
    game.extras["x-name"] = "Zoë ♥"
    yield from (game, game.extras, game.position, game.view, Game(game.position))
    yield from (game.view.column(1), game.view.locate("4C"))
    yield Game.from_secret(bytes(range(32)), "wasp+any-suit")
    yield Position.deal("pysol:123", "wasp-ii+same-color")
    game.restart()
    game.play_moves(scorpion.solve(game).moves)
    yield from (game, game.view)


def small_values() -> Iterator[object]:
    card = Card("TH")
    yield from (card, Move("6H-7H"), Move("KS-5"), Move.DEAL)
    yield from (DealId(2**64 - 1), DealId("pysol:123"))
    yield from (Rules.NAMED, Rules("wasp+alternate-color+late-reserve+keep-runs"))
    yield from (scorpion.Event(), scorpion.Moved(card, 6, 5, 1), scorpion.Cleared(Suit.CLUBS, 2))
    for event in (scorpion.TurnedUp, scorpion.TurnedDown, scorpion.Dealt, scorpion.Undealt):
        yield event(card, 3)
    yield scorpion.Restored(Suit.SPADES, 4)
    yield scorpion.Restored(Suit.SPADES, 4, tuple(Card(f"{rank}H") for rank in "KQJT98765432A"))
    for name in vars(scorpion)["__all__"]:
        item = getattr(scorpion, name)
        if isinstance(item, type) and issubclass(item, Enum):
            yield tuple(item)


def answers() -> Iterator[object]:
    game, hasty = Game.deal(3), Game.deal(19)
    hasty.play("deal")
    yield from (scorpion.solve(game), scorpion.solve(game, max_nodes=5))
    yield scorpion.shortest(game, max_nodes=2000)
    yield scorpion.knot(Game.deal(1))
    yield from (scorpion.hint(game, effort=0), scorpion.rank_moves(game, effort=1)[0])
    yield scorpion.cautions(game, "deal")
    yield from (scorpion.review(hasty), scorpion.fair_review(hasty), scorpion.marks(hasty))
    yield scorpion.survey("1..20").winnable_share
    for question in ("winnable", "grades", "hints"):
        yield scorpion.survey("1..20", question=question, effort=0 if question == "hints" else None)


def knowing() -> Iterator[object]:
    game = Game.deal(3)
    followed = scorpion.FollowedGame(game.view)
    followed.play("4C-5C")
    followed.play("deal", game.position.peek_reserve())
    followed.undo()
    yield from (followed, followed.knowledge, scorpion.Knowledge(str(game.position)))
    yield scorpion.ForgivingMove(events=game.play("deal"), forgiven=True)
    yield scorpion.survey("1..20", question="forgiven-hints", effort=0)
    yield scorpion.ShowError("unnamed-card", "name the card", 3)


def as_data() -> Iterator[object]:
    view = Game.deal(3, "scorpion+any-suit").view
    yield view.face_of("6C")
    yield scorpion.find_moves("Play 4c-5c.")
    try:
        view.resolve_by_faces("AS-2S")
    except scorpion.IllegalMoveError as error:
        yield error


def errors() -> Iterator[object]:
    yield scorpion.ScorpionError("internal", "a fault")
    yield scorpion.IllegalMoveError("wrong-suit", "the suits differ")
    yield scorpion.InputError("bad-card", "no such card")
    yield scorpion.ParseError("bad-text", "no such move", 2, 7, "write it as 6H-7H")
    yield scorpion.SearchError("cancelled", "the search was cancelled")
    yield scorpion.NotationWarning("each line was read as a column")


if __name__ == "__main__":
    for value in (*games(), *small_values(), *answers(), *knowing(), *as_data(), *errors()):
        pickles = [base64.b64encode(pickle.dumps(value, each)).decode() for each in PROTOCOLS]
        print(json.dumps({"value": describe(value), "pickles": pickles}))
