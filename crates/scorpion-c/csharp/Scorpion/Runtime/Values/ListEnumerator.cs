#nullable enable

using System.Collections;
using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>Goes through a list that is a value, so that <c>foreach</c> allocates nothing.</summary>
    public struct ListEnumerator<TList, T> : IEnumerator<T> where TList : struct, IReadOnlyList<T>
    {
#pragma warning disable IDE0044 // A read-only field would be copied for every call.
        private TList list;
#pragma warning restore IDE0044
        private int index;

        internal ListEnumerator(in TList list) => (this.list, index) = (list, -1);

        /// <inheritdoc/>
        public T Current => list[index];

        object? IEnumerator.Current => Current;

        /// <inheritdoc/>
        public bool MoveNext() => ++index < list.Count;

        /// <inheritdoc/>
        public void Reset() => index = -1;

        /// <inheritdoc/>
        public readonly void Dispose() { }
    }
}
