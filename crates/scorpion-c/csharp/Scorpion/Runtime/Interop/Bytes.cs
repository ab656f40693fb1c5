#nullable enable

using System;
using System.Linq;

namespace ScorpionSolitaire
{
    /// <summary>Compares structs that have no padding and whose unused parts are zeros.</summary>
    internal static unsafe class Bytes
    {
        public static bool AreEqual<T>(T left, T right) where T : unmanaged =>
            MemoryExtensions.SequenceEqual(
                new ReadOnlySpan<byte>(&left, sizeof(T)), new ReadOnlySpan<byte>(&right, sizeof(T)));
    }
}
