#nullable enable

using System.Collections.Generic;
using System.Text;

namespace ScorpionSolitaire
{
    /// <summary>A move that a text mentions, and where.</summary>
    public sealed unsafe class FoundMove
    {
        private FoundMove(string text, int start, int end) => (Text, Start, End) = (text, start, end);

        /// <summary>The move as the library writes it, for <see cref="View.Resolve"/>.</summary>
        public string Text { get; }

        /// <summary>The index in the string at which it starts.</summary>
        public int Start { get; }

        /// <summary>The index just after its end.</summary>
        public int End { get; }

        /// <summary>Finds the moves in any text, such as a post in a forum.</summary>
        public static IReadOnlyList<FoundMove> InText(string text)
        {
            byte[] bytes = Input.Text(text, nameof(text));
            ScorpionFoundMoves* moves;
            fixed (byte* utf8 = bytes)
            {
                Call.Check(Native.scorpion_find_moves(utf8, &moves));
            }
            int offset = 0, index = 0;
            return Output.Take(moves, found => Output.List(found->items, found->count, Read));

            FoundMove Read(ScorpionFoundMove* move) =>
                new(Output.Text(move->text), IndexOf((int)move->start), IndexOf((int)move->end));

            int IndexOf(int laterOffset)
            {
                index += Encoding.UTF8.GetCharCount(bytes, offset, laterOffset - offset);
                offset = laterOffset;
                return index;
            }
        }
    }
}
