import copy
import pickle

import pytest

import scorpion_solitaire as scorpion
from scorpion_solitaire import (
    ErrorCode,
    Game,
    IllegalMoveError,
    InputError,
    ParseError,
    SearchError,
)

FAILURES = [
    ("game.play('6H-7S')", IllegalMoveError, "wrong-suit"),
    ("game.play(Move('4C-1'))", IllegalMoveError, "column-not-empty"),
    ("game.position.after('KS')", IllegalMoveError, "no-empty-column"),
    ("game.view.tap('KD')", IllegalMoveError, "not-face-up"),
    ("game.view.drop('4C', 2)", IllegalMoveError, "wrong-suit"),
    ("game.view.preview('6H-8H')", IllegalMoveError, "wrong-rank"),
    ("cautions(game, '6H-7S')", IllegalMoveError, "wrong-suit"),
    ("game.play('nonsense')", ParseError, "bad-text"),
    ("game.view.is_legal('')", ParseError, "bad-text"),
    ("Game.from_record('x' * 2**21)", ParseError, "too-large"),
    ("Position(str(game.view))", InputError, "hidden-cards"),
    ("Move('4C')", InputError, "bad-text"),
    ("find_moves('4C-5C \\ud800')", ParseError, "bad-text"),
    ("Card('1X')", InputError, "bad-card"),
    ("Card(14, 'H')", InputError, "bad-card"),
    ("Card(257, 'H')", InputError, "bad-card"),
    ("Card('1', '0H')", InputError, "bad-card"),
    ("Card(1, 'X')", InputError, "bad-card"),
    ("Card.from_index(52)", InputError, "bad-card"),
    ("Card.from_index(-1)", InputError, "bad-card"),
    ("Move('KS', 8)", InputError, "bad-column"),
    ("Move.from_index(557)", InputError, "bad-argument"),
    ("Move.from_index(-1)", InputError, "bad-argument"),
    ("Move('6H-9H').index", InputError, "bad-argument"),
    ("int(DealId('pysol:123'))", InputError, "bad-deal-id"),
    ("survey_each('1..9', cancel=lambda: True)", SearchError, "cancelled"),
    ("Rules('spider')", InputError, "bad-rules"),
    ("Rules(build='any')", InputError, "bad-rules"),
    ("game.view.column(0)", InputError, "bad-column"),
    ("game.view.column(-1)", InputError, "bad-column"),
    ("game.view.drop('4C', 10**5000)", InputError, "bad-column"),
    ("Game.deal(-1)", InputError, "bad-deal-id"),
    ("Game.deal(2**64)", InputError, "bad-deal-id"),
    ("Game.deal('three')", InputError, "bad-deal-id"),
    ("DealId(2**64 - 1) + 1", InputError, "bad-deal-id"),
    ("Game.from_secret(bytes(31))", InputError, "bad-secret"),
    ("Position.from_deck(['AS'] * 52)", InputError, "bad-deck"),
    ("game.extras.update(seconds='1')", InputError, "bad-extra"),
    ("game.at(1)", InputError, "bad-argument"),
    ("game.view.apply([TurnedUp(Card('4C'), 1)])", InputError, "bad-events"),
    ("game.view.apply([Dealt(Card('KD'), 99)])", InputError, "bad-events"),
    ("Event.from_dict({'type': 'vanished'})", InputError, "bad-events"),
    ("Event.from_dict({'type': 'dealt', 'card': {1}})", InputError, "bad-events"),
    ("Event.from_dict([1])", InputError, "bad-events"),
    ("solve(game, max_nodes=-1)", InputError, "bad-argument"),
    ("solve(game, max_memory=-1)", InputError, "bad-argument"),
    ("survey([1], effort=1)", InputError, "bad-argument"),
    ("survey_each([1], question='grades', effort=1)", InputError, "bad-argument"),
    ("Game.from_record(game.to_record(), 'wasp')", ParseError, "bad-text"),
    ("Knowledge(game.view, 'wasp')", ParseError, "bad-text"),
    ("hint(game, effort=2**16)", InputError, "bad-argument"),
    ("pick(2**32)", InputError, "bad-argument"),
    ("pick(1, grade='trivial')", InputError, "bad-grade"),
    ("daily('2027-02-29')", InputError, "bad-date"),
    ("survey('9..1')", InputError, "bad-deal-range"),
    ("survey([1], question='why')", InputError, "bad-argument"),
    ("survey([1]) + survey([2], question='grades')", InputError, "bad-argument"),
    ("next_winnable(3, cancel=lambda: True)", SearchError, "cancelled"),
]

WRONG_TYPES = [
    ("game.play(5)", "expected a Move or str, not int"),
    ("Card(5)", "Card.from_index"),
    ("Move(5)", "Move.from_index"),
    ("Card(5.0, 'H')", "expected a Rank, int or str, not float"),
    ("Card(5, 2)", "expected a Suit or str, not int"),
    ("Card.from_index('5')", "integer"),
    ("Game(3)", "Game.deal"),
    ("Game.deal(3.0)", "expected a DealId, int or str, not float"),
    ("Game.deal(3, 5)", "expected Rules or a str, not int"),
    ("Game.from_secret('x' * 32)", "expected bytes, not str"),
    ("Position.from_deck('AS')", "iterable, not str"),
    ("game.view.apply(['deal'])", "expected an Event, not str"),
    ("solve(game.view)", "expected a Position or Game, not View"),
    ("review(game.position)", "expected a Game, not Position"),
    ("solve(game, cancel=True)", "a function"),
    ("survey(b'1..9')", "expected deals or a str, not bytes"),
    ("daily(20270101)", "expected a date or str, not int"),
]

# Each way in which a `str` is read.
TAKE_TEXT = [
    "Card(text)",
    "Card(text, 'H')",
    "Card(1, text)",
    "Move('6H', text)",
    "Move(text)",
    "DealId(text)",
    "Rules(text)",
    "Rules(build=text)",
    "Position(text)",
    "Position.from_deck([text])",
    "View(text)",
    "Game.from_record(text)",
    "game.play(text)",
    "game.play_moves(text)",
    "game.play_moves([text])",
    "game.extras.update({text: '1'})",
    "game.extras.update({'x-name': text + '\\n'})",
    "game.view.apply([Dealt(text, 1)])",
    "Event.from_dict({'type': text})",
    "_native.read_event(text)",
    "_native.describe_event(text)",
    "Tally._from_json(text)",
    "pick(1, grade=text)",
    "daily(text)",
    "daily('2027-01-01', grade=text)",
    "survey(text)",
    "survey([text])",
    "survey([1], question=text)",
]


def run(source, game, **names):
    eval(source, {**vars(scorpion), "game": game, **names})


@pytest.mark.parametrize(("source", "kind", "code"), FAILURES)
def test_a_failure_has_a_code_that_survives_pickling(game, source, kind, code):
    with pytest.raises(kind) as raised:
        run(source, game)
    error = raised.value
    assert game == Game.deal(3)
    assert error.message in str(error)
    for other in [error, pickle.loads(pickle.dumps(error)), copy.copy(error)]:
        assert type(other) is kind
        assert other.code is ErrorCode(code)
        assert (str(other), vars(other)) == (str(error), vars(error))


@pytest.mark.parametrize(("source", "message"), WRONG_TYPES)
def test_a_wrong_type_is_named(game, source, message):
    with pytest.raises(TypeError, match=message):
        run(source, game)


def test_a_fault_in_a_text_has_a_place(game):
    with pytest.raises(ParseError, match=r"^line 2, column 7: ") as raised:
        game.play_moves("4C-5C\n8C-9C what")
    assert (raised.value.line, raised.value.column) == (2, 7)
    assert raised.value.help


@pytest.mark.parametrize("source", TAKE_TEXT)
def test_a_lone_surrogate_has_the_code_of_any_bad_text(game, source):
    with pytest.raises(InputError) as nonsense:
        run(source, game, text="%")
    with pytest.raises(type(nonsense.value)) as surrogate:
        run(source, game, text="\ud800")
    assert surrogate.value.code is nonsense.value.code
    assert game == Game.deal(3)


def test_a_lone_surrogate_is_named_with_its_place():
    with pytest.raises(ParseError, match=r"^line 2, column 4: .* lone surrogate"):
        Game.from_record("3\n# é" + b"\xe9".decode(errors="surrogateescape"))


def test_a_lone_surrogate_is_neither_stored_nor_found(game):
    with pytest.raises(InputError, match="lone surrogate"):
        game.extras["x-name"] = "\udce9"
    assert not game.extras
    assert "x-\udce9" not in game.extras
    with pytest.raises(KeyError):
        del game.extras["x-\udce9"]
