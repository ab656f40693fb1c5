import copy
import itertools
import operator
import pickle
from collections.abc import Sequence

import pytest

import scorpion_solitaire as scorpion
from scorpion_solitaire import (
    BuildRule,
    Card,
    Color,
    DealId,
    Game,
    Grade,
    Move,
    Position,
    Rank,
    Rules,
    Suit,
)

FROM_TEXT = [
    Card("10♥"),
    Move("6H-7H"),
    Move("KS-5"),
    Move.DEAL,
    DealId(2**64 - 1),
    DealId("pysol:123"),
    Rules("wasp+any-suit+keep-runs"),
    Position.deal(3, "wasp-ii+same-color"),
    Position.deal(3).view,
]


def check_is_a_value(value):
    protocols = range(pickle.HIGHEST_PROTOCOL + 1)
    pickled = [pickle.loads(pickle.dumps(value, protocol)) for protocol in protocols]
    for other in [copy.copy(value), copy.deepcopy(value), *pickled]:
        assert other == value
        assert hash(other) == hash(value)
        assert (str(other), type(other)) == (str(value), type(value))
    assert b"scorpion_solitaire._" not in pickle.dumps(value)
    assert " at 0x" not in repr(value)


@pytest.mark.parametrize("value", FROM_TEXT, ids=lambda value: type(value).__name__)
def test_a_value_comes_back_from_its_text_and_its_repr(value):
    check_is_a_value(value)
    assert type(value)(str(value)) == value
    assert eval(repr(value), vars(scorpion)) == value
    with pytest.raises(AttributeError):
        value.anything = 1


def test_a_value_equals_the_form_that_calls_take(game):
    assert "4C-5C" in Game.deal(3).legal_moves()
    assert "4C" in game.view.movable_cards
    assert {"scorpion": 1}[game.rules] == 1
    assert Card("10♥") == "TH"
    assert Rules("wasp") == "wasp"
    assert 2 < DealId(3) <= 3
    assert game.deal_id == 3


def test_equality_is_transitive_and_agrees_with_hashes():
    groups: list[Sequence[object]] = [
        [Card("TH"), Card("10♥"), "TH"],
        [Move("4c-5c"), Move("4C", "5C"), "4C-5C"],
        [Move.DEAL, "deal"],
        [Rules("wasp", build="any-suit"), Rules("wasp+any-suit"), "wasp+any-suit"],
        [Rules(face_down="3330000"), Rules("scorpion-ii"), "scorpion-ii"],
        [DealId(3), DealId("3"), 3, 3.0, Rank.THREE],
        [DealId(2**64 - 1), 2**64 - 1],
        [DealId("pysol:3"), "pysol:3"],
        *([other] for other in ("10♥", "th", "4c-5c", "3", "\ud800", None, Card("3C"))),
    ]
    values = [(number, value) for number, group in enumerate(groups) for value in group]
    for (group, value), (other_group, other) in itertools.product(values, repeat=2):
        assert (value == other, value != other) == (group == other_group, group != other_group)
        assert group != other_group or hash(value) == hash(other)


@pytest.mark.parametrize("compare", [operator.lt, operator.le, operator.gt, operator.ge])
def test_grades_sort_from_easy_to_expert(compare):
    words = ["easy", "medium", "hard", "expert"]
    for (place, word), (other_place, other) in itertools.product(enumerate(words), repeat=2):
        for pair in [(Grade(word), Grade(other)), (word, Grade(other)), (Grade(word), other)]:
            assert compare(*pair) == compare(place, other_place)


@pytest.mark.parametrize(
    "pair",
    [
        (Card("AC"), "2C"),
        (Card("AC"), Move.DEAL),
        (Rules(), Rules("wasp")),
        (DealId("pysol:3"), 4),
        (Grade.EASY, "harsh"),
    ],
)
def test_nothing_is_ordered_by_the_alphabet(pair):
    with pytest.raises(TypeError):
        sorted(pair)


def test_results_are_values(game, hasty):
    results = [
        *game.view.columns,
        game.view.locate("4C"),
        scorpion.solve(game),
        scorpion.knot(Game.deal(1)),
        scorpion.hint(game, effort=0),
        *scorpion.rank_moves(game, effort=1),
        *scorpion.cautions(game, "deal"),
        scorpion.fair_review(hasty),
        *scorpion.marks(hasty),
        scorpion.survey("1..20", question="hints", effort=0),
        *game.play("4C"),
        *game.play("deal"),
    ]
    for result in results:
        assert result is not None
        check_is_a_value(result)


def test_cards():
    card = Card("th")
    assert (card.rank, card.suit, card.color) == (Rank.TEN, Suit.HEARTS, Color.RED)
    assert [card.index for card in sorted(DealId(1).deck())] == list(range(52))
    assert f"{card:>3}|{card.suit}|{card.rank:d}" == " TH|H|10"


def test_moves_can_be_matched():
    def describe(move):
        match move:
            case Move.DEAL:
                return "deal"
            case Move(Card(Rank.KING), None, column):
                return f"a King to {column}"
            case Move(card, target):
                return f"{card} onto {target}"
        return None

    moves = [Move("deal"), Move.to_empty("KS", 5), Move.onto_card("6H", Card("7H"))]
    assert list(map(describe, moves)) == ["deal", "a King to 5", "6H onto 7H"]


def test_rules():
    rules = Rules("wasp+late-reserve", build=BuildRule.ANY_SUIT, keep_runs=True)
    assert rules == Rules("wasp+any-suit+late-reserve+keep-runs")
    assert (rules.name, rules.build, rules.late_reserve, rules.keep_runs) == (
        "wasp",
        "any-suit",
        True,
        True,
    )
    assert (rules.empty_takes_any, rules.column_count, rules.reserve_columns) == (
        True,
        7,
        (1, 2, 3),
    )
    assert Rules(rules, build="same-suit", late_reserve=False, keep_runs=False) == Rules("wasp")
    assert [Rules().face_down_dealt(column) for column in (4, 5)] == [3, 0]
    assert rules.fits("6H", "7S")
    assert not Rules().fits("6H", "7S")
    assert Rules(build="alternate-color").targets("6H") == {Card("7C"), Card("7S")}
    assert rules.face("6H") == rules.face("6S")
    assert Rules().face("6H") == Card("6H")


def test_deal_ids():
    class Index:
        def __index__(self):
            return 3

    assert DealId(Index()) == DealId("3") == DealId(1) + 2 < DealId(4)
    assert DealId("pysol:123") + 1 == DealId("pysol:124")
    assert DealId("pysol:123").number == 123


def test_keywords_make_house_layouts():
    rules = Rules("wasp+late-reserve", face_down="4440000", no_reserve=True, late_reserve=False)
    assert rules == Rules("wasp+down-4440000+no-reserve")
    assert (rules.name, rules.modifiers) == ("wasp", ("down-4440000", "no-reserve"))
    assert (rules.face_down, rules.no_reserve, rules.reserve_columns) == ("4440000", True, ())
    assert Rules(face_down="3330000") == Rules("scorpion-ii")
    with pytest.raises(scorpion.InputError, match="reserve"):
        Rules(rules, late_reserve=True)
    with pytest.raises(scorpion.InputError):
        Rules(face_down="4430000")


@pytest.mark.parametrize("rank", [Rank.TEN, 10, "10", "T", "t", "ten"])
@pytest.mark.parametrize("suit", [Suit.HEARTS, "H", "h", "♥", "Hearts"])
def test_a_card_is_made_of_a_rank_and_a_suit(rank, suit):
    assert Card(rank, suit) == Card(suit=suit, rank=rank) == Card("TH")
    assert (Rank(rank), Suit(suit)) == (Rank.TEN, Suit.HEARTS)


def test_a_suit_has_a_symbol_and_a_color():
    assert [f"{suit.symbol} {suit.color}" for suit in Suit] == [
        "♣ black",
        "♦ red",
        "♥ red",
        "♠ black",
    ]


def test_all_cards():
    assert list(Card.ALL) == [Card(rank, suit) for suit in Suit for rank in Rank]
    assert list(Card.ALL) == [Card.from_index(index) for index in range(52)]


def test_a_move_is_made_of_its_parts():
    assert Move(Card("6H"), Card("7H")) == Move("6H", "7H") == Move("6H-7H")
    assert Move(Card("KS"), 5) == Move("KS-5")


def test_a_numbered_deal_is_an_int():
    assert [int(DealId(number)) for number in (0, 2**64 - 1)] == [0, 2**64 - 1]
