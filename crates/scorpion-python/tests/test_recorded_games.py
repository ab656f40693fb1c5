"""The games that every binding replays, with Rust's results."""

import datetime
import json
from pathlib import Path

import pytest

import scorpion_solitaire as scorpion
from scorpion_solitaire import Event, Game, Position, ScorpionError, View

FILE = Path(__file__).parents[2] / "scorpion-bindings/tests/recorded-games.json"
RECORDED = json.loads(FILE.read_text("utf-8"))


def start(how):
    if "deal" in how:
        return Game.deal(how["deal"], how["rules"])
    if "secret" in how:
        return Game.from_secret(bytes(how["secret"]), how["rules"])
    return Game(Position(how["position"]))


def texts(values):
    return [str(value) for value in values]


def changes(game, change):
    client = game.view
    events = change()
    sent = json.loads(json.dumps([event.to_dict() for event in events]))
    received = tuple(map(Event.from_dict, sent))
    assert received == events
    assert client.apply(received) == game.view
    assert [event.pop("text") for event in sent] == texts(events)
    return {"events": sent or None, "view": str(game.view)}


def plain_view(view):
    assert View(str(view)) == View(view.to_board()) == view
    return {
        "rules": str(view.rules),
        "columns": [
            {"number": column.number, "faceDown": column.face_down, "faceUp": texts(column.face_up)}
            for column in view.columns
        ],
        "reserve": view.reserve,
        "cleared": list(view.cleared_suits),
        "movable": texts(sorted(view.movable_cards)),
        "status": view.status,
        "score": view.score,
        "text": str(view),
    }


def plain_review(review):
    if review.number is None:
        return {"type": review.kind}
    moves = {"played": str(review.played), "better": str(review.better)}
    return {"type": review.kind, "number": review.number, **moves}


def take(game, step):
    match step:
        case {"call": "play", "move": move}:
            try:
                return {"move": move, **changes(game, lambda: game.play(move))}
            except ScorpionError as error:
                return {"move": move, "error": error.code}
        case {"call": "undo"}:
            return changes(game, game.undo)
        case {"call": "redo"}:
            return changes(game, game.redo)
        case {"call": "view"}:
            legal = texts(game.legal_moves())
            return {"view": plain_view(game.view), "legal": legal, "stuck": game.view.is_stuck()}
        case {"call": "solve"}:
            knot = scorpion.knot(game)
            cards = knot and texts(sorted(knot.cards))
            return {"verdict": scorpion.solve(game).verdict, "knot": cards}
        case {"call": "hint", "effort": effort}:
            hint = scorpion.hint(game.view, effort=effort)
            assert hint
            return {"effort": effort, "move": str(hint.move), "reason": hint.reason.kind}
        case {"call": "grade"}:
            return {"grade": scorpion.grade(game)}
        case {"call": "fair-review"}:
            review = scorpion.fair_review(game)
            outcome = plain_review(review.outcome)
            return {"outcome": outcome, "blame": review.blame, "lostBy": review.lost_by}
    pytest.fail(f"{step} is no known step")


@pytest.mark.parametrize("recorded", RECORDED["games"])
def test_a_game_gives_rusts_results(recorded):
    game = start(recorded["start"])
    for step in recorded["steps"]:
        assert {"call": step["call"], **take(game, step)} == step
    assert str(game.position) == recorded["end"]


@pytest.mark.parametrize("recorded", RECORDED["daily"])
def test_a_day_gives_rusts_deal(recorded):
    date = datetime.date.fromisoformat(recorded["date"])
    deal = scorpion.daily(date, recorded["rules"], grade=recorded["grade"])
    assert str(deal) == recorded["deal"]
