#nullable enable

namespace ScorpionSolitaire
{
    /// <summary>A card as it is drawn, and what tells it from its twins.</summary>
    public sealed unsafe class Face
    {
        internal Face(ScorpionFace* raw)
        {
            Card = new Card(raw->card);
            Place = *raw->place == 0 ? null : Output.Text(raw->place);
            Column = Output.Number(raw->column);
            Number = Output.Number(raw->number);
            Text = Output.Text(raw->text);
        }

        /// <summary>The card as it is drawn.</summary>
        public Card Card { get; }

        /// <summary>
        /// <c>column</c>, <c>row</c>, <c>reserve</c>, <c>hidden</c> or <c>cleared</c>, or null if no twin could be
        /// taken for it.
        /// </summary>
        public string? Place { get; }

        /// <summary>Its column, for the places <c>column</c> and <c>row</c>.</summary>
        public int? Column { get; }

        /// <summary>Its row, counting face-down cards, or its turn in the reserve, both from 1.</summary>
        public int? Number { get; }

        /// <summary>All of it in English, such as <c>9S (column 3)</c>.</summary>
        public string Text { get; }

        /// <inheritdoc/>
        public override string ToString() => Text;
    }
}
