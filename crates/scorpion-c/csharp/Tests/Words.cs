#nullable enable

using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text.RegularExpressions;

namespace ScorpionSolitaire.Tests
{
    /// <summary>Writes values as the recorded games have them.</summary>
    internal static class Words
    {
        public static string Of(object? value) => value switch
        {
            null => "",
            string text => text,
            Enum or bool => Regex.Replace(value.ToString(), "[A-Z]", Lower),
            System.Collections.IEnumerable items =>
                string.Join(" ", items.Cast<object>().Select(Of).Where(word => word.Length > 0)),
            _ => Convert.ToString(value, CultureInfo.InvariantCulture),
        };

        public static string All(params object?[] values) => Of(values);

        /// <summary>An object, from its keys and values in turn.</summary>
        public static Dictionary<string, object?> Fields(params object?[] pairs) =>
            Enumerable.Range(0, pairs.Length / 2).ToDictionary(
                index => (string)pairs[2 * index]!, index => pairs[(2 * index) + 1]);

        public static string Json(object? value) => value switch
        {
            null => "null",
            bool or int => Of(value),
            Suit => $"\"{value.ToString()[0]}\"",
            Dictionary<string, object?> fields =>
                $"{{{string.Join(",", fields.Select(field => $"\"{field.Key}\":{Json(field.Value)}"))}}}",
            System.Collections.IEnumerable items and not string =>
                $"[{string.Join(",", items.Cast<object>().Select(Json))}]",
            _ => $"\"{Of(value)}\"",
        };

        private static string Lower(Match capital) =>
            (capital.Index > 0 ? "-" : "") + char.ToLowerInvariant(capital.Value[0]);
    }
}
