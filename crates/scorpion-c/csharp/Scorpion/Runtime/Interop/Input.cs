#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace ScorpionSolitaire
{
    /// <summary>Converts arguments, and refuses those that would change on the way.</summary>
    internal static class Input
    {
        private static readonly UTF8Encoding StrictUtf8 = new(false, throwOnInvalidBytes: true);

        public static T NotNull<T>(T? value, string name) where T : class =>
            value ?? throw new ArgumentNullException(name);

        public static T[] Items<T>(IEnumerable<T> items, string name) => Enumerable.ToArray(NotNull(items, name));

        /// <summary>A text in UTF-8, with its NUL.</summary>
        public static byte[] Text(string text, string name)
        {
            if (NotNull(text, name).Contains('\0', StringComparison.Ordinal))
            {
                throw new ScorpionException(ErrorCode.BadArgument, "bad-argument", $"`{name}` has a NUL character");
            }
            try
            {
                return StrictUtf8.GetBytes(text + '\0');
            }
            catch (EncoderFallbackException)
            {
                throw new ScorpionException(ErrorCode.BadUtf8, "bad-utf8", $"`{name}` has half of a surrogate pair");
            }
        }

        /// <summary>A text for a <c>TryParse</c>, or null if it cannot be passed on.</summary>
        public static byte[]? TextOrNull(string? text) =>
            text is null || text.Contains('\0', StringComparison.Ordinal) ? null : Encoding.UTF8.GetBytes(text + '\0');

        public static byte Column(int column, int columnCount = (int)Native.SCORPION_MAX_COLUMNS) =>
            column >= 1 && column <= columnCount
                ? (byte)column
                : throw new ScorpionException(ErrorCode.BadColumn, "bad-column", $"there is no column {column}");

        public static int InRange(int value, int least, int most, string name) =>
            value >= least && value <= most
                ? value
                : throw new ScorpionException(
                    ErrorCode.BadArgument, "bad-argument", $"`{name}` is from {least} to {most}, not {value}");

        public static uint MoveNumber(int number) => (uint)InRange(number, 1, int.MaxValue, nameof(number));

        public static byte[] Day(DateTime date) =>
            Text(date.ToString("yyyy-MM-dd", CultureInfo.InvariantCulture), nameof(date));

        public static int Index(int index, int count) =>
            index >= 0 && index < count ? index : throw new ArgumentOutOfRangeException(nameof(index));

        public static uint RulesOfText(Rules? rules) => rules?.Bits ?? Native.SCORPION_RULES_FROM_TEXT;
    }
}
