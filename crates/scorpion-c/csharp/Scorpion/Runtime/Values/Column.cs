#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;

namespace ScorpionSolitaire
{
    /// <summary>A column as the player sees it.</summary>
    public readonly struct Column : IEquatable<Column>
    {
        internal Column(int number, int faceDownCount, CardList faceUp) =>
            (Number, FaceDownCount, FaceUp) = (number, faceDownCount, faceUp);

        /// <summary>From 1 on the left, as in the notation.</summary>
        public int Number { get; init; }

        /// <summary>How many face-down cards lie under the face-up ones.</summary>
        public int FaceDownCount { get; init; }

        /// <summary>The face-up cards, from the most buried to the exposed one.</summary>
        public CardList FaceUp { get; init; } // So that a serializer fails to read it, and does not skip it.

        /// <summary>Whether it has no card.</summary>
        public bool IsEmpty => FaceDownCount == 0 && FaceUp.Count == 0;

        /// <inheritdoc/>
        public bool Equals(Column other) => Bytes.AreEqual(this, other);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is Column other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Number, FaceDownCount, FaceUp);

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(Column left, Column right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(Column left, Column right) => !left.Equals(right);
    }

    /// <summary>The columns of a view, from the left. Using it allocates nothing.</summary>
    public readonly struct ColumnList : IReadOnlyList<Column>, IEquatable<ColumnList>
    {
        private readonly View view;

        internal ColumnList(in View view) => this.view = view;

        /// <summary>How many columns the table has.</summary>
        public int Count => view.Raw.column_count;

        /// <summary>The column at an index, from 0. <see cref="View.Column"/> takes a column's number.</summary>
        public Column this[int index] => view.Column(Input.Index(index, Count) + 1);

        /// <summary>For <c>foreach</c>.</summary>
        public ListEnumerator<ColumnList, Column> GetEnumerator() => new(this);

        IEnumerator<Column> IEnumerable<Column>.GetEnumerator() => GetEnumerator();

        IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <inheritdoc/>
        public bool Equals(ColumnList other) => Enumerable.SequenceEqual(this, other);

        /// <inheritdoc/>
        public override bool Equals(object? obj) => obj is ColumnList other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => Count == 0 ? 0 : this[0].GetHashCode();

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(ColumnList left, ColumnList right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(ColumnList left, ColumnList right) => !left.Equals(right);
    }
}
