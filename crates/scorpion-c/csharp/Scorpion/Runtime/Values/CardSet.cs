#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>Some cards, in the order of their <see cref="Card.Index"/>. Using it allocates nothing.</summary>
    public readonly struct CardSet : IReadOnlyCollection<Card>, IEquatable<CardSet>
    {
        private readonly ulong bits;

        internal CardSet(ulong bits) => this.bits = bits;

        /// <summary>All 52 cards.</summary>
        public static CardSet All => new(((1UL << Card.DeckSize) - 1) << 1);

        /// <summary>How many cards it has.</summary>
        public int Count
        {
            get
            {
                int count = 0;
                for (ulong left = bits; left != 0; left &= left - 1)
                {
                    count++;
                }
                return count;
            }
        }

        /// <summary>Whether it has a card.</summary>
        public bool Contains(Card card) => ((bits >> card.Number) & 1) != 0;

        /// <summary>The cards, with spaces between them.</summary>
        public override string ToString() => string.Join(" ", this);

        /// <summary>For <c>foreach</c>.</summary>
        public Enumerator GetEnumerator() => new(this);

        IEnumerator<Card> IEnumerable<Card>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <inheritdoc/>
        public bool Equals(CardSet other) => bits == other.bits;

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is CardSet other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => bits.GetHashCode();

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(CardSet left, CardSet right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(CardSet left, CardSet right) => !left.Equals(right);

        /// <summary>Goes through a set.</summary>
        public struct Enumerator : IEnumerator<Card>
        {
            private readonly CardSet set;
            private byte number;

            internal Enumerator(CardSet set) => (this.set, number) = (set, 0);

            /// <inheritdoc/>
            public readonly Card Current => new(number);

            readonly object IEnumerator.Current => Current;

            /// <inheritdoc/>
            public bool MoveNext()
            {
                while (number < Card.DeckSize)
                {
                    if (set.Contains(new Card(++number)))
                    {
                        return true;
                    }
                }
                return false;
            }

            /// <inheritdoc/>
            public void Reset() => number = 0;

            /// <inheritdoc/>
            public readonly void Dispose() { }
        }
    }
}
