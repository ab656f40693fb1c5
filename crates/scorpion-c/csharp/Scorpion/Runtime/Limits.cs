#nullable enable

using System;

namespace ScorpionSolitaire
{
    /// <summary>What a search may spend.</summary>
    public sealed class Limits
    {
        /// <summary>The most positions that each search of a call visits. 0 stands for the default.</summary>
        public ulong MaxNodes { get; set; }

        /// <summary>
        /// The most bytes that a search holds. 0 stands for the default. Running out of memory ends the process.
        /// </summary>
        public ulong MaxMemory { get; set; }

        /// <summary>
        /// How long a call may take, which works without threads too. Running out of time counts as reaching a limit,
        /// with the code <see cref="ErrorCode.Cancelled"/>.
        /// </summary>
        public TimeSpan? Timeout { get; set; }
    }
}
