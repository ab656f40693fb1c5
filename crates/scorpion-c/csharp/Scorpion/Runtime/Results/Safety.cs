#nullable enable

namespace ScorpionSolitaire
{
    /// <summary>
    /// How often a move keeps the game winnable, in a sample of the orders of the hidden cards that were winnable
    /// before it.
    /// </summary>
    public sealed unsafe class Safety
    {
        internal Safety(ScorpionSafety* raw)
        {
            Share = double.IsNaN(raw->share) ? null : raw->share;
            SampleSize = (int)raw->sample_size;
            Kept = (int)raw->kept;
            Lost = (int)raw->lost;
            Undecided = (int)raw->undecided;
            LeftOut = (int)raw->left_out;
            IsExact = raw->exact != 0;
        }

        /// <summary>
        /// The share of the sample that is proved to stay winnable, from 0 to 1, or null without a sample.
        /// </summary>
        public double? Share { get; }

        /// <summary>How many orders the sample has.</summary>
        public int SampleSize { get; }

        /// <summary>How many of them are proved winnable after the move.</summary>
        public int Kept { get; }

        /// <summary>How many are proved lost.</summary>
        public int Lost { get; }

        /// <summary>How many a search left undecided.</summary>
        public int Undecided { get; }

        /// <summary>How many orders are not in the sample, as they were undecided before the move.</summary>
        public int LeftOut { get; }

        /// <summary>Whether every order was tried and decided. Otherwise the share is an estimate.</summary>
        public bool IsExact { get; }

        internal static Safety? OrNull(ScorpionSafety* raw) => raw == null ? null : new Safety(raw);
    }
}
