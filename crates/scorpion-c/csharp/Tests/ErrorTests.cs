#nullable enable

using System;
using System.Linq;

namespace ScorpionSolitaire.Tests
{
    internal static class ErrorTests
    {
        public static void ARefusalHasItsCards()
        {
            using Game game = Game.Deal(3);
            Move move = Move.Parse("5H-6S");
            var refusal = Assert.Fails(ErrorCode.WrongSuit, () => game.Play(move));
            Assert.Equal(
                "true wrong-suit 5H 6S",
                Words.All(refusal.IsRefusal, refusal.Fault!.Kind, refusal.Fault.Card, refusal.Fault.Target));
            Assert.Equal(refusal.Message, string.Concat(refusal.Parts));
            Assert.Fails(ErrorCode.WrongSuit, () => game.View.Check(move));
            Assert.Equal(0, game.MoveCount);
        }

        public static void AFaultInATextHasItsPlace()
        {
            using Game game = Game.Deal(3);
            var fault = Assert.Fails(ErrorCode.BadText, () => game.PlayMoves("5H-6H\n  5H-6S"));
            Assert.Equal(
                "false 2 3 2", Words.All(fault.IsRefusal, fault.TextLine, fault.TextColumn, fault.Fault!.Number));
            Assert.That(fault.Help != null && game.MoveCount == 0);
            Fault conflict = Assert.Throws<ScorpionException>(() => Game.Parse(game.ToRecord(), Rules.Wasp)).Fault!;
            Assert.Equal("scorpion wasp", Words.All(conflict.Rules, conflict.ExpectedRules));
        }

        public static void NoArgumentIsCutShortOrWrapsAround()
        {
            using Game game = Game.Deal(3);
            Card card = Card.Parse("5H");
            Assert.Throws<ArgumentNullException>(() => Game.Parse(null!));
            Assert.Fails(ErrorCode.BadArgument, () => game.SetExtra("x-a", "cut\0short"));
            Assert.Fails(ErrorCode.BadUtf8, () => game.SetExtra("x-a", "\ud800"));
            foreach (int column in new[] { -255, 0, 8, 257 })
            {
                Assert.Fails(ErrorCode.BadColumn, () => game.View.Drop(card, column));
                Assert.Fails(ErrorCode.BadColumn, () => game.View.Column(column));
                Assert.That(!game.View.TryDrop(card, column, out _));
            }
            Assert.That(!game.View.TryDrop(card, 256 + game.View.Destinations(card)[0], out _));
            Assert.That(!game.View.TryTap(default, out _) && !game.View.TryDrop(default, 1, out _));
            Assert.That(!game.View.IsLegal(default));
            Assert.Fails(ErrorCode.BadArgument, () => game.Solve(new Limits { Timeout = TimeSpan.FromSeconds(-1) }));
            Assert.Fails(ErrorCode.BadArgument, () => Deals.Survey("1..2", effort: -1));
            Assert.Fails(ErrorCode.BadEvents, () => _ = new GameEvent(EventKind.TurnedUp, card, 1, 1, to: 2));
            Assert.Fails(ErrorCode.BadArgument, () => _ = new Card((Rank)14, Suit.Clubs));
            Assert.Fails(ErrorCode.BadArgument, () => game.Seek(-1));
            Assert.Fails(ErrorCode.BadArgument, () => game.MarkMove(-1));
            Assert.Fails(ErrorCode.BadArgument, () => game.View.Hint(-1));
            Assert.Fails(ErrorCode.BadEnum, () => Deals.IsRare((Grade)9));
            Assert.Fails(ErrorCode.BadSecret, () => Game.FromSecret(default));
            Assert.Fails(ErrorCode.BadDeck, () => Game.FromDeck(Array.Empty<Card>()));
            Assert.Throws<ArgumentOutOfRangeException>(() => _ = game.View.Columns[0].FaceUp[4]);
            Assert.Throws<ArgumentOutOfRangeException>(() => _ = game.Undo()[0]);
        }
    }
}
