#nullable enable

using System;
using System.Linq;

namespace ScorpionSolitaire.Tests
{
    internal static class ValueTests
    {
        public static void EveryCardAgreesWithItsText()
        {
            Assert.Equal(52, CardSet.All.Count);
            Assert.That(CardSet.All.Select(card => card.Index).SequenceEqual(Enumerable.Range(0, 52)));
            foreach (Card card in CardSet.All)
            {
                Assert.Equal($"{"A23456789TJQK"[(int)card.Rank - 1]}{card.Suit.ToString()[0]}", card.ToString());
                Assert.Equal(card.ToString()[1] is 'D' or 'H', card.IsRed);
                Assert.That(card == Card.Parse(card.ToString()) && card == new Card(card.Rank, card.Suit));
                Assert.Equal(card, Card.FromIndex(card.Index));
            }
        }

        public static void TryParseNeverThrows()
        {
            foreach (string? text in new[] { null, "", "nonsense", "4C\0", "\ud800" })
            {
                Assert.That(!Card.TryParse(text, out _) && !Move.TryParse(text, out _) && !Rules.TryParse(text, out _));
            }
            Assert.That(Card.TryParse("10h", out Card card) && card == new Card(Rank.Ten, Suit.Hearts));
            Assert.That(Move.TryParse("deal", out Move move) && move == Move.Deal);
            Assert.That(Rules.TryParse("wasp-ii", out Rules rules) && rules == Rules.WaspII);
        }

        public static void AMoveHasTheFieldsOfItsKind()
        {
            Assert.Equal("onto-card 4C 5C", Fields(Move.OntoCard(Card.Parse("4C"), Card.Parse("5C"))));
            Assert.Equal("to-empty KD 3", Fields(Move.ToEmpty(Card.Parse("KD"), 3)));
            Assert.Equal("deal", Fields(Move.Deal));
            Assert.That(Move.Parse("KD-3") != Move.Parse("KD-4"));

            static string Fields(Move move) => Words.All(move.Kind, move.Card, move.Target, move.Column);
        }

        public static void RulesDescribeTheirTable()
        {
            Rules rules = default;
            Assert.Equal(
                "scorpion 7 3 false same-suit",
                Words.All(rules, rules.ColumnCount, rules.ReserveCount, rules.EmptyTakesAny, rules.Build));
            Assert.Equal(
                "3 3 0", Words.All(rules.ReserveColumn(2), rules.FaceDownDealt(4), Rules.ScorpionII.FaceDownDealt(4)));
            Rules house = Rules.Wasp.With("any-suit").With("keep-runs").With("late-reserve");
            Assert.Equal(
                "any-suit true true true",
                Words.All(house.Build, house.KeepRuns, house.LateReserve, house.EmptyTakesAny));
            (Card four, Card five) = (Card.Parse("4C"), Card.Parse("5H"));
            Assert.That(house.Fits(four, five) && !rules.Fits(four, five));
            Assert.That(house.DrawnAs(four).Suit == house.DrawnAs(five).Suit && rules.DrawnAs(four) == four);
            Assert.That(Modifier.All().All(modifier => rules.With(modifier.Name) != rules));
            Assert.Fails(ErrorCode.BadRules, () => house.With("same-color"));
        }

        public static void OnlyTheColumnsThatAMoveTouchesDiffer()
        {
            using Game game = Game.Deal(3);
            View before = game.View;
            EventList events = game.Play(Move.Deal);
            Assert.Equal(
                "1 2 3",
                Words.Of(Enumerable.Range(1, 7).Where(number => before.Column(number) != game.View.Column(number))));
            Assert.That(before.Columns != game.View.Columns && before.Column(1).FaceUp != game.View.Column(1).FaceUp);
            Assert.That(game.Undo() != events && before.Columns == game.View.Columns && game.Redo() == events);
        }

        public static void DefaultValuesPrintAndAreRefused()
        {
            Assert.Equal("", $"{default(Card)}{default(Move)}{default(View)}");
            Assert.Equal("", $"{default(Knowledge)}{default(GameEvent)}{default(EventList)}");
            using Game game = Game.Deal(3);
            Assert.Throws<InvalidOperationException>(() => _ = default(Card).Rank);
            Assert.Fails(ErrorCode.BadCard, () => game.View.Tap(default));
            Assert.Fails(ErrorCode.BadCard, () => Move.OntoCard(default, default));
            Assert.Fails(ErrorCode.BadEnum, () => game.Play(default));
            Assert.Fails(ErrorCode.BadLayout, () => default(View).LegalMoves());
        }

        public static void TheVersionHasThreeNumbers() =>
            Assert.Equal(typeof(Game).Assembly.GetName().Version.ToString(3), ScorpionLibrary.Version);
    }
}
