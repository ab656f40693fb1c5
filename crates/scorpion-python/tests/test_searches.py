import datetime

import pytest

import scorpion_solitaire as scorpion
from scorpion_solitaire import DealId, Game, Grade, Interruption, Move, SearchError, Verdict


def test_limits_make_the_verdict_unknown_and_say_why(game):
    for solution, why in [
        (scorpion.solve(game, max_nodes=5), Interruption.NODE_LIMIT),
        (scorpion.solve(game, max_memory=1), Interruption.MEMORY_LIMIT),
        (scorpion.solve(game, cancel=lambda: True), Interruption.CANCELLED),
    ]:
        assert (solution.verdict, solution.moves, solution.interruption) == (
            Verdict.UNKNOWN,
            (),
            why,
        )
    assert scorpion.solve(game, cancel=lambda: False) == scorpion.solve(game.position)
    assert scorpion.review(game, max_nodes=1).interruption is Interruption.NODE_LIMIT


def test_the_shortest_line_wins(ending):
    line = scorpion.shortest(ending)
    assert line.proved
    assert len(line.moves) <= len(scorpion.solve(ending).moves)
    ending.play_moves(line.moves)
    assert ending.status == "won"


def test_a_knot_is_made_of_waits(game):
    assert scorpion.knot(game) is None
    knots = [knot for deal in range(200) if (knot := scorpion.knot(Game.deal(deal)))]
    assert len(knots) > 100
    for knot in knots:
        assert knot.cards == {card for wait in knot.waits for card in wait.cards}
        for wait in knot.waits:
            named = {wait.target, wait.cover} - {None}
            assert all(str(card) in str(wait) for card in named)


def test_moves_are_ranked_with_the_hint_first(game):
    ranked = scorpion.rank_moves(game, effort=1)
    hint = scorpion.hint(game.view, effort=1)
    assert hint
    assert {each.move for each in ranked} == set(game.legal_moves())
    assert (ranked[0].move, ranked[0].reason, ranked[0].useful) == (hint.move, hint.reason, True)
    assert str(hint) == f"{hint.move} {hint.reason.text}"
    for safety in (each.safety for each in ranked):
        assert safety.kept + safety.lost + safety.undecided == safety.sample_size
        assert safety.share == safety.kept / safety.sample_size


def test_a_cancelled_hint_is_the_best_so_far(game):
    hint = scorpion.hint(game, cancel=lambda: True)
    assert hint
    assert hint.move in game.legal_moves()
    assert hint.interruption is Interruption.CANCELLED


def test_an_early_deal_gets_a_caution(game):
    caution = scorpion.cautions(game, "deal")[0]
    assert caution.kind is scorpion.CautionKind.EARLY_DEAL
    assert caution.instead in game.legal_moves()
    assert scorpion.caution(game, Move.DEAL, effort=1) == caution


def test_finishing_needs_every_card(ending):
    assert scorpion.finish(ending.start) is None
    with pytest.raises(SearchError) as raised:
        scorpion.finish(ending, cancel=lambda: True)
    assert raised.value.code == "cancelled"
    moves = scorpion.finish(ending.view)
    assert moves
    ending.play_moves(moves)
    assert scorpion.hint(ending) is None
    assert ending.status == "won"


def test_reviews_and_marks_agree(hasty):
    review = scorpion.review(hasty)
    assert (review.kind, review.number, review.played) == ("thrown-away", 1, Move.DEAL)
    fair = scorpion.fair_review(hasty)
    assert fair.played_safety
    assert fair.better_safety
    assert fair.played_safety.kept < fair.better_safety.kept
    [marked] = scorpion.marks(hasty)
    assert (marked.move, marked.mark, marked.better) == (Move.DEAL, "mistake", fair.outcome.better)
    assert scorpion.mark_move(hasty, 1) == marked


def test_a_game_is_graded_by_its_start(hasty):
    assert scorpion.grade(hasty) is Grade.EASY
    assert scorpion.grade(hasty.position) is None


def test_a_menu_can_tell_which_grades_are_rare():
    assert scorpion.is_rare(Grade.EXPERT, "wasp+any-suit") is True
    assert scorpion.is_rare("easy") is False
    with pytest.raises(ValueError, match="easy"):
        scorpion.is_rare("harsh")


def test_picking():
    assert scorpion.next_winnable(1) == DealId(3)
    assert scorpion.pick(1, grade=Grade.EASY) == DealId(10010)
    for day in (datetime.date(2027, 1, 1), datetime.datetime(2027, 1, 1, 23, 59), "2027-01-01"):
        assert scorpion.daily(day) == DealId(202701010003)


def test_a_survey_takes_any_deals_and_adds_up():
    whole = scorpion.survey("1..5000")
    assert whole == scorpion.survey(range(1, 5001))
    assert whole == sum([scorpion.survey([1, "2", DealId(3)]), scorpion.survey("4..5000")])
    assert whole.winnable + whole.unwinnable + whole.unknown == whole.deals == 5000
    assert whole.winnable_share.low < whole.winnable / 5000 < whole.winnable_share.high
    assert (whole.grades, whole.won_by_hints, whole.won_share) == (None, None, None)
    assert scorpion.survey([]).deals == 0
    assert scorpion.survey([3], max_nodes=5).unknown == 1


def test_a_survey_grades_and_plays():
    graded = scorpion.survey([1, 3, 19], question="grades")
    assert graded.grades == {Grade.EASY: 1, Grade.MEDIUM: 1, Grade.HARD: 0, Grade.EXPERT: 0}
    played = scorpion.survey("1..100", question="hints", effort=0)
    assert played.won_by_hints
    assert played.won_share
    assert played.won_share.estimate == played.won_by_hints / 100


def test_a_forgiving_move_that_is_cancelled_or_overtaken_changes_nothing():
    game = scorpion.Game.deal(3)
    with pytest.raises(scorpion.SearchError):
        game.play_forgiving("deal", cancel=lambda: True)
    assert game == scorpion.Game.deal(3)

    def play_meanwhile():
        if not game.moves:
            game.play("4C")

    with pytest.raises(scorpion.InputError) as raised:
        game.play_forgiving("deal", cancel=play_meanwhile)
    assert raised.value.code == "game-changed"
    assert game.moves == (scorpion.Move("4C-5C"),)


@pytest.mark.parametrize("question", ["winnable", "grades", "hints", "forgiven-hints"])
def test_the_rows_of_a_survey_add_up_to_its_tally(question):
    effort = 0 if "hints" in question else None
    rows = scorpion.survey_each("1..20", question=question, effort=effort)
    tally = scorpion.survey("1..20", question=question, effort=effort)
    assert [row["deal"] for row in rows] == list(range(1, 21))
    assert [row["verdict"] for row in rows].count("winnable") == tally.winnable
    assert sum(row["nodes"] for row in rows) == tally.nodes
    assert [row["won_by_hints"] for row in rows].count(True) == (tally.won_by_hints or 0)
    for row in rows:
        grade = scorpion.grade(Game.deal(row["deal"])) if question == "grades" else None
        assert row["grade"] == grade


def test_a_row_has_only_plain_values():
    rows = scorpion.survey_each([3, scorpion.DealId("pysol:3")], max_nodes=5)
    assert [row["deal"] for row in rows] == [3, "pysol:3"]
    assert (rows[0]["verdict"], rows[0]["interruption"]) == ("unknown", "node-limit")
    assert list(rows[0]) == list(scorpion.SurveyRow.__annotations__)
    assert {type(value) for row in rows for value in row.values()} == {int, str, type(None)}


def test_a_long_survey_has_its_rows_in_order():
    rows = scorpion.survey_each(range(5000, 0, -1), max_nodes=1)
    assert [row["deal"] for row in rows] == list(range(5000, 0, -1))
    assert scorpion.survey_each([]) == []
