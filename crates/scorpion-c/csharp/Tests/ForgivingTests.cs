#nullable enable

using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

namespace ScorpionSolitaire.Tests
{
    internal static class ForgivingTests
    {
        public static void AReaderDoesNotWaitForTheSearch()
        {
            var deals = Enumerable.Range(1, 2000).ToArray();
            Assert.That(deals.Any(deal => ReadsDuring(deal, game => game.Play(Move.Deal))));
            Assert.That(deals.Any(deal => ReadsDuring(deal, game => game.PlayForgiving(Move.Deal))));
            Assert.That(deals.Any(deal => ReadsDuring(deal, game => game.PlayMoves("deal"))));
            Assert.That(deals.Any(deal => ReadsDuring(deal, game => game.PlayTyped("deal"))));
        }

        public static void NoChangeIsLostToTheSearch()
        {
            using Game game = Game.Deal(3);
            game.MakeForgiving();
            Move[] line = game.Solve().Moves.ToArray();
            Task playing = Task.Run(() => Array.ForEach(line, move => game.Play(move)));
            for (int count = 0; !playing.IsCompleted; count++)
            {
                game.SetExtra("x-count", $"{count}");
                Thread.Yield();
                Assert.Equal($"{count}", game.GetExtra("x-count"));
            }
            playing.Wait();
            Assert.Equal(Standing.Won, game.Standing);
        }

        /// <summary>Whether the move was slow, and no read took even half of its time.</summary>
        private static bool ReadsDuring(int deal, Action<Game> play)
        {
            using Game game = Game.Deal((ulong)deal);
            game.MakeForgiving();
            long start = 0, end = 0, longest = 0, last = Stopwatch.GetTimestamp();
            Task playing = Task.Run(() =>
            {
                start = Stopwatch.GetTimestamp();
                play(game);
                end = Stopwatch.GetTimestamp();
            });
            while (!playing.IsCompleted)
            {
                Assert.That(game.View.ReserveCount is 0 or 3);
                long now = Stopwatch.GetTimestamp();
                (longest, last) = (Math.Max(longest, now - last), now);
            }
            playing.Wait();
            return end - start > Stopwatch.Frequency / 50 && longest < (end - start) / 2;
        }
    }
}
