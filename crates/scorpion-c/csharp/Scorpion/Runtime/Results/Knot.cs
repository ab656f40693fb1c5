#nullable enable

using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>A few cards that wait for each other, so that the game is lost. It names hidden cards.</summary>
    public sealed unsafe class Knot
    {
        internal Knot(ScorpionKnot* raw)
        {
            Cards = new CardSet(raw->cards);
            Text = Output.Text(raw->text);
            Parts = SentencePart.List(raw->parts);
            Waits = Output.List(raw->waits, raw->wait_count, wait => new Wait(wait));
        }

        /// <summary>The cards.</summary>
        public CardSet Cards { get; }

        /// <summary>A sentence that a player can check on the table.</summary>
        public string Text { get; }

        /// <summary>The text, with its cards set apart.</summary>
        public IReadOnlyList<SentencePart> Parts { get; }

        /// <summary>What the cards wait for, in the order of the sentence.</summary>
        public IReadOnlyList<Wait> Waits { get; }

        /// <inheritdoc/>
        public override string ToString() => Text;
    }

    /// <summary>One link of a knot. The details that its kind does not name are null.</summary>
    public sealed unsafe class Wait
    {
        internal Wait(ScorpionWait* raw)
        {
            Kind = raw->kind;
            Cards = new CardSet(raw->cards);
            Target = Card.OrNull(raw->target);
            Cover = Card.OrNull(raw->cover);
            Text = Output.Text(raw->text);
            Parts = SentencePart.List(raw->parts);
        }

        /// <summary>What holds the cards.</summary>
        public WaitKind Kind { get; }

        /// <summary>The card or the cards that wait.</summary>
        public CardSet Cards { get; }

        /// <summary>The card that they need.</summary>
        public Card? Target { get; }

        /// <summary>The card that is in the way.</summary>
        public Card? Cover { get; }

        /// <summary>The link in words.</summary>
        public string Text { get; }

        /// <summary>The text, with its cards set apart.</summary>
        public IReadOnlyList<SentencePart> Parts { get; }

        /// <inheritdoc/>
        public override string ToString() => Text;
    }
}
