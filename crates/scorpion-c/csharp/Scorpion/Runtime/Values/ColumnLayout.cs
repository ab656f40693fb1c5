#nullable enable

using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>All the cards of a column, for <see cref="Game.Settle"/>.</summary>
    public sealed class ColumnLayout
    {
        /// <summary>Takes both parts, each from its most buried card.</summary>
        public ColumnLayout(IEnumerable<Card> faceDown, IEnumerable<Card> faceUp)
        {
            FaceDown = Input.Items(faceDown, nameof(faceDown));
            FaceUp = Input.Items(faceUp, nameof(faceUp));
            Input.InRange(FaceDown.Count + FaceUp.Count, 0, Card.DeckSize, "the number of cards");
        }

        /// <summary>The face-down cards.</summary>
        public IReadOnlyList<Card> FaceDown { get; }

        /// <summary>The face-up cards that lie on them.</summary>
        public IReadOnlyList<Card> FaceUp { get; }
    }
}
