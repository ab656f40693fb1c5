#nullable enable

namespace ScorpionSolitaire
{
    /// <summary>What a survey counted. What was not asked is 0.</summary>
    public sealed unsafe class Tally
    {
        internal Tally(ScorpionTally* raw)
        {
            Deals = (long)raw->deals;
            Winnable = (long)raw->winnable;
            Unwinnable = (long)raw->unwinnable;
            Unknown = (long)raw->unknown;
            Nodes = (long)raw->nodes;
            Easy = (long)raw->easy;
            Medium = (long)raw->medium;
            Hard = (long)raw->hard;
            Expert = (long)raw->expert;
            WonByHints = (long)raw->won_by_hints;
            WinnableShare = new Share(&raw->winnable_share);
            WonShare = new Share(&raw->won_share);
        }

        /// <summary>How many deals it took.</summary>
        public long Deals { get; }

        /// <summary>How many can be won.</summary>
        public long Winnable { get; }

        /// <summary>How many are proved lost.</summary>
        public long Unwinnable { get; }

        /// <summary>How many the limits left undecided.</summary>
        public long Unknown { get; }

        /// <summary>How many positions the solver visited in all.</summary>
        public long Nodes { get; }

        /// <summary>How many deals have the grade <see cref="Grade.Easy"/>.</summary>
        public long Easy { get; }

        /// <summary>How many deals have the grade <see cref="Grade.Medium"/>.</summary>
        public long Medium { get; }

        /// <summary>How many deals have the grade <see cref="Grade.Hard"/>.</summary>
        public long Hard { get; }

        /// <summary>How many deals have the grade <see cref="Grade.Expert"/>.</summary>
        public long Expert { get; }

        /// <summary>How many deals the hints win.</summary>
        public long WonByHints { get; }

        /// <summary>The share of all deals that can be won.</summary>
        public Share WinnableShare { get; }

        /// <summary>The share of all deals that the hints win.</summary>
        public Share WonShare { get; }
    }

    /// <summary>A share from 0 to 1, with its 95% interval.</summary>
    public sealed unsafe class Share
    {
        internal Share(ScorpionShare* raw)
        {
            Estimate = raw->estimate;
            Low = raw->low;
            High = raw->high;
        }

        /// <summary>The share among the deals that were taken.</summary>
        public double Estimate { get; }

        /// <summary>The lower end of the interval.</summary>
        public double Low { get; }

        /// <summary>Its upper end.</summary>
        public double High { get; }
    }
}
