#nullable enable

namespace ScorpionSolitaire
{
    /// <summary>A move of a game with its mark.</summary>
    public sealed unsafe class MarkedMove
    {
        internal MarkedMove(ScorpionMarkedMove* raw)
        {
            Move = new Move(raw->mv);
            Mark = raw->mark;
            Better = Move.OrNull(raw->better);
        }

        /// <summary>The move.</summary>
        public Move Move { get; }

        /// <summary>How good it was, by what the player could see.</summary>
        public Mark Mark { get; }

        /// <summary>What to play in place of a risky move or of the one that lost the game.</summary>
        public Move? Better { get; }
    }
}
