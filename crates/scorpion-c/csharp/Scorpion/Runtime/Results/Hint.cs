#nullable enable

using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>A legal move and what it achieves. The details that its reason does not name are null.</summary>
    public sealed unsafe class Hint
    {
        /// <summary>The usual effort of a hint.</summary>
        public const int DefaultEffort = Native.SCORPION_DEFAULT_EFFORT;

        internal Hint(ScorpionHint* raw, int interruption)
        {
            Move = new Move(raw->mv);
            Reason = raw->reason;
            Text = Output.Text(raw->text);
            Parts = SentencePart.List(raw->parts);
            IsUseful = raw->useful != 0;
            Card = ScorpionSolitaire.Card.OrNull(raw->card);
            Next = ScorpionSolitaire.Card.OrNull(raw->next);
            Column = Output.Number(raw->column);
            RunLength = Output.Number(raw->run_length);
            Safety = Safety.OrNull(raw->safety);
            Interruption = Output.Interruption(interruption);
        }

        /// <summary>The move.</summary>
        public Move Move { get; }

        /// <summary>What it achieves.</summary>
        public Reason Reason { get; }

        /// <summary>The reason, in words that follow the move.</summary>
        public string Text { get; }

        /// <summary>The text, with its cards set apart.</summary>
        public IReadOnlyList<SentencePart> Parts { get; }

        /// <summary>Whether the move makes progress.</summary>
        public bool IsUseful { get; }

        /// <summary>The card that the reason names.</summary>
        public Card? Card { get; }

        /// <summary>The card that can go onto an uncovered one.</summary>
        public Card? Next { get; }

        /// <summary>The column that the reason names.</summary>
        public int? Column { get; }

        /// <summary>The length of the run that is built.</summary>
        public int? RunLength { get; }

        /// <summary>How safe the move is, if the hint is from a ranking.</summary>
        public Safety? Safety { get; }

        /// <summary>The limit that cut the effort short, if one did. The advice is then the best so far.</summary>
        public ErrorCode? Interruption { get; }

        /// <inheritdoc/>
        public override string ToString() => $"{Move} {Text}";
    }
}
