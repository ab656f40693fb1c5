#nullable enable

using System;
using System.Linq;
using System.Threading.Tasks;

namespace ScorpionSolitaire.Tests
{
    internal static class GameTests
    {
        public static void ARecordKeepsMovesAndExtras()
        {
            using Game game = Game.Deal(3);
            game.PlayMoves("5H-6H deal");
            game.Undo();
            game.SetExtra("x-name", "Zoë 🦂");
            game.SetExtra("x-gone", "1");
            game.RemoveExtra("x-gone");
            using Game opened = Game.Parse(game.ToRecord());
            Assert.Equal(
                "3 5H-6H deal 1 1",
                Words.All(opened.DealId, opened.Moves(), opened.UndoneMoves(), opened.MoveCount, opened.UndoneCount));
            Assert.Equal("x-name Zoë 🦂", Words.All(opened.ExtraKeys(), opened.GetExtra("x-name")));
            Assert.Equal(null, opened.GetExtra("x-gone"));
        }

        public static void BoardsReadBack()
        {
            using Game game = Game.FromSecret(new byte[Game.SecretSize], Rules.Wasp);
            using Game opened = Game.Parse(game.ToBoard());
            Assert.Equal(game.ToPosition(), opened.ToPosition());
            Assert.Equal(null, opened.DealId);
            Assert.Equal(game.View, View.Parse(game.View.ToBoard()));
            Assert.Equal(game.Knowledge, Knowledge.Parse(game.Knowledge.ToBoard()));
        }

        public static void TheTryMethodsAgreeWithTheLegalMoves()
        {
            using Game game = Game.Deal(3);
            View view = game.View;
            Assert.That(game.LegalMoves().SequenceEqual(view.LegalMoves()) && view.LegalMoves().All(view.IsLegal));
            Assert.That(!view.IsLegal(Move.Parse("5H-9C")));
            foreach (Card card in CardSet.All)
            {
                Assert.Equal(view.MovableCards.Contains(card), view.TryTap(card, out _));
                Assert.Equal(
                    Words.Of(view.Destinations(card)),
                    Words.Of(Enumerable.Range(1, 7).Where(column => view.TryDrop(card, column, out _))));
            }
        }

        public static void AClientFollowsByEventsThatItRebuilds()
        {
            using Game game = Game.Deal(3);
            View start = game.View;
            GameEvent[] played = game.Solve().Moves.SelectMany(move => game.Play(move)).ToArray();
            View won = start.Apply(played.Select(Rebuild));
            Assert.Equal(
                "won 100 52 0", Words.All(won.Status, won.Score, won.ClearedCards.Count, won.HiddenCards.Count));
            Assert.That(won != start && won.Columns.All(column => column.IsEmpty));
            Assert.Equal(start, won.Apply(game.UndoAll().Select(Rebuild)));
            Assert.Equal(0, game.UndoAll().Count + game.Undo().Count);

            static GameEvent Rebuild(GameEvent step)
            {
                var rebuilt = new GameEvent(step.Kind, step.Card, step.Count, step.Column, step.To, step.Run);
                Assert.Equal(step, rebuilt);
                return rebuilt;
            }
        }

        public static void KnowledgeNamesEachHiddenCard()
        {
            using Game game = Game.Deal(3);
            Knowledge all = Knowledge.Parse(game.ToPosition());
            var faceDown = all.View.Columns.SelectMany(
                column =>
                    Enumerable.Range(0, column.FaceDownCount).Select(index => all.FaceDownCard(column.Number, index)));
            Assert.Equal(
                game.PeekHidden().ToString(), Words.All(faceDown, Enumerable.Range(0, 3).Select(all.ReserveCard)));
            Knowledge peeked = game.Knowledge.Apply(game.Play(Move.Deal)).Apply(game.Undo());
            Assert.Equal(all.ReserveCard(2), peeked.ReserveCard(2));
            Assert.Equal(null, peeked.FaceDownCard(1, 0));
        }

        public static void AFollowedGameAsksForEachCard()
        {
            using Game game = Game.Deal(3);
            Card[] reserve = game.PeekHidden().Skip(12).ToArray();
            using FollowedGame followed = FollowedGame.Parse(game.View.ToString());
            Assert.Equal(
                2, Assert.Fails(ErrorCode.UnnamedCard, () => followed.Play(Move.Deal, reserve[0])).TableColumn);
            Assert.That(followed.Play(Move.Deal, reserve).SequenceEqual(game.Play(Move.Deal)));
        }

        public static void ASolvedForgivingGameIsWonByItsLine()
        {
            using Game game = Game.Deal(2);
            game.MakeForgiving();
            Solution solution = game.Solve();
            Assert.That(game.Knowledge != new Knowledge(game.View));
            game.PlayMoves(string.Join(" ", solution.Moves));
            Assert.Equal(Standing.Won, game.Standing);
            Assert.Equal(solution.Moves.Count, game.BestWin);
        }

        public static void AGameAndItsKnowledgeGetTheSameAdvice()
        {
            using Game game = Game.Deal(3);
            View start = game.View;
            Assert.Equal(start.Apply(game.PlayTyped("5h-6h deal")), game.View);
            game.Restart();
            Assert.Equal(
                Words.Of(game.Knowledge.RateMoves(1).Select(hint => hint.Safety!.Kept)),
                Words.Of(game.RateMoves(1).Select(hint => hint.Safety!.Kept)));
            Assert.Fails(ErrorCode.BadArgument, () => game.KnowledgeBefore(-1));
        }

        public static void ThreadsMayShareAGame()
        {
            using Game game = Game.Deal(3);
            Move move = Move.Parse("5H-6H");
            game.Play(move);
            Parallel.For(
                0, 20_000, index => _ = index % 2 == 0 ? game.Undo().Count : game.Redo().Count + game.Moves().Count);
            Assert.Equal(move, game.Moves().Concat(game.UndoneMoves()).Single());
        }

        public static void ADisposedGameThrowsAndItsViewsLast()
        {
            Game game = Game.Deal(3);
            View view = game.View;
            game.Dispose();
            game.Dispose();
            Assert.Equal("Game", Assert.Throws<ObjectDisposedException>(() => game.Solve()).ObjectName);
            Assert.Equal(15, view.HiddenCards.Count);
        }
    }
}
