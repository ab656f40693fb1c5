#nullable enable

using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>What became of a game's chance to win.</summary>
    public sealed unsafe class Review
    {
        internal Review(ScorpionReview* raw)
        {
            Outcome = raw->outcome;
            Text = Output.Text(raw->text);
            Parts = SentencePart.List(raw->parts);
            MoveNumber = Output.Number(raw->move_number);
            Played = Move.OrNull(raw->played);
            Better = Move.OrNull(raw->better);
            Blame = raw->blame;
            PlayedSafety = Safety.OrNull(raw->played_safety);
            BetterSafety = Safety.OrNull(raw->better_safety);
            LostBy = raw->lost_by < 0 ? null : raw->lost_by;
            Interruption = Output.Interruption(raw->interruption);
        }

        /// <summary>Whether there was a chance, and whether it is left.</summary>
        public Outcome Outcome { get; }

        /// <summary>All of it in a sentence.</summary>
        public string Text { get; }

        /// <summary>The text, with its cards set apart.</summary>
        public IReadOnlyList<SentencePart> Parts { get; }

        /// <summary>The number of the move that threw the game away, from 1.</summary>
        public int? MoveNumber { get; }

        /// <summary>That move.</summary>
        public Move? Played { get; }

        /// <summary>What to play in its place.</summary>
        public Move? Better { get; }

        /// <summary>In a fair review, whose fault the loss was.</summary>
        public Blame Blame { get; }

        /// <summary>In a fair review, the safety of the played move if a card was hidden then.</summary>
        public Safety? PlayedSafety { get; }

        /// <summary>The safety of the better move, likewise.</summary>
        public Safety? BetterSafety { get; }

        /// <summary>
        /// In a fair review, the fewest moves after which the game is proved lost, even if the outcome is unknown.
        /// </summary>
        public int? LostBy { get; }

        /// <summary>The limit that left the outcome unknown, if one did.</summary>
        public ErrorCode? Interruption { get; }

        /// <inheritdoc/>
        public override string ToString() => Text;
    }
}
