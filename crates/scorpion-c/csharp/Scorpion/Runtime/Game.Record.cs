#nullable enable

using System.Collections.Generic;

namespace ScorpionSolitaire
{
    public sealed unsafe partial class Game
    {
        /// <summary>
        /// The id of the deal, such as <c>3</c> or <c>pysol:123</c>, or null for a game that has none.
        /// </summary>
        public string? DealId
        {
            get
            {
                using var game = handle.Borrow();
                return Output.TextOrNull(Writer(game.Pointer, ScorpionForm.DealId));
            }
        }

        /// <summary>All of the game, to save it. <see cref="Parse"/> opens it.</summary>
        public string ToRecord() => Format(ScorpionForm.Record);

        /// <summary>The table in one line. It gives the hidden cards away.</summary>
        public string ToPosition() => Format(ScorpionForm.Position);

        /// <summary>The table in several lines, for people. It gives the hidden cards away.</summary>
        public string ToBoard() => Format(ScorpionForm.Board);

        /// <summary>Keeps a value of your own in the record, under a key such as <c>x-seconds</c>.</summary>
        public void SetExtra(string key, string value)
        {
            using var game = handle.BeginChange();
            fixed (byte* utf8Key = Input.Text(key, nameof(key)), utf8Value = Input.Text(value, nameof(value)))
            {
                Call.Check(Native.scorpion_game_set_extra(game.Pointer, utf8Key, utf8Value));
            }
        }

        /// <summary>The value of an <c>x-</c> key, or null if the game has no such key.</summary>
        public string? GetExtra(string key)
        {
            using var game = handle.Borrow();
            fixed (byte* pinned = Input.Text(key, nameof(key)))
            {
                byte* utf8 = pinned;
                return Output.TextOrNull(
                    (buffer, capacity, length) =>
                        Native.scorpion_game_extra(game.Pointer, utf8, buffer, capacity, length));
            }
        }

        /// <summary>Removes an <c>x-</c> key, if the game has it.</summary>
        public void RemoveExtra(string key)
        {
            using var game = handle.BeginChange();
            fixed (byte* utf8 = Input.Text(key, nameof(key)))
            {
                Call.Check(Native.scorpion_game_remove_extra(game.Pointer, utf8));
            }
        }

        /// <summary>A new list of the game's <c>x-</c> keys.</summary>
        public IReadOnlyList<string> ExtraKeys()
        {
            using var game = handle.Borrow();
            var keys = new List<string>();
            while (Output.TextOrNull(WriteNext) is string key)
            {
                keys.Add(key);
            }
            return keys;

            int WriteNext(byte* buffer, nuint capacity, nuint* length) =>
                Native.scorpion_game_extra_key(game.Pointer, (nuint)keys.Count, buffer, capacity, length);
        }

        private static Output.Writer<byte> Writer(ScorpionGame* game, ScorpionForm form) =>
            (buffer, capacity, length) => Native.scorpion_game_format(game, (int)form, buffer, capacity, length);

        private string Format(ScorpionForm form)
        {
            using var game = handle.Borrow();
            return Output.Text(Writer(game.Pointer, form));
        }
    }
}
