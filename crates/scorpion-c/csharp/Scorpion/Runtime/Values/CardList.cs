#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>Some cards in order. It holds them itself, so using it allocates nothing.</summary>
    public unsafe struct CardList : IReadOnlyList<Card>, IEquatable<CardList>
    {
        private fixed byte numbers[Card.DeckSize];

        internal CardList(byte* first, int count)
        {
            Count = count;
            for (int index = 0; index < count; index++)
            {
                numbers[index] = first[index];
            }
        }

        /// <summary>How many cards it has.</summary>
        public int Count { get; }

        /// <summary>The card at an index, from 0.</summary>
        public readonly Card this[int index] => new(numbers[Input.Index(index, Count)]);

        /// <summary>The cards, with spaces between them.</summary>
        public override readonly string ToString() => string.Join(" ", this);

        /// <summary>For <c>foreach</c>.</summary>
        public readonly ListEnumerator<CardList, Card> GetEnumerator() => new(this);

        readonly IEnumerator<Card> IEnumerable<Card>.GetEnumerator() => GetEnumerator();

        readonly IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <inheritdoc/>
        public readonly bool Equals(CardList other) => Bytes.AreEqual(this, other);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is CardList other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => HashCode.Combine(Count, numbers[0]);

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(CardList left, CardList right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(CardList left, CardList right) => !left.Equals(right);
    }
}
