#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace ScorpionSolitaire
{
    /// <summary>Copies what the native library gives into managed values.</summary>
    internal static unsafe class Output
    {
        /// <summary>A native call with the parameters <c>buffer</c>, <c>capacity</c> and <c>length</c>.</summary>
        public delegate int Writer<T>(T* buffer, nuint capacity, nuint* length) where T : unmanaged;

        public delegate TResult Reader<T, TResult>(T* item) where T : unmanaged;

        public static string Text(Writer<byte> write) =>
            TextOrNull(write) ?? throw new ScorpionException(Native.scorpion_last_error());

        /// <summary>Gives null if there is no such text.</summary>
        public static string? TextOrNull(Writer<byte> write)
        {
            nuint length;
            if (!Call.Unless(ErrorCode.NotFound, write(null, 0, &length)))
            {
                return null;
            }
            return Encoding.UTF8.GetString(Fill(write, length + 1), 0, (int)length);
        }

        public static string Text(byte* text) => Marshal.PtrToStringUTF8((IntPtr)text) ?? "";

        /// <summary>Refuses a default value, whose empty text could not be read back.</summary>
        public static string Stored<T>(T value) where T : struct =>
            value.ToString() is { Length: > 0 } text
                ? text
                : throw new InvalidOperationException($"The default {typeof(T).Name} has no text.");

        public static T[] List<T>(Writer<T> write) where T : unmanaged
        {
            nuint length;
            Call.Check(write(null, 0, &length));
            return Fill(write, length);
        }

        public static TResult[] List<T, TResult>(T** items, nuint count, Reader<T, TResult> read) where T : unmanaged
        {
            var list = new TResult[(int)count];
            for (int index = 0; index < list.Length; index++)
            {
                list[index] = read(items[index]);
            }
            return list;
        }

        public static Move[] Moves(Writer<ScorpionMove> write) => Array.ConvertAll(List(write), move => new Move(move));

        public static Move[] Moves(ScorpionMove* moves, nuint count) =>
            new ReadOnlySpan<Move>(moves, (int)count).ToArray();

        /// <summary>Reads a result that the library allocated, and frees it.</summary>
        public static TResult Take<T, TResult>(T* result, Reader<T, TResult> read) where T : unmanaged
        {
            try
            {
                return read(result);
            }
            finally
            {
                Native.scorpion_result_free(result);
            }
        }

        public static int? Number(nuint number) => number == 0 ? null : (int)number;

        public static ErrorCode? Interruption(int code) => code == Native.SCORPION_OK ? null : (ErrorCode)code;

        private static T[] Fill<T>(Writer<T> write, nuint capacity) where T : unmanaged
        {
            var items = new T[(int)capacity];
            fixed (T* buffer = items)
            {
                Call.Check(write(buffer, capacity, null));
            }
            return items;
        }
    }
}
