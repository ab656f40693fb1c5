#nullable enable

using System;
using System.Collections;
using System.Collections.Generic;

namespace ScorpionSolitaire
{
    /// <summary>
    /// The events of one move, undo or redo. It holds them itself, so it allocates nothing and can be kept.
    /// </summary>
    public unsafe struct EventList : IReadOnlyList<GameEvent>, IEquatable<EventList>
    {
        internal const int Capacity = (int)Native.SCORPION_MAX_EVENTS;

        // Native calls write to these two. The header promises that an event keeps its 24 bytes.
        internal fixed byte Buffer[Capacity * 24];
        internal nuint Length;

        /// <summary>How many events it has.</summary>
        public readonly int Count => (int)Length;

        /// <summary>The event at an index, from 0.</summary>
        public readonly GameEvent this[int index]
        {
            get
            {
                fixed (byte* events = Buffer)
                {
                    return ((GameEvent*)events)[Input.Index(index, Count)];
                }
            }
        }

        /// <summary>The events in words.</summary>
        public override readonly string ToString() => string.Join("; ", this);

        /// <summary>For <c>foreach</c>.</summary>
        public readonly ListEnumerator<EventList, GameEvent> GetEnumerator() => new(this);

        readonly IEnumerator<GameEvent> IEnumerable<GameEvent>.GetEnumerator() => GetEnumerator();

        readonly IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

        /// <inheritdoc/>
        public readonly bool Equals(EventList other) => Bytes.AreEqual(this, other);

        /// <inheritdoc/>
        public override readonly bool Equals(object? obj) => obj is EventList other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => Count == 0 ? 0 : this[0].GetHashCode();

        /// <summary>Whether the two are the same.</summary>
        public static bool operator ==(EventList left, EventList right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(EventList left, EventList right) => !left.Equals(right);
    }
}
