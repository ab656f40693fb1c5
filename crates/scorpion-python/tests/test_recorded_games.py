"""The games that every binding replays, with Rust's results."""

import datetime
import json
import pickle
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

import scorpion_solitaire as scorpion
from scorpion_solitaire import DealId, Event, Game, Knowledge, Position, Rules, ScorpionError, View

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


def hidden(game):
    face_down = [game.position.peek_face_down(column.number) for column in game.view.columns]
    return [card for cards in (*face_down, game.position.peek_reserve()) for card in cards]


def settle(game, _):
    position = game.position
    columns = [
        (position.peek_face_down(column.number), [*column.face_up]) for column in game.view.columns
    ]
    columns[1][1].extend(columns[0][1])
    columns[0][1].clear()
    settled, events = Position.settle(columns, position.peek_reserve(), game.rules)
    return [len(events), settled]


def notices(game, text):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        View(text, game.rules)
    return [len(caught)]


def caution(game, move):
    found = scorpion.caution(game, move, effort=1)
    return [found.kind] if found else []


def knot(game, _):
    found = scorpion.knot(game)
    return sorted(found.cards) if found else []


def review(game, _):
    found = scorpion.review(game)
    return [found.number, found.better] if found.number else []


def restart_and_play(game, move):
    copy = game.at(0)
    copy.play(move)
    return [Game.from_record(copy.to_record()).knowledge]


def advise(known):
    hint = scorpion.hint(known, effort=1)
    assert hint
    rated = scorpion.rank_moves(known, effort=1)
    kept = [each.safety.kept for each in rated]
    return [hint.move, *(each.move for each in rated), *kept, *caution(known, "deal")]


def follow(source, script):
    followed = scorpion.FollowedGame(source)
    said: list[object] = []
    for step in script.split():
        try:
            if step in ("undo", "redo", "restart"):
                getattr(followed, step)()
            elif step.startswith("forget:"):
                said.append(json.dumps(followed.forget(step[-2:])))
            else:
                followed.play(step)
        except scorpion.ShowError as error:
            said += [error.code, error.column or 0]
        except scorpion.IllegalMoveError as error:
            said += [error.code, 0]
    saved = scorpion.FollowedGame(followed.to_record())
    assert saved == followed
    said += [len(saved.moves), len(saved.undone), saved.knowledge]
    whole = saved.to_game()
    return [*said, whole.position] if whole else said


def play_forgiving(game, move):
    copy = game.copy()
    played = copy.play_forgiving(move)
    return [json.dumps(played.forgiven), len(played.events), copy.position]


def known_count(known):
    return len(known.view.hidden_cards - known.unknown_cards)


def session_step(game, step):
    """The game that a step starts, or its words, or None if it only changes the game."""
    match step:
        case ["deal", deal]:
            return Game.deal(deal, game.rules)
        case ["graded", seed, grade]:
            return Game.graded(int(seed), grade, game.rules)
        case ["daily", day, grade]:
            return Game.daily(day, grade, game.rules)
        case ["next", seed]:
            return game.next_game(int(seed))
        case ["save"]:
            return Game.from_record(game.to_record())
        case ["forgive"]:
            game.make_forgiving()
        case ["real"]:
            game.has_faces = False
        case ["undo"]:
            game.undo()
        case ["go", moves]:
            game.go_to(int(moves))
        case ["typed", text]:
            game.play_typed(text.replace(";", " "))
        case ["play", move]:
            game.play(move)
            return [json.dumps(game.last_move_forgiven)]
        case ["kind"]:
            labels = (game.original_deal, game.grade, game.day, game.best_win)
            flags = map(json.dumps, (game.is_forgiving, game.has_faces))
            return [*("-" if label is None else label for label in labels), *flags]
        case ["known", number]:
            return [known_count(game.knowledge_before(int(number)))]
        case ["standing"]:
            return [game.standing]
        case ["verdict"]:
            return [scorpion.verdict(game)]
        case ["why-lost"]:
            found = scorpion.why_lost(game)
            return sorted(found.cards) if found else ["-"]
        case ["hint"]:
            return [scorpion.hint(game)]
        case _:
            pytest.fail(f"{step} is no known step")
    return None


def session(game, script):
    game = Game.deal(3, game.rules)
    said: list[object] = []
    for step in script.split():
        try:
            answer = session_step(game, step.split(":"))
        except ScorpionError as error:
            answer = [error.code]
        if isinstance(answer, Game):
            game, answer = answer, None
        said += ["/", *(answer or [len(game.moves), len(game.undone), known_count(game.knowledge)])]
    return said[1:]


def cards_in(parts):
    return ["/", *(part for part in parts if not isinstance(part, str))]


def fault_words(fault):
    if fault is None:
        return []
    cards = [fault.card, fault.target, *sorted(fault.cards or []), *sorted(fault.missing or [])]
    numbers = [fault.column, fault.to, fault.number, fault.found, fault.expected]
    choices = [f"{it.move} {it.from_column} {it.to_column}" for it in fault.choices or []]
    fields = [value for value in cards + numbers if value is not None]
    return [fault.kind, *fields, *choices, *fault_words(fault.reason)]


def or_refusal(act, text):
    try:
        return [act(text.replace(";", "\n"))]
    except ScorpionError as error:
        copy = pickle.loads(pickle.dumps(error))
        return [copy.code, *fault_words(copy.fault), *cards_in(copy.parts)]


def face_of(game, card):
    face = game.view.face_of(card)
    assert face == Knowledge(game.view).face_of(card)
    return [face.card, face.place or "-", face.column or 0, face.number or 0]


def knot_parts(game, _):
    found = scorpion.knot(game)
    assert found
    return cards_in(found.parts)


def notice_kinds(_, text):
    with pytest.warns(scorpion.NotationWarning) as caught:
        View(text)
    found = [each.message for each in caught]
    return [each.kind for each in found if isinstance(each, scorpion.NotationWarning)]


def find_moves(_, text):
    text = text.replace(";", ",")
    return [f"{it.move} [{text[it.start : it.end]}]" for it in scorpion.find_moves(text)]


def edge(game, argument):
    match argument.split(":"):
        case ["solve-with-nodes", nodes]:
            return [scorpion.solve(game, max_nodes=int(nodes)).verdict]
        case ["hint-with-nodes", nodes]:
            hint = scorpion.hint(game, max_nodes=int(nodes))
            return [hint and (hint.interruption or "-")]
        case ["rank-with-nodes", nodes]:
            return {
                it.interruption or "-" for it in scorpion.rank_moves(game, max_nodes=int(nodes))
            }
        case ["hint-with-effort", effort]:
            hint = scorpion.hint(game, effort=int(effort))
            return [hint and hint.move]
        case ["rank-sample"]:
            return [scorpion.rank_moves(game, effort=1)[0].safety.sample_size]
        case ["finish"]:
            moves = scorpion.finish(game)
            return ["-"] if moves is None else moves
        case ["column", number]:
            return [game.view.column(int(number)).number]
        case ["sort", cards]:
            return sorted(map(scorpion.Card, cards.split("+")))
    pytest.fail(f"{argument} is no known edge")


# Each gives the words of its answer.
QUESTIONS: dict[str, Callable[[Game, str], Any]] = {
    "resolve": lambda game, move: [game.view.check(move)],
    "tap": lambda game, card: [game.view.tap(card)],
    "drop-on": lambda game, card: [game.view.drop(card, 1)],
    "is-idle": lambda game, move: [json.dumps(game.view.is_idle(move))],
    "preview": lambda game, move: [len(game.view.preview(move))],
    "cautions": lambda game, move: [each.kind for each in scorpion.cautions(game, move)],
    "caution": caution,
    "rank": lambda game, _: [each.move for each in scorpion.rank_moves(game, effort=1)],
    "rate": lambda game, _: [each.safety.kept for each in scorpion.rank_moves(game, effort=1)],
    "knot": knot,
    "shortest": lambda game, _: scorpion.shortest(game).moves,
    "finish": lambda game, _: scorpion.finish(game) or [],
    "review": review,
    "marks": lambda game, _: [each.mark for each in scorpion.marks(game)],
    "mark-move": lambda game, number: [scorpion.mark_move(game, int(number)).mark],
    "is-rare": lambda _, rules: [str(scorpion.is_rare("expert", rules)).lower()],
    "next-winnable": lambda game, deal: [scorpion.next_winnable(deal, game.rules)],
    "pick": lambda game, seed: [scorpion.pick(int(seed), game.rules, grade="easy")],
    "survey": lambda game, deals: [scorpion.survey(deals, game.rules).winnable],
    "game-at": lambda game, moves: [game.at(int(moves)).position],
    "game-from-deck": lambda game, deal: [Position.from_deck(DealId(deal).deck(), game.rules)],
    "layout": lambda game, _: hidden(game),
    "game-from-view": lambda game, _: [Position.from_view(game, reversed(hidden(game)))],
    "settle": settle,
    "read-view": lambda game, text: [View(text, game.rules)],
    "notices": notices,
    "modifiers": lambda *_: Rules.all_modifiers(),
    "after": lambda game, move: [game.position.after(move)],
    "knowledge": lambda game, _: [game.knowledge],
    "restart-and-play": restart_and_play,
    "apply-knowing": lambda game, _: [Knowledge(game.view).apply(game.copy().undo_all())],
    "read-knowledge": lambda game, text: [Knowledge(text, game.rules)],
    "advise": lambda _, text: advise(Knowledge(text)),
    # No hint of Python takes a text, so the caller chooses how to read one.
    "read-for-hint": lambda _, text: advise(Knowledge(text) if "XX" in text else Position(text)),
    "play-followed": lambda game, script: follow(game.view, script),
    "read-followed": lambda _, text: follow(text, ""),
    "play-forgiving": play_forgiving,
    "session": session,
    "edge": edge,
    "find-moves": find_moves,
    "face-of": face_of,
    "resolve-by-faces": lambda game, text: or_refusal(game.view.resolve_by_faces, text),
    "event-parts": lambda game, move: cards_in(game.view.preview(move)[0].parts),
    "knot-parts": knot_parts,
    "fault": lambda _, text: or_refusal(View, text),
    "notice-kinds": notice_kinds,
    "survey-forgiving": lambda game, deals: [
        scorpion.survey(deals, game.rules, question="forgiven-hints", effort=0).won_by_hints
    ],
}


def ask(game, call, argument):
    try:
        # Some answers make cards count as seen, which no recorded question does.
        return " ".join(texts(QUESTIONS[call](game.copy(), argument)))
    except ScorpionError as error:
        return error.code


def take(game, step):
    match step:
        case {"call": call, "argument": argument}:
            return {"argument": argument, "answer": ask(game, call, argument)}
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
            knot = scorpion.knot(game.position)
            cards = knot and texts(sorted(knot.cards))
            return {"verdict": scorpion.solve(game.position).verdict, "knot": cards}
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
