#nullable enable

using System;
using System.Linq;

namespace ScorpionSolitaire.Tests
{
    internal static class AllocationTests
    {
        public static void DrawingAndPlayingAllocateNothing()
        {
            using Game game = Game.Deal(3);
            Move[] line = game.Solve().Moves.ToArray();
            int first = PlayAndUndo(game, line);
            long before = GC.GetAllocatedBytesForCurrentThread();
            int second = PlayAndUndo(game, line);
            long allocated = GC.GetAllocatedBytesForCurrentThread() - before;
            Assert.Equal(0, allocated);
            Assert.That(first > 0 && first == second);
        }

        public static void TheMeasureSeesOneSmallAllocation()
        {
            long before = GC.GetAllocatedBytesForCurrentThread();
            GC.KeepAlive(new object());
            Assert.That(GC.GetAllocatedBytesForCurrentThread() > before);
        }

        /// <summary>Returns a sum of all that it read.</summary>
        private static int PlayAndUndo(Game game, Move[] line)
        {
            int sum = 0;
            View client = game.View;
            foreach (Move move in line)
            {
                sum += Draw(game.View) + client.Preview(move).Count;
                EventList events = game.Play(move);
                client = client.Apply(events);
                foreach (GameEvent step in events)
                {
                    sum += step.Card.Index + (step.To ?? 0) + step.Run.Count;
                }
            }
            sum += game.Undo().Count + game.Redo().Count + (client == game.View ? 1 : 0);
            while (game.MoveCount > 0)
            {
                sum += game.Undo().Count;
            }
            return sum;
        }

        private static int Draw(View view)
        {
            int sum = view.Score + view.ReserveCount + view.ClearedKings.Count + view.Rules.ColumnCount;
            foreach (Column column in view.Columns)
            {
                foreach (Card card in column.FaceUp)
                {
                    sum += view.Rules.DrawnAs(card).ToString().Length + column.FaceDownCount;
                    sum += view.TryDrop(card, 1, out _) ? 1 : 0;
                }
            }
            foreach (Card card in view.MovableCards)
            {
                sum += view.TryTap(card, out Move move) && view.IsLegal(move) ? 1 : 0;
            }
            return sum;
        }
    }
}
