#nullable enable

using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>
    /// A warning of a legal move, which is now and then the best all the same. The details that its kind does not name
    /// are null.
    /// </summary>
    public sealed unsafe class Caution
    {
        internal Caution(ScorpionCaution* raw)
        {
            Kind = raw->kind;
            Text = Output.Text(raw->text);
            Parts = SentencePart.List(raw->parts);
            Instead = Move.OrNull(raw->instead);
            Column = Output.Number(raw->column);
            RunLength = Output.Number(raw->run_length);
        }

        /// <summary>The mistake.</summary>
        public CautionKind Kind { get; }

        /// <summary>The warning in words.</summary>
        public string Text { get; }

        /// <summary>The text, with its cards set apart.</summary>
        public IReadOnlyList<SentencePart> Parts { get; }

        /// <summary>The move that is passed over.</summary>
        public Move? Instead { get; }

        /// <summary>The column in which that move would turn a card up.</summary>
        public int? Column { get; }

        /// <summary>The length of the run that is buried.</summary>
        public int? RunLength { get; }

        /// <inheritdoc/>
        public override string ToString() => Text;
    }
}
