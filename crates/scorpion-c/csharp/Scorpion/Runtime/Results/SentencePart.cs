#nullable enable

using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>A piece of an English sentence: some words, or a card for you to name or draw.</summary>
    public sealed unsafe class SentencePart
    {
        internal SentencePart(ScorpionPart* raw)
        {
            Text = Output.Text(raw->text);
            Card = ScorpionSolitaire.Card.OrNull(raw->card);
        }

        /// <summary>The words, or the real name of the card.</summary>
        public string Text { get; }

        /// <summary>The card, or null for words.</summary>
        public Card? Card { get; }

        /// <inheritdoc/>
        public override string ToString() => Text;

        internal static IReadOnlyList<SentencePart> List(ScorpionPart* first)
        {
            var parts = new List<SentencePart>();
            for (ScorpionPart* part = first; part->text != null; part++)
            {
                parts.Add(new SentencePart(part));
            }
            return parts;
        }
    }
}
