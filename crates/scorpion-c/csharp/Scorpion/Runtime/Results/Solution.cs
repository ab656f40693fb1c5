#nullable enable

using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>Whether a game can be won, and how.</summary>
    public sealed unsafe class Solution
    {
        internal Solution(ScorpionSolution* raw)
        {
            Verdict = raw->verdict;
            Moves = Output.Moves(raw->moves, raw->move_count);
            IsProvedShortest = raw->proved_shortest != 0;
            Nodes = (long)raw->nodes;
            Interruption = Output.Interruption(raw->interruption);
        }

        /// <summary>Winnable, proved unwinnable, or unknown within the limits.</summary>
        public Verdict Verdict { get; }

        /// <summary>A winning line, which is empty under any other verdict.</summary>
        public IReadOnlyList<Move> Moves { get; }

        /// <summary>Whether <see cref="Game.Shortest"/> proved that no shorter line wins.</summary>
        public bool IsProvedShortest { get; }

        /// <summary>How many positions the search visited.</summary>
        public long Nodes { get; }

        /// <summary>The limit that left the verdict unknown, if one did.</summary>
        public ErrorCode? Interruption { get; }
    }
}
